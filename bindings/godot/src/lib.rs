//! The GDExtension behind the add-on in `addons/dicecore`. It converts values and holds no dice logic.
//!
//! The doc comments of classes, functions and properties are the editor's help, so they speak GDScript.

mod arguments;
mod checksum;
mod dice_roll;
mod editor;
mod error;
mod expression;
mod fields;
mod list;
mod odds;
mod outcome;
mod recent;
mod records;
mod report;
mod rng;
mod saving;
mod source;
mod state;
mod values;

use godot::prelude::*;

struct DiceCore;

// SAFETY: this is the library's one entry point, and every class keeps what can change behind a lock.
#[gdextension(entry_symbol = dicecore_init)]
unsafe impl ExtensionLibrary for DiceCore {}
