//! Which of two independent rolls is higher, in one pass over both tables. A chance here is a
//! [`GAP`] if what it stands for cannot happen.

use core::cmp::Ordering;
use core::iter;

use super::table::{GAP, Row, Table};
use super::wide::Wide;
use crate::meaning::{Comparison, End};
use crate::total::Total;

/// How one roll fares against another that is rolled independently.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contest {
    beats: f64,
    ties: f64,
    loses: f64,
}

impl Contest {
    pub(super) fn new(a: &Table, b: &Table) -> Self {
        let [loses, ties, beats] = orderings(a, b).map(|(_, chance)| chance.abs().min(1.0));
        Self { beats, ties, loses }
    }

    /// The chance that the first roll is higher.
    pub fn beats(self) -> f64 {
        self.beats
    }

    /// The chance that the rolls are equal.
    pub fn ties(self) -> f64 {
        self.ties
    }

    /// The chance that the first roll is lower.
    pub fn loses(self) -> f64 {
        self.loses
    }
}

/// 1 where the comparison holds, and 0 where it does not.
pub(super) fn compare(a: &Table, comparison: Comparison, b: &Table) -> Table {
    let orderings = orderings(a, b);
    let row = |holds: bool| {
        let ways = orderings.iter().filter(|way| comparison.holds(way.0, Ordering::Equal) == holds);
        (i64::from(holds).into(), ways.fold(GAP, |sum, way| sum + way.1))
    };
    Table([false, true].into_iter().map(row).filter(is_possible).collect())
}

/// The higher or the lower of the two.
pub(super) fn extreme(a: &Table, end: End, b: &Table) -> Table {
    let rows = wins(a, end, b).map(|(value, [b, both, a])| (value, b + both + a));
    let mut table = Table(rows.filter(is_possible).collect());
    if end == End::Lowest {
        table.0.reverse();
    }
    table
}

fn is_possible(row: &Row) -> bool {
    row.1.is_sign_positive()
}

/// The chance of each way that `a` can compare with `b`.
fn orderings(a: &Table, b: &Table) -> [(Ordering, f64); 3] {
    let [mut less, mut equal, mut greater, mut a_before, mut b_before] = [Wide::from(GAP); 5];
    let (mut i, mut j) = (0, 0);
    loop {
        // The lowest value that is left, in one table or in both.
        let order = match (a.get(i), b.get(j)) {
            (Some(x), Some(y)) => x.0.cmp(&y.0),
            (Some(_), None) => Ordering::Less,
            (None, Some(_)) => Ordering::Greater,
            (None, None) => break,
        };
        if order.is_eq() {
            equal.add(a[i].1 * b[j].1);
        }
        let a_lower = a_before.chance();
        if order.is_le() {
            greater.add(a[i].1 * b_before.chance());
            a_before.add(a[i].1);
            i += 1;
        }
        if order.is_ge() {
            less.add(b[j].1 * a_lower);
            b_before.add(b[j].1);
            j += 1;
        }
    }
    let [less, equal, greater] = [less, equal, greater].map(Wide::chance);
    [(Ordering::Less, less), (Ordering::Equal, equal), (Ordering::Greater, greater)]
}

/// Each value, going toward `end`, with the chances that `b` alone, both, or `a` alone win with it.
fn wins<'a>(a: &'a Table, end: End, b: &'a Table) -> impl Iterator<Item = (Total, [f64; 3])> + 'a {
    let mut left: [&[Row]; 2] = [a, b];
    let mut passed = [Wide::from(GAP); 2];
    iter::from_fn(move || {
        let splits = left
            .map(|rows| if end == End::Highest { rows.split_first() } else { rows.split_last() });
        let value = splits.iter().flatten().map(|(row, _)| row.0).max_by(|x, y| end.order(x, y))?;
        let [a, b] = [0, 1].map(|side| match splits[side] {
            Some((row, rest)) if row.0 == value => {
                left[side] = rest;
                row.1
            }
            _ => GAP,
        });
        let [a_before, b_before] = passed.map(Wide::chance);
        passed[0].add(a);
        passed[1].add(b);
        let both = |x: f64, y: f64| if x.is_sign_negative() { GAP } else { x * y };
        Some((value, [both(b, a_before), both(a, b), both(a, b_before)]))
    })
}
