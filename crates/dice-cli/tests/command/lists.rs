use serde_json::json;

use crate::run::{BAD_LINES, CLEAN, dice, each, file};

fn all(list: &str) -> crate::run::Ran {
    dice(&["--json", "--seed", "7", "--file", list, "--all"])
}

#[test]
fn a_list_reads_alike_however_it_was_saved() {
    let clean = all(CLEAN).json();
    assert_eq!(clean["results"].as_array().unwrap().len(), 14);
    for saved in ["cr-only", "untidy", "utf16", "utf8-bom-crlf", "windows-1252"] {
        let ran = all(&format!("testdata/lists/{saved}.txt"));
        assert_eq!(ran.status, 0, "{saved}");
        for field in ["name", "notation", "total"] {
            assert_eq!(each(&ran.json()["results"], field), each(&clean["results"], field));
        }
    }
}

#[test]
fn all_rolls_the_good_lines_and_reports_the_bad() {
    let ran = all(BAD_LINES);
    assert_eq!(ran.status, 1);
    assert_eq!(ran.json()["results"], all(CLEAN).json()["results"]);
    assert_eq!(each(&ran.json()["errors"], "line"), json!([1, 12, 13]));
    assert_eq!(ran.json()["error"], ran.json()["errors"][0]);
}

#[test]
fn a_line_that_cannot_roll_hides_no_other() {
    let list = file("cannot-roll.txt", "A = 1\nB = d6+@x\nC = 3\n");
    let ran = dice(&["-q", "--file", &list, "--all"]);
    assert_eq!((ran.status, ran.out.as_str()), (1, "1\nrefused\n3\n"));
    assert!(ran.err.contains("cannot-roll.txt:2: the variable `@x`"), "{ran:?}");
}

#[test]
fn supplied_faces_must_fit_the_whole_list() {
    let list = file("faces.txt", "d6\nd8\n");
    assert_eq!(dice(&["-q", "--file", &list, "--all", "--faces", "6,8"]).ok(), "6\n8\n");
    for faces in ["6", "6,8,1"] {
        let ran = dice(&["-q", "--file", &list, "--all", "--faces", faces]);
        assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    }
}

#[test]
fn a_name_rolls_in_any_letter_case() {
    let roll = dice(&["--json", "--file", CLEAN, "BOULE", "de feu", "ÉLEVÉE"]).json();
    assert_eq!(roll["results"][0]["name"], "Boule de feu élevée");
    let list = file("odds-name.txt", "odds = 4\n");
    assert_eq!(dice(&["-q", "--file", &list, "odds"]).ok(), "4\n");
}

#[test]
fn an_unknown_name_suggests_near_ones() {
    let hint = |name| dice(&["--json", "--file", CLEAN, name]).json()["error"]["hint"].clone();
    assert_eq!(hint("puase"), "did you mean `Pause`?");
    assert_eq!(hint("bolt"), "did you mean `Searing Bolts`?");
    assert_eq!(hint("odds"), "write `dice odds` before `--file`");
    assert_eq!(hint("zzz"), json!(null));
}

#[test]
fn a_bad_line_stops_only_its_own_name() {
    let good = dice(&["--faces", "2", "-q", "--file", BAD_LINES, "pause"]);
    assert_eq!((good.status, good.out.as_str()), (0, "3\n"));
    assert_eq!(good.err.matches("warning:").count(), 3);

    let bad = dice(&["--json", "--file", BAD_LINES, "flame"]);
    assert_eq!((bad.status, &bad.json()["error"]["line"]), (1, &json!(13)));

    let list = file("case-twins.txt", "Zap = d6\nzap = 2d\n");
    assert_eq!(dice(&["--json", "--file", &list, "zap"]).json()["error"]["line"], 2);
}

#[test]
fn check_reports_every_bad_line_of_every_file() {
    let ran = dice(&["check", CLEAN, "testdata/lists/utf16.txt"]);
    assert_eq!((ran.status, ran.out.as_str()), (0, ""));
    assert!(ran.err.lines().all(|line| line.contains(":8:1: the name `d20` is itself notation")));

    let binary = file("binary.txt", [0, 1, 2]);
    let ran = dice(&["check", "no-such-file", BAD_LINES, &binary, CLEAN]);
    let places: Vec<_> = ran.out.lines().map(|line| line.split_once(": ").unwrap().0).collect();
    let at = |place| format!("{BAD_LINES}:{place}");
    assert_eq!(places, ["no-such-file", &at("1:1"), &at("12:12"), &at("13:13"), &binary]);
    assert_eq!(ran.status, 1);

    let ran = dice(&["check", "--json", BAD_LINES]);
    assert_eq!((ran.status, &ran.json()["rolls"]), (1, &json!(10)));
    assert_eq!(each(&ran.json()["errors"], "column"), json!([1, 12, 13]));
}

#[test]
fn a_shared_name_is_a_warning_to_check_and_a_refusal_to_roll() {
    let list = file("twins.txt", "Zap = d6\nZap = d8\n");
    let ran = dice(&["check", &list]);
    assert!(ran.status == 0 && ran.err.contains(":2:1: line 1 is also named `Zap`"), "{ran:?}");
    assert_eq!(dice(&["--json", "--file", &list, "zap"]).json()["error"]["kind"], "ambiguous_name");
}

#[test]
fn an_empty_list_is_a_warning() {
    let list = file("empty.txt", "");
    for args in [&["check", &list][..], &["--all", "--file", &list], &["--file", &list]] {
        let ran = dice(args);
        assert!(ran.status == 0 && ran.err.contains("the list has no rolls"), "{ran:?}");
    }
}
