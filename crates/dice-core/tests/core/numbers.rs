//! Chances, ranges, deals and variables that are fractions.

use std::collections::HashMap;

use dice_core::{
    DiceRng, ErrorKind, Expression, Inputs, Outcome, Part, Role, RollList, SuppliedFaces, TermKind,
    Total,
};
use serde_json::Value;

use crate::cases::json_cases;
use crate::shorthand::parse;

fn total(text: &str) -> Total {
    text.parse().unwrap()
}

/// Every variable is 12.5, but `@n`, which is 2.
fn rolled(notation: &str, faces: &[i64]) -> Outcome {
    let (expression, mut outcome) = (parse(notation), Outcome::new());
    let values: Vec<f64> =
        expression.variables().map(|name| if name == "n" { 2.0 } else { 12.5 }).collect();
    let replayed =
        expression.replay(faces, &[], &Inputs::new().fraction_slots(&values), &mut outcome);
    replayed.unwrap_or_else(|error| panic!("{notation}: {error}"));
    outcome
}

#[test]
fn the_mechanics_of_video_games_have_their_odds_and_their_dice() {
    for case in json_cases("numbers.jsonl") {
        let (name, rule) = (&case["name"], parse(case["notation"].as_str().unwrap()));
        let given = case["variables"].as_object().unwrap().iter();
        let variables: Vec<_> =
            given.map(|(name, value)| (name, total(value.as_str().unwrap()))).collect();
        let inputs = Inputs::new().variables(&variables);
        let result = |text: &Value| {
            let text = text.as_str().unwrap();
            rule.words(0)
                .position(|word| word == text)
                .map_or_else(|| total(text), |index| (index as i64).into())
        };

        let (odds, outcomes) =
            (rule.odds(0, &inputs).unwrap(), case["outcomes"].as_array().unwrap());
        assert_eq!((odds.outcomes().len(), odds.omitted()), (outcomes.len(), 0.0), "{name}");
        for outcome in outcomes {
            let (found, expected) =
                (odds.probability(result(&outcome[0])), outcome[1].as_f64().unwrap());
            assert!(
                (found - expected).abs() <= (expected * 1e-9).min(1e-12),
                "{name}: {outcome} has {found}"
            );
        }
        for row in case["seeded"].as_array().unwrap() {
            let (rng, mut outcome) = (DiceRng::from_seed(row[0].as_u64().unwrap()), Outcome::new());
            rule.roll_into(&mut rng.clone(), &inputs, &mut outcome).unwrap();
            let totals = [
                rule.roll_with(&mut rng.clone(), &inputs).unwrap(),
                outcome.result(0).unwrap().total(),
            ];
            assert_eq!(totals, [result(&row[1]); 2], "{name}");
        }
        assert_eq!(parse(&rule.to_string()), rule, "{name}");
    }
}

#[test]
fn each_type_of_number_gives_a_variable_its_value() {
    let rule = parse("@a * 4 + @b");
    let roll = |inputs: Inputs<'_>| rule.roll_with(&mut DiceRng::from_seed(0), &inputs);
    let expected = Ok(total("51/10"));
    assert_eq!(roll(Inputs::new().variables(&[("b", 0.1), ("a", 1.25)])), expected);
    assert_eq!(
        roll(Inputs::new().variables(&HashMap::from([("b", 0.1f32), ("a", 1.25)]))),
        expected
    );
    assert_eq!(roll(Inputs::new().fraction_slots(&[total("5/4"), total("0.1")])), expected);
    assert_eq!(roll(Inputs::new().fraction_slots(&[1.25f32, 0.1])), expected);

    let kind = |inputs| roll(inputs).unwrap_err().kind();
    assert_eq!(kind(Inputs::new().fraction_slots(&[1.0])), ErrorKind::MissingVariable);
    assert_eq!(kind(Inputs::new().fraction_slots(&[1.0; 3])), ErrorKind::OutOfRange);
    let error = roll(Inputs::new().fraction_slots(&[1.0, f64::NAN])).unwrap_err();
    assert_eq!(
        (error.message(), error.span()),
        ("the value of `@b` is refused: NaN is not a finite number", Some(9..11))
    );
}

#[test]
fn four_arbitrary_multipliers_fit_and_more_are_explained() {
    let values =
        [1.137_291_7, 0.871_239_1, 1.419_873_3, 0.683_547_2, 1.213_579_1, 0.918_273_6, 1.071_773_5];
    let product = |notation, count| {
        parse(notation)
            .roll_with(&mut DiceRng::from_seed(0), &Inputs::new().fraction_slots(&values[..count]))
    };
    let expected = 1000.0 * values[..4].iter().product::<f64>();
    assert!((product("1000*@a*@b*@c*@d", 4).unwrap().to_f64() - expected).abs() < 1e-3);
    let error = product("1000*@a*@b*@c*@d*@e*@f*@g", 7).unwrap_err();
    assert!(
        error.kind() == ErrorKind::Overflow
            && error.hint().unwrap().contains("multiply them in the game")
    );
}

#[test]
fn a_total_is_read_exactly_from_text() {
    for (text, numerator, denominator) in [
        ("1.25", 5, 4),
        (" -5 / 4 ", -5, 4),
        ("−0.5", -1, 2),
        ("+.5", 1, 2),
        ("3.", 3, 1),
        ("1.5/0.5", 3, 1),
        ("0.123456789012", 30_864_197_253, 250_000_000_000),
        ("-9223372036854775808", i64::MIN, 1),
    ] {
        assert_eq!(text.parse(), Total::new(numerator, denominator), "{text}");
    }
    for text in ["", ".", "-", "1,5", "1e3", "1/", "1/2/3", "--1", "1 2", "12%", "1.2.3"] {
        assert_eq!(text.parse::<Total>().unwrap_err().kind(), ErrorKind::Syntax, "{text}");
    }
    assert_eq!("1/0".parse::<Total>().unwrap_err().kind(), ErrorKind::DivisionByZero);
    assert_eq!("9223372036854775808".parse::<Total>().unwrap_err().kind(), ErrorKind::Overflow);
}

#[test]
fn each_form_draws_its_dice_and_tells_of_them_as_it_is_written() {
    for (notation, faces, sides, told) in [
        ("chance(12.5%)", &[8][..], &[8][..], "chance(12.5%)? yes = 1"),
        ("if chance(@crit%) then 2 else 1", &[7], &[8], "chance(@crit (12.5)%)? no: 1"),
        ("chance(2 in 6) * 5", &[3], &[3], "(chance(2 in 6)? yes) * 5 = 5"),
        ("chance(@x * 10%)", &[1], &[1], "chance(@x (12.5) * 10%)? yes = 1"),
        ("chance(-@x%)", &[1], &[1], "chance(-@x (12.5)%)? no = 0"),
        ("chance(7 % 4 in 5)", &[2], &[5], "chance(7 % 4 in 5)? no = 0"),
        ("chance(1 in 3000000000)", &[1 << 30], &[1 << 30], "chance(1 in 3000000000)? yes = 1"),
        ("between(40, 45) + 1", &[4], &[6], "between(40, 45) (43) + 1 = 44"),
        ("between(-3, d4)", &[2, 1], &[4, 6], "between(-3, d4 (2)) (-3) = -3"),
        ("let @x = between(7, 7) in @x", &[1], &[1], "@x = between(7, 7) (7), @x (7) = 7"),
        ("clamp(2d6, 3, 9.5)", &[6, 6], &[6, 6], "clamp(2d6 (6, 6), 3, 9.5) = 19/2"),
        ("deal(4, 2: 1..3)", &[3, 3, 3, 1], &[6, 5, 4, 3], "deal(4, 2: 1..3) (2, 2, 3, 1) = 8"),
        ("deal(@n, 0: 7, @n: -1, +5)", &[3, 2], &[3, 2], "deal(@n, 0: 7, @n: -1, 5) (5, -1) = 4"),
        (r#"deal(1, 3: "a", "b")"#, &[4], &[4], r#"deal(1, 3: "a", "b") ("b") = "b""#),
        (
            r#"count(deal(2, "", "a"+"a", "b") == "a")"#,
            &[2, 1],
            &[3, 2],
            r#"count(deal(2, "", "a"+"a", "b") ("a"+"a", "") == "a") (2) = 2"#,
        ),
        ("weighted(0.5: 1, (1/3): 2)", &[4], &[5], "d5 (4) picks row 2: 2"),
        ("weighted(33%: 1, 33%: 2, 33%: 3)", &[67], &[99], "d99 (67) picks row 3: 3"),
        (
            "weighted(3000000000: 1, 1000000000: 2)",
            &[1],
            &[1 << 30],
            "d1073741824 (1) picks row 1: 1",
        ),
    ] {
        let outcome = rolled(notation, faces);
        assert_eq!(outcome.to_string(), told);
        assert!(outcome.dice().map(|die| die.sides()).eq(sides.iter().copied()), "{notation}");
    }
}

#[test]
fn their_dice_have_kinds_and_roles_but_no_natural_faces() {
    let notation = "chance(50%) * between(1, 6) - deal(1, 1..2)";
    let outcome = rolled(notation, &[2, 6, 1]);
    let (result, kinds) =
        (outcome.result(0).unwrap(), [TermKind::Chance, TermKind::Between, TermKind::Deal]);
    assert!(result.terms().map(|term| term.kind()).eq(kinds));
    assert!(parse(notation).terms().map(|term| term.kind()).eq(kinds));
    assert!(result.roles().eq([Role::Decides, Role::Adds, Role::Subtracts]));
    assert!(!outcome.dice().any(|die| die.is_natural_highest() || die.is_natural_lowest()));
}

#[test]
fn a_single_die_is_compared_with_any_sum_that_varies() {
    for (right, highest_that_holds) in [
        ("@x", 12),
        ("(@x*2)", 25),
        ("@x*1.2", 15),
        ("1.2*@x", 15),
        ("@x - @n", 10),
        ("min(95, @x)", 12),
        ("-@x+20", 7),
    ] {
        for form in [
            "d100 <= #",
            "let @hit = d100 <= # in @hit",
            "if d100 <= # then 1 else 0",
            "1 - (d100 > #)",
        ] {
            let holds =
                |face| rolled(&form.replace('#', right), &[face]).result(0).unwrap().total();
            assert_eq!(
                [highest_that_holds, highest_that_holds + 1].map(holds),
                [1, 0],
                "{form} {right}"
            );
        }
    }
    let totals = |notation, faces| {
        rolled(notation, faces).results().map(|one| one.total().floor()).collect::<Vec<_>>()
    };
    assert_eq!(
        totals("d20=@x; d20<>@x; d20<@x; d20>=@x; 2d20kh>=@x+1", &[12, 12, 12, 12, 3, 14]),
        [0, 1, 1, 0, 1]
    );
    for refused in ["d20>=10+2", "d20>=@x+d4", "2d20>=@x+1", "d20>=12.5"] {
        assert!(Expression::parse(refused).is_err(), "{refused}");
    }
}

#[test]
fn such_a_comparison_outlives_its_variable() {
    let shot = parse("d100 <= @aim*1.2").substitute("aim", &parse("50")).unwrap();
    let list =
        RollList::from_bytes(b"Shot = d100 <= @aim*1.2\nEasy = roll(\"Shot\", aim: 50)").unwrap();
    for rule in [&shot, list.find("Easy").unwrap().expression()] {
        assert!((rule.odds(0, &Inputs::new()).unwrap().mean() - 0.6).abs() < 1e-12, "{rule}");
    }
}

#[test]
fn a_reroll_keeps_the_cards_and_refuses_to_throw_one() {
    let mut outcome = rolled("deal(3, 1..9) + between(1, 4) + chance(1 in 2)", &[9, 1, 7, 2, 1]);
    outcome.reroll(&[3, 4], &mut SuppliedFaces::new(&[4, 2])).unwrap();
    let told = "deal(3, 1..9) (9, 1, 8) + between(1, 4) (4^) + (chance(1 in 2)? yes^) = 23";
    assert_eq!(outcome.to_string(), told);
    let error = outcome.reroll(&[1], &mut DiceRng::from_seed(0)).unwrap_err();
    assert_eq!((error.kind(), outcome.to_string()), (ErrorKind::OutOfRange, told.into()));
    let replayed = parse("deal(1, 1..9)").replay(&[1], &[0], &Inputs::new(), &mut outcome);
    assert_eq!(replayed.unwrap_err().kind(), ErrorKind::OutOfRange);
}

#[test]
fn composing_repeats_a_range_and_leaves_chances_and_deals() {
    for (notation, doubled) in [
        ("between(1, 6)+2", "between(1, 6)+between(1, 6)+2"),
        ("let @n = 3 in between(@n, 6)", "let @n = 3 in between(@n, 6)+between(@n, 6)"),
        ("chance(d6*10%)*d6", "chance(d6*10%)*2d6"),
        ("if chance(50%) then d6 else 0", "if chance(50%) then 2d6 else 0"),
        ("deal(2, 1..6)+highest(deal(2, 1..6))+d4", "deal(2, 1..6)+highest(deal(2, 1..6))+2d4"),
    ] {
        assert_eq!(parse(notation).multiply_dice(Part::Whole, 2).unwrap(), parse(doubled));
    }
    let deal = parse("deal(2, 1..6)");
    assert_eq!(deal.add_dice(Part::Whole, 1).unwrap(), deal);
    assert_eq!(deal.add_modifier(Part::Whole, "r1").unwrap(), deal);
    assert_eq!(parse("d6*@mult; (@n)d6").floored().unwrap(), parse("floor(d6*@mult); (@n)d6"));
}

/// The model keeps the whole deck in a list, and takes each card out of it.
#[test]
fn a_deal_takes_the_cards_that_a_laid_out_deck_would_give() {
    let (deal, mut outcome) =
        (parse("deal(@n, 3: 1..100, 0: 5, -7, 40: 1000..1004)"), Outcome::new());
    for (seed, count) in (0..).zip([0, 1, 2, 129, 500, 501]) {
        deal.roll_into(&mut DiceRng::from_seed(seed), &Inputs::new().slots(&[count]), &mut outcome)
            .unwrap();
        let stacks = [(3, 1..=100), (1, -7..=-7), (40, 1000..=1004)].into_iter();
        let mut deck: Vec<i64> =
            stacks.flat_map(|(copies, run)| run.flat_map(move |card| vec![card; copies])).collect();
        let hand: Vec<i64> =
            outcome.draws().iter().map(|&face| deck.remove(face as usize - 1)).collect();
        assert_eq!(
            (hand.len() as i64, outcome.dice().map(|card| card.value()).collect::<Vec<_>>()),
            (count, hand)
        );
    }
}

/// A sum of `n` of `N` cards has `n` times their mean, and `n(N-n)/(N-1)` times their variance.
#[test]
fn large_deals_have_the_moments_of_sampling_without_replacement() {
    for (dealt, cards) in
        [(1.0, 100_000.0), (2.0, 1000.0), (13.0, 52.0), (50.0, 100.0), (999.0, 1000.0f64)]
    {
        let odds = parse(&format!("deal({dealt}, 1..{cards})")).odds(0, &Inputs::new()).unwrap();
        let variance = dealt * (cards + 1.0) * (cards - dealt) / 12.0;
        assert!((odds.mean() - dealt * (cards + 1.0) / 2.0).abs() < 1e-9, "{dealt} of {cards}");
        assert!((odds.std_dev() - variance.sqrt()).abs() < 1e-9, "{dealt} of {cards}");
    }
}

/// Notation, the kind of its refusal, the text that it marks, and a part of its hint. `@n` is 12.
const SLIPS: &str = r#"
40..45 | syntax | . | `between(40, 45)`
-3..3 | syntax | . | `between(-3, 3)`
@n..@max | syntax | @ | `between(@n, @max)`
40 to 45 | syntax | to | `between(40, 45)`
random(40, 45) | syntax | random | `between(40, 45)`
rand("a", "b") | syntax | rand | `weighted(
0.85-1.15 | ambiguous | 0.85-1.15 | `between(85, 115)/100`
25% | syntax | % | `chance(25%)`; for a multiplier, write `0.25`
if 30% then 1 else 0 | syntax | % | `chance(30%)`
d100 <= 30% | syntax | % | as in `chance(25%)`
2d6*150% | syntax | % | `1.5`
3d8u | syntax | u | `deal(3, 1..8)`
sqrt(@n) | syntax | sqrt | in the game
pow(2, 3) | syntax | pow | multiply
3d6 plus 2 | syntax | plus | `3d6+2`
3d6 minus d4 | syntax | minus | `3d6-d4`
2d6 divided by 2 | syntax | divided | `2d6/2`
d20+5 vs 15 | syntax | vs | `d20+5>=15`
2d6 vs. DC 4 | syntax | vs | `(2d6)>=4`
chance(25) | out_of_range | chance(25) | `chance(25%)`
chance(@n) | out_of_range | chance(@n) | `chance(@n%)`
chance(-1) | out_of_range | chance(-1) | `chance(clamp(
if 0 > 1 then chance(50+60%) else 0 | out_of_range | chance(50+60%) |
chance(@n in 4) | out_of_range | chance(@n in 4) | from 0 to the second
chance(1 in 0) | division_by_zero | chance(1 in 0) |
chance(1, 4) | syntax | , | `chance(1 in 4)`
chance(1 in 4%) | syntax | % | `chance(1 in 4)`
chance(25% + @n) | syntax | % | `chance(25 + @bonus%)`
weighted((chance(50%)): 1, 1: 2) | syntax | chance | name them first
between(45, 40) | out_of_range | between(45, 40) | lower bound first
between((5), (1)) | out_of_range | between((5), (1)) | lower bound first
between(@n, 3) | out_of_range | between(@n, 3) | lower bound first
between(0.5, @other) | out_of_range | between(0.5, @other) | round it
between(0, 3000000000) | limit | between(0, 3000000000) |
between(1) | syntax | between(1) | `between(40, 45)`
clamp(@other, 5, 2) | out_of_range | clamp(@other, 5, 2) | lower bound first
clamp(d6, @n, 2) | out_of_range | clamp(d6, @n, 2) | lower bound first
clamp(d6, 1) | syntax | clamp(d6, 1) | `clamp(3d6, 5, 15)`
d100 <= 12.5 | ambiguous | d100 <= 12.5 | `chance(12.5%)`
if 87.5 < d% then 1 else 0 | ambiguous | 87.5 < d% | `chance(12.5%)`
weighted(60%: 1, 40: 2) | ambiguous | weighted(60%: 1, 40: 2) | every weight
weighted(60%: 1, 30%: 2) | out_of_range | weighted(60%: 1, 30%: 2) | a row for the rest
weighted(@n%: 1, 30%: 2) | syntax | @n% | leave out each `%`
deal(7, 1..6) | out_of_range | deal(7, 1..6) | copies
deal(@n, 1..6) | out_of_range | deal(@n, 1..6) | copies
deal(-1, 1..6) | out_of_range | -1 |
deal(@n/8, 1..6) | out_of_range | deal(@n/8, 1..6) | round it
deal(1..6) | syntax | . | `deal(5, 4: 2..14)`
deal(2, 1-6) | syntax | 1 | `deal(5, 4: 2..14)`
deal(2, 6..1) | out_of_range | 6..1 | `1..6`
deal(2, 1, "a") | syntax | "a" |
deal(2, "a", 1) | syntax | 1 |
deal(2, (-@n): 1, 2, 3) | out_of_range | deal(2, (-@n): 1, 2, 3) | below 0
deal(2, (d4): 1, 2) | syntax | d | name them first
deal(2, land, spell) | syntax | l | "land"
deal(2, 1..100001) | limit | deal(2, 1..100001) |
deal(2, @n: 1..10000) | limit | deal(2, @n: 1..10000) |
deal(2, "a", "b") | syntax | deal(2, "a", "b") | `count(deal(2, "a", "b") == "a")`
deal(5, 1..10) >= 8 | ambiguous | >= | `count(deal(5, 1..10) >= 8)`
if deal(5, 1..10) >= 8 then 1 else 0 | ambiguous | >= 8 | `count(deal(5, 1..10) >= 8)`
let @h = deal(5, 1..10) in @h >= 8 | ambiguous | @h >= 8 | `count(@h >= 8)`
deal(5, 1..10)k3 | invalid_modifier | k | `sum_highest(
table(between(1, 6), 1..2: 0, 4..6: 1) | out_of_range | between(1, 6) | widen a key
(@n/8)d6 | out_of_range | (@n/8)d6 | round it
"#;

#[test]
fn each_slip_is_refused_at_its_place_with_what_to_write() {
    for slip in SLIPS.trim().lines() {
        let [notation, kind, marked, hint] =
            slip.split('|').map(str::trim).collect::<Vec<_>>().try_into().unwrap();
        let inputs = Inputs::new().variables(&[("n", 12)]);
        let rolled = Expression::parse(notation)
            .and_then(|rule| rule.roll_with(&mut DiceRng::from_seed(1), &inputs));
        let error = rolled.expect_err(notation);
        assert_eq!(
            (error.kind().name(), &notation[error.span().unwrap()]),
            (kind, marked),
            "{notation}"
        );
        assert!(error.hint().unwrap_or_default().contains(hint), "{notation}: {:?}", error.hint());
    }
    for accepted in [
        "if deal(5, 1..10) >= 30 then 1 else 0",
        "deal(1, 1..10) >= 8",
        "(d100) <= 12.5",
        "d100+0 <= 12.5",
        "1/deal(2, 1..6)",
        "if 0 > 1 then chance(3/2) + between((5), (1)) else 0",
    ] {
        parse(accepted);
    }
}

#[test]
fn a_value_that_is_supplied_for_a_face_is_explained() {
    for (notation, hint) in
        [("between(40, 45)", "low bound"), ("chance(25%)", "highest"), ("deal(1, 40..45)", "place")]
    {
        let error = parse(notation).roll(&mut SuppliedFaces::new(&[43])).unwrap_err();
        assert!(
            error.kind() == ErrorKind::InvalidFace && error.hint().unwrap().contains(hint),
            "{notation}"
        );
    }
}
