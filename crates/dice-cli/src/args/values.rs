//! The values of options.

use std::num::{IntErrorKind, NonZeroUsize};
use std::str::FromStr;

use dice_core::{Expression, Inputs, SuppliedFaces, Total};

use crate::text::numbers::short;

/// `7..9`, which includes both ends, or `7` alone.
pub(super) fn range(
    text: &str,
    end: fn(&str) -> Result<Total, String>,
) -> Result<(Total, Total), String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    // As notation, `7-9` is -2.
    if first.trim().get(1..).is_some_and(|rest| rest.contains(['-', '–'])) {
        return Err("write a range with two dots, as `7..9`".into());
    }
    match (end(first)?, end(last)?) {
        (first, last) if first > last => {
            Err(format!("write the lower end first, as `{}..{}`", short(last), short(first)))
        }
        ends => Ok(ends),
    }
}

/// `7..9` or `0.5..7/2`.
pub(super) fn band(text: &str) -> Result<(Total, Total), String> {
    if !text.contains("..") {
        return Err("write the two ends, as `7..9`".into());
    }
    range(text, total)
}

/// `90`, `99.5` or `90%`.
pub(super) fn percent(text: &str) -> Result<f64, String> {
    let percent = text.trim().trim_end_matches('%').parse().ok();
    (percent.filter(|percent| (0.0..=100.0).contains(percent)).map(f64::abs))
        .ok_or_else(|| "write a number from 0 to 100".into())
}

/// `hit` or `@hit`.
pub(super) fn name(text: &str) -> Result<String, String> {
    let name = text.trim();
    let name = name.strip_prefix('@').unwrap_or(name);
    // The engine alone knows what a name may hold.
    if !Expression::parse(&format!("@{name}")).is_ok_and(|used| used.slot(name).is_some()) {
        return Err(format!("`{name}` is not a variable's name, as `str` or `weapon.bonus` is"));
    }
    Ok(name.into())
}

/// `6,5,3`. It may be empty, which asks for the first die that a roll needs.
#[derive(Clone)]
pub(crate) struct Faces(pub(crate) Vec<i64>);

impl FromStr for Faces {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().is_empty() {
            return Ok(Self(Vec::new()));
        }
        text.split(',').map(integer).collect::<Result<_, _>>().map(Self)
    }
}

pub(crate) fn seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

/// `15`, `-2`, `2.5` or `7/2`.
pub(super) fn total(text: &str) -> Result<Total, String> {
    (Expression::parse(text).and_then(|number| number.roll(&mut SuppliedFaces::new(&[]))))
        .map_err(|_| "write a number, as `15`, `2.5` or `7/2`".into())
}

/// No count passes 2^53, so that every reader of JSON holds it exactly.
pub(crate) const MOST_COUNTED: u64 = 1 << 53;

pub(super) fn count(text: &str) -> Result<u64, String> {
    count_to(text, MOST_COUNTED)
}

/// Every face is kept for the breakdown, and an outcome holds no more than this.
pub(super) fn draw_limit(text: &str) -> Result<u32, String> {
    count_to(text, Inputs::MAX_HELD_FACES.into()).map(|faces| faces as u32)
}

pub(super) fn threads(text: &str) -> Result<NonZeroUsize, String> {
    count_to(text, 1024).map(|threads| NonZeroUsize::MIN.saturating_add(threads as usize - 1))
}

/// `1000000`, `1_000_000` or `1e6`.
fn count_to(text: &str, most: u64) -> Result<u64, String> {
    let text = text.trim().replace('_', "");
    let (digits, zeros) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    let read = || digits.parse::<u64>().ok()?.checked_mul(10u64.checked_pow(zeros.parse().ok()?)?);
    read()
        .filter(|count| (1..=most).contains(count))
        .ok_or_else(|| format!("write a whole number from 1 to {most}"))
}

fn integer(text: &str) -> Result<i64, String> {
    let text = text.trim();
    text.parse::<i64>().map_err(|error| match error.kind() {
        IntErrorKind::Empty => "a number is missing".into(),
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
            format!("`{text}` does not fit a signed 64-bit integer")
        }
        _ => format!("`{text}` is not a whole number"),
    })
}
