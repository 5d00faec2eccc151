use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::rules::{CodeSpace, Feedback, Universe};

/// Everything that a kernel says about `secrets` against `guesses`.
fn outputs(kernel: Kernel, guesses: &Planes, secrets: &[Code]) -> (Vec<Block>, Vec<u64>, [u8; 2]) {
    let (blocks, classes) = (guesses.blocks(), guesses.classes());
    let secrets = &secrets[..secrets.len().min(classes.most_rows())];
    let [head, tail] =
        [0..1, 1..blocks].map(|blocks| Tile::new(kernel, guesses, blocks, secrets.iter().copied()));
    let rows = head
        .rows()
        .cells
        .chunks(1)
        .zip(tail.rows().cells.chunks(blocks - 1));
    let cells = Vec::from_iter(rows.flat_map(|(head, tail)| [head, tail].concat()));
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
    let merit = kernel.merits(rows, &all, 0, &mut merits);
    let mut high_merits = merits.clone();
    kernel.merits(rows, &all, merit - 1, &mut high_merits);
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
    let mut sizes = vec![Block([7; LANES]); 2 * rows.slots()];
    kernel.sizes(rows, blocks - 2, &mut sizes);
    let mut split = Split::default();
    split.by(kernel, guesses, secrets[0]);
    bits.extend(split.parts.into_iter().map(u64::from));
    let weights = kernel.weigh(&counts, std::array::from_fn(|count| (count * count) as u8));
    let survey = kernel.survey(&counts[..classes.count()], 3).to_vec();
    (
        [
            cells,
            merits,
            high_merits,
            survey,
            counts,
            sizes,
            vec![weights],
        ]
        .concat(),
        bits,
        greatest,
    )
}

/// The ceilings that a kernel puts on `secrets`, with the highest of each kind.
fn ceilings(kernel: Kernel, hands: &Hands, secrets: &[Code]) -> Option<[(u8, Vec<Block>); 3]> {
    if !hands.are_real {
        return None;
    }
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
    .into()
}

#[test]
fn every_kernel_agrees_with_the_scalar_twin() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut kernels = Kernel::available();
    let twin = kernels.pop().unwrap();
    assert_eq!(twin.to_string(), "scalar");
    assert!(!kernels.is_empty());

    for (&feedback, length) in Feedback::ALL
        .iter()
        .flat_map(|it| (1..=10).map(move |length| (it, length)))
    {
        for (symbols, secrets) in [
            (2, TALLY_ROWS),
            (5, 16),
            (10, TALLY_ROWS),
            (26, 50),
            (36, 1),
        ] {
            let count = 150;
            let space = CodeSpace {
                length,
                symbols,
                repeats: true,
                barred_first: None,
                feedback,
                universe: Universe::Product,
            };
            let random = |_| {
                let indices: Vec<u8> = (0..length).map(|_| rng.random_range(0..symbols)).collect();
                Code::from_indices(&indices)
            };
            let codes: Vec<Code> = (0..count + TALLY_ROWS).map(random).collect();
            let mut seen = std::collections::HashSet::new();
            // A set has no code twice.
            let set = Vec::from_iter(
                codes
                    .iter()
                    .copied()
                    .filter(|&code| seen.insert(code))
                    .take(secrets),
            );

            let guesses = Planes::new(&space, codes[..count].to_vec());
            let expected = outputs(twin, &guesses, &set);
            let hands = Hands::new(&space, &codes[..count]);
            let expected_ceilings = ceilings(twin, &hands, &codes);
            for &kernel in &kernels {
                let found = ceilings(kernel, &hands, &codes);
                assert!(
                    found == expected_ceilings,
                    "{kernel}'s ceilings on {space:?}"
                );
                let found = outputs(kernel, &guesses, &set);
                assert!(found == expected, "{kernel} differs on {space:?}");
            }
        }
    }
}
