//! Draws the dice of a modified term: first faces, rerolls and explosions, and then clamps them.
//!
//! The order of the draws is permanent. It goes in rounds, as a person at a table would.

use smallvec::SmallVec;

use super::draws::{Draws, too_many_to_hold};
use super::record::{Cause, Marks, PoolDie, Recorder};
use crate::die::Die;
use crate::error::Result;
use crate::inputs::Inputs;
use crate::meaning::{Explosion, FaceSet, Reroll, Rules};
use crate::source::FaceSource;
use crate::total::narrow;

const INLINE_DICE: usize = 128;

#[derive(Default)]
pub(super) struct Pool {
    pub(super) dice: SmallVec<[PoolDie; INLINE_DICE]>,
    /// The indices of the dice that the current step is working on, or the places in a deck.
    pub(super) active: SmallVec<[u32; INLINE_DICE]>,
}

impl Pool {
    #[inline]
    pub(super) fn draw(
        &mut self,
        (count, die): (u64, Die<'_>),
        rules: &Rules,
        draws: &mut Draws<'_, impl FaceSource>,
        recorder: &mut impl Recorder,
    ) -> Result<()> {
        let count = draws.claim(count)?;
        can_hold(count)?;
        self.reset(count);
        let (dice, mut record) = (&mut self.dice[..count], recorder.first_faces(count));
        draws.faces::<i128>(die, count, move |index, face| {
            dice[index].value = face;
            record(index, face);
        })?;
        if let Some(reroll) = rules.reroll {
            let die = die.stopping_at(rules.reroll_stops.as_ref());
            self.reroll(reroll, &rules.reroll_faces, die, draws, recorder)?;
        }
        if let Some(explosion) = rules.explosion {
            let die = die.stopping_at(rules.explode_stops.as_ref());
            self.explode(explosion, &rules.explode_faces, die, draws, recorder)?;
        }
        if rules.min.is_some() || rules.max.is_some() {
            for die in &mut self.dice {
                let clamped = rules.clamp(die.value);
                die.marks.add(Marks::CLAMPED.when(clamped != die.value));
                die.value = clamped;
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn reset(&mut self, count: usize) {
        fill(&mut self.dice, count, |_| PoolDie::worth(0));
    }

    /// Makes the first `count` indices the active ones.
    #[inline]
    pub(super) fn activate(&mut self, count: usize) {
        fill(&mut self.active, count, |index| index as u32);
    }

    /// Plays rounds, starting with the dice that show one of `faces`. `turn` draws for one die, and
    /// names the die that plays in the next round.
    #[inline]
    fn rounds(
        &mut self,
        faces: &FaceSet,
        mut turn: impl FnMut(&mut SmallVec<[PoolDie; INLINE_DICE]>, usize) -> Result<Option<usize>>,
    ) -> Result<()> {
        self.activate(self.dice.len());
        let (active, mut matched) = (&mut self.active[..], 0);
        // Every index is written and only matches are kept, which takes no branch on the dice.
        for (index, die) in (0..).zip(&self.dice) {
            active[matched] = index;
            matched += usize::from(faces.contains(die.value));
        }
        let mut playing = &mut active[..matched];
        while !playing.is_empty() {
            let mut again = 0;
            for place in 0..playing.len() {
                if let Some(next) = turn(&mut self.dice, playing[place] as usize)? {
                    playing[again] = next as u32;
                    again += 1;
                }
            }
            playing = &mut playing[..again];
        }
        Ok(())
    }

    fn reroll(
        &mut self,
        reroll: Reroll,
        faces: &FaceSet,
        die: Die<'_>,
        draws: &mut Draws<'_, impl FaceSource>,
        recorder: &mut impl Recorder,
    ) -> Result<()> {
        self.rounds(faces, |dice, index| {
            recorder.next_face(index);
            let face = draws.face(die)?;
            recorder.later_face(index, face, Cause::Reroll);
            dice[index] = PoolDie { value: face, marks: Marks::REROLLED };
            Ok((reroll == Reroll::UntilClear && faces.contains(face)).then_some(index))
        })
    }

    fn explode(
        &mut self,
        explosion: Explosion,
        faces: &FaceSet,
        die: Die<'_>,
        draws: &mut Draws<'_, impl FaceSource>,
        recorder: &mut impl Recorder,
    ) -> Result<()> {
        self.rounds(faces, |dice, mut index| {
            recorder.next_face(index);
            let face = draws.face(die)?;
            // No face is `i64::MIN`, as no literal is.
            let worth = face - explosion.penalty;
            dice[index].marks.add(Marks::EXPLODED);
            if explosion.separate {
                recorder.later_face(index, face, Cause::Extra);
                index = dice.len();
                can_hold(index + 1)?;
                dice.push(PoolDie { value: worth, marks: Marks::EXTRA });
            } else {
                dice[index].value = narrow(i128::from(dice[index].value) + i128::from(worth))?;
                recorder.later_face(index, face, Cause::Chain);
            }
            Ok((!explosion.once && faces.contains(face)).then_some(index))
        })
    }
}

/// For a few items this is much quicker than `resize`.
#[inline(always)]
fn fill<T>(list: &mut SmallVec<[T; INLINE_DICE]>, count: usize, item: impl Fn(usize) -> T) {
    list.clear();
    (0..count).for_each(|index| list.push(item(index)));
}

#[inline]
fn can_hold(dice: usize) -> Result<()> {
    let fits = dice <= Inputs::MAX_HELD_FACES as usize;
    if fits { Ok(()) } else { Err(too_many_to_hold("a term with modifiers")) }
}
