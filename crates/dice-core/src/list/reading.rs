//! One way to read a line: its name, its notation, and where that notation stands in the file.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use super::text::{Line, damage_in, quoted_length};
use super::{BadLine, hints};
use crate::error::{Error, ErrorKind, refusal};
use crate::span::Span;
use crate::syntax::hints::settle;
use crate::syntax::listed::{begins_with_quote, check_around_references, next_cell, references};
use crate::syntax::{MAX_BYTES, Parsed, is_blank};

pub(super) struct Reading<'a> {
    pub(super) line: &'a Line<'a>,
    pub(super) name: Option<Cow<'a, str>>,
    /// Where the notation stands in the line, inside any quotes. For a block, the `=`.
    pub(super) span: Span,
    pub(super) form: Form<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Form<'a> {
    /// `Name = notation`, or notation alone.
    Plain,
    /// The roll follows a tab, colon, comma or semicolon. In quotes, each `"` of it is doubled.
    Cell { separator: char, is_quoted: bool },
    /// The roll fills these lines. Under a title, they are also read on their own.
    Block { lines: &'a [Line<'a>], is_title: bool },
    /// The roll begins on its first line, and goes on in these.
    Continued { lines: &'a [Line<'a>] },
}

/// Why a reading is bad. The error's span is a range of the reading's notation.
pub(super) struct Fault {
    pub(super) cause: Cause,
    pub(super) error: Error,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cause {
    Notation,
    NoDice,
    Tab,
    /// The row has a third cell.
    Columns,
    Reference,
    /// The line apart from its notation.
    Other,
}

impl Cause {
    pub(super) fn of(self, error: Error) -> Fault {
        Fault { cause: self, error }
    }
}

/// What can be said of a reading before the other lines are known.
#[expect(clippy::large_enum_variant, reason = "only one line's trials exist at a time")]
pub(super) enum Trial {
    Good(Parsed),
    /// It has references, and is spelled well around them.
    Waiting,
    Bad(Fault),
}

/// The reading chosen for a line, or a refusal if no reading gives a useful error.
#[expect(clippy::large_enum_variant, reason = "only one choice exists at a time")]
pub(super) enum Choice<'a> {
    Read(Reading<'a>, Trial),
    Refused(BadLine),
}

impl<'a> Reading<'a> {
    /// Each line that the notation stands in, and its place there.
    fn parts(&self) -> impl Iterator<Item = (&'a Line<'a>, Span)> {
        let (first, lines) = match self.form {
            Form::Block { lines, .. } => (None, lines),
            Form::Continued { lines } => (Some((self.line, self.span)), lines),
            _ => (Some((self.line, self.span)), &[][..]),
        };
        first.into_iter().chain(lines.iter().map(|line| (line, line.content)))
    }

    pub(super) fn notation(&self) -> Cow<'a, str> {
        let typed = self.span.of(self.line.text);
        match self.form {
            Form::Cell { is_quoted: true, .. } => typed.replace("\"\"", "\"").into(),
            Form::Block { .. } | Form::Continued { .. } => self
                .parts()
                .map(|(line, span)| span.of(line.text))
                .collect::<Vec<_>>()
                .join("\n")
                .into(),
            _ => typed.into(),
        }
    }

    pub(super) fn trial(&self) -> Trial {
        if let Some(error) = self.third_cell() {
            return Trial::Bad(Cause::Columns.of(error));
        }
        let notation = self.notation();
        if self.parts().any(|(line, _)| line.is_damaged) {
            return Trial::Bad(Cause::Other.of(damage_in(&notation)));
        }
        let references = references(&notation);
        if references.is_empty() {
            return self.parse(&notation).map_or_else(Trial::Bad, Trial::Good);
        }
        match check_around_references(&notation, &references) {
            Ok(()) => Trial::Waiting,
            Err(error) => Trial::Bad(Cause::Notation.of(error)),
        }
    }

    /// Whether the notation fits the grammar, whatever it means.
    pub(super) fn is_well_spelled(&self) -> bool {
        let notation = self.notation();
        check_around_references(&notation, &references(&notation)).is_ok()
    }

    /// Parses the notation, with any references written out, and holds it to the rules of a list.
    pub(super) fn parse(&self, notation: &str) -> Result<Parsed, Fault> {
        let parsed = Parsed::attempt(notation).map_err(|error| Cause::Notation.of(error))?;
        if let Some(gap) = parsed.tab_before_die() {
            let error =
                refusal!(Ambiguous, "a tab between a count and its `d` may divide two columns");
            return Err(Cause::Tab.of(error.at(gap).with_hint(
                "for a count, leave out the tab, as in `2d6`; for a name, write it as in `2 = d6`",
            )));
        }
        let error = match self.form {
            _ if parsed.has_dice() && !self.begins_with_cell() => return Ok(parsed),
            Form::Cell { .. } => refusal!(Ambiguous, "this has no dice, so it may not be a roll")
                .with_hint("to name a value with no dice, write `=`, as in `Armour = 15`"),
            _ if self.name.is_none() && begins_with_quote(self.line.text) => {
                refusal!(Ambiguous, "this may be a word, or a spreadsheet's cell in quotes")
                    .with_hint("for a roll, leave out the quotes; for a word, give the line a name")
            }
            _ => return Ok(parsed),
        };
        Err(Cause::NoDice.of(error.at(Span::new(0, notation.len()))))
    }

    /// Whether a line with no name begins as `"Bite";d6` does, which would pass for a word and a roll.
    fn begins_with_cell(&self) -> bool {
        let text = self.line.trimmed();
        let rest = quoted_length(text).and_then(|end| text[end..].strip_prefix(';'));
        self.name.is_none() && rest.is_some_and(|rest| !rest.starts_with(is_blank))
    }

    /// The line in which a range of the notation begins, and the range of that line which it covers.
    pub(super) fn place(&self, error: &Error) -> (&'a Line<'a>, Span) {
        let range = error.span().unwrap_or_default();
        let (mut line, mut within, mut skipped) = (self.line, self.span, 0);
        let mut start = 0;
        for (next, span) in self.parts() {
            if start <= range.start {
                (line, within, skipped) = (next, span, start);
            }
            start += span.range().len() + "\n".len();
        }
        let is_quoted = matches!(self.form, Form::Cell { is_quoted: true, .. });
        let typed = within.of(line.text).as_bytes();
        let byte = |offset: usize| {
            let step = |at: usize| 1 + usize::from(is_quoted && typed.get(at) == Some(&b'"'));
            within.start() + (skipped..offset).fold(0, |at, _| at + step(at)).min(typed.len())
        };
        (line, Span::new(byte(range.start), byte(range.end)))
    }

    /// A spreadsheet would have put a roll in quotes if the separator were part of it.
    fn third_cell(&self) -> Option<Error> {
        let Form::Cell { separator: separator @ ('\t' | ',' | ';'), is_quoted: false } = self.form
        else {
            return None;
        };
        let typed = self.span.of(self.line.text);
        let place = next_cell(typed, separator)?;
        let rest = typed[place.end()..].trim_start_matches(is_blank);
        let ends_roll = separator == ';' && rest.starts_with('#');
        (!ends_roll || begins_with_quote(typed)).then(|| hints::third_cell().at(place))
    }

    /// The bad line that a fault of this reading makes.
    pub(super) fn refuse(&self, fault: Fault) -> BadLine {
        let (line, span) = self.place(&fault.error);
        let typed = || self.typed().unwrap_or_else(|| self.notation().into());
        let notation = self.is_refused_roll(&fault).then(typed);
        let error = match fault.cause {
            Cause::Notation => hints::improve(settle(fault.error), self, line, span),
            _ => fault.error,
        };
        let name = self.name.as_deref();
        if let Form::Block { is_title: true, .. } = self.form {
            let error = hints::for_block(&error, line.number, line.column(span.start()));
            return BadLine::new(self.line, name, error.at(self.span));
        }
        BadLine { notation, ..BadLine::new(line, name, error.moved_to(span)) }
    }

    /// Whether the fault leaves no doubt that this is a roll, or about where its text begins and ends.
    fn is_refused_roll(&self, fault: &Fault) -> bool {
        let kind = fault.error.kind();
        let is_roll = match self.form {
            Form::Block { is_title, .. } => !is_title,
            _ if self.name.is_none() => kind != ErrorKind::Syntax,
            Form::Cell { .. } => !hints::is_prose(self, fault),
            _ => true,
        };
        is_roll
            && matches!(fault.cause, Cause::Notation | Cause::Reference)
            && (1..=MAX_BYTES).contains(&self.notation().len())
    }
}

impl BadLine {
    /// The error's span is a range of the line.
    pub(super) fn new(line: &Line<'_>, name: Option<&str>, error: Error) -> Self {
        let column = line.column(error.span().unwrap_or_default().start);
        let name = name.map(String::from);
        Self { line: line.number, column, name, text: line.text.into(), notation: None, error }
    }
}
