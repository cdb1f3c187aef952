//! Where a roll's faces come from.

use dice_core::{DiceRng, Die, Error, FaceSource, SuppliedFaces};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::die::DieRecord;
use crate::failure::Result;
use crate::rng::HELD;

#[wasm_bindgen]
extern "C" {
    /// The package's checked form of a source that is more than the held generator: faces that come first,
    /// and then that generator, a function or nothing.
    #[wasm_bindgen(typescript_type = "{ first?: BigInt64Array; leave?(count: number): void } & (
        | { isGenerator: true }
        | { isFunction: true; draw(die: string): number | undefined }
        | { first: BigInt64Array })")]
    pub type CheckedSource;

    #[wasm_bindgen(method, getter)]
    fn first(this: &CheckedSource) -> Option<Vec<i64>>;

    /// Says how many of the first faces were left for later rolls.
    #[wasm_bindgen(method)]
    fn leave(this: &CheckedSource, count: usize);

    #[wasm_bindgen(method, getter = isGenerator)]
    fn is_generator(this: &CheckedSource) -> bool;

    #[wasm_bindgen(method, getter = isFunction)]
    fn is_function(this: &CheckedSource) -> bool;

    /// It never throws: no answer means that the caller's function failed.
    #[wasm_bindgen(method)]
    fn draw(this: &CheckedSource, die: &str) -> Option<u32>;
}

/// One type for every source, so that the binary holds one copy of the roller.
pub(crate) struct Source<'a> {
    first: SuppliedFaces<'a>,
    rest: Rest<'a>,
}

enum Rest<'a> {
    Generator(DiceRng),
    Function(&'a CheckedSource),
    Nothing,
}

impl FaceSource for Source<'_> {
    fn draw(&mut self, die: Die<'_>) -> std::result::Result<u32, Error> {
        match (&mut self.rest, self.first.remaining()) {
            (Rest::Generator(rng), []) => rng.draw(die),
            (Rest::Function(source), []) => source.ask(die),
            _ => self.first.draw(die),
        }
    }
}

impl CheckedSource {
    #[inline(never)]
    fn ask(&self, die: Die<'_>) -> std::result::Result<u32, Error> {
        let record = DieRecord::new(die).map_err(Error::source_failed)?;
        self.draw(&crate::json(&record)).ok_or_else(|| {
            Error::source_failed(format_args!("the source gave no index for a {die}"))
        })
    }
}

/// Runs a roll, with the held generator if there is no other source. A source advances only if all of the
/// roll succeeds, its conversion included.
pub(crate) fn attempt<T>(
    checked: Option<CheckedSource>,
    roll: impl FnOnce(&mut Source<'_>) -> Result<T>,
) -> Result<T> {
    let first = checked.as_ref().and_then(CheckedSource::first);
    let rest = match &checked {
        Some(checked) if checked.is_function() => Rest::Function(checked),
        Some(checked) if !checked.is_generator() => Rest::Nothing,
        _ => Rest::Generator(HELD.with_borrow(DiceRng::clone)),
    };
    let mut source =
        Source { first: SuppliedFaces::new(first.as_deref().unwrap_or_default()), rest };
    let rolled = roll(&mut source)?;
    match source.rest {
        Rest::Generator(rng) => HELD.with_borrow_mut(|held| *held = rng),
        Rest::Function(_) => {}
        Rest::Nothing => return Ok(source.first.finish().map(|()| rolled)?),
    }
    if let (Some(checked), Some(_)) = (&checked, &first) {
        checked.leave(source.first.remaining().len());
    }
    Ok(rolled)
}
