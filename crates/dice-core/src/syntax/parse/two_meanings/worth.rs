//! Slips that show in what a die can be worth: `3d6min8`, `2d6>=7`, `2d6x10`, `chance(25)`.
//!
//! That may depend on a variable. So each becomes a plain check, which runs once its numbers
//! are known, and the hint is added here if it fails.

use alloc::format;

use super::COUNT_OR_TOTAL;
use crate::error::{Error, ErrorKind};
use crate::meaning::{Action, Amount, Check, Condition, Probability};
use crate::syntax::ast::{Ast, Node, Rule, Term};
use crate::syntax::hints::{TypedTerm, is_arithmetic, up_to_end};

pub(crate) fn check_for(action: &Action, term: &Term) -> Option<Check> {
    match action {
        Action::Min(Amount::Literal(_)) | Action::Max(Amount::Literal(_)) => {
            Some(Check::ClampIsInReach)
        }
        Action::Count(..) if !term.keeps_one() || term.adds_dice() => {
            Some(Check::CountTellsDiceApart)
        }
        _ => None,
    }
}

/// Offers what may have been meant, if `error` lies at a modifier or a `chance` that is such a slip.
#[cold]
pub(crate) fn advise(error: Error, notation: &str, ast: &Ast) -> Error {
    let span = error.span();
    let is_chance = |node: &&Node| {
        node.as_rule() == Some(&Rule::Chance(Probability::Fraction))
            && Some(node.span.range()) == span
    };
    if let Some(chance) =
        ast.nodes.iter().find(is_chance).filter(|_| error.kind() == ErrorKind::OutOfRange)
    {
        let mut open = chance.span.of(notation).chars();
        open.next_back();
        return error
            .offer("for a percentage, write", format_args!("{}%)", open.as_str().trim_end()));
    }
    let found = ast.nodes.iter().find_map(|node| {
        let slip = node.modifiers().iter().find(|one| Some(one.span.range()) == span)?;
        Some((TypedTerm { notation, term: node.as_term()?, end: node.span.end() }, slip))
    });
    let Some((typed, slip)) = found else { return error };
    let others = || typed.with_only(&|one| one.span != slip.span);
    let clamp = |error: Error, [total, each]: [&'static str; 2], function, bound| {
        let before = &notation[typed.term.start..slip.span.start()];
        let (name, after) = (slip.spelling, &notation[slip.span.end()..typed.end]);
        error
            .offer(total, format_args!("{function}({bound}, {})", others()))
            .offer(each, format_args!("{before}{name}({bound}){after}"))
    };
    match (error.kind(), &slip.action) {
        (ErrorKind::Ambiguous, Action::Min(Amount::Literal(min))) => {
            clamp(error, ["to raise the total, write", "to raise each die, write"], "max", min)
        }
        (ErrorKind::Ambiguous, Action::Max(Amount::Literal(max))) => {
            clamp(error, ["to cap the total, write", "to cap each die, write"], "min", max)
        }
        (ErrorKind::Ambiguous, Action::Count(..)) => {
            let rest =
                Some(up_to_end(&notation[typed.end..], true)).filter(|rest| is_arithmetic(rest));
            let error = error.with_hint(COUNT_OR_TOTAL).offer(
                "a count needs a number that some dice pass and some fail; to compare the total, write",
                typed.as_total(slip) + rest.unwrap_or(""),
            );
            if slip.action.is_literal() || typed.term.has_failures() {
                return error;
            }
            error.offer("to count whatever the number is, write", typed.as_reader(slip))
        }
        (ErrorKind::InvalidModifier, Action::Explode(_, Some(Condition::Faces(faces))))
            if slip.spelling == "x" && faces.len() == 1 =>
        {
            error.offer("`x` explodes; to multiply, write", format!("{}*{}", others(), faces[0]))
        }
        _ => error,
    }
}
