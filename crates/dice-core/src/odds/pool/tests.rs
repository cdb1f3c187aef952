//! Each fast method against the plain one, at sizes that no enumeration reaches.

use alloc::{format, vec};

use super::*;
use crate::odds::convolve::convolve;

fn work() -> Work {
    Work::new(u64::MAX)
}

fn die(faces: impl IntoIterator<Item = (i64, f64)>) -> Table {
    let mut die = Table(faces.into_iter().map(|(face, weight)| (face.into(), weight)).collect());
    let mass = die.mass();
    die.0.iter_mut().for_each(|row| row.1 /= mass);
    die
}

fn fair(faces: core::ops::RangeInclusive<i64>) -> Table {
    die(faces.map(|face| (face, 1.0)))
}

fn plain_keep(die: &Table, count: u64, window: Window, score: &dyn Fn(Total) -> Total) -> Table {
    mixed(&[die], vec![Start { counts: vec![count], window, chance: 1.0 }], score, &mut work())
        .unwrap()
}

#[track_caller]
fn assert_same(fast: &Table, plain: &Table, case: &str) {
    assert_eq!(fast.len(), plain.len(), "{case}");
    for (fast, plain) in fast.iter().zip(plain.iter()) {
        let close = (fast.1 - plain.1).abs() <= 1e-12 * plain.1 + 1e-290;
        assert!(
            fast.0 == plain.0 && close && fast.1.is_sign_positive(),
            "{case}: {fast:?}, not {plain:?}"
        );
    }
}

#[test]
fn convolution_agrees_with_trying_every_pair() {
    let tables = [
        fair(-3..=20),
        fair(5..=80),
        fair(-100..=200),
        die((0..90).map(|face| (face + face / 7 * 80, 10f64.powi(-(face as i32))))),
        fair(1..=30).map(&|face| face.divide(6.into()), &mut work()).unwrap(),
        fair(-9..=9).map(&|face| face.multiply(Total::new(3, 7)?), &mut work()).unwrap(),
        die((0..30).map(|face| (6 * face - 7, face as f64 + 1.0))),
        die((0..30).map(|face| (4 * face * face, 1.0))),
        die([(1, 1e-200), (2, 1.0), (5, 0.0), (9, 1e-200)]),
        die([(i64::MIN / 2, 1.0), (0, 1.0), (i64::MAX / 2, 1.0)]),
    ];
    for a in &tables {
        for b in &tables {
            match (convolve(a, b, &mut work()), Table::pairs(a, b, &Total::add, &mut work())) {
                (Ok(fast), Ok(plain)) => assert_same(&fast, &plain, &format!("{a:?} + {b:?}")),
                (fast, plain) => assert_eq!(fast, plain),
            }
        }
    }
}

#[test]
fn the_recurrence_agrees_with_convolution() {
    let in_single_length = [(2, 2), (3, 2), (2, 7), (12, 6), (31, 2), (4, 255)];
    let in_double_length = [(32, 2), (5, 300), (13, 100), (40, 20), (450, 6), (700, 3), (1300, 2)];
    for (count, sides) in in_single_length.into_iter().chain(in_double_length) {
        let die = fair(-1..=sides - 2);
        let plain =
            (1..count).fold(die.clone(), |sum, _| convolve(&sum, &die, &mut work()).unwrap());
        assert_same(
            &uniform_sum::sum(count, die.len(), -1, &mut work()).unwrap(),
            &plain,
            &format!("{count}d{sides}"),
        );
    }
}

#[test]
fn the_binomial_agrees_with_convolution() {
    for die in [die([(0, 7.0), (1, 3.0)]), die([(-5, 1e-9), (4, 1.0)]), die([(2, 1.0), (9, 0.0)])] {
        let plain = (1..400).fold(die.clone(), |sum, _| convolve(&sum, &die, &mut work()).unwrap());
        assert_same(
            &binomial::sum(die[0], die[1], 400, &mut work()).unwrap(),
            &plain,
            &format!("{die:?}"),
        );
    }
}

#[test]
fn sliding_sums_agree_with_the_plain_keep() {
    for (count, sides, take) in
        [(2, 2, 1), (4, 6, 3), (20, 20, 10), (30, 3, 29), (300, 6, 5), (5, 50, 4)]
    {
        for from in [End::Highest, End::Lowest] {
            let (die, window) = (fair(-1..=sides - 2), Window { from, skip: 0, take });
            let fast = uniform_keep::keep(&die, count, window, &mut work()).unwrap();
            assert_same(
                &fast,
                &plain_keep(&die, count, window, &|value| value),
                &format!("{count}d{sides} {window:?}"),
            );
        }
    }
}

#[test]
fn arrays_agree_with_the_plain_keep() {
    let scores: [&dyn Fn(Total) -> Total; 2] =
        [&|value| value, &|value| (value.floor().rem_euclid(3) - 1).into()];
    for die in [fair(1..=8), die([(-4, 3.0), (0, 1e-40), (1, 2.0), (7, 1.0), (20, 1e-200)])] {
        for (count, skip, take) in [(2, 0, 1), (5, 2, 1), (12, 3, 6), (12, 5, 7), (200, 1, 4)] {
            for (from, score) in [End::Highest, End::Lowest]
                .into_iter()
                .flat_map(|end| scores.map(|score| (end, score)))
            {
                let window = Window { from, skip, take };
                let fast = keep::keep(&die, count, window, score, &mut work()).unwrap();
                assert_same(
                    &fast,
                    &plain_keep(&die, count, window, score),
                    &format!("{count} {window:?}"),
                );
            }
        }
    }
}
