use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::run::{CLEAN, command, dice, fed, file};

#[test]
fn lines_roll_from_one_generator() {
    let piped = fed(&["-q", "--seed", "5"], "lines.in", "\u{FEFF}d1000\r\n\n# next\nd1000\nd1000");
    assert_eq!(piped.ok(), dice(&["-q", "--seed", "5", "3xd1000"]).ok());
}

#[test]
fn a_line_ends_in_cr_or_lf_or_both() {
    let ran = fed(&["-q"], "ends.in", "# a\r1\r2\r\n\n3\n\r2d\r");
    assert_eq!(ran.out, "1\n2\n3\nrefused\n");
    assert!(ran.err.contains("line 7: "), "{ran:?}");
}

#[test]
fn a_bad_line_is_numbered_and_stops_no_other() {
    let input = [b"1\n2d\n\xFF\n", &[b'1'; 70_000][..], b"\n5\n"].concat();
    let ran = fed(&["--json"], "bad.in", input);
    let lines: Vec<Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
    let fault = |line: &Value| json!([line["error"]["kind"], line["error"]["line"]]);
    let faults: Value = lines[1..4].iter().map(fault).collect();
    assert_eq!(faults, json!([["syntax", 2], ["encoding", 3], ["limit", 4]]));
    assert_eq!((ran.status, lines.len(), &lines[4]["results"][0]["total"]), (1, 5, &json!(5)));
}

#[test]
fn quiet_keeps_the_place_of_each_refused_result() {
    let ran = fed(&["-q"], "gaps.in", b"1\n2xd6/@n\n\xFF\n2d\n5\n");
    assert_eq!(ran.out, format!("1\n{}5\n", "refused\n".repeat(4)));
    let list = file("gaps-rolled.txt", "A = 2d\nB = 1\nC = @m; 2\nD = 3\nE = 3d\n");
    let ran = dice(&["-q", "--file", &list, "--all"]);
    assert_eq!(ran.out, "refused\n1\nrefused\nrefused\n3\nrefused\n");
}

#[test]
fn a_name_comes_before_notation() {
    let ran = fed(&["-q", "--faces", "1,2,3", "--file", CLEAN], "names.in", "d20\npause\nd8\n");
    assert_eq!(ran.ok(), "6\n3\n3\n");
    let ran = fed(&["--file", CLEAN], "typo.in", "puase\n");
    assert!(ran.err.contains("line 1: ") && ran.err.contains("`Pause`?"), "{ran:?}");
}

#[test]
fn a_list_with_no_input_is_shown() {
    assert!(dice(&["--file", CLEAN]).ok().contains("Searing Bolts        3 x 4d6\n"));
}

#[test]
fn each_answer_comes_before_the_next_line_is_read() {
    let mut bot = command(&["-q"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(bot.stdout.take().unwrap()).lines();
    for (line, answer) in [("1+1\n", "2"), ("3d1\r", "3"), ("\n4\r\n", "4")] {
        write!(bot.stdin.as_ref().unwrap(), "{line}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(bot.wait().unwrap().success());
}
