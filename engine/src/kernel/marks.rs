//! The vector kernel that scores position by position: in marks, or in bulls alone.

use fearless_simd::{prelude::*, u8x64};

use super::{Block, Scoring, classes::BYTE_MARKS, vector::load};
use crate::rules::{Feedback, MAX_LENGTH};

#[inline(always)]
pub(super) fn score<S: Simd>(simd: S, scoring: Scoring, low: &mut [Block], high: &mut [Block]) {
    // A length known at compile time unrolls the loops and keeps the code in registers.
    match scoring.code.indices().len() {
        5 => score_up_to::<S, 5>(simd, scoring, low, high),
        _ => score_up_to::<S, MAX_LENGTH>(simd, scoring, low, high),
    }
}

#[inline(always)]
fn score_up_to<S: Simd, const N: usize>(
    simd: S,
    scoring: Scoring,
    low: &mut [Block],
    high: &mut [Block],
) {
    let (Scoring { planes, code, .. }, zero) = (scoring, u8x64::splat(simd, 0));
    let length = code.indices().len().min(N);
    for (index, (group, low)) in planes.groups_from(scoring.first).zip(low).enumerate() {
        let (mut secret, mut guess, mut green, mut bulls) = ([zero; N], [zero; N], [zero; N], zero);
        for at in 0..length {
            let (one, many) = (
                u8x64::splat(simd, code.indices()[at]),
                load(simd, &group[at]),
            );
            (guess[at], secret[at]) = if scoring.is_guess {
                (one, many)
            } else {
                (many, one)
            };
            green[at] = equal(one, many);
            bulls -= green[at];
        }
        if planes.classes().feedback() == Feedback::Bulls {
            bulls.store_array(&mut low.0);
            continue;
        }
        // A symbol is yellow if the secret has more spare copies than the guess has had so far.
        // OR with `green` turns a bull into no symbol at all.
        let mut number = [zero; 2];
        for at in 0..length {
            let (mut spare, mut had) = (zero, zero);
            for other in 0..length {
                spare -= equal(secret[other] | green[other], guess[at]);
                if other < at {
                    had -= equal(guess[other] | green[other], guess[at]);
                }
            }
            let mark = spare.saturating_sub(had).min(1).max(green[at] & 2);
            let byte = &mut number[usize::from(at + BYTE_MARKS < length)];
            *byte = *byte + *byte + *byte + mark;
        }
        number[0].store_array(&mut low.0);
        if let Some(high) = high.get_mut(index) {
            number[1].store_array(&mut high.0);
        }
    }
}

/// All ones, which is −1, in the lanes that are equal.
#[inline(always)]
pub(super) fn equal<S: Simd>(a: u8x64<S>, b: u8x64<S>) -> u8x64<S> {
    a.simd_eq(b).to_vector().cast_unsigned()
}
