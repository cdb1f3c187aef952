//! Rolls quick dice: one loop, with no pool.

use super::Roller;
use super::draws::Draws;
use super::record::{Cause, Marks, Recorder};
use crate::die::Die;
use crate::error::Result;
use crate::meaning::{Binary, End, Method, Op, QuickDice, Step, Tree};
use crate::source::FaceSource;
use crate::total::Total;

/// A line that is one quick term, and then small whole numbers that are added to it: `2d20kh+@str+2`. It
/// needs no frame. Its total cannot overflow, as a roll draws fewer than 2^32 faces.
#[derive(Clone, Copy)]
pub(crate) struct Lone {
    pub(crate) dice: QuickDice,
    pub(crate) added: i32,
}

/// All that a lone line adds, and the values of its variables.
type Added<'a> = (i32, &'a [i64]);

impl Lone {
    /// The line without its variables, each of which must be added once.
    pub(super) fn of(tree: &Tree) -> Option<Self> {
        let (dice, (pairs, [])) = (tree[0].dice()?.quick?.dice, tree.nodes[1..].as_chunks()) else {
            return None;
        };
        let (mut added, mut slots) = (0i32, 0..);
        for [operand, operator] in pairs {
            let number = match (operand.op()?, operator.op()?) {
                (Op::Number(number), Op::Binary(Binary::Add)) => number.to_integer()?,
                (Op::Number(number), Op::Binary(Binary::Subtract)) => -number.to_integer()?,
                (&Op::Variable(slot), Op::Binary(Binary::Add)) if slots.next() == Some(slot) => 0,
                _ => return None,
            };
            added = added.checked_add(number.try_into().ok()?)?;
        }
        Some(Self { dice, added })
    }
}

impl<'a> Roller<'a> {
    /// The dice of a lone line and what it adds to them, if its variables are small whole numbers by slot.
    #[inline(always)]
    pub(crate) fn as_lone(self) -> Option<(&'a QuickDice, Added<'a>)> {
        let Lone { dice, added } = self.code.lone.as_ref()?;
        let values = self.inputs.slots_for(self.tree.variables.len())?;
        let add = |sum: i32, &value: &i64| sum.checked_add(value.try_into().ok()?);
        Some((dice, (values.iter().try_fold(*added, add)?, values)))
    }

    /// Rolls a lone line for its breakdown. Only a plain sum joins the caller, so that its loop has the registers.
    #[inline(always)]
    pub(crate) fn record_lone(
        self,
        dice: &QuickDice,
        added: Added<'_>,
        source: &mut impl FaceSource,
        recorder: &mut impl Recorder,
    ) -> Result<()> {
        #[inline(never)]
        fn apart(roll: impl FnOnce() -> Result<Total>) -> Result<()> {
            roll().map(drop)
        }
        match *dice {
            QuickDice { count, sides, method: Method::Sum } => {
                let dice = QuickDice { count, sides, method: Method::Sum };
                self.lone(dice, added, source, recorder).map(drop)
            }
            _ => apart(move || self.lone(*dice, added, source, recorder)),
        }
    }

    /// Rolls a lone line, and reports it as the walk would.
    #[inline(always)]
    pub(crate) fn lone<R: Recorder>(
        self,
        dice: QuickDice,
        (added, values): Added<'_>,
        source: &mut impl FaceSource,
        recorder: &mut R,
    ) -> Result<Total> {
        let step = || Step { node: &self.tree[0], operands: &[] };
        recorder.variables(values.iter().map(|&value| value.into()));
        let subtotal = source.attempt(
            #[inline(always)]
            |source| roll(dice, &mut Draws::new(source, self.inputs, R::HOLDS_FACES), recorder),
        );
        let subtotal = subtotal.map_err(|error| error.at(step().node.span))?;
        let total = Total::from(subtotal + i64::from(added));
        if R::HOLDS_FACES {
            recorder.dice_term(step(), dice.sides, subtotal);
            recorder.result(0, total);
        }
        Ok(total)
    }
}

/// Gives the term's subtotal.
#[inline(always)]
pub(super) fn roll(
    dice: QuickDice,
    draws: &mut Draws<'_, impl FaceSource>,
    recorder: &mut impl Recorder,
) -> Result<i64> {
    let (die, count) = (Die::numbered(dice.sides), draws.claim(dice.count.into())?);
    Ok(match dice.method {
        Method::Sum => draws.faces(die, count, recorder.first_faces(count))?,
        Method::KeepOne(end) => {
            let (_, (index, face)) = standout(dice, draws, recorder, end, u64::max, 0)?;
            recorder.marked_pool(|die, _| Marks::DROPPED.when(die != index));
            face
        }
        Method::DropOne(end) => {
            let (sum, (index, face)) = standout(dice, draws, recorder, end, u64::min, u64::MAX)?;
            recorder.marked_pool(|die, _| Marks::DROPPED.when(die == index));
            sum - face
        }
        Method::Explode => exploding(dice, draws, recorder)?,
        Method::Count(low, high) => {
            let passes = |face: i64| (face as u32).wrapping_sub(low) <= high - low;
            let (mut record, mut successes) = (recorder.first_faces(count), 0);
            draws.faces::<i64>(
                die,
                count,
                #[inline(always)]
                |index, face| {
                    record(index, face);
                    successes += i64::from(passes(face));
                },
            )?;
            drop(record);
            recorder.marked_pool(|_, face| Marks::SUCCESS.when(passes(face)));
            successes
        }
    })
}

/// The sum of the dice, and the index and face of the one whose rank `pick` prefers. A die ranks
/// higher for being nearer to `end`, and then for being earlier.
#[inline(always)]
fn standout(
    dice: QuickDice,
    draws: &mut Draws<'_, impl FaceSource>,
    recorder: &mut impl Recorder,
    end: End,
    pick: impl Fn(u64, u64) -> u64,
    mut picked: u64,
) -> Result<(i64, (usize, i64))> {
    let flip = if end == End::Highest { 0 } else { u32::MAX };
    let count = dice.count as usize;
    let mut record = recorder.first_faces(count);
    let sum = draws.faces(
        Die::numbered(dice.sides),
        count,
        #[inline(always)]
        |index, face| {
            record(index, face);
            picked = pick(picked, u64::from(face as u32 ^ flip) << 32 | u64::from(!(index as u32)));
        },
    )?;
    Ok((sum, (!(picked as u32) as usize, ((picked >> 32) as u32 ^ flip).into())))
}

#[inline(always)]
fn exploding(
    dice: QuickDice,
    draws: &mut Draws<'_, impl FaceSource>,
    recorder: &mut impl Recorder,
) -> Result<i64> {
    let (die, count) = (Die::numbered(dice.sides), dice.count as usize);
    let bit = |index: usize, face: i64| u64::from(face == dice.sides.into()) << index;
    let (mut exploded, mut record) = (0, recorder.first_faces(count));
    let mut sum: i64 = draws.faces(
        die,
        count,
        #[inline(always)]
        |index, face| {
            record(index, face);
            exploded |= bit(index, face);
        },
    )?;
    drop(record);
    let (mut next_round, stops) = (exploded, (1, i64::from(dice.sides) - 1));
    while next_round != 0 {
        let mut round = core::mem::take(&mut next_round);
        while round != 0 {
            let index = round.trailing_zeros() as usize;
            recorder.next_face(index);
            let face = draws.face(die.stopping_at(Some(&stops)))?;
            recorder.later_face(index, face, Cause::Chain);
            sum += face;
            next_round |= bit(index, face);
            round &= round - 1;
        }
    }
    recorder.marked_pool(|index, _| Marks::EXPLODED.when(exploded >> index & 1 == 1));
    Ok(sum)
}
