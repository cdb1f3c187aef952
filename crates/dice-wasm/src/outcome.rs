//! An outcome as the data that `bindings/js/src/outcome.ts` describes.

use std::cell::Cell;

use dice_core::{ErrorKind, Expression, Outcome, RolledDie};
use dice_records::{Fields, Value};

use crate::failure::{Failure, Result};
use crate::tape::{self, Taped};

/// Each result and term carries its own text, so a short line could otherwise fill gigabytes.
const MAX_BYTES: usize = 64 << 20;
/// About what a term takes in JavaScript, apart from its text and dice.
const TERM_BYTES: usize = 253;
/// What each text is taken to need beside its own bytes.
const TEXT_BYTES: usize = 3;

thread_local! {
    /// Memory for the next outcome. One that a caller's source makes meanwhile finds none, and makes its own.
    static SPARE: Cell<Option<Box<Outcome>>> = const { Cell::new(None) };
}

/// Lends an outcome to roll into.
pub(crate) fn with_outcome<T>(action: impl FnOnce(&mut Outcome) -> Result<T>) -> Result<T> {
    let mut outcome = SPARE.take().unwrap_or_default();
    let done = action(&mut outcome)?;
    SPARE.set(Some(outcome));
    Ok(done)
}

/// Of the dice only the symbols are counted, because the draw limit bounds the rest.
pub(crate) fn check_size(outcome: &Outcome) -> Result<()> {
    let mut bytes = 0;
    let mut add = |more: usize| {
        bytes += more;
        check_bytes(bytes)
    };
    for result in outcome.results() {
        add(2 * result.span().len())?;
        for term in result.terms() {
            let texts = [Some(term.text()), term.label(), term.word(), term.name()];
            add(texts.iter().flatten().fold(TERM_BYTES, |sum, text| sum + size(text)))?;
            if !term.is_number() {
                term.dice().flat_map(RolledDie::symbols).map(size).try_for_each(&mut add)?;
            }
        }
    }
    Ok(())
}

fn size(text: &str) -> usize {
    text.len() + TEXT_BYTES
}

pub(crate) fn check_bytes(bytes: usize) -> Result<()> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let message =
        format!("the terms and text of an outcome are limited to {} MiB", MAX_BYTES >> 20);
    Err(Failure::refusal(
        ErrorKind::Limit,
        message,
        Some("repeat it fewer times, or roll only its totals"),
    ))
}

pub(crate) fn outcome_record(expression: &Expression, outcome: &Outcome) -> Result<Taped> {
    check_size(outcome)?;
    tape::record(outcome.text(), |tape| {
        let tape = tape
            .list("results", outcome.results().enumerate(), |tape, (index, result)| {
                let notation = expression.result_notation(index).unwrap_or_default();
                dice_records::result(tape, result, notation)
            })
            .with("text", outcome.text())
            .list("variables", outcome.variables(), |tape, (name, value)| {
                tape.with("name", name).with("exact", Value::Exact(value))
            });
        let thrown_again = outcome.thrown_again().iter().map(|&index| index as i64).collect();
        Ok(dice_records::draws(tape, outcome.draws())
            .with("thrown_again", Value::Integers(thrown_again)))
    })
}
