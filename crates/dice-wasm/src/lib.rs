//! The WebAssembly exports behind the npm package in `bindings/js`, which is their only caller.
//!
//! No export hands out memory, so JavaScript has nothing to free. A generator is its saved state,
//! which the caller holds; an expression is its text; an outcome is rebuilt from its draws;
//! tables are their file, and a deck is its copies; results and errors come back as JSON.

#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`, in any module")]

mod checksum;
mod composing;
mod deck;
mod description;
mod die;
mod drops;
mod expression;
mod failure;
mod inputs;
mod list;
mod lookup;
mod number;
mod odds;
mod outcome;
mod replay;
mod rng;
mod simulation;
mod skin;
mod source;
mod spans;
mod table_file;
mod tables;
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
