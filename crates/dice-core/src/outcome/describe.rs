//! Walks a result's item as its roll did, and writes each node with its dice.

use alloc::string::String;
use core::fmt;
use core::ops::Range;

use super::describe_rule::Story;
use super::description::Description;
use super::draft::Draft;
use super::{Outcome, RollResult, RolledDie, Term, TermKind};
use crate::meaning::{Node, Op};
use crate::syntax::{Pen, PieceKind, written};

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut description = Description::new();
        self.results().enumerate().try_for_each(|(index, result)| {
            f.write_str(if index == 0 { "" } else { "; " })?;
            f.write_str(description.plain(result, false))
        })
    }
}

impl fmt::Display for RollResult<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Description::new().plain(*self, f.alternate()))
    }
}

impl fmt::Display for RolledDie<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&written(&mut |_| String::new(), &|pen| write_die(*self, pen)))
    }
}

impl Description {
    fn plain(&mut self, result: RollResult<'_>, in_steps: bool) -> &str {
        self.draft.start(false);
        self.write(result, in_steps);
        self.text()
    }

    pub(super) fn write(&mut self, result: RollResult<'_>, in_steps: bool) {
        let parsed = result.breakdown.parsed();
        let (item, mut story) =
            (&parsed.tree.items[result.record.item], Story::new(parsed, result, self));
        parsed.tree.walk(item.root, &mut story).expect("telling cannot fail");
        story.finish(in_steps);
        if !in_steps {
            end_in_total(&mut self.draft, result, item.is_rule);
        }
    }
}

impl Story<'_> {
    /// Writes a node whose operands are all written, and what the terms that it added came to.
    pub(super) fn write_whole(&mut self, node: &Node, own: Range<u32>) {
        let (index, entries) = (own.clone().last(), own.start..own.end.saturating_sub(1));
        let term = self.term(index);
        let value = match node.op() {
            Some(&Op::Variable(slot)) => Some(self.result.breakdown.values[slot]),
            _ => term.filter(|term| term.is_number()).map(Term::subtotal),
        };
        self.write_node(node, entries.clone(), value);
        match term {
            Some(term) if term.kind().has_dice() || term.kind() == TermKind::Group => {
                self.draft.pen().marks(" (");
                for (place, die) in term.dice().enumerate() {
                    self.draft.pen().marks(if place == 0 { "" } else { ", " });
                    self.write_die(die);
                }
                for index in entries {
                    self.draft.pen().marks(if index == own.start { "" } else { ", " });
                    let before = self.draft.close();
                    self.term(Some(index))
                        .into_iter()
                        .for_each(|entry| write_entry(entry, self.draft.pen()));
                    let entry = self.draft.close();
                    let entry = self.draft.of_term(entry, Some(index));
                    [before, entry].into_iter().for_each(|text| self.draft.put(text));
                }
                self.draft.pen().marks(")");
            }
            Some(term) if term.kind() != TermKind::Value && has_value(term) => {
                self.draft.pen().marks(" (");
                write_value(term, self.draft.pen());
                self.draft.pen().marks(")");
            }
            _ => {}
        }
        // A label that adds no term belongs to the dice or group before it.
        let is_label = matches!(node.op(), Some(Op::Label { .. }));
        let text = self.draft.close();
        let text = self.draft.of_term(text, if is_label { own.end.checked_sub(1) } else { index });
        self.put(node, text);
    }

    pub(super) fn write_die(&mut self, die: RolledDie<'_>) {
        self.draft.sheet.die = Some(die.index() as u32);
        write_die(die, self.draft.pen());
        self.draft.sheet.die = None;
    }
}

/// Adds the total to a finished line, unless a rule's line is the total or ends in a branch that is.
fn end_in_total(Draft { fair, .. }: &mut Draft, result: RollResult<'_>, is_rule: bool) {
    let write_total = |pen: &mut dyn Pen| match result.word() {
        Some(word) => pen.word(word),
        None => pen.number(PieceKind::Total, result.total()),
    };
    let end = fair.end();
    write_total(fair);
    let (line, total) = fair.text.split_at(end.byte);
    let before = line.strip_suffix(total).filter(|_| is_rule);
    match before.filter(|before| before.is_empty() || before.ends_with(": ")).map(str::len) {
        Some(_) if result.word().is_some() => return fair.truncate(end),
        // The same text is written again, so that it is the total's piece.
        Some(start) => fair.cut_at(start),
        None => {
            fair.truncate(end);
            <dyn Pen>::marks(fair, " = ");
        }
    }
    write_total(fair);
}

/// Whether a term has a value to show. Symbol dice have none.
pub(super) fn has_value(term: Term<'_>) -> bool {
    term.is_number() || term.word().is_some()
}

pub(super) fn write_value(term: Term<'_>, pen: &mut dyn Pen) {
    match term.word() {
        Some(word) => pen.word(word),
        // As the game gave it: `@crit (12.5)`.
        None if matches!(term.node().op(), Some(Op::Variable(_))) => {
            pen.piece(PieceKind::Value, &term.subtotal().decimal(), Some(term.subtotal()))
        }
        None => pen.number(PieceKind::Value, term.subtotal()),
    }
}

fn write_die(die: RolledDie<'_>, pen: &mut dyn Pen) {
    let is_chance = die.term.kind == TermKind::Chance;
    mark(pen, die.is_dropped(), PieceKind::DropStart, "~");
    match die.face_symbols() {
        Some(symbols) => die.breakdown.parsed().write_face(symbols, pen),
        // The face only says which number or card it is.
        None if matches!(die.term.kind, TermKind::Between | TermKind::Deal) => {
            pen.number(PieceKind::Value, die.value().into())
        }
        None if is_chance => pen.keyword(answer(die.is_success())),
        None => write_faces(die, pen),
    }
    mark(pen, die.is_thrown_again(), PieceKind::ThrownAgain, "^");
    write_verdict(pen, die.is_success() && !is_chance, die.is_failure(), die.is_dropped());
}

pub(super) fn answer(holds: bool) -> PieceKind {
    if holds { PieceKind::Yes } else { PieceKind::No }
}

fn write_faces(die: RolledDie<'_>, pen: &mut dyn Pen) {
    let mut separator = "";
    for face in die.faces() {
        pen.marks(separator);
        pen.number(PieceKind::Face, face.value().into());
        mark(pen, face.is_rerolled(), PieceKind::Rerolled, "r");
        mark(pen, face.is_exploded(), PieceKind::Exploded, "!");
        separator = if face.is_rerolled() { " " } else { "+" };
    }
    let stood = die.faces().iter().filter(|face| !face.is_rerolled());
    if !stood.map(|face| face.value()).eq([die.value()]) {
        pen.marks("=");
        pen.number(PieceKind::Value, die.value().into());
    }
}

fn write_entry(entry: Term<'_>, pen: &mut dyn Pen) {
    mark(pen, entry.is_dropped(), PieceKind::DropStart, "~");
    pen.number(PieceKind::Value, entry.subtotal());
    write_verdict(pen, entry.is_success(), entry.is_failure(), entry.is_dropped());
}

fn write_verdict(pen: &mut dyn Pen, is_success: bool, is_failure: bool, is_dropped: bool) {
    mark(pen, is_success, PieceKind::Success, "*");
    mark(pen, is_failure, PieceKind::Failure, "f");
    mark(pen, is_dropped, PieceKind::DropEnd, "~");
}

fn mark(pen: &mut dyn Pen, applies: bool, kind: PieceKind, text: &str) {
    if applies {
        pen.write(kind, text);
    }
}
