//! Where a roll's faces come from.

use dice_core::{DiceRng, Die, Error, FaceSource, FacesThen, SuppliedFaces};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::die::DieRecord;
use crate::failure::Result;

#[wasm_bindgen]
extern "C" {
    /// The package's checked form of a caller's source. It has one of three shapes, and may have faces
    /// that come first.
    #[wasm_bindgen(typescript_type = "{ first?: BigInt64Array; leave?(count: number): void } & (
        | { state: Uint8Array; keep(state: Uint8Array): void }
        | { faces: BigInt64Array }
        | { draw(die: string): number | undefined })")]
    pub type CheckedSource;

    #[wasm_bindgen(method, getter)]
    fn state(this: &CheckedSource) -> Option<Vec<u8>>;

    #[wasm_bindgen(method)]
    fn keep(this: &CheckedSource, state: &[u8]);

    #[wasm_bindgen(method, getter)]
    fn faces(this: &CheckedSource) -> Option<Vec<i64>>;

    #[wasm_bindgen(method, getter)]
    fn first(this: &CheckedSource) -> Option<Vec<i64>>;

    /// Says how many of the first faces were not taken.
    #[wasm_bindgen(method)]
    fn leave(this: &CheckedSource, count: usize);

    /// It never throws: no answer means that the caller's function failed.
    #[wasm_bindgen(method)]
    fn draw(this: &CheckedSource, die: &str) -> Option<u32>;
}

/// One type for every source, so that the binary holds one copy of the roller.
#[derive(Clone)]
pub(crate) enum Source<'a> {
    Generator(DiceRng),
    Supplied(SuppliedFaces<'a>),
    Function(&'a CheckedSource),
}

impl FaceSource for Source<'_> {
    fn draw(&mut self, die: Die<'_>) -> std::result::Result<u32, Error> {
        match self {
            Self::Generator(rng) => rng.draw(die),
            Self::Supplied(faces) => faces.draw(die),
            Self::Function(source) => {
                let record = DieRecord::new(die).map_err(Error::source_failed)?;
                source.draw(&crate::json(&record)).ok_or_else(|| {
                    Error::source_failed(format_args!("the source gave no index for a {die}"))
                })
            }
        }
    }
}

impl CheckedSource {
    /// Runs a roll. A generator advances only if all of it succeeds, its conversion included.
    pub(crate) fn attempt<T>(
        &self,
        roll: impl FnOnce(&mut FacesThen<'_, Source<'_>>) -> Result<T>,
    ) -> Result<T> {
        let faces = self.faces();
        let mut source = match (self.state(), &faces) {
            (Some(state), _) => Source::Generator(DiceRng::from_bytes(&state)?),
            (None, Some(faces)) => Source::Supplied(SuppliedFaces::new(faces)),
            (None, None) => Source::Function(self),
        };
        let first = self.first();
        let mut both = SuppliedFaces::new(first.as_deref().unwrap_or_default()).then(&mut source);
        let rolled = roll(&mut both)?;
        if first.is_some() {
            self.leave(both.remaining().len());
        }
        match source {
            Source::Generator(rng) => self.keep(&rng.to_bytes()),
            Source::Supplied(faces) => faces.finish()?,
            Source::Function(_) => {}
        }
        Ok(rolled)
    }
}
