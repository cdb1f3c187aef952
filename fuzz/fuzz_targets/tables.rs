//! Reads any bytes as a file of tables and as the grids of an editor, and rolls, rates and deals a few of each.

#![no_main]

use dice_core::{DiceRng, ErrorKind};
use dice_fuzz::inputs;
use dice_tables::{Builder, Deck, Drops, GridItem, GridRow, Rates, Table, Tables};

/// These keep a run quick.
const MAX_TABLES: usize = 4;
const ROLLS: usize = 8;
const WORK_LIMIT: u64 = 200_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut rng = DiceRng::from_stream(0, bytes);
    check_file(bytes, &mut rng);
    check_builder(bytes, &mut rng);
});

fn check_file(bytes: &[u8], rng: &mut DiceRng) {
    let tables = match Tables::from_bytes(bytes, "marsh") {
        Ok(tables) => tables,
        Err(error) => {
            return assert!(matches!(
                error.kind(),
                ErrorKind::Encoding | ErrorKind::Limit | ErrorKind::Syntax
            ));
        }
    };
    assert!(tables.problems().is_sorted_by_key(|problem| (problem.row(), problem.column())));
    assert!(
        tables
            .problems()
            .iter()
            .all(|problem| problem.row() > 0 && problem.error().span().is_none())
    );
    assert_eq!(
        tables.problems().is_empty(),
        tables.tables().iter().all(|table| table.problem().is_none())
    );
    for table in tables.tables().iter().take(MAX_TABLES) {
        assert_eq!(
            tables.find(table.name()).map(Table::index).ok(),
            table.problem().is_none().then(|| table.index())
        );
        check_table(table, rng);
        let _ = Deck::restore(table, &String::from_utf8_lossy(bytes));
    }
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| !text.contains(['\r', '\0'])) {
        let other = Tables::from_bytes(text.replace('\n', "\r\n").as_bytes(), "marsh").unwrap();
        assert_eq!(other.problems(), tables.problems());
    }
}

/// Each paragraph is a part. One that has a heading `Item` is a file, and any other is a grid.
fn check_builder(bytes: &[u8], rng: &mut DiceRng) {
    let (text, mut builder, mut added) =
        (String::from_utf8_lossy(bytes), Builder::new(), Vec::new());
    for part in text.split("\n\n") {
        let rows: Vec<_> = part.lines().map(grid_row).collect();
        let is_file = part.contains("Item");
        let first = if is_file {
            builder.add_file(part.as_bytes(), "marsh")
        } else {
            builder.add_grid("grid", &rows)
        };
        added.extend(first.map(|first| (first, is_file.then_some(part), rows.len())));
    }
    let Ok(joined) = builder.build() else { return assert!(added.is_empty()) };
    let mut next = 0;
    for (first, file, rows) in added {
        assert_eq!(first, next, "a part that was refused left a table");
        let Some(file) = file else {
            assert!(joined.tables()[first].rows().map(|row| row.number()).eq(1..=rows));
            next += 1;
            continue;
        };
        // The other parts change nothing of a file.
        let alone = Tables::from_bytes(file.as_bytes(), "marsh").unwrap();
        for (one, other) in alone.tables().iter().zip(&joined.tables()[first..]).take(MAX_TABLES) {
            let [one, other] = [one, other].map(|table| {
                let drops = table.roll_with(&mut rng.clone(), &inputs());
                (table.name(), drops.map(|drops| drops.to_string()).map_err(|error| error.kind()))
            });
            assert_eq!(one, other);
        }
        next += alone.tables().len();
    }
    assert_eq!(joined.tables().len(), next);
    joined.tables().iter().rev().take(MAX_TABLES).for_each(|table| check_table(table, rng));
}

/// A line is `item,weight,chance,amount,unique`. A number is a link to that table, and `@` begins an object.
fn grid_row(line: &str) -> GridRow<'_> {
    let (mut cells, mut row) = (line.split(','), GridRow::default());
    let [item, weight, chance, amount, unique] = [(); 5].map(|()| cells.next().unwrap_or_default());
    row.item = match (item.parse(), item.strip_prefix('@')) {
        (Ok(index), _) => GridItem::Table(index),
        (_, Some(name)) => GridItem::Object(name),
        _ if item.is_empty() => GridItem::Nothing,
        _ => GridItem::Text(item),
    };
    (row.weight, row.chance, row.amount, row.is_unique) =
        (weight, chance, amount, !unique.is_empty());
    row
}

fn check_table(table: &Table, rng: &mut DiceRng) {
    table
        .rows()
        .for_each(|row| row.fields().for_each(|field| assert!(row.field(field.0).is_some())));
    check_rolls(table, rng);
    Deck::new(table).into_iter().for_each(|deck| check_deck(deck, rng));
}

fn check_rolls(table: &Table, rng: &mut DiceRng) {
    let (rates, mut drops) = (table.rates(&inputs().work_limit(WORK_LIMIT)), Drops::new());
    rates.iter().for_each(check_rates);
    for _ in 0..ROLLS {
        let before = rng.clone();
        if let Err(error) = table.roll_into(rng, &inputs(), &mut drops) {
            assert!(*rng == before && drops.is_empty());
            // Rates roll no text, and odds pass over an overflow that is all but impossible.
            let has_text =
                || rates.iter().flat_map(Rates::items).any(|rate| rate.item().contains(['{', '[']));
            return assert!(
                rates.is_err()
                    || matches!(error.kind(), ErrorKind::Limit | ErrorKind::Overflow)
                    || has_text(),
                "{error}"
            );
        }
        assert!(table.problem().is_none());
        let Ok(rates) = &rates else { continue };
        assert!(if drops.is_empty() { rates.nothing() > 0.0 } else { rates.nothing() < 1.0 });
        for drop in drops.iter() {
            assert!(drop.amount() > 0 && rates.find(drop.row().item()).unwrap().chance() > 0.0);
        }
    }
}

fn check_rates(rates: &Rates) {
    const SLACK: f64 = 1e-9;
    let chances = || rates.items().iter().map(|rate| rate.chance());
    assert!(rates.nothing() + chances().sum::<f64>() > 1.0 - SLACK, "{rates:?}");
    assert!(rates.nothing() + chances().fold(0.0, f64::max) < 1.0 + SLACK, "{rates:?}");
    for rate in rates.items() {
        assert!(
            rate.chance() >= 0.0
                && rate.mean().is_finite()
                && rate.mean() >= rate.chance() * (1.0 - SLACK),
            "{rates:?}"
        );
        assert_ne!(rate.rolls_for_even_chance(), Some(0));
    }
}

fn check_deck(mut deck: Deck, rng: &mut DiceRng) {
    let full = deck.left();
    for _ in 0..ROLLS {
        let before = deck.left();
        let expected = match deck.draw_with(rng, &inputs()) {
            Ok(_) => if before == 0 { full } else { before }.saturating_sub(1),
            Err(_) => before,
        };
        assert_eq!(deck.left(), expected);
        assert!(deck.chances_within(3).all(|chance| (0.0..=1.0).contains(&chance)));
    }
    assert_eq!(
        Deck::restore(deck.table(), &deck.to_string()).unwrap().copies_left(),
        deck.copies_left()
    );
}
