//! A result's labels, and how much of its total each gave.

use alloc::collections::BTreeSet;

use super::shares::share;
use super::{RollResult, Term};
use crate::error::Result;
use crate::total::Total;

impl<'a> RollResult<'a> {
    /// Each label once, in the order of its first term. Unlike the other views, this allocates.
    pub fn labels(self) -> impl Iterator<Item = &'a str> + Clone {
        let mut seen = BTreeSet::new();
        self.terms().filter_map(Term::label).filter(move |&label| seen.insert(label))
    }

    /// How much of the total came from what has this label, which is matched exactly. Zero if nothing has.
    ///
    /// A subtotal is carried through the arithmetic around it, and through names: in `2*(d8+d6[fire])` the
    /// fire is doubled. One that was dropped, or that serves only as a divisor, a number of dice or a side
    /// of a comparison or `%`, gives nothing. `docs/notation.md` has the whole rule.
    pub fn label_total(self, label: &str) -> Result<Total> {
        self.breakdown.parsed().check_label(label)?;
        let entries = &self.breakdown.ledger.entries[self.record.entries.clone()];
        share(entries, self.breakdown.text(), label)
    }
}
