//! Works out a node that needs no dice.
//!
//! That happens as early as it can, perhaps before it is known whether the node's branch is taken.
//! So an error is kept as a value, and raised only where the value is needed.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::evaluator::{Evaluator, Value};
use super::graph::{Id, Kind, Node};
use super::readings::listed_dice;
use super::tuples::field_of;
use crate::error::{Error, ErrorKind, Result};
use crate::meaning::position_in;
use crate::odds::work::{CELL, FRACTION, LOOSE_ROW};
use crate::total::Total;

/// Steps for a node, or for one input of a long one.
const STEP: u64 = 4;

/// Why a node has no total.
enum Failure {
    Input(Value),
    Own(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Own(error)
    }
}

impl Evaluator<'_> {
    /// The value of a certain node.
    #[inline]
    pub(super) fn total(&self, value: Value) -> Result<Total> {
        Total::from_parts(value).ok_or_else(|| self.errors[value[0] as usize].clone())
    }

    /// The steps that deciding these nodes takes, unless they have fractions.
    pub(super) fn cost_of(&self, nodes: &[Id]) -> u64 {
        nodes.iter().map(|&id| STEP * (1 + self.graph[id].inputs.len() as u64)).sum()
    }

    /// The input that gives this node its odds, now that the node's conditions or checks are certain.
    pub(super) fn passed_on(&mut self, mut id: Id) -> Result<Id> {
        let graph = self.graph;
        loop {
            let inputs = graph.inputs(id);
            let value = |index: usize| {
                let input = inputs[index];
                Total::from_parts(self.values[input]).filter(|_| graph[input].plan.is_certain)
            };
            let last = inputs.len().saturating_sub(1);
            let chosen = match graph[id].kind {
                Kind::If => {
                    match (0..last).step_by(2).find(|&test| value(test) != Some(Total::ZERO)) {
                        Some(test) => value(test).map(|_| test + 1),
                        None => Some(last),
                    }
                }
                Kind::Select => value(0).map(|row| 1 + row.numerator() as usize),
                Kind::Last => (0..last).all(|check| value(check).is_some()).then_some(last),
                Kind::Number(_)
                | Kind::Variable(_)
                | Kind::Unary(_)
                | Kind::Binary(_)
                | Kind::Extreme(_)
                | Kind::Term(_)
                | Kind::Row { .. }
                | Kind::Repeat
                | Kind::Check
                | Kind::Position(_)
                | Kind::Tuple
                | Kind::Field(_)
                | Kind::Pool(_)
                | Kind::Read(_)
                | Kind::State { .. }
                | Kind::Loop(_) => None,
            };
            // Stop before an input whose odds are not cached, since this node's own odds may be.
            let is_at_hand = |&next: &Id| graph[next].plan.is_certain || graph[next].plan.is_cached;
            let Some(next) = chosen.map(|index| inputs[index]).filter(is_at_hand) else {
                return Ok(id);
            };
            self.work.charge(inputs.len() as u64, STEP)?;
            id = next;
            let plan = &graph[id].plan;
            if plan.is_certain || !plan.pivots.is_empty() {
                return Ok(id);
            }
        }
    }

    /// Its [cost](Self::cost_of) has been paid.
    pub(super) fn decide(&mut self, id: Id) -> Result<()> {
        let node = &self.graph[id];
        self.values[id] = match self.value_of(node) {
            Ok(total) => total.to_parts(),
            Err(Failure::Input(value)) => value,
            Err(Failure::Own(error)) => self.keep(error.at(node.span))?,
        };
        Ok(())
    }

    #[cold]
    fn keep(&mut self, error: Error) -> Result<Value> {
        if error.kind() == ErrorKind::TooComplex {
            return Err(error);
        }
        self.work.charge(1, 8 * LOOSE_ROW)?;
        if self.errors.last() != Some(&error) {
            self.errors.push(error);
        }
        Ok([self.errors.len() as i64 - 1, 0])
    }

    #[inline]
    fn value_of(&mut self, node: &Node) -> core::result::Result<Total, Failure> {
        let inputs = &self.graph[node.inputs];
        let input = |index: usize| {
            let value = self.values[inputs[index]];
            Total::from_parts(value).ok_or(Failure::Input(value))
        };
        Ok(match &node.kind {
            Kind::Binary(binary) => {
                let (a, b) = (input(0)?, input(1)?);
                let value = binary.apply(a, b)?;
                if a.denominator() | b.denominator() | value.denominator() != 1 {
                    self.work.charge(1, FRACTION)?;
                }
                value
            }
            Kind::If => {
                let mut next = 0;
                while next + 1 < inputs.len() && input(next)? == 0 {
                    next += 2;
                }
                input((next + 1).min(inputs.len() - 1))?
            }
            Kind::Select => input(1 + input(0)?.numerator() as usize)?,
            Kind::Field(field) => field_of(self.tuples.get(input(0)?.numerator() as usize), *field),
            Kind::Last if inputs.len() == 2 => input(0).and(input(1))?,
            _ => {
                let mut operands = SmallVec::<[Total; 8]>::new();
                for index in 0..inputs.len() {
                    operands.push(input(index)?);
                }
                self.apply(&node.kind, &operands)?
            }
        })
    }

    /// A node that needs all its inputs.
    pub(super) fn apply(&mut self, kind: &Kind, operands: &[Total]) -> Result<Total> {
        Ok(match kind {
            Kind::Unary(unary) => unary.apply(operands[0])?,
            Kind::Extreme(extreme) => operands[extreme.position(operands)?],
            Kind::Row { choose, .. } => {
                let choice = self.choice(*choose);
                self.work.charge(choice.keys.len() as u64, CELL)?;
                (self.tree.row(*choose, choice, operands)? as i64).into()
            }
            Kind::Check => Total::ZERO,
            Kind::Position(words) => {
                self.work.charge(words.len() as u64, 1)?;
                position_in(words, operands[0])
            }
            Kind::Tuple => {
                let words: SmallVec<[i64; 16]> =
                    operands.iter().flat_map(|field| field.to_parts()).collect();
                (self.tuples.index_of(&words, self.work)? as i64).into()
            }
            Kind::Read(reader) => {
                let mut dice = Vec::new();
                for list in &operands[1..] {
                    listed_dice(&self.tuples, *list, &mut dice, self.work)?;
                }
                reader.read(&mut dice, operands[0])?
            }
            Kind::Last => operands[operands.len() - 1],
            Kind::Number(number) => *number,
            Kind::Variable(_) | Kind::Binary(_) | Kind::If | Kind::Select | Kind::Field(_) => {
                unreachable!("this has been worked out already")
            }
            Kind::Term(_) | Kind::Repeat | Kind::Pool(_) | Kind::State { .. } | Kind::Loop(_) => {
                unreachable!("this has dice")
            }
        })
    }
}
