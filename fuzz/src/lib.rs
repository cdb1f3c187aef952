//! What the fuzz targets share. A target depends only on its input, so a failure can be replayed.

use dice_core::{DiceRng, Error, Expression, Inputs, Total, Variables};

/// Small enough to be reached often, and to keep each run quick.
pub const DRAW_LIMIT: u32 = 1000;

/// Lets the fuzzer choose a variable's value by the last character of its name.
pub struct ByLastCharacter;

impl Variables<Total> for ByLastCharacter {
    fn value(&self, name: &str) -> Option<Total> {
        match name.bytes().last()? {
            b'_' => None,
            b'h' => Some(i64::MAX.into()),
            b'l' => Some(i64::MIN.into()),
            b'f' => Total::new(5, 4).ok(),
            b'e' => Total::new(1, i64::MAX).ok(),
            other => Some((i64::from(other % 10) - 2).into()),
        }
    }
}

/// A low draw limit, and a value for every variable whose name does not end in `_`.
pub fn inputs() -> Inputs<'static> {
    Inputs::new().variables(&ByLastCharacter).draw_limit(DRAW_LIMIT)
}

/// A generator that differs with the input.
pub fn rng_for(input: &str) -> DiceRng {
    DiceRng::from_stream(0, input)
}

/// A refusal has a message, a span that lies in `text`, and a caret display fit for a terminal.
pub fn check_refusal(error: &Error, text: &str) {
    assert!(!error.message().is_empty());
    assert_ne!(error.hint(), Some(""));
    let span = error.span().unwrap_or_else(|| panic!("no span: {error:?}"));
    assert!(text.get(span).is_some(), "the span is not in the text: {error:?}");
    let caret = error.caret(text).expect("it has a span").to_string();
    let (shown, marks) = caret.split_once('\n').expect("a caret display has two lines");
    assert!(!shown.contains(char::is_control), "{caret:?}");
    assert!(marks.ends_with('^') && marks.trim_matches([' ', '^']).is_empty(), "{caret:?}");
}

/// Checks that an expression prints as text that parses to an equal one, and returns that one.
pub fn reprinted(expression: &Expression) -> Expression {
    let printed = expression.to_string();
    let again = Expression::parse(&printed)
        .unwrap_or_else(|error| panic!("the print {printed:?} is refused: {error:?}"));
    assert_eq!(&again, expression);
    assert_eq!(again.to_string(), printed);
    again
}
