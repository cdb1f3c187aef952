//! Expressions that are made from others.

use dice_core::Expression;
use godot::prelude::*;

use super::DiceExpression;
use crate::arguments::Given;
use crate::defaults::Omitted::Null;
use crate::error::Result;
use crate::lent::Lent;

#[godot_api(secondary)]
impl DiceExpression {
    /// A new expression, with `value` in each place of a variable, which is given without its `@`.
    /// Each place is a new roll.
    #[func]
    fn substitute(&self, variable: String, value: Lent<DiceExpression>) -> Gd<Self> {
        let value = other("`value`", value);
        self.edited(|this| Ok(this.substitute(&variable, &value?)?))
    }

    /// A new expression, which adds `rider` to the total and rolls it last.
    #[func]
    fn plus(&self, rider: Lent<DiceExpression>) -> Gd<Self> {
        let rider = other("`rider`", rider);
        self.edited(|this| Ok(this.plus(&rider?)?))
    }

    /// A new expression, in which `part` takes each place of `@it` in `outer`. With `@it//2`, that halves it.
    ///
    /// A part is a label, such as `"fire"`, or an index in `get_terms()`. By default it is the whole roll.
    #[func]
    fn wrap(&self, outer: Lent<DiceExpression>, #[opt(default = Null)] part: Given) -> Gd<Self> {
        let outer = other("`outer`", outer);
        self.edited(|this| part.with_part(|part| Ok(this.wrap(part, &outer?)?)))
    }

    /// A new expression, in which each dice term of `part` has so many `more` dice, or fewer if that is negative.
    /// See `wrap()` for parts.
    #[func]
    fn add_dice(&self, more: Given, #[opt(default = Null)] part: Given) -> Gd<Self> {
        let more = more.integer("`more`");
        self.edited(|this| part.with_part(|part| Ok(this.add_dice(part, more?)?)))
    }

    /// A new expression, which rolls each dice term of `part` so many `times`: twice `2d6+3` is `4d6+3`.
    /// It must be a whole number; to multiply a total by 1.5, use `wrap()`, which also explains parts.
    #[func]
    fn multiply_dice(&self, times: Given, #[opt(default = Null)] part: Given) -> Gd<Self> {
        let times = times.integer("`times`");
        self.edited(|this| part.with_part(|part| Ok(this.multiply_dice(part, times?)?)))
    }

    /// A new expression, in which each dice term of `part` has a modifier, such as `r<=2` or `kh`.
    /// See `wrap()` for parts.
    #[func]
    fn add_modifier(&self, modifier: String, #[opt(default = Null)] part: Given) -> Gd<Self> {
        self.edited(|this| part.with_part(|part| Ok(this.add_modifier(part, &modifier)?)))
    }

    /// A new expression, which rounds each total down. Use it before `substitute()` or `plus()`, to round one part.
    #[func]
    fn floored(&self) -> Gd<Self> {
        self.edited(|this| Ok(this.floored()?))
    }
}

impl DiceExpression {
    fn edited(&self, edit: impl FnOnce(&Expression) -> Result<Expression>) -> Gd<Self> {
        let contents = self.contents.read();
        let edited = contents.notation.held.as_ref().map_err(Into::into).and_then(edit);
        Self::with_limits(edited, contents.limits)
    }
}

fn other(what: &str, expression: Lent<DiceExpression>) -> Result<Expression> {
    expression.with(what, |other| other.contents.read().notation.held.clone())
}
