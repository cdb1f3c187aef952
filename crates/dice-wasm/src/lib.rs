//! The WebAssembly exports behind the npm package in `bindings/js`, which is their only caller.
//!
//! No export hands out memory, so JavaScript has nothing to free. It holds a generator's saved state, an
//! expression's text, an outcome's draws, the file of a list or of tables, and a deck's copies. What is kept
//! here is limited, and can be made again from those. Results come back on the tape, and errors and
//! what is seldom asked for as JSON.

#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`, in any module")]

mod checksum;
mod composing;
mod deck;
mod description;
mod die;
mod drops;
mod expression;
mod failure;
mod file;
mod inputs;
mod list;
mod lookup;
mod number;
mod odds;
mod outcome;
mod replay;
mod rng;
mod simulation;
mod source;
mod spans;
mod tables;
mod tape;
mod written;

use wasm_bindgen::prelude::wasm_bindgen;

/// The version of the rules that turn a seed into dice.
#[wasm_bindgen]
pub fn sequence_version() -> u32 {
    dice_core::SEQUENCE_VERSION
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("records with text keys always serialise")
}
