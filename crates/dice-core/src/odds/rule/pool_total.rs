//! A roll adds up every pool, and fails if that total overflows. So the odds must, even if only readers use it.

use alloc::vec::Vec;

use super::graph::Pool;
use crate::die::{Die, Run};
use crate::error::Result;
use crate::meaning::{Action, Dice, Id, Modifier, Node, Rules, Sides, Tree};
use crate::odds::distribution::Distribution;
use crate::odds::evaluate;
use crate::odds::work::Work;
use crate::total::Total;

/// The odds cannot follow so many explosions of one die.
const MOST_EXPLOSIONS: f64 = 1e9;

/// The totals of so many pools of ordinary dice fit 64 bits together, since readers see under 2^24 dice.
pub(super) const SHARES: u32 = 64;

/// How many [`SHARES`] the total of a pool with this term may take.
pub(super) fn share(term: &Node) -> u32 {
    let is_ordinary = |dice: &Dice| {
        let (low, high) = faces(dice).unwrap_or_default();
        let clamps = |one: &Modifier| matches!(one.action, Action::Min(_) | Action::Max(_));
        i32::try_from(low).and(i32::try_from(high)).is_ok()
            && !dice.modifiers.written.iter().any(clamps)
    };
    if term.dice().is_some_and(is_ordinary) { 1 } else { SHARES }
}

/// The lowest and highest of listed faces or cards.
fn faces(dice: &Dice) -> Option<Run> {
    match &dice.sides {
        Sides::Listed(faces) => Some(faces.die().range()),
        Sides::Deck(deck) => Some(deck.range()),
        Sides::Numbered(_) | Sides::Symbols(_) => None,
    }
}

/// A cheap bound on the numerator and denominator of any sum of a pool's values.
pub(super) struct Size {
    magnitude: f64,
    denominator: f64,
}

impl Size {
    pub(super) const NONE: Self = Self { magnitude: 1.0, denominator: 1.0 };

    pub(super) fn add_dice(&mut self, dice: &Dice, (count, die): (u64, Die<'_>), rules: &Rules) {
        let ends = <[i64; 2]>::from(faces(dice).unwrap_or(die.range())).into_iter();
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
