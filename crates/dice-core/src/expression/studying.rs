//! The odds of an expression, computed or sampled.

use alloc::vec::Vec;

use super::Expression;
use crate::error::{Error, ErrorKind, Result, refusal};
use crate::inputs::Inputs;
use crate::meaning::{ChainName, Fact, Item, Sort, Tree, survey};
use crate::odds::{Odds, Summary};
use crate::simulation::{Histogram, Simulation};

impl Expression {
    /// The odds of the result with this index, from 0. No generator is touched.
    ///
    /// If any roll, however unlikely, would be an error, so are the odds. They may only overlook a number that
    /// passes a limit in an omitted tail, or a pool whose total passes 64 bits and is never used.
    ///
    /// The draw limit does not apply; past the [work limit](Inputs::work_limit) the odds are refused,
    /// never estimated.
    ///
    /// ```
    /// use dice_core::{Expression, Inputs};
    ///
    /// let attack = Expression::parse("d20+@hit")?;
    /// let odds = attack.odds(0, &Inputs::new().variables(&[("hit", 7)]))?;
    /// assert_eq!(format!("{:.0}% to hit", 100.0 * odds.at_least(15)), "65% to hit");
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    pub fn odds(&self, result_index: usize, inputs: &Inputs<'_>) -> Result<Odds> {
        self.study(result_index, None, inputs)
    }

    /// The odds of a name, given without its `@`, in the chain of `let`s that makes up a result.
    ///
    /// If the name is bound twice, the inner binding is used. For the state of a loop, it is the last value.
    ///
    /// ```
    /// use dice_core::{Expression, Inputs};
    ///
    /// let attack = Expression::parse("let @hit = d20+7 >= 15 in if @hit then 2d6+4 else 0")?;
    /// let hit = attack.odds_of(0, "hit", &Inputs::new())?;
    /// assert_eq!(format!("{:.0}% to hit", 100.0 * hit.probability(1)), "65% to hit");
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    pub fn odds_of(&self, result_index: usize, name: &str, inputs: &Inputs<'_>) -> Result<Odds> {
        self.study(result_index, Some(name), inputs)
    }

    fn study(&self, result_index: usize, name: Option<&str>, inputs: &Inputs<'_>) -> Result<Odds> {
        inputs.check_slots(self.variables().len())?;
        let parsed = self.parsed();
        let (tree, item) = (&parsed.tree, item_to_study(&parsed.tree, result_index)?);
        let name = name.map(|name| name_to_study(&tree.items[item], name)).transpose()?;
        let odds = Odds::of(tree, &self.plans, item, name, inputs);
        odds.map_err(|error| parsed.advise(unless_it_cannot_roll(error, tree, item, inputs)))
    }

    /// The mean and the bounds of the result with this index, from 0.
    ///
    /// Sums and products of unmodified dice are answered at once, whatever their size. Anything else
    /// takes the work of its [odds](Self::odds).
    pub fn summary(&self, result_index: usize, inputs: &Inputs<'_>) -> Result<Summary> {
        inputs.check_slots(self.variables().len())?;
        let parsed = self.parsed();
        let item = &parsed.tree.items[item_to_study(&parsed.tree, result_index)?];
        let plain = Summary::of_plain_sum(&parsed.tree, item, inputs);
        let plain = plain.map_err(|error| parsed.advise(error))?;
        plain.map_or_else(|| Ok(self.odds(result_index, inputs)?.summary), Ok)
    }

    /// Rolls the line `trials` times, and gives a histogram for each of its results.
    ///
    /// The counts depend on the seed alone, on every platform, but may change between releases.
    /// A roll that fails ends the simulation with its error, but a rare long roll may pass the limits on
    /// draws and operations, unless the draw limit has been lowered. [`Simulation`] gives the same
    /// counts piece by piece.
    ///
    /// ```
    /// use dice_core::{Expression, Inputs};
    ///
    /// let histograms = Expression::parse("4d6k3")?.simulate(42, 10_000, &Inputs::new())?;
    /// assert!((histograms[0].mean() - 12.24).abs() < 0.1);
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    pub fn simulate(&self, seed: u64, trials: u64, inputs: &Inputs<'_>) -> Result<Vec<Histogram>> {
        let simulation = Simulation::new(self, seed, trials, inputs)?;
        Simulation::merge_blocks(
            (0..simulation.block_count()).map(|block| simulation.run_block(block)),
        )
    }
}

/// Takes back the advice to simulate an item, if no roll of it could succeed.
#[cold]
fn unless_it_cannot_roll(error: Error, tree: &Tree, item: usize, inputs: &Inputs<'_>) -> Error {
    if error.kind() != ErrorKind::TooComplex {
        return error;
    }
    let facts = survey(tree);
    let Fact { draws, fails_at, .. } = facts[tree.items[item].root];
    match fails_at.and_then(|node| facts[node].error.as_ref()) {
        Some(cause) => error.with_hint(format_args!("it cannot be rolled either: {cause}")),
        None if draws > inputs.draw_limit.into() => error.with_hint(format_args!(
            "use fewer dice, since a roll would draw at least {draws} faces"
        )),
        None => error,
    }
}

fn item_to_study(tree: &Tree, index: usize) -> Result<usize> {
    tree.item_of_result(index).ok_or_else(|| {
        let last = tree.result_count - 1;
        refusal!(OutOfRange, "there is no result {index}: this line has 0 to {last}")
    })
}

fn name_to_study<'a>(item: &'a Item, name: &str) -> Result<&'a ChainName> {
    let error = match item.names.iter().rfind(|known| known.name == name) {
        Some(found) if found.sort != Sort::Symbols => return Ok(found),
        Some(_) => refusal!(OutOfRange, "`@{name}` is symbol dice, which have no odds")
            .with_hint("name a `count` of one symbol, and ask for the odds of that name"),
        None => {
            let names: Vec<&str> = item.names.iter().map(|known| known.name.as_str()).collect();
            let error =
                refusal!(UnknownName, "this roll has no name `@{name}` with odds of its own");
            match names[..] {
                [] => {
                    error.with_hint("only the names of the `let` that a roll begins with have odds")
                }
                _ => error.with_hint(format_args!(
                    "the names that have odds are `@{}`",
                    names.join("`, `@")
                )),
            }
        }
    };
    Err(error.at(item.span))
}

impl<'a> Simulation<'a> {
    /// Plans `trials` rolls of the line, which must be at least one. Nothing is rolled yet.
    pub fn new(
        expression: &'a Expression,
        seed: u64,
        trials: u64,
        inputs: &Inputs<'_>,
    ) -> Result<Self> {
        Self::plan(&expression.line, seed, trials, inputs)
    }
}
