//! What is known of a loop while it is followed.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::axis::Axis;
use super::chain::{Chain, Verdict};
use crate::meaning::Range;
use crate::odds::distribution::Distribution;
use crate::odds::rule::cover::Cover;
use crate::odds::rule::graph::{Id, Loop};
use crate::odds::table::Row;
use crate::total::Total;

/// One attempt to follow a loop.
pub(super) struct Run<'a> {
    pub(super) id: Id,
    pub(super) looping: &'a Loop,
    pub(super) axis: Option<Axis>,
    pub(super) chain: Chain,
    pub(super) passes: i64,
    /// What the loop gives, as far as that is known.
    pub(super) results: Vec<Row>,
    /// The fewest passes after which it ended, or left something out.
    pub(super) fewest_passes: Option<i64>,
    /// The amount of spent work at which to stop looking for a last pass.
    pub(super) patience: Option<u64>,
    /// Some state can be followed by itself, as far as the condition can tell.
    pub(super) can_stay: bool,
    /// Cover the first values on the axis, and what a pass adds to them.
    pub(super) starts: Option<Range>,
    pub(super) distances: Option<Range>,
    /// The last row that was tested, with its verdict.
    pub(super) judged: Option<(Total, Verdict)>,
}

impl<'a> Run<'a> {
    #[inline(never)]
    pub(super) fn new(
        id: Id,
        looping: &'a Loop,
        axis: Option<Axis>,
        first: &Distribution,
    ) -> Box<Self> {
        Box::new(Self {
            id,
            looping,
            axis,
            chain: Chain::new(axis.is_some(), first.omitted),
            passes: 0,
            results: Vec::new(),
            fewest_passes: (!first.is_complete()).then_some(0),
            patience: None,
            can_stay: false,
            starts: None,
            distances: None,
            judged: None,
        })
    }

    pub(super) fn axis_decides(&self) -> bool {
        self.axis.is_some_and(|axis| self.looping.deciding[axis.field])
    }

    pub(super) fn gives(&self, field: usize) -> bool {
        self.looping.results.iter().any(|result| result.0 == field)
    }

    pub(super) fn passes_cover(&self, norm_32: f64) -> Cover {
        Cover::new(
            Range { low: Total::from(self.fewest_passes.unwrap_or(0)).into(), ..Range::COUNT },
            norm_32,
        )
    }

    pub(super) fn leaves_after(&mut self, passes: i64) {
        self.fewest_passes = Some(self.fewest_passes.map_or(passes, |fewest| fewest.min(passes)));
    }
}
