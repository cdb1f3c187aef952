//! Rates beside every way in which the real roller can go.

use std::collections::BTreeMap;
use std::fmt::Write;

use dice_core::{DiceRng, Die, Error, FaceSource, Inputs};
use dice_tables::{Drops, Table};

use crate::support::{assert_near, read};

/// Gives each sequence of faces in turn, like a counter whose digits are dice.
#[derive(Default)]
struct Odometer {
    /// The face and the sides of each die.
    dice: Vec<(u32, u32)>,
    next: usize,
}

impl FaceSource for Odometer {
    fn draw(&mut self, die: Die<'_>) -> Result<u32, Error> {
        if self.next == self.dice.len() {
            self.dice.push((0, die.sides()));
        }
        self.next += 1;
        Ok(self.dice[self.next - 1].0)
    }
}

impl Odometer {
    fn turn(&mut self) -> Option<()> {
        while self.dice.pop_if(|die| die.0 + 1 == die.1).is_some() {}
        self.next = 0;
        self.dice.last_mut().map(|die| die.0 += 1)
    }
}

/// The chance and the mean of each item, and of the empty item for nothing, unless there are too many ways.
fn enumerate(table: &Table, inputs: &Inputs<'_>) -> Option<BTreeMap<String, (f64, f64)>> {
    let (mut source, mut drops, mut found) = (Odometer::default(), Drops::new(), BTreeMap::new());
    for _ in 0..3000 {
        table.roll_into(&mut source, inputs, &mut drops).unwrap();
        let chance = 1.0 / source.dice.iter().map(|die| f64::from(die.1)).product::<f64>();
        let mut amounts = BTreeMap::from_iter(drops.is_empty().then_some(("", 0)));
        drops
            .iter()
            .for_each(|drop| *amounts.entry(drop.row().item()).or_default() += drop.amount());
        for (item, amount) in amounts {
            let (any, mean) = found.entry(item.to_owned()).or_insert((0.0, 0.0));
            (*any, *mean) = (*any + chance, *mean + chance * amount as f64);
        }
        if source.turn().is_none() {
            return Some(found);
        }
    }
    None
}

/// Up to three tables, which link only to later ones. They share a few items.
fn generate(rng: &mut DiceRng) -> String {
    let mut any =
        |options: &[&'static str]| options[rng.next_int(0..options.len() as i64).unwrap() as usize];
    let (mut text, mut is_keyed) = (String::new(), false);
    for table in (0..3).rev() {
        // Keyed rows that a unique link rolls again have no end of ways.
        let may_be_unique = !is_keyed;
        let keys = any(&["", "", "", "", "", "1-2,3", "..2,3,4+"]);
        let heading = ["Weight", "d3", "2d2"][keys.matches(',').count()];
        is_keyed |= !keys.is_empty();
        let mut own =
            format!("# T{table}\n| {heading} | Item | Chance | Amount | Unique |\n|-|-|-|-|-|\n");
        let rows = if keys.is_empty() {
            any(&["1", "2", "3", "3", "4"]).parse().unwrap()
        } else {
            keys.split(',').count()
        };
        for row in 0..rows {
            let share = match keys {
                "" => any(&["1", "1", "2", "0.5", "0", "@n", "", ""]),
                _ => keys.split(',').nth(row).unwrap(),
            };
            let chance = match share {
                "" => any(&["always", "1/2", "@n/3", "0"]),
                _ => any(&["", "", "", "", "1/2", "d2/2"]),
            };
            let items =
                ["[[T1]]", "[[T1]]", "[[T2]]", "[[T2]]", "[[T2]]", "a", "b", "c", "-", "{d1} d"];
            let item = any(&items[[0, 2, 5][table]..]);
            let amount = any(if item.starts_with('[') {
                &["", "2", "2", "3", "0-2", "1-3", "d3-1"]
            } else {
                &["", "", "", "3", "0-1", "d3/2"]
            });
            let unique =
                if item.starts_with('[') && may_be_unique { any(&["", "yes", "yes"]) } else { "" };
            writeln!(own, "| {share} | {item} | {chance} | {amount} | {unique} |").unwrap();
        }
        text = own + &text;
    }
    text
}

#[test]
fn rates_equal_enumeration() {
    let (mut rng, inputs) = (DiceRng::from_seed(2027), Inputs::new().variables(&[("n", 2)]));
    let (mut compared, mut unique) = (0, 0);
    for _ in 0..400 {
        let text = generate(&mut rng);
        for table in read(&text).tables().iter().filter(|table| table.problem().is_none()) {
            let Some(mut expected) = enumerate(table, &inputs) else { continue };
            let (rates, what) =
                (table.rates(&inputs).unwrap(), format!("{} of\n{text}", table.name()));
            assert_near(rates.nothing(), expected.remove("").unwrap_or_default().0, &what);
            for rate in rates.items() {
                let (chance, mean) = expected.remove(rate.item()).unwrap_or_default();
                assert_near(rate.chance(), chance, &what);
                assert_near(rate.mean(), mean, &what);
            }
            assert!(expected.is_empty(), "{what}");
            compared += 1;
            unique += usize::from(
                table.rows().any(|row| text.lines().nth(row.number() - 1).unwrap().contains("yes")),
            );
        }
    }
    assert!(
        compared > 700 && unique > 150,
        "{compared} tables, of which {unique} have a unique link"
    );
}
