//! Odds against the real roller: every way that small rolls can fall, and many ways that large ones do.

use std::collections::BTreeMap;

use dice_core::{Die, Error, ErrorKind, Expression, FaceSource, Inputs, Odds, Total};

use crate::generate::{Generator, VARIABLES};

/// Counts through every sequence of faces, like an odometer.
#[derive(Default)]
struct Odometer {
    /// The index and the sides of each die drawn.
    dials: Vec<(u32, u32)>,
    next: usize,
}

impl FaceSource for Odometer {
    fn draw(&mut self, die: Die<'_>) -> Result<u32, Error> {
        if self.next == self.dials.len() {
            self.dials.push((0, die.sides()));
        }
        self.next += 1;
        Ok(self.dials[self.next - 1].0)
    }
}

impl Odometer {
    fn advance(&mut self) -> bool {
        self.next = 0;
        while let Some((index, sides)) = self.dials.pop() {
            if index + 1 < sides {
                self.dials.push((index + 1, sides));
                return true;
            }
        }
        false
    }
}

#[derive(Default)]
pub(crate) struct Enumeration {
    pub(crate) chances: BTreeMap<Total, f64>,
    errors: Vec<ErrorKind>,
    /// The chance of the rolls that need more draws than were allowed.
    pub(crate) unfinished: f64,
}

pub(crate) fn inputs() -> Inputs<'static> {
    Inputs::new().variables(&VARIABLES).work_limit(3_000_000)
}

pub(crate) fn enumerate(
    expression: &Expression,
    draws: u32,
    most_rolls: usize,
) -> Option<Enumeration> {
    let (mut odometer, mut found) = (Odometer::default(), Enumeration::default());
    for _ in 0..most_rolls {
        let rolled = expression.roll_with(&mut odometer, &inputs().draw_limit(draws));
        let chance = odometer.dials.iter().fold(1.0, |chance, dial| chance / f64::from(dial.1));
        match rolled.map_err(|error| error.kind()) {
            Ok(total) => *found.chances.entry(total).or_default() += chance,
            Err(ErrorKind::Limit) => found.unfinished += chance,
            Err(kind) => found.errors.push(kind),
        }
        if !odometer.advance() {
            return Some(found);
        }
    }
    None
}

/// Small dice under every kind of modifier. Much of it is refused.
struct Small {
    random: Generator,
    explodes: bool,
}

impl Small {
    fn lines(
        seed: u64,
        explodes: bool,
        line: fn(&mut Self) -> String,
    ) -> impl Iterator<Item = Expression> {
        let mut small = Self { random: Generator::new(seed), explodes };
        std::iter::repeat_with(move || line(&mut small).parse().ok()).flatten()
    }

    fn term(&mut self) -> String {
        let mut pick = |choices| self.random.pick(choices);
        let steps = [
            pick("1|1|2|2|3|3|4|0|(@a)|(d2)|(d3-1)"),
            pick("d2|d3|d3|d4|dF|d{1,1,2}|d{-2,0,3}|d{2,1000000000}|d(d2+1)"),
            if self.explodes { pick("||||r|ro2|rr|rr2|r>1") } else { pick("||||r|ro2|r1,2|r>1") },
            if self.explodes {
                pick("!|!|!!|e|e|e|!p|!!p|x1|e1|e2|!!2|x0|!p1|e<2|x1,3|e1,3|x=-1x1|e=-2e3")
            } else {
                pick("|||||!o|xo1|!!o|eo|eo2|eo>0")
            },
            pick("||||||min2|max2|min0max(2)|max(5)"),
            pick("|||k|k2|kl|kl2|dl|dh|k3dh|dhdl|dlkl|dhk|k2kl|k0|k@a"),
            pick("|||||>1|>=3|<2|=2|<>2|>1f1|=3f<3|>=2f2,3"),
        ];
        // A count straight after a bare modifier would be read as its condition.
        [0, 1, 6, 2, 3, 4, 5].map(|step| steps[step]).concat()
    }

    fn operand(&mut self, depth: usize) -> String {
        match self.random.below(if depth == 0 { 5 } else { 9 }) {
            0 => self.random.pick("0|1|2|3|4|1.5|@b").to_owned(),
            1 | 2 if self.explodes => {
                self.random.pick("(d2!)|(d3!)|(d2!-3)|(-d2!)|(dF!)|(d3!p)").to_owned()
            }
            1..=3 => self.random.pick("d2|d3|d4|dF|2d2|(d3/2)").to_owned(),
            4 => format!("({})", self.term()),
            _ => format!("({})", self.arithmetic(depth - 1)),
        }
    }

    fn arithmetic(&mut self, depth: usize) -> String {
        let [a, b, c] = [depth, 0, 0].map(|depth| self.operand(depth));
        let kind = self.random.below(10);
        let mut pick = |choices| self.random.pick(choices);
        match kind {
            0 => format!("{}({a}/{b})", pick("floor|ceil|round|abs|-")),
            1 => format!("{}({a}, {b})", pick("min|max")),
            2 | 3 => {
                format!("{{{a}, {b}, {c}}}{}", pick("|k|kl|k2|kl2|dhdl|>1|>=2f<1|k2=2|dh>0f1"))
            }
            4 => format!("({a})d{}", pick("2|F|2k|2>1|2dl|(d2)|2!")),
            5 => format!("2d({a}){}", pick("|k|max(3)|>1|r")),
            _ => format!("{a}{}{b}", pick("+|+|-|*|/|//|%|>|<=|=|<>")),
        }
    }
}

/// Checks the odds against an enumeration, and gives them unless they are an error.
pub(crate) fn check(expression: &Expression, found: &Enumeration) -> Option<Odds> {
    let odds = match expression.odds(0, &inputs()) {
        Ok(odds) => odds,
        Err(error) => {
            assert!(
                found.unfinished > 0.0 || found.errors.contains(&error.kind()),
                "{expression}: {error}"
            );
            return None;
        }
    };
    assert_eq!(found.errors.first(), None, "{expression}");
    let mass: f64 = odds.outcomes().map(|outcome| outcome.1).sum();
    assert!((mass - 1.0).abs() < 1e-12 && odds.omitted() < 1e-13, "{expression}: {mass}");
    let mut excess = 0.0;
    for (&total, &chance) in &found.chances {
        assert!(odds.min().is_none_or(|min| min <= total), "{expression}: {total}");
        assert!(odds.max().is_none_or(|max| total <= max), "{expression}: {total}");
        assert!(odds.probability(total) > chance - 1e-12, "{expression}: {total}");
        excess += odds.probability(total) - chance;
    }
    assert!(excess < found.unfinished + 1e-12, "{expression}");
    Some(odds)
}

#[test]
fn bounded_rolls_match_every_way_that_they_can_fall() {
    let terms = Small::lines(1, false, Small::term).take(350);
    let sums = Small::lines(2, false, |small| small.arithmetic(1)).take(450);
    let (mut answered, mut refused) = (0, 0);
    for expression in terms.chain(sums) {
        let Some(found) = enumerate(&expression, 100, 700) else { continue };
        let Some(odds) = check(&expression, &found) else {
            refused += 1;
            continue;
        };
        answered += 1;
        if found.unfinished > 0.0 {
            continue;
        }
        assert!(
            odds.outcomes().map(|outcome| outcome.0).eq(found.chances.keys().copied()),
            "{expression}"
        );
        let summary = expression.summary(0, &inputs()).unwrap();
        let ends = (found.chances.keys().next().copied(), found.chances.keys().last().copied());
        assert_eq!(
            [(odds.min(), odds.max()), (summary.min(), summary.max())],
            [ends; 2],
            "{expression}"
        );
        let mean_of = |f: &dyn Fn(f64) -> f64| {
            found.chances.iter().map(|(total, chance)| f(total.to_f64()) * chance).sum::<f64>()
        };
        let mean = mean_of(&|total| total);
        let std_dev = mean_of(&|total| (total - mean).powi(2)).sqrt();
        for (found, expected) in
            [(odds.mean(), mean), (summary.mean(), mean), (odds.std_dev(), std_dev)]
        {
            assert!(
                (found - expected).abs() < 1e-9 + 1e-13 * (mean.abs() + std_dev),
                "{expression}: {found}"
            );
        }
        assert_eq!(odds.omitted(), 0.0, "{expression}");
    }
    assert!(answered > 500 && refused > 30, "{answered} answered, {refused} refused");
}

/// A bound must be reached by some roll, and where there is none, more draws must reach further.
#[test]
fn exploding_rolls_match_their_first_draws() {
    let terms = Small::lines(3, true, Small::term).take(300);
    let sums = Small::lines(4, true, |small| small.arithmetic(0)).take(200);
    let (mut bounded, mut unbounded) = (0, 0);
    for expression in terms.chain(sums) {
        let Some(deep) = enumerate(&expression, 14, 1200) else { continue };
        let Some(odds) = check(&expression, &deep) else { continue };
        let shallow = enumerate(&expression, 10, 1200).unwrap();
        let ends = |found: &Enumeration| {
            [found.chances.keys().next().copied(), found.chances.keys().last().copied()]
        };
        for ((bound, deep), shallow) in
            [odds.min(), odds.max()].into_iter().zip(ends(&deep)).zip(ends(&shallow))
        {
            if bound.is_none() {
                assert_ne!(deep, shallow, "{expression} has a bound");
                unbounded += 1;
            } else if deep == shallow {
                assert_eq!(bound, deep, "{expression}");
                bounded += 1;
            }
        }
    }
    assert!(bounded > 150 && unbounded > 50, "{bounded} bounded, {unbounded} unbounded");
}

#[test]
fn exploding_rolls_match_simulation() {
    const TRIALS: u64 = 2000;
    let terms = Small::lines(5, true, Small::term).take(90);
    let sums = Small::lines(6, true, |small| small.arithmetic(1)).take(50);
    let large =
        ["10d10!k5", "20d6er1kl8", "12d6>=5f1!p", "8d6edl2dh1", "(d6!)d6!", "30d20!x3,5Rk4"];
    let mut compared = 0;
    for (seed, expression) in
        (0..).zip(large.map(|line| line.parse().unwrap()).into_iter().chain(terms).chain(sums))
    {
        let odds = match expression.odds(0, &inputs()) {
            _ if seed < large.len() as u64 => expression.odds(0, &Inputs::new()).unwrap(),
            Ok(odds) => odds,
            Err(_) => continue,
        };
        let mut seen = 0;
        for (total, count) in expression.simulate(seed, TRIALS, &inputs()).unwrap()[0].outcomes() {
            seen += count;
            // A sound pair differs by this much once in thirty million (the DKW inequality).
            let gap = (seen as f64 / TRIALS as f64 - odds.at_most(total)).abs();
            assert!(
                gap < 3.0 / (TRIALS as f64).sqrt() && odds.probability(total) > 0.0,
                "{expression}: {total}"
            );
        }
        compared += 1;
    }
    assert!(compared > 80, "{compared}");
}
