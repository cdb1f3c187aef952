//! Where a roll's faces come from.

use std::any::Any;
use std::ptr::NonNull;

use dice_core::{Die, Error, FaceSource, HighestFaces, LowestFaces, SuppliedFaces};
use godot::prelude::*;

use crate::arguments::Given;
use crate::borrow::{find_value, recall};
use crate::error::{Refusal, Result, answer, refusable};
use crate::generator::{self, Generator};
use crate::lent::Lent;
use crate::rng::DiceRng;
use crate::saving::{Kept, Record, Saved};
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
#[class(tool, init, base = Resource)]
pub(crate) struct DiceFaces {
    /// What Godot saves: the remaining faces, and what follows them.
    #[var(get, set, usage_flags = [STORAGE])]
    record: PhantomVar<VarDictionary>,
    #[init(val = Lock::new(Kept::new(Ok(Supply::default()))))]
    kept: Lock<Kept<Supply>>,
}

refusable!(DiceFaces holds Supply, |this| this.kept.read().held);

#[derive(Default)]
struct Supply {
    faces: Vec<i64>,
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

impl Saved for Supply {
    fn save(&self, record: &mut VarDictionary) {
        record.set("faces", &PackedInt64Array::from(&self.faces[..]));
        match &self.rest {
            Rest::Nothing => record.set("then", "nothing"),
            Rest::Highest => record.set("then", "highest"),
            Rest::Lowest => record.set("then", "lowest"),
            Rest::Generator(generator) => record.set("then", &generator.to_variant()),
        }
    }

    fn load(record: &Record) -> Result<Self> {
        let (what, then) = ("the record's `then`", record.get("then"));
        let rest = match then.text(what).ok().as_deref() {
            Some("nothing") => Rest::Nothing,
            Some("highest") => Rest::Highest,
            Some("lowest") => Rest::Lowest,
            _ => Rest::Generator(Some(
                then.0.try_to().map_err(|_| then.is_not(what, "a generator", ""))?,
            )),
        };
        Ok(Self { faces: record.get("faces").integers("the record's `faces`")?, rest })
    }
}

#[godot_api]
impl DiceFaces {
    /// Gives an array's faces in order, each as its die shows it. Unless they are whole numbers, it is not valid.
    #[func]
    fn of(faces: Given) -> Gd<Self> {
        Self::new(faces.integers("the faces"), Rest::Nothing)
    }

    /// Gives the highest face of every die. An explosion still ends: `d6!` shows a 6 and then a 5.
    #[func]
    fn highest() -> Gd<Self> {
        Self::new(Ok(Vec::new()), Rest::Highest)
    }

    /// Gives the lowest face of every die that lets the roll end.
    #[func]
    fn lowest() -> Gd<Self> {
        Self::new(Ok(Vec::new()), Rest::Lowest)
    }

    /// A new source, which gives the remaining faces and then draws from a `DiceRng` or a `RandomNumberGenerator`.
    #[func]
    fn then(&self, generator: Option<Gd<RefCounted>>) -> Gd<Self> {
        Self::new(self.change(|supply| Ok(supply.faces.clone())), Rest::Generator(generator))
    }

    /// Supplies one more face, which is a whole number.
    #[func]
    fn append(&self, face: Given) {
        answer(|| self.change(|supply| face.integer("`face`").map(|face| supply.faces.push(face))));
    }

    /// The faces that no roll has taken.
    #[func]
    fn get_remaining(&self) -> PackedInt64Array {
        self.read(|supply| Ok(supply.faces[..].into()))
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

impl DiceFaces {
    fn new(faces: Result<Vec<i64>>, rest: Rest) -> Gd<Self> {
        let kept = Lock::new(Kept::new(faces.map(|faces| Supply { faces, rest })));
        Gd::from_object(Self { record: PhantomVar::default(), kept })
    }

    fn change<T>(&self, change: impl FnOnce(&mut Supply) -> Result<T>) -> Result<T> {
        change(self.kept.write().held.as_mut().map_err(|refusal| refusal.clone())?)
    }
}

/// One type for every source, so that the library holds few copies of the roller.
pub(crate) enum Source<'a> {
    Own(&'a mut dice_core::DiceRng),
    /// Supplied faces, and what throws the dice after them.
    Other(SuppliedFaces<'a>, Option<&'a mut dyn FaceSource>),
}

impl FaceSource for Source<'_> {
    #[inline]
    fn draw(&mut self, die: Die<'_>) -> std::result::Result<u32, Error> {
        match self {
            Self::Own(rng) => rng.draw(die),
            Self::Other(faces, Some(rest)) if faces.remaining().is_empty() => rest.draw(die),
            Self::Other(faces, _) => faces.draw(die),
        }
    }
}

/// Runs a roll with a script's source, which is left as it was if the roll is refused. The roll must run no script.
#[inline]
pub(crate) fn attempt<T>(
    source: &Lent,
    roll: impl FnOnce(&mut Source<'_>) -> Result<T>,
) -> Result<T> {
    // It is passed as `dyn`, so that `with_source` is compiled once.
    let (mut roll, mut rolled) = (Some(roll), None);
    let mut once = |source: &mut Source<'_>| {
        rolled = roll.take().map(|roll| roll(source)).transpose()?;
        Ok(())
    };
    with_source(source, None, &mut once)?;
    Ok(rolled.expect("the roll was made"))
}

type Roll<'a> = &'a mut dyn FnMut(&mut Source<'_>) -> Result<()>;

/// Rolls with `source`, or with the faces that come `first` and then `source`, which must then be a generator.
fn with_source(source: &Lent, first: Option<&[i64]>, roll: Roll<'_>) -> Result<()> {
    let (id, object) = source.find().ok_or_else(|| no_source("null"))?;
    // SAFETY: the object was just found, and only a script could free it.
    let value = unsafe { recall(id, || find_source(id)) }.unwrap_or(&());
    let faces = SuppliedFaces::new(first.unwrap_or_default());
    if let Some(rng) = value.downcast_ref::<DiceRng>() {
        rng.attempt(|rng| match first {
            None => roll(&mut Source::Own(rng)),
            Some(_) => roll(&mut Source::Other(faces, Some(rng))),
        })
    } else if value.is::<GodotsOwn>() {
        // SAFETY: as above, and `find_source` has checked its class.
        unsafe { Generator::attempt(object, |rng| roll(&mut Source::Other(faces, Some(rng)))) }
    } else if let (Some(supplied), None) = (value.downcast_ref::<DiceFaces>(), first) {
        supplied.change(|supply| supply.attempt(roll))
    } else {
        Err(no_source(&format!("a `{}`", Gd::<Object>::from_instance_id(id).get_class())))
    }
}

/// What is remembered as the value of a `RandomNumberGenerator`.
struct GodotsOwn;

#[cold]
fn find_source(id: InstanceId) -> Option<NonNull<dyn Any>> {
    if Gd::<Object>::from_instance_id(id).is_class(generator::CLASS) {
        return Some(NonNull::from(&GodotsOwn));
    }
    find_value::<DiceRng>(id).or_else(|| find_value::<DiceFaces>(id))
}

impl Supply {
    fn attempt(&mut self, roll: Roll<'_>) -> Result<()> {
        let mut left = 0;
        let mut counted = |source: &mut Source<'_>| {
            roll(source)?;
            if let Source::Other(faces, _) = source {
                left = faces.remaining().len();
            }
            Ok(())
        };
        let faces = SuppliedFaces::new(&self.faces);
        match &self.rest {
            Rest::Nothing => counted(&mut Source::Other(faces, None)),
            Rest::Highest => counted(&mut Source::Other(faces, Some(&mut HighestFaces))),
            Rest::Lowest => counted(&mut Source::Other(faces, Some(&mut LowestFaces))),
            Rest::Generator(rng) => {
                with_source(&Lent::of(rng.as_ref()), Some(&self.faces), &mut counted)
            }
        }?;
        self.faces.drain(..self.faces.len() - left);
        Ok(())
    }
}

#[cold]
fn no_source(found: &str) -> Refusal {
    let hint = "pass a `DiceRng` or a `RandomNumberGenerator`";
    Refusal::argument(&format!("the generator of the dice is {found}"), hint)
}
