//! Numbers as spreadsheets save them, and what they turn a range into.

use alloc::string::String;

use dice_core::extend::trim;
use dice_core::{ErrorKind, Total};

use super::Format;
use crate::Result;
use crate::problem::{quoted, refusal};
use crate::spelling::is_dash;

/// The most decimals that every total can hold.
const PLACES: usize = 18;

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Digits, with perhaps a dash or `+` before them.
pub(super) fn integer(text: &str) -> Option<i64> {
    match text.strip_prefix(is_dash) {
        Some(size) => size.parse::<i64>().ok().filter(|_| is_digits(size)).map(|size| -size),
        None => text.parse().ok(),
    }
}

/// What stands on each side of the `..` or the dash in it. A dash at its start is a sign.
pub(super) fn sides(text: &str) -> Option<(&str, &str)> {
    let dash = || {
        let (at, dash) = text.char_indices().skip(1).find(|letter| is_dash(letter.1))?;
        Some((&text[..at], &text[at + dash.len_utf8()..]))
    };
    let (low, high) = text.split_once("..").or_else(|| text.split_once('…')).or_else(dash)?;
    Some((trim(low), trim(high)))
}

/// The ends of a range of whole numbers.
pub(super) fn range(text: &str) -> Option<(i64, i64)> {
    sides(text).and_then(|(low, high)| integer(low).zip(integer(high)))
}

/// What stands on each side of the `/` or the `in` of a ratio.
pub(super) fn ratio(text: &str) -> Option<(&str, &str)> {
    text.split_once('/').or_else(|| text.split_once(" in "))
}

/// The value of a cell that is only a number, and whether a `%` follows it.
pub(super) fn number(cell: &str, format: Format) -> Option<Result<(Total, bool)>> {
    let percent = cell.strip_suffix('%').map(trim);
    let text = percent.unwrap_or(cell);
    let value = match integer(text) {
        Some(whole) => Ok(whole.into()),
        None => {
            check_thousands(text, format).and_then(|()| decimal(text).transpose()).transpose()?
        }
    };
    Some(value.map(|value| (value, percent.is_some())))
}

/// Refuses a number whose digits may be grouped in thousands.
pub(super) fn check_thousands(text: &str, format: Format) -> Result<()> {
    let size = text.strip_prefix(|sign| sign == '+' || is_dash(sign)).unwrap_or(text);
    let mut groups = size.split([',', '.', '\'', '’', ' ', '\u{A0}', '\u{202F}']);
    let (Some(first), Some(second)) = (groups.next(), groups.next()) else { return Ok(()) };
    let is_grouped =
        is_digits(first) && first.len() <= 3 && !first.starts_with('0') && second.len() == 3;
    let is_decimal = size[first.len()..].starts_with('.') && format != Format::Semicolons;
    if !is_grouped
        || !is_digits(second)
        || (is_decimal && groups.clone().next().is_none())
        || !groups.all(is_digits)
    {
        return Ok(());
    }
    Err(refusal!(Ambiguous, "{} may have a thousands mark", quoted(text);
        "leave the mark out; if it is a decimal mark, add a 0 at the end"))
}

fn decimal(text: &str) -> Option<Result<Total>> {
    let (sign, size) =
        text.strip_prefix(is_dash).map_or(("", text.trim_start_matches('+')), |size| ("-", size));
    let (size, exponent) = size.split_once(['e', 'E']).unwrap_or((size, "0"));
    let (whole, decimals) = size.split_once(['.', ',']).unwrap_or((size, ""));
    let (digits, exponent) = ([whole, decimals].concat(), exponent.parse::<i16>().ok()?);
    if !is_digits(&digits) {
        return None;
    }
    // Write it out with no exponent. Beyond 100 places, any number is too large or is as good as none.
    let point = whole.len() as isize + isize::from(exponent.clamp(-100, 100));
    let mut plain: String = sign.into();
    plain += &"0".repeat((-point).max(0) as usize);
    plain += &digits;
    plain += &"0".repeat((point - digits.len() as isize).max(0) as usize);
    let point = sign.len() + point.max(0) as usize;
    plain.insert(point, '.');
    // A spreadsheet saves 1/30000 with more decimals than a total holds, and with far more than a die tells apart.
    let ends = (point + 1..=plain.len().min(point + 1 + PLACES)).rev();
    let mut values = [plain.len()].into_iter().chain(ends).map(|end| plain[..end].parse::<Total>());
    let fits = |value: &Result<Total>| {
        !value.as_ref().is_err_and(|error| error.kind() == ErrorKind::Overflow)
    };
    Some(match values.find(fits) {
        Some(Ok(Total::ZERO)) if digits.bytes().any(|digit| digit != b'0') => {
            Total::new(if sign.is_empty() { 1 } else { -1 }, 10i64.pow(PLACES as u32))
        }
        Some(value) => value,
        None => Err(refusal!(Overflow, "{} is too large", quoted(text))),
    })
}

/// Refuses three numbers with the same mark between them, which a spreadsheet makes of `1-3` or `1/8`.
pub(super) fn check_date(cell: &str) -> Result<()> {
    let day = cell.split(' ').next().unwrap_or(cell);
    let is_date = |mark| day.split(mark).count() == 3 && day.split(mark).all(is_digits);
    if ['/', '.', '-'].into_iter().any(is_date) { Err(date(cell)) } else { Ok(()) }
}

/// Refuses a number beside a word of three letters or more, such as `3-Jan`, `Jan-03` or `03. Jan`. The cell is known
/// to be no notation.
pub(super) fn check_month(cell: &str) -> Result<()> {
    let mut words = cell.split(['-', '.', '/', ' ']).filter(|word| !word.is_empty());
    let is_month = |word: &str| word.chars().all(char::is_alphabetic) && word.chars().count() >= 3;
    match (words.next(), words.next()) {
        (Some(a), Some(b)) if cell.contains(['-', '.', '/']) && words.all(is_digits) => {
            let is_date = (is_digits(a) && is_month(b)) || (is_month(a) && is_digits(b));
            if is_date { Err(date(cell)) } else { Ok(()) }
        }
        _ => Ok(()),
    }
}

fn date(cell: &str) -> dice_core::Error {
    refusal!(Syntax, "{} is a date, which a spreadsheet makes of a range such as `1-3` or a fraction such as `1/8`", quoted(cell);
        "format the column as text and type it again, or write it as in `1..3` or `1 in 8`")
}
