//! `dice NOTATION` and `dice --file LIST`.

use dice_core::{DiceRng, ErrorKind, SuppliedFaces};

use crate::args::RollArgs;
use crate::console::{Console, Format};
use crate::failure::{Refusal, Result};
use crate::list::ListFile;
use crate::request::{self, Request};
use crate::roller::{Roller, Source, seed_or_random};
use crate::{json, session};

pub(super) fn run(args: &RollArgs, console: &mut Console) -> Result {
    let subject = &args.subject;
    let list = subject.file.as_deref().map(ListFile::open).transpose()?;
    let source = source(args, console.format)?;
    let variables = request::variables(&args.variables);
    let mut roller = Roller { source, variables, draw_limit: args.draw.draw_limit };
    if let Some(seed) = roller.seed().filter(|_| args.show_seed) {
        console.note(format_args!("seed {seed}"))?;
    }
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

/// Dice come from a seed only if one was given or can be seen, as it can in JSON and at the prompt.
fn source(args: &RollArgs, format: Format) -> std::result::Result<Source<'_>, Refusal> {
    let is_prompt = args.subject.words.is_empty() && !args.subject.all && session::has_prompt();
    let has_seed = args.draw.seed.is_some() || args.show_seed || format == Format::Json;
    Ok(match &args.faces {
        Some(faces) => Source::Supplied(SuppliedFaces::new(&faces.0)),
        None if has_seed || is_prompt => Source::seeded(seed_or_random(args.draw.seed)?),
        None => Source::Unpredictable(DiceRng::from_entropy()?),
    })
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

    /// No output can show which generator rolled.
    #[test]
    fn dice_whose_seed_is_not_shown_are_unpredictable() {
        for (line, saved_format) in [("d6", 2), ("-q d6", 2), ("--json d6", 1), ("--show-seed", 1)]
        {
            let command = Command::read(format!("dice {line}").split(' ').map(Into::into)).unwrap();
            let Command::Roll(args) = &command else { panic!("`{line}` is a roll") };
            let Ok(Source::Seeded { rng, .. } | Source::Unpredictable(rng)) =
                source(args, command.format())
            else {
                panic!("`{line}` has no generator")
            };
            assert_eq!(rng.to_bytes()[0], saved_format, "{line}");
        }
    }
}
