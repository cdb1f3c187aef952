//! Which nodes of a line a [`Part`] means, and which of them only decide something.

use alloc::vec;
use alloc::vec::Vec;

use super::Part;
use crate::error::{Error, Result, refusal};
use crate::meaning;
use crate::syntax::ast::{Node, Rule};
use crate::syntax::survey::Line;

impl Line<'_> {
    /// The last node of each piece of `part`, in the order of the text. A label's own node follows its piece.
    pub(super) fn roots(&self, part: Part<'_>) -> Result<Vec<usize>> {
        let terms = self.parsed.written_terms();
        Ok(match part {
            Part::Whole => vec![self.only_item()?.nodes.end - 1],
            Part::Label(label) => {
                self.parsed.check_label(label)?;
                let text = &self.text;
                let labelled =
                    terms.iter().filter(|term| term.label.is_some_and(|own| own.of(text) == label));
                self.outermost(labelled.map(|term| term.root))
            }
            Part::Term(index) => {
                let count = terms.len();
                let missing = || {
                    refusal!(
                        OutOfRange,
                        "there is no term {index}: this line has {count}, numbered from 0"
                    )
                };
                vec![terms.get(index).ok_or_else(missing)?.root]
            }
        })
    }

    /// The dice terms that the values of `roots` are made of and that decide nothing, in the order of the
    /// text. A group or a reader that `is_one_term` accepts stands for the dice inside it.
    pub(super) fn terms(
        &self,
        roots: &[usize],
        decides: &[bool],
        is_one_term: &dyn Fn(&Node) -> bool,
    ) -> Vec<usize> {
        // The `0d0` of a stat block is no die, and neither is a card.
        let is_taken = |node: usize| match self.nodes[node].as_term().and_then(|term| term.sides())
        {
            Some(sides) => sides.literal_die().is_ok() && sides.deck().is_none(),
            None => is_one_term(&self.nodes[node]),
        };
        let makers = self.makers(roots, &is_taken);
        let taken = (0..self.nodes.len()).filter(|&node| makers[node] && is_taken(node));
        self.outermost(taken.filter(|&node| !decides[node]))
    }

    /// For each node, whether a decision rests on it, even through names. `also` are further nodes that decide.
    ///
    /// Whoever picks a part that decides means to change that decision, so then only those inside it count.
    pub(super) fn deciders(&self, picked: &[usize], also: &[usize]) -> Vec<bool> {
        let asked: Vec<usize> =
            picked.iter().copied().chain(self.items()).map(|root| self.body(root)).collect();
        let mut decisions: Vec<usize> = (0..self.nodes.len())
            .filter(|&node| self.only_decides(node) && !asked.contains(&node))
            .chain(also.iter().copied())
            .collect();
        let all = self.makers(&decisions, &|_| false);
        if !picked.iter().any(|&root| all[root]) {
            return all;
        }
        decisions.retain(|&node| picked.iter().any(|&root| self.tree.holds(root, node)));
        self.makers(&decisions, &|_| false)
    }

    /// For each node, whether the value of one of `roots` is made of it. A name stands for its values, and
    /// nothing inside a node that `is_closed` counts.
    pub(super) fn makers(&self, roots: &[usize], is_closed: &dyn Fn(usize) -> bool) -> Vec<bool> {
        let (mut makes, mut locals) = (vec![false; self.nodes.len()], Vec::new());
        // A test is made of its sides only if it is the very thing that is asked about.
        roots.iter().for_each(|&root| (makes[root], makes[self.body(root)]) = (true, true));
        // A loop can use a name before it binds it, so a sweep that finds a new name is followed by another.
        let mut known = None;
        while known.replace(locals.len()) != Some(locals.len()) {
            for (index, node) in self.nodes.iter().enumerate().rev() {
                let is_handed_down = |parent: usize| {
                    makes[parent] && !is_closed(parent) && !self.only_decides(index)
                };
                makes[index] |= match node.as_rule() {
                    Some(Rule::Bind { name, .. }) => locals.contains(&name.local),
                    _ => self.tree.parent(index).is_some_and(is_handed_down),
                };
                if let (true, Some(Rule::Name(name))) = (makes[index], node.as_rule())
                    && !is_closed(index)
                    && !locals.contains(&name.local)
                {
                    locals.push(name.local);
                }
            }
        }
        makes
    }

    /// The operands that a node's value is made of. The body of an item counts, even if it is a test.
    pub(super) fn givers(&self, node: usize) -> Vec<usize> {
        if self.is_let(node) {
            return vec![node - 1];
        }
        self.tree.operands(node).iter().copied().filter(|&one| !self.only_decides(one)).collect()
    }

    /// Whether an operand adds nothing of its dice to its parent. A test counts as one decision, with its sides.
    fn only_decides(&self, operand: usize) -> bool {
        let node = &self.tree[operand];
        match node.part {
            meaning::Part::Clause => false,
            meaning::Part::Side => node.is_test,
            part => part.decides() || (node.is_test && node.parent().is_some()),
        }
    }

    /// The refusal of a change by label that would change a decision.
    pub(super) fn would_decide(&self, piece: usize) -> Error {
        refusal!(
            Ambiguous,
            "`{}` decides something, which this change would alter",
            self.quote(piece)
        )
        .with_hint("label only what is added to the total; to change a decision, pick its term")
    }

    /// Those of the ascending `nodes` that are inside no other.
    fn outermost(&self, nodes: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut kept = Vec::new();
        for node in nodes {
            while kept.pop_if(|last| self.tree.holds(node, *last)).is_some() {}
            kept.push(node);
        }
        kept
    }
}
