//! The lines of a list while it is being read.

use alloc::boxed::Box;
use alloc::string::String;

use once_cell::race::OnceBox;

use super::reading::{Cause, Choice, Fault, Reading, Trial};
use super::{BadLine, ListEntry};
use crate::syntax::Parsed;
use crate::syntax::listed::references;

pub(super) enum Draft<'a> {
    Good(ListEntry),
    Bad(BadLine),
    Waiting(Box<Waiting<'a>>),
}

/// A line with references.
pub(super) struct Waiting<'a> {
    pub(super) reading: Reading<'a>,
    /// What is wrong around the references. Its wording may quote their stand-ins, so it gives way to
    /// the fault that is found once they are written out.
    pub(super) fault: Option<Fault>,
    /// The lines that it refers to are being finished.
    pub(super) is_begun: bool,
}

impl<'a> Draft<'a> {
    pub(super) fn new(choice: Choice<'a>) -> Self {
        let waiting =
            |reading, fault| Self::Waiting(Box::new(Waiting { reading, fault, is_begun: false }));
        match choice {
            Choice::Refused(bad) => Self::Bad(bad),
            Choice::Read(reading, Trial::Good(parsed)) => Self::good(&reading, parsed),
            Choice::Read(reading, Trial::Waiting) => waiting(reading, None),
            Choice::Read(reading, Trial::Bad(fault)) => {
                if fault.cause == Cause::Notation && !references(&reading.notation()).is_empty() {
                    waiting(reading, Some(fault))
                } else {
                    Self::Bad(reading.refuse(fault))
                }
            }
        }
    }

    pub(super) fn good(reading: &Reading<'_>, parsed: Parsed) -> Self {
        Self::Good(ListEntry {
            name: reading.name.as_deref().map(String::from),
            notation: parsed.text,
            expression: OnceBox::new(),
            typed: reading.typed(),
            line: reading.line.number,
        })
    }

    pub(super) fn name(&self) -> Option<&str> {
        match self {
            Self::Good(entry) => entry.name(),
            Self::Bad(bad) => bad.name(),
            Self::Waiting(waiting) => waiting.reading.name.as_deref(),
        }
    }

    pub(super) fn line(&self) -> usize {
        match self {
            Self::Good(entry) => entry.line,
            Self::Bad(bad) => bad.line,
            Self::Waiting(waiting) => waiting.reading.line.number,
        }
    }
}
