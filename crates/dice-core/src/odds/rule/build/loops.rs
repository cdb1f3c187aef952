//! The nodes of bindings and loops.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::{Builder, Open, ZERO};
use crate::meaning::{self, Binary, Binding, Purpose};
use crate::odds::rule::graph::{Id, Ids, Kind, List, Loop, STOP};
use crate::total::Total;

impl Builder<'_> {
    /// `open` is its `let` or its pass.
    pub(super) fn bind(
        &mut self,
        node: &meaning::Node,
        binding: &Binding,
        mut value: Id,
        open: &mut Open,
    ) {
        let pool = self.pool_within(node);
        if let Some(pool) = pool {
            let total = self.total_of(pool);
            value = self.sum(value, total);
        }
        let local = usize::from(binding.local);
        self.locals[local] = value;
        let is_update = binding.purpose == Purpose::Update;
        if binding.purpose == Purpose::State {
            open.state = self.graph.with(open.state, local);
        }
        let may_fail = Some(value).filter(|value| !is_update && !self.pool_totals.contains(value));
        for checked in pool.into_iter().chain(may_fail) {
            self.check(checked, open);
        }
    }

    fn check(&mut self, value: Id, open: &mut Open) {
        let check = self.add(Kind::Check, &[value]);
        open.parts = self.graph.with(open.parts, check);
    }

    fn state_of(&self, open: &Open) -> Ids {
        self.graph[open.state].iter().map(|&local| self.locals[local]).collect()
    }

    /// The state's fields follow it in the graph.
    pub(super) fn begin_loop(&mut self, open: &mut Open) {
        let first = self.add(Kind::Tuple, &self.state_of(open));
        self.begin_region();
        let state = self.add(Kind::State { first, next: first }, &[]);
        for field in 0..open.state.len() {
            self.locals[self.graph[open.state][field]] = self.add(Kind::Field(field), &[state]);
        }
        open.keys = self.graph.with(open.keys, state);
    }

    pub(super) fn end_loop(&mut self, checks: List) {
        let mut open = self.open.pop().unwrap_or_default();
        let (state, condition) = (self.graph[open.keys][0], self.graph[open.keys][1]);
        let (first, mut fields) = (state - 1, self.state_of(&open));
        let starts = self.graph[first].inputs;
        // A name that only counts the passes would make every state a new one, so it is left out.
        let counters: Vec<_> = (0..fields.len())
            .map(|field| {
                let step =
                    self.step_of_counter(state + 1 + field, fields[field], &fields, condition)?;
                Some((self.graph[starts][field], step))
            })
            .collect();
        for field in (0..fields.len()).filter(|&field| counters[field].is_some()) {
            (self.graph[starts][field], fields[field]) = (ZERO, ZERO);
        }
        let next = self.add(Kind::Tuple, &fields);
        self.graph[state].kind = Kind::State { first, next };
        let parts = self.graph.with(checks, next);
        let pass = self.add_listed(Kind::Last, parts);
        self.region = self.graph[state].region;
        let stop = self.constant(STOP.into());
        let step = self.add(Kind::If, &[condition, pass, stop]);
        let step = self.add(Kind::Last, &[state, step]);

        self.region = open.region;
        let (deciding, counts_passes) =
            (self.deciding(state, condition, &fields), counters.iter().any(Option::is_some));
        let last = self.add(
            Kind::Loop(Box::new(Loop { state, condition, deciding, counts_passes })),
            &[first, step],
        );
        self.check(last, &mut open);
        let passes = self.add(Kind::Field(fields.len()), &[last]);
        for (field, counter) in counters.into_iter().enumerate() {
            self.locals[self.graph[open.state][field]] = match counter {
                None => self.add(Kind::Field(field), &[last]),
                Some((start, (binary, step))) => {
                    let step = self.constant(step);
                    let moved = self.binary(Binary::Multiply, passes, step);
                    self.binary(binary, start, moved)
                }
            };
        }
        open.state = List::default();
        self.open.push(open);
    }

    /// What a pass adds to a field or takes from it, if that is a constant and nothing else reads the field.
    fn step_of_counter(
        &self,
        field: Id,
        next: Id,
        fields: &[Id],
        condition: Id,
    ) -> Option<(Binary, Total)> {
        let Kind::Binary(binary @ (Binary::Add | Binary::Subtract)) = self.graph[next].kind else {
            return None;
        };
        let step = match *self.graph.inputs(next) {
            [own, step] if own == field => step,
            [step, own] if own == field && binary == Binary::Add => step,
            _ => return None,
        };
        let uses = self.graph.nodes[field..]
            .iter()
            .flat_map(|node| &self.graph[node.inputs])
            .chain(fields)
            .chain([&condition]);
        (uses.filter(|&&used| used == field || used == next).count() == 2)
            .then_some((binary, self.number(step)?))
    }

    fn deciding(&self, state: Id, condition: Id, fields: &[Id]) -> Vec<bool> {
        let (mut is_reached, mut waiting) =
            (vec![false; self.graph.nodes.len() - state], vec![condition]);
        while let Some(node) = waiting.pop() {
            if node > state && !core::mem::replace(&mut is_reached[node - state], true) {
                waiting.extend(self.graph.inputs(node).iter().chain(fields.get(node - state - 1)));
            }
        }
        is_reached[1..=fields.len()].into()
    }
}
