//! A quick way from an object to what it holds, for the calls that a game makes in every frame.
//!
//! With threads on, the `godot` crate makes a system call each time that a borrow of an object ends, which
//! takes several times as long as a roll. So each thread remembers what its recent objects hold.

use std::cell::RefCell;
use std::sync::{Arc, Weak};
use std::thread::LocalKey;

use godot::obj::{Bounds, bounds::DeclUser};
use godot::prelude::*;

/// The low bits of an instance id are a dense index, so objects seldom share a place.
const PLACES: usize = 1024;

/// Godot never gives two objects one instance id, and none has the id 0.
pub(crate) struct Recent<T>(RefCell<Vec<(i64, Weak<T>)>>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(RefCell::new(vec![(0, Weak::new()); PLACES]))
    }
}

/// What `field` gives for the object, which must be the same for all its life.
#[inline]
pub(crate) fn held<C: GodotClass + Bounds<Declarer = DeclUser>, T>(
    recent: &'static LocalKey<Recent<T>>,
    object: &Gd<C>,
    field: fn(&C) -> &Arc<T>,
) -> Arc<T> {
    let id = object.instance_id_unchecked().to_i64();
    recent.with(|Recent(places)| {
        let place = &mut places.borrow_mut()[id as usize % PLACES];
        (place.0 == id).then(|| place.1.upgrade()).flatten().unwrap_or_else(|| {
            let held = Arc::clone(field(&object.bind()));
            *place = (id, Arc::downgrade(&held));
            held
        })
    })
}
