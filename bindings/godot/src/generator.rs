//! Godot's own generator as a source of faces.

use std::sync::LazyLock;

use dice_core::{Die, Error, FaceSource};
use gdext::sys::GDExtensionObjectPtr;

use crate::error::Result;
use crate::method::Method;

pub(crate) const CLASS: &str = "RandomNumberGenerator";

static RANDI_RANGE: LazyLock<Method> =
    LazyLock::new(|| Method::find(CLASS, "randi_range", 50_157_827));
static GET_STATE: LazyLock<Method> =
    LazyLock::new(|| Method::find(CLASS, "get_state", 3_905_245_786));
static SET_STATE: LazyLock<Method> =
    LazyLock::new(|| Method::find(CLASS, "set_state", 1_286_410_249));

/// It gives a die the face that `randi_range(1, sides)` would.
pub(crate) struct Generator(GDExtensionObjectPtr);

impl Generator {
    /// Draws, and puts the generator back as it was if that is refused.
    ///
    /// # Safety
    /// `object` must be a `RandomNumberGenerator` that outlives the call.
    #[inline]
    pub(crate) unsafe fn attempt<T>(
        object: GDExtensionObjectPtr,
        draw: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        // SAFETY: the caller promises the object, and the state is an `int`.
        unsafe {
            let before: i64 = GET_STATE.call(object, []);
            draw(&mut Self(object)).inspect_err(|_| SET_STATE.call(object, [before]))
        }
    }
}

impl FaceSource for Generator {
    #[inline]
    fn draw(&mut self, die: Die<'_>) -> std::result::Result<u32, Error> {
        // SAFETY: only `attempt` makes one, and the method takes two `int`s and gives one.
        let index: i64 = unsafe { RANDI_RANGE.call(self.0, [0, i64::from(die.sides()) - 1]) };
        index.try_into().map_err(Error::source_failed)
    }
}
