//! Outcomes that are kept, rebuilt from their draws, rerolled and checksummed.

use dice_core::{
    Checksum, DiceRng, ErrorKind, Expression, Inputs, Outcome, SuppliedFaces, TermKind, Total,
};

use crate::generate::{Generator, inputs};
use crate::generate_rules::Rules;
use crate::shorthand::parse;

fn rolled(text: &str, faces: &[i64]) -> Outcome {
    let (expression, mut outcome) = (parse(text), Outcome::new());
    expression.replay(faces, &[], &Inputs::new().variables(&[("ac", 15)]), &mut outcome).unwrap();
    outcome
}

/// Rerolls with exactly these `faces`.
fn reroll(outcome: &mut Outcome, dice: &[usize], faces: &[i64]) {
    let mut faces = SuppliedFaces::new(faces);
    outcome.reroll(dice, &mut faces).and_then(|()| faces.finish()).unwrap();
}

/// Generated rules and plain lines, each with an outcome.
fn outcomes(seed: u64) -> impl Iterator<Item = (Expression, Outcome)> {
    let mut plain = Generator::new(seed);
    let lines = std::iter::repeat_with(move || plain.line().parse().ok()).flatten().take(1500);
    (seed..).zip(Rules::new(seed, true).take(1500).chain(lines)).filter_map(|(seed, expression)| {
        let mut outcome = Outcome::new();
        expression.roll_into(&mut DiceRng::from_seed(seed), &inputs(), &mut outcome).ok()?;
        Some((expression, outcome))
    })
}

#[test]
fn draws_are_in_the_order_of_drawing_and_not_of_the_breakdown() {
    let outcome = rolled("2d6r<3!sd+@ac", &[1, 6, 5, 2]);
    let shown: Vec<i64> =
        outcome.dice().flat_map(|die| die.faces()).map(|face| face.value()).collect();
    assert_eq!((outcome.draws(), &shown[..]), (&[1, 6, 5, 2][..], &[6, 2, 1, 5][..]));
    assert!(outcome.variables().eq([("ac", 15.into())]));
}

#[test]
fn a_replay_refuses_what_does_not_fit() {
    let (expression, mut outcome) = (parse("2d6"), Outcome::new());
    for (draws, marks, kind) in [
        (&[1][..], &[][..], ErrorKind::FacesExhausted),
        (&[1, 2, 3], &[], ErrorKind::FacesLeftOver),
        (&[1, 7], &[], ErrorKind::InvalidFace),
        (&[1, 2], &[2], ErrorKind::OutOfRange),
        (&[1, 2], &[1, 0], ErrorKind::OutOfRange),
    ] {
        let error = expression.replay(draws, marks, &Inputs::new(), &mut outcome).unwrap_err();
        assert_eq!((error.kind(), outcome.results().len(), outcome.draws()), (kind, 0, &[][..]));
    }
}

#[test]
fn a_reroll_leaves_every_other_die_its_faces() {
    const ATTACK: &str = "if d20 >= @ac then 2d6 else 0; d4";
    const VOLLEY: &str = "repeat(2, repeat(2, if d20 >= 11 then d8 else 0))";
    const LOOP: &str = "let @t = 0 while d6 > 2 do @t = @t + d10 in @t + d4";
    type Faces = &'static [i64];
    type Case = (&'static str, Faces, &'static [usize], Faces, Faces, &'static [usize]);
    // The faces of the roll, the chosen dice, the new faces, and then the draws and the marked dice.
    let cases: &[Case] = &[
        ("5d6", &[1, 2, 3, 4, 5], &[3, 0, 3], &[6, 1], &[6, 2, 3, 1, 5], &[0, 3]),
        ("3d6sd", &[1, 5, 3], &[2], &[6], &[6, 5, 3], &[0]),
        ("3d6r1!", &[6, 1, 2, 4, 3], &[2], &[1, 6, 5], &[6, 1, 1, 4, 6, 3, 5], &[2]),
        ("2d6!+d4", &[6, 6, 1, 2, 3], &[0], &[4], &[4, 6, 2, 3], &[0]),
        // An extra die is a die of its own, and goes if the die that led to it is thrown again.
        ("2d6e", &[6, 6, 1, 6, 2], &[3], &[5], &[6, 6, 1, 5], &[3]),
        ("2d6e", &[6, 6, 1, 2], &[2, 0], &[3], &[3, 6, 2], &[0]),
        (ATTACK, &[3, 4], &[0], &[17, 5, 6], &[17, 5, 6, 4], &[0]),
        (ATTACK, &[17, 5, 6, 4], &[0, 1], &[2], &[2, 4], &[0]),
        (ATTACK, &[17, 5, 6, 4], &[0], &[19], &[19, 5, 6, 4], &[0]),
        (VOLLEY, &[1, 12, 2, 3, 14, 4], &[3], &[20, 8], &[1, 12, 2, 20, 8, 14, 4], &[3]),
        (VOLLEY, &[11, 1, 12, 2, 3, 14, 4], &[0], &[5], &[5, 12, 2, 3, 14, 4], &[0]),
        (LOOP, &[3, 10, 1, 4], &[2], &[5, 9, 2], &[3, 10, 5, 9, 2, 4], &[2]),
        ("2xd6", &[1, 2], &[1], &[6], &[1, 6], &[1]),
        ("(d4)d6", &[2, 5, 6], &[0], &[3, 1], &[3, 5, 6, 1], &[0]),
        ("2d(d6)", &[6, 5, 2], &[0], &[4, 1, 3], &[4, 1, 3], &[0]),
        ("weighted(1: d4, 1: d6)+2dF", &[1, 4, -1, 1], &[0, 2], &[2, 6, 0], &[2, 6, 0, 1], &[0, 2]),
    ];
    for &(text, first, dice, faces, draws, marked) in cases {
        let mut outcome = rolled(text, first);
        reroll(&mut outcome, dice, faces);
        assert_eq!((outcome.draws(), outcome.thrown_again()), (draws, marked), "{text} {first:?}");
    }
}

#[test]
fn marks_last_through_later_rerolls() {
    let mut outcome = rolled("let @p = 5d6s in set_size(@p)", &[5, 1, 5, 2, 3]);
    reroll(&mut outcome, &[0, 1], &[6, 5]);
    reroll(&mut outcome, &[0], &[5]);
    let marks: Vec<_> = outcome.dice().map(|die| (die.value(), die.is_thrown_again())).collect();
    assert_eq!(marks, [(5, false), (5, false), (5, true), (5, true), (6, true)]);
    assert_eq!(outcome.result(0).unwrap().total(), 4);
}

#[test]
fn a_reroll_that_fails_changes_nothing() {
    let (mut outcome, mut rng) = (rolled("12/(d2-2)", &[1]), DiceRng::from_seed(2));
    let before = (outcome.to_string(), rng.clone());
    let mut two = SuppliedFaces::new(&[2]).then(&mut rng);
    assert_eq!(outcome.reroll(&[0], &mut two).unwrap_err().kind(), ErrorKind::DivisionByZero);
    assert_eq!(two.remaining(), [2]);
    assert_eq!(outcome.reroll(&[1], &mut rng).unwrap_err().kind(), ErrorKind::OutOfRange);
    assert_eq!((outcome.to_string(), rng.clone()), before);
    assert_eq!(Outcome::new().reroll(&[], &mut rng).unwrap_err().kind(), ErrorKind::OutOfRange);
}

#[test]
fn any_outcome_is_rebuilt_from_its_draws_before_and_after_a_reroll() {
    let (mut rng, mut copy, mut rerolled) = (DiceRng::from_seed(1), Outcome::new(), 0);
    for (expression, mut outcome) in outcomes(31) {
        for _ in 0..2 {
            expression
                .replay(outcome.draws(), outcome.thrown_again(), &inputs(), &mut copy)
                .unwrap();
            reroll(&mut copy, &[], &[]);
            assert_eq!((copy.to_string(), copy.draws()), (outcome.to_string(), outcome.draws()));
            assert_eq!(copy.thrown_again(), outcome.thrown_again());
            assert!(outcome.dice().map(|die| die.index()).eq(0..outcome.dice().count()));
            let chosen: Vec<usize> =
                (0..outcome.dice().count()).filter(|_| rng.next_word() % 3 == 0).collect();
            rerolled += usize::from(outcome.reroll(&chosen, &mut rng).is_ok());
        }
    }
    assert!(rerolled > 4000, "{rerolled}");
}

#[test]
fn a_die_that_falls_as_before_changes_nothing_but_its_mark() {
    for (_, outcome) in outcomes(32) {
        let terms = outcome.results().flat_map(|result| result.terms());
        let dice = terms.filter(|term| term.kind() == TermKind::Dice).flat_map(|term| term.dice());
        for die in dice.filter(|die| !die.is_exploded()).take(4) {
            let faces: Vec<i64> = die.faces().iter().map(|face| face.value()).collect();
            let mut again = outcome.clone();
            reroll(&mut again, &[die.index()], &faces);
            assert_eq!(
                (again.draws(), again.thrown_again()),
                (outcome.draws(), &[die.index()][..])
            );
        }
    }
}

/// The values come from a separate implementation of `docs/determinism.md`.
#[test]
fn the_checksum_follows_its_definition() {
    let mut checksum = Checksum::new();
    checksum.add_outcome(&rolled("d8+3", &[1]));
    assert_eq!(checksum.to_string(), "bb1b696f628e4e71");
    checksum.add_outcome(&rolled("(d4)d6e/4; dF", &[2, 6, 1, 3, -1]));
    assert_eq!(checksum.to_string(), "77450dd3436a5a94");
    let mut resumed = Checksum::from(checksum.value());
    resumed.add_total(Total::new(-7, 2).unwrap());
    assert_eq!(resumed.to_string(), "a50818e5ce586f32");
}

/// The values were worked out by a separate program, from the definition in `docs/determinism.md`.
#[test]
fn a_checksum_counts_words_and_label_totals() {
    for (notation, faces, expected) in [
        ("weighted(90: 1[junk], 10: 1[relic])", &[88][..], "8f2473120178e055"),
        ("weighted(85: 1[junk], 15: 1[relic])", &[88], "d242ef3e67ba7446"),
        (r#"weighted(1: "épée", 1: "bow")"#, &[1], "58c0e1710d98a122"),
        ("d6[b]/2+d4[a]", &[5, 2], "44c0ca5d3d5d5399"),
    ] {
        let mut checksum = Checksum::new();
        checksum.add_outcome(&rolled(notation, faces));
        assert_eq!(checksum.to_string(), expected, "{notation}");
    }
}
