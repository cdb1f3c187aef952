//! The odds of a rule, whose names make its parts depend on each other.
//!
//! 1. `build` turns the item into a `graph`, in which a name is only an edge from its value to each use.
//! 2. `plan` picks the *pivots*: the rolls that are used twice, or where one value is needed. Each
//!    belongs to the smallest part of the rule that holds all its uses, which is then independent of the rest.
//!    `plans` keeps the graph for the next call.
//! 3. `evaluate` combines independent parts, and `mixing` mixes a part over the values of its pivots.
//!    What those decide without dice is worked out at once, in `certain` or `columns`, and values that
//!    leave the same answers are merged.
//!
//! The readings of a pool, and the state of a loop, are one value: the index of a tuple. So every
//! node has an ordinary distribution.

mod build;
mod certain;
mod choices;
mod columns;
mod cover;
mod covering;
mod evaluate;
mod evaluator;
mod graph;
mod looping;
mod mixing;
mod plan;
mod plans;
mod pool_total;
mod pools;
mod readings;
mod tuples;

use alloc::sync::Arc;

use smallvec::SmallVec;

use super::distribution::Distribution;
use super::work::Work;
use crate::error::{Error, ErrorKind, Result};
use crate::inputs::Inputs;
use crate::meaning::{ChainName, Op, Tree};
use crate::total::Total;
use evaluator::{Evaluator, NEGLIGIBLE};
use graph::Graph;
pub(crate) use plans::Plans;

pub(super) struct Rule<'a> {
    graph: Arc<Graph>,
    tree: &'a Tree,
    /// By slot.
    variables: SmallVec<[Total; 8]>,
}

impl<'a> Rule<'a> {
    /// The item with this index, or one of its names. `words` are the possible words of that.
    pub(super) fn new(
        (tree, plans): (&'a Tree, &Plans),
        index: usize,
        name: Option<&ChainName>,
        words: &[u16],
        inputs: &Inputs<'_>,
        work: &mut Work,
    ) -> Result<Self> {
        let item = &tree.items[index];
        // As in a roll, a variable must have a value even if nothing comes to depend on it.
        let mut variables = SmallVec::from_elem(Total::ZERO, tree.variables.len());
        for node in tree.within(item.root) {
            if let Some(&Op::Variable(slot)) = node.op() {
                variables[slot] = tree.variable(slot, inputs)?;
            }
        }
        let question = name.map_or(tree.local_count + index, |name| name.local.into());
        // With too few steps it is built again, and so is refused in the same place as the first time.
        if let Some(graph) = plans.get(question)
            && work.charge(graph.steps, 1).is_ok()
        {
            return Ok(Self { graph, tree, variables });
        }
        let before = work.spent();
        let mut graph = build::build(tree, item, name, words, &variables, work)?;
        plan::plan(&mut graph, tree, work)?;
        graph.steps = work.spent() - before;
        let graph = Arc::new(graph);
        if !graph.has_variable_values {
            plans.keep(question, &graph, tree);
        }
        Ok(Self { graph, tree, variables })
    }

    /// Also says whether its range only covers the true one.
    pub(super) fn distribution(&self, work: &mut Work) -> Result<(Distribution, bool)> {
        let overflows = |found: &Result<_>, deepest: f64| {
            deepest < NEGLIGIBLE
                && found.as_ref().is_err_and(|error: &Error| error.kind() == ErrorKind::Overflow)
        };
        let (mut found, mut deepest) = self.attempt(0.0, work);
        if overflows(&found, deepest) {
            // Unless it overflows with no negligible tail at all, follow that tail as far as can be.
            self.attempt(NEGLIGIBLE, work).0?;
            work.forbid_longer_tails();
        }
        while overflows(&found, deepest) {
            (found, deepest) =
                self.attempt((4.0 * deepest).clamp(f64::MIN_POSITIVE, NEGLIGIBLE), work);
        }
        found
    }

    /// Follows its loops down to this [floor](evaluator::Tail::floor), and also gives the deepest that they went.
    fn attempt(&self, floor: f64, work: &mut Work) -> (Result<(Distribution, bool)>, f64) {
        match Evaluator::new(&self.graph, self.tree, &self.variables, floor, work) {
            Ok(mut evaluator) => (covered(&mut evaluator), evaluator.tail.deepest),
            Err(error) => (Err(error), 1.0),
        }
    }
}

fn covered(evaluator: &mut Evaluator<'_>) -> Result<(Distribution, bool)> {
    let odds = evaluator.root()?;
    if !evaluator.has_lost_tail {
        return Ok((odds, false));
    }
    let cover = covering::of_root(evaluator)?;
    Ok((Distribution::new(odds.table, odds.omitted, Some(cover.range), cover.norm_32), true))
}
