//! Labels that name less than they seem to.

use alloc::format;

use super::Doubt;
use crate::error::refusal;
use crate::meaning::{Amount, Binary, Sides};
use crate::span::Span;
use crate::syntax::ast::{Kind, Node, Term};
use crate::syntax::characters::plain;
use crate::syntax::is_blank;
use crate::syntax::survey::Line;

impl Line<'_> {
    /// `1d8+3[slashing]`, `8d6//2[fire]`
    ///
    /// Labels that tell bonuses apart are ordinary, as in `d8[slashing]+2[rage]`, `d8+3[str]+2[rage]`,
    /// `d8+@str[str]` and `d20+2[bless]`.
    pub(super) fn label_on_number(&self, index: usize) -> Option<Doubt> {
        let (number, label) = self.labelled_number(index)?;
        let is_own_name =
            number.strip_prefix('@').is_some_and(|name| name.eq_ignore_ascii_case(label));
        let next = self.tree.parent(index).filter(|&next| self.tree.operands(next)[0] == index);
        let is_listed = next.is_some_and(|next| self.labelled_number(next).is_some());
        if is_own_name || is_listed {
            return None;
        }
        let start = self.start_of_unlabelled_dice(index)?;
        let (end, place) = (self.nodes[index - 1].span.end(), self.nodes[index - 2].span);
        let (covered, label) = (&self.text[start..place.end()], &self.text[place.end()..end]);
        let error =
            refusal!(Ambiguous, "this label may name only `{number}`, or the dice before it too")
                .offer("to label the dice too, write", format_args!("({covered}){label}"));
        let kept = format!("{}({number}){label}", &self.text[start..place.start()]);
        Some(Doubt::new(error, Span::new(start, end), "to label only the number, write", kept))
    }

    /// The number and its label, if the node adds, subtracts or divides by a bare number that has one.
    fn labelled_number(&self, index: usize) -> Option<(&str, &str)> {
        let [.., number, label, operator] = self.parsed.within(index) else { return None };
        let (Kind::Label { text, .. }, Kind::Binary(binary)) = (&label.kind, &operator.kind) else {
            return None;
        };
        let is_bare = matches!(number.kind, Kind::Number(_) | Kind::Variable(_))
            && !(number.bracketed || label.bracketed);
        let drops_dice =
            matches!(binary, Binary::Add | Binary::Subtract | Binary::Divide | Binary::FloorDivide);
        (is_bare && drops_dice).then(|| (number.span.of(self.text), text.of(self.text)))
    }

    /// Where brackets could open, to take in the dice before the node's last operand and no other label.
    fn start_of_unlabelled_dice(&self, index: usize) -> Option<usize> {
        let is_sum =
            |node: &Node| matches!(node.kind, Kind::Binary(Binary::Add | Binary::Subtract));
        let (mut rest, mut start, mut has_dice) = (self.tree.sides(index).0, None, false);
        loop {
            let node = &self.nodes[rest];
            let goes_on = is_sum(&self.nodes[index]) && is_sum(node) && !node.bracketed;
            let (earlier, addend) = if goes_on { self.tree.sides(rest) } else { (rest, rest) };
            for part in self.parsed.within(addend).iter().rev() {
                if part.is_label() || is_a_check(part) {
                    return start;
                }
                has_dice |= part.has_dice();
            }
            if !goes_on {
                return has_dice.then(|| self.nodes[index].span.start());
            }
            // Brackets after a minus would change the total.
            if has_dice && matches!(node.kind, Kind::Binary(Binary::Add)) {
                let before = &self.text[..self.nodes[addend].span.start()];
                let operator = before.trim_end_matches(|last| is_blank(last) || plain(last) == '(');
                start = Some(
                    before.len() - before[operator.len()..].trim_start_matches(is_blank).len(),
                );
            }
            rest = earlier;
        }
    }
}

/// A d20 or a d100 makes a check, whose labels name its bonuses, and not damage, whose label is its type.
fn is_a_check(node: &Node) -> bool {
    matches!(node.as_term().and_then(Term::sides), Some(Sides::Numbered(Amount::Literal(20 | 100))))
}
