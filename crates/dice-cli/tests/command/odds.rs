use serde_json::{Value, json};

use crate::run::{BAD_LINES, CLEAN, Ran, at_width, dice, each};

#[track_caller]
fn assert_near(actual: &Value, expected: f64) {
    assert!((actual.as_f64().unwrap() - expected).abs() < 1e-12, "{actual} is not {expected}");
}

fn chart(columns: usize, args: &[&str]) -> String {
    at_width(columns, &[&["odds"], args].concat())
}

/// The label and the percentage of each row of a chart of one roll.
fn rows(chart: &str) -> Vec<(String, f64)> {
    let row = |line: &str| {
        let mut cells = line.split("  ").map(str::trim).filter(|cell| !cell.is_empty());
        let (label, chance) = (cells.next()?, cells.next()?.replace(',', ""));
        let percent = match chance.strip_prefix("1 in ") {
            Some(rarity) => 100.0 / rarity.parse::<f64>().ok()?,
            None => chance.strip_suffix('%')?.parse().ok()?,
        };
        Some((label.to_string(), percent))
    };
    chart.lines().filter_map(row).collect()
}

#[test]
fn json_gives_each_result_its_odds() {
    let odds = dice(&["odds", "--json", "--var", "b=3", "2x2d6", "+", "@b; -d6!; d2/2"]).json();
    let results = &odds["results"];
    assert_eq!(each(results, "min"), json!([5, 5, null, 0.5]));
    assert_eq!(each(results, "max_exact"), json!(["15", "15", "-1", "1"]));
    assert_near(&results[1]["mean"], 10.0);
    assert_near(&results[1]["std_dev"], (35.0f64 / 6.0).sqrt());
    let seven = &results[1]["outcomes"][2];
    assert_eq!(seven["value"], 7);
    assert_near(&seven["probability"], 3.0 / 36.0);
    assert_near(&seven["at_least"], 33.0 / 36.0);
    assert_near(&seven["at_most"], 6.0 / 36.0);
    assert!(results[2]["omitted"].as_f64().unwrap() > 0.0);
}

#[test]
fn the_first_roll_meets_each_other() {
    let contests = &dice(&["odds", "--json", "d6; 4", "--vs", "-d4"]).json()["contests"];
    assert_eq!(each(contests, "second"), json!([1, 2]));
    assert_near(&contests[0]["beats"], 2.0 / 6.0);
    assert_near(&contests[0]["ties"], 1.0 / 6.0);
    assert_near(&contests[0]["loses"], 3.0 / 6.0);
    assert!(dice(&["odds", "2d6", "vs", "d12"]).err.contains("`2d6 --vs d12`"));
}

#[test]
fn a_roll_meets_its_like() {
    let contests = &dice(&["odds", "--json", "2xd4", "--vs", "1d4"]).json()["contests"];
    assert_eq!(each(contests, "second"), json!([1, 2]));
    assert_near(&contests[1]["ties"], 0.25);

    let shown = dice(&["odds", "2xd4", "--vs", "1d4"]).ok();
    assert_eq!(shown.matches("d4 against d4\nbeats 37.50%, ties 25.00%").count(), 1, "{shown}");
}

#[test]
fn an_answer_is_certain_or_impossible_only_if_it_is() {
    for (notation, flag, total, answer) in [
        ("d20+5", "--at-least", "15", "55.00%"),
        ("d6/2", "--at-most", "1/2", "16.67%"),
        ("3d6", "--at-least", "-2", "100.00%"),
        ("3d6", "--at-least", "18.5", "0.00%"),
        ("8d6", "--at-least", "48", "1 in 1,679,616"),
        ("3d6", "--at-least", "18", "0.46% (1 in 216)"),
        ("20d6", "--at-least", "120", "1 in 3.66e15"),
        ("30d6", "--at-least", "31", ">99.99%"),
        ("d6!", "--at-least", "5000", "<1 in 1e10"),
        ("d6!", "--at-most", "5000", ">99.99%"),
    ] {
        let told = dice(&["odds", notation, flag, total]).ok();
        assert_eq!(told.trim_end().split_once(": ").unwrap().1, answer, "{told}");
    }
    assert_near(&dice(&["odds", "d4", "--at-least", "4", "-q"]).json(), 0.25);
    let both = dice(&["odds", "d4", "--at-least", "4", "--at-most", "3", "--json"]).json();
    assert_near(&both["results"][0]["at_least"], 0.25);
    assert_near(&both["results"][0]["at_most"], 0.75);
}

#[test]
fn rare_chances_are_told_apart_and_line_up() {
    let loot = r#"weighted(999989: "junk", 10: "gem", 1: "relic")"#;
    let summary = dice(&["odds", "--summary", loot]).ok();
    assert!(
        summary.ends_with("junk >99.99%, gem 1 in 100,000, relic 1 in 1,000,000\n"),
        "{summary}"
    );
    let words = chart(80, &[loot]);
    assert!(words.ends_with("  gem    1 in 100,000\nrelic  1 in 1,000,000\n"), "{words}");

    let numbers = chart(80, &["weighted(999989: 0, 10: 1, 1: 2)"]);
    let rows = "      1    1 in 100,000     1 in 90,909\n      2  1 in 1,000,000  1 in 1,000,000\n";
    assert!(numbers.contains(rows), "{numbers}");
    assert!(chart(80, &["8d6", "--vs", "47"]).contains("beats 1 in 1,679,616, ties 1 in 209,952"));
    assert!(chart(80, &["1100d2", "--every"]).lines().nth(2).unwrap().contains("<1 in 1e10"));
    // The last totals that are listed are as rare as those that are not.
    assert!(chart(80, &["d2!", "--every"]).contains("<1 in 1e10"));
}

#[test]
fn a_bound_that_is_unknown_is_told_from_none() {
    for (roll, told, cell) in
        [("d6!", "none", ""), ("let @n = d6! in @n*@n-@n", "unknown", "unknown")]
    {
        let odds = |more: &[&str]| dice(&[&["odds", roll], more].concat());
        for form in
            [&[][..], &["--summary"], &["--percentile", "100"], &["-q", "--percentile", "100"]]
        {
            assert!(odds(form).ok().trim_end().ends_with(told), "{roll} {form:?}");
        }
        for form in [&["--json"][..], &["--json", "--summary"]] {
            let result = &odds(form).json()["results"][0];
            assert_eq!(
                json!([result["max"], result["knows_bounds"]]),
                json!([null, told == "none"])
            );
        }
        assert!(odds(&["--csv", "--summary"]).ok().ends_with(&format!(",{cell},,\n")));
        assert!(odds(&["--csv", "--percentile", "100"]).ok().ends_with(&format!(",{cell}\n")));
    }
}

#[test]
fn a_roll_and_its_odds_both_keep_fractions() {
    let rolled = dice(&["-q", "--faces", "1,2,3", "3xd3/2"]).ok();
    assert_eq!(rolled, "1/2\n1\n3/2\n");
    let simulated = ["simulate", "--json", "--seed", "1", "--trials", "99", "d3/2"];
    for study in [&["odds", "--json", "d3/2"][..], &simulated] {
        let totals = each(&dice(study).json()["results"][0]["outcomes"], "exact");
        assert_eq!(totals, json!(rolled.lines().collect::<Vec<_>>()));
    }
}

#[test]
fn a_near_miss_names_the_match() {
    let rule = r#"let @hit = d20 >= @ac in if @hit then "weak hit" else "miss""#;
    for (asked, near) in [
        (&["--var", "ac=9", "--of", "Hit"][..], "`@hit`"),
        (&["--var", "ac=9", "--word", "WeakHit"], "\"weak hit\""),
        (&["--var", "AC=9"], "`@ac`"),
    ] {
        let ran = dice(&[&["odds", rule], asked].concat());
        assert!(ran.status == 1 && ran.out.is_empty() && ran.err.contains(near), "{ran:?}");
    }
}

#[test]
fn charts_fit_the_width_and_lose_no_roll() {
    for columns in [32, 60, 80, 200] {
        let shown =
            chart(columns, &["d6; d8; d10; 3d6!; d12[a label that is far too long to fit]"]);
        let tables = shown.split(" against ").next().unwrap();
        assert!(tables.lines().all(|line| line.chars().count() <= columns), "{shown}");
        assert_eq!(tables.matches("chance").count(), 5, "{shown}");
    }
}

#[test]
fn many_totals_share_rows_and_none_is_lost() {
    let percentile = rows(&chart(80, &["d100"]));
    assert_eq!((percentile.len(), &percentile[19]), (20, &("96 to 100".into(), 5.0)));
    assert_eq!(rows(&chart(80, &["d100", "--every"])).len(), 100);
    for notation in ["d6!", "-d6!", "100d6", "d1000/1000", "d20*d20*d20", "d100+9007199254740000"] {
        let rows = rows(&chart(80, &[notation]));
        let sum: f64 = rows.iter().map(|(_, chance)| chance).sum();
        assert!((15..=43).contains(&rows.len()) && (sum - 100.0).abs() < 0.2, "{rows:?}");
    }
}

#[test]
fn csv_has_a_row_for_each_total() {
    assert_eq!(
        dice(&["odds", "--csv", "d{1,5}/2; 7"]).ok(),
        "result,name,notation,value,probability,at_least,at_most\n\
         1,,\"d{1,5}/2\",0.5,0.5,1.0,0.5\n\
         1,,\"d{1,5}/2\",2.5,0.5,0.5,1.0\n\
         2,,7,7,1.0,1.0,1.0\n"
    );
}

#[test]
fn a_list_gives_the_odds_of_one_name_or_of_all() {
    let named = dice(&["odds", "--json", "--file", CLEAN, "pause", "--vs", "hits"]).json();
    assert_eq!(each(&named["results"], "name"), json!(["Pause", "Hits"]));
    let all = dice(&["odds", "--json", "--file", BAD_LINES, "--all"]);
    assert_eq!((all.status, all.json()["results"].as_array().unwrap().len()), (1, 14));
    assert_eq!(each(&all.json()["errors"], "line"), json!([1, 12, 13]));
}

#[test]
fn what_cannot_be_computed_is_refused() {
    let large = dice(&["odds", "--work-limit", "1e6", "100d1000000k50"]);
    assert!(large.status == 1 && large.err.contains("dice simulate"), "{large:?}");
    let kind = |args: &[&str]| dice(args).json()["error"]["kind"].clone();
    assert_eq!(kind(&["--json", "odds", "d6/(d2-1)"]), "division_by_zero");
    assert_eq!(kind(&["odds", "--json", "--work-limit", "10", "20d20k5"]), "too_complex");
    assert_eq!(dice(&["odds"]).status, 2);
    assert_eq!(
        dice(&["odds", "--summary", "1000d1000000"]).ok(),
        "1000d1000000  mean 500000500, min 1000, max 1000000000\n"
    );
}

#[test]
fn a_refusal_advises_only_what_can_work() {
    let hint = |args: &[&str]| dice(&[args, &["--json"]].concat()).json()["error"]["hint"].clone();
    let (simulate, raise) = (
        "estimate it with `dice simulate --trials 1e6`",
        "give `dice odds` a higher `--work-limit`",
    );
    assert_eq!(hint(&["odds", "--work-limit", "1e6", "d6!%6"]), simulate);
    assert_eq!(hint(&["odds", "--work-limit", "1e6", "d6!%6; 200000d6"]), simulate);
    assert!(
        !hint(&["odds", "--work-limit", "10", "99999d99999eok"]).to_string().contains(simulate)
    );
    assert_eq!(hint(&["odds", "--work-limit", "10", "4d6k3"]), format!("{simulate}, or {raise}"));
    assert_eq!(
        hint(&["odds", "2000000000d8"]),
        "use fewer dice, or ask only for `dice odds --summary`"
    );
    let heavy = hint(&["odds", "--work-limit", "10", "50000d6k3"]);
    assert!(heavy.to_string().contains("`dice simulate --trials 1e4`"), "{heavy}");
    assert_eq!(hint(&["odds", "2000000000d8k3"]), "use fewer dice");
    assert_eq!(hint(&["1000000d6"]), "roll fewer dice, or raise `--draw-limit` to 1000000 or more");
    assert_eq!(hint(&["simulate", "--trials", "1", "1000000000d6"]), "roll fewer dice");
}

#[test]
fn equal_figures_are_shown_alike_and_a_missing_bound_is_none() {
    let shown = dice(&["odds", "--summary", "d20*0.85; d20k*0.85; d6k+5.425; 10/d6!"]).ok();
    assert_eq!(shown.matches("mean 8.93,").count(), 3, "{shown}");
    assert!(shown.ends_with("min none, max 10\n"), "{shown}");
    let shown = dice(&["odds", "--at-least", "1", "d32=1; (5d2)=5; (d2=1)*(2d4kh1=1)"]).ok();
    assert_eq!(shown.matches(": 3.13%").count(), 3, "{shown}");
}

/// Held at once, these odds would take 1.6 GB.
#[cfg(target_os = "linux")]
#[test]
fn many_large_odds_take_the_memory_of_a_few() {
    let line = (0..40).map(|more| format!("d{}", 1_000_000 + more)).collect::<Vec<_>>().join(";");
    let capped = ["-c", r#"ulimit -v 1000000 && exec "$@""#, "sh", env!("CARGO_BIN_EXE_dice")];
    let asked = ["odds", "--at-least", "1000000", "-q", &line];
    let answers = Ran::of(crate::run::isolated("sh").args(capped).args(asked)).ok();
    assert_eq!(answers.lines().count(), 40);
    for (more, answer) in (0..).zip(answers.lines()) {
        assert_near(&answer.parse().unwrap(), f64::from(more + 1) / f64::from(1_000_000 + more));
    }
}
