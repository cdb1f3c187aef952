//! Objects that scripts pass.

use std::fmt;
use std::marker::PhantomData;
use std::ptr;

use gdext::sys::{self, GDExtensionObjectPtr, SysPtr, interface_fn};
use godot::meta::shape::GodotShape;
use godot::obj::{Bounds, bounds::DeclUser};
use godot::prelude::*;

use crate::borrow::{Shared, find_value, recall};
use crate::error::{Refusal, Result};

/// An argument that is an object or `null`, known only by its id.
///
/// A `Gd` would compare the names of classes and count a reference, which takes several times as long as a roll.
pub(crate) struct Lent<T = RefCounted>(Option<InstanceId>, PhantomData<T>);

impl<T: Inherits<RefCounted>> Lent<T> {
    pub(crate) fn of(object: Option<&Gd<T>>) -> Self {
        Self(object.map(Gd::instance_id_unchecked), PhantomData)
    }

    pub(crate) fn upcast(&self) -> Lent {
        Lent(self.0, PhantomData)
    }

    /// The object, unless it is `null` or a script has freed it. It lives until the next script runs.
    #[inline]
    pub(crate) fn find(&self) -> Option<(InstanceId, GDExtensionObjectPtr)> {
        let id = self.0?;
        // SAFETY: any id may be looked up.
        let object = unsafe { interface_fn!(object_get_instance_from_id)(id.to_i64() as u64) };
        (!object.is_null()).then_some((id, object))
    }
}

impl<T: Shared + Bounds<Declarer = DeclUser>> Lent<T> {
    /// Gives its value to `work`, which must run no script.
    #[inline]
    pub(crate) fn with<R>(&self, what: &str, work: impl FnOnce(&T) -> Result<R>) -> Result<R> {
        let Some((id, _)) = self.find() else { return Err(is(what, "null")) };
        // SAFETY: the object was just found, and only a script could free it.
        match unsafe { recall(id, || find_value::<T>(id)) }.and_then(|value| value.downcast_ref()) {
            Some(value) => work(value),
            None => Err(is(what, &format!("not a `{}`", T::class_id()))),
        }
    }
}

#[cold]
fn is(what: &str, found: &str) -> Refusal {
    Refusal::argument(&format!("{what} is {found}"), "")
}

impl<T: GodotClass> GodotConvert for Lent<T> {
    type Via = Option<Gd<T>>;

    fn godot_shape() -> GodotShape {
        Self::Via::godot_shape()
    }
}

impl<T: Inherits<RefCounted>> FromGodot for Lent<T> {
    fn try_from_godot(object: Self::Via) -> std::result::Result<Self, ConvertError> {
        Ok(Self::of(object.as_ref()))
    }

    #[inline]
    fn try_from_variant(given: &Variant) -> std::result::Result<Self, ConvertError> {
        match id_of(given).filter(|id| id.is_ref_counted()) {
            Some(id) => Ok(Self(Some(id), PhantomData)),
            None => Self::try_from_godot(given.try_to()?),
        }
    }
}

impl<T> fmt::Debug for Lent<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The id of the object that a value is, unless that was freed.
#[inline]
pub(crate) fn id_of(value: &Variant) -> Option<InstanceId> {
    let (mut is_alive, mut object): (bool, GDExtensionObjectPtr) = (false, ptr::null_mut());
    // SAFETY: the first function takes any value and gives a `bool`. Only a live object reaches the others.
    unsafe {
        let is_instance_valid = sys::utility_function_table().is_instance_valid;
        is_instance_valid((&raw mut is_alive).cast(), [value.var_sys().cast()].as_ptr(), 1);
        if !is_alive {
            return None;
        }
        let convert = sys::builtin_fn!(object_from_variant);
        convert((&raw mut object).cast(), SysPtr::force_mut(value.var_sys()));
        InstanceId::try_from_i64(interface_fn!(object_get_instance_id)(object).cast_signed())
    }
}
