//! The odds of `if`, `table`, `weighted` and `repeat`, whose parts are independent.

use alloc::vec::Vec;
use core::mem::replace;

use super::evaluator::Evaluator;
use super::graph::{Kind, TreeId};
use crate::error::Result;
use crate::meaning::{Choice, Edge, passes};
use crate::odds::distribution::Distribution;
use crate::odds::mixture::Mixture;
use crate::odds::pool;
use crate::odds::table::Table;
use crate::odds::tally::Tally;
use crate::odds::wide::Wide;
use crate::odds::work::{CELL, ROW, Work};
use crate::total::Total;

/// Whether some roll reaches the operand that follows `earlier`.
pub(super) fn needs_next(kind: &Kind, earlier: &[Distribution]) -> bool {
    let can_fail =
        |test: &Distribution| test.table.binary_search_by_key(&Total::ZERO, |row| row.0).is_ok();
    match (kind, earlier) {
        (Kind::If, [.., test]) if earlier.len() % 2 == 1 => {
            test.table.len() > usize::from(can_fail(test))
        }
        (Kind::If, [.., test, _]) => can_fail(test),
        (Kind::Select, [rows, before @ ..]) => {
            rows.table.binary_search_by_key(&Total::from(before.len() as i64), |row| row.0).is_ok()
        }
        (Kind::Repeat, [times]) => times.range().high > Edge::ZERO,
        (Kind::Loop(_), [_, ..]) => false,
        (
            Kind::Number(_)
            | Kind::Variable(_)
            | Kind::Unary(_)
            | Kind::Binary(_)
            | Kind::Extreme(_)
            | Kind::Term(_)
            | Kind::If
            | Kind::Row { .. }
            | Kind::Select
            | Kind::Repeat
            | Kind::Check
            | Kind::Last
            | Kind::Position(_)
            | Kind::Tuple
            | Kind::Field(_)
            | Kind::Pool(_)
            | Kind::Read(_)
            | Kind::State { .. }
            | Kind::Loop(_),
            _,
        ) => true,
    }
}

impl<'a> Evaluator<'a> {
    pub(super) fn choice(&self, choose: TreeId) -> &'a Choice {
        self.tree[choose].choice().expect("a row is picked by a choice")
    }

    pub(super) fn mix_branches(&mut self, operands: &mut [Distribution]) -> Result<Distribution> {
        let (mut mixture, mut reached) = (Mixture::default(), 1.0);
        for part in operands.chunks_mut(2) {
            let (branch, test) = part.split_last_mut().expect("no chunk is empty");
            let mut weight = reached;
            if let [test] = test {
                self.check_tail(test, &mut [Total::ZERO].into_iter())?;
                let chance = |holds: bool| {
                    Wide::sum(
                        test.table.iter().filter(|row| (row.0 != 0) == holds).map(|row| row.1),
                    )
                };
                mixture.omitted += reached * test.omitted;
                (weight, reached) = (reached * chance(true), reached * chance(false));
            }
            if !branch.table.is_empty() {
                mixture.add(replace(branch, Distribution::SKIPPED), weight, self.work)?;
            }
        }
        mixture.finish(self.work)
    }

    /// The chance of each row, by its index.
    pub(super) fn rows(
        &mut self,
        choose: TreeId,
        operands: &[Distribution],
    ) -> Result<Distribution> {
        let choice = self.choice(choose);
        let (subject, mut values) =
            (&operands[0], operands.iter().map(|key| key.table[0].0).collect::<Vec<_>>());
        self.work.charge(choice.keys.len() as u64, ROW + CELL * subject.table.rows())?;
        if choice.is_weighted {
            let (sides, weights) = choice.whole_weights(&values)?;
            let rows = (0..).zip(weights).filter(|row| row.1 > 0);
            return Ok(Table(
                rows.map(|(row, weight)| (Total::from(row), f64::from(weight) / f64::from(sides)))
                    .collect(),
            )
            .into());
        }
        self.check_tail(
            subject,
            &mut choice.keys.iter().flat_map(|key| key.ends(&values)).flatten(),
        )?;
        let mut rows = Vec::with_capacity(self.work.reserve(subject.table.rows(), ROW)?);
        for &(value, chance) in subject.table.iter() {
            values[0] = value;
            rows.push(((self.tree.row(choose, choice, &values)? as i64).into(), chance));
        }
        Ok(subject.with_table(Tally::table_of(rows, self.work)?))
    }

    /// Requires that the tail of `tested` takes no branch that its table does not. Once a tail has
    /// been lost, the ranges of the others are of no more use.
    pub(super) fn check_tail(
        &mut self,
        tested: &Distribution,
        thresholds: &mut dyn Iterator<Item = Total>,
    ) -> Result<()> {
        if self.has_lost_tail {
            Ok(())
        } else {
            pool::lists_every_region(tested, thresholds, self.work)
        }
    }
}

pub(super) fn select(operands: &mut [Distribution], work: &mut Work) -> Result<Distribution> {
    let (chosen, rows) = operands.split_at_mut(1);
    let mut mixture = Mixture::default();
    mixture.omitted = chosen[0].omitted;
    for &(row, chance) in chosen[0].table.iter() {
        mixture.add(
            replace(&mut rows[row.numerator() as usize], Distribution::SKIPPED),
            chance,
            work,
        )?;
    }
    mixture.finish(work)
}

pub(super) fn repeat(
    times: &Distribution,
    roll: &Distribution,
    work: &mut Work,
) -> Result<Distribution> {
    let (mut mixture, mut sum, mut made) =
        (Mixture::default(), Distribution::certain(Total::ZERO), 0);
    for &(count, chance) in times.table.iter() {
        let more = passes(count)? - made;
        if more > 0 {
            let more = pool::sum(roll.clone(), more as u64, work)?;
            sum = if made == 0 { more } else { sum.add(&more, work)? };
        }
        made += more;
        work.charge(sum.table.rows() + roll.table.rows(), ROW)?;
        mixture.add(sum.clone(), chance, work)?;
    }
    mixture.omitted += times.omitted;
    let sums = mixture.finish(work)?;
    let Some(tail) = times.unlisted else { return Ok(sums) };
    // If any number of times in the tail is invalid, one of the range's ends is too.
    work.require(tail.whole && tail.low != Edge::Bottom && times.lists_its_ends())?;
    if roll.table.is_empty() {
        return Ok(sums);
    }
    let mut unlisted = sums.unlisted;
    tail.multiply(roll.range())?.join_into(&mut unlisted);
    Ok(Distribution::new(sums.table, sums.omitted, unlisted, times.norm_32 * roll.norm_32)
        .trimmed(work.cut()))
}
