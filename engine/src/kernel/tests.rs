use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::rules::{CodeSpace, Feedback, Universe};

/// Everything that a kernel says about `secrets` against `guesses`.
fn outputs(kernel: Kernel, guesses: &Planes, secrets: &[Code]) -> (Vec<Block>, Vec<u64>, [u8; 2]) {
    let (blocks, classes) = (guesses.blocks(), guesses.classes());
    let mut cells = vec![Block::ZERO; secrets.len() * blocks];
    for (&secret, row) in secrets.iter().zip(cells.chunks_mut(blocks)) {
        let (head, tail) = row.split_at_mut(1);
        kernel.score(guesses, 0, secret, head);
        kernel.score(guesses, 1, secret, tail);
    }
    let members: Vec<u16> = (0..secrets.len() as u16).collect();
    let rows = Rows {
        cells: &cells,
        stride: blocks,
        members: &members,
        classes,
    };

    let mut bits = vec![!0b100; blocks];
    kernel.sift(&cells[..blocks], cells[0].0[0], &mut bits);
    let mut merits = vec![Block::ZERO; blocks];
    let all = Vec::from_iter((0..blocks).rev());
    let merit = kernel.merits(rows, &all, &mut merits);
    assert_eq!(kernel.greatest(Count::Merit, rows, &all, merit), merit);
    let greatest = [merit, kernel.greatest(Count::Parts, rows, &all, u8::MAX)];
    let (mut masks, mut sizes) = (vec![1; 3 * blocks], [1; 3]);
    kernel.group(
        &cells[..blocks],
        guesses.codes().len(),
        &mut masks,
        &mut sizes,
    );
    bits.extend(masks.into_iter().chain(sizes.map(u64::from)));
    let mut counts = vec![Block([7; LANES]); 2 * classes.count()];
    kernel.tally(rows, blocks - 2, &mut counts);
    let weights = kernel.weigh(&counts, std::array::from_fn(|count| (count * count) as u8));
    let survey = kernel.survey(&counts[..classes.count()], 3).to_vec();
    (
        [cells, merits, survey, counts, vec![weights]].concat(),
        bits,
        greatest,
    )
}

/// The ceilings that a kernel puts on `secrets`, with the highest of each kind.
fn ceilings(kernel: Kernel, hands: &Hands, secrets: &[Code]) -> [(u8, Vec<Block>); 3] {
    let blocks = hands.hands.blocks();
    let matches = Tile::new(kernel, &hands.hands, 0..blocks, secrets.iter().copied());
    [
        (Count::Parts, u8::MAX),
        (Count::Merit, u8::MAX),
        (Count::Merit, 5),
    ]
    .map(|(count, at_most)| {
        let mut ceilings = vec![Block::ZERO; blocks];
        let highest = kernel.ceilings(count, matches.rows(), hands, at_most, &mut ceilings);
        (highest, ceilings)
    })
}

#[test]
fn every_kernel_agrees_with_the_scalar_twin() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut kernels = Kernel::available();
    let twin = kernels.pop().unwrap();
    assert_eq!(twin.to_string(), "scalar");
    assert!(!kernels.is_empty());

    for length in 1..=10 {
        for (symbols, secrets) in [(2, TALLY_ROWS), (5, 16), (10, TALLY_ROWS), (36, 1)] {
            let count = 150;
            let space = CodeSpace {
                length,
                symbols,
                repeats: true,
                barred_first: None,
                feedback: Feedback::Counts,
                universe: Universe::Product,
            };
            let random = |_| {
                let indices: Vec<u8> = (0..length).map(|_| rng.random_range(0..symbols)).collect();
                Code::from_indices(&indices)
            };
            let codes: Vec<Code> = (0..count + TALLY_ROWS).map(random).collect();
            let guesses = Planes::new(&space, codes[..count].to_vec());
            let expected = outputs(twin, &guesses, &codes[..secrets]);
            let hands = Hands::new(&space, &codes[..count]);
            let expected_ceilings = ceilings(twin, &hands, &codes);
            for &kernel in &kernels {
                let found = ceilings(kernel, &hands, &codes);
                assert!(
                    found == expected_ceilings,
                    "{kernel}'s ceilings on {space:?}"
                );
                let found = outputs(kernel, &guesses, &codes[..secrets]);
                assert!(found == expected, "{kernel} differs on {space:?}");
            }
        }
    }
}
