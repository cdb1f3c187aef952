//! Working memory that outgrew the stack, kept so that an expression's next roll need not allocate.

use alloc::vec::Vec;

use super::memory::KeptDice;
use super::pool::Pool;
use crate::kept::Kept;
use crate::meaning::Rules;
use crate::total::Total;

/// Memory that lives on the stack unless it is very large.
pub(super) trait Workspace: Default {
    fn is_on_heap(&self) -> bool;
    /// Forgets whatever its next user would not write over.
    fn reset(&mut self) {}
    fn spares(all: &mut Spares) -> &mut Vec<Self>;
}

/// The workspaces that have needed the heap.
#[derive(Clone, Default)]
pub(crate) struct Scratch(Kept<Spares>);

#[derive(Default)]
pub(super) struct Spares {
    frames: Vec<Vec<Total>>,
    kept: Vec<KeptDice>,
    pools: Vec<Pool>,
    rules: Vec<Rules>,
}

impl Scratch {
    #[inline(always)]
    pub(super) fn lend<W: Workspace, R>(&self, work: impl FnOnce(&mut W) -> R) -> R {
        let mut workspace = W::default();
        if self.0.is_used() {
            self.exchange(&mut workspace, |kept, fresh| {
                *fresh = kept.pop().unwrap_or_default();
                fresh.reset();
            });
        }
        let result = work(&mut workspace);
        if workspace.is_on_heap() {
            self.exchange(&mut workspace, |kept, used| kept.push(core::mem::take(used)));
        }
        result
    }

    #[cold]
    #[inline(never)]
    fn exchange<W: Workspace>(&self, workspace: &mut W, exchange: fn(&mut Vec<W>, &mut W)) {
        self.0.with(|all| exchange(W::spares(all), workspace));
    }
}

/// The frame of a very long line.
impl Workspace for Vec<Total> {
    fn is_on_heap(&self) -> bool {
        true
    }

    fn spares(all: &mut Spares) -> &mut Vec<Self> {
        &mut all.frames
    }
}

impl Workspace for KeptDice {
    #[inline]
    fn is_on_heap(&self) -> bool {
        self.spilled()
    }

    fn reset(&mut self) {
        self.clear();
    }

    fn spares(all: &mut Spares) -> &mut Vec<Self> {
        &mut all.kept
    }
}

impl Workspace for Pool {
    #[inline]
    fn is_on_heap(&self) -> bool {
        self.dice.spilled() || self.active.spilled()
    }

    fn spares(all: &mut Spares) -> &mut Vec<Self> {
        &mut all.pools
    }
}

/// For rules that depend on the roll.
impl Workspace for Rules {
    #[inline]
    fn is_on_heap(&self) -> bool {
        self.reroll_faces.is_on_heap()
            || self.explode_faces.is_on_heap()
            || self.scoring.is_on_heap()
    }

    fn spares(all: &mut Spares) -> &mut Vec<Self> {
        &mut all.rules
    }
}
