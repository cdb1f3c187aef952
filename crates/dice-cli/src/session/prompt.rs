//! The interactive roller.

use std::io::Write;
use std::path::PathBuf;

use rustyline::config::{Behavior, CompletionType};
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Config, Editor};

use super::Session;
use super::commands::{self, Next};
use super::completion::Completion;
use crate::failure::{Failure, Refusal, Result};
use crate::request::Request;
use crate::text::{self, FAINT, is_control, paint};

const HISTORY_LINES: usize = 1000;

pub(super) fn run(session: &mut Session<'_>) -> Result {
    let mut editor = editor().map_err(unusable)?;
    editor.set_helper(Some(Completion::new(session.list)));
    let history = history_file();
    if let Some(file) = &history {
        // There is none the first time.
        let _ = editor.load_history(file);
    }
    greet(session)?;
    loop {
        session.console.flush()?;
        if let Some(completion) = editor.helper_mut() {
            completion.variables = session.roller.variables.keys().cloned().collect();
        }
        let typed = match editor.readline("dice> ") {
            Ok(typed) => typed,
            Err(ReadlineError::Interrupted) => {
                session.console.note(paint(FAINT, "To leave, type `quit` or press Ctrl-D."))?;
                continue;
            }
            Err(ReadlineError::Eof) => return Ok(()),
            Err(cause) => return Err(unusable(cause).into()),
        };
        for line in rolls_in(&typed) {
            // A history that cannot be kept is no reason to stop a game.
            if !line.contains(is_control) && editor.add_history_entry(line).unwrap_or(false) {
                let _ = history.as_ref().map(|file| editor.append_history(file));
            }
            match commands::obey(session, line) {
                Ok(Next::Prompt) => {}
                Ok(Next::Clear) => editor.clear_screen().map_err(unusable)?,
                Ok(Next::Quit) => return Ok(()),
                Err(Failure::Refused(mut refusal)) => {
                    refusal.details.is_at_prompt = true;
                    session.console.refuse(&refusal)?;
                }
                Err(failure) => return Err(failure),
            }
        }
    }
}

/// A paste may hold one rule of several lines, or several rolls.
fn rolls_in(typed: &str) -> Vec<&str> {
    if Request::parse(typed).is_ok() {
        return vec![typed.trim()];
    }
    typed.split(['\r', '\n']).map(str::trim).collect()
}

fn editor() -> rustyline::Result<Editor<Completion, FileHistory>> {
    // The prompt stays on the terminal when the rolls go to a log.
    let config = (Config::builder().behavior(Behavior::PreferTerm))
        .completion_type(CompletionType::List)
        .completion_show_all_if_ambiguous(true)
        .max_history_size(HISTORY_LINES)?;
    Editor::with_config(config.build())
}

/// `DICE_HISTORY` names another file or, if it is empty, none.
fn history_file() -> Option<PathBuf> {
    match std::env::var_os("DICE_HISTORY") {
        Some(file) => (!file.is_empty()).then(|| file.into()),
        None => std::env::home_dir().map(|home| home.join(".dice_history")),
    }
}

fn greet(session: &mut Session<'_>) -> Result {
    let mut invitation = "Type dice, such as 4d6k3, or `help`.";
    if let Some(list) = session.list {
        text::list::write(session.console, list)?;
        invitation = "Type a name (Tab completes it), dice or `help`.";
    }
    session.warn_of_list()?;
    Ok(session.console.note(paint(FAINT, invitation))?)
}

fn unusable(cause: ReadlineError) -> Refusal {
    Refusal::io(format!("cannot use the terminal: {cause}"))
}
