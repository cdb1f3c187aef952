//! The odds of long loops, against sums that are known, plain models and the roller.

use dice_core::{ErrorKind, Expression, Inputs, Total};

use crate::generate::Generator;
use crate::odds_enumerated::{check, enumerate};
use crate::shorthand::odds;

fn assert_near(found: f64, expected: f64, notation: &str) {
    assert!((found - expected).abs() < 1e-9, "{notation}: {found}, not {expected}");
}

/// The wait for a chance p has the mean 1/p and the variance (1-p)/p². A sum of N rolls has the variance
/// E(N) Var(roll) + Var(N) E(roll)².
#[test]
fn long_waits_have_their_moments_within_the_default_limit() {
    for (rule, mean, variance, min) in [
        ("let @n = 1 while d8192 > 1 do @n = @n+1 in @n", 8192.0, 8191.0 * 8192.0, 1),
        (
            "let @t = 0, @r = 100 while @r >= 96 do @r = d100, @t = @t+@r in @t",
            1010.0 / 19.0,
            752.0 + 2.0 / 19.0 + 20.0 / 361.0 * 98.0 * 98.0,
            1,
        ),
        (
            "let @g = 0 while d20 > 1 do @g = @g+d6 in @g",
            66.5,
            19.0 * 35.0 / 12.0 + 380.0 * 12.25,
            0,
        ),
        (
            "let @g = 0 while d20 > 1 do @g = @g+d6*1.25 in @g*0.8",
            66.5,
            19.0 * 35.0 / 12.0 + 380.0 * 12.25,
            0,
        ),
        ("let @m = 1 while d6 == 6 do @m = @m*2 in @m", 1.25, 2.5 - 1.5625, 1),
    ] {
        let odds = odds(rule);
        assert_near(odds.mean(), mean, rule);
        assert_near(odds.std_dev(), f64::sqrt(variance), rule);
        assert_eq!((odds.min(), odds.max()), (Some(min.into()), None), "{rule}");
    }
}

#[test]
fn the_time_to_kill_is_that_of_a_model_that_works_up_from_no_hit_points() {
    let rule = "let @hp = 5000, @t = 0 while @hp > 0 do @hp = @hp - (if chance(90%) then \
        (if chance(25%) then 2 else 1) * between(80, 120) else 0), @t = @t+1 in @t";
    let mut swings = vec![0.0; 5001];
    for hp in 1..=5000usize {
        let after = |damage: usize| swings[hp.saturating_sub(damage)];
        let after_hit: f64 =
            (80..=120).map(|hit| (0.75 * after(hit) + 0.25 * after(2 * hit)) / 41.0).sum();
        swings[hp] = 1.0 / 0.9 + after_hit;
    }
    let odds = odds(rule);
    assert_near(odds.mean(), swings[5000], rule);
    assert_eq!(odds.min(), Some(21.into()));
}

#[test]
fn a_long_fight_is_won_as_often_as_in_a_model_that_works_up_from_its_end() {
    let rule = r#"let @hero = 100, @orc = 100 while @hero > 0 and @orc > 0 do @n = d20,
        @orc = @orc - (if @n == 20 then 2d8+3 else if @n+5 >= 13 then d8+3 else 0),
        @hero = @hero - (if @orc > 0 and d20+5 >= 16 then d12+3 else 0)
        in if @hero > 0 then "victory" else "defeat""#;
    // The chance of a victory, before the hero's attack and before the orc's.
    let [mut ours, mut theirs] = [(); 2].map(|()| vec![[0.0; 101]; 101]);
    for (hero, orc) in (1..=100usize).flat_map(|hero| (1..=100usize).map(move |orc| (hero, orc))) {
        let hit = |damage: usize| if damage >= orc { 1.0 } else { theirs[hero][orc - damage] };
        let hits: f64 = (0..64)
            .map(|dice| (0.6 * hit(dice % 8 + 4) + 0.05 * hit(dice % 8 + dice / 8 + 5)) / 64.0)
            .sum();
        let struck: f64 =
            (4..=15).map(|damage| 0.5 * ours[hero.saturating_sub(damage)][orc] / 12.0).sum();
        ours[hero][orc] = (hits + 0.35 * struck) / (1.0 - 0.35 * 0.5);
        theirs[hero][orc] = struck + 0.5 * ours[hero][orc];
    }
    assert!((odds(rule).probability_of_word("victory").unwrap() - ours[100][100]).abs() < 1e-12);
}

/// A `d6!!` has the mean 4.2. It is below 12 with the chance 35/36, as 1 to 5 or as 7 to 11.
#[test]
fn a_pool_that_explodes_is_read_and_added_up_within_the_default_limit() {
    let rule = "let @p = 3d6!! in if highest(@p) >= 12 then @p*2 else @p";
    let (low, of_low) = (35.0 / 36.0, 15.0 / 6.0 + 45.0 / 36.0);
    assert_near(odds(rule).mean(), 2.0 * 12.6 - 3.0 * of_low * low * low, rule);
}

#[test]
fn an_overflow_is_the_rolls_error_only_if_more_than_a_negligible_tail_reaches_it() {
    for (rule, kind) in [
        ("let @m = 1 while d6 > 1 do @m = @m*2 in @m", ErrorKind::Overflow),
        ("let @m = 1 while d6 == 6 do @m = @m*2 in @m*4000000000000000000", ErrorKind::Overflow),
        ("let @m = 9223372036854775800 while d2 == 2 do @m = @m+d2 in @m", ErrorKind::Overflow),
        (
            "let @m = 1, @n = 0 while @n < 70 and d6 == 6 do @m = @m*2, @n = @n+1 in @m",
            ErrorKind::Overflow,
        ),
        // Its mean is infinite.
        ("let @m = 1 while d2 == 2 do @m = @m*2 in @m", ErrorKind::TooComplex),
    ] {
        let refused = Expression::parse(rule).unwrap().odds(0, &Inputs::new()).unwrap_err();
        assert_eq!(refused.kind(), kind, "{rule}");
    }
    let rule = "let @m = 1 while d8 == 8 do @m = @m*2 in @m*10";
    assert_near(odds(rule).mean(), 70.0 / 6.0, rule);
}

/// Steps that are fractions, far apart, or finer in a later pass make a loop change how it lays out its states.
#[test]
fn loops_that_add_to_their_state_match_every_way_that_they_can_fall() {
    let (mut random, mut answered) = (Generator::new(27), 0);
    for _ in 0..400 {
        let mut step = |own: &str, other: &str| {
            let added = random.pick("d2|d3|1|(d2-1)|d2/2|d2*1000|d{1,2,900000}|(@o%2)|(if @o > 1 then 3 else 2)*d2|6/(@o+1)");
            let form = random.pick("@s + #|@s + #|@s - #|# + @s|if d2 == 1 then @s + # else @s|weighted(1: @s, 2: @s - #)|max(0, @s - #)|# - @s|(let @q = @s + # in @q + (@q > 3))");
            format!("{own} = {}", form.replace('#', added).replace("@s", own).replace("@o", other))
        };
        let (a, b) = (step("@a", "@b"), step("@b", "@a"));
        let [first, test, body] = [
            "0|3|d2|d3/2|d2*7",
            "1 > 0|@a < 5|@b > -3|@a + @b < 8|(d3) > @a",
            "@a|@b|@a*@b|@n|@b > @n|1",
        ]
        .map(|choices| random.pick(choices));
        let text = format!(
            "let @a = {first}, @b = 1, @n = 0 while @n < 2 and {test} do {a}, {b}, @n = @n + 1 in {body}"
        );
        let rule = Expression::parse(&text).unwrap();
        let Some(found) = enumerate(&rule, 100, 3000) else { continue };
        if let Some(odds) = check(&rule, &found) {
            assert!(odds.outcomes().map(|row| row.0).eq(found.chances.keys().copied()), "{rule}");
            answered += 1;
        }
    }
    assert!(answered > 300, "{answered}");
}

#[test]
fn a_simulation_outlasts_a_rare_long_roll_but_not_a_common_one() {
    let simulate = |rule: &str, inputs| Expression::parse(rule).unwrap().simulate(1, 3000, &inputs);
    let rare = "repeat(if d1000 == 1 then 600000 else 1, d1 * 2 - 1)";
    assert_eq!(
        simulate(rare, Inputs::new()).unwrap()[0].outcomes().last().unwrap().0,
        Total::from(600_000)
    );
    for (rule, inputs) in [
        (rare, Inputs::new().draw_limit(99_999)),
        ("(if d4 == 1 then 100001 else 1)d1", Inputs::new()),
    ] {
        assert_eq!(simulate(rule, inputs).unwrap_err().kind(), ErrorKind::Limit, "{rule}");
    }
}

#[test]
fn simulation_is_not_advised_for_what_cannot_be_rolled() {
    for (rule, hint) in [
        ("d10000*d10000", "simulate"),
        ("200000d100!", "at least 200000 faces"),
        ("let @n = 0 while @n >= 0 do @n = @n + d6 in 1", "never ends"),
    ] {
        let error = Expression::parse(rule)
            .unwrap()
            .odds(0, &Inputs::new().work_limit(1_000_000))
            .unwrap_err();
        assert!(
            error.kind() == ErrorKind::TooComplex && error.hint().unwrap().contains(hint),
            "{rule}: {error:?}"
        );
    }
}
