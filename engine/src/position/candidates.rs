//! Sets of possible secrets.

use std::sync::Arc;

use rand::{Rng, RngExt};

use crate::{
    bits::ones,
    rules::{Code, CodeSpace},
};

/// A set of secrets: one bit for each code of a space, in order. Clones share the bits.
#[derive(Clone, Debug)]
pub(crate) struct Candidates {
    space: CodeSpace,
    count: u32,
    /// `None` is the whole space, so that a new game costs nothing.
    #[allow(
        clippy::redundant_allocation,
        reason = "beside the counts, 5,040 bits would spill into the allocator's next size class"
    )]
    bits: Option<Arc<Box<[u64]>>>,
}

impl Candidates {
    pub(crate) fn all(space: CodeSpace) -> Self {
        Self {
            space,
            count: space.count(),
            bits: None,
        }
    }

    /// The subset that is left when `clear` has cleared some bits.
    pub(super) fn narrowed(&self, clear: impl FnOnce(&mut [u64])) -> Self {
        let mut bits: Box<[u64]> = self.words().collect();
        clear(&mut bits);
        let count = bits.iter().map(|word| word.count_ones()).sum();
        if count == self.count {
            return self.clone();
        }
        Self {
            space: self.space,
            count,
            bits: Some(Arc::new(bits)),
        }
    }

    pub(super) fn space(&self) -> CodeSpace {
        self.space
    }

    pub(crate) fn count(&self) -> u32 {
        self.count
    }

    pub(crate) fn bytes(&self) -> usize {
        self.bits.as_ref().map_or(0, |bits| size_of_val(&bits[..]))
    }

    pub(crate) fn contains(&self, code: Code) -> bool {
        self.space.contains(code) && {
            let rank = self.space.rank_of(code) as usize;
            self.word(rank / 64) >> (rank % 64) & 1 == 1
        }
    }

    /// The codes in order, without the first `offset`.
    pub(crate) fn codes_from(&self, offset: u64) -> impl Iterator<Item = Code> {
        self.ranks_from(offset).map(|rank| self.space.code_at(rank))
    }

    pub(super) fn ranks_from(&self, mut offset: u64) -> impl Iterator<Item = u32> {
        self.words().enumerate().flat_map(move |(index, mut word)| {
            let skipped = offset.min(word.count_ones().into());
            offset -= skipped;
            if skipped == u64::from(word.count_ones()) {
                word = 0;
            }
            let ranks = ones(word).map(move |bit| (index * 64 + bit) as u32);
            ranks.skip(skipped as usize)
        })
    }

    /// At most `size` members, in order: one at random from each of that many equal runs.
    pub(crate) fn sample(&self, size: u32, rng: &mut impl Rng) -> Vec<Code> {
        let (size, count) = (u64::from(size.min(self.count)), u64::from(self.count));
        let run = |index| index * count / size..(index + 1) * count / size;
        let mut places = (0..size)
            .map(|index| rng.random_range(run(index)))
            .peekable();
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

    /// The first member at `rank` or after it.
    pub(super) fn next_rank(&self, rank: u32) -> Option<u32> {
        let Some(bits) = &self.bits else {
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

    fn words(&self) -> impl Iterator<Item = u64> {
        (0..self.space.count().div_ceil(64) as usize).map(|index| self.word(index))
    }

    fn word(&self, index: usize) -> u64 {
        match &self.bits {
            Some(bits) => bits[index],
            None => !0 >> (index * 64 + 64).saturating_sub(self.count as usize),
        }
    }
}
