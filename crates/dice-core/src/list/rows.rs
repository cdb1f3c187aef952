//! Explains what a spreadsheet saves besides rolls: its `sep=` line, its header row, and rows with no roll.

use super::line::{can_be_name, cells};
use super::reading::{Cause, Choice, Fault, Form, Reading, Trial};
use super::text::{Line, is_padding};
use super::{BadLine, hints};
use crate::error::{Error, refusal};
use crate::span::Span;

const OR_TITLE: &str = "if this line is a title or a note, start it with `# `";

#[derive(Default)]
pub(super) struct Rows {
    /// A roll or a header row has been read.
    is_past_header: bool,
}

impl Rows {
    /// Gives a bad line a refusal that names its cause, or `None` if it is to be passed over.
    pub(super) fn explain<'a>(
        &mut self,
        line: &Line<'_>,
        choice: Choice<'a>,
    ) -> Option<Choice<'a>> {
        let (name, error) = match (&choice, declared_separator(line)) {
            (Choice::Read(_, Trial::Good(_) | Trial::Waiting), _) => {
                self.is_past_header = true;
                return Some(choice);
            }
            (_, Some(',' | ';' | '\t')) => return None,
            (_, Some(other)) => (None, Some(foreign_separator(other).at(line.content))),
            (Choice::Read(reading, Trial::Bad(fault)), None) => {
                (reading.name.as_deref(), self.without_roll(reading, fault))
            }
            (Choice::Refused(_), None) => (None, None),
        };
        let refused = error.map(|error| Choice::Refused(BadLine::new(line, name, error)));
        refused.or(Some(choice))
    }

    fn without_roll(&mut self, reading: &Reading<'_>, fault: &Fault) -> Option<Error> {
        let line = reading.line;
        match reading.form {
            Form::Cell { .. } => self.fault_of_cell(reading, fault),
            // A line that begins with a word is refused for that word, though it may be a name.
            Form::Plain if reading.name.is_none() && hints::is_prose(reading, fault) => {
                let Some(cell) = cells(line).next() else {
                    let end = line.content.end();
                    return line.text[end..].contains('\t').then(|| no_roll(Span::new(end, end)));
                };
                match cell.trial() {
                    Trial::Bad(fault) => self.fault_of_cell(&cell, &fault),
                    _ => (cell.name.as_deref() == Some("")).then(|| no_name(line)),
                }
            }
            _ => None,
        }
    }

    fn fault_of_cell(&mut self, cell: &Reading<'_>, fault: &Fault) -> Option<Error> {
        let (text, is_column) =
            (cell.notation(), !matches!(cell.form, Form::Cell { separator: ':', .. }));
        let is_words = hints::is_prose(cell, fault);
        let is_signs = fault.cause == Cause::Notation && !text.contains(char::is_alphanumeric);
        if !cell.name.as_deref().is_some_and(can_be_name) || !(is_words || is_signs) {
            return None;
        }
        if text.is_empty() {
            return is_column.then(|| no_roll(cell.span));
        }
        let is_header =
            is_column && is_words && !core::mem::replace(&mut self.is_past_header, true);
        let error = if is_header {
            refusal!(Syntax, "this looks like a header row, since `{text:.60}` is not a roll")
                .with_hint("delete a header or start it with `# `; in any other row, write a roll such as `2d6`")
        } else {
            refusal!(Syntax, "`{text:.60}` is not a roll")
                .with_hint(format_args!("write a roll in its place, such as `2d6`; {OR_TITLE}"))
        };
        Some(error.at(cell.span))
    }
}

/// The character that a first line such as `sep=;` tells Excel to divide columns at.
fn declared_separator(line: &Line<'_>) -> Option<char> {
    let (word, rest) = line.text.trim_start_matches('"').split_once('=')?;
    let mut rest = rest.chars();
    let separator = rest.next().filter(|&next| next == '\t' || next.is_ascii_punctuation())?;
    let is_all = rest.all(|next| is_padding(next) || next == '"');
    (line.number == 1 && word.eq_ignore_ascii_case("sep") && is_all).then_some(separator)
}

fn foreign_separator(separator: char) -> Error {
    refusal!(
        Syntax,
        "this line says that `{separator}` divides the columns, but it cannot in a list"
    )
    .with_hint("save the file with commas, semicolons or tabs between its columns")
}

fn no_roll(cell: Span) -> Error {
    refusal!(Syntax, "this row has no roll, because its second column is empty")
        .at(cell)
        .with_hint(format_args!("write a roll there, such as `2d6`; {OR_TITLE}"))
}

fn no_name(line: &Line<'_>) -> Error {
    let start = line.content.start();
    refusal!(Syntax, "this row has no name, because its first column is empty")
        .at(Span::new(start, start))
        .with_hint("write a name there, or put the roll alone on its line")
}
