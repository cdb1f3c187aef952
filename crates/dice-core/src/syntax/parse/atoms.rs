//! Numbers, variables and labels, and which kind of atom is next.

use alloc::vec::Vec;

use smol_str::SmolStr;

use super::Parser;
use super::arithmetic::Before;
use super::brackets::never_closed;
use crate::error::{Result, refusal};
use crate::meaning::Amount;
use crate::syntax::ast::{Kind, Rule};
use crate::syntax::characters::plain;
use crate::total::Total;

impl Parser<'_> {
    pub(super) fn labelled_atom(&mut self, before: Before) -> Result<()> {
        let start = self.cursor.position();
        self.atom(before)?;
        self.finish_atom(start)
    }

    #[inline(never)]
    fn finish_atom(&mut self, start: usize) -> Result<()> {
        self.last_atom = self.ast.nodes.len() - 1;
        if self.cursor.after_spaces().peek() == Some('[') {
            self.label(start)?;
        }
        self.check_nothing_follows_a_count(start)
    }

    fn atom(&mut self, before: Before) -> Result<()> {
        let start = self.cursor.position();
        let count = match self.cursor.peek() {
            Some('(') => {
                self.bracket()?;
                Some(Amount::Operand(0)).filter(|_| self.is_before_die())
            }
            Some('0'..='9') => self.number_or_count()?,
            Some('@') => return self.variable(),
            Some('"') => return self.word(),
            Some('{') => return self.group(),
            _ if self.cursor.is_at_die() => Some(Amount::Literal(1)),
            _ => {
                self.call()?;
                Some(Amount::Operand(0)).filter(|_| self.cursor.is_at_die())
            }
        };
        let Some(count) = count else { return Ok(()) };
        self.check_space_before_die(start, before)?;
        self.dice(count, start)
    }

    #[inline(never)]
    fn is_before_die(&self) -> bool {
        let mut in_line = self.cursor;
        in_line.spans_lines = false;
        in_line.after_spaces().is_at_die()
    }

    /// Reads digits. If a die follows they are its count, and otherwise they become a node.
    #[inline(never)]
    fn number_or_count(&mut self) -> Result<Option<Amount>> {
        let start = self.cursor.position();
        let whole = self.cursor.integer()?.unwrap_or_default();
        let number = if self.cursor.is_at_fraction() {
            self.decimal(whole, start)?
        } else if self.is_before_die() {
            return Ok(Some(Amount::Literal(whole)));
        } else {
            whole.into()
        };
        self.push(Kind::Number(number), start);
        Ok(None)
    }

    /// Reads the point and the digits that follow `whole`.
    pub(super) fn decimal(&mut self, whole: i64, start: usize) -> Result<Total> {
        self.cursor.bump();
        let mut digits = Vec::new();
        while let Some(digit) = self.cursor.peek_digit() {
            digits.push(digit);
            self.cursor.bump();
        }
        let span = self.cursor.since(start);
        if self.is_before_die() {
            return Err(refusal!(
                OutOfRange,
                "a count of dice must be whole, with no decimal point"
            )
            .at(span));
        }
        let fraction = Total::of_decimals(digits.into_iter());
        fraction.and_then(|fraction| fraction.add(whole.into())).map_err(|error| error.at(span))
    }

    #[inline(never)]
    pub(super) fn variable(&mut self) -> Result<()> {
        let (start, text) = (self.cursor.position(), self.variable_name()?);
        let kind = match self.names.iter().rfind(|name| name.text == text) {
            Some(name) => Kind::Rule(Rule::Name(name.clone().into())),
            None => Kind::Variable(text),
        };
        self.push(kind, start);
        Ok(())
    }

    /// Reads an `@` and what follows it.
    pub(super) fn variable_name(&mut self) -> Result<SmolStr> {
        let start = self.cursor.position();
        self.cursor.bump();
        if !self.cursor.peek().is_some_and(|first| first.is_ascii_alphabetic() || first == '_') {
            let error = refusal!(Syntax, "a variable's name starts with an ASCII letter or `_`");
            return Err(error.at(self.cursor.since(start)).with_hint("write it as in `d20+@str`"));
        }
        let name = self.cursor.eat_typed(
            |typed| matches!(plain(typed), 'a'..='z' | 'A'..='Z' | '0'..='9' | '_' | '.'),
        );
        Ok(if name.is_ascii() { name.into() } else { name.chars().map(plain).collect() })
    }

    fn label(&mut self, start: usize) -> Result<()> {
        let subject = self.cursor.since(start);
        self.cursor.skip_spaces();
        let open = self.cursor.next_span();
        let mut depth = 0;
        let text = loop {
            match self.cursor.peek() {
                None => return Err(never_closed(open, ']')),
                Some('[') => depth += 1,
                Some(']') if depth == 1 => break self.cursor.since(open.end()),
                Some(']') => depth -= 1,
                Some(_) => {}
            }
            self.free_character()?;
        };
        self.cursor.bump();
        if text.range().is_empty() {
            return Err(refusal!(Syntax, "this label is empty").at(self.cursor.since(open.start())));
        }
        self.push(Kind::Label { text, subject }, start);
        Ok(())
    }
}
