//! One module for each form of the command.

mod check;
mod completions;
mod odds;
mod report;
mod roll;
mod simulate;
mod subject;
mod table;

use crate::args::Command;
use crate::console::Console;
use crate::failure::Result;

pub(crate) fn run(command: &Command, console: &mut Console) -> Result {
    match command {
        Command::Roll(args) => roll::run(args, console),
        Command::Odds(args) => odds::run(args, console),
        Command::Simulate(args) => simulate::run(args, console),
        Command::Table(command) => table::run(command, console),
        Command::Check(args) => check::run(args, console),
        Command::Completions { shell } => completions::run(*shell, console),
    }
}
