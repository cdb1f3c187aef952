//! Numbers as people read them.

use anstyle::Style;
use dice_core::Total;

use super::paint;
use crate::found::TOO_RARE;

/// A figure that lies on a half, such as 8.925, is computed as a hair above or below it. This moves
/// both the same way, so that equal figures are rounded alike.
fn nudged(number: f64) -> f64 {
    number + 1e-9f64.copysign(number)
}

/// Below this chance, two decimals of a percentage have one digit or none.
const RARE: f64 = 0.001 * (1.0 - 1e-9);

/// Two decimals, or `1 in 100,000` if it is rare. Only what is certain is `100.00%`.
pub(super) fn percent(chance: f64) -> String {
    match format!("{:.2}%", nudged(chance * 100.0)) {
        _ if 0.0 < chance && chance < RARE => one_in(chance),
        shown if shown == "100.00%" && chance < 1.0 => ">99.99%".into(),
        shown => shown,
    }
}

/// A [`percent`], and for a long shot also how rare it is.
pub(super) fn chance(chance: f64) -> String {
    if (RARE..0.01 * (1.0 - 1e-9)).contains(&chance) {
        return format!("{} ({})", percent(chance), one_in(chance));
    }
    percent(chance)
}

/// A [`percent`] that stays one however rare it is, to stand beside its [`rarity`].
pub(super) fn fine_percent(chance: f64) -> String {
    if 0.0 < chance && chance < RARE { fine(chance * 100.0) + "%" } else { percent(chance) }
}

/// `1 in 2.5` or `1 in 128`.
pub(super) fn rarity(chance: f64) -> String {
    match chance {
        0.0 => "never".into(),
        1.0 => "always".into(),
        // It would read as `1 in 1`.
        0.995.. => String::new(),
        0.01.. => format!("1 in {}", figure(1.0 / chance)),
        _ => one_in(chance),
    }
}

/// A [`figure`] that keeps three digits however small it is.
pub(super) fn fine(number: f64) -> String {
    match number {
        0.0 | 0.01.. => figure(number),
        1e-6.. => {
            let places = 2 - number.log10().floor() as i32;
            format!("{number:.0$}", places as usize).trim_end_matches('0').into()
        }
        _ => format!("{number:.2e}"),
    }
}

fn one_in(chance: f64) -> String {
    match (1.0 + 1e-12) / chance {
        _ if chance <= TOO_RARE => "<1 in 1e10".into(),
        rarity if rarity < 1e9 => format!("1 in {}", grouped(rarity.round() as u64)),
        rarity => format!("1 in {rarity:.2e}"),
    }
}

/// `1,000,000`.
pub(super) fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// A mean or a spread: two decimals, or four if it is below 1.
pub(super) fn figure(number: f64) -> String {
    let shown = decimals(number, if nudged(number).abs() < 1.0 { 4 } else { 2 });
    shown.trim_end_matches('0').trim_end_matches('.').into()
}

/// With this many decimals, and no sign on a zero.
pub(super) fn decimals(number: f64, places: usize) -> String {
    let shown = format!("{:.places$}", nudged(number));
    let is_zero = !shown.contains(|digit| ('1'..='9').contains(&digit));
    shown.trim_start_matches(|sign| is_zero && sign == '-').into()
}

/// `7`, `3.5` or, where three decimals would not be exact, `7/3`.
pub(crate) fn short(total: Total) -> String {
    decimal(total).unwrap_or_else(|| total.to_string())
}

/// `7`, `7/2 = 3.5` or `7/3 ≈ 2.333`.
pub(super) fn total(total: Total, style: Style) -> String {
    match decimal(total) {
        Some(decimal) => format!("{total} = {}", paint(style, decimal)),
        None if total.to_integer().is_some() => paint(style, total),
        None => format!("{} ≈ {:.3}", paint(style, total), total.to_f64()),
    }
}

/// A fraction that three decimals hold exactly.
fn decimal(total: Total) -> Option<String> {
    let is_exact = 1000 % total.denominator() == 0 && total.floor().unsigned_abs() < 1 << 40;
    (is_exact && total.to_integer().is_none()).then(|| total.to_f64().to_string())
}

/// A roll has no lowest total if it falls without limit, and also if it only approaches one.
pub(super) fn bound(bound: Option<Total>, is_known: bool) -> String {
    bound.map_or_else(|| if is_known { "none" } else { "unknown" }.into(), short)
}
