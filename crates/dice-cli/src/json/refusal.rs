use std::collections::BTreeMap;

use serde::Serialize;

use crate::failure::Refusal;
use crate::remark::Remark;

#[derive(Serialize)]
pub(crate) struct Document<'a> {
    error: Error<'a>,
}

impl<'a> Document<'a> {
    pub(crate) fn new(refusal: &'a Refusal) -> Self {
        Self { error: refusal.into() }
    }
}

/// The fields that follow the results when some lines of a list were refused.
#[derive(Serialize)]
pub(super) struct Errors<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Error<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<Error<'a>>,
}

impl<'a> Errors<'a> {
    pub(super) fn new(refusals: &'a [Refusal]) -> Self {
        let errors = refusals.iter().map(Error::from).collect();
        Self { error: refusals.first().map(Error::from), errors }
    }
}

/// What `dice check` found.
pub(crate) fn check<'a>(
    rolls: usize,
    notes: &'a [Remark],
    warnings: &'a [Refusal],
    refusals: &'a [Refusal],
) -> impl Serialize {
    #[derive(Serialize)]
    struct Check<'a> {
        rolls: usize,
        notes: &'a [Remark],
        warnings: Vec<Error<'a>>,
        #[serde(flatten)]
        errors: Errors<'a>,
    }
    let warnings = warnings.iter().map(Error::from).collect();
    Check { rolls, notes, warnings, errors: Errors::new(refusals) }
}

#[derive(Serialize)]
pub(super) struct Error<'a> {
    kind: &'a str,
    message: &'a str,
    hint: Option<String>,
    input: Option<&'a str>,
    start: Option<usize>,
    end: Option<usize>,
    needed_die: Option<Die<'a>>,
    file: Option<&'a str>,
    line: Option<usize>,
    column: Option<usize>,
    missing_variables: &'a [String],
    variables: BTreeMap<&'a str, String>,
}

#[derive(Serialize)]
struct Die<'a> {
    notation: &'a str,
    sides: u32,
}

impl<'a> From<&'a Refusal> for Error<'a> {
    fn from(refusal @ Refusal { kind, message, details }: &'a Refusal) -> Self {
        let marked = details.marked.as_ref();
        Self {
            kind,
            message,
            hint: refusal.hint(),
            input: marked.map(|(input, _)| input.as_str()),
            start: marked.map(|(_, span)| span.start),
            end: marked.map(|(_, span)| span.end),
            needed_die: (details.needed_die.as_ref())
                .map(|(notation, sides)| Die { notation, sides: *sides }),
            file: details.place.file.as_deref(),
            line: details.place.line,
            column: details.place.column,
            missing_variables: &details.missing,
            variables: super::variables(details.swept.iter().map(|(name, value)| (name, value))),
        }
    }
}
