//! Slips, and what each makes bad.

use dice_core::{DiceRng, ErrorKind};
use dice_tables::Tables;

use crate::support::read;

#[test]
fn a_slip_is_reported_once_with_its_place_and_its_cause() {
    let mut wrong = Vec::new();
    for case in include_str!("problems.txt").lines().skip(1) {
        let [text, place, kind, cause] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let tables = read(&text.replace("\\n", "\n"));
        let found = tables.problems().iter().map(|problem| {
            let (error, place) =
                (problem.error(), format!("{}:{}", problem.row(), problem.column()));
            (place, error.kind().name(), format!("{error} {}", error.hint().unwrap_or_default()))
        });
        let found: Vec<_> = found.collect();
        let is_right = matches!(&found[..], [one] if (&*one.0, one.1) == (place, kind) && one.2.contains(cause));
        if !is_right || tables.tables()[0].roll(&mut DiceRng::from_seed(1)).is_ok() {
            wrong.push(format!("{case}\n    {found:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn one_slip_hides_no_other() {
    let tables = read("Item,Weight,Amount\na,x,1\nb,,2.5\n[[c]],1,\n");
    let places: Vec<_> =
        tables.problems().iter().map(|problem| (problem.row(), problem.column())).collect();
    assert_eq!(places, [(2, 2), (3, 2), (3, 3), (4, 1)]);
}

#[test]
fn dice_that_are_too_complex_to_check_hide_no_slip_of_another_table() {
    let tables = read(
        "| 1000d1000kh500 | R |\n|-|-|\n| 500+ | a |\n\n| d6+d8 | R |\n|-|-|\n| 2-9 | a |\n| 11-14 | b |",
    );
    assert!(tables.problems().iter().map(|problem| problem.row()).eq([8]));
}

#[test]
fn a_bad_table_spoils_only_those_that_link_to_it() {
    let tables =
        read("Table,Item,Weight\nBoss,a [[Chest]],1\nChest,[[Gems]],1\nGems,ruby,?\nRat,tail,1");
    assert_eq!(tables.problems().len(), 1);
    let bad: Vec<_> =
        tables.tables().iter().map(|table| table.problem() == tables.problems().first()).collect();
    assert_eq!(bad, [true, true, true, false]);
    let error = tables.find("Boss").unwrap_err();
    assert!(
        error.message().starts_with("the table `Boss` has a problem in row 4, column 3: "),
        "{error}"
    );
    assert_eq!(
        tables.find("Rat").unwrap().roll(&mut DiceRng::from_seed(1)).unwrap().to_string(),
        "tail"
    );
    let unknown = tables.find("Rta").unwrap_err();
    assert_eq!(
        (unknown.kind(), unknown.hint()),
        (ErrorKind::UnknownName, Some("did you mean `Rat`?"))
    );
}

#[test]
fn a_heading_that_spoils_several_tables_is_one_slip() {
    for text in ["Table,Item,Wieght\nA,x,1\nB,y,2", "Table,Item,Frequency\nA,x,1\nB,y,2"] {
        let tables = read(text);
        assert_eq!(tables.problems().len(), 1);
        assert!(tables.tables().iter().all(|table| table.problem().is_some()));
    }
}

#[test]
fn what_only_looks_like_a_slip_is_accepted() {
    let texts = [
        "Item,Own chance\na,50%\nb,50%",
        "Item,Chance\na,50%\nb,@luck%\nc,always",
        "Item,Weight,Chance\na,1,50%\nb,1,50%",
        "Item,Weight\na,33%\nb,33%\nc,33%",
        "Item,Weight,Height,Discount\na,1,2,3",
        "Item,Weight,Amount,Max stack,Amounts\na,1,,20,x",
        "Item,Weight\na,1.000\nb,\"1,0000\"",
        "Item,Price\na,5 gp\nb,7",
        "Table,Item,Weight,Chance\nA,[[A]],1,50%",
        "Table,Item,Weight\nA,[[A]],@again",
        "Item\nTotal eclipse",
        "Table,Item\nPool A,x\nPool B,x\nPool A,y\nTier1,x\nTier2,x\nTier1,y\nBats,x\nRats,x\nBats,y",
        "Table,Item\nGems,x\nGem,x\nGem,y\nGems,y\nGerms,x",
        "Table,Item\nA,x\n# Rare things\n,y\n# ,z\n,w\n# a,z\n,v",
        "Table,Item\nA,x\n# B,y\n# ,z\nC,w\n,v\n# B,y\nC,u",
        "Table,Item\nA\n,x\n#,Rare things\n,y",
        "Item,Amount\na,2d6-@penalty\nb,\"max(@a-@b, 1)\"",
    ];
    for text in texts {
        assert_eq!(read(text).problems(), [], "{text}");
    }
}

#[test]
fn a_damaged_character_is_a_problem_of_its_cell() {
    let tables = Tables::from_bytes(b"\xEF\xBB\xBFTable,Item\nA,caf\xE9\nB,tea", "loot").unwrap();
    let problem = &tables.problems()[0];
    assert_eq!(
        (problem.row(), problem.column(), problem.error().kind()),
        (2, 2, ErrorKind::Encoding)
    );
    assert!(tables.find("B").is_ok());
}
