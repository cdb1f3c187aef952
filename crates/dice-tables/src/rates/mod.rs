//! How often each item drops.
//!
//! `rows` finds the odds of each row's own cells. `study` then works out what a roll of each table yields, from the
//! innermost out, and `unique` does that for a unique link. The results have the same bits everywhere, because the order
//! of the arithmetic is fixed and `libm` is plain Rust.

mod items;
mod rows;
mod shares;
mod study;
mod unique;
mod without_replacement;

use alloc::vec;
use alloc::vec::Vec;

use dice_core::{DiceRng, ErrorKind, Inputs, Total};
use items::Items;
use smol_str::SmolStr;

use crate::Result;
use crate::problem::{quoted, refusal};
use crate::roll::Drops;
use crate::tables::Table;

/// How often each item of a table drops.
#[derive(Clone, Debug, PartialEq)]
pub struct Rates {
    items: Vec<Rate>,
    nothing: f64,
    omitted: f64,
}

/// How often one item drops.
#[derive(Clone, Debug, PartialEq)]
pub struct Rate {
    item: SmolStr,
    chance: f64,
    mean: f64,
}

impl Table {
    /// Computes its rates, within the [work limit](Inputs::work_limit). They are as accurate as odds are, and have the
    /// same bits on every platform. Like odds, they take no notice of the limits on one roll.
    pub fn rates(&self, inputs: &Inputs<'_>) -> Result<Rates> {
        let (values, items) = (self.values(inputs)?, Items::of(self));
        let found = study::yield_of(self, &values, &items, inputs)?;
        // Rounding can leave what is certain a hair from 1.
        let tidy = |chance: f64| if chance > 1.0 - 1e-14 { 1.0 } else { chance };
        let mut rates = Rates::new(items, tidy(found.nothing), 0.0);
        for share in found.shares {
            let rate = &mut rates.items[share.item as usize];
            (rate.chance, rate.mean) = (tidy(share.any), share.mean);
        }
        Ok(rates)
    }

    /// Estimates its rates from so many rolls, for a table whose rates are too complex to compute.
    ///
    /// A circle of links can pass a limit now and then. Such rolls are [left out](Rates::omitted), unless most are so.
    pub fn simulate(&self, seed: u64, trials: u64, inputs: &Inputs<'_>) -> Result<Rates> {
        /// So many rolls may fail before their share is looked at.
        const PATIENCE: u64 = 20;
        if trials == 0 {
            return Err(refusal!(OutOfRange, "a simulation needs at least 1 trial"));
        }
        self.check()?;
        let (items, mut source, mut drops) =
            (Items::of(self), DiceRng::from_seed(seed), Drops::new());
        // For each item: the last trial that dropped it, how many did, and the sum of its amounts.
        let mut counts = vec![(0, 0u64, 0.0); items.names.len()];
        let (mut empty, mut failed) = (0u64, 0);
        for trial in 1..=trials {
            if let Err(error) = self.roll_into(&mut source, inputs, &mut drops) {
                failed += 1;
                if error.kind() != ErrorKind::Limit
                    || (failed > trial / 2 && trial >= PATIENCE.min(trials))
                {
                    return Err(error);
                }
                // The generator was wound back, and would fail in the same way again.
                source = DiceRng::from_stream_id(seed, trial);
                continue;
            }
            empty += u64::from(drops.is_empty());
            for drop in drops.iter() {
                let item = items.of_row(drop.row().table_index() as u32, drop.row().index());
                let (last, count, sum) = &mut counts[item as usize];
                *count += u64::from(core::mem::replace(last, trial) != trial);
                *sum += drop.amount() as f64;
            }
        }
        let ended = (trials - failed).max(1) as f64;
        let mut rates = Rates::new(items, empty as f64 / ended, failed as f64 / trials as f64);
        for (rate, (_, count, sum)) in rates.items.iter_mut().zip(counts) {
            (rate.chance, rate.mean) = (count as f64 / ended, sum / ended);
        }
        Ok(rates)
    }

    /// The value of each variable of the set that this table needs.
    fn values(&self, inputs: &Inputs<'_>) -> Result<Vec<Total>> {
        let mut values = vec![Total::ZERO; self.set.variables.len()];
        self.look_up(inputs, |variable, value| values[variable] = value).map(|()| values)
    }
}

impl Rates {
    fn new(items: Items, nothing: f64, omitted: f64) -> Self {
        let items =
            items.names.into_iter().map(|item| Rate { item, chance: 0.0, mean: 0.0 }).collect();
        Self { items, nothing, omitted }
    }

    /// Each item that the table or its links have, as it is written and in the order of the file.
    ///
    /// The list is the same whatever the variables are, so it may have items that cannot drop. A link inside text adds none.
    pub fn items(&self) -> &[Rate] {
        &self.items
    }

    /// The rate of the item that is written exactly so. A slip in its name is refused, and is not a chance of 0.
    pub fn find(&self, item: &str) -> Result<&Rate> {
        let found = self.items.iter().find(|rate| rate.item == item);
        found.ok_or_else(|| refusal!(UnknownName, "this table has no item {}", quoted(item)))
    }

    /// The chance that a roll drops nothing at all.
    pub fn nothing(&self) -> f64 {
        self.nothing
    }

    /// The share of a [simulation's](Table::simulate) rolls that passed a limit, and are not counted. It is 0 for computed rates.
    pub fn omitted(&self) -> f64 {
        self.omitted
    }
}

impl Rate {
    /// The item, as it is written.
    pub fn item(&self) -> &str {
        &self.item
    }

    /// The chance that one roll drops any.
    pub fn chance(&self) -> f64 {
        self.chance
    }

    /// The mean amount that one roll drops, counting the rolls that drop none.
    pub fn mean(&self) -> f64 {
        self.mean
    }

    /// The fewest rolls that have at least an even chance of dropping any, unless it cannot drop or they pass 64 bits.
    pub fn rolls_for_even_chance(&self) -> Option<u64> {
        // Neither end may reach a logarithm of 0, or a division by 0.
        let chance = self.chance.clamp(1e-30, 0.5);
        let rolls = libm::ceil(-core::f64::consts::LN_2 / libm::log1p(-chance) * (1.0 - 1e-14));
        // A cast straight to 64 bits raises the invalid exception for a large number.
        u64::try_from(rolls as u128).ok()
    }
}
