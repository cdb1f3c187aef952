//! Whole rules: their breakdowns, words and names.

use serde_json::json;

use crate::run::{at_width, cases, dice, each, file};

const MOVE: &str = r#"table(2d6, ..6: "miss", 7..12: "hit", else: "never")"#;

#[track_caller]
fn assert_tells(faces: &str, notation: &str, lines: &[&str]) {
    assert_eq!(dice(&["--faces", faces, notation]).ok().lines().collect::<Vec<_>>(), lines);
}

#[test]
fn a_breakdown_has_a_line_for_each_step() {
    assert_tells(
        "2,1",
        "let @hp = 3 while @hp > 0 do @hit = d6, @hp = @hp - @hit in @hp",
        &[
            "result = 0",
            "  @hp = 3",
            "  pass 1:",
            "    @hit = d6 (2)",
            "    @hp = @hp (3) - @hit (2) = 1",
            "  pass 2:",
            "    @hit = d6 (1)",
            "    @hp = @hp (1) - @hit (1) = 0",
            "  @hp (0)",
        ],
    );
    assert_tells(
        "1,2,5",
        "repeat(2, weighted(1: 0, 1: d6[gold]))",
        &[
            "result = 5",
            "  repeat 2:",
            "    pass 1: d2 (1) picks row 1: 0",
            "    pass 2:",
            "      d2 (2) picks row 2:",
            "        d6 (5) [gold]",
            "  [gold] = 5",
        ],
    );
}

#[test]
fn punctuation_in_a_word_or_a_label_ends_no_line() {
    assert_tells(
        "4",
        r#"let @n = d6[a, ": (], @w = "b, [: (" in @w"#,
        &[
            r#"result = "b, [: (""#,
            r#"  @n = d6 (4) [a, ": (] = 4"#,
            r#"  @w = "b, [: (""#,
            r#"  @w ("b, [: (")"#,
        ],
    );
}

#[test]
fn a_breakdown_fits_the_terminal() {
    let out = at_width(30, &["count(40d6 >= 5)"]);
    assert!(out.lines().all(|line| line.len() <= 30), "{out}");
}

#[test]
fn json_has_words_names_and_symbols() {
    let rule = r#"let @n = d6/2, @w = d{"up", "down"}, @p = 2d{"a"+"b", ""} in @w; 7"#;
    let results = &dice(&["--json", "--faces", "3,2,1,2", rule]).json()["results"];
    assert_eq!(each(results, "word"), json!(["down", null]));
    let names = json!([
        {"name": "n", "exact": "3/2", "word": null},
        {"name": "w", "exact": null, "word": "down"},
        {"name": "p", "exact": null, "word": null},
    ]);
    assert_eq!(each(results, "names"), json!([names, []]));
    let terms = &results[0]["terms"];
    assert_eq!(each(terms, "name"), json!([null, "n", null, "w", null, "p", null]));
    assert_eq!(each(terms, "word"), json!([null, null, "down", "down", null, null, "down"]));
    let symbols = [0, 2, 4].map(|term| each(&terms[term]["dice"], "symbols"));
    assert_eq!(symbols, [json!([null]), json!([["down"]]), json!([["a", "b"], []])]);

    let line = format!("{MOVE}; d2; d4");
    for form in [&["odds"][..], &["simulate", "--trials", "999", "--seed", "1"]] {
        let results = &dice(&[form, &["--json", &line]].concat()).json()["results"];
        assert_eq!(each(results, "words"), json!([["miss", "hit", "never"], null, null]));
        assert_eq!(each(&results[0]["outcomes"], "word"), json!(["miss", "hit"]));
        assert_eq!(each(&results[1]["outcomes"], "word"), json!([null, null]));
    }
    let contests = &dice(&["odds", "--json", &line]).json()["contests"];
    assert_eq!([each(contests, "first"), each(contests, "second")], [json!([1]), json!([2])]);
}

#[test]
fn people_see_words_and_never_their_indices() {
    assert_eq!(dice(&["--quiet", "--faces", "3,4", MOVE]).ok(), "hit\n");
    let summary = dice(&["odds", "--summary", MOVE]).ok();
    assert_eq!(summary, format!("{MOVE}  miss 41.67%, hit 58.33%, never 0.00%\n"));
    for form in [&["odds"][..], &["simulate", "--trials", "999", "--seed", "1"]] {
        let chart = dice(&[form, &[MOVE]].concat()).ok();
        let rows = chart.lines().skip(1).map_while(|line| line.split_whitespace().next());
        assert_eq!(rows.collect::<Vec<_>>(), ["word", "miss", "hit", "never"]);
        assert!(!chart.contains("mean") && !chart.contains("at least"), "{chart}");
    }
}

#[test]
fn words_stay_text_in_a_spreadsheet_and_a_terminal() {
    let rule = "d{\"=1+1\", \"a\u{202E}é\"}";
    let sheet = dice(&["odds", "--csv", rule]).ok();
    assert!(sheet.starts_with('\u{FEFF}'));
    assert!(sheet.contains(",'=1+1,0.5,,\n") && sheet.ends_with(",a\u{FFFD}é,0.5,,\n"), "{sheet}");
    for form in [
        &["--faces", "2"][..],
        &["--faces", "2", "--quiet"],
        &["--faces", "2", "--json"],
        &["odds"],
        &["odds", "--summary"],
        &["simulate", "--trials", "99", "--csv"],
    ] {
        assert!(!dice(&[form, &[rule]].concat()).ok().contains('\u{202E}'), "{form:?}");
    }
}

#[test]
fn what_needs_an_order_refuses_words() {
    for (args, option) in [
        (&["odds", MOVE, "--vs", "d6"][..], "--vs"),
        (&["odds", "--summary", "d6", "--vs", MOVE], "--vs"),
        (&["simulate", "--trials", "9", "d6", "--vs", MOVE], "--vs"),
        (&["odds", MOVE, "--at-least", "1"], "--at-least"),
        (&["odds", MOVE, "--at-most", "1"], "--at-most"),
    ] {
        let ran = dice(&[args, &["--json"]].concat());
        assert_eq!((ran.status, &ran.json()["error"]["kind"]), (1, &json!("out_of_range")));
        assert!(ran.json()["error"]["hint"].as_str().unwrap().contains(option));
    }
}

#[test]
fn a_name_has_odds() {
    let rule = r#"let @n = d4, @side = d{"heads", "tails"} in if @n > 1 then @side else "edge""#;
    for name in ["n", "@n"] {
        assert_eq!(dice(&["odds", "--of", name, rule, "--at-least", "4", "-q"]).ok(), "0.25\n");
    }
    let summary = dice(&["odds", "--of", "n", "--summary", rule]).ok();
    assert_eq!(summary, format!("@n of {rule}  mean 2.5, min 1, max 4\n"));
    let odds = dice(&["odds", "--of", "side", "--json", rule]).json();
    assert_eq!(odds["results"][0]["words"], json!(["heads", "tails"]));
    let unknown = dice(&["odds", "--of", "m", "--json", rule]).json();
    assert_eq!(unknown["error"]["kind"], "unknown_name");
}

#[test]
fn the_odds_of_an_endless_loop_blame_the_loop() {
    let refused = dice(&["odds", "--work-limit", "1000", "let @a = 1 while @a do @a = @a+1 in @a"]);
    assert!(refused.err.contains("each pass"), "{refused:?}");
}

#[test]
fn a_refusal_shows_the_line_of_the_rule_that_is_at_fault() {
    let rule = "let @a = d6 # first\n  in @a + @b\n  + 1";
    let marked = "\n  2 |   in @a + @b\n    |           ^^\n";
    assert!(dice(&[rule]).err.contains(marked));
    assert!(dice(&["let @a = d6\nin @a +\n"]).err.contains("\n  2 | in @a +\n    |        ^"));
}

#[test]
fn a_list_holds_rules_of_several_lines() {
    let text = "Bite: d6\nTwice =\n  let @n = roll(\"Bite\") # once\n  in @n + @n + @str\n";
    let list = file("rules.txt", text);
    let rolled = dice(&["--file", &list, "twice", "--var", "str=1", "--faces", "4", "-q"]);
    assert_eq!(rolled.ok(), "9\n");
    let refused = dice(&["--file", &list, "twice"]).err;
    assert!(refused.contains("rules.txt:2: ") && refused.contains("2 | "), "{refused}");
    assert_eq!(dice(&["--file", &list]).ok().lines().count(), 3);
}

#[test]
fn every_game_rule_is_told_without_being_repeated_and_has_its_odds() {
    for case in cases("mechanics.jsonl") {
        let notation = case["notation"].as_str().unwrap();
        let told = dice(&["--seed", "1", notation]).ok();
        assert!(!["let ", " then ", "table("].iter().any(|text| told.contains(text)), "{told}");
        let chart = dice(&["odds", notation]).ok();
        assert_eq!(chart.contains("mean"), case.get("mean").is_some(), "{chart}");
    }
}
