//! Variables that are fractions, and chances, ranges and deals.

use serde_json::json;

use crate::run::{cases, dice, each};

#[test]
fn the_mechanics_of_video_games_have_their_odds_and_their_dice() {
    for case in cases("numbers.jsonl") {
        let given = case["variables"].as_object().unwrap().iter();
        let mut subject: Vec<String> = given
            .map(|(name, value)| format!("--var={name}={}", value.as_str().unwrap()))
            .collect();
        subject.push(case["notation"].as_str().unwrap().into());
        let subject: Vec<&str> = subject.iter().map(String::as_str).collect();
        let run = |args: &[&str]| dice(&[args, &subject].concat());

        let (odds, name) = (run(&["odds", "--json"]).json(), &case["name"]);
        let rows = odds["results"][0]["outcomes"].as_array().unwrap();
        let outcomes = case["outcomes"].as_array().unwrap();
        assert_eq!(rows.len(), outcomes.len(), "{name}");
        for outcome in outcomes {
            let field = if rows[0]["word"].is_null() { "exact" } else { "word" };
            let row = rows.iter().find(|row| row[field] == outcome[0]).unwrap();
            let [found, expected] = [&row["probability"], &outcome[1]].map(|p| p.as_f64().unwrap());
            assert!((found - expected).abs() <= expected * 1e-9, "{name}: {outcome} has {found}");
        }
        for row in case["seeded"].as_array().unwrap() {
            let rolled = run(&["--quiet", "--seed", &row[0].to_string()]).ok();
            assert_eq!(rolled.trim_end(), row[1], "{name}");
        }
    }
}

#[test]
fn each_form_shows_what_it_means() {
    for (notation, faces, shown) in [
        ("chance(12.5%)", "8", "chance(12.5%) = 1  (yes)\n"),
        ("between(40, 45)+1", "4", "between(40,45)+1 = 44  (43)\n"),
        ("deal(2, 4: 2..14)", "52,1", "deal(2,4:2..14) = 16  (14, 2)\n"),
    ] {
        assert_eq!(dice(&["--faces", faces, notation]).ok(), shown);
    }
}

#[test]
fn each_card_has_its_own_sides() {
    let hand = |faces| dice(&["--json", "--faces", faces, "deal(2, 4: 2..14)"]).json();
    assert_eq!(each(&hand("52,1")["results"][0]["terms"][0]["dice"], "sides"), json!([52, 51]));
    assert_eq!(hand("52")["error"]["needed_die"]["sides"], 51);
}

#[test]
fn a_sweep_takes_exact_steps() {
    let sweep = |flag, values| dice(&["odds", "--summary", flag, "@m", "--var", values]);
    for (values, expected) in [
        ("m=0..0.3:0.1", json!(["0", "1/10", "1/5", "3/10"])),
        ("m=10..21:5", json!(["10", "15", "20"])),
        ("m=1,0.5,1/2,700001/10007", json!(["1", "1/2", "700001/10007"])),
        ("m=9223372036854775807..9223372036854775807", json!(["9223372036854775807"])),
    ] {
        let given = each(&sweep("--json", values).json()["results"], "variables");
        assert_eq!(each(&given, "m"), expected, "{values}");
    }
    assert!(sweep("--csv", "m=1,5/2").ok().ends_with(",2.5\n"));
}
