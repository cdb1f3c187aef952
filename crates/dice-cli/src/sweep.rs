//! The values that `odds` and `simulate` give their variables: one each, or every combination.

use dice_core::{ErrorKind, Total};

use crate::failure::Refusal;
use crate::request::Variables;

/// The most results of a sweep: its combinations times the results of its rolls.
pub(crate) const MOST_RESULTS: usize = 100_000;

/// A variable, with the values that it takes in turn.
#[derive(Clone)]
pub(crate) struct Axis {
    pub(crate) name: String,
    pub(crate) values: Vec<Total>,
    /// Whether it was given a range or a list, even one with a single value.
    pub(crate) is_swept: bool,
}

#[derive(Default)]
pub(crate) struct Sweep {
    fixed: Variables,
    axes: Vec<Axis>,
}

impl Sweep {
    /// Of two for one name, the later counts.
    pub(crate) fn new(given: &[Axis]) -> Self {
        let mut sweep = Self::default();
        for axis in given {
            sweep.axes.retain(|earlier| earlier.name != axis.name);
            sweep.fixed.insert(axis.name.clone(), axis.values[0]);
            sweep.axes.extend(axis.is_swept.then(|| axis.clone()));
        }
        sweep
    }

    pub(crate) fn of_one(fixed: Variables) -> Self {
        Self { fixed, axes: Vec::new() }
    }

    /// The variables that are swept, in the order in which they were given.
    pub(crate) fn axes(&self) -> &[Axis] {
        &self.axes
    }

    pub(crate) fn is_swept(&self) -> bool {
        !self.axes.is_empty()
    }

    pub(crate) fn combinations(&self) -> usize {
        self.axes.iter().fold(1, |count, axis| count.saturating_mul(axis.values.len()))
    }

    /// Every variable's value in one combination. The last of the swept variables changes fastest.
    pub(crate) fn variables(&self, mut combination: usize) -> Variables {
        let mut variables = self.fixed.clone();
        for Axis { name, values, .. } in self.axes.iter().rev() {
            variables.insert(name.clone(), values[combination % values.len()]);
            combination /= values.len();
        }
        variables
    }

    /// Refuses a sweep that is too large for rolls with this many results in all.
    pub(crate) fn check(&self, results: usize) -> Result<(), Refusal> {
        let combinations = self.combinations();
        if !self.is_swept() || combinations.saturating_mul(results.max(1)) <= MOST_RESULTS {
            return Ok(());
        }
        let message = format!(
            "a sweep is limited to {MOST_RESULTS} results, and this has {results} for each of {combinations} combinations"
        );
        Err(Refusal::new(ErrorKind::Limit, message)
            .with_hint("sweep fewer values, as in `--var ac=10,15,20`"))
    }
}
