//! A range that may be wider than the true one, with a bound on its tails.

use super::graph::Id;
use crate::meaning::{Binary, Range};
use crate::total::Total;

/// No total is larger.
const LARGEST: f64 = i64::MAX as f64;

#[derive(Clone, Copy)]
pub(super) struct Cover {
    pub(super) range: Range,
    /// As [that of a distribution](crate::odds::distribution::Distribution::norm_32).
    pub(super) norm_32: f64,
}

/// What evaluation found out about a node that has no parameters, or about one of its fields.
pub(super) struct Known {
    pub(super) node: Id,
    pub(super) field: usize,
    pub(super) cover: Cover,
}

impl Cover {
    pub(super) fn new(range: Range, norm_32: f64) -> Self {
        Self { range, norm_32: norm_32.min(range.magnitude()).min(LARGEST) }
    }

    fn magnitude(self) -> f64 {
        self.range.magnitude().min(LARGEST)
    }

    pub(super) fn join(self, other: Self) -> Self {
        Self::new(self.range.join(other.range), self.norm_32 + other.norm_32)
    }

    pub(super) fn binary(self, binary: Binary, other: Self) -> Self {
        let divides = matches!(binary, Binary::Divide | Binary::FloorDivide | Binary::Remainder);
        if divides && other.range.overlaps(Total::ZERO.into()) {
            return Range::ANY.into();
        }
        let norm_32 = match binary {
            // The factors may be one roll, so their norms cannot be multiplied.
            Binary::Multiply => {
                (self.norm_32 * other.magnitude()).min(other.norm_32 * self.magnitude())
            }
            Binary::Divide | Binary::FloorDivide => {
                let nearest = other.range.low.to_f64().abs().min(other.range.high.to_f64().abs());
                self.norm_32 / nearest.max(1e-30) + 1.0
            }
            _ => self.norm_32 + other.norm_32 + 1.0,
        };
        Self::new(self.range.binary(binary, other.range).unwrap_or(Range::ANY), norm_32)
    }
}

impl From<Range> for Cover {
    fn from(range: Range) -> Self {
        Self::new(range, LARGEST)
    }
}
