//! A result's description as typed pieces, for a log that colours or translates it.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use super::RollResult;
use super::describe_rule::Place;
use super::draft::Draft;
use super::sheet::{MAX_PIECES, PieceRecord};
use crate::error::{Error, refusal};
use crate::syntax::PieceKind;
use crate::total::Total;

/// The text that a [`RollResult`] prints, as typed pieces. Reuse it, and describing allocates nothing.
///
/// ```
/// use dice_core::{Description, Expression, Inputs, Outcome, PieceKind, SuppliedFaces};
///
/// let (attack, mut outcome) = (Expression::parse("2d20kh+@str")?, Outcome::new());
/// let inputs = Inputs::new().variables(&[("str", 3)]);
/// attack.roll_into(&mut SuppliedFaces::new(&[7, 20]), &inputs, &mut outcome)?;
///
/// let mut description = Description::new();
/// outcome.result(0).unwrap().describe(&mut description)?;
/// assert_eq!(description.text(), "2d20kh (~7~, 20) + @str = 23");
///
/// let log: String = (description.pieces())
///     .map(|piece| match piece.kind() {
///         PieceKind::DropStart => "<s>".into(),
///         PieceKind::DropEnd => "</s>".into(),
///         PieceKind::Delimiter => String::new(),
///         PieceKind::Variable => format!("Stärke {}", piece.value().unwrap()),
///         _ => piece.text().into(),
///     })
///     .collect();
/// assert_eq!(log, "2d20kh (<s>7</s>, 20) + Stärke 3 = 23");
/// # Ok::<(), dice_core::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Description {
    pub(super) draft: Draft,
    pub(super) places: Vec<Place>,
}

impl Description {
    /// A description with no pieces, to describe into.
    pub fn new() -> Self {
        Self::default()
    }

    /// The texts of all its pieces, joined.
    pub fn text(&self) -> &str {
        &self.draft.fair.text
    }

    /// Its pieces, in the order in which they are read.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Piece<'_>> + DoubleEndedIterator + Clone {
        self.draft.fair.pieces.iter().map(|record| Piece { text: self.text(), record })
    }

    fn fill(&mut self, result: RollResult<'_>, in_steps: bool) -> Result<(), Error> {
        self.draft.start(true);
        self.write(result, in_steps);
        if self.draft.sheet.is_full || self.draft.fair.is_full {
            self.draft.start(true);
            let error = refusal!(Limit, "describing a result is limited to {MAX_PIECES} pieces");
            return Err(error.with_hint("print it as plain text, or show only its total"));
        }
        Ok(())
    }
}

impl fmt::Debug for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.pieces()).finish()
    }
}

impl RollResult<'_> {
    /// Fills `description` with the line that `Display` writes.
    ///
    /// # Errors
    ///
    /// [`Limit`](crate::ErrorKind::Limit) if that takes more than a million pieces. `description` is then empty.
    pub fn describe(self, description: &mut Description) -> Result<(), Error> {
        description.fill(self, false)
    }

    /// As [`describe`](Self::describe), but with a line for each step and no total, as `{:#}` writes it.
    pub fn describe_steps(self, description: &mut Description) -> Result<(), Error> {
        description.fill(self, true)
    }
}

/// One piece of a [`Description`].
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    /// The text of the whole description.
    text: &'a str,
    record: &'a PieceRecord,
}

impl<'a> Piece<'a> {
    /// What it is.
    pub fn kind(self) -> PieceKind {
        self.record.kind
    }

    /// Its text. A label, word or symbol is the user's own text, so escape it in rich text, as you
    /// would the `<` of an operator or modifier.
    pub fn text(self) -> &'a str {
        &self.text[self.span()]
    }

    /// Where it stands in [`Description::text`].
    pub fn span(self) -> Range<usize> {
        self.record.span.clone()
    }

    /// The number that it stands for, if its [kind](PieceKind) has one.
    pub fn value(self) -> Option<Total> {
        self.record.value
    }

    /// The index in [`RollResult::terms`] of the innermost term that it belongs to. A label belongs to
    /// the term that has it, and a line break to none.
    pub fn term(self) -> Option<usize> {
        self.record.term.map(|index| index as usize)
    }

    /// The [index](crate::RolledDie::index) of the die that it shows or marks.
    pub fn die(self) -> Option<usize> {
        self.record.die.map(|index| index as usize)
    }
}

impl fmt::Debug for Piece<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Piece({} {:?})", self.kind().name(), self.text())
    }
}
