//! A room's standings equal those worked out from its games, whatever crashes or races.

use std::sync::mpsc::sync_channel;
use std::thread;
use std::time::Duration;

use jiff::Timestamp;
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::check::{at_once, time};
use crate::rooms::Room;
use crate::site::{Place, Site, Store};

on_every_store!(no_move_lands_after_the_end);

/// `None` if the request may or may not have counted.
fn try_post(place: &Place, key: &str, path: &str, body: Value) -> Option<Value> {
    let keyed = place.with_key(&format!("{key:->20}"));
    let reply = keyed.try_send("POST", path, body.to_string()).ok()?;
    (reply.status != 503).then(|| reply.ok())
}

/// Joins, and then solves the game, resigns or leaves it. Run again, it does only what is still undone.
fn take_part(site: &Site, room: &Room, number: usize) -> Option<Place> {
    let joined = try_post(
        &room.watcher,
        &number.to_string(),
        "/join",
        room.joining(&number.to_string()),
    )?;
    let game = site.find(&joined);
    for guess in &["0123", "4567"][..number % 3] {
        try_post(&game, guess, "/guesses", json!({"guess": guess}))?;
    }
    match number % 5 {
        0 => json!(null),
        1 => try_post(&game, "end", "/resign", json!({}))?,
        _ => try_post(&game, "end", "/guesses", json!({"guess": "5234"}))?,
    };
    Some(game)
}

/// `crash` is called under load, and must leave no server running.
fn standings_survive(mut store: Store, crash: impl Fn(&mut Store)) {
    const WRITERS: usize = 8;
    let mut site = store.start();
    let opened = site
        .post("/rooms", json!({"secret": "5234", "max_players": 1000}))
        .ok();
    let mut next: [usize; WRITERS] = std::array::from_fn(|writer| writer);
    for round in 0..2 {
        let room = site.find_room(&opened);
        next = thread::scope(|scope| {
            let (progress, members) = sync_channel(0);
            let writers = next.map(|first| {
                let (site, room, progress) = (&site, &room, progress.clone());
                let fails = move |&number: &usize| {
                    take_part(site, room, number)
                        .map(|_| progress.send(()))
                        .is_none()
                };
                scope.spawn(move || (first..).step_by(WRITERS).find(fails).unwrap())
            });
            drop(progress);
            members.iter().nth(20 + 7 * round).expect("members play");
            drop(members);
            site.servers
                .iter()
                .for_each(|server| server.signal(Signal::KILL));
            crash(&mut store);
            writers.map(|writer| writer.join().unwrap())
        });
        drop(site);
        site = store.start();
    }
    let room = site.find_room(&opened);
    let begun = next
        .iter()
        .flat_map(|&last| (last % WRITERS..=last).step_by(WRITERS));
    let games = begun.map(|number| take_part(&site, &room, number).unwrap());
    room.agrees_with(&Vec::from_iter(games));
}

#[test]
fn standings_on_sqlite_survive_kill_9() {
    standings_survive(Store::sqlite(), |_| ());
}

#[cfg(feature = "redis-tests")]
#[test]
fn standings_survive_kill_9_of_two_replicas_and_redis() {
    standings_survive(Store::redis(), |store| store.server().restart());
}

/// What anyone sees as the room finishes is final.
fn no_move_lands_after_the_end(store: &Store) {
    let site = store.start();
    for _ in 0..4 {
        let room = site.room(json!({"secret": "5234"}));
        let games = [(); 8].map(|()| room.join("Ann"));
        let seen = at_once(games.len() + 1, |member| match games.get(member) {
            None => (room.host.act("/finish").ok(), room.standings(100))
                .1
                .into(),
            Some(game) => {
                let won = game.guess("5234").status == 200;
                json!({"status": if won { "solved" } else { "lost" }})
            }
        });
        for (game, seen) in games.iter().zip(&seen) {
            has!(game.read(), {"status": seen["status"]});
        }
        assert_eq!(seen[games.len()], Value::from(room.standings(100)));
        room.agrees_with(&games);
    }
}

#[test]
fn an_outage_does_not_move_the_end() {
    let store = Store::sqlite();
    let site = store.start();
    let opened = site
        .post("/rooms", json!({"secret": "5234", "seconds": 2}))
        .ok();
    let joined = site.find_room(&opened).try_join("Ann").ok();
    drop(site);
    let ends_at = &opened["room"]["ends_at"];
    let left = time(ends_at).duration_since(Timestamp::now());
    thread::sleep(Duration::try_from(left).unwrap_or_default());

    let site = store.start();
    let game = site.find(&joined);
    game.guess("5234").refused("game_over");
    has!(game.read(), {"status": "lost", "finished_at": ends_at});
    site.find_room(&opened).agrees_with(&[game]);
}
