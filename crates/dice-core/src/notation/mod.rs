//! Text in, program out, and back to text. Spelling is settled here.
//!
//! The parser is one recursive descent, spread by subject over `line`, `arithmetic`, `atoms`, `brackets`,
//! `calls`, `terms`, `modifiers` and `rules`. It builds an `ast`, which `lower` turns into a program and
//! `print` into text. `two_meanings` refuses ambiguous text as it is read, and `doubts` once the line is whole.
//! `unexpected` explains text that has no meaning.
//!
//! The deepest brackets must fit a 64 KiB stack. So the functions that recurse hold little, and what
//! they call before or after recursing is `#[inline(never)]` or `#[cold]`.

mod arithmetic;
mod ast;
mod atoms;
mod brackets;
mod calls;
mod characters;
mod combinations;
mod compose;
mod cursor;
mod doubts;
mod equality;
mod hints;
mod line;
mod listed;
mod lower;
mod modifiers;
mod names;
mod near_miss;
mod notes;
mod opener;
mod operand;
mod pen;
mod piece_kind;
mod print;
mod print_nodes;
mod print_rules;
mod references;
mod rules;
mod simple;
mod survey;
mod terms;
mod two_meanings;
mod unexpected;
mod words;
mod written;

use alloc::vec::Vec;
pub(crate) use characters::is_blank;
pub use compose::Part;
pub(crate) use cursor::MAX_BYTES;
pub(crate) use line::MAX_RESULTS;
pub(crate) use names::{
    begins_with_dice, begins_with_keyword, begins_with_quote, block_name, ends_in_binding,
    has_open_bracket, has_unspaced_name, holds_dice, is_in_doubt, is_skipped_in_list, next_cell,
    separators, split_name,
};
pub use notes::{Note, NoteKind};
pub(crate) use opener::Opener;
pub(crate) use operand::{Operand, exposed_count, uses_of_names};
pub(crate) use pen::{Pen, written};
pub use piece_kind::PieceKind;
pub(crate) use references::{Reference, check_around_references, references};
pub(crate) use simple::read_simple;
pub(crate) use written::{Form, Written};

use smol_str::SmolStr;

use crate::error::{Error, Result};
use crate::meaning::{Construct, Id, Tree};
use crate::span::Span;
use ast::{Ast, Kind, Name, Node, Rule};
use cursor::Cursor;

/// One line of notation in its three forms.
pub(crate) struct Parsed {
    pub(crate) text: SmolStr,
    ast: Ast,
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
    fn within(&self, id: Id) -> &[Node] {
        &self.ast.nodes[self.tree[id].first()..=id]
    }

    /// Everything after the `#`.
    pub(crate) fn comment(&self) -> Option<&str> {
        self.ast.comment.map(|comment| comment.of(&self.text))
    }

    /// Adds a hint to an error of the tree, if a slip of spelling may be its cause.
    #[cold]
    pub(crate) fn advise(&self, error: Error) -> Error {
        let error = two_meanings::dice_in_variable(error, &self.text);
        hints::settle(two_meanings::advise(error, &self.text, &self.ast))
    }
}

/// Parses and lowers a line. An error's offers have not yet been turned into its hint.
fn read(notation: &str) -> Result<Parsed> {
    let parsed = read_in_doubt(notation)?;
    match parsed.first_doubt() {
        None => Ok(parsed),
        Some(doubt) => Err(doubt.error),
    }
}

#[inline]
fn read_in_doubt(notation: &str) -> Result<Parsed> {
    let mut parser = Parser::new(notation)?;
    let read = parser.line();
    // A term that was read before a fault of syntax may have a fault of its own, which comes first.
    let tree = lower::lower(notation, &parser.ast)
        .map_err(|error| two_meanings::advise(error, notation, &parser.ast))?;
    // The hint for `1-3 gold` must not take its subtraction for granted.
    read.map_err(|error| {
        doubts::first_range(notation, &parser.ast.nodes).map_or(error, |range| range.error)
    })?;
    Ok(Parsed { text: notation.into(), ast: parser.ast, tree })
}

struct Parser<'a> {
    notation: &'a str,
    cursor: Cursor<'a>,
    ast: Ast,
    scope: Scope,
    /// The node of the atom that was read last, without its label.
    last_atom: usize,
    /// The names that can be used here, from the outermost.
    names: Vec<Name>,
    /// The item has had a `let` or an `if`, so it may go on over several lines.
    in_lines: bool,
}

/// What the innermost bracket, or else the item, means for the text inside it.
#[derive(Clone, Copy, Default)]
struct Scope {
    /// Where the comparison or sum that is being read begins.
    start: usize,
    /// Where the comparison of the `count` that this is directly inside begins.
    reader_sign: Option<u16>,
    depth: u8,
    bracket_depth: u8,
    commas: Commas,
    opening: Opening,
    /// This is within something that can have no dice.
    diceless: Option<Diceless>,
}

/// What a comma after a listed face is.
#[derive(Clone, Copy, Default, PartialEq)]
enum Commas {
    #[default]
    ListFaces,
    /// It may also separate entries.
    InDoubt,
    Separate,
}

/// What a term is, if it begins at the start of the scope.
#[derive(Clone, Copy, Default, PartialEq)]
enum Opening {
    /// It stands alone, so a comparison after it counts.
    #[default]
    Alone,
    /// A comparison after it tests its total.
    Tested,
    /// It is part of a reader's pool.
    Pooled,
}

#[derive(Clone, Copy)]
enum Diceless {
    Modifier,
    Weight,
    Bound,
    Argument,
}

impl<'a> Parser<'a> {
    fn new(notation: &'a str) -> Result<Self> {
        Ok(Self {
            notation,
            cursor: Cursor::new(notation)?,
            ast: Ast::default(),
            scope: Scope::default(),
            last_atom: 0,
            names: Vec::new(),
            in_lines: false,
        })
    }

    /// Adds the node that reaches from `start` to the cursor.
    #[inline(never)]
    fn push(&mut self, kind: Kind, start: usize) {
        let span = self.cursor.since(start);
        self.ast.nodes.push(Node { kind, span, whole: span, bracketed: false });
    }

    #[inline(never)]
    fn push_rule(&mut self, rule: Rule, start: usize) {
        self.push(Kind::Rule(rule), start);
    }

    #[inline(never)]
    fn push_construct(&mut self, construct: Construct, operands: u16, start: usize) {
        self.push_rule(Rule::Construct(construct, operands), start);
    }

    /// Notes that the last node is an operand of a construct, whose text began at `start`.
    #[inline(never)]
    fn end_operand(&mut self, start: usize) {
        let whole = self.cursor.since(start);
        self.ast.nodes.last_mut().into_iter().for_each(|last| last.whole = whole);
    }

    /// The notation from `start` to `end`, for a message to quote.
    #[inline(never)]
    fn quote(&self, start: usize, end: usize) -> &'a str {
        Span::new(start, end).of(self.notation).trim_matches(is_blank)
    }
}
