//! Restores a generator from any bytes and any text, then draws from it.

#![no_main]

use dice_core::{DiceRng, ErrorKind, Expression};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (state, rest) = bytes.split_at(bytes.len().min(DiceRng::STATE_LEN));
    restore(bytes);
    if let Some(rng) = restore(state) {
        check_draws(rng, rest);
    }

    let text = String::from_utf8_lossy(bytes);
    let restored = text.parse::<DiceRng>().map_err(|error| error.kind());
    let expected = from_hex(bytes).and_then(|state| restore(&state));
    assert_eq!(restored, expected.ok_or(ErrorKind::InvalidState));
    if let Ok(rng) = restored {
        assert_eq!(rng.to_string(), text.to_ascii_lowercase());
    }
});

/// Checks that exactly the valid states are restored, and that each is saved as it came.
fn restore(state: &[u8]) -> Option<DiceRng> {
    let is_valid = state.len() == 41
        && matches!(state[0], 1 | 2)
        && state[1..33] != [0; 32]
        && state[40] < 0x80;
    let restored = DiceRng::from_bytes(state).map_err(|error| error.kind());
    let expected = if is_valid { Ok(state.to_vec()) } else { Err(ErrorKind::InvalidState) };
    assert_eq!(restored.clone().map(|rng| rng.to_bytes().to_vec()), expected);
    restored.ok()
}

fn from_hex(text: &[u8]) -> Option<Vec<u8>> {
    let (pairs, []) = text.as_chunks() else { return None };
    let digit = |byte: u8| char::from(byte).to_digit(16);
    pairs.iter().map(|&[high, low]| Some((digit(high)? * 16 + digit(low)?) as u8)).collect()
}

/// Whatever the state, a draw ends and lies in its range, and a refused one takes nothing.
fn check_draws(mut rng: DiceRng, arguments: &[u8]) {
    assert!((0.0..1.0).contains(&rng.next_double()));

    if let [start, end, ..] = *arguments.as_chunks().0 {
        let (range, before) = (i64::from_le_bytes(start)..i64::from_le_bytes(end), rng.clone());
        match rng.next_int(range.clone()) {
            Ok(drawn) => assert!(range.contains(&drawn)),
            Err(_) => assert!(range.is_empty() && rng == before),
        }
    }

    let weights: Vec<u32> =
        arguments.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
    let before = rng.clone();
    match rng.pick_weighted(&weights) {
        Ok(index) => assert!(weights[index] > 0),
        Err(_) => assert!(weights.iter().all(|&weight| weight == 0) && rng == before),
    }

    let mut order: Vec<usize> = (0..weights.len()).collect();
    rng.shuffle(&mut order);
    order.sort_unstable();
    assert!(order.into_iter().eq(0..weights.len()));

    let mut restored: DiceRng = rng.to_string().parse().expect("a generator's text restores");
    let roll = Expression::parse("3d6r!k2").expect("this is notation");
    assert_eq!(roll.roll(&mut restored), roll.roll(&mut rng));
    assert_eq!(restored, rng);
}
