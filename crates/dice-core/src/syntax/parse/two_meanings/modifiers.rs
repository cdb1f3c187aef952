//! Modifiers that may have been meant as something else.

use super::{COUNT_OR_TOTAL, ambiguous};
use crate::error::{Error, Result};
use crate::meaning::{Action, Condition, Sides};
use crate::span::Span;
use crate::syntax::ast::{Modifier, Subject, Term};
use crate::syntax::cursor::Cursor;
use crate::syntax::hints::{as_condition, digits, is_integer, without_last_words};
use crate::syntax::parse::{Opening, Parser};

const BANG_EQUALS: &str = "after dice, `!=` may mean \"not equal\" or an explosion";
const TO_COUNT: &str = "to count, write";
const TO_EXPLODE: &str = "to explode, write";
const TO_COMPARE: &str = "to compare the total, write";

impl Parser<'_> {
    /// `2d6!=6`, `10d10! >= 8`, `4d6k>3`. A comparison is next.
    pub(crate) fn check_comparison_after(&self, term: &Term) -> Result<()> {
        let mut ahead = self.cursor.after_spaces();
        let sign = ahead.position();
        let is_operator = self.scope.opening == Opening::Tested && sign > self.cursor.position();
        if !term.is_group() && !is_operator && ahead.eat_all("!=") {
            return Err(self.bang_equals(term, ahead.since(sign), ""));
        }
        let Some(last) = term.modifiers.last().filter(|last| last.action.is_bare()) else {
            return Ok(());
        };
        let (dice, comparison) = (self.quote(term.start, sign), self.quote_rest(sign));
        let (typed, spelling) = (self.typed(term, sign), last.spelling);
        let span = Span::new(last.span.start(), sign + comparison.len());
        let error = match last.action {
            Action::Reroll(..) | Action::Explode(..) => ambiguous(
                span,
                format_args!(
                    "after a space, this comparison may count dice or be the condition of `{spelling}`"
                ),
            )
            .offer(TO_COUNT, typed.counting(&|_| true, comparison))
            .offer("for a condition, write", format_args!("{dice}{}", as_condition(comparison, false))),
            Action::Keep(..) if spelling != "k" => return Ok(()),
            Action::Keep(..) | Action::Drop(..) => {
                ambiguous(span, format_args!("`{spelling}` takes a number of dice and no condition"))
                    .offer(TO_COUNT, typed.counting(&|one| one.span != last.span, comparison))
            }
            _ => return Ok(()),
        };
        let total = self.quote(self.scope.start, sign);
        Err(error
            .with_hint(COUNT_OR_TOTAL)
            .offer(TO_COMPARE, format_args!("({total}){comparison}")))
    }

    /// Whether the comparison of the `count` that `term` is in begins at `ahead`. Refuses `count(3d6!=1)`.
    pub(crate) fn is_at_reader_sign(&self, mut ahead: Cursor<'_>, term: &Term) -> Result<bool> {
        let sign = ahead.position();
        if self.scope.reader_sign != Some(sign as u16) {
            return Ok(false);
        }
        if sign > self.cursor.position() || term.is_group() || !ahead.eat_all("!=") {
            return Ok(true);
        }
        Err(ambiguous(ahead.since(sign), BANG_EQUALS)
            .with_hint("for \"not equal\", put a space before it, as in `count(3d6 != 1)`"))
    }

    /// `2d6!!=6`. The spelling has just been read.
    pub(crate) fn check_bang_is_no_comparison(&self, spelling: &str, term: &Term) -> Result<()> {
        if spelling != "!!"
            || self.cursor.peek() != Some('=')
            || self.is_at_reader_sign(self.cursor, term)?
        {
            return Ok(());
        }
        let bang = self.notation.floor_char_boundary(self.cursor.position() - 1);
        Err(self.bang_equals(term, self.cursor.after_next().since(bang), "!"))
    }

    /// `unread` is an explosion that stands before `sign` and is not yet among the term's modifiers.
    #[cold]
    fn bang_equals(&self, term: &Term, sign: Span, unread: &str) -> Error {
        let (dice, number) = (self.quote(term.start, sign.start()), self.quote_rest(sign.end()));
        let mut error = ambiguous(sign, BANG_EQUALS);
        if is_integer(number) {
            error = error.offer("to explode on a face, write", format_args!("{dice}!{number}"));
        }
        if unread.is_empty() {
            let others = alloc::format!("<>{number}");
            let counted = self.typed(term, sign.start()).counting(&|_| true, &others);
            error = error.offer("to count other faces, write", counted);
        }
        let total = self.quote(self.scope.start, sign.start());
        error
            .with_hint(
                "for \"not equal\", write `<>`; to explode on a face, write it as in `2d6!6`",
            )
            .offer(TO_COMPARE, format_args!("({total})<>{number}"))
    }

    /// `max(d6x2,4)`. A listed face has just been read.
    pub(crate) fn check_comma_after_face(&self) -> Result<()> {
        let mut ahead = self.cursor.after_spaces();
        let comma = ahead.position();
        if !ahead.eat(',') {
            return Ok(());
        }
        ahead.skip_spaces();
        if ahead.integer()?.is_none() || ahead.after_spaces().is_at_die() {
            return Ok(());
        }
        let error =
            ambiguous(ahead.since(comma), "this number may be another face or the next entry");
        Err(error.with_hint(
            "put the dice in brackets: `max((d6x2,4),1)` has two faces, and `max((d6x2),4)` has one",
        ))
    }

    /// `2d6 x 5`, `10d6 d8`, `1d6 red`, `8d6r1,2d6`, `10d6>2d6`, `4dFr-1`
    pub(crate) fn check_modifier_has_one_meaning(
        &self,
        term: &Term,
        &Modifier { ref action, span, spelling, after_space, .. }: &Modifier,
    ) -> Result<()> {
        if spelling == "d"
            && let Some(count) = term.count()
        {
            return Err(self.dice_as_threshold(term.start, count.span.start()));
        }
        let (dice, text) = (self.quote(term.start, span.start()), span.of(self.notation));
        let after_letter = self.notation.ceil_char_boundary(span.start() + 1);
        let is_like_a_word =
            after_space && action.is_bare() && spelling.starts_with(char::is_alphabetic);
        let last = term.modifiers.last();
        let after_list = last
            .and_then(|last| last.action.condition())
            .is_some_and(|last| matches!(last, Condition::Faces(faces) if faces.len() > 1));
        let next = self.cursor.after_spaces();
        Err(if is_like_a_word && self.cursor.is_at_letter() {
            self.foreign_word(span.start(), false).unwrap_or_else(|| self.free_word(span.start()))
        } else if after_space && spelling.starts_with('x') {
            let number = self.quote_rest(after_letter);
            let error = ambiguous(span, "after a space, `x` may multiply or explode")
                .with_hint("to multiply, write `*` for `x`; to explode, leave out the space")
                .offer("to multiply, write", format_args!("{dice}*{number}"));
            // Anything else after the `x` is a factor and no face.
            match without_last_words(number) {
                face if is_integer(face) => error.offer(TO_EXPLODE, format_args!("{dice}x{face}")),
                _ if action.is_bare() && !number.is_empty() => error,
                _ => error.offer(TO_EXPLODE, format_args!("{dice}{text}")),
            }
        } else if spelling == "d" && (after_space || after_list) {
            let number = self.quote(after_letter, span.end());
            ambiguous(span, "this `d` may begin another roll or drop dice")
                .with_hint("put `+` or `;` before another roll")
                .offer(
                    "put `+` or `;` before another roll; to drop dice, write",
                    format_args!("{dice}dl{number}"),
                )
        } else if is_like_a_word {
            let mut error = ambiguous(
                span,
                "after a space, a letter with no number may be a modifier or a word",
            )
            .with_hint("for a modifier, leave out the spaces; a label goes in square brackets");
            let number = digits(next.rest());
            if last.is_none_or(|last| !last.is_open_ended || last.spelling.contains('!')) {
                error = error.offer("for a modifier, write", format_args!("{dice}{text}{number}"));
            }
            match number {
                "" => error.offer("for a label, write", format_args!("{dice}[{text}]")),
                _ => error,
            }
        } else if has_negative_faces(term)
            && matches!(action, Action::Reroll(_, None) | Action::Explode(_, None))
            && next.peek() == Some('-')
        {
            let number = self.quote_rest(next.after_next().position());
            ambiguous(
                span,
                "on a die with negative faces, the `-` after this may name a face or subtract",
            )
            .with_hint("for a face, write it as in `4dFr=-1`; to subtract, as in `(4dFr)-1`")
            .offer("for a face, write", format_args!("{dice}{text}=-{number}"))
            .offer("to subtract, write", format_args!("({dice}{text})-{number}"))
        } else {
            return Ok(());
        })
    }
}

fn has_negative_faces(term: &Term) -> bool {
    matches!(&term.subject, Subject::Dice { sides: Sides::Listed(faces), .. } if faces.die().range().0 < 0)
}
