//! The odds of rules, against icepool, against the roller and against sums that are known.

use dice_core::{DiceRng, ErrorKind, Expression, Inputs, Outcome, Total};

use crate::cases::json_cases;
use crate::generate_rules::Rules;
use crate::odds_enumerated::{check, enumerate, inputs};
use crate::shorthand::odds;

fn refusal(notation: &str) -> ErrorKind {
    Expression::parse(notation).unwrap().odds(0, &inputs()).expect_err(notation).kind()
}

#[test]
fn agrees_with_icepool() {
    for case in json_cases("mechanics.jsonl") {
        let (name, odds) = (&case["name"], odds(case["notation"].as_str().unwrap()));
        let outcomes = case["outcomes"].as_array().unwrap();
        for outcome in outcomes {
            let found = match outcome[0].as_str() {
                Some(word) => odds.probability_of_word(word).unwrap(),
                None => odds.probability(outcome[0].as_i64().unwrap()),
            };
            let expected = outcome[1].as_f64().unwrap();
            let tolerance =
                if odds.omitted() == 0.0 { (expected * 1e-9).min(1e-12) } else { 1e-12 };
            assert!((found - expected).abs() <= tolerance, "{name}: {outcome} has {found}");
        }
        assert!(
            case["mean"].as_f64().is_none_or(|mean| (odds.mean() - mean).abs() < 1e-9),
            "{name}"
        );
        assert!(
            odds.omitted() < 1e-13
                && (odds.omitted() > 0.0 || odds.outcomes().len() == outcomes.len()),
            "{name}"
        );
    }
}

#[test]
fn bounded_rules_match_every_way_that_they_can_fall() {
    let (mut answered, mut refused) = (0, 0);
    for rule in Rules::new(5, false).take(1500) {
        let Some(found) = enumerate(&rule, 100, 500) else { continue };
        let Some(odds) = check(&rule, &found) else {
            refused += 1;
            continue;
        };
        assert!(
            odds.outcomes().map(|outcome| outcome.0).eq(found.chances.keys().copied()),
            "{rule}"
        );
        let ends = [found.chances.keys().next().copied(), found.chances.keys().last().copied()];
        assert_eq!(([odds.min(), odds.max()], odds.omitted()), (ends, 0.0), "{rule}");
        answered += 1;
    }
    assert!(answered > 600 && refused > 50, "{answered} answered, {refused} refused");
}

/// A name with many values is worked out in columns, unless they meet a fraction or an error.
#[test]
fn names_of_many_values_match_every_way_that_they_can_fall() {
    let bodies = [
        "let @c = @n == 4, @h = @c or (@n > 1 and @n+@a >= 5) in if @c then 2d2 else if @h then d2 else 0",
        "if @n < 2 then @n*@n else if @n != 3 then @n-@b else if @n <= 3 then 7 else @n//2",
        "let @m = d4 in if @n >= @m then @n-@m else @m*d2",
        "let @m = d4/2 in (@n > @m) + (@n > 2*@m)",
        "let @unused = @n*@n in (@n > 2) + (@n > 100)",
        "let @unused = 6//(@n-3) in (@n > 2) + @n",
        "if @n > 3 then 12//(@n-3) else @n",
        "if @n > 0 then @n else 1/@a",
        "if @n > 2 then @n else 1/0",
        "if @n < 100 then @n + 9223372036854775707 else @n",
        "(@n + 9223372036854775707 > 0) + @n",
        "let @p = 2d3 in count(@p > 1) + @n*highest(@p) + (lowest(@p) == @n)",
        "let @p = {d3/2, d4} in highest(@p) + lowest(@p)*(@n > 1)",
    ];
    let (mut answered, mut refused) = (0, 0);
    for roll in [
        "d3",
        "d4",
        "d64",
        "d65",
        "d131-40",
        "d9/2",
        "min(d140, 70) + (d2-1)/2*0.5",
        "d{1,2,3,200}",
    ] {
        for body in bodies {
            let rule = Expression::parse(&format!("let @n = {roll} in {body}")).unwrap();
            let found = enumerate(&rule, 100, 5000).unwrap();
            let Some(odds) = check(&rule, &found) else {
                refused += 1;
                continue;
            };
            assert!(odds.outcomes().map(|row| row.0).eq(found.chances.keys().copied()), "{rule}");
            answered += 1;
        }
    }
    assert!(answered > 70 && refused > 15, "{answered} answered, {refused} refused");
}

/// An expression keeps the plan of each question, which must not show in an answer, an error or the work.
#[test]
fn earlier_questions_change_nothing() {
    let answer = |rule: &Expression, (result, name), values: &[i64], limit| {
        let inputs = Inputs::new().slots(values).work_limit(limit);
        let odds = match name {
            Some(name) => rule.odds_of(result, name, &inputs),
            None => rule.odds(result, &inputs),
        };
        odds.map(|odds| (odds.outcomes().collect::<Vec<_>>(), odds.min(), odds.max()))
    };
    let written = [
        "let @v1 = d20, @v2 = @v1+@a >= 12 in if @v2 then 2d6+@b else 0; let @v2 = d4, @v1 = @v2*@a in @v1",
        "let @v1 = 4d6, @v2 = sum_highest(@v1, @a) in @v2 + count(@v1 > @b)",
        "let @v1 = 0, @v2 = 0 while @v1 < 3 do @v1 = @v1 + d2, @v2 = @v2 + @a in @v2",
        "let @v1 = d3!, @v2 = @v1*(@a%2) in @v2 + @v1/(@b-3)",
    ];
    let written = written.into_iter().map(|text| Expression::parse(text).unwrap());
    let (mut answered, mut limited) = (0, 0);
    for used in written.chain(Rules::new(8, false).take(40)) {
        let fresh = || Expression::parse(used.text()).unwrap();
        let results = (0..used.result_count()).cycle().take(2 * used.result_count());
        let questions =
            results.flat_map(|result| [None, Some("v1"), Some("v2")].map(|name| (result, name)));
        for (turn, question) in questions.enumerate() {
            let values = &[turn as i64 % 4 + 1, turn as i64, -1][..used.variables().len()];
            let found = answer(&used, question, values, 3_000_000);
            assert_eq!(found, answer(&fresh(), question, values, 3_000_000), "{used}");
            answered += u32::from(found.is_ok());
            assert_eq!(
                answer(&used, question, &[], 1),
                answer(&fresh(), question, &[], 1),
                "{used}"
            );
            // A refusal names the limit that its next step needs, and so shows the count of steps.
            for limit in (300..40_000).step_by(3301) {
                let found = answer(&used, question, values, limit);
                assert_eq!(found, answer(&fresh(), question, values, limit), "{used}");
                limited += u32::from(found.is_err_and(|error| error.needed_limit().is_some()));
            }
        }
    }
    assert!(answered > 120 && limited > 300, "{answered} answered, {limited} limited");
}

#[test]
fn a_name_takes_no_work_for_what_follows_it_but_needs_every_variable() {
    let rule = Expression::parse(&format!("let @n = d4 in @x{}", "+d6".repeat(500))).unwrap();
    let inputs = Inputs::new().work_limit(5000);
    assert_eq!(rule.odds_of(0, "n", &inputs).unwrap_err().kind(), ErrorKind::MissingVariable);
    assert_eq!(rule.odds_of(0, "n", &inputs.slots(&[1])).unwrap().mean(), 2.5);
}

#[test]
fn rules_with_tails_match_their_first_draws() {
    let (mut answered, mut bounds) = (0, 0);
    for rule in Rules::new(6, true).take(700) {
        let Some(found) = enumerate(&rule, 12, 1500).filter(|found| found.unfinished > 0.0) else {
            continue;
        };
        let Some(odds) = check(&rule, &found) else { continue };
        for bound in [odds.min(), odds.max()]
            .into_iter()
            .flatten()
            .filter(|&bound| odds.probability(bound) > found.unfinished * 1.001)
        {
            assert!(found.chances.contains_key(&bound), "{rule}: {bound}");
            bounds += 1;
        }
        answered += 1;
    }
    assert!(answered > 40 && bounds > 30, "{answered} answered, {bounds} bounds");
}

#[test]
fn the_odds_of_a_name_are_those_of_a_rule_that_gives_it() {
    let mut compared = 0;
    for rule in Rules::new(7, false).take(300).filter(|rule| rule.text().starts_with("let")) {
        let (Ok(named), Ok(_)) = (rule.odds_of(0, "v1", &inputs()), rule.odds(0, &inputs())) else {
            continue;
        };
        let (mut rng, mut outcome, mut sum) = (DiceRng::from_seed(compared), Outcome::new(), 0.0);
        for _ in 0..100 {
            rule.roll_into(&mut rng, &inputs(), &mut outcome).unwrap();
            let name = outcome.result(0).unwrap().name("v1").unwrap().unwrap();
            let index =
                name.word().map(|word| named.words().position(|known| known == word).unwrap());
            let value = index.map_or(name.subtotal(), |index| Total::from(index as i64));
            assert!(named.probability(value) > 0.0, "{rule}: {value}");
            sum += value.to_f64();
        }
        assert!((sum / 100.0 - named.mean()).abs() <= 0.5 * named.std_dev() + 1e-9, "{rule}");
        compared += 1;
    }
    assert!(compared > 80, "{compared}");
}

#[test]
fn only_the_chain_of_lets_has_odds_of_its_own() {
    let rule = r#"(let @a = d4, @s = 2d{"x", ""} in (let @a = d{"p", "q"}, @hp = 2 in
        let @n = 0 while @n < 2 do @t = d2, @n = @n + @t in 1 + (let @z = d6 in @z)))"#;
    let rule = Expression::parse(rule).unwrap();
    let of = |name| rule.odds_of(0, name, &Inputs::new());
    assert!(of("a").unwrap().words().eq(["p", "q"]));
    assert!(of("n").unwrap().outcomes().eq([(2.into(), 0.75), (3.into(), 0.25)]));
    assert_eq!(
        ["s", "t", "z"].map(|name| of(name).unwrap_err().kind()),
        [ErrorKind::OutOfRange, ErrorKind::UnknownName, ErrorKind::UnknownName]
    );
}

#[test]
fn a_tail_leaves_the_moments_accurate_and_each_bound_exact_or_none() {
    // The wait for a chance p has the mean 1/p and the variance (1-p)/p². A d6! has the variance 10.64.
    for (rule, mean, variance, min, max) in [
        ("let @n = 1 while d6 < 6 do @n = @n + 1 in @n", 6.0, 30.0, Some(1), None),
        (
            "let @n = 0, @won = 0 while not @won do @won = d100 <= 1, @n = @n + 1 in @n",
            100.0,
            9900.0,
            Some(1),
            None,
        ),
        (
            "let @hp = 3, @n = 0 while @hp > 0 do @hp = @hp - (d2-1), @n = @n + 1 in @n",
            6.0,
            6.0,
            Some(3),
            None,
        ),
        ("let @t = 0 while d2 == 1 do @t = @t + d2 in @t", 1.5, 4.75, Some(0), None),
        (
            "let @x = 1 while @x > 0 and @x < 4 do @x = @x + 2*d2 - 3 in @x == 4",
            0.25,
            0.1875,
            Some(0),
            Some(1),
        ),
        ("let @x = 0 while abs(@x) < 3 do @x = @x + dF in @x", 0.0, 9.0, Some(-3), Some(3)),
        (
            "let @x = d2 in let @n = 0 while @n < 2 do @n = @n + d(@x) in @n",
            2.125,
            0.109375,
            Some(2),
            Some(3),
        ),
        (
            "let @n = 0 while weighted(1: 0, 299: 1) == 1 do @n = @n + 1000 in @n",
            299e3,
            897e8,
            Some(0),
            None,
        ),
        ("let @x = d6! in @x + @x", 8.4, 42.56, Some(2), None),
        ("let @x = d6! in 1 - 2*@x + @x", -3.2, 10.64, None, None),
        ("let @x = d6! in min(@x, 2) * min(@x, 2)", 3.5, 1.25, Some(1), Some(4)),
        ("let @p = 2d6!! in highest(@p) + lowest(@p)", 8.4, 21.28, Some(2), None),
        ("repeat(d6!, d1)", 4.2, 10.64, Some(1), None),
        ("sum_highest(d6!!, 2)", 4.2, 10.64, Some(1), None),
        // So rare a loss still moves the mean.
        (
            "let @x = d2! in if @x > 80 and @x > 0 then 1000000000000 else 0",
            1e12 / 2f64.powi(40),
            1e24 / 2f64.powi(40) - 1e24 / 2f64.powi(80),
            Some(0),
            Some(1_000_000_000_000),
        ),
    ] {
        let odds = odds(rule);
        assert!(
            (odds.mean() - mean).abs() < 1e-9
                && (odds.std_dev() - f64::sqrt(variance)).abs() < 1e-9,
            "{rule}: {} {}",
            odds.mean(),
            odds.std_dev()
        );
        assert_eq!([odds.min(), odds.max()], [min, max].map(|end| end.map(Total::from)), "{rule}");
    }
}

#[test]
fn a_pool_may_be_empty_or_hold_its_own_threshold() {
    assert_eq!(odds(r#"count((d2-1)d{"a", "b"} == "a")"#).mean(), 0.25);
    assert_eq!(odds("let @n = d2 in count({d2, @n} >= @n)").mean(), 1.75);
}

#[test]
fn a_loop_with_a_last_pass_leaves_nothing_out() {
    let odds = odds("let @n = 0 while @n < 200 and d6 == 6 do @n = @n + 1 in @n");
    assert_eq!((odds.max(), odds.omitted()), (Some(200.into()), 0.0));
    assert!((odds.probability(200) * 6f64.powi(200) - 1.0).abs() < 1e-9);
}

#[test]
fn only_what_a_roll_can_reach_is_an_error() {
    assert_eq!(odds("let @n = d2-1 in if @n == 0 then 0 else 6/@n").mean(), 3.0);
    assert_eq!(odds("let @p = 2d6, @k = d2-1 in @k > 0 and nth_highest(@p, @k) > 0").mean(), 0.5);
    for (rule, kind) in [
        ("let @n = d2-1, @unused = 6/@n in 1", ErrorKind::DivisionByZero),
        ("let @n = 6/(d2-1) in if 1 > 2 then @n else 1", ErrorKind::DivisionByZero),
        ("let @p = (d2-2)d6 in if 1 > 2 then highest(@p) else 1", ErrorKind::OutOfRange),
        ("table(d6!, ..200: 1)", ErrorKind::OutOfRange),
        ("if (d6!) > 200 then 1/0 else 1", ErrorKind::DivisionByZero),
        ("repeat(200-d6!, d1)", ErrorKind::OutOfRange),
        ("if 1 > 0 then 1 else @missing", ErrorKind::MissingVariable),
        ("let @n = 0 while @n >= 0 do @n = @n + 1 in 1", ErrorKind::TooComplex),
        ("let @n = 0 while @n == 0 do @n = 0 in 1", ErrorKind::TooComplex),
        ("let @n = 1 while @n > 0 do @n = @n + 2*d2 - 3 in 1", ErrorKind::TooComplex),
        ("let @p = 5000d6 in set_size(@p) + straight(@p)", ErrorKind::TooComplex),
    ] {
        assert_eq!(refusal(rule), kind, "{rule}");
    }
}

#[test]
fn independent_parts_are_worked_out_apart() {
    let attack = "(if @n == 20 then 4d6 else if @n > 10 then 2d6 else 0)";
    let names: Vec<_> = (0..30).map(|index| format!("@n{index}")).collect();
    let bindings: Vec<_> = names.iter().map(|name| format!("{name} = d20")).collect();
    let attacks: Vec<_> = names.iter().map(|name| attack.replace("@n", name)).collect();
    let thirty = odds(&format!("let {} in {}", bindings.join(", "), attacks.join(" + ")));
    assert!((thirty.mean() - 30.0 * 3.85).abs() < 1e-9);
    let stages = "let @x = d6!, @a = d8!, @b = d6! in if @a + @b > 7 then @x else if @a > @b then 2*@x else 0";
    assert_eq!(odds(stages).min(), Some(0.into()));
    assert!((odds("let @a = 30d100, @b = 30d100 in @a + @b").mean() - 3030.0).abs() < 1e-9);
    assert!((odds("let @p = 5000d6 in count(@p >= 5)").mean() - 5000.0 / 3.0).abs() < 1e-9);
}

#[test]
fn words_have_chances_and_no_order() {
    let (coin, die) = (odds(r#"if 1 > 2 then "edge" else d{"heads", "tails"}"#), odds("d6"));
    assert_eq!(["edge", "tails"].map(|word| coin.probability_of_word(word)), [Ok(0.0), Ok(0.5)]);
    assert_eq!(coin.probability_of_word("Heads").unwrap_err().kind(), ErrorKind::UnknownName);
    assert_eq!(die.compare(&coin).unwrap_err().kind(), ErrorKind::OutOfRange);
    assert_eq!(coin.compare(&die).unwrap_err().kind(), ErrorKind::OutOfRange);
}
