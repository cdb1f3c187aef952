//! The running checksum.

use dice_core::Checksum;
use dice_tables::Drops;
use godot::prelude::*;

use crate::arguments::Given;
use crate::borrow::{Shared, value};
use crate::error::answer;
use crate::lent::Lent;
use crate::outcome::DiceOutcome;
use crate::state::Lock;
use crate::tables::DiceDrop;

/// A running checksum of rolls, which finds a desync. It is the same on every platform and in every release.
///
/// Each peer adds what it rolls. Their values differ from the first roll that differs in a die, a face or a
/// total. It is no defence against cheating.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub(crate) struct DiceChecksum {
    /// The number to send or save. Set it to carry on from a save. JSON rounds so large an `int`, so store it
    /// there as a string.
    #[var(get, set, usage_flags = [STORAGE])]
    value: PhantomVar<i64>,
    checksum: Lock<Checksum>,
}

impl Shared for DiceChecksum {}

#[godot_api]
impl DiceChecksum {
    #[func]
    fn get_value(&self) -> i64 {
        self.checksum.read().value().cast_signed()
    }

    #[func]
    fn set_value(&self, value: i64) {
        *self.checksum.write() = value.cast_unsigned().into();
    }

    /// Adds every face of an outcome with the sides of its die, and every total.
    #[func]
    fn add_outcome(&self, outcome: Lent<DiceOutcome>) {
        answer(|| {
            outcome.with("`outcome`", |outcome| {
                self.checksum.write().add_outcome(outcome.kept.read().held.as_ref()?);
                Ok(())
            })
        });
    }

    /// Adds the drops of one roll of a table: their number, and the item and the amount of each.
    #[func]
    fn add_drops(&self, drops: Given) {
        let parts = |drop: &Given, what: &str| match drop.0.try_to::<Gd<DiceDrop>>() {
            Ok(drop) => Ok(value(&drop).parts()),
            Err(_) => Err(drop.is_not(what, "a `DiceDrop`", "")),
        };
        answer(|| {
            let drops = drops.each("the drops", parts)?;
            Drops::add_items_to(&mut self.checksum.write(), drops.into_iter());
            Ok(())
        });
    }

    /// Adds the total of a roll that has no outcome, or any other number that peers should agree on.
    /// A `float` counts as the fraction that it stands for, to about seven digits.
    #[func]
    fn add_total(&self, total: Given) {
        answer(|| total.total("`total`").map(|total| self.checksum.write().add_total(total)));
    }
}
