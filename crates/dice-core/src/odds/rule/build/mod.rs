//! Walks an item of the tree, and makes its graph.

mod loops;
mod readers;

use alloc::vec::Vec;
use core::iter::repeat_n;

use smallvec::SmallVec;

use super::graph::{Graph, Id, Ids, Kind, List, Node, Plan};
use crate::error::Result;
use crate::meaning::{
    self, Binary, ChainName, Comparison, Construct, Item, Op, Part, Purpose, Tree, Turn, Walker,
};
use crate::odds::work::Work;
use crate::span::Span;
use crate::total::Total;

/// The first node of every graph.
const ZERO: Id = 0;
/// Steps for a node.
const NODE: u64 = 256;

/// `variables` holds the value of each slot that the item uses.
#[inline(never)]
pub(super) fn build(
    tree: &Tree,
    item: &Item,
    name: Option<&ChainName>,
    words: &[u16],
    variables: &[Total],
    work: &mut Work,
) -> Result<Graph> {
    let nodes = tree.within(item.root);
    // A reader or a counter of passes has a quicker method if its number is known while the graph is built.
    let needs_values = nodes.iter().any(|node| {
        matches!(
            node.kind,
            meaning::Kind::Op(Op::Read(_)) | meaning::Kind::Construct(Construct::Loop)
        )
    });
    let mut builder = Builder {
        tree,
        work,
        values: needs_values.then_some(variables),
        wanted: name.map(|name| name.local),
        has_wanted: false,
        graph: Graph::default(),
        charged: 1,
        stack: repeat_n(ZERO, tree.stack_height).collect(),
        locals: repeat_n(ZERO, tree.local_count).collect(),
        open: SmallVec::new(),
        terms: Vec::new(),
        pool_totals: Vec::new(),
        span: Span::default(),
        region: 0,
        regions: 0,
    };
    builder.graph.nodes.reserve_exact(2 * nodes.len());
    builder.graph.listed.reserve_exact(4 * nodes.len());
    builder.constant(Total::ZERO);
    tree.walk(item.root, &mut builder)?;
    let root = name.map_or(builder.stack[0], |name| builder.locals[usize::from(name.local)]);
    builder.graph.root =
        if words.is_empty() { root } else { builder.add(Kind::Position(words.into()), &[root]) };
    Ok(builder.graph)
}

struct Builder<'a> {
    tree: &'a Tree,
    work: &'a mut Work,
    /// Those of the variables, if the graph is to hold them.
    values: Option<&'a [Total]>,
    /// The local of the name that is asked about. It does not depend on what follows it.
    wanted: Option<u16>,
    has_wanted: bool,
    graph: Graph,
    /// How many nodes have been paid for.
    charged: usize,
    /// The node at each place of the roll's stack.
    stack: SmallVec<[Id; 16]>,
    /// The node of each name, and the pool of each term that a reader sees.
    locals: SmallVec<[Id; 16]>,
    /// The constructs that have begun and not ended, from the outermost.
    open: SmallVec<[Open; 4]>,
    /// Terms that wait for the binding or reader whose pool they are, with their operands.
    terms: Vec<(&'a meaning::Node, Ids)>,
    /// The nodes that only add up the totals of pools, and cannot fail unless the pools do. Each has its
    /// [share](crate::odds::rule::pool_total::share) of what is sure to fit.
    pool_totals: Vec<(Id, u32)>,
    span: Span,
    region: usize,
    regions: usize,
}

#[derive(Clone, Copy, Default)]
struct Open {
    /// The region that it is written in.
    region: usize,
    /// Its conditions and branches, or the checks of its bindings.
    parts: List,
    /// A table's subject and keys, or a loop's first state, tested state, condition and pass's state.
    keys: List,
    /// The locals of a loop's state.
    state: List,
}

impl<'a> Walker<'a> for Builder<'a> {
    fn operation(&mut self, node: &'a meaning::Node, op: &Op) -> Result<()> {
        let operands = Ids::from_slice(&self.stack[node.place()..][..node.operand_count()]);
        self.span = node.span;
        self.stack[node.place()] = match op {
            Op::Number(Total::ZERO) => ZERO,
            Op::Number(number) => self.constant(*number),
            &Op::Variable(slot) => {
                self.graph.has_variable_values = self.values.is_some();
                self.leaf(
                    self.values.map_or(Kind::Variable(slot), |values| Kind::Number(values[slot])),
                )
            }
            Op::Name(local) => self.locals[usize::from(*local)],
            Op::Label { .. } | Op::Bind(_) => operands[0],
            Op::Unary(unary) => match self.number(operands[0]).map(|number| unary.apply(number)) {
                Some(Ok(number)) => self.constant(number),
                _ => self.add(Kind::Unary(*unary), &operands),
            },
            Op::Binary(Binary::Add) => self.sum(operands[0], operands[1]),
            Op::Binary(binary) => self.binary(*binary, operands[0], operands[1]),
            Op::Not => self.binary(Binary::Compare(Comparison::Equal), operands[0], ZERO),
            Op::Extreme(extreme) => self.add(Kind::Extreme(*extreme), &operands),
            Op::Read(read) => self.read(node, read, operands.get(1).copied()),
            Op::Dice(_) | Op::Group(_) if node.pooled().is_some() => {
                self.terms.push((node, operands));
                ZERO
            }
            Op::Dice(_) | Op::Group(_) | Op::Chance(_) | Op::Between => {
                self.add(Kind::Term(node.id()), &operands)
            }
        };
        self.charge()
    }

    fn turn(
        &mut self,
        turn @ Turn { construct, node, operand }: Turn<'a>,
    ) -> Result<Option<usize>> {
        if self.has_wanted {
            return Ok(None);
        }
        let (value, following) = (self.stack[operand.place()], turn.following());
        let begun = if operand.rank() == 0 { None } else { self.open.pop() };
        let mut open = begun.unwrap_or(Open { region: self.region, ..Open::default() });
        self.span = operand.whole;
        if let Some(binding) = operand.binding() {
            self.bind(operand, binding, value, &mut open);
            self.has_wanted =
                self.wanted == Some(binding.local) && binding.purpose == Purpose::Plain;
        }
        match (construct, operand.part) {
            (Construct::Choice(choice), Part::Subject | Part::Setting) => {
                open.keys = self.graph.with(open.keys, value);
                if following == Some(choice.first_row()) {
                    // The `Row` will take this place.
                    self.add_part(ZERO, &mut open);
                }
            }
            (Construct::If | Construct::Choice(_) | Construct::Repeat, _) => {
                self.add_part(value, &mut open)
            }
            (&Construct::Logic(decider), _) => self.add_clause(operand, decider, value, &mut open),
            (Construct::Loop, Part::Binding) if operand.rank() + 4 == node.operand_count() => {
                self.begin_loop(&mut open)
            }
            (Construct::Loop, Part::Condition) => self.begin_pass(value, &mut open),
            (Construct::Let | Construct::Loop, Part::Value) => {
                open.parts = self.graph.with(open.parts, value)
            }
            (Construct::Let | Construct::Loop | Construct::Pass, _) => {}
        }
        match following {
            Some(_) => self.open.push(open),
            None => self.stack[node.place()] = self.close(turn, open),
        }
        self.charge().map(|()| following.filter(|_| !self.has_wanted))
    }
}

impl Builder<'_> {
    fn charge(&mut self) -> Result<()> {
        let before = core::mem::replace(&mut self.charged, self.graph.nodes.len());
        self.work.charge((self.charged - before) as u64, NODE)
    }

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

    /// What follows the part may not be run.
    fn add_part(&mut self, value: Id, open: &mut Open) {
        open.parts = self.graph.with(open.parts, value);
        self.begin_region();
    }

    fn begin_region(&mut self) {
        self.regions += 1;
        self.region = self.regions;
    }

    /// `a or b` is `if a then 1 else b`, and `a and b` is `if a then b else 0`.
    fn add_clause(&mut self, clause: &meaning::Node, decider: bool, value: Id, open: &mut Open) {
        if clause.rank() == 0 {
            let answer = self.constant(i64::from(decider).into());
            open.parts = self.graph.with(open.parts, value);
            return self.add_part(answer, open);
        }
        let is_truth =
            clause.is_test || matches!(self.graph[value].kind, Kind::Binary(Binary::Compare(_)));
        let truth = if is_truth {
            value
        } else {
            self.binary(Binary::Compare(Comparison::NotEqual), value, ZERO)
        };
        open.parts = self.graph.with(open.parts, truth);
        if !decider {
            self.graph[open.parts].swap(1, 2);
        }
    }

    /// The node of a construct whose parts are all built.
    fn close(&mut self, Turn { construct, node, .. }: Turn<'_>, open: Open) -> Id {
        (self.span, self.region) = (node.span, open.region);
        let kind = match construct {
            Construct::If | Construct::Logic(_) => Kind::If,
            Construct::Choice(choice) => {
                let row = Kind::Row { choose: node.id(), is_weighted: choice.is_weighted };
                self.graph[open.parts][0] = self.add_listed(row, open.keys);
                Kind::Select
            }
            Construct::Repeat => Kind::Repeat,
            Construct::Let | Construct::Loop => Kind::Last,
            Construct::Pass => {
                self.end_loop(open.parts);
                return ZERO;
            }
        };
        self.add_listed(kind, open.parts)
    }
}
