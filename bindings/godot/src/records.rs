//! The parts of outcomes, expressions and lists.

use dice_core::{BadLine, Face, ListEntry, Note, Piece, Role, RolledDie, Term, Total, WrittenTerm};
use godot::prelude::*;

use crate::error::{DiceError, Refusal};
use crate::expression::DiceExpression;
use crate::fields::{Field, fields};
use crate::values::{Texts, index, position};

/// Declares a class of read-only properties, and its `new`, which works each of them out.
macro_rules! record {
    (
        $(#[$($about:tt)+])+
        $class:ident $(<$life:lifetime>)? ($($argument:ident: $from:ty),+) {
            $($(#[$($doc:tt)+])+ $field:ident: $type:ty = $value:expr,)+
        }
    ) => {
        fields! { $(#[$($about)+])+ $class { $($(#[$($doc)+])+ $field: $type,)+ } }

        impl $class {
            pub(crate) fn new $(<$life>)? ($($argument: $from),+) -> Gd<Self> {
                let record = PhantomVar::default();
                Gd::from_object(Self { $($field: Field::new($value),)+ record })
            }
        }
    };
}
pub(crate) use record;

record! {
    /// One die of a roll, from `DiceOutcome.get_dice()`. A `chance` and a `between` have one each, and each card of
    /// a `deal` is one.
    DiceDie<'a>(die: RolledDie<'a>, term: usize, role: Role, texts: &mut Texts<'a>) {
        /// Its index among the dice of all the results, by which `DiceOutcome.reroll()` chooses it.
        index: i64 = die.index() as i64,
        /// The index of its term in `DiceOutcome.get_terms()`.
        term: i64 = term as i64,
        /// How many sides it has. For a card, that is how many cards were left.
        sides: i64 = die.sides().into(),
        /// What it is worth after rerolls, explosions and clamps. For a symbol die, the number of its side.
        /// For a `between` or a card, show this and not its `faces`, which count from 1.
        value: i64 = die.value(),
        /// Every face that it showed: those that were rerolled, the one that stood, and then its explosions.
        faces: PackedInt64Array = die.faces().iter().copied().map(Face::value).collect(),
        /// How many of its first `faces` were rerolled.
        reroll_count: i64 = die.faces().iter().filter(|face| face.is_rerolled()).count() as i64,
        /// The symbols that it shows. A numbered die has none.
        symbols: PackedStringArray = die.symbols().map(|symbol| texts.get(symbol)).collect(),
        /// What part it played: `&"adds"`, `&"subtracts"`, `&"counts_for"`, `&"counts_against"`, `&"decides"` or
        /// `&"unused"`. Later releases may add roles.
        role: StringName = role.name().into(),
        /// Whether neither it nor its term was dropped.
        is_kept: bool = die.is_kept(),
        /// Whether it drew another face, for itself or for an extra die.
        is_exploded: bool = die.is_exploded(),
        /// Whether another die's explosion added it.
        is_extra: bool = die.is_extra(),
        /// Whether `min` or `max` changed its value.
        is_clamped: bool = die.is_clamped(),
        /// Whether `DiceOutcome.reroll()` threw it again.
        is_thrown_again: bool = die.is_thrown_again(),
        /// Whether its term counted it, or its `chance` came true.
        is_success: bool = die.is_success(),
        /// Whether its term's `f` subtracted it.
        is_failure: bool = die.is_failure(),
        /// Whether the face that stood is the die's highest: a natural 20.
        is_natural_highest: bool = die.is_natural_highest(),
        /// Whether the face that stood is the die's lowest: a natural 1.
        is_natural_lowest: bool = die.is_natural_lowest(),
    }
}

record! {
    /// A part of a roll that has a subtotal of its own, from `DiceOutcome.get_terms()`.
    DiceTerm<'a>(term: Term<'a>, texts: &mut Texts<'a>) {
        /// What it is, such as `&"dice"`, `&"chance"`, `&"between"`, `&"deal"`, `&"binding"` or `&"condition"`.
        /// Later releases may add kinds.
        kind: StringName = term.kind().name().into(),
        /// Its notation, without its label.
        text: GString = texts.get(term.text()),
        /// Its label without the brackets, or else an empty string.
        label: GString = texts.get(term.label()),
        /// For a binding, its name without the `@`.
        name: GString = texts.get(term.name()),
        /// Its value, if that is a word.
        word: GString = texts.get(term.word()),
        /// Its own value, before any arithmetic around it, rounded down.
        subtotal: i64 = term.subtotal().floor(),
        /// The index of the term that it stands inside, or -1.
        parent: i64 = index(term.parent()),
        /// Whether its subtotal is successes less failures, and not a sum.
        is_count: bool = term.is_count(),
        /// Whether it is subtracted, as the `d4` of `d20-d4` is.
        is_subtracted: bool = term.is_subtracted(),
        /// Whether a group, a `min`, a `max` or a `clamp` dropped it.
        is_dropped: bool = term.is_dropped(),
        /// Whether it is an entry that its group counted.
        is_success: bool = term.is_success(),
        /// Whether it is an entry that its group's `f` subtracted.
        is_failure: bool = term.is_failure(),
    }
}

record! {
    /// One piece of the text of a roll, from `DiceOutcome.get_pieces()`.
    ///
    /// A piece never changes, so equal pieces of different rolls may be one object. Keep nothing in its metadata.
    DicePiece<'a>(piece: Piece<'a>, texts: &mut Texts<'a>) {
        /// What it is, such as `&"face"`, `&"label"`, `&"drop_start"` or `&"total"`.
        /// Show a kind that you do not know as its `text`.
        kind: StringName = piece.kind().name().into(),
        /// Its text in English.
        text: GString = texts.get(piece.text()),
        /// The number that it stands for, such as the value of a variable, or else `NAN`.
        value: f64 = piece.value().map_or(f64::NAN, Total::to_f64),
        /// The index in `DiceOutcome.get_terms()` of the term that it belongs to, or -1.
        term: i64 = index(piece.term()),
        /// The `index` of the die that it shows or marks, or -1.
        die: i64 = index(piece.die()),
    }
}

record! {
    /// A term as it is written, from `DiceExpression.get_terms()`.
    DiceWrittenTerm(term: &WrittenTerm<'_>, notation: &str) {
        /// `&"dice"`, `&"group"`, `&"chance"`, `&"between"`, `&"deal"`, `&"value"` or `&"binding"`.
        /// Later releases may add kinds.
        kind: StringName = term.kind().name().into(),
        /// Its notation, without its label.
        text: GString = term.text().into(),
        /// The index in the expression's `notation` at which its `text` begins.
        start: i64 = position(notation, term.span().start),
        /// Its label without the brackets, or else an empty string.
        label: GString = term.label().unwrap_or_default().into(),
        /// For a binding, its name without the `@`.
        name: GString = term.name().unwrap_or_default().into(),
        /// How many dice or cards it begins with, or -1 unless that is written as a number.
        count: i64 = term.count().map_or(-1, u64::cast_signed),
        /// How many sides its dice have, or -1 unless the text alone tells.
        sides: i64 = term.sides().map_or(-1, i64::from),
        /// Whether its dice have listed faces, as `dF` has.
        is_custom: bool = term.is_custom(),
        /// Whether it gives successes less failures, and not a sum.
        is_count: bool = term.is_count(),
    }
}

record! {
    /// A warning about text that is accepted but often means something else, from `DiceExpression.get_notes()`.
    DiceNote(note: &Note, notation: &str) {
        /// Its permanent name, such as `&"digit_dice"`. Branch on this, and not on the message.
        kind: StringName = note.kind().name().into(),
        /// What the text does here, in English.
        message: GString = note.message().into(),
        /// The index in the expression's `notation` of the first character that it is about.
        start: i64 = position(notation, note.span().start),
        /// The index after the last.
        end: i64 = position(notation, note.span().end),
        /// What to put in their place for the other meaning. It may be empty.
        spelling: GString = note.spelling().unwrap_or_default().into(),
    }
}

record! {
    /// A good line of a `DiceRollList`.
    DiceListEntry(entry: &ListEntry) {
        /// Its name, or else an empty string.
        name: GString = entry.name().unwrap_or_default().into(),
        /// Its first line in the file, from 1.
        line: i64 = entry.line() as i64,
        /// Its roll.
        expression: Option<Gd<DiceExpression>> = Some(DiceExpression::of(Ok(entry.expression().clone()))),
    }
}

record! {
    /// A line of a `DiceRollList` that was refused.
    DiceBadLine(bad: &BadLine) {
        /// The name that it would have had, or else an empty string.
        name: GString = bad.name().unwrap_or_default().into(),
        /// Its line in the file, from 1.
        line: i64 = bad.line() as i64,
        /// Where the fault begins, in characters from 1.
        column: i64 = bad.column() as i64,
        /// What is wrong with it.
        error: Option<Gd<DiceError>> = Some(Refusal::within(bad.error(), bad.text()).to_object()),
    }
}
