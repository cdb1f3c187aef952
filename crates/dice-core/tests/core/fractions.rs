//! Floats as totals, and weights that are fractions. The expected values come from a model in Python.

use dice_core::{DiceRng, ErrorKind, Total};

use crate::cases::rows;

fn converted(number: f64) -> String {
    Total::from_f64(number).map_or_else(|_| "refused".into(), |total| total.to_string())
}

fn totals(text: &str) -> Vec<Total> {
    let total = |weight: &str| {
        let (numerator, denominator) = weight.split_once('/').unwrap_or((weight, "1"));
        Total::new(numerator.parse().unwrap(), denominator.parse().unwrap()).unwrap()
    };
    text.split_terminator(',').map(total).collect()
}

#[test]
fn a_float_becomes_its_fraction() {
    for [number, expected] in rows("floats.tsv") {
        assert_eq!(converted(number.parse().unwrap()), expected, "{number}");
    }
}

#[test]
fn floats_at_the_ends_of_the_range_are_held_or_refused() {
    for (number, expected) in [
        (-9.223372036854776e18, "-9223372036854775808"),
        (4503599627370495.5, "4503599627370496"),
        (5e-5, "1/20000"),
        (1e-15, "1/999999880790725"),
        (1e-16, "1/9999998807907247"),
        (-1.1e-19, "-1/9090908007188406624"),
        (1e-19, "refused"),
        (5e-324, "refused"),
    ] {
        assert_eq!(converted(number), expected, "{number:e}");
    }
}

#[test]
fn a_float_that_is_refused_is_named() {
    for (number, kind, name) in [
        (f64::NAN, ErrorKind::OutOfRange, "NaN"),
        (f64::NEG_INFINITY, ErrorKind::OutOfRange, "-inf"),
        (1e19, ErrorKind::Overflow, "1e19"),
        (1e-30, ErrorKind::Overflow, "1e-30"),
    ] {
        let error = Total::from_f64(number).unwrap_err();
        assert!(error.kind() == kind && error.message().contains(name), "{error}");
    }
}

#[test]
fn fractions_draw_as_their_whole_weights_do() {
    const MAX: i64 = i64::MAX;
    let cases: [(&str, &[u32]); 10] = [
        ("90,19/2,1/2", &[180, 19, 1]),
        ("1/3,0,1/4", &[4, 0, 3]),
        ("2,4,6", &[2, 4, 6]),
        ("4294967295,3000000000,7", &[u32::MAX, 3_000_000_000, 7]),
        ("1073741823/11,1073741824/11", &[1_073_741_823, 1_073_741_824]),
        ("1073741823/11,1073741825/11", &[536_870_912, 536_870_913]),
        ("4294967296,1", &[1 << 30, 1]),
        ("1/99999989,1/1000003,5", &[3, 215, 1_073_741_608]),
        (&format!("1/{MAX},1/{},1/{}", MAX - 1, MAX - 2), &[357_913_942; 3]),
        (&format!("{MAX},{MAX},1/2"), &[1 << 29, 1 << 29, 1]),
    ];
    for (given, whole) in cases {
        let weights = totals(given);
        // Picks differ only beside the end of a row, so the draws are aimed there.
        for word in words_beside_each_end(whole) {
            let (mut ours, mut plain) = (starting_with(word), starting_with(word));
            let picked = ours.pick_weighted_fractions(&weights).unwrap();
            assert_eq!((picked, ours), (plain.pick_weighted(whole).unwrap(), plain), "{given}");
        }
    }
}

/// Words that fall in the first and the last face of each row.
fn words_beside_each_end(weights: &[u32]) -> Vec<u64> {
    let sum: u128 = weights.iter().copied().map(u128::from).sum();
    let (mut words, mut start) = (Vec::new(), 0);
    for weight in weights.iter().copied().map(u128::from).filter(|&weight| weight > 0) {
        let first_and_last = [(start << 64) + (1 << 44), ((start + weight) << 64) - 1];
        words.extend(first_and_last.map(|place| (place / sum) as u64));
        start += weight;
    }
    words
}

/// xoshiro256** scrambles the second word of its state, and this undoes that.
fn starting_with(word: u64) -> DiceRng {
    const OVER_9: u64 = 0x8e38_e38e_38e3_8e39;
    const OVER_5: u64 = 0xcccc_cccc_cccc_cccd;
    let second = word.wrapping_mul(OVER_9).rotate_right(7).wrapping_mul(OVER_5);
    let mut state = DiceRng::from_seed(1).to_bytes();
    state[9..17].copy_from_slice(&second.to_le_bytes());
    let rng = DiceRng::from_bytes(&state).unwrap();
    assert_eq!(rng.clone().next_word(), word);
    rng
}

#[test]
fn weights_that_cannot_be_picked_among_draw_nothing() {
    let mut rng = DiceRng::from_seed(1);
    for weights in ["", "0,0", "3,-1/2", "3,-1"] {
        let error = rng.pick_weighted_fractions(&totals(weights)).unwrap_err();
        assert_eq!((error.kind(), rng.draw_count()), (ErrorKind::OutOfRange, 0), "{weights}");
    }
}
