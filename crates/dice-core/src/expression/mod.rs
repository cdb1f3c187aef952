//! Parsed notation. This is the public face: it hands each job to a module below it.

mod composing;
mod notes;
mod rolling;
mod studying;
mod written;

use alloc::string::{String, ToString};
use alloc::sync::Arc;
use core::fmt;
use core::str::FromStr;

pub use written::WrittenTerm;

use crate::compiled::Compiled;
use crate::dice_roll::DiceRoll;
use crate::error::{Error, Result};
use crate::odds::Plans;
use crate::roll::{Lone, Scratch};
use crate::syntax::{self, Parsed};

/// A line of the full notation, such as `4d6k3` or `2xd20+@hit; 2d6[fire]`.
///
/// Parse it once and roll it many times, from any number of threads.
///
/// ```
/// use dice_core::{DiceRng, Expression};
///
/// let ability = Expression::parse("4d6k3")?;
/// assert_eq!(ability.roll(&mut DiceRng::from_seed(42))?.floor(), 14);
/// # Ok::<(), dice_core::Error>(())
/// ```
///
/// Equal expressions roll alike. Spacing, letter case and needless brackets make no difference.
/// `Display` gives a tidy form that parses to an equal expression.
#[derive(Clone)]
pub struct Expression {
    line: Arc<Compiled>,
    scratch: Scratch,
    plans: Plans,
}

impl Expression {
    /// The longest notation, in bytes.
    pub const MAX_BYTES: usize = syntax::MAX_BYTES;
    /// The most results that one line can have.
    pub const MAX_RESULTS: usize = syntax::MAX_RESULTS;

    /// Reads all of `notation`, or refuses it.
    pub fn parse(notation: &str) -> Result<Self> {
        Parsed::new(notation).map(Self::new)
    }

    /// Respells notation that an earlier release rolled and this one refuses, so that it keeps its dice
    /// and its totals. Any other text comes back unchanged.
    ///
    /// This is for records of past rolls. Text that will be rolled afresh should show its error instead,
    /// because its writer may have wanted the other meaning.
    ///
    /// ```
    /// assert_eq!(dice_core::Expression::upgrade("2d6>=4"), "count(2d6>=4)");
    /// ```
    pub fn upgrade(notation: &str) -> String {
        Parsed::plainly(notation).map_or_else(|_| notation.into(), |parsed| parsed.text.into())
    }

    #[inline]
    pub(crate) fn new(parsed: Parsed) -> Self {
        Self {
            line: Arc::new(Compiled::new(parsed)),
            scratch: Scratch::default(),
            plans: Plans::default(),
        }
    }

    #[inline]
    pub(crate) fn parsed(&self) -> &Parsed {
        &self.line.parsed
    }

    /// The notation as it was typed. Every span is a range of this text.
    #[inline]
    pub fn text(&self) -> &str {
        &self.parsed().text
    }

    /// The names of the variables, without their `@`, in the order of their slots: by first use.
    pub fn variables(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.parsed().tree.variables.iter().map(|variable| variable.name.as_str())
    }

    /// The slot of the variable `name`.
    pub fn slot(&self, name: &str) -> Option<usize> {
        self.variables().position(|known| known == name)
    }

    /// How many results one roll gives: `4xd20` has four, and `d20; d6` has two.
    #[inline]
    pub fn result_count(&self) -> usize {
        self.parsed().tree.result_count
    }

    /// The words that the result with this index can be, or none if it is a number.
    ///
    /// Its total is then the word's index here, so totals, odds and simulations all serve it. The list
    /// comes from the text alone, in the order in which the words first stand in it as values.
    pub fn words(&self, result_index: usize) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.parsed().tree.spell(self.parsed().tree.words_of_result(result_index))
    }

    /// The tidy notation of one result, without its repeat.
    pub fn result_notation(&self, index: usize) -> Option<String> {
        let parsed = self.parsed();
        let item = parsed.tree.item_of_result(index)?;
        Some(self.to_dice_roll().map_or_else(|| parsed.print_item(item), |roll| roll.to_string()))
    }

    /// What follows the `#`, without the spaces around it.
    pub fn comment(&self) -> Option<&str> {
        self.parsed().comment().map(str::trim)
    }

    /// The same roll as a [`DiceRoll`], if one can hold it.
    pub fn to_dice_roll(&self) -> Option<DiceRoll> {
        let Lone { dice, added } = self.line.code.as_simple_roll()?;
        DiceRoll::checked(dice.count.into(), dice.sides.into(), added.into())
            .ok()
            .filter(|_| self.comment().is_none())
    }
}

impl FromStr for Expression {
    type Err = Error;

    fn from_str(notation: &str) -> Result<Self> {
        Self::parse(notation)
    }
}

impl From<DiceRoll> for Expression {
    fn from(roll: DiceRoll) -> Self {
        Self::parse(&roll.to_string()).expect("a DiceRoll prints as notation")
    }
}

impl PartialEq for Expression {
    fn eq(&self, other: &Self) -> bool {
        self.to_dice_roll().map_or_else(
            || self.parsed() == other.parsed(),
            |roll| other.to_dice_roll() == Some(roll),
        )
    }
}

impl Eq for Expression {}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_dice_roll() {
            Some(roll) => roll.fmt(f),
            None => f.pad(&self.parsed().print()),
        }
    }
}

impl fmt::Debug for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Expression").field(&self.text()).finish()
    }
}
