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
pub(crate) struct Parsed {
    pub(crate) text: SmolStr,
    pub(crate) ast: Ast,
    pub(crate) tree: Tree,
}

impl Parsed {
    pub(crate) fn new(text: &str) -> Result<Self> {
        read(text).map_err(hints::settle)
    }

    pub(crate) fn plainly(text: &str) -> Result<Self> {
        doubts::read_plainly(text).map_err(hints::settle)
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

/// Parses and checks a line. An error's offers have not yet been turned into its hint.
pub(crate) fn read(notation: &str) -> Result<Parsed> {
    let parsed = read_in_doubt(notation)?;
    match parsed.first_doubt() {
        None => Ok(parsed),
        Some(doubt) => Err(doubt.error),
    }
}

#[inline]
fn read_in_doubt(notation: &str) -> Result<Parsed> {
    let (ast, read) = parse(notation);
    // A term that was read before a fault of syntax may have a fault of its own, which comes first.
    let tree = check::check(notation, &ast)
        .map_err(|error| two_meanings::advise(error, notation, &ast))?;
    // The hint for `1-3 gold` must not take its subtraction for granted.
    read.map_err(|error| {
        doubts::first_range(notation, &ast.nodes).map_or(error, |range| range.error)
    })?;
    Ok(Parsed { text: notation.into(), ast, tree })
}
