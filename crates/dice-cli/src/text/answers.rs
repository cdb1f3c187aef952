//! Summaries and answers, each on a line.

use std::io::{self, Write};

use super::numbers::{bound, chance, figure, percent, short};
use super::{STRONG, paint, safe, word};
use crate::found::{Distribution, Found, Gist, WordChance};
use crate::question::{Answer, Question};
use crate::study::Study;

pub(crate) fn answers<T: Distribution>(
    out: &mut impl Write,
    study: &Study<'_, T>,
) -> io::Result<()> {
    for finding in study.distinct() {
        for question in &study.questions {
            let (verb, answer) = match question.answer(&*finding.found) {
                Answer::Chance { settled, .. } => (" is", chance(settled)),
                Answer::Total(total) => (",", bound(total, finding.found.knows_bounds())),
            };
            let (title, answer) = (safe(&finding.title), paint(STRONG, answer));
            writeln!(out, "{title}{verb} {}: {answer}", asked(question))?;
        }
    }
    Ok(())
}

pub(super) fn asked(question: &Question) -> String {
    match *question {
        Question::AtLeast(total) => format!("at least {}", short(total)),
        Question::AtMost(total) => format!("at most {}", short(total)),
        Question::Between(low, high) => format!("from {} to {}", short(low), short(high)),
        Question::OneOf(ref words) => safe(&format!("\"{}\"", words.join("\" or \""))),
        Question::Percentile(percent) => format!("percentile {percent}"),
    }
}

pub(crate) fn summaries<T: Found>(out: &mut impl Write, study: &Study<'_, T>) -> io::Result<()> {
    study.distinct().try_for_each(|finding| {
        let told = match finding.found.gist() {
            Gist::Number { mean, min, max, knows_bounds } => {
                let [min, max] = [min, max].map(|end| bound(end, knows_bounds));
                format!("mean {}, min {min}, max {max}", figure(mean))
            }
            Gist::Words(words) => {
                let told =
                    |row: &WordChance| format!("{} {}", word(&row.word), percent(row.settled));
                words.iter().map(told).collect::<Vec<_>>().join(", ")
            }
        };
        writeln!(out, "{}  {told}", paint(STRONG, &finding.title))
    })
}
