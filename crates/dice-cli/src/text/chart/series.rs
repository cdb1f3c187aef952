use dice_core::Total;

use crate::found::Distribution;

/// One distribution, computed or counted.
pub(in crate::text) struct Series {
    pub(in crate::text) title: String,
    /// In ascending order, each with its chance.
    pub(in crate::text) outcomes: Vec<(Total, f64)>,
    pub(in crate::text) mean: f64,
    pub(in crate::text) std_dev: f64,
    pub(in crate::text) median: Option<Total>,
    pub(in crate::text) min: Option<Total>,
    pub(in crate::text) max: Option<Total>,
    pub(in crate::text) knows_bounds: bool,
    pub(in crate::text) omitted: f64,
    /// Each word that it can be, with its chance. If there are any, the figures above are not shown.
    pub(in crate::text) words: Vec<(String, f64)>,
}

impl Series {
    pub(in crate::text) fn new(
        title: String,
        found: &impl Distribution,
        mean: f64,
        std_dev: f64,
    ) -> Self {
        let words = found.word_chances().into_iter().map(|row| (row.word, row.settled)).collect();
        let (outcomes, (min, max)) = (found.chances().collect(), found.bounds());
        let median = Some(found.quantile(0.5));
        let (knows_bounds, omitted) = (found.knows_bounds(), found.omitted());
        Self { title, outcomes, mean, std_dev, median, min, max, knows_bounds, omitted, words }
    }
}
