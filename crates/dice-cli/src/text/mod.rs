//! Output for people. Colour only ever repeats what the characters already say.

pub(crate) mod answers;
pub(crate) mod chart;
pub(crate) mod list;
pub(crate) mod numbers;
pub(crate) mod odds;
pub(crate) mod rates;
pub(crate) mod refusal;
pub(crate) mod roll;
mod rule;
pub(crate) mod simulation;
pub(crate) mod sweep;
mod table;

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
const GREEN: Style = AnsiColor::Green.on_default();
const RED: Style = AnsiColor::Red.on_default();
const YELLOW: Style = AnsiColor::Yellow.on_default();
const CYAN: Style = AnsiColor::Cyan.on_default();

/// What stands for a roll of a table that has no drops.
pub(crate) const NOTHING: &str = "(nothing)";

/// Whether a terminal would obey this character, or reorder the line for it, and not show it.
pub(crate) fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The user's text with nothing in it that a terminal obeys.
pub(crate) fn safe(text: &str) -> String {
    let shown = |character: char| match character {
        _ if !is_control(character) => character,
        _ if character.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(shown).collect()
}

/// `text`, made [`safe`], in a style.
pub(crate) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{}{style:#}", safe(&text.to_string()))
}

/// A word as a label. Only one that would be invisible needs its quotes.
fn word(word: &str) -> String {
    if word.trim().is_empty() { safe(&format!("\"{word}\"")) } else { safe(word) }
}

/// The columns that painted text takes.
fn width(painted: &str) -> usize {
    anstream::adapter::strip_str(painted).map(UnicodeWidthStr::width).sum()
}

/// `text`, cut to `columns` with an ellipsis if it is wider.
fn cut(text: &str, columns: usize) -> String {
    let text = safe(text);
    if text.width() <= columns {
        return text;
    }
    let mut used = 0;
    let fits = |character: &char| {
        used += character.width().unwrap_or(0);
        used < columns
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

fn pad_right(painted: &str, columns: usize) -> String {
    format!("{painted}{}", " ".repeat(columns.saturating_sub(width(painted))))
}

fn pad_left(painted: &str, columns: usize) -> String {
    format!("{}{painted}", " ".repeat(columns.saturating_sub(width(painted))))
}
