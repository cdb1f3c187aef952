//! The characters that people type, and what each stands for.
//!
//! This is a table and not Unicode normalisation, which would turn `2d6²` into `2d62`.

/// What every line break folds to.
pub(crate) const LINE_BREAK: char = '\n';

/// The plain character that `typed` stands for, keeping its case.
#[inline]
pub(crate) fn plain(typed: char) -> char {
    if matches!(typed, ' '..='~') { typed } else { plain_of_unusual(typed) }
}

#[inline(never)]
fn plain_of_unusual(typed: char) -> char {
    match typed {
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => LINE_BREAK,
        '\u{2212}' | '\u{2010}'..='\u{2013}' => '-',
        '“' | '”' => '"',
        '×' => '*',
        '÷' => '/',
        '\u{FF01}'..='\u{FF5E}' => char::from((typed as u32 - 0xFEE0) as u8),
        '\u{200B}' | '\u{FEFF}' => ' ',
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    }
}

/// Whether `typed` is a space or a line break.
#[inline]
pub(crate) fn is_blank(typed: char) -> bool {
    !typed.is_ascii_graphic() && matches!(plain(typed), ' ' | LINE_BREAK)
}

/// Whether a folded character begins a die: English, German, Swedish, or Russian in two spellings.
#[inline]
pub(crate) fn begins_die(folded: char) -> bool {
    matches!(folded, 'd' | 'w' | 't' | 'к' | 'К' | 'д' | 'Д')
}

/// How a folded character changes the depth of round and curly brackets.
pub(crate) fn nesting(folded: char) -> i32 {
    i32::from(matches!(folded, '(' | '{')) - i32::from(matches!(folded, ')' | '}'))
}
