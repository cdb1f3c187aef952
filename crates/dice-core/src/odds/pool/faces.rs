//! The odds of single faces.

use crate::die::Die;
use crate::error::Result;
use crate::meaning::{Explosion, FaceSet, Reroll, Rules};
use crate::odds::table::Table;
use crate::odds::tally::Tally;
use crate::odds::work::{CELL, ROW, Work};
use crate::total::Total;

/// A die's first face, after rerolls.
pub(super) fn first(die: Die<'_>, rules: &Rules, work: &mut Work) -> Result<Table> {
    let mut table = sides_by_face(die, work)?;
    let sides = f64::from(die.sides());
    let Some(reroll) = rules.reroll else {
        table.0.iter_mut().for_each(|row| row.1 /= sides);
        return Ok(table);
    };
    charge_matching(&table, &rules.reroll_faces, work)?;
    let is_rerolled = |face: Total| rules.reroll_faces.contains(face.floor());
    let rerolled: f64 = table.iter().filter(|row| is_rerolled(row.0)).map(|row| row.1).sum();
    table.0.retain_mut(|(face, chance)| {
        let stays = !is_rerolled(*face);
        *chance = match reroll {
            Reroll::Once => {
                *chance * (rerolled + if stays { sides } else { 0.0 }) / (sides * sides)
            }
            Reroll::UntilClear => *chance / (sides - rerolled).max(1.0),
        };
        stays || reroll == Reroll::Once
    });
    Ok(table)
}

/// Each face, with the number of sides that show it in place of its chance.
fn sides_by_face(die: Die<'_>, work: &mut Work) -> Result<Table> {
    work.reserve(die.sides().into(), ROW)?;
    let Some(faces) = die.custom_faces() else {
        return Ok(Table(
            (0..die.sides()).map(|side| ((i64::from(side) + 1).into(), 1.0)).collect(),
        ));
    };
    work.charge(faces.len() as u64, ROW + CELL)?;
    Tally::table_of(faces.iter().map(|&face| (face.into(), 1.0)).collect(), work)
}

fn charge_matching(table: &Table, set: &FaceSet, work: &mut Work) -> Result<()> {
    work.charge(table.rows(), ROW + 2 * u64::from(set.runs().count().max(1).ilog2()))
}

/// One draw of a face, split by whether another follows. Either part may be empty.
#[derive(PartialEq)]
pub(super) struct Draw {
    pub(super) resting: Table,
    pub(super) exploding: Table,
}

impl Draw {
    fn map(&self, f: &dyn Fn(Total) -> Result<Total>, work: &mut Work) -> Result<Self> {
        Ok(Self { resting: self.resting.map(f, work)?, exploding: self.exploding.map(f, work)? })
    }
}

/// What the faces of an exploding die are worth.
pub(super) struct ExplodingDie {
    pub(super) first: Draw,
    /// Some of these always rest.
    pub(super) extra: Draw,
}

impl ExplodingDie {
    pub(super) fn new(
        die: Die<'_>,
        rules: &Rules,
        explosion: Explosion,
        work: &mut Work,
    ) -> Result<Self> {
        let split = |table: Table, can_explode: bool, work: &mut Work| -> Result<Draw> {
            charge_matching(&table, &rules.explode_faces, work)?;
            let (exploding, resting) = table
                .iter()
                .partition(|row| can_explode && rules.explode_faces.contains(row.0.floor()));
            Ok(Draw { resting: Table(resting), exploding: Table(exploding) })
        };
        let mut extra = split(first(die, &Rules::default(), work)?, !explosion.once, work)?;
        if explosion.penalty != 0 {
            extra = extra.map(&|face| face.subtract(explosion.penalty.into()), work)?;
        }
        Ok(Self { first: split(first(die, rules, work)?, true, work)?, extra })
    }

    pub(super) fn map(&self, f: &dyn Fn(Total) -> Result<Total>, work: &mut Work) -> Result<Self> {
        Ok(Self { first: self.first.map(f, work)?, extra: self.extra.map(f, work)? })
    }

    /// The [norm](crate::odds::distribution::Distribution::norm_32) of a die with all its extra faces.
    pub(super) fn norm_32(&self) -> f64 {
        let parts = [
            &self.first.resting,
            &self.first.exploding,
            &self.extra.resting,
            &self.extra.exploding,
        ];
        let face =
            parts.iter().filter(|part| !part.is_empty()).map(|part| part.range().magnitude());
        face.fold(0.0, f64::max) * self.length()
    }

    /// The norm of the number of faces. With `q` the chance to go on, that of a geometric count is at
    /// most the 32nd root of 32!, which is under 13, over `-ln q`, which is at least `2(1-q)/(1+q)`.
    pub(super) fn length(&self) -> f64 {
        2.0 + 6.5 * (1.0 + self.extra.exploding.mass()) / self.extra.resting.mass()
    }
}
