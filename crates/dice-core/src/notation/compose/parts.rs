//! Which nodes of a line a [`Part`] means.

use alloc::vec;
use alloc::vec::Vec;

use super::Part;
use super::line::{Line, is_test};
use crate::error::{Result, refusal};
use crate::notation::ast::{Kind, Node, Rule};
use crate::program::Binary;

impl Line<'_> {
    /// The last node of each piece of `part`, in the order of the text.
    fn roots(&self, part: Part<'_>) -> Result<Vec<usize>> {
        let terms = self.parsed.written_terms();
        Ok(match part {
            Part::Whole => vec![self.only_item()?.nodes.end - 1],
            Part::Label(label) => {
                self.parsed.check_label(label)?;
                let text = &self.parsed.text;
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

    /// The [roots](Self::roots) of `part`, except those that reach the total only through another root.
    pub(super) fn pieces(&self, part: Part<'_>) -> Result<Vec<usize>> {
        let mut roots = self.roots(part)?;
        let Part::Label(label) = part else { return Ok(roots) };
        let items: Vec<usize> =
            self.parsed.ast().items.iter().map(|item| item.nodes.end - 1).collect();
        let through_another = self.makers(&roots, &|_| false);
        let directly = self.makers(&items, &|node| roots.binary_search(&node).is_ok());
        // A label's own node follows what it names.
        if let Some(&root) =
            roots.iter().find(|&&root| through_another[root + 1] && directly[root + 1])
        {
            let piece = self.text(root + 1);
            return Err(refusal!(
                Ambiguous,
                "`{piece}` is used both by itself and inside another `[{label}]`"
            )
            .with_hint("give the label either to the value of the name or to its uses"));
        }
        roots.retain(|&root| !through_another[root + 1]);
        Ok(roots)
    }

    /// The dice terms that the value of `part` is made of, in the order of the text. A group that
    /// `takes_group` accepts is one term, and the dice inside it are left alone.
    pub(super) fn terms(
        &self,
        part: Part<'_>,
        takes_group: &dyn Fn(&Node) -> bool,
    ) -> Result<Vec<usize>> {
        let is_taken = |node: usize| {
            let node = &self.nodes[node];
            // The `0d0` of a stat block is no die.
            node.as_term().is_some_and(|term| {
                term.sides().map_or_else(|| takes_group(node), |sides| sides.literal_die().is_ok())
            })
        };
        let makers = self.makers(&self.roots(part)?, &is_taken);
        Ok(self.outermost((0..self.nodes.len()).filter(|&node| makers[node] && is_taken(node))))
    }

    /// For each node, whether the value of one of `roots` is made of it. A name stands for its values, and
    /// nothing inside a node that `is_closed` counts.
    fn makers(&self, roots: &[usize], is_closed: &dyn Fn(usize) -> bool) -> Vec<bool> {
        let (mut makes, mut locals) = (vec![false; self.nodes.len()], Vec::new());
        // A test is made of its sides only if it is the very thing that is asked about.
        roots.iter().for_each(|&root| (makes[root], makes[self.body(root)]) = (true, true));
        // A loop can use a name before it binds it, so a sweep that finds a new name is followed by another.
        let mut known = None;
        while known.replace(locals.len()) != Some(locals.len()) {
            for (index, node) in self.nodes.iter().enumerate().rev() {
                let is_handed_down = |parent: usize| {
                    makes[parent] && !is_closed(parent) && !self.only_decides(index, parent)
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

    /// Whether an operand only controls its parent, as a condition does, and adds nothing to its value.
    fn only_decides(&self, operand: usize, parent: usize) -> bool {
        let (node, is_last) = (&self.nodes[operand], operand + 1 == parent);
        match (&self.nodes[parent].kind, node.as_rule()) {
            (Kind::Rule(Rule::Gate(_) | Rule::Logic(_) | Rule::Not), _) => false,
            _ if is_test(node) => true,
            (_, Some(Rule::Test { .. } | Rule::While | Rule::Pass(_))) => true,
            (_, Some(Rule::Subject { .. } | Rule::Key | Rule::Times)) => true,
            (Kind::Binary(Binary::Divide | Binary::FloorDivide | Binary::Remainder), _) => is_last,
            (Kind::Rule(Rule::Read { has_argument, .. }), _) => *has_argument && is_last,
            (Kind::Term(term), _) => {
                !term.is_group()
                    || term.modifiers.iter().any(|one| one.span.start() < node.span.start())
            }
            _ => false,
        }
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
