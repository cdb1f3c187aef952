//! Follows each term through the arithmetic around it, to know whether it is subtracted or dropped.
//!
//! Each operator notes its effect on the range of terms in an operand. The ranges nest, so one sweep
//! at the end of a result applies them all.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::records::{TermKind, TermRecord};
use crate::roll::Marks;

/// What the surroundings do to a term.
#[derive(Clone, Copy, Default)]
pub(super) struct Effect {
    subtracts: bool,
    drops: bool,
}

impl Effect {
    pub(super) const SUBTRACT: Self = Self { subtracts: true, drops: false };
    pub(super) const DROP: Self = Self { subtracts: false, drops: true };

    fn within(self, outer: Self) -> Self {
        Self { subtracts: self.subtracts != outer.subtracts, drops: self.drops || outer.drops }
    }
}

#[derive(Clone, Default)]
pub(super) struct Effects {
    noted: Vec<(Range<usize>, Effect)>,
    /// The ranges that the sweep is inside: where each starts, and its effect with all those around it.
    open: Vec<(usize, Effect)>,
}

impl Effects {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.noted.clear();
    }

    pub(super) fn note(&mut self, terms: Range<usize>, effect: Effect) {
        if !terms.is_empty() {
            self.noted.push((terms, effect));
        }
    }

    /// Applies what was noted to the terms from `first` on.
    #[inline]
    pub(super) fn apply(&mut self, terms: &mut [TermRecord], first: usize) {
        if !self.noted.is_empty() {
            self.sweep(terms, first);
        }
    }

    fn sweep(&mut self, terms: &mut [TermRecord], first: usize) {
        // The sweep runs backward and takes these from the end, so it meets outer ranges first.
        self.noted.sort_unstable_by_key(|(range, _)| (range.end, Reverse(range.start)));
        self.open.clear();
        for (index, term) in terms.iter_mut().enumerate().skip(first).rev() {
            while self.open.pop_if(|(start, _)| *start > index).is_some() {}
            let mut effect = self.open.last().map_or(Effect::default(), |open| open.1);
            while let Some((range, inner)) = self.noted.pop_if(|(range, _)| range.end > index) {
                effect = inner.within(effect);
                self.open.push((range.start, effect));
            }
            term.is_subtracted = effect.subtracts;
            term.marks.add(Marks::DROPPED.when(effect.drops));
            // The sign of a name's value is decided where it is used.
            if let (TermKind::Binding, Some(inner)) = (term.kind, term.first_inside) {
                self.open.push((first + inner as usize, Effect { subtracts: false, ..effect }));
            }
        }
    }
}
