//! `Idempotency-Key`. `durability` follows it across restarts.

use hmac::{Hmac, KeyInit, Mac};
use serde_json::json;
use sha2::Sha256;

use crate::check::{at_once, list, text};
use crate::site::{Store, serve};

pub(crate) const KEY: &str = "8e03978e-40d5-43e8-bc93-6894a57f9324";

on_every_store!(
    a_guess_sent_again_gets_its_first_answer,
    every_change_can_be_sent_again,
    a_deletion_sent_again_succeeds_again,
    creating_twice_makes_one_game,
    a_lost_seat_can_be_had_again,
);

fn a_guess_sent_again_gets_its_first_answer(store: &Store) {
    let site = store.start();
    let game = site.game(json!({"secret": "5234"}));
    let keyed = game
        .with_key("1")
        .with("if-match", game.get("").header("etag"));
    keyed.guess("oops").refused("invalid_code");
    let answers = at_once(16, |_| keyed.guess("5346").ok());
    assert!(answers.iter().all(|answer| *answer == answers[0]));

    let solved = game.guess("5234").ok();
    let later = keyed.send("POST", "/guesses", r#"{ "guess" : "5346" }"#);
    assert_eq!(later.header("etag"), "\"2\"");
    assert_eq!(later.ok(), answers[0]);
    keyed.guess("0123").refused("idempotency_key_reused");
    assert_eq!(list(&solved["turns"]).len(), 2);
    assert_eq!(game.read(), solved);

    let other = site.game(json!({"secret": "5234"})).with_key("1");
    has!(other.guess("0123").ok(), {"turns": [{"guess": "0123"}]});
}

fn every_change_can_be_sent_again(store: &Store) {
    let site = store.start();
    let game = site.game(json!({"guesser": "server"}));
    game.feedback("0A1B").ok();
    let changes = [
        ("/feedback", r#"{"score": "0A2B"}"#),
        ("/hint", ""),
        ("/undo", ""),
        ("/resign", ""),
    ];
    let keyed = game.with_key("one key, scoped by path");
    let play = || changes.map(|(path, body)| keyed.send("POST", path, body).ok());
    let answers = play();
    assert_eq!(play(), answers);
    assert_eq!(game.read(), answers[3]);
    has!(answers[3], {"turns": [{}], "hints_used": 1, "status": "resigned"});
}

fn a_deletion_sent_again_succeeds_again(store: &Store) {
    let site = store.start();
    let (duel, host) = site.duel(json!({"secret": "1234"}));
    for made in [site.game(json!({})), duel.with_token(&host["token"])] {
        let statuses = at_once(4, |_| made.with_key("1").delete().status);
        assert_eq!(statuses, [204; 4]);
        made.with_key("2").delete().refused("not_found");
    }
}

fn creating_twice_makes_one_game(store: &Store) {
    let site = store.start();
    let answers = at_once(16, |_| site.with_key(KEY).act("/games"));
    for answer in &answers {
        assert_eq!((answer.status, &answer.text), (201, &answers[0].text));
        assert_eq!(site.at(answer.header("location")).read(), answer.json);
    }
    site.with_key(KEY)
        .post("/games", json!({"seed": "x"}))
        .refused("idempotency_key_reused");
    has!(site.with_key(&KEY[..19]).act("/games").refused("invalid_request"), {"field": "Idempotency-Key"});
    site.with_key(&KEY[..20]).act("/games").ok();
}

fn a_lost_seat_can_be_had_again(store: &Store) {
    let site = store.start();
    let (duel, host) = site.with_key(KEY).duel(json!({"secret": "1234"}));
    let guest = duel.join(&host, "5678").ok();
    assert_eq!(duel.join(&host, "5678").ok(), guest);
    assert_eq!(site.with_key(KEY).duel(json!({"secret": "1234"})).1, host);

    // The token is part of a key's scope, so neither side can get the other's answer.
    for (you, seat) in [&host, &guest, &host, &guest].into_iter().enumerate() {
        has!(duel.with_token(&seat["token"]).guess("0123").ok(), {"you": you % 2});
    }
    duel.guess("0123").refused("invalid_token");
    has!(duel.read(), {"sides": [{"turns": [{}]}, {"turns": [{}]}]});

    let (duel, host) = site.duel(json!({"secret": "1234"}));
    duel.with_key("short")
        .join(&host, "5678")
        .refused("invalid_request");
}

/// This is how a token was made in format 2, from what a spectator and the key's holder know.
#[test]
fn a_token_cannot_be_worked_out_without_the_deployments_key() {
    let sign = |key: &[u8], message: String| {
        let mac = Hmac::<Sha256>::new_from_slice(key).unwrap();
        mac.chain_update(message).finalize().into_bytes()
    };
    let site = serve(&[]);
    let (duel, seat) = site.with_key(KEY).duel(json!({"secret": "1234"}));
    let seed = sign(b"tokens", format!("/duels\n\n{KEY}"));
    let bits = sign(&seed, format!("token {}", text(&seat["duel"]["id"])));
    let token = format!(
        "{:032x}",
        u128::from_be_bytes(bits[..16].try_into().unwrap())
    );
    duel.with_token(&token.into())
        .get("")
        .refused("invalid_token");
}
