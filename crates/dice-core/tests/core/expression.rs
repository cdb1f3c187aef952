use std::collections::{BTreeMap, HashMap};

use dice_core::{
    DiceRng, Error, ErrorKind, Expression, Inputs, Outcome, RollList, SuppliedFaces, Total,
    Variables,
};

use crate::shorthand::parse;

#[test]
fn prints_tidily() {
    for (typed, printed) in [
        (" 1D6 + 0 ", "d6"),
        ("2 w 6 & 5", "2d6+5"),
        ("1d%", "d100"),
        ("3 x 4d6 KH3 ; 1xd{-1,0,1};", "3x4d6kh3; dF"),
        ("100d20!x3,5Rk10", "100d20!x3,5rk10"),
        ("((d6)) × 1.50 − -+-@Str.mod [Fire]  # As Typed ", "(d6)*1.5---@Str.mod[Fire] # As Typed"),
        ("5d10 ≥ 8 f1", "5d10>=8f1"),
        ("d6r r2", "d6r r2"),
        ("MAX(d% , 2) == 2", "max(d%,2)=2"),
    ] {
        assert_eq!(parse(typed).to_string(), printed);
    }
}

#[test]
fn equality_ignores_spelling_and_nothing_else() {
    assert_eq!(parse("4d6k3 & d6!"), parse("(4D6 kh3) + 1d6x"));
    for other in ["4d6k2", "4d6kl3", "4d8k3", "4d6k3[a]", "4d6k3 # a", "2x4d6k3", "4d6k@a"] {
        assert_ne!(parse("4d6k3"), parse(other));
    }
}

#[test]
fn arithmetic_is_exact_to_the_edge_of_64_bits() {
    for (notation, total) in [
        ("-9223372036854775807+-1", "-9223372036854775808"),
        ("9223372036854775807/2*2", "9223372036854775807"),
        (
            "0.00000000000000000021684043449710088680149056017398834228515625",
            "1/4611686018427387904",
        ),
        ("7%(-3)", "-2"),
        ("5.5%2", "3/2"),
        ("7.5//(-2)", "-4"),
        ("round(-0.5)+round(0.49)+ceil(-0.5)", "0"),
        ("1/3<0.34", "1"),
    ] {
        assert_eq!(
            parse(notation).roll(&mut DiceRng::from_seed(1)).unwrap().to_string(),
            total,
            "{notation}"
        );
    }
    for notation in
        ["-(-9223372036854775807+-1)", "(-9223372036854775807+-1)//-1", "1/9223372036854775807/2"]
    {
        assert_eq!(
            parse(notation).roll(&mut DiceRng::from_seed(1)).unwrap_err().kind(),
            ErrorKind::Overflow
        );
    }
}

#[test]
fn a_total_floors_compares_and_converts() {
    let total = Total::new(7, -2).unwrap();
    assert_eq!(
        (total.numerator(), total.denominator(), total.floor(), total.to_f64()),
        (-7, 2, -4, -3.5)
    );
    assert!(total < -3 && total > -4 && total.to_integer().is_none());
    assert_eq!(format!("{total:>6}"), "  -7/2");
    assert_eq!(Total::new(1, 0).unwrap_err().kind(), ErrorKind::DivisionByZero);
}

#[test]
fn variables_come_by_name_or_by_slot() {
    let expression = parse("@b*10+@A+@b");
    assert!(expression.variables().eq(["b", "A"]));
    assert_eq!((expression.slot("A"), expression.slot("a")), (Some(1), None));

    let roll = |inputs: Inputs<'_>| {
        expression.roll_with(&mut DiceRng::from_seed(1), &inputs).map(Total::floor)
    };
    let pairs = [("A", 1), ("b", 2), ("unused", 9)];
    let named: [&dyn Variables; 3] = [&pairs, &HashMap::from(pairs), &BTreeMap::from(pairs)];
    assert_eq!(named.map(|named| roll(Inputs::new().variables(named))), [Ok(23), Ok(23), Ok(23)]);
    assert_eq!(roll(Inputs::new().slots(&[2, 1])), Ok(23));
    assert_eq!(
        roll(Inputs::new().slots(&[2])).unwrap_err().message(),
        "the variable `@A` has no value"
    );
}

#[test]
fn every_call_refuses_more_slot_values_than_variables() {
    let large = format!("{}@a", "d4+".repeat(60));
    for notation in ["2d6+5", "4d6k3", "d6+d8", "d20+@a", "let @n = d6 in @n+@a+@b", &large] {
        let expression = parse(notation);
        let variables = expression.variables().len();
        let values = vec![1; variables + 1];
        let inputs = Inputs::new().slots(&values);
        let (mut rng, mut outcome) = (DiceRng::from_seed(1), Outcome::new());
        let mut errors = vec![
            expression.roll_with(&mut rng, &inputs).err(),
            expression.roll_totals(&mut rng, &inputs, &mut [Total::ZERO]).err(),
            expression.roll_into(&mut rng, &inputs, &mut outcome).err(),
            expression.replay(&[], &[], &inputs, &mut outcome).err(),
            expression.odds(0, &inputs).err(),
            expression.odds_of(0, "n", &inputs).err(),
            expression.summary(0, &inputs).err(),
            expression.simulate(1, 10, &inputs).err(),
        ];
        errors.extend(expression.to_dice_roll().map(|roll| roll.odds(&inputs).err()));
        let cause = format!(
            "there are more slot values than variables: {} given, and this roll has {variables}",
            values.len()
        );
        for (call, error) in errors.iter().enumerate() {
            let found = error.as_ref().map(|error| (error.kind(), error.message()));
            assert_eq!(found, Some((ErrorKind::OutOfRange, &*cause)), "{notation}, call {call}");
        }
        assert_eq!(rng, DiceRng::from_seed(1));
    }
}

#[test]
fn several_results_need_room_for_each() {
    let expression = parse("2x d20 + 1; 1d6 # both");
    assert_eq!((expression.result_count(), expression.comment()), (3, Some("both")));
    assert_eq!(
        [1, 2, 3].map(|index| expression.result_notation(index)),
        [Some("d20+1".into()), Some("d6".into()), None]
    );

    let mut rng = DiceRng::from_seed(1);
    assert_eq!(
        expression.roll(&mut rng).unwrap_err().message(),
        "this line has 3 results, and one total was asked for"
    );
    let error =
        expression.roll_totals(&mut rng, &Inputs::new(), &mut [Total::ZERO; 2]).unwrap_err();
    assert_eq!(error.message(), "this line needs room for 3 totals, not 2");
    assert_eq!(rng.draw_count(), 0);
}

#[test]
fn a_failed_roll_writes_no_total_and_names_the_die_needed() {
    let mut totals = [Total::from(9); 2];
    let error = parse("d6; 1+d{2,4}")
        .roll_totals(&mut SuppliedFaces::new(&[3]), &Inputs::new(), &mut totals)
        .unwrap_err();
    assert_eq!(
        (error.needed_die().unwrap().custom_faces(), error.span()),
        (Some(&[2, 4][..]), Some(6..12))
    );
    assert_eq!(totals, [9, 9]);
}

#[test]
fn threads_share_an_expression() {
    fn shareable<T: Send + Sync + std::panic::RefUnwindSafe>() {}
    shareable::<(Expression, Outcome, RollList, Error, DiceRng)>();

    let expression = parse("500d6k250");
    let rolls = || {
        (0..20)
            .map(|seed| expression.roll(&mut DiceRng::from_seed(seed)).unwrap())
            .collect::<Vec<_>>()
    };
    let alone = rolls();
    std::thread::scope(|scope| {
        for thread in [scope.spawn(rolls), scope.spawn(rolls)] {
            assert_eq!(thread.join().unwrap(), alone);
        }
    });
}

#[test]
fn the_names_that_hold_a_condition_are_listed() {
    for (text, result, expected) in [
        ("let @n = d20, @crit = @n == 20, @hit = @crit or @n >= @ac in @hit", 0, "crit hit"),
        ("let @hit = d20 >= 11, @miss = not @hit, @same = @hit in @n", 0, "hit miss same"),
        ("let @a = if @near then d20+2 > 9 else d20 > 9, @b = if @a then @a else 2 in @b", 0, "a"),
        ("let @a = @given, @b = d2-1, @c = 5d6>=5, @d = count(d6>=5), @e = \"x\" in 1", 0, ""),
        ("let @a = d6 > 3 in let @a = @a+d6, @b = @a > 3 in @b", 0, "b"),
        ("d4; let @hit = d20 >= 11 in @hit", 0, ""),
        ("d4; let @hit = d20 >= 11 in @hit", 1, "hit"),
        ("let @hit = d20 >= 11 in @hit", 1, ""),
    ] {
        let expression = parse(text);
        assert_eq!(expression.conditions(result).collect::<Vec<_>>().join(" "), expected, "{text}");
    }
}
