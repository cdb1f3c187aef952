//! Reads any bytes as a roll list, and any text as one in each encoding. Each entry is then read again
//! in a block, in a spreadsheet's row and through a reference.

#![no_main]

use dice_core::{BadLine, DiceRng, ErrorKind, Expression, Inputs, ListEntry, RollList};
use dice_fuzz::{DRAW_LIMIT, check_refusal, reprinted};

/// Keeps a run quick.
const MAX_REWRITTEN: usize = 4;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let list = match RollList::from_bytes(bytes) {
        Ok(list) => list,
        Err(error) => {
            return assert!(matches!(error.kind(), ErrorKind::Encoding | ErrorKind::Limit));
        }
    };
    assert!(list.entries().is_sorted_by(|a, b| a.line() < b.line()));
    assert!(list.bad_lines().is_sorted_by(|a, b| a.line() < b.line()));
    for entry in list.entries() {
        check_entry(&list, entry);
    }
    for entry in list.entries().iter().take(MAX_REWRITTEN) {
        check_rewritten(entry.expression());
    }
    for bad in list.bad_lines() {
        check_bad_line(&list, bad);
    }
    if let Ok(text) = str::from_utf8(bytes) {
        check_other_forms(&list, text.strip_prefix('\u{FEFF}').unwrap_or(text));
    }
});

fn check_entry(list: &RollList, entry: &ListEntry) {
    assert_eq!(Expression::parse(entry.expression().text()).as_ref(), Ok(entry.expression()));
    reprinted(entry.expression());
    let Some(name) = entry.name() else { return };
    assert!(!name.is_empty() && name == name.trim());
    let is_alone = list.entries().iter().filter(|other| other.name() == Some(name)).count() == 1;
    let expected = if is_alone { Ok(entry) } else { Err(ErrorKind::AmbiguousName) };
    assert_eq!(list.find(name).map_err(|error| error.kind()), expected);
}

fn read(text: &str) -> RollList {
    RollList::from_bytes(text.as_bytes()).expect("it is text")
}

/// A roll means the same in each form that a list can give it.
fn check_rewritten(expression: &Expression) {
    let text = expression.text();
    let block = format!("A =\n {}\n", text.replace('\n', "\n "));
    // A block skips a line that is only a comment, which may be the expression's own.
    if text.contains(['#', '＃']) && text.contains('\n') {
        return;
    }
    let list = read(&format!("{block}B = roll(\"a\")"));
    assert_eq!(list.find("A").map(ListEntry::expression), Ok(expression));
    let outside = list.resolve("roll(\"a\")").ok();
    assert_eq!(outside.as_ref(), list.find("B").ok().map(ListEntry::expression));
    match (list.find("B"), expression.result_count()) {
        (Ok(entry), 1) => check_same_rolls(entry.expression(), expression),
        (_, results) => {
            let expected = if results == 1 { ErrorKind::Limit } else { ErrorKind::SeveralResults };
            assert_eq!(list.find_bad_line("B").map(|bad| bad.error().kind()), Some(expected));
        }
    }
    // An `=` could end a name, and a row without dice is refused.
    if !text.contains(['\n', '=', '＝']) {
        let row = read(&format!("\"A, b\",\"{}\"", text.replace('"', "\"\"")));
        match row.find("A, b") {
            Ok(entry) => assert_eq!(entry.expression(), expression),
            Err(_) => assert_eq!(row.bad_lines()[0].error().kind(), ErrorKind::Ambiguous),
        }
    }
}

fn check_same_rolls(one: &Expression, other: &Expression) {
    let [one, other] = [one, other].map(|expression| {
        let values = vec![3; expression.variables().len()];
        let inputs = Inputs::new().slots(&values).draw_limit(DRAW_LIMIT);
        expression.roll_with(&mut DiceRng::from_seed(1), &inputs).map_err(|error| error.kind())
    });
    assert_eq!(one, other);
}

fn check_bad_line(list: &RollList, bad: &BadLine) {
    assert!(list.entries().binary_search_by_key(&bad.line(), ListEntry::line).is_err());
    check_refusal(bad.error(), bad.text());
    let start = bad.error().span().expect("a refusal has a span").start;
    assert_eq!(bad.column(), bad.text()[..start].chars().count() + 1);
}

/// Neither the encoding nor the line ends change what is read.
fn check_other_forms(list: &RollList, text: &str) {
    // After a byte order mark, a NUL makes UTF-16 look like UTF-32.
    if text.starts_with('\0') {
        return;
    }
    let marked = format!("\u{FEFF}{}", text.replace("\r\n", "\n").replace('\r', "\n"));
    let forms = [
        marked.replace('\n', "\r").into_bytes(),
        marked.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for bytes in forms {
        let other = RollList::from_bytes(&bytes).expect("the same text is readable");
        assert_eq!((other.entries(), other.bad_lines()), (list.entries(), list.bad_lines()));
    }
}
