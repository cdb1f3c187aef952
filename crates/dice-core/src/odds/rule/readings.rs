//! What a pool must carry for each of its readers, as its kept dice come from the highest down.

use alloc::vec::Vec;
use core::mem::take;

use super::graph::Reading;
use super::tuples::{Tuples, field_of};
use crate::error::Result;
use crate::meaning::{Comparison, End, Reader};
use crate::odds::work::{LOOSE_ROW, Work};
use crate::total::Total;

/// A reading whose argument is known. It keeps its progress in some words, which begin as zeros.
#[derive(Clone, Copy)]
pub(super) enum Carry {
    Count(Comparison, Total),
    /// From this end it skips some dice and takes others. Its words are how many it has seen, and
    /// their sum, with 1 taken from its denominator, or their list.
    Window {
        from: End,
        skip: u64,
        take: u64,
        lists: bool,
    },
    /// The size of the set that is open, then the size and value of each of the `k` largest.
    Sets {
        k: usize,
        has_faces: bool,
    },
    /// The longest run, the run that is open, and its last value.
    Straight,
}

/// Some equal dice that are kept.
#[derive(Clone, Copy)]
pub(super) struct Equal {
    pub(super) value: Total,
    pub(super) count: u64,
    /// How many kept dice have yet to come.
    pub(super) later: u64,
    /// None of those has this value.
    pub(super) is_last: bool,
}

impl Carry {
    pub(super) fn new(reading: Reading, inputs: &[Total]) -> Self {
        let window = |(from, take), lists| Self::Window { from, skip: 0, take, lists };
        let all = (End::Highest, u64::MAX);
        let (reader, argument) = match reading {
            Reading::Total => return window(all, false),
            Reading::List(nearest) => return window(nearest.unwrap_or(all), true),
            Reading::Answer(reader, argument) => (reader, argument.value(inputs)),
        };
        // A wrong `k` is refused where it is read.
        let k = reader.k(argument).unwrap_or(1);
        match reader {
            Reader::Count(test) => Self::Count(test, argument),
            Reader::Sum(end) => window((end, k), false),
            Reader::Nth => Self::Window { from: End::Highest, skip: k - 1, take: 1, lists: false },
            Reader::SetSize | Reader::SetFace => {
                Self::Sets { k: k as usize, has_faces: reader == Reader::SetFace }
            }
            Reader::Straight => Self::Straight,
        }
    }

    pub(super) fn width(self) -> usize {
        match self {
            Self::Count(..) => 1,
            Self::Window { .. } | Self::Straight => 3,
            Self::Sets { k, .. } => 1 + 3 * k,
        }
    }

    /// Whether the dice may come in any order.
    pub(super) fn only_adds(self) -> bool {
        matches!(self, Self::Count(..) | Self::Window { take: u64::MAX, lists: false, .. })
    }

    /// How many of the highest dice it can see.
    pub(super) fn depth(self) -> u64 {
        match self {
            Self::Window { from: End::Highest, skip, take, .. } => skip.saturating_add(take),
            _ => u64::MAX,
        }
    }

    pub(super) fn add(
        self,
        words: &mut [i64],
        dice: Equal,
        lists: &mut Tuples,
        work: &mut Work,
    ) -> Result<()> {
        let (Equal { value, count, .. }, number) = (dice, dice.count as i64);
        match self {
            Self::Count(test, threshold) => {
                words[0] += number * i64::from(test.holds(value, threshold))
            }
            Self::Window { from, skip, take, lists: is_list } => {
                let before = if from == End::Highest { words[0] as u64 } else { dice.later };
                let taken = |seen: u64| seen.saturating_sub(skip).min(take);
                let taken = (taken(before + count) - taken(before)) as i64;
                if from == End::Highest && take < u64::MAX {
                    words[0] = (before + count).min(self.depth()) as i64;
                }
                if taken > 0 && is_list {
                    let [numerator, denominator] = value.to_parts();
                    words[1] = 1 + lists
                        .index_of(&[numerator, denominator, taken, words[1]], work)?
                        as i64;
                } else if taken > 0 {
                    let sum = self.answer(words).add(value.multiply(taken.into())?)?;
                    (words[1], words[2]) = (sum.numerator(), sum.denominator() - 1);
                }
            }
            Self::Sets { has_faces, .. } => {
                let size = words[0] + number;
                words[0] = if dice.is_last { 0 } else { size };
                let sets: &mut [[i64; 3]] = words[1..].as_chunks_mut().0;
                if let Some(place) = sets.iter().position(|set| dice.is_last && set[0] < size) {
                    let [numerator, denominator] =
                        if has_faces { value.to_parts() } else { [0; 2] };
                    sets[place..].rotate_right(1);
                    sets[place] = [size, numerator, denominator];
                }
            }
            Self::Straight => {
                let (run, last, face) = (words[1], words[2], value.numerator());
                if count > 0 && (run == 0 || last != face) {
                    (words[1], words[2]) =
                        (if last.checked_sub(1) == Some(face) { run + 1 } else { 1 }, face);
                    words[0] = words[0].max(words[1]);
                } else if dice.is_last && last != face {
                    (words[1], words[2]) = (0, 0);
                }
            }
        }
        Ok(())
    }

    /// Whether `later` more dice cannot change its answer.
    pub(super) fn is_settled(self, words: &[i64], later: u64) -> bool {
        match self {
            Self::Sets { k, .. } => {
                later.saturating_add(words[0] as u64) <= words[3 * k - 2] as u64
            }
            _ => later == 0,
        }
    }

    pub(super) fn answer(self, words: &[i64]) -> Total {
        match self {
            Self::Count(..) | Self::Straight => words[0].into(),
            Self::Window { .. } => field_of(&[words[1], words[2] + 1], 0),
            Self::Sets { k, has_faces: true } => field_of(&words[3 * k - 1..], 0),
            Self::Sets { k, .. } => words[3 * k - 2].into(),
        }
    }
}

/// Takes the sum from the words of a [window](Carry::Window), and leaves them with the sum 0.
pub(super) fn take_sum(words: &mut [i64]) -> Total {
    field_of(&[take(&mut words[1]), take(&mut words[2]) + 1], 0)
}

/// Adds the dice of a list. Each link is a value, a count and the list before it, and 0 is empty.
pub(super) fn listed_dice(
    lists: &Tuples,
    list: Total,
    dice: &mut Vec<Total>,
    work: &mut Work,
) -> Result<()> {
    let mut list = list.numerator() as usize;
    while list > 0 {
        let link = lists.get(list - 1);
        let count = work.reserve(link[2] as u64, LOOSE_ROW)?;
        dice.resize(dice.len() + count, field_of(link, 0));
        list = link[3] as usize;
    }
    Ok(())
}
