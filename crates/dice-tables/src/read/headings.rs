//! What each column is.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use dice_core::{Error, Expression, TermKind};

use super::{Cells, Format, Reader, refused};
use crate::problem::{quoted, refusal};
use crate::set::{Column, Layout};
use crate::spelling::{after, is_one_slip_from, squeezed, unadorned};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading<'a> {
    Known(Column),
    OwnChance,
    /// It is the item, if there is no other.
    Name,
    Dice(&'a str),
    /// Such as `Drop %`, which is no item.
    StrayPercent,
    Field,
}

impl<'a> Heading<'a> {
    pub(super) fn of(cell: &'a str) -> Self {
        let cell = unadorned(cell);
        let column = match word(cell).as_str() {
            "table" => Column::Table,
            "item" | "result" | "entry" | "drop" => Column::Item,
            "weight" | "copies" => Column::Weight,
            "chance" | "probability" | "dropchance" | "droprate" | "rate" | "odds" => {
                Column::Chance
            }
            "amount" | "quantity" | "qty" => Column::Amount,
            "min" => Column::Min,
            "max" => Column::Max,
            "unique" => Column::Unique,
            "ownchance" => return Self::OwnChance,
            "name" => return Self::Name,
            _ => {
                return after("dice:", cell)
                    .or(is_dice(cell).then_some(cell))
                    .map_or(Self::Field, Self::Dice);
            }
        };
        match column {
            Column::Item | Column::Amount if cell.contains('%') => Self::StrayPercent,
            Column::Weight | Column::Chance => Self::Known(column),
            _ if cell.contains('%') => Self::Field,
            _ => Self::Known(column),
        }
    }

    fn column(self) -> Option<Column> {
        match self {
            Self::Known(column) => Some(column),
            Self::OwnChance => Some(Column::Chance),
            Self::Dice(_) => Some(Column::Key),
            Self::Name | Self::StrayPercent | Self::Field => None,
        }
    }
}

/// A heading as it is compared.
fn word(heading: &str) -> String {
    squeezed(heading).replace("(%)", "").replace('%', "")
}

pub(super) fn suggests_amount(heading: &str) -> bool {
    /// This is asked once for each table, so it reads no further than a heading goes.
    const MAX_HEADING_CHARACTERS: usize = 100;
    // A word ends at any other character, and before the capital of `MinCount`.
    let mut spaced = String::new();
    for letter in heading.chars().take(MAX_HEADING_CHARACTERS) {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    let is_amount = |word: &str| {
        ["amount", "quantity", "qty", "count", "number", "min", "max"]
            .iter()
            .any(|known| word.eq_ignore_ascii_case(known))
    };
    spaced.split(|letter: char| !letter.is_alphabetic()).any(is_amount)
}

/// Whether it is notation that has dice written with a `d`.
fn is_dice(text: &str) -> bool {
    let has_d = |text: &str| text.contains(['d', 'D']);
    has_d(text)
        && Expression::parse(text).is_ok_and(|dice| {
            dice.comment().is_none()
                && dice.terms().any(|term| term.kind() == TermKind::Dice && has_d(term.text()))
        })
}

/// Whether a row of a spreadsheet can be its headings.
pub(super) fn has_items(cells: &Cells) -> bool {
    let mut headings = cells.filled().map(|cell| Heading::of(cell.1));
    headings.any(|heading| {
        matches!(heading, Heading::Known(Column::Item) | Heading::Name | Heading::Dice(_))
    })
}

/// Whether a pipe table with these headings is one to roll.
pub(super) fn is_table(cells: &Cells) -> bool {
    let is_share =
        |column| matches!(column, Column::Key | Column::Weight | Column::Chance | Column::Table);
    let mut headings = cells.filled().map(|cell| Heading::of(cell.1));
    let has_share = headings
        .any(|heading| heading == Heading::StrayPercent || heading.column().is_some_and(is_share));
    cells.len() == 1 || (has_share && has_items(cells))
}

/// Columns that hold one row. A sheet has several side by side if its dice heading stands again.
pub(super) struct Block {
    pub(super) columns: Range<u32>,
    pub(super) layout: u32,
}

/// Gives `slip` the column and the cause of each problem.
pub(super) fn blocks(
    cells: &Cells,
    reader: &mut Reader<'_>,
    slip: &mut dyn FnMut(u32, Error),
) -> Vec<Block> {
    let mut headings: Vec<_> =
        (0..cells.len()).map(|column| Heading::of(cells.get(column))).collect();
    if cells.len() == 1 && reader.format == Format::Markdown {
        headings[0] = Heading::Known(Column::Item);
    }
    let dice = (0..).zip(&headings).filter_map(|(column, heading)| match heading {
        Heading::Dice(dice) => Some((column, squeezed(dice))),
        _ => None,
    });
    let dice: Vec<_> = dice.collect();
    let again = dice.iter().skip(1).filter(|other| other.1 == dice[0].1).map(|other| other.0);
    let (mut blocks, mut start) = (Vec::new(), 0);
    for end in again.chain([u32::MAX]) {
        let mut columns = Columns { cells, headings: &headings, layout: Layout::default(), slip };
        columns.assign(start..end.min(cells.len()), reader);
        blocks.push(Block { columns: start..end, layout: reader.set.layouts.len() as u32 });
        reader.set.layouts.push(columns.layout);
        start = end;
    }
    blocks
}

struct Columns<'a> {
    cells: &'a Cells,
    headings: &'a [Heading<'a>],
    layout: Layout,
    slip: &'a mut dyn FnMut(u32, Error),
}

impl Columns<'_> {
    fn assign(&mut self, range: Range<u32>, reader: &mut Reader<'_>) {
        self.layout.heading_row = self.cells.number;
        let own = range.clone().map(|column| (column, self.headings[column as usize]));
        let own: Vec<_> = own.collect();
        let is_share = |heading: Heading<'_>| {
            matches!(heading.column(), Some(Column::Weight | Column::Chance))
        };
        let has_share = own.iter().any(|heading| is_share(heading.1));
        for &(column, heading) in &own {
            let text = unadorned(self.cells.get(column));
            match heading.column() {
                Some(Column::Min | Column::Max) if !has_share => {
                    self.layout.fields.push((column, text.into()))
                }
                Some(meaning) => self.take(meaning, column),
                None if text.is_empty() => {}
                None => self.layout.fields.push((column, text.into())),
            }
            match heading {
                Heading::Known(Column::Weight) => {
                    self.layout.is_weight_percent = text.contains('%')
                }
                Heading::Known(Column::Chance) | Heading::OwnChance => {
                    self.layout.is_chance_percent = text.contains('%');
                    self.layout.is_own_chance = heading == Heading::OwnChance;
                }
                Heading::StrayPercent => {
                    let error = refusal!(Ambiguous, "{} has a `%`, which only a weight or a chance takes", quoted(text);
                        "write `Chance %` if each row drops by itself, or `Weight %` for the shares of one pick");
                    (self.slip)(column, error);
                }
                Heading::Known(Column::Table) if range.start > 0 => {
                    let error = refusal!(Ambiguous, "columns that repeat the dice are more rows of the same table";
                        "put each table's rows below those of the last, and not beside them");
                    (self.slip)(column, error);
                }
                Heading::Dice(dice) => match reader.number_formula(dice) {
                    Ok((formula, _)) => self.layout.dice = Some(formula),
                    Err(cause) => (self.slip)(column, refused(text, "a heading of dice", &cause)),
                },
                _ => {}
            }
        }
        self.find_item(&own, range.start);
        self.check_range();
        self.check_spelling();
    }

    fn take(&mut self, meaning: Column, column: u32) {
        match self.layout.column(meaning) {
            Some(other) => {
                self.layout.repeated.push(column);
                self.clash(other, column);
            }
            None => self.layout.columns[meaning as usize] = Some(column),
        }
    }

    fn clash(&mut self, one: u32, other: u32) {
        let [first, second] =
            [one.min(other), one.max(other)].map(|column| quoted(self.cells.get(column)));
        let error = refusal!(Ambiguous, "the headings {first} and {second} mean the same";
            "delete one of the columns, or give it a heading of your own to keep it as a field");
        (self.slip)(one.max(other), error);
    }

    fn find_item(&mut self, own: &[(u32, Heading<'_>)], start: u32) {
        if self.layout.column(Column::Item).is_some() {
            return;
        }
        let name = own.iter().find(|heading| heading.1 == Heading::Name).map(|heading| heading.0);
        let next = self.layout.column(Column::Key).and_then(|dice| {
            // `Count` before `Monster` is left as a field, and is then refused as amounts that would be ignored.
            let fields = || self.layout.fields.iter().filter(|field| field.0 > dice);
            let field = fields()
                .find(|field| !suggests_amount(&field.1))
                .or(fields().next())
                .map(|field| field.0);
            field.or(Some(dice + 1).filter(|&next| self.cells.get(next).is_empty()))
        });
        let Some(item) = name.or(next) else {
            let error = refusal!(Syntax, "no column holds the items"; "give their column the heading `Item`");
            return (self.slip)(start, error);
        };
        self.layout.fields.retain(|field| field.0 != item);
        self.take(Column::Item, item);
    }

    fn check_range(&mut self) {
        match [Column::Min, Column::Max, Column::Amount].map(|column| self.layout.column(column)) {
            [Some(half), None, _] | [None, Some(half), _] => {
                let error = refusal!(Syntax, "{} is half of a pair `Min` and `Max`", quoted(self.cells.get(half));
                    "add the other half, or give this column another heading");
                (self.slip)(half, error);
            }
            [Some(min), Some(_), Some(amount)] => self.clash(min, amount),
            _ => {}
        }
    }

    fn check_spelling(&mut self) {
        let has_range = self.layout.column(Column::Min).is_some();
        let meanings = [
            ("Weight", Column::Weight),
            ("Chance", Column::Chance),
            ("Amount", Column::Amount),
            ("Unique", Column::Unique),
        ];
        for (meant, meaning) in meanings {
            if self.layout.column(meaning).is_some() || (meaning == Column::Amount && has_range) {
                continue;
            }
            let key = word(meant);
            for (column, heading) in &self.layout.fields {
                let typed = word(heading);
                if typed.starts_with(&key[..1]) && (typed == key || is_one_slip_from(&typed, &key))
                {
                    let error = refusal!(Ambiguous, "the heading {} looks like a slip for `{meant}`", quoted(heading);
                        "write `{meant}`, or a heading that is less like it to keep the column as a field");
                    (self.slip)(*column, error);
                }
            }
        }
    }
}
