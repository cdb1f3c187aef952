use dice_core::{ErrorKind, Inputs, Outcome, Part, RolledDie, SuppliedFaces, TermKind};

use crate::shorthand::{parse, roll_faces};

fn roll(notation: &str, faces: &[i64]) -> Outcome {
    roll_faces(notation, faces, &Inputs::new())
}

#[test]
fn reads_as_one_line() {
    let cases: [(&str, &[i64], &str); 12] = [
        ("2d6+5", &[3, 4], "2d6 (3, 4) + 5 = 12"),
        ("4d6r!k3+1", &[1, 6, 2, 4, 5, 2], "4d6r!k3 (1r 5, 6!+2=8, ~2~, 4) + 1 = 18"),
        ("2d6rr<3", &[1, 5, 2, 4], "2d6rr<3 (1r 2r 4, 5) = 9"),
        ("2d6e", &[6, 1, 6, 2], "2d6e (6!, 1, 6!, 2) = 15"),
        ("2d6>=5!p", &[6, 1, 5], "2d6>=5!p (6!*, 1, 5=4) = 1"),
        ("3d10>=8f1", &[8, 1, 5], "3d10>=8f1 (8*, 1f, 5) = 0"),
        ("2d8min2", &[1, 6], "2d8min2 (1=2, 6) = 8"),
        ("4d6dlsd", &[2, 6, 2, 3], "4d6dlsd (6, 3, 2, ~2~) = 11"),
        ("{d6,2[x],d8}kh2", &[6, 1], "{d6 (6), 2 [x], d8 (1)}kh2 (6, 2, ~1~) = 8"),
        ("(d4)d6[fire]/2", &[2, 6, 5], "(d4 (2))d6 (6, 5) [fire] / 2 = 11/2"),
        ("2xdF; 0d6 # none", &[-1, 1], "dF (-1) = -1; dF (1) = 1; 0d6 () = 0"),
        ("d{1,1,5}!o", &[5, 5], "d{1,1,5}!o (5!+5=10) = 10"),
    ];
    for (notation, faces, text) in cases {
        assert_eq!(roll(notation, faces).to_string(), text);
    }
}

#[test]
fn a_term_knows_its_place_label_sides_and_subtotal() {
    let outcome = roll("d20; 2 x ３d8[cold] - (dF+1)[bane]", &[9, 1, 2, 3, 0, 4, 5, 6, 1]);
    let result = outcome.result(2).unwrap();
    assert_eq!(&outcome.text()[result.span()], "３d8[cold] - (dF+1)[bane]");
    let terms: Vec<_> = (result.terms())
        .map(|term| {
            (
                term.kind(),
                term.text(),
                term.label(),
                term.sides(),
                term.subtotal().floor(),
                term.parent(),
            )
        })
        .collect();
    assert_eq!(
        terms,
        [
            (TermKind::Dice, "３d8", Some("cold"), 8, 15, None),
            (TermKind::Dice, "dF", None, 3, 1, Some(2)),
            (TermKind::Value, "(dF+1)", Some("bane"), 0, 2, None),
        ]
    );
    let flags: Vec<_> =
        result.terms().map(|term| (term.is_custom(), term.is_subtracted())).collect();
    assert_eq!(flags, [(false, false), (true, true), (false, true)]);
}

#[test]
fn a_natural_is_the_face_that_stood() {
    let outcome = roll("4d6r!min2", &[1, 1, 6, 5, 6, 1, 1, 3]);
    let marks = |die: RolledDie<'_>| {
        [
            die.is_rerolled(),
            die.is_exploded(),
            die.is_clamped(),
            die.is_natural_highest(),
            die.is_natural_lowest(),
        ]
        .map(u8::from)
    };
    let dice: Vec<_> = outcome.result(0).unwrap().dice().map(marks).collect();
    assert_eq!(dice, [[1, 1, 0, 1, 0], [1, 0, 1, 0, 1], [0, 1, 0, 1, 0], [0, 0, 0, 0, 0]]);
}

#[test]
fn among_equal_dice_the_earlier_survives() {
    for (notation, dropped) in
        [("4d6k2", [false, true, false, true]), ("4d6dh1kl2", [false, false, true, true])]
    {
        let outcome = roll(notation, &[3, 3, 5, 3]);
        assert!(
            outcome.result(0).unwrap().dice().map(RolledDie::is_dropped).eq(dropped),
            "{outcome}"
        );
    }
}

#[test]
fn extra_dice_join_the_end_of_the_pool() {
    let outcome = roll("2d6e", &[6, 6, 1, 2]);
    assert!(
        outcome.result(0).unwrap().dice().map(RolledDie::is_extra).eq([false, false, true, true])
    );
}

#[test]
fn the_dice_of_a_losing_entry_or_argument_are_not_kept() {
    for notation in ["{d20,d20+1}kh", "max(d20,d20+1)"] {
        let outcome = roll(notation, &[1, 12]);
        assert!(
            outcome.result(0).unwrap().kept_dice().map(RolledDie::value).eq([12]),
            "{notation}"
        );
    }
}

#[test]
fn each_label_is_listed_once_by_its_first_term() {
    let outcome = roll("1[fire]+(2[cold])[acid]+3[fire]+4[Fire]", &[]);
    assert!(outcome.result(0).unwrap().labels().eq(["fire", "cold", "acid", "Fire"]));
}

#[test]
fn a_label_total_follows_the_arithmetic_around_it() {
    let cases: [(&str, &[i64], &str); 34] = [
        ("d8[cold]+2d6[fire]+1[fire]", &[8, 1, 2], "4"),
        ("d20-d4[fire]", &[10, 3], "-3"),
        ("2*(d8+d6[fire])", &[1, 5], "10"),
        ("(d6[fire]+d8)//2", &[5, 1], "5/2"),
        ("(d6[fire]+2)[fire]", &[5], "7"),
        ("(d20>=15)*d6[fire]", &[3, 5], "0"),
        ("{d6[fire],d8}kh", &[2, 7], "0"),
        ("(d2[fire])d6", &[1, 4], "0"),
        ("d6[fiery]", &[4], "0"),
        ("8d1[fire]//3", &[1; 8], "2"),
        ("ceil(d6[fire]/2)", &[5], "3"),
        ("min(10, 4d6[fire])", &[6; 4], "10"),
        ("min(10, 4d6[fire])", &[1, 2, 3, 4], "10"),
        ("min(10, 4d6[fire])", &[1; 4], "4"),
        ("max(1, d4[fire]-3)", &[2], "1"),
        ("max(0, d4[fire]-3)", &[2], "0"),
        ("max(1, (d4-1)[fire])", &[1], "1"),
        ("max(-2, -d4[fire])", &[4], "-2"),
        ("2*min(5, max(2, d8[fire]))", &[8], "10"),
        ("min(6, d8[fire]+d4[cold])", &[8, 4], "4"),
        ("min(6, d8[fire]+d4)", &[8, 4], "4"),
        ("min(3, d8[cold], d6[fire])", &[8, 4], "3"),
        ("{10, 4d6[fire]}kl", &[6; 4], "10"),
        ("let @cap = 2+3 in min(@cap, d8[fire])", &[8], "5"),
        ("let @rival = d6 in min(@rival, d8[fire])", &[5, 8], "0"),
        ("max(5[cold], d4[fire])", &[2], "0"),
        ("d6[fire]*d6[fire]", &[4, 2], "8"),
        ("(d6[fire]+1)*(d6[fire]+1)", &[4, 2], "14"),
        ("d6[cold]*3[fire]", &[4], "12"),
        ("sum_highest(3d6[fire], 2)", &[4, 2, 5], "9"),
        ("highest(d6[fire]+d8[fire])", &[4, 2], "4"),
        ("let @d = 2d6 in lowest(@d[fire])*2", &[4, 2], "4"),
        ("count(3d6[fire] >= 4)", &[4, 2, 5], "0"),
        ("highest(d6[cold]+d8)+d4[fire]", &[4, 2, 3], "3"),
    ];
    for (notation, faces, fire) in cases {
        assert_eq!(
            roll(notation, faces).result(0).unwrap().label_total("fire").unwrap().to_string(),
            fire,
            "{notation}"
        );
    }
}

#[test]
fn a_label_on_part_of_a_readers_pool_has_no_total() {
    let outcome = roll("highest(d6[fire]+d8[cold])", &[4, 2]);
    let error = outcome.result(0).unwrap().label_total("fire").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Ambiguous);
}

#[test]
fn an_outcome_outlives_its_expression_and_forgets_it_when_cleared() {
    let mut outcome = Outcome::new();
    for (notation, described) in [("d6 + 1", "d6 (4) + 1 = 5"), ("2*d8", "2 * d8 (4) = 8")] {
        let expression = parse(notation);
        expression.roll_into(&mut SuppliedFaces::new(&[4]), &Inputs::new(), &mut outcome).unwrap();
        drop(expression);
        assert_eq!((outcome.text(), outcome.clone().to_string().as_str()), (notation, described));
    }
    outcome.clear();
    assert_eq!((outcome.text(), outcome.to_string().as_str()), ("", ""));
}

#[test]
fn a_near_miss_is_refused_by_name() {
    let text = "let @hit = d2 > 1 in if @hit then d6[cold iron] else 1[fire]";
    let outcome = roll(text, &[2, 4]);
    let (rule, result) = (parse(text), outcome.result(0).unwrap());
    let half = parse("@it//2");
    for (asked, near) in [("Fire", "fire"), ("[fire] ", "fire"), ("ColdIron", "cold iron")] {
        let part = Part::Label(asked);
        let errors = [result.label_total(asked).err(), rule.wrap(part, &half).err()];
        for error in errors.into_iter().chain([rule.add_dice(part, 1).err()]).map(Option::unwrap) {
            assert_eq!(error.kind(), ErrorKind::UnknownName);
            assert!(error.message().ends_with(&format!("it has \"{near}\"")), "{error}");
        }
    }
    for asked in ["Hit", "@hit"] {
        assert!(result.name(asked).unwrap_err().message().ends_with("it has \"hit\""));
    }
    assert_eq!(
        [result.label_total("fire"), result.label_total("acid")],
        [Ok(0.into()), Ok(0.into())]
    );
    assert!(result.name("crit").unwrap().is_none());
    assert_eq!(roll("1[fire]+2[Fire]", &[]).result(0).unwrap().label_total("Fire").unwrap(), 2);
}
