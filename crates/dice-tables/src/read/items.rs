//! An item: plain text, a link, or text with links and notation in it.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use dice_core::extend::{self, name_key, trim};
use smol_str::SmolStr;

use super::{Format, Reader, refused};
use crate::Result;
use crate::problem::{quoted, refusal};
use crate::set::{Gives, Part};
use crate::spelling::{after, is_lone_dash, unadorned};

/// Stands for a link's table until every table has been read.
pub(super) const UNKNOWN: u32 = u32::MAX;

impl Reader<'_> {
    /// The item as it is written, and what it gives.
    pub(super) fn item(&mut self, cell: &str, is_unique: bool) -> Result<(SmolStr, Gives)> {
        if is_lone_dash(cell) {
            return Ok((SmolStr::default(), Gives::Nothing));
        }
        if after("total", unadorned(cell)).is_some_and(|rest| matches!(rest, "" | ":")) {
            return Err(
                refusal!(Ambiguous, "{} looks like the sum of the rows, and would drop as an item", quoted(cell);
                "delete this row, or begin it with `# ` to have it ignored"),
            );
        }
        let text =
            if self.format == Format::Markdown { self.without_tags(cell)? } else { cell.into() };
        let parts = if text.contains(['[', '{']) { self.parts(&text)? } else { Vec::new() };
        let gives = match parts[..] {
            [] | [Part::Text(_)] => Gives::Text,
            [Part::Link { table, .. }] => Gives::Link { table, is_unique },
            _ => Gives::Made(parts.into()),
        };
        Ok((text.into(), gives))
    }

    fn parts(&mut self, text: &str) -> Result<Vec<Part>> {
        let (mut parts, mut plain) = (Vec::new(), 0);
        for braces in outermost_braces(text) {
            if let Some(formula) = self.notation(&text[braces.start + 1..braces.end - 1])? {
                add_links(text, plain..braces.start, &mut parts);
                parts.push(Part::Formula(formula));
                plain = braces.end;
            }
        }
        add_links(text, plain..text.len(), &mut parts);
        Ok(parts)
    }

    /// The formula for what curly brackets hold, unless that is plain text.
    fn notation(&mut self, text: &str) -> Result<Option<u32>> {
        match self.formula(trim(text)) {
            Ok((index, formula)) => Ok((extend::has_dice(&formula.expression)
                || !formula.variables.is_empty())
            .then_some(index)),
            Err(cause) if is_meant_as_notation(text) => Err(refused(text, "notation", &cause)),
            Err(_) => Ok(None),
        }
    }

    /// With each of Obsidian's `` `dice: ...` `` written as a link or as curly brackets.
    fn without_tags<'a>(&mut self, cell: &'a str) -> Result<Cow<'a, str>> {
        let (mut text, mut rest) = (String::new(), cell);
        while let Some((before, (code, beyond))) = rest
            .split_once('`')
            .and_then(|(before, inside)| Some((before, inside.split_once('`')?)))
        {
            text += before;
            text.extend(match after("dice:", trim(code)) {
                None => ["`", code, "`"],
                Some(tag) => match self.linked_id(tag) {
                    Some(id) => ["[[", id, "]]"],
                    None if self.notation(tag).is_ok_and(|formula| formula.is_some()) => ["{", tag, "}"],
                    None => {
                        return Err(refusal!(Syntax, "{} is neither dice nor a table of this file", quoted(tag);
                            "write it as in `dice: 2d4` or `dice: [[{}#^id]]`", self.name));
                    }
                },
            });
            rest = beyond;
        }
        Ok(if text.is_empty() { cell.into() } else { (text + rest).into() })
    }

    fn linked_id<'a>(&self, tag: &'a str) -> Option<&'a str> {
        let (file, id) = tag.strip_prefix("[[")?.strip_suffix("]]")?.split_once('^')?;
        let file = file.strip_suffix('#').unwrap_or(file);
        Some(id).filter(|id| {
            !id.contains(['[', ']']) && (file.is_empty() || name_key(file) == name_key(self.name))
        })
    }
}

/// The pairs of curly brackets that stand in no other pair.
fn outermost_braces(text: &str) -> Vec<Range<usize>> {
    let (mut open, mut pairs) = (Vec::new(), Vec::<Range<usize>>::new());
    for (at, byte) in text.bytes().enumerate() {
        if byte == b'{' {
            open.push(at);
        } else if let Some(start) = open.pop_if(|_| byte == b'}') {
            pairs.truncate(pairs.partition_point(|pair| pair.start < start));
            pairs.push(start..at + 1);
        }
    }
    pairs
}

/// Adds the links in `text[range]`, and the text around them.
fn add_links(text: &str, range: Range<usize>, parts: &mut Vec<Part>) {
    let narrow = |range: Range<usize>| range.start as u32..range.end as u32;
    let (mut plain, mut from) = (range.start, range.start);
    while let Some(close) = text[from..range.end].find("]]").map(|close| from + close) {
        if let Some(open) = text[from..close].rfind("[[").map(|open| from + open) {
            parts.extend((plain < open).then(|| Part::Text(narrow(plain..open))));
            parts.push(Part::Link { name: narrow(open + 2..close), table: UNKNOWN });
            plain = close + 2;
        }
        from = close + 2;
    }
    parts.extend((plain < range.end).then(|| Part::Text(narrow(plain..range.end))));
}

/// Whether it has a variable, dice such as `2d` or `d6`, or a call that draws.
fn is_meant_as_notation(text: &str) -> bool {
    let is_dice = |word: &str| {
        let is_number = |side: &str| side.bytes().all(|byte| byte.is_ascii_digit());
        word.split_once(['d', 'D']).is_some_and(|(count, sides)| {
            is_number(count)
                && (sides.starts_with(|digit: char| digit.is_ascii_digit())
                    || (sides.is_empty() && word.len() > 1))
        })
    };
    text.split('@').skip(1).any(|name| name.starts_with(char::is_alphabetic))
        || text.split(|letter: char| !letter.is_alphanumeric()).any(is_dice)
        || ["chance(", "between(", "weighted(", "deal("].iter().any(|call| text.contains(call))
}
