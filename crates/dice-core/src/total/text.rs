//! Totals as text.

use core::fmt;
use core::str::FromStr;

use super::{Total, overflow};
use crate::error::{Error, Result, refusal};

impl Total {
    /// What these digits stand for after a decimal point.
    pub(crate) fn of_decimals(digits: impl DoubleEndedIterator<Item = u8>) -> Result<Self> {
        // From the right, no step has a larger denominator than the result in lowest terms.
        digits.rev().try_fold(Self::ZERO, |rest, digit| {
            let [numerator, denominator] = rest.to_parts().map(i128::from);
            Self::reduced(i128::from(digit) * denominator + numerator, denominator * 10)
        })
    }

    /// As `3.5`, or as `10/3` if its decimals would never end.
    pub(crate) fn decimal(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let (size, denominator) = (self.numerator.unsigned_abs(), self.denominator as u64);
            if !5u64.pow(27).is_multiple_of(denominator >> denominator.trailing_zeros()) {
                return write!(f, "{}/{denominator}", self.numerator);
            }
            let (mut rest, sign) =
                (u128::from(size % denominator), if self < 0 { "-" } else { "" });
            write!(f, "{sign}{}{}", size / denominator, if rest == 0 { "" } else { "." })?;
            while rest != 0 {
                write!(f, "{}", rest * 10 / u128::from(denominator))?;
                rest = rest * 10 % u128::from(denominator);
            }
            Ok(())
        })
    }
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_integer() {
            Some(whole) => whole.fmt(f),
            None => f.pad_integral(
                self.numerator >= 0,
                "",
                &alloc::format!("{}/{}", self.numerator.unsigned_abs(), self.denominator),
            ),
        }
    }
}

/// Reads `-3`, `1.25` or `5/4` exactly, with any spaces around its numbers.
///
/// ```
/// use dice_core::Total;
///
/// assert_eq!("1.25".parse::<Total>()?, "5/4".parse::<Total>()?);
/// # Ok::<(), dice_core::Error>(())
/// ```
impl FromStr for Total {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (above, below) = text.split_once('/').unwrap_or((text, "1"));
        let (Some(above), Some(below)) = (decimal(above), decimal(below)) else {
            let hint = match text.trim().strip_suffix('%') {
                Some(_) => "leave out the `%`, and write it in the roll, as in `chance(@crit%)`",
                None => "write it as in `3`, `-1.25` or `5/4`",
            };
            return Err(
                refusal!(Syntax, "\"{}\" is not a number", text.escape_debug()).with_hint(hint)
            );
        };
        above?.divide(below?)
    }
}

/// `None` unless the text is digits, with perhaps a sign and a decimal point.
fn decimal(text: &str) -> Option<Result<Total>> {
    let text = text.trim();
    let size = text.strip_prefix(['+', '-', '−']).unwrap_or(text);
    let (whole, decimals) = size.split_once('.').unwrap_or((size, ""));
    let digits = || whole.bytes().chain(decimals.bytes());
    (digits().next().is_some() && digits().all(|byte| byte.is_ascii_digit())).then(|| {
        let sign = if text.starts_with(['-', '−']) { -1 } else { 1 };
        let add_digit = |tens: i64, digit: u8| {
            tens.checked_mul(10)?.checked_add(sign * i64::from(digit - b'0'))
        };
        let whole = whole.bytes().try_fold(0, add_digit).ok_or_else(overflow)?;
        let fraction = Total::of_decimals(decimals.bytes().map(|digit| digit - b'0'))?;
        fraction.multiply(sign.into())?.add(whole.into())
    })
}
