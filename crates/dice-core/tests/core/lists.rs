mod arguments;
mod limits;
mod mechanics;
mod refused;
mod several_lines;
mod spreadsheets;

use dice_core::{DiceRng, ErrorKind, Inputs, RollList};

use crate::cases::repository_path;

const ENTRIES: [(Option<&str>, &str); 10] = [
    (Some("Searing Bolts"), "3x4d6"),
    (Some("Boule de feu élevée"), "10d6"),
    (Some("Pause"), "d4+1"),
    (None, "2d6+d10"),
    (Some("Full attack #1"), "2xd20+25; d20+20"),
    (Some("Hits"), "5d10>=8"),
    (None, "5d10=10"),
    (Some("d20"), "d20+5"),
    (Some("20"), "d4-1"),
    (None, "d20 # DC = 15"),
];

fn read(text: &str) -> RollList {
    RollList::from_bytes(text.as_bytes()).unwrap()
}

/// Checks the name and the exact text of the last entry of a list that has no bad line.
#[track_caller]
fn assert_reads(text: &str, name: Option<&str>, notation: &str) {
    let list = read(text);
    assert_eq!(list.bad_lines(), [], "{text}");
    let last = list.entries().last().unwrap();
    assert_eq!((last.name(), last.expression().text()), (name, notation), "{text}");
}

/// Checks the first bad line, whose fault `marked` has between `«` and `»`.
#[track_caller]
fn assert_refuses(marked: &str, kind: ErrorKind, words: &str) {
    let list = read(&marked.replace(['«', '»'], ""));
    let bad = list.bad_lines().first().unwrap_or_else(|| panic!("{marked} is good"));
    let (error, mut shown) = (bad.error(), bad.text().to_owned());
    let span = error.span().unwrap();
    shown.insert(span.end, '»');
    shown.insert(span.start, '«');
    assert_eq!(Some(&*shown), marked.lines().nth(bad.line() - 1), "{error:?}");
    assert_eq!(shown.chars().position(|next| next == '«'), Some(bad.column() - 1));
    let told = format!("{error}: {}", error.hint().unwrap_or_default());
    assert!(error.kind() == kind && told.contains(words), "{marked}: {error:?}");
}

fn file(name: &str) -> RollList {
    RollList::from_bytes(
        &std::fs::read(repository_path(&format!("testdata/lists/{name}.txt"))).unwrap(),
    )
    .unwrap()
}

fn assert_entries(list: &RollList, expected: &[(Option<&str>, &str)]) {
    let found: Vec<_> =
        list.entries().iter().map(|entry| (entry.name(), entry.expression().to_string())).collect();
    assert_eq!(
        found,
        expected.iter().map(|&(name, roll)| (name, roll.to_owned())).collect::<Vec<_>>()
    );
}

#[test]
fn every_way_of_saving_reads_alike() {
    for name in ["clean", "cr-only", "untidy", "utf16", "utf8-bom-crlf", "windows-1252"] {
        let list = file(name);
        assert_entries(&list, &ENTRIES);
        assert_eq!(list.bad_lines(), [], "{name}");
    }
    let big_endian: Vec<u8> = "\u{FEFF}火 = d6".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_entries(&RollList::from_bytes(&big_endian).unwrap(), &[(Some("火"), "d6")]);
}

#[test]
fn bad_lines_are_placed_and_hide_nothing() {
    let list = file("bad-lines");
    assert_entries(&list, &ENTRIES);
    let bad: Vec<_> = (list.bad_lines().iter())
        .map(|bad| (bad.line(), bad.column(), &bad.text()[bad.error().span().unwrap()]))
        .collect();
    assert_eq!(bad, [(1, 1, "My"), (12, 12, "=7"), (13, 13, "fire")]);
}

#[test]
fn lines_and_columns_count_as_an_editor_does() {
    let list = read("\r\n\r\r\n\néé = ２d");
    assert_eq!((list.bad_lines()[0].line(), list.bad_lines()[0].column()), (5, 6));
}

#[test]
fn a_name_ends_at_the_first_lone_equals_sign() {
    let text =
        "#\n## Title\n#1 = d4\nHP>=5 = d6\n= d8\n3x5d10=10\n(2)d6=3\nd6[a = b]\nDagger=d4\n火＝d6";
    let list = read(text);
    assert_entries(
        &list,
        &[
            (Some("#1"), "d4"),
            (Some("HP>=5"), "d6"),
            (None, "d8"),
            (None, "3x5d10=10"),
            (None, "(2)d6=3"),
            (None, "d6[a = b]"),
            (Some("Dagger"), "d4"),
            (Some("火"), "d6"),
        ],
    );
    assert_eq!(list.bad_lines(), []);
}

#[test]
fn a_look_up_tries_the_exact_name_and_then_any_case() {
    let list = read("Hit = d4\nhit = d6\nGrößE = d8\nTwin = d2\nTwin = d3");
    let line = |name| {
        list.find(name).map(|entry| entry.line()).map_err(|error| (error.kind(), error.to_string()))
    };
    assert_eq!([line("Hit"), line("hit"), line("GRÖSSE")], [Ok(1), Ok(2), Ok(3)]);
    assert_eq!(line("HIT").unwrap_err().0, ErrorKind::AmbiguousName);
    assert_eq!(line("Twin").unwrap_err().1, "the name `Twin` is ambiguous: lines 4 and 5 have it");
    assert_eq!(
        line("Miss"),
        Err((ErrorKind::UnknownName, "the list has no roll named `Miss`".into()))
    );
}

#[test]
fn a_bad_line_is_found_as_a_good_one_would_be() {
    let list = read("Größe  X = 2d\nhit = d6\nHit = 2d\nMiss = 2d\nmiss = d4");
    let lines = ["GRÖSSE x", "Hit", "hit", "HIT", "other"]
        .map(|name| list.find_bad_line(name).map(|bad| bad.line()));
    assert_eq!(lines, [Some(1), Some(3), None, None, None]);
}

#[test]
fn a_look_up_ignores_odd_spaces() {
    let list = read("Cone\u{A0}of  Cold = 15d6");
    assert_eq!(list.find("cone of cold").unwrap().line(), 1);
}

#[test]
fn a_padded_row_or_a_name_like_dice_is_told_its_fix() {
    let hint = |line: &str| {
        let list = read(line);
        list.bad_lines()[0].error().hint().unwrap().to_owned()
    };
    assert!(hint("Fireball = 8d6,,").starts_with("delete the empty cells"));
    for line in ["WFRP=d100", "T2 Fireball=8d6", "d20 attack= d20+5", "d20=d20+5"] {
        assert!(hint(line).ends_with("a space on both sides of the `=`"), "{line}");
    }
    for line in ["2d6=7", "d6 x[a=d6]"] {
        assert!(!hint(line).contains("both sides"), "{line}");
    }
}

#[test]
fn what_is_not_text_is_refused() {
    for bytes in [&b"d\x006\x00"[..], b"\0d\x006", b"\xFF\xFE\0\0d\0\0\0", b"\0\0\xFE\xFF\0\0\0d"] {
        let error = RollList::from_bytes(bytes).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Encoding);
        assert!(error.message().ends_with("binary, UTF-32, or UTF-16 with no byte order mark"));
    }
}

#[test]
fn a_byte_order_mark_decides_and_only_a_damaged_line_is_bad() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let start = "\u{FEFF}Épée = d8\nFl";
    for bytes in [
        [start.as_bytes(), b"\xE8che = d6\n# \xE8\nd4"].concat(),
        [utf16(start), vec![0, 0xD8], utf16("che = d6\nd4")].concat(),
        [utf16("\u{FEFF}d4\nÉpée = d8\r"), utf16("Fl"), vec![b'x']].concat(),
    ] {
        let list = RollList::from_bytes(&bytes).unwrap();
        assert_eq!(list.find("Épée").unwrap().expression().text(), "d8");
        let [bad] = list.bad_lines() else { panic!("{:?}", list.bad_lines()) };
        assert_eq!((list.entries().len(), bad.column()), (2, 3));
        assert_eq!(bad.error().kind(), ErrorKind::Encoding);
    }
    let whole = read("\u{FEFF}\u{FFFD} = d6");
    assert_entries(&whole, &[(Some("\u{FFFD}"), "d6")]);
}

#[test]
fn every_byte_of_windows_1252_is_read() {
    let name: Vec<u8> = (0x80..=0xA1).chain([0xFF]).collect();
    let list = RollList::from_bytes(&[&name[..], b" = d6"].concat()).unwrap();
    let expected = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ\u{A0}¡ÿ";
    assert_entries(&list, &[(Some(expected), "d6")]);
}

#[test]
fn a_list_parses_an_entry_once_it_is_asked_for() {
    let text = ("d1r+".repeat(1000) + "@x # note\n").repeat(25);
    let mut list = RollList::default();
    let memory = allocation_counter::measure(|| {
        list = read(&text);
        assert!(list.entries().iter().all(|entry| entry.to_expression().comment() == Some("note")));
    });
    assert!(memory.bytes_current < 2 * text.len() as i64, "{memory:?}");

    let roll = || {
        let (expression, inputs) = (list.entries()[24].expression(), Inputs::new().slots(&[7]));
        assert_eq!(expression.roll_with(&mut DiceRng::from_seed(1), &inputs), Ok(1007.into()));
    };
    roll();
    assert_eq!(allocation_counter::measure(roll).count_total, 0);
}
