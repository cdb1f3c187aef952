//! Hints for the slips that only a list has: a title, a spreadsheet's row, a block or a reference.

use super::reading::{Cause, Fault, Form, Reading};
use super::text::{Line, is_padding};
use crate::error::{Error, ErrorKind, refusal};
use crate::span::Span;
use crate::syntax::is_blank;
use crate::syntax::listed::{begins_with_keyword, has_unspaced_name};

/// How much of a line's refusal the head of its block repeats. Many heads may share one long line.
const MAX_REPEATED: usize = 300;

/// Whether a reading's notation does not even begin as a roll, like a title or a column's heading.
pub(super) fn is_prose(reading: &Reading<'_>, fault: &Fault) -> bool {
    fault.cause == Cause::Notation && fails_at_once(&fault.error, &reading.notation())
}

fn fails_at_once(error: &Error, notation: &str) -> bool {
    let after_word = notation.trim_start_matches(|next: char| next.is_alphabetic() || next == '_');
    error.kind() == ErrorKind::Syntax
        && error.span().is_some_and(|span| span.start == 0)
        && notation.chars().next().is_none_or(|first| first.is_alphabetic() || is_padding(first))
        && !after_word.starts_with('(')
}

fn is_line_break(error: &Error, reading: &Reading<'_>) -> bool {
    error.span().is_some_and(|span| reading.notation().get(span) == Some("\n"))
}

/// Replaces the parser's hint where the list knows better. The fault lies at `span` of `line`.
pub(super) fn improve(error: Error, reading: &Reading<'_>, line: &Line<'_>, span: Span) -> Error {
    let (text, rest) = (line.trimmed(), &line.text[span.start()..]);
    let is_call = line.text[span.end()..].trim_start_matches(is_blank).starts_with('(');
    let is_unnamed = reading.name.is_none();
    let hint = match reading.form {
        _ if is_call && span.of(line.text).eq_ignore_ascii_case("roll") => {
            "put the name of another line in double quotes, as in `roll(\"Attack\")`, and any arguments after it, as in `roll(\"Attack\", hit: 5)`"
        }
        Form::Block { is_title: false, .. } | Form::Continued { .. }
            if is_line_break(&error, reading) =>
        {
            "to go on to the next line, put the whole roll in round brackets; if the next line is another roll, give it a name"
        }
        Form::Block { .. } | Form::Continued { .. } => return error,
        _ if rest.starts_with([',', ';']) && rest.chars().all(is_padding) => {
            "delete the empty cells at the end of the row, or the spreadsheet's unused columns"
        }
        Form::Cell { .. } => return error,
        _ if text.starts_with('"') && text.trim_end_matches(is_padding).ends_with('"') => {
            "leave out the quotes; in a spreadsheet, put the name and the roll in two columns"
        }
        _ if !is_unnamed && span.start() == reading.span.start() && rest.starts_with('#') => {
            "if the roll is on the lines below, put this comment on a line of its own"
        }
        _ if is_unnamed && has_unspaced_name(text) => {
            "if a name starts like dice, put a space on both sides of the `=`"
        }
        _ if !is_unnamed || !fails_at_once(&error, text) => return error,
        _ if line.indent > 0 && begins_with_keyword(text) => {
            "a roll of several lines has `Name =` alone on its first line, and the rest indented"
        }
        _ => "write a roll as `Name = notation`, and start a title with `# `",
    };
    error.with_hint(hint)
}

/// The refusal of a row that has `rest` after its second cell.
pub(super) fn third_cell() -> Error {
    refusal!(Syntax, "this row has a third column, but a list has only a name and a roll").with_hint(
        "delete the other columns, or put a note after ` # `; if this is all one name or one roll, write `Name = notation`",
    )
}

/// The refusal of the title `Name =`, when the lines below it have `error` at this line and column.
pub(super) fn for_block(error: &Error, line: usize, column: usize) -> Error {
    const TITLE: &str = "if this line is a title, start it with `# `";
    let cause = error.message();
    let refusal = Error::new(
        error.kind(),
        format_args!(
            "the lines below are not one roll: at line {line}, column {column}, {cause:.MAX_REPEATED$}"
        ),
    );
    match error.hint().filter(|hint| hint.len() <= MAX_REPEATED) {
        Some(hint) => refusal.with_hint(format_args!("{hint}; or {TITLE}")),
        None => refusal.with_hint(format_args!("correct that line; or {TITLE}")),
    }
}
