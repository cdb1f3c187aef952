//! What printing writes with: typed pieces, which notation joins and a description keeps apart.

use alloc::string::String;
use core::fmt::{Display, Write};

use super::piece_kind::PieceKind;
use crate::total::Total;

pub(crate) trait Pen {
    fn piece(&mut self, kind: PieceKind, text: &dyn Display, value: Option<Total>);

    /// Writes an operand of the node that is being written.
    fn operand(&mut self, index: usize);
}

impl dyn Pen + '_ {
    pub(crate) fn write(&mut self, kind: PieceKind, text: &str) {
        self.piece(kind, &text, None);
    }

    /// Each character is a piece.
    pub(crate) fn marks(&mut self, marks: &str) {
        for mark in marks.chars() {
            let kind = match mark {
                ' ' => PieceKind::Space,
                '+' | '-' | '=' => PieceKind::Operator,
                '@' | '"' | '[' | ']' => PieceKind::Delimiter,
                _ => PieceKind::Punctuation,
            };
            self.piece(kind, &mark, None);
        }
    }

    /// A keyword is spelled as its kind is named.
    pub(crate) fn keyword(&mut self, kind: PieceKind) {
        self.write(kind, kind.name());
    }

    pub(crate) fn number(&mut self, kind: PieceKind, number: Total) {
        // A fraction's own `Display` allocates, so that it can be padded.
        match (number.numerator(), number.denominator()) {
            (whole, 1) => self.piece(kind, &whole, Some(number)),
            (above, below) => self.piece(kind, &format_args!("{above}/{below}"), Some(number)),
        }
    }

    /// Writes `text` between the marks `before` and `after`.
    pub(crate) fn between(&mut self, before: &str, kind: PieceKind, text: &str, after: &str) {
        self.marks(before);
        self.write(kind, text);
        self.marks(after);
    }

    pub(crate) fn word(&mut self, word: &str) {
        self.between("\"", PieceKind::Word, word, "\"");
    }
}

/// The plain text that `write` gives, if `operand` gives that of each operand.
pub(crate) fn written(
    operand: &mut dyn FnMut(usize) -> String,
    write: &dyn Fn(&mut dyn Pen),
) -> String {
    struct Plain<'a>(String, &'a mut dyn FnMut(usize) -> String);

    impl Pen for Plain<'_> {
        fn piece(&mut self, _: PieceKind, text: &dyn Display, _: Option<Total>) {
            // A `String` never refuses.
            _ = write!(self.0, "{text}");
        }

        fn operand(&mut self, index: usize) {
            let operand = self.1(index);
            // Growing the left side in place keeps a long sum linear.
            if self.0.is_empty() { self.0 = operand } else { self.0 += &operand }
        }
    }

    let mut plain = Plain(String::new(), operand);
    write(&mut plain);
    plain.0
}
