//! Tables whose rows do not fit the dice that they look up.

use alloc::format;
use alloc::vec::Vec;

use super::Doubt;
use crate::error::refusal;
use crate::meaning::{Action, Binary, Key, Reroll};
use crate::span::Span;
use crate::syntax::ast::{Kind, Node, Subject, Term};
use crate::syntax::characters::plain;
use crate::syntax::survey::Line;
use crate::total::Total;

// A subject that passes one of these is not checked, so that parsing stays quick.
const MOST_TOTALS: i64 = 10_000;
const MOST_LISTED_DICE: i64 = 12;
const MOST_PAIRS: usize = 2_000;

impl Line<'_> {
    /// `table(d6, 1..2: "a", 4..6: "b")`, `table(d100, 1..99: "a", 00: "b")`
    pub(super) fn misfit_table(&self, index: usize) -> Option<Doubt> {
        let choice = self.nodes[index].as_choice()?;
        if choice.is_weighted || choice.worked_out > 0 {
            return None;
        }
        let parts = self.tree.operands(index);
        let (subject, dice) = (self.parsed.within(parts[0]), self.quote(parts[0]));
        if subject.last()?.bracketed || !subject.iter().any(Node::has_dice) {
            return None;
        }
        let (totals, place) = (totals(subject)?, subject.last()?.span);
        let doubt = |error| Some(Doubt { error, kept: (place, format!("({dice})")) });
        let mut has_row = alloc::vec![false; totals.len()];
        for (&key, &row) in choice.keys.iter().zip(&parts[1..]) {
            let [low, high] = key.ends(&[]);
            let rows = totals.partition_point(|&total| low.is_some_and(|low| total < low))
                ..totals.partition_point(|&total| high.is_none_or(|high| total <= high));
            let (written, start) =
                (self.nodes[row].whole.of(self.text), self.nodes[row].whole.start());
            let written = written[..written.find(|next| plain(next) == ':')?].trim_end();
            let span = Span::new(start, start + written.len());
            let is_zero =
                low == Some(Total::ZERO) && written.chars().map(plain).take(2).eq(['0'; 2]);
            if is_zero && totals[0] > 0 {
                let error = refusal!(OutOfRange, "`{dice}` never gives `00`, which is 0").at(span);
                return doubt(error.with_hint("percentile dice run from 1 to 100, so write `100`"));
            }
            if rows.is_empty() && key != Key::Range(None, None) {
                let (least, most) = (totals[0], totals[totals.len() - 1]);
                let error = refusal!(OutOfRange, "`{dice}` never gives `{written}`").at(span);
                return doubt(error.with_hint(format_args!(
                    "its totals lie from {least} to {most}, so correct the key or the dice; to keep a row that never comes, write `({dice})`"
                )));
            }
            has_row[rows].fill(true);
        }
        let missed = totals[has_row.iter().position(|&has_row| !has_row)?];
        let error = refusal!(OutOfRange, "`{dice}` can give {missed}, and no row matches that");
        doubt(error.at(place).with_hint("widen a key, or end the table with an `else` row"))
    }
}

/// Every total that some nodes can have, ascending, if they are arithmetic on plain dice.
fn totals(nodes: &[Node]) -> Option<Vec<Total>> {
    let mut stack = Vec::<Vec<Total>>::new();
    for node in nodes {
        let next = match &node.kind {
            Kind::Label { .. } => continue,
            Kind::Number(number) => alloc::vec![*number],
            Kind::Term(term) => totals_of_term(term)?,
            Kind::Between => match (&stack.pop()?[..], &stack.pop()?[..]) {
                (&[high], &[low]) if high.subtract(low).ok()? < MOST_TOTALS => {
                    (low.to_integer()?..=high.to_integer()?).map(Total::from).collect()
                }
                _ => return None,
            },
            Kind::Unary(unary) => distinct(stack.pop()?.iter().map(|&x| unary.apply(x).ok()))?,
            Kind::Binary(binary) => {
                let right = stack.pop()?;
                paired(&stack.pop()?, *binary, &right)?
            }
            _ => return None,
        };
        stack.push(Some(next).filter(|next| !next.is_empty())?);
    }
    stack.pop()
}

fn totals_of_term(term: &Term) -> Option<Vec<Total>> {
    let Subject::Dice { count, sides, .. } = &term.subject else { return None };
    let leaves_every_face = |action: &Action| {
        action.selects() || matches!(action, Action::Sort(_) | Action::Reroll(Reroll::Once, _))
    };
    if sides.symbols().is_some() || !term.modifiers.iter().all(|one| leaves_every_face(&one.action))
    {
        return None;
    }
    let die = sides.literal_die().ok().flatten().filter(|_| term.operand_count == 0)?;
    let (kept, (low, high)) = (term.kept(count.literal()?), die.range());
    let (least, most) = (low.checked_mul(kept)?, high.checked_mul(kept)?);
    match die.custom_faces() {
        _ if most.checked_sub(least)? >= MOST_TOTALS => None,
        None => Some((least..=most).map(Total::from).collect()),
        Some(_) if kept > MOST_LISTED_DICE => None,
        Some(faces) => {
            let faces = distinct(faces.iter().map(|&face| Some(face.into())))?;
            let add_die = |sums: Vec<Total>, _| paired(&sums, Binary::Add, &faces);
            (0..kept).try_fold(alloc::vec![Total::ZERO], add_die)
        }
    }
}

fn paired(left: &[Total], binary: Binary, right: &[Total]) -> Option<Vec<Total>> {
    if left.len() * right.len() > MOST_PAIRS {
        return None;
    }
    distinct(left.iter().flat_map(|&a| right.iter().map(move |&b| binary.apply(a, b).ok())))
}

fn distinct(totals: impl Iterator<Item = Option<Total>>) -> Option<Vec<Total>> {
    let mut totals: Vec<Total> = totals.collect::<Option<_>>()?;
    totals.sort_unstable();
    totals.dedup();
    Some(totals)
}
