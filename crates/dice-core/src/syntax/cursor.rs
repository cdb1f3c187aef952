//! Reads tokens from notation. What a letter means depends on where it stands (`d` is a die or a
//! drop), so the parser asks for the token that it expects.

use super::characters::{LINE_BREAK, begins_die, is_blank, plain};
use crate::error::{Error, Result, refusal};
use crate::meaning::Comparison;
use crate::span::Span;

/// The longest notation, in bytes.
pub(crate) const MAX_BYTES: usize = 32 << 10;

pub(crate) const KEYWORDS: [&str; 10] =
    ["let", "while", "do", "in", "if", "then", "else", "and", "or", "not"];

/// A position in the notation. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    /// The notation without the blanks at its end.
    text: &'a str,
    position: usize,
    /// A line break is a space here, and so is a comment that one ends.
    pub(crate) spans_lines: bool,
}

impl<'a> Cursor<'a> {
    /// Starts at the first character that is not blank.
    #[inline]
    pub(crate) fn new(notation: &'a str) -> Result<Self> {
        if notation.len() > MAX_BYTES {
            return Err(too_long(notation));
        }
        let text = notation.trim_end_matches(is_blank);
        let position = text.len() - text.trim_start_matches(is_blank).len();
        Ok(Self { text, position, spans_lines: false })
    }

    #[inline]
    pub(crate) fn position(&self) -> usize {
        self.position
    }

    /// From `start` to here.
    #[inline]
    pub(crate) fn since(&self, start: usize) -> Span {
        Span::new(start, self.position)
    }

    /// The text from here on, as typed.
    pub(crate) fn rest(&self) -> &'a str {
        self.text.get(self.position..).unwrap_or_default()
    }

    /// The next character, plain and in lower case.
    #[inline]
    pub(crate) fn peek(&self) -> Option<char> {
        let byte = *self.text.as_bytes().get(self.position)?;
        if matches!(byte, b' '..=b'~') {
            Some(byte.to_ascii_lowercase().into())
        } else {
            unusual_at(self.text, self.position)
        }
    }

    /// Moves past the next character.
    #[inline]
    pub(crate) fn bump(&mut self) {
        if let Some(&byte) = self.text.as_bytes().get(self.position) {
            self.position += if byte.is_ascii() { 1 } else { byte.leading_ones() as usize };
        }
    }

    /// Moves past `expected` if it is next.
    #[inline]
    pub(crate) fn eat(&mut self, expected: char) -> bool {
        self.eat_if(|found| found == expected)
    }

    /// Moves past the `d` of a die, in any of its languages.
    #[inline]
    pub(crate) fn eat_die_letter(&mut self) -> bool {
        self.eat_if(begins_die)
    }

    #[inline]
    pub(crate) fn eat_if(&mut self, wanted: impl FnOnce(char) -> bool) -> bool {
        let found = self.peek().is_some_and(wanted);
        if found {
            self.bump();
        }
        found
    }

    /// Moves past the characters that are `wanted` as they were typed, and gives them.
    #[inline]
    pub(crate) fn eat_typed(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let run = &rest[..rest.len() - rest.trim_start_matches(wanted).len()];
        self.position += run.len();
        run
    }

    /// Moves past spaces, and says whether there were any.
    #[inline]
    pub(crate) fn skip_spaces(&mut self) -> bool {
        let start = self.position;
        if may_be_space(self.text, start) {
            self.position = end_of_spaces(self.text, start, self.spans_lines);
        }
        self.position > start
    }

    /// The length of the comment that is next, if a line break ends it.
    #[cold]
    fn comment_in_lines(self) -> Option<usize> {
        self.text[..self.position].ends_with(is_blank).then_some(())?;
        let mut rest = self.rest().char_indices().take_while(|next| next.1 != '\0');
        rest.find(|next| plain(next.1) == LINE_BREAK).map(|end| end.0)
    }

    /// Moves past the next character, or past all of a label, word or run of spaces that begins here.
    pub(crate) fn skip_token(&mut self) {
        let (first, mut depth) = (self.peek(), 1);
        if self.skip_spaces() {
            return;
        }
        self.bump();
        while let (Some(next), true) = (self.peek(), depth > 0) {
            depth += match (first, next) {
                (Some('['), '[') => 1,
                (Some('['), ']') | (Some('"'), '"') => -1,
                (Some('[' | '"'), _) => 0,
                _ => return,
            };
            self.bump();
        }
    }

    /// The keyword that is next.
    #[inline(never)]
    pub(crate) fn keyword(&self) -> Option<&'static str> {
        let first = self.peek().filter(char::is_ascii_lowercase)?;
        // No two keywords begin with the same two letters.
        let start = [first as u8, self.after_next().peek()?.try_into().ok()?];
        let keyword = KEYWORDS.iter().find(|known| known.as_bytes().starts_with(&start))?;
        self.after_keyword(keyword).map(|_| *keyword)
    }

    /// Moves past `keyword` and the spaces around it, if it is next.
    #[inline(never)]
    pub(crate) fn eat_keyword(&mut self, keyword: &str) -> bool {
        let ahead = self.after_spaces();
        if ahead.peek() != keyword.chars().next() {
            return false;
        }
        let Some(after) = ahead.after_keyword(keyword) else { return false };
        *self = after.after_spaces();
        true
    }

    /// A keyword cannot touch a letter, a digit, `_`, `.` or `@`.
    #[inline(never)]
    fn after_keyword(mut self, keyword: &str) -> Option<Self> {
        let before = &self.text[..self.position];
        let is_apart = self.eat_all(keyword)
            && !before.ends_with(joins_keyword)
            && !self.rest().starts_with(joins_keyword);
        is_apart.then_some(self)
    }

    /// A copy that has moved past spaces.
    #[inline]
    pub(crate) fn after_spaces(mut self) -> Self {
        self.skip_spaces();
        self
    }

    /// A copy that has moved past the next character.
    #[inline]
    pub(crate) fn after_next(mut self) -> Self {
        self.bump();
        self
    }

    /// The next character, or an empty span at the end.
    pub(crate) fn next_span(&self) -> Span {
        self.after_next().since(self.position)
    }

    /// Moves past all of `spelling` if it is next, and otherwise stays.
    #[inline(never)]
    pub(crate) fn eat_all(&mut self, spelling: &str) -> bool {
        let mut ahead = *self;
        let found = spelling.bytes().all(|expected| ahead.eat(expected.into()));
        if found {
            *self = ahead;
        }
        found
    }

    /// Whether `spelling` is next.
    #[inline]
    pub(crate) fn is_at(mut self, spelling: &str) -> bool {
        self.eat_all(spelling)
    }

    /// Whether a letter of any script is next.
    #[inline]
    pub(crate) fn is_at_letter(&self) -> bool {
        self.peek().is_some_and(char::is_alphabetic)
    }

    /// Whether a die begins here, and not a word such as `damage`.
    #[inline]
    pub(crate) fn is_at_die(mut self) -> bool {
        self.eat_die_letter() && (!self.is_at_letter() || self.peek() == Some('f'))
    }

    /// Whether a decimal point and a digit are next.
    #[inline]
    pub(crate) fn is_at_fraction(mut self) -> bool {
        self.eat('.') && self.peek_digit().is_some()
    }

    /// Reads a comparison, if one is next.
    #[inline(never)]
    pub(crate) fn comparison(&mut self) -> Option<Comparison> {
        let first = self.peek().filter(|&first| begins_comparison(first))?;
        let mut ahead = self.after_next();
        let comparison = match first {
            '>' if ahead.eat('=') => Comparison::AtLeast,
            '>' => Comparison::Greater,
            '<' if ahead.eat('=') => Comparison::AtMost,
            '<' if ahead.eat('>') => Comparison::NotEqual,
            '<' => Comparison::Less,
            '≥' => Comparison::AtLeast,
            '≤' => Comparison::AtMost,
            '!' => ahead.eat('=').then_some(Comparison::NotEqual)?,
            _ => {
                ahead.eat('=');
                Comparison::Equal
            }
        };
        *self = ahead;
        Some(comparison)
    }

    /// The value of the next character, if it is a digit.
    #[inline]
    pub(crate) fn peek_digit(&self) -> Option<u8> {
        self.peek()?.to_digit(10).map(|digit| digit as u8)
    }

    /// Reads a run of digits, if one is next.
    #[inline]
    pub(crate) fn integer(&mut self) -> Result<Option<i64>> {
        let start = self.position;
        let mut value = 0i64;
        while let Some(digit) = self.peek_digit() {
            match value.checked_mul(10).and_then(|tens| tens.checked_add(digit.into())) {
                Some(next) => value = next,
                None => return Err(self.too_large(start)),
            }
            self.bump();
        }
        Ok((self.position > start).then_some(value))
    }

    #[cold]
    fn too_large(mut self, start: usize) -> Error {
        while self.eat_if(|next| next.is_ascii_digit()) {}
        refusal!(Overflow, "this number does not fit a 64-bit integer").at(self.since(start))
    }
}

// These take a cursor's fields and not its address, so that their callers can keep it in registers.

#[inline(never)]
fn unusual_at(text: &str, position: usize) -> Option<char> {
    text.get(position..)?.chars().next().map(|typed| plain(typed).to_ascii_lowercase())
}

/// No ASCII character after `#` begins a space or a comment.
#[inline]
fn may_be_space(text: &str, position: usize) -> bool {
    text.as_bytes().get(position).is_some_and(|byte| !matches!(byte, b'$'..=b'~'))
}

#[inline(never)]
fn end_of_spaces(text: &str, mut position: usize, spans_lines: bool) -> usize {
    while text.as_bytes().get(position) == Some(&b' ') {
        position += 1;
    }
    if may_be_space(text, position) { end_of_blanks(text, position, spans_lines) } else { position }
}

#[inline(never)]
fn end_of_blanks(text: &str, position: usize, spans_lines: bool) -> usize {
    let mut cursor = Cursor { text, position, spans_lines };
    loop {
        while cursor.eat_if(|next| next == ' ' || (spans_lines && next == LINE_BREAK)) {}
        let is_at_comment = spans_lines && cursor.peek() == Some('#');
        match is_at_comment.then(|| cursor.comment_in_lines()) {
            Some(Some(length)) => cursor.position += length,
            _ => return cursor.position,
        }
    }
}

#[inline]
pub(crate) fn begins_comparison(folded: char) -> bool {
    matches!(folded, '<' | '=' | '>' | '!' | '≥' | '≤')
}

#[inline]
pub(crate) fn joins_keyword(typed: char) -> bool {
    typed.is_alphanumeric() || matches!(plain(typed), '_' | '.' | '@')
}

#[cold]
fn too_long(notation: &str) -> Error {
    let found = notation.len();
    let span = Span::new(
        notation.floor_char_boundary(MAX_BYTES),
        notation.ceil_char_boundary(MAX_BYTES + 1),
    );
    refusal!(Limit, "notation is limited to {MAX_BYTES} bytes, and this has {found}").at(span)
}
