//! Warnings about an expression's text.

use alloc::vec::Vec;

use super::Expression;
use crate::notes::Note;

impl Expression {
    /// Warnings about parts of the text that often mean something else, in the order of the text.
    ///
    /// Nothing is rolled, and no variable is needed. Only the first 16 are given. A later release may
    /// give other notes for the same text.
    ///
    /// ```
    /// use dice_core::{Expression, NoteKind};
    ///
    /// let notes = Expression::parse("3d6x5")?.notes();
    /// assert_eq!(notes[0].kind(), NoteKind::XExplodes);
    /// assert_eq!((notes[0].span(), notes[0].spelling()), (0..5, Some("3d6*5")));
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    pub fn notes(&self) -> Vec<Note> {
        self.parsed().notes()
    }
}
