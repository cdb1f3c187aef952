//! What a roll gave, as data that a game can draw and translate.

mod breakdown;
mod checksum;
mod describe;
mod describe_rule;
mod description;
mod dice;
mod draft;
mod labels;
mod ledger;
mod records;
mod reroll;
mod roles;
mod room;
mod rule_parts;
mod shares;
mod sheet;
mod term;
mod throws;

use alloc::sync::Arc;
use core::fmt;
use core::ops::Range;

pub use checksum::Checksum;
pub use description::{Description, Piece};
pub use dice::{Face, RolledDie};
pub use records::TermKind;
pub use roles::Role;
pub use term::Term;

use crate::compiled::Compiled;
use crate::error::Result;
use crate::roll::Recorder;
use crate::total::Total;
use breakdown::Breakdown;
use records::{ResultRecord, TermRecord};

/// Every result, term, die and face of one roll. Reuse it, and rolling allocates nothing.
///
/// ```
/// use dice_core::{Expression, Inputs, Outcome, SuppliedFaces};
///
/// let attack = Expression::parse("2d20kh+5; d8[slashing]+2d6[fire]")?;
/// let mut outcome = Outcome::new();
/// attack.roll_into(&mut SuppliedFaces::new(&[7, 20, 8, 1, 2]), &Inputs::new(), &mut outcome)?;
///
/// let (hit, damage) = (outcome.result(0).unwrap(), outcome.result(1).unwrap());
/// assert!(hit.kept_dice().any(|die| die.sides() == 20 && die.is_natural_highest()));
/// assert_eq!(damage.label_total("fire")?, 3);
/// assert_eq!(hit.to_string(), "2d20kh (~7~, 20) + 5 = 25");
/// # Ok::<(), dice_core::Error>(())
/// ```
///
/// `Display` writes each result as [`RollResult`] does, with `; ` between them.
#[derive(Clone, Default)]
pub struct Outcome {
    breakdown: Breakdown,
}

impl Outcome {
    /// An outcome with no results, to roll into.
    pub fn new() -> Self {
        Self::default()
    }

    /// The notation that was rolled, as it was typed. Every span is a range of this text.
    pub fn text(&self) -> &str {
        self.breakdown.text()
    }

    /// One result for each item and repeat of the line.
    pub fn results(&self) -> impl ExactSizeIterator<Item = RollResult<'_>> + Clone {
        let breakdown = &self.breakdown;
        breakdown.results.iter().map(move |record| RollResult { breakdown, record })
    }

    /// The result with this index.
    pub fn result(&self, index: usize) -> Option<RollResult<'_>> {
        let breakdown = &self.breakdown;
        Some(RollResult { breakdown, record: breakdown.results.get(index)? })
    }

    /// Every die of every result.
    pub fn dice(&self) -> impl Iterator<Item = RolledDie<'_>> + Clone {
        self.results().flat_map(RollResult::dice)
    }

    /// Every face in draw order, as [`SuppliedFaces`](crate::SuppliedFaces) takes them.
    /// [`Expression::replay`](crate::Expression::replay) rebuilds the outcome from these.
    pub fn draws(&self) -> &[i64] {
        &self.breakdown.draws
    }

    /// The indices of the dice that a [reroll](Self::reroll) threw again, ascending.
    pub fn thrown_again(&self) -> &[usize] {
        &self.breakdown.thrown_again
    }

    /// Each variable, without its `@`, and the value that it had. They are in the order of their slots.
    pub fn variables(&self) -> impl ExactSizeIterator<Item = (&str, Total)> + Clone {
        let line = self.breakdown.line.as_ref();
        let variables = line.map_or(&[][..], |line| &line.parsed.tree.variables);
        let names = variables.iter().map(|variable| variable.name.as_str());
        names.zip(self.breakdown.values.iter().copied())
    }

    /// The [draw limit](crate::Inputs::draw_limit) that it was rolled with, which a replay needs and a reroll keeps.
    pub fn draw_limit(&self) -> u32 {
        self.breakdown.draw_limit
    }

    /// Forgets the roll, and keeps the memory.
    #[inline]
    pub fn clear(&mut self) {
        self.breakdown.clear();
    }

    #[inline]
    pub(crate) fn start(&mut self, line: &Arc<Compiled>, draw_limit: u32) -> &mut impl Recorder {
        self.breakdown.start(line, draw_limit);
        &mut self.breakdown
    }
}

impl fmt::Debug for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.results()).finish()
    }
}

/// One total of an [`Outcome`], with the terms that made it.
///
/// `Display` writes one line, such as `4d6r!k3 (1r 5, 6!+2=8, ~2~, 4) + 1 = 18`. A face that was
/// rerolled has `r` and one that exploded has `!`. `=` gives a die's value where that is not its face.
/// A dropped die stands between `~`, a success has `*` and a failure `f`. One that
/// [`Outcome::reroll`] threw again has `^`.
///
/// A rule shows only what ran, with the value of each name and variable:
/// `@n = d20 (8), @n (8) + 7 >= @ac (15)? yes: 2d6 (5, 6) + 4 = 15`. With `{:#}`, each step has an
/// indented line of its own, and the total is left out. After a thousand passes, `...` stands for the rest.
#[derive(Clone, Copy)]
pub struct RollResult<'a> {
    breakdown: &'a Breakdown,
    record: &'a ResultRecord,
}

impl<'a> RollResult<'a> {
    /// The exact total. For a word, its index among the [possible words](Self::words).
    pub fn total(self) -> Total {
        self.record.total
    }

    /// The result, if it is a word.
    pub fn word(self) -> Option<&'a str> {
        self.words().nth(self.total().numerator().try_into().ok()?)
    }

    /// Every word that it could have been, as [`Expression::words`](crate::Expression::words) lists them.
    pub fn words(self) -> impl ExactSizeIterator<Item = &'a str> + Clone {
        let tree = &self.breakdown.parsed().tree;
        tree.spell(tree.words_of_result(tree.items[self.record.item].results.start))
    }

    /// Each binding that ran, in order. It has a [name](Term::name), and a subtotal or a [word](Term::word).
    pub fn names(self) -> impl Iterator<Item = Term<'a>> + Clone {
        self.terms().filter(|term| term.kind() == TermKind::Binding)
    }

    /// The last binding that ran of `name`, which is given without its `@`.
    ///
    /// A name that the text has only in another letter case is refused.
    ///
    /// ```
    /// use dice_core::{Expression, Inputs, Outcome, SuppliedFaces};
    ///
    /// let rule = Expression::parse("let @n = d20 in if @n >= 11 then \"hit\" else \"miss\"")?;
    /// let mut outcome = Outcome::new();
    /// rule.roll_into(&mut SuppliedFaces::new(&[17]), &Inputs::new(), &mut outcome)?;
    /// let result = outcome.result(0).unwrap();
    /// assert_eq!((result.word(), result.name("n")?.unwrap().subtotal().floor()), (Some("hit"), 17));
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    pub fn name(self, name: &str) -> Result<Option<Term<'a>>> {
        self.breakdown.parsed().check_name(name)?;
        Ok(self.names().filter(|term| term.name() == Some(name)).last())
    }

    /// Where its notation stands in [`Outcome::text`], without the repeat.
    pub fn span(self) -> Range<usize> {
        self.breakdown.parsed().tree.items[self.record.item].span.range()
    }

    /// Its terms, in the order in which they were rolled. A term follows those inside it.
    pub fn terms(self) -> impl ExactSizeIterator<Item = Term<'a>> + Clone {
        self.term_records().iter().map(move |record| Term { breakdown: self.breakdown, record })
    }

    /// The term with this index.
    pub fn term(self, index: usize) -> Option<Term<'a>> {
        self.term_records().get(index).map(|record| Term { breakdown: self.breakdown, record })
    }

    /// Every die of every term.
    pub fn dice(self) -> impl Iterator<Item = RolledDie<'a>> + Clone {
        self.terms().flat_map(Term::dice)
    }

    /// The dice that were not dropped, either alone or with their term.
    pub fn kept_dice(self) -> impl Iterator<Item = RolledDie<'a>> + Clone {
        self.dice().filter(|die| die.is_kept())
    }

    fn term_records(self) -> &'a [TermRecord] {
        &self.breakdown.terms[self.record.terms.clone()]
    }
}

impl fmt::Debug for RollResult<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RollResult({self})")
    }
}
