//! Sorts the faces of a roll by the die that showed them, so that a second roll can give each die its own.
//!
//! A term is the same in both rolls if it is written at the same place, and is rolled for the same result
//! in the same pass of each loop. What that means for draws is permanent: see `docs/determinism.md`.

use alloc::vec::Vec;
use core::cell::RefCell;

use smallvec::SmallVec;

use crate::die::Die;
use crate::error::Result;
use crate::meaning::{Id, Item, Part, Turn};
use crate::roll::{Cause, Recorder, Roller};
use crate::source::{FaceSource, draw_face};

/// The index of a dice term in the order of rolling, and that of a die as it joined the term.
pub(super) type Place = (usize, usize);

#[derive(Default)]
pub(super) struct Throws {
    pub(super) draws: Vec<i64>,
    terms: Vec<ThrownTerm>,
    /// For each node, the terms that it gave. Their moments ascend.
    terms_of_node: Vec<Vec<usize>>,
}

/// When a term was rolled: the number of its result, and then each loop around it that is past its first
/// pass, with the passes that it has made. A loop is known by its node.
type Moment = (usize, Vec<(usize, usize)>);

#[derive(Default)]
struct ThrownTerm {
    moment: Moment,
    /// Those of its first die. Each later card of a deal has one fewer.
    sides: u32,
    /// For each die that it began with, all that was drawn for that die and for the extra dice that it led to.
    lines: Vec<SmallVec<[Throw; 1]>>,
    /// For each die, its line and the index of its first face there.
    dice: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, Default)]
struct Throw {
    /// `None` if it is to be drawn again.
    face: Option<i64>,
    is_marked: bool,
}

impl Throws {
    /// Rolls again. Each die takes its faces from here while it has any, and then from `source`.
    pub(super) fn roll(&self, roller: Roller<'_>, source: &mut dyn FaceSource) -> Result<Self> {
        let (after, moment) = Default::default();
        let roll = Roll { before: self, after, source, moment, same_term: None, line: None };
        let roll = RefCell::new(roll);
        roller.walk(&mut &roll, &mut &roll)?;
        Ok(roll.into_inner().after)
    }

    pub(super) fn mark(&mut self, (term, die): Place) {
        let (line, first) = self.terms[term].dice[die];
        self.terms[term].lines[line][first].is_marked = true;
    }

    pub(super) fn is_marked(&self, (term, die): Place) -> bool {
        let (line, first) = self.terms[term].dice[die];
        self.terms[term].lines[line][first].is_marked
    }

    /// Marks a die, and forgets its faces and the extra dice that it led to.
    pub(super) fn forget(&mut self, (term, die): Place) {
        let (line, first) = self.terms[term].dice[die];
        let line = &mut self.terms[term].lines[line];
        if first < line.len() {
            line.truncate(first);
            line.push(Throw { face: None, is_marked: true });
        }
    }

    fn term(&self, node: usize, moment: &Moment) -> Option<&ThrownTerm> {
        let terms = self.terms_of_node.get(node)?;
        let found = terms.binary_search_by(|&term| self.terms[term].moment.cmp(moment)).ok()?;
        Some(&self.terms[terms[found]])
    }
}

/// Both the source and the recorder of the second roll.
struct Roll<'a> {
    before: &'a Throws,
    after: Throws,
    source: &'a mut dyn FaceSource,
    moment: Moment,
    /// What the term that is being rolled gave before.
    same_term: Option<&'a ThrownTerm>,
    /// The line that the next face is for, unless that is the first face of a die that the term begins with.
    line: Option<usize>,
}

impl Roll<'_> {
    fn term(&mut self) -> &mut ThrownTerm {
        self.after.terms.last_mut().expect("a term begins before its faces are drawn")
    }

    fn throw(&mut self, die: Die<'_>) -> Result<i64> {
        let (line, term) = (self.line, self.term());
        if term.lines.is_empty() {
            term.sides = die.sides();
        }
        let line = line.unwrap_or_else(|| {
            term.dice.push((term.lines.len(), 0));
            term.lines.push(SmallVec::new());
            term.lines.len() - 1
        });
        let (step, sides) = (term.lines[line].len(), term.sides);
        let same_term = self.same_term.filter(|term| term.sides == sides);
        let before = same_term.and_then(|term| term.lines.get(line)?.get(step).copied());
        let Throw { face, is_marked } = before.unwrap_or_default();
        let face = face.map_or_else(|| draw_face(self.source, die), Ok)?;
        self.term().lines[line].push(Throw { face: Some(face), is_marked });
        self.after.draws.push(face);
        Ok(face)
    }
}

impl FaceSource for &RefCell<Roll<'_>> {
    fn draw(&mut self, die: Die<'_>) -> Result<u32> {
        let face = self.borrow_mut().throw(die)?;
        Ok(die.index_of(face).expect("this die has shown the face"))
    }
}

impl Recorder for &RefCell<Roll<'_>> {
    const HOLDS_FACES: bool = true;

    fn begin(&mut self, _: &Item) {
        self.borrow_mut().moment.0 += 1;
    }

    fn next_dice(&mut self, node: Id) {
        let roll = &mut *self.borrow_mut();
        (roll.same_term, roll.line) = (roll.before.term(node, &roll.moment), None);
        let Throws { terms, terms_of_node, .. } = &mut roll.after;
        terms_of_node.resize_with(terms_of_node.len().max(node + 1), Vec::new);
        terms_of_node[node].push(terms.len());
        terms.push(ThrownTerm { moment: roll.moment.clone(), ..ThrownTerm::default() });
    }

    fn next_face(&mut self, die: usize) {
        let mut roll = self.borrow_mut();
        roll.line = Some(roll.term().dice[die].0);
    }

    fn later_face(&mut self, die: usize, _: i64, cause: Cause) {
        if cause == Cause::Extra {
            let mut roll = self.borrow_mut();
            let ThrownTerm { lines, dice, .. } = roll.term();
            dice.push((dice[die].0, lines[dice[die].0].len() - 1));
        }
    }

    fn go_on(&mut self, Turn { node, operand, .. }: Turn<'_>, next: Option<usize>) {
        let (mut roll, end) = (self.borrow_mut(), node.id());
        let goes_on = match operand.part {
            Part::Pass => next.is_some(),
            Part::Condition if next != Some(operand.rank() + 1) => false,
            Part::Condition
            | Part::Value
            | Part::Subtracted
            | Part::Branch
            | Part::Binding
            | Part::Clause
            | Part::Side
            | Part::Subject
            | Part::Setting => return,
        };
        let passes = roll.moment.1.pop_if(|last| last.0 == end).map_or(0, |last| last.1);
        roll.moment.1.extend(goes_on.then_some((end, passes + 1)));
    }
}
