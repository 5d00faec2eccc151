//! Values that are written as strings, straight into the response.

use std::fmt::Display;

use oxherd_engine::rules::{Code, Rules};
use serde::{Serialize, Serializer};

/// Anything that is written as its `Display`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Text<T>(pub(crate) T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A code, in the symbols of its rules.
#[derive(Clone, Copy)]
pub(crate) struct Shown<'a>(pub(crate) &'a Rules, pub(crate) Code);

impl Serialize for Shown<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0.show(self.1))
    }
}
