use core::fmt;

use super::breakdown::Breakdown;
use super::records::{TermKind, TermRecord};
use crate::die::Run;
use crate::meaning::Sides;
use crate::roll::Marks;

/// One die of a term. `Display` writes it as [`RollResult`](crate::RollResult) does.
#[derive(Clone, Copy)]
pub struct RolledDie<'a> {
    pub(super) breakdown: &'a Breakdown,
    pub(super) term: &'a TermRecord,
    pub(super) value: i64,
    pub(super) marks: Marks,
    pub(super) faces: &'a [Face],
    /// Its index in its term.
    pub(super) place: u32,
    /// The same before any sort.
    pub(super) joined: u32,
}

impl<'a> RolledDie<'a> {
    /// Its index in [`Outcome::dice`](crate::Outcome::dice), by which it is chosen for a reroll.
    pub fn index(self) -> usize {
        (self.term.dice_before + self.place) as usize
    }

    /// What it is worth after rerolls, explosions and clamps. For a symbol die, the number of its side,
    /// and for a card with symbols, the number of its entry in the deck.
    pub fn value(self) -> i64 {
        self.value
    }

    /// The symbols that it shows. A numbered die has none, and so has a blank face.
    pub fn symbols(self) -> impl ExactSizeIterator<Item = &'a str> + Clone {
        self.breakdown.parsed().tree.spell(self.face_symbols().unwrap_or_default())
    }

    /// `None` unless it is a symbol die.
    pub(super) fn face_symbols(self) -> Option<&'a [u16]> {
        Some(self.breakdown.node_of(self.term).dice()?.sides.symbols()?.on(self.value))
    }

    /// How many sides it has. For a card, that is how many cards were left.
    pub fn sides(self) -> u32 {
        self.term.sides - if self.term.kind == TermKind::Deal { self.place } else { 0 }
    }

    /// Every face that it showed, in order: those that were rerolled, the one that stood, then its chain.
    pub fn faces(self) -> &'a [Face] {
        self.faces
    }

    /// Whether a modifier replaced its first face.
    pub fn is_rerolled(self) -> bool {
        self.marks.has(Marks::REROLLED)
    }

    /// Whether [`Outcome::reroll`](crate::Outcome::reroll) threw it again.
    #[inline]
    pub fn is_thrown_again(self) -> bool {
        self.breakdown.thrown_again.binary_search(&self.index()).is_ok()
    }

    /// Whether it drew another face, for its own chain or for an extra die.
    pub fn is_exploded(self) -> bool {
        self.marks.has(Marks::EXPLODED)
    }

    /// Whether another die's explosion added it to the pool.
    pub fn is_extra(self) -> bool {
        self.marks.has(Marks::EXTRA)
    }

    /// Whether `min` or `max` changed its value.
    pub fn is_clamped(self) -> bool {
        self.marks.has(Marks::CLAMPED)
    }

    /// Whether neither it nor its term was dropped.
    pub fn is_kept(self) -> bool {
        !self.is_dropped() && !self.term.marks.has(Marks::DROPPED)
    }

    /// Whether a keep or drop of its own term left it out.
    pub fn is_dropped(self) -> bool {
        self.marks.has(Marks::DROPPED)
    }

    /// Whether its term counted it.
    pub fn is_success(self) -> bool {
        self.marks.has(Marks::SUCCESS)
    }

    /// Whether its term's `f` subtracted it.
    pub fn is_failure(self) -> bool {
        self.marks.has(Marks::FAILURE)
    }

    /// Whether the face that stood after any rerolls is the die's highest: a natural 20.
    /// A symbol die, a card, and the die of a `weighted`, `chance` or `between` have no such face.
    pub fn is_natural_highest(self) -> bool {
        self.stood_on(|(_, highest)| highest)
    }

    /// Whether the face that stood after any rerolls is the die's lowest: a natural 1.
    pub fn is_natural_lowest(self) -> bool {
        self.stood_on(|(lowest, _)| lowest)
    }

    /// `end` picks from the die's lowest and highest face.
    #[inline]
    fn stood_on(self, end: impl Fn(Run) -> i64) -> bool {
        let range = match self.breakdown.node_of(self.term).dice().map(|dice| &dice.sides) {
            Some(Sides::Numbered(_)) => (1, self.term.sides.into()),
            Some(Sides::Listed(faces)) => faces.die().range(),
            Some(Sides::Symbols(_) | Sides::Deck(_)) | None => return false,
        };
        let stood = self.faces.iter().find(|face| !face.is_rerolled());
        stood.is_some_and(|face| face.value == end(range))
    }
}

impl fmt::Debug for RolledDie<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RolledDie({self})")
    }
}

/// One face that a die showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub(super) value: i64,
    pub(super) marks: Marks,
}

impl Face {
    #[inline]
    pub(super) fn new(value: i64) -> Self {
        Self { value, marks: Marks::NONE }
    }

    /// The number on the face, before any penetration or clamp.
    pub fn value(self) -> i64 {
        self.value
    }

    /// Whether the next face replaced it.
    pub fn is_rerolled(self) -> bool {
        self.marks.has(Marks::REROLLED)
    }

    /// Whether it made the die explode.
    pub fn is_exploded(self) -> bool {
        self.marks.has(Marks::EXPLODED)
    }
}
