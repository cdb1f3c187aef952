//! `chance`, and the `%` that makes a percentage there and takes a remainder elsewhere.

use super::{Commas, Opening, Parser};
use crate::error::{Error, Result, refusal};
use crate::meaning::Probability;
use crate::span::Span;
use crate::syntax::ast::{Kind, Rule};
use crate::syntax::cursor::Cursor;

const FORMS: &str = "write it as in `chance(25%)`, `chance(0.25)` or `chance(1 in 4)`";

impl Parser<'_> {
    #[inline(never)]
    pub(super) fn chance(&mut self, start: usize) -> Result<()> {
        self.check_dice_may_stand(self.cursor.since(start))?;
        let (outer, open) = (self.scope, self.open(Commas::Separate)?);
        self.scope.is_chance = true;
        self.expression(Opening::Alone)?;
        let has_in = self.cursor.eat_keyword("in");
        if has_in {
            self.expression(Opening::Alone)?;
        }
        let written = self.end_of_chance(has_in)?;
        self.close(')', open, &outer)?;
        self.push_rule(Rule::Chance(written), start);
        Ok(())
    }

    #[inline(never)]
    fn end_of_chance(&mut self, has_in: bool) -> Result<Probability> {
        self.cursor.skip_spaces();
        let next = self.cursor.next_span();
        match (self.cursor.peek(), has_in) {
            (Some(',' | ':'), _) | (Some('%'), true) => {
                Err(refusal!(Syntax, "`chance` takes one probability").at(next).with_hint(FORMS))
            }
            (_, true) => Ok(Probability::In),
            _ if self.cursor.eat('%') => Ok(Probability::Percent),
            _ => Ok(Probability::Fraction),
        }
    }

    /// Whether the `%` at `sign` is an operator. It is not if it ends a `chance`, and is refused if no value follows.
    #[inline(never)]
    pub(super) fn is_remainder(&self, sign: Cursor<'_>) -> Result<bool> {
        let mut next = sign.after_next().after_spaces();
        let is_value = match next.peek() {
            None | Some(')') if self.scope.is_chance => return Ok(false),
            Some('+' | '-') => !self.scope.is_chance,
            Some('0'..='9' | '(' | '{' | '@' | '"' | '.') => true,
            _ if next.keyword().is_some() || !next.is_at_letter() => false,
            _ if next.is_at_die() || sign.position() > self.cursor.position() => true,
            _ => {
                while next.eat_if(|letter| letter.is_alphabetic() || letter == '_') {}
                next.after_spaces().peek() == Some('(')
            }
        };
        if is_value { Ok(true) } else { Err(self.stray_percent(sign.next_span())) }
    }

    #[cold]
    fn stray_percent(&self, sign: Span) -> Error {
        if self.scope.is_chance {
            return refusal!(Syntax, "a `%` ends the argument of `chance`, and covers all of it")
                .at(sign)
                .with_hint("write it once, as in `chance(25 + @bonus%)`");
        }
        let error =
            refusal!(Syntax, "`%` takes a remainder here, and no number follows it").at(sign);
        let error = error.with_hint("for a percent chance, write it as in `chance(25%)`");
        let atom = self.atom_before(sign.start());
        let Some(atom) = atom.filter(|atom| atom.is_lone_value() && !atom.bracketed) else {
            return error;
        };
        let share = atom.span.of(self.notation);
        let error = error.offer("for a chance, write", format_args!("chance({share}%)"));
        match atom.kind {
            _ if self.scope.opening == Opening::Tested => error,
            Kind::Number(number) => {
                number.divide(100.into()).into_iter().fold(error, |error, factor| {
                    error.offer("for a multiplier, write", factor.decimal())
                })
            }
            _ => error.offer("for a multiplier, write", format_args!("{share}/100")),
        }
    }
}
