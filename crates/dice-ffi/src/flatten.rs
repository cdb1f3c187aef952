//! The engine's outcome, and beside it the same roll as the arrays of a `DiceBreakdown`.

use alloc::vec::Vec;
use core::ops::Range;

use dice_core::{Face, Outcome, RollResult, RolledDie, Term, TermKind};

use crate::breakdown::*;
use crate::text::DiceText;
use crate::text_table::TextTable;

/// The arrays are filled when it is rolled into, so that threads can then share it.
#[derive(Default)]
pub(crate) struct FlatOutcome {
    pub(crate) engine: Outcome,
    arrays: Arrays,
}

#[derive(Default)]
struct Arrays {
    results: Vec<DiceResult>,
    terms: Vec<DiceTerm>,
    dice: Vec<DiceRolledDie>,
    faces: Vec<DiceFace>,
    texts: TextTable,
}

impl FlatOutcome {
    pub(crate) fn clear(&mut self) {
        self.engine.clear();
        self.arrays.clear();
    }

    /// Copies the engine's roll into the arrays.
    pub(crate) fn flatten(&mut self) {
        self.arrays.clear();
        self.engine.results().for_each(|result| self.arrays.add_result(result));
    }

    pub(crate) fn text(&self, number: usize) -> Option<DiceText> {
        self.arrays.texts.get(number)
    }

    pub(crate) fn first_term(&self, result: usize) -> u32 {
        self.arrays.results[result].first_term
    }

    /// The record of the last term that is wanted, in the result with this index.
    pub(crate) fn last_term(
        &self,
        result: usize,
        is_wanted: impl Fn(Term<'_>) -> bool,
    ) -> Option<DiceTerm> {
        let records = &self.arrays.terms[self.arrays.results.get(result)?.first_term as usize..];
        let terms = self.engine.result(result)?.terms().zip(records);
        terms.filter(|&(term, _)| is_wanted(term)).last().map(|(_, &record)| record)
    }

    pub(crate) fn breakdown(&self) -> DiceBreakdown {
        let Arrays { results, terms, dice, faces, .. } = &self.arrays;
        DiceBreakdown {
            notation: self.engine.text().as_ptr().cast(),
            notation_length: self.engine.text().len(),
            results: results.as_ptr(),
            terms: terms.as_ptr(),
            dice: dice.as_ptr(),
            faces: faces.as_ptr(),
            result_count: results.len() as u32,
            term_count: terms.len() as u32,
            die_count: dice.len() as u32,
            face_count: faces.len() as u32,
            reserved: [0; 4],
        }
    }
}

// The limits on notation, results and faces drawn keep every span and index within a `u32`.
impl Arrays {
    fn clear(&mut self) {
        self.results.clear();
        self.terms.clear();
        self.dice.clear();
        self.faces.clear();
        self.texts.clear();
    }

    fn add_result(&mut self, result: RollResult<'_>) {
        let (first_term, first_die) = (self.terms.len() as u32, self.dice.len() as u32);
        result.terms().for_each(|term| self.add_term(term, first_term));
        let Range { start, end } = narrow(result.span());
        self.results.push(DiceResult {
            total: result.total().into(),
            start,
            end,
            first_term,
            term_count: self.terms.len() as u32 - first_term,
            first_die,
            die_count: self.dice.len() as u32 - first_die,
            word: self.texts.add(result.word()),
            reserved: [0; 5],
        });
    }

    fn add_term(&mut self, term: Term<'_>, first_of_result: u32) {
        let first_die = self.dice.len() as u32;
        term.dice().for_each(|die| self.add_die(term, die));
        let name = if term.kind() == TermKind::Binding { term.name() } else { None };
        let (span, label) = (narrow(term.span()), narrow(term.label_span().unwrap_or_default()));
        self.terms.push(DiceTerm {
            subtotal: term.subtotal().into(),
            kind: term_kind(term.kind()),
            flags: term_flags(term),
            start: span.start,
            end: span.end,
            label_start: label.start,
            label_end: label.end,
            sides: term.sides(),
            parent: term.parent().map_or(-1, |index| first_of_result as i32 + index as i32),
            first_die,
            die_count: self.dice.len() as u32 - first_die,
            word: self.texts.add(term.word()),
            name: self.texts.add(name),
            reserved: [0; 4],
        });
    }

    // Most terms of a rule have no dice, and need not prepare for this.
    #[inline(never)]
    fn add_die(&mut self, term: Term<'_>, die: RolledDie<'_>) {
        let symbols = if term.is_number() { 0..0 } else { self.texts.add_symbols(term, die) };
        self.dice.push(DiceRolledDie {
            value: die.value(),
            flags: die_flags(die),
            sides: die.sides(),
            term: self.terms.len() as u32,
            first_face: self.faces.len() as u32,
            face_count: die.faces().len() as u32,
            first_symbol: symbols.start,
            symbol_count: symbols.len() as u32,
            reserved: [0; 1],
        });
        for &face in die.faces() {
            let (value, flags) = (face.value(), face_flags(face));
            self.faces.push(DiceFace { value, flags, reserved: [0; 3] });
        }
    }
}

pub(crate) fn narrow(span: Range<usize>) -> Range<u32> {
    span.start as u32..span.end as u32
}

/// The engine declares its kinds in the order of their numbers. A `match` would be a jump, which is hard to predict.
pub(crate) fn term_kind(kind: TermKind) -> u32 {
    kind as u32 + 1
}

#[test]
fn every_kind_of_term_has_its_own_number() {
    let numbers = [
        (TermKind::Dice, DICE_TERM_KIND_DICE),
        (TermKind::Group, DICE_TERM_KIND_GROUP),
        (TermKind::Entry, DICE_TERM_KIND_ENTRY),
        (TermKind::Value, DICE_TERM_KIND_VALUE),
        (TermKind::Binding, DICE_TERM_KIND_BINDING),
        (TermKind::Variable, DICE_TERM_KIND_VARIABLE),
        (TermKind::Condition, DICE_TERM_KIND_CONDITION),
        (TermKind::Branch, DICE_TERM_KIND_BRANCH),
        (TermKind::Pass, DICE_TERM_KIND_PASS),
        (TermKind::Reader, DICE_TERM_KIND_READER),
        (TermKind::Chance, DICE_TERM_KIND_CHANCE),
        (TermKind::Between, DICE_TERM_KIND_BETWEEN),
        (TermKind::Deal, DICE_TERM_KIND_DEAL),
    ];
    assert!(TermKind::ALL.iter().map(|&kind| (kind, term_kind(kind))).eq(numbers));
}

/// The union of the bits whose condition holds.
#[inline]
pub(crate) fn flags<const N: usize>(bits: [(u32, bool); N]) -> u32 {
    bits.iter().fold(0, |flags, &(bit, holds)| flags | if holds { bit } else { 0 })
}

fn term_flags(term: Term<'_>) -> u32 {
    flags([
        (DICE_TERM_LABELLED, term.label_span().is_some()),
        (DICE_TERM_CUSTOM, term.is_custom()),
        (DICE_TERM_COUNT, term.is_count()),
        (DICE_TERM_SUBTRACTED, term.is_subtracted()),
        (DICE_TERM_DROPPED, term.is_dropped()),
        (DICE_TERM_SUCCESS, term.is_success()),
        (DICE_TERM_FAILURE, term.is_failure()),
        (DICE_TERM_NOT_A_NUMBER, !term.is_number()),
    ])
}

fn die_flags(die: RolledDie<'_>) -> u32 {
    flags([
        (DICE_DIE_KEPT, die.is_kept()),
        (DICE_DIE_DROPPED, die.is_dropped()),
        (DICE_DIE_REROLLED, die.is_rerolled()),
        (DICE_DIE_EXPLODED, die.is_exploded()),
        (DICE_DIE_EXTRA, die.is_extra()),
        (DICE_DIE_CLAMPED, die.is_clamped()),
        (DICE_DIE_SUCCESS, die.is_success()),
        (DICE_DIE_FAILURE, die.is_failure()),
        (DICE_DIE_NATURAL_HIGHEST, die.is_natural_highest()),
        (DICE_DIE_NATURAL_LOWEST, die.is_natural_lowest()),
        (DICE_DIE_THROWN_AGAIN, die.is_thrown_again()),
    ])
}

fn face_flags(face: Face) -> u32 {
    flags([(DICE_FACE_REROLLED, face.is_rerolled()), (DICE_FACE_EXPLODED, face.is_exploded())])
}
