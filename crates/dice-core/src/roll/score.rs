//! The questions that are asked of a pool once it is drawn: what survives, and its sum or count.

use super::pool::Pool;
use super::record::{Marks, PoolDie};
use crate::error::Result;
use crate::meaning::{End, Scoring, Window};
use crate::total::{Total, narrow};

impl Pool {
    #[inline]
    pub(super) fn score_dice(&mut self, scoring: &Scoring) -> Result<i64> {
        let value = |die: &PoolDie, _| die.value;
        if !scoring.selections.is_empty() {
            self.select(scoring, value);
        }
        if scoring.success.is_some() {
            return Ok(self.count(scoring, value));
        }
        let kept =
            |die: &PoolDie| i128::from(die.value * i64::from(!die.marks.has(Marks::DROPPED)));
        narrow(self.dice.iter().map(kept).sum())
    }

    /// Scores a group. Its entries get marks, but no values.
    pub(super) fn score_entries(&mut self, entries: &[Total], scoring: &Scoring) -> Result<Total> {
        self.reset(entries.len());
        let value = |_: &PoolDie, index: usize| entries[index];
        self.select(scoring, value);
        if scoring.success.is_some() {
            return Ok(self.count(scoring, value).into());
        }
        let mut kept =
            entries.iter().zip(&self.dice).filter(|(_, die)| !die.marks.has(Marks::DROPPED));
        kept.try_fold(Total::ZERO, |sum, (&entry, _)| sum.add(entry))
    }

    /// Marks the successes and failures among the survivors, and gives their difference.
    fn count<T: Ord + From<i64> + Copy>(
        &mut self,
        scoring: &Scoring,
        value: impl Fn(&PoolDie, usize) -> T,
    ) -> i64 {
        let mut count = 0;
        for (index, die) in
            self.dice.iter_mut().enumerate().filter(|(_, die)| !die.marks.has(Marks::DROPPED))
        {
            let value = value(die, index);
            let (success, failure) = (scoring.is_success(value), scoring.is_failure(value));
            die.marks.add(Marks::SUCCESS.when(success));
            die.marks.add(Marks::FAILURE.when(failure));
            count += i64::from(success) - i64::from(failure);
        }
        count
    }

    /// Marks the dice that the keeps and drops leave out. Among equals the earlier survives, so
    /// however many there are, they come to one cut from each end.
    fn select<T: Ord>(&mut self, scoring: &Scoring, value: impl Fn(&PoolDie, usize) -> T) {
        self.activate(self.dice.len());
        let (dice, mut alive) = (&mut self.dice[..], &mut self.active[..]);
        let window = Window::new(scoring, alive.len() as u64);
        for (end, survivors) in [(End::Highest, window.depth()), (End::Lowest, window.take)] {
            let value = |index: u32| value(&dice[index as usize], index as usize);
            if (survivors as usize) < alive.len() {
                alive.select_nth_unstable_by(survivors as usize, |&a, &b| {
                    end.order(value(a), value(b)).then(a.cmp(&b))
                });
            }
            let dropped;
            (alive, dropped) = alive.split_at_mut(survivors as usize);
            dropped.iter().for_each(|&index| dice[index as usize].marks.add(Marks::DROPPED));
        }
    }
}
