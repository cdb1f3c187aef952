//! Takes a study through its rolls and combinations, and decides which refusals end it.

use std::rc::Rc;

use dice_core::ErrorKind;

use super::{Case, Study};
use crate::failure::Refusal;
use crate::found::Found;
use crate::progress::Progress;
use crate::question::need_numbers;
use crate::request::{Request, Variables};

enum Fault {
    /// Other values of the variables may do better.
    OfValues(Refusal),
    OfRoll(Refusal),
}

impl<T: Found> Study<'_, T> {
    /// Studies rolls that `option` set side by side. It stops at a roll that no value could mend.
    pub(crate) fn comparing(
        mut self,
        requests: Vec<Request>,
        option: &'static str,
    ) -> Result<Self, Refusal> {
        // In a sweep or an answer, the chances of words can stand side by side.
        let is_contest = requests.len() > 1 && !self.sweep.is_swept() && self.questions.is_empty();
        (self.is_comparison, self.rivalry) = (true, is_contest.then_some(option));
        self.fill(requests.into_iter())?;
        Ok(self)
    }

    /// Refuses a sweep in which every value was refused.
    pub(crate) fn with_findings(mut self) -> Result<Self, Refusal> {
        if self.cases.is_empty() { Err(self.refusals.swap_remove(0)) } else { Ok(self) }
    }

    /// Studies every roll, and goes on past refusals.
    pub(crate) fn of_all(
        mut self,
        requests: impl Iterator<Item = Request>,
        refusals: Vec<Refusal>,
    ) -> Result<Self, Refusal> {
        self.bad_lines = refusals.iter().map(|refusal| refusal.details.place.line).collect();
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
}
