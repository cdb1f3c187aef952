//! The objects of the pieces of a description. Most are the same in each roll of a rule, so they are kept.

use dice_core::{Description, Piece, PieceKind, Total};
use godot::prelude::*;

use crate::records::DicePiece;
use crate::reuse::Reused;
use crate::state::Lock;
use crate::values::Texts;

/// A piece with a longer text is not kept.
const LONGEST: usize = 32;

#[derive(PartialEq, Eq, Hash)]
struct Key {
    /// With its place, no two pieces of one array are one object.
    place: usize,
    kind: PieceKind,
    text: ([u8; LONGEST], usize),
    value: Option<Total>,
    term: Option<usize>,
    die: Option<usize>,
}

struct Kept(Lock<Option<Reused<Key, DicePiece, 4096>>>);

// SAFETY: a piece never changes, and the engine counts its references atomically.
unsafe impl Sync for Kept {}

static KEPT: Kept = Kept(Lock::new(None));

pub(crate) fn objects(description: &Description) -> Array<Gd<DicePiece>> {
    let keyed = description.pieces().enumerate().map(|(place, piece)| (key(place, piece), piece));
    let mut texts = Texts::default();
    KEPT.0.write().get_or_insert_default().array(keyed, |piece| DicePiece::new(piece, &mut texts))
}

/// Godot reports each object that outlives it.
pub(crate) fn free() {
    let _kept = KEPT.0.write().take();
}

fn key(place: usize, piece: Piece<'_>) -> Option<Key> {
    let (length, mut bytes) = (piece.text().len(), [0; LONGEST]);
    bytes.get_mut(..length)?.copy_from_slice(piece.text().as_bytes());
    let (kind, value, term, die) = (piece.kind(), piece.value(), piece.term(), piece.die());
    Some(Key { place, kind, text: (bytes, length), value, term, die })
}
