use core::fmt;
use core::ops::Range;

use super::breakdown::Breakdown;
use super::dice::RolledDie;
use super::records::{TermKind, TermRecord};
use crate::meaning::{Modifiers, Node, Sides, Sort};
use crate::roll::Marks;
use crate::total::Total;

/// A part of a result that has a subtotal of its own.
#[derive(Clone, Copy)]
pub struct Term<'a> {
    pub(super) breakdown: &'a Breakdown,
    pub(super) record: &'a TermRecord,
}

impl<'a> Term<'a> {
    #[inline]
    pub(super) fn node(self) -> &'a Node {
        self.breakdown.node_of(self.record)
    }

    /// What it is.
    pub fn kind(self) -> TermKind {
        self.record.kind
    }

    /// Where it stands in [`Outcome::text`](crate::Outcome::text), without its label.
    pub fn span(self) -> Range<usize> {
        self.record.span.range()
    }

    /// The text of its span.
    pub fn text(self) -> &'a str {
        self.record.span.of(self.breakdown.text())
    }

    /// Its label, as typed and without the brackets.
    pub fn label(self) -> Option<&'a str> {
        self.record.label.map(|span| span.of(self.breakdown.text()))
    }

    /// Where its label stands in [`Outcome::text`](crate::Outcome::text), without the brackets.
    pub fn label_span(self) -> Option<Range<usize>> {
        self.record.label.map(|span| span.range())
    }

    /// How many sides its dice have, or how many cards its deck has. Zero if it is of a kind that has no dice.
    pub fn sides(self) -> u32 {
        self.record.sides
    }

    /// Whether its dice have listed faces (`dF`, `d{1,1,2}`) and are not numbered from 1.
    pub fn is_custom(self) -> bool {
        self.node().dice().is_some_and(|dice| matches!(dice.sides, Sides::Listed(_)))
    }

    /// Whether its subtotal is successes less failures, and not a sum.
    pub fn is_count(self) -> bool {
        match self.kind() {
            TermKind::Entry => false,
            TermKind::Chance => true,
            _ => self.node().modifiers().is_some_and(Modifiers::counts),
        }
    }

    /// Its own value, before any arithmetic around it. Zero unless it [is a number](Self::is_number).
    pub fn subtotal(self) -> Total {
        if self.is_number() { self.record.subtotal } else { Total::ZERO }
    }

    /// Whether its value is a number, and neither a word nor symbol dice.
    pub fn is_number(self) -> bool {
        self.record.sort == Sort::Number
    }

    /// Its value, if that is a word.
    pub fn word(self) -> Option<&'a str> {
        let tree = &self.breakdown.parsed().tree;
        (self.record.sort == Sort::Word).then(|| tree.word(self.record.subtotal))
    }

    /// The name that it binds, without its `@`, if it is a binding.
    pub fn name(self) -> Option<&'a str> {
        Some(&self.node().binding()?.name)
    }

    /// The index in [`RollResult::terms`](crate::RollResult::terms) of the term that it stands inside.
    pub fn parent(self) -> Option<usize> {
        self.record.parent.map(|index| index as usize)
    }

    /// Whether an odd number of minus signs apply to it, as to the `d4` of `d20-d4`.
    pub fn is_subtracted(self) -> bool {
        self.node().is_subtracted
    }

    /// Whether it is, or is inside, an entry that its group dropped or an argument that lost a `min`, `max` or `clamp`.
    pub fn is_dropped(self) -> bool {
        self.record.marks.has(Marks::DROPPED)
    }

    /// Whether it is an entry that its group counted.
    pub fn is_success(self) -> bool {
        self.record.marks.has(Marks::SUCCESS)
    }

    /// Whether it is an entry that its group's `f` subtracted.
    pub fn is_failure(self) -> bool {
        self.record.marks.has(Marks::FAILURE)
    }

    /// Its dice, as they joined the pool or as `s` sorted them. Only a dice term, a `chance`, a
    /// `between` and a `deal` have any.
    pub fn dice(self) -> impl ExactSizeIterator<Item = RolledDie<'a>> + Clone {
        let (breakdown, term) = (self.breakdown, self.record);
        (0..term.dice.count).map(move |place| {
            let (value, marks, faces, joined) = match term.dice.first_die {
                Some(first) => {
                    let die = &breakdown.dice[(first + place) as usize];
                    (die.value, die.marks, die.faces.clone(), die.index)
                }
                None => {
                    let face = term.dice.first_face + place;
                    (breakdown.faces[face as usize].value, Marks::NONE, face..face + 1, place)
                }
            };
            let faces = &breakdown.faces[faces.start as usize..faces.end as usize];
            RolledDie { breakdown, term, value, marks, faces, place, joined }
        })
    }
}

impl fmt::Debug for Term<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Term({} = {})", self.text(), self.subtotal())
    }
}
