use dice_core::{
    DiceRng, DiceRoll, Die, Error, ErrorKind, FaceSource, HighestFaces, LowestFaces, SuppliedFaces,
    WordSource,
};
use rand_xoshiro::Xoshiro256StarStar;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::shorthand::parse;

/// A d6 from scripted words, the last of which repeats for ever.
fn d6_from(words: &[u64]) -> Result<i32, Error> {
    let mut script = words.iter().copied();
    DiceRoll::default()
        .try_roll(&mut WordSource(|| script.next().unwrap_or(words[words.len() - 1])))
}

#[test]
fn a_rand_core_generator_is_a_source() {
    let mut rng = Xoshiro256StarStar::seed_from_u64(42);
    assert_eq!(DiceRoll::new(2, 6, 5).unwrap().try_roll(&mut WordSource(|| rng.next_u64())), Ok(9));
}

#[test]
fn words_below_the_threshold_are_drawn_again() {
    // 2^64 mod 6 is 4. These words times 6 have the low halves 0, 2 and 4.
    let (low_0, low_2, low_4) = (1 << 63, 0x2AAA_AAAA_AAAA_AAAB, 0x5555_5555_5555_5556);
    assert_eq!(d6_from(&[low_0, low_2, u64::MAX]), Ok(6));
    assert_eq!(d6_from(&[low_4, u64::MAX]), Ok(3));
}

#[test]
fn the_seeded_generator_counts_a_rejected_word() {
    // xoshiro256** gives the word 0 when its second state word is 0.
    let mut state = [0; 41];
    state[..2].copy_from_slice(&[1, 1]);
    let mut rng = DiceRng::from_bytes(&state).unwrap();
    assert_eq!(rng.clone().next_word(), 0);
    assert_eq!(DiceRoll::default().roll(&mut rng), 1);
    assert_eq!(rng.draw_count(), 2);
}

#[test]
fn a_stuck_generator_is_an_error_and_no_hang() {
    assert_eq!(d6_from(&[0]).unwrap_err().kind(), ErrorKind::SourceFailed);
}

#[test]
fn an_index_that_the_die_lacks_is_refused() {
    struct OffByOne;
    impl FaceSource for OffByOne {
        fn draw(&mut self, die: Die<'_>) -> Result<u32, Error> {
            Ok(die.sides())
        }
    }
    let error = DiceRoll::default().try_roll(&mut OffByOne).unwrap_err();
    assert_eq!(error.message(), "the source gave index 6 for a d6, which has 0 to 5");
}

#[test]
fn supplied_faces_say_what_is_missing_wrong_or_left() {
    let roll = DiceRoll::new(2, 8, 0).unwrap();
    let mut one = SuppliedFaces::new(&[3]);
    let error = roll.try_roll(&mut one).unwrap_err();
    assert_eq!(error.message(), "the supplied faces ran out: face 2 is for a d8");
    assert_eq!(error.needed_die().unwrap().sides(), 8);
    assert_eq!(one.remaining(), [3]);

    let error = roll.try_roll(&mut SuppliedFaces::new(&[3, 9])).unwrap_err();
    assert_eq!(error.message(), "supplied face 2 is 9, which a d8 does not have");

    let mut three = SuppliedFaces::new(&[3, 4, 5]);
    assert_eq!(roll.try_roll(&mut three), Ok(7));
    assert_eq!(three.finish().unwrap_err().kind(), ErrorKind::FacesLeftOver);
}

#[test]
fn the_highest_and_lowest_faces_end() {
    for (text, highest, lowest) in [
        ("2d6+5", 17, 7),
        ("100d6!", 1100, 100),
        ("2d6!", 22, 2),
        ("d6!o", 12, 1),
        ("d6!<3", 6, 4),
        ("d6r6", 6, 1),
        ("d6rr>4", 4, 1),
        ("d6rr1!>=2", 7, 3),
        ("3d10>=8!", 6, 0),
        ("d{3,9,-2,5}!", 14, -2),
        ("d2147483647!>1", 2147483648, 1),
    ] {
        let roll = parse(text);
        let totals = [roll.roll(&mut HighestFaces), roll.roll(&mut LowestFaces)];
        assert_eq!(totals.map(|total| total.unwrap().floor()), [highest, lowest], "{text}");
    }
}

#[test]
fn supplied_faces_and_the_generator_after_them_are_wound_back_together() {
    let mut rng = DiceRng::from_seed(42);
    let mut source = SuppliedFaces::new(&[6]).then(&mut rng);
    let error = parse("2d6/0").roll(&mut source).unwrap_err();
    assert_eq!((error.kind(), source.remaining()), (ErrorKind::DivisionByZero, &[6][..]));
    assert_eq!(DiceRoll::new(3, 6, 0).unwrap().try_roll(&mut source), Ok(6 + 1 + 3));
    assert_eq!(rng.draw_count(), 2);
}
