//! A roll: each total beside its notation, then the dice behind it.

use std::io::{self, Write};

use anstyle::Style;
use dice_core::{Outcome, RollResult, RolledDie, Term, TermKind};

use super::numbers::total;
use super::{CYAN, FAINT, GREEN, RED, STRONG, YELLOW};
use super::{pad_left, pad_right, paint, rule, safe, width};
use crate::request::Request;

const DROPPED: Style = FAINT.strikethrough();
/// Notation longer than this does not push its neighbours' totals aside.
const WIDEST_ALIGNED: usize = 32;

pub(crate) fn write(
    out: &mut impl Write,
    columns: usize,
    request: &Request,
    outcome: &Outcome,
) -> io::Result<()> {
    let name = request.name.as_ref().map(|name| paint(CYAN.bold(), name));
    let comment = request.expression.comment().filter(|comment| !comment.is_empty());
    let comment = comment.map(|comment| paint(FAINT, format_args!("# {comment}")));
    let title: Vec<String> = [name, comment].into_iter().flatten().collect();
    if !title.is_empty() {
        writeln!(out, "{}", title.join("  "))?;
    }
    let margin = if title.is_empty() { "" } else { "  " };
    let rows = outcome.results().enumerate().map(|(index, result)| {
        let what =
            if rule::is_rule(result) { "result".into() } else { safe(&request.notation(index)) };
        match result.word() {
            Some(word) => (what, paint(STRONG, format_args!("\"{word}\""))),
            None => (what, total(result.total(), STRONG)),
        }
    });
    for (head, result) in aligned(margin, rows).iter().zip(outcome.results()) {
        if rule::is_rule(result) {
            writeln!(out, "{head}")?;
            rule::write(out, result, margin.len() + 2, columns)?;
            continue;
        }
        match shown_terms(result)[..] {
            [only]
                if !matches!(only.kind(), TermKind::Group | TermKind::Entry | TermKind::Value) =>
            {
                write_row(out, head, &parts(result, only), columns)?;
            }
            ref terms => {
                writeln!(out, "{head}")?;
                let heads = aligned(&format!("{margin}  "), terms.iter().copied().map(term_row));
                for (head, &term) in heads.iter().zip(terms) {
                    write_row(out, head, &parts(result, term), columns)?;
                }
            }
        }
    }
    Ok(())
}

/// An entry is shown among the parts of its group, and needs a row only for its label.
fn shown_terms(result: RollResult<'_>) -> Vec<Term<'_>> {
    result.terms().filter(|term| term.kind() != TermKind::Entry || term.label().is_some()).collect()
}

fn term_row(term: Term<'_>) -> (String, String) {
    let label = term.label().map(|label| format!("[{label}]")).unwrap_or_default();
    if term.is_dropped() {
        (paint(DROPPED, format_args!("~{}{label}~", term.text())), total(term.subtotal(), FAINT))
    } else {
        (safe(&format!("{}{label}", term.text())), total(term.subtotal(), Style::new()))
    }
}

/// `notation = total` for each row, with the signs one above another.
fn aligned(margin: &str, rows: impl Iterator<Item = (String, String)>) -> Vec<String> {
    let rows: Vec<_> = rows.collect();
    let left = rows.iter().map(|row| width(&row.0)).filter(|&left| left <= WIDEST_ALIGNED).max();
    let right = rows.iter().map(|row| width(&row.1)).max();
    let line = |(notation, total): &(String, String)| {
        let notation = pad_right(notation, left.unwrap_or(0));
        format!("{margin}{notation} = {}", pad_left(total, right.unwrap_or(0)))
    };
    rows.iter().map(line).collect()
}

/// The dice of a term, or the entries of a group.
fn parts(result: RollResult<'_>, term: Term<'_>) -> Vec<String> {
    if term.kind() != TermKind::Group {
        return term.dice().map(|rolled| die(rolled, term)).collect();
    }
    let is_its_entry = |inner: &Term<'_>| {
        let parent = inner.parent().and_then(|index| result.term(index));
        inner.kind() == TermKind::Entry && parent.is_some_and(|parent| parent.span() == term.span())
    };
    result.terms().filter(is_its_entry).map(entry).collect()
}

/// The engine's text for a die, with an arrow after a critical one.
fn die(die: RolledDie<'_>, term: Term<'_>) -> String {
    if !die.is_kept() {
        return paint(DROPPED, die);
    }
    // Two faces in three of a Fate die would be critical.
    let (arrow, critical) = match (die.is_natural_highest(), die.is_natural_lowest()) {
        (true, false) if !term.is_custom() => ("↑", Some(GREEN.bold())),
        (false, true) if !term.is_custom() => ("↓", Some(RED.bold())),
        _ => ("", None),
    };
    let style = match critical {
        _ if die.is_exploded() => YELLOW,
        Some(style) => style,
        None if die.is_success() => GREEN,
        None if die.is_failure() => RED,
        None if die.is_rerolled() => CYAN,
        None => Style::new(),
    };
    paint(style, format_args!("{die}{arrow}"))
}

fn entry(entry: Term<'_>) -> String {
    let subtotal = entry.subtotal();
    match (entry.is_dropped(), entry.is_success(), entry.is_failure()) {
        (true, ..) => paint(DROPPED, format_args!("~{subtotal}~")),
        (_, true, true) => format!("{subtotal}*f"),
        (_, true, _) => paint(GREEN, format_args!("{subtotal}*")),
        (.., true) => paint(RED, format_args!("{subtotal}f")),
        _ => subtotal.to_string(),
    }
}

/// `head  (part, part)`, broken between parts where it would pass `columns`.
fn write_row(out: &mut impl Write, head: &str, parts: &[String], columns: usize) -> io::Result<()> {
    write!(out, "{head}")?;
    let mut column = width(head);
    let indent = if column + 3 <= columns / 2 { column + 3 } else { 5 };
    for (index, part) in parts.iter().enumerate() {
        let (gap, open) = if index == 0 { ("  ", "(") } else { (" ", "") };
        let close = if index + 1 == parts.len() { ')' } else { ',' };
        let needed = open.len() + width(part) + 1;
        if column + gap.len() + needed > columns {
            column = indent - open.len();
            write!(out, "\n{}", " ".repeat(column))?;
        } else {
            column += gap.len();
            write!(out, "{gap}")?;
        }
        write!(out, "{open}{part}{close}")?;
        column += needed;
    }
    writeln!(out)
}
