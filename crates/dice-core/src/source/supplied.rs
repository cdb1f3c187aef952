//! Faces that the caller gives.

use super::{FaceSource, attempt_on_copy};
use crate::die::Die;
use crate::error::{Result, refusal};

/// Faces that are already known, for tutorials, tests and physics dice.
///
/// They are taken in draw order, each as the die shows it. A roll that fails takes none, so when
/// they run out, throw [the die that is needed](crate::Error::needed_die) and roll again with one more.
#[derive(Clone, Debug)]
pub struct SuppliedFaces<'a> {
    faces: &'a [i64],
    taken: usize,
}

impl<'a> SuppliedFaces<'a> {
    /// A source that gives these faces in order.
    pub fn new(faces: &'a [i64]) -> Self {
        Self { faces, taken: 0 }
    }

    /// The faces that no roll has taken.
    pub fn remaining(&self) -> &'a [i64] {
        &self.faces[self.taken..]
    }

    /// A source that gives these faces, and then draws from `rest`.
    ///
    /// A roll that fails puts back a clone of `rest`. So a [`WordSource`](crate::WordSource) must own its
    /// generator: `WordSource(move || rng.next_u64())`.
    ///
    /// ```
    /// use dice_core::{DiceRng, Expression, SuppliedFaces};
    ///
    /// let mut rng = DiceRng::from_seed(42);
    /// let mut first_is_a_20 = SuppliedFaces::new(&[20]).then(&mut rng);
    /// assert_eq!(Expression::parse("d20+2d6")?.roll(&mut first_is_a_20)?, 20 + 1 + 3);
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    pub fn then<S: FaceSource + Clone>(self, rest: &'a mut S) -> FacesThen<'a, S> {
        FacesThen { faces: self, rest }
    }

    /// Refuses faces that are left over.
    pub fn finish(&self) -> Result<()> {
        let (given, taken) = (self.faces.len(), self.taken);
        if given == taken {
            return Ok(());
        }
        Err(refusal!(
            FacesLeftOver,
            "faces are left over: the roll used {taken} of the {given} supplied"
        ))
    }
}

impl FaceSource for SuppliedFaces<'_> {
    fn draw(&mut self, die: Die<'_>) -> Result<u32> {
        let number = self.taken + 1;
        let Some(&face) = self.faces.get(self.taken) else {
            let error = refusal!(
                FacesExhausted,
                "the supplied faces ran out: face {number} is for a {die}"
            );
            return Err(error.needing_die(die));
        };
        let index = die.index_of(face).ok_or_else(|| {
            refusal!(InvalidFace, "supplied face {number} is {face}, which a {die} does not have")
        })?;
        self.taken = number;
        Ok(index)
    }

    fn attempt<T>(&mut self, roll: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        attempt_on_copy(self, roll)
    }
}

/// Supplied faces and then another source, from [`SuppliedFaces::then`]. A roll that fails winds both back.
#[derive(Debug)]
pub struct FacesThen<'a, S> {
    faces: SuppliedFaces<'a>,
    rest: &'a mut S,
}

impl<'a, S> FacesThen<'a, S> {
    /// The supplied faces that no roll has taken.
    pub fn remaining(&self) -> &'a [i64] {
        self.faces.remaining()
    }
}

impl<S: FaceSource + Clone> FaceSource for FacesThen<'_, S> {
    fn draw(&mut self, die: Die<'_>) -> Result<u32> {
        if self.remaining().is_empty() { self.rest.draw(die) } else { self.faces.draw(die) }
    }

    fn attempt<T>(&mut self, roll: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let before = (self.faces.clone(), self.rest.clone());
        roll(self).inspect_err(|_| (self.faces, *self.rest) = before)
    }
}
