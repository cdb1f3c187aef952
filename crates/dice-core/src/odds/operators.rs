//! Arithmetic on independent distributions.

use super::contest;
use super::convolve::convolve;
use super::distribution::Distribution;
use super::table::Table;
use super::work::{LOOSE_ROW, Work};
use crate::error::Result;
use crate::meaning::{Binary, Comparison, Edge, End, Range, Unary};
use crate::total::Total;

impl Distribution {
    pub(super) fn unary(&self, unary: Unary, work: &mut Work) -> Result<Self> {
        let table = match unary {
            Unary::Negate => self.table.negated(work)?,
            _ => self.table.map(&|value| unary.apply(value), work)?,
        };
        let unlisted = self.unlisted.map(|range| range.unary(unary)).transpose()?;
        if let (Unary::Abs, Some(unlisted)) = (unary, unlisted) {
            work.require(!self.range().has_both_signs() || unlisted.low >= table[0].0.into())?;
        }
        Ok(Self::new(table, self.omitted, unlisted, self.norm_32 + 1.0))
    }

    pub(super) fn add(&self, other: &Self, work: &mut Work) -> Result<Self> {
        self.binary(Binary::Add, other, work)
    }

    pub(super) fn binary(&self, binary: Binary, other: &Self, work: &mut Work) -> Result<Self> {
        let table = binary_table(&self.table, binary, &other.table, work)?;
        let omitted = self.omitted + other.omitted;
        if self.unlisted.is_none() && other.unlisted.is_none() {
            return Ok(Self::new(table, omitted, None, f64::INFINITY));
        }
        let divides = matches!(binary, Binary::Divide | Binary::FloorDivide | Binary::Remainder);
        let parts = if divides { other.as_divisor(work)? } else { [Some(other.range()), None] };
        let unlisted = self.unlisted_with(other, parts, &|a, b| a.binary(binary, b))?;
        let norm_32 = match binary {
            Binary::Multiply => self.norm_32 * other.norm_32,
            Binary::Divide | Binary::FloorDivide => {
                let nearest = |part: Range| part.low.to_f64().abs().min(part.high.to_f64().abs());
                let nearest = parts.into_iter().flatten().map(nearest).fold(f64::MAX, f64::min);
                self.norm_32 / nearest.max(1e-30) + 1.0
            }
            _ => self.norm_32 + other.norm_32 + 1.0,
        };
        let result = Self::new(table, omitted, unlisted, norm_32);
        if let Binary::Remainder | Binary::Compare(Comparison::Equal | Comparison::NotEqual) =
            binary
        {
            work.require(result.lists_its_ends())?;
        }
        Ok(result.trimmed(work.cut()))
    }

    pub(super) fn extreme(&self, end: End, other: &Self, work: &mut Work) -> Result<Self> {
        work.reserve(self.table.rows() + other.table.rows(), LOOSE_ROW)?;
        let table = contest::extreme(&self.table, end, &other.table);
        let unlisted =
            self.unlisted_with(other, [Some(other.range()), None], &|a, b| Ok(a.extreme(end, b)))?;
        Ok(Self::new(table, self.omitted + other.omitted, unlisted, self.norm_32 + other.norm_32))
    }

    /// A result can be unlisted only if one of its operands is. `parts` make up `other`'s range.
    fn unlisted_with(
        &self,
        other: &Self,
        parts: [Option<Range>; 2],
        operator: &dyn Fn(Range, Range) -> Result<Range>,
    ) -> Result<Option<Range>> {
        let mut unlisted = None;
        let all = other.unlisted.map(|_| self.range());
        for (a, b) in [(self.unlisted, parts[0]), (self.unlisted, parts[1]), (all, other.unlisted)]
        {
            if let (Some(a), Some(b)) = (a, b) {
                operator(a, b)?.join_into(&mut unlisted);
            }
        }
        Ok(unlisted)
    }

    /// The exact ranges below and above zero, once it is certain that no unlisted value is zero.
    fn as_divisor(&self, work: &mut Work) -> Result<[Option<Range>; 2]> {
        let mut parts = [None, None];
        for &(value, _) in self.table.iter() {
            Range::from(value).join_into(&mut parts[usize::from(value > 0)]);
        }
        if let Some(unlisted) = self.unlisted {
            let positive = unlisted.low > Edge::ZERO;
            let part = &mut parts[usize::from(positive)];
            let nearest_is_listed = part.is_some_and(|listed| {
                if positive { listed.low <= unlisted.low } else { listed.high >= unlisted.high }
            });
            work.require(
                !unlisted.overlaps(Total::ZERO.into())
                    && (nearest_is_listed || !self.range().has_both_signs()),
            )?;
            unlisted.join_into(part);
        }
        Ok(parts)
    }
}

fn binary_table(a: &Table, binary: Binary, b: &Table, work: &mut Work) -> Result<Table> {
    match binary {
        Binary::Add => convolve(a, b, work),
        // The lowest integer can be subtracted, though it cannot be negated.
        Binary::Subtract if b.iter().all(|row| row.0.negate().is_ok()) => {
            convolve(a, &b.negated(work)?, work)
        }
        Binary::Multiply => Table::pairs(a, b, &Total::multiply, work),
        Binary::Compare(comparison) => {
            work.charge(a.rows() + b.rows(), LOOSE_ROW / 2)?;
            Ok(contest::compare(a, comparison, b))
        }
        _ => Table::pairs(a, b, &|a, b| binary.apply(a, b), work),
    }
}
