//! Keeps the planned graph of each question about a rule, since a game asks the same ones in every frame.
//!
//! A graph holds no answer and no variable's value. Using it again costs the steps that making it did,
//! so nothing but time shows what was asked before.

use alloc::sync::Arc;
#[cfg(feature = "std")]
use {alloc::boxed::Box, std::sync::OnceLock};

use super::graph::Graph;
use crate::program::Program;

/// A larger graph is not kept, which bounds the memory of a question at some tens of kilobytes.
#[cfg(feature = "std")]
const MOST_NODES: usize = 256;

/// The graphs of one line. Without `std` there is no lock to guard them, and none is kept.
#[derive(Default)]
pub(crate) struct Plans {
    #[cfg(feature = "std")]
    kept: OnceLock<Box<[OnceLock<Arc<Graph>>]>>,
}

/// A copy of an expression makes its own.
impl Clone for Plans {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// A question is the local of a name, or else the number of locals plus the index of an item.
#[cfg(feature = "std")]
impl Plans {
    pub(super) fn get(&self, question: usize) -> Option<Arc<Graph>> {
        self.kept.get()?[question].get().cloned()
    }

    pub(super) fn keep(&self, question: usize, graph: &Arc<Graph>, program: &Program) {
        if graph.nodes.capacity() <= MOST_NODES && graph.listed.capacity() <= 16 * MOST_NODES {
            let questions = 0..program.local_count + program.items.len();
            let kept = self.kept.get_or_init(|| questions.map(|_| OnceLock::new()).collect());
            kept[question].get_or_init(|| Arc::clone(graph));
        }
    }
}

#[cfg(not(feature = "std"))]
impl Plans {
    pub(super) fn get(&self, _: usize) -> Option<Arc<Graph>> {
        None
    }

    pub(super) fn keep(&self, _: usize, _: &Arc<Graph>, _: &Program) {}
}
