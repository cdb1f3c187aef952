//! What a roll gave.

use std::rc::Rc;

use dice_core::{Face, Role, RollResult, RolledDie, Term, Total};

use crate::record::{Record, Value};

/// One result of an outcome, whose tidy notation is `notation`.
pub fn result(result: RollResult<'_>, notation: String) -> Record<'_> {
    // A label's total is null if it does not fit 64 bits, though the result's did.
    let label = move |label| {
        Record::default()
            .with("label", label)
            .total(["total", "exact"], result.label_total(label).ok())
    };
    let first_die = result.dice().next().map_or(0, RolledDie::index);
    let roles: Rc<[Role]> = result.roles().collect();
    let role = move |die: RolledDie<'_>| roles[die.index() - first_die];
    Record::default()
        .with("notation", notation)
        .total(["total", "exact"], result.total())
        .with("word", result.word())
        .with("description", result.to_string())
        .span(result.span())
        .list("labels", result.labels().map(label))
        .list("names", result.names().map(name))
        .list("terms", result.terms().map(move |one| term(one, role.clone())))
}

/// Faces in draw order, which roll the same dice again.
pub fn draws(faces: &[i64]) -> Record<'_> {
    Record::default().with("draws", Value::Integers(faces.into()))
}

fn name(binding: Term<'_>) -> Record<'_> {
    Record::default()
        .with("name", binding.name())
        .with("exact", binding.is_number().then(|| Value::Exact(binding.subtotal())))
        .with("word", binding.word())
}

fn term<'a>(term: Term<'a>, role: impl Fn(RolledDie<'a>) -> Role + Clone + 'a) -> Record<'a> {
    Record::default()
        .with("kind", term.kind().name())
        .with("text", term.text())
        .span(term.span())
        .with("label", term.label())
        .with("sides", term.sides())
        .total(["subtotal", "exact"], term.subtotal())
        .with("word", term.word())
        .with("name", term.name())
        .with("parent", term.parent().map(|index| index as u64))
        .with("is_number", term.is_number())
        .with("is_custom", term.is_custom())
        .with("is_count", term.is_count())
        .with("is_subtracted", term.is_subtracted())
        .with("is_dropped", term.is_dropped())
        .with("is_success", term.is_success())
        .with("is_failure", term.is_failure())
        .list("dice", term.dice().map(move |rolled| die(rolled, term, role(rolled))))
}

fn die<'a>(die: RolledDie<'a>, term: Term<'a>, role: Role) -> Record<'a> {
    // A blank face has an empty list, and a numbered die has no list.
    let symbols = (!term.is_number()).then(|| Value::Texts(die.symbols().collect()));
    Record::default()
        .with("index", die.index() as u64)
        .total(["value", "exact"], Total::from(die.value()))
        .with("sides", die.sides())
        .with("symbols", symbols)
        .with("role", role.name())
        .with("is_rerolled", die.is_rerolled())
        .with("is_exploded", die.is_exploded())
        .with("is_thrown_again", die.is_thrown_again())
        .with("is_extra", die.is_extra())
        .with("is_clamped", die.is_clamped())
        .with("is_dropped", die.is_dropped())
        .with("is_kept", die.is_kept())
        .with("is_success", die.is_success())
        .with("is_failure", die.is_failure())
        .with("is_natural_highest", die.is_natural_highest())
        .with("is_natural_lowest", die.is_natural_lowest())
        .list("faces", die.faces().iter().map(face))
}

fn face(face: &Face) -> Record<'_> {
    Record::default()
        .total(["value", "exact"], Total::from(face.value()))
        .with("is_rerolled", face.is_rerolled())
        .with("is_exploded", face.is_exploded())
}
