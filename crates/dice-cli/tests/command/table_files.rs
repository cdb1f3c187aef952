//! `dice table check`, and how `dice table` opens a file and finds a table in it.

use serde_json::json;

use crate::run::{BAD_LINES, CLEAN, ROOT, dice, each, file};

const MIXED: &str = "Table,Item,Weight,Amount\nChest,rope,1,\nWar gear,axe,lots,\nWar gear,bow,1,3-Jan\nBoss,[[War gear]],1,\n";

#[test]
fn each_bad_case_is_refused_by_every_form_at_one_place() {
    let causes = std::fs::read_to_string(format!("{ROOT}/testdata/tables/bad/causes.tsv")).unwrap();
    let names = causes.lines().filter(|line| !line.starts_with('#'));
    let names: Vec<_> = names.map(|line| line.split_once('\t').unwrap().0).collect();
    assert!(names.len() >= 24);
    for name in names {
        let path = format!("testdata/tables/bad/{name}");
        let [check, roll, rates] = ["check", "roll", "rates"].map(|verb| {
            let ran = dice(&["table", verb, &path, "--json"]);
            assert_eq!(ran.status, 1, "{name}");
            ran.json()["error"].take()
        });
        assert!(check == roll && check == rates && check["line"].is_u64(), "{name}: {check}");
    }
}

#[test]
fn a_check_tells_each_slip_once_with_its_place() {
    let path = file("mixed.csv", MIXED);
    let ran = dice(&["table", "check", "testdata/tables/crypt.csv", &path, "no-such.csv"]);
    let places: Vec<_> = ran.out.lines().map(|line| line.split_once(": ").unwrap().0).collect();
    assert_eq!(places, [&format!("{path}:3:3"), &format!("{path}:4:4"), "no-such.csv"]);
    assert!(ran.status == 1 && ran.out.lines().nth(1).unwrap().contains("; "), "{ran:?}");
    let output = dice(&["table", "check", &path, "--json"]).json();
    assert_eq!((&output["tables"], each(&output["errors"], "column")), (&json!(1), json!([3, 4])));
    let sheet = dice(&["table", "check", &path, "--csv"]).out;
    assert!(
        sheet.starts_with(&format!("file,row,column,kind,message,hint\n{path},3,3,")),
        "{sheet}"
    );
    assert_eq!(dice(&["table", "check", "testdata/tables/marsh.md"]).ok(), "");
}

#[test]
fn a_good_table_rolls_beside_a_bad_one() {
    let path = file("beside.csv", MIXED);
    let ran = dice(&["table", "roll", &path]);
    assert!(
        ran.status == 0 && ran.out == "rope\n" && ran.err.contains("dice table check"),
        "{ran:?}"
    );
    for name in [&["war", "GEAR"][..], &["Boss"]] {
        let output = dice(&[&["table", "roll", &path, "--json"], name].concat()).json();
        assert_eq!([&output["error"]["line"], &output["error"]["column"]], [3, 3]);
    }
}

#[test]
fn a_lone_table_has_the_name_of_its_file_up_to_the_first_dot() {
    let path = file("Old chest.v2.csv", "Item\nrope\n");
    assert_eq!(dice(&["table", "roll", &path, "--json"]).json()["table"], "Old chest");
}

#[test]
fn an_unknown_name_lists_the_tables_with_the_nearest_first() {
    let error =
        &dice(&["table", "rates", "testdata/tables/fate.csv", "peices", "--json"]).json()["error"];
    let hint = error["hint"].as_str().unwrap();
    assert_eq!(error["kind"], "unknown_name");
    assert!(hint.starts_with("the file has `Pieces`, ") && hint.contains("`Storms`"), "{hint}");
}

#[test]
fn a_list_and_a_table_each_get_their_own_command() {
    for list in [CLEAN, BAD_LINES, "testdata/lists/mechanics.txt", "testdata/lists/utf16.txt"] {
        let ran = dice(&["table", "roll", list]);
        assert!(ran.status == 1 && ran.err.contains(&format!("`dice --file {list}`")), "{ran:?}");
    }
    for table in ["testdata/tables/crypt.csv", "testdata/tables/marsh.md"] {
        let hint = format!("`dice table roll {table}`");
        for args in
            [&["--file", table, "treasure"][..], &["--file", table, "--all"], &["check", table]]
        {
            let ran = dice(args);
            assert!(ran.status == 1 && (ran.out + &ran.err).contains(&hint), "{args:?}");
        }
    }
}

#[test]
fn a_file_that_can_be_either_is_what_the_command_asks_for() {
    let path = file("either.csv", "Item,Amount\ngold,d6\nsilver,2d6\ncopper,3d6\n");
    assert_eq!(dice(&["table", "roll", &path, "--faces", "1,4"]).ok(), "4 gold\n");
    assert_eq!(dice(&["--file", &path, "gold", "-q", "--faces", "4"]).out, "4\n");
    let list = file("mostly-bad.txt", "d20\n2d6 x 5\n8d6 fire\n");
    assert!(!dice(&["check", &list]).out.contains("dice table"));
    let checked = dice(&["check", &file("one-bad.txt", "Gold = 10-20\n")]).out;
    assert!(checked.contains("between(10, 20)") && !checked.contains("dice table"), "{checked}");
}

#[test]
fn a_workbook_and_a_file_past_the_limit_are_refused() {
    let large = format!("Item\n{}", "x".repeat(16 << 20));
    for (name, text, kind) in
        [("book.xlsx", "PK\x03\x04", "encoding"), ("large.csv", &large, "limit")]
    {
        assert_eq!(
            dice(&["table", "roll", &file(name, text), "--json"]).json()["error"]["kind"],
            kind
        );
    }
}
