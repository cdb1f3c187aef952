//! How what is typed finds the rolls of a list.

use serde_json::json;

use crate::run::{assert_near, dice, each, fed, file};

const COMPOSED: &str = "\u{C9}p\u{E9}e";
const DECOMPOSED: &str = "E\u{301}pe\u{301}e";
const MIXED: &str = "\u{E9}PE\u{301}E";

#[test]
fn notation_can_use_the_list() {
    let list = file("uses.txt", "Sword = d8+@str # sharp\nd6 = 100\nVolley = 2xd6\nBad = 2d\n");
    let given = ["--file", &list, "--var", "str=1"];
    let twice = r#"2*roll("sword")"#;
    assert_eq!(dice(&[&given[..], &["-q", "--faces", "5", twice]].concat()).out, "12\n");
    assert_eq!(fed(&[&given[..], &["-q", "--faces", "5"]].concat(), "uses.in", twice).out, "12\n");
    // A name comes before notation.
    let rivals = ["odds", "--json", twice, "--vs", "sword", "--vs", "d4", "--vs", "d6"];
    let odds = dice(&[&rivals[..], &given].concat()).json();
    assert_near(&odds["results"], "mean", &[11.0, 5.5, 2.5, 100.0]);

    for (typed, kind, marked) in [
        (r#"1+roll("Swrod")"#, "unknown_name", 2..15),
        (r#"1+roll("Volley")"#, "several_results", 2..16),
        (r#"roll("Bad")+1"#, "syntax", 0..11),
        (r#"roll("Sword") + + )"#, "syntax", 18..19),
    ] {
        let error = &dice(&["--json", "--file", &list, typed]).json()["error"];
        let told = json!([error["kind"], error["input"], error["start"], error["end"]]);
        assert_eq!(told, json!([kind, typed, marked.start, marked.end]));
    }
    assert!(dice(&["--file", &list, r#"roll("Swrod")"#]).err.contains("did you mean `Sword`?"));
}

#[test]
fn names_match_in_composed_or_decomposed_unicode() {
    for (index, saved) in [COMPOSED, DECOMPOSED, MIXED].into_iter().enumerate() {
        let list = file(&format!("accents-{index}.txt"), format!("{saved} = 7\n"));
        for typed in [COMPOSED, DECOMPOSED, MIXED] {
            assert_eq!(dice(&["-q", "--file", &list, typed]).ok(), "7\n");
            let twice = format!("roll(\"{typed}\") + roll(“{typed}”)");
            assert_eq!(dice(&["-q", "--file", &list, &twice]).ok(), "14\n");
        }
    }
}

#[test]
fn a_reference_to_a_bad_line_stays_refused_in_any_spelling() {
    let list = file("accents-bad.txt", format!("{COMPOSED} = roll(\"None\")\n"));
    let ran = dice(&["--file", &list, &format!("roll(\"{DECOMPOSED}\")")]);
    assert!(ran.status == 1 && ran.err.contains("because line 1 is bad"), "{ran:?}");
}

#[test]
fn check_tells_of_spellings_that_a_game_would_keep_apart() {
    let list = file("accents-twins.txt", format!("{COMPOSED} = 1\n{DECOMPOSED} = 2\n"));
    assert!(dice(&["check", &list]).err.contains(":2:1: line 1 is also named"));
    assert_eq!(dice(&["-q", "--file", &list, DECOMPOSED]).ok(), "2\n");

    let list = file("accents-used.txt", format!("{COMPOSED} = 1\nA = roll(\"{DECOMPOSED}\")\n"));
    assert!(dice(&["check", &list]).out.contains("other Unicode characters that look alike"));
}

#[test]
fn check_warns_of_names_that_were_not_meant_as_names() {
    let text = "#Fireball = 8d6\n// Bite = d6\n@str = 3\n2d6 = 7\n# Off = d4\n12 = d6\nC# = d8\n";
    let ran = dice(&["check", "--json", &file("odd-names.txt", text)]);
    assert_eq!((ran.status, each(&ran.json()["warnings"], "line")), (0, json!([1, 2, 3, 4])));
    let causes =
        ["commented out", "commented out", "gives the variable no value", "itself notation"];
    assert_eq!(ran.err.lines().count(), causes.len());
    assert!(ran.err.lines().zip(causes).all(|(line, cause)| line.contains(cause)), "{ran:?}");
}
