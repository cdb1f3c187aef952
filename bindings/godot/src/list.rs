//! Roll lists.

use dice_core::{Expression, ListEntry, RollList};
use godot::prelude::*;

use crate::arguments::Given;
use crate::error::{Refusal, Result, refusable};
use crate::expression::DiceExpression;
use crate::records::{DiceBadLine, DiceListEntry};
use crate::saving::{Kept, Record, Saved};
use crate::state::Lock;

/// A text file of named rolls, with `Name = notation` on each line. Bad lines do not hide the good ones.
///
/// ```gdscript
/// var spells: DiceRollList = load("res://spells.dice.txt")
/// var fireball := spells.find("Fireball")
/// ```
///
/// Godot imports a file as one if its name ends in `.dice.txt`.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub(crate) struct DiceRollList {
    /// What Godot saves: the bytes of its file.
    #[var(get, set, usage_flags = [STORAGE])]
    record: PhantomVar<VarDictionary>,
    kept: Lock<Kept<File>>,
}

refusable!(DiceRollList holds File, |this| this.kept.read().held);

struct File {
    bytes: PackedByteArray,
    list: RollList,
}

impl File {
    fn read(bytes: PackedByteArray) -> Result<Self> {
        Ok(Self { list: RollList::from_bytes(bytes.as_slice())?, bytes })
    }
}

impl Saved for File {
    fn save(&self, record: &mut VarDictionary) {
        record.set("bytes", &self.bytes);
    }

    fn load(record: &Record) -> Result<Self> {
        Self::read(record.get("bytes").bytes("the record's `bytes`")?)
    }
}

#[godot_api]
impl DiceRollList {
    /// Reads a file in UTF-8, UTF-16 or Windows-1252 while the game runs. If it is missing or is not text, the list is not valid.
    #[func]
    fn open(path: GString) -> Gd<Self> {
        crate::file::open(&path, RollList::MAX_BYTES, Self::new)
    }

    /// Reads the bytes of a file, from a `PackedByteArray`.
    #[func]
    fn from_bytes(bytes: Given) -> Gd<Self> {
        Self::new(bytes.bytes("the bytes"))
    }

    /// Reads the text of a list.
    #[func]
    fn parse(text: String) -> Gd<Self> {
        Self::new(Ok(text.as_bytes().into()))
    }

    /// The roll of exactly this name or, if there is none, of this name in any letter case and spacing.
    /// If there is no such roll, or its line is bad, the expression is not valid.
    #[func]
    fn find(&self, name: String) -> Gd<DiceExpression> {
        self.expression(|list| {
            list.find(&name).map(ListEntry::expression).cloned().map_err(|error| {
                let bad = list.find_bad_line(&name);
                bad.map_or_else(|| error.into(), |bad| Refusal::within(bad.error(), bad.text()))
            })
        })
    }

    /// Parses `notation` that is not in the list, but may use its rolls as `roll("Name")`. The expression has
    /// those rolls written out. If the text is refused, the expression is not valid.
    #[func]
    fn resolve(&self, notation: String) -> Gd<DiceExpression> {
        self.expression(|list| {
            list.resolve(&notation).map_err(|error| Refusal::within(&error, &notation))
        })
    }

    /// The good lines, in order.
    #[func]
    fn get_entries(&self) -> Array<Gd<DiceListEntry>> {
        self.read(|file| Ok(file.list.entries().iter().map(DiceListEntry::new).collect()))
    }

    /// The lines that are not blank, a comment or a roll, in order.
    #[func]
    fn get_bad_lines(&self) -> Array<Gd<DiceBadLine>> {
        self.read(|file| Ok(file.list.bad_lines().iter().map(DiceBadLine::new).collect()))
    }

    #[func]
    fn get_record(&self) -> VarDictionary {
        self.kept.read().record()
    }

    #[func]
    fn set_record(&self, record: VarDictionary) {
        *self.kept.write() = Kept::load(record);
    }
}

impl DiceRollList {
    fn new(bytes: Result<PackedByteArray>) -> Gd<Self> {
        let kept = Lock::new(Kept::new(bytes.and_then(File::read)));
        Gd::from_object(Self { record: PhantomVar::default(), kept })
    }

    fn expression(&self, find: impl FnOnce(&RollList) -> Result<Expression>) -> Gd<DiceExpression> {
        let kept = self.kept.read();
        DiceExpression::of(kept.held.as_ref().map_err(Into::into).and_then(|file| find(&file.list)))
    }
}
