//! The rolls that `odds` or `simulate` was asked about, and what it found for each of their results.

use std::collections::HashSet;
use std::rc::Rc;

use dice_core::{Contest, ErrorKind, Odds};

use crate::failure::Refusal;
use crate::found::Found;
use crate::remark::{self, Remark};
use crate::request::Request;

/// How many totals a study keeps. What does not fit is found again each time that it is written.
const MOST_ROWS: usize = 12_000_000;

/// What was found for one result.
pub(crate) struct Finding<T> {
    pub(crate) name: Option<String>,
    pub(crate) notation: String,
    pub(crate) title: String,
    /// An earlier result of its line has the same notation.
    pub(crate) is_repeat: bool,
    pub(crate) found: Rc<T>,
}

/// Something of each result of a request, found as it is asked for.
pub(crate) type Results<'a, T> = Box<dyn Iterator<Item = Result<Rc<T>, Refusal>> + 'a>;

pub(crate) struct Study<'a, T> {
    find: Box<dyn Fn(Rc<Request>) -> Results<'a, T> + 'a>,
    /// Each good line, with what was found if there was room for it.
    lines: Vec<(Request, Option<Vec<Rc<T>>>)>,
    room: usize,
    /// The name in each rule that is studied in place of its result.
    of: Option<&'a str>,
    /// The option that was given, if one was, that has no meaning for words.
    needs_numbers: Option<&'static str>,
    /// Whether the rolls were put together to be compared, as those of a whole list were not.
    pub(crate) is_comparison: bool,
    /// The lines of a whole list that were refused.
    pub(crate) refusals: Vec<Refusal>,
}

impl<'a, T: Found> Study<'a, T> {
    /// `find` must give the same each time.
    pub(crate) fn new(find: impl Fn(Rc<Request>) -> Results<'a, T> + 'a) -> Self {
        let (find, lines, refusals) = (Box::new(find), Vec::new(), Vec::new());
        let (of, needs_numbers) = (None, None);
        Self { find, lines, room: MOST_ROWS, of, needs_numbers, is_comparison: false, refusals }
    }

    /// Says in its titles that it is about this name, if there is one.
    pub(crate) fn of_name(self, of: Option<&'a str>) -> Self {
        Self { of, ..self }
    }

    /// Refuses words, if `option` was given.
    pub(crate) fn needing_numbers(self, option: &'static str, is_given: bool) -> Self {
        Self { needs_numbers: self.needs_numbers.or(is_given.then_some(option)), ..self }
    }

    /// Studies rolls that are to be compared, and stops at a refusal.
    pub(crate) fn comparing(mut self, requests: Vec<Request>) -> Result<Self, Refusal> {
        self.is_comparison = true;
        requests.into_iter().try_for_each(|request| self.add(request)).map(|()| self)
    }

    /// Studies every roll, and goes on past refusals.
    pub(crate) fn of_all(
        mut self,
        requests: impl Iterator<Item = Request>,
        refusals: Vec<Refusal>,
    ) -> Self {
        self.refusals = refusals;
        for request in requests {
            if let Err(refusal) = self.add(request) {
                self.refusals.push(refusal);
            }
        }
        self.refusals.sort_by_key(|refusal| refusal.details.place.line);
        self
    }

    fn add(&mut self, request: Request) -> Result<(), Refusal> {
        let mut kept = Some((Vec::new(), self.room));
        for found in (self.find)(Rc::new(request.clone())) {
            let found = found?;
            if let Some(option) = self.needs_numbers.filter(|_| found.is_word()) {
                return Err(no_order(option, &*found).at(request.place));
            }
            kept = kept.and_then(|(mut results, room): (Vec<Rc<T>>, usize)| {
                let is_shared = results.last().is_some_and(|last| Rc::ptr_eq(last, &found));
                let room = room.checked_sub(if is_shared { 1 } else { 8 + found.rows() })?;
                results.push(found);
                Some((results, room))
            });
        }
        let (results, room) = kept.unzip();
        self.room = room.unwrap_or(self.room);
        self.lines.push((request, results));
        Ok(())
    }

    /// One for each result of each good line.
    pub(crate) fn findings(&self) -> impl Iterator<Item = Finding<T>> {
        let of = self.of.map(|name| format!("@{name} of ")).unwrap_or_default();
        self.lines.iter().flat_map(move |(request, kept)| {
            let of = of.clone();
            let (request, mut seen) = (Rc::new(request.clone()), HashSet::new());
            let results: Results<'_, T> = match kept {
                Some(results) => Box::new(results.iter().cloned().map(Ok)),
                None => (self.find)(Rc::clone(&request)),
            };
            results.enumerate().map(move |(index, found)| {
                let notation = request.notation(index);
                Finding {
                    name: request.name.clone(),
                    title: of.clone() + &request.title(index),
                    is_repeat: !seen.insert(notation.clone()),
                    notation,
                    found: found
                        .unwrap_or_else(|refusal| panic!("not found again: {}", refusal.message)),
                }
            })
        })
    }

    /// The findings without a line's repeats.
    pub(crate) fn distinct(&self) -> impl Iterator<Item = Finding<T>> {
        self.findings().filter(|finding| !finding.is_repeat)
    }

    /// The notes on the good lines.
    pub(crate) fn remarks(&self) -> impl Iterator<Item = Remark> {
        self.lines.iter().flat_map(|(request, _)| remark::after_use(request))
    }

    /// The title of each finding, which takes no finding again.
    pub(crate) fn titles(&self) -> impl Iterator<Item = String> {
        let requests = self.lines.iter().map(|(request, _)| request.clone());
        requests.flat_map(|request| {
            (0..request.expression.result_count()).map(move |index| request.title(index))
        })
    }
}

fn no_order(option: &str, found: &impl Found) -> Refusal {
    let word = found.words().next().unwrap_or_default();
    let message =
        format!("`{option}` needs numbers, and this roll gives words, such as \"{word}\"");
    Refusal::new(ErrorKind::OutOfRange, message)
        .with_hint(format!("leave out `{option}` to see the chance of each word"))
}

impl Study<'_, Odds> {
    /// The first of `findings` that is a number, against each later number. Each has its index.
    pub(crate) fn contests(
        &self,
        findings: impl Iterator<Item = Finding<Odds>>,
    ) -> impl Iterator<Item = ([(u64, String); 2], Contest)> {
        let compared = self.is_comparison.then_some(findings).into_iter().flatten();
        let mut numbers = (0..).zip(compared).filter(|(_, finding)| !finding.found.is_word());
        let first = numbers.next();
        numbers.filter_map(move |(place, rival)| {
            let (first_place, first) = first.as_ref()?;
            let sides = [(*first_place, first.title.clone()), (place, rival.title)];
            Some((sides, first.found.compare(&rival.found)))
        })
    }
}
