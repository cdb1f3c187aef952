//! The reader of `DiceRoll`: `[count]d<faces>[+n|-n]` and nothing else.

use crate::error::{Error, Result, refusal};
use crate::span::Span;
use crate::syntax::Parsed;
use crate::syntax::cursor::Cursor;

/// The count, faces and modifier, and where they stand.
#[inline]
pub(crate) fn read_simple(notation: &str) -> Result<([i64; 3], Span)> {
    let mut cursor = Cursor::new(notation)?;
    let start = cursor.position();
    let numbers = numbers(&mut cursor)?.ok_or_else(|| not_simple(notation, cursor.position()))?;
    Ok((numbers, cursor.since(start)))
}

/// Gives `None` with the cursor on what does not fit.
#[inline]
fn numbers(cursor: &mut Cursor<'_>) -> Result<Option<[i64; 3]>> {
    let count = cursor.integer()?.unwrap_or(1);
    cursor.skip_spaces();
    if !cursor.eat_die_letter() {
        return Ok(None);
    }
    cursor.skip_spaces();
    let Some(faces) = cursor.integer()? else { return Ok(None) };
    cursor.skip_spaces();
    let sign = match cursor.peek() {
        None => return Ok(Some([count, faces, 0])),
        Some('+') => 1,
        Some('-') => -1,
        Some(_) => return Ok(None),
    };
    cursor.bump();
    cursor.skip_spaces();
    let modifier = cursor.integer()?.filter(|_| cursor.peek().is_none());
    Ok(modifier.map(|modifier| [count, faces, sign * modifier]))
}

/// Explains text that is not of the simple form. The full parser knows best what is wrong with it.
#[cold]
fn not_simple(notation: &str, position: usize) -> Error {
    Parsed::new(notation).err().unwrap_or_else(|| {
        refusal!(
            NotSimple,
            "a DiceRoll is only dice and a number to add or subtract, such as `2d6+5`"
        )
        .at(Span::new(position, notation.trim_end_matches(super::is_blank).len()))
    })
}
