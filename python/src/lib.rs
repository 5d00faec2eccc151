//! `oxherd._engine`: the engine, as the Python package calls it.
//!
//! Input is read, and answers are given, as in the API's JSON. The package's own classes are in
//! `oxherd/`, and `oxherd/_engine.pyi` has the types of what is here.

mod convert;
mod hats;
mod position;
mod rules;
mod search;

#[pyo3::pymodule]
mod _engine {
    #[pymodule_export]
    use crate::{
        hats::{explain_hats, hat, hat_ratios},
        position::Position,
        rules::Rules,
        search::cores,
    };
}
