//! Bounds what a rule can give, when a name or a loop has left a tail out.
//!
//! This is interval arithmetic that ignores how values depend on each other. So it only covers the true
//! range, and a bound is known to be exact only where the table reaches it.

use alloc::vec;
use alloc::vec::Vec;

use super::cover::{Cover, Known};
use super::evaluator::Evaluator;
use super::graph::{Graph, Id, Kind, Reading};
use super::readings::Carry;
use super::tuples::{States, field_of};
use crate::error::Result;
use crate::meaning::{self, Amount, Binary, Edge, Op, Range, Sides, Tree};
use crate::odds::distribution::Distribution;
use crate::odds::pool::Layout;
use crate::odds::work::TABLE;
use crate::total::Total;

impl Evaluator<'_> {
    /// Whether the node has the same odds wherever it is asked for.
    pub(super) fn can_note(&self, node: Id) -> bool {
        let plan = &self.graph[node].plan;
        plan.parameters.is_empty() && plan.pivots.is_empty()
    }

    pub(super) fn note(&mut self, node: Id, field: usize, cover: Cover) {
        if self.can_note(node) {
            self.known.push(Known { node, field, cover });
        }
    }

    /// Whether the odds that its inputs have now are all that they can give.
    fn has_whole_inputs(&self, node: Id) -> bool {
        !self.has_lost_tail
            || self.graph.inputs(node).iter().all(|&input| self.graph[input].plan.is_certain)
    }

    pub(super) fn note_exact(&mut self, node: Id, odds: &Distribution) {
        // For dice like 2d6, `of_plain_dice` finds the same when it is needed.
        let is_plain = matches!(self.graph[node].kind, Kind::Term(term)
            if self.graph[node].inputs.is_empty() && plain_dice(&self.tree[term]).is_some());
        if !is_plain && self.can_note(node) && self.has_whole_inputs(node) {
            self.note(node, 0, Cover::new(odds.range(), odds.norm_32));
        }
    }

    /// Call it before the pool's own tail counts as lost.
    pub(super) fn note_pool(
        &mut self,
        node: Id,
        carries: &[Carry],
        terms: &mut dyn Iterator<Item = &Layout>,
        answers: &States,
    ) {
        if !self.has_whole_inputs(node) {
            return;
        }
        let (mut dice, mut values, mut norm_32, mut only_rises) =
            (Range::from(Total::ZERO), Range::from(Total::ZERO), 0.0, true);
        for term in terms {
            dice = dice.add(term.dice).unwrap_or(Range::COUNT);
            (values, norm_32) = (values.join(term.values), norm_32 + term.norm_32);
            only_rises &= term.only_rises;
        }
        for (field, carry) in carries.iter().enumerate() {
            let listed =
                answers.iter().map(|answer| field_of(answer.0, field)).min().unwrap_or_default();
            let range = match carry {
                Carry::Window { .. } => {
                    let sums = values.multiply(dice).unwrap_or(Range::ANY);
                    // A higher die lowers no sum.
                    Range { low: if only_rises { listed.into() } else { sums.low }, ..sums }
                }
                Carry::Sets { has_faces: true, .. } => values,
                _ => Range { low: Edge::ZERO, ..dice },
            };
            self.note(node, field, Cover::new(range, norm_32));
        }
    }
}

/// Goes through the graph until the states of its loops stop growing.
pub(super) fn of_root(evaluator: &mut Evaluator<'_>) -> Result<Cover> {
    let Evaluator { graph, tree, ref known, ref values, ref mut work, .. } = *evaluator;
    let mut covers = vec![Cover::from(Range::ANY); graph.nodes.len()];
    // For a field of a state, what later passes are known to give it.
    let mut later: Vec<Option<Range>> = vec![None; graph.nodes.len()];
    for round in 0.. {
        work.charge(graph.nodes.len() as u64, TABLE + known.len() as u64)?;
        for (id, node) in graph
            .nodes
            .iter()
            .enumerate()
            .filter(|node| node.1.plan.is_used || node.1.plan.is_constant)
        {
            let constant = Total::from_parts(values[id]).filter(|_| node.plan.is_constant);
            let cover = (constant.map(|value| Range::from(value).into()))
                .or_else(|| of_node(graph, id, &covers, known))
                .unwrap_or_else(|| bound(&node.kind, graph.inputs(id), &covers, tree));
            covers[id] = later[id].map_or(cover, |later| cover.range.join(later).into());
        }
        let mut has_grown = false;
        for (id, node) in graph.nodes.iter().enumerate().filter(|node| node.1.plan.is_used) {
            let Kind::Field(field) = node.kind else { continue };
            let Kind::State { next, .. } = graph[graph.inputs(id)[0]].kind else { continue };
            let now = covers[id].range;
            let range = now.join(covers[graph.inputs(next)[field]].range);
            has_grown |= range != now || later[id].is_none();
            later[id] = Some(if round > 1 { now.widen(range) } else { range });
        }
        if !has_grown {
            break;
        }
    }
    Ok(covers[graph.root])
}

/// The cover of a node that evaluation knows, or of a field.
fn of_node(graph: &Graph, id: Id, covers: &[Cover], known: &[Known]) -> Option<Cover> {
    let known = |node, field| {
        known
            .iter()
            .find(|known| (known.node, known.field) == (node, field))
            .map(|known| known.cover)
    };
    let (of, field) = match graph[id].kind {
        Kind::Field(field) => (graph.inputs(id)[0], field),
        _ => (id, 0),
    };
    let in_tuple =
        |tuple: Id, field: usize| graph.inputs(tuple).get(field).map(|&value| covers[value]);
    match &graph[of].kind {
        Kind::Term(_) => known(of, 0),
        Kind::Pool(pool) => known(of, field).or_else(|| {
            let (Reading::Answer(reader, _), _) = pool.readings.get(field)? else { return None };
            reader.counts_dice().then(|| Range::COUNT.into())
        }),
        Kind::State { first, .. } => in_tuple(*first, field),
        Kind::Loop(looping) => {
            let (field, _) = *looping.results.get(field)?;
            let Kind::State { first, next } = graph[looping.state].kind else { return None };
            let state = in_tuple(first, field)
                .zip(in_tuple(next, field))
                .map(|(first, next)| first.range.join(next.range).into());
            known(of, field).or(state).or(Some(Range::COUNT.into()))
        }
        Kind::Number(_)
        | Kind::Variable(_)
        | Kind::Unary(_)
        | Kind::Binary(_)
        | Kind::Extreme(_)
        | Kind::If
        | Kind::Row { .. }
        | Kind::Select
        | Kind::Repeat
        | Kind::Check
        | Kind::Last
        | Kind::Position(_)
        | Kind::Tuple
        | Kind::Field(_)
        | Kind::Read(_) => None,
    }
}

/// The cover of a node, from those of its inputs.
fn bound(kind: &Kind, ids: &[Id], covers: &[Cover], tree: &Tree) -> Cover {
    let inputs = || ids.iter().map(|&input| covers[input]);
    let input = |index: usize| covers[ids[index]];
    let cover = match kind {
        Kind::Unary(unary) => {
            input(0).range.unary(*unary).ok().map(|range| Cover::new(range, input(0).norm_32 + 1.0))
        }
        Kind::Binary(binary) => Some(input(0).binary(*binary, input(1))),
        Kind::Extreme(extreme) => Some((1..ids.len()).fold(input(0), |best, next| {
            let Cover { range, norm_32 } = input(next);
            Cover::new(best.range.extreme(extreme.end(next), range), best.norm_32 + norm_32)
        })),
        Kind::If => inputs().skip(1).step_by(2).chain(inputs().next_back()).reduce(Cover::join),
        Kind::Select => inputs().skip(1).reduce(Cover::join),
        Kind::Repeat => Some(input(0).binary(Binary::Multiply, input(1))),
        Kind::Last => inputs().next_back(),
        Kind::Position(words) => {
            Some(Range { high: Total::from(words.len() as i64 - 1).into(), ..Range::COUNT }.into())
        }
        Kind::Read(reader) => reader.counts_dice().then(|| Range::COUNT.into()),
        Kind::Term(term) => match tree[*term].op() {
            Some(Op::Chance(_)) => Some(Range::new(0, 1).into()),
            Some(Op::Between) => Some(Cover::new(
                input(0).range.up_to(input(1).range),
                input(0).norm_32 + input(1).norm_32,
            )),
            _ => of_plain_dice(&tree[*term], &input),
        },
        // Anything covers a value, and `of_node` knows more of some of these.
        Kind::Number(_)
        | Kind::Variable(_)
        | Kind::Row { .. }
        | Kind::Check
        | Kind::Tuple
        | Kind::Field(_)
        | Kind::Pool(_)
        | Kind::State { .. }
        | Kind::Loop(_) => None,
    };
    cover.unwrap_or(Range::ANY.into())
}

/// The count and the sides of numbered dice with no modifier.
fn plain_dice(term: &meaning::Node) -> Option<[Amount; 2]> {
    let dice = term.dice()?;
    let Sides::Numbered(sides) = dice.sides else { return None };
    dice.modifiers.written.is_empty().then_some([dice.count, sides])
}

fn of_plain_dice(term: &meaning::Node, input: &dyn Fn(usize) -> Cover) -> Option<Cover> {
    let amount = |amount| match amount {
        Amount::Literal(number) => Range::from(Total::from(number)).into(),
        Amount::Operand(index) => input(index.into()),
    };
    let [count, sides] = plain_dice(term)?.map(amount);
    let count = Cover::new(
        Range {
            low: count.range.low.max(Edge::ZERO),
            high: count.range.high.max(Edge::ZERO),
            whole: true,
        },
        count.norm_32,
    );
    let one = Total::ONE.into();
    let face = Cover::new(
        Range { low: one, high: sides.range.high.max(one), whole: true },
        sides.norm_32 + 1.0,
    );
    Some(count.binary(Binary::Multiply, face))
}
