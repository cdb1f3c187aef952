//! Stands in for the cell that the `godot` crate puts around each object.
//!
//! With threads on, that crate's own cell makes a system call on Linux each time that a borrow ends, which
//! costs more than the rest of a roll. This one gives only shared borrows, so it needs no lock. Every method
//! of the add-on therefore takes `&self`, and a class keeps what can change in a `Lock`.

pub mod blocking {
    use std::error::Error;
    use std::ptr::NonNull;

    type Result<T> = std::result::Result<T, Box<dyn Error>>;

    const SHARED_ONLY: &str = "an object is never borrowed mutably: take `&self`, and use a `Lock`";

    pub type RefGuard<'a, T> = &'a T;
    pub type MutGuard<'a, T> = &'a mut T;
    pub type InaccessibleGuard<'a, T> = &'a mut T;

    pub struct GdCell<T>(T);

    impl<T> GdCell<T> {
        pub fn new(value: T) -> Self {
            Self(value)
        }

        pub fn borrow(&self) -> Result<RefGuard<'_, T>> {
            Ok(&self.0)
        }

        /// The `godot` crate borrows every node so before it is ready. The editor plugin has no fields.
        pub fn borrow_mut(&self) -> Result<MutGuard<'_, T>> {
            if size_of::<T>() > 0 {
                return Err(SHARED_ONLY.into());
            }
            // SAFETY: a `T` exists, and a reference to no bytes can alias nothing.
            Ok(unsafe { NonNull::dangling().as_mut() })
        }

        pub fn make_inaccessible<'a>(&self, _: &'a mut T) -> Result<InaccessibleGuard<'a, T>> {
            Err(SHARED_ONLY.into())
        }

        /// Borrows are not counted. Each class is reference-counted, and whoever calls it holds a reference.
        pub fn is_currently_bound(&self) -> bool {
            false
        }
    }
}
