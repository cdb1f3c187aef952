//! A caller's `DiceSource` as the engine's `FaceSource`.

use core::ffi::c_void;

use dice_core::{DiceRng, Die, Error, FaceSource, SuppliedFaces};

use super::{Failure, Result, borrow_mut, invalid_argument, require_zero, seeded, slice};
use crate::source::*;

/// A generator by itself is kept apart so that the engine is compiled for it alone, and all the slow
/// sources share a second copy.
pub(crate) enum Source<'a> {
    Rng(&'a mut DiceRng),
    Other(OtherSource<'a>),
}

pub(crate) struct OtherSource<'a> {
    /// These come first. There may be none.
    faces: SuppliedFaces<'a>,
    taken: &'a mut usize,
    take_all: bool,
    rest: Rest<'a>,
}

/// What follows the supplied faces.
enum Rest<'a> {
    Nothing,
    Rng(&'a mut DiceRng),
    Highest,
    Lowest,
    Callback {
        draw: unsafe extern "C" fn(*mut c_void, *const DiceDie) -> i32,
        context: *mut c_void,
    },
}

impl Source<'_> {
    /// The pointer and those in it must be as `pointer` describes, and the callback safe to call.
    #[inline]
    pub(crate) unsafe fn new(pointer: *mut DiceSource) -> Result<Self> {
        // SAFETY: the caller's promise.
        let source = unsafe { borrow_mut(pointer, "source") }?;
        // SAFETY: the caller's promise.
        unsafe {
            match (source.kind, source.flags, source.reserved) {
                (DICE_SOURCE_KIND_RNG, 0, [0, 0, 0, 0]) => seeded(source.rng).map(Self::Rng),
                _ => OtherSource::new(pointer).map(Self::Other),
            }
        }
    }
}

impl OtherSource<'_> {
    /// Any source, on the terms of [`Source::new`].
    pub(crate) unsafe fn new(source: *mut DiceSource) -> Result<Self> {
        // SAFETY: the caller's promise.
        let source = unsafe { borrow_mut(source, "source") }?;
        let unknown = source.flags & !(DICE_SOURCE_TAKE_ALL_FACES | DICE_SOURCE_FACES_FIRST);
        require_zero("source", unknown, &source.reserved)?;
        let rest = match source.kind {
            // SAFETY: the caller's promise.
            DICE_SOURCE_KIND_RNG => Rest::Rng(unsafe { seeded(source.rng) }?),
            DICE_SOURCE_KIND_FACES => Rest::Nothing,
            DICE_SOURCE_KIND_CALLBACK => {
                let draw = source.draw.ok_or_else(|| Failure::null("source.draw"))?;
                Rest::Callback { draw, context: source.context }
            }
            DICE_SOURCE_KIND_HIGHEST => Rest::Highest,
            DICE_SOURCE_KIND_LOWEST => Rest::Lowest,
            kind => {
                return Err(invalid_argument!(
                    "source.kind is {kind}, which is no DICE_SOURCE_KIND"
                ));
            }
        };
        let mut faces = &[][..];
        if matches!(rest, Rest::Nothing) || source.flags & DICE_SOURCE_FACES_FIRST != 0 {
            // SAFETY: the caller's promise.
            let all = unsafe { slice(source.faces, source.face_count, "source.faces") }?;
            let past_the_end = || invalid_argument!("source.faces_taken is above face_count");
            faces = all.get(source.faces_taken..).ok_or_else(past_the_end)?;
        }
        Ok(Self {
            faces: SuppliedFaces::new(faces),
            take_all: source.flags & DICE_SOURCE_TAKE_ALL_FACES != 0,
            taken: &mut source.faces_taken,
            rest,
        })
    }
}

impl FaceSource for OtherSource<'_> {
    fn draw(&mut self, die: Die<'_>) -> core::result::Result<u32, Error> {
        match &mut self.rest {
            _ if !self.faces.remaining().is_empty() => self.faces.draw(die),
            Rest::Nothing => self.faces.draw(die),
            Rest::Rng(rng) => rng.draw(die),
            Rest::Highest => Ok(die.highest_index()),
            Rest::Lowest => Ok(die.lowest_index()),
            Rest::Callback { draw, context } => {
                let shown = DiceDie {
                    custom_faces: die.custom_faces().map_or(core::ptr::null(), <[i64]>::as_ptr),
                    sides: die.sides(),
                    highest_index: die.highest_index(),
                    lowest_index: die.lowest_index(),
                    reserved: [0; 1],
                };
                // SAFETY: the promise given to `new`.
                let answer = unsafe { draw(*context, &shown) };
                u32::try_from(answer).map_err(|_| {
                    Error::source_failed(format_args!("the callback gave {answer} for a {die}"))
                })
            }
        }
    }

    /// The caller's faces and generator are advanced only if the roll succeeds.
    fn attempt<T>(
        &mut self,
        roll: impl FnOnce(&mut Self) -> core::result::Result<T, Error>,
    ) -> core::result::Result<T, Error> {
        let supplied = self.faces.remaining().len();
        let saved = if let Rest::Rng(rng) = &self.rest { Some((*rng).clone()) } else { None };
        let mut result = roll(self);
        if result.is_ok() && self.take_all {
            result = self.faces.finish().and(result);
        }
        match (&result, &mut self.rest, saved) {
            (Ok(_), ..) if supplied > 0 => *self.taken += supplied - self.faces.remaining().len(),
            (Err(_), Rest::Rng(rng), Some(saved)) => **rng = saved,
            _ => {}
        }
        result
    }
}
