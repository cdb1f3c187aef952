//! Which lines belong to one roll.

use dice_core::ErrorKind::Syntax;

use super::{assert_reads, assert_refuses, read};

/// Checks that a list has one bad line, which is that of `A`, and no roll but the one after it.
#[track_caller]
fn assert_one_error(text: &str, line: usize) {
    let list = read(&format!("{text}\nNext = d4"));
    let bad: Vec<_> =
        list.bad_lines().iter().map(|bad| (bad.name(), bad.line(), bad.error().kind())).collect();
    assert_eq!(bad, [(Some("A"), line, Syntax)], "{text}");
    let names: Vec<_> = list.entries().iter().map(|entry| entry.name()).collect();
    assert_eq!(names, [Some("Next")], "{text}");
}

fn notations(text: &str) -> Vec<String> {
    read(text).entries().iter().map(|entry| entry.expression().text().into()).collect()
}

#[test]
fn a_roll_that_goes_on_is_never_only_its_first_line() {
    assert_refuses("Dmg = 2d6«»\n  + d4[fire]", Syntax, "round brackets");
    for rest in [
        "  + d4[fire]",
        "  +d4",
        "\t-1",
        "  * 2",
        "  // 2",
        "  & d4",
        "  >= 7",
        "  [fire]",
        "  kh1",
        "  !",
        "  + max(1, d4)",
        "  + roll(\"Next\")",
        "  +\n  d4",
        "  + d4\n  + d8 # cold",
        "\n  # Burning\n  + d4",
        "+ d4[fire]",
        "- 1\n* 2",
    ] {
        for first in ["A = 2d6", "A: 2d6", "A,\"2d6\"", "A = 2d6 # base", "A = roll(\"Next\")"] {
            assert_one_error(&format!("{first}\n{rest}"), 1);
        }
    }
    assert_one_error("A = 2d6 +\n  d4", 1);
    assert_one_error("A =\n  2d6\n  + d4", 2);
    assert_one_error("A =\n  2d6\n+ d4", 2);
    assert_eq!(notations("2d6\n  + d4"), [""; 0]);
}

#[test]
fn a_roll_goes_on_where_notation_may_break() {
    for (text, notation) in [
        ("A = (2d6\n  + d4[fire])", "(2d6\n+ d4[fire])"),
        ("A = let @n = d20\n  in @n + @n", "let @n = d20\nin @n + @n"),
        ("A: let @n = d20,\n  @m = d4\nin @n + @m", "let @n = d20,\n@m = d4\nin @n + @m"),
        ("A = if d6 > 3 then 1 # hit\n  else 0", "if d6 > 3 then 1 # hit\nelse 0"),
        ("A = table(d2,\n  1: d4,\n  else: d6\n)", "table(d2,\n1: d4,\nelse: d6\n)"),
        ("A =\n  max(d4,\n  d6\n)", "max(d4,\nd6\n)"),
    ] {
        assert_reads(text, Some("A"), notation);
        assert_eq!(read(text).entries().len(), 1, "{text}");
    }
}

#[test]
fn a_line_that_stands_alone_leaves_the_roll_above_it_whole() {
    for (next, notation) in [
        ("  B = d4", "d4"),
        ("  d4", "d4"),
        ("-d4", "-d4"),
        ("+3", "+3"),
        ("\n+ d4", "+ d4"),
        ("  = + d4", "+ d4"),
        ("  +1 sword = d8+1", "d8+1"),
        ("  +1 sword: d8+1", "d8+1"),
        ("- Fireball = 8d6", "8d6"),
        ("  In the dark = d4", "d4"),
        ("  in melee = d4", "d4"),
        ("do 1d4 damage = d4", "d4"),
        ("  if d2 = 1 then 1 else 0", "if d2 = 1 then 1 else 0"),
    ] {
        assert_eq!(notations(&format!("A = 2d6\n{next}")), ["2d6", notation], "{next}");
    }
    for prose in [
        "  Spells",
        "--- Spells ---",
        "---",
        "  // a note",
        "[Spells]",
        "In combat",
        "== 1st level ==",
    ] {
        assert_eq!(notations(&format!("A = 2d6\n{prose}")), ["2d6"], "{prose}");
    }
    assert_eq!(notations("A = (2d6\n  B = d4\n  C: d8"), ["d4", "d8"]);
}

#[test]
fn a_slip_in_a_block_is_one_error_and_makes_no_roll() {
    let attack =
        "A =\n  let @n = d20\n  in if @n == 20 «thn» 2d8\n  else if @n > 9 then d8\n  else 0";
    assert_refuses(attack, Syntax, "`thn`");
    assert_one_error(&attack.replace(['«', '»'], ""), 3);
    for (text, line) in [
        ("A =\n  let @n = d20", 2),
        ("A =\n  let @n = d20,\n  @m = d6\n  in @n + m", 4),
        ("A =\n  let @n = d20,\n  m = d6\n  in @n", 3),
        ("A =\n  let n = d20\n  in n + 1", 2),
        ("A =\n  lett @n = d20\n  in @n", 2),
        ("A =\n  table(d2,\n  1: d4\n  2: d6\n  )", 4),
        ("A =\n  tabel(d2,\n  1: d4,\n  else: d6\n  )", 2),
        ("A = let @n = d20\n  in if @n == 20 thn 1\n  else 0", 2),
        ("A: let @n = d20", 1),
    ] {
        assert_one_error(text, line);
    }
    assert_eq!(notations("let @n = d20"), [""; 0]);
}

#[test]
fn a_title_leaves_the_rolls_under_it() {
    for (rolls, expected) in [
        ("Fire = 8d6\n  Ice = d4", &["8d6", "d4"][..]),
        ("Fire: 8d6\n  Ice,d4", &["8d6", "d4"]),
        ("Fire = 8d\n  Ice = d4", &["d4"]),
        ("Level one\n  Ice = d4", &["d4"]),
        ("2d6\n  Ice = d4", &["2d6", "d4"]),
        ("2d6\n  d4", &["2d6", "d4"]),
        ("1: d6\n  2: d4", &["d6", "d4"]),
        ("Fire =\n    let @n = d6\n    in @n +\n  Ice = d4", &["d4"]),
    ] {
        let text = format!("Spells =\n  {rolls}");
        assert_eq!(notations(&text), expected, "{text}");
        assert_eq!(read(&text).bad_lines()[0].line(), 1);
    }
}

#[test]
fn a_roll_of_several_lines_keeps_its_text_as_typed() {
    for (text, typed) in [
        ("A = d6", None),
        (
            "A =\n  # Hit\n  (d6\n\n# Fire\n    + d4)\n  # End",
            Some("# Hit\n(d6\n\n# Fire\n  + d4)\n# End"),
        ),
        ("A = (d6\n  # Fire\n  + roll(\"Next\"))", Some("(d6\n  # Fire\n  + roll(\"Next\"))")),
        (&format!("A =\n  # {}\n  d6", "x".repeat(32_768)), None),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            let list = read(&format!("{text}\n\n# Others\nNext = d4").replace('\n', end));
            assert_eq!(list.find("A").unwrap().typed(), typed, "{text}");
        }
    }
    let refused = read("A =\n  let @n = d6\n  # Range\n    in 1-3");
    assert_eq!(refused.bad_lines()[0].notation(), Some("let @n = d6\n# Range\n  in 1-3"));
}

#[test]
fn a_bare_equals_sign_begins_a_block_with_no_name() {
    let list = read("d8\n=\n  let @n = d6\n  in @n\n=\nd4");
    let rolls: Vec<_> =
        list.entries().iter().map(|entry| (entry.name(), entry.expression().text())).collect();
    assert_eq!(rolls, [(None, "d8"), (None, "let @n = d6\nin @n"), (None, "d4")]);
    let bad: Vec<_> = list.bad_lines().iter().map(|bad| (bad.name(), bad.line())).collect();
    assert_eq!(bad, [(None, 5)]);
}
