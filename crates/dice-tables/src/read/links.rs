//! What shows only in all the tables together: links to none, to bad ones, and in circles that never end.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::convert::Infallible;

use dice_core::extend::name_key;
use dice_core::{Error, Expression};

use super::Reader;
use super::items::UNKNOWN;
use crate::graph::for_each_group;
use crate::problem::{quoted, refusal};
use crate::set::{Amount, Body, Chance, Column, Entry, Gives, MAX_DEPTH, Part, Pick, Set, Share};
use crate::spelling::is_one_slip_from;

/// Only so many missing names get a hint, since each is compared with every table's.
const MAX_HINTS: usize = 20;

impl Reader<'_> {
    pub(super) fn link_tables(&mut self) {
        let mut hints = MAX_HINTS;
        let own = self.first_table..self.set.tables.len() as u32;
        let mut links = vec![Vec::new(); own.start as usize];
        links.extend(own.clone().map(|table| self.resolve(table, &mut hints)));
        let mut can_end = vec![true; links.len()];
        let Ok(()) = for_each_group(&links, own, |group, is_circle| {
            let problem_of = |set: &Set| {
                let onward = group.iter().flat_map(|&table| &links[table as usize]);
                group.iter().chain(onward).filter_map(|&table| set.body(table).problem).min()
            };
            if is_circle && problem_of(self.set).is_none() {
                self.check_circle(group, &mut can_end);
            }
            let problem = problem_of(self.set);
            for &table in group {
                let own = &mut self.set.tables[table as usize].problem;
                *own = own.or(problem);
            }
            Ok::<(), Infallible>(())
        });
    }

    /// Gives each link of a table the table that it names, and gives those tables.
    fn resolve(&mut self, table: u32, hints: &mut usize) -> Vec<u32> {
        let (mut rows, mut links) =
            (core::mem::take(&mut self.set.tables[table as usize].rows), Vec::new());
        for row in &mut rows {
            let place = self.set.place(row, Column::Item);
            let mut find = |name: &str| {
                let found = self.set.names.get(&name_key(name)).copied();
                if found.is_none() {
                    self.refuse(table, place, no_table(self.set, name, *hints > 0));
                    *hints = hints.saturating_sub(1);
                }
                links.extend(found);
                found.unwrap_or(UNKNOWN)
            };
            match &mut row.gives {
                Gives::Link { table: table @ UNKNOWN, .. } => {
                    *table = find(&row.item[2..row.item.len() - 2]);
                }
                Gives::Link { table, .. } => links.push(*table),
                Gives::Made(parts) => {
                    for part in parts {
                        if let Part::Link { name, table } = part {
                            *table = find(&row.item[name.start as usize..name.end as usize]);
                        }
                    }
                }
                Gives::Nothing | Gives::Text => {}
            }
        }
        self.set.tables[table as usize].rows = rows;
        links
    }

    /// `can_end` is true for every table before and after.
    fn check_circle(&mut self, circle: &[u32], can_end: &mut [bool]) {
        circle.iter().for_each(|&table| can_end[table as usize] = false);
        // A table that needs more passes than this cannot end within the limit on links.
        for _ in 0..=MAX_DEPTH {
            let mut has_changed = false;
            for &table in circle {
                if !can_end[table as usize]
                    && endless_row(self.set, self.set.body(table), can_end).is_none()
                {
                    (can_end[table as usize], has_changed) = (true, true);
                }
            }
            if !has_changed {
                break;
            }
        }
        let endless = circle.iter().filter_map(|&table| {
            Some((
                self.set.place(endless_row(self.set, self.set.body(table), can_end)?, Column::Item),
                table,
            ))
        });
        if let Some((place, table)) = endless.min() {
            let error = refusal!(Limit, "this link begins a circle that never ends, because {} always goes on to a link", quoted(&self.set.body(table).name);
                "add a row that is no link, or give a link in the circle a chance below 100%");
            self.refuse(table, place, error);
        }
        circle.iter().for_each(|&table| can_end[table as usize] = true);
    }
}

/// A row by which every roll of a table goes on to one that cannot end.
fn endless_row<'a>(set: &Set, body: &'a Body, can_end: &[bool]) -> Option<&'a Entry> {
    let goes_on = |row: &&Entry| {
        let is_sure = matches!(row.chance, Chance::None)
            || matches!(row.chance, Chance::Die(die) if die.misses == 0);
        let gives = match row.amount {
            Amount::Fixed(low) | Amount::Between { low, .. } => low > 0,
            Amount::Formula(formula) => set.formulas[formula as usize]
                .expression
                .to_dice_roll()
                .is_some_and(|roll| roll.min_result() > 0),
        };
        is_sure && gives && row.links().any(|link| !can_end[link as usize])
    };
    let can_come = |row: &&Entry| matches!(row.share, Share::Key(..)) || row.fixed_weight() > 0;
    let mut picked = body.rows.iter().filter(can_come);
    let is_trapped =
        !matches!(body.pick, Pick::Varying(_)) && picked.clone().all(|row| goes_on(&row));
    body.alone
        .iter()
        .map(|&row| &body.rows[row as usize])
        .find(goes_on)
        .or_else(|| picked.find(|_| is_trapped))
}

#[cold]
pub(crate) fn no_table(set: &Set, name: &str, wants_hint: bool) -> Error {
    let (key, shown) = (name_key(name), quoted(name));
    let is_near = |body: &&Body| {
        // The tables of a builder's earlier parts are not found by name.
        let is_meant =
            |other: String| is_one_slip_from(&key, &other) && set.names.contains_key(&other);
        body.name.len().abs_diff(name.len()) < 9 && is_meant(name_key(&body.name))
    };
    let tables = &set.tables[..if wants_hint { set.tables.len() } else { 0 }];
    match tables.iter().find(is_near).map(|body| quoted(&body.name)) {
        Some(near) => refusal!(UnknownName, "there is no table {shown}"; "did you mean {near}?"),
        None if Expression::parse(name).is_ok_and(|dice| dice.terms().len() > 0) => {
            refusal!(UnknownName, "there is no table {shown}"; "dice inside an item go in curly brackets, as in `{{{name}}}`")
        }
        None => refusal!(UnknownName, "there is no table {shown}"),
    }
}
