//! The flat arrays behind an outcome, and how a roll fills them.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::num::NonZeroU16;
use core::ops::Range;

use super::dice::Face;
use super::ledger::{Entry, Ledger};
use super::records::{DiceRecords, DieRecord, ResultRecord, TermKind, TermRecord};
use super::room::Room;
use crate::compiled::Compiled;
use crate::meaning::{Binary, End, Group, Item, Node, Op, Sort, Step, Turn};
use crate::roll::{Cause, Marks, PoolDie, Recorder};
use crate::syntax::Parsed;
use crate::total::Total;

#[derive(Clone, Default)]
pub(super) struct Breakdown {
    /// What was rolled last. It stays when the roll is forgotten, as it is likely to be rolled again.
    pub(super) line: Option<Arc<Compiled>>,
    pub(super) results: Vec<ResultRecord>,
    pub(super) terms: Vec<TermRecord>,
    pub(super) dice: Vec<DieRecord>,
    pub(super) faces: Room<Face>,
    /// Every face, in draw order.
    pub(super) draws: Room<i64>,
    /// How many dice all the terms have.
    pub(super) die_count: u32,
    /// The indices of the dice that a reroll threw again, ascending.
    pub(super) thrown_again: Vec<usize>,
    /// The values of the variables, by slot.
    pub(super) values: Vec<Total>,
    pub(super) draw_limit: u32,
    /// The terms that made the value at a place on the roll's stack begin at that place here, and
    /// end at the next.
    pub(super) bounds: Vec<usize>,
    /// The dice of the term being rolled.
    pool: DiceRecords,
    /// The later faces of the term being rolled, in draw order.
    later: Vec<LaterFace>,
    pub(super) ledger: Ledger,
    /// The operand that followed each turn of a construct, so that the description can take the same way.
    pub(super) turns: Vec<Option<NonZeroU16>>,
    first_turn: usize,
    /// The argument of each reader that ran, so that the roles of its dice can be found.
    pub(super) arguments: Vec<Total>,
    first_argument: usize,
    in_rule: bool,
    /// For each name, whether its last value came from dice or labels.
    pub(super) rolled_names: Vec<bool>,
}

#[derive(Clone)]
struct LaterFace {
    /// The index of the die that caused it, and its place in the draw order.
    rank: (u32, u32),
    cause: Cause,
    value: i64,
}

impl Breakdown {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.results.clear();
        self.terms.clear();
        self.dice.clear();
        self.faces.clear();
        self.draws.clear();
        self.die_count = 0;
        self.thrown_again.clear();
        self.values.clear();
        self.later.clear();
        self.ledger.clear();
        self.turns.clear();
        self.arguments.clear();
    }

    #[inline]
    pub(super) fn start(&mut self, line: &Arc<Compiled>, draw_limit: u32) {
        self.clear();
        self.draw_limit = draw_limit;
        (self.first_turn, self.first_argument) = (0, 0);
        if !self.line.as_ref().is_some_and(|last| Arc::ptr_eq(last, line)) {
            self.change_line(line);
        }
        self.bounds[0] = 0;
    }

    #[inline(never)]
    fn change_line(&mut self, line: &Arc<Compiled>) {
        self.line = Some(Arc::clone(line));
        self.bounds.resize(line.parsed.tree.stack_height + 2, 0);
    }

    /// What was rolled. There must be a result.
    #[inline]
    pub(super) fn parsed(&self) -> &Parsed {
        &self.line.as_ref().expect("a result comes from a line").parsed
    }

    #[inline]
    pub(super) fn node_of(&self, term: &TermRecord) -> &Node {
        &self.parsed().tree[term.node.into()]
    }

    pub(super) fn text(&self) -> &str {
        if self.results.is_empty() { "" } else { &self.parsed().text }
    }

    /// The terms that made the value at `place` on the stack.
    pub(super) fn terms_at(&self, place: usize) -> Range<usize> {
        self.bounds[place]..self.bounds[place + 1]
    }

    /// Adds a term as the parent of those in `inner` that have none.
    #[inline(always)]
    pub(super) fn add_term(&mut self, term: TermRecord, inner: Range<usize>) {
        if !inner.is_empty() {
            self.adopt(inner);
        }
        self.terms.push(term);
    }

    /// Makes the next term the parent of those in `inner` that have none.
    #[inline]
    fn adopt(&mut self, inner: Range<usize>) {
        let index = (self.terms.len() - self.bounds[0]) as u32;
        for inner in &mut self.terms[inner] {
            inner.parent.get_or_insert(index);
        }
    }

    /// Faces were drawn in rounds. This brings each die's together, at the end of the faces.
    #[inline(never)]
    fn gather_later_faces(&mut self, first_die: usize) {
        self.later.sort_unstable_by_key(|later| later.rank);
        for later in self.later.drain(..) {
            let faces = &mut self.dice[first_die + later.rank.0 as usize].faces;
            if later.cause != Cause::Extra && faces.len() == 1 {
                let end = self.faces.len() as u32;
                let first = self.faces[faces.start as usize];
                self.faces.push(first);
                *faces = end..end + 1;
            }
            let mark = if later.cause == Cause::Reroll { Marks::REROLLED } else { Marks::EXPLODED };
            self.faces[faces.end as usize - 1].marks = mark;
            if later.cause != Cause::Extra {
                self.faces.push(Face::new(later.value));
                faces.end += 1;
            }
        }
    }

    /// Whether some terms have no dice and no labels, even through names.
    pub(super) fn is_plain(&self, terms: Range<usize>) -> bool {
        !self.terms[terms].iter().any(|term| term.is_rolled || term.label.is_some())
    }

    fn note_effects(&mut self, Step { node, operands }: Step<'_, Total>, op: &Op, value: Total) {
        let place = node.place();
        if let Op::Extreme(extreme) = op {
            self.keep_one(place, operands, extreme.position(operands).unwrap_or(0));
        }
        if self.ledger.is_open() {
            self.ledger.note_step(op, &self.bounds[place..], operands, value);
        }
    }

    fn drop_terms(&mut self, terms: Range<usize>) {
        self.terms[terms].iter_mut().for_each(|term| term.marks.add(Marks::DROPPED));
    }

    /// Drops every value from `place` on but the winner. A plain winner is a bound on the nearest rolled value.
    fn keep_one(&mut self, place: usize, values: &[Total], winner: usize) {
        let (bound, mut held) = (values[winner], None);
        if self.ledger.is_open() && self.is_plain(self.terms_at(place + winner)) {
            let rolled =
                (0..values.len()).filter(|&one| !self.is_plain(self.terms_at(place + one)));
            let nearer = |a: &usize, b: &usize| match values[*a].max(values[*b]) > bound {
                true => values[*a].cmp(&values[*b]),
                false => values[*b].cmp(&values[*a]),
            };
            held = rolled.min_by(nearer);
        }
        for loser in (0..values.len()).filter(|&index| index != winner) {
            let terms = self.terms_at(place + loser);
            let hold =
                held.filter(|&held| held == loser).map(|_| Entry::Hold([values[loser], bound]));
            self.drop_terms(terms.clone());
            self.ledger.note(terms, hold.unwrap_or(Entry::LeaveOut));
        }
    }
}

impl Recorder for Breakdown {
    const HOLDS_FACES: bool = true;

    #[inline]
    fn variables(&mut self, values: impl Iterator<Item = Total>) {
        // For so few values, `extend` takes longer.
        values.for_each(|value| self.values.push(value));
    }

    #[inline]
    fn begin(&mut self, item: &Item) {
        (self.in_rule, self.first_turn) = (item.is_rule, self.turns.len());
        self.first_argument = self.arguments.len();
    }

    #[inline(always)]
    fn first_faces(&mut self, count: usize) -> impl FnMut(usize, i64) {
        let first_face = self.faces.len() as u32;
        self.pool = DiceRecords { count: count as u32, first_face, first_die: None };
        let (draws, faces) = (self.draws.grow(count, 0), self.faces.grow(count, Face::new(0)));
        #[inline(always)]
        move |index, value| (draws[index], faces[index]) = (value, Face::new(value))
    }

    #[inline]
    fn later_face(&mut self, die: usize, value: i64, cause: Cause) {
        self.later.push(LaterFace { rank: (die as u32, self.later.len() as u32), cause, value });
        self.draws.push(value);
    }

    #[inline]
    fn pool(&mut self, dice: &[PoolDie], sort: Option<End>) {
        for later in self.later.iter().filter(|later| later.cause == Cause::Extra) {
            self.faces.push(Face::new(later.value));
        }
        let (first_die, first_face) = (self.dice.len(), self.pool.first_face);
        self.pool =
            DiceRecords { count: dice.len() as u32, first_face, first_die: Some(first_die as u32) };
        let record = |(index, die): (usize, &PoolDie)| {
            DieRecord::new(first_face, index, die.value, die.marks)
        };
        self.dice.extend(dice.iter().enumerate().map(record));
        if !self.later.is_empty() {
            self.gather_later_faces(first_die);
        }
        if let Some(end) = sort {
            self.dice[first_die..]
                .sort_unstable_by(|a, b| end.order(a.value, b.value).then(a.index.cmp(&b.index)));
        }
    }

    #[inline(always)]
    fn marked_pool(&mut self, marks: impl Fn(usize, i64) -> Marks) {
        let first_die = self.dice.len();
        self.pool.first_die = Some(first_die as u32);
        let (first_face, faces) =
            (self.pool.first_face, &self.faces[self.pool.first_face as usize..]);
        let record = |(index, face): (usize, &Face)| {
            DieRecord::new(first_face, index, face.value, marks(index, face.value))
        };
        self.dice.extend(faces.iter().enumerate().map(record));
        if !self.later.is_empty() {
            for later in &self.later {
                self.dice[first_die + later.rank.0 as usize].value += later.value;
            }
            self.gather_later_faces(first_die);
        }
    }

    #[inline(always)]
    fn dice_term(&mut self, step: Step<'_, Total>, sides: u32, subtotal: i64) {
        let (Step { node, operands }, place) = (step, step.node.place());
        let DiceRecords { count, first_face, first_die } = self.pool;
        let term = TermRecord {
            // Copied as a whole, it goes through the stack, and the processor waits for it there.
            dice: DiceRecords { count, first_face, first_die },
            dice_before: self.die_count,
            sides,
            sort: if node.dice().is_some() { node.sort } else { Sort::Number },
            ..TermRecord::new(TermKind::of_dice(node), node, node.span, subtotal.into())
        };
        self.die_count += count;
        if !operands.is_empty() {
            self.adopt(self.bounds[place]..self.bounds[place + operands.len()]);
        }
        self.terms.push(term);
    }

    fn group(&mut self, step: Step<'_, Total>, group: &Group, scored: &[PoolDie], subtotal: Total) {
        let (Step { node, operands }, place, is_count) =
            (step, step.node.place(), group.modifiers.counts());
        let term = |kind, span, total| TermRecord::new(kind, node, span, total);
        let mut kept = (0..scored.len()).filter(|&index| !scored[index].marks.has(Marks::DROPPED));
        let winner = kept.next().filter(|_| !is_count && kept.next().is_none());
        if let Some(winner) = winner {
            self.keep_one(place, &operands[..scored.len()], winner);
        }
        for (index, &PoolDie { marks, .. }) in scored.iter().enumerate() {
            let (inner, is_dropped) = (self.terms_at(place + index), marks.has(Marks::DROPPED));
            if winner.is_none() && is_dropped {
                self.drop_terms(inner.clone());
            }
            if winner.is_none() && (is_dropped || is_count) {
                self.ledger.note(inner.clone(), Entry::LeaveOut);
            }
            let entry = term(TermKind::Entry, group.entries[index], operands[index]);
            self.add_term(TermRecord { marks, ..entry }, inner);
        }
        self.add_term(
            term(TermKind::Group, node.span, subtotal),
            self.bounds[place]..self.terms.len(),
        );
    }

    #[inline]
    fn step(&mut self, step @ Step { node, .. }: Step<'_, Total>, op: &Op, total: Total) {
        let place = node.place();
        match *op {
            Op::Variable(_) | Op::Name(_) | Op::Read(_) if self.in_rule => {
                self.add_use(step, op, total)
            }
            Op::Number(_) | Op::Variable(_) | Op::Name(_) | Op::Binary(Binary::Add) => {}
            Op::Dice(_) if step.operands.is_empty() => {}
            Op::Bind(ref binding) => self.add_binding(node, binding, total),
            Op::Label { text, value } => {
                if let Some(span) = value {
                    let term = TermRecord::new(TermKind::Value, node, span, total);
                    self.add_term(term, self.terms_at(place));
                }
                self.terms.last_mut().into_iter().for_each(|term| term.label = Some(text));
                self.ledger.note(self.bounds[place]..self.terms.len(), Entry::Label(text, total));
            }
            Op::Binary(_) if !self.ledger.is_open() => {}
            Op::Not
            | Op::Unary(_)
            | Op::Binary(_)
            | Op::Extreme(_)
            | Op::Dice(_)
            | Op::Group(_)
            | Op::Chance(_)
            | Op::Between
            | Op::Read(_) => self.note_effects(step, op, total),
        }
        self.bounds[place + 1] = self.terms.len();
    }

    #[inline]
    fn end_operand(&mut self, turn: Turn<'_>, value: Total) {
        self.add_part(turn, value);
    }

    #[inline]
    fn go_on(&mut self, Turn { node, operand, .. }: Turn<'_>, next: Option<usize>) {
        self.turns.push(next.and_then(|rank| NonZeroU16::new(rank as u16)));
        // Every term so far belongs to the construct, and its next operand begins at one of these places.
        self.bounds[node.place() + 1..operand.place() + 3].fill(self.terms.len());
    }

    #[inline]
    fn result(&mut self, item: usize, total: Total) {
        let terms = self.bounds[0]..self.terms.len();
        self.bounds[0] = terms.end;
        let (entries, &mut Self { first_turn, first_argument, .. }) =
            (self.ledger.close(), &mut *self);
        self.results.push(ResultRecord { total, item, terms, entries, first_turn, first_argument });
    }
}
