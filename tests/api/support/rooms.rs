//! The moves of stories about rooms, and their standings worked out from the games.

use serde_json::{Value, json};

use crate::check::{list, text, time};
use crate::server::Reply;
use crate::site::Place;

/// A room, as a watcher and as its host see it.
pub(crate) struct Room {
    pub(crate) watcher: Place,
    pub(crate) host: Place,
    /// The answer that created it.
    pub(crate) opened: Value,
    site: Place,
}

impl Place {
    #[track_caller]
    pub(crate) fn room(&self, settings: Value) -> Room {
        self.find_room(&self.post("/rooms", settings).ok())
    }

    pub(crate) fn find_room(&self, opened: &Value) -> Room {
        let watcher = self.at(&format!("/rooms/{}", text(&opened["room"]["id"])));
        Room {
            host: watcher.with_token(&opened["token"]),
            watcher,
            opened: opened.clone(),
            site: self.at(""),
        }
    }
}

impl Room {
    pub(crate) fn joining(&self, player: &str) -> Value {
        json!({"invite": self.opened["invite"], "player": player})
    }

    #[track_caller]
    pub(crate) fn try_join(&self, player: &str) -> Reply {
        self.watcher.post("/join", self.joining(player))
    }

    /// The place of a new member's game.
    #[track_caller]
    pub(crate) fn join(&self, player: &str) -> Place {
        self.site.find(&self.try_join(player).ok())
    }

    /// Every row, read in pages of this size.
    pub(crate) fn standings(&self, limit: usize) -> Vec<Value> {
        let (mut rows, mut offset) = (Vec::new(), json!(0));
        while !offset.is_null() {
            let path = format!("/standings?offset={offset}&limit={limit}");
            let mut page = self.watcher.get(&path).ok();
            rows.extend_from_slice(list(&page["standings"]));
            offset = page["next_offset"].take();
        }
        rows
    }

    /// Asserts that the counts, the standings and each member's own row follow from all its games.
    #[track_caller]
    pub(crate) fn agrees_with(&self, games: &[Place]) {
        let (room, states) = (
            self.watcher.read(),
            Vec::from_iter(games.iter().map(Place::read)),
        );
        let playing = states.iter().filter(|game| game["status"] == "playing");
        has!(room, {"players": games.len(), "playing": playing.count()});
        let took = |game: &Value| {
            let from = time(&room["started_at"]).max(time(&game["created_at"]));
            let end = game["finished_at"]
                .is_string()
                .then(|| time(&game["finished_at"]));
            end.map(|end| end.duration_since(from).as_millis().max(0))
        };
        let merit = |game: &Value| {
            let solved = game["status"] == "solved";
            solved.then(|| (list(&game["turns"]).len(), took(game)))
        };
        let merits = Vec::from_iter(states.iter().filter_map(merit));
        let row = |game: &Value| {
            let turns = list(&game["turns"]).iter().map(|turn| {
                let guess = (room["status"] == "finished").then_some(&turn["guess"]);
                json!({"guess": guess, "score": turn["score"]})
            });
            json!({
                "rank": merit(game).map(|own| 1 + merits.iter().filter(|&&other| other < own).count()),
                "player": game["room"]["player"],
                "status": game["status"],
                "guesses": turns.len(),
                "seconds": took(game).map(|ms| ms as f64 / 1000.0),
                "turns": Vec::from_iter(turns),
                "joined_at": game["room"]["joined_at"],
            })
        };
        let mut rows = Vec::from_iter(states.iter().map(row));
        for (game, row) in games.iter().zip(&rows) {
            assert_eq!(game.get("/standing").ok(), *row);
        }
        let order = |row: &Value| {
            (
                row["rank"].as_u64().unwrap_or(u64::MAX),
                time(&row["joined_at"]),
            )
        };
        let mut shown = self.standings(3);
        assert!(shown.is_sorted_by_key(order), "{shown:?}");
        // Two may have joined in the same microsecond.
        for rows in [&mut rows, &mut shown] {
            rows.sort_by_cached_key(Value::to_string);
        }
        assert_eq!(shown, rows);
    }
}
