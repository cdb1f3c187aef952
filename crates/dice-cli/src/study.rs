//! The rolls that `odds` or `simulate` was asked about, and what it found for each of their results.

use std::collections::HashSet;
use std::mem;
use std::rc::Rc;

use dice_core::{Contest, ErrorKind, Odds};

use crate::failure::Refusal;
use crate::found::Found;
use crate::progress::Progress;
use crate::question::{Question, need_numbers};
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

enum Fault {
    /// Other values of the variables may do better.
    OfValues(Refusal),
    OfRoll(Refusal),
}

pub(crate) struct Study<'a, T> {
    find: Find<'a, T>,
    pub(crate) sweep: Sweep,
    pub(crate) questions: Vec<Question>,
    /// The name in each rule that is studied in place of its result.
    of: Option<&'a str>,
    /// The option by which rolls were set against each other, if that rules out words.
    rivalry: Option<&'static str>,
    rolls: Vec<Rc<Request>>,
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
            of: None,
            rivalry: None,
            rolls: Vec::new(),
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

    /// Studies rolls that `option` set side by side. It stops at a roll that nothing is found for.
    pub(crate) fn comparing(
        mut self,
        requests: Vec<Request>,
        option: &'static str,
    ) -> Result<Self, Refusal> {
        // In a sweep or an answer, the chances of words can stand side by side.
        let is_contest = requests.len() > 1 && !self.sweep.is_swept() && self.questions.is_empty();
        (self.is_comparison, self.rivalry) = (true, is_contest.then_some(option));
        self.fill(requests.into_iter())?;
        if self.cases.is_empty() { Err(self.refusals.swap_remove(0)) } else { Ok(self) }
    }

    /// Studies every roll, and goes on past refusals.
    pub(crate) fn of_all(
        mut self,
        requests: impl Iterator<Item = Request>,
        refusals: Vec<Refusal>,
    ) -> Result<Self, Refusal> {
        self.refusals = refusals;
        self.fill(requests)?;
        self.refusals.sort_by_key(|refusal| refusal.details.place.line);
        Ok(self)
    }

    fn fill(&mut self, requests: impl Iterator<Item = Request>) -> Result<(), Refusal> {
        self.rolls = requests.map(Rc::new).collect();
        self.sweep.check(self.rolls.iter().map(|roll| roll.expression.result_count()).sum())?;
        let (count, combinations) = (self.rolls.len(), self.sweep.combinations());
        let (progress, mut is_given_up) = (Progress::new(count * combinations), vec![false; count]);
        for combination in 0..combinations {
            let variables = Rc::new(self.sweep.variables(combination));
            for (roll, is_given_up) in is_given_up.iter_mut().enumerate().filter(|(_, is)| !**is) {
                let report = |share| progress.reach((combination * count + roll) as f64 + share);
                match self.examine(roll, &variables, &report) {
                    Ok(kept) => self.cases.push(Case { roll, combination, kept }),
                    Err(Fault::OfValues(refusal)) => self.refusals.push(refusal),
                    Err(Fault::OfRoll(refusal)) if self.is_comparison => return Err(refusal),
                    Err(Fault::OfRoll(refusal)) => {
                        self.refusals.push(refusal);
                        *is_given_up = true;
                    }
                }
                report(1.0);
            }
        }
        Ok(())
    }

    /// What is found for a roll, if there is room to keep it.
    fn examine(
        &mut self,
        roll: usize,
        variables: &Rc<Variables>,
        report: &dyn Fn(f64),
    ) -> Result<Option<Vec<Rc<T>>>, Fault> {
        let request = &self.rolls[roll];
        let mut kept = Some((Vec::new(), self.room));
        for found in (self.find)(Rc::clone(request), Rc::clone(variables), report) {
            let found = found.map_err(|refusal| self.fault(roll, variables, refusal))?;
            (self.rivalry.map_or(Ok(()), |option| need_numbers(option, &*found)))
                .and_then(|()| self.questions.iter().try_for_each(|asked| asked.check(&*found)))
                .map_err(|refusal| Fault::OfRoll(refusal.at(request.place.clone())))?;
            kept = kept.and_then(|(mut results, room): (Vec<Rc<T>>, usize)| {
                let is_shared = results.last().is_some_and(|last| Rc::ptr_eq(last, &found));
                let room = room.checked_sub(if is_shared { 1 } else { 8 + found.rows() })?;
                results.push(found);
                Some((results, room))
            });
        }
        let (results, room) = kept.unzip();
        self.room = room.unwrap_or(self.room);
        Ok(results)
    }

    fn fault(&self, roll: usize, variables: &Variables, mut refusal: Refusal) -> Fault {
        if refusal.is(ErrorKind::MissingVariable) {
            let rolls = if self.is_comparison { &self.rolls[..] } else { &self.rolls[roll..=roll] };
            let used = rolls.iter().flat_map(|roll| roll.expression.variables());
            return Fault::OfRoll(refusal.naming_all_missing(used, variables));
        }
        let swept = self.sweep.axes().iter().map(|axis| (axis.name.clone(), variables[&axis.name]));
        let used = swept.filter(|(name, _)| self.rolls[roll].expression.slot(name).is_some());
        refusal.details.swept = used.collect();
        if refusal.details.swept.is_empty() || refusal.is(ErrorKind::UnknownName) {
            refusal.details.swept.clear();
            return Fault::OfRoll(refusal);
        }
        Fault::OfValues(refusal)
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
                Some((sides, first.found.compare(&rival.found)))
            }
            _ => {
                first = Some((place, rival));
                None
            }
        })
    }
}
