//! Made text: an item with its links and notation filled in.

use core::fmt::Write;
use core::ops::Range;

use dice_core::FaceSource;
use dice_core::extend::trim;

use super::Roll;
use super::drops::{Drops, lead};
use crate::Result;
use crate::problem::refusal;
use crate::set::{Column, Entry, Part, Set};

const MAX_BYTES: usize = 1 << 20;

impl<S: FaceSource> Roll<'_, S> {
    /// Adds the text to that of the drops, and gives where it starts and ends.
    #[inline(never)]
    pub(super) fn make_text(&mut self, row: &Entry, parts: &[Part]) -> Result<(u32, u32)> {
        let (set, start) = (self.set, self.drops.made.len());
        let blame = |error| set.blame(row, Column::Item, &error);
        for part in parts {
            match *part {
                Part::Text(ref text) => self.drops.made += &row.item[widened(text)],
                Part::Formula(formula) => {
                    let total = self.formula(formula).map_err(blame)?.floor();
                    let mut words = set.formulas[formula as usize].expression.words(0);
                    match words.nth(total as usize) {
                        Some(word) => self.drops.made += word,
                        None => drop(write!(self.drops.made, "{total}")),
                    }
                }
                Part::Link { table, .. } => {
                    let (first, from) = (self.drops.len(), self.drops.made.len());
                    self.link(row, table, 1, false)?;
                    self.drops.write_out(set, first, from).map_err(blame)?;
                }
            }
            check_length(self.drops.made.len()).map_err(blame)?;
        }
        let made = &self.drops.made;
        let text = trim(&made[start..]);
        let start = text.as_ptr().addr() - made.as_ptr().addr();
        Ok((start as u32, (start + text.len()) as u32))
    }
}

impl Drops {
    /// Replaces the drops from `first` on with their text. Their own made text begins at `from`.
    #[inline(never)]
    fn write_out(&mut self, set: &Set, first: usize, from: usize) -> Result<()> {
        let own = from..self.made.len();
        for (index, record) in self.records.drain(first..).enumerate() {
            let _ = write!(self.made, "{}", lead(index, record.amount));
            match record.made {
                Some((start, end)) => self.made.extend_from_within(widened(&(start..end))),
                None => self.made += &set.body(record.table).rows[record.row as usize].item,
            }
            check_length(self.made.len() - own.len())?;
        }
        self.made.drain(own);
        Ok(())
    }
}

fn widened(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

fn check_length(bytes: usize) -> Result<()> {
    match bytes {
        ..=MAX_BYTES => Ok(()),
        _ => Err(refusal!(Limit, "one roll is limited to {} MiB of made text", MAX_BYTES >> 20)),
    }
}
