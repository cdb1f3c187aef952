//! Working memory that outgrew the stack, kept so that an expression's next roll need not allocate.

use alloc::vec::Vec;

use super::memory::KeptDice;
use super::pool::Pool;
use crate::error::Result;
use crate::kept::Kept;
use crate::meaning::Rules;
use crate::total::Total;

/// The memory that a modified term, a group, a reader or a long line needs. It lives on the stack unless that
/// is very large.
#[derive(Default)]
pub(super) struct Workspace {
    pub(super) pool: Pool,
    /// For rules that depend on the roll.
    pub(super) rules: Rules,
    pub(super) kept: KeptDice,
    frame: Vec<Total>,
}

/// The workspaces that have needed the heap.
#[derive(Clone, Default)]
pub(crate) struct Scratch(Kept<Vec<Workspace>>);

impl Scratch {
    #[inline]
    pub(super) fn lend<R>(&self, work: impl FnOnce(&mut Workspace) -> R) -> R {
        let mut workspace = Workspace::default();
        if self.0.is_used() {
            self.exchange(&mut workspace, |kept, fresh| *fresh = kept.pop().unwrap_or_default());
        }
        let result = work(&mut workspace);
        let Workspace { pool, rules, kept, frame } = &workspace;
        let is_large = pool.dice.spilled() || pool.active.spilled() || kept.spilled();
        if is_large || rules.is_on_heap() || !frame.is_empty() {
            self.exchange(&mut workspace, |kept, used| kept.push(core::mem::take(used)));
        }
        result
    }

    #[cold]
    fn exchange(
        &self,
        workspace: &mut Workspace,
        exchange: fn(&mut Vec<Workspace>, &mut Workspace),
    ) {
        self.0.with(|kept| exchange(kept, workspace));
    }

    /// Lends at least `size` totals.
    pub(super) fn lend_frame(
        &self,
        size: usize,
        work: &mut dyn FnMut(&mut [Total]) -> Result<()>,
    ) -> Result<()> {
        const ON_THE_STACK: usize = 48;
        // Clearing a frame takes as long as a short rule does, so a short rule gets a short one.
        if size <= ON_THE_STACK / 3 {
            return work(&mut [Total::BLANK; ON_THE_STACK / 3]);
        }
        if size <= ON_THE_STACK {
            return work(&mut [Total::BLANK; ON_THE_STACK]);
        }
        self.lend(|Workspace { frame, .. }| {
            frame.resize(size, Total::BLANK);
            work(frame)
        })
    }
}
