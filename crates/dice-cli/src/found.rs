//! What a study can find for one result.

use dice_core::{Histogram, Odds, Summary, Total};

pub(crate) trait Found {
    /// How many totals it holds.
    fn rows(&self) -> usize;

    /// The words that the result can be. A number has none.
    fn words(&self) -> impl Iterator<Item = &str> + Clone;

    fn is_word(&self) -> bool {
        self.words().next().is_some()
    }

    /// The word whose index is `total`, unless the result is a number.
    fn word(&self, total: Total) -> Option<&str> {
        self.words().nth(total.floor().try_into().ok()?)
    }
}

/// The counts of a simulation.
pub(crate) struct Counts {
    pub(crate) histogram: Histogram,
    pub(crate) words: Vec<String>,
}

/// What `--summary` tells of.
pub(crate) enum Brief {
    Summary(Summary),
    /// A name has no summary of its own, and words have no mean.
    Odds(Odds),
}

impl Found for Odds {
    fn rows(&self) -> usize {
        self.outcomes().len()
    }

    fn words(&self) -> impl Iterator<Item = &str> + Clone {
        Self::words(self)
    }
}

impl Found for Counts {
    fn rows(&self) -> usize {
        self.histogram.outcomes().len() + self.words.len()
    }

    fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.words.iter().map(String::as_str)
    }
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
}
