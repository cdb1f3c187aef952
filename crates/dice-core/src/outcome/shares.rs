//! Follows each term through the arithmetic around it, to know its sign and its share of the total.
//!
//! Each operator notes its effect on the range of terms in an operand. The ranges nest, so one sweep
//! at the end of a result applies them all.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::records::{TermKind, TermRecord};
use crate::program::{Binary, Op, Unary};
use crate::roll::Marks;
use crate::total::Total;

/// What the surroundings do to a term.
#[derive(Clone, Copy)]
pub(super) struct Effect {
    /// `None` if it overflows.
    factor: Option<Total>,
    subtracts: bool,
    drops: bool,
}

impl Effect {
    pub(super) const NONE: Self = Self::scaling(Some(Total::ONE));
    /// For a term that gives nothing to the total.
    pub(super) const LEAVE_OUT: Self = Self::scaling(Some(Total::ZERO));
    pub(super) const DROP: Self = Self { drops: true, ..Self::LEAVE_OUT };

    const fn scaling(factor: Option<Total>) -> Self {
        Self { factor, subtracts: false, drops: false }
    }

    /// What `op` does to its operand `index`. The caller sees to `min`, `max` and a group's entries.
    pub(super) fn of(op: &Op, operands: &[Total], index: usize) -> Option<Self> {
        let negate = Self::scaling(Some((-1).into()));
        match (op, index) {
            (Op::Unary(Unary::Negate), _) | (Op::Binary(Binary::Subtract), 1) => {
                Some(Self { subtracts: true, ..negate })
            }
            (Op::Unary(Unary::Abs), _) if operands[0] < 0 => Some(negate),
            (Op::Binary(Binary::Multiply), _) => Some(Self::scaling(Some(operands[1 - index]))),
            (Op::Binary(Binary::Divide | Binary::FloorDivide), 0) => {
                Some(Self::scaling(Total::ONE.divide(operands[1]).ok()))
            }
            (Op::Group(group), _) if index < group.entries.len() => None,
            (
                Op::Unary(_)
                | Op::Label { .. }
                | Op::Extreme(..)
                | Op::Binary(Binary::Add | Binary::Subtract),
                _,
            ) => None,
            _ => Some(Self::LEAVE_OUT),
        }
    }

    fn within(self, outer: Self) -> Self {
        let factor = product(self.factor, outer.factor);
        Self {
            factor,
            subtracts: self.subtracts != outer.subtracts,
            drops: self.drops || outer.drops,
        }
    }
}

/// Zero times anything is zero, even what overflowed.
pub(super) fn product(a: Option<Total>, b: Option<Total>) -> Option<Total> {
    if a == Some(Total::ZERO) || b == Some(Total::ZERO) {
        Some(Total::ZERO)
    } else {
        a?.multiply(b?).ok()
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
            let mut effect = self.open.last().map_or(Effect::NONE, |open| open.1);
            while let Some((range, inner)) = self.noted.pop_if(|(range, _)| range.end > index) {
                effect = inner.within(effect);
                self.open.push((range.start, effect));
            }
            term.is_subtracted = effect.subtracts;
            term.marks.add(Marks::DROPPED.when(effect.drops));
            if term.label.is_some() {
                term.share = product(Some(term.subtotal), effect.factor);
            }
            match (term.kind, term.link) {
                (TermKind::Variable, _) => term.share = effect.factor,
                // What becomes of a name's value is decided where it is used.
                (TermKind::Binding, Some(inner)) => self
                    .open
                    .push((first + inner as usize, Effect { drops: effect.drops, ..Effect::NONE })),
                _ => {}
            }
        }
    }
}
