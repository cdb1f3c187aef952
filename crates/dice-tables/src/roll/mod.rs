//! Rolling a table. The order of its draws is permanent: see `docs/determinism.md`.

mod drops;
mod memory;
mod pick;
mod text;

use dice_core::extend::Budget;
use dice_core::{Error, FaceSource, Inputs, Total};

use drops::Record;
pub use drops::{Dropped, Drops};

use crate::Result;
use crate::problem::refusal;
use crate::set::{Amount, Chance, Column, Entry, Formula, Gives, MAX_DEPTH, Pick, Set};
use crate::tables::Table;

const MAX_DROPS: usize = 100_000;

/// A roll takes any source of faces, as an expression does. One that fails leaves [`DiceRng`](dice_core::DiceRng) and
/// [`SuppliedFaces`](dice_core::SuppliedFaces) as they were, and its error names the row and the column at fault.
impl Table {
    /// Rolls a table that has no variables.
    pub fn roll(&self, source: &mut impl FaceSource) -> Result<Drops> {
        self.roll_with(source, &Inputs::new())
    }

    /// Rolls it, with a value for each of its [variables](Self::variables).
    pub fn roll_with(&self, source: &mut impl FaceSource, inputs: &Inputs<'_>) -> Result<Drops> {
        let mut drops = Drops::new();
        self.roll_into(source, inputs, &mut drops).map(|()| drops)
    }

    /// Rolls it, and replaces the contents of `drops`. A roll that fails leaves them empty.
    ///
    /// Once the drops have seen a roll as large, this allocates nothing.
    #[inline(always)]
    pub fn roll_into(
        &self,
        source: &mut impl FaceSource,
        inputs: &Inputs<'_>,
        drops: &mut Drops,
    ) -> Result<()> {
        let Pick::Fixed { picker, is_plain: true } = &self.body().pick else {
            return self.run(source, *inputs, drops, &[]).map(drop);
        };
        drops.start(self);
        dice_core::extend::look_up(inputs, [].into_iter(), |_, _| ())?;
        let face = source.attempt(
            #[inline(always)]
            |source| Budget::new(inputs).draw(source, picker.sides),
        )?;
        drops.records.push(Record {
            table: self.index,
            row: picker.row(face),
            amount: 1,
            made: None,
        });
        Ok(())
    }

    /// Rolls any table. Where the copies of a `deck` are given, they are the weights, and it gives the row that came.
    #[inline(never)]
    pub(crate) fn run(
        &self,
        source: &mut impl FaceSource,
        inputs: Inputs<'_>,
        drops: &mut Drops,
        deck: &[u32],
    ) -> Result<Option<u32>> {
        drops.start(self);
        drops.memory.start();
        self.look_up(&inputs, |variable, value| drops.memory.set_value(variable, value))?;
        let rolled = source.attempt_in_place(|source| {
            let mut roll =
                Roll { set: &self.set, source, budget: Budget::new(&inputs), drops, depth: 0 };
            match deck {
                [] => roll.table(self.index, None).map(|()| None),
                copies => roll.deal(self.index, copies),
            }
        });
        rolled.inspect_err(|_| drops.clear())
    }
}

/// A roll that is under way.
struct Roll<'a, S> {
    set: &'a Set,
    source: &'a mut S,
    budget: Budget,
    drops: &'a mut Drops,
    /// How many links it is inside.
    depth: u32,
}

impl<'a, S: FaceSource> Roll<'a, S> {
    /// Under a unique link, `unique` is where that link's rows begin among those that are taken.
    fn table(&mut self, table: u32, unique: Option<usize>) -> Result<()> {
        let body = self.set.body(table);
        for &row in &body.alone {
            self.try_row(table, row, &body.rows[row as usize])?;
        }
        match self.pick(table, body, unique)? {
            Some(row) => self.try_row(table, row, &body.rows[row as usize]),
            None => Ok(()),
        }
    }

    /// Draws the chance of a row, if it has one, and gives if that succeeds.
    #[inline(always)]
    fn try_row(&mut self, table: u32, index: u32, row: &'a Entry) -> Result<()> {
        let succeeds = match row.chance {
            Chance::None => Ok(true),
            Chance::Die(die) => self.draw(die.sides).map(|face| face >= die.misses),
            Chance::Formula(formula) => self.formula(formula).map(|total| total != 0),
        };
        match succeeds.map_err(|error| self.set.blame(row, Column::Chance, &error))? {
            true => self.give(table, index, row),
            false => Ok(()),
        }
    }

    #[inline(always)]
    fn give(&mut self, table: u32, index: u32, row: &'a Entry) -> Result<()> {
        let amount = match row.amount {
            Amount::Fixed(amount) => Ok(amount),
            Amount::Between { low, sides } => self.draw(sides).map(|face| low + i64::from(face)),
            Amount::Formula(formula) => self.formula(formula).map(Total::floor),
        };
        let amount = amount.map_err(|error| self.set.blame(row, Column::Amount, &error))?;
        let made = match row.gives {
            _ if amount <= 0 => return Ok(()),
            Gives::Nothing => return Ok(()),
            Gives::Link { table, is_unique } => return self.link(row, table, amount, is_unique),
            Gives::Text => None,
            Gives::Made(ref parts) => Some(self.make_text(row, parts)?),
        };
        if self.drops.len() == MAX_DROPS {
            return Err(self.set.blame(row, Column::Item, &too_many_drops()));
        }
        self.drops.records.push(Record { table, row: index, amount, made });
        Ok(())
    }

    /// Rolls a table to which `row` links.
    #[inline(always)]
    fn link(&mut self, row: &Entry, table: u32, times: i64, is_unique: bool) -> Result<()> {
        if self.depth == MAX_DEPTH {
            return Err(self.set.blame(row, Column::Item, &too_deep()));
        }
        self.budget
            .spend_operations(times)
            .map_err(|error| self.set.blame(row, Column::Amount, &error))?;
        let taken = self.drops.memory.taken.len();
        self.depth += 1;
        for _ in 0..times {
            self.table(table, is_unique.then_some(taken))?;
        }
        self.depth -= 1;
        self.drops.memory.taken.truncate(taken);
        Ok(())
    }

    #[inline(always)]
    fn draw(&mut self, sides: u32) -> Result<u32> {
        self.budget.draw(self.source, sides)
    }

    // Inlined, its frame would be on the stack once for each link.
    #[inline(never)]
    fn formula(&mut self, formula: u32) -> Result<Total> {
        let Formula { expression, variables } = &self.set.formulas[formula as usize];
        let values = &self.drops.memory.values;
        self.budget.roll(expression, self.source, &|slot| values[variables[slot] as usize])
    }
}

#[cold]
fn too_many_drops() -> Error {
    refusal!(Limit, "one roll is limited to {MAX_DROPS} drops";
        "give an item a larger amount, in place of rolling its table many times")
}

#[cold]
fn too_deep() -> Error {
    refusal!(Limit, "one roll is limited to {MAX_DEPTH} links inside each other";
        "if these links go round in a circle, make them less likely or roll them fewer times")
}
