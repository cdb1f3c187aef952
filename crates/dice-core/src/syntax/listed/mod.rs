//! What a roll list asks about parsed notation, to choose between the readings of a line.

mod names;
mod opener;
mod operand;
mod references;

pub(crate) use names::{
    begins_with_dice, begins_with_keyword, begins_with_quote, block_name, ends_in_binding,
    has_open_bracket, has_unspaced_name, holds_dice, is_in_doubt, is_skipped_in_list, next_cell,
    separators, split_name,
};
pub(crate) use opener::Opener;
pub(crate) use operand::{Operand, exposed_count, uses_of_names};
pub(crate) use references::{Reference, check_around_references, references};

use super::Parsed;
use super::ast::Node;
use super::cursor::Cursor;
use crate::span::Span;

impl Parsed {
    pub(crate) fn has_dice(&self) -> bool {
        self.ast.nodes.iter().any(Node::has_dice)
    }

    /// The first gap between a count and its `d` that has a tab in it.
    pub(crate) fn tab_before_die(&self) -> Option<Span> {
        if !self.text.contains('\t') {
            return None;
        }
        self.ast.nodes.iter().filter(|node| node.dice_count().is_some()).find_map(|node| {
            let start = node.as_term()?.start;
            let gap = gap_after_count(Cursor::new(&self.text[start..]).ok()?);
            let gap = Span::new(start + gap.start(), start + gap.end());
            gap.of(&self.text).contains('\t').then_some(gap)
        })
    }
}

/// Only digits and a bracket can stand apart from their `d`, so the gap of any other term is empty.
fn gap_after_count(mut cursor: Cursor<'_>) -> Span {
    let mut depth = 0;
    while let Some(next) = cursor.peek() {
        match next {
            '(' => depth += 1,
            ')' => depth -= 1,
            '0'..='9' => {}
            _ if depth > 0 => {}
            _ => break,
        }
        cursor.spans_lines = depth > 0;
        cursor.skip_token();
    }
    cursor.after_spaces().since(cursor.position())
}
