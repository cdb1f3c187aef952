//! `dice NOTATION` and `dice --file LIST`.

use dice_core::{ErrorKind, SuppliedFaces};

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
    let source = match &args.faces {
        Some(faces) => Source::Supplied(SuppliedFaces::new(&faces.0)),
        None => Source::seeded(seed_or_random(args.draw.seed)?),
    };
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
    for request in list.requests() {
        match (roller.roll(&request), &mut document) {
            (Ok(outcome), Some(document)) => document.add(console, &request, &outcome)?,
            (Ok(outcome), None) => console.show(&request, &outcome, roller.seed())?,
            (Err(refusal), _) => refusals.push(refusal),
        }
    }
    refusals.sort_by_key(|refusal| refusal.details.place.line);
    if let Some(document) = document {
        document.end(console, &refusals)?;
    }
    console.conclude(&refusals)
}
