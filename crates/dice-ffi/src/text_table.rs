//! The words, names and symbols of one roll, which the records of its breakdown give by number.

use alloc::vec::Vec;
use core::ops::Range;

use dice_core::{RolledDie, Term};

use crate::text::DiceText;

/// Texts are numbered from 1, so that 0 means none. They point into the expression that the engine's
/// outcome holds, so the table is cleared whenever that outcome is.
#[derive(Default)]
pub(crate) struct TextTable {
    texts: Vec<DiceText>,
    /// The symbols of each face that has been shown, sorted by face. A face may have a thousand, so
    /// the dice that show it share them.
    faces: Vec<(SymbolFace, Range<u32>)>,
}

/// Where its term ends in the notation, and the number of its side.
type SymbolFace = (usize, i64);

impl TextTable {
    pub(crate) fn clear(&mut self) {
        self.texts.clear();
        self.faces.clear();
    }

    pub(crate) fn get(&self, number: usize) -> Option<DiceText> {
        match number.checked_sub(1) {
            Some(index) => self.texts.get(index).copied(),
            None => Some(None.into()),
        }
    }

    /// Gives the number of the text.
    #[inline]
    pub(crate) fn add(&mut self, text: Option<&str>) -> u32 {
        let Some(text) = text else { return 0 };
        self.texts.push(text.into());
        self.texts.len() as u32
    }

    /// Gives the numbers of the symbols that a symbol die shows.
    pub(crate) fn add_symbols(&mut self, term: Term<'_>, die: RolledDie<'_>) -> Range<u32> {
        let face = (term.span().end, die.value());
        let place = self.faces.binary_search_by_key(&face, |known| known.0);
        let place = place.unwrap_or_else(|place| {
            let first = self.texts.len() as u32 + 1;
            self.texts.extend(die.symbols().map(DiceText::from));
            self.faces.insert(place, (face, first..self.texts.len() as u32 + 1));
            place
        });
        self.faces[place].1.clone()
    }
}
