//! Rolling a table
//!
//! A roll of a table gives drops. It takes any source of faces and any variables, as an expression
//! does, and fails in the same ways. Its error then names the row and the column at fault.
//!
//! Reuse one `DiceDrops`. Once it has held a roll as large, rolling allocates nothing.

use alloc::vec::Vec;
use core::ffi::c_char;

use dice_tables::Drops;

use crate::boundary::{Buffer, GivenInputs, Handle, Out, Result, Source, guard, guard_reporting};
use crate::error::{DiceError, DiceStatus};
use crate::inputs::DiceInputs;
use crate::replay::add_to_checksum;
use crate::source::DiceSource;
use crate::tables::{DiceTable, refused};
use crate::text::DiceText;

/// In `DiceDrop.flags`: its text was made for this roll. Otherwise it is the item of its row.
pub const DICE_DROP_MADE: u32 = 1;

/// The drops of one roll.
pub struct DiceDrops {
    _opaque: (),
}

impl Handle for DiceDrops {
    type Value = FlatDrops;
    const NAME: &'static str = "drops";
}

/// One drop.
#[derive(Debug)]
#[repr(C)]
pub struct DiceDrop {
    /// Its text, with any links and notation in it filled in.
    pub item: DiceText,
    /// How many dropped, which is at least 1.
    pub amount: i64,
    /// The index of the table that gave it, for `dice_tables_table`.
    pub table: u32,
    /// The index of the row that gave it, in that table.
    pub row: u32,
    /// `DICE_DROP_` bits.
    pub flags: u32,
    /// For later releases.
    pub reserved: [u32; 3],
}

/// What a roll lends. It lasts until its `DiceDrops` is freed or given to another roll, even one that
/// fails.
#[derive(Debug)]
#[repr(C)]
pub struct DiceDropList {
    /// Each drop, in order. Drops of one item are not merged.
    pub drops: *const DiceDrop,
    /// The length of `drops`.
    pub count: usize,
    /// For later releases.
    pub reserved: [u64; 2],
}

/// The engine's drops, beside the records that point into them.
#[derive(Default)]
pub(crate) struct FlatDrops {
    engine: Drops,
    records: Vec<DiceDrop>,
}

impl FlatDrops {
    #[inline]
    fn flatten(&mut self) -> DiceDropList {
        self.records.clear();
        for drop in self.engine.iter() {
            self.records.push(DiceDrop {
                item: drop.item().into(),
                amount: drop.amount(),
                table: drop.row().table_index() as u32,
                row: drop.row().index() as u32,
                flags: if drop.is_made() { DICE_DROP_MADE } else { 0 },
                reserved: [0; 3],
            });
        }
        DiceDropList { drops: self.records.as_ptr(), count: self.records.len(), reserved: [0; 2] }
    }
}

/// Makes empty drops to roll into, which you free with `dice_drops_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_drops_new(drops: *mut *mut DiceDrops) -> DiceStatus {
    guard(|| {
        Out::new(drops, "drops")?.write(DiceDrops::into_handle(FlatDrops::default()));
        Ok(())
    })
}

/// Frees drops.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_drops_free(drops: *mut DiceDrops) {
    DiceDrops::free(drops);
}

/// Rolls a table, replaces the contents of `drops`, and lends them as `list`.
///
/// A call that fails leaves the drops empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_table_roll_into(
    table: *const DiceTable,
    source: *mut DiceSource,
    inputs: *const DiceInputs,
    drops: *mut DiceDrops,
    list: *mut DiceDropList,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        DiceDrops::fill(drops, list, |drops| {
            let table = DiceTable::get(table)?;
            let given = GivenInputs::new(inputs, Some(table));
            let inputs = given.for_roll()?;
            match Source::new(source)? {
                Source::Rng(rng) => table.roll_into(rng, &inputs, drops),
                Source::Other(mut source) => table.roll_into(&mut source, &inputs, drops),
            }
            .map_err(|error| refused(table, error))
        })
    })
}

/// Writes them as a link inside text does, such as "110 gold, ruby, 2 Fine sword".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_drops_print(
    drops: *const DiceDrops,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| Buffer::new(text, capacity, needed, "text")?.print(&DiceDrops::get(drops)?.engine))
}

/// Adds to `checksum` the number of drops, and then the item and the amount of each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_checksum_add_drops(
    checksum: *mut u64,
    drops: *const DiceDrops,
) -> DiceStatus {
    guard(|| {
        let drops = &DiceDrops::get(drops)?.engine;
        add_to_checksum(checksum, |checksum| drops.add_to(checksum))
    })
}

impl DiceDrops {
    /// Lends what `roll` gives as `list`, or empties the drops, whichever argument is at fault.
    #[inline(always)]
    pub(crate) unsafe fn fill(
        drops: *mut Self,
        list: *mut DiceDropList,
        roll: impl FnOnce(&mut Drops) -> Result,
    ) -> Result {
        let drops = Self::get_mut(drops)?;
        match Out::new(list, "list").and_then(|list| roll(&mut drops.engine).map(|()| list)) {
            Ok(list) => list.write(drops.flatten()),
            Err(failure) => {
                drops.engine.clear();
                return Err(failure);
            }
        }
        Ok(())
    }
}
