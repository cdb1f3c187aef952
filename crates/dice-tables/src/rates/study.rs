//! What a roll of each table yields.

use alloc::vec;
use alloc::vec::Vec;

use dice_core::extend::{Budget, sorted};
use dice_core::{Error, Inputs, Total};
use hashbrown::HashMap;

use super::items::Items;
use super::rows::{RowOdds, Rows};
use super::shares::{Share, Tally, Yield, either, power, repeated};
use crate::Result;
use crate::graph::for_each_group;
use crate::problem::refusal;
use crate::set::{Column, Gives, Set};
use crate::tables::Table;

/// The work of keeping a share, and of passing one through one amount of a link.
pub(super) const KEPT_STEPS: u64 = size_of::<[f64; 3]>() as u64;
pub(super) const AMOUNT_STEPS: u64 = 4;

/// A circle has settled when a pass changes nothing by more than this part of it. In so many passes, what is left to
/// come is then under 300 times as much.
const SETTLED: f64 = 1e-15;
const MAX_PASSES: u32 = 10_000;
/// A circle that has grown to so many rolls will not settle.
const MAX_ROLLS: f64 = 1e30;
/// Stops a mean long before it could overflow.
const MAX_MEAN: f64 = 1e200;

pub(super) fn yield_of(
    table: &Table,
    values: &[Total],
    items: &Items,
    inputs: &Inputs<'_>,
) -> Result<Yield> {
    let (set, mut budget) = (&*table.set, Budget::new(inputs));
    let (mut odds, mut links) =
        (vec![Vec::new(); set.tables.len()], vec![Vec::new(); set.tables.len()]);
    let (mut rows, mut waiting) = (Rows::new(set, values), vec![table.index]);
    while let Some(next) = waiting.pop().map(|next| next as usize) {
        if odds[next].is_empty() {
            odds[next] = rows.of(next as u32, &mut budget)?;
            let giving =
                set.tables[next].rows.iter().zip(&odds[next]).filter(|row| row.1.gives > 0.0);
            links[next] = giving.filter_map(|row| row.0.link()).collect();
            waiting.extend(&links[next]);
        }
    }
    let known = Known {
        set,
        items,
        odds,
        yields: vec![Yield::default(); links.len()],
        unique: HashMap::new(),
    };
    let mut study = Study { known, tally: Tally::new(items.names.len()), budget };
    for_each_group(&links, [table.index].into_iter(), |group, is_circle| match is_circle {
        true => study.settle(group),
        false => study.update(group[0]).map(drop),
    })?;
    Ok(study.known.yields.swap_remove(table.index as usize))
}

struct Study<'a> {
    known: Known<'a>,
    tally: Tally,
    budget: Budget,
}

/// What is known so far. Within a circle that is less than the truth, and each pass brings it nearer.
pub(super) struct Known<'a> {
    pub(super) set: &'a Set,
    items: &'a Items,
    pub(super) odds: Vec<Vec<RowOdds>>,
    yields: Vec<Yield>,
    /// What each unique link yields once its row has come, by its table and row.
    unique: HashMap<(u32, usize), Yield>,
}

impl Study<'_> {
    fn settle(&mut self, circle: &[u32]) -> Result<()> {
        for _ in 0..MAX_PASSES {
            let mut is_settled = true;
            for &table in circle {
                let old = self.update(table)?;
                let new = &mut self.known.yields[table as usize];
                new.shares = sorted(new.shares.drain(..), |a, b| a.item.cmp(&b.item));
                is_settled &= is_as_before(new, &old);
            }
            if is_settled {
                return Ok(());
            }
            if circle.iter().any(|&table| self.known.yields[table as usize].rolls > MAX_ROLLS) {
                break;
            }
        }
        Err(self.unsettled(circle))
    }

    #[cold]
    fn unsettled(&self, circle: &[u32]) -> Error {
        let set = self.known.set;
        let rows = circle.iter().flat_map(|&table| &set.body(table).rows);
        let mut links = rows.filter(|row| row.link() == Some(circle[0]));
        let error = refusal!(TooComplex, "this link is in a circle that does not settle, because a roll leads to about one more, or to several";
            "make the links of the circle less likely or roll them fewer times, or simulate the table to see how it behaves");
        links.next().map_or(error.clone(), |row| set.blame(row, Column::Item, &error))
    }

    /// Works out a table from what is known of those that it links to, and gives what it yielded before.
    fn update(&mut self, table: u32) -> Result<Yield> {
        let Self { known, tally, budget } = self;
        for (index, row) in known.set.body(table).rows.iter().enumerate() {
            if let Gives::Link { table: linked, is_unique: true } = row.gives
                && !known.odds[table as usize][index].is_single()
            {
                let found =
                    known.unique_link(&known.odds[table as usize][index], linked, tally, budget)?;
                known.unique.insert((table, index), found);
            }
        }
        let (mut nothing, mut rolls, mut has_pick) = (0.0, 0.0, false);
        for (index, odds) in known.picked(table) {
            let (own_nothing, own_rolls) =
                known.row(table, index, budget, |share| tally.add_instead(share, odds.comes))?;
            (nothing, rolls, has_pick) =
                (nothing + odds.comes * own_nothing, rolls + odds.comes * own_rolls, true);
        }
        let mut found = known.alone(table, tally, budget)?;
        found.nothing *= if has_pick { nothing.min(1.0) } else { 1.0 };
        found.rolls += rolls;
        if found.rolls > MAX_MEAN || found.shares.iter().any(|share| share.mean > MAX_MEAN) {
            return Err(refusal!(
                TooComplex,
                "the mean amounts of this table are too large to compute"
            ));
        }
        Ok(core::mem::replace(&mut known.yields[table as usize], found))
    }
}

fn is_as_before(new: &Yield, old: &Yield) -> bool {
    let is_near = |new: f64, old: f64| (new - old).abs() <= new * SETTLED;
    let is_same =
        |(new, old): (&Share, &Share)| is_near(new.any, old.any) && is_near(new.mean, old.mean);
    is_near(new.nothing, old.nothing)
        && is_near(new.rolls, old.rolls)
        && new.shares.len() == old.shares.len()
        && new.shares.iter().zip(&old.shares).all(is_same)
}

impl Known<'_> {
    /// The rows that the pick of a table can give.
    pub(super) fn picked(&self, table: u32) -> impl Iterator<Item = (usize, &RowOdds)> {
        let rows = &self.set.body(table).rows;
        let is_picked = |index: usize| !matches!(rows[index].share, crate::set::Share::None);
        self.odds[table as usize]
            .iter()
            .enumerate()
            .filter(move |&(index, odds)| odds.comes > 0.0 && is_picked(index))
    }

    /// What the rows that stand by themselves yield, with the table's own roll, and with what is already in `tally`.
    pub(super) fn alone(
        &self,
        table: u32,
        tally: &mut Tally,
        budget: &mut Budget,
    ) -> Result<Yield> {
        let (mut nothing, mut rolls) = (1.0, 1.0);
        for &index in &self.set.body(table).alone {
            let own = self.row(table, index as usize, budget, |share| tally.add_besides(share))?;
            (nothing, rolls) = (nothing * own.0, rolls + own.1);
        }
        let shares = tally.take();
        budget.spend_steps(shares.len() as u64 * KEPT_STEPS)?;
        Ok(Yield { shares, nothing, rolls })
    }

    /// Gives `each` the shares of a row that has come, and gives its chance of nothing and its mean number of rolls.
    #[inline]
    pub(super) fn row(
        &self,
        table: u32,
        index: usize,
        budget: &mut Budget,
        mut each: impl FnMut(Share),
    ) -> Result<(f64, f64)> {
        let odds = &self.odds[table as usize][index];
        budget.spend_steps(AMOUNT_STEPS)?;
        let linked = match self.set.body(table).rows[index].gives {
            _ if odds.gives == 0.0 => return Ok((1.0, 0.0)),
            Gives::Nothing => return Ok((1.0, 0.0)),
            Gives::Text | Gives::Made(_) => {
                each(Share {
                    item: self.items.of_row(table, index),
                    any: odds.gives,
                    mean: odds.mean,
                });
                return Ok((odds.fails, 0.0));
            }
            Gives::Link { table: linked, .. } => &self.yields[linked as usize],
        };
        if let Some(found) = self.unique.get(&(table, index)) {
            budget.spend_steps(found.shares.len() as u64 * AMOUNT_STEPS)?;
            found.shares.iter().copied().for_each(each);
            return Ok((found.nothing, found.rolls));
        }
        budget.spend_steps(
            odds.amount_count().saturating_mul((linked.shares.len() as u64 + 1) * AMOUNT_STEPS),
        )?;
        let is_single = odds.is_single();
        for share in &linked.shares {
            let any = if is_single { odds.gives * share.any } else { any_within(share.any, odds) };
            each(Share { any, mean: odds.mean * share.mean, ..*share });
        }
        let mut nothing = odds.fails;
        odds.for_each_amount(|times, chance| nothing += chance * power(linked.nothing, times));
        Ok((nothing, odds.mean * linked.rolls))
    }
}

/// The chance that any of a link's rolls brings something, if one roll does so with the chance `once`.
#[inline]
pub(super) fn any_within(once: f64, link: &RowOdds) -> f64 {
    let (mut rolled, mut so_far, mut any) = (0, 0.0, 0.0);
    link.for_each_amount(|times, chance| {
        (so_far, rolled) = (either(so_far, repeated(once, times - rolled, either)), times);
        any += chance * so_far;
    });
    any
}
