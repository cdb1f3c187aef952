//! `dice table roll`.

use serde_json::{Value, json};

use crate::run::{Ran, command, dice, each, file, table_cases};

const CHEST: &str = "Table,Item,Weight,Amount\nChest,gold,2,d6\nChest,[[Gems]],1,\nChest,-,1,\nGems,ruby,1,\nGems,opal,1,\n";

#[test]
fn a_seed_gives_the_models_drops() {
    for (case, args) in table_cases() {
        let mut roll = command(&["table", "roll", "--json", "--times", "5"]);
        roll.args(args).arg(format!("--seed={}", case["seed"]));
        let output = Ran::of(roll.args((case["deck"] == true).then_some("--deck"))).json();
        let pairs = |roll: &Value| -> Value {
            let drops = roll["drops"].as_array().unwrap().iter();
            drops.map(|drop| json!([drop["item"], drop["amount"]])).collect()
        };
        let rolls: Value = output["rolls"].as_array().unwrap().iter().map(pairs).collect();
        assert_eq!(rolls, case["rolls"], "{}", case["table"]);
    }
}

#[test]
fn supplied_faces_give_known_drops_in_each_format() {
    let chest = file("formats.csv", CHEST);
    let roll = ["table", "roll", &chest, "--times", "3", "--faces", "1,5,3,2,4"];
    assert_eq!(dice(&roll).ok(), "5 gold\nopal\n(nothing)\n");
    assert_eq!(
        dice(&[&roll[..], &["--csv"]].concat()).ok(),
        "roll,item,amount,table,row\n1,gold,5,Chest,0\n2,opal,1,Gems,1\n3,,,,\n"
    );
    assert_eq!(
        each(&dice(&[&roll[..], &["--json"]].concat()).json()["rolls"], "drops"),
        json!([
            [{"item": "gold", "amount": 5, "table": "Chest", "row": 0}],
            [{"item": "opal", "amount": 1, "table": "Gems", "row": 1}],
            [],
        ])
    );
}

#[test]
fn faces_that_do_not_fit_are_refused_before_any_drop() {
    let chest = file("misfit.csv", CHEST);
    for (faces, kind) in [("4,1", "faces_exhausted"), ("4,4,4", "faces_left_over")] {
        let ran = dice(&["table", "roll", &chest, "--times", "2", "--faces", faces, "--json"]);
        assert_eq!((ran.status, &ran.json()["error"]["kind"]), (1, &json!(kind)));
        assert_eq!(ran.json().get("rolls"), None);
    }
}

#[test]
fn a_roll_that_is_refused_later_ends_the_document() {
    let table = file("later.csv", "Item,Copies,Amount\ngold,99,\ndust,1,20d6\n");
    let roll = ["table", "roll", &table, "--times=100", "--deck", "--seed=1", "--draw-limit=9"];
    let ran = dice(&[&roll[..], &["--json"]].concat());
    assert_eq!((ran.status, &ran.json()["error"]["kind"]), (1, &json!("limit")));
    let ran_for_people = dice(&roll);
    assert_eq!(ran_for_people.out, "gold\n".repeat(ran.json()["rolls"].as_array().unwrap().len()));
    assert!(ran_for_people.err.contains("--draw-limit"), "{ran_for_people:?}");
}

#[test]
fn a_deck_deals_each_copy_once_and_needs_whole_weights() {
    let dealt =
        dice(&["table", "roll", "testdata/tables/fate.csv", "pieces", "--deck", "--times=3"]).ok();
    let mut pieces: Vec<_> = dealt.lines().collect();
    pieces.sort_unstable();
    assert_eq!(pieces, ["I", "O", "T"]);
    let ran = dice(&["table", "roll", "testdata/tables/ore-vein.csv", "--deck", "--json"]);
    assert_eq!(ran.json()["error"]["kind"], "out_of_range");
}

#[test]
fn every_missing_variable_is_named() {
    for verb in ["roll", "rates"] {
        let ran = dice(&["table", verb, "testdata/tables/banner.csv", "--var", "ash=1", "--json"]);
        assert_eq!(ran.json()["error"]["missing_variables"], json!(["briar", "cinder"]));
    }
}

#[test]
fn items_stay_text_in_terminals_and_spreadsheets() {
    let table =
        file("hostile.csv", "Table,Item,Chance\n=T\u{1b}[2J,=1+1;@é\u{1b}[2J\u{202e},always\n");
    for verb in [&["roll"][..], &["rates"], &["rates", "--var", "n=1..2"]] {
        for format in [None, Some("--json"), Some("--csv")] {
            let mut run = command(&["table"]);
            let ran = Ran::of(run.args(verb).arg(&table).args(format).env("CLICOLOR_FORCE", "1"));
            assert!(ran.out.contains("=1+1"), "{ran:?}");
            assert!(!ran.out.contains("\u{1b}[2J") && !ran.out.contains('\u{202e}'), "{ran:?}");
            if format == Some("--csv") {
                assert!(
                    ran.out.starts_with('\u{feff}') && ran.out.contains("'=1+1;'@é"),
                    "{ran:?}"
                );
                assert!(!ran.out.contains(",="), "{ran:?}");
            }
        }
    }
}

#[test]
fn table_is_still_notation_and_the_name_of_a_roll() {
    for words in [
        &["table(d6, ..3: 10, 4..: 20)"][..],
        &["table", "(d6,", "..3:", "10,", "4..:", "20)"],
        &["table", "--", " (d6, ..3: 10, 4..: 20)"],
    ] {
        assert_eq!(dice(&[&["-q", "--faces", "5"], words].concat()).ok(), "20\n");
    }
    let list = file("table-names.txt", "Table = 1\nTable roll = 2\n");
    assert_eq!(dice(&["table", "--file", &list, "-q"]).ok(), "1\n");
    assert_eq!(dice(&["table", "roll", "--file", &list, "-q"]).ok(), "2\n");
}
