//! Drop rates
//!
//! The rates of a table say how often each item drops. They have each item that the table or its
//! links have, as it is written and in the order of the file, even if it cannot drop.

use core::ffi::c_char;

use dice_tables::{Rate, Rates};

use crate::boundary::{
    self, Buffer, GivenInputs, Handle, Out, guard, guard_reporting, invalid_argument,
};
use crate::error::{DiceError, DiceStatus};
use crate::inputs::DiceInputs;
use crate::tables::{DiceTable, refused};
use crate::text::DiceText;

/// How often each item of a table drops.
pub struct DiceRates {
    _opaque: (),
}

impl Handle for DiceRates {
    type Value = Rates;
    const NAME: &'static str = "rates";
}

/// What rates are like as a whole.
#[derive(Debug)]
#[repr(C)]
pub struct DiceRatesInfo {
    /// The chance that a roll drops nothing at all.
    pub nothing: f64,
    /// The share of a simulation's rolls that passed a limit, and are not counted. It is 0 for
    /// computed rates.
    pub omitted: f64,
    /// How many items `dice_rates_items` gives.
    pub item_count: u32,
    /// For later releases.
    pub reserved: [u32; 11],
}

/// How often one item drops.
#[derive(Debug)]
#[repr(C)]
pub struct DiceRate {
    /// The item, as it is written. It lasts as long as the rates.
    pub item: DiceText,
    /// The chance that one roll drops any.
    pub chance: f64,
    /// The mean amount that one roll drops, counting the rolls that drop none.
    pub mean: f64,
    /// The fewest rolls that have at least an even chance of dropping any. It is 0 if the item cannot
    /// drop, or if they pass 64 bits.
    pub rolls_for_even_chance: u64,
    /// For later releases.
    pub reserved: [u64; 3],
}

/// Computes a table's rates, which you free with `dice_rates_free`. They are as accurate as odds are,
/// and have the same bits on every platform.
///
/// Fails with `DICE_STATUS_TOO_COMPLEX` past the work limit, or for a circle that does not settle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_table_rates(
    table: *const DiceTable,
    inputs: *const DiceInputs,
    rates: *mut *mut DiceRates,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let (table, rates) = (DiceTable::get(table)?, Out::new(rates, "rates")?);
        let found = table.rates(&GivenInputs::new(inputs, Some(table)).for_roll()?);
        rates.write(DiceRates::into_handle(found.map_err(|error| refused(table, error))?));
        Ok(())
    })
}

/// Estimates a table's rates from so many rolls on this thread, where they are too complex to compute.
///
/// Rolls that pass a limit are left out, unless most do. No trials is `DICE_STATUS_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_table_simulate(
    table: *const DiceTable,
    seed: u64,
    trials: u64,
    inputs: *const DiceInputs,
    rates: *mut *mut DiceRates,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let (table, rates) = (DiceTable::get(table)?, Out::new(rates, "rates")?);
        if trials == 0 {
            return Err(invalid_argument!("a simulation needs at least one trial"));
        }
        let given = GivenInputs::new(inputs, Some(table));
        let found = table.simulate(seed, trials, &given.for_roll()?);
        rates.write(DiceRates::into_handle(found.map_err(|error| refused(table, error))?));
        Ok(())
    })
}

/// Frees rates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rates_free(rates: *mut DiceRates) {
    DiceRates::free(rates);
}

/// Gives the chance that nothing drops, and the number of items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rates_info(
    rates: *const DiceRates,
    info: *mut DiceRatesInfo,
) -> DiceStatus {
    guard(|| {
        let rates = DiceRates::get(rates)?;
        Out::new(info, "info")?.write(DiceRatesInfo {
            nothing: rates.nothing(),
            omitted: rates.omitted(),
            item_count: rates.items().len() as u32,
            reserved: [0; 11],
        });
        Ok(())
    })
}

/// Gives the rate of each item.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rates_items(
    rates: *const DiceRates,
    items: *mut DiceRate,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let all = DiceRates::get(rates)?.items().iter();
        Buffer::new(items, capacity, needed, "items")?.fill(all.map(DiceRate::from))
    })
}

/// Gives the rate of the item that is written exactly so.
///
/// Any other text is `DICE_STATUS_NOT_FOUND`, so that a slip is not taken for a chance of 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rates_find(
    rates: *const DiceRates,
    item: *const c_char,
    length: usize,
    rate: *mut DiceRate,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let (rates, rate) = (DiceRates::get(rates)?, Out::new(rate, "rate")?);
        rate.write(rates.find(boundary::text(item, length, "item")?)?.into());
        Ok(())
    })
}

impl From<&Rate> for DiceRate {
    fn from(rate: &Rate) -> Self {
        Self {
            item: rate.item().into(),
            chance: rate.chance(),
            mean: rate.mean(),
            rolls_for_even_chance: rate.rolls_for_even_chance().unwrap_or(0),
            reserved: [0; 3],
        }
    }
}
