//! Text in, a checked tree out, and back to text. Spelling is settled here.
//!
//! `parse` builds an `ast`, which `check` turns into the tree and `print` into text. `doubts` refuses what
//! shows to be ambiguous only once the line is whole, and `listed` answers the questions of a roll list.

pub(crate) mod ast;
pub(crate) mod characters;
mod check;
mod cursor;
pub(crate) mod doubts;
mod equality;
pub(crate) mod hints;
pub(crate) mod listed;
mod near_miss;
mod parse;
mod print;
pub(crate) mod survey;
mod written;

use smol_str::SmolStr;

pub(crate) use characters::is_blank;
pub(crate) use cursor::MAX_BYTES;
pub(crate) use parse::line::MAX_RESULTS;
pub(crate) use parse::parse;
pub(crate) use parse::simple::read_simple;
pub use print::PieceKind;
pub(crate) use print::{Pen, written};
pub(crate) use written::{Form, Written};

use crate::error::{Error, ErrorKind, Result};
use crate::meaning::{Id, Op, Part, Tree};
use ast::{Ast, Node, Term};
use parse::two_meanings;

/// One line of notation in its three forms.
#[derive(Default)]
pub(crate) struct Parsed {
    pub(crate) text: SmolStr,
    pub(crate) ast: Ast,
    pub(crate) tree: Tree,
}

impl Parsed {
    #[inline]
    pub(crate) fn new(text: &str) -> Result<Self> {
        Self::filled(|parsed| parsed.read(text).map_err(hints::settle))
    }

    /// As [`new`](Self::new), but a refusal's offers are not yet [settled](hints::settle) into its hint. That
    /// takes several more parses, and a list shows one refusal of the many that it tries.
    pub(crate) fn attempt(text: &str) -> Result<Self> {
        Self::filled(|parsed| parsed.read(text))
    }

    /// As [`attempt`](Self::attempt), but it accepts what is in [doubt](doubts).
    fn in_doubt(text: &str) -> Result<Self> {
        Self::filled(|parsed| parsed.read_in_doubt(text))
    }

    pub(crate) fn plainly(text: &str) -> Result<Self> {
        doubts::read_plainly(text).map_err(hints::settle)
    }

    /// It is hundreds of bytes, so it is filled where it stands and not handed from step to step.
    #[inline]
    fn filled(fill: impl FnOnce(&mut Self) -> Result<()>) -> Result<Self> {
        let mut parsed = Self::default();
        fill(&mut parsed)?;
        Ok(parsed)
    }

    fn read(&mut self, text: &str) -> Result<()> {
        self.read_in_doubt(text)?;
        self.first_doubt().map_or(Ok(()), |doubt| Err(doubt.error))
    }

    fn read_in_doubt(&mut self, text: &str) -> Result<()> {
        let read;
        (self.ast, read) = parse(text);
        // A term that was read before a fault of syntax may have a fault of its own, which comes first.
        check::check(text, &self.ast, &mut self.tree)
            .map_err(|error| two_meanings::advise(error, text, &self.ast))?;
        // The hint for `1-3 gold` must not take its subtraction for granted.
        read.map_err(|error| {
            doubts::first_range(text, &self.ast.nodes).map_or(error, |range| range.error)
        })?;
        (self.text, self.tree.words) = (text.into(), core::mem::take(&mut self.ast.words));
        Ok(())
    }

    /// The syntax of a node, after that of all that make it up.
    pub(crate) fn within(&self, id: Id) -> &[Node] {
        &self.ast.nodes[self.tree[id].first()..=id]
    }

    /// Whether the node is a single die that is compared as a total only because of the sum on its right. It
    /// needs brackets before that sum is changed.
    pub(crate) fn is_bare_compared_die(&self, id: Id) -> bool {
        let is_alone = |term: &Term| term.stands_alone && term.deck().is_none();
        let node = &self.ast.nodes[id];
        self.tree[id].part == Part::Side && !node.bracketed && node.as_term().is_some_and(is_alone)
    }

    /// Everything after the `#`.
    pub(crate) fn comment(&self) -> Option<&str> {
        self.ast.comment.map(|comment| comment.of(&self.text))
    }

    /// Adds a hint to an error of a roll or its odds, if a slip of spelling may be its cause.
    #[cold]
    pub(crate) fn advise(&self, error: Error) -> Error {
        let error = two_meanings::dice_in_variable(self.explain_faces(error), &self.text);
        hints::settle(two_meanings::advise(error, &self.text, &self.ast))
    }

    /// Whoever supplies a face for a range, a chance or a card is likely to give its value instead.
    fn explain_faces(&self, error: Error) -> Error {
        let place = error.span().filter(|_| error.kind() == ErrorKind::InvalidFace);
        let Some(node) = self.tree.nodes.iter().rfind(|node| Some(node.span.range()) == place)
        else {
            return error;
        };
        match node.op() {
            Some(Op::Between) => {
                error.with_hint("the face 1 of a `between` stands for its low bound")
            }
            Some(Op::Chance(_)) => {
                error.with_hint("a `chance` succeeds on the highest faces of its die")
            }
            _ if node.deck().is_some() => {
                error.with_hint("a card's face is its place among the cards that are left, from 1")
            }
            _ => error,
        }
    }
}
