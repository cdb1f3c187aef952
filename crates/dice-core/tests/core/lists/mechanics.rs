//! The readings of a line, blocks and references.

use dice_core::ErrorKind::*;
use dice_core::{DiceRng, Expression, Inputs, RollList, Total};

use super::{assert_reads, assert_refuses, read};
use crate::cases::{join, repository_path, rows, text_of};
use crate::shorthand::parse;

fn three_rolls(expression: &Expression) -> String {
    let (mut rng, values) = (DiceRng::from_seed(42), vec![10; expression.variables().len()]);
    let rolls = (0..3).map(|_| {
        let mut totals = vec![Total::ZERO; expression.result_count()];
        expression.roll_totals(&mut rng, &Inputs::new().slots(&values), &mut totals).unwrap();
        let shown = totals.iter().enumerate().map(|(index, total)| {
            let word = expression.words(index).nth(total.floor() as usize);
            word.map_or(total.to_string(), |word| format!("\"{word}\""))
        });
        join(shown, ";")
    });
    join(rolls, " ")
}

#[test]
fn the_shared_cases_pass_however_they_are_saved() {
    let text = text_of("lists/mechanics.txt");
    let windows = format!("\u{FEFF}{}", text.replace('\n', " \t\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let indented = format!("  {}", text.replace('\n', "\r  "));
    for bytes in [text.into_bytes(), windows.into_bytes(), utf16, indented.into_bytes()] {
        let list = RollList::from_bytes(&bytes).unwrap();
        let (mut entries, mut bad_lines) = (list.entries().iter(), list.bad_lines().iter());
        for [line, name, verdict, notation, rolls] in rows("lists/mechanics.tsv") {
            let name = Some(&*name).filter(|name| !name.is_empty());
            if verdict == "bad" {
                let bad = bad_lines.next().unwrap();
                assert_eq!(bad.line().to_string(), line);
                assert!(name.is_none() || bad.name() == name, "{bad:?}");
                continue;
            }
            let entry = entries.next().unwrap();
            assert_eq!((entry.line().to_string(), entry.name()), (line, name));
            let expected = parse(&notation.replace("\\n", "\n"));
            assert_eq!(entry.expression(), &expected);
            assert_eq!(three_rolls(entry.expression()), rolls, "{notation}");
        }
        assert_eq!((entries.next(), bad_lines.next()), (None, None));
    }
}

#[test]
fn every_list_on_the_page_is_good() {
    let page = std::fs::read_to_string(repository_path("docs/lists.md")).unwrap();
    let lists: Vec<_> = page.split("```text").skip(1).collect();
    assert!(!lists.is_empty());
    for list in lists {
        assert_eq!(read(list.split("```").next().unwrap()).bad_lines(), []);
    }
}

#[test]
fn a_separator_ends_a_name() {
    for (line, name, notation) in [
        ("Goblin 2\td6", "Goblin 2", "d6"),
        ("Wolf (dire)\t\td6\t\t", "Wolf (dire)", "d6"),
        ("Bite;2d6;", "Bite", "2d6"),
        ("\"Bite\";2d6", "Bite", "2d6"),
        ("火：２d６", "火", "２d６"),
        ("Feuer: 8W6 # SG=15", "Feuer", "8W6 # SG=15"),
        ("Critical: d20=20", "Critical", "d20=20"),
        ("Twice: let @n = d6 in @n+@n", "Twice", "let @n = d6 in @n+@n"),
        ("Coin: weighted(1: 0, 1: 1)", "Coin", "weighted(1: 0, 1: 1)"),
        ("\" a=b: c \" , \" d6 \"", "a=b: c", "d6"),
        ("\"Big\" axe: d12", "\"Big\" axe", "d12"),
    ] {
        assert_reads(line, Some(name), notation);
    }
}

#[test]
fn a_reading_at_the_equals_sign_stands_unless_another_replaces_it() {
    for (line, name, notation) in [
        ("Bonus d6=3", "Bonus d6", "3"),
        ("Critical: d20 = 20", "Critical: d20", "20"),
        ("Fire: 8d6 # half=4d6", "Fire: 8d6 # half", "4d6"),
        ("2d@sides = 3", "2d@sides", "3"),
        ("max(1,2)d6=d4", "max(1,2)d6", "d4"),
        ("Tabs\t=\td6\t+\td4[2\td6] # 2\td6", "Tabs", "d6\t+\td4[2\td6] # 2\td6"),
    ] {
        assert_reads(line, Some(name), notation);
    }
}

#[test]
fn a_bad_line_is_explained_by_the_reading_that_was_meant() {
    for (line, kind, words) in [
        ("Bite: «2d»", Syntax, "`2d6`"),
        ("Bite,«2d»", Syntax, "`2d6`"),
        ("let @n = d20 in @n +«»", Syntax, "write a number"),
        ("Hit: «(»let @n = d20 in @n", Syntax, "never closed"),
        ("Potion (2d4) = «2d»", Syntax, "no sides"),
        ("\"É\",\"weighted(1: \"\"a\"\", 1: \"\"b\"\") «$» 1\"", Syntax, "`$`"),
        ("Armour: «15»", Ambiguous, "`Armour = 15`"),
        ("«\"2d6\"»", Ambiguous, "leave out the quotes"),
        ("«\"Bite = 2d6\"»", Ambiguous, "leave out the quotes"),
        ("«Potion (2d4):» 2d4+2", Ambiguous, "dice in it"),
        ("«2xd20 attack:» d4", Ambiguous, "` = `"),
        ("«Best of (3,» d6", Ambiguous, "not closed"),
        ("2«\t»d6", Ambiguous, "two columns"),
        ("Gore: 2«\t»d6", Ambiguous, "two columns"),
        ("Gore = (1+d2[)])« \t»d6", Ambiguous, "two columns"),
        ("Bite,2d6«,»piercing", Syntax, "only a name and a roll"),
        ("Twice,\"2*roll(\"\"Bite\"\")\"«,»note\nBite,d6", Syntax, "only a name and a roll"),
        ("«Spells»:", Syntax, "start a title"),
        ("1«,»000", Syntax, "`1000`"),
    ] {
        assert_refuses(line, kind, words);
    }
    assert_eq!(read("Bite: 2d").find_bad_line("bite").unwrap().name(), Some("Bite"));
}

#[test]
fn a_block_takes_the_lines_that_are_indented_further() {
    assert_reads("d20 =\n  (d20\n\n# note\n\t+ 5) ", Some("d20"), "(d20\n+ 5)");
    let list = read("Spells =\n  Fire =\n    8d6\n  Ice = d4");
    let names: Vec<_> = list.entries().iter().map(|entry| (entry.line(), entry.name())).collect();
    assert_eq!(names, [(2, Some("Fire")), (4, Some("Ice"))]);
}

#[test]
fn a_bad_block_says_where_its_fault_is() {
    for (text, kind, words) in [
        ("A =\n  (d6 +\n\n   «2d»)", Syntax, "this die has no sides"),
        ("A =\n  (roll(\"B\") +\n  «2d»)\nB = d6", Syntax, "no sides"),
        ("A «=»\n  Spark = d4", Syntax, "at line 2, column 3"),
        ("A «=» \nd6", Syntax, "indented"),
        ("A = «#» note\n  d6", Syntax, "a line of its own"),
        ("A = d6\n  «else» none", Syntax, "`Name =` alone"),
        ("A =\n  (d6 +\n  # note\n   «roll(\"B\")»)", UnknownName, "`B`"),
    ] {
        assert_refuses(text, kind, words);
    }
    let damaged = RollList::from_bytes(b"\xEF\xBB\xBFA =\n  d6[\xE8]").unwrap();
    let kinds: Vec<_> = damaged.bad_lines().iter().map(|bad| bad.error().kind()).collect();
    assert_eq!(kinds, [Encoding]);
}

#[test]
fn a_reference_stands_wherever_its_notation_in_brackets_may() {
    let lines = "Die = 1x d6; # one\nTwo = 2\nHit = d20 + 1 >= 9\nCoin = d{\"#\", \";\"}\n\
        Rule =\n  let @n = d4 # first\n  in @n # last\n";
    for (line, name, notation) in [
        ("2xROLL ( “die” )", None, "2x(d6)"),
        ("let @n = roll(\"Die\") in @n", None, "let @n = (d6) in @n"),
        ("let @n = 3d6k(roll(\"Two\")) in @n", None, "let @n = 3d6k((2)) in @n"),
        ("X: if roll(\"Hit\") then 1 else 0", Some("X"), "if (d20 + 1 >= 9) then 1 else 0"),
        ("X,\"roll(\"\"Coin\"\") == \"\"#\"\"\"", Some("X"), "(d{\"#\", \";\"}) == \"#\""),
        ("X = roll(\"Rule\")", Some("X"), "(let @n = d4 \nin @n)"),
        ("X =\n roll(\n \"Die\")", Some("X"), "(d6)"),
        (
            "X: repeat(2, roll(\"Die\")) + 3d6k(roll(\"Two\"))",
            Some("X"),
            "repeat(2, (d6)) + 3d6k((2))",
        ),
    ] {
        assert_reads(&format!("{lines}{line}"), name, notation);
    }
}

#[test]
fn a_bad_reference_is_placed_in_the_line_as_typed() {
    for (text, kind, words) in [
        ("A = d6 + «roll(\"É\")»", UnknownName, "no roll named `É`"),
        ("A,\"d6 + «roll(\"\"B\"\")»\"", UnknownName, "spelling"),
        ("A = «roll(\"B\")»\nB = d4\nB = d6", AmbiguousName, "lines 2 and 3"),
        ("A = «roll(\"B\")»\nB = 2xd4", SeveralResults, "line 2"),
        ("A = «roll(\"B\")»\nB = 2d\nb = d6", Syntax, "line 2 is bad"),
        ("A = 1 + «roll(\"a\")»", Syntax, "circle"),
        ("A = «roll»(B)", Syntax, "double quotes"),
        ("A: «roll»('B')", Syntax, "double quotes"),
        ("A = roll(\"B\") + «2d» + roll(\"B\")\nB = d4+d6+d8+d10+d12", Syntax, "no sides"),
        ("A = weighted(«roll(\"B\")»: 1)\nB = 1+d4", Syntax, "weight"),
        ("Hit: d20=«roll(\"B\")»\nB = 15", Ambiguous, "`==`"),
        ("A: «roll(\"B\")»\nB = 15", Ambiguous, "no dice"),
    ] {
        assert_refuses(text, kind, words);
    }
    assert_eq!(read("B = 2d\nB = d6\nA = roll(\"B\")").find("A").unwrap().line(), 3);
}
