//! Picks the pivots of a graph, the part that each belongs to, and what can be forgotten after each.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use smallvec::SmallVec;

use super::graph::{Graph, Id, Kind, List, Node, Plan};
use crate::error::Result;
use crate::meaning::Tree;
use crate::odds::work::{CELL, Work};
use crate::total::Total;

/// What is found out about a node on the way.
#[derive(Clone, Copy, Default)]
struct Facts {
    /// The nearest node in its region that all its uses lead to. The root has none.
    parent: Option<Id>,
    /// If it has dice, it must be a pivot.
    is_shared: bool,
    /// Its region cannot run without it.
    is_forced: bool,
    is_pivot: bool,
    /// The last pivot that decides it.
    decided_by: Option<Id>,
    /// The last pivot of its mixture that needs it, or the owner of that mixture.
    needed_until: Id,
}

#[inline(never)]
pub(super) fn plan(graph: &mut Graph, tree: &Tree, work: &mut Work) -> Result<()> {
    let mut facts = vec![Facts::default(); graph.root + 1];
    find_parents(graph, &mut facts, tree, work)?;
    find_pivots(graph, &mut facts);
    if facts.iter().any(|facts| facts.is_pivot) {
        find_parameters(graph, &mut facts, work)?;
        find_live_values(graph, &facts, work)?;
    }
    Ok(())
}

/// Goes from the root to what it uses. The parents make the tree of post-dominators.
fn find_parents(
    graph: &mut Graph,
    facts: &mut [Facts],
    tree: &Tree,
    work: &mut Work,
) -> Result<()> {
    graph[facts.len() - 1].plan.is_used = true;
    for id in (0..facts.len()).rev() {
        if !graph[id].plan.is_used {
            continue;
        }
        // A name is rolled where it is bound, and not in the branch or pass that uses it.
        while let Some(parent) =
            facts[id].parent.filter(|&parent| graph[parent].region > graph[id].region)
        {
            work.charge(1, CELL)?;
            facts[id].parent = facts[parent].parent;
        }
        simplify(graph, id, facts);
        let inputs = &graph.listed[graph[id].inputs.places()];
        let nodes = &mut graph.nodes[..];
        for (index, &input) in inputs.iter().enumerate() {
            if nodes[input].plan.is_constant {
                continue;
            }
            let node = &nodes[id];
            let (is_deferred, region) = (node.kind.defers(index), nodes[input].region);
            let is_from_outside =
                if is_deferred { region <= node.region } else { region != node.region };
            facts[input].is_forced |= !is_deferred && !is_from_outside;
            facts[input].is_shared |= is_from_outside
                || nodes[input].plan.is_used
                || node.kind.needs_certain(index, tree);
            let (mut a, mut b) = (id, facts[input].parent.unwrap_or(id));
            while a != b {
                work.charge(1, CELL)?;
                (a, b) = (facts[a.min(b)].parent.unwrap_or(a.max(b)), a.max(b));
            }
            (facts[input].parent, nodes[input].plan.is_used) = (Some(a), true);
        }
    }
    Ok(())
}

/// Drops a needless check and what is unused of a pool or a loop. Every use of the node must be known.
fn simplify(graph: &mut Graph, id: Id, facts: &[Facts]) {
    if matches!(graph[id].kind, Kind::Check) && facts[graph.inputs(id)[0]].is_forced {
        (graph[id].kind, graph[id].inputs) = (Kind::Number(Total::ZERO), List::default());
    }
    let (earlier, later) = graph.nodes.split_at_mut(id + 1);
    match &mut earlier[id].kind {
        Kind::Pool(pool) => keep_used(&mut pool.readings, later, id + 1),
        Kind::Loop(looping) => keep_used(&mut looping.results, later, id + 1),
        _ => {}
    }
}

/// Keeps the used fields of a tuple, and numbers them anew. Their nodes are among the `later`, from the id `first`.
fn keep_used<T>(fields: &mut Vec<(T, Id)>, later: &mut [Node], first: Id) {
    fields.retain(|field| later[field.1 - first].plan.is_used);
    for (index, &(_, field)) in fields.iter().enumerate() {
        later[field - first].kind = if fields.len() == 1 { Kind::Last } else { Kind::Field(index) };
    }
}

/// The pivot from which on a certain node is known, or `None` for a constant.
fn known_from(facts: &[Facts], id: Id) -> Option<Id> {
    if facts[id].is_pivot { Some(id) } else { facts[id].decided_by }
}

fn find_pivots(graph: &mut Graph, facts: &mut [Facts]) {
    for id in 0..facts.len() {
        let node = &graph[id];
        if !node.plan.is_used {
            continue;
        }
        let inputs = &graph[node.inputs];
        // A choice among values from outside waits until its own pivots are merged, which is then done once.
        let chooses_outer = |(index, &input): (usize, &Id)| {
            node.kind.defers(index)
                && known_from(facts, input).is_some_and(|pivot| facts[pivot].parent != Some(id))
        };
        let is_decided = !node.kind.has_dice()
            && inputs.iter().all(|&input| graph[input].plan.is_certain)
            && (node.plan.pivots.is_empty() || !inputs.iter().enumerate().any(chooses_outer));
        let varies = !is_decided || !node.plan.pivots.is_empty();
        facts[id].is_pivot =
            varies && (facts[id].is_shared || matches!(node.kind, Kind::State { .. }));
        if is_decided {
            // The pivots of an inner part come after those of an outer one.
            let pivots = inputs.iter().filter_map(|&input| known_from(facts, input));
            facts[id].decided_by =
                pivots.max_by_key(|&pivot| (Reverse(facts[pivot].parent), pivot));
        }
        if let Some(pivot) = facts[id].decided_by {
            graph[pivot].plan.decides = graph.with(graph[pivot].plan.decides, id);
        }
        if let Some(owner) = facts[id].parent.filter(|_| facts[id].is_pivot) {
            graph[owner].plan.pivots = graph.with(graph[owner].plan.pivots, id);
        }
        let plan = &mut graph[id].plan;
        (plan.is_decided, plan.is_certain) = (is_decided, !varies || facts[id].is_pivot);
        plan.is_constant = is_decided && facts[id].decided_by.is_none();
    }
}

/// Follows each certain value from its uses up to the part whose mixture has it.
fn find_parameters(graph: &mut Graph, facts: &mut [Facts], work: &mut Work) -> Result<()> {
    for user in 0..facts.len() {
        let inputs = if graph[user].plan.is_used { graph[user].inputs } else { continue };
        let decider = facts[user].decided_by;
        for place in inputs.places() {
            let input = graph.listed[place];
            let pivot = known_from(facts, input).filter(|_| graph[input].plan.is_certain);
            let Some(owner) = pivot.and_then(|pivot| facts[pivot].parent) else { continue };
            let (mut at, mut is_for_pivots) = (user, false);
            if let Some(pivot) = decider {
                (at, is_for_pivots) = (facts[pivot].parent.unwrap_or(owner), true);
                if at == owner {
                    facts[input].needed_until = facts[input].needed_until.max(pivot);
                    continue;
                }
            }
            while at != owner {
                let Plan { parameters, pivot_parameters, .. } = graph[at].plan;
                work.charge(2 * CELL + parameters.len() as u64, 1)?;
                if !graph[parameters].contains(&input) {
                    graph[at].plan.parameters = graph.with(parameters, input);
                }
                if is_for_pivots && !graph[pivot_parameters].contains(&input) {
                    graph[at].plan.pivot_parameters = graph.with(pivot_parameters, input);
                }
                is_for_pivots = facts[at].is_pivot;
                match facts[at].parent {
                    Some(parent) if !(is_for_pivots && parent == owner) => at = parent,
                    _ => break,
                }
            }
            facts[input].needed_until = facts[input].needed_until.max(at);
        }
    }
    Ok(())
}

fn find_live_values(graph: &mut Graph, facts: &[Facts], work: &mut Work) -> Result<()> {
    for id in 0..facts.len() {
        let pivots = if graph[id].plan.is_used { graph[id].plan.pivots } else { continue };
        let mut live = List::default();
        for index in 0..pivots.len() {
            let (pivot, earlier) = (graph[pivots][index], live);
            let decides = graph[pivot].plan.decides;
            work.charge((earlier.len() + 1 + decides.len()) as u64, CELL)?;
            let mut needed = SmallVec::<[Id; 16]>::new();
            let values = graph[earlier].iter().chain([&pivot]).chain(&graph[decides]);
            values.for_each(|&value| {
                if value == id || facts[value].needed_until > pivot {
                    needed.push(value);
                }
            });
            live = graph.list(&needed);
            graph[pivot].plan.live = live;
        }
        // Odds are worth keeping if they are asked for again while their parameters stay the same.
        let Some(parent) = facts[id].parent.map(|parent| &graph[parent].plan) else { continue };
        let is_asked_again = match graph[parent.pivots].first() {
            Some(&first) => first != id || !parent.parameters.is_empty(),
            None => graph[id].plan.parameters.len() < parent.parameters.len(),
        };
        graph[id].plan.is_cached = is_asked_again && !matches!(graph[id].kind, Kind::State { .. });
    }
    Ok(())
}
