//! Rates that enumeration cannot reach, beside their formulas.

use dice_core::{DiceRng, ErrorKind, Inputs};
use dice_tables::Rates;

use crate::support::{assert_near, case_tables, table, try_with_faces};

#[track_caller]
fn rates(text: &str) -> Rates {
    table(text).rates(&Inputs::new()).unwrap()
}

fn unique_link(times: &str, weights: impl Iterator<Item = u32>) -> String {
    let rows: String =
        weights.enumerate().map(|(row, weight)| format!("B,r{row},{weight}\n")).collect();
    format!("Table,Item,Weight,Amount,Unique\nA,[[B]],1,{times},yes\n{rows}")
}

#[test]
fn unique_picks_from_a_large_table_are_exact() {
    for (rows, picks) in [(300, 5), (300, 150), (60, 59), (5000, 3)] {
        let found = rates(&unique_link(&picks.to_string(), (0..rows).map(|_| 7)));
        found.items().iter().for_each(|rate| {
            assert_near(rate.chance(), f64::from(picks) / f64::from(rows), rate.item())
        });
    }
    // Of two picks, a row is the first, or the second after some other.
    let weights: Vec<u32> =
        (0..200).map(|row| if row == 0 { 1_000_000_000 } else { row * row }).collect();
    let sum: f64 = weights.iter().map(|&weight| f64::from(weight)).sum();
    for (row, rate) in rates(&unique_link("2", weights.iter().copied())).items().iter().enumerate()
    {
        let others = weights
            .iter()
            .enumerate()
            .filter(|other| other.0 != row)
            .map(|other| f64::from(*other.1));
        let own = f64::from(weights[row]);
        assert_near(
            rate.chance(),
            own / sum + others.map(|other| other / sum * own / (sum - other)).sum::<f64>(),
            rate.item(),
        );
    }
}

#[test]
fn keyed_rows_under_a_unique_link_come_as_weighted_ones_do() {
    let link = "# A\n| Item | Amount | Unique | Weight |\n|-|-|-|-|\n| [[B]] | 2 | x | 1 |\n# B\n";
    let keyed = rates(&format!("{link}| 2d4 | R |\n|-|-|\n| 2-3 | a |\n| 4-7 | b |\n| 8 | c |"));
    assert_near(keyed.find("c").unwrap().chance(), (1.0 + 3.0 / 13.0 + 12.0 / 4.0) / 16.0, "c");
    // With `@n` at 9 only the last row can come, so neither a roll nor its rates can end.
    let stuck = table(&format!("{link}| d4+@n | R |\n|-|-|\n| ..3 | a |\n| 4+ | b |"));
    let inputs = Inputs::new().slots(&[9]);
    for error in [
        stuck.rates(&inputs).unwrap_err(),
        stuck.roll_with(&mut DiceRng::from_seed(1), &inputs).unwrap_err(),
    ] {
        assert!(
            error.kind() == ErrorKind::Limit && error.message().contains("needs a new row"),
            "{error}"
        );
    }
}

#[test]
fn a_circle_settles_on_its_formula() {
    // With the chance p it rolls twice, so it misses the gem with a chance m = 0.5 + p m².
    for (twice, p) in [("1", 0.01f64), ("25", 0.25), ("49", 0.49)] {
        let gem = 50 - twice.parse::<u32>().unwrap();
        let found = rates(&format!(
            "Table,Item,Weight,Amount\nA,[[B]],{twice},2\n,gem,{gem}\n,-,50\nB,[[A]],1"
        ));
        let miss = 1.0 / (1.0 + (1.0 - 2.0 * p).sqrt());
        assert_near(found.nothing(), miss, twice);
        assert_near(found.items()[0].chance(), 1.0 - miss, twice);
        assert_near(found.items()[0].mean(), (0.5 - p) / (1.0 - 2.0 * p), twice);
    }
}

#[test]
fn a_circle_that_does_not_settle_is_refused_and_can_be_simulated() {
    for (item, times) in [("gem", 2), ("gem", 3), ("-", 3)] {
        let error = table(&format!("Table,Item,Amount\nA,{item}\n,[[A]],{times}"))
            .rates(&Inputs::new())
            .unwrap_err();
        assert_eq!(error.kind(), ErrorKind::TooComplex);
        assert!(
            error.message().starts_with("row 3, column 2: ")
                && error.hint().unwrap().contains("simulate")
        );
    }
    let simulated =
        table("Table,Item,Amount\nA,gem\n,[[A]],2").simulate(1, 2000, &Inputs::new()).unwrap();
    // A critical branching passes a depth of n with a chance of about 2/n.
    assert!((0.015..0.045).contains(&simulated.omitted()), "{}", simulated.omitted());
    assert_eq!(simulated.items()[0].chance(), 1.0);
    let endless =
        table("Table,Item,Weight,Amount\nA,gem,1\n,[[A]],9,3").simulate(1, 2000, &Inputs::new());
    assert_eq!(endless.unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_simulation_agrees_with_the_rates() {
    const TRIALS: f64 = 20_000.0;
    let (tables, inputs) = (case_tables("crypt.csv"), Inputs::new().slots(&[4]));
    let lich = tables.find("Lich").unwrap();
    let (exact, simulated) =
        (lich.rates(&inputs).unwrap(), lich.simulate(7, TRIALS as u64, &inputs).unwrap());
    for (exact, simulated) in exact.items().iter().zip(simulated.items()) {
        let spread = (exact.chance() * (1.0 - exact.chance()) / TRIALS).sqrt();
        assert!(
            (exact.chance() - simulated.chance()).abs() <= 4.0 * spread,
            "{exact:?} {simulated:?}"
        );
        assert!(
            (exact.mean() - simulated.mean()).abs() < 0.02 * exact.mean().max(1.0),
            "{exact:?} {simulated:?}"
        );
    }
    assert_eq!(lich.simulate(7, 0, &inputs).unwrap_err().kind(), ErrorKind::OutOfRange);
}

#[test]
fn a_rare_item_keeps_its_digits() {
    let found = rates("Table,Item,Chance,Amount\nA,[[B]],1E-9,3\nB,[[C]],1E-9\nC,relic,1E-9");
    assert_near(found.items()[0].chance(), 3e-27, "relic");
    assert_eq!(found.items()[0].rolls_for_even_chance(), None);
    assert_near(
        rates("Table,Item,Amount\nA,[[B]],200\nB,x\n,-").nothing(),
        0.5f64.powi(200),
        "nothing",
    );
}

#[test]
fn an_even_chance_takes_so_many_rolls() {
    for (chance, rolls) in [
        ("always", Some(1)),
        ("1/2", Some(1)),
        ("49%", Some(2)),
        ("1/128", Some(89)),
        ("1/5000", Some(3466)),
        ("0", None),
    ] {
        assert_eq!(
            rates(&format!("Item,Chance\nx,{chance}")).items()[0].rolls_for_even_chance(),
            rolls,
            "{chance}"
        );
    }
}

#[test]
fn rates_fail_where_a_roll_can_and_nowhere_else() {
    let table = table("Table,Item,Weight,Amount\nA,x,1\n,[[B]],@deep\nB,y,1,d6/@n");
    let found = table.rates(&Inputs::new().slots(&[0, 0])).unwrap();
    assert!(
        found.items().iter().map(|rate| (rate.item(), rate.chance())).eq([("x", 1.0), ("y", 0.0)])
    );
    assert_eq!(found.find("X").unwrap_err().kind(), ErrorKind::UnknownName);
    let inputs = Inputs::new().slots(&[1, 0]);
    assert_eq!(
        table.rates(&inputs).unwrap_err(),
        try_with_faces(&table, &[2, 1, 1], &inputs).unwrap_err()
    );
}

#[test]
fn the_work_limit_bounds_all_of_it_together() {
    let amounts: String = (0..50).map(|row| format!("x,d{}\n", 10_000 + row)).collect();
    let texts = [
        format!("Item,Amount\n{amounts}"),
        "Table,Item,Amount\nA,[[B]],1-2000000000\nB,x".into(),
        unique_link("1-2000000000", 1..3),
        unique_link("2000", 1..3000),
    ];
    for text in texts {
        let table = table(&text);
        let memory = allocation_counter::measure(|| {
            assert_eq!(
                table.rates(&Inputs::new().work_limit(5_000_000)).unwrap_err().kind(),
                ErrorKind::TooComplex
            );
        });
        assert!(memory.bytes_max < 10_000_000);
    }
    assert_near(rates("Item,Amount\ngold,1-2000000000").items()[0].mean(), 1_000_000_000.5, "gold");
}
