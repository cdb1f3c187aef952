//! How often each item drops.

use std::sync::Arc;

use dice_core::Inputs;
use dice_tables::{Rate, Rates, Table};
use godot::prelude::*;

use super::records::DiceRate;
use super::rolling::{Ready, Set};
use crate::arguments::Given;
use crate::error::{Refusal, Result, refusable};

/// How often each item of a table drops, from `DiceTable.rates()`. Each chance is from 0 to 1.
///
/// Rates are not saved: they come back not valid, so save their table.
#[derive(GodotClass)]
#[class(tool, init)]
pub(crate) struct DiceRates {
    #[init(val = Err(Refusal::not_saved("table", "rates")))]
    held: Result<(Rates, Arc<Set>)>,
}

refusable!(DiceRates holds (Rates, Arc<Set>), |this| this.held);

#[godot_api]
impl DiceRates {
    /// Each item that the table or those in it have. One that cannot drop with these variables has a chance of 0.
    #[func]
    fn get_items(&self) -> Array<Gd<DiceRate>> {
        self.read(|(rates, set)| {
            let resources = set.resources();
            Ok(rates
                .items()
                .iter()
                .map(|rate| DiceRate::new(rate, resources.get(rate.item()).copied()))
                .collect())
        })
    }

    /// The chance that one roll drops any of an item, which is its text as it is written, or its resource.
    /// An item that the table lacks is refused.
    #[func]
    fn chance_of(&self, item: Given) -> f64 {
        self.figure(item, Rate::chance)
    }

    /// The mean amount of an item that one roll drops, counting the rolls that drop none.
    #[func]
    fn mean_of(&self, item: Given) -> f64 {
        self.figure(item, Rate::mean)
    }

    /// The chance that a roll drops nothing at all.
    #[func]
    fn get_nothing(&self) -> f64 {
        self.read(|(rates, _)| Ok(rates.nothing()))
    }

    /// The share of a simulation's rolls that passed a limit, and are not counted. It is 0 for computed rates.
    #[func]
    fn get_omitted(&self) -> f64 {
        self.read(|(rates, _)| Ok(rates.omitted()))
    }
}

impl DiceRates {
    pub(super) fn new(
        ready: &Result<Ready>,
        variables: &Given,
        find: impl FnOnce(&Table, &Inputs<'_>) -> Result<Rates>,
    ) -> Gd<Self> {
        let held = ready.as_ref().map_err(Into::into).and_then(|ready| {
            Ok((ready.call(variables, |inputs| find(&ready.table, inputs))?, ready.set.clone()))
        });
        Gd::from_object(Self { held })
    }

    fn figure(&self, item: Given, figure: fn(&Rate) -> f64) -> f64 {
        self.read(|(rates, set)| {
            let item = match item.0.try_to::<Gd<Resource>>() {
                Ok(resource) => {
                    let found = set.resources().into_iter().find(|each| *each.1 == resource);
                    found
                        .ok_or_else(|| {
                            Refusal::argument("no row of this table holds that resource", "")
                        })?
                        .0
                        .into()
                }
                Err(_) => item.text("`item`")?,
            };
            Ok(figure(rates.find(&item)?))
        })
    }
}
