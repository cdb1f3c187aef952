//! Writes a syntax tree as notation that parses to an equal tree.
//!
//! Brackets and the spellings of modifiers stay as they were typed. Each was needed or wanted, and
//! others could run together (`r` and `r2` into `rr2`) or have two meanings.

mod nodes;
mod pen;
mod piece_kind;
mod rules;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem::take;

use super::ast::Kind;
use super::cursor::Cursor;
use super::{MAX_BYTES, Parsed};
use crate::meaning::put;
use nodes::Spacing;
pub(crate) use pen::{Pen, written};
pub use piece_kind::PieceKind;

impl Parsed {
    pub(crate) fn print(&self) -> String {
        let line = |of_rules: Spacing, separator: &str| {
            let items: Vec<String> = (self.ast.items.iter().enumerate())
                .map(|(index, item)| {
                    let text = self.print_spaced(index, of_rules);
                    let has_keyword = Cursor::new(&text[..text.floor_char_boundary(8)])
                        .is_ok_and(|first| first.keyword().is_some());
                    match item.repeat {
                        1 => text,
                        times => format!("{times}x{}{text}", if has_keyword { " " } else { "" }),
                    }
                })
                .collect();
            let comment = self.comment().map(|comment| format!(" #{comment}")).unwrap_or_default();
            items.join(separator) + &comment
        };
        within_limit(line(Spacing::RULE, "; "), || line(Spacing::TIGHT, ";"))
    }

    /// Without its repeat.
    pub(crate) fn print_item(&self, item: usize) -> String {
        within_limit(self.print_spaced(item, Spacing::RULE), || {
            self.print_spaced(item, Spacing::TIGHT)
        })
    }

    fn print_spaced(&self, item: usize, of_rules: Spacing) -> String {
        let item = &self.ast.items[item];
        let spacing = if item.is_rule { of_rules } else { Spacing::TIGHT };
        let mut stack = Vec::new();
        for node in &self.ast.nodes[item.nodes.clone()] {
            let place = stack.len() - node.operand_count();
            let operands = &mut stack[place..];
            let text = match &node.kind {
                Kind::Rule(rule) => self.print_rule(rule, operands, spacing),
                kind => written(&mut |index| take(&mut operands[index]), &|pen| {
                    self.write_node(kind, spacing, pen)
                }),
            };
            put(&mut stack, place, if node.bracketed { format!("({text})") } else { text });
        }
        stack.swap_remove(0)
    }
}

/// Spaces and a second `=` are all that printing adds, and they must not pass the limit.
fn within_limit(spaced: String, tight: impl FnOnce() -> String) -> String {
    if spaced.len() <= MAX_BYTES { spaced } else { tight() }
}
