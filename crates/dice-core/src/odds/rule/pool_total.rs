//! A roll adds up every pool, and fails if that total overflows. So the odds must, even if only readers use it.

use alloc::vec::Vec;

use super::graph::Pool;
use crate::error::Result;
use crate::meaning::{Dice, Id, Rules, Tree};
use crate::odds::distribution::Distribution;
use crate::odds::evaluate;
use crate::odds::work::Work;
use crate::total::Total;

/// The odds cannot follow so many explosions of one die.
const MOST_EXPLOSIONS: f64 = 1e9;

/// A cheap bound on the numerator and denominator of any sum of a pool's values.
pub(super) struct Size {
    magnitude: f64,
    denominator: f64,
}

impl Size {
    pub(super) const NONE: Self = Self { magnitude: 1.0, denominator: 1.0 };

    /// `faces` are the lowest and highest, unless the dice are cards.
    pub(super) fn add_dice(&mut self, dice: &Dice, count: u64, faces: (i64, i64), rules: &Rules) {
        let stacks = dice.sides.deck().into_iter().flat_map(|deck| &deck.stacks);
        let ends = stacks.map(|stack| stack.values).chain([faces]).flat_map(<[i64; 2]>::from);
        let most = ends.chain(rules.min).chain(rules.max).map(i64::unsigned_abs).max();
        let throws = if rules.explosion.is_some() { MOST_EXPLOSIONS } else { 1.0 };
        self.magnitude += count as f64 * (most.unwrap_or(0) as f64 + 1.0) * throws;
    }

    pub(super) fn add_entries(&mut self, entries: &[Distribution]) {
        for entry in entries {
            let most = |part: fn(Total) -> f64| {
                entry.table.iter().map(|row| part(row.0)).fold(1.0, f64::max)
            };
            self.magnitude = (self.magnitude + most(|value| value.to_f64().abs())).min(1e19);
            self.denominator =
                (self.denominator * most(|value| value.denominator() as f64)).min(1e19);
        }
    }

    /// Gives any error of the pool's total.
    pub(super) fn check(
        &self,
        tree: &Tree,
        pool: &Pool,
        operands: &[Distribution],
        work: &mut Work,
    ) -> Result<()> {
        let is_safe = self.magnitude * self.denominator < (i64::MAX / 2) as f64;
        if is_safe { Ok(()) } else { add_up(tree, pool, operands, work) }
    }
}

#[cold]
fn add_up(tree: &Tree, pool: &Pool, mut operands: &[Distribution], work: &mut Work) -> Result<()> {
    let (mut terms, mut sums) = (&pool.terms[..], Vec::<(Id, Distribution)>::new());
    for node in &tree.nodes[terms[0]..] {
        let odds = match (terms, &sums[..]) {
            ([], [_]) => break,
            ([term, later @ ..], _) if *term == node.id() => {
                let own;
                (terms, (own, operands)) = (later, operands.split_at(node.operand_count()));
                evaluate::term(node, own, work)
            }
            // The first node that holds two sums adds them.
            (_, [.., (first, a), (_, b)]) if tree.holds(node.id(), *first) => {
                let sum = a.add(b, work);
                sums.truncate(sums.len() - 2);
                sum
            }
            _ => continue,
        };
        sums.push((node.id(), odds.map_err(|error| error.at(node.span))?));
    }
    Ok(())
}
