//! What a roll tells whoever keeps its breakdown.

use crate::meaning::{End, Group, Id, Item, Op, Step, Turn};
use crate::total::Total;

/// What happened to a die, a face or a term.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(u16);

impl Marks {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const REROLLED: Self = Self(1);
    pub(crate) const EXPLODED: Self = Self(1 << 1);
    pub(crate) const EXTRA: Self = Self(1 << 2);
    pub(crate) const CLAMPED: Self = Self(1 << 3);
    pub(crate) const DROPPED: Self = Self(1 << 4);
    pub(crate) const SUCCESS: Self = Self(1 << 5);
    pub(crate) const FAILURE: Self = Self(1 << 6);

    #[inline]
    pub(crate) fn has(self, mark: Self) -> bool {
        self.0 & mark.0 != 0
    }

    #[inline]
    pub(crate) fn add(&mut self, mark: Self) {
        self.0 |= mark.0;
    }

    /// These marks if `condition` holds, and otherwise none.
    #[inline]
    pub(crate) fn when(self, condition: bool) -> Self {
        Self(self.0 * u16::from(condition))
    }
}

/// One die of a term, or one entry of a group.
#[derive(Clone, Copy)]
pub(crate) struct PoolDie {
    pub(crate) value: i64,
    pub(crate) marks: Marks,
}

impl PoolDie {
    #[inline]
    pub(super) fn worth(value: i64) -> Self {
        Self { value, marks: Marks::NONE }
    }
}

/// Why a die drew another face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause {
    Reroll,
    /// It exploded, and the face joins its chain.
    Chain,
    /// It exploded, and the face is that of a new die at the end of the pool.
    Extra,
}

/// The roller reports each step of a roll to this. By default it keeps nothing, which costs nothing.
#[expect(unused_variables, reason = "the names document the defaults")]
pub(crate) trait Recorder {
    const HOLDS_FACES: bool = false;

    /// The values of the variables, by slot.
    #[inline]
    fn variables(&mut self, values: impl Iterator<Item = Total>) {}

    /// A result of this item is about to be rolled.
    #[inline]
    fn begin(&mut self, item: &Item) {}

    /// The dice of this node are about to be drawn. A lone term does not say so.
    #[inline]
    fn next_dice(&mut self, node: Id) {}

    /// A later face is about to be drawn because of the die with this index.
    #[inline]
    fn next_face(&mut self, die: usize) {}

    /// The first faces of a term's dice are about to be drawn. Gives what takes each, with its index.
    #[inline]
    fn first_faces(&mut self, count: usize) -> impl FnMut(usize, i64) {
        |_, _| ()
    }

    /// A later face, drawn because of the die with this index.
    #[inline]
    fn later_face(&mut self, die: usize, face: i64, cause: Cause) {}

    /// The dice of a modified term, after their faces.
    #[inline]
    fn pool(&mut self, dice: &[PoolDie], sort: Option<End>) {}

    /// In place of [`pool`](Self::pool), for dice that are each worth the sum of their faces. `marks` is given
    /// each one's index and first face.
    #[inline]
    fn marked_pool(&mut self, marks: impl Fn(usize, i64) -> Marks) {}

    /// A dice term, after its dice.
    #[inline]
    fn dice_term(&mut self, step: Step<'_, Total>, sides: u32, subtotal: i64) {}

    /// A group, with what became of each entry.
    #[inline]
    fn group(
        &mut self,
        step: Step<'_, Total>,
        group: &Group,
        entries: &[PoolDie],
        subtotal: Total,
    ) {
    }

    /// Any operation, once its value is known.
    #[inline]
    fn step(&mut self, step: Step<'_, Total>, op: &Op, value: Total) {}

    /// An operand of a construct has given this value.
    #[inline]
    fn end_operand(&mut self, turn: Turn<'_>, value: Total) {}

    /// The construct then goes on at the operand of this rank, or is done.
    #[inline]
    fn go_on(&mut self, turn: Turn<'_>, next: Option<usize>) {}

    /// One result of the item with this index, after its operations.
    #[inline]
    fn result(&mut self, item: usize, total: Total) {}
}

pub(crate) struct TotalsOnly;

impl Recorder for TotalsOnly {}
