//! A sweep: a row for each value and a column for each roll or, for two variables, a grid.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::iter;

use dice_core::Total;

use super::answers::asked;
use super::numbers::{bound, decimals, percent, short};
use super::{CYAN, FAINT, STRONG, paint, safe, table, width, word};
use crate::found::{Distribution, Found, Gist};
use crate::question::Answer;
use crate::study::Study;
use crate::sweep::{Axis, Sweep};

/// A roll whose name is wider than this is given a letter.
const WIDEST_HEADING: usize = 24;

/// One figure of several rolls, or the words of one roll.
pub(super) struct Sheet {
    title: String,
    /// The end that is named, if its columns are rolls.
    contest: Option<End>,
    columns: BTreeMap<(usize, usize), Column>,
}

#[derive(Clone, Copy)]
enum End {
    Highest,
    Lowest,
}

impl End {
    fn of<T>(study: &Study<'_, T>) -> Self {
        if study.names_lowest { Self::Lowest } else { Self::Highest }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Highest => "highest",
            Self::Lowest => "lowest",
        }
    }

    /// What is greatest for the figure that is nearest this end.
    fn rank(self, figure: f64) -> f64 {
        match self {
            Self::Highest => figure,
            Self::Lowest => -figure,
        }
    }
}

struct Column {
    heading: String,
    /// For each combination, the figure and how it is shown, unless the roll was refused.
    cells: Vec<Option<(f64, String)>>,
}

pub(crate) fn means<T: Found>(
    out: &mut impl Write,
    columns: Option<usize>,
    study: &Study<'_, T>,
) -> io::Result<()> {
    let mut means = Sheet::new("mean".into(), Some(End::of(study)));
    let mut words = BTreeMap::new();
    for finding in study.distinct() {
        match finding.found.gist() {
            Gist::Number { mean, .. } => {
                means.put(
                    &study.sweep,
                    finding.combination,
                    finding.source,
                    safe(&finding.heading),
                    (mean, String::new()),
                );
            }
            Gist::Words(rows) => {
                let sheet = || Sheet::plain(format!("chance of each word of {}", finding.title));
                let sheet = words.entry(finding.source).or_insert_with(sheet);
                for (index, row) in rows.iter().enumerate() {
                    let cell = (row.computed, percent(row.settled));
                    sheet.put(&study.sweep, finding.combination, (0, index), word(&row.word), cell);
                }
            }
        }
    }
    // All have as many decimals, so that their points line up.
    let mut cells: Vec<_> =
        means.columns.values_mut().flat_map(|column| column.cells.iter_mut().flatten()).collect();
    let places = if cells.iter().all(|cell| cell.0.abs() <= 1.0) { 4 } else { 2 };
    cells.iter_mut().for_each(|cell| cell.1 = decimals(cell.0, places));
    write(out, columns, &study.sweep, iter::once(means).chain(words.into_values()))
}

pub(crate) fn answers<T: Distribution>(
    out: &mut impl Write,
    columns: Option<usize>,
    study: &Study<'_, T>,
) -> io::Result<()> {
    let mut sheets: Vec<_> =
        study.questions.iter().map(|_| Sheet::new(String::new(), Some(End::of(study)))).collect();
    for finding in study.distinct() {
        for (question, sheet) in study.questions.iter().zip(&mut sheets) {
            let (title, cell) = match question.answer(&*finding.found) {
                Answer::Chance { computed, settled } => {
                    ("chance of ", (computed, percent(settled)))
                }
                Answer::Total(total) => (
                    "",
                    (
                        total.map_or(f64::NAN, Total::to_f64),
                        bound(total, finding.found.knows_bounds()),
                    ),
                ),
            };
            sheet.title = format!("{title}{}", asked(question));
            sheet.put(
                &study.sweep,
                finding.combination,
                finding.source,
                safe(&finding.heading),
                cell,
            );
        }
    }
    write(out, columns, &study.sweep, sheets.into_iter())
}

pub(super) fn write(
    out: &mut impl Write,
    columns: Option<usize>,
    sweep: &Sweep,
    sheets: impl Iterator<Item = Sheet>,
) -> io::Result<()> {
    for (index, mut sheet) in sheets.filter(|sheet| !sheet.columns.is_empty()).enumerate() {
        writeln!(out, "{}{}", if index == 0 { "" } else { "\n" }, paint(STRONG, &sheet.title))?;
        match sweep.axes() {
            [down, across] => sheet.grids(out, columns, down, across)?,
            _ => sheet.rows(out, columns, sweep)?,
        }
    }
    Ok(())
}

impl Sheet {
    fn new(title: String, contest: Option<End>) -> Self {
        Self { title, contest, columns: BTreeMap::new() }
    }

    /// A sheet whose columns are no rivals.
    pub(super) fn plain(title: String) -> Self {
        Self::new(title, None)
    }

    pub(super) fn put(
        &mut self,
        sweep: &Sweep,
        combination: usize,
        place: (usize, usize),
        heading: String,
        cell: (f64, String),
    ) {
        let column = || Column { heading, cells: vec![None; sweep.combinations()] };
        self.columns.entry(place).or_insert_with(column).cells[combination] = Some(cell);
    }

    /// A row for each combination, with a mark wherever the leading column changes.
    fn rows(
        &mut self,
        out: &mut impl Write,
        columns: Option<usize>,
        sweep: &Sweep,
    ) -> io::Result<()> {
        let mut headings = HashSet::new();
        let is_clear = |column: &Column| {
            width(&column.heading) <= WIDEST_HEADING && headings.insert(column.heading.clone())
        };
        if self.contest.is_some() && !self.columns.values().all(is_clear) {
            for (index, column) in self.columns.values_mut().enumerate() {
                writeln!(out, "{}  {}", paint(CYAN.bold(), letter(index)), column.heading)?;
                column.heading = letter(index);
            }
        }
        let all = 0..sweep.combinations();
        let margin = |axis: &Axis| {
            let values = all.clone().map(|at| short(sweep.variables(at)[&axis.name]));
            iter::once(paint(FAINT, format!("@{}", axis.name))).chain(values).collect()
        };
        let margin: Vec<_> = sweep.axes().iter().map(margin).collect();
        let body = |column: &Column| {
            let cells = all.clone().map(|at| column.shown(at));
            iter::once(paint(CYAN.bold(), &column.heading)).chain(cells).collect()
        };
        let body: Vec<_> = self.columns.values().map(body).collect();
        let headings: Vec<_> = self.columns.values().map(|column| &*column.heading).collect();
        let marks = self.rivalry().map_or_else(Vec::new, |end| {
            let leaders = all.map(|at| self.leader(end, at, |index| headings[index].into()));
            let mut before = String::new();
            let marks = leaders.map(|now| match std::mem::replace(&mut before, now.clone()) {
                before if before == now => String::new(),
                before if before.is_empty() => now,
                _ if now.is_empty() => paint(FAINT, "?"),
                _ => paint(STRONG, format!("← {now}")),
            });
            iter::once(paint(FAINT, end.name())).chain(marks).collect()
        });
        table::write(out, columns, &margin, &body, &marks)
    }

    /// A grid for each column, and one of the leaders.
    fn grids(
        &self,
        out: &mut impl Write,
        columns: Option<usize>,
        down: &Axis,
        across: &Axis,
    ) -> io::Result<()> {
        let mut grid = |title: String, cell: &dyn Fn(usize) -> String| {
            writeln!(out, "\n{}", paint(CYAN.bold(), title))?;
            let corner = paint(FAINT, format!("@{} \\ @{}", down.name, across.name));
            let margin = iter::once(corner).chain(down.values.iter().copied().map(short)).collect();
            let column = |(index, &value): (usize, &Total)| {
                let cells =
                    (0..down.values.len()).map(|row| cell(row * across.values.len() + index));
                iter::once(paint(FAINT, short(value))).chain(cells).collect()
            };
            let body: Vec<_> = across.values.iter().enumerate().map(column).collect();
            table::write(out, columns, &[margin], &body, &[])
        };
        for (index, column) in self.columns.values().enumerate() {
            let letter =
                if self.rivalry().is_some() { letter(index) + "  " } else { String::new() };
            grid(letter + &column.heading, &|at| column.shown(at))?;
        }
        let Some(end) = self.rivalry() else { return Ok(()) };
        grid(end.name().into(), &|at| self.leader(end, at, letter))
    }

    fn rivalry(&self) -> Option<End> {
        self.contest.filter(|_| self.columns.len() > 1)
    }

    /// Names the column of a combination that is nearest `end`, or all that tie for it. It names none
    /// beside a bound that is missing, which may lie either way.
    fn leader(&self, end: End, combination: usize, name: impl Fn(usize) -> String) -> String {
        /// Figures that are equal in truth differ by this share at most once they are computed.
        const ROUNDING: f64 = 1e-11;
        let figures = || {
            let cells = self.columns.values().map(|column| column.cells[combination].as_ref());
            cells.enumerate().filter_map(|(index, cell)| Some((index, end.rank(cell?.0))))
        };
        if figures().any(|(_, figure)| figure.is_nan()) {
            return String::new();
        }
        let top = figures().map(|(_, figure)| figure).fold(f64::NEG_INFINITY, f64::max);
        let tied = figures().filter(|(_, figure)| top - figure <= top.abs() * ROUNDING);
        tied.map(|(index, _)| name(index)).collect::<Vec<_>>().join(" = ")
    }
}

impl Column {
    fn shown(&self, combination: usize) -> String {
        self.cells[combination]
            .as_ref()
            .map_or_else(|| paint(FAINT, "refused"), |cell| cell.1.clone())
    }
}

/// `A` to `Z`, and then `AA`, as a spreadsheet's columns go.
fn letter(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(letter).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}
