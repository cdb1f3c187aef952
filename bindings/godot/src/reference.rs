//! A counted reference that only keeps an object alive.

use std::sync::LazyLock;

use gdext::sys::{GDExtensionObjectPtr, interface_fn};

use crate::method::Method;

/// That of a method which takes nothing and gives a `bool`.
const HASH: i64 = 2_240_911_060;

static REFERENCE: LazyLock<Method> =
    LazyLock::new(|| Method::find("RefCounted", "reference", HASH));
static UNREFERENCE: LazyLock<Method> =
    LazyLock::new(|| Method::find("RefCounted", "unreference", HASH));

/// A `Gd` would take ownership of an object that nothing has counted yet, and free it. The editor calls such objects, to
/// learn the default values of their properties.
pub(crate) struct Reference(GDExtensionObjectPtr);

impl Reference {
    /// Gives `None` for an object that is being freed.
    ///
    /// # Safety
    /// `object` must be a live `RefCounted`.
    #[inline]
    pub(crate) unsafe fn count(object: GDExtensionObjectPtr) -> Option<Self> {
        // SAFETY: the caller promises the object.
        unsafe { REFERENCE.call::<bool, 0>(object, []) }.then(|| Self(object))
    }
}

impl Drop for Reference {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: our reference has kept it alive, and the one that was the last must free it.
        unsafe {
            if UNREFERENCE.call(self.0, []) {
                interface_fn!(object_destroy)(self.0);
            }
        }
    }
}
