//! Reading what many requests have in common.

mod body;
mod fields;
mod labels;
mod query;
mod schemas;
mod turns;

pub(crate) use self::{body::*, fields::*, labels::*, query::*, schemas::*, turns::*};
