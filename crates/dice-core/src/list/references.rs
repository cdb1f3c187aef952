//! Writes out each `roll("Name")`, once the line that it names is finished.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use smol_str::SmolStr;

use super::draft::{Draft, Drafts};
use super::lookup::{self, Likeness};
use super::reading::{Cause, Fault, Form, Reading};
use crate::error::{Error, Result, refusal};
use crate::notation::{MAX_BYTES, Parsed, as_operand, is_in_doubt, references};
use crate::span::Span;

/// The most text that the rolls with references may come to together. A line of ten bytes can stand
/// for four thousand, so the size of the file bounds neither time nor memory.
const MAX_WRITTEN_BYTES: usize = 4 << 20;

/// Leaves no draft waiting. A chain of references may be as long as the list, so this does not recurse.
pub(super) fn write_out(drafts: &mut Drafts<'_>) {
    let is_waiting = |index: &usize| matches!(drafts.all[*index], Draft::Waiting(_));
    let mut stack: Vec<usize> = (0..drafts.all.len()).rev().filter(is_waiting).collect();
    if stack.is_empty() {
        return;
    }
    let mut writer = Writer {
        names: Names::new(&drafts.all),
        operands: vec![String::new(); drafts.all.len()],
        bytes_written: 0,
    };
    while let Some(index) = stack.pop() {
        let Draft::Waiting(waiting) = &mut drafts.all[index] else { continue };
        if core::mem::replace(&mut waiting.is_begun, true) {
            drafts.all[index] = writer.finish(drafts, index);
            continue;
        }
        stack.push(index);
        let notation = waiting.reading.notation();
        for reference in references(&notation) {
            let target = writer.names.find(reference.name.of(&notation), &drafts.all).ok();
            stack.extend(target.filter(
                |&target| matches!(&drafts.all[target], Draft::Waiting(next) if !next.is_begun),
            ));
        }
    }
}

/// Every named draft under both of its keys, in order. Of equal keys, the bad lines come last.
struct Names(Vec<(Likeness, SmolStr, bool, u32)>);

impl Names {
    fn new(drafts: &[Draft<'_>]) -> Self {
        let mut names = Vec::with_capacity(2 * drafts.len());
        for (index, draft) in (0..).zip(drafts) {
            let (Some(name), is_bad) = (draft.name(), matches!(draft, Draft::Bad(_))) else {
                continue;
            };
            let likenesses = [Likeness::Exact, Likeness::Loose];
            names.extend(likenesses.map(|likeness| (likeness, likeness.key(name), is_bad, index)));
        }
        names.sort_unstable();
        Self(names)
    }

    /// A bad line is found if no other is as like the name, so that a slip in it is not passed over.
    fn find(&self, name: &str, drafts: &[Draft<'_>]) -> Result<usize> {
        let found = lookup::matches(|likeness| {
            let key = likeness.key(name);
            let first = self.0.partition_point(|known| (known.0, &known.1) < (likeness, &key));
            self.0[first..].iter().take_while(move |known| known.0 == likeness && known.1 == key)
        });
        let found = found.enumerate().take_while(|&(rank, known)| rank == 0 || !known.2);
        lookup::only(name, found.map(|(_, known)| known.3 as usize), |index| drafts[index].line())
    }
}

struct Writer {
    names: Names,
    /// What a reference to each draft stands for. Empty until one needs it.
    operands: Vec<String>,
    bytes_written: usize,
}

impl Writer {
    fn finish<'a>(&mut self, drafts: &mut Drafts<'a>, index: usize) -> Draft<'a> {
        let Draft::Waiting(waiting) = &drafts.all[index] else { unreachable!("it is waiting") };
        let parsed = self.parse(&waiting.reading, &drafts.all);
        drafts.count(parsed.as_ref().map_or(0, |parsed| parsed.text.len()));
        let Draft::Waiting(waiting) = &drafts.all[index] else { unreachable!("it is waiting") };
        let reading = &waiting.reading;
        match (parsed, &waiting.fault, reading.form) {
            // The lines of this block have been read on their own, so it cannot be good as well.
            (Ok(_), Some(fault), Form::Block { .. }) => {
                Draft::Bad(reading.refuse(fault.cause.of(fault.error.clone())))
            }
            (Ok(parsed), ..) => drafts.entry(reading, parsed),
            (Err(fault), ..) => Draft::Bad(reading.refuse(fault)),
        }
    }

    fn parse(
        &mut self,
        reading: &Reading<'_>,
        drafts: &[Draft<'_>],
    ) -> core::result::Result<Parsed, Fault> {
        let notation = reading.notation();
        // Each reference, and where it stands when it is written out.
        let mut places = Vec::new();
        let (mut text, mut copied) = (String::new(), 0);
        for reference in references(&notation) {
            let span = reference.span;
            let refuse = |error: Error| Cause::Other.of(error.at(span));
            let operand = self.operand(reference.name.of(&notation), drafts).map_err(refuse)?;
            text += &notation[copied..span.start()];
            places.push((span, Span::new(text.len(), text.len() + operand.len())));
            text += operand;
            copied = span.end();
            if text.len() > MAX_BYTES {
                break;
            }
        }
        text += &notation[copied..];
        if let Err(error) = self.count(text.len()) {
            let last = places.last().map(|place| place.0);
            return Err(Cause::Other.of(error.at(last.unwrap_or_default())));
        }
        let parsed = reading.parse(&text).map_err(|Fault { cause, error }| {
            let span = error.span().unwrap_or_default();
            cause.of(error.moved_to(as_typed(Span::new(span.start, span.end), &places)))
        })?;
        // The name has been settled, so it is too late to try the other readings.
        if matches!(reading.form, Form::Plain)
            && reading.name.is_some()
            && !parsed.has_dice()
            && is_in_doubt(reading.line.text)
        {
            let error = refusal!(Ambiguous, "the `=` before this may end a name or compare dice");
            return Err(Cause::Other.of(error.at(Span::new(0, notation.len())).with_hint(
                "after a name, put a space on both sides of it; to compare, write `==`",
            )));
        }
        Ok(parsed)
    }

    fn count(&mut self, bytes: usize) -> Result<()> {
        let error = if bytes > MAX_BYTES {
            refusal!(Limit, "with its references written out, this roll is over {MAX_BYTES} bytes")
        } else if self.bytes_written + bytes > MAX_WRITTEN_BYTES {
            let limit = MAX_WRITTEN_BYTES >> 20;
            refusal!(
                Limit,
                "a list's rolls with references are limited to {limit} MiB, written out"
            )
        } else {
            self.bytes_written += bytes;
            return Ok(());
        };
        Err(error.with_hint("for many rolls of one line, write `repeat(3, roll(\"Name\"))`"))
    }

    /// The text that `roll("name")` stands for.
    fn operand(&mut self, name: &str, drafts: &[Draft<'_>]) -> Result<&str> {
        let index = self.names.find(name, drafts).map_err(|error| match error.hint() {
            Some(_) => error,
            None => error.with_hint("check its spelling, or add a line with that name"),
        })?;
        let line = drafts[index].line();
        match &drafts[index] {
            Draft::Good(entry) if entry.expression.result_count() == 1 => {
                let operand = &mut self.operands[index];
                if operand.is_empty() {
                    *operand = as_operand(entry.expression.text());
                }
                Ok(operand)
            }
            Draft::Good(_) => {
                Err(refusal!(SeveralResults, "`{name}`, on line {line}, has several results")
                    .with_hint("give the result that you need a line and a name of its own"))
            }
            Draft::Bad(bad) => Err(Error::new(
                bad.error.kind(),
                format_args!("`{name}` cannot be rolled, because line {line} is bad"),
            )
            .with_hint("correct that line first")),
            Draft::Waiting(_) => Err(refusal!(
                Syntax,
                "`{name}`, on line {line}, leads back to this roll in a circle"
            )
            .with_hint("no roll can use itself; to roll until something happens, use `while`")),
        }
    }
}

/// Where a range of the written-out text was typed. Any part of an operand is its whole reference.
fn as_typed(span: Span, places: &[(Span, Span)]) -> Span {
    let (mut start, mut end) = (span.start(), span.end());
    for &(typed, written) in places {
        if span.start() >= written.end() {
            start = typed.end() + (span.start() - written.end());
        } else if span.start() >= written.start() {
            start = typed.start();
        }
        if span.end() > written.start() {
            end = typed.end() + span.end().saturating_sub(written.end());
        }
    }
    Span::new(start, end)
}
