//! Makes a `DiceRoll` of any text and of any three numbers, and compares it with `Expression`.

#![no_main]

use dice_core::{DiceRng, DiceRoll, ErrorKind, Expression};
use dice_fuzz::{check_refusal, rng_for};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    check_text(&text);
    if let [count, faces, modifier, ..] = *bytes.as_chunks().0 {
        check_numbers([count, faces, modifier].map(i32::from_le_bytes), &rng_for(&text));
    }
});

fn check_text(text: &str) {
    match text.parse::<DiceRoll>() {
        Ok(roll) => {
            assert_eq!(Expression::parse(text).map(|full| full.to_dice_roll()), Ok(Some(roll)));
            check_roll(roll, &rng_for(text));
        }
        Err(error) => {
            check_refusal(&error, text);
            assert!(error.kind() != ErrorKind::NotSimple || Expression::parse(text).is_ok());
        }
    }
}

fn check_numbers([count, faces, modifier]: [i32; 3], rng: &DiceRng) {
    let maximum = i64::from(count) * i64::from(faces) + i64::from(modifier);
    let is_valid = (1..=100).contains(&count) && faces >= 2 && i32::try_from(maximum).is_ok();
    let made = DiceRoll::new(count, faces, modifier);
    assert_eq!(made.is_ok(), is_valid);
    if let Ok(roll) = made {
        assert_eq!(i64::from(roll.max_result()), maximum);
        check_roll(roll, rng);
    }
}

fn check_roll(roll: DiceRoll, start: &DiceRng) {
    assert_eq!(roll.to_string().parse(), Ok(roll));
    assert_eq!(Expression::from(roll).to_string(), roll.to_string());

    let mut rng = start.clone();
    let total = roll.roll(&mut rng);
    assert!((roll.min_result()..=roll.max_result()).contains(&total));

    let (mut other, mut faces) = (start.clone(), vec![0; roll.dice_count() as usize]);
    let short = roll.roll_faces(&mut other, &mut faces[1..]);
    assert_eq!(short.map_err(|error| error.kind()), Err(ErrorKind::BufferTooSmall));
    assert_eq!(roll.roll_faces(&mut other, &mut faces), Ok(total));
    assert_eq!(other, rng);
    assert!(faces.iter().all(|face| (1..=roll.face_count()).contains(face)));
    let sum: i64 = faces.iter().copied().map(i64::from).sum();
    assert_eq!(sum + i64::from(roll.modifier()), total.into());

    // The label keeps the expression from being rolled as a `DiceRoll`.
    let full = Expression::parse(&format!("({roll})[label]")).expect("a DiceRoll is notation");
    let mut other = start.clone();
    assert_eq!(full.roll(&mut other), Ok(i64::from(total).into()));
    assert_eq!(other, rng);
}
