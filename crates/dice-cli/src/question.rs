//! What can be asked of a distribution, and how it is answered.

use dice_core::{ErrorKind, Total};

use crate::failure::Refusal;
use crate::found::{Distribution, Found, possible};

pub(crate) enum Question {
    AtLeast(Total),
    AtMost(Total),
    /// Both ends are included.
    Between(Total, Total),
    /// Any of these words.
    OneOf(Vec<String>),
    Percentile(f64),
}

#[derive(Clone, Copy)]
pub(crate) enum Answer {
    Chance {
        computed: f64,
        /// The same, but 0 or 1 only if it is impossible or certain. People are shown this.
        settled: f64,
    },
    /// A roll has no percentile 0 or 100 if that bound does not exist, or is unknown.
    Total(Option<Total>),
}

impl Question {
    /// Refuses a result of which it cannot be asked.
    pub(crate) fn check(&self, found: &impl Found) -> Result<(), Refusal> {
        let wanted = match self {
            Self::AtLeast(_) => return need_numbers("--at-least", found),
            Self::AtMost(_) => return need_numbers("--at-most", found),
            Self::Between(..) => return need_numbers("--between", found),
            Self::Percentile(_) => return need_numbers("--percentile", found),
            Self::OneOf(wanted) => wanted,
        };
        if !found.is_word() {
            let message = "`--word` needs words, and this roll gives numbers";
            return Err(Refusal::new(ErrorKind::OutOfRange, message)
                .with_hint("ask for `--at-least`, `--at-most` or `--between`"));
        }
        let Some(unknown) = wanted.iter().find(|word| !found.words().any(|known| known == *word))
        else {
            return Ok(());
        };
        let message = format!("\"{unknown}\" is not among the possible words of this roll");
        let known = found.words().collect::<Vec<_>>().join("\", \"");
        Err(Refusal::new(ErrorKind::UnknownName, message)
            .with_hint(format!("it can be \"{known}\"")))
    }

    pub(crate) fn answer(&self, found: &impl Distribution) -> Answer {
        let (computed, low, high) = match *self {
            Self::AtLeast(low) => (found.at_least(low), Some(low), None),
            Self::AtMost(high) => (found.at_most(high), None, Some(high)),
            Self::Between(low, high) => (found.between(low, high), Some(low), Some(high)),
            Self::OneOf(ref words) => {
                let is_wanted =
                    |total| found.word(total).is_some_and(|word| words.iter().any(|w| w == word));
                let computed = found.chance_of(is_wanted);
                return Answer::Chance {
                    computed,
                    settled: found.settle_words(computed, is_wanted),
                };
            }
            Self::Percentile(0.0) => return Answer::Total(found.bounds().0),
            Self::Percentile(100.0) => return Answer::Total(found.bounds().1),
            Self::Percentile(percent) => {
                return Answer::Total(Some(found.quantile(percent / 100.0)));
            }
        };
        // The bounds say what the probabilities cannot: they are rounded, and a tail is cut.
        let (min, max) = found.bounds();
        let is_certain = low.is_none_or(|low| min.is_some_and(|min| min >= low))
            && high.is_none_or(|high| max.is_some_and(|max| max <= high));
        let is_outside = low.zip(max).is_some_and(|(low, max)| max < low)
            || high.zip(min).is_some_and(|(high, min)| min > high);
        let is_in_a_gap = || {
            low.is_some_and(|low| found.chance_of(|total| total < low) > 0.0)
                && high.is_some_and(|high| found.chance_of(|total| total > high) > 0.0)
        };
        match computed {
            _ if is_certain => Answer::Chance { computed: 1.0, settled: 1.0 },
            _ if is_outside || (computed == 0.0 && found.omitted() == 0.0 && is_in_a_gap()) => {
                Answer::Chance { computed, settled: 0.0 }
            }
            _ => Answer::Chance { computed, settled: possible(computed, found.omitted()) },
        }
    }

    /// Its heading in CSV and, for a chance, its key in JSON.
    pub(crate) fn key(&self) -> &'static str {
        match self {
            Self::AtLeast(_) => "at_least",
            Self::AtMost(_) => "at_most",
            Self::Between(..) => "between",
            Self::OneOf(_) => "word_chance",
            Self::Percentile(_) => "percentile",
        }
    }
}

/// Words have no order.
pub(crate) fn need_numbers(option: &str, found: &impl Found) -> Result<(), Refusal> {
    let Some(word) = found.words().next() else { return Ok(()) };
    let message =
        format!("`{option}` needs numbers, and this roll gives words, such as \"{word}\"");
    Err(Refusal::new(ErrorKind::OutOfRange, message)
        .with_hint(format!("leave out `{option}` to see the chance of each word")))
}
