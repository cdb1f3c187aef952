//! Warnings about text that is accepted, but often means something else.
//!
//! `counts` and `terms` look for slips of spelling, and `failures` reports a line that cannot be rolled.

mod counts;
mod failures;
mod note;
mod terms;

use alloc::vec::Vec;

pub use note::{Note, NoteKind};

use crate::syntax::Parsed;
use crate::syntax::survey::Line;

/// The text is parsed again for each spelling, so this keeps the time in proportion to its size.
const MAX_NOTES: usize = 16;

impl Parsed {
    /// In the order of the text.
    pub(crate) fn notes(&self) -> Vec<Note> {
        let line = Line::new(self);
        let slips =
            (0..line.nodes.len()).filter_map(|index| line.slips_at(index)).flatten().flatten();
        let mut notes = Vec::<Note>::new();
        for mut note in line.failure().into_iter().chain(slips).take(MAX_NOTES) {
            let span = note.span();
            let (before, after) = (&self.text[..span.start], &self.text[span.end..]);
            note.spelling
                .take_if(|spelling| Parsed::attempt(&[before, spelling, after].concat()).is_err());
            notes.insert(notes.partition_point(|other| other.span().start <= span.start), note);
        }
        notes
    }
}

impl Line<'_> {
    fn slips_at(&self, index: usize) -> Option<[Option<Note>; 3]> {
        let typed = self.typed(index)?;
        Some([
            self.digit_dice(index, typed),
            self.x_explodes(typed),
            self.count_can_fail(index, typed),
        ])
    }
}
