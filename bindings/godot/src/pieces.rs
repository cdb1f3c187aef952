//! The objects of the pieces of a description. Most are the same in each roll of a rule, so they are kept.

use dice_core::{Description, Piece, PieceKind, RollResult, Total};
use godot::prelude::*;

use crate::error::Result;
use crate::records::DicePiece;
use crate::reuse::Reused;
use crate::state::Lock;
use crate::values::{Texts, index};

const MOST: usize = 4096;
/// A piece with a longer text is not kept.
const LONGEST: usize = 24;

#[derive(PartialEq, Eq, Hash)]
struct Key {
    /// Its place, its length, its term and its die. With its place, no two pieces of one array are one object.
    numbers: [i16; 4],
    kind: PieceKind,
    text: [u8; LONGEST],
    value: Option<Total>,
}

#[derive(Default)]
struct Kept {
    description: Description,
    objects: Reused<Key, DicePiece, MOST>,
}

struct Shared(Lock<Option<Kept>>);

// SAFETY: a piece never changes, and the engine counts its references atomically.
unsafe impl Sync for Shared {}

static KEPT: Shared = Shared(Lock::new(None));

pub(crate) fn of(result: RollResult<'_>, in_steps: bool) -> Result<Array<Gd<DicePiece>>> {
    let mut kept = KEPT.0.write();
    let kept = kept.get_or_insert_default();
    let mut description = std::mem::take(&mut kept.description);
    match in_steps {
        true => result.describe_steps(&mut description)?,
        false => result.describe(&mut description)?,
    }
    let keyed = description.pieces().enumerate().map(|(place, piece)| (key(place, piece), piece));
    let mut texts = Texts::default();
    let pieces = kept.objects.array(keyed, |piece| DicePiece::new(piece, &mut texts));
    // The memory of a huge roll is given back.
    if description.pieces().len() <= MOST {
        kept.description = description;
    }
    Ok(pieces)
}

/// Godot reports each object that outlives it.
pub(crate) fn free() {
    let _kept = KEPT.0.write().take();
}

fn key(place: usize, piece: Piece<'_>) -> Option<Key> {
    let (length, mut text) = (piece.text().len(), [0; LONGEST]);
    text.get_mut(..length)?.copy_from_slice(piece.text().as_bytes());
    let small = |number| i16::try_from(index(number)).ok();
    let numbers = [small(Some(place))?, length as i16, small(piece.term())?, small(piece.die())?];
    Some(Key { numbers, kind: piece.kind(), text, value: piece.value() })
}
