//! The cases in `testdata/tables/`, which an independent model made.

use dice_core::{DiceRng, ErrorKind, Inputs, Total};
use dice_tables::{Deck, Drops};
use serde_json::{Value, json};

use crate::support::{assert_near, case_path, case_tables};

fn cases() -> Vec<Value> {
    let text = std::fs::read_to_string(case_path("expected.jsonl")).unwrap();
    let cases: Vec<Value> =
        text.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 26);
    cases
}

fn variables(case: &Value) -> Vec<(&str, Total)> {
    let variables = case["variables"].as_object().unwrap().iter();
    variables
        .map(|(name, value)| (name.as_str(), value.as_str().unwrap().parse().unwrap()))
        .collect()
}

#[test]
fn a_seed_gives_the_models_drops() {
    let mut drops = Drops::new();
    for case in cases() {
        let tables = case_tables(case["file"].as_str().unwrap());
        assert_eq!(tables.problems(), [], "{}", case["file"]);
        let (table, variables) =
            (tables.find(case["table"].as_str().unwrap()).unwrap(), variables(&case));
        let (inputs, mut rng) = (
            Inputs::new().variables(&variables),
            DiceRng::from_seed(case["seed"].as_u64().unwrap()),
        );
        let mut deck = (case["deck"] == true).then(|| Deck::new(table).unwrap());
        for expected in case["rolls"].as_array().unwrap() {
            match &mut deck {
                Some(deck) => deck.draw_into(&mut rng, &inputs, &mut drops).unwrap(),
                None => table.roll_into(&mut rng, &inputs, &mut drops).unwrap(),
            }
            let found: Value =
                drops.iter().map(|drop| json!([drop.item(), drop.amount()])).collect();
            assert_eq!(&found, expected, "{}", case["table"]);
        }
    }
}

#[test]
fn rates_are_the_models() {
    for case in cases() {
        let (name, variables) = (case["table"].as_str().unwrap(), variables(&case));
        let tables = case_tables(case["file"].as_str().unwrap());
        let rates = tables.find(name).unwrap().rates(&Inputs::new().variables(&variables)).unwrap();
        let expected = case["rates"].as_object().unwrap();
        assert_eq!(rates.items().len(), expected.len(), "{name}");
        for (item, figures) in expected {
            let rate = rates.find(item).unwrap();
            assert_near(rate.chance(), figures[0].as_f64().unwrap(), item);
            assert_near(rate.mean(), figures[1].as_f64().unwrap(), item);
        }
        assert_near(rates.nothing(), case["nothing"].as_f64().unwrap(), name);
    }
}

#[test]
fn each_bad_file_is_refused_at_its_slip() {
    use ErrorKind::{Ambiguous, OutOfRange, Syntax, UnknownName};
    let expected = [
        ("overlap.md", 6, 1, Ambiguous, "both hold 3"),
        ("gap.md", 6, 1, OutOfRange, "can give 4, and no key"),
        ("unreached.md", 8, 1, OutOfRange, "never gives 9"),
        ("unreached-end.md", 7, 1, OutOfRange, "never gives 10"),
        ("shares.csv", 3, 2, Ambiguous, "total 100%"),
        ("rounded-shares.csv", 3, 2, Ambiguous, "total 99.5%"),
        ("bare-chance.csv", 4, 2, Ambiguous, "with no `%`"),
        ("bare-formula.csv", 4, 2, Ambiguous, "`@luck` is under a `%`"),
        ("missing-link.csv", 3, 2, UnknownName, "no table `Gem`"),
        ("unique-item.csv", 4, 4, Syntax, "only a link"),
        ("no-weight.csv", 4, 2, Ambiguous, "no weight"),
        ("thousands.csv", 3, 2, Ambiguous, "thousands mark"),
        ("misspelled.csv", 2, 3, Ambiguous, "slip for `Amount`"),
        ("unknown-weights.csv", 2, 2, Ambiguous, "`Frequency` has only numbers"),
        ("unknown-amounts.csv", 2, 3, Ambiguous, "`Count` looks like amounts"),
        ("keyed-min-max.csv", 2, 4, Ambiguous, "`Min` looks like amounts"),
        ("dice-weight.csv", 4, 2, Syntax, "cannot have dice"),
        ("some-percentages.csv", 6, 2, Ambiguous, "only some weights"),
        ("fraction-amount.csv", 3, 3, OutOfRange, "an amount is whole"),
        ("variable-range.csv", 3, 3, Ambiguous, "a range or a subtraction"),
        ("two-amounts.csv", 2, 4, Ambiguous, "`Amount` and `Qty` mean the same"),
        ("no-heading.csv", 4, 3, Syntax, "under no heading"),
        ("total.csv", 6, 1, Ambiguous, "sum of the rows"),
        ("obsidian-tag.md", 6, 2, Syntax, "neither dice nor a table"),
    ];
    let causes = std::fs::read_to_string(case_path("bad/causes.tsv")).unwrap();
    let files = causes
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('\t').next().unwrap());
    assert!(files.eq(expected.iter().map(|case| case.0)));
    for (file, row, column, kind, cause) in expected {
        let tables = case_tables(&format!("bad/{file}"));
        let (problem, first) = (&tables.problems()[0], &tables.tables()[0]);
        assert_eq!(
            (problem.row(), problem.column(), problem.error().kind()),
            (row, column, kind),
            "{file}: {problem}"
        );
        assert!(problem.error().message().contains(cause), "{file}: {problem}");
        assert_eq!(
            tables.problems().len(),
            1 + usize::from(file == "keyed-min-max.csv"),
            "{:?}",
            tables.problems()
        );
        assert_eq!(first.roll(&mut DiceRng::from_seed(1)).unwrap_err().kind(), kind);
        assert_eq!(first.rates(&Inputs::new()).unwrap_err().kind(), kind);
        assert_eq!(tables.find(first.name()).unwrap_err().kind(), kind);
    }
}
