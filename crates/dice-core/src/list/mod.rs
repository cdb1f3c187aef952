//! Roll lists: text files of named rolls.
//!
//! `text` turns the bytes into lines. `line` and `block` choose a `reading` for each: where its name
//! ends and its notation begins, and `extent` says how many lines it fills. That makes a `draft`, which
//! is good, bad, or waits for other lines. Once every name is known, `references` finishes the drafts
//! that wait. `rows` and `hints` word the refusals.

mod block;
mod draft;
mod extent;
mod hints;
mod line;
mod lookup;
mod reading;
mod references;
mod rows;
mod text;
mod typed;
mod written;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use once_cell::race::OnceBox;
use smol_str::SmolStr;

use crate::error::{Error, Result, refusal};
use crate::expression::Expression;
use block::Blocks;
use draft::Draft;
pub(crate) use lookup::folded;
use rows::Rows;
pub(crate) use text::decode;

/// A file with one roll a line, as `Name = notation`. Bad lines do not hide the good ones.
///
/// `Name: 2d6` and a spreadsheet's two columns are read too. A roll may fill the indented lines below
/// `Name =`, and `roll("Name")` in it stands for another roll of the list. Arguments replace that
/// roll's variables, as in `roll("Attack", weapon: d8+3)`.
///
/// ```
/// let list = dice_core::RollList::from_bytes(b"Fireball = 8d6\nShout = 5d\n")?;
/// assert_eq!(list.find("fireball")?.expression().to_string(), "8d6");
/// assert_eq!((list.bad_lines()[0].line(), list.bad_lines()[0].column()), (2, 9));
/// # Ok::<(), dice_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct RollList {
    entries: Vec<ListEntry>,
    bad_lines: Vec<BadLine>,
}

impl RollList {
    /// The largest file, in bytes.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Reads UTF-8, UTF-16 with a byte order mark or, failing those, Windows-1252, with any line ends.
    ///
    /// A byte order mark decides the encoding, and then a line with bytes that do not fit it is a bad
    /// line. Only a file that is too large or is not text is refused.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(refusal!(Limit, "a roll list is limited to {} MiB", Self::MAX_BYTES >> 20));
        }
        let (text, is_damaged) = text::decode(bytes)?;
        let lines = text::lines(&text, is_damaged)?;
        let mut drafts = Vec::new();
        let (mut blocks, mut rows) = (Blocks::default(), Rows::default());
        let mut rest = &lines[..];
        while !rest.is_empty() {
            if rest[0].text.chars().all(text::is_padding) {
                rest = &rest[1..];
                continue;
            }
            let choice = line::choose(&rest[0]);
            let (choice, taken) = blocks.choose(choice, &rest[1..]);
            drafts.extend(rows.explain(&rest[0], choice).map(Draft::new));
            rest = &rest[1 + taken..];
        }
        references::write_out(&mut drafts);
        let good = drafts.iter().filter(|draft| matches!(draft, Draft::Good(_))).count();
        let mut list = Self {
            entries: Vec::with_capacity(good),
            bad_lines: Vec::with_capacity(drafts.len() - good),
        };
        for draft in drafts {
            match draft {
                Draft::Good(entry) => list.entries.push(entry),
                Draft::Bad(bad) => list.bad_lines.push(bad),
                Draft::Waiting(_) => unreachable!("every reference has been written out"),
            }
        }
        Ok(list)
    }

    /// The good lines, in order.
    pub fn entries(&self) -> &[ListEntry] {
        &self.entries
    }

    /// The lines that are not blank, a comment or a roll, in order.
    pub fn bad_lines(&self) -> &[BadLine] {
        &self.bad_lines
    }

    /// The entry of exactly this name or, if there is none, of this name in any letter case and spacing.
    ///
    /// If the closest match is a bad line, the error is `UnknownName`, with that line's fault and hint.
    pub fn find(&self, name: &str) -> Result<&ListEntry> {
        if let Some(BadLine { line, error, .. }) = self.find_bad_line(name) {
            let cause = error.message();
            let refusal = refusal!(
                UnknownName,
                "`{name}` cannot be rolled, because line {line} is bad: {cause}"
            );
            return Err(refusal.with_hint(error.hint().unwrap_or("correct that line")));
        }
        let found = lookup::matches(|likeness| {
            self.entries.iter().filter(move |entry| likeness.holds(entry.name(), name))
        });
        lookup::only(name, found, |entry| entry.line)
    }

    /// The bad line that [`find`](Self::find) would have given for this name, had the line been good.
    pub fn find_bad_line(&self, name: &str) -> Option<&BadLine> {
        let mut found = lookup::matches(|likeness| {
            let good = self.entries.iter().filter(move |entry| likeness.holds(entry.name(), name));
            let bad = self.bad_lines.iter().filter(move |bad| likeness.holds(bad.name(), name));
            good.map(|_| None).chain(bad.map(Some))
        });
        found.next()?
    }

    /// Parses notation that is not in the list, but may use its rolls as `roll("Name")`.
    ///
    /// The expression has those references written out. An error's span is a range of `notation`.
    ///
    /// ```
    /// let list = dice_core::RollList::from_bytes(b"Sword = d8 + 4\n")?;
    /// assert_eq!(list.resolve(r#"2 * roll("sword")"#)?.text(), "2 * (d8 + 4)");
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    pub fn resolve(&self, notation: &str) -> Result<Expression> {
        references::resolve(self, notation)
    }
}

/// One roll of a [`RollList`].
#[derive(Clone)]
pub struct ListEntry {
    name: Option<String>,
    notation: SmolStr,
    /// It takes hundreds of times the memory of its text.
    expression: OnceBox<Expression>,
    typed: Option<Box<str>>,
    line: usize,
}

impl ListEntry {
    /// Its name, trimmed, if it has one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The text of its roll, with any `roll("Name")` written out.
    pub fn notation(&self) -> &str {
        &self.notation
    }

    /// Its roll. The first call parses it, and the list keeps the result.
    pub fn expression(&self) -> &Expression {
        self.expression.get_or_init(|| Box::new(self.to_expression()))
    }

    /// Its roll, parsed anew. The list keeps nothing, which suits one pass over a very long list.
    pub fn to_expression(&self) -> Expression {
        Expression::parse(&self.notation).expect("the text has been parsed before")
    }

    /// For a roll of several lines, its text as it was typed, so that an editor can keep it.
    ///
    /// It has the comment lines, blank lines and relative indentation that the expression's text lacks,
    /// and its references are not written out. There is none if it is longer than notation may be.
    pub fn typed(&self) -> Option<&str> {
        self.typed.as_deref()
    }

    /// Its first line in the file, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl PartialEq for ListEntry {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.typed, self.line) == (&other.name, &other.typed, other.line)
            && (self.notation == other.notation || self.to_expression() == other.to_expression())
    }
}

impl Eq for ListEntry {}

impl fmt::Debug for ListEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ListEntry(line {}, {:?} = {:?})", self.line, self.name, self.notation)
    }
}

/// A line of a [`RollList`] that was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadLine {
    line: usize,
    column: usize,
    name: Option<String>,
    text: String,
    notation: Option<Box<str>>,
    error: Error,
}

impl BadLine {
    /// Its line in the file, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Where the fault begins, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The name that it would have had.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The whole line. The error's span is a range of this text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its roll as it was typed, with every line of a block, so that a program can keep it to be
    /// corrected. A line that may not be a name and a roll, such as a title, has none.
    pub fn notation(&self) -> Option<&str> {
        self.notation.as_deref()
    }

    /// What is wrong with it.
    pub fn error(&self) -> &Error {
        &self.error
    }
}
