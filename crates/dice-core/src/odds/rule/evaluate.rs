//! The distribution of a node, given the values of the pivots around it.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::mem::replace;

use smallvec::SmallVec;

use super::choices;
use super::evaluator::Evaluator;
use super::graph::{Id, Kind};
use super::tuples::field_of;
use crate::error::Result;
use crate::odds::distribution::Distribution;
use crate::odds::table::Table;
use crate::odds::tally::Tally;
use crate::odds::work::{ROW, TABLE};
use crate::odds::{evaluate, group};
use crate::total::Total;

impl Evaluator<'_> {
    pub(super) fn root(&mut self) -> Result<Distribution> {
        for (id, node) in self.graph.nodes.iter().enumerate() {
            if node.plan.is_constant && !matches!(node.kind, Kind::Number(_) | Kind::Variable(_)) {
                self.work.charge(self.cost_of(&[id]), 1)?;
                self.decide(id)?;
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
            Kind::Extreme(extreme) => group::extreme(*extreme, operands, self.work)?,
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

impl Distribution {
    /// Stands for an operand that no roll reaches.
    pub(super) const SKIPPED: Self =
        Self { table: Table(Vec::new()), omitted: 0.0, unlisted: None, norm_32: 0.0 };
}
