//! The nodes of bindings and loops.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::{Builder, Open, ZERO};
use crate::meaning::{self, Binary, Binding, Purpose};
use crate::odds::rule::graph::{Id, Ids, Kind, List, Loop};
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
        let may_fail = Some(value).filter(|&value| !is_update && self.share_of(value).is_none());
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

    pub(super) fn begin_loop(&mut self, open: &mut Open) {
        let first = self.add(Kind::Tuple, &self.state_of(open));
        open.keys = self.graph.with(open.keys, first);
        self.begin_state(open);
    }

    pub(super) fn begin_pass(&mut self, condition: Id, open: &mut Open) {
        let test = self.add(Kind::Last, &[self.graph[open.keys][1], condition]);
        open.keys = self.graph.with(open.keys, test);
        self.begin_state(open);
    }

    /// The state's fields follow it in the graph.
    fn begin_state(&mut self, open: &mut Open) {
        self.begin_region();
        let first = self.graph[open.keys][0];
        let state = self.add(Kind::State { first, next: first }, &[]);
        for field in 0..open.state.len() {
            self.locals[self.graph[open.state][field]] = self.add(Kind::Field(field), &[state]);
        }
        open.keys = self.graph.with(open.keys, state);
    }

    pub(super) fn end_loop(&mut self, checks: List) {
        let mut open = self.open.pop().unwrap_or_default();
        let [first, tested_state, test, state] =
            core::array::from_fn(|key| self.graph[open.keys][key]);
        let (starts, mut fields) = (self.graph[first].inputs, self.state_of(&open));
        let is_read =
            |field: Id| (field..=test).any(|node| self.graph.inputs(node).contains(&field));
        let tested: Vec<bool> =
            (0..fields.len()).map(|field| is_read(tested_state + 1 + field)).collect();
        let deciding = self.deciding(state, &tested, &fields);
        let mut additive: Vec<bool> =
            (0..fields.len()).map(|field| self.is_additive(state, field, &fields)).collect();
        // A name that only counts the passes would make every state a new one, so it is left out.
        let counters: Vec<_> = (0..fields.len())
            .map(|field| {
                let step = self.step_of_counter(state + 1 + field, fields[field]);
                Some(self.graph[starts][field])
                    .zip(step)
                    .filter(|_| additive[field] && !tested[field])
            })
            .collect();
        for field in (0..fields.len()).filter(|&field| counters[field].is_some()) {
            (self.graph[starts][field], fields[field], additive[field]) = (ZERO, ZERO, false);
        }
        let next = self.add(Kind::Tuple, &fields);
        [tested_state, state]
            .into_iter()
            .for_each(|state| self.graph[state].kind = Kind::State { first, next });
        let parts = self.graph.with(checks, next);
        let pass = self.add_listed(Kind::Last, parts);
        let pass = self.add(Kind::Last, &[state, pass]);

        self.region = open.region;
        let last = self.graph.nodes.len();
        let results = (0..=fields.len()).map(|field| (field, last + 2 + field)).collect();
        self.add(
            Kind::Loop(Box::new(Loop { tested_state, state, deciding, additive, results })),
            &[first, test, pass],
        );
        self.check(last, &mut open);
        let results: Ids =
            (0..=fields.len()).map(|field| self.add(Kind::Field(field), &[last])).collect();
        for (field, counter) in counters.into_iter().enumerate() {
            self.locals[self.graph[open.state][field]] = match counter {
                None => results[field],
                Some((start, (binary, step))) => {
                    let mut moved = results[fields.len()];
                    if step != 1 {
                        let step = self.constant(step);
                        moved = self.binary(Binary::Multiply, moved, step);
                    }
                    self.binary(binary, start, moved)
                }
            };
        }
        open.state = List::default();
        self.open.push(open);
    }

    /// What `next` adds to `field` or takes from it, if that is a constant.
    fn step_of_counter(&self, field: Id, next: Id) -> Option<(Binary, Total)> {
        match (&self.graph[next].kind, self.graph.inputs(next)) {
            (&Kind::Binary(binary @ (Binary::Add | Binary::Subtract)), &[own, step])
                if own == field =>
            {
                Some((binary, self.number(step)?))
            }
            (Kind::Binary(Binary::Add), &[step, own]) if own == field => {
                Some((Binary::Add, self.number(step)?))
            }
            _ => None,
        }
    }

    /// Whether the pass, which has just been built, gives this field its old value plus something that does not
    /// depend on it, and has no other use for it.
    fn is_additive(&self, state: Id, field: usize, fields: &[Id]) -> bool {
        let own = state + 1 + field;
        // For each node from the field on, whether it is the field plus something.
        let mut is_moved = vec![true];
        let moves = |is_moved: &[bool], node: Id| {
            node.checked_sub(own).is_some_and(|index| is_moved[index])
        };
        for node in &self.graph.nodes[own + 1..] {
            let inputs: SmallVec<[bool; 8]> =
                self.graph[node.inputs].iter().map(|&input| moves(&is_moved, input)).collect();
            let is_branch = |index: usize| index % 2 == 1 || index + 1 == inputs.len();
            is_moved.push(match (&node.kind, &inputs[..]) {
                (Kind::Check, _) => false,
                _ if !inputs.contains(&true) => false,
                (Kind::Binary(Binary::Add | Binary::Subtract), [true, false])
                | (Kind::Binary(Binary::Add), [false, true])
                | (Kind::Last, [.., true]) => true,
                (Kind::If, _)
                    if (0..inputs.len()).all(|index| inputs[index] == is_branch(index)) =>
                {
                    true
                }
                (Kind::Select, [false, rows @ ..]) if !rows.contains(&false) => true,
                _ => return false,
            });
        }
        fields.iter().enumerate().all(|(other, &next)| moves(&is_moved, next) == (other == field))
    }

    fn deciding(&self, state: Id, tested: &[bool], fields: &[Id]) -> Vec<bool> {
        let mut is_reached = vec![false; self.graph.nodes.len() - state];
        let mut waiting: Vec<Id> = (0..fields.len())
            .filter(|&field| tested[field])
            .map(|field| state + 1 + field)
            .collect();
        while let Some(node) = waiting.pop() {
            if node > state && !core::mem::replace(&mut is_reached[node - state], true) {
                waiting.extend(self.graph.inputs(node).iter().chain(fields.get(node - state - 1)));
            }
        }
        is_reached[1..=fields.len()].into()
    }
}
