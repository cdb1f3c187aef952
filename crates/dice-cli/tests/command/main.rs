//! Every test here runs the real binary.

#[cfg(unix)]
mod examples;
mod lists;
mod names;
mod notes;
mod numbers;
mod odds;
mod output;
mod piped;
mod questions;
mod released;
mod roll;
mod rules;
mod run;
mod simulate;
mod sweep;
mod table_files;
mod table_rates;
mod table_rolls;
#[cfg(unix)]
mod terminal;
