//! Checks that the odds of any notation are consistent, and agree with its summary, rolls and simulation.

#![no_main]

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use dice_core::{Die, Error, ErrorKind, Expression, FaceSource, Odds, Summary, Total};
use dice_fuzz::{check_refusal, inputs, rng_for};

const WORK_LIMIT: u64 = 200_000;
/// Work that the limit misses often grows as the square of the work it counts, so a low limit hides it.
const TIMED_WORK_LIMIT: u64 = 10_000_000;
/// With the fuzzer's instrumentation, a correctly counted step usually takes under 10 ns.
const MOST_NANOSECONDS_A_STEP: u64 = 60;
const TOLERANCE: f64 = 1e-9;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(line) = Expression::parse(&String::from_utf8_lossy(bytes)) else { return };
    let (index, inputs) = (line.result_count() - 1, inputs().work_limit(WORK_LIMIT));
    let (odds, summary) = (line.odds(index, &inputs), line.summary(index, &inputs));
    for error in [odds.as_ref().err(), summary.as_ref().err()].into_iter().flatten() {
        check_refusal(error, line.text());
    }

    if let Ok(named) = line.odds_of(index, "a", &inputs) {
        check_table(&named);
    }
    if cfg!(fuzzing) {
        check_time(&line, index);
    }

    // Rolled alone, the result cannot fail for the sake of another.
    let notation = line.result_notation(index).expect("the last result has notation");
    let alone = Expression::parse(&notation).expect("a result's notation parses");
    if let Ok(summary) = summary {
        check_rolls(&alone, summary, odds.as_ref().ok());
    }
    if let Ok(odds) = odds {
        check_table(&odds);
        check_moments(&odds);
        check_summary(&odds, summary.expect("an expression with odds has a summary"));
        check_throws(&alone, &odds);
        check_simulation(&alone, &odds);
    }
});

/// Work that the limit does not count shows as a step that takes too long. A busy machine can make
/// one run slow, but not three.
fn check_time(line: &Expression, index: usize) {
    let is_slow = |_| {
        let start = Instant::now();
        let _ = line.odds(index, &inputs().work_limit(TIMED_WORK_LIMIT));
        start.elapsed() > Duration::from_nanos(TIMED_WORK_LIMIT * MOST_NANOSECONDS_A_STEP)
    };
    assert!(!(0..3).all(is_slow), "the odds of {line:?} are slow");
}

#[track_caller]
fn assert_close(a: f64, b: f64, scale: f64) {
    assert!((a - b).abs() <= TOLERANCE * scale, "{a} is not {b}");
}

fn is_within(total: Total, min: Option<Total>, max: Option<Total>) -> bool {
    min.is_none_or(|min| min <= total) && max.is_none_or(|max| total <= max)
}

/// The size against which an error in the mean is judged.
fn scale(odds: &Odds) -> f64 {
    odds.outcomes().map(|(total, _)| total.to_f64().abs()).fold(1.0, f64::max)
}

fn check_table(odds: &Odds) {
    assert!((0.0..1e-12).contains(&odds.omitted()));
    assert!(odds.outcomes().is_sorted_by(|a, b| a.0 < b.0));
    let mut below = 0.0;
    for (total, probability) in odds.outcomes() {
        assert!(is_within(total, odds.min(), odds.max()), "{total} is out of range");
        assert_eq!(odds.probability(total), probability);
        for chance in [probability, odds.at_least(total), odds.at_most(total)] {
            assert!((0.0..=1.0).contains(&chance), "{total} has a chance of {chance}");
        }
        assert_close(odds.at_least(total), 1.0 - below, 1.0);
        below += probability;
        assert_close(odds.at_most(total), below, 1.0);
    }
    assert_close(below, 1.0, 1.0);

    let median = odds.quantile(0.5).expect("a half is a probability");
    assert!(odds.at_most(median).min(odds.at_least(median)) >= 0.5 - TOLERANCE);
    let words = odds.words().len() as i64;
    assert!(words == 0 || odds.outcomes().all(|(total, _)| total >= 0 && total < words));
    let Ok(contest) = odds.compare(odds) else { return assert!(words > 0) };
    assert_close(contest.beats(), contest.loses(), 1.0);
    assert_close(contest.beats() + contest.ties() + contest.loses(), 1.0, 1.0);
}

fn check_moments(odds: &Odds) {
    assert!(odds.mean().is_finite() && odds.std_dev().is_finite() && odds.std_dev() >= 0.0);
    let mean: f64 = odds.outcomes().map(|(total, chance)| total.to_f64() * chance).sum();
    let squares = odds.outcomes().map(|(total, chance)| (total.to_f64() - mean).powi(2) * chance);
    // An omitted tail is rare, but its totals may be of any size.
    if odds.omitted() == 0.0 {
        assert_close(odds.mean(), mean, scale(odds));
        assert_close(odds.std_dev(), squares.sum::<f64>().sqrt(), scale(odds));
    }
}

fn check_summary(odds: &Odds, summary: Summary) {
    assert_eq!((summary.min(), summary.max()), (odds.min(), odds.max()));
    assert_close(summary.mean(), odds.mean(), scale(odds));
}

/// An expression that has a summary always rolls, unless it reaches the draw limit.
fn check_rolls(expression: &Expression, summary: Summary, odds: Option<&Odds>) {
    let mut rng = rng_for(expression.text());
    for _ in 0..4 {
        match expression.roll_with(&mut rng, &inputs()) {
            Ok(total) => {
                assert!(is_within(total, summary.min(), summary.max()), "{total} was rolled");
                assert!(
                    odds.is_none_or(|odds| odds.probability(total) > 0.0),
                    "{total} was rolled"
                );
            }
            Err(error) => assert_eq!(error.kind(), ErrorKind::Limit, "{error:?}"),
        }
    }
}

fn check_simulation(expression: &Expression, odds: &Odds) {
    const TRIALS: u64 = 16;
    match expression.simulate(rng_for(expression.text()).next_word(), TRIALS, &inputs()) {
        Ok(histograms) => {
            let counts = || histograms[0].outcomes();
            assert_eq!(counts().map(|(_, count)| count).sum::<u64>(), TRIALS);
            assert!(counts().is_sorted_by(|a, b| a.0 < b.0));
            assert!(counts().all(|(total, _)| odds.probability(total) > 0.0));
            assert!(histograms[0].mean().is_finite() && histograms[0].std_dev().is_finite());
        }
        Err(error) => assert_eq!(error.kind(), ErrorKind::Limit, "{error:?}"),
    }
}

/// Rolls the first 300 sequences of faces that the dice can show. The chances of the sequences that
/// give a total add up to a lower bound on its probability.
fn check_throws(expression: &Expression, odds: &Odds) {
    let (mut throws, mut chances) = (Throws::default(), BTreeMap::<Total, f64>::new());
    for _ in 0..300 {
        match expression.roll_with(&mut throws, &inputs().draw_limit(12)) {
            Ok(total) => *chances.entry(total).or_default() += throws.chance(),
            Err(error) if error.kind() == ErrorKind::Limit => {}
            Err(error) => assert!(throws.chance() <= odds.omitted(), "{error:?}"),
        }
        if !throws.advance() {
            break;
        }
    }
    for (total, chance) in chances {
        assert!(is_within(total, odds.min(), odds.max()), "{total} can be rolled");
        let least = chance * (1.0 - TOLERANCE) - odds.omitted();
        assert!(odds.probability(total) >= least, "{total} has a chance of at least {chance}");
    }
}

/// A source that counts through every sequence of faces, one for each roll.
#[derive(Default)]
struct Throws {
    /// The index and the sides of each die in this sequence.
    dice: Vec<(u32, u32)>,
    drawn: usize,
}

impl Throws {
    fn chance(&self) -> f64 {
        self.dice.iter().map(|&(_, sides)| 1.0 / f64::from(sides)).product()
    }

    /// Moves to the next sequence, if there is one.
    fn advance(&mut self) -> bool {
        self.drawn = 0;
        while self.dice.pop_if(|(index, sides)| *index + 1 == *sides).is_some() {}
        self.dice.last_mut().map(|(index, _)| *index += 1).is_some()
    }
}

impl FaceSource for Throws {
    fn draw(&mut self, die: Die<'_>) -> Result<u32, Error> {
        if self.drawn == self.dice.len() {
            self.dice.push((0, die.sides()));
        }
        self.drawn += 1;
        Ok(self.dice[self.drawn - 1].0)
    }
}
