//! A roll of several lines: one that fills the lines below `Name =`, or goes on from its first line.

use alloc::vec::Vec;

use super::BadLine;
use super::extent::{going_on, is_under_title};
use super::hints::is_prose;
use super::reading::{Cause, Choice, Form, Reading, Trial};
use super::text::Line;
use crate::error::{Error, refusal};
use crate::span::Span;
use crate::syntax::MAX_BYTES;
use crate::syntax::listed::{block_name, has_open_bracket};

/// How many titles may lie one inside another. Each of them parses the innermost lines again.
const MAX_TITLE_DEPTH: usize = 8;

#[derive(Default)]
pub(super) struct Blocks {
    /// The last line under each title that the reader is inside, from the outermost.
    titled_until: Vec<usize>,
}

impl Blocks {
    /// Reads a line together with those `below` it that belong to it. Gives the choice that stands,
    /// and how many of them it takes.
    pub(super) fn choose<'a>(
        &mut self,
        alone: Choice<'a>,
        below: &'a [Line<'a>],
    ) -> (Choice<'a>, usize) {
        let Choice::Read(reading, trial) = alone else { return (alone, 0) };
        let is_unfinished = match (&trial, block_name(reading.line.text)) {
            (Trial::Bad(_), Some(name)) => return self.block(reading.line, name, below),
            (Trial::Bad(fault), _)
                if fault.cause != Cause::Notation || is_prose(&reading, fault) =>
            {
                return (Choice::Read(reading, trial), 0);
            }
            (Trial::Bad(fault), _) => {
                let notation = reading.notation();
                has_open_bracket(&notation)
                    || fault.error.span().is_some_and(|span| span.start >= notation.len())
            }
            _ => false,
        };
        let lines = &below[..going_on(reading.line, reading.line, is_unfinished, below)];
        if lines.is_empty() {
            return (Choice::Read(reading, trial), 0);
        }
        let continued = Reading { form: Form::Continued { lines }, ..reading };
        let trial = continued.trial();
        (Choice::Read(continued, trial), lines.len())
    }

    fn block<'a>(
        &mut self,
        line: &'a Line<'a>,
        name: &'a str,
        below: &'a [Line<'a>],
    ) -> (Choice<'a>, usize) {
        let name = Some(name).filter(|name| !name.is_empty());
        let end = line.content.end();
        let span = Span::new(line.text.floor_char_boundary(end - 1), end);
        let refused = |error: Error| BadLine::new(line, name, error.at(span));
        let indented = &below[..below.iter().take_while(|next| next.indent > line.indent).count()];
        let Some(last) = indented.last() else {
            let error = refusal!(Syntax, "no roll follows this `=`").with_hint(
                "write the roll after it, or on lines below it that are indented further",
            );
            return (Choice::Refused(refused(error)), 0);
        };
        self.titled_until.retain(|&last| last >= line.number);
        if self.titled_until.len() == MAX_TITLE_DEPTH {
            let error = refusal!(
                Limit,
                "this block is inside {MAX_TITLE_DEPTH} others that are not one roll"
            )
            .with_hint("start each title above it with `# `");
            return (Choice::Refused(refused(error)), 0);
        }

        let lines =
            &below[..indented.len() + going_on(line, last, false, &below[indented.len()..])];
        let length = lines.iter().map(|line| line.trimmed().len() + 1).sum::<usize>() - 1;
        let block = |is_title| Reading {
            line,
            name: name.map(Into::into),
            span,
            form: Form::Block { lines, is_title },
        };
        let trial = (length <= MAX_BYTES).then(|| block(false).trial());
        let is_title = matches!(trial, None | Some(Trial::Bad(_))) && is_under_title(lines);
        self.titled_until.extend(is_title.then_some(last.number));
        let choice = match trial {
            Some(trial) => Choice::Read(block(is_title), trial),
            None => Choice::Refused(refused(
                refusal!(
                    Limit,
                    "notation is limited to {MAX_BYTES} bytes, and the lines below have {length}"
                )
                .with_hint("shorten the roll; if this line is a title, start it with `# `"),
            )),
        };
        (choice, if is_title { 0 } else { lines.len() })
    }
}
