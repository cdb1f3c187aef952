//! `dice table`.

mod check;
mod rates;
mod roll;

use crate::args::table::TableCommand;
use crate::console::Console;
use crate::failure::Result;

pub(super) fn run(command: &TableCommand, console: &mut Console) -> Result {
    match command {
        TableCommand::Roll(args) => roll::run(args, console),
        TableCommand::Rates(args) => rates::run(args, console),
        TableCommand::Check(args) => check::run(args, console),
    }
}
