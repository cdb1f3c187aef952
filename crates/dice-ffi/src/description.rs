//! Descriptions
//!
//! A description holds the text of `dice_outcome_print_result` as typed pieces, for a log that colours
//! or translates it. Show a kind that you do not know as its text. In rich text, escape every piece:
//! labels, words and symbols are the user's own, and an operator may hold a <.
//!
//! It keeps its own text, so it may outlive the outcome. Reuse it, and describing allocates nothing.

use alloc::vec::Vec;
use core::ffi::c_char;

use dice_core::{Description, Piece, PieceKind};

use crate::boundary::{Handle, Out, guard, guard_reporting, invalid_argument, no_such};
use crate::error::{DiceError, DiceStatus};
use crate::flatten::flags;
use crate::outcome::DiceOutcome;
use crate::total::DiceTotal;

/// In `DicePiece.kind`: one space.
pub const DICE_PIECE_KIND_SPACE: u32 = 1;
/// In `DicePiece.kind`: between two steps: a line feed, and two spaces for each level. Its value is
/// the level.
pub const DICE_PIECE_KIND_LINE_BREAK: u32 = 2;
/// In `DicePiece.kind`: one bracket, comma, colon or question mark, or the `..` of a range.
pub const DICE_PIECE_KIND_PUNCTUATION: u32 = 3;
/// In `DicePiece.kind`: the `@` of a variable or name, a quote of a word or symbol, or a square
/// bracket of a label.
pub const DICE_PIECE_KIND_DELIMITER: u32 = 4;
/// In `DicePiece.kind`: a sign, such as `+`, `>=` or `=`.
pub const DICE_PIECE_KIND_OPERATOR: u32 = 5;
/// In `DicePiece.kind`: the name of a function, such as `max` or `count`. If the function reads a
/// pool, the value is what it read.
pub const DICE_PIECE_KIND_FUNCTION: u32 = 6;
/// In `DicePiece.kind`: a number as it was written, or that of a pass or row. It has its value.
pub const DICE_PIECE_KIND_NUMBER: u32 = 7;
/// In `DicePiece.kind`: dice without their modifiers, such as `4d6`. Its value is the term's
/// subtotal, if that is a number.
pub const DICE_PIECE_KIND_DICE: u32 = 8;
/// In `DicePiece.kind`: one modifier, such as `kh3` or `>=5`.
pub const DICE_PIECE_KIND_MODIFIER: u32 = 9;
/// In `DicePiece.kind`: a variable, without its `@`. It has its value.
pub const DICE_PIECE_KIND_VARIABLE: u32 = 10;
/// In `DicePiece.kind`: a name that `let` binds, without its `@`. It has its value, if that is a
/// number and not a pool.
pub const DICE_PIECE_KIND_NAME: u32 = 11;
/// In `DicePiece.kind`: a label, without its brackets.
pub const DICE_PIECE_KIND_LABEL: u32 = 12;
/// In `DicePiece.kind`: a word, without its quotes.
pub const DICE_PIECE_KIND_WORD: u32 = 13;
/// In `DicePiece.kind`: a symbol that a die shows, without its quotes. For a blank face the
/// text is empty.
pub const DICE_PIECE_KIND_SYMBOL: u32 = 14;
/// In `DicePiece.kind`: a face that a die showed. It has its value.
pub const DICE_PIECE_KIND_FACE: u32 = 15;
/// In `DicePiece.kind`: what a die, an entry, a variable, a name, a reader or a table's subject
/// came to. It has its value.
pub const DICE_PIECE_KIND_VALUE: u32 = 16;
/// In `DicePiece.kind`: the result, if it is a number. It has its value, and ends the line.
pub const DICE_PIECE_KIND_TOTAL: u32 = 17;
/// In `DicePiece.kind`: `r`, after a face that was rerolled.
pub const DICE_PIECE_KIND_REROLLED: u32 = 18;
/// In `DicePiece.kind`: `!`, after a face that exploded.
pub const DICE_PIECE_KIND_EXPLODED: u32 = 19;
/// In `DicePiece.kind`: `^`, after a die that was thrown again.
pub const DICE_PIECE_KIND_THROWN_AGAIN: u32 = 20;
/// In `DicePiece.kind`: `*`, after a die or entry that is a success.
pub const DICE_PIECE_KIND_SUCCESS: u32 = 21;
/// In `DicePiece.kind`: `f`, after a die or entry that is a failure.
pub const DICE_PIECE_KIND_FAILURE: u32 = 22;
/// In `DicePiece.kind`: `~`, before a die or entry that was dropped.
pub const DICE_PIECE_KIND_DROP_START: u32 = 23;
/// In `DicePiece.kind`: `~`, after a die or entry that was dropped.
pub const DICE_PIECE_KIND_DROP_END: u32 = 24;
/// In `DicePiece.kind`: `yes`, after a condition that held.
pub const DICE_PIECE_KIND_YES: u32 = 25;
/// In `DicePiece.kind`: `no`, after a condition that did not hold.
pub const DICE_PIECE_KIND_NO: u32 = 26;
/// In `DicePiece.kind`: `and`.
pub const DICE_PIECE_KIND_AND: u32 = 27;
/// In `DicePiece.kind`: `or`.
pub const DICE_PIECE_KIND_OR: u32 = 28;
/// In `DicePiece.kind`: `not`.
pub const DICE_PIECE_KIND_NOT: u32 = 29;
/// In `DicePiece.kind`: `picks`, before the row that a `table` or `weighted` took.
pub const DICE_PIECE_KIND_PICKS: u32 = 30;
/// In `DicePiece.kind`: `row`, before the number of a row of a `weighted`.
pub const DICE_PIECE_KIND_ROW: u32 = 31;
/// In `DicePiece.kind`: `else`, the last row of a `table`.
pub const DICE_PIECE_KIND_ELSE: u32 = 32;
/// In `DicePiece.kind`: `repeat`, before how many times.
pub const DICE_PIECE_KIND_REPEAT: u32 = 33;
/// In `DicePiece.kind`: `pass`, before the number of a pass.
pub const DICE_PIECE_KIND_PASS: u32 = 34;
/// In `DicePiece.kind`: `...`, in place of the passes that are left out.
pub const DICE_PIECE_KIND_OMITTED: u32 = 35;
/// In `DicePiece.kind`: `in`, between the two numbers of a `chance`.
pub const DICE_PIECE_KIND_IN: u32 = 36;

/// In `DicePiece.flags`: it stands for a number, which is its `value`.
pub const DICE_PIECE_HAS_VALUE: u32 = 0x1;

/// For `dice_outcome_describe`: give each step of a rule an indented line, and leave out the total.
pub const DICE_DESCRIBE_STEPS: u32 = 0x1;

/// One piece of a description.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DicePiece {
    /// The number that it stands for; 0 without `DICE_PIECE_HAS_VALUE`.
    pub value: DiceTotal,
    /// A `DICE_PIECE_KIND_` value.
    pub kind: u32,
    /// `DICE_PIECE_` bits.
    pub flags: u32,
    /// Its first byte in `DicePieces.text`, which is where the piece before it ends.
    pub start: u32,
    /// One past the last.
    pub end: u32,
    /// The index in `DiceBreakdown.terms` of the innermost term that it belongs to, or -1. A label
    /// belongs to the term that has it.
    pub term: i32,
    /// The index in `DiceBreakdown.dice` of the die that it shows or marks, or -1.
    pub die: i32,
    /// For later releases.
    pub reserved: [u32; 2],
}

/// The text and pieces of a description, which owns them: see `dice_outcome_describe`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DicePieces {
    /// The texts of all the pieces, joined, with no NUL after them.
    pub text: *const c_char,
    /// The pieces, in the order in which they are read.
    pub pieces: *const DicePiece,
    /// The bytes of `text`.
    pub text_length: u32,
    /// The length of `pieces`.
    pub piece_count: u32,
    /// For later releases.
    pub reserved: [u64; 2],
}

/// The memory that a result is described into.
pub struct DiceDescription {
    _opaque: (),
}

impl Handle for DiceDescription {
    type Value = (Description, Vec<DicePiece>);
    const NAME: &'static str = "description";
}

/// Makes an empty description, which you free with `dice_description_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_description_new(
    description: *mut *mut DiceDescription,
) -> DiceStatus {
    guard(|| {
        Out::new(description, "description")?
            .write(DiceDescription::into_handle(Default::default()));
        Ok(())
    })
}

/// Frees a description and its pieces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_description_free(description: *mut DiceDescription) {
    DiceDescription::free(description);
}

/// Describes one result into `description`, and lends its `pieces`. They last until the description is
/// passed to this function again or freed. `flags` holds `DICE_DESCRIBE_` bits.
///
/// More than a million pieces are `DICE_STATUS_CANNOT_EVALUATE`, with the kind `DICE_ERROR_KIND_LIMIT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_describe(
    outcome: *const DiceOutcome,
    result: usize,
    flags: u32,
    description: *mut DiceDescription,
    pieces: *mut DicePieces,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let (outcome, pieces) = (DiceOutcome::get(outcome)?, Out::new(pieces, "pieces")?);
        let (description, records) = DiceDescription::get_mut(description)?;
        let found = outcome.engine.result(result).ok_or_else(|| no_such("result", result))?;
        match flags {
            0 => found.describe(description)?,
            DICE_DESCRIBE_STEPS => found.describe_steps(description)?,
            _ => return Err(invalid_argument!("flags has unknown bits: {flags:#x}")),
        }
        let first_term = outcome.first_term(result);
        records.clear();
        records.extend(description.pieces().map(|piece| record(piece, first_term)));
        pieces.write(DicePieces {
            text: description.text().as_ptr().cast(),
            pieces: records.as_ptr(),
            text_length: description.text().len() as u32,
            piece_count: records.len() as u32,
            reserved: [0; 2],
        });
        Ok(())
    })
}

// The limits on notation and on pieces keep every span and index within 32 bits.
fn record(piece: Piece<'_>, first_term: u32) -> DicePiece {
    DicePiece {
        value: piece.value().unwrap_or_default().into(),
        kind: piece_kind(piece.kind()),
        flags: flags([(DICE_PIECE_HAS_VALUE, piece.value().is_some())]),
        start: piece.span().start as u32,
        end: piece.span().end as u32,
        term: piece.term().map_or(-1, |index| first_term as i32 + index as i32),
        die: piece.die().map_or(-1, |index| index as i32),
        reserved: [0; 2],
    }
}

fn piece_kind(kind: PieceKind) -> u32 {
    match kind {
        PieceKind::Space => DICE_PIECE_KIND_SPACE,
        PieceKind::LineBreak => DICE_PIECE_KIND_LINE_BREAK,
        PieceKind::Punctuation => DICE_PIECE_KIND_PUNCTUATION,
        PieceKind::Delimiter => DICE_PIECE_KIND_DELIMITER,
        PieceKind::Operator => DICE_PIECE_KIND_OPERATOR,
        PieceKind::Function => DICE_PIECE_KIND_FUNCTION,
        PieceKind::Number => DICE_PIECE_KIND_NUMBER,
        PieceKind::Dice => DICE_PIECE_KIND_DICE,
        PieceKind::Modifier => DICE_PIECE_KIND_MODIFIER,
        PieceKind::Variable => DICE_PIECE_KIND_VARIABLE,
        PieceKind::Name => DICE_PIECE_KIND_NAME,
        PieceKind::Label => DICE_PIECE_KIND_LABEL,
        PieceKind::Word => DICE_PIECE_KIND_WORD,
        PieceKind::Symbol => DICE_PIECE_KIND_SYMBOL,
        PieceKind::Face => DICE_PIECE_KIND_FACE,
        PieceKind::Value => DICE_PIECE_KIND_VALUE,
        PieceKind::Total => DICE_PIECE_KIND_TOTAL,
        PieceKind::Rerolled => DICE_PIECE_KIND_REROLLED,
        PieceKind::Exploded => DICE_PIECE_KIND_EXPLODED,
        PieceKind::ThrownAgain => DICE_PIECE_KIND_THROWN_AGAIN,
        PieceKind::Success => DICE_PIECE_KIND_SUCCESS,
        PieceKind::Failure => DICE_PIECE_KIND_FAILURE,
        PieceKind::DropStart => DICE_PIECE_KIND_DROP_START,
        PieceKind::DropEnd => DICE_PIECE_KIND_DROP_END,
        PieceKind::Yes => DICE_PIECE_KIND_YES,
        PieceKind::No => DICE_PIECE_KIND_NO,
        PieceKind::And => DICE_PIECE_KIND_AND,
        PieceKind::Or => DICE_PIECE_KIND_OR,
        PieceKind::Not => DICE_PIECE_KIND_NOT,
        PieceKind::Picks => DICE_PIECE_KIND_PICKS,
        PieceKind::Row => DICE_PIECE_KIND_ROW,
        PieceKind::Else => DICE_PIECE_KIND_ELSE,
        PieceKind::Repeat => DICE_PIECE_KIND_REPEAT,
        PieceKind::Pass => DICE_PIECE_KIND_PASS,
        PieceKind::Omitted => DICE_PIECE_KIND_OMITTED,
        PieceKind::In => DICE_PIECE_KIND_IN,
        _ => unreachable!("a kind of piece has no number"),
    }
}

#[test]
fn every_kind_of_piece_has_its_own_number() {
    assert!(PieceKind::ALL.iter().map(|&kind| piece_kind(kind)).is_sorted_by(|a, b| a < b));
}
