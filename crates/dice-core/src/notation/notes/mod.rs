//! Warnings about text that is accepted, but often means something else.
//!
//! `survey` works out what is certain of each node. `counts`, `terms` and `labels` then look for slips of
//! spelling, and `failures` reports a line that cannot be rolled.

mod bounds;
mod counts;
mod failures;
mod labels;
mod note;
mod survey;
mod terms;

use alloc::vec::Vec;

pub use note::{Note, NoteKind};

use super::ast::Kind;
use super::hints::TypedTerm;
use super::tree::Tree;
use super::{Parsed, read};
use survey::Fact;

/// The text is parsed again for each spelling, so this keeps the time in proportion to its size.
const MAX_NOTES: usize = 16;

/// A line, and what is certain of each of its nodes.
struct Line<'a> {
    parsed: &'a Parsed,
    text: &'a str,
    tree: Tree<'a>,
    facts: Vec<Fact>,
}

impl Parsed {
    /// In the order of the text.
    pub(crate) fn notes(&self) -> Vec<Note> {
        let tree = Tree::new(&self.ast().nodes);
        let line =
            Line { parsed: self, text: &self.text, facts: survey::survey(self, &tree), tree };
        let slips = (0..line.facts.len()).flat_map(|index| line.slips_at(index)).flatten();
        let mut notes = Vec::<Note>::new();
        for mut note in line.failure().into_iter().chain(slips).take(MAX_NOTES) {
            let span = note.span();
            let (before, after) = (&self.text[..span.start], &self.text[span.end..]);
            note.spelling.take_if(|spelling| read(&[before, spelling, after].concat()).is_err());
            notes.insert(notes.partition_point(|other| other.span().start <= span.start), note);
        }
        notes
    }
}

impl Line<'_> {
    fn slips_at(&self, index: usize) -> [Option<Note>; 3] {
        let Some(typed) = self.typed(index) else {
            return [self.label_on_number(index), None, None];
        };
        if typed.term.is_group() {
            let note =
                self.group_of_totals(index, typed).or_else(|| self.counts_entries(index, typed));
            return [note, None, None];
        }
        let count = self.face_not_cap(typed).or_else(|| self.doubtful_count(index, typed));
        [self.digit_dice(index, typed), self.x_explodes(typed), count]
    }

    /// The node as a term, if it is one.
    fn typed(&self, index: usize) -> Option<TypedTerm<'_>> {
        let node = &self.tree.nodes[index];
        let Kind::Term(term) = &node.kind else { return None };
        Some(TypedTerm { notation: self.text, term, end: node.span.end() })
    }

    /// The text of a node, without the brackets around it.
    fn quote(&self, index: usize) -> &str {
        self.tree.nodes[index].span.of(self.text)
    }
}
