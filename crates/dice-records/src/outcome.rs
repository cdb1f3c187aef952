//! What a roll gave.

use std::rc::Rc;

use dice_core::{Face, Role, RollResult, RolledDie, Term, Total};

use crate::fields::{Fields, Value};

/// One result of an outcome, whose tidy notation is `notation`.
pub fn result<'a, R: Fields<'a>>(record: R, result: RollResult<'a>, notation: String) -> R {
    let first_die = result.dice().next().map_or(0, RolledDie::index);
    let roles: Rc<[Role]> = result.roles().collect();
    let role = move |die: RolledDie<'_>| roles[die.index() - first_die];
    record
        .with("notation", notation)
        .total(["total", "exact"], result.total())
        .with("word", result.word())
        .shown("description", result)
        .span(result.span())
        .list("labels", result.labels(), move |record, label| {
            // A label's total is null if it does not fit 64 bits, though the result's did.
            record.with("label", label).total(["total", "exact"], result.label_total(label).ok())
        })
        .list("names", result.names(), name)
        .list("terms", result.terms(), move |record, one| term(record, one, role.clone()))
}

/// Faces in draw order, which roll the same dice again.
pub fn draws<'a, R: Fields<'a>>(record: R, faces: &'a [i64]) -> R {
    record.with("draws", Value::Integers(faces.into()))
}

fn name<'a, R: Fields<'a>>(record: R, binding: Term<'a>) -> R {
    record
        .with("name", binding.name())
        .with("exact", binding.is_number().then(|| Value::Exact(binding.subtotal())))
        .with("word", binding.word())
}

fn term<'a, R: Fields<'a>>(
    record: R,
    term: Term<'a>,
    role: impl Fn(RolledDie<'a>) -> Role + Clone + 'a,
) -> R {
    record
        .with("kind", Value::Kind(term.kind().name()))
        .with("text", term.text())
        .span(term.span())
        .with("label", term.label())
        .with("sides", term.sides())
        .total(["subtotal", "exact"], term.subtotal())
        .with("word", term.word())
        .with("name", term.name())
        .with("parent", term.parent())
        .with("is_number", term.is_number())
        .with("is_custom", term.is_custom())
        .with("is_count", term.is_count())
        .with("is_subtracted", term.is_subtracted())
        .with("is_dropped", term.is_dropped())
        .with("is_success", term.is_success())
        .with("is_failure", term.is_failure())
        .list("dice", term.dice(), move |record, rolled| die(record, rolled, term, role(rolled)))
}

fn die<'a, R: Fields<'a>>(record: R, die: RolledDie<'a>, term: Term<'a>, role: Role) -> R {
    // A blank face has an empty list, and a numbered die has no list.
    let symbols = (!term.is_number()).then(|| Value::Texts(die.symbols().collect()));
    record
        .with("index", die.index())
        .total(["value", "exact"], Total::from(die.value()))
        .with("sides", die.sides())
        .with("symbols", symbols)
        .with("role", Value::Kind(role.name()))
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
        .list("faces", die.faces().iter(), face)
}

fn face<'a, R: Fields<'a>>(record: R, face: &Face) -> R {
    record
        .total(["value", "exact"], Total::from(face.value()))
        .with("is_rerolled", face.is_rerolled())
        .with("is_exploded", face.is_exploded())
}
