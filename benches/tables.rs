//! Times tables, and prints Markdown. Each time is the least of many short runs.

use std::fmt::Write;
use std::hint::black_box;
use std::time::Instant;

use dice_core::{DiceRng, Inputs};
use dice_tables::{Deck, Drops, Table, Tables};
use rand::SeedableRng;
use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;
use rand_xoshiro::Xoshiro256StarStar;

const BOSS: &str = "Table,Item,Weight,Chance,Amount,Unique
Boss,gold,,100%,3d6*10,
Boss,[[Gems]],,25%,1-2,
Boss,[[Gear]],,100%,2,yes
Gems,quartz,60,,,
Gems,ruby,9.5,,,
Gems,diamond,0.5*@luck,,,
Gear,[[Quality]] sword,5,,,
Gear,{2d4} arrows,3,,,
Gear,shield,2,,,
Quality,Rusty,3,,,
Quality,Fine,1,,,";

/// The nanoseconds of one of so many `calls`.
fn time(calls: u32, mut call: impl FnMut()) -> f64 {
    let (began, mut least) = (Instant::now(), f64::MAX);
    while began.elapsed().as_secs_f64() < 0.3 {
        let start = Instant::now();
        (0..calls).for_each(|_| call());
        least = least.min(start.elapsed().as_secs_f64());
    }
    least * 1e9 / f64::from(calls)
}

fn first_table(text: &str) -> Table {
    let tables = Tables::from_bytes(text.as_bytes(), "loot").unwrap();
    assert_eq!(tables.problems(), []);
    tables.tables()[0].clone()
}

/// A few are common and most are rare, as in a game.
fn weights(count: usize) -> Vec<u32> {
    let mut rng = DiceRng::from_seed(1);
    (0..count)
        .map(|_| 1 + (rng.next_int(0..2000).unwrap() >> rng.next_int(0..10).unwrap()) as u32)
        .collect()
}

/// Rows under the headings Table, Item, Weight, Amount and Unique.
fn rows(table: &str, weights: &[u32], amounts: &[&str]) -> String {
    weights.iter().enumerate().fold(String::new(), |mut text, (row, weight)| {
        writeln!(text, "{table},Item {row} of {table},{weight},{}", amounts[row % amounts.len()])
            .unwrap();
        text
    })
}

fn sheet(rows: &str) -> Table {
    first_table(&format!("Table,Item,Weight,Amount,Unique\n{rows}"))
}

fn roll_time(table: &Table, luck: impl Fn(u64) -> i64) -> f64 {
    let (mut rng, mut drops, count) =
        (DiceRng::from_seed(42), Drops::new(), table.variables().len());
    time(4000, || {
        let slots = [luck(rng.draw_count())];
        black_box(table)
            .roll_into(&mut rng, &Inputs::new().slots(&slots[..count]), &mut drops)
            .unwrap();
        black_box(drops.get(0).map(|drop| drop.row().index()));
    })
}

fn picks() {
    println!(
        "| Weights | DiceCore, ns | `WeightedIndex`, ns | Times faster |\n| --- | --- | --- | --- |"
    );
    for count in [10, 300, 10_000] {
        let weights = weights(count);
        let (table, index) =
            (sheet(&rows("A", &weights, &[""])), WeightedIndex::new(&weights).unwrap());
        let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
        let (mut rng, mut drops, mut same) =
            (DiceRng::from_seed(42), Drops::new(), Xoshiro256StarStar::seed_from_u64(42));
        for _ in 0..5 {
            ours = ours.min(time(20_000, || {
                black_box(&table).roll_into(&mut rng, &Inputs::new(), &mut drops).unwrap();
                black_box(drops.get(0).unwrap().row().index());
            }));
            theirs =
                theirs.min(time(20_000, || _ = black_box(black_box(&index).sample(&mut same))));
        }
        println!("| {count} | {ours:.1} | {theirs:.1} | {:.1} |", theirs / ours);
    }
}

fn rolls() {
    println!("\n| Roll | Time, ns |\n| --- | --- |");
    let (boss, many) = (first_table(BOSS), weights(300));
    let lucky = sheet(&(rows("A", &many, &[""]) + "A,relic,0.5*@luck"));
    let mut deck = Deck::new(&sheet(&rows("A", &[1; 52], &[""]))).unwrap();
    let (mut rng, mut drops) = (DiceRng::from_seed(42), Drops::new());
    let rows = [
        (
            "300 rows with amounts",
            roll_time(&sheet(&rows("A", &many, &["", "1-3", "2d6*10"])), |_| 0),
        ),
        ("300 rows and a weight with a variable", roll_time(&lucky, |_| 3)),
        ("The same, with a new value for each roll", roll_time(&lucky, |draws| (draws % 9) as i64)),
        (
            "Five unique picks from 300 rows",
            roll_time(&sheet(&("A,[[B]],1,5,yes\n".to_owned() + &rows("B", &many, &[""]))), |_| 0),
        ),
        (
            "20 keys of a `d100`",
            roll_time(
                &first_table(&(0..20).fold("d100,Item".into(), |text: String, row| {
                    format!("{text}\n{}-{},x", row * 5 + 1, row * 5 + 5)
                })),
                |_| 0,
            ),
        ),
        ("A boss with links, a unique link and made text", roll_time(&boss, |_| 3)),
        (
            "A draw from 52 cards",
            time(4000, || deck.draw_into(&mut rng, &Inputs::new(), &mut drops).unwrap()),
        ),
    ];
    rows.iter().for_each(|(name, time)| println!("| {name} | {time:.0} |"));
}

/// 50 tiers of 100 items. Each links to so many of those below it.
fn tiers(links: usize) -> Table {
    let tier = |tier: usize| {
        let link = |below| format!("T{tier},[[T{below}]],4000,{}\n", ["", "1-2"][below % 2]);
        rows(&format!("T{tier}"), &weights(100), &["", "1-3", "2d6*10"])
            + &(tier + 1..50).take(links).map(link).collect::<String>()
    };
    sheet(&(0..50).map(tier).collect::<String>())
}

fn rates() {
    println!("\n| Rates | Time, ms |\n| --- | --- |");
    let tables = [
        ("The boss", first_table(BOSS)),
        ("5,000 items in 50 tiers, each linked to the next", tiers(1)),
        ("The same, each linked to the next five", tiers(5)),
        (
            "Five unique picks from 300 rows",
            sheet(&("A,[[B]],1,5,yes\n".to_owned() + &rows("B", &weights(300), &[""]))),
        ),
        (
            "300 rows and one that rolls twice",
            sheet(&(rows("A", &weights(300), &[""]) + "A,[[A]],5000,2")),
        ),
        ("100,000 rows", sheet(&rows("A", &weights(100_000), &["", "1-3", "2d6*10"]))),
    ];
    for (name, table) in tables {
        let inputs = Inputs::new().variables(&[("luck", 3)]);
        println!(
            "| {name} | {:.3} |",
            time(1, || drop(black_box(table.rates(&inputs).unwrap()))) / 1e6
        );
    }
}

fn main() {
    picks();
    rolls();
    rates();
}
