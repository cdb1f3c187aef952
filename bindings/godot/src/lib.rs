//! The GDExtension behind the add-on in `addons/dicecore`. It converts values and holds no dice logic.
//!
//! The doc comments of classes, functions and properties are the editor's help, so they speak GDScript.

mod arguments;
mod borrow;
mod checksum;
mod defaults;
mod dice_roll;
mod editor;
mod error;
mod expression;
mod fields;
mod file;
mod generator;
mod histogram;
mod lent;
mod list;
mod method;
mod odds;
mod outcome;
mod pieces;
mod records;
mod reference;
mod report;
mod reuse;
mod rng;
mod saving;
mod source;
mod start;
mod state;
mod summary;
mod tables;
mod values;

// The macros of the `godot` crate name what they need from `::godot`. Here that is the crate itself, but for
// the items that `borrow`, `defaults` and `start` stand in for.
extern crate self as godot;
use gdext::prelude::*;
use gdext::{builtin, classes, docs, global, meta, obj, prelude, sys};

mod init {
    pub(crate) use crate::start::load_library as __gdext_load_library;
}

mod private {
    pub(crate) use gdext::private::*;

    pub(crate) use crate::borrow::Storage;
    pub(crate) use crate::defaults::{Signature, opt_default_value};
}

mod register {
    pub(crate) use gdext::register::*;

    pub(crate) mod private {
        pub(crate) use gdext::register::private::*;

        pub(crate) use crate::defaults as method;
    }
}

struct DiceCore;

// SAFETY: this is the library's one entry point, and every class keeps what can change behind a lock.
#[gdextension(entry_symbol = dicecore_init)]
unsafe impl ExtensionLibrary for DiceCore {
    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Scene {
            pieces::free();
        }
    }
}
