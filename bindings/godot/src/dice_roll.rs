//! The resource that holds a simple roll.

use godot::prelude::*;

use crate::arguments::Given;
use crate::borrow::Uncounted;
use crate::defaults::Omitted::Zero;
use crate::error::{answer, refusable, shown};
use crate::expression::DiceExpression;
use crate::lent::Lent;
use crate::report::Loading;
use crate::rng::DiceRng;
use crate::source::attempt;
use crate::state::{Lock, Typed};

/// A simple roll, such as `2d6+5`: 1 to 100 dice of one kind, and a modifier.
///
/// Export one where a designer must type nothing more. It rolls the same dice as a `DiceExpression` of the same
/// text, and `to_expression()` gives its odds and its breakdown.
#[derive(GodotClass)]
#[class(tool, base = Resource)]
pub(crate) struct DiceRoll {
    /// The text, as it was typed. Text that is refused is kept, and makes the roll not valid.
    #[export]
    #[var(get, set)]
    notation: PhantomVar<GString>,
    roll: Lock<Typed<dice_core::DiceRoll>>,
    loading: Loading,
    base: Base<Resource>,
}

refusable!(DiceRoll holds dice_core::DiceRoll, |this| this.roll.read().held);

#[godot_api]
impl IResource for DiceRoll {
    fn init(base: Base<Resource>) -> Self {
        Self::new(Typed::parse(GString::new()), base)
    }

    fn to_string(&self) -> GString {
        shown(&self.roll.read().held)
    }
}

impl DiceRoll {
    fn new(roll: Typed<dice_core::DiceRoll>, base: Base<Resource>) -> Self {
        let (notation, loading) = Default::default();
        Self { notation, roll: Lock::new(roll), loading, base }
    }

    fn number(&self, number: fn(dice_core::DiceRoll) -> i32) -> i64 {
        self.read(|&roll| Ok(number(roll).into()))
    }
}

#[godot_api]
impl DiceRoll {
    /// Reads `notation`. If that is refused, the roll is not valid, and `get_error()` says why.
    #[func]
    fn parse(notation: GString) -> Gd<Self> {
        Gd::from_init_fn(|base| Self::new(Typed::parse(notation), base))
    }

    /// Makes a roll of three whole numbers: `create(2, 6, 5)` is `2d6+5`. If they are refused, it is not valid.
    #[func]
    fn create(
        dice_count: Given,
        face_count: Given,
        #[opt(default = Zero)] modifier: Given,
    ) -> Gd<Self> {
        let held = dice_count.integer("`dice_count`").and_then(|dice_count| {
            let face_count = face_count.integer("`face_count`")?;
            Ok(dice_core::DiceRoll::new(dice_count, face_count, modifier.integer("`modifier`")?)?)
        });
        let text = if held.is_ok() { shown(&held) } else { GString::new() };
        Gd::from_init_fn(|base| Self::new(Typed { text, held }, base))
    }

    #[func]
    fn get_notation(&self) -> GString {
        self.loading.text_was_read();
        self.roll.read().text.clone()
    }

    #[func]
    fn set_notation(&self, notation: GString) {
        *self.roll.write() = Typed::parse(notation);
        self.loading.text_was_set(self.to_gd().upcast(), self.refusal());
        self.to_gd().emit_changed();
    }

    /// Rolls, and gives the total. A refusal is logged, and gives `DiceError.REFUSED`.
    #[func(gd_self)]
    fn roll(this: Uncounted<Self>, rng: Lent<DiceRng>) -> i64 {
        answer(|| {
            let roll = this.with(false, |this| this.roll.read().held.clone())?;
            rng.with("`rng`", |rng| rng.attempt(|rng| Ok(roll.roll(rng).into())))
        })
    }

    /// Rolls with a `DiceRng`, a `RandomNumberGenerator` or `DiceFaces`.
    #[func(gd_self)]
    fn roll_with(this: Uncounted<Self>, source: Lent) -> i64 {
        answer(|| {
            let roll = this.with(false, |this| this.roll.read().held.clone())?;
            attempt(&source, |source| Ok(roll.try_roll(source)?.into()))
        })
    }

    /// How many dice are rolled.
    #[func]
    fn get_dice_count(&self) -> i64 {
        self.number(dice_core::DiceRoll::dice_count)
    }

    /// How many faces each die has.
    #[func]
    fn get_face_count(&self) -> i64 {
        self.number(dice_core::DiceRoll::face_count)
    }

    /// What is added to the sum of the dice.
    #[func]
    fn get_modifier(&self) -> i64 {
        self.number(dice_core::DiceRoll::modifier)
    }

    /// The lowest total.
    #[func]
    fn get_min(&self) -> i64 {
        self.number(dice_core::DiceRoll::min_result)
    }

    /// The highest total.
    #[func]
    fn get_max(&self) -> i64 {
        self.number(dice_core::DiceRoll::max_result)
    }

    /// The mean total.
    #[func]
    fn get_mean(&self) -> f64 {
        self.read(|roll| Ok(roll.average_result()))
    }

    /// The same roll as an expression.
    #[func]
    fn to_expression(&self) -> Gd<DiceExpression> {
        DiceExpression::of(self.roll.read().held.clone().map(Into::into))
    }
}
