//! Any chain of keeps and drops leaves one run of the sorted dice.

use super::operators::End;
use super::scoring::Scoring;

/// Going from one end of the sorted pool, `skip` dice are dropped and the next `take` are kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Window {
    pub(crate) from: End,
    pub(crate) skip: u64,
    pub(crate) take: u64,
}

impl Window {
    /// The survivors among `count` dice, from the highest.
    pub(crate) fn new(scoring: &Scoring, count: u64) -> Self {
        let all = Self { from: End::Highest, skip: 0, take: count };
        scoring.selections.iter().fold(all, |window, selection| {
            match selection.survivors(window.take) {
                (End::Highest, take) => Self { take, ..window },
                (End::Lowest, take) => {
                    Self { skip: window.skip + (window.take - take), take, ..window }
                }
            }
        })
    }

    /// The same dice, from the given end.
    pub(crate) fn seen_from(self, from: End, count: u64) -> Self {
        if from == self.from { self } else { Self { from, skip: count - self.depth(), ..self } }
    }

    /// The same dice, from the end that reaches them sooner.
    pub(crate) fn cheapest(self, count: u64) -> Self {
        let [high, low] = [End::Highest, End::Lowest].map(|end| self.seen_from(end, count));
        if low.skip < high.skip { low } else { high }
    }

    /// How many dice must be placed before the result is known.
    pub(crate) fn depth(self) -> u64 {
        self.skip + self.take
    }

    /// How many of the first `placed` dice are kept.
    pub(crate) fn kept_of(self, placed: u64) -> u64 {
        placed.saturating_sub(self.skip).min(self.take)
    }
}
