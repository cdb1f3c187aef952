//! Lists as a spreadsheet saves them.

use dice_core::ErrorKind::Syntax;

use super::{assert_reads, assert_refuses, read};

#[test]
fn empty_cells_and_rows_are_passed_over() {
    for line in ["Bite,2d6,", "Bite,2d6 , ,", "Bite;2d6;;", "Bite;\"2d6\";", "\"Bite\",\"2d6\",,"] {
        assert_reads(line, Some("Bite"), "2d6");
    }
    assert_reads("Bite,2d6 # deep,", Some("Bite"), "2d6 # deep,");
    let list = read(",,\nBite,2d6,\n,\n;;\nClaw,d4,\n");
    assert_eq!((list.entries().len(), list.bad_lines().len()), (2, 0));
    assert_refuses("Bite,2d6«,»,x", Syntax, "only a name and a roll");
}

#[test]
fn a_first_line_that_declares_the_separator_is_passed_over() {
    for first in ["sep=,", "sep=;", "sep=\t", "\u{FEFF}SEP=;", "\"sep=,\"", "sep=;;;"] {
        assert_reads(&format!("{first}\r\nBite;2d6"), Some("Bite"), "2d6");
    }
    assert_refuses("«sep=|»\nBite|2d6", Syntax, "`|` divides the columns");
    assert_reads("sep=\t\n  d6", Some("sep"), "d6");
    assert_eq!(read("d6\nsep=,").bad_lines().len(), 1);
}

#[test]
fn a_header_row_is_named_as_one() {
    for header in [
        "Name,«Roll»",
        "Name;«Dice»",
        "Name\t«Damage dice»",
        "Name, «Würfel»,,",
        "\"Name\",\"«Roll»\"",
        "sep=;\n# Monsters\nName;«Roll»",
    ] {
        assert_refuses(&format!("{header}\nBite,2d6"), Syntax, "header row");
    }
    let list = read("Monsters,\nName,Roll\nBite,varies");
    let is_header = list.bad_lines().iter().map(|bad| bad.error().message().contains("header"));
    assert!(is_header.eq([false, true, false]));
}

#[test]
fn a_row_says_which_cell_it_lacks() {
    for (row, words) in [
        ("Bite,«»", "second column is empty"),
        ("Fire bolt;«»;", "second column is empty"),
        ("Bite«»\t", "second column is empty"),
        ("\"Bite\",\"«»\"", "second column is empty"),
        ("«»,2d6", "first column is empty"),
        ("Bite,«see notes»", "`see notes` is not a roll: write a roll"),
        ("Bite;«n/a»;", "`n/a` is not a roll: write a roll"),
        ("Bite\t«—»", "`—` is not a roll: write a roll"),
        ("Bite,«-»", "`-` is not a roll: write a roll"),
        ("Bite: «varies»", "`varies` is not a roll: write a roll"),
    ] {
        assert_refuses(&format!("Claw,d4\n{row}"), Syntax, words);
    }
}

#[test]
fn a_row_of_three_columns_is_bad() {
    for row in [
        "Gold,60«,»2d6",
        "Gold;60«;»2d6",
        "Gold\t60«\t»2d6",
        "Gold,«,»2d6",
        "Gold;1,5«;»2d6",
        "Gold,60«,»2d6 # DC=15",
        "Gold,60«,»d6=6",
        "\"Gold\",\"60\"«,»\"2d6\"",
        "\"Gold\";60«;»2d6",
        "Mace;d6«;»4",
        "Mace;d6«;»d8;",
        "Mace\td6«\t»+4",
        "Mace\td6«\t\t»-1",
        "Mace\t2«\t»d6",
        "Mace,2d6r1«,»4",
        "Mace,d6«,»@str",
        "Axe, great;d12«;»4",
    ] {
        assert_refuses(row, Syntax, "third column");
        assert_eq!(read(&row.replace(['«', '»'], "")).entries(), [], "{row}");
    }
    assert_eq!(read("Gold,60,2d6").bad_lines()[0].name(), Some("Gold"));
    assert_eq!(read(",Gold,2d6").entries(), []);
}

#[test]
fn a_separator_that_divides_no_columns_may_stand_in_a_row() {
    for (line, name, notation) in [
        ("Mace;\"d6;4\"", "Mace", "d6;4"),
        ("Mace: d6; 4", "Mace", "d6; 4"),
        ("Mace,d6;4", "Mace", "d6;4"),
        ("Mace;d6[a;b] # c;d", "Mace", "d6[a;b] # c;d"),
        ("Mace\td6\t# blunt", "Mace", "d6\t# blunt"),
        ("Best,max(d6,d8)", "Best", "max(d6,d8)"),
        ("Sum,let @a = d6, @b = d8 in @a+@b", "Sum", "let @a = d6, @b = d8 in @a+@b"),
        ("Wolf (big, bad),d6", "Wolf (big, bad)", "d6"),
        ("Axe, great, old;d12", "Axe, great, old", "d12"),
        ("Ray: fire: 2d6", "Ray: fire", "2d6"),
    ] {
        assert_reads(line, Some(name), notation);
    }
}
