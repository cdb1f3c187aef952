//! Really rolling, many times, into histograms.

mod histogram;

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

pub use histogram::Histogram;

use crate::compiled::Compiled;
use crate::error::{ErrorKind, Result, refusal};
use crate::inputs::Inputs;
use crate::meaning::QuickDice;
use crate::rng::DiceRng;
use crate::roll::{Lone, Scratch};
use crate::total::Total;

/// How many totals a block rolls, unless its line has very many results.
const BLOCK_TOTALS: usize = 1 << 16;
const FEWEST_BLOCK_TRIALS: usize = 64;
/// How many different totals the histograms of one line may hold between them.
const MOST_OUTCOMES: usize = 10_000_000;

/// One trial in `RARE` may take `LONGER` times the draws and operations that a roll may.
const RARE: usize = 256;
const LONGER: u8 = 16;

/// A simulation cut into blocks, to spread over threads or frames.
///
/// Each block has a stream of its own. Run them all, in any order, and [merge](Self::merge_blocks)
/// their histograms: the counts are those of [`Expression::simulate`](crate::Expression::simulate).
#[derive(Clone)]
pub struct Simulation<'a> {
    line: &'a Compiled,
    scratch: Scratch,
    seed: u64,
    trials: u64,
    slots: Vec<Total>,
    draw_limit: u32,
    is_floored: bool,
}

impl<'a> Simulation<'a> {
    pub(crate) fn plan(
        line: &'a Compiled,
        seed: u64,
        trials: u64,
        inputs: &Inputs<'_>,
    ) -> Result<Self> {
        if trials == 0 {
            return Err(refusal!(OutOfRange, "a simulation needs at least 1 trial"));
        }
        let parsed = &line.parsed;
        inputs.check_slots(parsed.tree.variables.len())?;
        let values =
            (0..parsed.tree.variables.len()).map(|slot| parsed.tree.variable(slot, inputs));
        let slots = values.collect::<Result<_>>().map_err(|error| parsed.advise(error))?;
        let Inputs { draw_limit, is_floored, .. } = *inputs;
        Ok(Self { line, scratch: Scratch::default(), seed, trials, slots, draw_limit, is_floored })
    }

    /// How many blocks there are. Their size may change between releases.
    pub fn block_count(&self) -> u64 {
        self.trials.div_ceil(self.block_trials())
    }

    /// Rolls the block with this index, from 0, and gives a histogram for each result of the line.
    pub fn run_block(&self, block: u64) -> Result<Vec<Histogram>> {
        let last = self.block_count() - 1;
        if block > last {
            return Err(refusal!(
                OutOfRange,
                "there is no block {block}: this simulation has 0 to {last}"
            ));
        }
        let trials = (self.trials - block * self.block_trials()).min(self.block_trials()) as usize;
        let rng =
            DiceRng::from_stream(self.seed, [&b"simulation "[..], &block.to_le_bytes()].concat());
        match self.line.code.as_simple_roll() {
            Some(Lone { dice, added })
                if dice.count <= self.draw_limit && width(dice) < trials as u64 =>
            {
                Ok(vec![count_simple_roll(dice, added, rng, trials)])
            }
            _ => self.count_line(rng, trials).map_err(|error| self.line.parsed.advise(error)),
        }
    }

    /// Joins what [`run_block`](Self::run_block) gave, in any order, or gives the first error.
    pub fn merge_blocks(
        blocks: impl IntoIterator<Item = Result<Vec<Histogram>>>,
    ) -> Result<Vec<Histogram>> {
        let rows = |part: &[Histogram]| part.iter().map(|one| one.outcomes().len()).sum::<usize>();
        let join = |mut sum: Vec<Histogram>, part: Vec<Histogram>| {
            sum.iter_mut().zip(&part).try_for_each(|(sum, part)| sum.merge(part)).map(|()| sum)
        };
        // Only parts of like size are joined, so a small block never costs a pass over all the rest.
        let mut parts: Vec<Vec<Histogram>> = Vec::new();
        for block in blocks {
            let mut part = block?;
            while let Some(last) = parts.pop_if(|last| rows(last) <= 2 * rows(&part)) {
                part = join(last, part)?;
            }
            parts.push(part);
        }
        let smallest = parts.pop().unwrap_or_default();
        parts.into_iter().rev().try_fold(smallest, join)
    }

    fn block_trials(&self) -> u64 {
        (BLOCK_TOTALS / self.line.parsed.tree.result_count).max(FEWEST_BLOCK_TRIALS) as u64
    }

    fn count_line(&self, mut rng: DiceRng, trials: usize) -> Result<Vec<Histogram>> {
        let inputs = Inputs::new().fraction_slots(&self.slots).draw_limit(self.draw_limit);
        let results = self.line.parsed.tree.result_count;
        let mut totals = Vec::with_capacity(trials * results);
        let mut roll = |inputs: &Inputs<'_>, most: usize| {
            let (roller, left) =
                (self.line.roller(&self.scratch, inputs), trials - totals.len() / results);
            roller.totals(&mut rng, left.min(most), &mut |all| totals.extend(all))
        };
        // Among millions of trials a loop is bound to run long now and then, and the odds take no notice of that.
        let mut longer = inputs.draw_limit(self.draw_limit.saturating_mul(LONGER.into()));
        longer.operation_limits = LONGER;
        let mut allowed =
            if self.draw_limit < Inputs::DEFAULT_DRAW_LIMIT { 0 } else { trials.div_ceil(RARE) };
        while let Err(error) = roll(&inputs, trials) {
            if error.kind() != ErrorKind::Limit || allowed == 0 || roll(&longer, 1).is_err() {
                return Err(error);
            }
            allowed -= 1;
        }
        if self.is_floored {
            totals.iter_mut().for_each(|total: &mut Total| *total = total.floor().into());
        }
        let of_result = |result| totals[result..].iter().step_by(results).copied().collect();
        Ok((0..results)
            .map(|result| Histogram::of_totals(of_result(result), MOST_OUTCOMES / results))
            .collect())
    }
}

impl fmt::Debug for Simulation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Simulation({:?}, seed {}, {} trials)",
            self.line.parsed.text, self.seed, self.trials
        )
    }
}

/// The greatest sum minus the least.
fn width(dice: QuickDice) -> u64 {
    u64::from(dice.count) * u64::from(dice.sides - 1)
}

/// Counts each total by how far it lies above the least.
#[inline(always)]
fn count_sums(dice: u32, sides: u64, rng: &mut DiceRng, trials: usize, counts: &mut [u32]) {
    for _ in 0..trials {
        counts[(0..dice).map(|_| rng.below(sides)).sum::<u64>() as usize] += 1;
    }
}

fn count_simple_roll(dice: QuickDice, added: i32, mut rng: DiceRng, trials: usize) -> Histogram {
    let (mut counts, count, sides) =
        (vec![0; width(dice) as usize + 1], dice.count, dice.sides.into());
    // A constant count unrolls the loop over the dice, which is a large part of a small roll.
    match count {
        1 => count_sums(1, sides, &mut rng, trials, &mut counts),
        2 => count_sums(2, sides, &mut rng, trials, &mut counts),
        3 => count_sums(3, sides, &mut rng, trials, &mut counts),
        dice => count_sums(dice, sides, &mut rng, trials, &mut counts),
    }
    Histogram::of_counts(i64::from(count) + i64::from(added), &counts, MOST_OUTCOMES)
}
