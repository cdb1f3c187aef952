//! The breakdown of a rule: what it did, a step on each line, and then what each label came to.

use std::io::{self, Write};

use anstyle::Style;
use dice_core::{RollResult, TermKind};

use super::numbers::total;
use super::{safe, width};

/// Whether a row for each term could not tell what happened.
pub(super) fn is_rule(result: RollResult<'_>) -> bool {
    use TermKind::{Between, Chance, Deal, Dice, Entry, Group, Value};
    let is_plain = |kind| matches!(kind, Dice | Chance | Between | Deal | Entry | Group | Value);
    let mut terms = result.terms();
    result.word().is_some() || terms.any(|term| !term.is_number() || !is_plain(term.kind()))
}

pub(super) fn write(
    out: &mut impl Write,
    result: RollResult<'_>,
    margin: usize,
    columns: usize,
) -> io::Result<()> {
    for line in format!("{result:#}").lines() {
        let step = line.trim_start_matches(' ');
        write_wrapped(out, &safe(step), margin + line.len() - step.len(), columns)?;
    }
    for label in result.labels().filter(|_| result.word().is_none()) {
        if let Ok(share) = result.label_total(label) {
            writeln!(out, "{:margin$}[{}] = {}", "", safe(label), total(share, Style::new()))?;
        }
    }
    Ok(())
}

/// Breaks the line at a space where it would pass `columns`.
fn write_wrapped(
    out: &mut impl Write,
    line: &str,
    margin: usize,
    columns: usize,
) -> io::Result<()> {
    let mut column = 0;
    for (index, part) in line.split(' ').enumerate() {
        let mut gap = if index == 0 { margin } else { 1 };
        if index > 0 && column + gap + width(part) > columns {
            writeln!(out)?;
            (column, gap) = (0, margin + 4);
        }
        write!(out, "{:gap$}{part}", "")?;
        column += gap + width(part);
    }
    writeln!(out)
}
