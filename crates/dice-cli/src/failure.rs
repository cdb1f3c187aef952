//! The ways in which the command stops short.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Display;
use std::io;
use std::ops::Range;

use dice_core::{Error, ErrorKind, Inputs, Total};

pub(crate) type Result<T = ()> = std::result::Result<T, Failure>;

pub(crate) enum Failure {
    /// Input was refused, and the user has yet to be told.
    Refused(Refusal),
    /// Input was refused, and the user has been told.
    Reported,
    /// Standard output cannot be written.
    Output(io::Error),
}

/// Refused input: the engine's errors and the command's own, with where they lie.
pub(crate) struct Refusal {
    pub(crate) kind: &'static str,
    pub(crate) message: String,
    pub(crate) details: Box<Details>,
}

#[derive(Default)]
pub(crate) struct Details {
    pub(crate) hint: Option<String>,
    /// The text at fault, and the bytes of it that are.
    pub(crate) marked: Option<(String, Range<usize>)>,
    /// The notation and the sides of the die to throw next.
    pub(crate) needed_die: Option<(String, u32)>,
    /// The variables that have no value.
    pub(crate) missing: Vec<String>,
    /// The values of the swept variables for which the roll is refused.
    pub(crate) swept: Vec<(String, Total)>,
    /// Whether it is told at the prompt, where `set` gives a value and `--var` cannot.
    pub(crate) is_at_prompt: bool,
    pub(crate) place: Place,
}

/// As much as is known of where some input came from.
#[derive(Clone, Default)]
pub(crate) struct Place {
    pub(crate) file: Option<String>,
    pub(crate) line: Option<usize>,
    pub(crate) column: Option<usize>,
}

impl Refusal {
    pub(crate) fn new(kind: ErrorKind, message: impl Display) -> Self {
        Self { kind: kind.name(), message: message.to_string(), details: Box::default() }
    }

    /// Input that the operating system could not give.
    pub(crate) fn io(message: impl Display) -> Self {
        Self { kind: "io", message: message.to_string(), details: Box::default() }
    }

    /// An error of the engine, whose span is a range of `input`.
    pub(crate) fn of(error: &Error, input: &str) -> Self {
        let mut refusal = Self::new(error.kind(), error.message());
        *refusal.details = Details {
            hint: error.hint().map(String::from),
            marked: error.span().map(|span| (input.into(), span)),
            needed_die: error.needed_die().map(|die| (die.to_string(), die.sides())),
            ..Details::default()
        };
        refusal
    }

    pub(crate) fn is(&self, kind: ErrorKind) -> bool {
        self.kind == kind.name()
    }

    pub(crate) fn with_hint(mut self, hint: impl Display) -> Self {
        self.details.hint = Some(hint.to_string());
        self
    }

    /// Names the option that would let the roll through, if `error` is about the draw limit.
    pub(crate) fn offering_draws(self, error: &Error) -> Self {
        match error.needed_limit() {
            Some(faces) if self.is(ErrorKind::Limit) && faces <= Inputs::MAX_HELD_FACES.into() => {
                self.with_hint(format!(
                    "roll fewer dice, or raise `--draw-limit` to {faces} or more"
                ))
            }
            _ => self,
        }
    }

    /// If it is about one missing variable, names all of those `used` that are not `given`.
    pub(crate) fn naming_all_missing<'a>(
        mut self,
        used: impl Iterator<Item = &'a str>,
        given: &BTreeMap<String, Total>,
    ) -> Self {
        if !self.is(ErrorKind::MissingVariable) {
            return self;
        }
        let mut seen = HashSet::new();
        let missing = used.filter(|name| !given.contains_key(*name) && seen.insert(*name));
        self.details.missing = missing.map(String::from).collect();
        if let [others @ .., last] = &self.details.missing[..]
            && !others.is_empty()
        {
            let others = others.join("`, `@");
            self.message = format!("the variables `@{others}` and `@{last}` have no values");
        }
        self
    }

    pub(crate) fn hint(&self) -> Option<String> {
        let Details { hint, missing, is_at_prompt, .. } = &*self.details;
        hint.clone().or_else(|| {
            let (first, whom) = (missing.first()?, if missing.len() > 1 { "each" } else { "it" });
            let example = match is_at_prompt {
                true => format!("set {first}=3"),
                false => format!("--var {}=3", missing.join("=3 --var ")),
            };
            Some(format!("give {whom} one, as in `{example}`"))
        })
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.details.place = place;
        self
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let mut refusal = Self::of(&error, "");
        refusal.details.marked = None;
        refusal
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
