//! The fields of outcomes, odds, histograms, notes, drops and rates, described once for the command and for JavaScript.
//!
//! Every field is permanent. A [`Skin`] chooses how keys, spans and numbers are written.

#![forbid(unsafe_code)]

mod note;
mod odds;
mod outcome;
mod record;
mod table;

pub use note::note;
pub use odds::{contest, histogram, odds, summary, summary_of_odds};
pub use outcome::{draws, result};
pub use record::{Record, Skin, Value};
pub use table::{drops, rates};
