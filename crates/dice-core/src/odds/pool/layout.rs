//! The dice of one term, for a reader that must see them one by one.

use alloc::vec;
use alloc::vec::Vec;

use super::faces::ExplodingDie;
use super::{Start, one_die, separate};
use crate::die::Die;
use crate::error::Result;
use crate::meaning::{Edge, Range, Rules, Scoring, Window};
use crate::odds::distribution::Distribution;
use crate::odds::table::Table;
use crate::odds::work::{ROW, Work};
use crate::total::Total;

pub(crate) struct Layout {
    /// The odds of each kind of die, in proportion.
    pub(crate) kinds: Vec<Table>,
    /// Its one kind is cards, and has the copies of each value.
    pub(crate) is_deck: bool,
    /// Their windows look from the highest.
    pub(crate) starts: Vec<Start>,
    pub(crate) omitted: f64,
    /// No value and no number of dice was left out.
    pub(crate) is_complete: bool,
    /// All that was left out is higher values of the same dice.
    pub(crate) only_rises: bool,
    /// Covers the number of dice, from 0.
    pub(crate) dice: Range,
    /// Covers their values.
    pub(crate) values: Range,
    /// Bounds the norm of their number, and of any sum of them.
    pub(crate) norm_32: f64,
}

impl Layout {
    pub(crate) fn of_dice(
        count: u64,
        die: Die<'_>,
        rules: &Rules,
        work: &mut Work,
    ) -> Result<Self> {
        let Some(explosion) = rules.explosion.filter(|explosion| explosion.separate && count > 0)
        else {
            let die = if count == 0 {
                Distribution::certain(Total::ONE)
            } else {
                one_die(count, die, rules, work)?
            };
            return Self::of_kinds(&[die], count, &rules.scoring, work);
        };
        let clamp = |value: Total| Ok(rules.clamp(value.floor()).into());
        let faces = ExplodingDie::new(die, rules, explosion, work)?.map(&clamp, work)?;
        let (kinds, starts, omitted) =
            separate::starts(&faces, count, &rules.scoring, None, 0, work)?;
        let values = kinds.iter().filter(|kind| !kind.is_empty()).map(|kind| kind.range());
        Ok(Self {
            values: values.fold(Total::ZERO.into(), Range::join),
            kinds: kinds.into_iter().cloned().collect(),
            is_deck: false,
            starts,
            omitted,
            is_complete: faces.first.exploding.is_empty() || faces.extra.exploding.is_empty(),
            only_rises: false,
            dice: Range { low: Edge::ZERO, high: Edge::Top, whole: true },
            norm_32: count as f64 * faces.norm_32().max(faces.length()),
        })
    }

    /// `cards` has the copies of each value.
    pub(crate) fn of_deal(count: u64, cards: Table, work: &mut Work) -> Result<Self> {
        let cards = if count == 0 { Table::certain(Total::ONE) } else { cards };
        Ok(Self {
            is_deck: true,
            ..Self::of_kinds(&[cards.into()], count, &Scoring::default(), work)?
        })
    }

    pub(crate) fn of_group(
        entries: &[Distribution],
        scoring: &Scoring,
        work: &mut Work,
    ) -> Result<Self> {
        Self::of_kinds(entries, 1, scoring, work)
    }

    /// With `each` dice of each kind.
    fn of_kinds(
        kinds: &[Distribution],
        each: u64,
        scoring: &Scoring,
        work: &mut Work,
    ) -> Result<Self> {
        work.charge(kinds.iter().map(|kind| kind.table.rows()).sum(), ROW)?;
        let dice = each * kinds.len() as u64;
        let total =
            |part: fn(&Distribution) -> f64| each as f64 * kinds.iter().map(part).sum::<f64>();
        Ok(Self {
            kinds: kinds.iter().map(|kind| kind.table.clone()).collect(),
            is_deck: false,
            starts: vec![Start {
                counts: vec![each; kinds.len()],
                window: Window::new(scoring, dice),
                chance: 1.0,
            }],
            omitted: total(|kind| kind.omitted),
            is_complete: kinds.iter().all(Distribution::lists_every_value),
            only_rises: kinds.iter().all(|kind| kind.range().low == kind.table[0].0.into()),
            dice: Range::from(Total::ZERO).join(Total::from(dice as i64).into()),
            values: kinds.iter().map(Distribution::range).fold(Total::ZERO.into(), Range::join),
            norm_32: total(|kind| kind.norm_32.max(1.0)),
        })
    }

    pub(crate) fn keeps_all(&self) -> bool {
        self.starts.iter().all(|start| start.window.take == start.counts.iter().sum())
    }
}
