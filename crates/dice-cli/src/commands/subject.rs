//! Which rolls `odds` and `simulate` are about.

use crate::args::TableArgs;
use crate::console::Console;
use crate::failure::{Refusal, Result};
use crate::found::Found;
use crate::list::ListFile;
use crate::request::Request;
use crate::study::Study;
use crate::sweep::Sweep;

/// Studies what the arguments name. It goes on past a refusal under `--all` and in a sweep.
pub(super) fn fill<'a, T: Found>(
    study: Study<'a, T>,
    args: &TableArgs,
    console: &mut Console,
) -> Result<Study<'a, T>> {
    let (subject, rivals) = (&args.subject, &args.rivals);
    let study = study.asking(Sweep::new(&args.variables), args.questions());
    let list = subject.file.as_deref().map(ListFile::open).transpose()?;
    if let Some(list) = list.as_ref().filter(|_| subject.all) {
        console.warn(list.emptiness())?;
        return Ok(study.of_all(list.requests(), list.bad_lines().collect())?);
    }
    let line = subject.words.join(" ");
    let lines = [&line].into_iter().chain(rivals);
    let requests = match &list {
        Some(list) => {
            let found = lines.map(|line| list.request(line)).collect();
            console.warn(list.other_bad_lines(&found))?;
            found
        }
        None => lines.map(|line| Request::parse(line)).collect(),
    };
    let requests = requests.map_err(|refusal| hint_rivals(refusal, &subject.words))?;
    Ok(study.comparing(requests, "--vs")?)
}

/// `dice odds 2d6 d12` and `dice odds 2d6 vs d12` are most likely two rolls to compare.
fn hint_rivals(refusal: Refusal, words: &[String]) -> Refusal {
    let rolls: Vec<&str> = words.iter().map(String::as_str).filter(|word| *word != "vs").collect();
    let is_roll = |word: &&str| word.contains(['d', 'D']) && Request::parse(word).is_ok();
    if rolls.len() > 1 && rolls.iter().all(is_roll) && Request::parse(&words.join(" ")).is_err() {
        return refusal.with_hint(format!("to compare rolls, write `{}`", rolls.join(" --vs ")));
    }
    refusal
}
