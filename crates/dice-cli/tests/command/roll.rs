use serde_json::json;

use crate::run::{at_width, dice, each};

#[test]
fn words_are_joined_and_may_start_with_a_minus() {
    for (args, total) in [
        (&["--faces", "1,3", "-q", "2d6", "+", "5"][..], "9\n"),
        (&["-2d6", "--faces", "1,3", "-q"], "-4\n"),
        (&["-q", "2d6", "-1", "--faces=1,3", "-", "1"], "2\n"),
        (&["-dF", "--faces", "-1", "--quiet"], "1\n"),
        (&["-q", "--faces", "4", "--", "--d6"], "4\n"),
        (&["-q", "--faces", "5", "d6/2"], "5/2\n"),
        (&["-q", "--var", "a=1", "--var", "@b=-2", "--var", "a=7", "@a+@b"], "5\n"),
    ] {
        assert_eq!(dice(args).ok(), total, "{args:?}");
    }
}

#[test]
fn an_unseeded_roll_shows_a_seed_that_replays_it() {
    let first = dice(&["--show-seed", "20d1000"]);
    let seed = first.err.trim().strip_prefix("seed ").unwrap();
    assert_eq!(dice(&["--seed", seed, "20d1000"]).ok(), first.out);
    assert_ne!(dice(&["20d1000"]).ok(), first.out);

    let first = dice(&["--json", "20d1000"]).json();
    assert_eq!(
        dice(&["--json", "--seed", first["seed"].as_str().unwrap(), "20d1000"]).json(),
        first
    );
}

#[test]
fn dice_are_told_apart_without_colour() {
    for (faces, notation, shown) in [
        ("6,5,1,3", "4d6k3", "4d6k3 = 14  (6↑, 5, ~1~, 3)\n"),
        ("1", "d20+5", "d20+5 = 6  (1↓)\n"),
        ("1,4", "d6r", "d6r = 4  (1r 4)\n"),
        ("6,2", "d6!", "d6! = 8  (6!+2=8↑)\n"),
        ("8,2,5", "3d10>=8f2", "3d10>=8f2 = 0  (8*, 2f, 5)\n"),
        ("-1,1", "2dF", "2dF = 0  (-1, 1)\n"),
        ("5", "d6/2", "d6/2 = 5/2 = 2.5  (5)\n"),
        ("5", "d6/3", "d6/3 = 5/3 ≈ 1.667  (5)\n"),
        (
            "2,7",
            "{d6,d8}k1",
            "{d6,d8}k1 = 7\n  ~d6~      = 2  (2)\n  d8        = 7  (7)\n  {d6,d8}k1 = 7  (~2~, 7)\n",
        ),
    ] {
        assert_eq!(dice(&["--faces", faces, notation]).ok(), shown);
    }
}

#[test]
fn many_dice_wrap_between_dice() {
    let shown = at_width(40, &["--seed", "1", "60d100"]);
    assert!(shown.lines().all(|line| line.chars().count() <= 40), "{shown}");
    let unwrapped = dice(&["--seed", "1", "60d100"]).ok();
    assert_eq!(unwrapped.lines().count(), 1);
    assert!(shown.split_whitespace().eq(unwrapped.split_whitespace()));
}

#[test]
fn json_holds_the_breakdown() {
    let roll = dice(&["--json", "--faces", "1,3,6,2", "10 - 2d6r!k1[fire] # hot"]).json();
    assert_eq!(roll["seed"], json!(null));
    let result = &roll["results"][0];
    assert_eq!((&result["total"], &result["comment"]), (&json!(2), &json!("hot")));
    assert_eq!(result["labels"], json!([{"label": "fire", "total": -8, "exact": "-8"}]));
    let term = &result["terms"][0];
    assert_eq!((&term["start"], &term["end"]), (&json!(5), &json!(12)));
    assert_eq!((&term["label"], &term["is_subtracted"]), (&json!("fire"), &json!(true)));
    assert_eq!(each(&term["dice"], "value"), json!([8, 3]));
    assert_eq!(each(&term["dice"], "is_dropped"), json!([false, true]));
    assert_eq!(each(&term["dice"], "is_natural_highest"), json!([true, false]));
    let faces = &term["dice"][0]["faces"];
    assert_eq!(each(faces, "value"), json!([1, 6, 2]));
    assert_eq!(each(faces, "is_rerolled"), json!([true, false, false]));
    assert_eq!(each(faces, "is_exploded"), json!([false, true, false]));
}

#[test]
fn a_die_of_a_dropped_term_is_not_kept() {
    let roll = dice(&["--json", "--faces", "2,7", "max(d6,d8)"]).json();
    let die = |term: usize| &roll["results"][0]["terms"][term]["dice"][0];
    assert_eq!(
        [&die(0)["is_dropped"], &die(0)["is_kept"], &die(1)["is_kept"]],
        [false, false, true]
    );
}

#[test]
fn json_loses_no_digit() {
    let seed = u64::MAX.to_string();
    let roll = dice(&["--json", "--seed", &seed, "d{9007199254740993}; 5/2"]).json();
    assert_eq!(roll["seed"], json!(seed));
    assert_eq!(each(&roll["results"], "total"), json!([9007199254740993i64, 2.5]));
    assert_eq!(each(&roll["results"], "exact"), json!(["9007199254740993", "5/2"]));
    assert_eq!(roll["results"][0]["terms"][0]["dice"][0]["exact"], "9007199254740993");
}

#[test]
fn refused_input_exits_with_1_and_shows_no_total() {
    for (args, kind) in [
        (&["2d6", "x", "5"][..], "ambiguous"),
        (&[""], "syntax"),
        (&["d20+@str"], "missing_variable"),
        (&["--faces", "1,2", "d6"], "faces_left_over"),
        (&["--faces", "7", "d6"], "invalid_face"),
        (&["--faces", "", "d6"], "faces_exhausted"),
        (&["--file", "no-such-file", "--all"], "io"),
    ] {
        let text = dice(args);
        assert_eq!((text.status, text.out.as_str()), (1, ""), "{args:?}");
        let json = dice(&[args, &["--json"]].concat());
        assert_eq!((json.status, &json.json()["error"]["kind"]), (1, &json!(kind)));
        assert!(text.err.contains(json.json()["error"]["message"].as_str().unwrap()));
    }
    let needed = &dice(&["--json", "--faces", "3", "d6+d8"]).json()["error"]["needed_die"];
    assert_eq!(needed, &json!({"notation": "d8", "sides": 8}));
}

#[test]
fn roll_is_no_subcommand_and_the_hint_says_so() {
    let ran = dice(&["roll", "2d6"]);
    assert!(ran.status == 1 && ran.err.contains("leave out `roll`"), "{ran:?}");
}

#[test]
fn wrong_usage_exits_with_2_and_names_the_cause() {
    for (args, cause) in [
        (&["--sed", "1", "d6"][..], "--seed"),
        (&["d6", "--seed"], "a value is required"),
        (&["--seed", "-1", "d6"], "a seed is a whole number"),
        (&["--seed", "1", "--faces", "1", "d6"], "cannot be used with"),
        (&["--faces", "1,x", "d6"], "`x` is not a whole number"),
        (&["--var", "str", "d6"], "as `str=3`"),
        (&["--var", "1x=2", "d6"], "not a variable's name"),
        (&["--var", "x=15%", "d6"], "leave out the `%`"),
        (&["--all"], "--file"),
        (&["--file", "list.txt", "--all", "name"], "cannot be used with"),
    ] {
        let ran = dice(args);
        assert!(ran.status == 2 && ran.err.contains(cause), "{args:?}: {ran:?}");
    }
}

#[test]
fn the_draws_of_the_json_roll_the_same_dice_again() {
    let notation = "2x2d6r<3+3; 3d4es; weighted(1: d8, 1: 2d{5,7})";
    let rolled = dice(&["--json", "--seed", "9", notation]).json()["results"].take();
    let draws = rolled.as_array().unwrap().iter().flat_map(|one| one["draws"].as_array().unwrap());
    let faces: Vec<String> = draws.map(ToString::to_string).collect();
    assert_eq!(dice(&["--json", "--faces", &faces.join(","), notation]).json()["results"], rolled);

    // Both dice are thrown before the first is rerolled.
    let results = dice(&["--json", "--faces", "1,5,4,2", "2d6r; d4"]).json()["results"].take();
    assert_eq!(each(&results, "draws"), json!([[1, 5, 4], [2]]));
    assert_eq!(results[1]["terms"][0]["dice"][0]["index"], 2);
}
