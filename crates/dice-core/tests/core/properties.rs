//! What must hold for all notation, checked on seeded random lines.

use dice_core::{
    DiceRng, DiceRoll, Error, ErrorKind, Expression, Inputs, Outcome, RollResult, SuppliedFaces,
    Term, TermKind, Total,
};

use crate::generate::{Generator, expressions, inputs};
use crate::generate_rules::Rules;

/// The totals, and the generator afterwards.
fn rolled(expression: &Expression, seed: u64) -> (Result<Vec<Total>, Error>, DiceRng) {
    let mut rng = DiceRng::from_seed(seed);
    let mut totals = vec![Total::ZERO; expression.result_count()];
    (expression.roll_totals(&mut rng, &inputs(), &mut totals).map(|()| totals), rng)
}

fn assert_rolls_alike(a: &Expression, b: &Expression, seed: u64) {
    let outcome = |expression| {
        let (totals, rng) = rolled(expression, seed);
        (totals.map_err(|error| error.kind()), rng)
    };
    assert_eq!(outcome(a), outcome(b), "{a:?} and {b:?}");
}

#[test]
fn printing_and_parsing_round_trip() {
    for (seed, expression) in (0..).zip(expressions(1, 4000).chain(Rules::new(1, true).take(2000)))
    {
        let printed = expression.to_string();
        let again = Expression::parse(&printed)
            .unwrap_or_else(|error| panic!("{expression:?} as {printed}: {error}"));
        assert_eq!((&again, again.to_string()), (&expression, printed));
        assert_rolls_alike(&expression, &again, seed);
    }
}

#[test]
fn damaged_notation_is_refused_within_its_text_or_still_round_trips() {
    let mut generator = Generator::new(2);
    for _ in 0..10_000 {
        let mut characters: Vec<char> = generator.line().chars().collect();
        let place = generator.below(characters.len());
        let insert = generator.pick("| |d|x|!|=|,|(|)|{|[|]|-|1|.|#|@|é|ｄ|！|\n|\0|к");
        characters.splice(place..place + generator.below(2), insert.chars());
        let text: String = characters.into_iter().collect();
        match Expression::parse(&text) {
            Ok(expression) => assert_eq!(expression.to_string().parse(), Ok(expression)),
            Err(error) => {
                assert!(error.span().and_then(|span| text.get(span)).is_some(), "{text}: {error:?}")
            }
        }
    }
}

#[test]
fn the_order_of_steps_as_written_is_irrelevant() {
    let mut generator = Generator::new(3);
    for seed in 0..1000 {
        let mut steps = [
            "|r1|r<3|rr=2|r=1r=3",
            "|e6|!!>4|eo5|!!p6|e=5e=6",
            "|min2",
            "|max5",
            "|k3|dl1|kh4kl2|dh1dl1",
            "|>=4|>3f2",
        ]
        .map(|choices| generator.pick(choices));
        let parse =
            |steps: [&str; 6]| Expression::parse(&format!("6d(6){}", steps.concat())).unwrap();
        let in_order = parse(steps);
        generator.shuffle(&mut steps);
        assert_rolls_alike(&in_order, &parse(steps), seed);
    }
}

#[test]
fn total_only_and_detailed_rolls_agree_and_a_failure_draws_nothing() {
    let mut outcome = Outcome::new();
    let mut failures = 0;
    for (seed, expression) in (0..).zip(expressions(4, 4000)) {
        let mut rng = DiceRng::from_seed(seed);
        let detailed = expression.roll_into(&mut rng, &inputs(), &mut outcome);
        let totals: Vec<Total> = outcome.results().map(RollResult::total).collect();
        if detailed.is_err() {
            failures += 1;
            assert_eq!((&rng, totals.len()), (&DiceRng::from_seed(seed), 0), "{expression:?}");
        } else if let [total] = totals[..] {
            let mut single = DiceRng::from_seed(seed);
            assert_eq!((expression.roll_with(&mut single, &inputs()), &single), (Ok(total), &rng));
        }
        assert_eq!(rolled(&expression, seed), (detailed.map(|()| totals), rng), "{expression:?}");
    }
    assert!((100..2000).contains(&failures), "{failures} rolls failed");
}

#[test]
fn a_bonus_that_overflows_is_placed_at_its_addition() {
    for (notation, marked) in [("1*(d6+@x)", "d6+@x"), ("1*(@x+2d6)", "@x+2d6")] {
        let (expression, most) = (Expression::parse(notation).unwrap(), [i64::MAX]);
        let error = expression
            .roll_with(&mut DiceRng::from_seed(1), &Inputs::new().slots(&most))
            .unwrap_err();
        assert_eq!((error.kind(), &notation[error.span().unwrap()]), (ErrorKind::Overflow, marked));
    }
}

/// A variable for the sides takes a term off every quick path, and changes nothing else.
#[test]
fn quick_paths_agree_with_the_general_one() {
    let (mut generator, mut compared) = (Generator::new(11), 0);
    for seed in 0..6000 {
        let mut text = String::new();
        for sign in ["", generator.pick("+|-"), generator.pick("+|-")].iter().take(1 + seed % 3) {
            let dice = generator.pick("|0|2|2|3|4|6|64|65|(d3-1)|(d3+62)|(d3/2-1)").to_owned()
                + "d#"
                + generator
                    .pick("||k|kl|dl|dh|k3|kl2|dldl|dldh|!|e|x2|!p|!k|ks|k1>1|>1|<3|=2|>=2f1|r>1")
                + generator.pick("|||||>=(1+1)|<(1+2)|=(3/2)|<=(0+9)");
            let number = generator.pick("5|2147483647|2147483648|9223372036854775800|1.5");
            text = text + sign + if generator.below(4) == 0 { number } else { &dice };
        }
        text += generator.pick("||+@a|+@a+1-2+@b|+@a+@a|-@a");
        let sides: i64 = generator.pick("2|3|6|2147483647").parse().unwrap();
        let Ok(quick) = Expression::parse(&text.replace('#', &sides.to_string())) else { continue };
        let Ok(general) = Expression::parse(&text.replace('#', "(@s)")) else { continue };
        let [quick, general] = [quick, general].map(|expression| {
            let (mut rng, mut outcome, slots) = (
                DiceRng::from_seed(seed as u64),
                Outcome::new(),
                vec![sides; expression.variables().len()],
            );
            let inputs = Inputs::new().slots(&slots).draw_limit([5, 9, 1000, 1000][seed % 4]);
            let kind = |error: Error| error.kind();
            let total = expression.roll_with(&mut rng, &inputs).map_err(kind);
            let detailed = expression.roll_into(&mut rng, &inputs, &mut outcome).map_err(kind);
            let dice = outcome
                .results()
                .flat_map(RollResult::dice)
                .map(|die| (die.to_string(), die.is_exploded()));
            let supplied =
                expression.roll_with(&mut SuppliedFaces::new(&[2, 1]), &inputs).map_err(kind);
            (
                total,
                detailed,
                outcome.result(0).map(RollResult::total),
                dice.collect::<Vec<_>>(),
                supplied,
                rng,
            )
        });
        // Only literal sides make it a slip that every die passes a count, or that none does.
        if [quick.0, quick.1.map(|()| Total::ZERO), quick.4].contains(&Err(ErrorKind::Ambiguous)) {
            continue;
        }
        assert_eq!(quick, general, "{text} of {sides} sides");
        compared += 1;
    }
    assert!(compared > 2000, "{compared}");
}

#[test]
fn a_dice_roll_agrees_with_its_expression() {
    let mut generator = Generator::new(5);
    let mut outcome = Outcome::new();
    for seed in 0..500 {
        let mut number = |least, choices| least + generator.below(choices) as i32;
        let roll = DiceRoll::new(number(1, 100), number(2, 1000), number(-2, 5)).unwrap();
        let expression = Expression::from(roll);
        assert_eq!(
            (expression.to_dice_roll(), expression.to_string()),
            (Some(roll), roll.to_string())
        );

        let [mut simple, mut each, mut detailed] = [seed; 3].map(DiceRng::from_seed);
        let total = roll.roll(&mut simple);
        let mut faces = vec![0; roll.dice_count() as usize];
        assert_eq!(roll.roll_faces(&mut each, &mut faces), Ok(total));
        expression.roll_into(&mut detailed, &Inputs::new(), &mut outcome).unwrap();
        let result = outcome.result(0).unwrap();
        assert_eq!(result.total(), i64::from(total));
        assert!(result.dice().map(|die| die.value() as i32).eq(faces));
        assert_eq!((&each, &detailed), (&simple, &simple));
    }
}

/// A term's subtotal, worked out from its parts alone.
fn sum_of_parts(result: RollResult<'_>, index: usize, term: Term<'_>) -> Option<f64> {
    let score = |value: f64, success: bool, failure: bool| {
        if term.is_count() {
            f64::from(u8::from(success)) - f64::from(u8::from(failure))
        } else {
            value
        }
    };
    let entries = result
        .terms()
        .filter(|entry| entry.parent() == Some(index) && entry.kind() == TermKind::Entry);
    match term.kind() {
        TermKind::Dice => Some(
            (term.dice().filter(|die| !die.is_dropped()))
                .map(|die| score(die.value() as f64, die.is_success(), die.is_failure()))
                .sum(),
        ),
        TermKind::Group if !term.is_dropped() => Some(
            (entries.filter(|entry| !entry.is_dropped()))
                .map(|entry| {
                    score(entry.subtotal().to_f64(), entry.is_success(), entry.is_failure())
                })
                .sum(),
        ),
        _ => None,
    }
}

#[test]
fn each_term_adds_up_and_every_face_is_accounted_for() {
    let mut outcome = Outcome::new();
    for (seed, expression) in (0..).zip(expressions(6, 3000)) {
        let mut rng = DiceRng::from_seed(seed);
        if expression.roll_into(&mut rng, &inputs(), &mut outcome).is_err() {
            continue;
        }
        let faces: usize =
            outcome.results().flat_map(RollResult::dice).map(|die| die.faces().len()).sum();
        assert_eq!(faces as u64, rng.draw_count(), "{outcome}");
        for result in outcome.results() {
            assert!(result.to_string().ends_with(&format!(" = {}", result.total())));
            for (index, term) in result.terms().enumerate() {
                let sum = sum_of_parts(result, index, term);
                assert!(
                    sum.is_none_or(|sum| (sum - term.subtotal().to_f64()).abs() < 1e-6),
                    "{term:?} of {outcome}"
                );
                for die in term.dice().filter(|die| !die.is_clamped() && !term.text().contains('p'))
                {
                    let standing = die.faces().iter().filter(|face| !face.is_rerolled());
                    assert_eq!(
                        standing.map(|face| face.value()).sum::<i64>(),
                        die.value(),
                        "{outcome}"
                    );
                }
            }
        }
    }
}

#[test]
fn labelled_parts_add_up_to_the_total() {
    let mut generator = Generator::new(7);
    let mut outcome = Outcome::new();
    for seed in 0..1000 {
        let mut part = || {
            let atom = generator.pick("2d6|4d6k3|d8!|3|(d4+1)|(5d10>=8)|{d6,d8}kl|max(d4,d6)");
            format!(
                "{}{atom}[{}]{}",
                generator.pick("+|-"),
                generator.pick("a|b"),
                generator.pick("||*2|/3")
            )
        };
        let text = format!("{}+({}{})*@a+max({}, {})", part(), part(), part(), part(), part());
        let expression = Expression::parse(&text).unwrap();
        expression.roll_into(&mut DiceRng::from_seed(seed), &inputs(), &mut outcome).unwrap();
        let result = outcome.result(0).unwrap();
        let sum: f64 =
            ["a", "b"].iter().map(|label| result.label_total(label).unwrap().to_f64()).sum();
        assert!((sum - result.total().to_f64()).abs() < 1e-9, "{outcome}");
    }
}

#[test]
fn throwing_each_needed_die_in_turn_gives_the_seeded_roll() {
    for (seed, expression) in (0..).zip(expressions(8, 300)) {
        let (Ok(expected), _) = rolled(&expression, seed) else { continue };
        let (mut hand, mut faces) = (DiceRng::from_seed(seed), Vec::new());
        let mut totals = vec![Total::ZERO; expected.len()];
        while let Err(error) =
            expression.roll_totals(&mut SuppliedFaces::new(&faces), &inputs(), &mut totals)
        {
            let die = error.needed_die().unwrap();
            faces.extend(die.face(hand.next_int(0..die.sides().into()).unwrap() as u32));
        }
        assert_eq!(totals, expected, "{expression:?}");
    }
}
