//! An outcome as the data that `bindings/js/src/outcome.ts` describes.

use dice_core::{ErrorKind, Expression, Outcome, RollResult, RolledDie, Term};
use dice_records::{Record, Value};

use crate::failure::{Failure, Result};
use crate::skin::record_json;

/// Each result and term carries its own text, so a short line could otherwise fill gigabytes.
const MAX_BYTES: usize = 64 << 20;
/// About what a term's record takes, apart from its text and dice.
const TERM_BYTES: usize = 253;
const QUOTING_BYTES: usize = r#""","#.len();

/// Of the dice only the symbols are counted, because the draw limit bounds the rest.
fn sizes(term: Term<'_>) -> impl Iterator<Item = usize> {
    let texts = [Some(term.text()), term.label(), term.word(), term.name()].into_iter().flatten();
    let symbols = term.dice().flat_map(RolledDie::symbols);
    texts.chain(symbols).map(|text| text.len() + QUOTING_BYTES).chain([TERM_BYTES])
}

pub(crate) fn check_size(outcome: &Outcome) -> Result<()> {
    let of_results = outcome.results().map(|result| 2 * result.span().len());
    let of_terms = outcome.results().flat_map(RollResult::terms).flat_map(sizes);
    let mut bytes = 0;
    for size in of_results.chain(of_terms) {
        bytes += size;
        check_bytes(bytes)?;
    }
    Ok(())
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

pub(crate) fn outcome_json(expression: &Expression, outcome: &Outcome) -> Result<String> {
    check_size(outcome)?;
    let results = outcome.results().enumerate().map(|(index, result)| {
        dice_records::result(result, expression.result_notation(index).unwrap_or_default())
    });
    let variable = |(name, value): (&str, dice_core::Total)| {
        Record::default().with("name", name.to_owned()).with("exact", Value::Exact(value))
    };
    let thrown_again = outcome.thrown_again().iter().map(|&index| index as i64).collect();
    let record = Record::default()
        .list("results", results)
        .with("text", outcome.text())
        .list("variables", outcome.variables().map(variable))
        .and(dice_records::draws(outcome.draws()))
        .with("thrown_again", Value::Integers(thrown_again));
    record_json(record, outcome.text())
}
