use crate::rng::DiceRng;

/// The check for a zeroed generator reads the first four words, and must not count the fifth.
#[test]
fn the_engine_keeps_its_state_before_its_draw_count() {
    let mut engine = dice_core::DiceRng::from_seed(1);
    engine.next_word();
    let saved = engine.to_bytes();
    let words = saved[1..33].as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
    assert!(words.eq(DiceRng::from(engine).opaque.into_iter().take(4)));
    assert!(DiceRng { opaque: [0, 0, 0, 0, 1] }.engine().is_err());
    assert!(DiceRng { opaque: [0, 0, 0, 1, 0] }.engine().is_ok());
}
