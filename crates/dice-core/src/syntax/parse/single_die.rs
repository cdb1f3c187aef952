//! A comparison after a single die. A count would give the same answer, so it takes a whole sum on its right.

use super::arithmetic::Before;
use super::{Diceless, Parser};
use crate::meaning::Unary;
use crate::syntax::ast::{Kind, Node, Rule, Term, number_at_end};
use crate::syntax::cursor::Cursor;
use crate::syntax::hints::is_no_name;

impl<'a> Parser<'a> {
    /// Whether the comparison after `term`, whose right side begins at `right`, is one of totals where it would
    /// otherwise be a count. It reads that side on trial, and so stops at its first die.
    #[inline(never)]
    pub(super) fn compares_total(&mut self, term: &Term, right: Cursor<'a>) -> bool {
        if !term.is_single_die() || is_lone_number(right) {
            return false;
        }
        let Self { cursor, scope, last_atom, in_lines, has_construct, .. } = *self;
        let (first, words, name_count, names) =
            (self.ast.nodes.len(), self.ast.words.len(), self.ast.name_count, self.names.len());
        (self.cursor, self.scope.diceless) = (right, Some(Diceless::Modifier));
        let compares = self.sum(Before::Operator).is_ok() && {
            let nodes = &self.ast.nodes[first..];
            // `d100 <= 12.5` is refused later, in whichever way it is written.
            let is_fraction =
                number_at_end(nodes).is_some_and(|number| number.to_integer().is_none());
            (is_fraction && term.is_percentile_die())
                || (!is_threshold(nodes) && nodes.iter().any(varies))
        };
        (self.cursor, self.scope, self.last_atom) = (cursor, scope, last_atom);
        (self.in_lines, self.has_construct, self.ast.name_count) =
            (in_lines, has_construct, name_count);
        self.ast.nodes.truncate(first);
        self.ast.words.truncate(words);
        self.names.truncate(names);
        compares
    }
}

/// Whether digits or a variable are next, and no arithmetic follows. Most counts are so, and need no trial.
fn is_lone_number(mut right: Cursor<'_>) -> bool {
    if right.eat('@') {
        while right.eat_if(|next| !is_no_name(next)) {}
    } else if !matches!(right.integer(), Ok(Some(_))) {
        return false;
    }
    right.after_spaces().peek().is_none_or(|next| !"+-&*/%.[".contains(next))
}

/// Whether a count takes this as its number: a variable, a name or a bracket, perhaps with a minus and a label.
fn is_threshold(nodes: &[Node]) -> bool {
    let is_around = |node: &&Node| {
        !node.bracketed && matches!(node.kind, Kind::Unary(Unary::Negate) | Kind::Label { .. })
    };
    nodes.iter().rfind(|node| !is_around(node)).is_some_and(|root| {
        root.bracketed || matches!(root.kind, Kind::Variable(_) | Kind::Rule(Rule::Name(_)))
    })
}

/// Whether it is a variable, a name or a call.
fn varies(node: &Node) -> bool {
    match &node.kind {
        Kind::Variable(_) | Kind::Extreme(..) => true,
        Kind::Unary(unary) => !matches!(unary, Unary::Plus | Unary::Negate),
        Kind::Rule(rule) => matches!(rule, Rule::Name(_)) || node.as_choice().is_some(),
        Kind::Number(_) | Kind::Binary(_) | Kind::Label { .. } | Kind::Between | Kind::Term(_) => {
            false
        }
    }
}
