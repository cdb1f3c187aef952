#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod compiled;
mod compose;
mod dice_roll;
mod die;
mod error;
mod expression;
pub mod extend;
mod inputs;
mod kept;
mod kinds;
mod list;
mod meaning;
mod notes;
mod odds;
mod outcome;
mod rng;
mod roll;
#[cfg(feature = "serde")]
mod serde_text;
mod simulation;
mod sorting;
mod source;
mod span;
mod syntax;
mod total;

pub use compose::Part;
pub use dice_roll::DiceRoll;
pub use die::Die;
pub use error::{Caret, Error, ErrorKind};
pub use expression::{Expression, WrittenTerm};
pub use inputs::{Inputs, Number, Variables};
pub use list::{BadLine, ListEntry, RollList};
pub use notes::{Note, NoteKind};
pub use odds::{Contest, Odds, Summary};
pub use outcome::{
    Checksum, Description, Face, Outcome, Piece, Role, RollResult, RolledDie, Term, TermKind,
};
pub use rng::DiceRng;
pub use simulation::{Histogram, Simulation};
pub use source::{FaceSource, FacesThen, HighestFaces, LowestFaces, SuppliedFaces, WordSource};
pub use syntax::PieceKind;
pub use total::Total;

/// The version of the rules that turn a seed into dice. Multiplayer peers must agree on it.
pub const SEQUENCE_VERSION: u32 = 1;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Guide;
