//! Where faces come from.

mod supplied;

pub use supplied::{FacesThen, SuppliedFaces};

use crate::die::Die;
use crate::error::{Error, Result, refusal};
use crate::rng::DiceRng;
use crate::rng::mapping::face_index;

/// Anything that can throw a die.
///
/// ```
/// use dice_core::{DiceRoll, Die, Error, FaceSource};
///
/// struct Loaded;
///
/// impl FaceSource for Loaded {
///     fn draw(&mut self, die: Die<'_>) -> Result<u32, Error> {
///         Ok(die.sides() - 1)
///     }
/// }
///
/// assert_eq!(DiceRoll::new(2, 6, 5)?.try_roll(&mut Loaded)?, 17);
/// # Ok::<(), Error>(())
/// ```
pub trait FaceSource {
    /// Throws `die` and gives the index of its face, from 0 and below [`Die::sides`].
    ///
    /// Any other index fails the roll, as does [`Error::source_failed`].
    fn draw(&mut self, die: Die<'_>) -> Result<u32>;

    /// Runs one whole roll. A source that can be wound back does so here when the roll fails.
    #[inline]
    fn attempt<T>(&mut self, roll: impl FnOnce(&mut Self) -> Result<T>) -> Result<T>
    where
        Self: Sized,
    {
        roll(self)
    }

    /// As [`attempt`](Self::attempt), for a roll that makes calls and so cannot keep a copy in registers.
    #[doc(hidden)]
    #[inline(always)]
    fn attempt_in_place<T>(&mut self, roll: impl FnOnce(&mut Self) -> Result<T>) -> Result<T>
    where
        Self: Sized,
    {
        self.attempt(roll)
    }

    /// Throws `die` so many times, and hands `take` each face after its index.
    #[doc(hidden)]
    #[inline]
    fn draw_faces(
        &mut self,
        die: Die<'_>,
        count: usize,
        mut take: impl FnMut(usize, i64),
    ) -> Result<()>
    where
        Self: Sized,
    {
        (0..count).try_for_each(|index| draw_face(self, die).map(|face| take(index, face)))
    }

    /// Whether its draws are so quick that a roll into an outcome is worth compiling for this source alone.
    #[doc(hidden)]
    #[inline(always)]
    fn is_quick() -> bool
    where
        Self: Sized,
    {
        false
    }
}

/// Any source. All that are not [quick](FaceSource::is_quick) share one copy of the roller through this.
pub(crate) struct AnySource<'a>(pub(crate) &'a mut dyn FaceSource);

impl FaceSource for AnySource<'_> {
    fn draw(&mut self, die: Die<'_>) -> Result<u32> {
        self.0.draw(die)
    }
}

/// Throws `die` and gives the face that it shows.
#[inline(always)]
pub(crate) fn draw_face(source: &mut (impl FaceSource + ?Sized), die: Die<'_>) -> Result<i64> {
    let index = source.draw(die)?;
    // The error gets a new copy of the die. Otherwise the die is written to memory at every draw.
    die.face(index).ok_or_else(|| no_such_side(die.stopping_at(None), index))
}

#[cold]
fn no_such_side(die: Die<'_>, index: u32) -> Error {
    let last = die.sides() - 1;
    refusal!(InvalidFace, "the source gave index {index} for a {die}, which has 0 to {last}")
}

/// Rolls on a copy, which replaces the source only if the roll succeeds.
#[inline(always)]
fn attempt_on_copy<S: Clone, T>(
    source: &mut S,
    roll: impl FnOnce(&mut S) -> Result<T>,
) -> Result<T> {
    let mut copy = source.clone();
    let result = roll(&mut copy)?;
    *source = copy;
    Ok(result)
}

impl FaceSource for DiceRng {
    #[inline(always)]
    fn draw(&mut self, die: Die<'_>) -> Result<u32> {
        Ok(self.below(die.sides().into()) as u32)
    }

    #[inline(always)]
    fn attempt<T>(&mut self, roll: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        attempt_on_copy(self, roll)
    }

    #[inline(always)]
    fn attempt_in_place<T>(&mut self, roll: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let before = self.clone();
        let result = roll(self);
        if result.is_err() {
            *self = before;
        }
        result
    }

    #[inline(always)]
    fn draw_faces(
        &mut self,
        die: Die<'_>,
        count: usize,
        mut take: impl FnMut(usize, i64),
    ) -> Result<()> {
        let face = |side: u64| die.custom_faces().map_or(side as i64 + 1, |all| all[side as usize]);
        self.each_below(
            count,
            die.sides().into(),
            #[inline(always)]
            |index, side| take(index, face(side)),
        );
        Ok(())
    }

    #[inline(always)]
    fn is_quick() -> bool {
        true
    }
}

/// Throws dice with any generator of 64-bit words, mapping them to faces as [`DiceRng`] does.
///
/// For a generator of any release of `rand_core`, write `WordSource(|| rng.next_u64())`.
#[derive(Clone, Debug)]
pub struct WordSource<F>(pub F);

impl<F: FnMut() -> u64> FaceSource for WordSource<F> {
    #[inline]
    fn draw(&mut self, die: Die<'_>) -> Result<u32> {
        // A sound generator is rejected once in 2^33 words at worst; a stuck one would be for ever.
        const TRIES: usize = 64;
        (0..TRIES)
            .find_map(|_| face_index(self.0(), die.sides().into()))
            .map(|index| index as u32)
            .ok_or_else(|| {
                refusal!(SourceFailed, "the generator is stuck: {TRIES} words gave no face")
            })
    }
}

/// Throws the highest face of every die, for tests and tutorials.
///
/// An explosion or an `rr` still ends: see [`Die::highest_index`]. A rule's loop does not, if only other
/// faces end it.
#[derive(Clone, Copy, Debug, Default)]
pub struct HighestFaces;

impl FaceSource for HighestFaces {
    fn draw(&mut self, die: Die<'_>) -> Result<u32> {
        Ok(die.highest_index())
    }
}

/// Throws the lowest face of every die, as [`HighestFaces`] throws the highest.
#[derive(Clone, Copy, Debug, Default)]
pub struct LowestFaces;

impl FaceSource for LowestFaces {
    fn draw(&mut self, die: Die<'_>) -> Result<u32> {
        Ok(die.lowest_index())
    }
}
