//! From the bytes of a file to the lines that are to be read.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use yore::code_pages::CP1252;

use crate::error::{Error, Result, refusal};
use crate::span::Span;
use crate::syntax::is_blank;
use crate::syntax::listed::is_skipped_in_list;

/// Bounds the memory of a file of very short lines. Each line of a block counts.
const MAX_ROLLS: usize = 1_000_000;

/// A line that is neither blank nor a comment.
pub(super) struct Line<'a> {
    /// From 1.
    pub(super) number: usize,
    pub(super) text: &'a str,
    /// The text with the blank lines and comments that follow it.
    pub(super) with_skipped: &'a str,
    /// The text without the blanks around it.
    pub(super) content: Span,
    /// How many spaces and tabs it begins with.
    pub(super) indent: usize,
    /// It had bytes that do not fit the file's byte order mark.
    pub(super) is_damaged: bool,
}

impl<'a> Line<'a> {
    pub(super) fn trimmed(&self) -> &'a str {
        self.content.of(self.text)
    }

    /// The column of a byte, in characters from 1.
    pub(super) fn column(&self, byte: usize) -> usize {
        self.text[..byte].chars().count() + 1
    }
}

/// Splits at line ends of any kind.
pub(super) fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    text.strip_suffix('\r').unwrap_or(text).lines().flat_map(|line| line.split('\r'))
}

pub(super) fn indent_of(text: &str) -> usize {
    text.chars().take_while(|next| next.is_whitespace()).count()
}

pub(super) fn lines(file: &str, is_damaged: bool) -> Result<Vec<Line<'_>>> {
    let all = (1..).zip(split_lines(file));
    let mut lines: Vec<Line<'_>> = Vec::new();
    for (number, text) in all.filter(|(_, text)| !is_skipped_in_list(text)) {
        if lines.len() == MAX_ROLLS {
            return Err(refusal!(Limit, "a roll list is limited to {MAX_ROLLS} rolls"));
        }
        let onward = &file[text.as_ptr().addr() - file.as_ptr().addr()..];
        if let Some(Line { with_skipped, .. }) = lines.last_mut() {
            *with_skipped = &with_skipped[..with_skipped.len() - onward.len()];
        }
        lines.push(Line {
            number,
            text,
            with_skipped: onward,
            content: trimmed_from(text, 0),
            indent: indent_of(text),
            is_damaged: is_damaged && text.contains(char::REPLACEMENT_CHARACTER),
        });
    }
    Ok(lines)
}

/// The part of `text` from `start` on, without the blanks around it.
pub(super) fn trimmed_from(text: &str, start: usize) -> Span {
    let rest = text[start..].trim_start_matches(is_blank);
    let start = text.len() - rest.len();
    Span::new(start, start + rest.trim_end_matches(is_blank).len())
}

/// Whether it may be part of the empty cells with which a spreadsheet fills out a row.
pub(super) fn is_padding(typed: char) -> bool {
    matches!(typed, ',' | ';') || is_blank(typed)
}

/// The length of the spreadsheet's quoted cell that `text` begins with, in which `""` is a quote.
pub(super) fn quoted_length(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        rest = rest.split_once('"')?.1;
        match rest.strip_prefix('"') {
            Some(after) => rest = after,
            None => return Some(text.len() - rest.len()),
        }
    }
}

/// The refusal of text from a damaged line.
pub(super) fn damage_in(text: &str) -> Error {
    let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
    refusal!(Encoding, "this character is not in the encoding of the rest of the file")
        .at(Span::new(at, at + char::REPLACEMENT_CHARACTER.len_utf8()))
        .with_hint("type it again, and save the file")
}

/// The text, and whether U+FFFD stands in it for bytes that do not fit the byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, bool)> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        // An odd last byte becomes a lone surrogate.
        let units: Vec<_> =
            bytes.chunks(2).map(|pair| pair.try_into().map_or(0xD800, unit)).collect();
        (String::from_utf16_lossy(&units).into(), String::from_utf16(&units).is_err())
    };
    let (text, is_damaged): (Cow<'_, str>, _) = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] => {
            (String::from_utf8_lossy(rest), str::from_utf8(rest).is_err())
        }
        _ => (str::from_utf8(bytes).map_or_else(|_| CP1252.decode(bytes), Cow::from), false),
    };
    if text.chars().take(2).any(|character| character == '\0') {
        let cause = "it is binary, UTF-32, or UTF-16 with no byte order mark";
        let error = refusal!(Encoding, "the file cannot be read as text: {cause}");
        return Err(error.with_hint("save it as UTF-8"));
    }
    Ok((text, is_damaged))
}
