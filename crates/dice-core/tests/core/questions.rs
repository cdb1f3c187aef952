//! What odds and histograms answer about ranges of totals.

use dice_core::{ErrorKind, Histogram, Inputs, Odds, Total};

use crate::shorthand::{odds, parse};

const INFINITY: f64 = f64::INFINITY;

/// A histogram in which each of these notations, which have no dice, was rolled so many times.
fn histogram(counts: &[(&str, u64)]) -> Histogram {
    let mut all = Histogram::default();
    for &(total, count) in counts {
        let one = parse(total).simulate(0, count, &Inputs::new()).unwrap();
        all.merge(&one[0]).unwrap();
    }
    all
}

#[test]
fn a_range_includes_both_ends() {
    // The totals 2 to 8 come 1, 2, 3, 4, 3, 2 and 1 times in 16.
    let odds = odds("2d4");
    for (low, high, ways) in [(4, 6, 10.0), (5, 5, 4.0), (-9, 3, 3.0), (9, 20, 0.0), (6, 4, 0.0)] {
        assert_eq!(odds.between(low, high), ways / 16.0, "{low} to {high}");
    }
    assert_eq!(odds.probability_where(|total| total.floor() % 3 == 0), 5.0 / 16.0);
}

#[test]
fn a_range_that_holds_both_bounds_is_certain_although_a_tail_is_omitted() {
    let capped = odds("min(d6!,1000000)/3");
    assert_eq!(capped.between(0, 333_334), 1.0);
    assert_eq!(capped.between_f64(0.25, 333_333.5).unwrap(), 1.0);
    assert_eq!(capped.at_most_f64(INFINITY).unwrap(), 1.0);
    assert_eq!(odds("-min(d6!,1000000)").at_least_f64(-INFINITY).unwrap(), 1.0);
}

#[test]
fn a_rare_range_keeps_its_digits() {
    // Of the 2^100 ways, 100 have a single 1 and 4,950 have two.
    let chance = odds("100d2").between(198, 199) * 2f64.powi(100);
    assert!((chance - 5050.0).abs() < 1e-6, "{chance}");
}

#[test]
fn a_double_finds_the_fraction_that_it_was_rounded_from() {
    // The totals are 1/3, 2/3, 1 and 4/3. The double of 1/3 is below it, and that of 5/3 above.
    let thirds = odds("d4/3");
    for (total, ways) in [
        (-INFINITY, [0.0, 4.0, 0.0]),
        (1.0 / 3.0, [1.0, 4.0, 1.0]),
        (0.5, [0.0, 3.0, 1.0]),
        (2.0 / 3.0, [1.0, 3.0, 2.0]),
        (1.0, [1.0, 2.0, 3.0]),
        (4.0 / 3.0, [1.0, 1.0, 4.0]),
        (1e30, [0.0, 0.0, 4.0]),
    ] {
        let asks = [Odds::probability_f64, Odds::at_least_f64, Odds::at_most_f64];
        assert_eq!(asks.map(|ask| ask(&thirds, total).unwrap() * 4.0), ways, "{total}");
    }
    assert_eq!(odds("(d4+4)/3").at_least_f64(5.0 / 3.0).unwrap(), 1.0);
    assert_eq!(thirds.between_f64(0.5, 4.0 / 3.0).unwrap(), 0.75);
    assert_eq!(thirds.between_f64(0.4, 0.6).unwrap(), 0.0);
}

#[test]
fn a_whole_double_is_exact_where_several_totals_round_to_it() {
    // The totals are 2^60 - 1 to 2^60 + 2, and each has the double 2^60.
    let (large, middle) = (odds("1073741824*1073741824-2+d4"), 2f64.powi(60));
    let asks = [Odds::probability_f64, Odds::at_least_f64, Odds::at_most_f64];
    assert_eq!(asks.map(|ask| ask(&large, middle).unwrap()), [0.25, 0.75, 0.5]);
}

#[test]
fn nan_is_no_total() {
    let (d4, nan) = (odds("d4"), f64::NAN);
    for answer in [
        d4.probability_f64(nan),
        d4.at_least_f64(nan),
        d4.at_most_f64(nan),
        d4.between_f64(nan, 1.0),
        d4.between_f64(9.5, nan),
    ] {
        assert_eq!(answer.unwrap_err().kind(), ErrorKind::OutOfRange);
    }
}

#[test]
fn a_histogram_answers_with_shares_of_its_trials() {
    let counted = histogram(&[("1", 7), ("5/2", 43), ("4", 30), ("9", 20)]);
    assert_eq!((counted.min(), counted.max()), (Some(1.into()), Some(9.into())));
    assert_eq!([counted.at_least(4), counted.at_most(4), counted.between(2, 4)], [0.5, 0.8, 0.73]);
    assert_eq!(counted.probability_where(|total| total.to_integer().is_none()), 0.43);

    // As doubles, 0.07 times 100 is a little more than 7.
    let quantiles = [0.0, 0.07, 0.08, 0.5, 0.51, 1.0].map(|share| counted.quantile(share).unwrap());
    let half = Total::new(5, 2).unwrap();
    assert_eq!(quantiles, [1.into(), 1.into(), half, half, 4.into(), 9.into()]);
    for share in [-0.1, 1.1, f64::NAN] {
        assert_eq!(counted.quantile(share).unwrap_err().kind(), ErrorKind::OutOfRange);
    }
}

#[test]
fn an_empty_histogram_has_no_totals() {
    let empty = Histogram::default();
    assert_eq!((empty.min(), empty.max(), empty.at_least(0)), (None, None, 0.0));
    assert_eq!(empty.quantile(0.5).unwrap_err().kind(), ErrorKind::OutOfRange);
}
