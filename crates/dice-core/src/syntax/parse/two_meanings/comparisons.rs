//! Comparisons that may count dice or compare totals.

use alloc::format;
use core::ops::Range;

use super::{COUNT_OR_TOTAL, ambiguous};
use crate::error::{Error, Result, refusal};
use crate::meaning::{Comparison, Sides, Unary};
use crate::span::Span;
use crate::syntax::ast::{Kind, Node, Subject, Term};
use crate::syntax::hints::as_condition;
use crate::syntax::parse::Parser;
use crate::total::Total;

impl Parser<'_> {
    /// `5d10>=8+2`
    pub(crate) fn check_nothing_follows_a_count(&self, start: usize) -> Result<()> {
        let node = &self.ast.nodes[self.last_atom];
        let Some(count) = node.as_term().and_then(Term::count).filter(|_| !node.bracketed) else {
            return Ok(());
        };
        let (next, sign) = (self.cursor.after_spaces(), count.span.start());
        if !matches!(next.peek(), Some('+' | '-' | '&' | '*' | '/' | '%')) || next.is_at("&&") {
            return self.check_no_second_comparison();
        }
        if next.is_at("%") && !self.is_remainder(next)? {
            return Ok(());
        }
        let (counted, arithmetic) =
            (self.quote(start, next.position()), self.quote_rest(next.position()));
        let message = "arithmetic after a count may belong to the count or to its threshold";
        let error = ambiguous(next.next_span(), message)
            .offer("to change the count, write", format_args!("({counted}){arithmetic}"));
        Err(self.total_or_threshold(error, start, sign, "to change the threshold, write"))
    }

    /// Offers the comparison at `sign` as one of totals, and with all that follows as a threshold.
    fn total_or_threshold(
        &self,
        error: Error,
        start: usize,
        sign: usize,
        advice: &'static str,
    ) -> Error {
        let (dice, comparison) = (self.quote(start, sign), self.quote_rest(sign));
        error
            .with_hint(COUNT_OR_TOTAL)
            .offer("to compare totals, write", format_args!("({dice}){comparison}"))
            .offer(advice, format_args!("{dice}{}", as_condition(comparison, false)))
    }

    /// `d20>d20`, `10d6>2d6`
    #[cold]
    pub(super) fn dice_as_threshold(&self, start: usize, sign: usize) -> Error {
        let (dice, comparison) = (self.quote(start, sign), self.quote_rest(sign));
        let span = Span::new(sign, sign + comparison.len());
        ambiguous(span, "this comparison counts dice, so dice cannot follow it")
            .with_hint(COUNT_OR_TOTAL)
            .offer(
                "to drop dice after a count, use `dl`; to compare totals, write",
                format_args!("({dice}){comparison}"),
            )
    }

    /// `d20>max(1,2)`
    #[cold]
    pub(crate) fn missing_threshold(&self, start: usize, sign: usize) -> Error {
        match self.cursor.peek() {
            None => self.unexpected_for_value(),
            Some(second @ ('<' | '=' | '>')) => {
                let hint = match (self.quote(sign, self.cursor.position()), second) {
                    ("=", '>') => "write `>=`",
                    ("=", '<') => "write `<=`",
                    _ => "the comparisons are `>`, `>=`, `<`, `<=`, `=` and `<>`",
                };
                let error = refusal!(Syntax, "this is not a comparison");
                error.at(self.cursor.after_next().since(sign)).with_hint(hint)
            }
            _ if self.cursor.is_at_die() => self.dice_as_threshold(start, sign),
            _ => {
                let mut error = ambiguous(
                    Span::new(sign, sign + self.quote_rest(sign).len()),
                    "this comparison counts dice, so it needs a whole number, a variable or a bracket",
                );
                if self.cursor.is_at_letter() {
                    let here = self.cursor.position();
                    let (before, name) = (self.quote(start, here), self.quote_rest(here));
                    error = error.offer("for a variable, write", format_args!("{before}@{name}"));
                }
                self.total_or_threshold(error, start, sign, "to count, write")
            }
        }
    }

    /// `2+5d10>=8`, `5d10+d10>=8`. The right side has just been read.
    #[inline(never)]
    pub(crate) fn check_comparison_of_totals(
        &self,
        left: Range<usize>,
        last_atom: usize,
        comparison: Comparison,
        sign: usize,
    ) -> Result<()> {
        let (nodes, last) = (&self.ast.nodes, &self.ast.nodes[last_atom]);
        let Some(term) = last.as_term().filter(|_| !last.bracketed) else { return Ok(()) };
        if let Subject::Dice { sides, .. } = &term.subject
            && (sides.symbols().is_some()
                || self.has_dice_from(left.end)
                || !has_several_dice(&nodes[left.clone()])
                || !splits(sides, comparison, literal(&nodes[left.end..])))
        {
            return Ok(());
        }
        let (start, end) = (self.scope.start, last.span.end());
        let (total, comparison) =
            (self.quote(start, sign), self.quote(sign, self.cursor.position()));
        let (before, label) = (self.quote(start, term.start), self.quote(end, sign));
        let counted = match term.deck() {
            Some(_) => format!("count({} {comparison})", last.span.of(self.notation)),
            None => self.typed(term, end).counting(&|_| true, comparison),
        };
        let term = last.span.of(self.notation);
        let message = format_args!("this comparison may test the total or count within `{term}`");
        Err(ambiguous(self.cursor.since(sign), message)
            .with_hint(COUNT_OR_TOTAL)
            .offer("to test the total, write", format_args!("({total}){comparison}"))
            .offer("to count, write", format_args!("{before}{counted}{label}")))
    }
}

/// What is not literal is taken to be several.
fn has_several_dice(nodes: &[Node]) -> bool {
    let counts = nodes.iter().map(|node| node.written_dice().unwrap_or(2));
    counts.fold(0, i64::saturating_add) > 1
}

/// The value of a bare number, with or without a minus.
fn literal(nodes: &[Node]) -> Option<Total> {
    match nodes {
        _ if nodes.iter().any(|node| node.bracketed) => None,
        [Node { kind: Kind::Number(number), .. }] => Some(*number),
        [
            Node { kind: Kind::Number(number), .. },
            Node { kind: Kind::Unary(Unary::Negate), .. },
        ] => number.negate().ok(),
        _ => None,
    }
}

/// Whether some faces pass and others fail.
pub(crate) fn splits(sides: &Sides, comparison: Comparison, threshold: Option<Total>) -> bool {
    verdicts(Some(sides), comparison, threshold) == [true; 2]
}

/// Whether some face fails, and whether some passes. What is not literal is taken to do both.
pub(crate) fn verdicts(
    sides: Option<&Sides>,
    comparison: Comparison,
    threshold: Option<Total>,
) -> [bool; 2] {
    let (Some(sides), Some(threshold)) = (sides, threshold) else { return [true; 2] };
    let face = threshold.floor();
    let ((lowest, highest), has_face) = match (sides.deck(), sides.literal_die()) {
        (Some(deck), _) => {
            (deck.range(), deck.values().any(|(low, high)| (low..=high).contains(&face)))
        }
        (_, Ok(Some(die))) => (die.range(), die.index_of(face).is_some()),
        _ => return [true; 2],
    };
    let met = if has_face { face } else { lowest };
    let passes = [lowest, highest, met].map(|face| comparison.holds(face.into(), threshold));
    [false, true].map(|verdict| passes.contains(&verdict))
}
