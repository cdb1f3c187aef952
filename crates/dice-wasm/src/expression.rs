//! Parsing and rolling. An expression is known by its slot, which `bindings/js/src/parsed.ts` chooses.

use std::cell::RefCell;
use std::rc::Rc;

use dice_core::{Expression, Total};
use dice_records::{Fields, Value};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Result, Within};
use crate::inputs::{CheckedInputs, Given};
use crate::json;
use crate::number::number;
use crate::outcome::{outcome_record, with_outcome};
use crate::source::{CheckedSource, attempt};
use crate::tape::{self, Taped};

thread_local! {
    static PARSED: RefCell<Vec<Rc<Expression>>> = const { RefCell::new(Vec::new()) };
}

/// The result is shared, not borrowed, because a caller's source may itself roll.
pub(crate) fn parsed(slot: usize) -> Rc<Expression> {
    PARSED.with_borrow(|parsed| Rc::clone(&parsed[slot]))
}

/// `slot` is one that has been used, whose expression is then forgotten, or the first that has not.
#[wasm_bindgen]
pub fn expression_parse(text: &str, slot: usize) -> Result<Taped> {
    let expression = Rc::new(Expression::parse(text).within(text)?);
    PARSED.with_borrow_mut(|parsed| match parsed.get_mut(slot) {
        Some(old) => *old = Rc::clone(&expression),
        None => parsed.push(Rc::clone(&expression)),
    });
    tape::record("", |tape| {
        Ok(tape
            .with("variables", Value::Texts(expression.variables().collect()))
            .with("result_count", expression.result_count())
            .with("comment", expression.comment()))
    })
}

#[wasm_bindgen]
pub fn expression_upgrade(text: &str) -> String {
    Expression::upgrade(text)
}

#[wasm_bindgen]
pub fn expression_print(slot: usize) -> String {
    parsed(slot).to_string()
}

#[wasm_bindgen]
pub fn expression_result_notation(slot: usize, index: usize) -> Option<String> {
    parsed(slot).result_notation(index)
}

/// The list is empty for a number.
#[wasm_bindgen]
pub fn expression_words(slot: usize, index: usize) -> String {
    json(&parsed(slot).words(index).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn expression_roll(
    slot: usize,
    source: Option<CheckedSource>,
    inputs: Option<CheckedInputs>,
) -> Result<f64> {
    let expression = parsed(slot);
    let given = Given::read(inputs, expression.variables())?;
    attempt(source, |source| {
        Ok(number(expression.roll_with(source, &given.inputs()).within(expression.text())?)?)
    })
}

/// Each total as its numerator and then its denominator.
#[wasm_bindgen]
pub fn expression_roll_totals(
    slot: usize,
    source: Option<CheckedSource>,
    inputs: Option<CheckedInputs>,
) -> Result<Vec<i64>> {
    let expression = parsed(slot);
    let given = Given::read(inputs, expression.variables())?;
    let mut totals = vec![Total::ZERO; expression.result_count()];
    attempt(source, |source| {
        expression.roll_totals(source, &given.inputs(), &mut totals).within(expression.text())
    })?;
    Ok(totals.iter().flat_map(|total| [total.numerator(), total.denominator()]).collect())
}

#[wasm_bindgen]
pub fn expression_roll_outcome(
    slot: usize,
    source: Option<CheckedSource>,
    inputs: Option<CheckedInputs>,
) -> Result<Taped> {
    let expression = parsed(slot);
    let given = Given::read(inputs, expression.variables())?;
    with_outcome(|outcome| {
        attempt(source, |source| {
            expression.roll_into(source, &given.inputs(), outcome).within(expression.text())?;
            outcome_record(&expression, outcome)
        })
    })
}
