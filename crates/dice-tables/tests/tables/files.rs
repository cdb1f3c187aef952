//! Files and cells as people save and type them.

use dice_core::{ErrorKind, Inputs};
use dice_tables::Tables;

use crate::support::{assert_near, read, table, with_faces};

/// Each item of the first table with its chance and its mean amount.
#[track_caller]
fn summary(bytes: &[u8]) -> String {
    let tables = Tables::from_bytes(bytes, "loot").unwrap();
    assert_eq!(tables.problems(), [], "{}", String::from_utf8_lossy(bytes));
    let rates = tables.tables()[0].rates(&Inputs::new()).unwrap();
    rates
        .items()
        .iter()
        .map(|rate| format!("{} {} {};", rate.item(), rate.chance(), rate.mean()))
        .collect()
}

#[test]
fn a_sheet_reads_alike_however_it_was_saved() {
    let clean = "Item,Weight,Amount\népée,1.5,1-3\n\"rope, 50\"\" long\",0.5,\n";
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{clean}").encode_utf16().flat_map(unit).collect()
    };
    let forms: [Vec<u8>; _] = [
        clean.into(),
        clean.trim_end().into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        format!("\u{FEFF}{clean}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        clean.chars().map(|letter| letter as u8).collect(),
        format!("sep=,\nLoot of the crypt,,\n\n# Item,Chance\n{clean},,\n#\n").into(),
        format!("Drop\n{clean}").into(),
        format!("Name,Goblin\n{clean}").into(),
        "#,Item,Weight,Amount\n1,épée,3,1-3\n# ,Total,4\n2,\"rope, 50\"\" long\",1".into(),
        format!("```csv\n{clean}```\n").into(),
        clean.replace("1.5,1-3", "１．５,１－３").into(),
        "Item;Weight;Amount\népée;1,5;1–3\n\"rope, 50\"\" long\";5E-01;".into(),
        "Item\tWeight\tAmount\népée\t1.5\t1 .. 3\nrope, 50\" long\t.5\t1.0".into(),
        ",ITEM ,, weight,Qty,\n, épée ,,3/2,1 - 3,\n,,,,,\n,# no,,,,\n, \"rope, 50\"\" long\" ,,0.5\u{A0},,".into(),
        "\"Name\",\"Weight (%)\",\"Min\",\"Max\"\n\"épée\",\"75\",\"1\",\"3\"\n\"rope, 50\"\" long\",\"25 %\",\"\",\"\"".into(),
        "Text.\n\n> | *Item* | **Weight** | Amount |\n> |:--|--:|---|\n> | épée | 1.5 | 1-3 |\n> rope, 50\" long | 0.5".into(),
        "d4,Loot,Amount\n1-3,épée,1-3\n4,\"rope, 50\"\" long\"".into(),
    ];
    for form in forms {
        assert_eq!(summary(&form), "épée 0.75 1.5;rope, 50\" long 0.25 0.25;");
    }
}

#[test]
fn rows_in_code_are_read_as_a_sheet_is() {
    let rows = vec![
        vec![],
        vec!["Table", "Item", "Weight", "Icon"],
        vec!["A", "x,y", "3", "x.png"],
        vec![],
        vec!["", " z ", "1"],
    ];
    let tables = Tables::from_rows(rows, "unused").unwrap();
    let rows: Vec<_> = tables
        .find("a")
        .unwrap()
        .rows()
        .map(|row| (row.number(), row.item(), row.field("ICON")))
        .collect();
    assert_eq!(rows, [(3, "x,y", Some("x.png")), (5, "z", Some(""))]);
    assert_eq!(tables.tables()[0].row(0).unwrap().field("Price"), None);
    assert_eq!(Tables::from_rows([[""; 0]; 0], "a").unwrap_err().kind(), ErrorKind::Syntax);
    let headless = Tables::from_rows([["gold", "9"]], "a").unwrap();
    assert!(headless.problems()[0].error().message().contains("no column holds the items"));
}

#[test]
fn plain_text_stays_as_it_is() {
    let items = [
        "2d4 frogs",
        "{name}",
        "{5}",
        "a } b { c",
        "[[open",
        "close]]",
        "\"Lucky\" ring",
        "=SUM(A1)",
        "#1 fan",
        "a|b",
    ];
    for item in items {
        assert_eq!(with_faces(&format!("Item,Weight\n{item},1"), &[1]), item);
    }
    assert_eq!(with_faces("Item\nrope, long", &[1]), "rope, long");
    assert_eq!(with_faces("Item,Weight\r\n\"two\r\nlines\",1", &[1]), "two\nlines");
    assert_eq!(with_faces("| Rumour |\n| - |\n| a \\| b `code` |", &[1]), "a | b `code`");
}

#[test]
fn a_chance_may_have_any_form() {
    let forms = [
        ("Always", 1.0),
        ("1", 1.0),
        ("0", 0.0),
        ("12.5%", 0.125),
        ("\"12,5 %\"", 0.125),
        ("\"0,125\"", 0.125),
        ("1.25E-01", 0.125),
        ("1/8", 0.125),
        ("1 IN 8", 0.125),
        ("1 in 2.5", 0.4),
        ("\"min(1, 25/2)%\"", 0.01),
        ("d4*10%", 0.25),
        // A spreadsheet's 1/30000 has too many decimals for a die of its own, so it has the next 2^30th.
        ("3.33333333333333E-05", 35_792.0 / f64::from(1 << 30)),
        ("1E-30", 1.0 / f64::from(1 << 30)),
    ];
    for (cell, chance) in forms {
        let rates = table(&format!("Item,Chance\nx,{cell}")).rates(&Inputs::new()).unwrap();
        assert_near(rates.items()[0].chance(), chance, cell);
    }
}

#[test]
fn an_amount_may_subtract_where_it_is_no_range() {
    for (cell, mean) in [
        ("d4-2", 0.75),
        ("@n-1", 4.0),
        ("(9-@n)", 4.0),
        ("\"max(2,@n)\"", 5.0),
        ("-1..2", 0.75),
        ("1E+3", 1000.0),
    ] {
        let rates = table(&format!("Item,Amount\nx,{cell}"))
            .rates(&Inputs::new().variables(&[("n", 5)]))
            .unwrap();
        assert_near(rates.items()[0].mean(), mean, cell);
    }
    let pair = table("Item,Weight,Min,Max\nx,1,2,@n")
        .rates(&Inputs::new().variables(&[("n", 5)]))
        .unwrap();
    assert_near(pair.items()[0].mean(), 3.5, "a Max with a variable");
}

#[test]
fn keys_may_be_negative_or_open() {
    let fate = "4dF,Result\n..-2,bad\n-1-0,poor\n+1—2,fair\n3..,good";
    assert_eq!(with_faces(fate, &[-1, -1, 0, 0]), "bad");
    assert_eq!(with_faces(fate, &[-1, 0, 0, 0]), "poor");
    assert_eq!(with_faces(fate, &[1, 1, 1, 0]), "good");
    assert_eq!(with_faces("d10,Result\n1-8,a\n9-0,b", &[10]), "b");
    assert_eq!(with_faces("d66,Result\n1-33,a\n34-66,b", &[34]), "b");
    assert_eq!(with_faces("d6!,Result\n1-5,a\n7 or more,b", &[6, 1]), "b");
}

#[test]
fn markdown_names_its_tables_and_skips_what_is_not_shown() {
    let one = "| d1 | R |\n|-|-|\n| 1 | x |\n";
    let text = format!(
        "---\ntags: a\n---\n{one}\n{one}\n# *First* #\n{one}\n```\n# Code\n{one}```\n<!--\n{one}-->\n{one}\n\
         Second\n------\n{one}\n**A** and **B**\n{one}\n^id\n\n**first (2)**\n{one}"
    );
    let tables = read(&text);
    let names: Vec<_> = tables.tables().iter().map(|table| table.name()).collect();
    assert_eq!(names, ["loot", "loot (2)", "First", "First (2)", "Second", "id", "first (2) (2)"]);
}

#[test]
fn a_table_may_be_spread_over_a_sheet() {
    let tables = read("Drop\nItem,Icon\nx,x.png");
    assert!(tables.tables()[0].rows().map(|row| row.item()).eq(["x"]));
    let tables = read("Table,Item\nA,x\nB,y\n a ,\n# ,no\n,z");
    assert!(tables.find("A").unwrap().rows().map(|row| row.item()).eq(["x", "z"]));
    let wide = table("d6,Result,Note,d6,Result,Note\n1,a,,4,d,last\n2,b,,5-6,e\n3,c");
    assert!(wide.rows().map(|row| row.item()).eq(["a", "b", "c", "d", "e"]));
    assert!(wide.row(3).unwrap().fields().eq([("Note", "last")]));
}

#[test]
fn a_file_with_no_table_is_refused_with_its_cause() {
    let files: [(Vec<u8>, _, _); _] = [
        (b"PK\x03\x04\x14\0".into(), ErrorKind::Encoding, "workbook"),
        (b"\xD0\xCF\x11\xE0\xA1".into(), ErrorKind::Encoding, "workbook"),
        (b"I\0t\0e\0m\0".into(), ErrorKind::Encoding, "UTF-16"),
        (b"".into(), ErrorKind::Syntax, "no table"),
        (
            b"Loot,Weight,Amount\ngold,6,d6\nruby,1,1-6".into(),
            ErrorKind::Syntax,
            "row 1 has headings",
        ),
        (b"Fireball = 8d6\n".into(), ErrorKind::Syntax, "no table"),
        (b"| From | To |\n|-|-|\n| a | b |".into(), ErrorKind::Syntax, "none of the pipe tables"),
        (vec![b' '; Tables::MAX_BYTES + 1], ErrorKind::Limit, "16 MiB"),
        (("Item".to_owned() + &",".repeat(20_000)).into(), ErrorKind::Limit, "20000 columns"),
        (("Item\n".to_owned() + &"x\n".repeat(1_000_001)).into(), ErrorKind::Limit, "1000000 rows"),
    ];
    for (bytes, kind, cause) in files {
        let error = Tables::from_bytes(&bytes, "loot").unwrap_err();
        assert!(error.kind() == kind && error.message().contains(cause), "{error:?}");
    }
}
