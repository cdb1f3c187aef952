//! The modifiers of a dice term or group.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Commas, Diceless, Parser};
use crate::error::{Error, Result, refusal};
use crate::meaning::{
    Action, Amount, Comparison, Condition, End, Explode, Extras, Reroll, Sides, Unary, Variant,
};
use crate::syntax::ast::{Kind, Modifier, Term};
use crate::syntax::characters::plain;
use crate::syntax::cursor::begins_comparison;

/// What a spelling stands for, before its number or condition is read.
#[derive(Clone, Copy)]
enum Word {
    Reroll(Reroll),
    Explode(Extras, Variant),
    Min,
    Max,
    Keep(End),
    Drop(End),
    Count,
    Fail,
    Sort(End),
}

/// A modifier up to its number or faces.
#[derive(Clone, Copy)]
struct Head {
    word: Word,
    spelling: &'static str,
    comparison: Option<Comparison>,
    start: usize,
    after_space: bool,
}

/// Each spelling comes before its own prefixes, so the longest match wins.
const SPELLINGS: [(&str, Word); 25] = [
    ("kh", Word::Keep(End::Highest)),
    ("kl", Word::Keep(End::Lowest)),
    ("k", Word::Keep(End::Highest)),
    ("!!o", Word::Explode(Extras::Chained, Variant::Once)),
    ("!!p", Word::Explode(Extras::Chained, Variant::Penetrating)),
    ("!!", Word::Explode(Extras::Chained, Variant::Unlimited)),
    ("!o", Word::Explode(Extras::AsTheTermNeeds, Variant::Once)),
    ("!p", Word::Explode(Extras::AsTheTermNeeds, Variant::Penetrating)),
    ("!", Word::Explode(Extras::AsTheTermNeeds, Variant::Unlimited)),
    ("xo", Word::Explode(Extras::AsTheTermNeeds, Variant::Once)),
    ("x", Word::Explode(Extras::AsTheTermNeeds, Variant::Unlimited)),
    ("eo", Word::Explode(Extras::Separate, Variant::Once)),
    ("e", Word::Explode(Extras::Separate, Variant::Unlimited)),
    ("rr", Word::Reroll(Reroll::UntilClear)),
    ("ro", Word::Reroll(Reroll::Once)),
    ("r", Word::Reroll(Reroll::Once)),
    ("dh", Word::Drop(End::Highest)),
    ("dl", Word::Drop(End::Lowest)),
    ("d", Word::Drop(End::Lowest)),
    ("min", Word::Min),
    ("max", Word::Max),
    ("f", Word::Fail),
    ("sa", Word::Sort(End::Lowest)),
    ("sd", Word::Sort(End::Highest)),
    ("s", Word::Sort(End::Lowest)),
];

impl Parser<'_> {
    /// Reads the rest of a term, and adds its node.
    pub(super) fn modifiers(&mut self, mut term: Box<Term>) -> Result<()> {
        while let Some(head) = self.head(&term)? {
            let number = self.number(&head, &mut term)?;
            self.finish_modifier(&head, number, &mut term)?;
        }
        if !term.modifiers.is_empty() {
            super::combinations::check(&term)?;
            term.modifiers.shrink_to_fit();
        }
        let start = term.start;
        self.push(Kind::Term(term), start);
        Ok(())
    }

    #[inline(never)]
    fn head(&mut self, term: &Term) -> Result<Option<Head>> {
        let mut ahead = self.cursor.after_spaces();
        let (start, first) = (ahead.position(), ahead.peek().unwrap_or_default());
        if !first.is_ascii_lowercase() && !begins_comparison(first) {
            return Ok(None);
        }
        let after_space = start > self.cursor.position();
        let has_symbols = term.sides().and_then(Sides::symbols).is_some();
        if ahead.keyword().is_some() || self.is_at_reader_sign(ahead, term)? {
            return Ok(None);
        }
        if let comparison @ Some(_) = ahead.comparison() {
            if has_symbols {
                return Ok(None);
            }
            self.check_comparison_after(term)?;
            if !term.stands_alone
                || term.count().is_some()
                || self.compares_total(term, ahead.after_spaces())
            {
                return Ok(None);
            }
            self.cursor = ahead.after_spaces();
            return Ok(Some(Head {
                word: Word::Count,
                spelling: "",
                comparison,
                start,
                after_space,
            }));
        }
        let mut known = SPELLINGS.iter().filter(|known| char::from(known.0.as_bytes()[0]) == first);
        let Some(&(spelling, word)) = known.find(|known| ahead.eat_all(known.0)) else {
            return Ok(None);
        };
        if has_symbols {
            let error =
                refusal!(InvalidModifier, "symbol dice take no modifiers").at(ahead.since(start));
            return Err(
                error.with_hint("count their symbols, as in `count(3d{\"hit\", \"\"} == \"hit\")`")
            );
        }
        self.cursor = ahead;
        self.check_bang_is_no_comparison(spelling, term)?;
        let has_condition = matches!(word, Word::Reroll(_) | Word::Explode(..) | Word::Fail)
            && !self.is_at_reader_sign(ahead, term)?;
        let comparison =
            if has_condition && !ahead.is_at("!=") { self.cursor.comparison() } else { None };
        Ok(Some(Head { word, spelling, comparison, start, after_space }))
    }

    fn number(&mut self, head: &Head, term: &mut Term) -> Result<Option<Amount>> {
        let start = self.cursor.position();
        let negative = match head.word {
            Word::Keep(_) | Word::Drop(_) => false,
            Word::Min | Word::Max => self.cursor.eat('-'),
            _ if head.comparison.is_some() => self.cursor.eat('-'),
            _ => return Ok(None),
        };
        match self.cursor.peek() {
            Some('@') => self.variable()?,
            Some('(') => self.diceless_bracket(Diceless::Modifier)?,
            _ => {
                let number = self.whole_number("a modifier's number")?;
                return Ok(number.map(|n| Amount::Literal(if negative { -n } else { n })));
            }
        }
        if negative {
            self.push(Kind::Unary(Unary::Negate), start);
        }
        term.operand_count += 1;
        Ok(Some(Amount::Operand(term.operand_count - 1)))
    }

    pub(super) fn diceless_bracket(&mut self, place: Diceless) -> Result<()> {
        let outer = self.scope.diceless.replace(place);
        self.bracket()?;
        self.scope.diceless = outer;
        Ok(())
    }

    #[inline(never)]
    fn finish_modifier(
        &mut self,
        head: &Head,
        number: Option<Amount>,
        term: &mut Term,
    ) -> Result<()> {
        let test = head.comparison.zip(number);
        let action = match head.word {
            Word::Reroll(reroll) => Some(Action::Reroll(reroll, self.condition(head, number)?)),
            Word::Explode(extras, variant) => {
                Some(Action::Explode(Explode { extras, variant }, self.condition(head, number)?))
            }
            Word::Min => number.map(Action::Min),
            Word::Max => number.map(Action::Max),
            Word::Keep(end) => Some(Action::Keep(end, number)),
            Word::Drop(_) if head.spelling == "d" && number.is_none() => None,
            Word::Drop(end) => Some(Action::Drop(end, number)),
            Word::Count => {
                let (comparison, threshold) =
                    test.ok_or_else(|| self.missing_threshold(term.start, head.start))?;
                Some(Action::Count(comparison, threshold))
            }
            Word::Fail => self.condition(head, number)?.map(Action::Fail),
            Word::Sort(end) => Some(Action::Sort(end)),
        };
        let action = action.ok_or_else(|| self.incomplete(head.spelling, head.start))?;
        let (span, Head { spelling, after_space, .. }) = (self.cursor.since(head.start), *head);
        let ends_in_bracket = span.of(self.notation).ends_with(|last| plain(last) == ')');
        let is_open_ended = action.is_bare() || !(action.is_literal() || ends_in_bracket);
        let modifier = Modifier { action, span, spelling, after_space, is_open_ended };
        self.check_modifier_has_one_meaning(term, &modifier)?;
        // Most terms have no second modifier, and then need not shrink.
        term.modifiers.reserve_exact(term.modifiers.is_empty().into());
        term.modifiers.push(modifier);
        Ok(())
    }

    fn condition(&mut self, head: &Head, number: Option<Amount>) -> Result<Option<Condition>> {
        match (head.comparison, number) {
            (Some(comparison), Some(number)) => Ok(Some(Condition::Compare(comparison, number))),
            (Some(_), None) => Err(missing_number().at(self.cursor.since(head.start))),
            (None, _) => self.listed_condition(),
        }
    }

    fn listed_condition(&mut self) -> Result<Option<Condition>> {
        let mut faces = Vec::new();
        while let Some(face) = self.whole_number("a face")? {
            faces.push(face);
            if self.scope.commas == Commas::InDoubt {
                self.check_comma_after_face()?;
            }
            if self.scope.commas != Commas::ListFaces {
                break;
            }
            let mut ahead = self.cursor;
            if ahead.eat(',') && ahead.peek_digit().is_some() {
                self.cursor = ahead;
            }
        }
        Ok((!faces.is_empty()).then(|| Condition::Faces(faces.into())))
    }

    #[cold]
    fn incomplete(&self, spelling: &str, start: usize) -> Error {
        if self.cursor.is_at_letter() {
            return self.free_word(start);
        }
        let example = if spelling == "f" { "5d10>=8" } else { "4d6" };
        refusal!(Syntax, "`{spelling}` needs a number straight after it")
            .at(self.cursor.since(start))
            .with_hint(format_args!("write it as in `{example}{spelling}2`"))
    }
}

#[cold]
fn missing_number() -> Error {
    refusal!(Syntax, "this comparison needs a number straight after it")
        .with_hint("write it as in `d6!>4`")
}
