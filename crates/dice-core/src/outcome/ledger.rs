//! What a roll's arithmetic did to its labelled values. [`shares`](super::shares) reads it, one label at a time.

use alloc::vec::Vec;
use core::ops::Range;

use crate::meaning::{Binary, Op, Unary};
use crate::span::Span;
use crate::total::Total;

/// What became of the value that a range of terms made. A sum needs no entry.
#[derive(Clone, Copy)]
pub(super) enum Entry {
    /// It was given this label, and had this value.
    Label(Span, Total),
    /// It gave nothing to the total.
    LeaveOut,
    Negate,
    Divide(Total),
    /// It is a product of two values. The terms of the second begin at this index.
    Multiply(u32, [Total; 2]),
    /// It was rounded from the first value to the second.
    Round([Total; 2]),
    /// A reader took it from a pool in which only some dice have this label.
    Mixed(Span),
    /// It was the first value, and a `min` or `max` held it to a bound, which is the second.
    Hold([Total; 2]),
    /// It was bound to the name that has this local.
    Bind(u16),
    /// It is a use of the name that has this local.
    Use(u16),
}

#[derive(Clone, Default)]
pub(super) struct Ledger {
    pub(super) entries: Vec<(Range<u32>, Entry)>,
    /// The first entry of the result that is being rolled.
    first: usize,
}

impl Ledger {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.entries.clear();
        self.first = 0;
    }

    /// Nothing matters until the result has a label.
    #[inline]
    pub(super) fn is_open(&self) -> bool {
        self.entries.len() > self.first
    }

    #[inline]
    pub(super) fn note(&mut self, terms: Range<usize>, entry: Entry) {
        let matters = match entry {
            Entry::Label(..) => true,
            Entry::Bind(_) => self.is_open(),
            _ => self.is_open() && !terms.is_empty(),
        };
        if matters {
            self.entries.push((terms.start as u32..terms.end as u32, entry));
        }
    }

    /// Notes an operation of arithmetic. The terms of its operands lie between neighbours in `bounds`.
    pub(super) fn note_step(
        &mut self,
        op: &Op,
        bounds: &[usize],
        operands: &[Total],
        value: Total,
    ) {
        let (first, all) = (bounds[0]..bounds[1], bounds[0]..bounds[operands.len()]);
        match *op {
            Op::Unary(Unary::Negate) => self.note(all, Entry::Negate),
            Op::Unary(Unary::Abs) if operands[0] < 0 => self.note(all, Entry::Negate),
            Op::Unary(_) => self.note(all, Entry::Round([operands[0], value])),
            Op::Binary(Binary::Subtract) => self.note(first.end..all.end, Entry::Negate),
            Op::Binary(Binary::Multiply) => {
                self.note(all, Entry::Multiply(first.end as u32, [operands[0], operands[1]]));
            }
            Op::Binary(Binary::Divide | Binary::FloorDivide) => {
                self.note(first.end..all.end, Entry::LeaveOut);
                self.note(first.clone(), Entry::Divide(operands[1]));
                if let Some(exact) = operands[0].divide(operands[1]).ok().filter(|&x| x != value) {
                    self.note(first, Entry::Round([exact, value]));
                }
            }
            Op::Binary(Binary::Add) | Op::Extreme(_) | Op::Label { .. } | Op::Bind(_) => {}
            Op::Number(_) | Op::Variable(_) | Op::Name(_) => {}
            Op::Group(ref group) => {
                self.note(bounds[group.entries.len()]..all.end, Entry::LeaveOut)
            }
            Op::Binary(Binary::Remainder | Binary::Compare(_))
            | Op::Not
            | Op::Dice(_)
            | Op::Chance(_)
            | Op::Between
            | Op::Read(_) => self.note(all, Entry::LeaveOut),
        }
    }

    /// Ends a result, and gives its entries.
    #[inline]
    pub(super) fn close(&mut self) -> Range<usize> {
        core::mem::replace(&mut self.first, self.entries.len())..self.entries.len()
    }
}
