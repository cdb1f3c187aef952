//! A line that is ready to be rolled, which an expression shares with its outcomes and simulations.

use crate::inputs::Inputs;
use crate::roll::{Code, Roller, Scratch};
use crate::syntax::Parsed;

pub(crate) struct Compiled {
    pub(crate) parsed: Parsed,
    pub(crate) code: Code,
}

impl Compiled {
    #[inline]
    pub(crate) fn new(parsed: Parsed) -> Self {
        Self { code: Code::new(&parsed.tree), parsed }
    }

    #[inline]
    pub(crate) fn roller<'a>(&'a self, scratch: &'a Scratch, inputs: &'a Inputs<'a>) -> Roller<'a> {
        Roller { tree: &self.parsed.tree, code: &self.code, scratch, inputs }
    }
}
