//! What a roll draws, gives and refuses.

use dice_core::{
    Checksum, DiceRng, ErrorKind, Expression, HighestFaces, Inputs, SuppliedFaces, Total,
};
use dice_tables::{Deck, Drops, Table};

use crate::support::{case_tables, read, table, try_with_faces, with_faces};

/// Tables `T0` to `Tn`, each with one row that has `before` and a link to the next.
fn chain(links: usize, before: &str) -> Table {
    let rows: String =
        (0..links).map(|link| format!("T{link},{before}[[T{}]]\n", link + 1)).collect();
    table(&format!("Table,Item\n{rows}T{links},end"))
}

#[test]
fn rows_that_stand_alone_draw_before_the_pick() {
    let text = "Item,Weight,Chance,Amount\na,1,,\nb,,1 in 4,2-3\nc,2,1/2,d4\nd,,always,";
    assert_eq!(with_faces(text, &[4, 2, 1, 3, 2, 4]), "3 b, d, 4 c");
    assert_eq!(with_faces(text, &[3, 1, 2, 1]), "d");
}

#[test]
fn a_pick_is_that_of_weighted() {
    let mut shapes = DiceRng::from_seed(1);
    for rows in [1, 2, 7, 40, 300] {
        for most in [3, 100, 100_000_000] {
            // Some are 0 and most are small beside the others, which crowds them together.
            let mut weight = |row| {
                (shapes.next_int(0..most).unwrap() >> shapes.next_int(0..20).unwrap())
                    + i64::from(row == 0)
            };
            let weights: Vec<_> =
                (0..rows).map(|row| format!("{}.{}", weight(row), row % 2 * 5)).collect();
            let join = |each: fn((usize, &String)) -> String| {
                weights.iter().enumerate().map(each).collect::<Vec<_>>()
            };
            let notation = format!(
                "weighted({})",
                join(|(row, weight)| format!("{weight}: {row}")).join(", ")
            );
            let text = join(|(row, weight)| format!("r{row},{weight},")).join("\n");
            // A chance that no row reaches keeps the second table off the quickest path.
            let tables = [
                format!("Item,Weight,Chance\n{text}"),
                format!("Item,Weight,Chance\n{text}\nz,0,1/2"),
            ];
            let expression = Expression::parse(&notation).unwrap();
            for table in tables.map(|text| table(&text)) {
                let (mut ours, mut theirs) = (DiceRng::from_seed(5), DiceRng::from_seed(5));
                for _ in 0..500 {
                    let row = table.roll(&mut ours).unwrap().get(0).unwrap().row().index();
                    assert_eq!(expression.roll(&mut theirs).unwrap(), row as i64);
                }
                assert_eq!(ours, theirs);
            }
        }
    }
}

#[test]
fn every_face_of_a_crowded_table_has_its_row() {
    let weights = [900, 1, 0, 1, 1, 0, 0, 2, 1, 700, 1, 1, 1, 0];
    let table = table(
        &weights
            .iter()
            .fold("Item,Weight".into(), |text: String, weight| format!("{text}\nx,{weight}")),
    );
    let rows =
        weights.iter().enumerate().flat_map(|(row, &weight)| std::iter::repeat_n(row, weight));
    for (face, row) in (1..).zip(rows) {
        assert_eq!(
            table.roll(&mut SuppliedFaces::new(&[face])).unwrap().get(0).unwrap().row().index(),
            row
        );
    }
}

#[test]
fn a_unique_link_takes_each_row_once() {
    let weighted =
        "Table,Item,Weight,Chance,Amount,Unique\nA,[[B]],,always,4,yes\nB,x,1.5\n,y,1,1/2\n,z,0.5";
    // The dice have 6, 4 and 1 sides. `y` is used up though its chance fails, and the last roll draws nothing.
    assert_eq!(with_faces(weighted, &[1, 4, 1, 4, 3]), "z, x");
    let keyed = "# A\n| Item | Chance | Amount | Unique |\n|-|-|-|-|\n| [[B]] | always | 3 | x |\n# B\n| d4 | R |\n|-|-|\n| 1-3 | x |\n| 4 | y |";
    assert_eq!(with_faces(keyed, &[1, 2, 1, 3, 4]), "x, y");
    let nested = "Table,Item,Amount,Unique\nA,[[B]],2,x\nB,[[C]],2,x\n,[[C]],2,x\nC,p\n,q";
    assert_eq!(with_faces(nested, &[1, 2, 2, 1, 1, 1, 1]), "q, p, p, q");
}

#[test]
fn made_text_holds_the_drops_of_its_links() {
    let text = "Table,Item,Own chance,Amount\nA,first {d2},always\n,[[B]] and [[B]]!,always,2\nB,{d6/2}[[C]],1/2,d2\n,rope,1/2\nC,[[D]] é,always\nD,-,always";
    let faces = [1, 2, 1, 2, 2, 5, 1, 1, 2, 1, 1];
    assert_eq!(with_faces(text, &faces), "first 2, 2 2 2é, rope and !");
    let drops = table(text).roll(&mut SuppliedFaces::new(&faces)).unwrap();
    let last = drops.get(1).unwrap();
    assert_eq!((last.is_made(), last.amount(), last.row().item()), (true, 2, "[[B]] and [[B]]!"));
}

#[test]
fn the_variables_of_every_table_are_needed_before_any_draw() {
    let tables = read("Table,Item,Weight\nA,x,@z\n,a [[B]],0\nB,{@m} y,@b\nC,z,@other");
    let first = tables.find("A").unwrap();
    assert!(first.variables().eq(["b", "m", "z"]));
    let error =
        try_with_faces(first, &[], &Inputs::new().variables(&[("z", 1), ("b", 1)])).unwrap_err();
    assert_eq!(
        (error.kind(), error.message()),
        (ErrorKind::MissingVariable, "the variable `@m` has no value")
    );
    assert_eq!(try_with_faces(first, &[2], &Inputs::new().slots(&[0, 0, 2])).unwrap(), "x");
    assert_eq!(
        try_with_faces(first, &[], &Inputs::new().slots(&[0; 4])).unwrap_err().kind(),
        ErrorKind::OutOfRange
    );
}

#[test]
fn reused_drops_follow_the_variables_and_the_tables() {
    let text = "Table,Item,Weight\nA,a,@x\n,b,@y\nB,c,@y\n,d,@x";
    let sets = [read(text), read(&text.replace("@x", "2*@x"))];
    let (mut choices, mut reused) = (DiceRng::from_seed(3), Drops::new());
    for seed in 0..2000 {
        let mut choose = |count| choices.next_int(0..count).unwrap();
        let table = &sets[usize::from(choose(10) == 0)].tables()[choose(2) as usize];
        // A negative weight fails some rolls, and a missing value others.
        let slots = [choose(3) * 50 - 1, 40];
        let inputs = Inputs::new().slots(&slots[..1 + usize::from(choose(8) > 0)]);
        let fresh =
            table.roll_with(&mut DiceRng::from_seed(seed), &inputs).map(|drops| drops.to_string());
        let again = table.roll_into(&mut DiceRng::from_seed(seed), &inputs, &mut reused);
        assert_eq!(again.map(|()| reused.to_string()), fresh);
    }
}

#[test]
fn a_failed_roll_names_its_cell_and_changes_nothing() {
    let cases = [
        (
            "Item,Chance,Amount\na,always,d6\nb,always,d6/@n",
            ErrorKind::DivisionByZero,
            "row 3, column 3: ",
        ),
        (
            "Item,Weight\na,1\nb,@n-1",
            ErrorKind::OutOfRange,
            "row 3, column 2: a weight must be 0 or more",
        ),
        ("Item,Chance\na,@n+2", ErrorKind::OutOfRange, "row 2, column 2: a chance is from 0 to 1"),
        ("d6+@n,Item\n7+,a", ErrorKind::OutOfRange, "row 1, column 1: these dice can give"),
        (
            "Table,Item,Chance\nA,a,always\n,[[A]],@n+1",
            ErrorKind::Limit,
            "row 3, column 2: one roll is limited to 64 links",
        ),
        (
            "Table,Item,Amount\nA,[[B]],3000\nB,a,50d6",
            ErrorKind::Limit,
            "row 3, column 3: this roll would pass the draw limit",
        ),
        (
            "Table,Item,Weight,Amount\nA,[[B]],1,1E+18\nB,a,0",
            ErrorKind::Limit,
            "row 2, column 4: one roll is limited to 1000000 operations",
        ),
        (
            "Table,Item,Amount\nA,[[B]],3000\nB,a,let @i = 0 while @i < 99 do @i = @i+1 in @i",
            ErrorKind::Limit,
            "row 3, column 3: one roll is limited to 1000000 operations",
        ),
    ];
    for (text, kind, start) in cases {
        let (mut rng, mut drops) = (DiceRng::from_seed(1), Drops::new());
        let error = table(text)
            .roll_into(&mut rng, &Inputs::new().variables(&[("n", 0)]), &mut drops)
            .unwrap_err();
        assert!(
            error.kind() == kind && error.message().starts_with(start) && error.span().is_none(),
            "{error:?}"
        );
        assert!(drops.is_empty() && rng == DiceRng::from_seed(1));
    }
    let short = try_with_faces(&table("Item,Amount\na,d8"), &[1], &Inputs::new()).unwrap_err();
    assert_eq!(short.needed_die().unwrap().sides(), 8);
}

#[test]
fn the_limits_are_exact() {
    let roll =
        |table: Table| table.roll_with(&mut HighestFaces, &Inputs::new().draw_limit(1_000_000));
    for before in ["", "x"] {
        assert_eq!(roll(chain(64, before)).unwrap().to_string(), before.repeat(64) + "end");
        assert_eq!(roll(chain(65, before)).unwrap_err().kind(), ErrorKind::Limit);
    }
    let many = |times: u32, item: &str| {
        roll(table(&format!("Table,Item,Amount\nA,[[B]],{times}\nB,{item}")))
    };
    assert_eq!(many(100_000, "x").unwrap().len(), 100_000);
    assert!(many(100_001, "x").unwrap_err().message().contains("100000 drops"));
    let kibibyte = "x".repeat(1023) + "{d1}";
    assert_eq!(many(1024, &kibibyte).unwrap().len(), 1024);
    assert!(many(1025, &kibibyte).unwrap_err().message().contains("1 MiB"));
}

#[test]
fn a_chain_of_any_length_is_read_and_rated() {
    let rates = chain(20_000, "").rates(&Inputs::new()).unwrap();
    assert_eq!(rates.find("end").unwrap().chance(), 1.0);
}

#[test]
fn a_checksum_has_the_count_and_each_item_and_amount() {
    let mut ours = Checksum::new();
    table("Item,Amount\nab,7").roll(&mut HighestFaces).unwrap().add_to(&mut ours);
    // `docs/determinism.md` defines it by the first word of a generator's seeding, which is splitmix.
    let splitmix = |x: u64| {
        let z = x.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ z >> 31
    };
    assert_eq!(
        ours.value(),
        [1, 1, 2, 97, 98, 7, 1].into_iter().fold(0, |sum, number| splitmix(sum ^ number))
    );
}

#[test]
fn a_warm_roll_allocates_nothing() {
    let (crypt, fate, tavern) =
        (case_tables("crypt.csv"), case_tables("fate.csv"), case_tables("tavern.md"));
    let tables = [
        crypt.find("Lich").unwrap(),
        fate.find("Pieces").unwrap(),
        tavern.find("Rumours").unwrap(),
    ];
    let (mut deck, mut drops) = (Deck::new(fate.find("Omens").unwrap()).unwrap(), Drops::new());
    let mut play = || {
        let mut rng = DiceRng::from_seed(1);
        for turn in 0..300 {
            let variables = [("luck", Total::new(turn, 7).unwrap()), ("debt", turn.into())];
            for table in tables {
                table
                    .roll_into(&mut rng, &Inputs::new().variables(&variables), &mut drops)
                    .unwrap();
            }
            deck.draw_into(&mut rng, &Inputs::new(), &mut drops).unwrap();
        }
    };
    play();
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}
