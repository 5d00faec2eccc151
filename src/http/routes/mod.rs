//! The routes, one file for each resource. Registering a handler here also puts it in the spec.

mod duels;
mod events;
mod games;
mod hats;
mod operations;
mod rooms;
mod solver;

use std::sync::Arc;

use utoipa_axum::{router::OpenApiRouter, routes};

use super::{App, spec};

type Routes = OpenApiRouter<Arc<App>>;

pub(super) fn api() -> Routes {
    Routes::new()
        .merge(with_etags(game_routes()))
        .routes(routes!(events::game))
        .merge(with_etags(duel_routes()))
        .routes(routes!(events::duel))
        .merge(with_etags(room_routes()))
        .routes(routes!(rooms::standing))
        .routes(routes!(events::room))
        .routes(routes!(solver::presets))
        .routes(routes!(solver::words))
        .routes(routes!(solver::score))
        .routes(routes!(solver::solve))
        .routes(routes!(solver::analyze))
        .routes(routes!(solver::review))
        .routes(routes!(solver::evaluate))
        .routes(routes!(solver::puzzle))
        .routes(routes!(hats::solutions))
        .routes(routes!(hats::explain))
        .routes(routes!(hats::ratios))
        .routes(routes!(operations::live))
        .routes(routes!(operations::ready))
        .routes(routes!(operations::metrics))
}

fn game_routes() -> Routes {
    Routes::new()
        .routes(routes!(games::create, games::find))
        .routes(routes!(games::read, games::delete))
        .routes(routes!(games::guess))
        .routes(routes!(games::feedback))
        .routes(routes!(games::candidates))
        .routes(routes!(games::undo))
        .routes(routes!(games::correct))
        .routes(routes!(games::hint))
        .routes(routes!(games::resign))
        .routes(routes!(games::review))
}

fn duel_routes() -> Routes {
    Routes::new()
        .routes(routes!(duels::create))
        .routes(routes!(duels::read, duels::cancel))
        .routes(routes!(duels::join))
        .routes(routes!(duels::guess))
        .routes(routes!(duels::resign))
        .routes(routes!(duels::review))
        .routes(routes!(duels::rematch, duels::decline_rematch))
}

fn room_routes() -> Routes {
    Routes::new()
        .routes(routes!(rooms::create, rooms::find))
        .routes(routes!(rooms::read, rooms::delete))
        .routes(routes!(rooms::join))
        .routes(routes!(rooms::start))
        .routes(routes!(rooms::finish))
        .routes(routes!(rooms::rematch))
        .routes(routes!(rooms::standings))
}

fn with_etags(mut group: Routes) -> Routes {
    spec::add_etags(group.get_openapi_mut());
    group
}
