//! Dice terms and groups, up to their modifiers.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::brackets::never_closed;
use super::{Diceless, Opening, Parser};
use crate::die::{FATE, ListedFaces};
use crate::error::{Error, Result, refusal};
use crate::meaning::{Amount, Sides};
use crate::span::Span;
use crate::syntax::ast::{Subject, Term};

pub(super) const MIXED_FACES: &str = "a die has numbers or symbols, but not both";

impl Parser<'_> {
    /// Reads a term from its `d` on.
    pub(super) fn dice(&mut self, count: Amount, start: usize) -> Result<()> {
        let term = self.die(count, start)?;
        match term.sides() {
            Some(Sides::Numbered(Amount::Operand(_))) if term.has_open_sides => self.variable()?,
            Some(Sides::Numbered(Amount::Operand(_))) => self.bracket()?,
            _ => {}
        }
        self.modifiers(term)
    }

    /// Reads the `d` and literal sides, and stops at a bracket or variable that gives the sides.
    #[inline(never)]
    fn die(&mut self, count: Amount, start: usize) -> Result<Box<Term>> {
        self.cursor = self.cursor.after_spaces().after_next();
        let letter = self.cursor.since(start);
        self.check_dice_may_stand(letter)?;
        self.cursor.skip_spaces();
        let (first, mut operands) = (self.cursor.peek(), u16::from(count.literal().is_none()));
        let sides = if matches!(first, Some('(' | '@')) {
            operands += 1;
            Sides::Numbered(Amount::Operand(operands - 1))
        } else {
            self.literal_sides(letter)?
        };
        let subject = Subject::Dice { count, sides, is_percent: first == Some('%') };
        let mut term = self.term(subject, operands, start);
        term.has_open_sides = first == Some('@');
        Ok(term)
    }

    pub(super) fn check_dice_may_stand(&self, dice: Span) -> Result<()> {
        self.scope.diceless.map_or(Ok(()), |place| Err(dice_where_none_may_be(place).at(dice)))
    }

    pub(super) fn term(&self, subject: Subject, operand_count: u16, start: usize) -> Box<Term> {
        Box::new(Term {
            subject,
            modifiers: Vec::new(),
            operand_count,
            start,
            stands_alone: start == self.scope.start && self.scope.opening == Opening::Alone,
            is_tested: self.scope.opening == Opening::Tested,
            has_open_sides: false,
        })
    }

    /// `letter` reaches from the start of the term to the end of its `d`.
    fn literal_sides(&mut self, letter: Span) -> Result<Sides> {
        let start = self.cursor.position();
        if let Some(sides) = self.whole_number("a number of sides")? {
            if sides == 0 && self.quote(start, self.cursor.position()) == "00" {
                return Err(double_zero().at(self.cursor.since(letter.start())));
            }
            return Ok(Sides::Numbered(Amount::Literal(sides)));
        }
        match self.cursor.peek() {
            Some('{') => self.faces_in_braces(),
            _ if self.cursor.eat('%') => Ok(Sides::Numbered(Amount::Literal(100))),
            _ if self.cursor.eat('f') => Ok(listed(FATE.into())),
            _ => Err(self.missing_sides(letter)),
        }
    }

    fn faces_in_braces(&mut self) -> Result<Sides> {
        let outside = core::mem::replace(&mut self.cursor.spans_lines, true);
        let sides = match self.cursor.after_next().after_spaces().peek() {
            Some('"') => Sides::Symbols(self.symbols()?),
            _ => listed(self.listed_faces()?),
        };
        self.cursor.spans_lines = outside;
        Ok(sides)
    }

    fn listed_faces(&mut self) -> Result<Vec<i64>> {
        let open = self.cursor.next_span();
        let mut faces = Vec::new();
        loop {
            self.cursor = self.cursor.after_next().after_spaces();
            let face = self.signed_whole("a face")?;
            faces.extend(face);
            self.cursor.skip_spaces();
            match (face, self.cursor.peek()) {
                (_, None) => return Err(never_closed(open, '}')),
                (Some(_), Some(',')) => {}
                (Some(_), Some('}')) => {
                    self.cursor.bump();
                    return Ok(faces);
                }
                _ => {
                    let error = refusal!(
                        Syntax,
                        "a die's faces are whole numbers with commas between them"
                    );
                    return Err(error.at(self.cursor.next_span()).with_hint(
                        match self.cursor.peek() {
                            Some('"') => MIXED_FACES,
                            Some(next)
                                if faces.is_empty() && (next.is_alphabetic() || next == '\'') =>
                            {
                                "put each symbol in double quotes, as in `d{\"heads\", \"tails\"}`"
                            }
                            _ => "write it as in `d{1,1,2,5}`",
                        },
                    ));
                }
            }
        }
    }

    /// As [`whole_number`](Self::whole_number), after any sign.
    pub(super) fn signed_whole(&mut self, role: &str) -> Result<Option<i64>> {
        let sign = if self.cursor.peek() == Some('-') { -1 } else { 1 };
        self.cursor.eat_if(|sign| matches!(sign, '+' | '-'));
        self.cursor.skip_spaces();
        Ok(self.whole_number(role)?.map(|number| sign * number))
    }

    /// Reads digits where no decimal point may follow. `role` names them in the refusal.
    #[inline(never)]
    pub(super) fn whole_number(&mut self, role: &str) -> Result<Option<i64>> {
        let start = self.cursor.position();
        let number = self.cursor.integer()?;
        if number.is_some() && self.cursor.is_at_fraction() {
            return Err(self.not_whole(role, start));
        }
        Ok(number)
    }

    #[cold]
    fn not_whole(&mut self, role: &str, start: usize) -> Error {
        while self.cursor.eat_if(|next| matches!(next, '.' | '0'..='9')) {}
        refusal!(OutOfRange, "{role} must be whole, with no decimal point")
            .at(self.cursor.since(start))
    }

    #[cold]
    fn missing_sides(&self, letter: Span) -> Error {
        let (advice, sides) = match self.cursor.peek() {
            Some('[') => ("list faces in braces, as in", "{1,1,2}"),
            _ => ("add them, as in", "6"),
        };
        refusal!(Syntax, "this die has no sides")
            .at(letter)
            .offer(advice, format_args!("{}{sides}", letter.of(self.notation)))
    }

    pub(super) fn group(&mut self) -> Result<()> {
        let start = self.cursor.position();
        let entries = self.entries('}')?;
        let term = self.group_of(entries, start)?;
        self.modifiers(term)
    }

    #[inline(never)]
    fn group_of(&self, entries: Vec<Span>, start: usize) -> Result<Box<Term>> {
        match entries.len() {
            ..2 => Err(group_of_one().at(self.cursor.since(start))),
            count => Ok(self.term(Subject::Group { entries }, count as u16, start)),
        }
    }
}

fn listed(faces: Vec<i64>) -> Sides {
    Sides::Listed(Box::new(ListedFaces::new(faces.into())))
}

#[cold]
fn dice_where_none_may_be(place: Diceless) -> Error {
    let (place, hint) = match place {
        Diceless::Modifier => (
            "a modifier's number",
            "to compare two totals, put the first in brackets, as in `(d20)>(d20+2)`",
        ),
        Diceless::Weight => {
            ("a weight", "name them first, as in `let @w = d4 in weighted(@w: 1, 2: 0)`")
        }
        Diceless::Copies => {
            ("a number of copies", "name them first, as in `let @n = d4 in deal(2, @n: 1, 5: 0)`")
        }
        Diceless::Bound => (
            "a table's key",
            "name them first, as in `let @n = d4 in table(d6, (@n)..: 1, else: 0)`",
        ),
        Diceless::Argument => (
            "the argument after a pool",
            "put the pool first; for a rolled number, name it, as in `let @n = d6 in count(3d6 >= @n)`",
        ),
    };
    refusal!(Syntax, "{place} cannot have dice in it").with_hint(hint)
}

#[cold]
fn double_zero() -> Error {
    refusal!(OutOfRange, "a die needs at least 1 side, and this has 0")
        .with_hint("for percentile dice, write `d%` or `d100`")
}

#[cold]
fn group_of_one() -> Error {
    refusal!(Syntax, "a group needs two or more entries, with commas between them")
        .with_hint("a group ranks its entries' totals, so list each die, as in `{d6,d6,d8,d8}k3`")
}
