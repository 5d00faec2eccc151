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
        pool: None,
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
    let pool = [0x0f0f_0f0f, 0, 1 << 20];
    let pooled = Rows {
        pool: Some(&pool),
        ..rows
    };
    let mut pooled_merits = merits.clone();
    let in_pool = kernel.merits(pooled, &all, 0, &mut pooled_merits);
    assert_eq!(
        kernel.greatest(Count::Merit, pooled, &all, u8::MAX),
        in_pool
    );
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
            pooled_merits,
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

#[test]
fn numbering_by_frequency_changes_no_count_and_leaves_few_rows_rare() {
    let rules = crate::rules::Preset::FiveLetters.rules();
    let guesses = Planes::new(
        &rules.guesses(),
        rules.guesses().iter().step_by(18).collect(),
    );
    let (blocks, secrets) = (
        Vec::from_iter(0..guesses.blocks()),
        Vec::from_iter(rules.secrets().iter()),
    );
    let plain = Tile::new(
        Kernel::default(),
        &guesses,
        0..blocks.len(),
        secrets.into_iter(),
    );
    let (plain, twin) = (plain.rows(), Kernel::available().pop().unwrap());
    let mut cells = plain.cells.to_vec();
    for &block in &blocks {
        number_by_frequency(&mut cells, plain.stride, block, plain.classes.win());
    }
    let rare = |cells: &[Block]| {
        cells
            .iter()
            .flat_map(|it| it.0)
            .filter(|&class| class > 28)
            .count()
    };
    assert!(3 * rare(&cells) < rare(plain.cells));

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for step in [1, 5, 9, 30, 50, 70].repeat(3) {
        let members = Vec::from_iter(
            plain.members[rng.random_range(0..70)..]
                .iter()
                .copied()
                .step_by(step),
        );
        let pool = Vec::from_iter(
            blocks
                .iter()
                .map(|_| rng.random::<u64>() & rng.random::<u64>()),
        );
        let plain = Rows {
            members: &members,
            pool: rng.random_bool(0.5).then_some(&pool),
            ..plain
        };
        let renumbered = Rows {
            cells: &cells,
            classes: plain.classes.by_frequency(),
            ..plain
        };
        for kernel in Kernel::available() {
            for count in [Count::Parts, Count::Merit] {
                let found = kernel.greatest(count, renumbered, &blocks, u8::MAX);
                assert_eq!(found, twin.greatest(count, plain, &blocks, u8::MAX));
            }
            let tally = |kernel: Kernel| {
                let mut counts = vec![Block::ZERO; MAX_CLASSES];
                kernel.tally(
                    Rows {
                        members: &members[..25],
                        ..renumbered
                    },
                    3,
                    &mut counts,
                );
                counts
            };
            assert!(tally(kernel) == tally(twin));
        }
    }
}
