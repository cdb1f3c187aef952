//! Notes
//!
//! A note warns of text that is accepted, but often means something else. `dice_expression_text` gives its
//! message, and a spelling for the other meaning. A later release may give other notes for the same text.

use dice_core::NoteKind;

use crate::boundary::{Buffer, Handle, guard};
use crate::error::DiceStatus;
use crate::expression::DiceExpression;
use crate::flatten::{flags, narrow};

/// In `DiceNote.kind`: a count is an error for some values of its numbers: `7d10>=@tn`.
pub const DICE_NOTE_KIND_COUNT_CAN_FAIL: u32 = 2;
/// In `DiceNote.kind`: one die has many sides, where games roll a die for each digit: `d66`.
pub const DICE_NOTE_KIND_DIGIT_DICE: u32 = 3;
/// In `DiceNote.kind`: an `x` explodes, and looks like a multiplication: `3d6x5`.
pub const DICE_NOTE_KIND_X_EXPLODES: u32 = 4;
/// In `DiceNote.kind`: every roll of the line is an error, whatever its faces, variables and limits: `d6/0`.
pub const DICE_NOTE_KIND_NEVER_ROLLS: u32 = 8;
/// In `DiceNote.kind`: every roll of the line draws more faces than the default limit allows: `200000d6`.
pub const DICE_NOTE_KIND_PAST_DRAW_LIMIT: u32 = 9;

/// In `DiceNote.flags`: it has a spelling.
pub const DICE_NOTE_HAS_SPELLING: u32 = 1;

/// A warning about part of an expression's text.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceNote {
    /// A `DICE_NOTE_KIND_` value.
    pub kind: u32,
    /// `DICE_NOTE_` bits.
    pub flags: u32,
    /// The first byte of the notation that it is about.
    pub start: u32,
    /// One past the last.
    pub end: u32,
    /// For later releases.
    pub reserved: [u32; 4],
}

/// Gives the notes of an expression, in the order of its text. Nothing is rolled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_notes(
    expression: *const DiceExpression,
    notes: *mut DiceNote,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let all = DiceExpression::get(expression)?.notes().into_iter().map(|note| {
            let span = narrow(note.span());
            DiceNote {
                kind: note_kind(note.kind()),
                flags: flags([(DICE_NOTE_HAS_SPELLING, note.spelling().is_some())]),
                start: span.start,
                end: span.end,
                reserved: [0; 4],
            }
        });
        Buffer::new(notes, capacity, needed, "notes")?.fill(all)
    })
}

fn note_kind(kind: NoteKind) -> u32 {
    match kind {
        NoteKind::CountCanFail => DICE_NOTE_KIND_COUNT_CAN_FAIL,
        NoteKind::DigitDice => DICE_NOTE_KIND_DIGIT_DICE,
        NoteKind::XExplodes => DICE_NOTE_KIND_X_EXPLODES,
        NoteKind::NeverRolls => DICE_NOTE_KIND_NEVER_ROLLS,
        NoteKind::PastDrawLimit => DICE_NOTE_KIND_PAST_DRAW_LIMIT,
        _ => unreachable!("a kind of note has no number"),
    }
}

#[test]
fn every_kind_of_note_has_its_own_number() {
    assert!(NoteKind::ALL.iter().map(|&kind| note_kind(kind)).is_sorted_by(|a, b| a < b));
}
