//! Every test here runs the real binary.

#[cfg(unix)]
mod examples;
mod lists;
mod notes;
mod odds;
mod output;
mod piped;
mod released;
mod roll;
mod rules;
mod run;
mod simulate;
#[cfg(unix)]
mod terminal;
