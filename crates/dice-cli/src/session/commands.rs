//! What can be typed at the prompt besides a roll.

use std::io::Write;

use dice_core::ErrorKind;

use super::Session;
use crate::args::values;
use crate::args::variables::Variable;
use crate::failure::{Refusal, Result};
use crate::roller::Source;
use crate::sweep::Sweep;
use crate::text::numbers::short;
use crate::{computed, text};

pub(super) const NAMES: [&str; 8] =
    ["clear", "help", "list", "odds", "quit", "seed", "set", "unset"];

pub(super) enum Next {
    Prompt,
    Clear,
    Quit,
}

/// A name in the list comes before a command, so that no new command can ever hide a roll.
pub(super) fn obey(session: &mut Session<'_>, line: &str) -> Result<Next> {
    let command = if session.has_name(line) { "" } else { line.strip_prefix(':').unwrap_or(line) };
    let (word, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
    match (word.to_ascii_lowercase().as_str(), rest.trim()) {
        ("quit" | "exit" | "q", "") => return Ok(Next::Quit),
        ("clear" | "cls", "") => return Ok(Next::Clear),
        ("help" | "?", "") => {
            let (commands, notation) =
                (include_str!("../help/session.txt"), include_str!("../help/notation.txt"));
            write!(session.console, "{commands}\n{notation}")?;
        }
        ("list", "") => list(session)?,
        ("set", "") => show_variables(session)?,
        ("set", assignment) => set(session, assignment)?,
        ("unset", name) => unset(session, name)?,
        ("seed", seed) => reseed(session, seed)?,
        ("odds", rolls) => show_odds(session, rolls)?,
        _ if session.skips(line) => {}
        _ => session.roll(line)?,
    }
    Ok(Next::Prompt)
}

fn list(session: &mut Session<'_>) -> Result {
    let list = session.list.ok_or_else(|| {
        Refusal::new(ErrorKind::UnknownName, "no list is open")
            .with_hint("start with `dice --file LIST`")
    })?;
    Ok(text::list::write(session.console, list)?)
}

fn show_variables(session: &mut Session<'_>) -> Result {
    if session.roller.variables.is_empty() {
        writeln!(session.console, "No variable has a value. Give one, as in `set str=3`.")?;
    }
    for (name, &value) in &session.roller.variables {
        writeln!(session.console, "@{name} = {}", short(value))?;
    }
    Ok(())
}

/// `str=3`, `str = 3` or `str 3`.
fn set(session: &mut Session<'_>, assignment: &str) -> Result {
    let assignment = assignment.replacen(' ', "=", usize::from(!assignment.contains('=')));
    let Variable { name, value } = assignment.parse().map_err(mistyped)?;
    writeln!(session.console, "@{name} = {}", short(value))?;
    session.roller.variables.insert(name, value);
    Ok(())
}

fn unset(session: &mut Session<'_>, name: &str) -> Result {
    let name = name.trim_start_matches('@');
    match session.roller.variables.remove(name) {
        Some(_) => Ok(()),
        None if name.is_empty() => {
            Err(mistyped("name a variable, as in `unset str`".into()).into())
        }
        None => {
            Err(Refusal::new(ErrorKind::MissingVariable, format!("`@{name}` has no value")).into())
        }
    }
}

fn reseed(session: &mut Session<'_>, seed: &str) -> Result {
    if !seed.is_empty() {
        session.roller.source = Source::seeded(values::seed(seed).map_err(mistyped)?);
    }
    match session.roller.seed() {
        Some(seed) => writeln!(session.console, "seed {seed}")?,
        None => writeln!(session.console, "Supplied faces have no seed.")?,
    }
    Ok(())
}

fn show_odds(session: &mut Session<'_>, rolls: &str) -> Result {
    if rolls.is_empty() {
        return Err(mistyped("name a roll, as in `odds 4d6k3`".into()).into());
    }
    // A name, a label or a comment may itself hold ` vs `.
    let requests = match session.request(rolls) {
        Ok(request) => vec![request],
        Err(_) => (rolls.split(" vs ").map(|roll| session.request(roll.trim())))
            .collect::<std::result::Result<_, _>>()?,
    };
    let study = computed::study(computed::ODDS, None, computed::DEFAULT_WORK_LIMIT)
        .asking(Sweep::of_one(session.roller.variables.clone()), Vec::new())
        .comparing(requests, "vs")?;
    let columns = session.console.width();
    text::odds::charts(session.console, columns, &study, false)?;
    Ok(session.console.remark(study.remarks())?)
}

fn mistyped(message: String) -> Refusal {
    Refusal::new(ErrorKind::Syntax, message)
}
