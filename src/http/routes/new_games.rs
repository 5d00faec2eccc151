//! `/games` itself: starting a game, and finding one by its name.

use uuid::Uuid;

use super::games::view;
use crate::{
    game::{Game, Labels, Setup, Status},
    http::{
        answer::{Conditional, Obtained, Varying},
        call::Call,
        compute::Purpose,
        etag::{IfMatch, IfNoneMatch},
        extract::{KeptBody, Query},
        guard::{API_KEY, Host},
        headers::IdempotencyKey,
        place::{Address, Placing},
        retry::Retry,
        snapshot::{Placed, Snapshot},
        wire::{GameView, NameQuery, NewGame, Problem},
    },
};

/// Start a game
///
/// With a `name`, this gets that game or creates it, in one step. `If-Match` counts only where a
/// finished game would be replaced. With `If-None-Match: *`, a name that is taken gets 412.
#[utoipa::path(post, path = "/games", operation_id = "createGame", tag = "games",
    params(IfMatch, IdempotencyKey),
    request_body = Option<NewGame>,
    security((), ("apiKey" = [])),
    responses(
        (status = 200, body = GameView, description = "The game that already had this `name`"),
        (status = 201, body = GameView, description = "The new game"),
    ),
)]
pub(super) async fn create(
    host: Host,
    call: Call,
    body: KeptBody<NewGame>,
) -> Result<Obtained<GameView<'static>>, Problem> {
    let name = body.parse()?.into_name()?;
    let placed = match name {
        Some(name) => get_or_create(&host, &call, &body, &name).await?,
        None => Placed {
            snapshot: create_unnamed(&host, &call, &body).await?,
            is_new: true,
        },
    };
    Ok(Obtained::new::<Game>(&placed, &view(&placed.snapshot)?))
}

/// Find a game by its name
///
/// Only on a server with API keys. Nothing lists games.
#[utoipa::path(get, path = "/games", operation_id = "findGame", tag = "games",
    params(NameQuery, IfNoneMatch),
    security((), ("apiKey" = [])),
    responses(
        (status = 200, body = GameView, description = "The game"),
        (status = 304, description = "It is still the version in `If-None-Match`"),
        (status = 404, description = "`not_found`"),
    ),
)]
pub(super) async fn find(
    host: Host,
    call: Call,
    Query(query): Query<NameQuery>,
    cached: IfNoneMatch,
) -> Result<Varying<Conditional<GameView<'static>>>, Problem> {
    let id = id_of(&host, &call, &query.name).await?;
    let record = call
        .app
        .read(id)
        .await?
        .filter(|record| record.game().is_some());
    let record = record.ok_or_else(Problem::no_such_name)?;
    let snapshot = Snapshot { id, record };
    Ok(Varying(
        API_KEY,
        Conditional::new(&cached, &snapshot, &view(&snapshot)?),
    ))
}

async fn create_unnamed(
    host: &Host,
    call: &Call,
    body: &KeptBody<NewGame>,
) -> Result<Snapshot, Problem> {
    let setup = set_up(host, call, body).await?;
    let retry = Retry::creating(call, host)?;
    call.create(&retry, setup.think, move |_, clock, engine| {
        Ok(Game::new(setup.clone(), clock, engine)?)
    })
    .await
}

async fn get_or_create(
    host: &Host,
    call: &Call,
    body: &KeptBody<NewGame>,
    name: &str,
) -> Result<Placed, Problem> {
    let decide = |found: Option<Game>| async move {
        if let Some(game) = found {
            call.check_not_excluded(game.stamp.version)?;
            if game.status() == Status::Playing || !body.parse()?.replaces_finished() {
                return Ok(Placing::Leave);
            }
            call.check_version(game.stamp.version)?;
        }
        let (setup, clock) = (set_up(host, call, body).await?, call.app.clock());
        call.compute(setup.think, Purpose::Game)
            .run(move |engine| Ok(Game::new(setup.clone(), clock, engine)?))
            .await
            .map(Placing::Create)
    };
    let id = id_of(host, call, name).await?;
    call.place(id, &Retry::creating(call, host)?, decide).await
}

async fn set_up(host: &Host, call: &Call, body: &KeptBody<NewGame>) -> Result<Setup, Problem> {
    let settings = body.parse()?.settings(call.app.clock().now)?;
    let keeper = settings
        .origin
        .choose_secret(&settings.rules, call.app.daily_key(), rand::rng);
    Ok(Setup {
        keeper: keeper.await?,
        rules: settings.rules,
        approach: settings.approach,
        think: settings.think,
        help: settings.help,
        labels: Labels::new(host.name(), settings.is_named, settings.metadata),
    })
}

async fn id_of(host: &Host, call: &Call, name: &str) -> Result<Uuid, Problem> {
    let host = host
        .name()
        .ok_or_else(|| Problem::names_need_keys("name"))?;
    Ok(call.app.id_at(Address::Name { host, name }).await?)
}
