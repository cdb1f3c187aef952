//! Objects that never change, kept to be given again. Godot takes many times as long to make one as a roll takes.

use std::hash::Hash;
use std::marker::PhantomData;
use std::sync::LazyLock;

use gdext::sys::{self, GodotFfi, interface_fn};
use godot::prelude::*;
use hashbrown::HashMap;

/// It keeps up to `MOST` objects, each of which takes about 1 KB.
///
/// It holds each twice, because Godot takes a lock whenever an object's references pass between one and two.
pub(crate) struct Reused<K, T, const MOST: usize>(HashMap<K, [Variant; 2]>, PhantomData<T>);

impl<K, T, const MOST: usize> Default for Reused<K, T, MOST> {
    fn default() -> Self {
        Self(HashMap::new(), PhantomData)
    }
}

impl<K: Eq + Hash, T: GodotClass, const MOST: usize> Reused<K, T, MOST> {
    /// An object for each item. Items of one key share theirs, and one that has no key gets a `new` one.
    #[inline]
    pub(crate) fn array<I>(
        &mut self,
        items: impl ExactSizeIterator<Item = (Option<K>, I)>,
        mut new: impl FnMut(I) -> Gd<T>,
    ) -> Array<Gd<T>> {
        if self.0.len() >= MOST {
            self.0.clear();
        }
        array_of(items.map(|(key, item)| match key.filter(|_| self.0.len() < MOST) {
            Some(key) => {
                let twice = || [&new(item); 2].map(ToGodot::to_variant);
                self.0.entry(key).or_insert_with(twice)[0].clone()
            }
            None => new(item).to_variant(),
        }))
    }
}

static RESIZE: LazyLock<sys::GDExtensionPtrBuiltInMethod> = LazyLock::new(|| {
    const HASH: i64 = 848_867_239;
    let (array, name) = (sys::GDEXTENSION_VARIANT_TYPE_ARRAY, StringName::from("resize"));
    // SAFETY: the name outlives the call.
    unsafe { interface_fn!(variant_get_ptr_builtin_method)(array, name.string_sys(), HASH) }
});

/// Each of `objects` must be a `T`. The `godot` crate would check that of each, behind two locks.
#[inline]
fn array_of<T: GodotClass>(objects: impl ExactSizeIterator<Item = Variant>) -> Array<Gd<T>> {
    let (mut array, length, mut error) = (Array::new(), objects.len() as i64, 0_i64);
    // SAFETY: `resize` takes an `int` and gives one. Only we have the array, and a place in it is null or a `Variant`.
    unsafe {
        let resize = RESIZE.expect("every Godot 4 has Array.resize");
        resize(array.sys_mut(), [length.sys()].as_ptr(), error.sys_mut(), 1);
        for (index, object) in (0..length).zip(objects) {
            let place = interface_fn!(array_operator_index)(array.sys_mut(), index);
            *place.cast::<Variant>().as_mut().expect("the array has room") = object;
        }
    }
    array
}
