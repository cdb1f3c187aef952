//! For a crate that builds on the engine, as `dice-tables` does. A game needs nothing here.
//!
//! These are the engine's own rules on chances, weights, names, text and limits, so that such a crate
//! never has to repeat one.

mod budget;

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

pub use budget::Budget;

use crate::error::{Error, ErrorKind, Result};
use crate::expression::Expression;
use crate::inputs::Inputs;
use crate::list;
pub use crate::meaning::ChanceDie;
use crate::meaning::{Probability, no_value};
pub use crate::sorting::sorted;
use crate::total::Total;
use crate::total::weights::Scale;

/// A refusal that lies in no notation.
#[cold]
#[inline(never)]
pub fn refusal(
    kind: ErrorKind,
    message: fmt::Arguments<'_>,
    hint: Option<fmt::Arguments<'_>>,
) -> Error {
    hint.into_iter().fold(Error::new(kind, message), Error::with_hint)
}

/// The same refusal with another message. It loses its span, and keeps all else.
#[cold]
pub fn reworded(error: &Error, message: fmt::Arguments<'_>) -> Error {
    error.reworded(message)
}

/// The die of `chance(probability)` or, for a percentage, of `chance(probability%)`.
pub fn chance_die(probability: Total, is_percent: bool) -> Result<ChanceDie> {
    if is_percent { Probability::Percent } else { Probability::Fraction }.die(&[probability])
}

/// The sides of the die of `between(low, high)`.
pub fn between_sides(low: i64, high: i64) -> Result<u32> {
    crate::meaning::between(low.into(), high.into()).map(|(die, _)| die.sides())
}

/// Replaces the contents of `whole` with these weights as `weighted` makes them whole. Their sum fits one die.
pub fn whole_weights(weights: &[Total], whole: &mut Vec<u32>) -> Result<()> {
    let (scale, _) = Scale::of(weights.iter().copied())?;
    whole.clear();
    whole.extend(weights.iter().map(|&weight| scale.whole(weight)));
    Ok(())
}

/// Whether the notation has written dice: dice terms, chances, ranges, deals or a `weighted`.
pub fn has_dice(expression: &Expression) -> bool {
    expression.parsed().has_dice()
}

/// Gives `take` the slot and the value of each variable, whose `names` are in the order of their slots.
#[inline]
pub fn look_up<'a>(
    inputs: &Inputs<'_>,
    names: impl ExactSizeIterator<Item = &'a str>,
    mut take: impl FnMut(usize, Total),
) -> Result<()> {
    inputs.check_slots(names.len())?;
    for (slot, name) in names.enumerate() {
        match inputs.value(slot, name) {
            Ok(Some(value)) => take(slot, value),
            found => return Err(no_value(name, found.err())),
        }
    }
    Ok(())
}

/// The text of a file, decoded as a [roll list](crate::RollList::from_bytes) is, and whether U+FFFD stands in it for
/// bytes that do not fit its byte order mark.
pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, bool)> {
    list::decode(bytes)
}

/// `text` without the spaces around it, of any kind that notation takes as a space.
#[inline]
pub fn trim(text: &str) -> &str {
    text.trim_matches(crate::syntax::is_blank)
}

/// Names that differ only in letter case and spacing have the same key.
pub fn name_key(name: &str) -> String {
    list::folded(name).collect()
}
