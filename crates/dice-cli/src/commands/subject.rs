//! Which rolls `odds` and `simulate` are about.

use dice_core::ErrorKind;

use crate::args::StudyArgs;
use crate::console::{Console, Format};
use crate::failure::{Refusal, Result};
use crate::found::Found;
use crate::list::ListFile;
use crate::request::Request;
use crate::study::Study;
use crate::sweep::Sweep;

/// Studies what the arguments name. It goes on past a refusal under `--all` and in a sweep.
pub(super) fn fill<'a, T: Found>(
    study: Study<'a, T>,
    args: &StudyArgs,
    console: &mut Console,
) -> Result<Study<'a, T>> {
    let study = study.asking(Sweep::new(&args.variables), args.questions());
    let mut study = with_rolls(study, args, console)?;
    if args.lowest && !(study.sweep.is_swept() && study.titles().nth(1).is_some()) {
        let message =
            "`--lowest` names the lowest of several rolls in a sweep, and there is no such sweep";
        let hint = "add a `--vs` and a `--var n=1..5`; to keep the lowest die, write `2d20kl`";
        return Err(Refusal::new(ErrorKind::OutOfRange, message).with_hint(hint).into());
    }
    study.names_lowest = args.lowest;
    Ok(study)
}

fn with_rolls<'a, T: Found>(
    study: Study<'a, T>,
    args: &StudyArgs,
    console: &mut Console,
) -> Result<Study<'a, T>> {
    let (subject, rivals) = (&args.subject, &args.rivals);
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
    let study = study.comparing(requests, "--vs")?;
    // A script counts on a line for each value.
    Ok(if console.format == Format::Quiet { study } else { study.with_findings()? })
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
