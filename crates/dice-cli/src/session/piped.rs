//! Rolls each line of standard input as it arrives, so that a bot can keep the pipe open.

use std::io::{self, Read, Write};

use dice_core::ErrorKind;

use super::Session;
use crate::console::Format;
use crate::failure::{Failure, Place, Refusal, Result};
use crate::text;

/// Longer than any notation, and than any name that someone would type.
const LONGEST_LINE: usize = 1 << 16;

pub(super) fn run(session: &mut Session<'_>) -> Result {
    session.warn_of_list()?;
    let mut lines = Lines { input: io::stdin().lock(), last_byte: 0 };
    let (mut number, mut is_refused) = (0, false);
    let unreadable = |cause| Refusal::io(format!("cannot read standard input: {cause}"));
    while let Some(bytes) = lines.read().map_err(unreadable)? {
        number += 1;
        match roll_line(session, &bytes) {
            Err(Failure::Refused(mut refusal)) => {
                // A fault in a line of the list keeps its place there.
                if refusal.details.place.line.is_none() {
                    refusal = refusal.at(Place { line: Some(number), ..Place::default() });
                }
                let request = text_of(&bytes).and_then(|line| session.request(line));
                let results = request.map_or(1, |request| request.expression.result_count());
                session.console.fill_refused(results)?;
                session.console.refuse(&refusal)?;
                is_refused = true;
            }
            other => other?,
        }
        session.console.flush()?;
    }
    if let Some(list) =
        session.list.filter(|_| number == 0 && session.console.format == Format::Text)
    {
        text::list::write(session.console, list)?;
    }
    if is_refused { Err(Failure::Reported) } else { Ok(()) }
}

fn roll_line(session: &mut Session<'_>, bytes: &[u8]) -> Result {
    let line = text_of(bytes)?;
    if session.skips(line) { Ok(()) } else { session.roll(line) }
}

fn text_of(bytes: &[u8]) -> std::result::Result<&str, Refusal> {
    if bytes.len() > LONGEST_LINE {
        let message = format!("a line of input is limited to {LONGEST_LINE} bytes");
        return Err(Refusal::new(ErrorKind::Limit, message));
    }
    let line = str::from_utf8(bytes).map_err(|_| {
        Refusal::new(ErrorKind::Encoding, "the input is not UTF-8")
            .with_hint("`--file LIST --all` reads a file in other encodings")
    })?;
    Ok(line.trim_start_matches('\u{FEFF}'))
}

/// Lines that end in CR, LF or both.
struct Lines {
    input: io::StdinLock<'static>,
    last_byte: u8,
}

impl Lines {
    /// It never waits for a byte after the line's end. Of a line that is too long, it keeps only enough to tell.
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in self.input.by_ref().bytes() {
            let byte = byte?;
            match (std::mem::replace(&mut self.last_byte, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => return Ok(Some(line)),
                _ if line.len() <= LONGEST_LINE => line.push(byte),
                _ => {}
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}
