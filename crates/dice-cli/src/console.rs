//! Standard output and standard error.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};

use anstream::AutoStream;
use dice_core::Outcome;

use crate::failure::{Failure, Refusal, Result};
use crate::remark::{self, Remark};
use crate::request::Request;
use crate::{json, text};

/// How many notes are remembered, which bounds the memory of a session that never ends.
const MOST_REMARKED: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Quiet,
    Json,
    Csv,
}

/// Writing to it writes to standard output, with styles removed unless colour is wanted there.
pub(crate) struct Console {
    out: BufWriter<AutoStream<Stdout>>,
    pub(crate) format: Format,
    /// The notes that were shown lately, so that a line which is rolled again does not repeat them.
    remarked: HashSet<String>,
}

impl Console {
    pub(crate) fn new(format: Format) -> Self {
        Self { out: BufWriter::new(anstream::stdout()), format, remarked: HashSet::new() }
    }

    /// The columns to fit: `COLUMNS`, or the terminal's. A pipe or a file has no width.
    pub(crate) fn width(&self) -> Option<usize> {
        let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse::<u16>().ok());
        let measured = || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0);
        asked.filter(|&columns| columns > 0).or_else(measured).map(usize::from)
    }

    /// Writes one roll.
    pub(crate) fn show(
        &mut self,
        request: &Request,
        outcome: &Outcome,
        seed: Option<u64>,
    ) -> io::Result<()> {
        match self.format {
            Format::Text | Format::Csv => {
                let columns = self.width().unwrap_or(usize::MAX);
                text::roll::write(self, columns, request, outcome)?;
                self.remark(remark::after_use(request))
            }
            Format::Quiet => outcome.results().try_for_each(|result| match result.word() {
                Some(word) => writeln!(self, "{}", text::safe(word)),
                None => writeln!(self, "{}", result.total()),
            }),
            Format::Json => {
                let mut document = json::roll::Document::begin(self, seed)?;
                document.add(self, request, outcome)?;
                document.end(self, &[])
            }
        }
    }

    /// Under `--quiet`, fills the lines of answers that were refused, so that later ones keep their places.
    pub(crate) fn fill_refused(&mut self, lines: usize) -> io::Result<()> {
        if self.format != Format::Quiet {
            return Ok(());
        }
        (0..lines).try_for_each(|_| writeln!(self, "refused"))
    }

    /// Tells why input was refused: on standard error or, as JSON, on standard output.
    pub(crate) fn refuse(&mut self, refusal: &Refusal) -> io::Result<()> {
        if self.format == Format::Json {
            return json::write_line(self, &json::refusal::Document::new(refusal));
        }
        self.note(text::refusal::error(refusal))
    }

    /// Ends a run over many lines: tells of those that were refused, unless its JSON already has.
    pub(crate) fn conclude(&mut self, refusals: &[Refusal]) -> Result {
        if self.format != Format::Json {
            // A sweep may meet one fault thousands of times.
            let mut told = HashSet::new();
            for refusal @ Refusal { kind, details, .. } in refusals {
                if details.swept.is_empty()
                    || told.insert((kind, details.place.line, &details.marked))
                {
                    self.refuse(refusal)?;
                }
            }
        }
        if refusals.is_empty() { Ok(()) } else { Err(Failure::Reported) }
    }

    /// Warns on standard error of faults that do not stop the work.
    pub(crate) fn warn(&mut self, mut faults: impl Iterator<Item = Refusal>) -> io::Result<()> {
        faults.try_for_each(|fault| self.note(text::refusal::warning(&fault)))
    }

    /// Shows notes on standard error, if the output is for people.
    pub(crate) fn remark(&mut self, remarks: impl Iterator<Item = Remark>) -> io::Result<()> {
        if self.format != Format::Text {
            return Ok(());
        }
        for shown in remarks.map(|remark| text::refusal::remark(&remark)) {
            if self.remarked.len() == MOST_REMARKED {
                self.remarked.clear();
            }
            if self.remarked.insert(shown.clone()) {
                self.note(shown)?;
            }
        }
        Ok(())
    }

    /// Writes a line on standard error, after all that was written so far.
    pub(crate) fn note(&mut self, line: impl Display) -> io::Result<()> {
        let flushed = self.flush();
        // If standard error is closed, there is nowhere left to say so.
        let _ = writeln!(anstream::stderr(), "{line}");
        flushed
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
