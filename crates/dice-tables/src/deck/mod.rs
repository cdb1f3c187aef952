//! A table with a memory.

mod saving;

use alloc::vec::Vec;
use core::fmt;

use dice_core::{FaceSource, Inputs};

use crate::Result;
use crate::problem::{quoted, refusal};
use crate::roll::Drops;
use crate::set::{Column, Entry, Share};
use crate::tables::Table;

/// The sides of the largest die.
const MAX_COPIES: u64 = i32::MAX as u64;

/// A shuffle bag: a table whose weights are copies, of which each draw takes one.
///
/// `Display` gives the text to save, which [`restore`](Self::restore) reads. A clone is a snapshot.
///
/// ```
/// use dice_core::DiceRng;
/// use dice_tables::{Deck, Tables};
///
/// let tables = Tables::from_rows([["Item", "Copies"], ["hit", "3"], ["miss", "1"]], "Attacks")?;
/// let mut deck = Deck::new(tables.find("Attacks")?)?;
/// deck.draw(&mut DiceRng::from_seed(42))?;
/// assert_eq!(Deck::restore(deck.table(), &deck.to_string())?.left(), 3);
/// # Ok::<(), dice_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Deck {
    table: Table,
    /// The copies of each row in a full deck, and those that are left. Neither sum is above `MAX_COPIES`.
    full: Vec<u32>,
    left: Vec<u32>,
}

impl Deck {
    /// A full deck. Each row of the table needs a whole weight with no variable, and no link may lead back to it.
    pub fn new(table: &Table) -> Result<Self> {
        table.check()?;
        let (set, name) = (&table.set, quoted(table.name()));
        let copies = |row: &Entry| match row.share {
            Share::Weight { weight, .. } if weight.denominator() == 1 => Ok(weight.floor() as u64),
            _ => {
                let error = refusal!(OutOfRange, "{name} is no deck, because this row has no whole number of copies";
                    "give each row a whole number under the heading `Copies`; a game can change what is left of it");
                Err(set.blame(row, Column::Weight, &error))
            }
        };
        let full = fitting(&table.body().rows.iter().map(copies).collect::<Result<Vec<_>>>()?)?;
        let mut rows =
            set.reached(table.index, true).into_iter().flat_map(|other| &set.body(other).rows);
        if let Some(row) = rows.find(|row| row.links().any(|link| link == table.index)) {
            let error = refusal!(OutOfRange, "{name} is no deck, because this link leads back to it";
                "let the game draw again when it gets this row");
            return Err(set.blame(row, Column::Item, &error));
        }
        Ok(Self { table: table.clone(), left: full.clone(), full })
    }

    /// The table that it was made from.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Draws from a deck whose table has no variables.
    pub fn draw(&mut self, source: &mut impl FaceSource) -> Result<Drops> {
        self.draw_with(source, &Inputs::new())
    }

    /// Rolls the table with the copies that are left as its weights, and takes one. An empty deck refills itself first.
    pub fn draw_with(
        &mut self,
        source: &mut impl FaceSource,
        inputs: &Inputs<'_>,
    ) -> Result<Drops> {
        let mut drops = Drops::new();
        self.draw_into(source, inputs, &mut drops).map(|()| drops)
    }

    /// Draws into `drops`, as [`Table::roll_into`] rolls. A draw that fails leaves the deck as it was.
    pub fn draw_into(
        &mut self,
        source: &mut impl FaceSource,
        inputs: &Inputs<'_>,
        drops: &mut Drops,
    ) -> Result<()> {
        let is_empty = self.left() == 0;
        let copies = if is_empty { &self.full } else { &self.left };
        if let Some(row) = self.table.run(source, *inputs, drops, copies)? {
            if is_empty {
                self.refill();
            }
            self.left[row as usize] -= 1;
        }
        Ok(())
    }

    /// How many copies are left in all.
    pub fn left(&self) -> u32 {
        self.left.iter().sum()
    }

    /// How many copies are left of each row of the table.
    pub fn copies_left(&self) -> &[u32] {
        &self.left
    }

    /// Sets how many copies are left of the row with this index. They may be more than the table has, until the next refill.
    pub fn set_copies_left(&mut self, row: usize, copies: u32) -> Result<()> {
        let Some(&old) = self.left.get(row) else {
            let (name, last) = (quoted(self.table.name()), self.left.len() - 1);
            return Err(refusal!(
                OutOfRange,
                "there is no row {row}: the table {name} has 0 to {last}"
            ));
        };
        fitting(&[(self.left() - old).into(), copies.into()])?;
        self.left[row] = copies;
        Ok(())
    }

    /// Gives each row the copies that the table has.
    pub fn refill(&mut self) {
        self.left.copy_from_slice(&self.full);
    }

    /// For each row, the chance that it comes at least once in the next `draws`. They may pass a refill.
    pub fn chances_within(&self, draws: u32) -> impl ExactSizeIterator<Item = f64> {
        let (left, full) = (self.left(), self.full.iter().sum());
        self.left.iter().zip(&self.full).map(move |(&copies, &refilled)| match copies {
            0 => chance_within(refilled, full, draws.saturating_sub(left)),
            _ => chance_within(copies, left, draws),
        })
    }
}

impl fmt::Debug for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deck").field("table", &self.table).field("left", &self.left).finish()
    }
}

fn fitting(copies: &[u64]) -> Result<Vec<u32>> {
    match copies.iter().fold(0u64, |sum, &copies| sum.saturating_add(copies)) {
        ..=MAX_COPIES => Ok(copies.iter().map(|&copies| copies as u32).collect()),
        _ => Err(refusal!(Limit, "a deck is limited to {MAX_COPIES} copies")),
    }
}

/// The chance that `draws` from `size` cards bring any of the `wanted` ones.
fn chance_within(wanted: u32, size: u32, draws: u32) -> f64 {
    // The two counts can change places, so the smaller is the number of steps.
    let (few, many) = (wanted.min(draws), wanted.max(draws));
    if few > 0 && many > size - few {
        return 1.0;
    }
    let mut any = 0.0;
    for step in 0..few {
        let more = any + (1.0 - any) * (f64::from(many) / f64::from(size - step));
        if more == any {
            break;
        }
        any = more;
    }
    any
}
