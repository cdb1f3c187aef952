//! Rolling a table. Its drops cross as numbers, since JavaScript keeps the text of each row.

use std::cell::Cell;

use dice_core::Error;
use dice_tables::Drops;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::file::CheckedFile;
use crate::inputs::{CheckedInputs, Given};
use crate::number::safe;
use crate::source::{CheckedSource, Source, attempt};

#[wasm_bindgen]
extern "C" {
    /// What takes the drops of a roll, in order.
    #[wasm_bindgen(
        typescript_type = "{ add(table: number, row: number, amount: number, made?: string): void }"
    )]
    pub type Receiver;

    #[wasm_bindgen(method)]
    fn add(this: &Receiver, table: usize, row: usize, amount: f64, made: Option<&str>);
}

thread_local! {
    /// Memory for the next roll. One that a caller's source makes meanwhile finds none, and makes its own.
    static SPARE: Cell<Option<Drops>> = const { Cell::new(None) };
}

impl Receiver {
    /// Takes the drops of `roll`, if all of it succeeds.
    pub(crate) fn take(
        &self,
        source: Option<CheckedSource>,
        roll: impl FnOnce(&mut Source<'_>, &mut Drops) -> std::result::Result<(), Error>,
    ) -> Result<()> {
        let mut drops = SPARE.take().unwrap_or_default();
        attempt(source, |source| {
            roll(source, &mut drops)?;
            Ok(drops.iter().try_for_each(|dropped| safe(dropped.amount()).map(drop))?)
        })?;
        for dropped in drops.iter() {
            let (row, made) = (dropped.row(), dropped.is_made().then(|| dropped.item()));
            self.add(row.table_index(), row.index(), dropped.amount() as f64, made);
        }
        SPARE.set(Some(drops));
        Ok(())
    }
}

#[wasm_bindgen]
pub fn table_roll(
    file: &CheckedFile,
    table: usize,
    source: Option<CheckedSource>,
    inputs: Option<CheckedInputs>,
    receiver: &Receiver,
) -> Result<()> {
    let table = file.table(table)?;
    let given = Given::read(inputs, table.variables())?;
    receiver.take(source, |source, drops| table.roll_into(source, &given.inputs(), drops))
}
