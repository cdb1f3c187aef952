//! The output of `--json`. Every field is permanent: `tests/command/released.jsonl` is the record.

mod record;
pub(crate) mod refusal;
mod remark;
pub(crate) mod roll;
pub(crate) mod study;
pub(crate) mod table;

use std::collections::BTreeMap;
use std::io::{self, Write};

use dice_core::Total;
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use crate::text::is_control;

/// Writes a whole document on one line.
pub(crate) fn write_line(out: &mut impl Write, document: &impl Serialize) -> io::Result<()> {
    write(out, document)?;
    writeln!(out)
}

fn write(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, EscapeControls))?)
}

/// Also escapes the characters that JSON allows but a terminal obeys.
struct EscapeControls;

impl Formatter for EscapeControls {
    fn write_string_fragment<W>(&mut self, out: &mut W, fragment: &str) -> io::Result<()>
    where
        W: ?Sized + Write,
    {
        let mut written = 0;
        for (at, control) in fragment.char_indices().filter(|&(_, found)| is_control(found)) {
            write!(out, "{}\\u{:04x}", &fragment[written..at], u32::from(control))?;
            written = at + control.len_utf8();
        }
        out.write_all(&fragment.as_bytes()[written..])
    }
}

/// Each name with its value as text, which a reader that holds numbers as doubles cannot round.
fn variables<'a>(
    values: impl Iterator<Item = (&'a String, &'a Total)>,
) -> BTreeMap<&'a str, String> {
    values.map(|(name, value)| (name.as_str(), value.to_string())).collect()
}

/// An array whose elements are made as they are written, for there may be millions.
struct Lazy<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Lazy<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
