use dice_core::{DiceRng, DiceRoll, ErrorKind};

use crate::cases::{join, list, rows};
use crate::shorthand::parse;

#[test]
fn replays_the_sequence_vectors() {
    for [seed, key, draw, argument, expected, state] in rows("sequence.tsv") {
        let seed = seed.parse().unwrap();
        let mut rng = match key.split_once(':') {
            Some(("text", key)) => DiceRng::from_stream(seed, key),
            Some((_, id)) => DiceRng::from_stream_id(seed, id.parse().unwrap()),
            None => DiceRng::from_seed(seed),
        };
        let numbers: Vec<i64> = list(&argument);
        let times = expected.split(',');
        let drawn = match draw.as_str() {
            "words" => join(times.map(|_| rng.next_word()), ","),
            "faces" => join(times.map(|_| rng.next_int(1..numbers[0] + 1).unwrap()), ","),
            "integers" => join(times.map(|_| rng.next_int(numbers[0]..numbers[1]).unwrap()), ","),
            "doubles" => join(times.map(|_| rng.next_double()), ","),
            "picks" => join(times.map(|_| rng.pick_weighted(&list(&argument)).unwrap()), ","),
            "shuffle" => {
                let mut items: Vec<i64> = (0..numbers[0]).collect();
                rng.shuffle(&mut items);
                join(items, ",")
            }
            other => panic!("unknown draw {other}"),
        };
        assert_eq!((drawn, rng.to_string()), (expected, state), "{seed} {key} {draw} {argument}");
    }
}

#[test]
fn replays_the_chacha_vectors() {
    let (roll, expression) = (DiceRoll::new(3, 6, 0).unwrap(), parse("3d6"));
    for [before, words, totals, after] in rows("chacha.tsv") {
        let replay = |expected: &str, draw: &dyn Fn(&mut DiceRng) -> String| {
            let mut rng: DiceRng = before.parse().unwrap();
            assert_eq!(rng.to_string(), before);
            assert_eq!(join(expected.split(',').map(|_| draw(&mut rng)), ","), expected);
            assert_eq!(rng.to_string(), after);
        };
        replay(&words, &|rng| rng.next_word().to_string());
        replay(&totals, &|rng| roll.roll(rng).to_string());
        replay(&totals, &|rng| expression.roll(rng).unwrap().to_string());
    }
}

#[test]
fn a_seeded_generator_keeps_its_dice_where_its_count_wraps() {
    let mut fresh = DiceRng::from_seed(7);
    let mut old: DiceRng = format!("{}feffffffffffff7f", &fresh.to_string()[..66]).parse().unwrap();
    assert_eq!(old.draw_count(), (1 << 63) - 2);
    for _ in 0..4 {
        assert_eq!(old.next_word(), fresh.next_word());
    }
    assert_eq!((&old.to_bytes()[..33], old.draw_count()), (&fresh.to_bytes()[..33], 2));
}

#[test]
fn a_restored_generator_carries_on() {
    let mut rng = DiceRng::from_seed(7);
    rng.next_word();
    let mut from_bytes = DiceRng::from_bytes(&rng.to_bytes()).unwrap();
    let mut from_text: DiceRng = rng.to_string().to_uppercase().parse().unwrap();
    let word = rng.next_word();
    assert_eq!((from_bytes.next_word(), from_text.next_word()), (word, word));
    assert_eq!((from_bytes.draw_count(), from_text.draw_count()), (2, 2));
}

#[test]
fn damaged_states_are_refused_by_cause() {
    let good = DiceRng::from_seed(7).to_string();
    for (text, cause) in [
        (good[..80].to_owned(), "82 hex digits, not 80"),
        (format!("03{}", &good[2..]), "unknown format 3"),
        (format!("{}80", &good[..80]), "2^63 or more"),
        (format!("02{}80", &good[2..80]), "2^63 or more"),
        (format!("02{}", "0".repeat(80)), "all zeros"),
        (format!("01{}", "0".repeat(80)), "all zeros"),
        (format!("é{}", &good[1..]), "only hex digits"),
    ] {
        let error = text.parse::<DiceRng>().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidState);
        assert!(error.message().contains(cause), "{error}");
    }
    assert!("abc".parse::<DiceRng>().unwrap_err().hint().unwrap().contains("no saved state"));
    assert_eq!(
        DiceRng::from_bytes(&[1]).unwrap_err().message(),
        "a saved state has 41 bytes, not 1"
    );
}

#[test]
fn a_refused_draw_takes_nothing() {
    let mut rng = DiceRng::from_seed(1);
    assert_eq!(rng.next_int(3..3).unwrap_err().kind(), ErrorKind::OutOfRange);
    assert_eq!(rng.pick_weighted(&[0, 0]).unwrap_err().kind(), ErrorKind::OutOfRange);
    assert_eq!(rng.pick_weighted(&[]).unwrap_err().kind(), ErrorKind::OutOfRange);
    assert_eq!(rng, DiceRng::from_seed(1));
}

#[test]
fn the_widest_range_is_drawn_without_overflow() {
    // Seed 42's first word w gives the index w - 1 on a die of 2^64 - 1 sides.
    let drawn = DiceRng::from_seed(42).next_int(i64::MIN..i64::MAX).unwrap();
    assert_eq!(drawn, i64::MIN + 1546998764402558741);
}

#[cfg(feature = "entropy")]
#[test]
fn the_operating_system_gives_a_whole_key_that_a_log_does_not_show() {
    let [first, second] = [(); 2].map(|()| DiceRng::from_entropy().unwrap());
    assert_eq!(format!("{first:?}"), "DiceRng { draw_count: 0, .. }");
    let (first, second) = (first.to_bytes(), second.to_bytes());
    assert_eq!((first[0], second[0]), (2, 2));
    assert!(first[1..33].chunks(8).zip(second[1..33].chunks(8)).all(|(a, b)| a != b));
}
