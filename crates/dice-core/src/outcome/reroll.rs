//! Makes an outcome again: from its draws, or with some of its dice thrown anew.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::throws::{Place, Throws};
use super::{Outcome, RolledDie, TermKind};
use crate::compiled::Compiled;
use crate::error::{Error, Result, refusal};
use crate::inputs::Inputs;
use crate::roll::{Roller, Scratch};
use crate::source::{FaceSource, SuppliedFaces};

impl Outcome {
    /// Throws the dice with these [indices](RolledDie::index) again, and works the rule out anew with the
    /// same variables. Every other die keeps its faces.
    ///
    /// A chosen die starts afresh, so its modifiers may reroll or explode it. Dice that the rule only now
    /// needs are drawn from `source` too, and those that it no longer needs are gone. A card is refused.
    /// If it fails, the outcome is as it was.
    ///
    /// ```
    /// use dice_core::{Expression, Inputs, Outcome, SuppliedFaces};
    ///
    /// let mut outcome = Outcome::new();
    /// Expression::parse("3d6+d4")?.roll_into(&mut SuppliedFaces::new(&[6, 1, 5, 2]), &Inputs::new(), &mut outcome)?;
    /// let ones: Vec<usize> = outcome.dice().filter(|die| die.value() == 1).map(|die| die.index()).collect();
    /// outcome.reroll(&ones, &mut SuppliedFaces::new(&[4]))?;
    /// assert_eq!((outcome.draws(), outcome.thrown_again()), (&[6, 4, 5, 2][..], &[1][..]));
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    pub fn reroll(&mut self, dice: &[usize], source: &mut impl FaceSource) -> Result<()> {
        let line = self.breakdown.line.clone().filter(|_| self.results().len() > 0);
        let line = line.ok_or_else(|| refusal!(OutOfRange, "the outcome holds no roll"))?;
        let (values, scratch) = (self.breakdown.values.clone(), Scratch::default());
        let inputs = Inputs::new().fraction_slots(&values).draw_limit(self.breakdown.draw_limit);
        let roller = line.roller(&scratch, &inputs);

        let before = self.throws_without(dice, roller)?;
        let after = source.attempt(|source| before.roll(roller, source));
        self.take(&line, roller, &after.map_err(|error| line.parsed.advise(error))?)
    }

    /// Its own throws, with the `chosen` dice forgotten.
    fn throws_without(&self, chosen: &[usize], roller: Roller<'_>) -> Result<Throws> {
        let mut throws = Throws::default().roll(roller, &mut SuppliedFaces::new(self.draws()))?;
        let places: Vec<_> = self.places().collect();
        self.thrown_again().iter().for_each(|&index| throws.mark(places[index].0));
        for &index in chosen {
            let &(place, die) = places.get(index).ok_or_else(|| self.no_such_die(index))?;
            check_is_no_card(die)?;
            throws.forget(place);
        }
        Ok(throws)
    }

    fn take(&mut self, line: &Arc<Compiled>, roller: Roller<'_>, after: &Throws) -> Result<()> {
        self.rebuild(line, roller, &after.draws)?;
        let marked = self.places().filter(|&(place, _)| after.is_marked(place));
        self.breakdown.thrown_again = marked.map(|(_, die)| die.index()).collect();
        Ok(())
    }

    fn places(&self) -> impl Iterator<Item = (Place, RolledDie<'_>)> {
        let terms = self.results().flat_map(|result| result.terms());
        let terms = terms.filter(|term| term.kind().has_dice()).enumerate();
        terms.flat_map(|(index, term)| {
            term.dice().map(move |die| ((index, die.joined as usize), die))
        })
    }

    /// Rolls `line` with exactly these faces.
    pub(crate) fn rebuild(
        &mut self,
        line: &Arc<Compiled>,
        roller: Roller<'_>,
        draws: &[i64],
    ) -> Result<()> {
        let mut faces = SuppliedFaces::new(draws);
        let rolled = roller.walk(&mut faces, self.start(line, roller.inputs.draw_limit));
        rolled.map_err(|error| line.parsed.advise(error)).and_then(|_| faces.finish())
    }

    /// Marks these dice as thrown again.
    pub(crate) fn mark(&mut self, dice: &[usize]) -> Result<()> {
        if !dice.is_sorted_by(|a, b| a < b) {
            return Err(refusal!(
                OutOfRange,
                "the dice that were thrown again must be listed in ascending order"
            ));
        }
        if let Some(&last) = dice.last().filter(|&&last| last >= self.breakdown.die_count as usize)
        {
            return Err(self.no_such_die(last));
        }
        let up_to_last = self.dice().take(dice.last().map_or(0, |last| last + 1));
        up_to_last
            .filter(|die| dice.binary_search(&die.index()).is_ok())
            .try_for_each(check_is_no_card)?;
        self.breakdown.thrown_again.extend(dice);
        Ok(())
    }

    fn no_such_die(&self, index: usize) -> Error {
        let count = self.breakdown.die_count;
        refusal!(OutOfRange, "there is no die {index}: the outcome has {count}, numbered from 0")
    }
}

fn check_is_no_card(die: RolledDie<'_>) -> Result<()> {
    if die.term.kind != TermKind::Deal {
        return Ok(());
    }
    Err(refusal!(OutOfRange, "die {} is a card, which cannot be thrown again", die.index())
        .at(die.term.span)
        .with_hint("for a new hand, roll again"))
}
