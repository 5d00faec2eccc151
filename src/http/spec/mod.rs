//! The OpenAPI document: what the handlers declare, completed with what all of them share.

mod generators;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use utoipa::{
    OpenApi as _,
    openapi::{OpenApi, RefOr, Response, path::Operation},
};

use super::wire::{PROBLEM_JSON, ProblemBody};

#[derive(utoipa::OpenApi)]
#[openapi(
    info(description = "Bulls and Cows, Mastermind and the three logicians' hat puzzle, played perfectly.

A body is read as JSON whatever its `Content-Type`, and an empty one is `{}`. In a request `null` means absent; an unknown body field is refused, and an unknown query parameter is ignored. In a response a field with no value is `null`, and later releases may add fields. Every error is an RFC 9457 problem with a stable `code` and `reason`, in Simplified Chinese where `Accept-Language` prefers `zh`."),
    servers((url = ".", description = "Where this document is served, with any path prefix")),
    tags(
        (name = "games", description = "The server keeps a secret and scores guesses, or guesses yours."),
        (name = "duels", description = "Two sides each set a secret and take turns at the other's."),
        (name = "rooms", description = "Many players each have a game on one secret, and are ranked."),
        (name = "solver", description = "The solver without a game. Nothing is stored."),
        (name = "hats", description = "The three logicians' hat puzzle."),
        (name = "operations", description = "Probes and metrics."),
    ),
    components(schemas(ProblemBody)),
)]
struct Frame;

/// The whole document, from the part that the handlers declare.
pub(super) fn complete(declared: OpenApi) -> OpenApi {
    let mut spec = Frame::openapi().merge_from(declared);
    let examples: Value =
        serde_json::from_str(include_str!("examples.json")).expect("the examples are JSON");
    for operation in operations(&mut spec) {
        add_problems(operation);
        add_location(operation);
        generators::simplify_optional_body(operation);
        add_examples(operation, &examples);
    }
    let token = json!({"type": "http", "scheme": "bearer", "description": "A side's token in a duel, or the host's in a room"});
    let api_key = json!({
        "type": "apiKey", "in": "header", "name": "X-API-Key",
        "description": "Required by the operations that list it, if the server has API keys",
    });
    let bearer_key = json!({"type": "http", "scheme": "bearer", "description": "An API key, as Prometheus sends it"});
    let schemes = &mut spec.components.get_or_insert_default().security_schemes;
    schemes.insert("token".into(), typed(token));
    schemes.insert("apiKey".into(), typed(api_key));
    schemes.insert("bearerKey".into(), typed(bearer_key));
    generators::widen_schemas(spec.components.get_or_insert_default());
    spec
}

/// Declares an `ETag` on each successful answer of a group of routes. A deletion has none.
pub(super) fn add_etags(group: &mut OpenApi) {
    for (status, response) in operations(group).flat_map(responses) {
        if status.starts_with(['2', '3']) && status != "204" {
            add_header(
                response,
                "ETag",
                "Names this version, as this caller sees it",
            );
        }
    }
}

/// Any operation can fail, and each failure is a problem.
fn add_problems(operation: &mut Operation) {
    for (status, description) in [
        ("4XX", "The request was refused, and nothing changed"),
        ("5XX", "The change may have happened"),
    ] {
        let mut response = Response::new(description);
        add_header(
            &mut response,
            "Retry-After",
            "With 429 and 503: the seconds to wait",
        );
        operation
            .responses
            .responses
            .insert(status.into(), response.into());
    }
    for (status, response) in responses(operation) {
        if status.starts_with(['4', '5']) {
            let problem = json!({"schema": {"$ref": "#/components/schemas/Problem"}});
            response.content.insert(PROBLEM_JSON.into(), typed(problem));
        }
    }
}

fn add_location(operation: &mut Operation) {
    if let Some((_, created)) = responses(operation).find(|&(status, _)| status == "201") {
        add_header(created, "Location", "The path of what was created");
    }
}

fn add_examples(operation: &mut Operation, examples: &Value) {
    let example = &examples[operation.operation_id.as_deref().unwrap_or_default()];
    let requests = operation.request_body.iter_mut().filter_map(inline);
    for content in requests
        .flat_map(|body| body.content.values_mut())
        .filter_map(inline)
    {
        content.example = example.get("request").cloned();
    }
    let successes = responses(operation).filter(|(status, _)| status.starts_with('2'));
    for content in successes
        .flat_map(|(_, response)| response.content.values_mut())
        .filter_map(inline)
    {
        content.example = example.get("response").cloned();
    }
}

fn add_header(response: &mut Response, name: &str, description: &str) {
    let header = json!({"description": description, "schema": {"type": "string"}});
    response.headers.insert(name.into(), typed(header));
}

fn operations(spec: &mut OpenApi) -> impl Iterator<Item = &mut Operation> {
    let paths = spec.paths.paths.values_mut();
    paths
        .flat_map(|path| {
            [
                &mut path.get,
                &mut path.post,
                &mut path.put,
                &mut path.delete,
            ]
        })
        .flatten()
}

/// Each response with its status.
fn responses(operation: &mut Operation) -> impl Iterator<Item = (&str, &mut Response)> {
    let responses = operation.responses.responses.iter_mut();
    responses.filter_map(|(status, response)| Some((status.as_str(), inline(response)?)))
}

/// The item itself, unless it is only a reference.
fn inline<T>(item: &mut RefOr<T>) -> Option<&mut T> {
    match item {
        RefOr::T(item) => Some(item),
        RefOr::Ref(_) => None,
    }
}

/// A piece of the spec, written as JSON, which is far shorter than its builder.
fn typed<T: DeserializeOwned>(piece: Value) -> T {
    serde_json::from_value(piece).expect("the piece is valid OpenAPI")
}
