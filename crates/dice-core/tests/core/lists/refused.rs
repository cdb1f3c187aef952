//! A roll whose notation is refused keeps its name and its text, and is never read as another roll.

use dice_core::ErrorKind::{Ambiguous, UnknownName};
use dice_core::Expression;

use super::{assert_reads, read};

#[test]
fn a_refused_roll_keeps_its_text_and_its_hint() {
    for (text, name, notation) in [
        ("Hit = 2d6>=4", Some("Hit"), "2d6>=4"),
        ("Hit: 2d6>=4 # DC=15", Some("Hit"), "2d6>=4 # DC=15"),
        ("Hit: 2d6=7", Some("Hit"), "2d6=7"),
        ("Gold = 10-20; d6", Some("Gold"), "10-20; d6"),
        ("1 = 10-20", Some("1"), "10-20"),
        ("1-3; d6", None, "1-3; d6"),
        ("{2d6,d8}k2 # DC=15", None, "{2d6,d8}k2 # DC=15"),
        ("Cut,1d8+3[slashing]", Some("Cut"), "1d8+3[slashing]"),
        ("\"A, b\",\"table(d6, 1: \"\"a\"\")\"", Some("A, b"), "table(d6, 1: \"a\")"),
        ("A =\n  let @n = d6\n  in 1-3", Some("A"), "let @n = d6\nin 1-3"),
        ("Fire: 8d6 fire # DC=15", Some("Fire"), "8d6 fire # DC=15"),
    ] {
        let list = read(text);
        let ([], [bad]) = (list.entries(), list.bad_lines()) else { panic!("{text}: {list:?}") };
        assert_eq!((bad.name(), bad.notation()), (name, Some(notation)));
        let alone = Expression::parse(notation).unwrap_err();
        assert_eq!((bad.error().kind(), bad.error().hint()), (alone.kind(), alone.hint()));
    }
    assert_eq!(read("A = roll(\"B\")").bad_lines()[0].notation(), Some("roll(\"B\")"));
}

#[test]
fn what_only_looks_like_a_refused_roll_is_still_read() {
    assert_reads("Fire: 8d6 # range=1-3", Some("Fire"), "8d6 # range=1-3");
    assert_reads("1-3: d6", Some("1-3"), "d6");
    assert_reads("1-3,d6", Some("1-3"), "d6");
    assert_reads("1-3 = d6", Some("1-3"), "d6");
}

#[test]
fn a_line_that_may_be_no_roll_has_no_notation() {
    for text in ["My wizard", "Name,Roll", "Spells:", "A =", "A =\n B = d6", "AC: 15", "A,1,d6"] {
        assert_eq!(read(text).bad_lines()[0].notation(), None, "{text}");
    }
}

#[test]
fn a_look_up_of_a_bad_line_gives_its_hint_and_no_other_line() {
    let list = read("Hit = 2d6>=4\nhit = d6");
    assert_eq!(list.bad_lines()[0].error().kind(), Ambiguous);
    let error = list.find("Hit").unwrap_err();
    assert_eq!(error.kind(), UnknownName);
    assert!(
        error.message().contains("line 1 is bad") && error.hint().unwrap().contains("(2d6)>=4")
    );
}
