//! Works out, without a roll, what is certain of each node: its bounds, its draws and whether it must fail.
//!
//! A variable can be anything, and a choice can go any way that the bounds allow. So a failure that is
//! found here is certain, though some certain failures are not found.

use alloc::vec::Vec;

use super::between::between;
use super::choice::Choice;
use super::construct::{Construct, passes};
use super::node::{Binding, Id, Kind, Op, Part, Purpose};
use super::operators::Binary;
use super::range::{Edge, Range};
use super::rules::Rules;
use super::term::{Dice, Group, Sides};
use super::tree::Tree;
use super::window::Window;
use crate::error::{Error, Result, refusal};
use crate::total::Total;

/// How often the line is surveyed before the state of its loops is taken to be anything.
const MAX_ROUNDS: usize = 4;

/// What holds whenever a node is run.
#[derive(Clone)]
pub(crate) struct Fact {
    pub(crate) bounds: Range,
    /// The fewest faces that it draws.
    pub(crate) draws: u64,
    /// If it always fails, a node at which it can.
    pub(crate) fails_at: Option<Id>,
    /// Why it fails, if that node is this one.
    pub(crate) error: Option<Error>,
}

impl Fact {
    fn new() -> Self {
        Self { bounds: Range::ANY, draws: 0, fails_at: None, error: None }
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
    tree: &'a Tree,
    facts: Vec<Fact>,
    /// The bounds of each name. Those of a loop's state are kept from round to round.
    names: Vec<Option<Range>>,
    /// The bounds of some state grew in this round, so its facts cannot be trusted.
    has_grown: bool,
    is_last_round: bool,
}

/// A fact for each node.
pub(crate) fn survey(tree: &Tree) -> Vec<Fact> {
    let (facts, names) = (Vec::new(), alloc::vec![None; tree.local_count]);
    let mut survey = Survey { tree, facts, names, has_grown: false, is_last_round: false };
    for round in 1..=MAX_ROUNDS {
        (survey.has_grown, survey.is_last_round) = (false, round == MAX_ROUNDS);
        survey.facts.clear();
        (0..tree.nodes.len()).for_each(|id| survey.add(id));
        if !survey.has_grown {
            break;
        }
    }
    survey.facts
}

impl Survey<'_> {
    fn add(&mut self, id: Id) {
        let (operands, mut fact) = (self.tree.operands(id), Fact::new());
        let bounds = match &self.tree[id].kind {
            Kind::Construct(construct) => self.construct(construct, operands, &mut fact),
            Kind::Op(op) => {
                let bounds = self.run_all(operands, &mut fact);
                self.value(op, &bounds, &mut fact.draws)
            }
        };
        match bounds {
            Ok(bounds) => fact.bounds = bounds,
            Err(_) if fact.fails_at.is_some() => {}
            Err(error) => (fact.fails_at, fact.error) = (Some(id), Some(error)),
        }
        self.facts.push(fact);
    }

    /// Adds the nodes to `fact`, and gives their bounds.
    fn run_all(&self, nodes: &[Id], fact: &mut Fact) -> Vec<Range> {
        nodes.iter().for_each(|&node| fact.run(&self.facts[node], 1));
        nodes.iter().map(|&node| self.facts[node].bounds).collect()
    }

    fn value(&mut self, op: &Op, operands: &[Range], draws: &mut u64) -> Result<Range> {
        Ok(match op {
            Op::Number(number) => (*number).into(),
            Op::Variable(_) => Range::ANY,
            Op::Name(local) => self.names[usize::from(*local)].unwrap_or(Range::ANY),
            Op::Bind(binding) => self.bind(binding, operands[0]),
            Op::Label { .. } => operands[0],
            Op::Not => truth(operands[0].can_be(true), operands[0].can_be(false)),
            Op::Unary(unary) => match operands[0].exact() {
                Some(value) => unary.apply(value)?.into(),
                None => operands[0].unary(*unary).unwrap_or(Range::ANY),
            },
            Op::Binary(operator) => binary(operands[0], *operator, operands[1])?,
            Op::Extreme(extreme) => {
                exact(operands).map_or(Ok(0), |values| extreme.position(&values))?;
                (1..operands.len()).fold(operands[0], |a, b| a.extreme(extreme.end(b), operands[b]))
            }
            Op::Chance(chance) => {
                *draws = draws.saturating_add(1);
                let die = exact(operands).map(|values| chance.die(&values)).transpose()?;
                die.map_or(truth(true, true), |die| truth(die.misses > 0, die.misses < die.sides))
            }
            Op::Between => {
                *draws = draws.saturating_add(1);
                exact(operands).map(|bounds| between(bounds[0], bounds[1])).transpose()?;
                operands[0].up_to(operands[1])
            }
            Op::Dice(term) => dice(term, operands, draws)?,
            Op::Group(term) => group(term, operands)?,
            Op::Read(read) => {
                read.reader.k(operands.get(1).map_or(Total::ONE, |k| k.safest()))?;
                if read.reader.counts_dice() { Range::COUNT } else { Range::ANY }
            }
        })
    }

    fn construct(&self, construct: &Construct, operands: &[Id], fact: &mut Fact) -> Result<Range> {
        let part = |rank: usize| &self.facts[operands[rank]];
        match construct {
            Construct::If => Ok(self.branches(operands, fact)),
            Construct::Choice(choice) => self.rows(choice, operands, fact),
            Construct::Let | Construct::Loop | Construct::Pass => self.bindings(operands, fact),
            Construct::Repeat => {
                fact.run(part(0), 1);
                fact.run(part(1), part(0).bounds.least_count());
                passes(part(0).bounds.safest())?;
                Ok(part(1).bounds.multiply(part(0).bounds).unwrap_or(Range::ANY))
            }
            &Construct::Logic(decider) => {
                let (left, right) = (part(0).bounds, part(1).bounds);
                fact.run(part(0), 1);
                fact.run(part(1), (!left.can_be(decider)).into());
                let can_give = |truth: bool| match truth == decider {
                    true => left.can_be(truth) || right.can_be(truth),
                    false => left.can_be(truth) && right.can_be(truth),
                };
                Ok(truth(can_give(false), can_give(true)))
            }
        }
    }

    fn bind(&mut self, binding: &Binding, bounds: Range) -> Range {
        let name = &mut self.names[usize::from(binding.local)];
        *name = Some(match *name {
            _ if binding.purpose == Purpose::Plain => bounds,
            _ if self.is_last_round => Range::ANY,
            None => bounds,
            Some(known) => {
                self.has_grown |= known.widen(bounds) != known;
                known.widen(bounds)
            }
        });
        bounds
    }

    fn bindings(&self, parts: &[Id], fact: &mut Fact) -> Result<Range> {
        for &id in parts {
            let node = &self.tree[id];
            fact.run(&self.facts[id], (node.part != Part::Pass).into());
            if node.part == Part::Condition && !self.facts[id].bounds.can_be(false) {
                let error = refusal!(Limit, "this condition always holds, so its loop never ends");
                return Err(error.at(node.span));
            }
        }
        Ok(self.facts[parts[parts.len() - 1]].bounds)
    }

    fn branches(&self, parts: &[Id], fact: &mut Fact) -> Range {
        let mut ways = None;
        for pair in parts.chunks(2) {
            let mut condition = Range::from(Total::ONE);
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

    fn rows(&self, choice: &Choice, parts: &[Id], fact: &mut Fact) -> Result<Range> {
        let (values, rows) = parts.split_at(choice.first_row());
        let ends = self.run_all(values, fact).into_iter().map(|bounds| bounds.ends().into());
        let (lows, highs): (Vec<Total>, Vec<Total>) = ends.unzip();
        let (is_weighted, mut ways) = (choice.is_weighted, None);
        if is_weighted {
            if lows[1..] == highs[1..] || choice.weights(&highs).all(|weight| weight <= 0) {
                choice.whole_weights(&highs).map(drop)?;
            }
            fact.draws = fact.draws.saturating_add(1);
        }
        for (&key, &row) in choice.keys.iter().zip(rows) {
            let ([least_low, least_high], [most_low, most_high]) =
                (key.ends(&lows), key.ends(&highs));
            let holds = |low: Option<Total>, above: Total, below: Total, high: Option<Total>| {
                low.is_none_or(|low| low <= above) && high.is_none_or(|high| below <= high)
            };
            let can_hold = match is_weighted {
                true => most_high.is_some_and(|weight| weight > 0),
                false => holds(least_low, highs[0], lows[0], most_high),
            };
            if can_hold {
                fact.branch_into(&self.facts[row], &mut ways);
            }
            if !is_weighted && holds(most_low, lows[0], highs[0], least_high) {
                break;
            }
        }
        *fact = ways.ok_or_else(|| {
            refusal!(OutOfRange, "no row of this table matches the value that it looks up")
        })?;
        Ok(fact.bounds)
    }
}

impl Range {
    /// Whether it can be true as a condition, or can be false.
    fn can_be(self, truth: bool) -> bool {
        if truth { self.exact() != Some(Total::ZERO) } else { self.overlaps(Total::ZERO.into()) }
    }

    /// A value near to 1. If it is refused as a count, sides or `k`, so is every value in the range.
    pub(crate) fn safest(self) -> Total {
        let [low, high] = self.ends();
        Total::ONE.max(low).min(high)
    }

    /// The least that it can be as a number of dice or passes.
    fn least_count(self) -> u64 {
        self.ends()[0].floor().max(0).unsigned_abs()
    }
}

/// Their values, if each has only one.
fn exact(ranges: &[Range]) -> Option<Vec<Total>> {
    ranges.iter().map(|range| range.exact()).collect()
}

/// 1 if something holds, else 0.
fn truth(can_fail: bool, can_hold: bool) -> Range {
    Range::new((!can_fail).into(), can_hold.into())
}

/// An error means that every pair of values gives one.
fn binary(a: Range, binary: Binary, b: Range) -> Result<Range> {
    let divides = matches!(binary, Binary::Divide | Binary::FloorDivide | Binary::Remainder);
    match (a.exact(), b.exact()) {
        (Some(a), Some(b)) => binary.apply(a, b).map(Range::from),
        (_, Some(Total::ZERO)) if divides => binary.apply(Total::ONE, Total::ZERO).map(Range::from),
        _ if divides && b.overlaps(Total::ZERO.into()) => Ok(Range::ANY),
        _ => a.binary(binary, b).or_else(|overflow| {
            // Whole numbers of one sign pass the limit everywhere if they do so at each corner.
            let is_plain = |side: Range| side.whole && !side.has_both_signs();
            let fails = |a: Total| b.ends().iter().all(|&b| binary.apply(a, b).is_err());
            let always = is_plain(a) && is_plain(b) && a.ends().into_iter().all(fails);
            if always { Err(overflow) } else { Ok(Range::ANY) }
        }),
    }
}

fn dice(dice: &Dice, operands: &[Range], draws: &mut u64) -> Result<Range> {
    let safest: Vec<Total> = operands.iter().map(|bounds| bounds.safest()).collect();
    // A larger deck or a smaller deal may be allowed where the safest is not.
    let is_sure = dice.sides.deck().is_none() || exact(operands).is_some();
    let (pool, count) =
        (is_sure.then(|| dice.pool(&safest)).transpose()?, dice.count.range(operands));
    *draws = draws.saturating_add(count.least_count());
    let faces = match &dice.sides {
        Sides::Numbered(sides) => Range::new(1, sides.range(operands).ends()[1].ceil().max(1)),
        Sides::Listed(faces) => Range::new(faces.die().range().0, faces.die().range().1),
        Sides::Deck(deck) if deck.symbols.is_none() => Range::new(deck.range().0, deck.range().1),
        Sides::Symbols(_) | Sides::Deck(_) => return Ok(Range::ANY),
    };
    let mut storage = Rules::default();
    let Some(pool) = pool.filter(|_| !dice.modifiers.written.is_empty()) else {
        return Ok(scored(faces, count, &storage));
    };
    let after_count = &operands[usize::from(dice.count.literal().is_none())..];
    if after_count.iter().any(|bounds| bounds.exact().is_none()) {
        return Ok(Range::ANY);
    }
    // The count matters to one check, and that treats every count but 1 alike.
    Ok(scored(faces, count, dice.rules(&safest, pool, &mut storage)?))
}

fn group(group: &Group, operands: &[Range]) -> Result<Range> {
    let (entries, numbers) = operands.split_at(group.entries.len());
    if numbers.iter().any(|bounds| bounds.exact().is_none()) {
        return Ok(Range::ANY);
    }
    let safest: Vec<Total> = operands.iter().map(|bounds| bounds.safest()).collect();
    let (each, count) = (entries.iter().fold(entries[0], |a, &b| a.join(b)), entries.len() as i64);
    Ok(scored(each, Range::new(count, count), group.rules(&safest, &mut Rules::default())?))
}

/// What a term comes to, if it starts with `count` faces or entries that lie within `each`.
fn scored(each: Range, count: Range, rules: &Rules) -> Range {
    let kept = |count: Total| Window::new(&rules.scoring, count.floor().max(0) as u64).take as i64;
    let ([fewest, mut most], [low, high]) = (count.ends().map(kept), each.ends());
    let (mut low, mut high) = (low.floor(), high.ceil());
    if let Some(explosion) = rules.explosion {
        low = if low < explosion.penalty { i64::MIN } else { low - explosion.penalty };
        high = i64::MAX;
        most = if explosion.separate { i64::MAX } else { most };
    }
    let open = |low: i64, high: i64| {
        let range = Range::new(low, high);
        let low = if low == i64::MIN { Edge::Bottom } else { range.low };
        Range { low, high: if high == i64::MAX { Edge::Top } else { range.high }, ..range }
    };
    let each = match rules.scoring.success {
        Some(_) => Range::new(-i64::from(rules.scoring.thresholds().count() > 1), 1),
        None => Range { whole: each.whole, ..open(rules.clamp(low), rules.clamp(high)) },
    };
    each.multiply(open(fewest, most)).unwrap_or(Range::ANY)
}
