//! The parser: one recursive descent, spread over these files by subject.
//!
//! `two_meanings` refuses ambiguous text as it is read, and `unexpected` explains text that has no meaning.
//!
//! The deepest brackets must fit a 64 KiB stack. So the functions that recurse hold little, and what
//! they call before or after recursing is `#[inline(never)]` or `#[cold]`.

mod arithmetic;
mod atoms;
mod brackets;
pub(super) mod calls;
mod chances;
pub(super) mod combinations;
mod deals;
pub(super) mod line;
mod modifiers;
mod quotes;
mod rules;
pub(super) mod simple;
mod single_die;
mod terms;
pub(super) mod two_meanings;
mod unexpected;
mod words;

use alloc::vec::Vec;

use super::ast::{Ast, Kind, Name, Node, Rule};
use super::cursor::Cursor;
use super::is_blank;
use crate::error::Result;
use crate::meaning::Construct;
use crate::span::Span;

/// The nodes before any fault, and that fault. An error's offers have not yet been turned into its hint.
#[inline]
pub(crate) fn parse(notation: &str) -> (Ast, Result<()>) {
    match Parser::new(notation) {
        Ok(mut parser) => {
            let read = parser.line();
            (parser.ast, read)
        }
        Err(error) => (Ast::default(), Err(error)),
    }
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
    /// Some construct has begun.
    has_construct: bool,
}

/// What the innermost bracket, or else the item, means for the text inside it.
#[derive(Clone, Copy, Default)]
struct Scope {
    /// Where the comparison or sum that is being read begins.
    start: usize,
    /// Where the comparison of the `count` that this is directly inside begins.
    reader_sign: Option<u16>,
    /// This is directly inside a `chance`, which a `%` may end.
    is_chance: bool,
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
    Copies,
    Bound,
    Argument,
}

impl<'a> Parser<'a> {
    fn new(notation: &'a str) -> Result<Self> {
        Ok(Self {
            notation,
            cursor: Cursor::new(notation)?,
            ast: Ast {
                nodes: Vec::with_capacity((notation.len() / 4).clamp(4, 16)),
                ..Ast::default()
            },
            scope: Scope::default(),
            last_atom: 0,
            names: Vec::new(),
            in_lines: false,
            has_construct: false,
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
        self.has_construct = true;
        let whole = self.cursor.since(start);
        self.ast.nodes.last_mut().into_iter().for_each(|last| last.whole = whole);
    }

    /// The notation from `start` to `end`, for a message to quote.
    #[inline(never)]
    fn quote(&self, start: usize, end: usize) -> &'a str {
        Span::new(start, end).of(self.notation).trim_matches(is_blank)
    }
}
