//! Text, and the pieces that it is made of.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{Display, Write};
use core::ops::Range;

use crate::syntax::{Pen, PieceKind};
use crate::total::Total;

/// A piece takes some fifty times the memory of a character, and one die can show a thousand symbols.
pub(super) const MAX_PIECES: usize = 1_000_000;

#[derive(Clone, Default)]
pub(super) struct Sheet {
    pub(super) text: String,
    pub(super) pieces: Vec<PieceRecord>,
    /// `Display` wants only the text.
    keeps_pieces: bool,
    /// A piece was refused, so the text is not whole.
    pub(super) is_full: bool,
    /// The die that is being written.
    pub(super) die: Option<u32>,
}

#[derive(Clone)]
pub(super) struct PieceRecord {
    pub(super) kind: PieceKind,
    pub(super) span: Range<usize>,
    pub(super) value: Option<Total>,
    pub(super) term: Option<u32>,
    pub(super) die: Option<u32>,
}

/// A place on a sheet.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Position {
    pub(super) byte: usize,
    piece: usize,
}

impl Sheet {
    pub(super) fn start(&mut self, keeps_pieces: bool) {
        self.truncate(Position::default());
        (self.keeps_pieces, self.is_full) = (keeps_pieces, false);
    }

    pub(super) fn end(&self) -> Position {
        Position { byte: self.text.len(), piece: self.pieces.len() }
    }

    pub(super) fn truncate(&mut self, end: Position) {
        self.text.truncate(end.byte);
        self.pieces.truncate(end.piece);
    }

    /// Removes the pieces from the byte `end` on.
    pub(super) fn cut_at(&mut self, end: usize) {
        let piece = self.pieces.partition_point(|piece| piece.span.start < end);
        self.truncate(Position { byte: end, piece });
    }

    /// Adds a part of another sheet, as pieces of `term`.
    pub(super) fn copy(&mut self, from: &Self, part: Range<Position>, term: Option<u32>) {
        let moved = |byte| byte - part.start.byte + self.text.len();
        self.pieces.extend(from.pieces[part.start.piece..part.end.piece].iter().map(|piece| {
            PieceRecord { span: moved(piece.span.start)..moved(piece.span.end), term, ..*piece }
        }));
        self.text += &from.text[part.start.byte..part.end.byte];
    }
}

impl Pen for Sheet {
    fn piece(&mut self, kind: PieceKind, text: &dyn Display, value: Option<Total>) {
        self.is_full |= self.pieces.len() >= MAX_PIECES;
        if self.is_full {
            return;
        }
        let start = self.text.len();
        // A `String` never refuses.
        _ = write!(self.text, "{text}");
        if self.keeps_pieces {
            let span = start..self.text.len();
            self.pieces.push(PieceRecord { kind, span, value, term: None, die: self.die });
        }
    }

    fn operand(&mut self, _: usize) {
        unreachable!("only a draft has operands")
    }
}
