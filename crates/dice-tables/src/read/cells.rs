//! The cells under Weight, Chance, Amount and Unique.

use alloc::format;

use dice_core::extend::{self, trim};
use dice_core::{Error, Expression, TermKind, Total};

use super::numbers::{self, check_date, check_month, check_thousands, integer, number};
use super::{Reader, refused};
use crate::Result;
use crate::picking;
use crate::problem::{quoted, refusal};
use crate::set::{Amount, Chance, Formula, Share};
use crate::spelling::{is_lone_dash, squeezed};

/// Each cell of notation that has no variable may take so many operations for each of its bytes.
const OPERATIONS_PER_BYTE: i64 = 2;

pub(super) fn unique(cell: &str) -> Result<bool> {
    match squeezed(cell).as_str() {
        "yes" | "true" | "x" | "1" => Ok(true),
        "no" | "false" | "0" => Ok(false),
        _ => Err(refusal!(Syntax, "{} does not say whether the link is unique", quoted(cell);
            "write `yes` or `no`, or leave it empty")),
    }
}

impl Reader<'_> {
    pub(super) fn weight(&mut self, cell: &str, is_under_percent: bool) -> Result<Share> {
        if let Some(number) = number(cell, self.format) {
            return match number? {
                (weight, _) if weight < 0 => {
                    Err(refusal!(OutOfRange, "a weight must be 0 or more, and this is {cell}"))
                }
                (weight, is_percent) => {
                    Ok(Share::Weight { weight, is_percent: is_percent || is_under_percent })
                }
            };
        }
        self.check_ratio(cell, "a weight")?;
        if is_under_percent || cell.ends_with('%') {
            return Err(
                refusal!(Ambiguous, "{} is no number, so it cannot be a weight in percent", quoted(cell);
                "leave every `%` out of this column and its heading, since only the proportions of weights count"),
            );
        }
        let (index, formula) =
            self.number_formula(cell).map_err(|cause| unread(cell, "a weight", &cause))?;
        if extend::has_dice(&formula.expression) {
            return Err(
                refusal!(Syntax, "a weight cannot have dice, and this is {}", quoted(cell);
                "write a number or a formula of variables; dice for how many drop go under `Amount`"),
            );
        }
        if !formula.variables.is_empty() {
            return Ok(Share::Formula(index));
        }
        let _ = self.budget.spend_operations(-OPERATIONS_PER_BYTE * cell.len() as i64);
        let weight = picking::weight(&self.set.formulas[index as usize], &[], &mut self.budget);
        Ok(Share::Weight {
            weight: weight.map_err(|cause| refused(cell, "a weight", &cause))?,
            is_percent: false,
        })
    }

    pub(super) fn chance(&mut self, cell: &str, is_under_percent: bool) -> Result<Chance> {
        if let Some(number) = number(cell, self.format) {
            let (value, is_percent) = number?;
            return match (is_percent || is_under_percent, value) {
                (false, value) if value > 1 => Err(
                    refusal!(Ambiguous, "a chance with no `%` is from 0 to 1, and this is {cell}";
                    "write `{cell}%`, or put a `%` in the heading; for shares of one pick, use the heading `Weight`"),
                ),
                (_, value) if !(Total::ZERO..=100.into()).contains(&value) => {
                    Err(refusal!(OutOfRange, "a chance is from 0% to 100%, and this is {cell}"))
                }
                (is_percent, value) => extend::chance_die(value, is_percent).map(Chance::Die),
            };
        }
        if cell.eq_ignore_ascii_case("always") {
            return extend::chance_die(1.into(), false).map(Chance::Die);
        }
        self.check_ratio(cell, "a chance")?;
        if is_under_percent && !cell.ends_with('%') {
            return Err(
                refusal!(Ambiguous, "{} is under a `%`, and is not a number", quoted(cell);
                "end it with a `%` of its own, or take the `%` out of the heading and write it in each cell"),
            );
        }
        let ratio = numbers::ratio(cell);
        let ratio = ratio.and_then(|(above, below)| {
            Total::new(integer(trim(above))?, integer(trim(below))?).ok()
        });
        if let Some(die) = ratio.and_then(|ratio| extend::chance_die(ratio, false).ok()) {
            return Ok(Chance::Die(die));
        }
        self.call("chance", cell, TermKind::Chance).map(Chance::Formula).map_err(
            |cause| match cause.kind() {
                dice_core::ErrorKind::Syntax => check_month(cell).err().unwrap_or_else(|| {
                    refusal!(Syntax, "{} is not a chance", quoted(cell);
                    "write it as in `25%`, `0.25`, `1 in 4`, `@luck%` or `always`")
                }),
                _ => refused(cell, "a chance", &cause),
            },
        )
    }

    /// A cell under Amount. The end of a range may be negative, but this may not.
    pub(super) fn sole_amount(&mut self, cell: &str) -> Result<Amount> {
        match self.amount(cell)? {
            Amount::Fixed(..0) => Err(refusal!(OutOfRange, "an amount of {cell} could never drop";
                "for a loss, name it in the item, as in `lose gold`; to drop nothing, write 0")),
            amount => Ok(amount),
        }
    }

    fn amount(&mut self, cell: &str) -> Result<Amount> {
        let hint = "write a whole number, a range such as `1-3`, or dice such as `2d6`";
        match number(cell, self.format).transpose()? {
            Some((amount, false)) if amount.denominator() == 1 => {
                return Ok(Amount::Fixed(amount.floor()));
            }
            Some(_) => {
                return Err(
                    refusal!(OutOfRange, "an amount is whole, and this is {cell}"; "{hint}"),
                );
            }
            None => {}
        }
        if let Some((low, high)) = numbers::range(cell) {
            return between(low, high);
        }
        check_date(cell)?;
        if let Some((low, high)) =
            numbers::sides(cell).filter(|&(low, high)| is_like_a_range(low, high))
        {
            check_month(cell)?;
            return Err(refusal!(Ambiguous, "{} could be a range or a subtraction", quoted(cell);
                "for a range, write `between({low}, {high})`; to subtract, write `({low} - {high})`"));
        }
        if !cell.contains(|letter: char| letter.is_alphabetic() || letter == '@') {
            return Err(
                refusal!(Syntax, "{} is not an amount", quoted(cell); "{hint}, or leave it empty for 1"),
            );
        }
        let formula =
            self.number_formula(cell).map_err(|cause| unread(cell, "an amount", &cause))?;
        Ok(Amount::Formula(formula.0))
    }

    /// The amount of a pair Min and Max.
    pub(super) fn range(&mut self, min: &str, max: &str) -> Result<Amount> {
        let mut end = |cell: &str| match self.amount(cell)? {
            Amount::Fixed(end) => Ok(Some(end)),
            Amount::Formula(_) => Ok(None),
            Amount::Between { .. } => {
                Err(refusal!(Syntax, "{} is a range, and not one end of it", quoted(cell)))
            }
        };
        let text =
            |end: Option<i64>, cell: &str| end.map_or_else(|| cell.into(), |end| format!("{end}"));
        match (end(min)?, end(max)?) {
            (Some(low), Some(high)) => between(low, high),
            (low, high) => {
                let ends = format!("{}, {}", text(low, min), text(high, max));
                let formula = self.call("between", &ends, TermKind::Between);
                formula.map(Amount::Formula).map_err(|cause| refused(&ends, "a range", &cause))
            }
        }
    }

    /// A formula that gives a number, and not a word.
    pub(super) fn number_formula(&mut self, notation: &str) -> Result<(u32, &Formula)> {
        let (index, formula) = self.formula(notation)?;
        match formula.expression.words(0).len() {
            0 => Ok((index, formula)),
            _ => Err(refusal!(Syntax, "it gives a word, and not a number")),
        }
    }

    /// The formula that is one call, whatever brackets its `arguments` hold.
    fn call(&mut self, function: &str, arguments: &str, kind: TermKind) -> Result<u32> {
        let notation = format!("{function}({arguments})");
        let (index, formula) = self.formula(&notation)?;
        let is_whole = || {
            formula.expression.terms().any(|term| term.kind() == kind && term.text() == notation)
        };
        if arguments.contains(')') && !is_whole() {
            return Err(refusal!(Syntax, "its brackets do not match"));
        }
        Ok(index)
    }

    /// Refuses what notation would take for arithmetic, where a weight or a chance must have meant something else.
    fn check_ratio(&self, cell: &str, what: &str) -> Result<()> {
        check_date(cell)?;
        if is_lone_dash(cell) || numbers::range(trim(cell.trim_end_matches('%'))).is_some() {
            return Err(refusal!(Syntax, "{} is not {what}", quoted(cell);
                "write one number, or leave it empty; ranges of totals go under a heading of dice, such as `d100`"));
        }
        let ratio = numbers::ratio(cell);
        ratio
            .into_iter()
            .flat_map(<[&str; 2]>::from)
            .try_for_each(|side| check_thousands(trim(side), self.format))
    }
}

fn between(low: i64, high: i64) -> Result<Amount> {
    if low > high {
        return Err(
            refusal!(OutOfRange, "the range from {low} to {high} runs backward"; "write the lower number first"),
        );
    }
    extend::between_sides(low, high).map(|sides| Amount::Between { low, sides })
}

/// `1-@max`, `@min-@max`, `2*@n-3*@n` and `1-d4` are, and `d4-2` and `@level-1` are not.
fn is_like_a_range(low: &str, high: &str) -> bool {
    let is_variable = || {
        Expression::parse(low).is_ok_and(|low| low.variables().len() > 0 && !extend::has_dice(&low))
    };
    let after_digits = high.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let is_number = after_digits.len() < high.len()
        && !after_digits.starts_with(|next: char| next.is_alphabetic() || next == '*');
    !high.is_empty() && (integer(low).is_some() || (!is_number && is_variable()))
}

/// The refusal of a cell that is no notation.
fn unread(cell: &str, what: &str, cause: &Error) -> Error {
    check_month(cell).err().unwrap_or_else(|| refused(cell, what, cause))
}
