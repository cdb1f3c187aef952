use serde_json::json;

use crate::run::{assert_near, at_width, dice, each, file};

/// They hit on `ac - 7` and `ac - 2`, for 11 and 21 on average, so the second pays up to 17.
const PLAIN: &str = "if d20+7 >= @ac then 2d6+4 else 0";
const POWER: &str = "if d20+2 >= @ac then 2d6+14 else 0";

fn lines(text: &str) -> Vec<String> {
    text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn one_command_finds_where_a_feat_stops_paying() {
    let list = file("feat.txt", format!("Plain = {PLAIN}\nPower = {POWER}\n"));
    let out = dice(&["odds", "--file", &list, "plain", "--vs", "power", "--var", "ac=16..19"]).ok();
    let rows = ["16 6.60 7.35 Power", "17 6.05 6.30", "18 5.50 5.25 ← Plain", "19 4.95 4.20"];
    assert_eq!(lines(&out)[..2], ["mean", "@ac Plain Power highest"]);
    assert_eq!(lines(&out)[2..], rows);
    assert_eq!(dice(&["odds", "--file", &list, "--all", "--var", "ac=16,17..19"]).ok(), out);
}

#[test]
fn long_rolls_have_letters_and_ties_are_told() {
    let out = dice(&["odds", PLAIN, "--vs", "5.5", "--var", "ac=17..19"]).ok();
    assert_eq!(lines(&out)[1..4], [&format!("A {PLAIN}"), "B 5.5", "@ac A B highest"]);
    assert_eq!(lines(&out)[4..], ["17 6.05 5.50 A", "18 5.50 5.50 ← A = B", "19 4.95 5.50 ← B"]);
}

#[test]
fn a_sweep_shows_the_chance_that_was_asked_for() {
    let out = dice(&["odds", "d20+@b", "--var", "b=0,5", "--at-least", "15"]).ok();
    assert_eq!(lines(&out), ["chance of at least 15", "@b d20+@b", "0 30.00%", "5 55.00%"]);
    let quiet = dice(&["odds", "d4+@b", "--var", "b=0..2", "--at-most", "3", "-q"]).ok();
    assert_eq!(quiet, "0.75\n0.5\n0.25\n");
}

#[test]
fn a_sweep_of_words_has_a_column_for_each() {
    let out = dice(&["odds", r#"if d4+@b >= 4 then "hit" else "miss""#, "--var", "b=0,3"]).ok();
    assert_eq!(lines(&out)[1..], ["@b hit miss", "0 25.00% 75.00%", "3 100.00% 0.00%"]);
}

#[test]
fn two_variables_give_a_grid_that_fits_the_width() {
    let args = ["odds", "(@n)d6+@b", "--vs", "8", "--var", "n=1,2", "--var", "b=0..2"];
    let out = lines(&dice(&args).ok());
    assert_eq!(
        out[2..6],
        ["A (@n)d6+@b", r"@n \ @b 0 1 2", "1 3.50 4.50 5.50", "2 7.00 8.00 9.00"]
    );
    assert_eq!(out[out.len() - 4..], ["highest", r"@n \ @b 0 1 2", "1 B B B", "2 B A = B A"]);

    let narrow = at_width(20, &args);
    assert!(narrow.lines().all(|line| line.len() <= 20), "{narrow}");
    assert_eq!(lines(&narrow)[7..10], [r"@n \ @b 2", "1 5.50", "2 9.00"]);
}

#[test]
fn three_variables_give_a_row_for_each_combination() {
    let out =
        dice(&["odds", "@a+@b+@c", "--var", "a=1,2", "--var", "b=10..10", "--var", "c=0,100"]);
    assert_eq!(
        lines(&out.ok())[2..],
        ["1 10 0 11.00", "1 10 100 111.00", "2 10 0 12.00", "2 10 100 112.00"]
    );
}

#[test]
fn json_has_a_result_for_each_roll_and_combination() {
    let most = i64::MAX.to_string();
    let fixed = format!("big={most}");
    let args = ["odds", "--json", "d4+@a", "--vs", "d6", "--var", "a=-1,2", "--var", &fixed];
    let odds = dice(&args).json();
    let given = |a| json!({"a": a, "big": most});
    let variables = json!([given("-1"), given("-1"), given("2"), given("2")]);
    assert_eq!(each(&odds["results"], "variables"), variables);
    assert_near(&odds["results"], "mean", &[1.5, 3.5, 4.5, 3.5]);
    assert_eq!(each(&odds["contests"], "first"), json!([0, 2]));
    assert_near(&odds["contests"], "beats", &[3.0 / 24.0, 14.0 / 24.0]);
}

#[test]
fn csv_has_a_column_for_each_swept_variable() {
    let csv = |more: &[&str]| {
        dice(&[&["odds", "--csv", "d2+@min*@k", "--var", "min=0,1", "--var", "k=1"], more].concat())
            .ok()
    };
    assert_eq!(
        csv(&["--summary"]),
        "result,name,notation,mean,min,max,word,probability,var.min\n\
         1,,d2+@min*@k,1.5,1,2,,,0\n2,,d2+@min*@k,2.5,2,3,,,1\n"
    );
    assert_eq!(
        csv(&["--at-least", "2", "--at-most", "2"]),
        "result,name,notation,at_least,at_most,min\n\
         1,,d2+@min*@k,0.5,1.0,0\n2,,d2+@min*@k,1.0,0.5,1\n"
    );
    let whole = csv(&[]);
    assert!(whole.starts_with("result,name,notation,value,probability,at_least,at_most,min\n"));
    assert!(whole.ends_with("\n2,,d2+@min*@k,3,0.5,0.5,1.0,1\n"), "{whole}");
}

#[test]
fn each_simulated_row_is_what_that_value_gives_alone() {
    let simulate = |n| {
        let args = ["simulate", "--json", "--seed", "3", "--trials", "500", "(@n)d6", "--var", n];
        dice(&args).json()["results"].clone()
    };
    assert_eq!(simulate("n=1..2"), json!([simulate("n=1")[0], simulate("n=2")[0]]));
    let out = dice(&["simulate", "--seed", "3", "--trials", "9", "(@n)d1", "--var", "n=2,4"]).ok();
    assert_eq!(lines(&out), ["mean", "@n (@n)d1", "2 2.00", "4 4.00", "", "trials 9, seed 3"]);
}

#[test]
fn a_refused_combination_hides_no_other() {
    let ran = dice(&["odds", "(@n)d6", "--var", "n=-2..1"]);
    assert_eq!(lines(&ran.out)[2..], ["-2 refused", "-1 refused", "0 0.00", "1 3.50"]);
    assert_eq!((ran.status, ran.err.matches("error: with @n = -").count()), (1, 1), "{ran:?}");

    let odds = dice(&["odds", "--json", "6/@n", "--var", "n=0,2"]).json();
    assert_near(&odds["results"], "mean", &[3.0]);
    assert_eq!(each(&odds["errors"], "kind"), json!(["division_by_zero"]));
    assert_eq!(odds["error"]["variables"], json!({"n": "0"}));
}

#[test]
fn quiet_has_a_line_for_each_value_even_if_it_is_refused() {
    let asked = ["-q", "--var", "n=-1..1", "--at-least", "2", "--percentile", "100"];
    for form in [&["odds"][..], &["simulate", "--trials", "3"]] {
        let ran = dice(&[form, &["2/@n; 1", "--vs", "@n"], &asked].concat());
        let expected = "0 -2 0 1 0 -1 refused refused refused refused 0 0 1 2 0 1 0 1";
        assert_eq!((ran.status, lines(&ran.out).join(" ")), (1, expected.into()));
    }
    let ran = dice(&["odds", "-q", "(@n)d6", "--var", "n=-2..-1", "--at-least", "1"]);
    assert_eq!((ran.status, &*ran.out), (1, "refused\nrefused\n"));
    let list = file("gaps.txt", "A = 2d\nB = 2/@n\nC = @m\nD = 3d\nE = 7\n");
    let ran =
        dice(&["odds", "-q", "--file", &list, "--all", "--var", "n=0,1", "--percentile", "50"]);
    let expected = "refused refused refused refused 7 refused 2 refused refused 7";
    assert_eq!(lines(&ran.out).join(" "), expected);
}

#[test]
fn the_lowest_roll_can_be_asked_for() {
    let out = dice(&["odds", "d6+@a", "--vs", "4.5", "--var", "a=0..2", "--lowest"]).ok();
    let rows = ["0 3.50 4.50 d6+@a", "1 4.50 4.50 ← d6+@a = 4.5", "2 5.50 4.50 ← 4.5"];
    assert_eq!(lines(&out)[1], "@a d6+@a 4.5 lowest");
    assert_eq!(lines(&out)[2..], rows);
    let grid = ["odds", "@a", "--vs", "@b", "--var", "a=1,4", "--var", "b=2,3", "--lowest"];
    assert!(lines(&dice(&grid).ok()).join("|").ends_with(r"lowest|@a \ @b 2 3|1 A A|4 B B"));

    for idle in [&["2d20", "--vs", "d6"][..], &["(@n)d20", "--var", "n=1..2"]] {
        let ran = dice(&[&["odds", "--lowest"], idle].concat());
        assert!(ran.out.is_empty() && ran.err.contains("`2d20kl`"), "{ran:?}");
    }
}

#[test]
fn no_roll_is_highest_beside_one_without_a_maximum() {
    let out = dice(&["odds", "(@n)d6!", "--vs", "d4", "--var", "n=0,1", "--percentile", "100"]);
    assert_eq!(lines(&out.ok())[2..], ["0 0 4 d4", "1 none 4 ?"]);
}

#[test]
fn the_later_value_of_a_name_counts_and_an_idle_sweep_is_a_warning() {
    let out = dice(&["odds", "--summary", "d6+@a", "--var", "a=1..9", "--var", "a=2"]).ok();
    assert_eq!(out, "d6+@a  mean 5.5, min 3, max 8\n");
    let ran = dice(&["odds", "d6", "--var", "a=1,2"]);
    assert!(ran.status == 0 && ran.err.contains("`@a` is swept, but no roll uses it"), "{ran:?}");
}

#[test]
fn a_bad_sweep_is_told_its_cause() {
    for (values, cause) in [
        ("a=25..10", "lower end first, as `10..25`"),
        ("a=10-25", "two dots"),
        ("a=1..", "a number is missing"),
        ("a=1,,2", "a number is missing"),
        ("a=0...3", "needs a step"),
        ("a=0.5..2", "needs a step"),
        ("a=1..2:0", "above 0"),
        ("a=1:5", "a step follows a range"),
        ("a=0..1:0.000001", "limited to 100000 results"),
        ("a=1,000", "write thousands as `1000`"),
        ("a=-9223372036854775808..9223372036854775807", "limited to 100000 results"),
    ] {
        let ran = dice(&["odds", "d6+@a", "--var", values]);
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
    let rolled = dice(&["d6+@a", "--var", "a=1..2"]);
    assert!(rolled.status == 2 && rolled.err.contains("a roll takes one value"), "{rolled:?}");
    let grid = dice(&["odds", "--json", "2xd6+@a+@b", "--var", "a=1..300", "--var", "b=1..300"]);
    assert_eq!(grid.json()["error"]["kind"], "limit");
}
