//! A quick way from an object to its Rust value.
//!
//! With threads on, the `godot` crate guards each call against a `&mut self` on another thread, and ends the guard with a
//! system call that takes several times as long as a roll. No class here is ever borrowed mutably: what can change is
//! behind a lock of its own. So each thread remembers where the values of its recent objects are, and takes no guard.

use std::any::Any;
use std::cell::Cell;
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

use gdext::sys::{GDExtensionObjectPtr, interface_fn};
use godot::obj::{Bounds, bounds::DeclUser};
use godot::prelude::*;

use crate::reference::Reference;

/// The low bits of an instance id are a dense index, so objects seldom share a place.
const PLACES: usize = 4096;

/// An instance id, which Godot never gives to two objects, and the value of that object.
type Place = Cell<Option<(InstanceId, NonNull<dyn Any>)>>;

thread_local!(static RECENT: [Place; PLACES] = const { [const { Cell::new(None) }; PLACES] });

/// The value of an object. Only when it is not remembered does `find` say where it is.
///
/// # Safety
/// The object with this `id` must live for `'a`, and `find` must give its value.
#[inline]
pub(crate) unsafe fn recall<'a>(
    id: InstanceId,
    find: impl FnOnce() -> Option<NonNull<dyn Any>>,
) -> Option<&'a dyn Any> {
    let index = id.to_i64() as usize % PLACES;
    let value = match RECENT.with(|places| places[index].get()) {
        Some((known, value)) if known == id => value,
        _ => {
            let value = find()?;
            RECENT.with(|places| places[index].set(Some((id, value))));
            value
        }
    };
    // SAFETY: a value is pinned until its object is freed, and nothing borrows it mutably. `clippy.toml` forbids
    // `bind_mut`, and a `#[func]` of `&mut self` compiles only for a node.
    Some(unsafe { value.as_ref() })
}

/// Where the value of an object is, if that is a `T`.
#[cold]
pub(crate) fn find_value<T>(id: InstanceId) -> Option<NonNull<dyn Any>>
where
    T: Shared + Bounds<Declarer = DeclUser>,
{
    Some(NonNull::from(&*Gd::<T>::try_from_instance_id(id).ok()?.bind()))
}

/// What `bind()` would give.
#[inline]
pub(crate) fn value<T>(object: &Gd<T>) -> &T
where
    T: Shared + Bounds<Declarer = DeclUser>,
{
    let id = object.instance_id_unchecked();
    // SAFETY: the reference that `object` counts keeps it alive.
    let value = unsafe { recall(id, || find_value::<T>(id)) };
    value.and_then(|value| value.downcast_ref()).expect("its class is `T`")
}

/// A class whose methods take no guard. It must have no virtual method of `&mut self`, such as `on_notification`.
pub(crate) trait Shared: Inherits<RefCounted> {
    /// Whether a method can run a script, by a signal, a getter or a log. That script could drop the last reference
    /// to the object, since GDScript counts none for a call.
    const RUNS_SCRIPTS: bool = true;
}

/// The `self` of a call.
pub(crate) struct This<'a, T> {
    value: &'a T,
    _alive: Option<Reference>,
}

impl<T> Deref for This<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value
    }
}

/// The `self` of a `#[func(gd_self)]`, for the calls that games make most. Counting a reference takes longer than a
/// roll, so this counts one only if a script can run.
pub(crate) struct Uncounted<T> {
    object: GDExtensionObjectPtr,
    value: NonNull<T>,
}

impl<T> Uncounted<T> {
    /// Use it before any script has run, and log a refusal afterwards.
    #[inline]
    pub(crate) fn with<R>(self, runs_scripts: bool, work: impl FnOnce(&T) -> R) -> R {
        work(&self.this(runs_scripts))
    }

    #[inline]
    fn this<'a>(self, runs_scripts: bool) -> This<'a, T> {
        // SAFETY: Godot is calling a method of this counted object. It outlives the call, because either no script
        // runs meanwhile or we count a reference.
        unsafe {
            let _alive = runs_scripts.then(|| Reference::count(self.object)).flatten();
            This { value: self.value.as_ref(), _alive }
        }
    }
}

/// Stands for the trait of this name, through which the code that `#[func]` writes gets its `self`.
pub(crate) struct Storage;

impl Storage {
    #[inline]
    pub(crate) fn get<S: gdext::private::Storage<Instance: Shared>>(
        storage: &S,
    ) -> This<'_, S::Instance> {
        Self::get_gd(storage).this(S::Instance::RUNS_SCRIPTS)
    }

    #[inline]
    pub(crate) fn get_gd<S: gdext::private::Storage<Instance: Shared>>(
        storage: &S,
    ) -> Uncounted<S::Instance> {
        let object = storage.base().obj_sys();
        // SAFETY: Godot is calling a method of this object.
        let value = unsafe {
            let id = interface_fn!(object_get_instance_id)(object).cast_signed();
            recall(InstanceId::from_i64(id), || Some(NonNull::from(&*storage.get())))
        };
        let value = value.and_then(|value| value.downcast_ref::<S::Instance>());
        Uncounted { object, value: value.expect("a storage holds its own class").into() }
    }

    /// Only for the editor's plugin. A node's value is never remembered.
    pub(crate) fn get_mut<S: gdext::private::Storage>(
        storage: &S,
    ) -> impl DerefMut<Target = S::Instance>
    where
        S::Instance: Inherits<Node>,
    {
        storage.get_mut()
    }
}
