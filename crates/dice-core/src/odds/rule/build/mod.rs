//! Turns an item's operations into a graph.

mod loops;
mod readers;

use alloc::vec::Vec;
use core::iter::repeat_n;

use smallvec::SmallVec;

use super::graph::{Graph, Id, Ids, Kind, List, Node, Plan};
use crate::error::Result;
use crate::odds::work::Work;
use crate::program::{
    Binary, ChainName, Chooser, Comparison, Control, Flow, Item, Op, Operation, Postfix, Program,
};
use crate::span::Span;
use crate::total::Total;

/// The first node of every graph.
const ZERO: Id = 0;
/// Steps for a node.
const NODE: u64 = 256;

/// `variables` holds the value of each slot that the item uses.
#[inline(never)]
pub(super) fn build(
    program: &Program,
    item: &Item,
    name: Option<&ChainName>,
    words: &[u16],
    variables: &[i64],
    work: &mut Work,
) -> Result<Graph> {
    let block = &item.block.0;
    // A reader or a counter of passes has a quicker method if its number is known while the graph is built.
    let needs_values = block.iter().any(|operation| {
        matches!(operation.op, Op::Read(_) | Op::Control(Control { flow: Flow::Pass, .. }))
    });
    let mut builder = Builder { block, ..Builder::default() };
    builder.graph.nodes.reserve_exact(block.len() + 2);
    builder.graph.listed.reserve_exact(3 * block.len());
    builder.stack.extend(repeat_n(ZERO, program.stack_height));
    builder.locals.extend(repeat_n(ZERO, program.local_count));
    builder.constant(Total::ZERO);
    for (index, operation) in block.iter().enumerate() {
        let (before, mut has_name) = (builder.graph.nodes.len(), false);
        builder.span = operation.span;
        match &operation.op {
            Op::Variable(slot) => {
                builder.graph.has_variable_values = needs_values;
                builder.stack[usize::from(operation.place)] = match needs_values {
                    true => builder.constant(variables[*slot].into()),
                    false => builder.leaf(Kind::Variable(*slot)),
                };
            }
            Op::Control(control) => {
                builder.control(operation, control, loops::begins_at(block, index + 1));
                has_name = matches!((&control.flow, name), (Flow::Bind(binding), Some(name))
                    if binding.local == name.local && !binding.is_state);
            }
            _ => builder.operation(operation),
        }
        work.charge((builder.graph.nodes.len() - before) as u64, NODE)?;
        // A name does not depend on what follows it.
        if has_name {
            break;
        }
    }
    let root = name.map_or(builder.stack[0], |name| builder.locals[usize::from(name.local)]);
    builder.graph.root =
        if words.is_empty() { root } else { builder.add(Kind::Position(words.into()), &[root]) };
    Ok(builder.graph)
}

#[derive(Default)]
struct Builder<'a> {
    block: &'a [Operation],
    graph: Graph,
    /// The node at each place of the roll's stack.
    stack: SmallVec<[Id; 16]>,
    /// The node of each name, and the pool of each term that a reader sees.
    locals: SmallVec<[Id; 16]>,
    /// The constructs that have begun and not ended, from the outermost.
    open: SmallVec<[Construct; 4]>,
    /// Terms that wait for the binding or reader whose pool they are, with their places and operands.
    terms: Vec<(u16, &'a Operation, Ids)>,
    /// The nodes that only add up the totals of pools. They cannot fail unless the pools do.
    pool_totals: Vec<Id>,
    /// The node of the last `and` or `or`, which is 0 or 1.
    last_logic: Option<Id>,
    span: Span,
    region: usize,
    regions: usize,
}

#[derive(Clone, Copy, Default)]
struct Construct {
    /// The region that it is written in.
    region: usize,
    /// The first node of the part that is being built.
    first: Id,
    /// Its conditions and branches, or the checks of its bindings.
    parts: List,
    /// A table's subject and keys, or the state and the condition of a loop.
    keys: List,
    /// The locals of a loop's state.
    state: List,
}

impl<'a> Builder<'a> {
    fn add(&mut self, kind: Kind, inputs: &[Id]) -> Id {
        let inputs = self.graph.list(inputs);
        self.add_listed(kind, inputs)
    }

    fn add_listed(&mut self, kind: Kind, inputs: List) -> Id {
        let Self { span, region, .. } = *self;
        let id = self.graph.nodes.len();
        self.graph.nodes.push(Node { kind, inputs, span, region, plan: Plan::default() });
        id
    }

    fn constant(&mut self, number: Total) -> Id {
        self.leaf(Kind::Number(number))
    }

    fn leaf(&mut self, kind: Kind) -> Id {
        let id = self.add_listed(kind, List::default());
        let plan = &mut self.graph[id].plan;
        (plan.is_certain, plan.is_decided, plan.is_constant) = (true, true, true);
        id
    }

    fn number(&self, node: Id) -> Option<Total> {
        if let Kind::Number(number) = self.graph[node].kind { Some(number) } else { None }
    }

    fn binary(&mut self, binary: Binary, a: Id, b: Id) -> Id {
        match self.number(a).zip(self.number(b)).map(|(a, b)| binary.apply(a, b)) {
            Some(Ok(number)) => self.constant(number),
            _ if binary == Binary::Add && (a == ZERO || b == ZERO) => a.max(b),
            _ => self.add(Kind::Binary(binary), &[a, b]),
        }
    }

    fn operation(&mut self, operation: &'a Operation) {
        let place = usize::from(operation.place);
        let operands = place..place + operation.operand_count();
        self.lower_terms_to(operation.place);
        self.stack[place] = match (&operation.op, &self.stack[operands]) {
            (Op::Number(Total::ZERO), _) => ZERO,
            (Op::Number(number), _) => self.constant(*number),
            (Op::Name { local, .. }, _) => self.locals[usize::from(*local)],
            (Op::Label { .. }, &[a]) => a,
            (Op::Unary(unary), &[a]) => match self.number(a).map(|number| unary.apply(number)) {
                Some(Ok(number)) => self.constant(number),
                _ => self.add(Kind::Unary(*unary), &[a]),
            },
            (Op::Binary(Binary::Add), &[a, b]) => self.sum(a, b),
            (Op::Binary(binary), &[a, b]) => self.binary(*binary, a, b),
            (Op::Not, &[a]) => self.binary(Binary::Compare(Comparison::Equal), a, ZERO),
            (Op::Read(read), operands) => {
                self.read(read, operation.place, operands.get(1).copied())
            }
            (_, operands) if readers::local_of(operation).is_some() => {
                self.terms.push((operation.place, operation, operands.into()));
                ZERO
            }
            (op, operands) => {
                let inputs = self.graph.list(operands);
                let kind = if let Op::Extreme(end) = op {
                    Kind::Extreme(*end)
                } else {
                    Kind::Term(operation.node)
                };
                self.add_listed(kind, inputs)
            }
        };
    }

    fn control(
        &mut self,
        operation: &Operation,
        control: &Control,
        precedes_loop: impl Fn() -> bool,
    ) {
        let last =
            self.stack[usize::from(operation.place) + operation.operand_count().saturating_sub(1)];
        let is_first = match control.flow {
            Flow::Bind(_) | Flow::Test | Flow::Gate(_) | Flow::Times(_) => {
                control.home == operation.place
            }
            Flow::Key(sort) => sort.is_some() || operation.operand_count == 0,
            _ => false,
        };
        let mut open = if is_first {
            Construct { region: self.region, ..Construct::default() }
        } else {
            self.open.pop().unwrap_or_default()
        };
        match &control.flow {
            Flow::Bind(binding) => {
                self.bind(binding, last, operation.place, &mut open);
                if binding.is_state && precedes_loop() {
                    self.begin_loop(&mut open);
                }
                return self.open.push(open);
            }
            Flow::Pass => return self.end_loop(open.parts),
            Flow::While => open.keys = self.graph.with(open.keys, last),
            Flow::Key(_) if is_first => {
                let subject = if operation.operand_count == 0 { ZERO } else { last };
                open.keys = self.graph.with(open.keys, subject);
                // The `Row` will take this place.
                open.parts = self.graph.with(open.parts, ZERO);
            }
            Flow::Key(_) => {
                // Every key is worked out, whichever row is taken.
                let key = self.graph.nodes[open.first..].iter_mut();
                key.filter(|node| node.region == self.region)
                    .for_each(|node| node.region = open.region);
                open.keys = self.graph.with(open.keys, last);
            }
            Flow::Test | Flow::Branch(_) | Flow::Gate(_) | Flow::Times(_) => {
                open.parts = self.graph.with(open.parts, last);
            }
            Flow::Let | Flow::If | Flow::Choose(_) | Flow::Logic | Flow::Repeat(_) => {
                return self.stack[usize::from(control.home)] =
                    self.close(operation, &control.flow, open, last);
            }
        }
        if let Flow::Gate(decider) = control.flow {
            let answer = self.constant(i64::from(decider).into());
            open.parts = self.graph.with(open.parts, answer);
        }
        open.first = self.graph.nodes.len();
        self.begin_region();
        self.open.push(open);
    }

    fn begin_region(&mut self) {
        self.regions += 1;
        self.region = self.regions;
    }

    /// The node of a construct that ends with `last`.
    fn close(
        &mut self,
        operation: &Operation,
        flow: &Flow,
        Construct { region, mut parts, keys, .. }: Construct,
        last: Id,
    ) -> Id {
        let kind = match flow {
            Flow::If => Kind::If,
            Flow::Logic => {
                let truth = match self.graph[last].kind {
                    Kind::Binary(Binary::Compare(_)) => last,
                    _ if self.last_logic == Some(last) => last,
                    _ => self.binary(Binary::Compare(Comparison::NotEqual), last, ZERO),
                };
                parts = self.graph.with(parts, truth);
                // `a or b` is `if a then 1 else b`, and `a and b` is `if a then b else 0`.
                if self.number(self.graph[parts][1]) == Some(Total::ZERO) {
                    self.graph[parts].swap(1, 2);
                }
                self.last_logic = Some(self.graph.nodes.len());
                Kind::If
            }
            Flow::Choose(choice) => {
                self.region = region;
                let is_weighted = choice.subject == Chooser::Weights;
                self.graph[parts][0] =
                    self.add_listed(Kind::Row { choose: operation.node, is_weighted }, keys);
                Kind::Select
            }
            _ => {
                parts = self.graph.with(parts, last);
                if matches!(flow, Flow::Let) { Kind::Last } else { Kind::Repeat }
            }
        };
        self.region = region;
        self.add_listed(kind, parts)
    }
}
