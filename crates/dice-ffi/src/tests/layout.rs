use std::mem::offset_of;

use crate::breakdown::{DiceBreakdown, DiceFace, DiceResult, DiceRolledDie, DiceTerm};
use crate::compose::DicePart;
use crate::description::{DicePiece, DicePieces};
use crate::drops::{DiceDrop, DiceDropList};
use crate::error::DiceError;
use crate::expression::DiceExpressionInfo;
use crate::histogram::{DiceHistogramInfo, DiceHistogramRow};
use crate::inputs::{DiceInputs, DiceVariable};
use crate::list::{DiceBadLine, DiceListEntry};
use crate::notes::DiceNote;
use crate::odds::{DiceContest, DiceOddsInfo, DiceOddsRow, DiceSummary};
use crate::rates::{DiceRate, DiceRatesInfo};
use crate::rng::DiceRng;
use crate::roll::DiceRoll;
use crate::source::{DiceDie, DiceSource};
use crate::tables::{DiceTableField, DiceTableInfo, DiceTableProblem, DiceTableRow};
use crate::text::DiceText;
use crate::total::DiceTotal;
use crate::written::DiceWrittenTerm;

const POINTER: usize = size_of::<usize>();

macro_rules! assert_layout {
    ($type:ty, $size:expr, $($field:ident: $offset:expr),+) => {
        assert_eq!(size_of::<$type>(), $size, stringify!($type));
        $(assert_eq!(offset_of!($type, $field), $offset, stringify!($type.$field));)+
    };
}

#[test]
fn structs_keep_their_layout() {
    assert_layout!(DiceRoll, 12, dice_count: 0, face_count: 4, modifier: 8);
    assert_layout!(DiceRng, 40, opaque: 0);
    assert_layout!(DiceError, 640, status: 0, kind: 4, flags: 8, start: 12, end: 16,
        needed_sides: 20, needed_die: 24, message: 88, hint: 344);
    assert_layout!(DiceDie, POINTER + 16, custom_faces: 0, sides: POINTER,
        highest_index: POINTER + 4, lowest_index: POINTER + 8);
    assert_layout!(DiceSource, 40 + 6 * POINTER, kind: 0, flags: 4, rng: 8, faces: 8 + POINTER,
        face_count: 8 + 2 * POINTER, faces_taken: 8 + 3 * POINTER, draw: 8 + 4 * POINTER,
        context: 8 + 5 * POINTER);
}

#[test]
fn the_structs_of_expressions_keep_their_layout() {
    assert_layout!(DiceTotal, 16, numerator: 0, denominator: 8);
    assert_layout!(DiceVariable, 2 * POINTER + 8, name: 0, name_length: POINTER, value: 2 * POINTER);
    assert_layout!(DiceInputs, 48 + 4 * POINTER, flags: 0, draw_limit: 4, work_limit: 8,
        variables: 16, variable_count: 16 + POINTER, slot_values: 16 + 2 * POINTER,
        slot_count: 16 + 3 * POINTER, doubles: 16 + 4 * POINTER, totals: 16 + 5 * POINTER);
    assert_layout!(DiceExpressionInfo, 64, flags: 0, result_count: 4, variable_count: 8, roll: 12,
        name_count: 24);
    assert_layout!(DiceWrittenTerm, 64, count: 0, sides: 8, kind: 12, flags: 16, start: 20, end: 24,
        label_start: 28, label_end: 32, name: 36);
    assert_layout!(DiceNote, 32, kind: 0, flags: 4, start: 8, end: 12);
    assert_layout!(DicePart, 24 + 2 * POINTER, kind: 0, term: 4, label: 8, label_length: 8 + POINTER);
    assert_layout!(DiceListEntry, 2 * POINTER + 40, name: 0, expression: POINTER,
        name_length: 2 * POINTER, line: 2 * POINTER + 4);
    assert_layout!(DiceBadLine, 2 * POINTER + 688, name: 0, text: POINTER,
        name_length: 2 * POINTER, text_length: 2 * POINTER + 4, line: 2 * POINTER + 8,
        column: 2 * POINTER + 12, error: 2 * POINTER + 16);
}

#[test]
fn the_records_of_a_breakdown_keep_their_layout() {
    assert_layout!(DiceResult, 64, total: 0, start: 16, end: 20, first_term: 24, term_count: 28,
        first_die: 32, die_count: 36, word: 40);
    assert_layout!(DiceTerm, 80, subtotal: 0, kind: 16, flags: 20, start: 24, end: 28,
        label_start: 32, label_end: 36, sides: 40, parent: 44, first_die: 48, die_count: 52,
        word: 56, name: 60);
    assert_layout!(DiceRolledDie, 40, value: 0, flags: 8, sides: 12, term: 16, first_face: 20,
        face_count: 24, first_symbol: 28, symbol_count: 32);
    assert_layout!(DiceText, 2 * POINTER, text: 0, length: POINTER);
    assert_layout!(DicePiece, 48, value: 0, kind: 16, flags: 20, start: 24, end: 28, term: 32,
        die: 36);
    assert_layout!(DicePieces, 2 * POINTER + 24, text: 0, pieces: POINTER, text_length: 2 * POINTER,
        piece_count: 2 * POINTER + 4);
    assert_layout!(DiceFace, 24, value: 0, flags: 8);
    assert_layout!(DiceBreakdown, 6 * POINTER + 48, notation: 0, notation_length: POINTER,
        results: 2 * POINTER, terms: 3 * POINTER, dice: 4 * POINTER, faces: 5 * POINTER,
        result_count: 6 * POINTER, term_count: 6 * POINTER + 4, die_count: 6 * POINTER + 8,
        face_count: 6 * POINTER + 12);
}

#[test]
fn the_records_of_odds_keep_their_layout() {
    assert_layout!(DiceSummary, 64, min: 0, max: 16, mean: 32, flags: 40);
    assert_layout!(DiceOddsInfo, 128, summary: 0, std_dev: 64, omitted: 72, row_count: 80);
    assert_layout!(DiceOddsRow, 48, value: 0, probability: 16, at_least: 24, at_most: 32);
    assert_layout!(DiceContest, 32, beats: 0, ties: 8, loses: 16);
    assert_layout!(DiceHistogramInfo, 64, trials: 0, mean: 8, std_dev: 16, row_count: 24);
    assert_layout!(DiceHistogramRow, 32, value: 0, count: 16);
}

#[test]
fn the_records_of_tables_keep_their_layout() {
    const TEXT: usize = 2 * POINTER;
    assert_layout!(DiceTableProblem, 680, row: 0, column: 4, error: 8);
    assert_layout!(DiceTableInfo, TEXT + 40, name: 0, index: TEXT, row_count: TEXT + 4);
    assert_layout!(DiceTableRow, TEXT + 40, item: 0, number: TEXT, field_count: TEXT + 4);
    assert_layout!(DiceTableField, 2 * TEXT, heading: 0, cell: TEXT);
    assert_layout!(DiceDrop, TEXT + 32, item: 0, amount: TEXT, table: TEXT + 8, row: TEXT + 12,
        flags: TEXT + 16);
    assert_layout!(DiceDropList, 2 * POINTER + 16, drops: 0, count: POINTER);
    assert_layout!(DiceRatesInfo, 64, nothing: 0, omitted: 8, item_count: 16);
    assert_layout!(DiceRate, TEXT + 48, item: 0, chance: TEXT, mean: TEXT + 8,
        rolls_for_even_chance: TEXT + 16);
}

/// The check for a zeroed generator reads the first four words, and must not count the fifth.
#[test]
fn the_engine_keeps_its_state_before_its_draw_count() {
    let mut engine = dice_core::DiceRng::from_seed(1);
    engine.next_word();
    let saved = engine.to_bytes();
    let words = saved[1..33].as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
    assert!(words.eq(DiceRng::from(engine).opaque.into_iter().take(4)));
    assert!(DiceRng { opaque: [0, 0, 0, 0, 1] }.engine().is_err());
    assert!(DiceRng { opaque: [0, 0, 0, 1, 0] }.engine().is_ok());
}
