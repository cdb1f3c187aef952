//! Works out, without a roll, what is certain of each node: its bounds, its draws and whether it must fail.
//!
//! A variable can be anything, and a choice can go any way that the bounds allow. So a failure that is
//! found here is certain, though some certain failures are not found.

use alloc::vec::Vec;

use super::bounds::Bounds;
use crate::error::{Error, Result, refusal};
use crate::notation::Parsed;
use crate::notation::ast::{Role, Rule};
use crate::notation::tree::Tree;
use crate::program::{
    Amount, Choice, Chooser, Dice, Flow, Group, Op, Rules, Sides, passes, sum_of_weights, weights,
};
use crate::total::Total;

/// How often the line is surveyed before the state of its loops is taken to be anything.
const MAX_ROUNDS: usize = 4;

/// What holds whenever a node is run.
#[derive(Clone)]
pub(in crate::notation) struct Fact {
    pub(in crate::notation) bounds: Bounds,
    /// The fewest faces that it draws.
    pub(in crate::notation) draws: u64,
    /// If it always fails, a node at which it can.
    pub(in crate::notation) fails_at: Option<usize>,
    /// Why it fails, if that node is this one.
    pub(in crate::notation) error: Option<Error>,
}

impl Fact {
    fn new() -> Self {
        Self { bounds: Bounds::any(), draws: 0, fails_at: None, error: None }
    }

    /// Adds a part that is run `times` times or more.
    fn run(&mut self, part: &Self, times: u64) {
        self.draws = self.draws.saturating_add(part.draws.saturating_mul(times));
        self.fails_at = self.fails_at.or(part.fails_at.filter(|_| times > 0));
    }

    /// Widens `ways` to cover one more path, which runs this fact's node and then `branch`.
    fn branch_into(&self, branch: &Self, ways: &mut Option<Self>) {
        let mut way = Self { bounds: branch.bounds, error: None, ..*self };
        way.run(branch, 1);
        match ways {
            Some(_) if way.fails_at.is_some() => {}
            Some(other @ Self { fails_at: None, .. }) => {
                other.bounds = other.bounds.join(way.bounds);
                other.draws = other.draws.min(way.draws);
            }
            _ => *ways = Some(way),
        }
    }
}

struct Survey<'a> {
    parsed: &'a Parsed,
    tree: &'a Tree<'a>,
    facts: Vec<Fact>,
    /// The bounds of each name. Those of a loop's state are kept from round to round.
    names: Vec<Option<Bounds>>,
    /// The bounds of some state grew in this round, so its facts cannot be trusted.
    has_grown: bool,
    is_last_round: bool,
}

/// A fact for each node.
pub(in crate::notation) fn survey(parsed: &Parsed, tree: &Tree<'_>) -> Vec<Fact> {
    let (facts, names) = (Vec::new(), alloc::vec![None; parsed.ast().name_count.into()]);
    let mut survey = Survey { parsed, tree, facts, names, has_grown: false, is_last_round: false };
    for round in 1..=MAX_ROUNDS {
        (survey.has_grown, survey.is_last_round) = (false, round == MAX_ROUNDS);
        survey.facts.clear();
        for index in 0..tree.nodes.len() {
            survey.add(index);
        }
        if !survey.has_grown {
            break;
        }
    }
    survey.facts
}

impl Survey<'_> {
    fn add(&mut self, index: usize) {
        let (operands, mut fact) = (self.tree.operands(index), Fact::new());
        let bounds = match &self.parsed.program.operation(index as u16).op {
            Op::Control(control) => self.control(index, &control.flow, &operands, &mut fact),
            op => {
                let bounds = self.run_all(&operands, &mut fact);
                self.value(op, &bounds, &mut fact.draws)
            }
        };
        match bounds {
            Ok(bounds) => fact.bounds = bounds,
            Err(_) if fact.fails_at.is_some() => {}
            Err(error) => (fact.fails_at, fact.error) = (Some(index), Some(error)),
        }
        self.facts.push(fact);
    }

    /// Adds the nodes to `fact`, and gives their bounds.
    fn run_all(&self, nodes: &[usize], fact: &mut Fact) -> Vec<Bounds> {
        nodes.iter().for_each(|&node| fact.run(&self.facts[node], 1));
        nodes.iter().map(|&node| self.facts[node].bounds).collect()
    }

    fn value(&self, op: &Op, operands: &[Bounds], draws: &mut u64) -> Result<Bounds> {
        Ok(match op {
            Op::Number(number) => (*number).into(),
            Op::Name { local, .. } => self.names[usize::from(*local)].unwrap_or(Bounds::any()),
            Op::Label { .. } => operands[0],
            Op::Not => Bounds::truth(operands[0].can_be(true), operands[0].can_be(false)),
            Op::Unary(unary) => operands[0].unary(*unary)?,
            Op::Binary(binary) => operands[0].binary(*binary, operands[1])?,
            Op::Extreme(end) => operands.iter().fold(operands[0], |a, &b| a.extreme(*end, b)),
            Op::Dice(term) => dice(term, operands, draws)?,
            Op::Group(term) => group(term, operands)?,
            Op::Read(read) => {
                read.reader.k(operands.get(1).map_or(Total::ONE, |k| k.safest()))?;
                if read.reader.counts_dice() { Bounds::new(0, i64::MAX) } else { Bounds::any() }
            }
            Op::Variable(_) | Op::Control(_) => Bounds::any(),
        })
    }

    /// The operands are those of the syntax tree, so a construct has all of its parts.
    fn control(
        &mut self,
        index: usize,
        flow: &Flow,
        operands: &[usize],
        fact: &mut Fact,
    ) -> Result<Bounds> {
        let part = |place: usize| &self.facts[operands[place]];
        match (flow, self.tree.nodes[index].as_rule()) {
            (Flow::If, _) => Ok(self.branches(operands, fact)),
            (Flow::Choose(choice), _) => self.rows(choice, operands, fact),
            (Flow::Let, _) => self.bindings(operands, fact),
            (Flow::Repeat(_), _) => {
                fact.run(part(0), 1);
                fact.run(part(1), part(0).bounds.least_count());
                passes(part(0).bounds.safest())?;
                Ok(part(1).bounds.times(part(0).bounds))
            }
            (_, Some(&Rule::Logic(decider))) => {
                let (left, right) = (part(0).bounds, part(1).bounds);
                fact.run(part(0), 1);
                fact.run(part(1), (!left.can_be(decider)).into());
                let can_give = |truth: bool| match truth == decider {
                    true => left.can_be(truth) || right.can_be(truth),
                    false => left.can_be(truth) && right.can_be(truth),
                };
                Ok(Bounds::truth(can_give(false), can_give(true)))
            }
            (_, rule) => {
                let bounds = self.run_all(operands, fact).pop().unwrap_or(Bounds::any());
                if let Some(Rule::Bind { name, role, .. }) = rule {
                    self.bind(name.local, *role, bounds);
                }
                Ok(bounds)
            }
        }
    }

    fn bind(&mut self, local: u16, role: Role, bounds: Bounds) {
        let name = &mut self.names[usize::from(local)];
        *name = Some(match *name {
            _ if role == Role::Plain => bounds,
            _ if self.is_last_round => Bounds::any(),
            None => bounds,
            Some(known) => {
                self.has_grown |= known.widen(bounds) != known;
                known.widen(bounds)
            }
        });
    }

    fn bindings(&self, parts: &[usize], fact: &mut Fact) -> Result<Bounds> {
        for &part in parts {
            let rule = self.tree.nodes[part].as_rule();
            fact.run(&self.facts[part], (!matches!(rule, Some(Rule::Pass(_)))).into());
            if rule == Some(&Rule::While) && !self.facts[part].bounds.can_be(false) {
                let error = refusal!(Limit, "this condition always holds, so its loop never ends");
                return Err(error.at(self.tree.nodes[part - 1].span));
            }
        }
        Ok(self.facts[parts[parts.len() - 1]].bounds)
    }

    fn branches(&self, parts: &[usize], fact: &mut Fact) -> Bounds {
        let mut ways = None;
        for pair in parts.chunks(2) {
            let mut condition = Bounds::from(Total::ONE);
            if let &[test, _] = pair {
                fact.run(&self.facts[test], 1);
                condition = self.facts[test].bounds;
            }
            if condition.can_be(true) {
                fact.branch_into(&self.facts[pair[pair.len() - 1]], &mut ways);
            }
            if !condition.can_be(false) {
                break;
            }
        }
        *fact = ways.unwrap_or_else(Fact::new);
        fact.bounds
    }

    fn rows(&self, choice: &Choice, parts: &[usize], fact: &mut Fact) -> Result<Bounds> {
        let (rows, keys): (Vec<usize>, Vec<usize>) =
            parts.iter().partition(|&&part| self.tree.nodes[part].as_rule() == Some(&Rule::Branch));
        let operands = self.run_all(&keys, fact);
        let lows: Vec<Total> = operands.iter().map(|bounds| bounds.low).collect();
        let highs: Vec<Total> = operands.iter().map(|bounds| bounds.high).collect();
        let (subject, is_weighted, mut ways) =
            (operands[0], choice.subject == Chooser::Weights, None);
        if is_weighted {
            if lows[1..] == highs[1..] || weights(&choice.keys, &highs).all(|weight| weight <= 0) {
                sum_of_weights(weights(&choice.keys, &highs))?;
            }
            fact.draws = fact.draws.saturating_add(1);
        }
        for (&key, &row) in choice.keys.iter().zip(&rows) {
            let ([least_low, least_high], [most_low, most_high]) =
                (key.ends(&lows), key.ends(&highs));
            let holds = |low: Option<Total>, above: Total, below: Total, high: Option<Total>| {
                low.is_none_or(|low| low <= above) && high.is_none_or(|high| below <= high)
            };
            let can_hold = match is_weighted {
                true => most_high.is_some_and(|weight| weight > 0),
                false => holds(least_low, subject.high, subject.low, most_high),
            };
            if can_hold {
                fact.branch_into(&self.facts[row], &mut ways);
            }
            if !is_weighted && holds(most_low, subject.low, subject.high, least_high) {
                break;
            }
        }
        *fact = ways.ok_or_else(|| {
            refusal!(OutOfRange, "no row of this table matches the value that it looks up")
        })?;
        Ok(fact.bounds)
    }
}

/// The bounds of one of a term's numbers.
pub(in crate::notation) fn amount(amount: Amount, operands: &[Bounds]) -> Bounds {
    match amount {
        Amount::Literal(number) => Bounds::new(number, number),
        Amount::Operand(index) => operands[usize::from(index)],
    }
}

fn dice(dice: &Dice, operands: &[Bounds], draws: &mut u64) -> Result<Bounds> {
    let safest: Vec<Total> = operands.iter().map(|bounds| bounds.safest()).collect();
    let (pool, count) = (dice.pool(&safest)?, amount(dice.count, operands));
    *draws = draws.saturating_add(count.least_count());
    let faces = match &dice.sides {
        Sides::Numbered(sides) => Bounds::new(1, amount(*sides, operands).whole().1.max(1)),
        Sides::Listed(faces) => Bounds::new(faces.die().range().0, faces.die().range().1),
        Sides::Symbols(_) => return Ok(Bounds::any()),
    };
    let mut storage = Rules::default();
    if dice.modifiers.written.is_empty() {
        return Ok(faces.scored(count, &storage));
    }
    let after_count = &operands[usize::from(dice.count.literal().is_none())..];
    if after_count.iter().any(|bounds| bounds.exact().is_none()) {
        return Ok(Bounds::any());
    }
    // The count matters to one check, and that treats every count but 1 alike.
    Ok(faces.scored(count, dice.rules(&safest, pool, &mut storage)?))
}

fn group(group: &Group, operands: &[Bounds]) -> Result<Bounds> {
    let (entries, numbers) = operands.split_at(group.entries.len());
    if numbers.iter().any(|bounds| bounds.exact().is_none()) {
        return Ok(Bounds::any());
    }
    let safest: Vec<Total> = operands.iter().map(|bounds| bounds.safest()).collect();
    let (each, count) = (entries.iter().fold(entries[0], |a, &b| a.join(b)), entries.len() as i64);
    Ok(each.scored(Bounds::new(count, count), group.rules(&safest, &mut Rules::default())?))
}
