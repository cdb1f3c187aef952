//! What a reader can read, and pools that are compared where a count may have been meant.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::sorts::{Sorts, Value};
use crate::error::{Result, refusal};
use crate::meaning::{Comparison, Extras, Reader, Sort};
use crate::span::Span;
use crate::syntax::ast::{Node, Subject, Term, literal_at_end};
use crate::syntax::parse::combinations::CHAIN_OR_SEPARATE;
use crate::syntax::parse::two_meanings::verdicts;

/// More than any text can write out. Only names that are added to themselves reach it.
const MAX_TERMS: usize = 2048;

/// Most pools have one or two terms, and each use of a name copies its pool.
pub(super) type Indices = SmallVec<[u16; 8]>;

/// The terms of a pool, as the indices of their nodes.
#[derive(Clone, Default)]
pub(super) struct Pool {
    pub(super) terms: Indices,
    /// The names that stand for some of those.
    pub(super) names: Indices,
    /// Each label in it once, and how many of the terms have it.
    pub(super) labels: Vec<(Span, usize)>,
}

impl Pool {
    /// Gives a label to so many more of its terms.
    pub(super) fn label(&mut self, notation: &str, label: Span, terms: usize) {
        match self.labels.iter_mut().find(|known| known.0.of(notation) == label.of(notation)) {
            Some(known) => known.1 = self.terms.len().min(known.1 + terms),
            None => self.labels.push((label, terms)),
        }
    }
}

impl Value {
    /// The pool of this value plus `other`, if both are pools.
    pub(super) fn join_pool(&mut self, other: &Self, notation: &str) -> Option<Pool> {
        let (mut pool, other) = (self.pool.take()?, other.pool.as_ref()?);
        pool.terms.extend_from_slice(&other.terms);
        pool.terms.truncate(MAX_TERMS + 1);
        pool.names.extend_from_slice(&other.names);
        other.labels.iter().for_each(|&(label, terms)| pool.label(notation, label, terms));
        Some(pool)
    }
}

impl Sorts<'_> {
    pub(super) fn check_read(
        &self,
        reader: Reader,
        pool: &Value,
        argument: Option<&Value>,
    ) -> Result<Pool> {
        let Some(read @ Pool { terms, .. }) = &pool.pool else {
            let error = refusal!(Syntax, "this is not a pool of dice").at(self.span(pool));
            if self.ast.nodes[pool.node].is_name() {
                return Err(error.with_hint(
                    "a name is a pool only if its value is dice alone and it is not the state of a loop; for a choice of pools, choose the count, as in `let @p = (if @n > 1 then 3 else 2)d6 in highest(@p)`",
                ));
            }
            return Err(error.with_hint(
                "a pool is dice with no comparison, a sum of such dice, or a name for them; do arithmetic outside, as in `highest(2d6)+1`",
            ));
        };
        if terms.len() > MAX_TERMS {
            return Err(refusal!(Limit, "a pool is limited to {MAX_TERMS} terms")
                .with_hint("add fewer pools together"));
        }
        terms.iter().try_for_each(|&term| self.check_term_can_be_read(term.into()))?;
        match argument {
            Some(symbol) if pool.has_symbols() && reader == Reader::Count(Comparison::Equal) => {
                self.check_symbol(symbol, pool)?
            }
            _ if pool.has_symbols() => {
                let error = refusal!(Syntax, "symbol dice can only be counted, and only with `==`");
                return Err(error.with_hint(self.how_to_count(pool)));
            }
            Some(argument) => self.check_number(argument)?,
            None => {}
        }
        Ok(read.clone())
    }

    fn check_symbol(&self, symbol: &Value, pool: &Value) -> Result<()> {
        if symbol.sort == Sort::Word && symbol.shares_a_word(pool) {
            return Ok(());
        }
        let error = refusal!(OutOfRange, "no face has this symbol").at(self.span(symbol));
        Err(error.with_hint(self.possible_words(pool)))
    }

    fn check_term_can_be_read(&self, index: usize) -> Result<()> {
        let node = &self.ast.nodes[index];
        let Some(term) = node.as_term() else { return Ok(()) };
        if term.extras() == Some(Extras::AsTheTermNeeds) {
            let error = refusal!(
                Ambiguous,
                "in a pool that is read, this explosion could add to a die or add new dice"
            );
            return Err(error.at(node.span).with_hint(CHAIN_OR_SEPARATE));
        }
        let Subject::Group { entries } = &term.subject else { return Ok(()) };
        let inside = self.ast.nodes[..index]
            .iter()
            .rev()
            .take_while(|inner| inner.span.start() > term.start);
        let mut is_entry = false;
        for inner in inside {
            // An entry with brackets has a wider span than its node, and a label follows its subject.
            is_entry = !inner.bracketed && (is_entry || entries.contains(&inner.span));
            if is_entry && inner.written_dice().is_none_or(|dice| dice > 1) {
                let dice = inner.span.of(self.notation);
                return Err(refusal!(Ambiguous, "in a pool that is read, each entry of a group counts as one die")
                    .at(inner.span)
                    .with_hint(format_args!(
                        "for their total, write `({dice})`; to read each die, add the dice with `+` in place of the group"
                    )));
            }
            is_entry &= inner.is_label();
        }
        Ok(())
    }

    /// `@p >= 5`, where `@p` is many dice.
    pub(super) fn check_pool_is_not_counted(
        &self,
        a: &Value,
        test: Comparison,
        b: &Value,
    ) -> Result<()> {
        let nodes = &self.ast.nodes;
        for (name, number, test) in [(a, b, test), (b, a, mirrored(test))] {
            let is_bare = !nodes[name.node].bracketed && nodes[name.node].is_name();
            let (Some(Pool { terms, .. }), Some(number), true) =
                (&name.pool, literal_at_end(&nodes[..=number.node]), is_bare)
            else {
                continue;
            };
            let (mut dice, mut fails, mut passes) = (0i64, false, false);
            for node in terms.iter().map(|&term| &nodes[usize::from(term)]) {
                let [some_fail, some_pass] =
                    verdicts(node.as_term().and_then(Term::sides), test, Some(number.into()));
                (dice, fails, passes) =
                    (dice.saturating_add(dice_in(node)), fails || some_fail, passes || some_pass);
            }
            if dice > 3 && fails && passes {
                let (name, test) = (self.text(name), test.symbol());
                return Err(refusal!(Ambiguous, "this comparison may test the total of `{name}` or count its dice")
                    .with_hint(format_args!(
                        "to count, write `count({name} {test} {number})`; to test the total, write `({name}) {test} {number}`"
                    )));
            }
        }
        Ok(())
    }
}

/// How many dice a term gives its pool, as it is written.
fn dice_in(node: &Node) -> i64 {
    match node.as_term() {
        Some(term @ Term { subject: Subject::Group { entries }, .. }) => {
            if term.keeps_one() {
                1
            } else {
                entries.len() as i64
            }
        }
        _ => node.written_dice().unwrap_or(i64::MAX),
    }
}

/// The same comparison with its sides exchanged.
fn mirrored(test: Comparison) -> Comparison {
    match test {
        Comparison::Less => Comparison::Greater,
        Comparison::AtMost => Comparison::AtLeast,
        Comparison::AtLeast => Comparison::AtMost,
        Comparison::Greater => Comparison::Less,
        _ => test,
    }
}
