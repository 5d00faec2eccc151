//! Values that are written as strings, straight into the response.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::rules::{Code, Rules};

/// Anything that is written as its `Display`.
#[derive(Clone, Copy, Debug)]
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A code, in the symbols of its rules.
#[derive(Clone, Copy)]
pub struct Shown<'a>(pub &'a Rules, pub Code);

impl Serialize for Shown<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0.show(self.1))
    }
}
