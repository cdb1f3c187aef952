//! Chooses among the readings of one line: at its `=`, as a whole, and at each separator.

use alloc::borrow::Cow;

use smallvec::SmallVec;

use super::reading::{Cause, Choice, Fault, Form, Reading, Trial};
use super::text::{Line, damage_in, is_padding, quoted_length, trimmed_from};
use super::{BadLine, hints};
use crate::error::{ErrorKind, refusal};
use crate::span::Span;
use crate::syntax::is_blank;
use crate::syntax::listed::{
    begins_with_dice, begins_with_keyword, begins_with_quote, ends_in_binding, has_open_bracket,
    holds_dice, is_in_doubt, next_cell, separators, split_name,
};

/// How many separators are tried as the end of a name. Each try may parse the rest of the line.
const MAX_SEPARATORS: usize = 16;

pub(super) fn choose<'a>(line: &'a Line<'a>) -> Choice<'a> {
    let (name, after_name) = match split_name(line.text) {
        (Some(name), _) if ends_in_binding(name) => (None, 0),
        split => split,
    };
    if line.is_damaged {
        return Choice::Refused(BadLine::new(line, name, damage_in(line.text)));
    }
    let span = trimmed_from(line.text, after_name);
    let first = Reading { line, name: name.map(Cow::from), span, form: Form::Plain };
    let trial = first.trial();
    let is_doubtful = || name.is_some() && is_in_doubt(line.text);
    let stands = match &trial {
        Trial::Good(parsed) => parsed.has_dice() || !is_doubtful(),
        // Notation that is refused for its meaning must not pass for a name and another roll.
        Trial::Bad(Fault { cause: Cause::Notation, .. }) => {
            first.is_well_spelled() && !is_doubtful()
        }
        _ => is_final(&first, &trial),
    };
    if stands {
        return Choice::Read(first, trial);
    }

    let whole = Reading { line, name: None, span: line.content, form: Form::Plain };
    let mut cells = cells(line);
    let others = name.map(|_| whole).into_iter().chain(cells.by_ref().take(MAX_SEPARATORS));
    let (mut best, mut best_trial) = (first, trial);
    for other in others.filter(|other| other.name.as_deref().is_none_or(can_be_name)) {
        let trial = other.trial();
        if is_final(&other, &trial) {
            return Choice::Read(other, trial);
        }
        let Trial::Bad(fault) = &trial else { unreachable!("only a bad reading is not final") };
        let is_better = match &best_trial {
            Trial::Bad(best_fault) => explains_better((&other, fault), (&best, best_fault)),
            _ => outweighs_doubt(&other, fault, name.unwrap_or_default()),
        };
        if is_better {
            (best, best_trial) = (other, trial);
        }
    }
    if let Trial::Bad(fault) = &best_trial
        && best.name.is_none()
        && let Some(bad) = refuse_name(line, hints::is_prose(&best, fault), cells.next())
    {
        return Choice::Refused(bad);
    }
    Choice::Read(best, best_trial)
}

/// After a tab between a count and its `d`, a later reading could only take the count for a name. In a
/// row of three columns, it could only split a cell; but commas may be part of a longer name.
fn is_final(reading: &Reading<'_>, trial: &Trial) -> bool {
    let Trial::Bad(fault) = trial else { return true };
    fault.cause == Cause::Tab
        || (fault.cause == Cause::Columns
            && !matches!(reading.form, Form::Cell { separator: ',', .. })
            && !is_after_equals(reading))
}

/// Whether a bad reading is more likely meant than a good one whose `name` is in doubt.
fn outweighs_doubt(reading: &Reading<'_>, fault: &Fault, name: &str) -> bool {
    match fault.cause {
        Cause::Notation => {
            fault.error.kind() != ErrorKind::Syntax
                || (name.contains('#') && !hints::is_prose(reading, fault))
        }
        cause => cause == Cause::Columns,
    }
}

fn is_after_equals(reading: &Reading<'_>) -> bool {
    reading.name.as_deref().is_some_and(|name| split_name(name).1 > 0)
}

/// Whether a name has a variable, or begins with a keyword in lower case.
pub(super) fn is_part_of_rule(name: &str) -> bool {
    name.contains('@') || (begins_with_keyword(name) && name.starts_with(char::is_lowercase))
}

pub(super) fn can_be_name(name: &str) -> bool {
    !name.is_empty() && !holds_dice(name) && !begins_with_dice(name) && !has_open_bracket(name)
}

/// The readings as a name and a roll with a separator between them, from the left.
pub(super) fn cells<'a>(line: &'a Line<'a>) -> impl Iterator<Item = Reading<'a>> {
    let start = line.content.start() + quoted_length(line.trimmed()).unwrap_or_default();
    let text = &line.text[..line.content.end()];
    let mut used = SmallVec::<[char; 3]>::new();
    let places = separators(text).filter(move |&(place, separator)| {
        let before = &text[..place.start()];
        // The tabs that line up a column are one separator.
        let is_lined_up = separator == '\t' && before.ends_with('\t');
        if place.start() < start || is_lined_up || used.contains(&separator) {
            return false;
        }
        // A name is one column, so it ends at the first separator of each kind but the colon.
        used.extend((separator != ':' && !has_open_bracket(&before[start..])).then_some(separator));
        true
    });
    places.map(move |(place, separator)| {
        let name = text[..place.start()].trim_matches(is_blank);
        let name = match inside_quotes(name) {
            Some(inside) => inside.trim_matches(is_blank).replace("\"\"", "\"").into(),
            None => Cow::from(name),
        };
        let mut span = trimmed_from(text, place.end());
        if let Some(next) = next_cell(span.of(text), separator)
            && separator != ':'
            && span.of(text)[next.start()..].chars().all(is_padding)
        {
            span = trimmed_from(&text[..span.start() + next.start()], span.start());
        }
        let is_quoted = inside_quotes(span.of(text)).is_some();
        if is_quoted {
            span = trimmed_from(&text[..span.end() - 1], span.start() + 1);
        }
        Reading { line, name: Some(name), span, form: Form::Cell { separator, is_quoted } }
    })
}

fn inside_quotes(text: &str) -> Option<&str> {
    (quoted_length(text)? == text.len()).then(|| &text[1..text.len() - 1])
}

/// Of two bad readings, whether the later is more likely what the author meant.
fn explains_better(later: (&Reading<'_>, &Fault), best: (&Reading<'_>, &Fault)) -> bool {
    let reach = |(reading, fault): (&Reading<'_>, &Fault)| reading.place(&fault.error).1.start();
    let text = best.0.line.text;
    // A later separator would be inside the quotes.
    let is_quoted = matches!(best.0.form, Form::Cell { is_quoted: true, .. });
    if is_after_equals(later.0)
        || is_quoted
        || (hints::is_prose(later.0, later.1) && !begins_with_quote(text))
    {
        return false;
    }
    let is_unlikely = match (best.0.name.as_deref(), best.0.form) {
        (_, Form::Plain) if begins_with_quote(text) => true,
        (None, _) => hints::is_prose(best.0, best.1),
        (Some(name), Form::Plain) => {
            (name.contains('@') || !can_be_name(name)) && !begins_with_dice(text)
        }
        _ => false,
    };
    if is_unlikely {
        reach(later) != reach(best) || later.0.name.is_some()
    } else {
        reach(later) > reach(best) && later.1.cause != Cause::NoDice
    }
}

/// The refusal of a line that has a good roll after a separator, but a name that needs an `=`.
fn refuse_name(line: &Line<'_>, is_prose: bool, untried: Option<Reading<'_>>) -> Option<BadLine> {
    let is_named_roll = |cell: &Reading<'_>| {
        // After dice, a comma or semicolon is more likely a slip in one roll, and so is `? :`.
        let follows_name = is_prose
            || begins_with_quote(line.text)
            || (matches!(cell.form, Form::Cell { separator: ':' | '\t', .. })
                && cell
                    .name
                    .as_deref()
                    .is_some_and(|name| !has_open_bracket(name) && !name.contains('?')));
        follows_name
            && cell.name.as_deref().is_some_and(|name| !name.is_empty() && !can_be_name(name))
            && !matches!(cell.trial(), Trial::Bad(_))
    };
    let (cell, error) = match cells(line).take(MAX_SEPARATORS).find(is_named_roll) {
        Some(cell) => {
            let is_open = cell.name.as_deref().is_some_and(has_open_bracket);
            let fault = if is_open { "a bracket that is not closed" } else { "dice in it" };
            (cell, refusal!(Ambiguous, "this may be a name or part of a roll: it has {fault}"))
        }
        None => (
            untried.filter(|cell| is_prose && cell.name.as_deref().is_some_and(can_be_name))?,
            refusal!(
                Limit,
                "a name must end by the {MAX_SEPARATORS}th tab, colon, comma or semicolon"
            ),
        ),
    };
    let name = cell.name.as_deref();
    let start = line.content.start();
    let typed = line.text[start..cell.span.start()].trim_end_matches(is_blank);
    let error = error.at(Span::new(start, start + typed.len()));
    Some(BadLine::new(line, name, error.with_hint("write ` = ` between the name and its roll")))
}
