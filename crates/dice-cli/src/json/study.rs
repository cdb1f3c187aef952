//! The documents of `odds` and `simulate`.

use std::iter;

use dice_core::Odds;
use dice_records::Record;
use serde::Serialize;

use super::refusal::Errors;
use super::{Command, Lazy};
use crate::found::{Brief, Counts, Found};
use crate::question::Question;
use crate::remark::Remark;
use crate::study::{Finding, Study};

#[derive(Serialize)]
struct Document<'a, Results, Contests> {
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trials: Option<u64>,
    results: Results,
    #[serde(skip_serializing_if = "Option::is_none")]
    contests: Option<Contests>,
    notes: Vec<Remark>,
    #[serde(flatten)]
    errors: Errors<'a>,
}

pub(crate) fn odds(study: &Study<'_, Odds>, questions: &[Question]) -> impl Serialize {
    let results = results(study, |odds| {
        questions.iter().fold(dice_records::odds(odds), |record, question| match question {
            Question::AtLeast(_) => record.with("at_least", question.answer(odds)),
            Question::AtMost(_) => record.with("at_most", question.answer(odds)),
        })
    });
    let contests = Lazy(|| {
        study.contests(study.findings()).map(|([(first, _), (second, _)], contest)| {
            let sides = Record::default().with("first", first).with("second", second);
            sides.and(dice_records::contest(contest)).in_skin(&Command)
        })
    });
    let errors = Errors::new(&study.refusals);
    Document {
        seed: None,
        trials: None,
        results,
        contests: Some(contests),
        notes: study.remarks().collect(),
        errors,
    }
}

pub(crate) fn summaries(study: &Study<'_, Brief>) -> impl Serialize {
    let results = results(study, |brief| match brief {
        Brief::Summary(summary) => dice_records::summary(*summary, iter::empty()),
        Brief::Odds(odds) => dice_records::summary_of_odds(odds),
    });
    Document {
        seed: None,
        trials: None,
        results,
        contests: None::<()>,
        notes: study.remarks().collect(),
        errors: Errors::new(&study.refusals),
    }
}

pub(crate) fn simulation(study: &Study<'_, Counts>, seed: u64, trials: u64) -> impl Serialize {
    let results =
        results(study, |counts| dice_records::histogram(&counts.histogram, counts.words()));
    let errors = Errors::new(&study.refusals);
    Document {
        seed: Some(seed.to_string()),
        trials: Some(trials),
        results,
        contests: None::<()>,
        notes: study.remarks().collect(),
        errors,
    }
}

fn results<T: Found>(
    study: &Study<'_, T>,
    fields: impl Fn(&T) -> Record<'_> + Copy,
) -> impl Serialize {
    Lazy(move || study.findings().map(move |finding| Described(finding, fields)))
}

/// A finding, and what gives its fields.
struct Described<T, F>(Finding<T>, F);

impl<T, F: Fn(&T) -> Record<'_>> Serialize for Described<T, F> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Finding { name, notation, found, .. } = &self.0;
        let record = Record::default().with("name", name.as_deref()).with("notation", &**notation);
        record.and(self.1(found)).in_skin(&Command).serialize(serializer)
    }
}
