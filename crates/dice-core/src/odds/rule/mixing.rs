//! Mixes a node over its pivots, with one state for each set of the values that are still needed.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::mem::swap;

use smallvec::SmallVec;

use super::columns;
use super::evaluator::{Evaluator, Value, Ways};
use super::graph::{Id, Kind};
use super::tuples::States;
use crate::error::{Result, refusal};
use crate::odds::distribution::Distribution;
use crate::odds::mixture::Mixture;
use crate::odds::tally::Tally;
use crate::odds::work::{ROW, SIMULATE, TABLE};

/// How deeply mixtures and loops can nest. They alone recurse, and must fit a 64 KiB stack.
const MOST_NESTED: usize = 20;

impl Evaluator<'_> {
    #[inline(never)]
    pub(super) fn mix(&mut self, id: Id) -> Result<Distribution> {
        let (plan, place) = (&self.graph[id].plan, self.begin_mix(id)?);
        let ways = match place.and_then(|place| self.cache[place].ways.clone()) {
            Some(known) => known,
            None => self.ways(id)?,
        };
        place.inspect(|&place| self.cache[place].ways = Some(Rc::clone(&ways)));
        let (graph, last) = (self.graph, self.graph[plan.pivots][plan.pivots.len() - 1]);
        let live = &graph[graph[last].plan.live];
        let odds =
            if plan.is_decided { self.values_of(&ways) } else { self.mixture_of(id, live, &ways) };
        self.depth -= 1;
        odds
    }

    /// Gives the place of its ways in the cache, if they depend on less than the node does.
    #[inline(never)]
    fn begin_mix(&mut self, id: Id) -> Result<Option<usize>> {
        self.depth += 1;
        if self.depth > MOST_NESTED {
            let error = refusal!(
                TooComplex,
                "for odds, names and loops can nest at most {MOST_NESTED} deep"
            );
            return Err(error.with_hint(SIMULATE));
        }
        self.work.charge(1, 2 * TABLE)?;
        let plan = &self.graph[id].plan;
        let is_a_step = matches!(self.graph[self.graph[plan.pivots][0]].kind, Kind::State { .. });
        let is_cached = !is_a_step && plan.pivot_parameters.len() < plan.parameters.len();
        is_cached.then(|| self.place_of(id, plan.pivot_parameters)).transpose()
    }

    #[inline(never)]
    fn ways(&mut self, id: Id) -> Result<Rc<Ways>> {
        let (graph, mut ways, mut live) = (self.graph, Rc::<Ways>::default(), &[][..]);
        let Ways { states, next, omitted } = Rc::get_mut(&mut ways).expect("it is new");
        let mut start = Some((&[][..], 1.0));
        for &pivot in &graph[graph[id].plan.pivots] {
            for (state, chance) in start.take().into_iter().chain(states.iter()) {
                self.load(live, state);
                let odds = self.shared(pivot)?;
                *omitted += chance * odds.omitted;
                self.branch_out(pivot, &odds, chance, next)?;
            }
            swap(states, next);
            next.clear();
            live = &graph[graph[pivot].plan.live];
        }
        Ok(ways)
    }

    #[inline]
    fn load(&mut self, live: &[Id], state: &[i64]) {
        live.iter().zip(state.as_chunks().0).for_each(|(&id, value)| self.values[id] = *value);
    }

    /// Adds the state that each value of the pivot leads to.
    #[inline(never)]
    fn branch_out(
        &mut self,
        pivot: Id,
        odds: &Distribution,
        weight: f64,
        next: &mut States,
    ) -> Result<()> {
        self.has_lost_tail |= !odds.lists_every_value();
        let (graph, plan) = (self.graph, &self.graph[pivot].plan);
        let (decides, live) = (&graph[plan.decides], &graph[plan.live]);
        self.work.charge(odds.table.rows(), self.cost_of(decides))?;
        let mut state = SmallVec::<[Value; 8]>::new();
        for rows in odds.table.chunks(columns::HEIGHT) {
            if self.branch_out_in_columns(pivot, rows, weight, next)? {
                continue;
            }
            for &(value, chance) in rows {
                self.values[pivot] = value.to_parts();
                for &id in decides {
                    self.decide(id)?;
                }
                state.clear();
                state.extend(live.iter().map(|&id| self.values[id]));
                next.add(state.as_flattened(), weight * chance, self.work)?;
            }
        }
        Ok(())
    }

    /// The states of a decided node are its values.
    #[inline(never)]
    fn values_of(&mut self, ways: &Ways) -> Result<Distribution> {
        let mut rows = Vec::with_capacity(self.work.reserve(ways.states.iter().len() as u64, ROW)?);
        for (state, chance) in ways.states.iter() {
            rows.push((self.total([state[0], state[1]])?, chance));
        }
        Ok(Distribution::new(Tally::table_of(rows, self.work)?, ways.omitted, None, f64::INFINITY))
    }

    #[inline(never)]
    fn mixture_of(&mut self, id: Id, live: &[Id], ways: &Ways) -> Result<Distribution> {
        let mut mixture = Box::<Mixture>::default();
        mixture.omitted = ways.omitted;
        for (state, chance) in ways.states.iter() {
            self.load(live, state);
            match self.passed_on(id)? {
                part if part == id => mixture.add(self.walk(id)?, chance, self.work)?,
                part => self.add_part(&mut mixture, part, chance)?,
            }
        }
        mixture.finish(self.work)
    }

    #[inline(never)]
    fn add_part(&mut self, mixture: &mut Mixture, id: Id, chance: f64) -> Result<()> {
        if self.graph[id].plan.is_certain {
            return mixture.add_certain(self.total(self.values[id])?, chance, self.work);
        }
        let odds = self.shared(id)?;
        mixture.add_shared(&odds, chance, self.work)
    }
}
