//! Dice and groups that other games or rollers read in another way.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Doubt;
use crate::error::refusal;
use crate::meaning::{Action, Amount, End};
use crate::span::Span;
use crate::syntax::ast::{Subject, Term};
use crate::syntax::hints::TypedTerm;
use crate::syntax::is_blank;
use crate::syntax::survey::Line;

/// A spelling lists the dice of an entry one by one only up to this many.
const MAX_LISTED: i64 = 12;

impl Line<'_> {
    /// `1d8x3=8`, which Foundry reads as at most 3 explosions on 8.
    pub(super) fn face_not_cap(&self, typed: TypedTerm<'_>) -> Option<Doubt> {
        let (modifiers, place) = (&typed.term.modifiers, typed.term.count_after_a_cap()?);
        let (capped, test) = (&modifiers[place - 1], &modifiers[place]);
        let (Action::Count(comparison, Amount::Literal(threshold)), false) =
            (&test.action, test.after_space)
        else {
            return None;
        };
        let (die, cap) = (typed.term.sides()?.literal_die().ok()??, capped.lone_face()?);
        let (verb, more, worth) = match capped.spelling {
            "x" => ("explodes on", " + @again", String::from("@face")),
            "r" => ("rerolls", "", format!("(if @again then {die} else @face)")),
            _ => ("rerolls", " + @again", String::from("(if @again then 0 else @face)")),
        };
        let symbol = comparison.symbol();
        let count = match typed.term.subject {
            Subject::Dice { count: Amount::Literal(count), .. } if modifiers.len() == 2 => {
                Some(count)
            }
            _ => None,
        };
        let spelling = count.map(|count| {
            format!(
                "(let @dice = {count}, @left = {cap}, @sum = 0 while @dice > 0 do @face = {die}, \
                 @again = @left > 0 and @face {symbol} {threshold}, @left = @left - @again, \
                 @dice = @dice - 1{more}, @sum = @sum + {worth} in @sum)"
            )
        });
        let error =
            refusal!(Ambiguous, "{cap} may be the face that this {verb}, or how often it may");
        let error = match spelling {
            Some(spelling) => error.offer("for a limit, write", spelling),
            None => {
                error.offer("for a limit, use a loop; for a limit of one, write it as in", "d8xo=8")
            }
        };
        let (span, number) = (Span::new(typed.term.start, typed.end), capped.span.of(self.text));
        let number = capped.span.start() + number.find(|next| !char::is_alphabetic(next))?;
        let kept =
            format!("{}={}", &self.text[span.start()..number], &self.text[number..span.end()]);
        Some(Doubt::new(error, span, "for a face, and then a count, write", kept))
    }

    /// `{2d6,d8}k2`
    ///
    /// `{2d6,d12}kh` and `{3d6,3d6,3d6}k2` are ordinary. So more than one entry must be kept, and the dice must
    /// differ, which is the only reason to make a group of one pool.
    pub(super) fn group_of_totals(&self, index: usize, typed: TypedTerm<'_>) -> Option<Doubt> {
        let Subject::Group { entries } = &typed.term.subject else { return None };
        let (first, operands) = (typed.term.modifiers.first()?, self.tree.operands(index));
        let (entries, mut differ, mut several) = (&operands[..entries.len()], false, Vec::new());
        for &entry in entries {
            let (node, dice) = (&self.nodes[entry], self.typed(entry)?.term);
            let count = node.dice_count()?.literal();
            if dice.modifiers.iter().any(|one| one.action.selects() || one.action.is_count()) {
                return None;
            }
            differ |= dice.sides() != self.typed(entries[0])?.term.sides();
            if count.is_none_or(|count| count > 1) && !node.bracketed {
                several.push(node.span);
            }
        }
        let entry = several.first().filter(|_| differ && !typed.term.keeps_one())?.of(self.text);
        let spelling = match (self.one_by_one(entries), &first.action) {
            (Some(dice), _) => Some(format!("{{{dice}}}{}", typed.after_dice())),
            (_, Action::Keep(end, Some(kept))) if typed.term.modifiers.len() == 1 => {
                let pool: Vec<String> =
                    entries.iter().map(|&entry| self.quote(entry).into()).collect();
                let kept = kept.literal().map_or(self.quote(index - 1).into(), |n| n.to_string());
                let end = if *end == End::Highest { "highest" } else { "lowest" };
                Some(format!("sum_{end}({}, {kept})", pool.join("+")))
            }
            _ => None,
        };
        let error =
            refusal!(Ambiguous, "in this group, `{entry}` may be one total or separate dice");
        let error = match spelling {
            Some(spelling) => error.offer("for separate dice, write", spelling),
            None => error.offer("for separate dice, use a reader, as in", "sum_highest(2d6+d8, 2)"),
        };
        let span = self.nodes[index].span;
        let mut kept = String::from(span.of(self.text));
        for entry in several.iter().rev() {
            kept.insert(entry.end() - span.start(), ')');
            kept.insert(entry.start() - span.start(), '(');
        }
        Some(Doubt::new(error, span, "for totals, write", kept))
    }

    /// `d6,d6,d8` for the entries `2d6` and `d8`.
    fn one_by_one(&self, entries: &[usize]) -> Option<String> {
        let mut dice = Vec::new();
        for &entry in entries {
            let (node, text) = (&self.nodes[entry], self.quote(entry));
            let count = node.dice_count()?.literal().filter(|&count| count <= MAX_LISTED)?;
            let die = text.trim_start_matches(|first: char| first.is_numeric() || is_blank(first));
            match node.bracketed {
                _ if node.as_term()?.deck().is_some() => return None,
                true => dice.push(format!("({text})")),
                false => dice.extend((0..count).map(|_| die.to_string())),
            }
        }
        Some(dice.join(","))
    }
}

impl Term {
    /// The index of its count, if only a space before that tells the face of the last modifier from a cap.
    ///
    /// `5d10x10>=8` and `5d10r1>=8` are ordinary pools. So the number must not be the highest face, and the
    /// comparison must hold for the face that explodes or is rerolled by default.
    pub(crate) fn count_after_a_cap(&self) -> Option<usize> {
        let place = self.modifiers.iter().position(|one| one.action.is_count())?;
        let capped = &self.modifiers[place.checked_sub(1)?];
        let Action::Count(comparison, Amount::Literal(threshold)) = self.modifiers[place].action
        else {
            return None;
        };
        let (lowest, highest) = self.sides()?.literal_die().ok()??.range();
        let usual = match capped.spelling {
            "x" => highest,
            "r" | "rr" => lowest,
            _ => return None,
        };
        (capped.lone_face()? != highest && comparison.holds(usual, threshold)).then_some(place)
    }
}
