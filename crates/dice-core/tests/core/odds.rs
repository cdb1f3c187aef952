use dice_core::{DiceRng, DiceRoll, Error, ErrorKind, Expression, Inputs, Odds, Total};

use crate::cases::json_cases;
use crate::generate::{VARIABLES, expressions};
use crate::shorthand::odds;

#[test]
fn agrees_with_icepool() {
    for case in json_cases("odds.jsonl") {
        let notation = case["notation"].as_str().unwrap();
        let variables: Vec<(&str, i64)> = (case["variables"].as_object().into_iter().flatten())
            .map(|(name, value)| (name.as_str(), value.as_i64().unwrap()))
            .collect();
        let (expression, inputs) =
            (Expression::parse(notation).unwrap(), Inputs::new().variables(&variables));
        let odds = expression.odds(0, &inputs).unwrap();
        let summary = expression.summary(0, &inputs).unwrap();
        for (found, name) in
            [(odds.mean(), "mean"), (summary.mean(), "mean"), (odds.std_dev(), "std_dev")]
        {
            assert!(
                (found - case[name].as_f64().unwrap()).abs() < 1e-9,
                "{notation}: {name} {found}"
            );
        }
        let bounds = [case["min"].as_f64(), case["max"].as_f64()];
        assert_eq!(
            [odds.min(), odds.max()].map(|end| end.map(Total::to_f64)),
            bounds,
            "{notation}"
        );
        assert_eq!((summary.min(), summary.max()), (odds.min(), odds.max()), "{notation}");
        assert!(odds.omitted() < 1e-13, "{notation}");
        for point in case["points"].as_array().unwrap() {
            let (value, expected) = (point[0].as_f64().unwrap(), point[1].as_f64().unwrap());
            let found = odds.outcomes().find(|outcome| outcome.0.to_f64() == value).unwrap().1;
            let tolerance =
                if odds.omitted() == 0.0 { (expected * 1e-9).min(1e-12) } else { 1e-11 };
            assert!(
                (found - expected).abs() <= tolerance,
                "{notation}: {value} has {found}, not {expected}"
            );
        }
    }
}

fn try_odds(notation: &str) -> Result<Odds, Error> {
    Expression::parse(notation).unwrap().odds(0, &Inputs::new())
}

fn bounds(min: Option<Total>, max: Option<Total>) -> String {
    let [min, max] = [min, max].map(|end| end.map_or(String::new(), |end| end.to_string()));
    format!("{min}..{max}")
}

#[track_caller]
fn assert_digits(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-11 * expected.abs(), "{found}, not {expected}");
}

#[test]
fn rare_outcomes_keep_their_digits() {
    let once = 6f64.powi(-100);
    assert_digits(odds("100d6").at_least(599), 101.0 * once);
    assert_digits(odds("100d6").at_most(102), 5151.0 * once);
    assert_digits(odds("100d6k3").probability(3), once);
    assert_digits(odds("100d6kl3").at_least(18), once);
    assert_digits(odds("100d6dl1dh1").probability(98), 501.0 * once);
    assert_digits(odds("100d6r1").probability(100), once * once);
    assert_digits(odds("100d6>5").probability(100), once);
    assert_digits(odds("(100d6)>=600").probability(1), once);
    assert_digits(odds("max(50d6,50d6)").probability(50), once);
    assert_digits(odds("{50d6,25d6+25,25d6+25}k2").probability(100), once);
    assert_digits(odds("100d6").compare(&odds("101")).unwrap().loses(), once);
}

#[test]
fn long_sums_keep_their_moments() {
    for (count, sides) in [(30_000.0, 6.0), (6.0, 30_000.0)] {
        let odds = odds(&format!("{count}d{sides}"));
        assert!((odds.mean() - count * (sides + 1.0) / 2.0).abs() < 1e-10);
        assert!((odds.std_dev() - f64::sqrt(count * (sides * sides - 1.0) / 12.0)).abs() < 1e-10);
    }
    assert_digits(odds("d6+9000000000000000000").std_dev(), odds("d6").std_dev());
}

#[test]
fn rounding_does_not_pile_up_over_many_faces_or_dice() {
    // Each is symmetric about its mean.
    for (notation, mean) in [
        ("3d100000dl1dh1", 50_000.5),
        ("9d20000dl4dh4", 10_000.5),
        ("4d2000dl1dh1", 2001.0),
        ("{d5000,d5002-1,d5004-2}dl1dh1", 2500.5),
    ] {
        assert!((odds(notation).mean() - mean).abs() < 1e-10, "{notation}");
    }
    // At most one die of the twenty shows one of two faces.
    assert!((odds("20d5001>=5000dh1").probability(0) - 0.9999697576176712).abs() < 1e-14);
    assert!((odds("2000d10>=8f1").at_most(1999) - 1.0).abs() < 1e-14);
}

/// The first mean is the sum, over every total, of how many kept dice are expected to reach it.
#[test]
fn the_default_limit_admits_ordinary_rolls() {
    for (notation, mean, total, chance) in [
        (
            "{d4!,d6!,d8!,d10!,d12!}k3",
            21.33276802578029,
            Total::from(3),
            1.0 / (4.0 * 6.0 * 8.0 * 10.0 * 12.0),
        ),
        ("d1000/2+d1000", 750.75, Total::new(5, 2).unwrap(), 2e-6),
        ("10d100*1.5+10d100", 1262.5, 25.into(), 1e-40),
        ("(d20!)d20", 10.5 * 10.5 * 20.0 / 19.0, 1.into(), 1.0 / 400.0),
        ("d10000+d10000", 10_001.0, 10_001.into(), 1e-4),
        ("d100000-d30000", 35_000.0, 99_998.into(), 2.0 / 3e9),
    ] {
        let odds = odds(notation);
        assert!((odds.mean() - mean).abs() < 1e-9, "{notation}: {}", odds.mean());
        assert_digits(odds.probability(total), chance);
    }
}

#[test]
fn a_limit_that_was_enough_for_the_first_release_is_enough() {
    for (notation, limit) in [
        ("d1254*d100", 9_848_106),
        ("d16384!", 11_554_855),
        ("-d50000", 5_605_808),
        ("77824d6!k3", 100_000_000),
    ] {
        let found = Expression::parse(notation).unwrap().odds(0, &Inputs::new().work_limit(limit));
        assert_eq!(found.err(), None, "{notation}");
    }
}

#[test]
fn a_refusal_says_whether_a_higher_limit_can_help() {
    let refusal = |notation: &str, limit| {
        let error =
            Expression::parse(notation).unwrap().odds(0, &Inputs::new().work_limit(limit)).err()?;
        assert_eq!(
            (error.kind(), error.hint()),
            (ErrorKind::TooComplex, Some("simulate the roll instead"))
        );
        Some(error.needed_limit())
    };
    assert_eq!(refusal("d6!%6", 1_000_000), Some(None));
    assert_eq!(refusal("d1000000000", 1_000_000), Some(None));
    let mut limit = 1000;
    while let Some(needed) = refusal("10d10k3+d6", limit) {
        assert!(needed > Some(limit));
        limit = needed.unwrap();
    }
    assert!(limit > 1000 && refusal("10d10k3+d6", limit - 1).is_some());
}

#[test]
fn a_cut_tail_does_not_move_the_moments() {
    assert!((odds("d6!").mean() - 4.2).abs() < 1e-9);
    assert!((odds("d6!*d6!*1000").mean() - 17_640.0).abs() < 1e-9);
    assert!((odds("(d6!)d6").mean() - 14.7).abs() < 1e-9);
    // All of this lies beyond where the tail is first cut.
    let (jackpot, chance) = (odds("((d6!)>180)*1000000000000000000"), 6f64.powi(-30));
    assert!((jackpot.mean() - 1e18 * chance).abs() < 1e-9);
    assert!((jackpot.std_dev() - 1e18 * chance.sqrt()).abs() < 1e-8);
}

#[test]
fn bounds_depend_on_neither_underflow_nor_the_cut() {
    for (notation, expected) in [
        ("1000d6", "1000..6000"),
        ("500d6r1", "500..3000"),
        ("1000d6k2", "2..12"),
        ("(1000d6)>1000", "0..1"),
        ("4d6ek3", "3..18"),
        ("15d100ekl1", "1..99"),
        ("4d6edl1", "3.."),
        ("4d6!k3", "3.."),
        ("-d6!", "..-1"),
        ("d6!-d6!", ".."),
        ("d6!*0", "0..0"),
        ("d6rr6!", "1..5"),
        ("d{0,1,2}x0", "1..2"),
        ("2d6!max1000", "2..2000"),
        ("min(d6!,1000000)", "1..1000000"),
        ("(d6!)>1000000", "0..1"),
        ("(d6!)=1000", "0..1"),
        ("(d6!)=1002", "0..0"),
        ("3d6>=500!!", "0..3"),
        ("abs(d6!-600)", "1.."),
        ("d6!%4", "0..3"),
        ("10/d6!", "..10"),
        ("ceil(10/d6!)", "1..10"),
        ("1000//d6!", "0..1000"),
        ("d6/(d6!-1002)", "-6..6"),
        ("(d6!)d6k1", "1..6"),
        ("(d2!)dF", ".."),
        ("d(d6!)max(200)", "1..200"),
        ("{d6!,d4,d8}kl2", "2..12"),
    ] {
        let odds = odds(notation);
        assert_eq!(bounds(odds.min(), odds.max()), expected, "{notation}");
    }
}

#[test]
fn an_outcome_that_is_an_error_makes_the_odds_that_error() {
    for (notation, kind, at) in [
        ("1+d6/(d2-1)", ErrorKind::DivisionByZero, "d6/(d2-1)"),
        ("d6/(1000d6-1000)", ErrorKind::DivisionByZero, "d6/(1000d6-1000)"),
        ("d6/(d6!-1000)", ErrorKind::DivisionByZero, "d6/(d6!-1000)"),
        ("d6%(d4!+d4!-300)", ErrorKind::DivisionByZero, "d6%(d4!+d4!-300)"),
        ("(300-d6!)d2k0", ErrorKind::OutOfRange, "(300-d6!)d2k0"),
        ("(d4-2)d6k2", ErrorKind::OutOfRange, "(d4-2)d6k2"),
        ("d(d4)!", ErrorKind::InvalidModifier, "d(d4)!"),
        ("2d{1,9223372036854775807}", ErrorKind::Overflow, "2d{1,9223372036854775807}"),
        ("d6+@x", ErrorKind::MissingVariable, "@x"),
    ] {
        let error = try_odds(notation).unwrap_err();
        assert_eq!((error.kind(), &notation[error.span().unwrap()]), (kind, at));
    }
}

#[test]
fn answers_questions_between_and_beyond_the_outcomes() {
    let (two_dice, half) = (odds("2d6"), Total::new(13, 2).unwrap());
    assert_eq!([two_dice.probability(half), two_dice.at_least(13), two_dice.at_most(1)], [0.0; 3]);
    assert_eq!([two_dice.at_least(2), two_dice.at_least(-5), two_dice.at_most(12)], [1.0; 3]);
    assert_digits(two_dice.at_least(half), 21.0 / 36.0);
    assert_digits(two_dice.at_most(half), 15.0 / 36.0);

    let contest = odds("2d6+3").compare(&odds("d12+3")).unwrap();
    assert_digits(contest.beats(), 6.0 / 12.0);
    assert_digits(contest.ties(), 1.0 / 12.0);
    assert_digits(contest.loses(), 5.0 / 12.0);
}

#[test]
fn a_quantile_on_a_boundary_is_the_lower_total() {
    let percentile = odds("d100");
    for total in 1..=100 {
        assert_eq!(percentile.quantile(total as f64 / 100.0).unwrap(), total);
        assert_eq!(percentile.quantile((total as f64 - 0.999) / 100.0).unwrap(), total);
    }
    let many = odds("1000d6");
    assert_eq!([0.0, 0.5, 1.0].map(|p| many.quantile(p).unwrap()), [1000, 3500, 6000]);
    for wrong in [-0.1, 1.1, f64::NAN] {
        assert_eq!(many.quantile(wrong).unwrap_err().kind(), ErrorKind::OutOfRange);
    }
}

#[test]
fn each_result_has_its_own_odds() {
    let line = Expression::parse("2xd4; d8").unwrap();
    assert_eq!(
        [0, 1, 2].map(|index| line.odds(index, &Inputs::new()).unwrap().mean()),
        [2.5, 2.5, 4.5]
    );
    assert_eq!(line.odds(3, &Inputs::new()).unwrap_err().kind(), ErrorKind::OutOfRange);
    assert_eq!(line.summary(3, &Inputs::new()).unwrap_err().kind(), ErrorKind::OutOfRange);
}

#[test]
fn plain_sums_have_a_summary_whatever_their_size() {
    let summary = |notation| {
        let inputs = Inputs::new().variables(&[("n", 3)]).work_limit(0);
        Expression::parse(notation).unwrap().summary(0, &inputs)
    };
    for (notation, mean, expected) in [
        ("2000000000d8+3", 9_000_000_003.0, "2000000003..16000000003"),
        ("1000000d1000000-d6", 500_000_499_996.5, "999994..999999999999"),
        ("-(@n*1000000000)d{0,0,1}[cold]/2", -500_000_000.0, "-1500000000..0"),
        (
            "d2+100000000000000000d3-100000000000000000d3",
            1.5,
            "-199999999999999999..200000000000000002",
        ),
    ] {
        let summary = summary(notation).unwrap();
        assert_eq!(
            (summary.mean(), bounds(summary.min(), summary.max()).as_str()),
            (mean, expected)
        );
    }
    assert_eq!(summary("9000000000000000000d6").unwrap_err().kind(), ErrorKind::Overflow);
    assert_eq!(summary("1000000000d6/0").unwrap_err().kind(), ErrorKind::DivisionByZero);
    assert_eq!(summary("4d6k3").unwrap_err().kind(), ErrorKind::TooComplex);
}

#[test]
fn the_work_limit_refuses_before_memory_is_spent() {
    const LIMIT: u64 = 1_000_000;
    for notation in [
        "100d1000000k50",
        "d2147483647",
        "9000000000000000000d6",
        "9000000000000000000d6k3",
        "9000000000000000000d6ek3",
        "9000000000000000000d6r1dl1",
        "9000000000000000000d6>3",
        "100000d6dl1dh1",
        "d5000*d5000",
        "d5000/d7",
        "d1000!>1",
        "(d5000)d(d5000)",
        "50d{1,1000,1000000,1000000000,1000000000000}",
        "{d4,d5,d6,d7,d8,d9,d10,d11,d12,d13,d14,d15,d16,d17,d18,d19}k8",
        "d6!%6",
        "9999d9999eok",
    ] {
        let expression = Expression::parse(notation).unwrap();
        let memory = allocation_counter::measure(|| {
            let error = expression.odds(0, &Inputs::new().work_limit(LIMIT)).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::TooComplex, "{notation}");
            // Simulating is advised only where a roll can end.
            let can_roll = !notation.starts_with("9000000000000000000");
            assert_eq!(error.hint().unwrap().contains("simulate"), can_roll, "{notation}");
            assert!(error.span().is_some());
        });
        assert!(memory.bytes_max < 2 * LIMIT, "{notation}: {} bytes", memory.bytes_max);
    }
    assert_eq!(try_odds("100d1000000k50").unwrap_err().kind(), ErrorKind::TooComplex);
    let unlimited = Inputs::new().work_limit(u64::MAX);
    let error = Expression::parse("2000000000d8").unwrap().odds(0, &unlimited).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooComplex);
}

#[test]
fn the_default_limit_admits_large_pools() {
    for notation in ["100d100", "100d20k10", "100d100k50", "10d10!k5"] {
        let mass: f64 = odds(notation).outcomes().map(|outcome| outcome.1).sum();
        assert!((mass - 1.0).abs() < 1e-12, "{notation}");
    }
}

#[test]
fn any_roll_lies_within_its_odds() {
    let inputs = Inputs::new().variables(&VARIABLES).work_limit(200_000);
    let (mut rng, mut answered) = (DiceRng::from_seed(1), 0);
    for expression in expressions(40, 400).filter(|line| line.result_count() == 1) {
        let Ok(odds) = expression.odds(0, &inputs) else { continue };
        for _ in 0..10 {
            assert!(
                odds.probability(expression.roll_with(&mut rng, &inputs).unwrap()) > 0.0,
                "{expression}"
            );
        }
        answered += 1;
    }
    assert!(answered > 100, "{answered}");
}

#[test]
fn the_longest_notation_fits_a_small_stack() {
    let lines = [
        "d2".to_owned() + &"+1".repeat(2000),
        "-".repeat(4000) + "d2",
        "(".repeat(63) + "d2" + &")d1".repeat(63),
    ];
    let thread = std::thread::Builder::new().stack_size(256 * 1024);
    let counts = thread.spawn(move || lines.map(|line| odds(&line).outcomes().len())).unwrap();
    assert_eq!(counts.join().unwrap(), [2; 3]);
}

#[test]
fn a_dice_roll_has_the_odds_of_its_notation() {
    let inputs = Inputs::new();
    for notation in
        ["d2", "d20-7", "2d6+5", "100d100", "3d2+2147483641", "7d3-2147483648", "d1000000"]
    {
        let simple = notation.parse::<DiceRoll>().unwrap().odds(&inputs).unwrap();
        let general = Expression::parse(notation).unwrap().odds(0, &inputs).unwrap();
        assert!(simple.outcomes().eq(general.outcomes()), "{notation}");
        let figures = |odds: &Odds| (odds.min(), odds.max(), odds.mean(), odds.std_dev());
        assert_eq!(figures(&simple), figures(&general), "{notation}");
    }
    let refusal = |sides, limit| {
        let roll = DiceRoll::new(1, sides, 0).unwrap();
        roll.odds(&Inputs::new().work_limit(limit)).unwrap_err().kind()
    };
    assert_eq!([refusal(100, 1000), refusal(i32::MAX, u64::MAX)], [ErrorKind::TooComplex; 2]);
}

#[test]
fn floored_inputs_give_the_odds_of_each_total_rounded_down() {
    let floored = Inputs::new().floored();
    // Half of the throws of 8d6 are odd. A d6! is odd in three rolls of five, and its mean is 4.2.
    for (notation, min, max, mean) in [
        ("8d6/2", 4, Some(24), 13.75),
        ("-d4/2", -2, Some(-1), -1.5),
        ("d8*1.5", 1, Some(12), 6.5),
        ("7/2", 3, Some(3), 3.0),
        ("d6!/2", 0, None, 1.8),
        ("let @n = d6! in @n/2", 0, None, 1.8),
        ("let @n = d4 in if @n > 2 then @n/2 else 1/3", 0, Some(2), 0.75),
    ] {
        let expression = Expression::parse(notation).unwrap();
        let odds = expression.odds(0, &floored).unwrap();
        let summary = expression.summary(0, &floored).unwrap();
        let bounds = (Some(Total::from(min)), max.map(Total::from));
        assert_eq!([(odds.min(), odds.max()), (summary.min(), summary.max())], [bounds; 2]);
        assert!([odds.mean(), summary.mean()].iter().all(|found| (found - mean).abs() < 1e-9));
        let counted = &expression.simulate(1, 10_000, &floored).unwrap()[0];
        assert!((counted.mean() - mean).abs() < 0.12, "{notation}");
        assert!(counted.outcomes().all(|(total, _)| odds.probability(total) > 0.0), "{notation}");
        assert!(odds.outcomes().all(|(total, _)| total.denominator() == 1), "{notation}");
    }

    let rule = Expression::parse("let @half = d2/2 in @half").unwrap();
    assert_eq!(rule.odds_of(0, "half", &floored).unwrap().mean(), 0.75);
    let huge = Expression::parse("2000000000d8+3").unwrap();
    assert_eq!(huge.summary(0, &floored).unwrap().mean(), 9_000_000_003.0);
}
