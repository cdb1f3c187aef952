//! Expressions that are made from others.

use super::Expression;
use crate::compose::Part;
use crate::error::Result;
use crate::syntax::Parsed;

/// Each of these gives a new expression, whose [text](Self::text) stands alone and keeps this one's comment.
/// They take microseconds and allocate, so compose when a roll changes and not each time that it is rolled.
///
/// A result that the notation refuses, such as `d6k2`, is an error with no span. So is one in which a
/// `let` of one expression would hide a variable of the other.
///
/// ```
/// use dice_core::{Expression, Part};
///
/// let sword = Expression::parse("2d6+@str # greatsword")?.add_modifier(Part::Whole, "r<=2")?;
/// let flaming = sword.plus(&Expression::parse("d8[fire]")?)?;
/// let critical = flaming.multiply_dice(Part::Whole, 2)?;
/// let resisted = critical.wrap(Part::Label("fire"), &Expression::parse("@it//2")?)?;
/// assert_eq!(resisted.text(), "4d6r<=2+@str+(2d8//2)[fire] # greatsword");
/// # Ok::<(), dice_core::Error>(())
/// ```
impl Expression {
    /// Puts `value` in each place of a variable, which is given without its `@`. Each place is a new roll.
    ///
    /// The variables of `value` become variables of the result. A variable that this lacks is refused.
    pub fn substitute(&self, variable: &str, value: &Self) -> Result<Self> {
        self.or_same(self.parsed().substitute(variable, value.parsed()))
    }

    /// Adds `rider` to the total, and rolls it last. In a chain of `let`s, it is added to the body.
    ///
    /// A test such as `d20+5>=15` is refused, since the rider may be meant for its dice. So are the
    /// faces of dice as a rider on a count, such as `5d10>=8`.
    pub fn plus(&self, rider: &Self) -> Result<Self> {
        self.or_same(self.parsed().plus(rider.parsed()))
    }

    /// Replaces `part` with `outer`, in which the part takes each place of `@it`.
    ///
    /// A label's total is wrapped once, where it reaches the result, so no condition sees the change. The
    /// label stays outside.
    pub fn wrap(&self, part: Part<'_>, outer: &Self) -> Result<Self> {
        self.or_same(self.parsed().wrap(part, outer.parsed()))
    }

    /// Gives each dice term of `part` so many `more` dice, or fewer if that is negative.
    ///
    /// The dice terms of a part are those that its value is made of, through names too. Dice that
    /// decide something are left alone, such as those of a condition, a divisor or a count of dice.
    pub fn add_dice(&self, part: Part<'_>, more: i64) -> Result<Self> {
        self.or_same(self.parsed().add_dice(part, more))
    }

    /// Rolls each [dice term](Self::add_dice) of `part` so many `times`, as a critical hit does.
    ///
    /// Twice `2d6+3` is `4d6+3`, and twice `4d6k3` is `4d6k3+4d6k3`.
    pub fn multiply_dice(&self, part: Part<'_>, times: u32) -> Result<Self> {
        self.or_same(self.parsed().multiply_dice(part, times))
    }

    /// Gives each [dice term](Self::add_dice) of `part` one or more modifiers, such as `r<=2` or `kh`.
    pub fn add_modifier(&self, part: Part<'_>, modifier: &str) -> Result<Self> {
        self.or_same(self.parsed().add_modifier(part, modifier))
    }

    /// Rounds each total down. Its odds are those of a game that takes [`Total::floor`](crate::Total::floor).
    pub fn floored(&self) -> Result<Self> {
        self.or_same(self.parsed().floored())
    }

    fn or_same(&self, edited: Result<Option<Parsed>>) -> Result<Self> {
        Ok(edited?.map_or_else(|| self.clone(), Self::new))
    }
}
