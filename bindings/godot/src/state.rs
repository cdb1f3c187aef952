//! What an object holds that can change.

use std::str::FromStr;
use std::sync::atomic::{
    AtomicBool,
    Ordering::{Acquire, Release},
};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use godot::prelude::*;

use crate::error::{Refusal, Result};

/// Scripts may share an object between threads. Release this before a signal or a log, which can run a script.
#[derive(Default)]
pub(crate) struct Lock<T>(RwLock<T>);

impl<T> Lock<T> {
    pub(crate) const fn new(value: T) -> Self {
        Self(RwLock::new(value))
    }

    pub(crate) fn read(&self) -> RwLockReadGuard<'_, T> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn write(&self) -> RwLockWriteGuard<'_, T> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A resource's text beside what it was read as, so that text that is refused is not lost.
#[derive(Clone)]
pub(crate) struct Typed<T> {
    pub(crate) text: GString,
    pub(crate) held: Result<T>,
}

impl<T: FromStr<Err = dice_core::Error>> Typed<T> {
    pub(crate) fn parse(text: GString) -> Self {
        let typed = text.to_string();
        Self { held: typed.parse().map_err(|error| Refusal::within(&error, &typed)), text }
    }
}

/// Tells what was made from an object that the object has changed since.
#[derive(Clone, Default)]
pub(crate) struct Edition {
    has_ended: Arc<AtomicBool>,
}

impl Edition {
    pub(crate) fn end(&self) {
        self.has_ended.store(true, Release);
    }

    #[inline]
    pub(crate) fn is_current(&self) -> bool {
        !self.has_ended.load(Acquire)
    }
}
