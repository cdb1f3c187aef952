//! The nodes of pools and their readers. A pool carries only what its readers need.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Builder, ZERO};
use crate::meaning::{self, Binary, End, Read, Reader};
use crate::odds::rule::graph::{Argument, Id, Ids, Kind, MOST_SETS, Pool, Reading};
use crate::odds::rule::pool_total;
use crate::total::Total;

impl Builder<'_> {
    /// Makes one pool of the terms that wait within a node, if there are any.
    pub(super) fn pool_within(&mut self, node: &meaning::Node) -> Option<Id> {
        self.terms.last().filter(|term| term.0.id() >= node.first())?;
        let waiting =
            self.terms.split_off(self.terms.partition_point(|term| term.0.id() < node.first()));
        let inputs: Ids = waiting.iter().flat_map(|term| term.1.iter().copied()).collect();
        let terms = waiting.iter().map(|term| term.0.id()).collect();
        for local in waiting.iter().filter_map(|term| term.0.pooled()) {
            self.locals[usize::from(local)] = self.graph.nodes.len();
        }
        Some(self.add(Kind::Pool(Box::new(Pool { terms, readings: Vec::new() })), &inputs))
    }

    pub(super) fn total_of(&mut self, pool: Id) -> Id {
        let total = self.reading(pool, Reading::Total);
        let share = self.terms_of(pool).map(pool_total::share).max();
        self.pool_totals.push((total, share.unwrap_or(0)));
        total
    }

    /// The share of a node that only adds up the totals of pools.
    pub(super) fn share_of(&self, node: Id) -> Option<u32> {
        self.pool_totals.iter().find(|known| known.0 == node).map(|known| known.1)
    }

    pub(super) fn sum(&mut self, a: Id, b: Id) -> Id {
        let sum = self.binary(Binary::Add, a, b);
        let share = self.share_of(a).zip(self.share_of(b)).map(|(a, b)| a + b);
        if let Some(share @ ..=pool_total::SHARES) = share {
            self.pool_totals.push((sum, share));
        }
        sum
    }

    pub(super) fn read(&mut self, node: &meaning::Node, read: &Read, argument: Option<Id>) -> Id {
        self.pool_within(node);
        let argument = argument.unwrap_or_else(|| self.constant(Total::ONE));
        // Each pool, as often as the reader has it.
        let first_terms = read.terms.iter().map(|&local| (local, self.locals[usize::from(local)]));
        let pools: Ids = first_terms
            .filter(|&(local, pool)| {
                self.terms_of(pool).next().and_then(meaning::Node::pooled) == Some(local)
            })
            .map(|found| found.1)
            .collect();
        let k = self.number(argument).and_then(|k| read.reader.k(k).ok());
        let is_known_first =
            self.number(argument).is_some() || pools.iter().all(|&pool| argument < pool);
        let goes_face_by_face = match read.reader {
            Reader::Count(_) => true,
            _ if pools.len() > 1 => false,
            Reader::SetSize | Reader::SetFace => k.is_some_and(|k| k <= MOST_SETS),
            Reader::Straight => self.terms_of(pools[0]).all(|term| term.dice().is_some()),
            Reader::Sum(_) | Reader::Nth => true,
        };
        if !(is_known_first && goes_face_by_face) {
            let nearest = match read.reader {
                Reader::Sum(end) => k.map(|k| (end, k)),
                Reader::Nth => k.map(|k| (End::Highest, k)),
                _ => None,
            };
            let mut inputs = Ids::from_slice(&[argument]);
            inputs.extend(pools.iter().map(|&pool| self.reading(pool, Reading::List(nearest))));
            return self.add(Kind::Read(read.reader), &inputs);
        }
        let answer = pools.iter().fold(ZERO, |sum, &pool| {
            let argument = self.argument(pool, argument);
            let answer = self.reading(pool, Reading::Answer(read.reader, argument));
            self.binary(Binary::Add, sum, answer)
        });
        if k.is_some() || matches!(read.reader, Reader::Count(_)) {
            return answer;
        }
        // A wrong `k` is an error only here, where it is read.
        let check = self.add(Kind::Read(read.reader), &[argument]);
        self.add(Kind::Last, &[check, answer])
    }

    fn pool(&self, node: Id) -> &Pool {
        let Kind::Pool(pool) = &self.graph[node].kind else { unreachable!("a term is in a pool") };
        pool
    }

    fn terms_of(&self, pool: Id) -> impl Iterator<Item = &meaning::Node> {
        self.pool(pool).terms.iter().map(|&term| &self.tree[term])
    }

    fn argument(&mut self, pool: Id, argument: Id) -> Argument {
        self.number(argument).map(Argument::Number).unwrap_or_else(|| {
            self.graph[pool].inputs = self.graph.with(self.graph[pool].inputs, argument);
            Argument::Input(self.graph[pool].inputs.len() - 1)
        })
    }

    /// The one node of this reading, which stands in the region of its pool.
    fn reading(&mut self, pool: Id, reading: Reading) -> Id {
        let readings = &self.pool(pool).readings;
        if let Some(known) = readings.iter().find(|known| known.0 == reading) {
            return known.1;
        }
        let field = self.add(Kind::Field(readings.len()), &[pool]);
        self.graph[field].region = self.graph[pool].region;
        if let Kind::Pool(pool) = &mut self.graph[pool].kind {
            pool.readings.push((reading, field));
        }
        field
    }
}
