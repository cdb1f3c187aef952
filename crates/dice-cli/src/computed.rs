//! Studies of computed odds, and what to try when those are too complex.

use std::rc::Rc;

use dice_core::{DiceRng, Error, ErrorKind, Expression, Inputs, Odds};

use crate::args::values::MOST_COUNTED;
use crate::failure::Refusal;
use crate::found::{Brief, Found};
use crate::request::Request;
use crate::study::Study;

/// A few seconds of work. The engine's own default is lower, because a game calls it within a frame.
pub(crate) const DEFAULT_WORK_LIMIT: u64 = 1_000_000_000;

/// What to find for the result with an index, or for a name in it.
type Compute<T> = fn(&Expression, usize, Option<&str>, &Inputs<'_>) -> Result<T, Error>;

pub(crate) const ODDS: Compute<Odds> = |expression, index, of, inputs| match of {
    Some(name) => expression.odds_of(index, name, inputs),
    None => expression.odds(index, inputs),
};

pub(crate) const BRIEF: Compute<Brief> = |expression, index, of, inputs| {
    if of.is_some() || expression.words(index).len() > 0 {
        return ODDS(expression, index, of, inputs).map(Brief::Odds);
    }
    expression.summary(index, inputs).map(Brief::Summary)
};

/// A study that calls `compute` once for all the repeats of a result.
pub(crate) fn study<'a, T: Found + 'a>(
    compute: Compute<T>,
    of: Option<&'a str>,
    work_limit: u64,
) -> Study<'a, T> {
    Study::new(move |request, variables, _| {
        let mut last: Option<(String, Rc<T>)> = None;
        Box::new((0..request.expression.result_count()).map(move |index| {
            let inputs = Inputs::new().variables(&*variables).work_limit(work_limit);
            let notation = request.notation(index);
            let found = match last.take().filter(|last| last.0 == notation) {
                Some((_, found)) => found,
                None => compute(&request.expression, index, of, &inputs)
                    .map_err(|error| refusal(&request, index, of, &inputs, &error))?
                    .into(),
            };
            last = Some((notation, Rc::clone(&found)));
            Ok(found)
        }))
    })
    .of_name(of)
}

/// It advises only what can work for this roll.
fn refusal(
    request: &Request,
    index: usize,
    of: Option<&str>,
    inputs: &Inputs<'_>,
    error: &Error,
) -> Refusal {
    let (refusal, expression) = (request.refusal(error), &request.expression);
    if error.kind() != ErrorKind::TooComplex {
        return refusal;
    }
    let simulate = simulation(&request.notation(index), inputs).map(|command| match of {
        Some(_) => format!("end the rule in that name and use `{command}`"),
        None => format!("estimate it with `{command}`"),
    });
    let mut ways = vec![match &simulate {
        Ok(advice) => advice.as_str(),
        // No limit that can be raised stops it, as with an endless loop.
        Err(error) if error.kind() == ErrorKind::Limit && error.needed_limit().is_none() => {
            error.hint().unwrap_or("use fewer dice")
        }
        Err(_) => "use fewer dice",
    }];
    if BRIEF(expression, index, of, &inputs.work_limit(0)).is_ok() {
        ways.push("ask only for `dice odds --summary`");
    }
    if error.needed_limit().is_some_and(|steps| steps <= MOST_COUNTED) {
        ways.push("give `dice odds` a higher `--work-limit`");
    }
    refusal.with_hint(ways.join(", or "))
}

/// The command that simulates this roll in seconds, or why the roll is refused.
fn simulation(notation: &str, inputs: &Inputs<'_>) -> Result<String, Error> {
    /// Several, since a roll near the draw limit passes it only now and then.
    const TRIED: u64 = 16;
    let (roll, mut rng) = (Expression::parse(notation)?, DiceRng::from_seed(0));
    (0..TRIED).try_for_each(|_| roll.roll_with(&mut rng, inputs).map(drop))?;
    Ok(format!("dice simulate {}", affordable_trials(TRIED, rng.draw_count())))
}

/// The option for as many trials as take seconds, where so many `rolls` took so many `draws`.
pub(crate) fn affordable_trials(rolls: u64, draws: u64) -> String {
    const AFFORDABLE_DRAWS: u64 = 1_000_000_000;
    let trials = (AFFORDABLE_DRAWS * rolls / draws.max(1)).clamp(1000, 1_000_000);
    format!("--trials 1e{}", trials.ilog10())
}
