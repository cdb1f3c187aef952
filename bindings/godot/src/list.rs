//! Roll lists.

use dice_core::{ListEntry, RollList};
use godot::classes::FileAccess;
use godot::classes::file_access::ModeFlags;
use godot::global::{self, error_string};
use godot::prelude::*;

use crate::error::{Refusal, Result, refusable};
use crate::expression::DiceExpression;
use crate::records::{DiceBadLine, DiceListEntry};

/// A text file of named rolls, with `Name = notation` on each line. Bad lines do not hide the good ones.
///
/// ```gdscript
/// var spells := DiceRollList.open("res://spells.txt")
/// var fireball := spells.find("Fireball")
/// ```
///
/// Godot exports a text file only if the export preset's filter for other files names it, as `*.txt` does.
#[derive(GodotClass)]
#[class(tool, no_init)]
pub(crate) struct DiceRollList {
    held: Result<RollList>,
}

refusable!(DiceRollList holds RollList, |this| this.held);

#[godot_api]
impl DiceRollList {
    /// Reads a file in UTF-8, UTF-16 or Windows-1252. If it is missing or is not text, the list is not valid.
    #[func]
    fn open(path: GString) -> Gd<Self> {
        let Some(mut file) = FileAccess::open(&path, ModeFlags::READ) else {
            return Gd::from_object(Self {
                held: Err(unopened(&path, FileAccess::get_open_error())),
            });
        };
        // One byte past the limit is enough for the core to refuse the file.
        let length = file.get_length().min(RollList::MAX_BYTES as u64 + 1);
        Self::from_bytes(file.get_buffer(length.cast_signed()))
    }

    /// Reads the bytes of a file.
    #[func]
    fn from_bytes(bytes: PackedByteArray) -> Gd<Self> {
        Gd::from_object(Self { held: RollList::from_bytes(bytes.as_slice()).map_err(Into::into) })
    }

    /// Reads the text of a list.
    #[func]
    fn parse(text: String) -> Gd<Self> {
        Self::from_bytes(text.as_bytes().into())
    }

    /// The roll of exactly this name or, if there is none, of this name in any letter case and spacing.
    /// If there is no such roll, or its line is bad, the expression is not valid.
    #[func]
    fn find(&self, name: String) -> Gd<DiceExpression> {
        let found = self.held.as_ref().map_err(Into::into).and_then(|list| {
            list.find(&name).map(ListEntry::expression).cloned().map_err(|error| {
                let bad = list.find_bad_line(&name);
                bad.map_or_else(|| error.into(), |bad| Refusal::within(bad.error(), bad.text()))
            })
        });
        DiceExpression::of(found)
    }

    /// The good lines, in order.
    #[func]
    fn get_entries(&self) -> Array<Gd<DiceListEntry>> {
        self.read(|list| Ok(list.entries().iter().map(DiceListEntry::new).collect()))
    }

    /// The lines that are not blank, a comment or a roll, in order.
    #[func]
    fn get_bad_lines(&self) -> Array<Gd<DiceBadLine>> {
        self.read(|list| Ok(list.bad_lines().iter().map(DiceBadLine::new).collect()))
    }
}

fn unopened(path: &GString, cause: global::Error) -> Refusal {
    let (path, cause) = (path.to_string(), error_string(cause.ord().into()));
    let hint = match path.starts_with("res://") {
        true => {
            "an exported game has it only if the export preset's filter for other files names it"
        }
        false => "",
    };
    Refusal::argument(&format!("cannot open {path:?}: {cause}"), hint)
}
