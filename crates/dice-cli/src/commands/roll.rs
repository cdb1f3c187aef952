//! `dice NOTATION` and `dice --file LIST`.

use dice_core::ErrorKind;

use crate::args::RollArgs;
use crate::console::{Console, Format};
use crate::failure::{Refusal, Result};
use crate::list::ListFile;
use crate::request::Request;
use crate::roller::Roller;
use crate::{json, session};

pub(super) fn run(args: &RollArgs, console: &mut Console) -> Result {
    let subject = &args.subject;
    let list = subject.file.as_deref().map(ListFile::open).transpose()?;
    let mut roller = roller(args, console)?;
    let line = subject.words.join(" ");
    let request = match &list {
        Some(list) if subject.all => return all(list, &mut roller, console),
        _ if subject.words.is_empty() => return session::run(list.as_ref(), roller, console),
        Some(list) => {
            let found = list.request(&line);
            console.warn(list.other_bad_lines(&found))?;
            found.map_err(|refusal| hint_subcommand(refusal, &subject.words[0]))?
        }
        None => Request::parse(&line).map_err(|refusal| hint_verb(refusal, &subject.words))?,
    };
    let outcome = roller.roll(&request)?;
    roller.finish()?;
    Ok(console.show(&request, &outcome, roller.seed())?)
}

/// The prompt can show its seed.
fn roller<'a>(args: &'a RollArgs, console: &mut Console) -> Result<Roller<'a>> {
    let is_prompt = args.subject.words.is_empty() && !args.subject.all && session::has_prompt();
    Roller::start(&args.roller, is_prompt, console)
}

/// Other rollers have a subcommand for what this one does without.
fn hint_verb(refusal: Refusal, words: &[String]) -> Refusal {
    if words[0] == "roll" {
        return refusal.with_hint("leave out `roll`, as in `dice 2d6`");
    }
    refusal
}

/// After `--file`, `odds` and `simulate` are read as the start of a name.
fn hint_subcommand(refusal: Refusal, word: &str) -> Refusal {
    if refusal.is(ErrorKind::UnknownName) && matches!(word, "odds" | "simulate") {
        return refusal.with_hint(format!("write `dice {word}` before `--file`"));
    }
    refusal
}

/// Rolls the good lines, then reports the others.
fn all(list: &ListFile, roller: &mut Roller<'_>, console: &mut Console) -> Result {
    console.warn(list.emptiness())?;
    roller.rehearse(list.requests())?;
    let mut refusals: Vec<Refusal> = list.bad_lines().collect();
    let mut document = (console.format == Format::Json)
        .then(|| json::roll::Document::begin(console, roller.seed()))
        .transpose()?;
    let mut bad_lines = list.bad_lines().map(|bad| bad.details.place.line).peekable();
    for request in list.requests() {
        while bad_lines.next_if(|&line| line < request.place.line).is_some() {
            console.fill_refused(1)?;
        }
        match (roller.roll(&request), &mut document) {
            (Ok(outcome), Some(document)) => document.add(console, &request, &outcome)?,
            (Ok(outcome), None) => console.show(&request, &outcome, roller.seed())?,
            (Err(refusal), _) => {
                console.fill_refused(request.expression.result_count())?;
                refusals.push(refusal);
            }
        }
    }
    console.fill_refused(bad_lines.count())?;
    refusals.sort_by_key(|refusal| refusal.details.place.line);
    if let Some(document) = document {
        document.end(console, &refusals)?;
    }
    console.conclude(&refusals)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::args::Command;
    use crate::roller::Source;

    /// No output can show which generator rolled.
    #[test]
    fn dice_whose_seed_is_not_shown_are_unpredictable() {
        for (line, saved_format) in [("d6", 2), ("-q d6", 2), ("--json d6", 1), ("--show-seed", 1)]
        {
            let command = Command::read(format!("dice {line}").split(' ').map(Into::into)).unwrap();
            let Command::Roll(args) = &command else { panic!("`{line}` is a roll") };
            let Ok(Source::Seeded { rng, .. } | Source::Unpredictable(rng)) =
                roller(args, &mut Console::new(command.format())).map(|roller| roller.source)
            else {
                panic!("`{line}` has no generator")
            };
            assert_eq!(rng.to_bytes()[0], saved_format, "{line}");
        }
    }
}
