//! What a roll or its odds take besides the notation.

mod variables;

use core::fmt;

use variables::{Given, Values};
pub use variables::{Number, Variables};

use crate::error::{Error, Result, refusal};
use crate::total::Total;

/// Variables and limits. The default has no variables and the default limits.
///
/// ```
/// use dice_core::{DiceRng, Expression, Inputs};
///
/// let attack = Expression::parse("d20+@str")?;
/// let by_name = attack.roll_with(&mut DiceRng::from_seed(42), &Inputs::new().variables(&[("str", 3)]))?;
/// let by_slot = attack.roll_with(&mut DiceRng::from_seed(42), &Inputs::new().slots(&[3]))?;
/// assert_eq!((by_name.floor(), by_slot.floor()), (5, 5));
/// # Ok::<(), dice_core::Error>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Inputs<'a> {
    given: Given<'a>,
    pub(crate) draw_limit: u32,
    pub(crate) work_limit: u64,
    pub(crate) is_floored: bool,
    /// How many times the usual limit on operations a roll may run.
    pub(crate) operation_limits: u8,
}

impl<'a> Inputs<'a> {
    /// How many faces one roll of a line may draw, unless the caller says otherwise.
    pub const DEFAULT_DRAW_LIMIT: u32 = 100_000;
    /// How many faces one outcome, or one term with modifiers, can hold, whatever the draw limit.
    pub const MAX_HELD_FACES: u32 = 10_000_000;
    /// How many steps computing the odds of one result may take, unless the caller says otherwise.
    pub const DEFAULT_WORK_LIMIT: u64 = 100_000_000;

    /// No variables and the default limits.
    #[inline]
    pub const fn new() -> Self {
        Self {
            given: Given::Wholes(Values::BySlot(&[])),
            draw_limit: Self::DEFAULT_DRAW_LIMIT,
            work_limit: Self::DEFAULT_WORK_LIMIT,
            is_floored: false,
            operation_limits: 1,
        }
    }

    /// Gives variables by name, in place of any given before. Those that are not used are ignored.
    ///
    /// ```
    /// use dice_core::{Expression, HighestFaces, Inputs};
    ///
    /// let damage = Expression::parse("floor(between(40, 45) * @mult)")?;
    /// assert_eq!(damage.roll_with(&mut HighestFaces, &Inputs::new().variables(&[("mult", 1.2)]))?, 54);
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    #[inline]
    pub fn variables<N: Number>(mut self, variables: &'a dyn Variables<N>) -> Self {
        self.given = N::given(Values::ByName(variables));
        self
    }

    /// Gives variables in the order of [`Expression::variables`](crate::Expression::variables), in
    /// place of any given before. This spares a hot loop the look-up.
    ///
    /// A call that is given more values than there are variables is refused.
    #[inline]
    pub const fn slots(mut self, values: &'a [i64]) -> Self {
        self.given = Given::Wholes(Values::BySlot(values));
        self
    }

    /// As [`slots`](Self::slots), for totals or floats.
    #[inline]
    pub fn fraction_slots<N: Number>(mut self, values: &'a [N]) -> Self {
        self.given = N::given(Values::BySlot(values));
        self
    }

    /// Sets how many faces one roll of a line may draw, which bounds its time and memory.
    #[inline]
    pub const fn draw_limit(mut self, faces: u32) -> Self {
        self.draw_limit = faces;
        self
    }

    /// Sets how many steps computing the odds of one result may take, which bounds its time and memory.
    ///
    /// A step is about one multiplication and addition, or one byte allocated. A roll takes the same
    /// steps on every platform, but their number may change between releases.
    #[inline]
    pub const fn work_limit(mut self, steps: u64) -> Self {
        self.work_limit = steps;
        self
    }

    /// Makes odds, summaries and simulation those of each total [rounded down](crate::Total::floor), for a
    /// game that plays with whole numbers. Rolls, and the odds of a name, stay exact.
    #[inline]
    pub const fn floored(mut self) -> Self {
        self.is_floored = true;
        self
    }

    /// Refuses more slot values than `variables`: they were listed for some other expression.
    #[inline(always)]
    pub(crate) fn check_slots(&self, variables: usize) -> Result<()> {
        let given = self.given.slot_count();
        if given > variables { Err(spare_slots(given, variables)) } else { Ok(()) }
    }

    /// The values, if exactly `count` whole numbers were given by slot. Values by name count as none.
    #[inline(always)]
    pub(crate) fn slots_for(&self, count: usize) -> Option<&'a [i64]> {
        match self.given {
            Given::Wholes(Values::BySlot(slots)) => (slots.len() == count).then_some(slots),
            given => (count == 0 && given.slot_count() == 0).then_some(&[]),
        }
    }

    /// The value of the variable that has this slot and name.
    #[inline]
    pub(crate) fn value(&self, slot: usize, name: &str) -> Result<Option<Total>> {
        self.given.value(slot, name)
    }
}

#[cold]
#[inline(never)]
fn spare_slots(given: usize, variables: usize) -> Error {
    refusal!(
        OutOfRange,
        "there are more slot values than variables: {given} given, and this roll has {variables}"
    )
    .with_hint("give one value for each variable, in order of first use, or give them by name")
}

impl Default for Inputs<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Inputs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Inputs")
            .field("draw_limit", &self.draw_limit)
            .field("work_limit", &self.work_limit)
            .field("is_floored", &self.is_floored)
            .finish_non_exhaustive()
    }
}
