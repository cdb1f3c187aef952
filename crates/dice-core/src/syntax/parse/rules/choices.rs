//! `table` and `weighted`.

use alloc::boxed::Box;

use crate::error::{Error, Result, refusal};
use crate::meaning::{Amount, Choice, Construct, Key};
use crate::syntax::ast::Rule;
use crate::syntax::parse::{Commas, Diceless, Opening, Parser};
use crate::total::Total;

const ELSE: Key = Key::Range(None, None);

impl Parser<'_> {
    #[inline(never)]
    pub(crate) fn choice(&mut self, is_weighted: bool, start: usize) -> Result<()> {
        let mut choice = self.new_choice(is_weighted, start)?;
        let (outer, open) = (self.scope, self.open(Commas::Separate)?);
        let subject = self.cursor.position();
        if !is_weighted {
            self.expression(Opening::Alone)?;
        }
        self.finish_subject(is_weighted, subject)?;
        loop {
            let row = self.cursor.position();
            self.key(&mut choice)?;
            self.expression(Opening::Alone)?;
            self.end_operand(row);
            if !self.eat_spaced(',') {
                break;
            }
        }
        self.close(')', open, &outer)?;
        self.finish_choice(choice, start)
    }

    #[inline(never)]
    fn new_choice(&self, is_weighted: bool, start: usize) -> Result<Box<Choice>> {
        if is_weighted {
            self.check_dice_may_stand(self.cursor.since(start))?;
        }
        Ok(Box::new(Choice::new(is_weighted)))
    }

    #[inline(never)]
    fn finish_subject(&mut self, is_weighted: bool, start: usize) -> Result<()> {
        if is_weighted {
            self.push_rule(Rule::Die, start);
        }
        self.end_operand(start);
        if is_weighted || self.eat_spaced(',') {
            return Ok(());
        }
        Err(self.missing(
            "a table needs a value to look up, a comma and then its rows",
            "write it as in `table(d6, 1..3: \"miss\", 4..6: \"hit\")`",
        ))
    }

    /// Reads a key or a weight, and its colon.
    #[inline(never)]
    fn key(&mut self, choice: &mut Choice) -> Result<()> {
        let start = self.cursor.position();
        let low = self.bound(choice)?;
        let key = if choice.is_weighted {
            self.weight(low)?
        } else if !self.eat_dots() {
            self.lone_key(low)?
        } else {
            Some(Key::Range(low, self.bound(choice)?)).filter(|&key| key != ELSE)
        };
        self.finish_key(key, choice, start)
    }

    #[inline(never)]
    pub(crate) fn eat_dots(&mut self) -> bool {
        let mut ahead = self.cursor.after_spaces();
        let found = ahead.eat_all("..");
        if found {
            self.cursor = ahead.after_spaces();
        }
        found
    }

    /// Reads a bound, or a weight that is not literal, if one is next.
    fn bound(&mut self, choice: &mut Choice) -> Result<Option<Amount>> {
        match self.cursor.peek() {
            Some('(') if choice.is_weighted => self.diceless_bracket(Diceless::Weight)?,
            Some('(') => self.diceless_bracket(Diceless::Bound)?,
            Some('@') if choice.is_weighted => self.variable()?,
            _ if choice.is_weighted => return Ok(None),
            _ => return self.literal_bound(),
        }
        choice.worked_out += 1;
        Ok(Some(Amount::Operand(choice.worked_out)))
    }

    #[inline(never)]
    fn literal_bound(&mut self) -> Result<Option<Amount>> {
        let mut ahead = self.cursor;
        let sign = if ahead.eat('-') { -1 } else { 1 };
        ahead.skip_spaces();
        let Some(number) = ahead.integer()? else { return Ok(None) };
        self.cursor = ahead;
        Ok(Some(Amount::Literal(sign * number)))
    }

    #[inline(never)]
    fn weight(&mut self, worked_out: Option<Amount>) -> Result<Option<Key>> {
        if worked_out.is_some() {
            return Ok(worked_out.map(Key::One));
        }
        let start = self.cursor.position();
        let Some(whole) = self.cursor.integer()? else { return Ok(None) };
        let weight =
            if self.cursor.is_at_fraction() { self.decimal(whole, start)? } else { whole.into() };
        Ok(Some(Key::Weight { weight, is_percent: self.eat_spaced('%') }))
    }

    #[inline(never)]
    fn lone_key(&mut self, number: Option<Amount>) -> Result<Option<Key>> {
        Ok(match number {
            Some(number) => Some(Key::One(number)),
            _ if self.cursor.peek() == Some('"') => Some(Key::Word(self.quoted()?)),
            _ => self.cursor.eat_keyword("else").then_some(ELSE),
        })
    }

    #[inline(never)]
    fn finish_key(&mut self, key: Option<Key>, choice: &mut Choice, start: usize) -> Result<()> {
        let span = self.cursor.since(start);
        let Some(key) = key.filter(|_| self.eat_spaced(':')) else {
            return Err(self.foreign_key(choice.is_weighted, start));
        };
        if !choice.is_weighted {
            check_key(key, &choice.keys).map_err(|error| error.at(span))?;
        }
        choice.keys.push(key);
        Ok(())
    }

    #[inline(never)]
    fn finish_choice(&mut self, mut choice: Box<Choice>, start: usize) -> Result<()> {
        let checked = check_percentages(&choice).and_then(|()| choice.settle());
        checked.map_err(|error| error.at(self.cursor.since(start)))?;
        let operands = choice.first_row() + choice.keys.len();
        self.push_construct(Construct::Choice(choice), operands as u16, start);
        Ok(())
    }
}

/// Percentages that do not make a whole would each mean something else than they say.
fn check_percentages(choice: &Choice) -> Result<()> {
    let is_percent = |key: &Key| matches!(key, Key::Weight { is_percent: true, .. });
    if !choice.keys.iter().any(is_percent) {
        return Ok(());
    }
    if !choice.keys.iter().all(is_percent) {
        return Err(refusal!(Ambiguous, "only some of these weights are percentages").with_hint(
            "write every weight as a number with `%`, or none; only their proportions count",
        ));
    }
    match choice.weights(&[]).try_fold(Total::ZERO, Total::add)? {
        sum if (Total::from(99)..=101.into()).contains(&sum) => Ok(()),
        sum => Err(refusal!(OutOfRange, "these percentages total {}%, and not 100%", sum.decimal()).with_hint(
            "correct one, or add a row for the rest; to use them as proportions, leave out each `%`",
        )),
    }
}

/// The least and greatest number that a key holds, if both are literal.
fn literal_range(key: Key) -> Option<(i64, i64)> {
    let end = |end: Option<Amount>, open| end.map_or(Some(open), Amount::literal);
    match key {
        Key::One(only) => only.literal().map(|only| (only, only)),
        Key::Range(low, high) if key != ELSE => end(low, i64::MIN).zip(end(high, i64::MAX)),
        _ => None,
    }
}

/// Refuses a row that could never be taken as its author meant.
fn check_key(key: Key, earlier: &[Key]) -> Result<()> {
    let hidden = |message: &str| refusal!(OutOfRange, "{message}");
    if earlier.last() == Some(&ELSE) {
        return Err(hidden("no row can follow `else`").with_hint("move the `else` row to the end"));
    }
    if matches!(key, Key::Word(_)) && earlier.contains(&key) {
        return Err(hidden("an earlier row has the same word").with_hint("give each word one row"));
    }
    let Some((low, high)) = literal_range(key) else { return Ok(()) };
    if low > high {
        return Err(hidden("this range starts above its end").with_hint(match high {
            0 if low > 0 => alloc::format!(
                "percentile dice end at 100, so write `{low}..100`; otherwise write `0..{low}`"
            ),
            _ => alloc::format!("write `{high}..{low}`"),
        }));
    }
    for &other in earlier {
        match literal_range(other) {
            Some((from, to)) if from <= high && low <= to => {
                return Err(overlap(low.max(from), high.min(to)));
            }
            None if low == high && !matches!(other, Key::Word(_)) => {
                return Err(refusal!(
                    Ambiguous,
                    "an earlier row with its key in brackets may also match {low}"
                )
                .with_hint(
                    "the first row that fits is taken, so move this one before those with brackets",
                ));
            }
            _ => {}
        }
    }
    Ok(())
}

#[cold]
fn overlap(low: i64, high: i64) -> Error {
    let shared = if low == i64::MIN { high } else { low };
    refusal!(OutOfRange, "an earlier row also matches {shared}").with_hint(
        "a range includes both of its ends, so write rows as in `..6`, `7..9` and `10..`",
    )
}
