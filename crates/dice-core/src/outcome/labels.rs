//! A result's labels, and how much of its total each gave.

use alloc::collections::{BTreeMap, BTreeSet};

use super::shares::product;
use super::{RollResult, Term, TermKind};
use crate::error::Result;
use crate::total::{Total, overflow};

impl<'a> RollResult<'a> {
    /// Each label once, in the order of its first term. Unlike the other views, this allocates.
    pub fn labels(self) -> impl Iterator<Item = &'a str> + Clone {
        let mut seen = BTreeSet::new();
        self.terms().filter_map(Term::label).filter(move |&label| seen.insert(label))
    }

    /// How much of the total came from what has this label, which is matched exactly. Zero if nothing has.
    ///
    /// A subtotal is carried through the arithmetic around it, though not through rounding: in
    /// `(8d6[fire]+d4)//2` it is halved exactly. One that was dropped, or that serves only as a
    /// divisor, a number of dice or a side of a comparison or `%`, gives nothing. Each side of a
    /// product gives the whole product. A name carries its labels to each place where it is used as a
    /// number, and only then does this allocate.
    pub fn label_total(self, label: &str) -> Result<Total> {
        self.breakdown.parsed().map_or(Ok(()), |parsed| parsed.check_label(label))?;
        // What each binding's value is multiplied by, over all its uses. Those follow it.
        let (mut total, mut factors) = (Total::ZERO, BTreeMap::new());
        for record in self.term_records().iter().rev() {
            let term = Term { breakdown: self.breakdown, record };
            let binding = record.link.filter(|_| record.kind == TermKind::Variable);
            if binding.is_none() && term.label() != Some(label) {
                continue;
            }
            // Inside a term with the same label, it is counted already.
            let factor = self.holder(term, label).map_or(Some(Total::ONE), |holder| {
                factors.get(&holder).copied().unwrap_or(Some(Total::ZERO))
            });
            let share = product(record.share, factor);
            match binding {
                None => total = total.add(share.ok_or_else(overflow)?)?,
                Some(binding) => {
                    let sum = factors.entry(binding as usize).or_insert(Some(Total::ZERO));
                    *sum = sum.zip(share).and_then(|(sum, share)| sum.add(share).ok());
                }
            }
        }
        Ok(total)
    }

    /// The index of the nearest term around `inner` that is a binding or has this label.
    fn holder(self, mut inner: Term<'a>, label: &str) -> Option<usize> {
        loop {
            let index = inner.parent()?;
            inner = self.term(index)?;
            if inner.kind() == TermKind::Binding || inner.label() == Some(label) {
                return Some(index);
            }
        }
    }
}
