//! What a study can find for one result.

use dice_core::{Histogram, Odds, Summary, Total};

pub(crate) trait Found {
    /// How many totals it holds.
    fn rows(&self) -> usize;

    /// The words that the result can be. A number has none.
    fn words(&self) -> impl Iterator<Item = &str> + Clone;

    fn gist(&self) -> Gist;

    fn is_word(&self) -> bool {
        self.words().next().is_some()
    }

    /// The word whose index is `total`, unless the result is a number.
    fn word(&self, total: Total) -> Option<&str> {
        self.words().nth(total.floor().try_into().ok()?)
    }
}

/// What `--summary` tells of a result.
pub(crate) enum Gist {
    Number { mean: f64, min: Option<Total>, max: Option<Total>, knows_bounds: bool },
    Words(Vec<WordChance>),
}

pub(crate) struct WordChance {
    pub(crate) word: String,
    pub(crate) computed: f64,
    /// The same, but 0 or 1 only if the word is impossible or certain.
    pub(crate) settled: f64,
}

/// The chance of each total, computed or counted.
pub(crate) trait Distribution: Found {
    /// In ascending order.
    fn chances(&self) -> impl Iterator<Item = (Total, f64)>;

    fn chance_of(&self, is_wanted: impl Fn(Total) -> bool) -> f64;

    fn at_least(&self, total: Total) -> f64;

    fn at_most(&self, total: Total) -> f64;

    fn between(&self, low: Total, high: Total) -> f64;

    /// The lowest total whose [`at_most`](Self::at_most) reaches `share`, which is from 0 to 1.
    fn quantile(&self, share: f64) -> Total;

    /// The lowest and the highest total.
    fn bounds(&self) -> (Option<Total>, Option<Total>);

    /// Whether a bound that is `None` is known not to exist.
    fn knows_bounds(&self) -> bool;

    /// The chance that [`chances`](Self::chances) leaves out.
    fn omitted(&self) -> f64;

    /// The `chance` of the wanted words, but 0 or 1 only if they are impossible or certain.
    fn settle_words(&self, chance: f64, is_wanted: impl Fn(Total) -> bool) -> f64 {
        let is_whole = self.omitted() == 0.0;
        match chance {
            0.0 if is_whole => 0.0,
            _ if is_whole && self.chances().all(|(total, _)| is_wanted(total)) => 1.0,
            _ => possible(chance, self.omitted()),
        }
    }

    fn word_chances(&self) -> Vec<WordChance> {
        let chance = |(index, word): (i64, &str)| {
            let is_wanted = |total| total == Total::from(index);
            let computed = self.chance_of(is_wanted);
            WordChance {
                word: word.into(),
                computed,
                settled: self.settle_words(computed, is_wanted),
            }
        };
        (0..).zip(self.words()).map(chance).collect()
    }
}

/// Stands for a chance that is too small to have a sure digit, and so is below 1e-10.
pub(crate) const TOO_RARE: f64 = f64::MIN_POSITIVE;

/// The `chance` of what is neither impossible nor certain, in odds that leave out `omitted`.
pub(crate) fn possible(chance: f64, omitted: f64) -> f64 {
    if chance <= omitted * 1000.0 { TOO_RARE } else { chance.min(1.0 - f64::EPSILON) }
}

fn gist_of(found: &impl Distribution, mean: f64) -> Gist {
    if found.is_word() {
        return Gist::Words(found.word_chances());
    }
    let (min, max) = found.bounds();
    Gist::Number { mean, min, max, knows_bounds: found.knows_bounds() }
}

impl Found for Odds {
    fn rows(&self) -> usize {
        self.outcomes().len()
    }

    fn words(&self) -> impl Iterator<Item = &str> + Clone {
        Self::words(self)
    }

    fn gist(&self) -> Gist {
        gist_of(self, self.mean())
    }
}

impl Distribution for Odds {
    fn chances(&self) -> impl Iterator<Item = (Total, f64)> {
        self.outcomes()
    }

    fn chance_of(&self, is_wanted: impl Fn(Total) -> bool) -> f64 {
        self.probability_where(is_wanted)
    }

    fn at_least(&self, total: Total) -> f64 {
        Self::at_least(self, total)
    }

    fn at_most(&self, total: Total) -> f64 {
        Self::at_most(self, total)
    }

    fn between(&self, low: Total, high: Total) -> f64 {
        Self::between(self, low, high)
    }

    fn quantile(&self, share: f64) -> Total {
        Self::quantile(self, share).expect("the share is from 0 to 1")
    }

    fn bounds(&self) -> (Option<Total>, Option<Total>) {
        (self.min(), self.max())
    }

    fn knows_bounds(&self) -> bool {
        Self::knows_bounds(self)
    }

    fn omitted(&self) -> f64 {
        Self::omitted(self)
    }
}

/// What repeats a simulation.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub(crate) seed: u64,
    pub(crate) trials: u64,
}

/// The counts of a simulation.
pub(crate) struct Counts {
    pub(crate) histogram: Histogram,
    pub(crate) words: Vec<String>,
}

impl Found for Counts {
    fn rows(&self) -> usize {
        self.histogram.outcomes().len() + self.words.len()
    }

    fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.words.iter().map(String::as_str)
    }

    fn gist(&self) -> Gist {
        gist_of(self, self.histogram.mean())
    }
}

impl Distribution for Counts {
    fn chances(&self) -> impl Iterator<Item = (Total, f64)> {
        let trials = self.histogram.trials() as f64;
        self.histogram.outcomes().map(move |(total, count)| (total, count as f64 / trials))
    }

    fn chance_of(&self, is_wanted: impl Fn(Total) -> bool) -> f64 {
        self.histogram.probability_where(is_wanted)
    }

    fn at_least(&self, total: Total) -> f64 {
        self.histogram.at_least(total)
    }

    fn at_most(&self, total: Total) -> f64 {
        self.histogram.at_most(total)
    }

    fn between(&self, low: Total, high: Total) -> f64 {
        self.histogram.between(low, high)
    }

    fn quantile(&self, share: f64) -> Total {
        self.histogram.quantile(share).expect("the share is from 0 to 1, and there is a trial")
    }

    fn bounds(&self) -> (Option<Total>, Option<Total>) {
        (self.histogram.min(), self.histogram.max())
    }

    fn knows_bounds(&self) -> bool {
        true
    }

    fn omitted(&self) -> f64 {
        0.0
    }
}

/// The least that gives a [`Gist`]. Plain sums of any size have one.
pub(crate) enum Brief {
    Summary(Summary),
    /// A name has no summary of its own, and words have no mean.
    Odds(Odds),
}

impl Brief {
    fn odds(&self) -> Option<&Odds> {
        match self {
            Self::Summary(_) => None,
            Self::Odds(odds) => Some(odds),
        }
    }
}

impl Found for Brief {
    fn rows(&self) -> usize {
        self.odds().map_or(0, Odds::rows)
    }

    fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.odds().into_iter().flat_map(Odds::words)
    }

    fn gist(&self) -> Gist {
        match self {
            Self::Summary(summary) => Gist::Number {
                mean: summary.mean(),
                min: summary.min(),
                max: summary.max(),
                knows_bounds: summary.knows_bounds(),
            },
            Self::Odds(odds) => odds.gist(),
        }
    }
}
