//! The breakdown
//!
//! Every result, term, die and face of a roll, as four flat arrays. A record names its parts by a
//! first index and a count in the next array, and its text by a span of the notation.
//!
//! A record gives a word, a name or a symbol as a number for `dice_outcome_text`, or 0 for none.
//! Only what ran is here: a branch that was not taken has no terms.

use core::ffi::c_char;

use crate::total::DiceTotal;

/// In `DiceTerm.kind`: a pool of dice with its modifiers, such as `4d6k3`, or the die that
/// `weighted` rolls.
pub const DICE_TERM_KIND_DICE: u32 = 1;
/// In `DiceTerm.kind`: a group with its modifiers, such as `{d6,d8}kh`.
pub const DICE_TERM_KIND_GROUP: u32 = 2;
/// In `DiceTerm.kind`: one entry of a group.
pub const DICE_TERM_KIND_ENTRY: u32 = 3;
/// In `DiceTerm.kind`: anything else that has a label, such as `2[rage]`.
pub const DICE_TERM_KIND_VALUE: u32 = 4;
/// In `DiceTerm.kind`: a binding of a `let`, such as `@n = d20`.
pub const DICE_TERM_KIND_BINDING: u32 = 5;
/// In `DiceTerm.kind`: a name or a variable where a rule uses it, such as `@ac`.
pub const DICE_TERM_KIND_VARIABLE: u32 = 6;
/// In `DiceTerm.kind`: what an `if` or a loop tested, which is 1 or 0, or the subject of a `table`.
pub const DICE_TERM_KIND_CONDITION: u32 = 7;
/// In `DiceTerm.kind`: the branch or the row that was taken, such as `7..9: "weak hit"`.
pub const DICE_TERM_KIND_BRANCH: u32 = 8;
/// In `DiceTerm.kind`: one pass of a `repeat` or of a loop. A loop's pass has the subtotal 0.
pub const DICE_TERM_KIND_PASS: u32 = 9;
/// In `DiceTerm.kind`: a question about a pool, such as `count(@p >= 5)`.
pub const DICE_TERM_KIND_READER: u32 = 10;
/// In `DiceTerm.kind`: `chance(25%)`, whose subtotal is 1 or 0. It has one die, which is a success or not.
pub const DICE_TERM_KIND_CHANCE: u32 = 11;
/// In `DiceTerm.kind`: `between(40, 45)`. It has one die, whose face is from 1 and whose value is the subtotal.
pub const DICE_TERM_KIND_BETWEEN: u32 = 12;
/// In `DiceTerm.kind`: `deal(5, 4: 2..14)`. Each card is a die, whose face is a place among the cards that
/// were left, and whose value is the card's.
pub const DICE_TERM_KIND_DEAL: u32 = 13;

/// In `DiceTerm.flags`: it has a label.
pub const DICE_TERM_LABELLED: u32 = 0x01;
/// In `DiceTerm.flags`: its dice have listed faces, as dF has, and are not numbered from 1.
pub const DICE_TERM_CUSTOM: u32 = 0x02;
/// In `DiceTerm.flags`: its subtotal is successes less failures, and not a sum.
pub const DICE_TERM_COUNT: u32 = 0x04;
/// In `DiceTerm.flags`: an odd number of minus signs apply to it, as to the d4 of d20-d4.
pub const DICE_TERM_SUBTRACTED: u32 = 0x08;
/// In `DiceTerm.flags`: it is, or is inside, a dropped entry or the loser of a min, max or clamp.
pub const DICE_TERM_DROPPED: u32 = 0x10;
/// In `DiceTerm.flags`: it is an entry that its group counted.
pub const DICE_TERM_SUCCESS: u32 = 0x20;
/// In `DiceTerm.flags`: it is an entry that its group's f subtracted.
pub const DICE_TERM_FAILURE: u32 = 0x40;
/// In `DiceTerm.flags`: its value is a word or symbol dice, so its subtotal is 0.
pub const DICE_TERM_NOT_A_NUMBER: u32 = 0x80;

/// In `DiceRolledDie.flags`: neither it nor its term was dropped.
pub const DICE_DIE_KEPT: u32 = 0x001;
/// In `DiceRolledDie.flags`: a keep or drop of its own term left it out.
pub const DICE_DIE_DROPPED: u32 = 0x002;
/// In `DiceRolledDie.flags`: a modifier replaced its first face.
pub const DICE_DIE_REROLLED: u32 = 0x004;
/// In `DiceRolledDie.flags`: it drew another face, for its own chain or for an extra die.
pub const DICE_DIE_EXPLODED: u32 = 0x008;
/// In `DiceRolledDie.flags`: another die's explosion added it to the pool.
pub const DICE_DIE_EXTRA: u32 = 0x010;
/// In `DiceRolledDie.flags`: min or max changed its value.
pub const DICE_DIE_CLAMPED: u32 = 0x020;
/// In `DiceRolledDie.flags`: its term counted it.
pub const DICE_DIE_SUCCESS: u32 = 0x040;
/// In `DiceRolledDie.flags`: its term's f subtracted it.
pub const DICE_DIE_FAILURE: u32 = 0x080;
/// In `DiceRolledDie.flags`: the face that stood after any rerolls is its highest, a natural 20.
pub const DICE_DIE_NATURAL_HIGHEST: u32 = 0x100;
/// In `DiceRolledDie.flags`: the face that stood after any rerolls is its lowest, a natural 1.
pub const DICE_DIE_NATURAL_LOWEST: u32 = 0x200;
/// In `DiceRolledDie.flags`: `dice_outcome_reroll` threw it again.
pub const DICE_DIE_THROWN_AGAIN: u32 = 0x400;

/// In `DiceFace.flags`: the next face replaced it.
pub const DICE_FACE_REROLLED: u32 = 0x1;
/// In `DiceFace.flags`: it made the die explode.
pub const DICE_FACE_EXPLODED: u32 = 0x2;

/// One total of a line: each item and each repeat has its own.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceResult {
    /// The exact total. For a word, its index in `dice_outcome_words`.
    pub total: DiceTotal,
    /// The first byte of its notation, after any repeat.
    pub start: u32,
    /// One past the last.
    pub end: u32,
    /// Its first term. Terms stand in the order of rolling, so each follows those inside it.
    pub first_term: u32,
    /// How many terms it has.
    pub term_count: u32,
    /// The first die of all its terms.
    pub first_die: u32,
    /// How many dice they have.
    pub die_count: u32,
    /// The number of its word for `dice_outcome_text`, or 0 if the result is not a word.
    pub word: u32,
    /// For later releases.
    pub reserved: [u32; 5],
}

/// A part of a result that has a subtotal of its own.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceTerm {
    /// Its own value, before any arithmetic around it.
    pub subtotal: DiceTotal,
    /// A `DICE_TERM_KIND_` value.
    pub kind: u32,
    /// `DICE_TERM_` bits.
    pub flags: u32,
    /// The first byte of its notation.
    pub start: u32,
    /// One past the last, before any label.
    pub end: u32,
    /// The first byte of its label, inside the brackets; 0 without one.
    pub label_start: u32,
    /// One past the last; 0 without one.
    pub label_end: u32,
    /// How many sides its dice have, or how many cards a deal's deck has; 0 for a kind that has no dice.
    pub sides: u32,
    /// The index in `DiceBreakdown.terms` of the term that it stands inside, or -1.
    pub parent: i32,
    /// Its first die. Dice stand as they joined the pool, or as s sorted them.
    pub first_die: u32,
    /// How many dice it has. Only a dice term, a chance, a between and a deal have any.
    pub die_count: u32,
    /// The number of its word for `dice_outcome_text`, or 0 if its value is not a word.
    pub word: u32,
    /// The number for `dice_outcome_text` of the name that it binds, or 0 if it is not a binding.
    /// The name has no @.
    pub name: u32,
    /// For later releases.
    pub reserved: [u32; 4],
}

/// One die of a term.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceRolledDie {
    /// What it is worth after rerolls, explosions and clamps. For a symbol die, the number of its side,
    /// and for a card with symbols, the number of its entry in the deck.
    pub value: i64,
    /// `DICE_DIE_` bits.
    pub flags: u32,
    /// How many sides it has. For a card, that is how many cards were left.
    pub sides: u32,
    /// The index of its term in `DiceBreakdown.terms`.
    pub term: u32,
    /// Its first face. Those that were rerolled come first, then the one that stood, then its chain.
    pub first_face: u32,
    /// How many faces it showed: at least 1.
    pub face_count: u32,
    /// The number of its first symbol for `dice_outcome_text`. The others have the numbers that follow.
    pub first_symbol: u32,
    /// How many symbols it shows. That is 0 for a numbered die and for a blank face.
    pub symbol_count: u32,
    /// For later releases.
    pub reserved: [u32; 1],
}

/// One face that a die showed.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceFace {
    /// The number on the face, before any penetration or clamp.
    pub value: i64,
    /// `DICE_FACE_` bits.
    pub flags: u32,
    /// For later releases.
    pub reserved: [u32; 3],
}

/// The arrays of an outcome, which owns them: see `dice_outcome_breakdown`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceBreakdown {
    /// The notation as it was typed, with no NUL after it. Every span is a range of this text.
    pub notation: *const c_char,
    /// The bytes of `notation`.
    pub notation_length: usize,
    /// The results, in order.
    pub results: *const DiceResult,
    /// The terms of every result.
    pub terms: *const DiceTerm,
    /// The dice of every term.
    pub dice: *const DiceRolledDie,
    /// The faces of every die.
    pub faces: *const DiceFace,
    /// The length of `results`.
    pub result_count: u32,
    /// The length of `terms`.
    pub term_count: u32,
    /// The length of `dice`.
    pub die_count: u32,
    /// The length of `faces`.
    pub face_count: u32,
    /// For later releases.
    pub reserved: [u64; 4],
}
