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
        if byte.is_ascii_graphic() {
            Some(byte.to_ascii_lowercase().into())
        } else {
            self.peek_unusual()
        }
    }

    #[inline(never)]
    fn peek_unusual(&self) -> Option<char> {
        self.rest().chars().next().map(|typed| plain(typed).to_ascii_lowercase())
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

    /// Moves past spaces, and says whether there were any. Its many callers share one copy, which
    /// keeps the shipped library small.
    #[inline(never)]
    pub(crate) fn skip_spaces(&mut self) -> bool {
        self.skip_spaces_inline()
    }

    /// The same, for the reader of a `DiceRoll`, where the calls would add a third to the time.
    #[inline]
    pub(crate) fn skip_spaces_inline(&mut self) -> bool {
        let start = self.position;
        while self.text.as_bytes().get(self.position).is_some_and(|byte| !byte.is_ascii_graphic())
            && self.eat(' ')
        {}
        if self.spans_lines {
            self.skip_lines();
        }
        self.position > start
    }

    #[inline(never)]
    fn skip_lines(&mut self) {
        loop {
            while self.eat_if(|next| matches!(next, ' ' | LINE_BREAK)) {}
            if self.peek() != Some('#') || !self.text[..self.position].ends_with(is_blank) {
                return;
            }
            let mut rest = self.rest().char_indices().take_while(|next| next.1 != '\0');
            let Some((end, _)) = rest.find(|next| plain(next.1) == LINE_BREAK) else { return };
            self.position += end;
        }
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

    /// The keyword that is next. It cannot touch a letter, a digit, `_`, `.` or `@`.
    #[inline(never)]
    pub(crate) fn keyword(&self) -> Option<&'static str> {
        let first = self.peek().filter(char::is_ascii_lowercase)?;
        let mut after = *self;
        let mut known = KEYWORDS.iter().filter(|known| known.starts_with(first));
        let keyword = known.find(|known| after.eat_all(known))?;
        let touches = self.text[..self.position].ends_with(joins_keyword)
            || after.rest().starts_with(joins_keyword);
        (!touches).then_some(keyword)
    }

    /// Moves past `keyword` and the spaces around it, if it is next.
    #[inline(never)]
    pub(crate) fn eat_keyword(&mut self, keyword: &str) -> bool {
        let mut ahead = self.after_spaces();
        let found = ahead.keyword() == Some(keyword) && ahead.eat_all(keyword);
        if found {
            *self = ahead.after_spaces();
        }
        found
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
        const SPELLINGS: [(&str, Comparison); 8] = [
            (">=", Comparison::AtLeast),
            (">", Comparison::Greater),
            ("<=", Comparison::AtMost),
            ("<>", Comparison::NotEqual),
            ("<", Comparison::Less),
            ("==", Comparison::Equal),
            ("=", Comparison::Equal),
            ("!=", Comparison::NotEqual),
        ];
        match self.peek()? {
            '<' | '=' | '>' | '!' => {
                SPELLINGS.iter().find(|(spelling, _)| self.eat_all(spelling)).map(|found| found.1)
            }
            '≥' => self.eat('≥').then_some(Comparison::AtLeast),
            '≤' => self.eat('≤').then_some(Comparison::AtMost),
            _ => None,
        }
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
