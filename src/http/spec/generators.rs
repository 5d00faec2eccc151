//! What the spec has to spell out so that a client generated from it works.
//!
//! A generator makes a class of each schema, sends only the classes that a request names, and fails
//! on a value that an enum does not list. So a schema that says less than the server allows makes a
//! client that can do less.

use serde_json::{Value, json};
use utoipa::openapi::{
    Components, RefOr, Schema,
    path::Operation,
    schema::{AllOf, AnyOf, ArrayItems, OneOf},
};

use super::{inline, typed};

const SCHEMAS: &str = "#/components/schemas/";

/// Enums to which later releases may add values.
const GROWING: [&str; 3] = ["PresetName", "ProblemCode", "Strategy"];

/// Parts of requests, each with the parts of responses that can be sent back in its place.
const SENT_BACK: [(&str, &[&str]); 3] = [
    ("CustomRules", &["Rules"]),
    ("ScoreCounts", &["Score"]),
    ("TurnInput", &["Turn", "Clue"]),
];

/// Lets any string stand for a growing enum, and a response's objects for their like in a request.
pub(super) fn widen_schemas(components: &mut Components) {
    for name in GROWING {
        let later = json!({"type": "string", "description": "One that a later release has added."});
        widen(components, name, vec![later]);
    }
    for (name, views) in SENT_BACK {
        widen(
            components,
            name,
            views.iter().copied().map(reference).collect(),
        );
    }
}

/// Adds a schema for `name` or any of `others`, and uses it wherever `name` was used.
fn widen(components: &mut Components, name: &str, others: Vec<Value>) {
    let wider = format!("Any{name}");
    for schema in components.schemas.values_mut() {
        redirect(schema, name, &wider);
    }
    let choices = [vec![reference(name)], others].concat();
    components
        .schemas
        .insert(wider, typed(json!({"anyOf": choices})));
}

/// Points each reference to the schema `from` at `to`.
fn redirect(schema: &mut RefOr<Schema>, from: &str, to: &str) {
    let parts: Vec<_> = match schema {
        RefOr::Ref(reference) => {
            if reference.ref_location.strip_prefix(SCHEMAS) == Some(from) {
                reference.ref_location = format!("{SCHEMAS}{to}");
            }
            return;
        }
        RefOr::T(Schema::Object(object)) => object.properties.values_mut().collect(),
        RefOr::T(Schema::Array(array)) => match &mut array.items {
            ArrayItems::RefOrSchema(item) => vec![item],
            ArrayItems::False => return,
        },
        RefOr::T(
            Schema::OneOf(OneOf { items, .. })
            | Schema::AnyOf(AnyOf { items, .. })
            | Schema::AllOf(AllOf { items, .. }),
        ) => items.iter_mut().collect(),
        RefOr::T(_) => return,
    };
    for part in parts {
        redirect(part, from, to);
    }
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("{SCHEMAS}{name}")})
}

/// Says in words that an optional body may be `null`. With "this or null" as its schema,
/// openapi-python-client writes a function that fails when the body is left out.
pub(super) fn simplify_optional_body(operation: &mut Operation) {
    let Some(body) = operation.request_body.as_mut().and_then(inline) else {
        return;
    };
    for content in body.content.values_mut().filter_map(inline) {
        if let Some(RefOr::T(Schema::OneOf(OneOf { items, .. }))) = &content.schema
            && let [object @ RefOr::Ref(_), _null] = &items[..]
        {
            content.schema = Some(object.clone());
            body.description = Some("No body, or `null`, is the same as `{}`.".into());
        }
    }
}
