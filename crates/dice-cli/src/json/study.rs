//! The documents of `odds` and `simulate`.

use std::iter;

use dice_core::Odds;
use dice_records::Fields;
use serde::Serialize;

use super::record::Record;
use super::refusal::Errors;
use super::{Lazy, variables};
use crate::found::{Brief, Counts, Distribution, Found, Run};
use crate::question::{Answer, Question};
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

pub(crate) fn odds(study: &Study<'_, Odds>) -> impl Serialize {
    let results = results(study, |record, odds| {
        answers(dice_records::odds(record, odds), odds, &study.questions)
    });
    let contests = Lazy(|| {
        study.contests(study.findings()).map(|([(first, _), (second, _)], contest)| {
            let sides = Record::default().with("first", first).with("second", second);
            dice_records::contest(sides, contest)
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
    let results = results(study, |record, brief| match brief {
        Brief::Summary(summary) => dice_records::summary(record, *summary, iter::empty()),
        Brief::Odds(odds) => dice_records::summary_of_odds(record, odds),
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

pub(crate) fn simulation(study: &Study<'_, Counts>, Run { seed, trials }: Run) -> impl Serialize {
    let results = results(study, |record, counts| {
        let record = dice_records::histogram(record, &counts.histogram, counts.words());
        answers(record, counts, &study.questions)
    });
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

fn answers<'a>(
    mut record: Record<'a>,
    found: &impl Distribution,
    questions: &[Question],
) -> Record<'a> {
    let mut percentiles = Vec::new();
    for question in questions {
        match (question, question.answer(found)) {
            (_, Answer::Chance { computed, .. }) => record = record.with(question.key(), computed),
            (&Question::Percentile(percent), Answer::Total(total)) => {
                percentiles.push((percent, total))
            }
            (_, Answer::Total(_)) => unreachable!("only a percentile is a total"),
        }
    }
    if percentiles.is_empty() {
        return record;
    }
    record.list("percentiles", percentiles.into_iter(), |record, (percent, total)| {
        record.with("percent", percent).total(["value", "exact"], total)
    })
}

fn results<T: Found>(
    study: &Study<'_, T>,
    fields: impl for<'a> Fn(Record<'a>, &'a T) -> Record<'a> + Copy,
) -> impl Serialize {
    Lazy(move || study.findings().map(move |finding| Described(finding, fields)))
}

/// A finding, and what gives its fields.
struct Described<T, F>(Finding<T>, F);

impl<T, F: for<'a> Fn(Record<'a>, &'a T) -> Record<'a>> Serialize for Described<T, F> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Whole<Own, Variables> {
            #[serde(flatten)]
            own: Own,
            variables: Variables,
        }
        let Finding { name, notation, found, variables: given, .. } = &self.0;
        let record = Record::default().with("name", name.as_deref()).with("notation", &**notation);
        let own = self.1(record, found);
        Whole { own, variables: variables(given.iter()) }.serialize(serializer)
    }
}
