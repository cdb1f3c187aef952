//! What Tab offers: the list's rolls, commands and variables.

use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use super::commands;
use crate::list::ListFile;
use crate::text::is_control;

pub(super) struct Completion {
    /// Each roll's name or, if it has none, its notation.
    rolls: Vec<String>,
    pub(super) variables: Vec<String>,
}

impl Completion {
    pub(super) fn new(list: Option<&ListFile>) -> Self {
        let entries = list.map(ListFile::entries).unwrap_or_default();
        let rolls = (entries.iter().map(|entry| entry.name().unwrap_or(entry.notation())))
            // The editor would send them to the terminal as they are.
            .filter(|roll| !roll.contains(is_control));
        Self { rolls: rolls.map(String::from).collect(), variables: Vec::new() }
    }

    /// Where the candidates would begin in `typed`, and the candidates.
    fn candidates(&self, typed: &str) -> (usize, Vec<String>) {
        let rolls = || self.rolls.iter().map(String::as_str);
        let whole = matching(typed, rolls().chain(commands::NAMES));
        if !whole.is_empty() {
            return (0, whole);
        }
        if let Some(at) = typed.rfind('@') {
            return (at + 1, matching(&typed[at + 1..], self.variables.iter().map(String::as_str)));
        }
        let start = match typed.rfind(" vs ") {
            Some(at) => at + " vs ".len(),
            None if typed.starts_with("odds ") => "odds ".len(),
            None => 0,
        };
        (start, matching(&typed[start..], rolls()))
    }
}

/// Those that begin with `typed`, in any letter case.
fn matching<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Vec<String> {
    let typed = typed.to_lowercase();
    let mut found: Vec<String> =
        known.filter(|known| known.to_lowercase().starts_with(&typed)).map(String::from).collect();
    found.sort();
    found.dedup();
    found
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.candidates(&line[..cursor]))
    }
}

impl Helper for Completion {}
impl Highlighter for Completion {}
impl Validator for Completion {}
impl Hinter for Completion {
    type Hint = String;
}
