//! The game's rules and the manual's promises, written plainly and apart from the server's code.

use hmac::{Hmac, KeyInit, Mac};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::check::{list, text};

/// The score as `1A2B`, for codes of ASCII symbols.
pub(crate) fn score(secret: &str, guess: &str) -> String {
    let (mut unmatched, mut bulls, mut matches) = (secret.as_bytes().to_vec(), 0, 0);
    for (symbol, hidden) in guess.bytes().zip(secret.bytes()) {
        bulls += u8::from(symbol == hidden);
        if let Some(index) = unmatched.iter().position(|&other| other == symbol) {
            unmatched.swap_remove(index);
            matches += 1;
        }
    }
    format!("{bulls}A{}B", matches - bulls)
}

/// Whether `secret` would have given this turn its score.
pub(crate) fn fits(secret: &str, turn: &Value) -> bool {
    turn["score"]["text"] == score(secret, text(&turn["guess"]))
}

/// The secrets of spelled-out rules with one-character symbols, in order.
pub(crate) fn secrets(rules: &Value) -> Vec<String> {
    let mut codes = vec![String::new()];
    for _ in 0..rules["length"].as_u64().unwrap() {
        let longer = codes.iter().flat_map(|code| {
            let symbols = list(&rules["symbols"]).iter().map(text);
            symbols
                .filter(move |symbol| rules["repeats"] == true || !code.contains(symbol))
                .map(move |symbol| format!("{code}{symbol}"))
        });
        codes = longer.collect();
    }
    codes.retain(|code| rules["leading_zero"] == true || !code.starts_with('0'));
    codes
}

/// The secrets that fit every turn of a game.
pub(crate) fn candidates(game: &Value) -> Vec<String> {
    let mut codes = secrets(&game["rules"]);
    codes.retain(|code| list(&game["turns"]).iter().all(|turn| fits(code, turn)));
    codes
}

/// The seeded or daily secret, as `docs/api.md` describes it.
pub(crate) fn drawn(key: &str, domain: &str, rules: &Value, seed: &str) -> String {
    let symbols: Vec<_> = list(&rules["symbols"]).iter().map(text).collect();
    let (number, secrets) = (
        draw(key, domain, rules, &symbols.join(" "), seed),
        secrets(rules),
    );
    secrets[(number % secrets.len() as u128) as usize].clone()
}

/// The number that picks such a secret. `symbols` is the fourth line of its message.
pub(crate) fn draw(key: &str, domain: &str, rules: &Value, symbols: &str, seed: &str) -> u128 {
    let message = format!(
        "{domain}\n0\n{}\n{symbols}\n{}\n{}\n{seed}",
        rules["length"], rules["repeats"], rules["leading_zero"]
    );
    let mac = Hmac::<Sha256>::new_from_slice(key.as_bytes()).unwrap();
    let bytes = mac.chain_update(message).finalize().into_bytes();
    u128::from_be_bytes(*bytes.first_chunk().unwrap())
}

/// The commitment that goes with the `salt` and `secret` of a game or a side.
pub(crate) fn commitment(shown: &Value) -> String {
    let opened = format!("{}:{}", text(&shown["salt"]), text(&shown["secret"]));
    let digest = Sha256::digest(opened);
    digest.iter().map(|byte| format!("{byte:02x}")).collect()
}
