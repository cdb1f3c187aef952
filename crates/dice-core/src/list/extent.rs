//! Tells the later lines of one roll from rolls of their own.

use super::line::{can_be_name, choose, is_part_of_rule};
use super::reading::{Choice, Form, Trial};
use super::text::Line;
use crate::syntax::listed::{Opener, begins_with_keyword, has_open_bracket};

/// How many of the lines `below` go on with the roll that reaches from `first` to `last`.
pub(super) fn going_on(
    first: &Line<'_>,
    last: &Line<'_>,
    mut is_unfinished: bool,
    below: &[Line<'_>],
) -> usize {
    let mut number = last.number;
    let goes_on = |next: &&Line<'_>| {
        let is_adjacent = core::mem::replace(&mut number, next.number) + 1 == next.number;
        let belongs = if next.indent > first.indent {
            is_unfinished || Opener::of(next.text) != Opener::Fresh
        } else {
            is_adjacent
                && Opener::by_first_token(next.text) == Opener::Joining
                && !is_named_roll(next)
        };
        is_unfinished = true;
        belongs && !has_own_name(next)
    };
    below.iter().take_while(goes_on).count()
}

/// Whether lines that are not one roll are separate rolls, rather than one roll with a slip in it.
pub(super) fn is_under_title(lines: &[Line<'_>]) -> bool {
    let is_good =
        |line: &Line<'_>| matches!(choose(line), Choice::Read(_, Trial::Good(_) | Trial::Waiting));
    let (first, rest) = (&lines[0], &lines[1..]);
    if has_own_name(first) {
        return true;
    }
    if is_good(first) {
        if rest.iter().all(|line| Opener::of(line.text) == Opener::Fresh && is_good(line)) {
            return true;
        }
    } else if begins_with_keyword(first.text) || has_open_bracket(first.text) {
        return false;
    }
    rest.iter().any(has_own_name)
}

fn is_named_roll(line: &Line<'_>) -> bool {
    matches!(choose(line), Choice::Read(reading, Trial::Good(_) | Trial::Waiting) if reading.name.is_some())
}

/// Whether a line has a name that is not a binding, a condition or the key of a table's row.
fn has_own_name(line: &Line<'_>) -> bool {
    let Choice::Read(reading, trial) = choose(line) else { return false };
    let Some(name) = reading.name.as_deref() else { return false };
    let is_key = matches!(reading.form, Form::Cell { separator: ':', .. })
        && (line.trimmed().starts_with(['"', '“']) || !name.contains(char::is_alphabetic));
    !is_key && !is_part_of_rule(name) && (can_be_name(name) || !matches!(trial, Trial::Bad(_)))
}
