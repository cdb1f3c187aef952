use core::ops::AddAssign;

use super::memory::allowed_operations;
use crate::die::Die;
use crate::error::{Error, Result, refusal};
use crate::inputs::Inputs;
use crate::source::FaceSource;

/// What is left of the limits of a roll that is made of several.
#[derive(Clone, Debug)]
pub(crate) struct Allowance {
    faces: u32,
    draw_limit: u32,
    pub(crate) operations: i64,
}

impl Allowance {
    #[inline]
    pub(crate) fn new(inputs: &Inputs<'_>) -> Self {
        let draw_limit = inputs.draw_limit;
        Self { faces: draw_limit, draw_limit, operations: allowed_operations(inputs) }
    }

    #[inline(always)]
    pub(crate) fn claim_face(&mut self) -> Result<()> {
        let left = self.faces.checked_sub(1);
        self.faces = left.ok_or_else(|| past_the_limit(self.draw_limit, 1, false))?;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn lend<'a, S>(&self, source: &'a mut S) -> Draws<'a, S> {
        Draws { source, left: self.faces, limit: self.draw_limit, are_held: false }
    }

    #[inline(always)]
    pub(super) fn take_back<S>(&mut self, draws: &Draws<'_, S>, operations: i64) {
        (self.faces, self.operations) = (draws.left, operations);
    }
}

/// A source, and how many more faces this roll may take from it.
pub(super) struct Draws<'a, S> {
    source: &'a mut S,
    left: u32,
    limit: u32,
    are_held: bool,
}

impl<'a, S: FaceSource> Draws<'a, S> {
    /// `are_held` says that an outcome keeps every face.
    #[inline(always)]
    pub(super) fn new(source: &'a mut S, inputs: &Inputs<'_>, are_held: bool) -> Self {
        let limit = inputs.draw_limit.min(if are_held { Inputs::MAX_HELD_FACES } else { u32::MAX });
        Self { source, left: limit, limit, are_held }
    }

    /// Claims `faces` draws before any is made, so that a huge pool is refused at once.
    #[inline(always)]
    pub(super) fn claim(&mut self, faces: u64) -> Result<usize> {
        if faces > self.left.into() {
            return Err(past_the_limit(self.limit, faces - u64::from(self.left), self.are_held));
        }
        self.left -= faces as u32;
        Ok(faces as usize)
    }

    /// Claims and draws one face.
    #[inline(always)]
    pub(super) fn face(&mut self, die: Die<'_>) -> Result<i64> {
        self.claim(1)?;
        self.claimed_face(die)
    }

    #[inline(always)]
    pub(super) fn claimed_face(&mut self, die: Die<'_>) -> Result<i64> {
        self.faces(die, 1, |_, _| ())
    }

    /// Draws `count` faces that have been claimed, hands each to `take` with its index, and gives their sum.
    ///
    /// The sum of numbered dice fits an `i64`, which is quicker. That of listed faces needs an `i128`.
    #[inline(always)]
    pub(super) fn faces<Sum: From<i64> + AddAssign>(
        &mut self,
        die: Die<'_>,
        count: usize,
        mut take: impl FnMut(usize, i64),
    ) -> Result<Sum> {
        let mut sum = Sum::from(0);
        self.source.draw_faces(
            die,
            count,
            #[inline(always)]
            |index, face| {
                take(index, face);
                sum += Sum::from(face);
            },
        )?;
        Ok(sum)
    }
}

#[cold]
fn past_the_limit(limit: u32, excess: u64, are_held: bool) -> Error {
    let most = if are_held { Inputs::MAX_HELD_FACES } else { u32::MAX };
    if are_held && limit == most {
        return too_many_to_hold("an outcome");
    }
    refusal!(Limit, "this roll would pass the draw limit of {limit} faces")
        .with_hint("roll fewer dice")
        .needing_limit(Some(excess + u64::from(limit)).filter(|&needed| needed <= most.into()))
}

#[cold]
pub(super) fn too_many_to_hold(holder: &str) -> Error {
    let most = Inputs::MAX_HELD_FACES;
    refusal!(Limit, "{holder} is limited to {most} faces, whatever the draw limit")
        .with_hint("roll fewer dice")
}
