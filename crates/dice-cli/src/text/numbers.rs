//! Numbers as people read them.

use anstyle::Style;
use dice_core::Total;

use super::paint;

/// A figure that lies on a half, such as 8.925, is computed as a hair above or below it. This moves
/// both the same way, so that equal figures are rounded alike.
fn nudged(number: f64) -> f64 {
    number + 1e-9f64.copysign(number)
}

/// Two decimals, and never `0.00%` or `100.00%` for what is not impossible or certain.
pub(super) fn percent(chance: f64) -> String {
    match format!("{:.2}%", nudged(chance * 100.0)) {
        shown if shown == "0.00%" && chance > 0.0 => "<0.01%".into(),
        shown if shown == "100.00%" && chance < 1.0 => ">99.99%".into(),
        shown => shown,
    }
}

/// A [`percent`], and for a long shot how rare it is, unless it is too small to have a sure digit.
pub(super) fn chance(chance: f64) -> String {
    let one_in = match 1.0 / chance {
        rarity if rarity <= 100.0 || chance <= f64::MIN_POSITIVE => return percent(chance),
        rarity if rarity < 1e9 => grouped((rarity * (1.0 + 1e-12)).round() as u64),
        rarity => format!("{:.2e}", rarity * (1.0 + 1e-12)),
    };
    format!("{} (1 in {one_in})", percent(chance))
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
pub(super) fn short(total: Total) -> String {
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
