//! Comparisons, sums, products and signs. Each reader starts on its first character and stops
//! after its last, leaving the spaces that follow.

use super::{Opening, Parser};
use crate::error::{Result, refusal};
use crate::meaning::{Binary, Comparison, Unary};
use crate::syntax::ast::Kind;

/// What stands before an operand.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Before {
    /// Nothing, or `&`: a new roll begins, so `2 d6` is two dice.
    Start,
    Operator,
}

impl Parser<'_> {
    pub(super) fn compare(&mut self) -> Result<()> {
        let first = self.ast.nodes.len();
        self.scope.start = self.cursor.position();
        self.sum(Before::Start)?;
        let Some((comparison, sign)) = self.comparison_operator() else { return Ok(()) };
        let (last_atom, right) = (self.last_atom, self.ast.nodes.len());
        self.sum(Before::Operator)?;
        self.check_comparison_of_totals(first..right, last_atom, comparison, sign)?;
        self.push(Kind::Binary(Binary::Compare(comparison)), self.scope.start);
        self.check_no_second_comparison()
    }

    /// Reads a comparison and the spaces around it, and gives where it begins.
    #[inline(never)]
    fn comparison_operator(&mut self) -> Option<(Comparison, usize)> {
        let mut ahead = self.cursor.after_spaces();
        let (sign, comparison) = (ahead.position(), ahead.comparison()?);
        self.cursor = ahead.after_spaces();
        Some((comparison, sign))
    }

    #[inline(never)]
    pub(super) fn check_no_second_comparison(&self) -> Result<()> {
        let mut ahead = self.cursor.after_spaces();
        let start = ahead.position();
        let Some(_) = ahead.comparison() else { return Ok(()) };
        let error = refusal!(Syntax, "one comparison cannot follow another").at(ahead.since(start));
        Err(error.with_hint(match self.scope.opening {
            Opening::Tested => "join two comparisons with `and`, as in `@n >= 2 and @n <= 5`",
            _ => "put the first in brackets, as in `(5d10>=8)>=3`",
        }))
    }

    pub(super) fn sum(&mut self, mut before: Before) -> Result<()> {
        let (start, mut pending) = (self.cursor.position(), None);
        loop {
            self.product(before)?;
            if let Some(operator) = pending {
                self.push(Kind::Binary(operator), start);
            }
            let Some(next) = self.sum_operator() else { return Ok(()) };
            (pending, before) = (Some(next.0), next.1);
        }
    }

    #[inline(never)]
    fn sum_operator(&mut self) -> Option<(Binary, Before)> {
        let ahead = self.cursor.after_spaces();
        let found = match ahead.peek()? {
            '+' => (Binary::Add, Before::Operator),
            '&' if !ahead.is_at("&&") => (Binary::Add, Before::Start),
            '-' => (Binary::Subtract, Before::Operator),
            _ => return None,
        };
        self.cursor = ahead.after_next().after_spaces();
        Some(found)
    }

    fn product(&mut self, before: Before) -> Result<()> {
        let (start, mut pending) = (self.cursor.position(), None);
        loop {
            self.signed(if pending.is_some() { Before::Operator } else { before })?;
            if let Some(operator) = pending {
                self.push(Kind::Binary(operator), start);
                self.check_half_die()?;
            }
            let Some(next) = self.product_operator()? else { return Ok(()) };
            pending = Some(next);
        }
    }

    #[inline(never)]
    fn product_operator(&mut self) -> Result<Option<Binary>> {
        let mut ahead = self.cursor.after_spaces();
        let operator = match ahead.peek() {
            Some('*') => Binary::Multiply,
            Some('/') if ahead.is_at("//") => {
                ahead.bump();
                Binary::FloorDivide
            }
            Some('/') => Binary::Divide,
            Some('%') if self.is_remainder(ahead)? => Binary::Remainder,
            _ => return Ok(None),
        };
        self.cursor = ahead.after_next().after_spaces();
        self.check_sign_after(operator)?;
        Ok(Some(operator))
    }

    fn signed(&mut self, before: Before) -> Result<()> {
        let start = self.cursor.position();
        let signs = self.signs();
        self.labelled_atom(if signs.is_empty() { before } else { Before::Operator })?;
        for &sign in signs {
            self.push(Kind::Unary(sign), start);
        }
        Ok(())
    }

    /// Reads a run of signs, however long, as the fewest operations that do the same.
    #[inline(never)]
    fn signs(&mut self) -> &'static [Unary] {
        let mut signs: &[Unary] = &[];
        while let Some(sign @ ('+' | '-')) = self.cursor.peek() {
            signs = match (sign, signs) {
                ('+', []) => &[Unary::Plus],
                ('+', _) => signs,
                (_, [Unary::Negate]) => &[Unary::Negate, Unary::Negate],
                _ => &[Unary::Negate],
            };
            self.cursor = self.cursor.after_next().after_spaces();
        }
        signs
    }
}
