//! Which texts count as the same, or as a slip for each other.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use dice_core::extend::{name_key, trim};

/// In lower case and with no spaces, as headings and words such as `always` are compared.
pub(crate) fn squeezed(text: &str) -> String {
    let mut key = name_key(text);
    key.retain(|letter| letter != ' ');
    key
}

/// Whether they differ by one letter that is added, left out or changed, or by two that changed places.
pub(crate) fn is_one_slip_from(typed: &str, meant: &str) -> bool {
    let [typed, meant]: [Vec<char>; 2] = [typed, meant].map(|text| text.chars().collect());
    let start = typed.iter().zip(&meant).take_while(|(a, b)| a == b).count();
    let (typed, meant) = (&typed[start..], &meant[start..]);
    let end = typed.iter().rev().zip(meant.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&typed[..typed.len() - end], &meant[..meant.len() - end]) {
        ([_], [] | [_]) | ([], [_]) => true,
        ([a, b], [c, d]) => a == d && b == c,
        _ => false,
    }
}

/// Whether a name is one slip from another, and is not its sibling as `Tier 2`, `Pool B` and `Rats` beside `Bats` are.
pub(crate) fn is_misspelled(typed: &str, meant: &str) -> bool {
    let [typed, meant] = [typed, meant].map(name_key);
    let marks = |name: &str| -> String {
        let is_mark = |word: &&str| word.chars().count() < 3 || word.contains(char::is_numeric);
        name.chars().take(1).chain(name.split(' ').filter(is_mark).flat_map(str::chars)).collect()
    };
    is_one_slip_from(&typed, &meant) && marks(&typed) == marks(&meant)
}

/// With the full-width digits and signs of East Asian keyboards as plain ones, which is how notation reads them.
pub(crate) fn narrowed(text: &str) -> Cow<'_, str> {
    let narrow = |typed: char| match typed {
        '\u{FF01}'..='\u{FF5E}' => char::from((typed as u32 - 0xFEE0) as u8),
        _ => typed,
    };
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect() }
}

/// Whether it is a hyphen, a minus sign or a dash of any length.
pub(crate) fn is_dash(typed: char) -> bool {
    matches!(typed, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{FE63}')
}

pub(crate) fn is_lone_dash(text: &str) -> bool {
    text.strip_prefix(is_dash) == Some("")
}

/// Without the marks of Markdown's emphasis or code that stand round all of it.
pub(crate) fn unadorned(mut text: &str) -> &str {
    while let [first @ (b'*' | b'_' | b'`'), _, .., last] = text.as_bytes()
        && first == last
    {
        text = trim(&text[1..text.len() - 1]);
    }
    text
}

/// What follows `prefix`, which is ASCII and may be in any letter case.
pub(crate) fn after<'a>(prefix: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then(|| trim(rest))
}
