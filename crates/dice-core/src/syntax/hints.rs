//! Spells what the user may have meant, and keeps only the spellings that parse.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::ast::{Modifier, Term};
use super::characters::{nesting, plain};
use super::cursor::Cursor;
use super::doubts::read_plainly;
use super::is_blank;
use crate::error::{Error, Offer};
use crate::meaning::Action;
use crate::span::Span;

/// Builds an error's hint from its offers. If none of them parses, the hint stays as it is.
#[cold]
pub(crate) fn settle(mut error: Error) -> Error {
    let clause = |(advice, text): Offer| {
        let sound = [&text, without_last_words(&text)]
            .into_iter()
            .find_map(|one| read_plainly(one).ok())?;
        Some(format!("{advice} `{}`", sound.text))
    };
    let clauses: Vec<String> = error.take_offers().into_iter().filter_map(clause).collect();
    if clauses.is_empty() { error } else { error.with_hint(clauses.join("; ")) }
}

/// Drops the words at the end, so `3d6*10 gold coins` gives `3d6*10`.
pub(crate) fn without_last_words(text: &str) -> &str {
    let words = text.trim_end_matches(|last: char| last.is_alphabetic() || last == ' ').len();
    text[words..].find(' ').map_or(text, |space| &text[..words + space])
}

/// `text` up to the end of its item, bracket or part of a rule, or to a comma if that separates entries.
pub(crate) fn up_to_end(text: &str, has_entries: bool) -> &str {
    let Ok(mut cursor) = Cursor::new(text) else { return text };
    let mut depth = 0;
    while let Some(next) = cursor.peek() {
        depth += nesting(next);
        let ends_entry =
            next == ',' && (has_entries || cursor.after_next().after_spaces().is_at("@"));
        let ends_part = matches!(next, ';' | '#') || ends_entry || cursor.keyword().is_some();
        if depth < 0 || (depth == 0 && ends_part) {
            break;
        }
        cursor.skip_token();
    }
    text[..cursor.position()].trim_end_matches(is_blank)
}

pub(crate) fn is_arithmetic(text: &str) -> bool {
    text.trim_start().starts_with(|next| "+-*/%&".contains(plain(next)))
}

/// The digits that `text` begins with.
pub(crate) fn digits(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(char::is_numeric).len()]
}

/// A term as it was typed, up to `end`.
#[derive(Clone, Copy)]
pub(crate) struct TypedTerm<'a> {
    pub(crate) notation: &'a str,
    pub(crate) term: &'a Term,
    pub(crate) end: usize,
}

impl<'a> TypedTerm<'a> {
    /// Its text before its modifiers.
    pub(crate) fn bare_dice(self) -> &'a str {
        let end = self.term.modifiers.first().map_or(self.end, |first| first.span.start());
        Span::new(self.term.start, end).of(self.notation).trim_end_matches(is_blank)
    }

    /// The rest of its text.
    pub(crate) fn after_dice(self) -> &'a str {
        Span::new(self.term.start + self.bare_dice().len(), self.end).of(self.notation)
    }

    /// The term with only those modifiers that `keeps` picks.
    pub(crate) fn with_only(self, keeps: &dyn Fn(&Modifier) -> bool) -> String {
        self.spell(keeps, "")
    }

    /// The same, counting the dice that meet `comparison`.
    pub(crate) fn counting(self, keeps: &dyn Fn(&Modifier) -> bool, comparison: &str) -> String {
        if self.term.is_tested {
            return format!("count({} {})", self.with_only(keeps), comparison.trim());
        }
        let counted = self.spell(keeps, comparison);
        if self.term.stands_alone { counted } else { format!("({counted})") }
    }

    /// `(2d6)>=4`
    pub(crate) fn as_total(self, test: &Modifier) -> String {
        format!("({}){}", self.uncounted(), test.span.of(self.notation))
    }

    /// `count(2d6>=4)`
    pub(crate) fn as_reader(self, test: &Modifier) -> String {
        format!("count({}{})", self.uncounted(), test.span.of(self.notation))
    }

    fn uncounted(self) -> String {
        self.with_only(&|one| !matches!(one.action, Action::Count(..) | Action::Fail(_)))
    }

    /// A count goes before the modifiers that would take it for their own number or condition.
    fn spell(self, keeps: &dyn Fn(&Modifier) -> bool, comparison: &str) -> String {
        let mut text = String::from(self.bare_dice());
        let kept: Vec<&Modifier> = self.term.modifiers.iter().filter(|one| keeps(one)).collect();
        if self.term.has_open_sides && !kept.is_empty() {
            text.push(' ');
        }
        let bare = kept.iter().rev().take_while(|one| one.action.is_bare()).count();
        for (index, modifier) in kept.iter().enumerate() {
            if index + bare == kept.len() {
                text += &as_condition(comparison, true);
            }
            // Where a space or another modifier stood, it may have kept these two apart.
            if let [.., last] = kept[..index]
                && last.is_open_ended
                && last.span.end() < modifier.span.start()
            {
                text.push(' ');
            }
            text += modifier.span.of(self.notation);
        }
        if bare == 0 { text + &as_condition(comparison, false) } else { text }
    }
}

/// A comparison as a modifier takes it: with no space, and its number in brackets if it needs them.
pub(crate) fn as_condition(comparison: &str, is_followed: bool) -> String {
    let Ok(mut cursor) = Cursor::new(comparison) else { return String::new() };
    let Some(symbol) = cursor.comparison().map(|comparison| comparison.symbol()) else {
        return String::new();
    };
    let number = cursor.after_spaces().rest();
    let is_variable = number.strip_prefix('@').is_some_and(|name| !name.contains(is_no_name));
    if is_integer(number.strip_prefix('-').unwrap_or(number)) || (is_variable && !is_followed) {
        format!("{symbol}{number}")
    } else {
        format!("{symbol}({number})")
    }
}

pub(crate) fn is_integer(text: &str) -> bool {
    !text.is_empty() && text.chars().all(char::is_numeric)
}

/// Whether a character cannot stand in a variable's name.
pub(crate) fn is_no_name(character: char) -> bool {
    !character.is_alphanumeric() && !matches!(character, '_' | '.')
}
