//! Sets of possible secrets.

use std::sync::Arc;

use rand::{Rng, RngExt};

use super::SMALL_SPACE;
use crate::{
    bits::ones,
    rules::{Code, CodeSpace, Feedback},
};

/// A set this small is kept as a list, which is smaller than its bits and quicker to prune.
const FEW: u32 = 48;

/// A set of secrets, in order. Clones share the members.
#[derive(Clone, Debug)]
pub(crate) struct Candidates {
    space: CodeSpace,
    count: u32,
    members: Members,
}

#[derive(Clone, Debug)]
enum Members {
    /// The whole space, so that a new game costs nothing.
    All,
    /// One bit for each code of the space.
    #[allow(
        clippy::redundant_allocation,
        reason = "beside the counts, 5,040 bits would spill into the allocator's next size class"
    )]
    Bits(Arc<Box<[u64]>>),
    Few(Arc<[Code]>),
}

impl Candidates {
    pub(crate) fn all(space: &CodeSpace) -> Self {
        Self {
            space: space.clone(),
            count: space.count(),
            members: Members::All,
        }
    }

    /// `codes` are few, and in order.
    pub(super) fn of_few(space: &CodeSpace, codes: impl Iterator<Item = Code>) -> Self {
        let codes: Arc<[Code]> = codes.collect();
        Self {
            space: space.clone(),
            count: codes.len() as u32,
            members: Members::Few(codes),
        }
    }

    /// What scoring one guess against every member counts towards an effort.
    pub(crate) fn nanos_to_score(&self) -> usize {
        let (count, all) = (self.count as usize, self.space.count() as usize);
        1000 + match (&self.members, self.space.feedback) {
            (Members::Few(_), _) => 20 * count,
            (_, Feedback::Marks) if self.space.length > 5 || all > SMALL_SPACE as usize => {
                60 * count + all / 32
            }
            _ if all > SMALL_SPACE as usize => 15 * count + all / 32,
            _ => count + all / 4,
        }
    }

    /// The subset that is left when `clear` has cleared some bits.
    pub(super) fn narrowed(&self, clear: impl FnOnce(&mut [u64])) -> Self {
        let mut bits: Box<[u64]> = self.words().collect();
        clear(&mut bits);
        let (space, count) = (&self.space, bits.iter().map(|word| word.count_ones()).sum());
        if count == self.count {
            self.clone()
        } else if count <= FEW {
            Self::of_few(
                space,
                ranks(bits.into_iter(), 0).map(|rank| space.code_at(rank)),
            )
        } else {
            Self {
                space: space.clone(),
                count,
                members: Members::Bits(Arc::new(bits)),
            }
        }
    }

    pub(super) fn space(&self) -> &CodeSpace {
        &self.space
    }

    /// The members, if they are kept as a list.
    pub(super) fn few(&self) -> Option<&[Code]> {
        match &self.members {
            Members::Few(codes) => Some(codes),
            Members::All | Members::Bits(_) => None,
        }
    }

    pub(crate) fn count(&self) -> u32 {
        self.count
    }

    pub(crate) fn bytes(&self) -> usize {
        match &self.members {
            Members::All => 0,
            Members::Bits(bits) => size_of_val(&bits[..]),
            Members::Few(codes) => size_of_val(&codes[..]),
        }
    }

    /// The most [bytes](Self::bytes) of a set with `count` members.
    pub(super) fn bytes_for(space: &CodeSpace, count: u32) -> usize {
        if count <= FEW {
            count as usize * size_of::<Code>()
        } else {
            space.count().div_ceil(u64::BITS) as usize * size_of::<u64>()
        }
    }

    pub(crate) fn contains(&self, code: Code) -> bool {
        self.space.contains(code)
            && match &self.members {
                Members::All => true,
                Members::Bits(bits) => {
                    let rank = self.space.rank_of(code) as usize;
                    bits[rank / 64] >> (rank % 64) & 1 == 1
                }
                Members::Few(codes) => codes.binary_search(&code).is_ok(),
            }
    }

    /// The codes in order, without the first `offset`.
    pub(crate) fn codes_from(&self, offset: u64) -> impl Iterator<Item = Code> {
        let listed = self
            .few()
            .unwrap_or_default()
            .iter()
            .copied()
            .skip(offset.min(FEW.into()) as usize);
        listed.chain(self.ranks_from(offset).map(|rank| self.space.code_at(rank)))
    }

    /// At most `size` members, in order: one at random from each of that many equal runs.
    pub(crate) fn sample(&self, size: u32, rng: &mut impl Rng) -> Vec<Code> {
        let (size, count) = (u64::from(size.min(self.count)), u64::from(self.count));
        let run = |index| index * count / size..(index + 1) * count / size;
        let mut places = (0..size)
            .map(|index| rng.random_range(run(index)))
            .peekable();
        if let Some(codes) = self.few() {
            return places.map(|place| codes[place as usize]).collect();
        }
        let (mut sample, mut passed) = (Vec::new(), 0);
        for (index, word) in self.words().enumerate() {
            let reached = passed + u64::from(word.count_ones());
            while let Some(place) = places.next_if(|&place| place < reached) {
                let bit = ones(word).nth((place - passed) as usize);
                sample.extend(bit.map(|bit| self.space.code_at((index * 64 + bit) as u32)));
            }
            passed = reached;
        }
        sample
    }

    /// The ranks of the members, unless they are [few](Self::few), without the first `offset`.
    pub(super) fn ranks_from(&self, offset: u64) -> impl Iterator<Item = u32> {
        ranks(self.words(), offset)
    }

    /// The first member at `rank` or after it, unless they are [few](Self::few).
    pub(super) fn next_rank(&self, rank: u32) -> Option<u32> {
        let Members::Bits(bits) = &self.members else {
            return (rank < self.count).then_some(rank);
        };
        let mut index = rank as usize / 64;
        let mut word = bits.get(index)? & (!0 << (rank % 64));
        while word == 0 {
            index += 1;
            word = *bits.get(index)?;
        }
        Some(index as u32 * 64 + word.trailing_zeros())
    }

    /// The bits of the set. A list has none.
    fn words(&self) -> impl Iterator<Item = u64> {
        let (bits, full): (&[u64], _) = match &self.members {
            Members::All => (&[], self.count),
            Members::Bits(bits) => (bits, 0),
            Members::Few(_) => (&[], 0),
        };
        let full_word = move |index: u32| !0 >> (index * 64 + 64).saturating_sub(full);
        bits.iter()
            .copied()
            .chain((0..full.div_ceil(64)).map(full_word))
    }
}

/// The numbers of the set bits, without the first `offset`. It skips a whole word at a time.
fn ranks(words: impl Iterator<Item = u64>, mut offset: u64) -> impl Iterator<Item = u32> {
    words.enumerate().flat_map(move |(index, mut word)| {
        let skipped = offset.min(word.count_ones().into());
        offset -= skipped;
        if skipped == u64::from(word.count_ones()) {
            word = 0;
        }
        let ranks = ones(word).map(move |bit| (index * 64 + bit) as u32);
        ranks.skip(skipped as usize)
    })
}
