//! `dice table rates`.

use serde_json::json;

use crate::run::{Ran, assert_near, at_width, command, dice, each, file, table_cases};

const CIRCLE: &str = "Item,Weight,Amount\ngold,1,\n[[circle]],@again,2\n";

#[test]
fn rates_are_the_models() {
    for (case, args) in table_cases() {
        let output = Ran::of(command(&["table", "rates", "--json"]).args(args)).json();
        let (rates, expected) = (output["rates"].as_array().unwrap(), &case["rates"]);
        assert_eq!(rates.len(), expected.as_object().unwrap().len(), "{}", case["table"]);
        for (index, field) in ["chance", "mean"].into_iter().enumerate() {
            let figures = rates.iter().map(|rate| &expected[rate["item"].as_str().unwrap()][index]);
            let figures: Vec<_> = figures.map(|figure| figure.as_f64().unwrap()).collect();
            assert_near(&output["rates"], field, &figures);
        }
        assert_near(&json!([output]), "nothing", &[case["nothing"].as_f64().unwrap()]);
    }
}

#[test]
fn the_chart_is_sorted_and_keeps_the_digits_of_rare_items() {
    let table = file("rare.csv", "Item,Chance,Amount\npet,1/5000,\nghost,0%,\ngold,25%,10\n");
    let chart = dice(&["table", "rates", &table]).ok();
    let rows = chart.lines().skip(2).map(|line| {
        let words = line.split_whitespace().filter(|word| word.is_ascii());
        words.collect::<Vec<_>>().join(" ")
    });
    // ln 2 / -ln(1 - 1/5000) is 3465.4.
    let expected = [
        "gold 25.00% 1 in 4 2.5 3",
        "pet 0.02% 1 in 5,000 0.0002 3,466",
        "ghost 0.00% never 0",
        "(nothing) 74.99% 1 in 1.33",
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
}

#[test]
fn the_chart_fits_its_width_and_cuts_no_item() {
    let chart = at_width(66, &["table", "rates", "testdata/tables/tavern.md", "--var=debt=1"]);
    assert!(chart.contains("\nA cart of [[Cargo]] left {between(2, 5)} days ago\n"), "{chart}");
    assert!(chart.lines().all(|line| line.chars().count() <= 66), "{chart}");
}

#[test]
fn a_narrow_chart_leaves_out_the_figures_that_say_least() {
    let table = file("narrow.csv", "Item,Chance,Amount\npet,1/5000,\ngold,25%,10\n");
    for (columns, gold) in [(45, "gold 25.00% 2.5 3"), (30, "gold 25.00% 2.5"), (20, "gold 25.00%")]
    {
        let chart = at_width(columns, &["table", "rates", &table]);
        assert!(chart.lines().all(|line| line.chars().count() <= columns), "{chart}");
        let words = chart.lines().nth(2).unwrap().split_whitespace().filter(|word| word.is_ascii());
        assert_eq!(words.collect::<Vec<_>>().join(" "), gold);
    }
}

#[test]
fn a_sweep_goes_on_past_a_refused_value() {
    let table = file("swept.csv", "Item,Weight,Amount\ngold,1,2\nruby,@luck,\n");
    let rates = ["table", "rates", &table, "--var", "luck=-1,1,3"];
    let ran = dice(&[&rates[..], &["--json"]].concat());
    assert_eq!((ran.status, &ran.json()["error"]["variables"]), (1, &json!({"luck": "-1"})));
    assert_eq!(each(&ran.json()["results"], "variables"), json!([{"luck": "1"}, {"luck": "3"}]));
    assert_near(&ran.json()["results"][1]["rates"], "mean", &[0.5, 0.75]);
    assert_eq!(
        dice(&[&rates[..], &["--csv"]].concat()).out,
        "item,chance,mean,rolls_for_even_chance,luck\ngold,0.5,1.0,1,1\nruby,0.5,0.5,1,1\n,0.0,,,1\n\
         gold,0.25,0.5,3,3\nruby,0.75,0.75,1,3\n,0.0,,,3\n"
    );
    let text = dice(&rates).out;
    assert!(
        text.ends_with(
            "mean amount\n@luck     gold\n   -1  refused\n    1        1\n    3      0.5\n"
        ),
        "{text}"
    );
}

#[test]
fn a_sweep_is_limited_and_warns_of_an_idle_variable() {
    let rates = ["table", "rates", "testdata/tables/fate.csv", "--var"];
    assert!(dice(&[&rates[..], &["n=1..2"]].concat()).err.contains("`@n` is swept"));
    assert_eq!(
        dice(&[&rates[..], &["n=1..50000", "--json"]].concat()).json()["error"]["kind"],
        "limit"
    );
}

#[test]
fn a_simulation_is_near_the_rates_and_repeats_from_its_seed() {
    let simulate =
        ["table", "rates", "testdata/tables/fate.csv", "--trials=1e4", "--seed=5", "--json"];
    let output = dice(&simulate).json();
    assert!((output["rates"][0]["chance"].as_f64().unwrap() - 0.5).abs() < 0.02, "{output}");
    assert_eq!((&output["trials"], &output["omitted"]), (&json!(10_000), &json!(0.0)));
    assert_eq!(dice(&simulate).json(), output);
}

#[cfg(unix)]
#[test]
fn the_hint_for_what_is_too_complex_is_a_command_that_simulates_it() {
    let table = file("circle.it's here.csv", CIRCLE);
    let error = &dice(&["table", "rates", &table, "--var=again=1", "--json"]).json()["error"];
    assert_eq!(error["kind"], "too_complex");
    let hinted = error["hint"].as_str().unwrap().split_once("`dice ").unwrap().1;
    let script =
        format!("\"$0\" {} --trials 2000 --seed 1", hinted.split_once(" --trials 1e").unwrap().0);
    let ran = Ran::of(crate::run::isolated("sh").args(["-c", &script, env!("CARGO_BIN_EXE_dice")]));
    assert!(ran.status == 0 && ran.out.ends_with("trials 2,000, seed 1\n"), "{ran:?}");
    assert!(ran.err.contains("of the 2000 rolls passed a limit and are left out"), "{ran:?}");
}

#[test]
fn a_circle_that_never_ends_is_not_sent_to_a_simulation() {
    let table = file("circle.endless.csv", CIRCLE);
    let ran = dice(&["table", "rates", &table, "--var=again=9"]);
    assert!(ran.err.contains("row 3, column 1") && !ran.err.contains("--trials"), "{ran:?}");
}

#[test]
fn the_work_limit_is_the_commands() {
    let ran = dice(&["table", "rates", "testdata/tables/marsh.md", "--work-limit", "5"]);
    let hint = "`dice table rates testdata/tables/marsh.md Encounters --trials 1e6`";
    assert!(ran.status == 1 && ran.err.contains(hint), "{ran:?}");
}
