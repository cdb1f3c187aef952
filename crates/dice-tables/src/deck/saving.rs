//! A deck as one line of text. The format is permanent: see `docs/determinism.md`.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use dice_core::Checksum;
use dice_core::extend::trim;
use hashbrown::HashMap;

use super::{Deck, fitting};
use crate::Result;
use crate::problem::{quoted, refusal};
use crate::set::{Amount, Set};
use crate::tables::{Row, Table};

const FORMAT: &str = "deck1";

struct Saved {
    marks: [u64; 2],
    left: u32,
    full: u32,
}

impl Deck {
    /// Opens the text that a deck was saved as. Its table may have been patched since.
    ///
    /// A row is known by its item, and rows of one item by their amounts and fields, or else by their order. A new row
    /// has all its copies, and one whose copies changed has as many more or fewer left. Text that is damaged is refused, and
    /// so is that of a deck with another name and none of the same items.
    pub fn restore(table: &Table, saved: &str) -> Result<Self> {
        let mut deck = Self::new(table)?;
        let (name, saved) = parse(trim(saved))?;
        let marks: Vec<_> = table.rows().map(|row| marks(&table.set, row)).collect();
        let mut left: Vec<u64> = deck.full.iter().map(|&copies| copies.into()).collect();
        let mut unmatched: [Vec<usize>; 2] =
            [(0..saved.len()).collect(), (0..marks.len()).collect()];
        for kind in [1, 0] {
            let [old, new] = &mut unmatched;
            let mut waiting: HashMap<u64, Vec<usize>> = HashMap::new();
            old.iter()
                .rev()
                .for_each(|&row| waiting.entry(saved[row].marks[kind]).or_default().push(row));
            new.retain(|&row| {
                let Some(old) = waiting.get_mut(&marks[row][kind]).and_then(Vec::pop) else {
                    return true;
                };
                left[row] =
                    (left[row] + u64::from(saved[old].left)).saturating_sub(saved[old].full.into());
                false
            });
            // Each list has lost its earliest rows.
            old.retain(|&row| {
                waiting[&saved[row].marks[kind]].last().is_some_and(|&first| first <= row)
            });
        }
        if unmatched[1].len() == marks.len() && name != mark(table.name()).value() {
            let name = quoted(table.name());
            return Err(refusal!(
                InvalidState,
                "this saved deck was not made from the table {name}"
            ));
        }
        deck.left = fitting(&left)?;
        Ok(deck)
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        write!(text, "{FORMAT} {}", mark(self.table.name()))?;
        for ((row, left), full) in self.table.rows().zip(&self.left).zip(&self.full) {
            let [item, whole] = marks(&self.table.set, row);
            write!(text, " {item:016x}:{whole:016x}:{left}:{full}")?;
        }
        write!(f, "{text} {}", mark(&text))
    }
}

fn mark(text: &str) -> Checksum {
    let mut checksum = Checksum::new();
    checksum.add_text(text);
    checksum
}

/// What stands for a row's item, and for that with its amount and its fields.
fn marks(set: &Set, row: Row<'_>) -> [u64; 2] {
    let item = mark(row.item());
    let mut whole = item;
    match set.body(row.table_index() as u32).rows[row.index()].amount {
        Amount::Fixed(amount) => whole.add_total(amount),
        Amount::Between { low, sides } => {
            whole.add_total(low);
            whole.add_total(i64::from(sides));
        }
        Amount::Formula(formula) => {
            whole.add_text(set.formulas[formula as usize].expression.text())
        }
    }
    row.fields().filter(|field| !field.1.is_empty()).for_each(|field| whole.add_text(field.1));
    [item.value(), whole.value()]
}

/// The mark of the table's name, and its rows.
fn parse(text: &str) -> Result<(u64, Vec<Saved>)> {
    let Some(rest) = text.strip_prefix(FORMAT).and_then(|rest| rest.strip_prefix(' ')) else {
        return Err(refusal!(
            InvalidState,
            "this is no saved deck, or is one from a later release"
        ));
    };
    let hex = |digits| u64::from_str_radix(digits, 16).ok();
    let row = |word| {
        let [item, whole, left, full] = str::split(word, ':').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Saved {
            marks: [hex(item)?, hex(whole)?],
            left: left.parse().ok()?,
            full: full.parse().ok()?,
        })
    };
    let read = || {
        let (rest, check) = rest.rsplit_once(' ')?;
        let mut words = rest.split(' ');
        let is_whole = hex(check)? == mark(&text[..text.len() - check.len() - 1]).value();
        Some((hex(words.next()?)?, words.map(row).collect::<Option<_>>()?)).filter(|_| is_whole)
    };
    read().ok_or_else(|| refusal!(InvalidState, "this saved deck is damaged or cut short"))
}
