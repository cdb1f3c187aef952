//! What a line of notation means: a checked [`Tree`], and what its operators and modifiers do.
//!
//! Rolls, odds, outcomes and notes all read this tree. Of the text only spans remain, to place errors and
//! terms. The checks on a term's numbers are here too, so that parsing, a roll and the odds share them.

mod between;
mod chance;
mod checks;
mod choice;
mod construct;
mod deck;
mod face_set;
mod facts;
mod modifier;
mod node;
mod operators;
mod quick;
mod range;
mod reader;
mod resolve;
mod rules;
mod scoring;
mod term;
mod tree;
mod walk;
mod window;

pub(crate) use between::between;
pub use chance::ChanceDie;
pub(crate) use chance::{Chance, Probability};
pub(crate) use choice::{Choice, Key};
pub(crate) use construct::{Construct, passes};
pub(crate) use deck::{Deck, Stack};
pub(crate) use face_set::FaceSet;
pub(crate) use facts::{Fact, survey};
pub(crate) use modifier::{
    Action, Amount, Check, Condition, Explode, Extras, Modifier, Reroll, Variant,
};
pub(crate) use node::{Binding, Id, Kind, Node, Op, Part, Purpose};
pub(crate) use operators::{Binary, Comparison, End, Extreme, Unary};
pub(crate) use quick::{Method, QuickDice, QuickTerm};
pub(crate) use range::{Edge, Range};
pub(crate) use reader::{Read, Reader, count_passing};
pub(crate) use resolve::Modifiers;
pub(crate) use rules::{Explosion, Rules};
pub(crate) use scoring::{Scoring, Selection};
pub(crate) use term::{Dice, Group, Sides, Sort, Symbols};
pub(crate) use tree::{
    ChainName, Item, MAX_OPERATIONS, Tree, Variable, WordList, no_value, position_in,
    too_many_operations,
};
pub(crate) use walk::{Step, Turn, Walker, put};
pub(crate) use window::Window;
