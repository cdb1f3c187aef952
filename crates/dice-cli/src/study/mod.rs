//! The rolls that `odds` or `simulate` was asked about, and what it found for each of their results.

mod filling;

use std::collections::HashSet;
use std::rc::Rc;
use std::{iter, mem};

use dice_core::{Contest, ErrorKind, Odds};

use crate::failure::Refusal;
use crate::found::Found;
use crate::question::Question;
use crate::remark::{self, Remark};
use crate::request::{Request, Variables};
use crate::sweep::Sweep;

/// How many totals a study keeps. What does not fit is found again each time that it is written.
const MOST_ROWS: usize = 12_000_000;

/// What was found for one result, in one combination of the variables.
pub(crate) struct Finding<T> {
    pub(crate) name: Option<String>,
    pub(crate) notation: String,
    pub(crate) title: String,
    /// A shorter title: its name alone, if that tells it from the other results of its line.
    pub(crate) heading: String,
    /// An earlier result of its line has the same notation.
    pub(crate) is_repeat: bool,
    /// Which roll it is of, and which result of that roll.
    pub(crate) source: (usize, usize),
    pub(crate) combination: usize,
    pub(crate) variables: Rc<Variables>,
    pub(crate) found: Rc<T>,
}

/// Something of each result of a request, found as it is asked for.
pub(crate) type Results<'a, T> = Box<dyn Iterator<Item = Result<Rc<T>, Refusal>> + 'a>;

/// Finds the results of a request, and must find the same each time. If that is slow, it reports
/// what share of the work is done.
type Find<'a, T> = Box<dyn Fn(Rc<Request>, Rc<Variables>, &dyn Fn(f64)) -> Results<'a, T> + 'a>;

/// One roll in one combination, with what was found if there was room for it.
struct Case<T> {
    roll: usize,
    combination: usize,
    kept: Option<Vec<Rc<T>>>,
}

pub(crate) struct Study<'a, T> {
    find: Find<'a, T>,
    pub(crate) sweep: Sweep,
    pub(crate) questions: Vec<Question>,
    /// Whether a sweep names the lowest roll, and not the highest.
    pub(crate) names_lowest: bool,
    /// The name in each rule that is studied in place of its result.
    of: Option<&'a str>,
    /// The option by which rolls were set against each other, if that rules out words.
    rivalry: Option<&'static str>,
    rolls: Vec<Rc<Request>>,
    /// The numbers of the lines of a whole list that gave no roll.
    bad_lines: Vec<Option<usize>>,
    /// The good cases, by combination and then by roll.
    cases: Vec<Case<T>>,
    room: usize,
    /// Whether the rolls were put together to be compared, as those of a whole list were not.
    pub(crate) is_comparison: bool,
    /// What was refused: lines of a whole list, and combinations of a sweep.
    pub(crate) refusals: Vec<Refusal>,
}

impl<'a, T: Found> Study<'a, T> {
    pub(crate) fn new(
        find: impl Fn(Rc<Request>, Rc<Variables>, &dyn Fn(f64)) -> Results<'a, T> + 'a,
    ) -> Self {
        Self {
            find: Box::new(find),
            sweep: Sweep::default(),
            questions: Vec::new(),
            names_lowest: false,
            of: None,
            rivalry: None,
            rolls: Vec::new(),
            bad_lines: Vec::new(),
            cases: Vec::new(),
            room: MOST_ROWS,
            is_comparison: false,
            refusals: Vec::new(),
        }
    }

    /// Says in its titles that it is about this name, if there is one.
    pub(crate) fn of_name(self, of: Option<&'a str>) -> Self {
        Self { of, ..self }
    }

    pub(crate) fn asking(self, sweep: Sweep, questions: Vec<Question>) -> Self {
        Self { sweep, questions, ..self }
    }

    /// One for each result of each good case.
    pub(crate) fn findings(&self) -> impl Iterator<Item = Finding<T>> {
        self.cases.iter().flat_map(move |&Case { roll, combination, ref kept }| {
            let (request, mut seen) = (&self.rolls[roll], HashSet::new());
            let variables = Rc::new(self.sweep.variables(combination));
            let results: Results<'_, T> = match kept {
                Some(results) => Box::new(results.iter().cloned().map(Ok)),
                None => (self.find)(Rc::clone(request), Rc::clone(&variables), &|_| {}),
            };
            results.enumerate().map(move |(index, found)| {
                let notation = request.notation(index);
                let name = request.name.clone().filter(|_| request.expression.result_count() == 1);
                Finding {
                    name: request.name.clone(),
                    title: self.titled(&request.title(index)),
                    heading: self.titled(&name.unwrap_or_else(|| request.title(index))),
                    is_repeat: !seen.insert(notation.clone()),
                    notation,
                    source: (roll, index),
                    combination,
                    variables: Rc::clone(&variables),
                    found: found
                        .unwrap_or_else(|refusal| panic!("not found again: {}", refusal.message)),
                }
            })
        })
    }

    /// The findings, with `None` in the place of each result that was refused and of each bad line.
    pub(crate) fn findings_and_gaps(&self) -> impl Iterator<Item = Option<Finding<T>>> {
        let rolls = self.rolls.iter().enumerate().flat_map(|(index, roll)| {
            iter::repeat_n((roll.place.line, Some(index)), roll.expression.result_count())
        });
        let mut places: Vec<_> =
            rolls.chain(self.bad_lines.iter().map(|&line| (line, None))).collect();
        if !self.is_comparison {
            places.sort_by_key(|&(line, _)| line);
        }
        let mut findings = self.findings().peekable();
        (0..self.sweep.combinations() * places.len()).map(move |at| {
            let place = (at / places.len(), places[at % places.len()].1);
            findings.next_if(|next| (next.combination, Some(next.source.0)) == place)
        })
    }

    fn titled(&self, roll: &str) -> String {
        self.of.map_or_else(|| roll.into(), |name| format!("@{name} of {roll}"))
    }

    /// The findings without a line's repeats.
    pub(crate) fn distinct(&self) -> impl Iterator<Item = Finding<T>> {
        self.findings().filter(|finding| !finding.is_repeat)
    }

    /// The rolls for which something was found.
    fn good_rolls(&self) -> impl Iterator<Item = &Request> {
        let mut is_seen = vec![false; self.rolls.len()];
        let firsts =
            self.cases.iter().filter(move |case| !mem::replace(&mut is_seen[case.roll], true));
        firsts.map(|case| &*self.rolls[case.roll])
    }

    pub(crate) fn remarks(&self) -> impl Iterator<Item = Remark> {
        self.good_rolls().flat_map(remark::after_use)
    }

    /// The title of each result, which takes no finding again.
    pub(crate) fn titles(&self) -> impl Iterator<Item = String> {
        self.good_rolls().flat_map(|request| {
            (0..request.expression.result_count()).map(move |index| request.title(index))
        })
    }

    /// A warning for each swept variable that can change nothing.
    pub(crate) fn idle_sweeps(&self) -> impl Iterator<Item = Refusal> {
        let is_used =
            |name: &str| self.rolls.iter().any(|roll| roll.expression.slot(name).is_some());
        let idle = self.sweep.axes().iter().filter(move |axis| !is_used(&axis.name));
        idle.map(|axis| {
            Refusal::new(
                ErrorKind::UnknownName,
                format!("`@{}` is swept, but no roll uses it", axis.name),
            )
        })
    }
}

impl Study<'_, Odds> {
    /// In each combination, the first of `findings` that is a number, against each later number.
    /// Each has its index.
    pub(crate) fn contests(
        &self,
        findings: impl Iterator<Item = Finding<Odds>>,
    ) -> impl Iterator<Item = ([(u64, String); 2], Contest)> {
        let compared = self.is_comparison.then_some(findings).into_iter().flatten();
        let numbers = (0..).zip(compared).filter(|(_, finding)| !finding.found.is_word());
        let mut first: Option<(u64, Finding<Odds>)> = None;
        numbers.filter_map(move |(place, rival)| match &first {
            Some((first_place, first)) if first.combination == rival.combination => {
                let sides = [(*first_place, first.title.clone()), (place, rival.title)];
                Some((sides, first.found.compare(&rival.found).ok()?))
            }
            _ => {
                first = Some((place, rival));
                None
            }
        })
    }
}
