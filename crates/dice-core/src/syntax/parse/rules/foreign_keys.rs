//! Explains a key or a weight that is written as a rulebook or another language would have it.

use alloc::format;
use alloc::string::String;

use crate::error::{Error, refusal};
use crate::span::Span;
use crate::syntax::hints::is_integer;
use crate::syntax::parse::Parser;

impl Parser<'_> {
    /// The error for a row at `start` that lacks a valid key or weight, or its colon.
    #[cold]
    pub(super) fn foreign_key(&self, is_weight: bool, start: usize) -> Error {
        let rest = &self.notation[start..];
        let end = rest.find([':', ',']).unwrap_or(rest.len());
        let (typed, has_colon) = (rest[..end].trim_end(), rest[end..].starts_with(':'));
        let hint = match typed {
            _ if typed.starts_with(')') => "leave out the comma before the closing bracket".into(),
            _ if is_weight => weight_hint(typed),
            _ => key_hint(typed, has_colon),
        };
        let what = if is_weight { "a weight" } else { "a key" };
        let span = Span::new(start, start + typed.len());
        refusal!(Syntax, "a row starts with {what} and a colon").at(span).with_hint(hint)
    }
}

fn weight_hint(typed: &str) -> String {
    match typed.chars().next().unwrap_or_default() {
        _ if typed.ends_with('%') && typed.contains(['@', '(', '/']) => {
            "only a plain number can have a `%`, and only their proportions count, so leave out each `%`".into()
        }
        '-' | '.' => "a weight is 0 or more, and is written as in `weighted(99.5: 0, 0.5: 1)`".into(),
        first if typed.contains('@') || (first.is_numeric() && typed.contains(['/', '*', '+'])) => {
            format!("put it in brackets, as `({typed})`")
        }
        _ => "put a weight first in every row, as in `weighted(3: \"common\", 1: \"rare\")`".into(),
    }
}

fn key_hint(typed: &str, has_colon: bool) -> String {
    let ends = ["-", "–", "—", " to ", "..."].iter().find_map(|&sign| typed.split_once(sign));
    let ends = ends.map(|(low, high)| (low.trim(), high.trim()));
    let number = typed.trim_matches(|end: char| "<>=≤≥+ ".contains(end)).parse::<i64>();
    let strictly = |sign: char| i128::from(typed.starts_with(sign) && !typed.contains('='));
    match (number.map(i128::from), ends) {
        (_, Some((low, high))) if is_integer(low) && is_integer(high) => {
            format!("write a range as `{low}..{}`", if high == "00" { "100" } else { high })
        }
        (Ok(number), _) if typed.starts_with(['<', '≤']) => format!("write `..{}`", number - strictly('<')),
        (Ok(number), _) if typed.starts_with(['>', '≥']) || typed.ends_with('+') => {
            format!("write `{}..`", number + strictly('>'))
        }
        (Ok(_), _) if !has_colon => "give each number a row of its own, or write a range such as `1..2`".into(),
        _ if has_colon && typed.contains('@') => "put a variable and its arithmetic in brackets, as `(@ac)..`".into(),
        _ if ["default", "otherwise", "other", "_", "*", ".."].contains(&typed) => "write `else`".into(),
        _ if has_colon && typed.starts_with(char::is_alphabetic) => format!("for a word, write `\"{typed}\"`"),
        _ => "write each row as a key, a colon and a value, as in `table(d6, 1..3: \"miss\", else: \"hit\")`".into(),
    }
}
