//! Draws without replacement, and saved decks.

use dice_core::{DiceRng, ErrorKind, HighestFaces, Inputs, SuppliedFaces};
use dice_tables::Deck;

use crate::support::{assert_near, table};

fn deck(text: &str) -> Deck {
    Deck::new(&table(text)).unwrap()
}

#[test]
fn each_copy_is_dealt_once_between_refills() {
    let mut rng = DiceRng::from_seed(11);
    for rows in [1, 2, 7, 63, 64, 65, 200] {
        let copies: Vec<u32> =
            (0..rows).map(|row| rng.next_int(i64::from(row == 0)..4).unwrap() as u32).collect();
        let text = copies
            .iter()
            .fold("Item,Copies".into(), |text: String, copies| format!("{text}\ncard,{copies}"));
        let mut deck = deck(&text);
        for _ in 0..3 {
            let mut dealt = vec![0; rows];
            for left in (0..copies.iter().sum()).rev() {
                dealt[deck.draw(&mut rng).unwrap().get(0).unwrap().row().index()] += 1;
                assert_eq!(deck.left(), left);
                if rows < 10 {
                    deck = Deck::restore(deck.table(), &deck.to_string()).unwrap();
                }
            }
            assert_eq!(dealt, copies);
        }
    }
}

#[test]
fn a_draw_that_fails_takes_nothing_and_refills_nothing() {
    let mut deck = deck("Item,Copies,Amount\na,1,d6");
    for left in [1, 0] {
        assert_eq!(
            deck.draw(&mut SuppliedFaces::new(&[1])).unwrap_err().kind(),
            ErrorKind::FacesExhausted
        );
        assert_eq!(deck.left(), left);
        assert_eq!(deck.draw(&mut HighestFaces).unwrap().to_string(), "6 a");
    }
}

#[test]
fn a_game_can_add_and_remove_copies() {
    let mut deck = deck("Item,Copies,Chance\nhit,2,\nblessing,0,@luck%");
    deck.set_copies_left(1, 3).unwrap();
    assert!(deck.draw_with(&mut HighestFaces, &Inputs::new().slots(&[0])).unwrap().is_empty());
    assert_eq!(deck.copies_left(), [2, 2]);
    assert_eq!(deck.set_copies_left(2, 1).unwrap_err().kind(), ErrorKind::OutOfRange);
    assert_eq!(deck.set_copies_left(0, u32::MAX).unwrap_err().kind(), ErrorKind::Limit);
    deck.refill();
    assert_eq!(deck.copies_left(), [2, 0]);
    assert!(self::deck("Item,Copies\na,0").draw(&mut SuppliedFaces::new(&[])).unwrap().is_empty());
}

#[test]
fn the_chances_of_the_next_draws_are_those_of_drawing() {
    /// The chance that `row` comes, over every face of every draw.
    fn by_drawing(deck: &Deck, row: usize, draws: u32) -> f64 {
        let sides = if deck.left() == 0 { 4 } else { deck.left() };
        let after = |face: u32| {
            let mut deck = deck.clone();
            let drawn = deck
                .draw(&mut SuppliedFaces::new(&[face.into()]))
                .unwrap()
                .get(0)
                .unwrap()
                .row()
                .index();
            if drawn == row { 1.0 } else { by_drawing(&deck, row, draws - 1) }
        };
        if draws == 0 { 0.0 } else { (1..=sides).map(after).sum::<f64>() / f64::from(sides) }
    }
    let mut deck = deck("Item,Copies\na,2\nb,1\nc,1\nd,0");
    for _ in 0..5 {
        for draws in 0..7 {
            for (row, chance) in deck.chances_within(draws).enumerate() {
                assert_near(
                    chance,
                    by_drawing(&deck, row, draws),
                    &format!("{deck:?} {row} {draws}"),
                );
            }
        }
        deck.draw(&mut HighestFaces).unwrap();
    }
}

#[test]
fn only_a_table_of_whole_copies_is_a_deck() {
    let texts = [
        ("Item,Weight\na,1\nb,0.5", "row 3, column 2"),
        ("Item,Weight\na,@n", "row 2, column 2"),
        ("Item,Weight,Chance\na,1,\nb,,5%", "row 3, column 2"),
        ("d1,Item\n1,a", "no whole number of copies"),
        ("Table,Item\nA,x\n,[[B]]\nB,y and [[A]]", "row 4, column 2"),
        ("Item,Copies\na,2000000000\nb,2000000000", "limited"),
    ];
    for (text, cause) in texts {
        let error = Deck::new(&table(text)).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
}

/// It was written by a script from `docs/determinism.md`, and must open in every release.
const SAVED: &str = "deck1 ace332b42242af1b 9a33aeb333f34092:29fde620a9ea5628:1:4 \
    9a33aeb333f34092:01a23fde6ed0e69d:3:4 d32a3ba1c1670849:7d9f353d798a11ab:5:3 \
    e220a8397b1dcdaf:0782d657dd7d6ac8:0:2 c9f8d5f5e2bf999a";
const CARDS: &str = "Item,Copies,Amount,Suit\nace,4,,red\nace,4,,black\ngold,3,1-6,\n-,2,d4,";

#[test]
fn a_saved_deck_has_its_format() {
    let deck = Deck::restore(&table(CARDS), SAVED).unwrap();
    assert_eq!((deck.copies_left(), deck.to_string()), (&[1, 3, 5, 0][..], SAVED.into()));
    assert!(Deck::restore(deck.table(), &format!(" {SAVED}\r\n")).is_ok());
}

#[test]
fn a_saved_deck_opens_after_a_patch() {
    let patches: [(&str, &[u32]); _] = [
        ("Item,Copies,Amount,Suit\n-,2,d4,\nace,4,,black\ngold,3,1-6,\nace,4,,red", &[0, 3, 5, 1]),
        ("Item,Copies,Amount,Suit\nace,4,,black\njoker,2,,", &[3, 2]),
        ("Item,Copies,Amount,Suit\nace,9,,green\nace,6,,red\nace,1,,black", &[9, 3, 0]),
        ("Table,Item,Copies\nRenamed,gold,3\n,ace,4\n,ace,2", &[5, 1, 1]),
        ("Item,Copies,Amount,Suit\nace,4,,blue\nace,4,,red", &[3, 1]),
        ("Item\nall new", &[1]),
    ];
    for (text, left) in patches {
        assert_eq!(Deck::restore(&table(text), SAVED).unwrap().copies_left(), left, "{text}");
    }
}

#[test]
fn damaged_text_and_that_of_another_deck_are_refused() {
    let (cards, changed) = (table(CARDS), SAVED.replace(":1:4", ":2:4"));
    let cut = (0..SAVED.len()).map(|end| &SAVED[..end]);
    for text in cut.chain([changed.as_str(), "deck2 0 0", "é"]) {
        assert_eq!(
            Deck::restore(&cards, text).unwrap_err().kind(),
            ErrorKind::InvalidState,
            "{text}"
        );
    }
    let other = Deck::restore(&table("Table,Item\nPieces,I"), SAVED).unwrap_err();
    assert!(other.message().contains("not made from the table `Pieces`"));
}
