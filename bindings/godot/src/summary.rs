//! The mean and the bounds of a roll.

use dice_core::Summary;
use godot::prelude::*;

use crate::error::{Refusal, Result, refusable};
use crate::values::{highest, lowest};

/// The mean and the bounds of a roll, from `DiceExpression.summary()`, as a tooltip needs them.
///
/// A summary is not saved: it comes back not valid, so save its expression.
///
/// ```gdscript
/// var summary := DiceExpression.parse("2d6+5").summary()
/// print("%d to %d" % [summary.get_min(), summary.get_max()]) # 7 to 17
/// ```
#[derive(GodotClass)]
#[class(tool, init)]
pub(crate) struct DiceSummary {
    #[init(val = Err(Refusal::not_saved("expression", "summary")))]
    held: Result<Summary>,
}

refusable!(DiceSummary holds Summary, |this| this.held);

#[godot_api]
impl DiceSummary {
    /// The mean total.
    #[func]
    fn get_mean(&self) -> f64 {
        self.read(|summary| Ok(summary.mean()))
    }

    /// The lowest total, or `-INF` if there is none. See `knows_bounds()`.
    #[func]
    fn get_min(&self) -> f64 {
        self.read(|summary| Ok(lowest(summary.min())))
    }

    /// The highest total, or `INF` if there is none, as in `d6!`. See `knows_bounds()`.
    #[func]
    fn get_max(&self) -> f64 {
        self.read(|summary| Ok(highest(summary.max())))
    }

    /// Whether an infinite `get_min()` or `get_max()` means that there is no such bound. If not, as in some
    /// loops, the bound is only unknown.
    #[func]
    fn knows_bounds(&self) -> bool {
        self.read(|summary| Ok(summary.knows_bounds()))
    }
}

impl DiceSummary {
    pub(crate) fn new(held: Result<Summary>) -> Gd<Self> {
        Gd::from_object(Self { held })
    }
}
