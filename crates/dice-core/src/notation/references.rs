//! `roll("Name")` in the text of a roll list. The parser never sees one: the list writes it out first.

use alloc::string::String;
use alloc::vec::Vec;

use super::Parser;
use super::characters::{LINE_BREAK, is_blank, plain};
use super::cursor::Cursor;
use crate::error::{ErrorKind, Result};
use crate::span::Span;

/// One `roll("Name")`.
pub(crate) struct Reference {
    pub(crate) span: Span,
    /// What stands between its quotes.
    pub(crate) name: Span,
}

/// The references outside labels, words and comments. Notation that is too long has none.
pub(crate) fn references(notation: &str) -> Vec<Reference> {
    let mut found = Vec::new();
    let may_have_one = notation.contains(['"', '“', '”', '＂']);
    let (Ok(mut cursor), true) = (Cursor::new(notation), may_have_one) else { return found };
    while let Some(next) = cursor.peek() {
        let start = cursor.position();
        if next == '#' {
            skip_comment(&mut cursor);
        } else if next == 'r'
            && !ends_in_word(&notation[..start])
            && let Some((name, after)) = reference(cursor)
        {
            cursor = after;
            found.push(Reference { span: cursor.since(start), name });
        } else {
            cursor.skip_token();
        }
    }
    found
}

/// The `x` of a repeat is no word, so `2xroll("Bite")` has a reference.
fn ends_in_word(text: &str) -> bool {
    let text = text.strip_suffix(|last| matches!(plain(last), 'x' | 'X')).unwrap_or(text);
    text.ends_with(|last: char| last.is_alphabetic() || matches!(plain(last), '_' | '.' | '@'))
}

/// The name in the reference that is next, and a cursor after that reference.
fn reference(mut cursor: Cursor<'_>) -> Option<(Span, Cursor<'_>)> {
    cursor.eat_all("roll").then_some(())?;
    cursor.skip_spaces();
    cursor.eat('(').then_some(())?;
    cursor.spans_lines = true;
    cursor.skip_spaces();
    cursor.eat('"').then_some(())?;
    let start = cursor.position();
    while cursor.eat_if(|next| !matches!(next, '"' | LINE_BREAK)) {}
    let name = cursor.since(start);
    cursor.eat('"').then_some(())?;
    cursor.skip_spaces();
    cursor.spans_lines = false;
    cursor.eat(')').then_some((name, cursor))
}

fn skip_comment(cursor: &mut Cursor<'_>) {
    while cursor.eat_if(|next| next != LINE_BREAK) {}
}

/// Good notation of one result, in brackets and without what they cannot hold: its comments, a `1x`
/// before it and a `;` after it.
pub(crate) fn as_operand(notation: &str) -> String {
    let mut operand = String::from("(");
    if let Ok(mut cursor) = Cursor::new(notation) {
        let mut ahead = cursor;
        if let Ok(Some(_)) = ahead.repeat() {
            cursor = ahead.after_spaces();
        }
        while let Some(next) = cursor.peek().filter(|&next| next != ';') {
            let start = cursor.position();
            if next == '#' {
                skip_comment(&mut cursor);
            } else {
                cursor.skip_token();
                operand += cursor.since(start).of(notation);
            }
        }
    }
    operand.truncate(operand.trim_end_matches(is_blank).len());
    operand + ")"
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
        Parser::new(&text)?.line()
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
