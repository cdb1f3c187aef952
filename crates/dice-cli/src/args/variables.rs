//! What `--var` and the prompt's `set` take: a name with one value, or with several to sweep.

use std::collections::HashSet;
use std::str::FromStr;

use dice_core::{Error, Expression, Inputs, SuppliedFaces, Total};

use super::values::{name, range};
use crate::sweep::{Axis, MOST_RESULTS};

/// `str=3`, `@mult=1.25` or `mult=5/4`.
#[derive(Clone)]
pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) value: Total,
}

impl FromStr for Variable {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match axis(text)? {
            Axis { name, values, is_swept: false } => Ok(Self { name, value: values[0] }),
            _ => Err("a roll takes one value; odds, rates and simulations take several".into()),
        }
    }
}

/// `ac=15`, `ac=10..25`, `ac=10,15,20`, `ac=1..4,10` or `mult=1..2:0.25`.
pub(super) fn axis(text: &str) -> Result<Axis, String> {
    let (given, list) = text.split_once('=').ok_or("write a name and its value, as `str=3`")?;
    let (name, mut values) = (name(given)?, Vec::new());
    for (index, part) in list.split(',').enumerate() {
        if index > 0 && matches!(part.as_bytes(), [b'0', b'0'..=b'9', b'0'..=b'9']) {
            return Err("a comma separates two values, so write thousands as `1000`".into());
        }
        add_values(part, &mut values)?;
    }
    let mut seen = HashSet::new();
    values.retain(|value| seen.insert(*value));
    Ok(Axis { name, values, is_swept: list.contains(',') || list.contains("..") })
}

/// Adds a value, or those of a range as far as its steps reach.
fn add_values(part: &str, values: &mut Vec<Total>) -> Result<(), String> {
    let (ends, step) = match part.split_once(':') {
        Some((ends, step)) if ends.contains("..") => (ends, Some(number(step)?)),
        Some(_) => return Err("a step follows a range, as in `10..30:5`".into()),
        None => (part, None),
    };
    let (mut value, last) = range(ends, number)?;
    let step = match step {
        Some(step) if step > 0 => step,
        Some(_) => return Err("a step must be above 0".into()),
        None if value == last || (value.denominator(), last.denominator()) == (1, 1) => 1.into(),
        None => return Err("a range of fractions needs a step, as in `0.5..2:0.25`".into()),
    };
    // Totals have no public arithmetic but the notation's.
    let sum = Expression::parse("@value + @step").map_err(told)?;
    while value <= last {
        if values.len() == MOST_RESULTS {
            return Err(format!("a sweep is limited to {MOST_RESULTS} results"));
        }
        values.push(value);
        if value == last {
            break;
        }
        let terms = [value, step];
        let inputs = Inputs::new().fraction_slots(&terms);
        value = sum.roll_with(&mut SuppliedFaces::new(&[]), &inputs).map_err(told)?;
    }
    Ok(())
}

fn number(text: &str) -> Result<Total, String> {
    match text.trim() {
        "" => Err("a number is missing".into()),
        text => text.parse().map_err(told),
    }
}

fn told(error: Error) -> String {
    match error.hint() {
        Some(hint) => format!("{}; {hint}", error.message()),
        None => error.message().into(),
    }
}
