//! What the user asked about, whether typed or taken from a list.

use std::collections::BTreeMap;

use dice_core::{Error, Expression, Total};

use crate::args::variables::Variable;
use crate::failure::{Place, Refusal};

pub(crate) type Variables = BTreeMap<String, Total>;

/// Of two values for one name, the later counts.
pub(crate) fn variables(given: &[Variable]) -> Variables {
    given.iter().map(|variable| (variable.name.clone(), variable.value)).collect()
}

/// One line of notation, with its name and place if it has them.
#[derive(Clone)]
pub(crate) struct Request {
    pub(crate) name: Option<String>,
    pub(crate) expression: Expression,
    pub(crate) place: Place,
}

impl Request {
    pub(crate) fn parse(notation: &str) -> Result<Self, Refusal> {
        let expression =
            Expression::parse(notation).map_err(|error| Refusal::of(&error, notation))?;
        Ok(Self { name: None, expression, place: Place::default() })
    }

    /// The tidy notation of a result of this line.
    pub(crate) fn notation(&self, index: usize) -> String {
        self.expression.result_notation(index).unwrap_or_default()
    }

    /// Places an error that came of rolling this line or of computing its odds.
    pub(crate) fn refusal(&self, error: &Error) -> Refusal {
        Refusal::of(error, self.expression.text()).at(self.place.clone()).offering_draws(error)
    }

    /// What a table calls a result of this line.
    pub(crate) fn title(&self, index: usize) -> String {
        match &self.name {
            Some(name) => format!("{name}: {}", self.notation(index)),
            None => self.notation(index),
        }
    }
}
