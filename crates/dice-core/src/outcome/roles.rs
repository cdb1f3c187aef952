//! What part each die played in a result.
//!
//! It is worked out when it is asked for, in one sweep from the total back to the dice. So a term is met
//! after all that used it: the term around it, the uses of its name, and its readers.

use alloc::vec;
use alloc::vec::Vec;
use core::mem::take;

use super::{RollResult, Term, TermKind};
use crate::kinds::kinds;
use crate::meaning::{Node, Op, Read, Reader};
use crate::sorting::sorted;
use crate::total::Total;

kinds! {
    /// What part a die played in a result. A die that a name uses in several ways has the first that applies.
    pub enum Role {
        /// Its value went into the total, through any arithmetic around it: the dice of `2*(2d6+1)`.
        Adds = "adds",
        /// Its value was taken from the total: the `d4` of `d20-d4`.
        Subtracts = "subtracts",
        /// It added 1 to the total, alone or with the other dice of its entry: a 6 in `count(6d6>=5)`.
        CountsFor = "counts_for",
        /// It took 1 from the total in the same way: a 1 in `6d10>=8f1`.
        CountsAgainst = "counts_against",
        /// It settled something, such as a comparison, a row, a divisor or a number of dice, and gave no value.
        Decides = "decides",
        /// It was dropped, or a count or a reader passed it over, or nothing used its name.
        Unused = "unused",
    }
}

/// The roles that something has, each as the bit of its place in [`Role::ALL`].
#[derive(Clone, Copy, Default)]
struct Roles(u8);

impl Roles {
    const ADDS: Self = Self(1 << Role::Adds as u8);
    const DECIDES: u8 = 1 << Role::Decides as u8;

    fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::default() }
    }

    fn negated(self) -> Self {
        Self((self.0 & 0b0101) << 1 | (self.0 & 0b1010) >> 1 | self.0 & Self::DECIDES)
    }

    fn counted(self) -> Self {
        Self((self.0 & 0b0011) << 2 | self.0 & !0b0011)
    }

    fn deciding(self) -> Self {
        Self(Self::DECIDES).when(self.0 != 0)
    }

    /// Those of a die or an entry in a count that has these.
    fn judged(self, is_success: bool, is_failure: bool) -> Self {
        let counted = self.counted().when(is_success != is_failure);
        if is_failure { counted.negated() } else { counted }
    }

    /// Those of `inner`, if the node around it has these. With no such node, they are those of the result.
    fn along(self, outer: Option<&Node>, inner: &Node) -> Self {
        let (decisions, is_subtracted) =
            outer.map_or((0, false), |outer| (outer.decisions, outer.subtracts_operands()));
        match (inner.decisions > decisions, inner.is_subtracted != is_subtracted) {
            (true, _) => self.deciding(),
            (false, true) => self.negated(),
            (false, false) => self,
        }
    }

    fn first(self) -> Role {
        *Role::ALL.get(self.0.trailing_zeros() as usize).unwrap_or(&Role::Unused)
    }
}

impl RollResult<'_> {
    /// What part each of its [dice](Self::dice) played, in their order. Unlike most views, this allocates.
    ///
    /// ```
    /// use dice_core::{Expression, Inputs, Outcome, Role, SuppliedFaces};
    ///
    /// let (rule, mut outcome) = (Expression::parse("30 - (d4)d6")?, Outcome::new());
    /// rule.roll_into(&mut SuppliedFaces::new(&[2, 5, 3]), &Inputs::new(), &mut outcome)?;
    /// let roles: Vec<Role> = outcome.result(0).unwrap().roles().collect();
    /// assert_eq!(roles, [Role::Decides, Role::Subtracts, Role::Subtracts]);
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    pub fn roles(self) -> impl ExactSizeIterator<Item = Role> + Clone + use<> {
        Sweep::new(self).run().into_iter().map(Roles::first)
    }
}

/// A term is known by its index in the result.
struct Sweep<'a> {
    local_count: usize,
    terms: Vec<Term<'a>>,
    of_terms: Vec<Roles>,
    of_dice: Vec<Roles>,
    /// The index in the outcome of the result's first die.
    first_die: usize,
    /// Each reader that ran, in order: its argument, and the terms of its pool.
    readings: Vec<(Total, Vec<usize>)>,
}

impl<'a> Sweep<'a> {
    fn new(result: RollResult<'a>) -> Self {
        let local_count = result.breakdown.parsed().tree.local_count;
        let terms: Vec<_> = result.terms().collect();
        let (mut latest, mut readings) = (vec![0; local_count], Vec::new());
        let mut arguments = result.breakdown.arguments[result.record.first_argument..].iter();
        for (index, term) in terms.iter().enumerate() {
            let node = term.node();
            if let Some(Op::Read(read)) = node.op() {
                let pool = read.terms.iter().map(|&local| latest[usize::from(local)]).collect();
                readings.extend(arguments.next().map(|&argument| (argument, pool)));
            }
            node.pooled().into_iter().for_each(|local| latest[usize::from(local)] = index);
        }
        Self {
            local_count,
            of_terms: vec![Roles::default(); terms.len()],
            of_dice: vec![Roles::default(); terms.iter().map(|term| term.dice().len()).sum()],
            first_die: result.dice().next().map_or(0, |die| die.index()),
            terms,
            readings,
        }
    }

    fn run(mut self) -> Vec<Roles> {
        let mut of_names = vec![Roles::default(); self.local_count];
        for index in (0..self.terms.len()).rev() {
            let (term, node) = (self.terms[index], self.terms[index].node());
            let mut roles = match term.parent().map(|at| (self.terms[at], self.of_terms[at])) {
                None => Roles::ADDS.along(None, node),
                Some((outer, roles)) => match outer.kind() {
                    // A reader has already given roles to what it took from its pool.
                    TermKind::Reader => {
                        roles.deciding().when(node.decisions > outer.node().decisions)
                    }
                    TermKind::Group if outer.is_count() && term.kind() == TermKind::Entry => {
                        roles.judged(term.is_success(), term.is_failure())
                    }
                    _ => roles.along(Some(outer.node()), node),
                },
            };
            roles.add(self.of_terms[index]);
            roles = roles.when(!term.is_dropped());
            match node.op() {
                Some(Op::Name(local)) => of_names[usize::from(*local)].add(roles),
                Some(Op::Bind(binding)) => roles = take(&mut of_names[usize::from(binding.local)]),
                Some(Op::Read(read)) => self.read(read, roles),
                _ => {}
            }
            self.of_terms[index] = roles;
            self.give_to_dice(index);
        }
        self.of_dice
    }

    fn give_to_dice(&mut self, index: usize) {
        let (term, roles) = (self.terms[index], self.of_terms[index]);
        for die in term.dice().filter(|die| !die.is_dropped()) {
            self.of_dice[die.index() - self.first_die].add(match term.is_count() {
                _ if term.node().is_test || term.node().op().is_none() || !term.is_number() => {
                    roles.deciding()
                }
                true => roles.judged(die.is_success(), die.is_failure()),
                false => roles,
            });
        }
        // Dice that a reader took depend on their count and sides, whatever became of their sum.
        let mut dice = term.dice().map(|die| self.of_dice[die.index() - self.first_die]);
        if let Some(used) = dice.find(|roles| roles.0 != 0) {
            self.of_terms[index].add(used);
        }
    }

    /// Gives the roles of the last reader that is left to the dice and entries that it took.
    fn read(&mut self, read: &Read, roles: Roles) {
        let Some((argument, pool)) = self.readings.pop() else { return };
        let mut seen = Vec::new();
        pool.into_iter().for_each(|term| self.add_seen(term, &mut seen));
        let seen = sorted(seen, |a, b| a.0.cmp(&b.0));
        let values: Vec<Total> = seen.iter().map(|&(value, _)| value).collect();
        let roles = match read.reader {
            Reader::SetFace => roles.deciding(),
            reader if reader.counts_dice() => roles.counted(),
            _ => roles,
        };
        let mut rest = seen.into_iter();
        for value in read.reader.taken(&values, argument) {
            match rest.find(|seen| seen.0 == value) {
                Some((_, Seen::Die(die))) => self.of_dice[die - self.first_die].add(roles),
                Some((_, Seen::Entry(entry))) => self.of_terms[entry].add(roles),
                None => {}
            }
        }
    }

    /// Adds what a reader sees of a term: each kept die, each symbol on one, or each kept entry.
    fn add_seen(&self, index: usize, seen: &mut Vec<(Total, Seen)>) {
        let term = self.terms[index];
        for die in term.dice().filter(|die| !die.is_dropped()) {
            let see = |value: i64| (value.into(), Seen::Die(die.index()));
            match die.face_symbols() {
                Some(symbols) => seen.extend(symbols.iter().map(|&symbol| see(symbol.into()))),
                None => seen.push(see(die.value())),
            }
        }
        // A group's entries stand directly before it.
        let is_entry = |&at: &usize| self.terms[at].kind() == TermKind::Entry;
        let first = (0..index).rev().take_while(is_entry).last().unwrap_or(index);
        let kept = (first..index).filter(|&entry| !self.terms[entry].is_dropped());
        seen.extend(kept.map(|entry| (self.terms[entry].subtotal(), Seen::Entry(entry))));
    }
}

enum Seen {
    Die(usize),
    Entry(usize),
}
