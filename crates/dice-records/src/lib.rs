//! The fields of outcomes, odds, histograms, notes, drops and rates, described once for the command and for JavaScript.
//!
//! Every field is permanent. Each function adds its fields to some [`Fields`]: the command's become JSON, and
//! JavaScript reads its own in this order.

#![forbid(unsafe_code)]

mod fields;
mod note;
mod odds;
mod outcome;
mod table;

pub use fields::{Fields, Value};
pub use note::note;
pub use odds::{contest, histogram, odds, summary, summary_of_odds};
pub use outcome::{draws, result};
pub use table::{drops, rates};
