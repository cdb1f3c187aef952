//! Deals cards. Which card each face takes is permanent.

use super::draws::Draws;
use super::pool::Pool;
use super::record::Recorder;
use crate::die::Die;
use crate::error::Result;
use crate::meaning::Deck;
use crate::source::FaceSource;
use crate::total::Total;

impl Pool {
    /// Makes the cards its dice. `first` has a side for each card of the deck, which is never laid out.
    #[inline]
    pub(super) fn deal(
        &mut self,
        (count, first): (u64, Die<'_>),
        deck: &Deck,
        operands: &[Total],
        draws: &mut Draws<'_, impl FaceSource>,
        recorder: &mut impl Recorder,
    ) -> Result<()> {
        let count = draws.claim(count)?;
        self.reset(count);
        self.activate(deck.stacks.len() + count);
        let (starts, gaps) = self.active.split_at_mut(deck.stacks.len());
        for index in 1..starts.len() {
            starts[index] = starts[index - 1] + deck.stacks[index - 1].size(operands) as u32;
        }
        let mut record = recorder.first_faces(count);
        for (dealt, card) in self.dice.iter_mut().enumerate() {
            let face = draws.claimed_face(Die::numbered(first.sides() - dealt as u32))?;
            record(dealt, face);
            let place = take(&mut gaps[..=dealt], face as u32 - 1);
            let index = starts.partition_point(|&start| start <= place) - 1;
            let stack = deck.stacks[index];
            card.value =
                stack.values.0 + i64::from((place - starts[index]) / stack.copies(operands) as u32);
        }
        Ok(())
    }
}

/// Takes the card that has `before` cards left before it, and gives its place in the fresh deck.
///
/// `gaps` holds the places of the cards that are gone, ascending, and then room for one more.
#[inline]
fn take(gaps: &mut [u32], before: u32) -> u32 {
    // Of the cards before a gap, all are left but those of the earlier gaps.
    let (mut passed, mut most) = (0, gaps.len() - 1);
    while passed < most {
        let middle = passed.midpoint(most);
        if gaps[middle] - middle as u32 <= before { passed = middle + 1 } else { most = middle }
    }
    gaps.copy_within(passed..gaps.len() - 1, passed + 1);
    gaps[passed] = before + passed as u32;
    gaps[passed]
}
