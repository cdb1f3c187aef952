//! The line: items, repeats and the comment.

use super::{Opening, Parser};
use crate::error::{Error, Result, refusal};
use crate::meaning::{Condition, MAX_OPERATIONS, Sides, too_many_operations};
use crate::span::Span;
use crate::syntax::ast::{Item, Modifier, Node, Term};
use crate::syntax::characters::{LINE_BREAK, plain};
use crate::syntax::cursor::Cursor;

pub(crate) const MAX_RESULTS: usize = 10_000;

impl Parser<'_> {
    pub(super) fn line(&mut self) -> Result<()> {
        let (mut results, mut operations) = (0, 0);
        loop {
            let start = self.cursor.position();
            let item = self.item()?;
            results += item.repeat;
            // Those of a rule are counted as they run.
            if !item.is_rule {
                operations += item.repeat
                    * self.ast.nodes[item.nodes.clone()].iter().map(operations_in).sum::<usize>();
            }
            if results > MAX_RESULTS {
                return Err(too_many_results(self.cursor.since(start)));
            }
            if operations > MAX_OPERATIONS {
                return Err(too_many_operations().at(self.cursor.since(start)));
            }
            self.ast.items.push(item);

            let mut spaced = self.cursor.skip_spaces();
            (self.in_lines, self.cursor.spans_lines) = (false, false);
            if self.cursor.eat(';') {
                spaced = self.cursor.skip_spaces();
            }
            match self.cursor.peek() {
                None => return self.check_inputs_are_not_names(),
                Some('#') => return self.comment(spaced).and(self.check_inputs_are_not_names()),
                Some(_) => {}
            }
        }
    }

    fn item(&mut self) -> Result<Item> {
        let (repeat_start, first) = (self.cursor.position(), self.ast.nodes.len());
        let repeat = self.repeat()?;
        let start = self.cursor.position();
        self.expression(Opening::Alone)?;
        if !matches!(self.cursor.after_spaces().peek(), None | Some(';' | '#')) {
            self.cursor.skip_spaces();
            return Err(self.unexpected_after_value());
        }
        let nodes = first..self.ast.nodes.len();
        if repeat.is_some() && !self.has_dice_from(first) {
            return Err(self.repeat_without_dice(repeat_start, start));
        }
        let has_symbols =
            |node: &Node| node.as_term().and_then(Term::sides).and_then(Sides::symbols).is_some();
        let is_rule = self.ast.nodes[first..]
            .iter()
            .any(|node| node.as_rule().is_some() || has_symbols(node));
        Ok(Item { repeat: repeat.unwrap_or(1), nodes, span: self.cursor.since(start), is_rule })
    }

    fn repeat(&mut self) -> Result<Option<usize>> {
        let (start, mut ahead) = (self.cursor.position(), self.cursor);
        let Some(times) = ahead.repeat()? else { return Ok(None) };
        self.cursor = ahead.after_spaces();
        match usize::try_from(times) {
            Ok(0) => {
                Err(refusal!(OutOfRange, "a repeat must be at least 1").at(ahead.since(start)))
            }
            Ok(times) if times <= MAX_RESULTS => Ok(Some(times)),
            _ => Err(too_many_results(ahead.since(start))),
        }
    }

    fn comment(&mut self, spaced: bool) -> Result<()> {
        if !spaced {
            return Err(self.hash_without_space());
        }
        self.cursor.bump();
        let start = self.cursor.position();
        while self.cursor.peek().is_some() {
            self.free_character()?;
        }
        self.ast.comment = Some(self.cursor.since(start));
        Ok(())
    }

    /// Moves past one character of a label or comment, which may be any that can stand in a line.
    pub(super) fn free_character(&mut self) -> Result<()> {
        match self.cursor.rest().chars().next().map(plain) {
            Some(LINE_BREAK | '\0') => Err(self.unexpected_character()),
            _ => {
                self.cursor.bump();
                Ok(())
            }
        }
    }

    pub(super) fn has_dice_from(&self, first: usize) -> bool {
        self.ast.nodes[first..].iter().any(Node::has_dice)
    }
}

impl Cursor<'_> {
    /// Reads the `4x` of a repeat. If that is not next, the cursor is left anywhere.
    #[inline]
    fn repeat(&mut self) -> Result<Option<i64>> {
        let times = self.integer()?;
        self.skip_spaces();
        Ok(times.filter(|_| self.eat('x')))
    }

    /// A copy that has moved past any repeat, and the spaces after it.
    pub(crate) fn after_repeat(self) -> Self {
        let mut ahead = self;
        if let Ok(Some(_)) = ahead.repeat() { ahead.after_spaces() } else { self }
    }
}

/// The node, each of its modifiers, each face that those list, and each entry of a deck.
pub(crate) fn operations_in(node: &Node) -> usize {
    let listed = |modifier: &Modifier| match modifier.action.condition() {
        Some(Condition::Faces(faces)) => faces.len(),
        _ => 1,
    };
    let stacks = node.as_term().and_then(Term::deck).map_or(0, |deck| deck.stacks.len());
    1 + stacks + node.modifiers().iter().map(listed).sum::<usize>()
}

#[cold]
fn too_many_results(span: Span) -> Error {
    refusal!(Limit, "a line is limited to {MAX_RESULTS} results").at(span)
}
