//! Many rolls, a line at a time: typed at a prompt, or piped in.

mod commands;
mod completion;
mod piped;
mod prompt;

use std::io::{self, IsTerminal};

use dice_core::ErrorKind;

use crate::console::Console;
use crate::failure::{Refusal, Result};
use crate::list::ListFile;
use crate::request::Request;
use crate::roller::Roller;

pub(crate) fn run(list: Option<&ListFile>, roller: Roller<'_>, console: &mut Console) -> Result {
    let mut session = Session { list, roller, console };
    if has_prompt() { prompt::run(&mut session) } else { piped::run(&mut session) }?;
    Ok(session.roller.finish()?)
}

pub(crate) fn has_prompt() -> bool {
    io::stdin().is_terminal()
}

struct Session<'a> {
    list: Option<&'a ListFile>,
    roller: Roller<'a>,
    console: &'a mut Console,
}

impl Session<'_> {
    fn roll(&mut self, line: &str) -> Result {
        let request = self.request(line)?;
        let outcome = self.roller.roll(&request)?;
        Ok(self.console.show(&request, &outcome, self.roller.seed())?)
    }

    fn request(&self, line: &str) -> std::result::Result<Request, Refusal> {
        self.list.map_or_else(|| Request::parse(line), |list| list.request(line))
    }

    fn has_name(&self, line: &str) -> bool {
        let is_unknown = |refusal: Refusal| refusal.is(ErrorKind::UnknownName);
        self.list.is_some_and(|list| !list.find(line).is_err_and(is_unknown))
    }

    fn warn_of_list(&mut self) -> io::Result<()> {
        self.console
            .warn(self.list.into_iter().flat_map(|list| list.emptiness().chain(list.bad_lines())))
    }

    /// Whether there is nothing to do: the line is blank or a comment, and no roll's name.
    fn skips(&self, line: &str) -> bool {
        let line = line.trim();
        line.is_empty() || (line.starts_with('#') && !self.has_name(line))
    }
}
