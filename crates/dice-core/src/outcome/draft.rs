//! A description before it is put in order.
//!
//! Operands are written before what stands around them, and a rule's line and its steps share their
//! parts. So each part is written once, a [`Text`] only refers to it, and the whole is copied out at the end.

use alloc::vec::Vec;
use core::mem::{replace, take};
use core::ops::Range;

use super::sheet::{Position, Sheet};
use crate::syntax::{Pen, PieceKind};

/// Some text of a draft. The default is empty.
#[derive(Clone, Copy, Default)]
pub(super) struct Text {
    /// One more than the index of its node.
    node: u32,
    pub(super) has_lines: bool,
    /// In bytes, without indentation.
    pub(super) len: usize,
}

impl Text {
    pub(super) fn is_empty(self) -> bool {
        self.node == 0
    }
}

#[derive(Clone)]
enum Node {
    Written(Range<Position>),
    Joined(Text, Text),
    LineBreak,
    Indented(Text),
    /// Its pieces belong to this term, unless to one inside it.
    OfTerm(Text, u32),
}

/// How much a draft held at some time.
#[derive(Clone, Copy, Default)]
pub(super) struct Bookmark(Position, usize);

#[derive(Clone, Default)]
pub(super) struct Draft {
    /// What is written here is added to the open text.
    pub(super) sheet: Sheet,
    /// What [`Self::copy_out`] gave.
    pub(super) fair: Sheet,
    nodes: Vec<Node>,
    open: Text,
    /// Where the text that has not yet been given a node begins on the sheet.
    loose: Position,
    /// The texts that are yet to be copied out, each with its level and its term.
    waiting: Vec<(Text, u32, Option<u32>)>,
}

impl Draft {
    pub(super) fn start(&mut self, keeps_pieces: bool) {
        self.sheet.start(keeps_pieces);
        self.fair.start(keeps_pieces);
        self.go_back(Bookmark::default());
    }

    pub(super) fn pen(&mut self) -> &mut dyn Pen {
        &mut self.sheet
    }

    /// Adds to the open text.
    pub(super) fn put(&mut self, text: Text) {
        let part = replace(&mut self.loose, self.sheet.end())..self.loose;
        if part.start != part.end {
            let len = part.end.byte - part.start.byte;
            let written = self.add(Node::Written(part), Text { len, ..Text::default() });
            self.open = self.joined(self.open, written);
        }
        self.open = self.joined(self.open, text);
    }

    /// Gives the open text, and opens another.
    pub(super) fn close(&mut self) -> Text {
        self.put(Text::default());
        take(&mut self.open)
    }

    pub(super) fn break_line(&mut self) {
        let text = self.add(Node::LineBreak, Text { node: 0, has_lines: true, len: 1 });
        self.put(text);
    }

    pub(super) fn indented(&mut self, text: Text) -> Text {
        self.add(Node::Indented(text), text)
    }

    pub(super) fn of_term(&mut self, text: Text, term: Option<u32>) -> Text {
        term.map_or(text, |term| self.add(Node::OfTerm(text, term), text))
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark(self.loose, self.nodes.len())
    }

    /// Forgets every text that was made since.
    pub(super) fn go_back(&mut self, Bookmark(position, nodes): Bookmark) {
        self.sheet.truncate(position);
        self.nodes.truncate(nodes);
        (self.loose, self.open) = (position, Text::default());
    }

    /// Makes [`Self::fair`] the end of `text`: at least `bytes` of it, or all.
    pub(super) fn copy_out(&mut self, text: Text, bytes: usize) -> &str {
        let mut skip = text.len.saturating_sub(bytes);
        self.fair.truncate(Position::default());
        self.waiting.extend((!text.is_empty()).then_some((text, 0, None)));
        while let Some((text, level, term)) = self.waiting.pop() {
            if text.len < skip {
                skip -= text.len;
                continue;
            }
            match self.nodes[text.node as usize - 1].clone() {
                Node::Written(part) => {
                    self.fair.copy(&self.sheet, part, term);
                    skip = 0;
                }
                Node::Joined(left, right) => {
                    self.waiting.extend([(right, level, term), (left, level, term)])
                }
                Node::LineBreak => {
                    let text = format_args!("\n{:1$}", "", 2 * level as usize);
                    self.fair.piece(PieceKind::LineBreak, &text, Some(i64::from(level).into()));
                }
                Node::Indented(inner) | Node::OfTerm(inner, _) if inner.is_empty() => {}
                Node::Indented(inner) => self.waiting.push((inner, level + 1, term)),
                Node::OfTerm(inner, term) => self.waiting.push((inner, level, Some(term))),
            }
        }
        &self.fair.text
    }

    fn joined(&mut self, left: Text, right: Text) -> Text {
        if left.is_empty() || right.is_empty() {
            return if left.is_empty() { right } else { left };
        }
        let (has_lines, len) = (left.has_lines || right.has_lines, left.len + right.len);
        self.add(Node::Joined(left, right), Text { node: 0, has_lines, len })
    }

    fn add(&mut self, node: Node, like: Text) -> Text {
        self.nodes.push(node);
        Text { node: self.nodes.len() as u32, ..like }
    }
}
