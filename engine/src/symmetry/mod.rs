//! Guesses and positions that are bound to do equally well.
//!
//! Reorder the positions of two codes alike, or rename their symbols, and their score is the same.
//! The engine uses that in two ways:
//!
//! - Within a position, only one guess of each kind is tried. Before the first guess of Bulls and
//!   Cows that is one guess, not 5,040. After 0123, the untried symbols 4 to 9 are *twins*, so 0145
//!   stands for 0167 too. Swapping the first two positions along with the symbols 0 and 1 leaves
//!   0123 as it was. That is a *mirror*, by which 0456 stands for 4156.
//! - Among positions, all that are renamings of each other have one *canonical* spelling.
//!
//! Under marks only the symbols can be renamed, and a list of words has no symmetry at all.
//!
//! A guess is dropped only if it has an equivalent earlier in the order of codes. So the first best
//! guess always survives, and ties are broken as they would be without any of this.

mod canonical;
mod mirrors;
mod orders;
mod renaming;
mod twins;

pub(crate) use self::{
    canonical::canonical, mirrors::Symmetry, orders::fixed_positions, renaming::Renaming,
    twins::Twins,
};
