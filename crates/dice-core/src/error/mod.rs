//! The one error type. Each message is written beside the rule that it reports.

mod caret;
mod kind;

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

pub use caret::Caret;
pub use kind::ErrorKind;

use crate::die::{Die, OwnedDie};
use crate::span::Span;

pub(crate) type Result<T> = core::result::Result<T, Error>;

/// A refusal: its kind, where it lies in the notation, its cause and what to write instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Details>);

// Boxed, so that a `Result` on the hot path fits in registers.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    span: Option<Span>,
    message: String,
    hint: Option<String>,
    offers: Vec<Offer>,
    needed_die: Option<OwnedDie>,
    needed_limit: Option<u64>,
}

/// Advice, and the notation that it ends with. It becomes part of the hint if that notation parses.
pub(crate) type Offer = (&'static str, String);

impl Error {
    /// The error with which a caller's own [`FaceSource`](crate::FaceSource) stops a roll.
    pub fn source_failed(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::SourceFailed, cause)
    }

    /// Why it was refused.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The bytes of the notation that are at fault, if the notation is. Empty where something is missing.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.map(Span::range)
    }

    /// The cause, in English. `Display` writes the same.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to write or do instead.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// The die to throw next, when supplied faces ran out.
    pub fn needed_die(&self) -> Option<Die<'_>> {
        self.0.needed_die.as_ref().map(OwnedDie::die)
    }

    /// The least [draw limit](crate::Inputs::draw_limit) or [work limit](crate::Inputs::work_limit)
    /// that the call needs, if it passed one of them and a higher one could help. It may need more.
    pub fn needed_limit(&self) -> Option<u64> {
        self.0.needed_limit
    }

    /// `notation` with carets under the [span](Self::span), if the error has one.
    pub fn caret<'a>(&self, notation: &'a str) -> Option<Caret<'a>> {
        self.span().map(|span| Caret::new(notation, span))
    }

    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self(Box::new(Details {
            kind,
            span: None,
            message: message.to_string(),
            hint: None,
            offers: Vec::new(),
            needed_die: None,
            needed_limit: None,
        }))
    }

    /// Places the error, unless a more exact place is already known.
    #[cold]
    pub(crate) fn at(mut self, span: Span) -> Self {
        self.0.span.get_or_insert(span);
        self
    }

    /// With another message, and no place.
    #[cold]
    pub(crate) fn reworded(&self, message: impl fmt::Display) -> Self {
        Self(Box::new(Details { message: message.to_string(), span: None, ..*self.0.clone() }))
    }

    pub(crate) fn moved_to(mut self, span: Span) -> Self {
        self.0.span = Some(span);
        self
    }

    #[cold]
    pub(crate) fn with_hint(mut self, hint: impl fmt::Display) -> Self {
        self.0.hint = Some(hint.to_string());
        self
    }

    /// Offers a spelling. The offers that parse replace the hint.
    #[cold]
    pub(crate) fn offer(mut self, advice: &'static str, notation: impl fmt::Display) -> Self {
        self.0.offers.push((advice, notation.to_string()));
        self
    }

    pub(crate) fn take_offers(&mut self) -> Vec<Offer> {
        core::mem::take(&mut self.0.offers)
    }

    #[cold]
    pub(crate) fn needing_die(mut self, die: Die<'_>) -> Self {
        self.0.needed_die = Some(die.to_owned_die());
        self
    }

    pub(crate) fn needing_limit(mut self, limit: Option<u64>) -> Self {
        self.0.needed_limit = limit;
        self
    }
}

/// `refusal!(Kind, "format", ...)` builds an [`Error`].
macro_rules! refusal {
    ($kind:ident, $($message:tt)+) => {
        $crate::error::Error::new($crate::error::ErrorKind::$kind, format_args!($($message)+))
    };
}
pub(crate) use refusal;
