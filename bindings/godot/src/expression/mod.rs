//! The resource that holds notation.

mod composing;
mod contents;
mod rolling;
mod studying;

use std::sync::Arc;

use dice_core::{Error, Expression, Inputs};
use godot::prelude::*;

use crate::arguments::{Given, in_range};
use crate::error::{Refusal, Result, refusable, shown};
use crate::report::Loading;
use crate::state::{Lock, Typed};
use crate::values::keys;

/// Dice notation, from `2d6+5` to a whole game rule. Parse it once, and roll it many times.
///
/// Export one with `@export var damage: DiceExpression`, and the Inspector shows its odds as you type.
///
/// ```gdscript
/// var rng := DiceRng.from_seed(42)
/// var attack := DiceExpression.parse("d20+@hit")
/// print(attack.roll_with(rng, {"hit": 7})) # 9
/// print(attack.odds({"hit": 7}).at_least(15)) # 0.65
/// ```
///
/// A *source* is a `DiceRng`, a `RandomNumberGenerator` or `DiceFaces`. A roll that is refused leaves its source
/// as it was. See `DiceError` for how refusals are reported.
#[derive(GodotClass)]
#[class(tool, base = Resource)]
pub(crate) struct DiceExpression {
    /// The text, as it was typed. Text that is refused is kept, and makes the expression not valid.
    #[export(multiline)]
    #[var(get, set)]
    notation: PhantomVar<GString>,
    /// How many faces one roll may draw, which bounds its time and memory.
    #[export_group(name = "Limits")]
    #[export(range = (0.0, 10_000_000.0, 1.0, or_greater))]
    #[var(get, set)]
    draw_limit: PhantomVar<i64>,
    /// How many steps computing the odds may take, which bounds its time and memory.
    #[export(range = (0.0, 1_000_000_000.0, 1.0, or_greater))]
    #[var(get, set)]
    work_limit: PhantomVar<i64>,
    /// Shared, so that no lock is held while a script works out a variable.
    contents: Lock<Arc<Contents>>,
    loading: Loading,
    base: Base<Resource>,
}

#[derive(Clone)]
struct Contents {
    notation: Typed<Expression>,
    keys: Vec<Variant>,
    limits: Limits,
}

#[derive(Clone, Copy)]
struct Limits {
    draw: i64,
    work: i64,
}

impl Limits {
    const DEFAULT: Self = Self {
        draw: Inputs::DEFAULT_DRAW_LIMIT as i64,
        work: Inputs::DEFAULT_WORK_LIMIT.cast_signed(),
    };
}

impl Contents {
    fn new(notation: Typed<Expression>, limits: Limits) -> Self {
        Self {
            keys: notation.held.as_ref().map(|held| keys(held.variables())).unwrap_or_default(),
            notation,
            limits,
        }
    }
}

refusable!(DiceExpression holds Expression, |this| this.contents.read().notation.held);

#[godot_api]
impl IResource for DiceExpression {
    fn init(base: Base<Resource>) -> Self {
        Self::new(Typed::parse(GString::new()), Limits::DEFAULT, base)
    }

    fn to_string(&self) -> GString {
        shown(&self.contents.read().notation.held)
    }
}

#[godot_api]
impl DiceExpression {
    /// Reads `notation`. If that is refused, the expression is not valid, and `get_error()` says why.
    #[func]
    fn parse(notation: GString) -> Gd<Self> {
        Gd::from_init_fn(|base| Self::new(Typed::parse(notation), Limits::DEFAULT, base))
    }

    #[func]
    fn get_notation(&self) -> GString {
        self.loading.text_was_read();
        self.contents.read().notation.text.clone()
    }

    #[func]
    fn set_notation(&self, notation: GString) {
        self.change(|contents| *contents = Contents::new(Typed::parse(notation), contents.limits));
        self.loading.text_was_set(self.to_gd().upcast(), self.refusal());
    }

    #[func]
    fn get_draw_limit(&self) -> i64 {
        self.contents.read().limits.draw
    }

    #[func]
    fn set_draw_limit(&self, faces: i64) {
        self.change(|contents| contents.limits.draw = faces);
    }

    #[func]
    fn get_work_limit(&self) -> i64 {
        self.contents.read().limits.work
    }

    #[func]
    fn set_work_limit(&self, steps: i64) {
        self.change(|contents| contents.limits.work = steps);
    }
}

impl DiceExpression {
    fn new(notation: Typed<Expression>, limits: Limits, base: Base<Resource>) -> Self {
        Self {
            notation: PhantomVar::default(),
            draw_limit: PhantomVar::default(),
            work_limit: PhantomVar::default(),
            contents: Lock::new(Arc::from(Contents::new(notation, limits))),
            loading: Loading::default(),
            base,
        }
    }

    pub(crate) fn of(held: Result<Expression>) -> Gd<Self> {
        Self::with_limits(held, Limits::DEFAULT)
    }

    fn with_limits(held: Result<Expression>, limits: Limits) -> Gd<Self> {
        let text = held.as_ref().map_or("", Expression::text).into();
        Gd::from_init_fn(|base| Self::new(Typed { text, held }, limits, base))
    }

    fn change(&self, change: impl FnOnce(&mut Contents)) {
        change(Arc::make_mut(&mut self.contents.write()));
        self.to_gd().emit_changed();
    }

    /// Calls the core with a script's variables, and its own limits.
    #[inline]
    fn call<T>(
        &self,
        variables: Option<&Given>,
        call: impl FnOnce(&Expression, &Inputs<'_>) -> Result<T>,
    ) -> Result<T> {
        let (locked, shared);
        let Contents { notation, keys, limits } = if variables.is_some_and(Given::runs_scripts) {
            shared = Arc::clone(&self.contents.read());
            &*shared
        } else {
            locked = self.contents.read();
            &**locked
        };
        let expression = notation.held.as_ref()?;
        let values = match variables {
            Some(variables) => variables.variables(expression.variables(), keys)?,
            None => Vec::new(),
        };
        let inputs = Inputs::new()
            .variables(&values)
            .draw_limit(in_range("`draw_limit`", limits.draw)?)
            .work_limit(in_range("`work_limit`", limits.work)?);
        call(expression, &inputs)
    }
}

/// Places an error in the expression that gave it.
fn within(expression: &Expression) -> impl Fn(Error) -> Refusal {
    |error| Refusal::within(&error, expression.text())
}
