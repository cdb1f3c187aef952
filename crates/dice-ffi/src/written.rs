//! What an expression holds
//!
//! These calls look at a designer's text without rolling it. `dice_expression_text` gives its variables
//! and names, and `dice_expression_words` its words.

use dice_core::{Expression, WrittenTerm};

use crate::boundary::{Buffer, Handle, guard};
use crate::breakdown::{DICE_TERM_COUNT, DICE_TERM_CUSTOM, DICE_TERM_LABELLED};
use crate::error::DiceStatus;
use crate::expression::DiceExpression;
use crate::flatten::{flags, narrow, term_kind};
use crate::text::DiceText;

/// A dice term, a group, a chance, a between, a deal, another labelled value or a binding, as it is written.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceWrittenTerm {
    /// How many dice it begins with, or -1 unless it is a dice term or a deal and that number is literal.
    pub count: i64,
    /// How many sides its dice have, or -1 unless it is a dice term and they are literal.
    pub sides: i32,
    /// A `DICE_TERM_KIND_` value.
    pub kind: u32,
    /// The bits `DICE_TERM_LABELLED`, `DICE_TERM_CUSTOM` and `DICE_TERM_COUNT`.
    pub flags: u32,
    /// The first byte of its notation.
    pub start: u32,
    /// One past the last, before any label.
    pub end: u32,
    /// The first byte of its label, inside the brackets; 0 without one.
    pub label_start: u32,
    /// One past the last; 0 without one.
    pub label_end: u32,
    /// For a binding, the index of its name for `DICE_TEXT_NAME`; otherwise -1.
    pub name: i32,
    /// For later releases.
    pub reserved: [u32; 6],
}

/// Gives its terms, in every branch. Each follows those inside it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_terms(
    expression: *const DiceExpression,
    terms: *mut DiceWrittenTerm,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let expression = DiceExpression::get(expression)?;
        let all = expression.terms().map(|term| record(&term, expression));
        Buffer::new(terms, capacity, needed, "terms")?.fill(all)
    })
}

/// Lends each of its labels once. They last as long as the expression.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_labels(
    expression: *const DiceExpression,
    labels: *mut DiceText,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let all = DiceExpression::get(expression)?.labels();
        Buffer::new(labels, capacity, needed, "labels")?.fill(all.map(DiceText::from))
    })
}

fn record(term: &WrittenTerm<'_>, expression: &Expression) -> DiceWrittenTerm {
    let (span, label) = (narrow(term.span()), narrow(term.label_span().unwrap_or_default()));
    let name = expression.names().position(|name| Some(name) == term.name());
    DiceWrittenTerm {
        count: term.count().map_or(-1, |count| count as i64),
        sides: term.sides().map_or(-1, |sides| sides as i32),
        kind: term_kind(term.kind()),
        flags: flags([
            (DICE_TERM_LABELLED, term.label_span().is_some()),
            (DICE_TERM_CUSTOM, term.is_custom()),
            (DICE_TERM_COUNT, term.is_count()),
        ]),
        start: span.start,
        end: span.end,
        label_start: label.start,
        label_end: label.end,
        name: name.map_or(-1, |index| index as i32),
        reserved: [0; 6],
    }
}
