//! A dice term whose count and sides may themselves be rolled: a mixture of pools.

use alloc::vec::Vec;

use super::distribution::Distribution;
use super::mixture::Mixture;
use super::pool;
use super::tally::Tally;
use super::work::{LOOSE_ROW, TABLE, Work};
use crate::error::Result;
use crate::meaning::{Amount, Condition, Dice, Edge, Range, Rules, Sides, Sort, Symbols};
use crate::span::Span;
use crate::total::Total;

pub(super) fn dice(
    dice: &Dice,
    span: Span,
    operands: &[Distribution],
    work: &mut Work,
) -> Result<Distribution> {
    let values = operands.iter().map(|operand| operand.table[0].0).collect();
    let mut term = Term { dice, length: span.range().len() as u64, values, last: None };
    if operands.iter().all(Distribution::is_certain) {
        return term.pool(work);
    }
    // Only the first two operands can hold dice.
    term.mixture(&operands[..operands.len().min(2)], work)
}

struct Term<'a> {
    dice: &'a Dice,
    /// The bytes of its notation.
    length: u64,
    /// One value for each operand.
    values: Vec<Total>,
    /// The count, sides and odds of the last pool, which a larger one can build on.
    last: Option<(u64, u32, Distribution)>,
}

impl Term<'_> {
    fn pool(&mut self, work: &mut Work) -> Result<Distribution> {
        // Resolving the rules takes time in proportion to their text.
        work.charge(self.length, LOOSE_ROW)?;
        let (count, die) = self.dice.pool(&self.values)?;
        match (self.dice.sort(), self.dice.sides.symbols()) {
            (Sort::Number | Sort::Word, symbols) if self.dice.sides.deck().is_some() => {
                let mut cards = pool::cards(self.dice, &self.values, work)?;
                if let Some(symbols) = symbols {
                    cards = cards
                        .map(&|card| Ok(i64::from(symbols.on(card.numerator())[0]).into()), work)?;
                }
                return Ok(pool::deal(count, &cards, work)?.into());
            }
            (Sort::Word, Some(Symbols(faces))) => {
                let word = |face: &[u16]| (i64::from(face[0]).into(), 1.0 / faces.len() as f64);
                return Ok(
                    Tally::table_of(faces.iter().map(|face| word(face)).collect(), work)?.into()
                );
            }
            // No reader sees these.
            (_, Some(_)) => return Ok(Distribution::certain(Total::ZERO)),
            _ if self.dice.modifiers.written.is_empty() => return pool::plain(count, die, work),
            _ => {}
        }
        let mut storage = Rules::default();
        let rules = self.dice.rules(&self.values, (count, die), &mut storage)?;
        let builds_up = rules.explosion.is_some() && rules.scoring.selections.is_empty();
        if !builds_up || self.dice.count.literal().is_some() {
            return pool::pool(count, die, rules, work);
        }
        let pool = match &self.last {
            Some((fewer, sides, last)) if *sides == die.sides() && *fewer < count => {
                last.add(&pool::pool(count - fewer, die, rules, work)?, work)?
            }
            _ => pool::pool(count, die, rules, work)?,
        };
        self.last = Some((count, die.sides(), pool.clone()));
        Ok(pool)
    }

    fn mixture(&mut self, rolled: &[Distribution], work: &mut Work) -> Result<Distribution> {
        let ways = rolled.iter().map(|operand| operand.table.rows()).product();
        work.charge(ways, TABLE)?;
        let mut mixture = Mixture::default();
        mixture.omitted = rolled.iter().map(|operand| operand.omitted).sum();
        for way in 0..ways {
            let (mut rest, mut weight) = (way, 1.0);
            for (value, Distribution { table, .. }) in self.values.iter_mut().zip(rolled) {
                let row = table[(rest % table.rows()) as usize];
                (*value, weight, rest) = (row.0, weight * row.1, rest / table.rows());
            }
            mixture.add(self.pool(work)?, weight, work)?;
        }
        let Distribution { table, omitted, mut unlisted, mut norm_32 } = mixture.finish(work)?;
        for (index, operand) in rolled.iter().enumerate() {
            let Some(range) = operand.unlisted else { continue };
            // If any count or number of sides in the tail is invalid, one of the range's ends is too.
            work.require(range.whole && range.low != Edge::Bottom && operand.lists_its_ends())?;
            table.range().join_into(&mut unlisted);
            if range.high == Edge::Top {
                self.growth(index, work)?.join_into(&mut unlisted);
                // A die's worth can grow as the square of its sides, if nearly all of them explode.
                let beyond = (operand.norm_32 / self.values[index].to_f64()).max(1.0);
                norm_32 = (norm_32 + 1.0) * beyond * beyond;
            }
        }
        Ok(Distribution::new(table, omitted, unlisted, norm_32).trimmed(work.cut()))
    }

    /// The range of the term as one operand grows without limit from its present value. Once past
    /// every number that the modifiers name, an end that still moves never stops.
    fn growth(&mut self, index: usize, work: &mut Work) -> Result<Range> {
        let (value, are_sides) =
            (self.values[index], self.dice.sides == Sides::Numbered(Amount::Operand(index as u16)));
        let named = if are_sides { highest_named(self.dice, &self.values) } else { 0 };
        work.require(value > named.saturating_add(2))?;
        self.values[index] = value.add(1.into())?;
        let far = self.pool(work)?.range();
        self.values[index] = value;
        let near = self.pool(work)?.range();
        Ok(near.widen(far))
    }
}

fn highest_named(dice: &Dice, values: &[Total]) -> i64 {
    let actions = dice.modifiers.written.iter().map(|modifier| &modifier.action);
    let named = actions.filter_map(|action| match (action.amount(), action.condition()) {
        (Some(amount), _) => Some(amount.exact(values).floor()),
        (_, Some(Condition::Faces(faces))) => faces.iter().copied().max(),
        _ => None,
    });
    named.fold(0, i64::max)
}
