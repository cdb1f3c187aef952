//! A roll that fills the indented lines below `Name =`.

use alloc::vec::Vec;

use super::BadLine;
use super::reading::{Cause, Choice, Form, Reading, Trial};
use super::text::{Line, damage_in};
use crate::error::refusal;
use crate::notation::{MAX_BYTES, block_name};
use crate::span::Span;

/// How many bad blocks may lie one inside another. Each of them parses the innermost lines again.
const MAX_BAD_DEPTH: usize = 8;

#[derive(Default)]
pub(super) struct Blocks {
    /// The last line of each bad block that the reader is inside, from the outermost.
    bad_until: Vec<usize>,
}

impl Blocks {
    /// Reads a line that is bad on its own as the head of a block, if it is one. Gives the choice that
    /// stands, and how many of the lines `below` it takes.
    pub(super) fn choose<'a>(
        &mut self,
        alone: Choice<'a>,
        below: &'a [Line<'a>],
    ) -> (Choice<'a>, usize) {
        let Choice::Read(Reading { line, .. }, Trial::Bad(_)) = alone else { return (alone, 0) };
        let Some(name) = block_name(line.text) else { return (alone, 0) };
        let end = line.content.end();
        let span = Span::new(line.text.floor_char_boundary(end - 1), end);
        let lines = &below[..below.iter().take_while(|next| next.indent > line.indent).count()];
        let length: usize = lines.iter().map(|line| line.content.range().len() + "\n".len()).sum();

        self.bad_until.retain(|&last| last >= line.number);

        let error = if lines.is_empty() {
            refusal!(Syntax, "no roll follows this `=`").with_hint(
                "write the roll after it, or on lines below it that are indented further",
            )
        } else if length - "\n".len() > MAX_BYTES {
            let found = length - "\n".len();
            refusal!(
                Limit,
                "notation is limited to {MAX_BYTES} bytes, and the lines below have {found}"
            )
            .with_hint("shorten the roll; if this line is a title, start it with `# `")
        } else if self.bad_until.len() == MAX_BAD_DEPTH {
            refusal!(Limit, "this block is inside {MAX_BAD_DEPTH} others that are not one roll")
                .with_hint("start each title above it with `# `")
        } else {
            let block = |is_one_text| Reading {
                line,
                name: Some(name.into()),
                span,
                form: Form::Block { lines, is_one_text },
            };
            let trial = if lines.iter().any(|line| line.is_damaged) {
                Trial::Bad(Cause::Other.of(damage_in(&block(true).notation())))
            } else {
                block(true).trial()
            };
            let is_one_text = !matches!(trial, Trial::Bad(_));
            self.bad_until.extend(lines.last().filter(|_| !is_one_text).map(|last| last.number));
            let taken = if is_one_text { lines.len() } else { 0 };
            return (Choice::Read(block(is_one_text), trial), taken);
        };
        (Choice::Refused(BadLine::new(line, Some(name), error.at(span))), 0)
    }
}
