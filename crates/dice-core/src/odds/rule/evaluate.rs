//! The distribution of a node, given the values of the pivots around it.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::mem::replace;

use smallvec::SmallVec;

use super::certain::Value;
use super::choices;
use super::cover::Known;
use super::graph::{Graph, Id, Kind, List, Node};
use super::mixing::Ways;
use super::tuples::Tuples;
use super::tuples::field_of;
use crate::error::{Error, Result};
use crate::meaning::Tree;
use crate::odds::distribution::Distribution;
use crate::odds::evaluate;
use crate::odds::group;
use crate::odds::table::Table;
use crate::odds::tally::Tally;
use crate::odds::work::{ROW, TABLE, Work};
use crate::total::Total;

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
        variables: &[i64],
        work: &'a mut Work,
    ) -> Result<Self> {
        work.charge(graph.nodes.len() as u64, ROW)?;
        let value = |node: &Node| match node.kind {
            Kind::Number(number) => number.to_parts(),
            Kind::Variable(slot) => Total::from(variables[slot]).to_parts(),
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
            keys: Tuples::default(),
            cache: Vec::new(),
            depth: 0,
        })
    }

    pub(super) fn root(&mut self) -> Result<Distribution> {
        for (id, node) in self.graph.nodes.iter().enumerate() {
            if node.plan.is_constant && !matches!(node.kind, Kind::Number(_) | Kind::Variable(_)) {
                self.work.charge(self.cost_of(&[id]), 1)?;
                self.decide_any(id)?;
            }
        }
        let root = self.graph.root;
        if self.graph[root].plan.is_certain {
            return Ok(Distribution::certain(self.total(self.values[root])?));
        }
        self.distribution(root)
    }

    #[inline(always)]
    pub(super) fn distribution(&mut self, id: Id) -> Result<Distribution> {
        if self.graph[id].plan.pivots.is_empty() { self.walk(id) } else { self.mix(id) }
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

    #[inline]
    fn cache_place(&mut self, id: Id) -> Result<Option<usize>> {
        let plan = &self.graph[id].plan;
        plan.is_cached.then(|| self.place_of(id, plan.parameters)).transpose()
    }

    #[inline(always)]
    pub(super) fn shared(&mut self, id: Id) -> Result<Rc<Distribution>> {
        let place = self.cache_place(id)?;
        if let Some(known) = place.and_then(|place| self.cache[place].odds.clone()) {
            return Ok(known);
        }
        let odds = Rc::new(self.distribution(id)?);
        place.inspect(|&place| self.cache[place].odds = Some(Rc::clone(&odds)));
        Ok(odds)
    }

    /// Combines the independent inputs of a node, and theirs, down to what is certain, cached or mixed.
    #[inline(never)]
    pub(super) fn walk(&mut self, root: Id) -> Result<Distribution> {
        // The node in hand and those that wait for it, each with where its operands begin.
        let ((mut id, mut first), mut waiting, mut operands) =
            ((root, 0), SmallVec::<[_; 2]>::new(), Vec::new());
        loop {
            let (node, next) = (&self.graph[id], operands.len() - first);
            match self.graph[node.inputs].get(next) {
                Some(&input) if self.take_input(id, input, first, &mut operands)? => {}
                Some(&input) if self.graph[input].plan.pivots.is_empty() => {
                    waiting.push((id, first));
                    (id, first) = (input, operands.len());
                }
                Some(&input) => {
                    let odds = self.mix(input)?;
                    self.put(input, odds, &mut operands)?;
                }
                None => {
                    // A loop recurses, so it must not have the large frame of `combine` beneath it.
                    let odds = if let Kind::Loop(looping) = &node.kind {
                        self.run_loop(id, looping, &operands[first])
                    } else {
                        self.combine(id, &mut operands[first..])
                    };
                    let odds = odds.map_err(|error| error.at(node.span))?;
                    operands.truncate(first);
                    let Some(user) = waiting.pop() else { return Ok(odds) };
                    self.put(id, odds, &mut operands)?;
                    (id, first) = user;
                }
            }
        }
    }

    /// Adds the next operand of `user`, if that takes no new odds.
    #[inline(never)]
    fn take_input(
        &mut self,
        user: Id,
        input: Id,
        first: usize,
        operands: &mut Vec<Distribution>,
    ) -> Result<bool> {
        let odds = if !choices::needs_next(&self.graph[user].kind, &operands[first..]) {
            Distribution::SKIPPED
        } else if self.graph[input].plan.is_certain {
            self.work.charge(2, ROW)?;
            Distribution::certain(self.total(self.values[input])?)
        } else if let Some(known) =
            self.cache_place(input)?.and_then(|place| self.cache[place].odds.as_deref())
        {
            self.work.charge(known.table.rows(), ROW / 2)?;
            known.clone()
        } else {
            return Ok(false);
        };
        operands.push(odds);
        Ok(true)
    }

    #[inline(never)]
    fn put(&mut self, id: Id, odds: Distribution, operands: &mut Vec<Distribution>) -> Result<()> {
        if let Some(place) = self.cache_place(id)? {
            self.work.charge(odds.table.rows(), ROW)?;
            self.cache[place].odds = Some(Rc::new(odds.clone()));
        }
        operands.push(odds);
        Ok(())
    }

    #[inline(never)]
    fn combine(&mut self, id: Id, operands: &mut [Distribution]) -> Result<Distribution> {
        let node = &self.graph[id];
        self.work.charge(1, TABLE)?;
        let odds = match &node.kind {
            Kind::Unary(unary) => operands[0].unary(*unary, self.work)?,
            Kind::Binary(binary) => operands[0].binary(*binary, &operands[1], self.work)?,
            Kind::Extreme(end) => group::extreme(*end, operands, self.work)?,
            Kind::Term(term) => {
                self.work.charge(1, TABLE)?;
                evaluate::term(&self.tree[*term], operands, self.work)?
            }
            Kind::Pool(pool) => self.pool(id, pool, operands)?,
            Kind::If => self.mix_branches(operands)?,
            Kind::Row { choose, .. } => self.rows(*choose, operands)?,
            Kind::Select => choices::select(operands, self.work)?,
            Kind::Repeat => choices::repeat(&operands[0], &operands[1], self.work)?,
            Kind::State { .. } => Distribution::certain(self.total(self.values[id])?),
            Kind::Check => Distribution::certain(Total::ZERO),
            Kind::Field(field) => {
                let field = |tuple: Total| {
                    Ok(field_of(self.tuples.get(tuple.numerator() as usize), *field))
                };
                operands[0].with_table(operands[0].table.map(&field, self.work)?)
            }
            Kind::Position(_) => {
                let mut rows = Vec::with_capacity(operands[0].table.len());
                for &(word, chance) in operands[0].table.iter() {
                    rows.push((self.apply(&node.kind, &[word])?, chance));
                }
                operands[0].with_table(Tally::table_of(rows, self.work)?)
            }
            Kind::Last => replace(&mut operands[operands.len() - 1], Distribution::SKIPPED),
            Kind::Number(_) | Kind::Variable(_) | Kind::Tuple | Kind::Read(_) => {
                unreachable!("this is always decided")
            }
            Kind::Loop(_) => unreachable!("a loop is run by the walk"),
        };
        if matches!(node.kind, Kind::Term(_)) {
            self.note_exact(id, &odds);
        }
        Ok(odds)
    }
}

#[derive(Default)]
pub(super) struct Cached {
    odds: Option<Rc<Distribution>>,
    pub(super) ways: Option<Rc<Ways>>,
}

impl Distribution {
    /// Stands for an operand that no roll reaches.
    pub(super) const SKIPPED: Self =
        Self { table: Table(Vec::new()), omitted: 0.0, unlisted: None, norm_32: 0.0 };
}
