//! The rates of a table in each combination of its variables, and what to try when they are too complex.

use dice_core::{DiceRng, Error, ErrorKind, Inputs};
use dice_tables::{Rates, Table};

use crate::args::table::RatesArgs;
use crate::computed::affordable_trials;
use crate::failure::Refusal;
use crate::file::for_shell;
use crate::found::Run;
use crate::progress::Progress;
use crate::request::Variables;
use crate::roller::seed_or_random;
use crate::sweep::{Axis, Sweep};
use crate::table_file::TableFile;

pub(crate) struct Rated<'a> {
    pub(crate) table: &'a Table,
    pub(crate) sweep: Sweep,
    /// The simulation that gave the rates, unless they were computed.
    pub(crate) run: Option<Run>,
    /// The rates of each combination that was not refused. There is at least one.
    pub(crate) found: Vec<(usize, Rates)>,
    pub(crate) refusals: Vec<Refusal>,
}

impl<'a> Rated<'a> {
    /// It goes on past a refusal that other values of a swept variable may mend.
    pub(crate) fn new(
        file: &TableFile,
        table: &'a Table,
        args: &RatesArgs,
    ) -> Result<Self, Refusal> {
        let run = |trials| seed_or_random(args.draw.seed).map(|seed| Run { seed, trials });
        let (sweep, run) = (Sweep::new(&args.variables), args.trials.map(run).transpose()?);
        sweep.check(1)?;
        let progress = Progress::new(sweep.combinations());
        let (mut found, mut refusals) = (Vec::new(), Vec::new());
        for combination in 0..sweep.combinations() {
            let variables = sweep.variables(combination);
            let inputs = Inputs::new().variables(&variables).work_limit(args.work_limit);
            let inputs = inputs.draw_limit(args.draw.draw_limit);
            let rates = match run {
                Some(Run { seed, trials }) => table.simulate(seed, trials, &inputs),
                None => table.rates(&inputs),
            };
            match rates {
                Ok(rates) => {
                    sweep.check(rates.items().len())?;
                    found.push((combination, rates));
                }
                Err(error) => {
                    let mut refusal =
                        file.refusal(&error).naming_all_missing(table.variables(), &variables);
                    if error.kind() == ErrorKind::TooComplex {
                        let command = command(file, table, &variables, args.draw.draw_limit);
                        refusal = refusal.with_hint(advice(&error, &command, table, &inputs));
                    }
                    let swept = sweep.axes().iter().filter(|axis| uses(table, axis));
                    if error.kind() == ErrorKind::MissingVariable || swept.clone().count() == 0 {
                        return Err(refusal);
                    }
                    refusal.details.swept =
                        swept.map(|axis| (axis.name.clone(), variables[&axis.name])).collect();
                    refusals.push(refusal);
                }
            }
            progress.reach(combination as f64 + 1.0);
        }
        if found.is_empty() {
            return Err(refusals.swap_remove(0));
        }
        Ok(Self { table, sweep, run, found, refusals })
    }

    /// A warning for each swept variable that can change nothing, and one if a simulation left rolls out.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = Refusal> {
        let idle = self.sweep.axes().iter().filter(|axis| !uses(self.table, axis)).map(|axis| {
            let message = format!("`@{}` is swept, but the table does not use it", axis.name);
            Refusal::new(ErrorKind::UnknownName, message)
        });
        let omitted = self.found.iter().map(|(_, rates)| rates.omitted()).fold(0.0, f64::max);
        idle.chain(self.run.filter(|_| omitted > 0.0).map(|Run { trials, .. }| {
            let (count, most) = ((omitted * trials as f64).round(), self.sweep.is_swept());
            let message = format!(
                "{}{count} of the {trials} rolls passed a limit and are left out, so the means are likely too low",
                if most { "up to " } else { "" }
            );
            Refusal::new(ErrorKind::Limit, message)
        }))
    }
}

fn uses(table: &Table, axis: &Axis) -> bool {
    table.variables().any(|name| name == axis.name)
}

/// The command that asks for these rates.
fn command(file: &TableFile, table: &Table, variables: &Variables, draw_limit: u32) -> String {
    let mut command =
        format!("dice table rates {} {}", for_shell(&file.file), for_shell(table.name()));
    command.extend(variables.iter().map(|(name, value)| format!(" --var {name}={value}")));
    if draw_limit != Inputs::DEFAULT_DRAW_LIMIT {
        command += &format!(" --draw-limit {draw_limit}");
    }
    command
}

/// It advises a simulation only if one can end.
fn advice(error: &Error, command: &str, table: &Table, inputs: &Inputs<'_>) -> String {
    const TRIED: u64 = 32;
    if let Err(cause) = table.simulate(0, TRIED, inputs) {
        return format!("it cannot be simulated either: {cause}");
    }
    let draws =
        (0..TRIED).map(DiceRng::from_seed).map(|mut rng| match table.roll_with(&mut rng, inputs) {
            Ok(_) => rng.draw_count(),
            Err(_) => Inputs::DEFAULT_DRAW_LIMIT.into(),
        });
    let lead = error.hint().unwrap_or("simulate it instead");
    format!("{lead}: `{command} {}`", affordable_trials(TRIED, draws.sum()))
}
