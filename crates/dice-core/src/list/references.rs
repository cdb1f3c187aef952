//! Finds what each `roll("Name")` stands for, once the line that it names is finished.

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;

use smol_str::SmolStr;

use super::draft::Draft;
use super::lookup::{self, Likeness};
use super::reading::{Cause, Fault, Form, Reading};
use super::written::{Call, Written, too_long};
use super::{BadLine, ListEntry, RollList};
use crate::error::{Error, Result, refusal};
use crate::expression::Expression;
use crate::sorting::sorted;
use crate::span::Span;
use crate::syntax::listed::{Operand, Reference, is_in_doubt, references};
use crate::syntax::{MAX_BYTES, Parsed};

/// The most text that the rolls with references may come to together. A line of ten bytes can stand
/// for thirty thousand, so the size of the file bounds neither time nor memory.
const MAX_WRITTEN_BYTES: usize = 4 << 20;

/// Leaves no draft waiting. A chain of references may be as long as the list, so this does not recurse.
pub(super) fn write_out(drafts: &mut [Draft<'_>]) {
    let is_waiting = |index: &usize| matches!(drafts[*index], Draft::Waiting(_));
    let mut stack: Vec<usize> = (0..drafts.len()).rev().filter(is_waiting).collect();
    if stack.is_empty() {
        return;
    }
    let mut writer =
        Writer { names: Names::new(drafts), operands: vec![None; drafts.len()], bytes_written: 0 };
    while let Some(index) = stack.pop() {
        let Draft::Waiting(waiting) = &mut drafts[index] else { continue };
        if core::mem::replace(&mut waiting.is_begun, true) {
            drafts[index] = writer.finish(drafts, index);
            continue;
        }
        stack.push(index);
        let notation = waiting.reading.notation();
        for reference in references(&notation) {
            let target = writer.names.find(reference.name.of(&notation), drafts).ok();
            stack.extend(target.filter(
                |&target| matches!(&drafts[target], Draft::Waiting(next) if !next.is_begun),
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
        Self(sorted(names, Ord::cmp))
    }

    /// Finds a bad line too, unless a good one matches as closely, so that its mistake is reported.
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
    /// What a reference to each draft stands for. None until one needs it.
    operands: Vec<Option<Rc<Operand>>>,
    bytes_written: usize,
}

impl Writer {
    fn finish<'a>(&mut self, drafts: &[Draft<'a>], index: usize) -> Draft<'a> {
        let Draft::Waiting(waiting) = &drafts[index] else { unreachable!("it is waiting") };
        let parsed = self.parse(&waiting.reading, drafts);
        let reading = &waiting.reading;
        match (parsed, &waiting.fault, reading.form) {
            // The lines of this block have been read on their own, so it cannot be good as well.
            (Ok(_), Some(fault), Form::Block { is_title: true, .. }) => {
                Draft::Bad(reading.refuse(fault.cause.of(fault.error.clone())))
            }
            (Ok(parsed), ..) => Draft::good(reading, parsed),
            (Err(fault), ..) => Draft::Bad(reading.refuse(fault)),
        }
    }

    fn parse(
        &mut self,
        reading: &Reading<'_>,
        drafts: &[Draft<'_>],
    ) -> core::result::Result<Parsed, Fault> {
        let notation = reading.notation();
        let written = (calls(&notation, |name| self.operand(name, drafts)))
            .and_then(|calls| self.write(&notation, &calls))
            .map_err(|error| Cause::Reference.of(error))?;
        let parsed = (reading.parse(&written.text))
            .map_err(|Fault { cause, error }| cause.of(written.as_typed(error)))?;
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

    /// A roll that turns out too long has cost as much as the longest, so it is counted too.
    fn write(&mut self, notation: &str, calls: &[Call]) -> Result<Written> {
        if self.bytes_written <= MAX_WRITTEN_BYTES {
            let written = Written::new(notation, calls);
            self.bytes_written += written.as_ref().map_or(MAX_BYTES, |written| written.text.len());
            if self.bytes_written <= MAX_WRITTEN_BYTES {
                let written = written?;
                return written.check_names_stay_apart(notation).map(|()| written);
            }
        }
        let limit = MAX_WRITTEN_BYTES >> 20;
        let error = refusal!(
            Limit,
            "a list's rolls with references are limited to {limit} MiB, written out"
        );
        Err(too_long(error).at(calls.last().map(|last| last.0.span).unwrap_or_default()))
    }

    /// What `roll("name")` stands for.
    fn operand(&mut self, name: &str, drafts: &[Draft<'_>]) -> Result<Rc<Operand>> {
        let index = self.names.find(name, drafts).map_err(not_found)?;
        let line = drafts[index].line();
        match &drafts[index] {
            Draft::Good(entry) => match &mut self.operands[index] {
                Some(operand) => Ok(operand.clone()),
                unknown => Ok(unknown.insert(operand_of(name, entry)?).clone()),
            },
            Draft::Bad(bad) => Err(is_bad(name, bad)),
            Draft::Waiting(_) => Err(refusal!(
                Syntax,
                "`{name}`, on line {line}, leads back to this roll in a circle"
            )
            .with_hint("no roll can use itself; to roll until something happens, use `while`")),
        }
    }
}

/// Parses notation from outside a finished list, whose references are to the lines of that list.
pub(super) fn resolve(list: &RollList, notation: &str) -> Result<Expression> {
    let calls = calls(notation, |name| match list.find_bad_line(name) {
        Some(bad) => Err(is_bad(name, bad)),
        None => operand_of(name, list.find(name).map_err(not_found)?),
    })?;
    if calls.is_empty() {
        return Expression::parse(notation);
    }
    let written = Written::new(notation, &calls)?;
    written.check_names_stay_apart(notation)?;
    Expression::parse(&written.text).map_err(|error| written.as_typed(error))
}

/// Each reference of the notation, with what `find` gives for its name.
fn calls(notation: &str, mut find: impl FnMut(&str) -> Result<Rc<Operand>>) -> Result<Vec<Call>> {
    let call = |reference: Reference| {
        let name = reference.name.of(notation);
        let operand = find(name).map_err(|error| error.at(reference.span))?;
        check_arguments(name, &reference, &operand).map(|()| (reference, operand))
    };
    references(notation).into_iter().map(call).collect()
}

fn check_arguments(name: &str, reference: &Reference, operand: &Operand) -> Result<()> {
    /// How many variables a hint lists.
    const MAX_LISTED: usize = 8;
    for (index, argument) in reference.arguments.iter().enumerate() {
        let variable = &argument.variable;
        let error = if operand.variables.binary_search(variable).is_err() {
            let known = &operand.variables[..operand.variables.len().min(MAX_LISTED)];
            let more = if known.len() < operand.variables.len() { " and others" } else { "" };
            let error = refusal!(UnknownName, "`{name}` has no variable `@{variable}`");
            match known {
                [] => error.with_hint("it has no variables, so leave out the arguments"),
                _ => error.with_hint(format_args!("it takes `{:.300}`{more}", known.join("`, `"))),
            }
        } else if reference.arguments[..index].iter().any(|other| other.variable == *variable) {
            refusal!(Syntax, "`{variable}` is given twice").with_hint("delete one of the two")
        } else if argument.value.range().is_empty() {
            refusal!(Syntax, "`{variable}` has no value")
                .with_hint(format_args!("write one after the colon, as in `{variable}: 3`"))
        } else {
            continue;
        };
        return Err(error.at(argument.span));
    }
    Ok(())
}

fn operand_of(name: &str, entry: &ListEntry) -> Result<Rc<Operand>> {
    let expression = entry.to_expression();
    if expression.result_count() == 1 {
        return Ok(Operand::new(expression.text(), expression.variables()).into());
    }
    Err(refusal!(SeveralResults, "`{name}`, on line {}, has several results", entry.line)
        .with_hint("give the result that you need a line and a name of its own"))
}

fn not_found(error: Error) -> Error {
    match error.hint() {
        Some(_) => error,
        None => error.with_hint("check its spelling, or add a line with that name"),
    }
}

fn is_bad(name: &str, bad: &BadLine) -> Error {
    let message = format_args!("`{name}` cannot be rolled, because line {} is bad", bad.line);
    Error::new(bad.error.kind(), message).with_hint("correct that line first")
}
