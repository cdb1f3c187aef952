//! Whether a line of a roll list begins a roll, or goes on with the roll above it.

use super::{check_around_references, has_open_bracket, references};
use crate::syntax::characters::is_blank;
use crate::syntax::cursor::{Cursor, MAX_BYTES};

/// What the start of a line says about it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Opener {
    /// A value, a name or prose.
    Fresh,
    /// It could follow a roll or stand alone: `-d4`, `[fire]`, `kh1`.
    Either,
    /// It needs a roll before it: `+ d4`, `else 0`, `)`.
    Joining,
}

impl Opener {
    pub(crate) fn of(line: &str) -> Self {
        if is_modifiers(start_of(line)) { Self::Either } else { Self::by_first_token(line) }
    }

    /// As [`of`](Self::of), but it takes modifiers for a name, and so spares every name a trial parse.
    pub(crate) fn by_first_token(line: &str) -> Self {
        let line = start_of(line);
        let Ok(mut cursor) = Cursor::new(line) else { return Self::Fresh };
        let opener = match (cursor.keyword(), cursor.peek()) {
            (Some("let" | "if" | "not"), _) => return Self::Fresh,
            (Some(keyword), _) => {
                cursor.eat_keyword(keyword);
                Self::Joining
            }
            (_, Some(')' | '}')) => return Self::Joining,
            (_, Some('+' | '-')) if !cursor.after_next().is_at(" ") => {
                cursor.bump();
                Self::Either
            }
            // A lone `=` says that the line has no name.
            (_, Some('=')) if !cursor.is_at("==") => return Self::Fresh,
            _ if cursor.eat_all("//")
                || cursor.comparison().is_some()
                || cursor.eat_if(|sign| "+-*/%&,".contains(sign)) =>
            {
                // A heading may be `== 1st level ==`.
                let is_sound = has_open_bracket(line) || can_follow("(d6)", line);
                if is_sound { Self::Joining } else { Self::Either }
            }
            (_, Some('[' | '!')) => return Self::Either,
            _ => return Self::Fresh,
        };
        // Rules, bullets and other programs' comments have signs too.
        if begins_value(cursor.after_spaces()) { opener } else { Self::Fresh }
    }
}

fn start_of(line: &str) -> &str {
    line[..line.floor_char_boundary(MAX_BYTES)].trim_matches(is_blank)
}

fn is_modifiers(line: &str) -> bool {
    let is_at_word = |cursor: Cursor<'_>| {
        cursor.is_at_letter() && !cursor.is_at_die() && cursor.keyword().is_none()
    };
    Cursor::new(line).is_ok_and(is_at_word) && can_follow("9d6", line)
}

/// Whether a value is next, or is left for the line below.
fn begins_value(mut cursor: Cursor<'_>) -> bool {
    cursor.eat('-');
    if !cursor.is_at_letter() {
        return cursor.peek().is_none_or(|next| matches!(next, '0'..='9' | '(' | '{' | '@' | '"'));
    }
    let is_known = cursor.is_at_die() || cursor.keyword().is_some();
    while cursor.eat_if(|next| next.is_alphabetic() || next == '_') {}
    is_known || cursor.is_at("(")
}

fn can_follow(roll: &str, line: &str) -> bool {
    let joined = alloc::format!("{roll}{line}");
    check_around_references(&joined, &references(&joined)).is_ok()
}
