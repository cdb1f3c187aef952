//! Text that could be rolled, but often means something else: which is refused, and what replaces it.

use dice_core::{Expression, SuppliedFaces};

use crate::cases::annotated;
use crate::shorthand::parse;

#[test]
fn each_line_is_refused_or_accepted_as_listed() {
    let mut wrong = Vec::new();
    for (text, listed) in annotated(include_str!("doubts.txt")) {
        let upgraded = Expression::upgrade(text);
        let found = Expression::parse(text).err().map(|error| {
            assert!(error.hint().is_some(), "{text}");
            format!("  {} | {} | {upgraded}", error.kind().name(), &text[error.span().unwrap()])
        });
        if found.as_slice() != listed || (found.is_none() && upgraded != text) {
            wrong.push(format!("{text}\n{}", found.unwrap_or_default()));
        }
        let plain = parse(&upgraded);
        assert_eq!(Expression::parse(&plain.to_string()), Ok(plain));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// The totals of the other meaning and of the plain one. Each may leave faces unused.
#[test]
fn a_hint_spells_each_meaning() {
    for (text, faces, totals) in [
        ("2d6>=4", &[1, 3][..], [1, 0]),
        ("{d6,d6}>=8", &[4, 5], [1, 0]),
        ("1d8x3=8", &[8, 3], [11, 1]),
        ("1d8x3=8", &[8, 8, 8, 8, 8], [32, 1]),
        ("3d6r1<3", &[2, 1, 2, 4], [7, 2]),
        ("2d6rr2<3", &[2, 1, 2, 4], [6, 1]),
        ("{2d6,d8}k2", &[5, 1, 4], [9, 10]),
        ("10-20", &[11], [20, -10]),
    ] {
        let error = Expression::parse(text).unwrap_err();
        let spellings = error.hint().unwrap().split('`').skip(1).step_by(2);
        let roll = |one| parse(one).roll(&mut SuppliedFaces::new(faces));
        let found: Vec<i64> = spellings.map(|one| roll(one).unwrap().floor()).collect();
        assert_eq!(found, totals, "{text}: {error}");
    }
}

#[test]
fn text_that_never_rolled_is_not_upgraded() {
    for text in ["2d6>=7", "1-3 gold", "2d", ""] {
        assert_eq!(Expression::upgrade(text), text);
    }
}
