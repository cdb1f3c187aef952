//! The documents of `dice table`.

use std::io::{self, Write};

use dice_tables::{Drops, Rates, Table};
use serde::Serialize;

use super::record::Record;
use super::refusal::{Error, Errors};
use super::{variables, write};
use crate::failure::Refusal;
use crate::rated::Rated;

/// Written a roll at a time, so that any number of them needs the memory of one.
pub(crate) struct Rolls {
    separator: &'static str,
}

impl Rolls {
    pub(crate) fn begin(
        out: &mut impl Write,
        table: &Table,
        seed: Option<u64>,
    ) -> io::Result<Self> {
        write!(out, r#"{{"table":"#)?;
        write(out, &table.name())?;
        write!(out, r#","seed":"#)?;
        write(out, &seed.map(|seed| seed.to_string()))?;
        write!(out, r#","rolls":["#)?;
        Ok(Self { separator: "" })
    }

    pub(crate) fn add(&mut self, out: &mut impl Write, drops: &Drops) -> io::Result<()> {
        write!(out, "{}", std::mem::replace(&mut self.separator, ","))?;
        write(out, &dice_records::drops(Record::default(), drops))
    }

    pub(crate) fn end(self, out: &mut impl Write, refusal: Option<&Refusal>) -> io::Result<()> {
        write!(out, "]")?;
        if let Some(refusal) = refusal {
            write!(out, r#","error":"#)?;
            write(out, &Error::from(refusal))?;
        }
        writeln!(out, "}}")
    }
}

/// A sweep has `results`. Otherwise the fields of the one result are the document's own.
pub(crate) fn rates<'a>(rated: &'a Rated<'_>) -> impl Serialize + 'a {
    #[derive(Serialize)]
    struct Document<'a, Found> {
        table: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        seed: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        trials: Option<u64>,
        #[serde(flatten)]
        only: Option<Found>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        results: Vec<Found>,
        #[serde(flatten)]
        errors: Errors<'a>,
    }
    #[derive(Serialize)]
    struct Found<Own, Variables> {
        #[serde(flatten)]
        own: Own,
        variables: Variables,
    }
    let found = |(combination, rates): &'a (usize, Rates)| Found {
        own: dice_records::rates(Record::default(), rates),
        variables: serde_json::json!(variables(rated.sweep.variables(*combination).iter())),
    };
    let mut results: Vec<_> = rated.found.iter().map(found).collect();
    Document {
        table: rated.table.name(),
        seed: rated.run.map(|run| run.seed.to_string()),
        trials: rated.run.map(|run| run.trials),
        only: results.pop_if(|_| !rated.sweep.is_swept()),
        results,
        errors: Errors::new(&rated.refusals),
    }
}

pub(crate) fn check(tables: usize, refusals: &[Refusal]) -> impl Serialize {
    #[derive(Serialize)]
    struct Check<'a> {
        tables: usize,
        #[serde(flatten)]
        errors: Errors<'a>,
    }
    Check { tables, errors: Errors::new(refusals) }
}
