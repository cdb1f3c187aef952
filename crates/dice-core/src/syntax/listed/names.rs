//! The lines of a roll list: where a name ends and its notation begins.

use crate::span::Span;
use crate::syntax::characters::{begins_die, is_blank, nesting, plain};
use crate::syntax::cursor::{Cursor, MAX_BYTES, joins_keyword};

/// Whether a line is blank or a comment: `#`, then a space, another `#` or nothing.
pub(crate) fn is_skipped_in_list(line: &str) -> bool {
    let mut characters = line.trim_matches(is_blank).chars().map(plain);
    matches!(
        (characters.next(), characters.next()),
        (None, _) | (Some('#'), None | Some(' ' | '#'))
    )
}

/// The name of a line, if it has one, and the byte at which its notation begins.
pub(crate) fn split_name(line: &str) -> (Option<&str>, usize) {
    let Some((start, end)) = first_lone_equals(line) else { return (None, 0) };
    let (name, notation) = (&line[..start], &line[end..]);
    if begins_with_dice(line) {
        let spaced = name.ends_with(is_blank) && notation.starts_with(is_blank);
        if !spaced || name.contains(|character| matches!(plain(character), '[' | '#')) {
            return (None, 0);
        }
    }
    (Some(name.trim_matches(is_blank)).filter(|name| !name.is_empty()), end)
}

/// The name of a line that is only `Name =`. That of a bare `=` is empty.
pub(crate) fn block_name(line: &str) -> Option<&str> {
    let (start, end) = first_lone_equals(line)?;
    let is_head =
        line[end..].chars().all(is_blank) && split_name(&alloc::format!("{} ", &line[..end])).1 > 0;
    is_head.then(|| line[..start].trim_matches(is_blank))
}

/// Whether the `=` that ends a name may be part of a roll or its comment, as in `Fire: 8d6 # DC=15`.
pub(crate) fn is_in_doubt(line: &str) -> bool {
    let Some((start, end)) = first_lone_equals(line) else { return false };
    let (name, notation) = (&line[..start], &line[end..]);
    let is_spaced = name.ends_with(is_blank) && notation.starts_with(is_blank);
    let begins_comment = |(at, typed)| plain(typed) == '#' && name[..at].ends_with(is_blank);
    (!is_spaced || name.char_indices().any(begins_comment))
        && holds_dice(name)
        && !begins_with_dice(line)
}

/// Each tab, colon, comma and semicolon, with its plain form.
pub(crate) fn separators(line: &str) -> impl Iterator<Item = (Span, char)> {
    line.char_indices().filter_map(|(at, typed)| {
        let sign = if typed == '\t' { typed } else { plain(typed) };
        matches!(sign, '\t' | ':' | ',' | ';').then(|| (Span::new(at, at + typed.len_utf8()), sign))
    })
}

/// The first `separator` of a cell that is outside brackets, labels, words and the comment. The comma
/// between two bindings is none, and nor are the tabs before a comment.
pub(crate) fn next_cell(cell: &str, separator: char) -> Option<Span> {
    let (mut cursor, mut depth) = (Cursor::new(cell).ok()?, 0);
    while let Some(next) = cursor.peek().filter(|&next| next != '#') {
        let start = cursor.position();
        cursor.skip_token();
        depth += nesting(next);
        let (token, after) = (cursor.since(start), cursor.after_spaces());
        let divides = match separator {
            '\t' => next == ' ' && token.of(cell).contains('\t') && !after.is_at("#"),
            ',' => next == ',' && !begins_binding(after),
            _ => next == separator,
        };
        if divides && depth == 0 {
            return Some(token);
        }
    }
    None
}

fn begins_binding(mut cursor: Cursor<'_>) -> bool {
    let is_variable = cursor.eat('@');
    while cursor.eat_if(joins_keyword) {}
    is_variable && cursor.after_spaces().is_at("=")
}

/// Whether a name has a `d` that follows no letter and has sides.
pub(crate) fn holds_dice(name: &str) -> bool {
    name.char_indices().any(|(at, typed)| {
        begins_die(plain(typed).to_ascii_lowercase())
            && !name[..at].ends_with(char::is_alphabetic)
            && name[at + typed.len_utf8()..].trim_start_matches(is_blank).starts_with(|next| {
                let next = plain(next).to_ascii_lowercase();
                begins_sides(next) || next == '@'
            })
    })
}

pub(crate) fn has_open_bracket(name: &str) -> bool {
    let depth = name.chars().fold(0usize, |depth, typed| match plain(typed) {
        '(' | '[' | '{' => depth + 1,
        ')' | ']' | '}' => depth.saturating_sub(1),
        _ => depth,
    });
    depth > 0
}

pub(crate) fn begins_with_quote(line: &str) -> bool {
    line.trim_start_matches(is_blank).starts_with(|first| plain(first) == '"')
}

pub(crate) fn begins_with_keyword(line: &str) -> bool {
    Cursor::new(line).is_ok_and(|cursor| cursor.keyword().is_some())
}

/// Whether the text before an `=` ends as `let @n` does, so that the `=` binds and ends no name.
pub(crate) fn ends_in_binding(name: &str) -> bool {
    let mut words = name.rsplit(|typed| is_blank(typed) || ":,;(\"".contains(plain(typed)));
    words.next().is_some_and(|last| last.starts_with(|first| plain(first) == '@'))
        && words.find(|word| !word.is_empty()).is_some_and(|word| word.eq_ignore_ascii_case("let"))
}

/// Whether a line with no name would be a named roll if its `=` had spaces, as `WFRP=d100` would.
pub(crate) fn has_unspaced_name(line: &str) -> bool {
    first_lone_equals(line).is_some_and(|(start, end)| {
        let spaced = alloc::format!("{} = {}", &line[..start], &line[end..]);
        split_name(line).0.is_none()
            && split_name(&spaced).0.is_some()
            && begins_with_dice(&line[end..])
    })
}

/// The bytes of the first `=` that is no part of a longer comparison.
fn first_lone_equals(line: &str) -> Option<(usize, usize)> {
    line.char_indices().filter(|&(_, typed)| plain(typed) == '=').find_map(|(start, typed)| {
        let end = start + typed.len_utf8();
        let joins_previous =
            line[..start].ends_with(|previous| matches!(plain(previous), '<' | '>' | '=' | '!'));
        let joins_next = line[end..].starts_with(|next| plain(next) == '=');
        (!joins_previous && !joins_next).then_some((start, end))
    })
}

/// A repeat may stand before the term, or `3x5d10=10` would be the number 10 under an odd name.
///
/// This decides how stored lines are split, so it must never learn new notation: variable sides and a
/// call as the count do not begin dice here.
pub(crate) fn begins_with_dice(line: &str) -> bool {
    let Ok(mut cursor) = Cursor::new(&line[..line.floor_char_boundary(MAX_BYTES)]) else {
        return false;
    };
    cursor = cursor.after_repeat();
    skip_count(&mut cursor);
    cursor.skip_spaces();
    cursor.eat_die_letter() && cursor.after_spaces().peek().is_some_and(begins_sides)
}

fn begins_sides(folded: char) -> bool {
    matches!(folded, '0'..='9' | '%' | 'f' | '(' | '{')
}

fn skip_count(cursor: &mut Cursor<'_>) {
    let mut depth = 0;
    while let Some(next) = cursor.peek() {
        match next {
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            '0'..='9' => {}
            _ if depth > 0 => {}
            _ => return,
        }
        cursor.bump();
    }
}
