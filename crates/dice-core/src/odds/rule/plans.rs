//! Keeps the planned graph of each question about a rule, since a game asks the same ones in every frame.
//!
//! A graph holds no answer and no variable's value. Using it again costs the steps that making it did,
//! so nothing but time shows what was asked before.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::graph::Graph;
use crate::kept::Kept;
use crate::meaning::Tree;

/// A larger graph is not kept, which bounds the memory of a question at some tens of kilobytes.
const MOST_NODES: usize = 256;

/// The graphs of one line.
#[derive(Clone, Default)]
pub(crate) struct Plans(Kept<Vec<Option<Arc<Graph>>>>);

/// A question is the local of a name, or else the number of locals plus the index of an item.
impl Plans {
    pub(super) fn get(&self, question: usize) -> Option<Arc<Graph>> {
        self.0.with(|graphs| graphs.get(question)?.clone())?
    }

    pub(super) fn keep(&self, question: usize, graph: &Arc<Graph>, tree: &Tree) {
        if graph.nodes.capacity() <= MOST_NODES && graph.listed.capacity() <= 16 * MOST_NODES {
            self.0.with(|graphs| {
                graphs.resize(tree.local_count + tree.items.len(), None);
                graphs[question] = Some(Arc::clone(graph));
            });
        }
    }
}
