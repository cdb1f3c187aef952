//! Text that could be rolled, but often means something else. It is refused once the line is whole.
//!
//! Each doubt has a spelling that keeps the plain meaning, which is the one that release 0.1 rolled.

mod counts;
mod labels;
mod percentiles;
mod ranges;
mod tables;
mod terms;

use alloc::string::String;

pub(crate) use ranges::first_range;

use super::Parsed;
use super::ast::{Kind, Node};
use super::survey::Line;
use crate::error::{Error, Result};
use crate::span::Span;

pub(crate) struct Doubt {
    /// With an offer of each meaning.
    pub(crate) error: Error,
    /// A part of the text, and what to put there to keep its plain meaning.
    kept: (Span, String),
}

impl Doubt {
    /// `error` lies at the text that `kept` replaces, and has already offered the other meaning.
    fn new(error: Error, span: Span, advice: &'static str, kept: String) -> Self {
        Self { error: error.at(span).offer(advice, &kept), kept: (span, kept) }
    }
}

impl Parsed {
    pub(crate) fn first_doubt(&self) -> Option<Doubt> {
        let nodes = &self.ast.nodes;
        let may_raise_one = |(index, node): (usize, &Node)| match &node.kind {
            Kind::Term(term) => {
                term.count().is_some() || term.is_group() || term.is_percentile_die()
            }
            Kind::Label { .. } => nodes[index - 1].as_term().is_none(),
            _ => node.as_choice().is_some_and(|choice| !choice.is_weighted),
        };
        first_range(&self.text, nodes).or_else(|| {
            let line = nodes.iter().enumerate().any(may_raise_one).then(|| Line::new(self))?;
            (0..nodes.len()).find_map(|index| line.doubt_at(index))
        })
    }
}

impl Line<'_> {
    fn doubt_at(&self, index: usize) -> Option<Doubt> {
        match self.typed(index) {
            None => (self.label_on_number(index).or_else(|| self.misfit_table(index)))
                .or_else(|| self.fraction_of_percent(index)),
            Some(typed) if typed.term.is_group() => {
                self.group_of_totals(index, typed).or_else(|| self.counts_entries(index, typed))
            }
            Some(typed) => self.face_not_cap(typed).or_else(|| self.counts_dice(index, typed)),
        }
    }
}

/// Parses text whose plain meaning is known to be the one that is meant, and spells it so where it is in doubt.
pub(crate) fn read_plainly(notation: &str) -> Result<Parsed> {
    let mut parsed = Parsed::in_doubt(notation)?;
    // Each spelling is longer than what it replaces, so the limit on text ends this.
    while let Some(Doubt { kept: (span, kept), .. }) = parsed.first_doubt() {
        let (before, after) = (&parsed.text[..span.start()], &parsed.text[span.end()..]);
        parsed = Parsed::in_doubt(&[before, &kept, after].concat())?;
    }
    Ok(parsed)
}
