//! The engine's answers in the JSON of oxherd's API, for the server, its commands and the Python
//! package. It needs the feature `json`.
//!
//! Each view borrows what it shows, and is `Serialize`. Its doc comments become the descriptions in
//! the server's `openapi.yaml`.

mod analysis;
mod evaluation;
mod hats;
mod names;
mod paging;
mod puzzle;
mod review;
mod rules;
mod score;
mod solution;
mod text;

pub use self::{
    analysis::*, evaluation::*, hats::*, names::*, paging::*, puzzle::*, review::*, rules::*,
    score::*, solution::*, text::*,
};
