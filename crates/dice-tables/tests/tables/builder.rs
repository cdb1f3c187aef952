//! Tables that an editor joins from grids and files.

use dice_core::{DiceRng, ErrorKind, Inputs};
use dice_tables::GridItem::{Nothing, Object, Table, Text};
use dice_tables::{Builder, GridItem, GridRow, Tables};

fn row<'a>(item: GridItem<'a>, weight: &'a str, chance: &'a str, amount: &'a str) -> GridRow<'a> {
    let mut row = GridRow::default();
    (row.item, row.weight, row.chance, row.amount) = (item, weight, chance, amount);
    row
}

#[test]
fn parts_drop_what_one_spreadsheet_of_them_does() {
    let gear = "Table,Item,Weight\nQuality,Rusty,3\n,Fine,@luck\nGear,[[Quality]] sword,5\n,shield,2\n,bow,1\n";
    let rest = "Gems,quartz,6\n,ruby,@depth*@luck\nBoss,gold,,always,3d6\n,[[Gems]],,25%,1-2\n,[[Gear]],,always,2,yes\n";
    let whole = gear.replace("Weight", "Weight,Chance,Amount,Unique") + rest;
    let whole = Tables::from_bytes(whole.as_bytes(), "").unwrap();

    let mut builder = Builder::new();
    let gems = [row(Text("quartz"), "6", "", ""), row(Object("ruby"), "@depth*@luck", "", "")];
    let gems = builder.add_grid("Gems", &gems).unwrap();
    let gear = builder.add_file(gear.as_bytes(), "gear").unwrap() + 1;
    let mut boss = [
        row(Text("gold"), "", "always", "3d6"),
        row(Table(gems), "", "25%", "1-2"),
        row(Table(gear), "", "always", "2"),
    ];
    boss[2].is_unique = true;
    builder.add_grid("Boss", &boss).unwrap();

    let inputs = Inputs::new().variables(&[("luck", 2), ("depth", 3)]);
    let [joined, whole] = [builder.build().unwrap(), whole].map(|tables| {
        let (boss, mut rng) = (tables.find("Boss").unwrap(), DiceRng::from_seed(5));
        assert_eq!(boss.variables().collect::<Vec<_>>(), ["depth", "luck"]);
        let rolls = (0..200).map(|_| boss.roll_with(&mut rng, &inputs).unwrap().to_string());
        (rolls.collect::<Vec<_>>(), boss.rates(&inputs).unwrap().find("ruby").unwrap().clone())
    });
    assert_eq!(joined, whole);
}

#[test]
fn every_row_keeps_its_index_and_an_objects_name_is_plain() {
    let names = ["[[Chest]]", "{2d4} arrows", "Total", "-"];
    let mut rows =
        vec![row(Nothing, "", "", ""), row(Text(" "), "", "", ""), row(Text("# 1"), "", "", "")];
    rows.extend(names.map(|name| row(Object(name), "", "", "")));
    let mut builder = Builder::new();
    builder.add_grid("Chest", &rows).unwrap();
    let rates = builder.build().unwrap().find("Chest").unwrap().rates(&Inputs::new()).unwrap();
    let items: Vec<_> = rates.items().iter().map(|rate| rate.item()).collect();
    assert_eq!(items, [&["# 1"][..], &names].concat());
    assert!((rates.nothing() - 2.0 / 7.0).abs() < 1e-15);
}

#[test]
fn a_link_in_text_finds_only_its_own_part() {
    let mut builder = Builder::new();
    let inner = builder.add_grid("Gems", &[row(Text("ruby"), "", "", "")]).unwrap();
    let rows = [row(Text("[[Gems]]"), "1", "", "2"), row(Table(inner), "3", "", "")];
    let outer = builder.add_grid("Gems", &rows).unwrap();
    let chest = builder.add_grid("Chest", &[row(Text("[[Gems]]"), "", "", "")]).unwrap();
    let tables = builder.build().unwrap();
    // The mean m is 3/4 + 2m/4.
    let rates = tables.tables()[outer].rates(&Inputs::new()).unwrap();
    assert!((rates.find("ruby").unwrap().mean() - 1.5).abs() < 1e-9);
    assert_eq!(tables.tables()[chest].problem().unwrap().error().kind(), ErrorKind::UnknownName);
    let hints = ["Gem", "Chst"].map(|name| tables.find(name).unwrap_err().hint().is_some());
    assert_eq!(hints, [false, true]);
}

#[test]
fn an_error_from_another_part_names_it() {
    let chest_of = |weight, own| {
        let mut builder = Builder::new();
        let gems = [row(Text("quartz"), "1", "", ""), row(Text("ruby"), weight, "", "")];
        let gems = builder.add_grid("Gems", &gems).unwrap();
        assert_eq!(
            builder.add_file(b"PK\x03\x04", "book").unwrap_err().kind(),
            ErrorKind::Encoding
        );
        let prose = builder.add_file(b"| From | To |\n|-|-|\n| a | b |", "notes");
        assert_eq!(prose.unwrap_err().kind(), ErrorKind::Syntax);
        let ahead = builder.add_grid("Ahead", &[row(Table(1), "", "", "")]);
        assert_eq!(ahead.unwrap_err().kind(), ErrorKind::OutOfRange);
        assert_eq!(builder.add_grid("Chest", &[row(Table(gems), "", "", own)]), Ok(1));
        builder.build().unwrap()
    };
    let bad = chest_of("lots", "");
    assert_eq!(bad.problems(), []);
    assert!(bad.find("Chest").unwrap_err().message().contains("in row 2, column 2 of `Gems`: "));
    let own: Vec<_> =
        chest_of("lots", "3-Jan").problems().iter().map(|own| (own.row(), own.column())).collect();
    assert_eq!(own, [(1, 4)]);

    let (tables, inputs) = (chest_of("@luck", ""), Inputs::new().variables(&[("luck", -1)]));
    let error =
        tables.find("Chest").unwrap().roll_with(&mut DiceRng::from_seed(1), &inputs).unwrap_err();
    assert!(error.message().starts_with("row 2, column 2 of `Gems`: "), "{error}");
    assert_eq!(Builder::new().build().unwrap_err().kind(), ErrorKind::Syntax);
}
