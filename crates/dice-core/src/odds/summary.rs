//! The mean and the bounds alone, which a plain sum has whatever its size.

use alloc::vec::Vec;

use crate::error::Result;
use crate::inputs::Inputs;
use crate::meaning::{Binary, Dice, Item, Op, Range, Tree, Unary, between};
use crate::total::{Total, narrow};

/// The mean and the bounds of one result. [`Expression::summary`](crate::Expression::summary) makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub(super) mean: f64,
    pub(super) min: Option<Total>,
    pub(super) max: Option<Total>,
    pub(super) knows_bounds: bool,
}

impl Summary {
    /// The summary of unmodified dice that are added, subtracted, multiplied, or divided by a number.
    pub(crate) fn of_plain_sum(
        tree: &Tree,
        item: &Item,
        inputs: &Inputs<'_>,
    ) -> Result<Option<Self>> {
        if item.is_rule {
            return Ok(None);
        }
        let mut is_plain = true;
        let Part { mean, values, .. } = tree.fold(item.root, |op, step| {
            let part = if is_plain { part(tree, op, step.operands, inputs)? } else { None };
            is_plain = part.is_some();
            Ok(part.unwrap_or(Part::certain(Total::ZERO)))
        })?;
        // Only the odds can tell what rounding takes from the mean.
        is_plain &= !inputs.is_floored || values.denominator == 1;
        Ok(is_plain.then_some(Self {
            mean,
            min: values.range.low.reached(),
            max: values.range.high.reached(),
            knows_bounds: true,
        }))
    }

    /// The mean.
    pub fn mean(self) -> f64 {
        self.mean
    }

    /// The lowest total that can be rolled, or `None` if there is no lowest.
    pub fn min(self) -> Option<Total> {
        self.min
    }

    /// The highest total that can be rolled, or `None` if there is no highest.
    pub fn max(self) -> Option<Total> {
        self.max
    }

    /// As [`Odds::knows_bounds`](crate::Odds::knows_bounds).
    pub fn knows_bounds(self) -> bool {
        self.knows_bounds
    }
}

#[derive(Clone, Copy)]
struct Part {
    mean: f64,
    /// While it fits, so that huge terms can cancel without loss.
    exact_mean: Option<Total>,
    values: Values,
}

impl Part {
    fn new(exact_mean: Option<Total>, rounded_mean: f64, values: Values) -> Self {
        Self { mean: exact_mean.map_or(rounded_mean, Total::to_f64), exact_mean, values }
    }

    fn certain(value: Total) -> Self {
        let values = Values { range: value.into(), denominator: value.denominator() };
        Self::new(Some(value), 0.0, values)
    }

    fn value(&self) -> Option<Total> {
        self.values.range.exact()
    }

    fn binary(self, binary: Binary, other: Self) -> Result<Option<Self>> {
        match (binary, self.value(), other.value()) {
            (_, Some(a), Some(b)) => return Ok(Some(Self::certain(binary.apply(a, b)?))),
            (Binary::Add | Binary::Subtract | Binary::Multiply, ..)
            | (Binary::Divide, _, Some(_)) => {}
            _ => return Ok(None),
        }
        let Some(values) = self.values.binary(binary, other.values)? else { return Ok(None) };
        let mean = match binary {
            Binary::Add => self.mean + other.mean,
            Binary::Subtract => self.mean - other.mean,
            Binary::Multiply => self.mean * other.mean,
            _ => self.mean / other.mean,
        };
        let exact =
            self.exact_mean.zip(other.exact_mean).and_then(|(a, b)| binary.apply(a, b).ok());
        Ok(Some(Self::new(exact, mean, values)))
    }
}

/// What a part can roll.
#[derive(Clone, Copy)]
struct Values {
    /// Both ends are reached.
    range: Range,
    /// A multiple of every value's denominator.
    denominator: i64,
}

impl Values {
    /// A sum, difference or product, or a quotient by one number. `None` if a fraction between the
    /// bounds might overflow, which only the odds can tell.
    fn binary(self, binary: Binary, other: Self) -> Result<Option<Self>> {
        let factor = match (binary, other.range.exact()) {
            (Binary::Multiply, _) => Some(other.denominator),
            (Binary::Divide, Some(divisor)) => {
                Total::ZERO.divide(divisor).map(|_| divisor.numerator().checked_abs())?
            }
            // What the least common multiple has beyond the first denominator.
            _ => Some(Total::new(self.denominator, other.denominator)?.denominator()),
        };
        let Some(factor) = factor else { return Ok(None) };
        let range = self.range.binary(binary, other.range)?;
        let numerators_fit =
            |&denominator: &i64| range.multiply(Range::new(denominator, denominator)).is_ok();
        let denominator = factor.checked_mul(self.denominator);
        Ok(denominator.filter(numerators_fit).map(|denominator| Self { range, denominator }))
    }
}

fn part(tree: &Tree, op: &Op, operands: &[Part], inputs: &Inputs<'_>) -> Result<Option<Part>> {
    let values: Option<Vec<Total>> = operands.iter().map(Part::value).collect();
    Ok(Some(match (op, values) {
        (Op::Number(number), _) => Part::certain(*number),
        (Op::Variable(slot), _) => Part::certain(tree.variable(*slot, inputs)?),
        (Op::Label { .. } | Op::Unary(Unary::Plus), _) => operands[0],
        (Op::Unary(unary), Some(values)) => Part::certain(unary.apply(values[0])?),
        (Op::Unary(Unary::Negate), _) => {
            return Part::certain(Total::ZERO).binary(Binary::Subtract, operands[0]);
        }
        (Op::Binary(binary), _) => return operands[0].binary(*binary, operands[1]),
        (Op::Extreme(extreme), Some(values)) => Part::certain(values[extreme.position(&values)?]),
        (Op::Between, Some(bounds)) => {
            let (low, high) = (between(bounds[0], bounds[1])?.1, bounds[1].numerator());
            let (sum, range) = (i128::from(low) + i128::from(high), Range::new(low, high));
            Part::new(
                Total::reduced(sum, 2).ok(),
                sum as f64 / 2.0,
                Values { range, denominator: 1 },
            )
        }
        (Op::Dice(dice), Some(values))
            if dice.modifiers.written.is_empty() && dice.sides.deck().is_none() =>
        {
            plain_dice(dice, &values)?
        }
        // The odds answer for all else.
        _ => return Ok(None),
    }))
}

fn plain_dice(dice: &Dice, operands: &[Total]) -> Result<Part> {
    let (count, die) = dice.pool(operands)?;
    let (lowest, highest) = die.range();
    let all = |face: i64| narrow(i128::from(count) * i128::from(face));
    let values = Values { range: Range::new(all(lowest)?, all(highest)?), denominator: 1 };
    let (sum, sides) = match die.custom_faces() {
        Some(faces) => (faces.iter().copied().map(i128::from).sum(), die.sides()),
        None => (i128::from(lowest + highest), 2),
    };
    // The bounds fit 64 bits, so this fits 128.
    let sum = sum * i128::from(count);
    Ok(Part::new(Total::reduced(sum, sides.into()).ok(), sum as f64 / f64::from(sides), values))
}
