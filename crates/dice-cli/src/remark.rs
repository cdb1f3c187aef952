//! The engine's notes, with the lines that they are about.

use dice_core::{Note, NoteKind};

use crate::request::Request;

/// A note on one line of notation.
pub(crate) struct Remark {
    pub(crate) request: Request,
    pub(crate) note: Note,
}

/// Every note on a line that is only read.
pub(crate) fn all(request: &Request) -> impl Iterator<Item = Remark> + use<> {
    let request = request.clone();
    let notes = request.expression.notes().into_iter();
    notes.map(move |note| Remark { request: request.clone(), note })
}

/// The notes on a line that has been rolled or studied, and so has met whatever limits apply to it.
pub(crate) fn after_use(request: &Request) -> impl Iterator<Item = Remark> + use<> {
    all(request).filter(|remark| {
        !matches!(remark.note.kind(), NoteKind::NeverRolls | NoteKind::PastDrawLimit)
    })
}
