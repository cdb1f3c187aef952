//! Which modifiers may stand together in one term.

use core::mem::discriminant;

use crate::error::{Error, Result, refusal};
use crate::meaning::{Action, Extras};
use crate::syntax::ast::{Modifier, Term};

pub(crate) const CHAIN_OR_SEPARATE: &str = "write `!!` to add the extra faces to the die that exploded, or `e` to make each a die of its own";

#[inline(never)]
pub(super) fn check(term: &Term) -> Result<()> {
    let count = term.modifiers.iter().position(|modifier| modifier.action.is_count());
    let reshapes = term.modifiers.iter().any(|modifier| {
        matches!(
            modifier.action,
            Action::Keep(..) | Action::Drop(..) | Action::Min(_) | Action::Max(_)
        )
    });
    // The first modifier of each step that has been seen.
    let mut firsts = smallvec::SmallVec::<[&Modifier; 9]>::new();
    for (index, modifier) in term.modifiers.iter().enumerate() {
        let first = firsts
            .iter()
            .find(|first| discriminant(&first.action) == discriminant(&modifier.action));
        let fault = match (&modifier.action, first) {
            (Action::Fail(_), _) if count.is_none_or(|count| count > index) => {
                Some(failure_without_count())
            }
            (action, _) if action.suits_group() => None,
            _ if term.is_group() => Some(not_for_groups(modifier)),
            (Action::Explode(explode, _), None) if explode.extras == Extras::AsTheTermNeeds => {
                (count.is_some() && reshapes).then(|| unclear_extras(modifier))
            }
            (_, first) => first.and_then(|first| clash(first, modifier)),
        };
        if let Some(error) = fault {
            return Err(error.at(modifier.span));
        }
        if first.is_none() {
            firsts.push(modifier);
        }
    }
    Ok(())
}

/// What is wrong with a second modifier of one step.
fn clash(first: &Modifier, second: &Modifier) -> Option<Error> {
    let (a, b) = (first.spelling, second.spelling);
    let mixed = |step| {
        refusal!(
            InvalidModifier,
            "`{a}` and `{b}` are different kinds of {step}, and a term has only one"
        )
    };
    match (&first.action, &second.action) {
        (Action::Reroll(a, _), Action::Reroll(b, _)) => (a != b).then(|| mixed("reroll")),
        (Action::Explode(a, _), Action::Explode(b, _)) => (a != b).then(|| mixed("explosion")),
        (Action::Sort(_), _) => Some(refusal!(InvalidModifier, "a term can be sorted only once")),
        _ => Some(refusal!(InvalidModifier, "a term can have only one `{b}`")),
    }
}

fn failure_without_count() -> Error {
    refusal!(InvalidModifier, "`f` subtracts from a count, and no count comes before it")
        .with_hint("write it as in `5d10>=8f1`")
}

fn not_for_groups(modifier: &Modifier) -> Error {
    refusal!(
        InvalidModifier,
        "a group can keep, drop and count, but it cannot take `{}`",
        modifier.spelling
    )
    .with_hint("put it on the dice inside, as in `{d6!,d8!}kh`")
}

fn unclear_extras(modifier: &Modifier) -> Error {
    let spelling = modifier.spelling;
    refusal!(
        Ambiguous,
        "with both a count and a keep, drop or clamp, `{spelling}` could add to a die or add new dice"
    )
    .with_hint(CHAIN_OR_SEPARATE)
}
