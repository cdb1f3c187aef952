//! What an expression holds, without a roll.

use alloc::vec::Vec;
use core::ops::Range;

use super::Expression;
use crate::meaning::ChainName;
use crate::outcome::TermKind;
use crate::syntax::{Form, Written};

impl Expression {
    /// Its dice terms, groups, chances, ranges, deals, other labelled values and bindings. Each follows those inside it.
    ///
    /// These are all that is written, in every branch, and each stands once however often it is rolled.
    ///
    /// ```
    /// use dice_core::Expression;
    ///
    /// let sword = Expression::parse("(d8+@str)[slashing]+2d6[fire]")?;
    /// let dice: Vec<_> = sword.terms().filter_map(|term| term.count().zip(term.sides())).collect();
    /// assert_eq!(dice, [(1, 8), (2, 6)]);
    /// assert!(sword.labels().eq(["slashing", "fire"]));
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    pub fn terms(&self) -> impl ExactSizeIterator<Item = WrittenTerm<'_>> + Clone {
        let terms = self.parsed().written_terms().into_iter();
        terms.map(|written| WrittenTerm { notation: self.text(), written })
    }

    /// Each label once, in the order of its first [term](Self::terms).
    pub fn labels(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        let mut labels = Vec::new();
        for label in self.terms().filter_map(|term| term.label()) {
            if !labels.contains(&label) {
                labels.push(label);
            }
        }
        labels.into_iter()
    }

    /// Each name that a `let` binds once, without its `@`, in the order of its first [term](Self::terms).
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.parsed().tree.names.iter().map(|name| name.as_str())
    }

    /// The names of a result that hold a condition, such as `@hit`, and have [odds](Self::odds_of) of their own.
    ///
    /// Each is 1 or 0, because it is a comparison or a `chance`, or is made of conditions by `and`, `or`, `not` or a choice.
    /// A result that the line does not have has none.
    ///
    /// ```
    /// use dice_core::Expression;
    ///
    /// let attack = Expression::parse("let @n = d20, @hit = @n+@bonus >= 15 in if @hit then 2d6 else 0")?;
    /// assert!(attack.conditions(0).eq(["hit"]));
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    pub fn conditions(&self, result_index: usize) -> impl ExactSizeIterator<Item = &str> + Clone {
        let tree = &self.parsed().tree;
        let chain = tree.item_of_result(result_index).map(|item| &tree.items[item].names[..]);
        let chain = chain.unwrap_or_default();
        let is_shown = |&(index, bound): &(usize, &ChainName)| {
            bound.is_yes_or_no && chain[index + 1..].iter().all(|inner| inner.name != bound.name)
        };
        let shown = chain.iter().enumerate().filter(is_shown);
        shown.map(|(_, bound)| bound.name.as_str()).collect::<Vec<_>>().into_iter()
    }
}

/// One of an expression's [terms](Expression::terms). It says what a rolled [`Term`](crate::Term) says,
/// as far as the text alone tells.
#[derive(Clone, Debug)]
pub struct WrittenTerm<'a> {
    notation: &'a str,
    written: Written,
}

impl<'a> WrittenTerm<'a> {
    /// What it is.
    pub fn kind(&self) -> TermKind {
        match self.written.form {
            Form::Dice { .. } => TermKind::Dice,
            Form::Group => TermKind::Group,
            Form::Chance => TermKind::Chance,
            Form::Between => TermKind::Between,
            Form::Deal { .. } => TermKind::Deal,
            Form::Value => TermKind::Value,
            Form::Binding(_) => TermKind::Binding,
        }
    }

    /// Where it stands in [`Expression::text`], without its label.
    pub fn span(&self) -> Range<usize> {
        self.written.span.range()
    }

    /// The text of its span.
    pub fn text(&self) -> &'a str {
        self.written.span.of(self.notation)
    }

    /// Its label, as typed and without the brackets.
    pub fn label(&self) -> Option<&'a str> {
        self.written.label.map(|span| span.of(self.notation))
    }

    /// Where its label stands in [`Expression::text`], without the brackets.
    pub fn label_span(&self) -> Option<Range<usize>> {
        self.written.label.map(|span| span.range())
    }

    /// The name that it binds, without its `@`, if it is a binding.
    pub fn name(&self) -> Option<&str> {
        if let Form::Binding(name) = &self.written.form { Some(name) } else { None }
    }

    /// How many dice it begins with, if it is a dice term or a deal and that number is literal.
    pub fn count(&self) -> Option<u64> {
        match self.written.form {
            Form::Dice { count, .. } | Form::Deal { count } => count,
            _ => None,
        }
    }

    /// How many sides its dice have, if it is a dice term and they are literal.
    pub fn sides(&self) -> Option<u32> {
        if let Form::Dice { sides, .. } = self.written.form { sides } else { None }
    }

    /// Whether its dice have listed faces (`dF`, `d{1,1,2}`) and are not numbered from 1.
    pub fn is_custom(&self) -> bool {
        matches!(self.written.form, Form::Dice { is_custom: true, .. })
    }

    /// Whether it gives successes less failures, and not a sum.
    pub fn is_count(&self) -> bool {
        self.written.is_count
    }
}
