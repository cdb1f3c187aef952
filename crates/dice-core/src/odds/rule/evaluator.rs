//! What the passes over a graph remember. Each pass adds its own methods.

use alloc::rc::Rc;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::cover::Known;
use super::graph::{Graph, Id, Kind, List, Node};
use super::tuples::{States, Tuples};
use crate::error::{Error, Result};
use crate::meaning::Tree;
use crate::odds::distribution::Distribution;
use crate::odds::work::{ROW, Work};
use crate::total::Total;

/// A total, or the index of an error with the denominator 0.
pub(super) type Value = [i64; 2];

pub(super) struct Evaluator<'a> {
    pub(super) graph: &'a Graph,
    pub(super) tree: &'a Tree,
    pub(super) work: &'a mut Work,
    /// The value of each certain node.
    pub(super) values: Vec<Value>,
    /// The memory of [columns](super::columns).
    pub(super) cells: Vec<i64>,
    pub(super) errors: Vec<Error>,
    pub(super) tuples: Tuples,
    /// A pivot, a pool or a loop left values out, and no range of what follows from them was kept.
    pub(super) has_lost_tail: bool,
    pub(super) known: Vec<Known>,
    pub(super) tail: Tail,
    /// A node with its parameters' values, and beside it what is known for those.
    keys: Tuples,
    pub(super) cache: Vec<Cached>,
    /// How many mixtures are open.
    pub(super) depth: usize,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(
        graph: &'a Graph,
        tree: &'a Tree,
        variables: &[Total],
        floor: f64,
        work: &'a mut Work,
    ) -> Result<Self> {
        work.charge(graph.nodes.len() as u64, ROW)?;
        let value = |node: &Node| match node.kind {
            Kind::Number(number) => number.to_parts(),
            Kind::Variable(slot) => variables[slot].to_parts(),
            _ => Total::ZERO.to_parts(),
        };
        Ok(Self {
            graph,
            tree,
            work,
            values: graph.nodes.iter().map(value).collect(),
            cells: Vec::new(),
            errors: Vec::new(),
            tuples: Tuples::default(),
            has_lost_tail: false,
            known: Vec::new(),
            tail: Tail { floor, deepest: 1.0 },
            keys: Tuples::default(),
            cache: Vec::new(),
            depth: 0,
        })
    }

    /// The place in the cache for a node, with these parameters as they are now.
    #[inline(never)]
    pub(super) fn place_of(&mut self, id: Id, parameters: List) -> Result<usize> {
        let parameters = &self.graph[parameters];
        let mut key = SmallVec::<[i64; 16]>::from_slice(&[id as i64]);
        parameters.iter().for_each(|&parameter| key.extend_from_slice(&self.values[parameter]));
        let place = self.keys.index_of(&key, self.work)?;
        self.cache.resize_with(self.keys.len(), Cached::default);
        Ok(place)
    }
}

/// A loop's tail may be left out below this chance, if a total overflows there.
pub(super) const NEGLIGIBLE: f64 = 1e-15;

/// How far loops that have no last pass are followed.
#[derive(Clone, Copy)]
pub(super) struct Tail {
    /// None goes on with less than this chance, which is at most [`NEGLIGIBLE`].
    pub(super) floor: f64,
    /// The least chance that one went on with, if that is negligible.
    pub(super) deepest: f64,
}

#[derive(Default)]
pub(super) struct Cached {
    pub(super) odds: Option<Rc<Distribution>>,
    pub(super) ways: Option<Rc<Ways>>,
}

/// The ways that the pivots so far can fall. It is kept on the heap, since mixtures nest.
#[derive(Default)]
pub(super) struct Ways {
    pub(super) states: States,
    /// Those of the next pivot, as they are found.
    pub(super) next: States,
    pub(super) omitted: f64,
}
