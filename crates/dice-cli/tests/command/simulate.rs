use dice_core::{Expression, Inputs};
use serde_json::json;

use crate::run::{Ran, dice, each};

fn simulate(threads: &str, trials: &str, notation: &str) -> Ran {
    dice(&["simulate", "--json", "--seed", "9", "--threads", threads, "--trials", trials, notation])
}

#[test]
fn counts_are_the_engines_on_any_number_of_threads() {
    let (notation, trials) = ("d20", 200_001);
    let expression = Expression::parse(notation).unwrap();
    let inputs = Inputs::new();
    assert!(dice_core::Simulation::new(&expression, 9, trials, &inputs).unwrap().block_count() > 3);
    let expected = expression.simulate(9, trials, &inputs).unwrap();
    let (totals, counts): (Vec<_>, Vec<_>) =
        expected[0].outcomes().map(|(total, count)| (total.to_string(), count)).unzip();
    for threads in ["1", "3", "64"] {
        let counted = simulate(threads, "200_001", notation).json();
        assert_eq!((&counted["seed"], &counted["trials"]), (&json!("9"), &json!(trials)));
        let outcomes = &counted["results"][0]["outcomes"];
        assert_eq!(each(outcomes, "exact"), json!(totals));
        assert_eq!(each(outcomes, "count"), json!(counts));
    }
}

#[test]
fn each_result_is_counted_apart() {
    let results = &simulate("2", "7", "2xd1; d1/2").json()["results"];
    assert_eq!(each(results, "mean"), json!([1.0, 1.0, 0.5]));
    assert_eq!(
        results[2]["outcomes"],
        json!([{"value": 0.5, "exact": "1/2", "word": null, "count": 7}])
    );
}

#[test]
fn the_first_failing_roll_ends_the_run_on_any_number_of_threads() {
    let failing = "1/(d200-1); 1/(d200-1); 1/(d200-1); 1/(d200-1)";
    let alone = simulate("1", "1e15", failing);
    assert_eq!((alone.status, &alone.json()["error"]["kind"]), (1, &json!("division_by_zero")));
    assert_eq!(simulate("5", "1e15", failing).out, alone.out);
}

#[test]
fn an_unseeded_run_shows_a_seed_that_replays_it() {
    let first = dice(&["simulate", "--trials", "1e3", "3d6"]).ok();
    let seed = first.trim_end().rsplit_once("trials 1,000, seed ").unwrap().1;
    assert_eq!(dice(&["simulate", "--trials", "1000", "--seed", seed, "3d6"]).ok(), first);
}

#[test]
fn csv_holds_the_counts() {
    assert_eq!(
        dice(&["simulate", "--csv", "--trials", "5", "--seed", "1", "--var", "n=2", "(@n)d1"]).ok(),
        "result,name,notation,value,count,trials,seed\n1,,(@n)d1,2,5,5,1\n"
    );
}

#[test]
fn trials_must_be_a_count() {
    for trials in ["0", "-1", "1.5", "1e30", "many"] {
        let ran = simulate("1", trials, "d6");
        assert!(ran.status == 2 && ran.err.contains("a whole number from 1"), "{ran:?}");
    }
}
