//! Notes are advice: they never change a result or the exit status.

use serde_json::json;

use crate::run::{dice, each, fed, file};

#[test]
fn a_roll_shows_its_note_on_standard_error() {
    let ran = dice(&["--faces", "3,1,2", "3d6x5"]);
    assert_eq!((ran.status, ran.out.as_str()), (0, "3d6x5 = 6  (3, 1↓, 2)\n"));
    let lines: Vec<&str> = ran.err.lines().collect();
    assert!(lines[0].starts_with("note: `x5` explodes on 5"), "{ran:?}");
    assert_eq!(lines[1..], ["  3d6x5", "  ^^^^^", "hint: for the other meaning, write `3d6*5`"]);
}

#[test]
fn odds_and_simulations_show_the_notes_of_every_roll() {
    for command in [&["odds"][..], &["odds", "--summary"], &["simulate", "--trials", "9"]] {
        let args = [command, &["d66", "--vs", "3d6x5"]].concat();
        let ran = dice(&args);
        assert_eq!((ran.status, ran.err.matches("note: ").count()), (0, 2), "{ran:?}");
        assert!(!ran.out.contains("note"), "{ran:?}");
        let ran = dice(&[&args[..], &["--json"]].concat());
        assert_eq!(each(&ran.json()["notes"], "kind"), json!(["digit_dice", "x_explodes"]));
        ran.ok();
    }
}

#[test]
fn output_for_programs_comes_with_nothing_on_standard_error() {
    assert_eq!(dice(&["--quiet", "--faces", "40", "d66"]).ok(), "40\n");
    assert!(dice(&["odds", "--csv", "d66"]).ok().starts_with("result,"));
}

#[test]
fn json_places_a_note_in_bytes_of_its_input() {
    let mut notes = dice(&["--json", "3xd4[é]+d66"]).json()["notes"].take();
    assert!(notes[0]["message"].take().as_str().unwrap().contains("66 sides"));
    let expected = json!([{
        "kind": "digit_dice", "message": null, "start": 9, "end": 12, "spelling": "(d6*10+d6)",
        "input": "3xd4[é]+d66", "file": null, "line": null,
    }]);
    assert_eq!(notes, expected);
    assert_eq!(dice(&["--json", "d6"]).json()["notes"], json!([]));
}

#[test]
fn a_line_that_is_rolled_again_does_not_repeat_its_note() {
    let ran = fed(&[], "notes-piped.txt", "d66\nd66\nd88\n");
    assert_eq!((ran.status, ran.out.lines().count(), ran.err.matches("note: ").count()), (0, 3, 2));
}

#[test]
fn a_limit_that_did_not_apply_is_not_noted() {
    dice(&["odds", "--summary", "200000d6"]).ok();
    dice(&["--draw-limit", "200000", "100001d1"]).ok();
}

#[test]
fn a_check_notes_each_line_and_still_passes() {
    let list = file("notes-list.txt", "Bite = 2d6\nOmen = d66\nSplit = d6/0\nHoard = 200000d6\n");
    let ran = dice(&["check", &list]);
    assert_eq!((ran.status, ran.out.as_str()), (0, ""));
    let cause = format!("note: {list}:3: this line can never be rolled: division by zero\n");
    assert!(ran.err.contains(&cause), "{ran:?}");

    let notes = dice(&["check", "--json", &list]).json()["notes"].take();
    assert_eq!(each(&notes, "kind"), json!(["digit_dice", "never_rolls", "past_draw_limit"]));
    assert_eq!((each(&notes, "line"), &notes[0]["file"]), (json!([2, 3, 4]), &json!(list)));
}

#[test]
fn a_label_in_a_note_cannot_command_the_terminal() {
    let ran = dice(&["d66[\u{1b}[2J]]"]);
    assert!(ran.err.contains("d66[\u{FFFD}[2J]]"), "{ran:?}");
    assert!(!ran.err.contains('\u{1b}'), "{ran:?}");
}
