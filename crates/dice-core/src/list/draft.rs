//! The lines of a list while it is being read.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::reading::{Cause, Choice, Fault, Reading, Trial};
use super::text::Line;
use super::{BadLine, ListEntry};
use crate::expression::Expression;
use crate::notation::{Parsed, references};

/// How much of a list stays parsed, in bytes of its lines and of what references add to them. That
/// bounds the memory of long lines.
const MAX_PARSED_BYTES: usize = 512 << 10;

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

#[derive(Default)]
pub(super) struct Drafts<'a> {
    pub(super) all: Vec<Draft<'a>>,
    bytes_read: usize,
}

impl<'a> Drafts<'a> {
    /// Adds what `lines` were read as.
    pub(super) fn push(&mut self, choice: Choice<'a>, lines: &[Line<'_>]) {
        self.count(lines.iter().map(|line| line.text.len() + 1).sum());
        let waiting =
            |reading, fault| Draft::Waiting(Box::new(Waiting { reading, fault, is_begun: false }));
        self.all.push(match choice {
            Choice::Refused(bad) => Draft::Bad(bad),
            Choice::Read(reading, Trial::Good(parsed)) => self.entry(&reading, parsed),
            Choice::Read(reading, Trial::Waiting) => waiting(reading, None),
            Choice::Read(reading, Trial::Bad(fault)) => {
                if fault.cause == Cause::Notation && !references(&reading.notation()).is_empty() {
                    waiting(reading, Some(fault))
                } else {
                    Draft::Bad(reading.refuse(fault))
                }
            }
        });
    }

    /// Counts text toward the part of the list that stays parsed.
    pub(super) fn count(&mut self, bytes: usize) {
        self.bytes_read += bytes;
    }

    pub(super) fn entry(&self, reading: &Reading<'_>, parsed: Parsed) -> Draft<'a> {
        let stays_parsed = self.bytes_read <= MAX_PARSED_BYTES;
        let parsed = if stays_parsed { parsed } else { parsed.into_outline() };
        Draft::Good(ListEntry {
            name: reading.name.as_deref().map(String::from),
            expression: Expression::new(parsed),
            typed: reading.typed(),
            line: reading.line.number,
        })
    }
}

impl Draft<'_> {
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
