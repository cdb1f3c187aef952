//! Words, and the faces of symbol dice.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::error::{Result, refusal};
use crate::meaning::Symbols;
use crate::span::Span;
use crate::syntax::ast::Rule;
use crate::syntax::characters::{LINE_BREAK, plain};
use crate::syntax::parse::Parser;
use crate::syntax::parse::brackets::never_closed;
use crate::syntax::parse::terms::MIXED_FACES;

impl Parser<'_> {
    #[inline(never)]
    pub(crate) fn word(&mut self) -> Result<()> {
        let (start, word) = (self.cursor.position(), self.quoted()?);
        self.push_rule(Rule::Word(word), start);
        Ok(())
    }

    /// Reads a word in its quotes, and gives its index among the line's words.
    pub(super) fn quoted(&mut self) -> Result<u16> {
        let text = self.text_in_quotes()?.of(self.notation);
        let index = self.ast.words.iter().take_while(|&known| known != text).count();
        if index == self.ast.words.len() {
            self.ast.words.push(text.into());
        }
        Ok(index as u16)
    }

    fn text_in_quotes(&mut self) -> Result<Span> {
        let open = self.cursor.next_span();
        self.cursor.bump();
        self.cursor.eat_typed(|typed| {
            !matches!(plain(typed), '"' | LINE_BREAK)
                && !matches!(typed, '\\' | '{' | '}')
                && !typed.is_control()
        });
        let text = self.cursor.since(open.end());
        if self.cursor.eat('"') {
            return Ok(text);
        }
        Err(match self.cursor.peek() {
            None | Some(LINE_BREAK) => refusal!(Syntax, "this word is never closed")
                .at(open)
                .with_hint("add a `\"` before the end of the line"),
            Some(_) => refusal!(Syntax, "a word cannot hold `\\`, a curly bracket or a control character")
                .at(self.cursor.next_span())
                .with_hint("a word is plain text, so for an amount of something use a label, as in `2d6[gold]`"),
        })
    }

    /// Reads `"hit"+"surge"` or `""`. There is none unless a word is next, and another follows each `+`.
    pub(crate) fn face(&mut self) -> Result<Option<Box<[u16]>>> {
        let mut face = Vec::new();
        while self.cursor.peek() == Some('"') {
            if !self.cursor.eat_all("\"\"") {
                face.push(self.quoted()?);
            }
            if !self.eat_spaced('+') {
                return Ok(Some(face.into()));
            }
        }
        Ok(None)
    }

    /// Reads `{"hit", "hit"+"surge", ""}`.
    pub(crate) fn symbols(&mut self) -> Result<Symbols> {
        let open = self.cursor.next_span();
        self.cursor = self.cursor.after_next().after_spaces();
        let mut faces = Vec::new();
        while let Some(face) = self.face()? {
            faces.push(face);
            if !self.eat_spaced(',') {
                self.cursor.skip_spaces();
                if self.cursor.eat('}') {
                    return Ok(Symbols(faces.into()));
                }
                break;
            }
        }
        let error = refusal!(Syntax, "a symbol die's faces are words with commas between them");
        Err(match self.cursor.peek() {
            None => never_closed(open, '}'),
            Some('0'..='9' | '-') => error.with_hint(MIXED_FACES),
            _ => error.with_hint("join the symbols of one face with `+`, as in `count(d{\"hit\", \"hit\"+\"surge\", \"\"} == \"hit\")`"),
        }
        .at(self.cursor.next_span()))
    }
}
