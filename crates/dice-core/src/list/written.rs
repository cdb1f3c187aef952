//! Notation with its references written out, and the way back to what was typed.

use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;

use crate::error::{Error, Result, refusal};
use crate::span::Span;
use crate::syntax::MAX_BYTES;
use crate::syntax::listed::{Operand, Reference, exposed_count, uses_of_names};

/// A reference, and what the line that it names stands for.
pub(super) type Call = (Reference, Rc<Operand>);

#[derive(Default)]
pub(super) struct Written {
    pub(super) text: String,
    /// One for each byte of the text.
    origins: Vec<Origin>,
}

#[derive(Clone, Copy, Default)]
struct Origin {
    /// The byte itself if it was typed, and otherwise the reference or argument that it is there for.
    typed: Span,
    /// If it comes from another line, the name in the reference to that line.
    line: Option<Span>,
}

impl Written {
    /// `calls` are the references of `notation`, each after those in its arguments. It fails only if
    /// the text is too long.
    pub(super) fn new(notation: &str, calls: &[Call]) -> Result<Self> {
        let too_long = |reference: &Reference| {
            let error = refusal!(
                Limit,
                "with its references written out, this roll is over {MAX_BYTES} bytes"
            );
            too_long(error).at(reference.span)
        };
        // The references that are written out, and are not yet part of another.
        let (mut done, mut length) = (Vec::<(Span, Self)>::new(), 0);
        for (reference, operand) in calls {
            let inner =
                done.split_off(done.partition_point(|one| one.0.start() < reference.span.start()));
            length -= inner.iter().map(|one| one.1.text.len()).sum::<usize>();
            let call = Self::call(notation, reference, operand, &inner);
            length += call.text.len();
            if length > MAX_BYTES {
                return Err(too_long(reference));
            }
            done.push((reference.span, call));
        }
        let mut written = Self::default();
        written.add_typed(notation, Span::new(0, notation.len()), &done);
        match calls.last() {
            Some((last, _)) if written.text.len() > MAX_BYTES => Err(too_long(last)),
            _ => Ok(written),
        }
    }

    /// The line that a reference names, with each argument in the place of its variable. It stops once
    /// the text is too long.
    fn call(
        notation: &str,
        reference: &Reference,
        operand: &Operand,
        inner: &[(Span, Self)],
    ) -> Self {
        let origin = Origin { typed: reference.span, line: Some(reference.name) };
        let (mut call, mut copied) = (Self::default(), 0);
        for used in &operand.uses {
            let mut arguments = reference.arguments.iter();
            let Some(argument) = arguments.find(|one| one.variable == used.variable) else {
                continue;
            };
            let (mut value, around) =
                (Self::default(), Origin { typed: argument.value, line: None });
            value.add("(", around);
            value.add_typed(notation, argument.value, inner);
            value.add(")", around);
            call.add(&operand.text[copied..used.span.start()], origin);
            if used.is_condition {
                call.add("(", around);
                call.add_operand(&value);
                call.add(" != 0)", around);
            } else {
                call.add_operand(&value);
            }
            copied = used.span.end();
            if call.text.len() > MAX_BYTES {
                break;
            }
        }
        call.add(&operand.text[copied..], origin);
        call
    }

    fn add(&mut self, text: &str, origin: Origin) {
        self.insert(self.text.len(), text, origin);
    }

    fn insert(&mut self, at: usize, text: &str, origin: Origin) {
        self.text.insert_str(at, text);
        self.origins.splice(at..at, core::iter::repeat_n(origin, text.len()));
    }

    /// Adds a part of the notation, with the references in it replaced by what is `done` for them.
    fn add_typed(&mut self, notation: &str, part: Span, done: &[(Span, Self)]) {
        let copy = |to: &mut Self, span: Span| {
            to.text += span.of(notation);
            to.origins
                .extend(span.range().map(|at| Origin { typed: Span::new(at, at + 1), line: None }));
        };
        let mut copied = part.start();
        for (span, call) in done.iter().filter(|one| part.range().contains(&one.0.start())) {
            copy(self, Span::new(copied, span.start()));
            self.add_operand(call);
            copied = span.end();
        }
        copy(self, Span::new(copied, part.end()));
    }

    /// Adds a roll in brackets. After a sign, its count of dice stays a count in a condition too.
    fn add_operand(&mut self, operand: &Self) {
        let (start, count) = (self.text.len(), exposed_count(&self.text, &operand.text));
        self.text += &operand.text;
        self.origins.extend(&operand.origins);
        if let Some(count) = count {
            let (open, close) = if count.is_condition { ("(+(", ") == 1)") } else { ("+(", ")") };
            let origin = operand.origins[count.span.start()];
            self.insert(start + count.span.end(), close, origin);
            self.insert(start + count.span.start(), open, origin);
        }
    }

    /// Refuses a variable of one line that a `let` of another would take for its own name.
    pub(super) fn check_names_stay_apart(&self, notation: &str) -> Result<()> {
        if !self.text.contains(['@', '＠']) {
            return Ok(());
        }
        for (span, binding) in uses_of_names(&self.text) {
            let name = span.of(&self.text);
            let error = match (self.origins[span.start()].line, self.origins[binding].line) {
                (user, binder) if user == binder => continue,
                (Some(user), None) => {
                    let (line, variable) =
                        (user.of(notation), name.trim_start_matches(['@', '＠']));
                    refusal!(Ambiguous, "`{name}` is a variable of `{line}`, and also the name of a `let` here")
                        .with_hint(format_args!(
                            "to pass the value on, write `roll(\"{line}\", {variable}: {name})`; to keep the variable, give the `let` another name"
                        ))
                }
                (_, binder) => {
                    let line = binder.unwrap_or_default().of(notation);
                    refusal!(
                        Ambiguous,
                        "this argument uses `{name}`, which is also the name of a `let` in `{line}`"
                    )
                    .with_hint("rename one of the two")
                }
            };
            return Err(self.as_typed(error.at(span)));
        }
        Ok(())
    }

    /// Moves an error to where its text was typed. Any part of another line is its whole reference.
    pub(super) fn as_typed(&self, error: Error) -> Error {
        let span = error.span().unwrap_or_default();
        let typed = self.origins.get(span.clone()).unwrap_or_default().iter().map(|one| one.typed);
        let last = self.origins.last().map_or(0, |last| last.typed.end());
        let first = self.origins.get(span.start).map_or(last, |first| first.typed.start());
        let start = typed.clone().map(Span::start).min().unwrap_or(first);
        error.moved_to(Span::new(start, typed.map(Span::end).max().unwrap_or(start)))
    }
}

pub(super) fn too_long(error: Error) -> Error {
    error.with_hint("for many rolls of one line, write `repeat(3, roll(\"Name\"))`")
}
