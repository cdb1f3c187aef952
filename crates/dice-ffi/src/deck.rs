//! Decks
//!
//! A deck is a table with a memory: its weights are copies, and each draw takes one. A row is known
//! by its index in the table, and one that is too large is `DICE_STATUS_INVALID_ARGUMENT`.

use core::ffi::c_char;

use dice_core::ErrorKind;
use dice_tables::Deck;

use crate::boundary::{
    self, Buffer, Failure, GivenInputs, Handle, Out, Source, guard, guard_reporting, no_such,
};
use crate::drops::{DiceDropList, DiceDrops};
use crate::error::{DiceError, DiceStatus};
use crate::inputs::DiceInputs;
use crate::source::DiceSource;
use crate::tables::DiceTable;

/// A shuffle bag, or a stock of cards.
pub struct DiceDeck {
    _opaque: (),
}

impl Handle for DiceDeck {
    type Value = Deck;
    const NAME: &'static str = "deck";
}

/// Makes a full deck, which you free with `dice_deck_free`.
///
/// Fails with `DICE_STATUS_INVALID_TABLE` unless each row has a whole weight with no variable, and no
/// link leads back to the table.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_deck_new(
    table: *const DiceTable,
    deck: *mut *mut DiceDeck,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let (table, deck) = (DiceTable::get(table)?, Out::new(deck, "deck")?);
        deck.write(DiceDeck::into_handle(Deck::new(table).map_err(Failure::table)?));
        Ok(())
    })
}

/// Makes a deck from the text that `dice_deck_save_text` gave. Its table may have been patched since.
///
/// It fails as `dice_deck_new` does. Text that is damaged, or is that of another deck, is
/// `DICE_STATUS_INVALID_STATE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_deck_restore(
    table: *const DiceTable,
    saved: *const c_char,
    length: usize,
    deck: *mut *mut DiceDeck,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let (table, deck) = (DiceTable::get(table)?, Out::new(deck, "deck")?);
        let restored = Deck::restore(table, boundary::text(saved, length, "saved")?);
        deck.write(DiceDeck::into_handle(restored.map_err(|error| match error.kind() {
            ErrorKind::InvalidState => error.into(),
            _ => Failure::table(error),
        })?));
        Ok(())
    })
}

/// Makes a snapshot: a new deck that has the same copies left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_deck_clone(
    deck: *const DiceDeck,
    clone: *mut *mut DiceDeck,
) -> DiceStatus {
    guard(|| {
        let (deck, clone) = (DiceDeck::get(deck)?, Out::new(clone, "clone")?);
        clone.write(DiceDeck::into_handle(deck.clone()));
        Ok(())
    })
}

/// Frees a deck.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_deck_free(deck: *mut DiceDeck) {
    DiceDeck::free(deck);
}

/// Writes it as one line of ASCII, which every platform and later release restores.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_deck_save_text(
    deck: *const DiceDeck,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| Buffer::new(text, capacity, needed, "text")?.print(DiceDeck::get(deck)?))
}

/// Rolls as `dice_table_roll_into` does, with the copies that are left as the weights, and takes one.
/// An empty deck refills itself first. A call that fails leaves the deck as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_deck_draw_into(
    deck: *mut DiceDeck,
    source: *mut DiceSource,
    inputs: *const DiceInputs,
    drops: *mut DiceDrops,
    list: *mut DiceDropList,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        DiceDrops::fill(drops, list, |drops| {
            let deck = DiceDeck::get_mut(deck)?;
            // The inputs cannot borrow it from the deck, which changes.
            let table = deck.table().clone();
            let given = GivenInputs::new(inputs, Some(&table));
            let inputs = given.for_roll()?;
            Ok(match Source::new(source)? {
                Source::Rng(rng) => deck.draw_into(rng, &inputs, drops),
                Source::Other(mut source) => deck.draw_into(&mut source, &inputs, drops),
            }?)
        })
    })
}

/// Gives how many copies are left in all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_deck_left(deck: *const DiceDeck, left: *mut u32) -> DiceStatus {
    guard(|| {
        Out::new(left, "left")?.write(DiceDeck::get(deck)?.left());
        Ok(())
    })
}

/// Gives how many copies are left of one row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_deck_copies_left(
    deck: *const DiceDeck,
    row: usize,
    copies: *mut u32,
) -> DiceStatus {
    guard(|| {
        let found = DiceDeck::get(deck)?.copies_left().get(row);
        Out::new(copies, "copies")?.write(*found.ok_or_else(|| no_such("row", row))?);
        Ok(())
    })
}

/// Sets how many copies are left of one row. They may be more than the table has, until the next refill.
///
/// More than `INT32_MAX` copies in the whole deck is `DICE_STATUS_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_deck_set_copies_left(
    deck: *mut DiceDeck,
    row: usize,
    copies: u32,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        DiceDeck::get_mut(deck)?.set_copies_left(row, copies).map_err(Failure::argument)
    })
}

/// Gives each row the copies that the table has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_deck_refill(deck: *mut DiceDeck) -> DiceStatus {
    guard(|| DiceDeck::get_mut(deck).map(Deck::refill))
}

/// Gives, for each row, the chance that it comes at least once in the next `draws`. They may pass a
/// refill.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_deck_chances_within(
    deck: *const DiceDeck,
    draws: u32,
    chances: *mut f64,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let all = DiceDeck::get(deck)?.chances_within(draws);
        Buffer::new(chances, capacity, needed, "chances")?.fill(all)
    })
}
