//! `roll("Name")` in the text of a roll list. The parser never sees one: the list writes it out first.

use alloc::string::String;
use alloc::vec::Vec;

use smol_str::SmolStr;

use crate::error::{ErrorKind, Result};
use crate::span::Span;
use crate::syntax::characters::{LINE_BREAK, nesting, plain};
use crate::syntax::cursor::Cursor;
use crate::syntax::parse;

/// One `roll("Name")`, or `roll("Name", variable: value)`.
pub(crate) struct Reference {
    pub(crate) span: Span,
    /// What stands between its quotes.
    pub(crate) name: Span,
    pub(crate) arguments: Vec<Argument>,
}

pub(crate) struct Argument {
    pub(crate) variable: SmolStr,
    /// Where the variable's name stands.
    pub(crate) span: Span,
    pub(crate) value: Span,
}

/// The references outside labels, words and comments, in the order in which they end. Notation that
/// is too long has none.
pub(crate) fn references(notation: &str) -> Vec<Reference> {
    let mut found = Vec::new();
    let may_have_one = notation.contains(['"', '“', '”', '＂']);
    let (Ok(mut cursor), true) = (Cursor::new(notation), may_have_one) else { return found };
    // Each reference that has not ended, and the depth of its bracket.
    let mut open: Vec<(Reference, i32)> = Vec::new();
    let (mut depth, mut token_end) = (0, 0);
    while let Some(next) = cursor.peek() {
        let start = cursor.position();
        let innermost = open.last_mut().filter(|last| last.1 == depth).map(|last| &mut last.0);
        if next == '#' {
            skip_comment(&mut cursor);
        } else if next == 'r'
            && !ends_in_word(&notation[..start])
            && let Some((name, after)) = opening(cursor)
        {
            (cursor, depth) = (after, depth + 1);
            open.push((
                Reference { span: cursor.since(start), name, arguments: Vec::new() },
                depth,
            ));
        } else if let Some(reference) = innermost
            && let following = argument(cursor)
            && (next == ')' || following.is_some())
        {
            if let Some(Argument { value, .. }) = reference.arguments.last_mut() {
                *value = Span::new(value.start(), token_end.max(value.start()));
            }
            if let Some((argument, after)) = following {
                reference.arguments.push(argument);
                cursor = after;
            } else {
                (cursor, depth) = (cursor.after_next(), depth - 1);
                reference.span = cursor.since(reference.span.start());
                found.extend(open.pop().map(|last| last.0));
            }
        } else {
            depth += nesting(next);
            cursor.skip_token();
        }
        if !matches!(next, '#' | ' ' | LINE_BREAK) {
            token_end = cursor.position();
        }
    }
    found
}

/// The `x` of a repeat is no word, so `2xroll("Bite")` has a reference.
fn ends_in_word(text: &str) -> bool {
    let text = text.strip_suffix(|last| matches!(plain(last), 'x' | 'X')).unwrap_or(text);
    text.ends_with(|last: char| last.is_alphabetic() || matches!(plain(last), '_' | '.' | '@'))
}

/// The name in the reference that is next, and a cursor at its first argument or its closing bracket.
fn opening(mut cursor: Cursor<'_>) -> Option<(Span, Cursor<'_>)> {
    cursor.eat_all("roll").then_some(())?;
    cursor.skip_spaces();
    cursor.eat('(').then_some(())?;
    cursor = after_lines(cursor);
    cursor.eat('"').then_some(())?;
    let start = cursor.position();
    while cursor.eat_if(|next| !matches!(next, '"' | LINE_BREAK)) {}
    let name = cursor.since(start);
    cursor.eat('"').then_some(())?;
    cursor = after_lines(cursor);
    (cursor.is_at(")") || argument(cursor).is_some()).then_some((name, cursor))
}

/// The `, variable:` that is next, and a cursor at its value. Any other comma is part of a value.
fn argument(mut cursor: Cursor<'_>) -> Option<(Argument, Cursor<'_>)> {
    cursor.eat(',').then_some(())?;
    cursor = after_lines(cursor);
    let (start, rest) = (cursor.position(), cursor.rest());
    while cursor.eat_if(|next| next.is_alphanumeric() || matches!(next, '_' | '.')) {}
    let span = cursor.since(start);
    let variable: SmolStr = rest[..span.range().len()].chars().map(plain).collect();
    cursor = after_lines(cursor);
    (!variable.is_empty() && cursor.eat(':')).then_some(())?;
    cursor = after_lines(cursor);
    Some((Argument { variable, span, value: cursor.since(cursor.position()) }, cursor))
}

fn after_lines(mut cursor: Cursor<'_>) -> Cursor<'_> {
    cursor.spans_lines = true;
    cursor.skip_spaces();
    cursor.spans_lines = false;
    cursor
}

pub(super) fn skip_comment(cursor: &mut Cursor<'_>) {
    while cursor.eat_if(|next| next != LINE_BREAK) {}
}

/// Checks the spelling of notation whose references cannot be looked up yet.
///
/// Each reference is taken for a die or, if one stands where dice may not, for a number. What a value
/// is used for is not checked, because the line that it names may give a word or a pool.
pub(crate) fn check_around_references(notation: &str, references: &[Reference]) -> Result<()> {
    let check_with = |value: &str| {
        let mut text = String::from(notation);
        // A stand-in is as long as its reference, so that spans stay true.
        for span in references.iter().map(|reference| reference.span.range()) {
            let width = span.len() - "()".len();
            text.replace_range(span, &alloc::format!("({value:width$})"));
        }
        parse(&text).1
    };
    let Err(error) = check_with("d6") else { return Ok(()) };
    let at = error.span().unwrap_or_default().start;
    if !references.iter().any(|reference| reference.span.start() + "(".len() == at) {
        return Err(error);
    }
    // A repeat of numbers alone is ambiguous, but one of them may stand for dice.
    check_with("1").or_else(|error| match error.kind() {
        ErrorKind::Ambiguous => Ok(()),
        _ => Err(error),
    })
}
