//! Dice and groups that other games or rollers read in another way.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Line, Note, NoteKind};
use crate::notation::ast::{Modifier, Subject};
use crate::notation::hints::TypedTerm;
use crate::notation::is_blank;
use crate::program::{Action, Amount, Condition, End, Sides};
use crate::span::Span;

/// A spelling lists the dice of an entry one by one only up to this many.
const MAX_LISTED: i64 = 12;

impl Line<'_> {
    /// `d66`
    pub(super) fn digit_dice(&self, index: usize, typed: TypedTerm<'_>) -> Option<Note> {
        let &Subject::Dice { count, sides: Sides::Numbered(Amount::Literal(sides)), .. } =
            &typed.term.subject
        else {
            return None;
        };
        let (digit, places) = (sides % 10, sides.checked_ilog10()?);
        if places == 0
            || !matches!(digit, 3 | 4 | 6 | 8)
            || sides != digit * (10i64.pow(places + 1) / 9)
        {
            return None;
        }
        let tens = (1..=places).rev().map(|place| format!("d{digit}*{}+", 10i64.pow(place)));
        let digits = format!("{}d{digit}", tens.collect::<String>());
        let spelling = match (count, &typed.term.modifiers[..]) {
            (Amount::Literal(1), [] | [Modifier { action: Action::Count(..), .. }]) => {
                Some(format!("({digits})"))
            }
            (Amount::Literal(count), []) => Some(format!("repeat({count}, {digits})")),
            (_, []) => Some(format!("repeat({}, {digits})", self.quote(index - 1))),
            _ => None,
        };
        let message = format!(
            "this die has {sides} sides, and is not a d{digit} for each digit; to keep this meaning, write `d({sides})`"
        );
        let span = Span::new(typed.term.start, typed.term.start + typed.bare_dice().len());
        Some(Note::new(NoteKind::DigitDice, span, message, spelling))
    }

    /// `3d6x5`
    pub(super) fn x_explodes(&self, typed: TypedTerm<'_>) -> Option<Note> {
        let last = typed.term.modifiers.last().filter(|last| last.spelling == "x")?;
        let face = lone_face(last).filter(|_| typed.term.count().is_none())?;
        let dice = Span::new(typed.term.start, last.span.start()).of(self.text);
        let message = format!(
            "`x{face}` explodes on {face}, and does not multiply; to keep this meaning, write `x={face}`"
        );
        let span = Span::new(typed.term.start, typed.end);
        Some(Note::new(NoteKind::XExplodes, span, message, Some(format!("{dice}*{face}"))))
    }

    /// `1d8x3=8`, which Foundry reads as at most 3 explosions on 8.
    ///
    /// `5d10x10>=8` and `5d10r1>=8` are ordinary pools. So the number must not be the highest face, and the
    /// comparison must hold for the face that explodes or is rerolled by default.
    pub(super) fn face_not_cap(&self, typed: TypedTerm<'_>) -> Option<Note> {
        let modifiers = &typed.term.modifiers;
        let place = modifiers.iter().position(|one| one.action.is_count())?;
        let (capped, test) = (&modifiers[place.checked_sub(1)?], &modifiers[place]);
        let Action::Count(comparison, Amount::Literal(threshold)) = test.action else {
            return None;
        };
        let die = typed.term.sides()?.literal_die().ok()??;
        let ((lowest, highest), cap, letters) = (die.range(), lone_face(capped)?, capped.spelling);
        let (verb, usual, more, worth) = match letters {
            "x" => ("explodes on", highest, " + @again", String::from("@face")),
            "r" => ("rerolls", lowest, "", format!("(if @again then {die} else @face)")),
            "rr" => ("rerolls", lowest, " + @again", String::from("(if @again then 0 else @face)")),
            _ => return None,
        };
        if test.after_space || cap == highest || !comparison.holds(usual, threshold) {
            return None;
        }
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
        let message = format!(
            "this {verb} {cap} and then counts the dice that meet `{symbol}{threshold}`, so {cap} does not limit how often that happens; to keep this meaning, write `{letters}={cap}`"
        );
        Some(Note::new(
            NoteKind::FaceNotCap,
            Span::new(typed.term.start, typed.end),
            message,
            spelling,
        ))
    }

    /// `{2d6,d8}k2`
    ///
    /// `{2d6,d12}kh` and `{3d6,3d6,3d6}k2` are ordinary. So more than one entry must be kept, and the dice must
    /// differ, which is the only reason to make a group of one pool.
    pub(super) fn group_of_totals(&self, index: usize, typed: TypedTerm<'_>) -> Option<Note> {
        let Subject::Group { entries } = &typed.term.subject else { return None };
        let (operands, first) = (self.tree.operands(index), typed.term.modifiers.first()?);
        let (entries, mut differ, mut several) = (&operands[..entries.len()], false, None);
        let mut listed = Some(Vec::new());
        for &entry in entries {
            let (node, dice) = (&self.tree.nodes[entry], self.typed(entry)?.term);
            let count = node.dice_count()?.literal();
            if dice.modifiers.iter().any(|one| one.action.selects() || one.action.is_count()) {
                return None;
            }
            differ |= dice.sides() != self.typed(entries[0])?.term.sides();
            if count.is_none_or(|count| count > 1) && !node.bracketed {
                several.get_or_insert(self.quote(entry));
            }
            listed =
                listed.zip(count.filter(|&count| count <= MAX_LISTED)).map(|(mut all, count)| {
                    let die = self
                        .quote(entry)
                        .trim_start_matches(|c: char| c.is_numeric() || is_blank(c));
                    match node.bracketed {
                        true => all.push(format!("({})", self.quote(entry))),
                        false => all.extend((0..count).map(|_| die.to_string())),
                    }
                    all
                });
        }
        let several = several.filter(|_| differ && !typed.term.keeps_one())?;
        let spelling = match (listed, &first.action) {
            (Some(dice), _) => Some(format!("{{{}}}{}", dice.join(","), typed.after_dice())),
            (_, Action::Keep(end, Some(kept))) if typed.term.modifiers.len() == 1 => {
                let pool: Vec<String> =
                    entries.iter().map(|&entry| self.quote(entry).into()).collect();
                let kept = kept.literal().map_or(self.quote(index - 1).into(), |n| n.to_string());
                let end = if *end == End::Highest { "highest" } else { "lowest" };
                Some(format!("sum_{end}({}, {kept})", pool.join("+")))
            }
            _ => None,
        };
        let message = format!(
            "a group takes `{several}` as one total, and not as separate dice; to keep this meaning, write `({several})`"
        );
        Some(Note::new(NoteKind::GroupOfTotals, self.tree.nodes[index].span, message, spelling))
    }
}

/// The face that a modifier lists, if it lists one.
fn lone_face(modifier: &Modifier) -> Option<i64> {
    match modifier.action.condition()? {
        Condition::Faces(faces) if faces.len() == 1 => Some(faces[0]),
        _ => None,
    }
}
