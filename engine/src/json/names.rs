//! The schemas of the names that an OpenAPI document lists.

use std::borrow::Cow;

use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use crate::{
    Strategy,
    rules::{Feedback, HardMode, Preset},
};

/// The name of a [`Preset`].
pub struct PresetName;

impl ToSchema for PresetName {}

impl PartialSchema for PresetName {
    fn schema() -> RefOr<Schema> {
        one_of(Preset::ALL.iter().map(|preset| preset.name())).into()
    }
}

/// The name of a [`Feedback`].
pub struct FeedbackName;

impl ToSchema for FeedbackName {}

impl PartialSchema for FeedbackName {
    fn schema() -> RefOr<Schema> {
        let description = "What a guess is told: bulls and cows (`counts`, the default), a mark for each position, \
            or only the bulls.";
        let names = Feedback::ALL.iter().map(|feedback| feedback.name());
        one_of(names).description(Some(description)).into()
    }
}

/// The name of a [`HardMode`].
pub struct HardModeName;

impl ToSchema for HardModeName {}

impl PartialSchema for HardModeName {
    fn schema() -> RefOr<Schema> {
        let description = "`hints`, with `marks`: a guess keeps every green in place, and uses every yellow. \
            `strict`: it fits\nevery score so far. Neither refuses the turns of a game that was played elsewhere.";
        let names = HardMode::ALL.iter().map(|mode| mode.name());
        one_of(names).description(Some(description)).into()
    }
}

/// The name of a [`Strategy`].
pub struct StrategyName;

impl ToSchema for StrategyName {
    fn name() -> Cow<'static, str> {
        "Strategy".into()
    }
}

impl PartialSchema for StrategyName {
    fn schema() -> RefOr<Schema> {
        let description = "How the server guesses. The default is `optimal`. \
            A heuristic's ties go to a candidate, then to\nthe first code in order. `casual` and `beginner` overlook some older scores, as people do.";
        one_of(Strategy::ALL.iter().map(|strategy| strategy.name()))
            .description(Some(description))
            .into()
    }
}

/// The schema of a string that is one of `names`.
fn one_of(names: impl IntoIterator<Item = &'static str>) -> ObjectBuilder {
    ObjectBuilder::new()
        .schema_type(Type::String)
        .enum_values(Some(names))
}
