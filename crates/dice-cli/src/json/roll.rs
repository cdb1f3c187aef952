use std::io::{self, Write};

use dice_core::Outcome;
use dice_records::Fields;

use super::record::Record;
use super::refusal::Error;
use super::write;
use crate::failure::Refusal;
use crate::remark::{self, Remark};
use crate::request::Request;

/// Written a result at a time, so that a list of any length needs the memory of one roll, and of its notes.
pub(crate) struct Document {
    separator: &'static str,
    notes: Vec<Remark>,
}

impl Document {
    pub(crate) fn begin(out: &mut impl Write, seed: Option<u64>) -> io::Result<Self> {
        write!(out, r#"{{"seed":"#)?;
        write(out, &seed.map(|seed| seed.to_string()))?;
        write!(out, r#","results":["#)?;
        Ok(Self { separator: "", notes: Vec::new() })
    }

    pub(crate) fn add(
        &mut self,
        out: &mut impl Write,
        request: &Request,
        outcome: &Outcome,
    ) -> io::Result<()> {
        let mut left = outcome.draws();
        for (index, result) in outcome.results().enumerate() {
            let draws;
            (draws, left) = left.split_at(result.dice().map(|die| die.faces().len()).sum());
            write!(out, "{}", std::mem::replace(&mut self.separator, ","))?;
            let record = Record::default()
                .with("name", request.name.as_deref())
                .with("comment", request.expression.comment())
                .with("input", request.expression.text());
            let record = dice_records::draws(record, draws);
            write(out, &dice_records::result(record, result, request.notation(index)))?;
        }
        self.notes.extend(remark::after_use(request));
        Ok(())
    }

    pub(crate) fn end(self, out: &mut impl Write, refusals: &[Refusal]) -> io::Result<()> {
        write!(out, r#"],"notes":"#)?;
        write(out, &self.notes)?;
        let errors: Vec<Error<'_>> = refusals.iter().map(Error::from).collect();
        if let Some(first) = errors.first() {
            write!(out, r#","error":"#)?;
            write(out, first)?;
            write!(out, r#","errors":"#)?;
            write(out, &errors)?;
        }
        writeln!(out, "}}")
    }
}
