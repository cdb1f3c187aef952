//! What surrounds each node of a line that is being edited.

use crate::error::{Result, refusal};
use crate::meaning::Construct;
use crate::span::Span;
use crate::syntax::ast::{Item, Rule};
use crate::syntax::characters::plain;
use crate::syntax::is_blank;
use crate::syntax::survey::Line;

impl<'a> Line<'a> {
    /// The node itself or, if it is a chain of `let`s, the body that ends the chain.
    pub(super) fn body(&self, node: usize) -> usize {
        (0..=node).rfind(|&node| !self.is_let(node)).unwrap_or_default()
    }

    pub(super) fn is_let(&self, node: usize) -> bool {
        matches!(self.nodes[node].as_construct(), Some(Construct::Let | Construct::Loop))
    }

    /// The last node of each item.
    pub(super) fn items(&self) -> impl Iterator<Item = usize> + use<'a> {
        self.parsed.ast.items.iter().map(|item| item.nodes.end - 1)
    }

    pub(super) fn only_item(&self) -> Result<&'a Item> {
        match &self.parsed.ast.items[..] {
            [item] => Ok(item),
            items => Err(refusal!(
                SeveralResults,
                "this line has {} rolls with `;` between them, and this change needs a single roll",
                items.len()
            )
            .with_hint("keep each roll in an expression of its own, or pick a part by its label")),
        }
    }

    /// The names that a `let` has bound where any of these nodes stands.
    pub(super) fn names_at(&self, places: &[usize]) -> impl Iterator<Item = &'a str> {
        self.nodes.iter().enumerate().filter_map(move |(binding, node)| {
            let Rule::Bind { name, .. } = node.as_rule()? else { return None };
            let reach = binding + 1..self.tree.parent(binding)?;
            places.iter().any(|place| reach.contains(place)).then_some(name.text.as_str())
        })
    }

    /// Whether only open brackets stand between the start of a condition and this node.
    pub(super) fn opens_condition(&self, node: usize) -> bool {
        let start = self.nodes[node].span.start();
        let mut around = core::iter::successors(Some(node), |&inner| self.tree.parent(inner));
        around.find(|&outer| self.tree[outer].part.is_condition()).is_some_and(|condition| {
            let between = Span::new(self.nodes[condition].span.start(), start).of(self.text);
            between.chars().all(|next| is_blank(next) || plain(next) == '(')
        })
    }
}
