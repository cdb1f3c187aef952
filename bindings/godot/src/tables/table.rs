//! The resource that holds one table.

use std::sync::Arc;

use dice_core::Inputs;
use godot::builtin::AnyArray;
use godot::prelude::*;

use super::file::DiceTables;
use super::joining::{Joined, Written};
use super::rates::DiceRates;
use super::records::{DiceDrop, DiceTableProblem, fields};
use super::rolling::Ready;
use crate::arguments::Given;
use crate::defaults::Omitted::NoVariables;
use crate::error::{Refusal, refusable};
use crate::lent::Lent;
use crate::report::{Checked, Loading};
use crate::rng::DiceRng;
use crate::source::attempt;
use crate::state::{Edition, Lock};
use crate::values::strings;

/// A loot table. It has rows of its own, which a designer edits in the Inspector, or is one table of a spreadsheet.
///
/// Export one with `@export var loot: DiceTable`, and the Inspector shows its rates as you type.
///
/// ```gdscript
/// var chest := DiceTable.of([
///     {"item": "gold", "weight": 9, "amount": "3d6*10"},
///     {"item": preload("res://ruby.tscn"), "weight": 1},
/// ])
/// for drop in chest.roll(DiceRng.new()):
///     print(drop.amount, " ", drop.item, " ", drop.resource)
/// ```
///
/// A roll that is refused is logged, gives no drops, and leaves its source as it was.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub(crate) struct DiceTable {
    /// The spreadsheet that has the table, if it has no `rows`.
    #[export]
    #[var(get, set)]
    file: PhantomVar<Option<Gd<DiceTables>>>,
    /// Which table of the `file` it is. The only table of a file needs no name.
    #[export]
    #[var(get, set)]
    table_name: PhantomVar<GString>,
    /// A Dictionary for each row, which may leave out any key. `item` is text, any resource or scene, or another table.
    /// `weight`, `chance` and `amount` are numbers, or text as in a spreadsheet. `unique` is a `bool`.
    ///
    /// What it gives is read-only. To change a row, change a `duplicate(true)` and set that.
    #[export]
    #[var(get, set)]
    rows: PhantomVar<Rows>,
    pub(super) written: Lock<Written>,
    /// Made at its first use after a change.
    joined: Lock<Option<Arc<Joined>>>,
    loading: Loading,
    base: Base<Resource>,
}

/// A property that takes a typed array as well as a plain one.
#[derive(GodotConvert, Clone, Debug)]
#[godot(transparent)]
struct Rows(AnyArray);

impl godot::register::property::SimpleVar for Rows {}

impl Export for Rows {}

refusable!(DiceTable holds Ready, |this| this.joined().ready);

#[godot_api]
impl DiceTable {
    /// Makes a table of these `rows`. If one is bad it is not valid, and `get_problems()` says where.
    #[func]
    fn of(rows: AnyArray) -> Gd<Self> {
        Self::new(Written { rows: Written::copy(&rows), ..Written::default() })
    }

    /// Rolls a table that has no variables. Drops are in order, and those of one item are not merged.
    #[func]
    fn roll(&self, rng: Lent<DiceRng>) -> Array<Gd<DiceDrop>> {
        self.read(|Ready { set, table, .. }| {
            set.drops(|drops| {
                rng.with("`rng`", |rng| {
                    rng.attempt(|rng| Ok(table.roll_into(rng, &Inputs::new(), drops)?))
                })
            })
        })
    }

    /// Rolls with any source and with `variables`, which are those of `DiceExpression.roll_with()`.
    #[func]
    fn roll_with(
        &self,
        source: Lent,
        #[opt(default = NoVariables)] variables: Given,
    ) -> Array<Gd<DiceDrop>> {
        self.read(|ready| {
            ready.call(&variables, |inputs| {
                ready.set.drops(|drops| {
                    attempt(&source, |source| Ok(ready.table.roll_into(source, inputs, drops)?))
                })
            })
        })
    }

    /// Computes how often each item drops. If that is too complex the rates are not valid, and `simulate()` estimates them.
    #[func]
    fn rates(&self, #[opt(default = NoVariables)] variables: Given) -> Gd<DiceRates> {
        DiceRates::new(&self.joined().ready, &variables, |table, inputs| Ok(table.rates(inputs)?))
    }

    /// Estimates its rates from so many `trials`. The same `seed` gives the same estimate.
    #[func]
    fn simulate(
        &self,
        seed: Given,
        trials: Given,
        #[opt(default = NoVariables)] variables: Given,
    ) -> Gd<DiceRates> {
        DiceRates::new(&self.joined().ready, &variables, |table, inputs| {
            Ok(table.simulate(seed.bits("`seed`")?, trials.integer("`trials`")?, inputs)?)
        })
    }

    /// The names of the variables of every table that it can reach, sorted and without their `@`.
    #[func]
    fn get_variables(&self) -> PackedStringArray {
        self.read(|ready| Ok(strings(ready.table.variables())))
    }

    /// The item of each of its rows, as it is written. It is empty for a row that drops nothing.
    #[func]
    fn get_items(&self) -> PackedStringArray {
        self.read(|ready| Ok(strings(ready.table.rows().map(|row| row.item()))))
    }

    /// The other columns of the row with this index, as a drop's `fields` has them.
    #[func]
    fn get_fields(&self, row: Given) -> VarDictionary {
        self.read(|ready| {
            let row = row.integer("`row`")?;
            let missing = || Refusal::out_of_range(&format!("there is no row {row}"));
            ready.table.row(row).map(fields).ok_or_else(missing)
        })
    }

    /// Each slip in its `rows`, or in its `file`. Those of a table that a row holds are listed by that table.
    #[func]
    fn get_problems(&self) -> Array<Gd<DiceTableProblem>> {
        let joined = self.joined();
        let read =
            joined.set.iter().flat_map(|set| set.tables.problems()).map(DiceTableProblem::of);
        let unread = joined.bad_cell.zip(joined.ready.as_ref().err());
        read.chain(unread.map(|(cell, refusal)| DiceTableProblem::new(cell, refusal))).collect()
    }

    #[func]
    fn get_file(&self) -> Option<Gd<DiceTables>> {
        self.written.read().file.clone()
    }

    #[func]
    fn set_file(&self, file: Option<Gd<DiceTables>>) {
        self.change(|written| written.file = file);
    }

    #[func]
    fn get_table_name(&self) -> GString {
        self.loading.text_was_read();
        self.written.read().table_name.clone()
    }

    #[func]
    fn set_table_name(&self, name: GString) {
        self.change(|written| written.table_name = name);
    }

    #[func]
    fn get_rows(&self) -> Rows {
        // Each caller gets a copy, because threads cannot share a read-only array in Godot 4.3.
        let rows = Written::copy(&self.written.read().rows);
        rows.iter_shared()
            .filter_map(|row| row.try_to::<AnyDictionary>().ok())
            .for_each(|row| drop(row.into_read_only()));
        Rows(rows.into_read_only().upcast_any_array())
    }

    #[func]
    fn set_rows(&self, rows: Rows) {
        self.change(|written| written.rows = Written::copy(&rows.0));
    }
}

impl DiceTable {
    fn new(written: Written) -> Gd<Self> {
        let (file, table_name, rows, joined, loading) = Default::default();
        let written = Lock::new(written);
        Gd::from_init_fn(|base| Self { file, table_name, rows, written, joined, loading, base })
    }

    pub(super) fn in_file(file: Gd<DiceTables>, table_name: GString) -> Gd<Self> {
        Self::new(Written { file: Some(file), table_name, ..Written::default() })
    }

    #[inline]
    pub(super) fn joined(&self) -> Arc<Joined> {
        let current = self.joined.read().clone().filter(|joined| joined.is_current());
        current.unwrap_or_else(|| {
            let joined = Arc::new(Joined::new(self));
            // What is replaced may hold the last reference to a script's resource, so it outlives the lock.
            let _old = self.joined.write().replace(joined.clone());
            joined
        })
    }

    fn change(&self, change: impl FnOnce(&mut Written)) {
        let mut written = self.written.read().clone();
        written.edition = Edition::default();
        change(&mut written);
        let old = std::mem::replace(&mut *self.written.write(), written);
        old.edition.end();
        // It holds the old resources, which may hold this table.
        let _stale = self.joined.write().take();
        self.loading.part_was_set(&self.to_gd());
        self.to_gd().emit_changed();
    }
}

impl Checked for DiceTable {
    /// Most tables are rolled only through the one that holds them, so this keeps nothing.
    fn refusal_at_load(&self) -> Option<Refusal> {
        Joined::new(self).ready.err()
    }
}
