//! Calls to methods of the engine that the `godot` crate hides, or was built without.

use std::ffi::c_void;

use gdext::sys::{GDExtensionObjectPtr, interface_fn};
use godot::prelude::*;

/// The address of a method, which threads may share.
pub(crate) struct Method(usize);

impl Method {
    /// `hash` is that of its signature, as the engine's `extension_api.json` gives it.
    pub(crate) fn find(class: &str, name: &str, hash: i64) -> Self {
        let names = [class, name].map(StringName::from);
        // SAFETY: both names outlive the call.
        let bind = unsafe {
            interface_fn!(classdb_get_method_bind)(
                names[0].string_sys(),
                names[1].string_sys(),
                hash,
            )
        };
        assert!(!bind.is_null(), "every Godot 4 has {class}.{name}");
        Self(bind as usize)
    }

    /// # Safety
    /// `object` must be a live object of its class, and it must take so many `int`s and give an `R`.
    #[inline]
    pub(crate) unsafe fn call<R: Default, const COUNT: usize>(
        &self,
        object: GDExtensionObjectPtr,
        arguments: [i64; COUNT],
    ) -> R {
        let places = arguments.each_ref().map(|each| std::ptr::from_ref(each).cast::<c_void>());
        let mut answer = R::default();
        // SAFETY: the caller promises the object and the signature.
        unsafe {
            interface_fn!(object_method_bind_ptrcall)(
                self.0 as _,
                object,
                places.as_ptr().cast(),
                (&raw mut answer).cast(),
            );
        }
        answer
    }
}
