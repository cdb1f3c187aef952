use serde_json::json;

use crate::run::{assert_near, dice, each};

const MOVE: &str = r#"table(2d6, ..6: "miss", 7..9: "weak hit", 10..: "strong hit")"#;

#[test]
fn a_band_includes_both_ends() {
    let odds = dice(&["odds", "--json", "2d6", "--vs", "d6/2+5", "--between", "7..9"]).json();
    assert_near(&odds["results"], "between", &[15.0 / 36.0, 0.5]);
    for (roll, band, told) in [
        ("2d6", "7..9", "from 7 to 9: 41.67%"),
        ("d6-4", "-2..-1", "from -2 to -1: 33.33%"),
        ("d6/2", "1/2..1.5", "from 0.5 to 1.5: 50.00%"),
        ("3d6", "3..18", "from 3 to 18: 100.00%"),
        ("2*d6", "3..3", "from 3 to 3: 0.00%"),
        ("1000d6", "1000..1001", "from 1000 to 1001: <1 in 1e10"),
        ("d6!", "1..5000", "from 1 to 5000: >99.99%"),
    ] {
        assert_eq!(dice(&["odds", roll, "--between", band]).ok(), format!("{roll} is {told}\n"));
    }
}

#[test]
fn any_percentile_is_answered() {
    let asked = ["--percentile", "0,25,25.1", "--percentile", "100%"];
    assert_eq!(dice(&[&["odds", "-q", "d4/2"], &asked[..]].concat()).ok(), "1/2\n1/2\n1\n2\n");
    assert_eq!(dice(&["odds", "d100", "--percentile", "90"]).ok(), "d100, percentile 90: 90\n");
    assert_eq!(dice(&["odds", "-q", "d6!", "--percentile", "0,100"]).ok(), "1\nnone\n");
    let odds = dice(&["odds", "--json", "d20", "--percentile", "12.5"]).json();
    let told = json!([{"percent": 12.5, "value": 3, "exact": "3"}]);
    assert_eq!(odds["results"][0]["percentiles"], told);
    let csv = dice(&["odds", "--csv", "d20", "--percentile", "10,90"]).ok();
    assert_eq!(csv, "result,name,notation,percentile_10,percentile_90\n1,,d20,2,18\n");
}

#[test]
fn the_chance_of_a_word_is_answered() {
    let any = dice(&["odds", MOVE, "--word", "weak hit", "--word", "strong hit"]).ok();
    assert!(any.ends_with(" is \"weak hit\" or \"strong hit\": 58.33%\n"), "{any}");
    let coin = r#"d{"miss", "hit"}"#;
    let odds = dice(&["odds", "--json", MOVE, "--vs", coin, "--word", "miss"]).json();
    assert_near(&odds["results"], "word_chance", &[15.0 / 36.0, 0.5]);
    let csv = dice(&["odds", "--csv", "--summary", coin]).ok();
    assert!(csv.ends_with(",,,,hit,0.5\n") && csv.lines().count() == 3, "{csv}");
}

#[test]
fn a_simulation_answers_from_its_counts() {
    let run = ["simulate", "--json", "--seed", "5", "--trials", "1000", "d4"];
    let asked = ["--at-least", "4", "--at-most", "1", "--between", "2..3", "--percentile", "100"];
    let results = &dice(&[&run[..], &asked].concat()).json()["results"];
    let counts: Vec<f64> = serde_json::from_value(each(&results[0]["outcomes"], "count")).unwrap();
    assert_near(results, "at_least", &[counts[3] / 1000.0]);
    assert_near(results, "at_most", &[counts[0] / 1000.0]);
    assert_near(results, "between", &[(counts[1] + counts[2]) / 1000.0]);
    assert_eq!(results[0]["percentiles"][0]["value"], 4);
    let csv = dice(&["simulate", "--csv", "--summary", "--seed", "5", "--trials", "9", "2d1"]).ok();
    assert!(csv.ends_with("probability,trials,seed\n1,,2d1,2.0,2,2,,,9,5\n"), "{csv}");
}

#[test]
fn a_question_that_does_not_fit_is_refused() {
    for (roll, option, value, kind) in [
        (MOVE, "--word", "hit", "unknown_name"),
        ("2d6", "--word", "hit", "out_of_range"),
        (MOVE, "--between", "1..2", "out_of_range"),
        (MOVE, "--percentile", "50", "out_of_range"),
    ] {
        assert_eq!(dice(&["odds", "--json", roll, option, value]).json()["error"]["kind"], kind);
    }
    for (option, value, cause) in [
        ("--between", "7-9", "as `7..9`"),
        ("--between", "9..7", "lower end first"),
        ("--percentile", "101", "from 0 to 100"),
        ("--percentile", "nan", "from 0 to 100"),
    ] {
        let ran = dice(&["odds", "2d6", option, value]);
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn all_missing_variables_are_reported_at_once() {
    for (args, missing) in [
        (&["d20+@a+@b+@a+@c"][..], json!(["a", "c"])),
        (&["odds", "@a; @b+@c", "--vs", "@d+@a"], json!(["a", "c", "d"])),
        (&["simulate", "--trials", "1", "@a+@c", "--var", "e=1..9"], json!(["a", "c"])),
    ] {
        let error = &dice(&[args, &["--json", "--var", "b=1"]].concat()).json()["error"];
        assert_eq!(
            (&error["kind"], &error["missing_variables"]),
            (&json!("missing_variable"), &missing)
        );
    }
    let err = dice(&["@a+@b+@c"]).err;
    assert!(err.contains("the variables `@a`, `@b` and `@c` have no values"), "{err}");
    assert!(err.contains("`--var a=3 --var b=3 --var c=3`"), "{err}");
    for form in [&[][..], &["odds"], &["odds", "--summary"], &["simulate", "--trials", "1"]] {
        assert!(dice(&[form, &["@nd6"]].concat()).err.contains("write `(@n)d6`"), "{form:?}");
    }
}
