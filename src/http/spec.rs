//! The OpenAPI document: what the handlers declare, completed with what all of them share.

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

A body is read as JSON whatever its `Content-Type`, and an empty one is `{}`. In a request `null` means absent; an unknown body field is refused, and an unknown query parameter is ignored. In a response a field with no value is `null`, and later releases may add fields. Every error is an RFC 9457 problem with a stable `code`."),
    tags(
        (name = "games", description = "The server keeps a secret and scores guesses, or guesses yours."),
        (name = "duels", description = "Two sides each set a secret and take turns at the other's."),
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
    for (path, item) in &mut spec.paths.paths {
        let methods = [
            ("get", &mut item.get),
            ("post", &mut item.post),
            ("put", &mut item.put),
            ("delete", &mut item.delete),
        ];
        for (method, operation) in methods {
            if let Some(operation) = operation {
                add_shared_parts(method, path, operation);
                add_examples(operation, &examples);
            }
        }
    }
    let token =
        json!({"type": "http", "scheme": "bearer", "description": "A side's token in a duel"});
    spec.components
        .get_or_insert_default()
        .security_schemes
        .insert("token".into(), typed(token));
    spec
}

fn add_shared_parts(method: &str, path: &str, operation: &mut Operation) {
    let resource = path.split('/').nth(1).unwrap_or_default();
    let (is_stored, has_id) = (matches!(resource, "games" | "duels"), path.contains("{id}"));
    let tag = match resource {
        _ if is_stored => resource,
        "hat" => "hats",
        "livez" | "readyz" | "metrics" => "operations",
        _ => "solver",
    };
    operation.tags = Some(vec![tag.into()]);

    let header = |name: &str, description: &str| json!({"name": name, "in": "header", "required": false, "description": description, "schema": {"type": "string"}});
    let id = json!({"name": "id", "in": "path", "required": true, "schema": {"type": "string", "format": "uuid"}});
    let retry = "Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.";
    let responses = &mut operation.responses.responses;
    let parameters = [
        (has_id, id),
        (
            has_id && method != "get",
            header(
                "If-Match",
                "Changes nothing unless this is the current `ETag`.",
            ),
        ),
        (
            responses.contains_key("304"),
            header("If-None-Match", "An `ETag` that the caller already has."),
        ),
        (
            is_stored && matches!(method, "post" | "put"),
            header("Idempotency-Key", retry),
        ),
    ];
    for (_, parameter) in parameters.into_iter().filter(|&(applies, _)| applies) {
        operation
            .parameters
            .get_or_insert_default()
            .push(typed(parameter));
    }

    for (status, description) in [
        ("4XX", "The request was refused, and nothing changed"),
        ("5XX", "The change may have happened"),
    ] {
        responses.insert(status.into(), Response::new(description).into());
    }
    let text_header = |description: &str| {
        typed(json!({"description": description, "schema": {"type": "string"}}))
    };
    for (status, response) in responses {
        let RefOr::T(response) = response else {
            continue;
        };
        if status.starts_with(['4', '5']) {
            let problem = json!({"schema": {"$ref": "#/components/schemas/Problem"}});
            response.content.insert(PROBLEM_JSON.into(), typed(problem));
        } else if is_stored && status != "204" && !path.ends_with("/events") {
            response
                .headers
                .insert("ETag".into(), text_header("The version, in quotes"));
        }
        if status == "201" {
            response.headers.insert(
                "Location".into(),
                text_header("The path of what was created"),
            );
        } else if status.ends_with("XX") {
            response.headers.insert(
                "Retry-After".into(),
                text_header("With 429 and 503: the seconds to wait"),
            );
        }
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
    let successes = operation
        .responses
        .responses
        .range_mut("2".to_owned().."3".to_owned());
    let successes = successes.filter_map(|(_, response)| inline(response));
    for content in successes
        .flat_map(|response| response.content.values_mut())
        .filter_map(inline)
    {
        content.example = example.get("response").cloned();
    }
}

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
