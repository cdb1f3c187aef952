//! Ordinary text that would give a plausible wrong number. Each hint spells both meanings.

mod comparisons;
mod modifiers;
mod worth;

pub(crate) use comparisons::{splits, verdicts};
pub(crate) use worth::{advise, check_for};

use super::Parser;
use super::arithmetic::Before;
use crate::error::{Error, ErrorKind, Result, refusal};
use crate::meaning::{Amount, Binary};
use crate::span::Span;
use crate::syntax::ast::Kind;
use crate::syntax::hints::is_integer;
use crate::total::Total;

/// The hint for an ambiguous comparison when another fault in the text stops the offers from parsing.
const COUNT_OR_TOTAL: &str =
    "to count dice, write it as in `(5d10>=8)+2`; to compare the total, as in `(2d6)>=7`";

#[cold]
pub(super) fn ambiguous(span: Span, message: impl core::fmt::Display) -> Error {
    refusal!(Ambiguous, "{message}").at(span)
}

/// `@nd6` and `@low..9`, which are each one variable. If it has no value, it may have been meant as a roll.
#[cold]
pub(crate) fn dice_in_variable(error: Error, notation: &str) -> Error {
    let variable = error.span().filter(|_| error.kind() == ErrorKind::MissingVariable);
    let Some(variable) = variable.and_then(|span| notation.get(span)) else { return error };
    if let Some((low, high)) = variable.split_once("..") {
        return error.offer("for a range, write", format_args!("between({low}, {high})"));
    }
    match variable.rsplit_once('d') {
        Some((count, sides)) if is_integer(sides) => {
            error.offer("for a count of dice, write", format_args!("({count})d{sides}"))
        }
        _ => error,
    }
}

impl Parser<'_> {
    /// `2x3`
    #[cold]
    pub(super) fn repeat_without_dice(&self, start: usize, body: usize) -> Error {
        let times = self.quote(start, body).trim_end_matches(|end: char| !end.is_numeric());
        let body = self.quote(body, self.cursor.position());
        ambiguous(self.cursor.since(start), "`x` repeats a roll, and this has no dice")
            .offer("to multiply, write", format_args!("{times}*({body})"))
            .offer("to repeat, add dice, as in", format_args!("{times}xd6"))
    }

    /// `6#4d6`
    #[cold]
    pub(super) fn hash_without_space(&self) -> Error {
        ambiguous(self.cursor.next_span(), "`#` needs a space before it")
            .with_hint("to repeat a roll, write `6x4d6`; for a comment, write `4d6 # note`")
    }

    /// `d20+11/+6`, `3d10%+20`
    #[inline]
    pub(super) fn check_sign_after(&self, operator: Binary) -> Result<()> {
        let (message, hint) = match (operator, self.cursor.peek()) {
            (Binary::Divide | Binary::FloorDivide, Some('+')) => (
                "`+` cannot follow a division sign",
                "for several attacks, write `d20+11; d20+6`; to divide, leave out the `+`",
            ),
            (Binary::Remainder, Some('+' | '-')) => (
                "a sign cannot follow `%`, which takes a remainder",
                "for a percentage, leave out the `%`; for a remainder, write it as in `d20%(-3)`",
            ),
            _ => return Ok(()),
        };
        Err(ambiguous(self.cursor.next_span(), message).with_hint(hint))
    }

    /// `1/2d6`, which is half a die in several games. A product has just been read.
    #[inline(never)]
    pub(super) fn check_half_die(&self) -> Result<()> {
        let [before @ .., dice, quotient] = &self.ast.nodes[..] else { return Ok(()) };
        let Some(term) = dice.as_term().filter(|term| term.deck().is_none()) else { return Ok(()) };
        let is_bare = dice.operand_count() == 0 || term.has_open_sides;
        let Some(one) = before.iter().rfind(|node| node.span.start() < term.start) else {
            return Ok(());
        };
        let is_half = matches!(one.kind, Kind::Number(Total::ONE))
            && is_bare
            && dice.dice_count() == Some(Amount::Literal(2))
            && matches!(quotient.kind, Kind::Binary(Binary::Divide));
        if !is_half || one.bracketed || dice.bracketed {
            return Ok(());
        }
        let dice = dice.span.of(self.notation);
        let die =
            dice.trim_start_matches(|first: char| first.is_numeric() || first.is_whitespace());
        Err(ambiguous(quotient.span, "this may be half a die or 1 divided by two dice")
            .offer("for half a die, write", format_args!("ceil({die}/2)"))
            .offer("to divide, write", format_args!("1/({dice})")))
    }

    /// `d20+5 d8`
    #[inline(never)]
    pub(super) fn check_space_before_die(&self, start: usize, before: Before) -> Result<()> {
        let die = self.cursor.after_spaces();
        if before == Before::Start
            || die.position() == self.cursor.position()
            || die.after_next().peek() == Some(' ')
        {
            return Ok(());
        }
        let mut end = die.after_next();
        while end.eat_if(|next| matches!(next, '0'..='9' | '%' | 'f')) {}
        let (count, die) =
            (self.quote(start, die.position()), self.quote(die.position(), end.position()));
        let message = format_args!("`{count}` may be a number of its own or the count of `{die}`");
        Err(ambiguous(end.since(start), message)
            .with_hint("for a count, leave out the space; for another roll, put `;` before it")
            .offer("for a count, write", format_args!("{count}{die}"))
            .offer("for another roll, write", format_args!("{count}; {die}")))
    }
}
