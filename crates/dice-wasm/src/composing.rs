//! Expressions that are made from others. Each export gives the text of the new one.

use dice_core::{Error, Expression, Part};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::expression::parsed;
use crate::failure::{Result, Within};

#[wasm_bindgen]
extern "C" {
    /// The package's checked form of a part. With neither field, it is the whole.
    #[wasm_bindgen(typescript_type = "{ label?: string; term?: number }")]
    pub type CheckedPart;

    #[wasm_bindgen(method, getter)]
    fn label(this: &CheckedPart) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    fn term(this: &CheckedPart) -> Option<usize>;
}

type Edit<'a> = &'a dyn Fn(&Expression, Part<'_>) -> std::result::Result<Expression, Error>;

fn parse(text: &str) -> Result<Expression> {
    Expression::parse(text).within(text)
}

fn edit(slot: usize, part: &CheckedPart, edit: Edit<'_>) -> Result<String> {
    let label = part.label();
    let part = label.as_deref().map(Part::Label).or(part.term().map(Part::Term));
    Ok(edit(&parsed(slot), part.unwrap_or(Part::Whole))?.text().into())
}

#[wasm_bindgen]
pub fn expression_substitute(slot: usize, variable: &str, value: &str) -> Result<String> {
    Ok(parsed(slot).substitute(variable, &parse(value)?)?.text().into())
}

#[wasm_bindgen]
pub fn expression_plus(slot: usize, rider: &str) -> Result<String> {
    Ok(parsed(slot).plus(&parse(rider)?)?.text().into())
}

#[wasm_bindgen]
pub fn expression_wrap(slot: usize, part: &CheckedPart, outer: &str) -> Result<String> {
    let outer = parse(outer)?;
    edit(slot, part, &|expression, part| expression.wrap(part, &outer))
}

#[wasm_bindgen]
pub fn expression_add_dice(slot: usize, part: &CheckedPart, more: i64) -> Result<String> {
    edit(slot, part, &|expression, part| expression.add_dice(part, more))
}

#[wasm_bindgen]
pub fn expression_multiply_dice(slot: usize, part: &CheckedPart, times: u32) -> Result<String> {
    edit(slot, part, &|expression, part| expression.multiply_dice(part, times))
}

#[wasm_bindgen]
pub fn expression_add_modifier(slot: usize, part: &CheckedPart, modifier: &str) -> Result<String> {
    edit(slot, part, &|expression, part| expression.add_modifier(part, modifier))
}

#[wasm_bindgen]
pub fn expression_floored(slot: usize) -> Result<String> {
    Ok(parsed(slot).floored()?.text().into())
}
