//! How the spec lists every reason.

use oxherd_engine::{
    hat::HatError,
    rules::{CodeError, RulesError, ScoreError, TurnsError},
};
use utoipa::openapi::{Object, ObjectBuilder, Type};

use super::{ProblemCode, reasons::REASONS};

/// Reasons, each with the names of its params.
type Reasons = Vec<(&'static str, Vec<&'static str>)>;

/// Every reason, under the codes that it comes with.
fn groups() -> Vec<(String, Reasons)> {
    let of_engine = [
        ("`invalid_code`", CodeError::reasons()),
        (
            "`invalid_score` or `ambiguous_score`",
            ScoreError::reasons(),
        ),
        (
            "`invalid_rules`, or `invalid_request` about rules",
            RulesError::reasons(),
        ),
        (
            "`inconsistent_scores`, `invalid_score` or `invalid_request` about a list of turns",
            TurnsError::reasons(),
        ),
        (
            "`invalid_request` or `too_much_work` about hats",
            HatError::reasons(),
        ),
    ];
    let own = REASONS.chunk_by(|one, next| one.0 == next.0).map(|group| {
        let reasons = group
            .iter()
            .map(|&(_, name, params)| (name, params.to_vec()));
        (quoted(group[0].0), reasons.collect())
    });
    let of_engine = of_engine.map(|(codes, reasons)| (codes.to_owned(), reasons));
    of_engine.into_iter().chain(own).collect()
}

fn quoted(code: ProblemCode) -> String {
    serde_json::json!(code).to_string().replace('"', "`")
}

/// The schema of `reason`. It is no enum, because later releases may add reasons.
pub(super) fn reason_schema() -> Object {
    let mut text = "A stable word for the exact cause. Later releases may add reasons. \
        These are the present ones,\nby `code`, each with its `params`.\n"
        .to_owned();
    for (codes, mut reasons) in groups() {
        text += &format!("\n- {codes}");
        reasons.dedup();
        for (name, params) in reasons {
            text += &format!("\n  - `{name}`");
            if !params.is_empty() {
                text += &format!(": {}", params.join(", "));
            }
        }
    }
    let schema = ObjectBuilder::new().schema_type(Type::String);
    schema
        .description(Some(text))
        .examples(["repeated_symbol"])
        .build()
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn a_reason_has_the_same_params_wherever_it_arises() {
        let mut seen = HashMap::new();
        for (name, params) in groups().into_iter().flat_map(|(_, reasons)| reasons) {
            assert_eq!(
                *seen.entry(name).or_insert(params.clone()),
                params,
                "{name}"
            );
        }
    }
}
