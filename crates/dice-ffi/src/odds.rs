//! Odds
//!
//! The distribution of one result of an expression: computed, not sampled, with no generator.
//! Probabilities are within 1e-12 of the truth. They are the same bits on every platform, but their
//! last digits may improve between releases.
//!
//! Each total is rounded down, as `dice_expression_roll` rounds it, unless the inputs have
//! `DICE_INPUTS_EXACT_TOTALS`. The odds of a name keep its fractions, as `dice_outcome_name` does.
//!
//! Explosions have no draw limit here. Their tail is cut, and `DiceOddsInfo.omitted` says by how much.
//!
//! One `DiceOdds` can be computed into again and again: see `dice_odds_new`.

use core::ffi::c_char;

use dice_core::{Odds, Summary, Total};

use crate::boundary::{
    self, Buffer, Failure, GivenInputs, Handle, Out, Result, borrow, guard, guard_reporting,
    invalid_argument,
};
use crate::error::{DiceError, DiceStatus};
use crate::expression::{DiceExpression, with_result};
use crate::flatten::flags;
use crate::inputs::DiceInputs;
use crate::roll::DiceRoll;
use crate::text::DiceText;
use crate::total::DiceTotal;

/// In `DiceSummary.flags`: there is a least total, and it is known.
pub const DICE_SUMMARY_HAS_MIN: u32 = 1;
/// In `DiceSummary.flags`: there is a greatest total, and it is known.
pub const DICE_SUMMARY_HAS_MAX: u32 = 2;
/// In `DiceSummary.flags`: a bound that is missing may exist, but none could be proved, as in some rules
/// with a loop or with a name that explodes. Without this flag, a missing bound does not exist.
pub const DICE_SUMMARY_UNKNOWN_BOUND: u32 = 4;

/// A distribution.
pub struct DiceOdds {
    _opaque: (),
}

impl Handle for DiceOdds {
    type Value = Option<Odds>;
    const NAME: &'static str = "odds";
}

impl DiceOdds {
    unsafe fn filled<'a>(odds: *const Self) -> Result<&'a Odds> {
        Self::get(odds)?.as_ref().ok_or_else(|| invalid_argument!("the odds are empty"))
    }

    unsafe fn emptied<'a>(odds: *mut Self) -> Result<&'a mut Option<Odds>> {
        let odds = Self::get_mut(odds)?;
        *odds = None;
        Ok(odds)
    }
}

/// The true range and the mean of a result.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceSummary {
    /// The least total, or `INT64_MIN` without `DICE_SUMMARY_HAS_MIN`.
    pub min: DiceTotal,
    /// The greatest total, or `INT64_MAX` without `DICE_SUMMARY_HAS_MAX`, as for d6!.
    pub max: DiceTotal,
    /// The mean total.
    pub mean: f64,
    /// `DICE_SUMMARY_` bits.
    pub flags: u32,
    /// For later releases.
    pub reserved: [u32; 5],
}

/// What a distribution is like as a whole.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceOddsInfo {
    /// Its range and mean.
    pub summary: DiceSummary,
    /// Its standard deviation.
    pub std_dev: f64,
    /// The probability of the tail that was cut, which is below 1e-13.
    pub omitted: f64,
    /// How many rows `dice_odds_rows` gives.
    pub row_count: u32,
    /// For later releases.
    pub reserved: [u32; 11],
}

/// The chances of one total.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceOddsRow {
    /// The total.
    pub value: DiceTotal,
    /// The chance of exactly that.
    pub probability: f64,
    /// The chance of that or more.
    pub at_least: f64,
    /// The chance of that or less.
    pub at_most: f64,
    /// For later releases.
    pub reserved: [u32; 2],
}

/// The chances of one roll against another.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceContest {
    /// That the first is greater.
    pub beats: f64,
    /// That they are equal.
    pub ties: f64,
    /// That the first is less.
    pub loses: f64,
    /// For later releases.
    pub reserved: [u32; 2],
}

/// Computes the odds of one result, which you free with `dice_odds_free`.
///
/// Fails with `DICE_STATUS_TOO_COMPLEX` past the work limit, with `DICE_STATUS_CANNOT_EVALUATE` if
/// any roll could fail, and with `DICE_STATUS_INVALID_ARGUMENT` if there is no such result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_odds(
    expression: *const DiceExpression,
    result: usize,
    inputs: *const DiceInputs,
    odds: *mut *mut DiceOdds,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let expression = with_result(expression, result)?;
        let given = GivenInputs::new(inputs, Some(expression));
        let inputs = given.for_odds()?;
        let odds = Out::new(odds, "odds")?;
        odds.write(DiceOdds::into_handle(Some(expression.odds(result, &inputs)?)));
        Ok(())
    })
}

/// Computes the odds of a name in the chain of lets that makes up a result. The name has no @.
/// If it is bound twice, the inner binding counts. For the state of a loop, the last value counts.
///
/// It fails as `dice_expression_odds` does, and with `DICE_STATUS_NOT_FOUND` if there is no such name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_odds_of(
    expression: *const DiceExpression,
    result: usize,
    name: *const c_char,
    length: usize,
    inputs: *const DiceInputs,
    odds: *mut *mut DiceOdds,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let expression = with_result(expression, result)?;
        let given = GivenInputs::new(inputs, Some(expression));
        let inputs = given.for_odds()?;
        let (name, odds) = (boundary::text(name, length, "name")?, Out::new(odds, "odds")?);
        let found = expression.odds_of(result, name, &inputs)?;
        odds.write(DiceOdds::into_handle(Some(found)));
        Ok(())
    })
}

/// Makes empty odds to compute into, which you free with `dice_odds_free`.
///
/// Every function that reads odds refuses empty ones with `DICE_STATUS_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_odds_new(odds: *mut *mut DiceOdds) -> DiceStatus {
    guard(|| {
        Out::new(odds, "odds")?.write(DiceOdds::into_handle(None));
        Ok(())
    })
}

/// Replaces the contents of `odds`. With NULL and 0 for the name it computes what
/// `dice_expression_odds` does, and otherwise what `dice_expression_odds_of` does.
///
/// A call that fails leaves the odds empty, so that an earlier answer cannot be taken for this one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_odds_into(
    expression: *const DiceExpression,
    result: usize,
    name: *const c_char,
    length: usize,
    inputs: *const DiceInputs,
    odds: *mut DiceOdds,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let odds = DiceOdds::emptied(odds)?;
        let expression = with_result(expression, result)?;
        let given = GivenInputs::new(inputs, Some(expression));
        let inputs = given.for_odds()?;
        *odds = Some(if name.is_null() && length == 0 {
            expression.odds(result, &inputs)?
        } else {
            expression.odds_of(result, boundary::text(name, length, "name")?, &inputs)?
        });
        Ok(())
    })
}

/// Replaces the contents of `odds` with the odds of a simple roll. It has no variables, so `inputs`
/// gives only the work limit.
///
/// Fails with `DICE_STATUS_INVALID_ROLL`, or with `DICE_STATUS_TOO_COMPLEX` past the work limit. A call
/// that fails leaves the odds empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_roll_odds_into(
    roll: *const DiceRoll,
    inputs: *const DiceInputs,
    odds: *mut DiceOdds,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let odds = DiceOdds::emptied(odds)?;
        let roll = borrow(roll, "roll")?.engine()?;
        let given = GivenInputs::<dice_core::Expression>::new(inputs, None);
        let inputs = given.for_odds()?;
        *odds = Some(roll.odds(&inputs)?);
        Ok(())
    })
}

/// Gives the range and mean of one result. It fails as `dice_expression_odds` does, but answers a
/// plain sum that needs no rounding whatever its size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_summary(
    expression: *const DiceExpression,
    result: usize,
    inputs: *const DiceInputs,
    summary: *mut DiceSummary,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let expression = with_result(expression, result)?;
        let given = GivenInputs::new(inputs, Some(expression));
        let inputs = given.for_odds()?;
        let summary = Out::new(summary, "summary")?;
        let found: Summary = expression.summary(result, &inputs)?;
        summary.write(DiceSummary::new(
            found.min(),
            found.max(),
            found.knows_bounds(),
            found.mean(),
        ));
        Ok(())
    })
}

/// Frees odds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_odds_free(odds: *mut DiceOdds) {
    DiceOdds::free(odds);
}

/// Gives their range, mean, spread and size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_odds_info(
    odds: *const DiceOdds,
    info: *mut DiceOddsInfo,
) -> DiceStatus {
    guard(|| {
        let odds = DiceOdds::filled(odds)?;
        Out::new(info, "info")?.write(DiceOddsInfo {
            summary: DiceSummary::new(odds.min(), odds.max(), odds.knows_bounds(), odds.mean()),
            std_dev: odds.std_dev(),
            omitted: odds.omitted(),
            row_count: odds.outcomes().len() as u32,
            reserved: [0; 11],
        });
        Ok(())
    })
}

/// Gives a row for each total that can be rolled, from the least to the greatest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_odds_rows(
    odds: *const DiceOdds,
    rows: *mut DiceOddsRow,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let odds = DiceOdds::filled(odds)?;
        let all = odds.outcomes().map(|(value, _)| DiceOddsRow::new(odds, value));
        Buffer::new(rows, capacity, needed, "rows")?.fill(all)
    })
}

/// Gives the row of any value, whether or not it can be rolled.
///
/// A denominator below 1 is `DICE_STATUS_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_odds_at(
    odds: *const DiceOdds,
    value: *const DiceTotal,
    row: *mut DiceOddsRow,
) -> DiceStatus {
    guard(|| {
        let (odds, value) = (DiceOdds::filled(odds)?, borrow(value, "value")?.engine()?);
        Out::new(row, "row")?.write(DiceOddsRow::new(odds, value));
        Ok(())
    })
}

/// Lends the words that the roll can be, or none if it is a number. They last until the odds are
/// computed into again or freed. The value of each row is an index in this list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_odds_words(
    odds: *const DiceOdds,
    words: *mut DiceText,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let all = DiceOdds::filled(odds)?.words();
        Buffer::new(words, capacity, needed, "words")?.fill(all.map(DiceText::from))
    })
}

/// Gives the chance of a word, which is matched exactly.
///
/// Fails with `DICE_STATUS_NOT_FOUND` if it is not among `dice_odds_words`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_odds_probability_of_word(
    odds: *const DiceOdds,
    word: *const c_char,
    length: usize,
    probability: *mut f64,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let (odds, word) = (DiceOdds::filled(odds)?, boundary::text(word, length, "word")?);
        Out::new(probability, "probability")?.write(odds.probability_of_word(word)?);
        Ok(())
    })
}

/// Gives the least total whose `at_most` reaches `probability`: 0.5 gives the median.
///
/// A probability that is not from 0 to 1 is `DICE_STATUS_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_odds_quantile(
    odds: *const DiceOdds,
    probability: f64,
    value: *mut DiceTotal,
) -> DiceStatus {
    guard(|| {
        let found = DiceOdds::filled(odds)?.quantile(probability).map_err(Failure::argument)?;
        Out::new(value, "value")?.write(found.into());
        Ok(())
    })
}

/// Gives the chances that a roll of `odds` beats, ties or loses to an independent one of `other`.
///
/// Fails with `DICE_STATUS_NOT_COMPARABLE` if either is a word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_odds_compare(
    odds: *const DiceOdds,
    other: *const DiceOdds,
    contest: *mut DiceContest,
) -> DiceStatus {
    guard(|| {
        let found = DiceOdds::filled(odds)?.compare(DiceOdds::filled(other)?);
        let found = found.map_err(|error| Failure::engine(DiceStatus::NotComparable, error))?;
        Out::new(contest, "contest")?.write(DiceContest {
            beats: found.beats(),
            ties: found.ties(),
            loses: found.loses(),
            reserved: [0; 2],
        });
        Ok(())
    })
}

impl DiceSummary {
    fn new(min: Option<Total>, max: Option<Total>, knows_bounds: bool, mean: f64) -> Self {
        Self {
            min: min.unwrap_or(i64::MIN.into()).into(),
            max: max.unwrap_or(i64::MAX.into()).into(),
            mean,
            flags: flags([
                (DICE_SUMMARY_HAS_MIN, min.is_some()),
                (DICE_SUMMARY_HAS_MAX, max.is_some()),
                (DICE_SUMMARY_UNKNOWN_BOUND, !knows_bounds),
            ]),
            reserved: [0; 5],
        }
    }
}

impl DiceOddsRow {
    fn new(odds: &Odds, value: Total) -> Self {
        Self {
            value: value.into(),
            probability: odds.probability(value),
            at_least: odds.at_least(value),
            at_most: odds.at_most(value),
            reserved: [0; 2],
        }
    }
}
