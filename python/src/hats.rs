//! The hat puzzle. Its work has a small bound, so it keeps the GIL.

use oxherd_engine::{
    hat::{Hats, Language, explain, ratios, solutions},
    json::{HatExplanation, HatRatios, HatSolutions, Paging},
};
use pyo3::prelude::*;

use crate::convert::{Fault, Input, Output, Result};

#[pyfunction]
pub(crate) fn hat(n: u64, k: u64, offset: u64, limit: usize) -> Result<Output> {
    let (page, paging) = (solutions(n, k, offset, limit)?, Paging { offset, limit });
    Ok(Output::of(&HatSolutions::new(n, k, page, paging)))
}

#[pyfunction]
pub(crate) fn hat_ratios(n: u64, offset: u64, limit: usize) -> Result<Output> {
    let (page, paging) = (ratios(n, offset, limit)?, Paging { offset, limit });
    Ok(Output::of(&HatRatios::new(n, page, paging)))
}

#[pyfunction]
pub(crate) fn explain_hats(
    hats: [u64; 3],
    lang: Input,
    offset: u64,
    limit: usize,
) -> Result<Output> {
    let language = (lang.0.as_str().and_then(Language::of_tag))
        .ok_or(Fault::unknown_choice("lang", &["en", "zh"]))?;
    let ([a, b, c], paging) = (hats, Paging { offset, limit });
    let explanation = explain(Hats { a, b, c }, offset, limit)?;
    Ok(Output::of(&HatExplanation::new(
        explanation,
        language,
        paging,
    )))
}
