//! Where a roll's faces come from.

use dice_core::{Die, Error, FaceSource, HighestFaces, LowestFaces, SuppliedFaces};
use godot::prelude::*;

use crate::error::{Refusal, Result};
use crate::rng::DiceRng;
use crate::state::Lock;

/// Faces that are already known, for physics dice, tutorials and tests. Pass it to `roll_with()` or `roll_outcome()`.
///
/// Faces are taken in the order in which the dice are drawn. A roll that is refused takes none. So when they
/// run out, throw the die that the error's `needed_sides` names, `append` its face, and roll again.
///
/// ```gdscript
/// var advantage := DiceExpression.parse("2d20kh")
/// print(advantage.roll_with(DiceFaces.of([7, 20]))) # 20
/// ```
#[derive(GodotClass)]
#[class(tool, init)]
pub(crate) struct DiceFaces {
    faces: Lock<Vec<i64>>,
    rest: Rest,
}

/// What throws the dice that no face was supplied for.
#[derive(Default)]
enum Rest {
    #[default]
    Nothing,
    Highest,
    Lowest,
    Generator(Option<Gd<RefCounted>>),
}

#[godot_api]
impl DiceFaces {
    /// Gives these faces in order, each as its die shows it.
    #[func]
    fn of(faces: PackedInt64Array) -> Gd<Self> {
        Gd::from_object(Self { faces: Lock::new(faces.to_vec()), rest: Rest::Nothing })
    }

    /// Gives the highest face of every die. An explosion still ends: `d6!` shows a 6 and then a 5.
    #[func]
    fn highest() -> Gd<Self> {
        Gd::from_object(Self { faces: Lock::default(), rest: Rest::Highest })
    }

    /// Gives the lowest face of every die that lets the roll end.
    #[func]
    fn lowest() -> Gd<Self> {
        Gd::from_object(Self { faces: Lock::default(), rest: Rest::Lowest })
    }

    /// A new source, which gives the remaining faces and then draws from a `DiceRng` or a `RandomNumberGenerator`.
    #[func]
    fn then(&self, generator: Option<Gd<RefCounted>>) -> Gd<Self> {
        let faces = Lock::new(self.faces.read().clone());
        Gd::from_object(Self { faces, rest: Rest::Generator(generator) })
    }

    /// Supplies one more face.
    #[func]
    fn append(&self, face: i64) {
        self.faces.write().push(face);
    }

    /// The faces that no roll has taken.
    #[func]
    fn get_remaining(&self) -> PackedInt64Array {
        self.faces.read()[..].into()
    }
}

/// One type for every source, so that the library holds few copies of the roller.
pub(crate) struct Source<'a> {
    faces: SuppliedFaces<'a>,
    rest: Option<&'a mut dyn FaceSource>,
}

impl FaceSource for Source<'_> {
    #[inline]
    fn draw(&mut self, die: Die<'_>) -> std::result::Result<u32, Error> {
        match &mut self.rest {
            Some(rest) if self.faces.remaining().is_empty() => rest.draw(die),
            _ => self.faces.draw(die),
        }
    }
}

/// Runs a roll with a script's source, which is left as it was if the roll is refused.
#[inline]
pub(crate) fn attempt<T>(
    source: Option<Gd<RefCounted>>,
    roll: impl FnOnce(&mut Source<'_>) -> Result<T>,
) -> Result<T> {
    let faces = SuppliedFaces::new(&[]);
    match source.ok_or_else(|| no_source("null"))?.try_cast::<DiceRng>() {
        Ok(rng) => rng.bind().attempt(|rng| roll(&mut Source { faces, rest: Some(rng) })),
        Err(other) => match other.try_cast::<DiceFaces>() {
            Ok(supplied) => supplied.bind().attempt(roll),
            Err(other) => with_godots(other, |rng| roll(&mut Source { faces, rest: Some(rng) })),
        },
    }
}

impl DiceFaces {
    fn attempt<T>(&self, roll: impl FnOnce(&mut Source<'_>) -> Result<T>) -> Result<T> {
        let mut faces = self.faces.write();
        let roll = |rest: Option<&mut dyn FaceSource>| {
            let rest = rest.map(|rest| rest as &mut dyn FaceSource);
            let mut source = Source { faces: SuppliedFaces::new(&faces), rest };
            Ok((roll(&mut source)?, faces.len() - source.faces.remaining().len()))
        };
        let (rolled, taken) = match &self.rest {
            Rest::Nothing => roll(None),
            Rest::Highest => roll(Some(&mut HighestFaces)),
            Rest::Lowest => roll(Some(&mut LowestFaces)),
            Rest::Generator(None) => Err(no_source("null")),
            Rest::Generator(Some(rng)) => match rng.clone().try_cast::<DiceRng>() {
                Ok(rng) => rng.bind().attempt(|rng| roll(Some(rng))),
                Err(other) => with_godots(other, |rng| roll(Some(rng))),
            },
        }?;
        faces.drain(..taken);
        Ok(rolled)
    }
}

fn with_godots<T>(
    rng: Gd<RefCounted>,
    roll: impl FnOnce(&mut dyn FaceSource) -> Result<T>,
) -> Result<T> {
    if !rng.is_class("RandomNumberGenerator") {
        return Err(no_source(&format!("a `{}`", rng.get_class())));
    }
    let before = rng.get("state");
    let mut source = GodotGenerator { rng, method: "randi_range".into() };
    roll(&mut source).inspect_err(|_| source.rng.set("state", &before))
}

/// It gives a die the face that `randi_range(1, sides)` would.
struct GodotGenerator {
    rng: Gd<RefCounted>,
    method: StringName,
}

impl FaceSource for GodotGenerator {
    fn draw(&mut self, die: Die<'_>) -> std::result::Result<u32, Error> {
        let index = self.rng.try_call(&self.method, vslice![0, die.sides() - 1]);
        index.map_err(Error::source_failed)?.try_to().map_err(Error::source_failed)
    }
}

#[cold]
fn no_source(found: &str) -> Refusal {
    let hint = "pass a `DiceRng` or a `RandomNumberGenerator`";
    Refusal::argument(&format!("the generator of the dice is {found}"), hint)
}
