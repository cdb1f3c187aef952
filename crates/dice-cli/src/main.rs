//! The `dice` command. `docs/command.md` is its manual.

#![forbid(unsafe_code)]

mod args;
mod commands;
mod computed;
mod console;
mod failure;
mod file;
mod found;
mod json;
mod list;
mod progress;
mod question;
mod rated;
mod remark;
mod request;
mod roller;
mod session;
mod spreadsheet;
mod study;
mod sweep;
mod table_file;
mod text;

use std::io::{self, Write};
use std::process::ExitCode;

use args::Command;
use console::Console;
use failure::Failure;

const REFUSED: u8 = 1;
const WRONG_USAGE: u8 = 2;

fn main() -> ExitCode {
    let command = match Command::read(std::env::args_os().skip(1)) {
        Ok(command) => command,
        Err(error) => return usage(&error),
    };
    let mut console = Console::new(command.format());
    let (status, written) = match commands::run(&command, &mut console) {
        Ok(()) => (0, Ok(())),
        Err(Failure::Refused(refusal)) => (REFUSED, console.refuse(&refusal)),
        Err(Failure::Reported) => (REFUSED, Ok(())),
        Err(Failure::Output(error)) => (0, Err(error)),
    };
    match written.and_then(|()| console.flush()) {
        // A reader that has seen enough, as `head` has, is no fault.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let _ = console.note(format_args!("error: cannot write the output: {error}"));
            ExitCode::from(REFUSED)
        }
        _ => ExitCode::from(status),
    }
}

/// Prints the help, the version or what was wrong with the arguments.
fn usage(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        let _ = error.print();
        return ExitCode::SUCCESS;
    }
    // clap quotes the arguments as they were typed.
    for line in error.to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", text::safe(line));
    }
    ExitCode::from(WRONG_USAGE)
}
