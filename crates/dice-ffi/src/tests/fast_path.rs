//! `dice_roll_roll` against the engine's plain roll.

use super::{ok, seeded};
use crate::rng::DiceRng;
use crate::roll::dice_roll_roll;

/// Gives how many words both drew.
fn agree(roll: dice_core::DiceRoll, mut rng: DiceRng) -> u64 {
    let (mut plain, mut total) = (rng.engine().unwrap().clone(), 0);
    // SAFETY: every pointer is to a local of its type.
    ok(unsafe { dice_roll_roll(&roll.into(), &mut rng, &mut total) });
    assert_eq!((total, rng.engine().unwrap()), (roll.roll(&mut plain), &plain), "{roll}");
    plain.draw_count()
}

#[test]
fn random_rolls_agree() {
    let mut choose = dice_core::DiceRng::from_seed(1);
    let mut within = |least: i64, most: i64| choose.next_int(least..most + 1).unwrap();
    for seed in 0..5000 {
        let (most_dice, bits) = ([1, 3, 100][seed % 3], within(2, 24));
        let (count, faces) = (within(1, most_dice), within(2, 1 << bits));
        let modifier = within(i32::MIN.into(), i64::from(i32::MAX) - count * faces);
        let roll = dice_core::DiceRoll::new(count as i32, faces as i32, modifier as i32);
        agree(roll.unwrap(), seeded(seed as u64));
    }
}

#[test]
fn chacha_and_a_count_that_wraps_agree() {
    let key = &dice_core::DiceRng::from_seed(1).to_string()[2..66];
    for format in ["01", "02"] {
        for count in
            ["0000000000000000", "fcffffffffffff7f", "fdffffffffffff7f", "ffffffffffffff7f"]
        {
            let rng: dice_core::DiceRng = format!("{format}{key}{count}").parse().unwrap();
            for notation in ["d20", "3d6"] {
                agree(notation.parse().unwrap(), rng.clone().into());
            }
        }
    }
}

/// A word is 0 when the second word of the state is. A d6 rejects it, and a d4 only might.
#[test]
fn a_word_that_might_be_rejected_takes_the_plain_path() {
    const A: u64 = 0x9E37_79B9_7F4A_7C15;
    let (first, second) = ([A, 0, !A, A, 0], [A, !0, !A, A, 0]);
    for (notation, opaque, words) in
        [("d6", first, 2), ("d4", first, 1), ("3d6", second, 4), ("3d4", second, 3)]
    {
        assert_eq!(agree(notation.parse().unwrap(), DiceRng { opaque }), words, "{notation}");
    }
}
