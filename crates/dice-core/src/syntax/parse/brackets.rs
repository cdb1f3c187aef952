//! Brackets, their entries, and how deeply they nest.

use alloc::vec::Vec;

use super::{Commas, Opening, Parser, Scope};
use crate::error::{Error, Result, refusal};
use crate::span::Span;

const MAX_DEPTH: u8 = 64;

impl Parser<'_> {
    pub(super) fn bracket(&mut self) -> Result<()> {
        let (outer, opening) = (self.scope, self.opening_of_bracket());
        let open = self.open(Commas::ListFaces)?;
        self.expression(opening)?;
        self.close(')', open, &outer)?;
        if let Some(root) = self.ast.nodes.last_mut() {
            root.bracketed = true;
        }
        Ok(())
    }

    /// A bracket that opens a condition begins with a condition too.
    #[inline(never)]
    fn opening_of_bracket(&self) -> Opening {
        let opens_test =
            self.scope.opening == Opening::Tested && self.scope.start == self.cursor.position();
        if opens_test { Opening::Tested } else { Opening::Alone }
    }

    /// Reads the entries between a bracket and `closer`, and gives the place of each.
    pub(super) fn entries(&mut self, closer: char) -> Result<Vec<Span>> {
        let (outer, open) = (self.scope, self.open(Commas::InDoubt)?);
        let mut entries = Vec::new();
        loop {
            let start = self.cursor.position();
            self.expression(Opening::Alone)?;
            entries.push(self.cursor.since(start));
            if !self.eat_spaced(',') {
                return self.close(closer, open, &outer).map(|()| entries);
            }
        }
    }

    /// Moves past `sign` and the spaces around it, if it is next.
    #[inline(never)]
    pub(super) fn eat_spaced(&mut self, sign: char) -> bool {
        let mut ahead = self.cursor.after_spaces();
        let found = ahead.eat(sign);
        if found {
            self.cursor = ahead.after_spaces();
        }
        found
    }

    /// Goes one level deeper, for a bracket, `let` or `if`.
    #[inline(never)]
    pub(super) fn descend(&mut self) -> Result<()> {
        if self.scope.depth == MAX_DEPTH {
            let error = refusal!(Limit, "brackets are limited to {MAX_DEPTH} deep");
            let error = error.at(self.cursor.next_span());
            return Err(match self.scope.bracket_depth {
                MAX_DEPTH => error,
                _ => error.with_hint(
                    "each open `let` or `if` counts as a bracket, but `else if` does not",
                ),
            });
        }
        self.scope.depth += 1;
        self.cursor.spans_lines = true;
        Ok(())
    }

    /// Enters a bracket, and gives its place.
    #[inline(never)]
    pub(super) fn open(&mut self, commas: Commas) -> Result<Span> {
        let (open, bracket_depth) = (self.cursor.next_span(), self.scope.bracket_depth + 1);
        self.descend()?;
        self.scope =
            Scope { commas, bracket_depth, reader_sign: None, is_chance: false, ..self.scope };
        self.cursor = self.cursor.after_next().after_spaces();
        Ok(open)
    }

    /// Leaves a bracket for the scope around it.
    #[inline(never)]
    pub(super) fn close(&mut self, closer: char, open: Span, outer: &Scope) -> Result<()> {
        self.cursor.skip_spaces();
        match self.cursor.peek() {
            _ if self.cursor.eat(closer) => {}
            None | Some(';' | '#' | ')' | '}') => return Err(never_closed(open, closer)),
            Some(_) => return Err(self.unexpected_after_value()),
        }
        self.scope = *outer;
        self.cursor.spans_lines = self.in_lines || outer.depth > 0;
        Ok(())
    }
}

#[cold]
pub(super) fn never_closed(open: Span, closer: char) -> Error {
    refusal!(Syntax, "this bracket is never closed")
        .at(open)
        .with_hint(format_args!("add a `{closer}`"))
}
