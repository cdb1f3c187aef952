//! The vectors of `dice_self_test`. They are rows of `testdata`, made apart from this engine.
//!
//! Everything is compared as text or as integers: printing a float would add 20 KiB to the library.

use alloc::string::{String, ToString};
use core::fmt::Display;
use core::hint::black_box;

use dice_core::{DiceRng, DiceRoll, Error, Expression, Inputs, Outcome, Total};

use crate::boundary::{Failure, Result};
use crate::error::DiceStatus;

type Replayed = core::result::Result<String, Error>;

pub(crate) fn run() -> Result {
    sequence()?;
    for (notation, totals) in DICE_ROLLS {
        expect(notation, dice_roll(notation), totals)?;
    }
    for (notation, totals) in EXPRESSIONS {
        expect(notation, expression(notation), totals)?;
    }
    floating_point_mode()?;
    for (notation, value, figures) in ODDS {
        expect(notation, odds(notation, value), figures)?;
    }
    Ok(())
}

/// Five totals from seed 42.
const DICE_ROLLS: [(&str, &str); 4] = [
    ("2d6+5", "9 16 16 16 14"),
    ("1d20−2", "0 6 12 17 18"),
    ("100d2", "161 143 153 156 152"),
    ("d2147483647", "180094359 813853891 1460382105 1985762979 2129882687"),
];

/// Five totals from seed 42.
const EXPRESSIONS: [(&str, &str); 15] = [
    ("4d6k3", "14 17 14 16 16"),
    ("8d4rr<3", "29 27 28 29 27"),
    ("100d20!x3,5Rk10", "260 247 252 330 266"),
    ("6d4!p", "30 25 11 26 28"),
    ("8d6R!>=5min2dl2", "86 26 82 39 31"),
    ("10d10>=8!f1", "5 5 1 8 3"),
    ("3d{1,1,2,5}!", "4 31 9 16 3"),
    ("(d4)d(d6+1)", "3 24 9 16 4"),
    ("{d6!,d8!,(2d4)}kh2", "11 19 12 13 17"),
    ("max(d10!,d6!)/2", "3/2 17/2 11/2 3 5/2"),
    (
        "let @n = d20 in if @n == 20 then 4d6+4 else if @n > 1 and @n+7 >= 15 then 2d6+4 else 0",
        "0 15 25 11 11",
    ),
    (
        r#"let @p = 6d6 in if count(@p == 1) > 1 then "glitch" else if count(@p >= 5) > 1 then "hit" else "miss""#,
        "1 1 1 1 2",
    ),
    (
        "let @hp = 30, @rounds = 0 while @hp > 0 do @hp = @hp - 2d6, @rounds = @rounds + 1 in @rounds",
        "4 4 4 5 4",
    ),
    ("repeat(d4, let @a = d6 in @a * d6)", "15 90 69 12 29"),
    (
        "let @p = 8d6dl2 in 1000*sum_highest(@p, 2) + 10*sum_lowest(@p, 2) + nth_highest(@p, 3)",
        "12106 11095 11075 9064 12106",
    ),
];

/// The mean, the standard deviation and the probability of one value, each rounded to hundred
/// millionths, since the last digits of odds may improve between releases.
const ODDS: [(&str, i64, &str); 7] = [
    ("3d20+5d6-5", 20, "4400000000 1069267662 313310"),
    ("4d6k3", 8, "1224459877 284684445 4783951"),
    ("3d5!", 24, "1125000000 521416340 697600"),
    ("5d10>=8f1", 0, "100000000 134164079 22356000"),
    (
        "let @n = d20 in if @n == 20 then 4d6+4 else if @n > 1 and @n+7 >= 15 then 2d6+4 else 0",
        11,
        "750000000 605254767 10077160",
    ),
    ("let @p = 3d20 in count(@p <= 12) + count(@p <= 3)", 3, "225000000 120933866 25312500"),
    (
        "let @me = 100, @foe = 100 while @me > 0 and @foe > 0 do @won = weighted(6: 1, 5: 0), @foe = @foe - 21*@won, @me = @me - 18*(1-@won) in max(@me, 0)",
        10,
        "3592392031 3168284672 11804564",
    ),
];

fn sequence() -> Result {
    let seeded = || DiceRng::from_seed(42);
    let mut rng = DiceRng::from_seed(u64::MAX);
    let words = repeat(3, &mut || Ok(rng.next_word().to_string()));
    expect("words", words, "10328197420357168392 14156678507024973869 9357971779955476126")?;
    let state =
        "01b248dda5eb349bc5304e5b1c2eafe062c2e0e194657006f0ac72eb41154e30e50300000000000000";
    expect("the saved state", Ok(rng.to_string()), state)?;
    expect("the restored state", state.parse::<DiceRng>().map(text), state)?;

    let first_word = |mut rng: DiceRng| Ok(text(rng.next_word()));
    let keyed =
        "02000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f0200000000000000";
    expect("ChaCha20", keyed.parse().and_then(first_word), "14729830432180286858")?;
    expect("a named stream", first_word(DiceRng::from_stream(42, "lööt")), "911443768781104009")?;
    expect("a stream by id", first_word(DiceRng::from_stream_id(42, 7)), "5737794832870553470")?;

    let integer = seeded().next_int(i32::MIN.into()..i32::MAX.into());
    expect("an integer", integer.map(text), "-1787294931")?;
    let bits = |double: f64| text(double.to_bits());
    expect("a double", Ok(bits(seeded().next_double())), &bits(0.08386297105988216))?;

    let mut digits = *b"01234567";
    seeded().shuffle(&mut digits);
    expect("a shuffle", Ok(digits.into_iter().map(char::from).collect()), "71635420")?;

    let mut rng = seeded();
    expect("picks", repeat(3, &mut || rng.pick_weighted(&[1, 0, 3, 6]).map(text)), "0 2 3")
}

/// Odds are bit-identical only in the default mode of IEEE 754, which the host may have left.
fn floating_point_mode() -> Result {
    let [one, tiny, least] = black_box([1.0, f64::EPSILON / 8.0, f64::MIN_POSITIVE]);
    let mode = if one + tiny > 1.0 {
        "rounds upward"
    } else if black_box(-one) - tiny < -1.0 {
        "rounds downward"
    } else if one - tiny < 1.0 {
        "rounds toward zero"
    } else if black_box(least / 2.0) * 2.0 != least {
        "flushes denormals to zero"
    } else {
        return Ok(());
    };
    let message = format_args!(
        "this thread's floating-point mode {mode}: rolls are the same as elsewhere, but the last digits of odds may differ"
    );
    Err(Failure::new(DiceStatus::SelfTestFailed, message))
}

fn dice_roll(notation: &str) -> Replayed {
    let (roll, mut rng) = (notation.parse::<DiceRoll>()?, DiceRng::from_seed(42));
    repeat(5, &mut || Ok(text(roll.roll(&mut rng))))
}

/// Rolls for a total and for a breakdown in turn.
fn expression(notation: &str) -> Replayed {
    let (expression, mut rng) = (Expression::parse(notation)?, DiceRng::from_seed(42));
    let (mut outcome, mut is_total_only) = (Outcome::new(), false);
    repeat(5, &mut || {
        is_total_only = !is_total_only;
        if is_total_only {
            // Not `roll`: that is compiled into `dice_expression_roll` only while it has no other caller.
            let mut total = [Total::ZERO];
            let rolled = expression.roll_totals(&mut rng, &Inputs::new(), &mut total);
            return rolled.map(|()| text(total[0]));
        }
        expression.roll_into(&mut rng, &Inputs::new(), &mut outcome)?;
        Ok(outcome.results().map(|result| text(result.total())).collect())
    })
}

fn odds(notation: &str, value: i64) -> Replayed {
    let odds = Expression::parse(notation)?.odds(0, &Inputs::new())?;
    let figures = [odds.mean(), odds.std_dev(), odds.probability(value)];
    Ok(figures.map(|figure| text((figure * 1e8 + 0.5) as i64)).join(" "))
}

fn repeat(times: usize, draw: &mut dyn FnMut() -> Replayed) -> Replayed {
    let mut drawn = draw()?;
    for _ in 1..times {
        drawn = drawn + " " + &draw()?;
    }
    Ok(drawn)
}

fn text(value: impl Display) -> String {
    value.to_string()
}

fn expect(what: &str, found: Replayed, expected: &str) -> Result {
    let found = found.unwrap_or_else(text);
    if found == expected {
        return Ok(());
    }
    let message = format_args!("{what}: expected {expected}, found {found}");
    Err(Failure::new(DiceStatus::SelfTestFailed, message))
}

#[test]
fn a_difference_fails_by_name() {
    run().unwrap();
    let failure = expect("d6", dice_roll("d6"), "1 3 5 6 5").unwrap_err();
    assert_eq!(failure.status(), DiceStatus::SelfTestFailed);
    assert!(format!("{failure:?}").contains("d6: expected 1 3 5 6 5, found 1 3 5 6 6"));
}
