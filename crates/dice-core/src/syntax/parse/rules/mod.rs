//! Reads the constructs of a rule. This file has `if`, `and`, `or`, `not` and `repeat`.

mod bindings;
mod choices;
mod foreign;
mod foreign_keys;
mod readers;
mod words;

use super::{Commas, Opening, Parser};
use crate::error::{Error, Result, refusal};
use crate::meaning::{Construct, passes};
use crate::syntax::ast::{Rule, literal_at_end};

impl Parser<'_> {
    /// `opening` says what a term at its start is.
    #[inline]
    pub(super) fn expression(&mut self, opening: Opening) -> Result<()> {
        match self.cursor.keyword() {
            Some("let") => self.let_in(),
            Some("if") => self.if_else(),
            _ => self.either(opening),
        }
    }

    /// One loop reads `or`, `and` and `not`, to spare the stack.
    fn either(&mut self, mut opening: Opening) -> Result<()> {
        // Where the left side of an open `or` begins, and that of an open `and`.
        let mut open = [None; 2];
        loop {
            let (start, nots) = (self.cursor.position(), self.nots());
            self.scope.opening = if nots > 0 { Opening::Tested } else { opening };
            self.compare()?;
            if !self.finish_negation(start, nots, &mut open) {
                return Ok(());
            }
            opening = Opening::Tested;
        }
    }

    #[inline(never)]
    fn nots(&mut self) -> usize {
        core::iter::from_fn(|| self.cursor.eat_keyword("not").then_some(())).count()
    }

    /// Closes what the next word ends, and says whether another operand follows.
    #[inline(never)]
    fn finish_negation(
        &mut self,
        mut start: usize,
        nots: usize,
        open: &mut [Option<usize>; 2],
    ) -> bool {
        (0..nots).for_each(|_| self.push_rule(Rule::Not, start));
        for (keyword, decider) in [("and", false), ("or", true)] {
            let left = &mut open[usize::from(!decider)];
            if let Some(left) = left.take() {
                self.push_construct(Construct::Logic(decider), 2, left);
                start = left;
            }
            if self.cursor.eat_keyword(keyword) {
                *left = Some(start);
                return true;
            }
        }
        false
    }

    /// A chain of `else if` is one construct, however long.
    #[inline(never)]
    fn if_else(&mut self) -> Result<()> {
        let (outer, start) = (self.scope, self.cursor.position());
        self.open_rule()?;
        let mut parts = 1;
        while self.cursor.eat_keyword("if") {
            let test = self.cursor.position();
            self.expression(Opening::Tested)?;
            self.end_operand(test);
            self.expect("then")?;
            self.branch()?;
            self.expect("else")?;
            parts += 2;
        }
        self.branch()?;
        self.finish_if(parts, start);
        self.scope = super::Scope { start: self.scope.start, ..outer };
        Ok(())
    }

    /// Brackets around an `if` after `else` are needless, so it joins the chain.
    #[inline(never)]
    fn finish_if(&mut self, parts: u16, start: usize) {
        let inner = self.ast.nodes.pop_if(|last| last.as_construct() == Some(&Construct::If));
        let more = inner.map_or(0, |inner| inner.operand_count() - 1);
        self.push_construct(Construct::If, parts + more as u16, start);
    }

    #[inline]
    fn branch(&mut self) -> Result<()> {
        let start = self.cursor.position();
        self.expression(Opening::Alone)?;
        self.end_operand(start);
        Ok(())
    }

    /// Enters a `let` or an `if`.
    #[inline(never)]
    fn open_rule(&mut self) -> Result<()> {
        self.in_lines = true;
        self.descend()
    }

    #[inline(never)]
    fn expect(&mut self, keyword: &'static str) -> Result<()> {
        if self.cursor.eat_keyword(keyword) { Ok(()) } else { Err(self.missing_keyword(keyword)) }
    }

    #[inline(never)]
    pub(super) fn repeat_call(&mut self, start: usize) -> Result<()> {
        let (outer, open) = (self.scope, self.open(Commas::Separate)?);
        self.expression(Opening::Alone)?;
        let first = self.finish_times(open.end())?;
        self.expression(Opening::Alone)?;
        self.close(')', open, &outer)?;
        self.finish_repeat(first, start)
    }

    /// Gives the first node of what is repeated.
    #[inline(never)]
    fn finish_times(&mut self, start: usize) -> Result<usize> {
        let span = self.cursor.since(start);
        literal_at_end(&self.ast.nodes)
            .map(|times| passes(times.into()))
            .transpose()
            .map_err(|error| error.at(span))?;
        self.end_operand(start);
        if self.eat_spaced(',') {
            return Ok(self.ast.nodes.len());
        }
        Err(self.missing(
            "`repeat` takes a number of times and a roll",
            "write it as in `repeat(3, d6+1)`",
        ))
    }

    #[inline(never)]
    fn finish_repeat(&mut self, first: usize, start: usize) -> Result<()> {
        if !self.has_dice_from(first) {
            return Err(repeat_without_dice().at(self.cursor.since(start)));
        }
        // Each pass is shown as the whole `repeat`.
        self.end_operand(start);
        self.push_construct(Construct::Repeat, 2, start);
        Ok(())
    }
}

#[cold]
fn repeat_without_dice() -> Error {
    refusal!(Ambiguous, "`repeat` rolls dice again, but none are written in it").with_hint(
        "put the number of times first and then the dice, as in `repeat(3, d6)`; a name is rolled only once, so multiply it with `*` instead",
    )
}
