//! Explains text that the grammar has no place for, with the spelling that was probably meant.

use super::Parser;
use super::words::misplaced_modifier;
use crate::error::{Error, refusal};
use crate::span::Span;
use crate::syntax::ast::Kind;
use crate::syntax::characters::{LINE_BREAK, plain};
use crate::syntax::hints::{is_integer, is_no_name};

impl Parser<'_> {
    /// The error for text that stands where an operator or the end should be.
    #[cold]
    pub(super) fn unexpected_after_value(&self) -> Error {
        if let Some(error) = self.foreign_after_value() {
            return error;
        }
        let (here, next) = (self.cursor.next_span(), self.cursor.after_next());
        let (so_far, rest) =
            (self.quote(self.scope.start, here.start()), self.quote_rest(here.start()));
        let previous = so_far.chars().next_back().map(|last| plain(last).to_ascii_lowercase());
        let syntax = |message: &str| refusal!(Syntax, "{message}").at(here);
        let whole = self.quote_with_bonus(here.start());
        match self.cursor.peek() {
            Some('.' | '~') if self.cursor.is_at("..") || self.cursor.is_at("~") => self
                .foreign_range(
                    syntax("this range is not a roll"),
                    here.start(),
                    rest.trim_start_matches(['.', '=', '~']),
                ),
            // The name of a variable takes in the dots.
            Some('@' | '(') if so_far.ends_with("..") => {
                self.foreign_range(syntax("this range is not a roll"), here.start(), rest)
            }
            Some('0'..='9') if previous == Some('x') => {
                syntax("there is a space between `x` and the face that explodes")
                    .with_hint("to multiply, write `*` for `x`")
            }
            Some('0'..='9') if previous.is_some_and(|last| last.is_ascii_digit()) => {
                refusal!(Ambiguous, "there is a space between two numbers").at(here).with_hint(
                    "put an operator between them, as in `2d6+3`; to repeat a roll, write `6x4d6`",
                )
            }
            Some('(') => {
                let error = syntax("a bracket cannot follow a value")
                    .with_hint("to multiply, put `*` before it; a label goes in square brackets");
                let inside = self.quote_rest(here.end());
                if next.is_at_letter() && !next.is_at_die() {
                    return error.offer("for a label, write", format_args!("{whole}[{inside}]"));
                }
                let error = error.offer("to multiply, write", format_args!("{so_far}*({inside})"));
                if !is_integer(so_far) {
                    return error;
                }
                error.offer("if the number is a stat block's average, write", inside)
            }
            Some('x') if !next.is_at_letter() || next.is_at_die() => {
                let factor = self.quote_rest(here.end());
                let error = syntax("`x` repeats a roll only at its start, as in `6x4d6`")
                    .with_hint("to multiply, write `*` for `x`")
                    .offer("to multiply, write", format_args!("{whole}*{factor}"));
                if !self.in_lines {
                    return error;
                }
                error.offer(
                    "to roll again and add, write",
                    format_args!("repeat({whole}, {factor})"),
                )
            }
            Some('k') if next.peek_digit().is_some() && is_integer(so_far) => {
                syntax("`k` keeps dice, and there are none before it")
                    .offer("name the die, as in", format_args!("{so_far}d10{rest}"))
            }
            Some(',') => syntax("a comma cannot stand here").with_hint(
                "write numbers as `1000` and `1.5`, faces as in `d6x2,4`, and `;` between rolls",
            ),
            Some('.') => syntax("a decimal point needs digits on both sides")
                .with_hint("write it as in `1.5`"),
            Some(')' | '}' | ']') => syntax("this bracket has no opening bracket"),
            Some('[') => {
                let labelled = self.ast.nodes.get(self.last_atom + 1);
                let labelled = labelled.map_or("", |label| label.span.of(self.notation));
                let second = self.cursor.rest().split_inclusive(']').next().unwrap_or_default();
                syntax("a value can have only one label")
                    .with_hint("to give it a second, write it as in `(d8[slashing])[magical]`")
                    .offer("to give it a second, write", format_args!("({labelled}){second}"))
            }
            _ if self.cursor.is_at_die()
                && so_far
                    .rsplit(['+', '-', '*', ' '])
                    .next()
                    .is_some_and(|last| last.starts_with('@')) =>
            {
                syntax("a variable needs brackets to be a count of dice")
                    .with_hint("put it in brackets, as in `(@level)d6`")
            }
            Some('0'..='9' | '@' | '{' | '"') => missing_operator(here),
            _ if self.cursor.is_at_die() && !next.is_at_letter() => missing_operator(here),
            Some('!') => misplaced_modifier(here),
            _ if self.cursor.is_at_letter() => self.free_word(here.start()),
            _ => self.unexpected_character(),
        }
    }

    /// Offers a `between` from the atom that ends at `end` to the first value of `rest`.
    #[cold]
    pub(super) fn foreign_range(&self, error: Error, end: usize, rest: &str) -> Error {
        let error =
            error.with_hint("for a whole number in a range, write it as in `between(40, 45)`");
        let Some(atom) = self.atom_before(end) else { return error };
        let sign = self
            .ast
            .nodes
            .get(self.last_atom + 1)
            .filter(|next| matches!(next.kind, Kind::Unary(_)));
        let low = sign.unwrap_or(atom).span.of(self.notation).trim_end_matches('.');
        let rest = rest.trim_start();
        let high = rest
            .char_indices()
            .skip(1)
            .find(|next| is_no_name(next.1))
            .map_or(rest, |next| &rest[..next.0]);
        error.offer(
            "for a whole number in that range, write",
            format_args!("between({low}, {high})"),
        )
    }

    /// The error for text that stands where a number, die, variable, call or bracket should be.
    #[cold]
    pub(super) fn unexpected_for_value(&self) -> Error {
        if let Some(error) = self.foreign_for_value() {
            return error;
        }
        let here = self.cursor.next_span();
        let is_first = self.quote(0, here.start()).is_empty();
        match self.cursor.peek() {
            None if is_first => refusal!(Syntax, "the notation is empty")
                .at(here)
                .with_hint("write a roll, such as `2d6+5`"),
            None => {
                refusal!(Syntax, "the notation ends where a number or die should follow").at(here)
            }
            Some('/' | '!') if is_first && self.cursor.after_next().is_at_letter() => {
                let is_roll = self.cursor.after_next().is_at_die();
                let command = if is_roll { here } else { self.word_at(here.end()) };
                let roll = self.quote(command.end(), self.notation.len());
                refusal!(Syntax, "this is a chat command, not notation")
                    .at(Span::new(here.start(), command.end()))
                    .with_hint("leave it out, as in `d20`")
                    .offer("leave it out, and write", roll)
            }
            Some('.') => refusal!(Syntax, "a decimal point needs digits on both sides")
                .at(here)
                .with_hint("write it as in `0.5`"),
            Some('[') if is_first && self.cursor.is_at("[[") => {
                refusal!(Syntax, "this is a chat's inline roll, not notation")
                    .at(here)
                    .with_hint("leave out the `[[` and `]]`")
            }
            Some('[') => refusal!(Syntax, "a label must come after the value that it names")
                .at(here)
                .with_hint("write it as in `2d6[fire]`"),
            Some(
                found @ ('*' | '/' | '%' | '&' | ',' | ';' | '#' | ')' | '}' | ']' | '<' | '='
                | '>' | '!'),
            ) => refusal!(Syntax, "found `{found}` where a number or die should be").at(here),
            _ if self.cursor.is_at_letter() => self.free_word(here.start()),
            _ => self.unexpected_character(),
        }
    }

    #[cold]
    pub(super) fn unexpected_character(&self) -> Error {
        let error = match self.cursor.rest().chars().next().unwrap_or_default() {
            typed if plain(typed) == LINE_BREAK => {
                refusal!(Syntax, "a line break cannot stand here").with_hint(
                    "put `;` between rolls; a roll goes on to the next line only inside brackets, or after `let` or `if`",
                )
            }
            '≠' => refusal!(Syntax, "`≠` is not part of the notation").with_hint("write `<>`"),
            typed if typed.is_ascii_graphic() => {
                refusal!(Syntax, "`{typed}` is not part of the notation")
            }
            typed => refusal!(
                Syntax,
                "the character U+{:04X} is not part of the notation",
                u32::from(typed)
            ),
        };
        error.at(self.cursor.next_span())
    }
}

fn missing_operator(here: Span) -> Error {
    refusal!(Syntax, "an operator is missing before this")
        .at(here)
        .with_hint("put `+` to add it, or `;` to roll it separately")
}
