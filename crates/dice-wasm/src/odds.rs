//! Odds, as the data that `bindings/js/src/odds.ts` describes.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use dice_core::Odds;
use dice_records::Fields;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::expression::parsed;
use crate::failure::{Result, Within};
use crate::inputs::{CheckedInputs, Given};
use crate::number::number;
use crate::tape::{self, Taped};

#[wasm_bindgen]
extern "C" {
    /// All that one set of odds depends on. No two questions have the same `id`.
    #[wasm_bindgen(typescript_type = "{
        id: number;
        slot(): number;
        index: number;
        name: string | undefined;
        inputs: Parameters<typeof expression_roll>[2];
    }")]
    pub type Question;

    #[wasm_bindgen(method, getter)]
    fn id(this: &Question) -> f64;

    #[wasm_bindgen(method)]
    fn slot(this: &Question) -> usize;

    #[wasm_bindgen(method, getter)]
    fn index(this: &Question) -> usize;

    #[wasm_bindgen(method, getter)]
    fn name(this: &Question) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    fn inputs(this: &Question) -> Option<CheckedInputs>;
}

/// How many rows of odds are kept, which is about 40 MB. Odds that were forgotten are computed again.
const KEPT_ROWS: usize = 1 << 20;
/// Smaller odds count as this many rows, so that the list stays quick to search.
const LEAST_ROWS: usize = 1 << 10;
/// Enough for a comparison, however large the odds are.
const ALWAYS_KEPT: usize = 2;

thread_local! {
    static RECENT: RefCell<VecDeque<(f64, Rc<Odds>)>> = const { RefCell::new(VecDeque::new()) };
}

fn compute(question: &Question) -> Result<Odds> {
    let (expression, index) = (parsed(question.slot()), question.index());
    let given = Given::read(question.inputs(), expression.variables())?;
    match question.name() {
        Some(name) => expression.odds_of(index, &name, &given.inputs()),
        None => expression.odds(index, &given.inputs()),
    }
    .within(expression.text())
}

fn answer(question: &Question) -> Result<Rc<Odds>> {
    RECENT.with_borrow_mut(|recent| {
        let id = question.id();
        let known = recent.iter().position(|(known, _)| *known == id);
        if let Some(entry) = known.and_then(|index| recent.remove(index)) {
            recent.push_front(entry);
        } else {
            recent.push_front((id, Rc::new(compute(question)?)));
            forget_oldest(recent);
        }
        Ok(Rc::clone(&recent[0].1))
    })
}

fn forget_oldest(recent: &mut VecDeque<(f64, Rc<Odds>)>) {
    let mut rows = 0;
    let fitting = recent.iter().take_while(|(_, odds)| {
        rows += odds.outcomes().len().max(LEAST_ROWS);
        rows <= KEPT_ROWS
    });
    recent.truncate(fitting.count().max(ALWAYS_KEPT));
}

#[wasm_bindgen]
pub fn odds_table(question: &Question) -> Result<Taped> {
    let notation = parsed(question.slot()).result_notation(question.index());
    let odds = answer(question)?;
    tape::record("", |tape| Ok(dice_records::odds(tape.with("notation", notation), &odds)))
}

#[wasm_bindgen]
pub fn odds_probability(question: &Question, total: f64) -> Result<f64> {
    Ok(answer(question)?.probability_f64(total)?)
}

#[wasm_bindgen]
pub fn odds_at_least(question: &Question, total: f64) -> Result<f64> {
    Ok(answer(question)?.at_least_f64(total)?)
}

#[wasm_bindgen]
pub fn odds_at_most(question: &Question, total: f64) -> Result<f64> {
    Ok(answer(question)?.at_most_f64(total)?)
}

#[wasm_bindgen]
pub fn odds_quantile(question: &Question, probability: f64) -> Result<f64> {
    Ok(number(answer(question)?.quantile(probability)?)?)
}

#[wasm_bindgen]
pub fn odds_probability_of_word(question: &Question, word: &str) -> Result<f64> {
    Ok(answer(question)?.probability_of_word(word)?)
}

#[wasm_bindgen]
pub fn odds_compare(first: &Question, second: &Question) -> Result<Taped> {
    let contest = answer(first)?.compare(&*answer(second)?)?;
    tape::record("", |tape| Ok(dice_records::contest(tape, contest)))
}

#[wasm_bindgen]
pub fn expression_summary(
    slot: usize,
    index: usize,
    inputs: Option<CheckedInputs>,
) -> Result<Taped> {
    let expression = parsed(slot);
    let given = Given::read(inputs, expression.variables())?;
    let summary = expression.summary(index, &given.inputs()).within(expression.text())?;
    tape::record("", |tape| Ok(dice_records::summary(tape, summary, expression.words(index))))
}
