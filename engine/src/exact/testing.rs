//! What the tests of the search's short cuts share.

use super::table::{Guesses, ScoreTable};
use crate::{
    Allowed, Deadline, Engine,
    kernel::Count,
    position::Subgame,
    tests::{position, random_position, rng},
};

/// Gives `check` the tables of random positions, under rules with every kind of hand.
pub(super) fn for_random_tables(engine: &Engine, mut check: impl FnMut(&ScoreTable)) {
    let all_rules = [
        r#"{"length":5,"symbols":"01234567"}"#,
        r#"{"repeats":true}"#,
        r#"{"leading_zero":false}"#,
        r#"{"length":3,"free_guesses":true}"#,
        r#"{"length":6,"symbols":"0123","repeats":true}"#,
        r#"{"length":10,"symbols":"01","repeats":true}"#,
        r#"{"length":1}"#,
    ];
    let mut rng = rng(13);
    for rules in all_rules.repeat(6) {
        let rules = rules.parse().unwrap();
        let turns = random_position(&mut rng, &rules, 300).0;
        let subgame = Subgame::of(&position(engine, &rules, &turns), Allowed::AnyGuess);
        let table = ScoreTable::new(
            engine.resources(),
            &subgame,
            Guesses::Every,
            &Deadline::never(),
        );
        check(&table.unwrap().unwrap());
    }
}

/// The greatest `count` on a set, from a look at every guess.
pub(super) fn greatest_of_all(table: &ScoreTable, set: &[u16], count: Count) -> u8 {
    let blocks = table.blocks_in(None);
    table
        .kernel
        .greatest(count, table.rows(set), &blocks, u8::MAX)
}
