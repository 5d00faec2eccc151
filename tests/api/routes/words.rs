//! Word lists, marks, bulls and hard mode.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::check::{list, mentions, text};
use crate::operations::cli::{complaint, printed};
use crate::oracle;
use crate::routes::retries::KEY;
use crate::server::oxherd;
use crate::site::{Place, Site, Store, serve};

const SPANISH: &str =
    "\u{feff}AÑOS\r\n anos \r\n\r\nnin\u{303}o\r\nniña\r\ncaña\r\ncana\r\nniña\r\n";

/// A folder that has the list `es`, with these secrets and two more guesses.
fn folder(secrets: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("es.secrets.txt"), secrets).unwrap();
    fs::write(folder.path().join("es.guesses.txt"), "casa\ncosa\n").unwrap();
    fs::write(folder.path().join("README"), b"\xff").unwrap();
    folder
}

fn start(store: &Store, words: &TempDir) -> Site {
    store.start_with(|server| server.flag("--words", words.path()))
}

/// Scores the server's guesses against `secret`, to the end of the game.
fn keep(site: &Place, game: &Place, secret: &str) -> Value {
    let mut state = game.read();
    while let Some(guess) = state["next_guess"].as_str() {
        let pair = json!({"rules": state["rules"], "secret": secret, "guess": guess});
        let score = site.post("/score", pair).ok();
        state = game.post("/feedback", json!({"score": score})).ok();
    }
    state
}

on_every_store!(
    a_duel_is_played_on_an_operators_list,
    every_feedback_is_stored_with_a_games_own_list
);

fn a_duel_is_played_on_an_operators_list(store: &Store) {
    let words = folder(SPANISH);
    let site = start(store, &words);
    let lists = site.get("/words").ok();
    has!(lists, {"words": [
        {"name": "five-letters", "length": 5},
        {"name": "four-letters", "length": 4},
        {"name": "es", "secrets": 6, "guesses": 8, "symbols": ["a", "c", "i", "n", "ñ", "o", "s"]},
    ]});
    let rules = json!({"words": "es", "feedback": "marks"});
    let (duel, host) = site.duel(json!({"rules": rules, "secret": "NIN\u{303}A"}));
    has!(host["duel"]["rules"], {"words_digest": lists["words"][2]["digest"], "word_list": null});
    duel.join(&host, "casa").refused("invalid_code");
    let sides = [&host, &duel.join(&host, "caña").ok()].map(|seat| site.sit(seat));
    has!(sides[0].guess("nino").refused("invalid_code"), {"reason": "unknown_word"});
    has!(sides[0].guess("cana").ok()["sides"][0], {"turns": [{"score": {"text": "GGBG", "bulls": 3}}]});
    has!(sides[1].guess("Niña").ok(), {"winner": 1, "sides": [{"secret": "niña"}, {"secret": "caña"}]});
    has!(duel.get("/review").ok(), {"sides": [{"turns": [{"proven": true}]}, {"turns": [{}]}]});
    let rematch = sides[0].post("/rematch", json!({"secret": "años"})).ok();
    assert_eq!(rematch["duel"]["rules"], host["duel"]["rules"]);
}

fn every_feedback_is_stored_with_a_games_own_list(store: &Store) {
    let site = store.start_with(|server| server.flag("--max-games", "4"));
    let word_list = json!({"secrets": ["abbey", "kebab", "ebbed"], "guesses": ["babes"]});
    for (feedback, score) in [("counts", "2A2B"), ("marks", "YYGGB"), ("bulls", "2A")] {
        let rules = json!({"word_list": word_list, "feedback": feedback});
        let game = site.game(json!({"rules": rules, "secret": "abbey"}));
        // A retry's answer is read back from its stored bytes.
        let answers = [(); 2].map(|()| game.with_key(KEY).guess("BABES").ok());
        has!(answers[0], {"turns": [{"guess": "babes", "score": {"text": score}}]});
        assert_eq!(answers[1], answers[0]);
        let sent_back = json!({"rules": answers[0]["rules"], "turns": answers[0]["turns"]});
        has!(site.post("/solve", sent_back).ok(), {"remaining": answers[0]["remaining"]});
    }
}

fn a_game_outlives_its_list(store: &Store) {
    let site = start(store, &folder(SPANISH));
    let settings = json!({"rules": {"words": "es", "feedback": "marks"}, "secret": "niño"});
    let create = |site: &Site, path| site.with_key(KEY).post(path, settings.clone()).ok();
    let [created, seat] = ["/games", "/duels"].map(|path| create(&site, path));
    let guess = |site: &Site| site.find(&created).with_key(KEY).guess("cosa").ok();
    let played = guess(&site);
    drop(site);

    let site = start(store, &folder("gato\npato"));
    let question = json!({"rules": played["rules"], "turns": played["turns"]});
    has!(site.post("/solve", question).ok(), {"candidates": ["niño"]});
    has!(site.post("/games", json!({"rules": {"words": "es"}})).ok(), {"remaining": 2});
    let unused = json!({"rules": {"words": "es", "words_digest": "0".repeat(64)}});
    has!(site.post("/games", unused).refused("invalid_rules"), {"reason": "unknown_words_digest"});
    drop(site);

    assert_eq!(guess(&store.start()), played);
    assert_eq!(create(&store.start(), "/games"), created);
    assert_eq!(create(&store.start(), "/duels"), seat);
    let site = store.start();
    assert_eq!(site.find(&played).read(), played);
    has!(site.find(&played).guess("niño").ok(), {"status": "solved"});
    site.post("/games", json!({"rules": {"words": "es"}}))
        .refused("invalid_rules");
}

#[test]
fn a_game_on_sqlite_outlives_its_list() {
    a_game_outlives_its_list(&Store::sqlite());
}

#[cfg(feature = "redis-tests")]
#[test]
fn a_game_on_redis_outlives_its_list() {
    a_game_outlives_its_list(&Store::redis());
}

#[test]
fn a_bad_list_stops_the_start_with_its_file_and_line() {
    let start = |words: &TempDir| {
        complaint(
            oxherd()
                .args(["--store", "memory", "--words"])
                .arg(words.path()),
        )
    };
    for secrets in [&b"gato\n\ngatos\n"[..], b"gato\npato\nni\xf1o\n"] {
        let said = start(&folder(secrets));
        mentions(&said, "es.secrets.txt");
        mentions(&said, "line 3");
    }
    mentions(&start(&TempDir::new().unwrap()), "NAME.secrets.txt");
    let words = folder(SPANISH);
    fs::write(words.path().join("five-letters.secrets.txt"), "crane").unwrap();
    mentions(&start(&words), "built-in");
}

#[test]
fn evaluate_takes_an_operators_list() {
    let (words, rules) = (folder(SPANISH), r#"{"words": "es", "feedback": "marks"}"#);
    let mut evaluate = oxherd();
    evaluate.args(["evaluate", "--rules", rules, "--words"]);
    mentions(&printed(evaluate.arg(words.path())), "11 (proven least)");
}

#[test]
fn hard_mode_refuses_a_players_guess_but_not_a_game_played_elsewhere() {
    let site = serve(&[]);
    let rules = json!({"preset": "five-letters", "hard_mode": "hints"});
    let game = site.game(json!({"rules": rules, "secret": "crane"}));
    let (_, seat) = site.duel(json!({"rules": rules, "secret": "house", "opponent": "server"}));
    has!(game.guess("cloud").ok(), {"turns": [{"score": {"text": "GBBBB"}}]});
    has!(game.guess("brain").refused("invalid_code"), {
        "reason": "breaks_hard_mode", "field": "guess", "params": {"turn": 1, "symbol": "c"},
    });
    has!(game.read(), {"version": 2, "guesses_left": 5});
    assert!(text(&game.act("/hint").ok()["guess"]).starts_with('c'));

    // Whatever the server's secret, the first of these that shows a letter rules out the next.
    let mut guesses = ["cried", "jumpy", "vodka", "glyph", "snort"].iter();
    let refusal = guesses
        .find_map(|guess| Some(site.sit(&seat).guess(guess)).filter(|reply| reply.status != 200));
    has!(refusal.unwrap().refused("invalid_code"), {"reason": "breaks_hard_mode"});

    let coached = site.game(json!({"rules": rules, "guesser": "server"}));
    coached.coach("cloud", "🟩⬛⬛⬛⬛").ok();
    coached.coach("brain", "⬜🟩🟩⬜🟨").ok();
}

#[test]
fn a_slip_in_pasted_squares_is_found() {
    let site = serve(&[]);
    let game = site.game(json!({"rules": "five-letters", "guesser": "server"}));
    game.coach("crane", "🟩🟩🟩⬛⬛").ok();
    let refusal = game
        .coach("crate", "🟩🟩🟩⬛🟩")
        .refused("inconsistent_scores");
    let mends = list(&refusal["suspects"][0]["scores"]);
    assert!(
        mends.iter().any(|mend| mend["text"] == "GGGBG"),
        "{refusal}"
    );
    game.correct(1, "gggbg").ok();
    game.coach("crate", "22202").ok();
    game.feedback("1A2B").refused("invalid_score");
    has!(keep(&site, &game, "crave"), {"status": "solved", "secret": "crave"});
}

#[test]
fn the_server_finds_codes_under_every_feedback_and_the_adversary_scores_them() {
    let site = serve(&[]);
    for (rules, secret) in [
        (json!("four-letters"), "word"),
        (json!({"preset": "mastermind", "feedback": "marks"}), "6116"),
        (
            json!({"length": 7, "symbols": "abc", "repeats": true, "feedback": "marks"}),
            "cabbaca",
        ),
        (
            json!({"length": 3, "feedback": "bulls", "hard_mode": "strict"}),
            "907",
        ),
    ] {
        let settings =
            json!({"rules": rules, "guesser": "server", "shuffle": true, "think_ms": 20});
        has!(keep(&site, &site.game(settings), secret), {"status": "solved", "secret": secret});
        let dodger = site.game(json!({"rules": rules, "adversary": true}));
        has!(dodger.guess(secret).ok(), {"status": "playing"});
        has!(dodger.act("/undo").ok(), {"turns": []});
    }
}

#[test]
fn a_lists_seeds_and_dailies_are_as_the_guide_says_in_any_mode() {
    let site = serve(&[("--daily-key", "open sesame")]);
    let game = site.game(json!({"rules": "five-letters"}));
    let (rules, secrets) = (
        game.read()["rules"].take(),
        game.get("/candidates?limit=10000").ok(),
    );
    let hard = json!({"preset": "five-letters", "hard_mode": "strict"});
    for (field, value, key) in [
        ("seed", "round 1", ""),
        ("daily", "2024-02-29", "open sesame"),
    ] {
        let (domain, line) = (format!("oxherd {field}"), text(&rules["words_digest"]));
        let secrets = list(&secrets["candidates"]);
        let drawn = oracle::draw(key, &domain, &rules, line, value) % secrets.len() as u128;
        for rules in [&rules, &hard] {
            let game = site.game(json!({"rules": rules, field: value}));
            has!(game.act("/resign").ok(), {"secret": secrets[drawn as usize]});
        }
    }
}

#[test]
fn a_small_list_is_evaluated_exactly() {
    let secrets = Vec::from_iter("ab ad ca cb cc cd ce cf ed ef fa fb fc ff".split(' '));
    let rules = json!({"word_list": {"secrets": secrets}, "feedback": "marks", "hard_mode": "hints", "max_guesses": 3});
    let evaluation = serve(&[]).post("/evaluate", json!({"rules": rules, "think_ms": 10_000}));
    has!(evaluation.ok(), {"wins": 13, "proven": true});
}

#[test]
fn a_page_of_guesses_with_many_marks_stays_small() {
    let rules = json!({"length": 8, "symbols": "0123", "repeats": true, "feedback": "marks"});
    let request = json!({"rules": rules, "guesses": vec!["01230123"; 100], "think_ms": 2000});
    let page = serve(&[]).post("/analyze", request).ok();
    let rows = list(&page["guesses"]);
    assert!(rows.len() * list(&rows[0]["parts"]).len() <= 65_000);
    has!(page, {"next_offset": rows.len()});
}

#[test]
fn a_turkish_capital_is_read_as_its_list_has_it() {
    let rules = json!({"word_list": {"secrets": ["İKİ", "BİR"]}});
    let pair = json!({"rules": rules, "secret": "İKİ", "guess": "bir"});
    has!(serve(&[]).post("/score", pair).ok(), {"text": "0A1B"});
}
