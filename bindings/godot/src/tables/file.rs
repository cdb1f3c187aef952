//! The resource that holds a spreadsheet.

use std::sync::Arc;

use dice_core::extend;
use dice_tables::{Table, Tables};
use godot::prelude::*;

use super::records::DiceTableProblem;
use super::rolling::Set;
use super::table::DiceTable;
use crate::arguments::Given;
use crate::error::{Refusal, Result, refusable};
use crate::report::Loading;
use crate::saving::{Kept, Record, Saved};
use crate::state::{Edition, Lock};

/// The loot tables of a spreadsheet or of Markdown. A bad table does not hide the good ones.
///
/// Godot imports a file as one if its name ends in `.dice.csv`, `.dice.tsv` or `.dice.md`.
///
/// ```gdscript
/// var tables: DiceTables = load("res://boss.dice.csv")
/// for drop in tables.find("Boss").roll(DiceRng.new()):
///     print(drop.amount, " ", drop.item)
/// ```
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub(crate) struct DiceTables {
    /// What Godot saves: the bytes and the name of its file.
    #[var(get, set, usage_flags = [STORAGE])]
    record: PhantomVar<VarDictionary>,
    pub(super) kept: Lock<(Kept<File>, Edition)>,
    loading: Loading,
    base: Base<Resource>,
}

refusable!(DiceTables holds File, |this| this.kept.read().0.held);

pub(super) struct File {
    pub(super) bytes: PackedByteArray,
    pub(super) name: String,
    pub(super) set: Arc<Set>,
}

impl File {
    fn read(bytes: PackedByteArray, name: String) -> Result<Self> {
        let set = Set::new(Tables::from_bytes(bytes.as_slice(), &name)?, Default::default());
        Ok(Self { bytes, name, set })
    }

    /// The table of this name, even if it is bad. The only table of a file needs no name.
    pub(super) fn table(&self, name: &str) -> Result<&Table> {
        let (tables, file) = (&self.set.tables, &self.name);
        match (tables.tables(), name) {
            ([only], "") => Ok(only),
            (_, "") => Err(Refusal::argument(
                &format!("the file `{file}` has several tables, and none was named"),
                "",
            )),
            _ => tables.get(name).map_or_else(|| tables.find(name), Ok).map_err(|error| {
                extend::reworded(&error, format_args!("{error} in the file `{file}`")).into()
            }),
        }
    }
}

impl Saved for File {
    fn save(&self, record: &mut VarDictionary) {
        record.set("bytes", &self.bytes);
        record.set("name", self.name.as_str());
    }

    fn load(record: &Record) -> Result<Self> {
        let bytes = record.get("bytes").bytes("the record's `bytes`")?;
        Self::read(bytes, record.get("name").text("the record's `name`")?)
    }
}

#[godot_api]
impl DiceTables {
    /// Reads a file while the game runs, such as a mod's. If it is missing or has no table, this is not valid.
    /// A table that has no name takes that of the file, up to its first dot.
    #[func]
    fn open(path: GString) -> Gd<Self> {
        crate::file::open(&path, Tables::MAX_BYTES, |bytes| {
            Self::new(bytes, crate::file::stem(&path))
        })
    }

    /// Reads the bytes of a file, from a `PackedByteArray`. `name` is for a table that has none of its own.
    #[func]
    fn from_bytes(bytes: Given, name: String) -> Gd<Self> {
        Self::new(bytes.bytes("the bytes"), name)
    }

    /// Reads the text of a file. `name` is for a table that has none of its own.
    #[func]
    fn parse(text: String, name: String) -> Gd<Self> {
        Self::new(Ok(text.as_bytes().into()), name)
    }

    /// The table of this name, in any letter case and spacing. If there is none, or it is bad, it is not valid.
    /// It follows this file when that is reloaded.
    #[func]
    fn find(&self, name: GString) -> Gd<DiceTable> {
        DiceTable::in_file(self.to_gd(), name)
    }

    /// The name of every table, good or bad, in the order of the file.
    #[func]
    fn get_table_names(&self) -> PackedStringArray {
        self.read(|file| {
            Ok(crate::values::strings(file.set.tables.tables().iter().map(Table::name)))
        })
    }

    /// Each slip once, in the order of the file.
    #[func]
    fn get_problems(&self) -> Array<Gd<DiceTableProblem>> {
        self.read(|file| Ok(file.set.tables.problems().iter().map(DiceTableProblem::of).collect()))
    }

    #[func]
    fn get_record(&self) -> VarDictionary {
        self.kept.read().0.record()
    }

    #[func]
    fn set_record(&self, record: VarDictionary) {
        let old =
            std::mem::replace(&mut *self.kept.write(), (Kept::load(record), Edition::default()));
        old.1.end();
        self.loading.text_was_set(self.to_gd().upcast(), self.first_slip());
        self.to_gd().emit_changed();
    }
}

impl DiceTables {
    fn new(bytes: Result<PackedByteArray>, name: String) -> Gd<Self> {
        let kept = Kept::new(bytes.and_then(|bytes| File::read(bytes, name)));
        let (record, edition, loading) = Default::default();
        Gd::from_init_fn(|base| Self { record, kept: Lock::new((kept, edition)), loading, base })
    }

    /// Why it is not valid, or else why its first bad table is not.
    fn first_slip(&self) -> Option<Refusal> {
        match &self.kept.read().0.held {
            Ok(file) => {
                file.set.tables.tables().iter().try_for_each(Table::check).err().map(Into::into)
            }
            Err(refusal) => Some(refusal.clone()),
        }
    }
}
