//! Notation that is being put together.
//!
//! Every piece goes in with brackets of its own, so it cannot run into its neighbours. Those that the
//! finished line does not need are then taken out again.

use alloc::string::String;
use alloc::vec::Vec;

use crate::error::{Error, Result};
use crate::syntax::Parsed;
use crate::syntax::doubts::read_plainly;

/// Trying to do without a pair of brackets takes a parse, so any after this many just stay.
const MOST_TRIES: usize = 48;
/// How many bytes of a refused line its error quotes.
const QUOTED: usize = 160;

#[derive(Clone, Default)]
pub(super) struct Draft {
    text: String,
    /// Where each pair of added brackets opens and closes.
    brackets: Vec<[usize; 2]>,
}

impl Draft {
    pub(super) fn of(text: &str) -> Self {
        Self::default().text(text)
    }

    pub(super) fn text(mut self, text: &str) -> Self {
        self.text += text;
        self
    }

    /// Adds `inner` in brackets.
    pub(super) fn operand(mut self, inner: &Self) -> Self {
        let open = self.text.len();
        self = self.text("(").text(&inner.text);
        self.brackets.push([open, self.text.len()]);
        self.brackets.extend(inner.brackets.iter().map(|pair| pair.map(|at| open + 1 + at)));
        self.text(")")
    }

    /// Whether it is already too long to be notation, so that adding more would only waste memory.
    pub(super) fn is_too_long(&self) -> bool {
        self.text.len() > crate::syntax::MAX_BYTES
    }

    pub(super) fn finish(&self) -> Result<Parsed> {
        let mut best = Parsed::plainly(&self.text).map_err(|error| refused(&self.text, &error))?;
        let mut left_out = Vec::new();
        for pair in self.brackets.iter().take(MOST_TRIES) {
            left_out.extend(pair);
            let kept = self.text.char_indices().filter(|(at, _)| !left_out.contains(at));
            match read_plainly(&kept.map(|(_, character)| character).collect::<String>()) {
                Ok(shorter) if shorter == best && shorter.text.len() < best.text.len() => {
                    best = shorter
                }
                _ => left_out.truncate(left_out.len() - pair.len()),
            }
        }
        Ok(best)
    }
}

/// The caller has no such text for a span to point into, so the message quotes it.
pub(super) fn refused(text: &str, cause: &Error) -> Error {
    let quoted = &text[..text.floor_char_boundary(QUOTED)];
    let more = if quoted.len() < text.len() { "..." } else { "" };
    let error = Error::new(
        cause.kind(),
        format_args!("this would give `{quoted}{more}`, which is refused: {cause}"),
    );
    cause.hint().into_iter().fold(error, Error::with_hint)
}
