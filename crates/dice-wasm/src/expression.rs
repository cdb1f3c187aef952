//! Parsing and rolling.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use dice_core::{Expression, Outcome, Total};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Result, Within};
use crate::inputs::CheckedInputs;
use crate::json;
use crate::number::number;
use crate::outcome::outcome_json;
use crate::source::CheckedSource;

/// How many parsed expressions are kept. One that has been forgotten is parsed again.
const KEPT: usize = 512;

thread_local! {
    static PARSED: RefCell<BTreeMap<String, Rc<Expression>>> = const { RefCell::new(BTreeMap::new()) };
}

/// The result is shared, not borrowed, because a caller's source may itself roll.
pub(crate) fn parsed(text: &str) -> Result<Rc<Expression>> {
    PARSED.with_borrow_mut(|parsed| {
        if let Some(known) = parsed.get(text) {
            return Ok(Rc::clone(known));
        }
        let expression = Rc::new(Expression::parse(text).within(text)?);
        if parsed.len() == KEPT {
            parsed.clear();
        }
        parsed.insert(text.into(), Rc::clone(&expression));
        Ok(expression)
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ExpressionRecord<'a> {
    variables: Vec<&'a str>,
    result_count: usize,
    comment: Option<&'a str>,
}

#[wasm_bindgen]
pub fn expression_parse(text: &str) -> Result<String> {
    let expression = parsed(text)?;
    Ok(json(&ExpressionRecord {
        variables: expression.variables().collect(),
        result_count: expression.result_count(),
        comment: expression.comment(),
    }))
}

#[wasm_bindgen]
pub fn expression_upgrade(text: &str) -> String {
    Expression::upgrade(text)
}

#[wasm_bindgen]
pub fn expression_print(text: &str) -> Result<String> {
    Ok(parsed(text)?.to_string())
}

#[wasm_bindgen]
pub fn expression_result_notation(text: &str, index: usize) -> Result<Option<String>> {
    Ok(parsed(text)?.result_notation(index))
}

/// The list is empty for a number.
#[wasm_bindgen]
pub fn expression_words(text: &str, index: usize) -> Result<String> {
    Ok(json(&parsed(text)?.words(index).collect::<Vec<_>>()))
}

#[wasm_bindgen]
pub fn expression_roll(text: &str, source: &CheckedSource, inputs: &CheckedInputs) -> Result<f64> {
    let expression = parsed(text)?;
    source.attempt(|source| {
        Ok(number(expression.roll_with(source, &inputs.to_inputs()).within(text)?)?)
    })
}

/// Each total as its numerator and then its denominator.
#[wasm_bindgen]
pub fn expression_roll_totals(
    text: &str,
    source: &CheckedSource,
    inputs: &CheckedInputs,
) -> Result<Vec<i64>> {
    let expression = parsed(text)?;
    let mut totals = vec![Total::ZERO; expression.result_count()];
    source.attempt(|source| {
        expression.roll_totals(source, &inputs.to_inputs(), &mut totals).within(text)
    })?;
    Ok(totals.iter().flat_map(|total| [total.numerator(), total.denominator()]).collect())
}

#[wasm_bindgen]
pub fn expression_roll_outcome(
    text: &str,
    source: &CheckedSource,
    inputs: &CheckedInputs,
) -> Result<String> {
    let expression = parsed(text)?;
    let mut outcome = Outcome::new();
    source.attempt(|source| {
        expression.roll_into(source, &inputs.to_inputs(), &mut outcome).within(text)?;
        outcome_json(&expression, &outcome)
    })
}
