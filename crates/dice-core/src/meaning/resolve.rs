//! Turns a term's modifiers into [`Rules`]: while checking if its sides and their numbers are literal,
//! and otherwise as soon as they have been worked out.

use alloc::boxed::Box;

use super::checks;
use super::face_set::FaceSet;
use super::modifier::{Action, Amount, Condition, Explode, Modifier, Variant};
use super::operators::Comparison;
use super::rules::{Explosion, Rules};
use super::scoring::{Selection, Test};
use crate::die::{Die, Run};
use crate::error::{Result, refusal};
use crate::total::Total;

/// The modifiers of one dice term or group.
pub(crate) struct Modifiers {
    pub(crate) written: Box<[Modifier]>,
    /// The rules, if there are any and no roll can change them.
    pub(crate) settled: Option<Box<Rules>>,
    /// Only with literal sides is it a mistake for a condition or count to treat all faces alike.
    pub(super) has_literal_sides: bool,
    /// The count and all keeps and drops are literal. Only then is keeping or dropping too many a mistake.
    has_literal_size: bool,
}

impl Modifiers {
    /// Runs every check whose numbers are literal.
    pub(super) fn new(
        written: Box<[Modifier]>,
        numbers: TermNumbers<'_>,
        has_literal_sides: bool,
    ) -> Result<Self> {
        let has_literal_size = numbers.count.is_some()
            && written.iter().all(|one| !one.action.selects() || one.action.is_literal());
        let modifiers = Self { written, settled: None, has_literal_sides, has_literal_size };
        if modifiers.written.is_empty() {
            return Ok(modifiers);
        }
        let mut rules = Box::<Rules>::default();
        rules.resolve(&modifiers, numbers)?;
        let is_literal = modifiers.written.iter().all(|one| one.action.is_literal());
        // The checks treat every count but 1 alike, and accept 1. So 2 can stand in for an unknown count.
        let several = TermNumbers { count: Some(2), ..numbers };
        let is_settled = has_literal_sides
            && is_literal
            && (has_literal_size || rules.resolve(&modifiers, several).is_ok());
        Ok(Self { settled: is_settled.then_some(rules), ..modifiers })
    }

    #[inline]
    pub(super) fn rules<'a>(
        &'a self,
        numbers: TermNumbers<'_>,
        storage: &'a mut Rules,
    ) -> Result<&'a Rules> {
        match &self.settled {
            Some(rules) => Ok(rules),
            None => storage.resolve(self, numbers).map(|()| &*storage),
        }
    }

    /// Whether the term gives a count, and not a sum.
    #[inline]
    pub(crate) fn counts(&self) -> bool {
        self.written.iter().any(|modifier| modifier.action.is_count())
    }
}

/// What is known of a term's numbers. While checking, `None` stands for all that is not literal.
#[derive(Clone, Copy)]
pub(super) struct TermNumbers<'a> {
    pub(super) count: Option<u64>,
    /// A group has none.
    pub(super) die: Option<Die<'a>>,
    pub(super) operands: Option<&'a [Total]>,
}

impl TermNumbers<'_> {
    fn number(self, amount: Amount) -> Result<Option<i64>> {
        match self.operands {
            Some(operands) => amount.value(operands, "a modifier's number").map(Some),
            None => Ok(amount.literal()),
        }
    }

    fn test(self, comparison: Comparison, amount: Amount) -> Result<Option<Test>> {
        Ok(self.number(amount)?.map(|threshold| Test { comparison, threshold }))
    }

    /// Calls `each` with the tests that make up a condition.
    fn tests(self, condition: &Condition, each: impl FnMut(Test) -> Result<()>) -> Result<()> {
        match condition {
            Condition::Compare(comparison, amount) => {
                self.test(*comparison, *amount)?.into_iter().try_for_each(each)
            }
            Condition::Faces(faces) => faces.iter().copied().map(equal_to).try_for_each(each),
        }
    }
}

fn equal_to(threshold: i64) -> Test {
    Test { comparison: Comparison::Equal, threshold }
}

impl Rules {
    fn resolve(&mut self, modifiers: &Modifiers, term: TermNumbers<'_>) -> Result<()> {
        (self.reroll, self.explosion, self.min, self.max, self.sort) =
            (None, None, None, None, None);
        self.reroll_faces.clear();
        self.explode_faces.clear();
        self.scoring.clear();
        let mut left = term.count.filter(|_| modifiers.has_literal_size);
        let counts = modifiers.counts();
        for Modifier { action, span, takes_fraction, .. } in &modifiers.written {
            if let (&Action::Count(comparison, threshold), Some(operands), true) =
                (action, term.operands, takes_fraction)
            {
                self.scoring.success =
                    Some(Test::of_whole_values(comparison, threshold.exact(operands)));
                continue;
            }
            let must_meet = modifiers.has_literal_sides && action.is_literal();
            self.add(action, term, [counts, must_meet], &mut left)
                .map_err(|error| error.at(*span))?;
        }
        self.reroll_faces.tidy();
        self.explode_faces.tidy();
        checks::whole_term(self, modifiers, term.count, term.die, term.operands.is_some())
    }

    /// `left` is how many dice the keeps and drops so far leave, before explosions, if they may
    /// not ask for more.
    fn add(
        &mut self,
        action: &Action,
        term: TermNumbers<'_>,
        [counts, must_meet]: [bool; 2],
        left: &mut Option<u64>,
    ) -> Result<()> {
        match action {
            Action::Reroll(reroll, condition) => {
                self.reroll = Some(*reroll);
                add_faces(&mut self.reroll_faces, term, condition, must_meet, |(lowest, _)| {
                    lowest
                })?;
            }
            Action::Explode(explode, condition) => {
                self.explosion = Some(explosion(*explode, counts));
                add_faces(&mut self.explode_faces, term, condition, must_meet, |(_, highest)| {
                    highest
                })?;
            }
            Action::Min(amount) => self.min = term.number(*amount)?,
            Action::Max(amount) => self.max = term.number(*amount)?,
            Action::Keep(end, amount) => {
                self.select(term, *amount, left, "keep", |n| Selection::Keep(*end, n))?
            }
            Action::Drop(end, amount) => {
                self.select(term, *amount, left, "drop", |n| Selection::Drop(*end, n))?
            }
            Action::Count(comparison, amount) => {
                self.scoring.success = term.test(*comparison, *amount)?
            }
            Action::Fail(condition) => term.tests(condition, |test| {
                self.scoring.failures.add(test);
                Ok(())
            })?,
            Action::Sort(end) => self.sort = Some(*end),
        }
        Ok(())
    }

    fn select(
        &mut self,
        term: TermNumbers<'_>,
        amount: Option<Amount>,
        left: &mut Option<u64>,
        verb: &str,
        selection: impl Fn(u64) -> Selection,
    ) -> Result<()> {
        let Some(asked) = term.number(amount.unwrap_or(Amount::Literal(1)))? else {
            return Ok(());
        };
        let asked = u64::try_from(asked)
            .map_err(|_| refusal!(OutOfRange, "cannot {verb} a negative number, {asked}"))?;
        let selection = selection(asked);
        if let Some(pool) = left {
            if asked > *pool {
                return Err(refusal!(OutOfRange, "cannot {verb} {asked} of only {pool}"));
            }
            *pool = selection.survivors(*pool).1;
        }
        self.scoring.selections.push(selection);
        Ok(())
    }
}

fn explosion(Explode { extras, variant }: Explode, counts: bool) -> Explosion {
    let (once, penalty) = (variant == Variant::Once, (variant == Variant::Penetrating).into());
    Explosion { separate: extras.are_separate(counts), once, penalty }
}

/// Adds the faces that a reroll or explode modifier matches. `default` picks from the die's range.
fn add_faces(
    set: &mut FaceSet,
    term: TermNumbers<'_>,
    condition: &Option<Condition>,
    must_meet: bool,
    default: fn(Run) -> i64,
) -> Result<()> {
    let Some(die) = term.die else { return Ok(()) };
    let mut add = |test: Test| {
        if must_meet {
            checks::some_face_meets(test, die)?;
        }
        test.runs().for_each(|run| set.add(run));
        Ok(())
    };
    match condition {
        Some(condition) => term.tests(condition, add),
        None => add(equal_to(default(die.range()))),
    }
}
