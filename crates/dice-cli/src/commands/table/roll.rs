//! `dice table roll`.

use std::io::{self, Write};

use dice_core::{Error, FaceSource, Inputs};
use dice_tables::{Deck, Drops, Table};

use crate::args::table::TableRollArgs;
use crate::console::{Console, Format};
use crate::failure::{Refusal, Result};
use crate::roller::{Roller, Source};
use crate::table_file::TableFile;
use crate::text::{FAINT, NOTHING, paint, safe};
use crate::{json, spreadsheet};

pub(super) fn run(args: &TableRollArgs, console: &mut Console) -> Result {
    let file = TableFile::open(&args.choice.path)?;
    let table = file.choose(&args.choice.name)?;
    console.warn(file.other_problems())?;
    let deck = args.deck.then(|| Deck::new(table).map_err(|error| file.refusal(&error)));
    let (deck, roller) = (deck.transpose()?, Roller::start(&args.roller, false, console)?);
    let (seed, is_supplied) = (roller.seed(), args.roller.faces.is_some());
    let rolls = Rolls { file: &file, table, deck, roller, times: args.times };

    // A missing variable, and supplied faces that do not fit, are refused before any drop is shown.
    let rehearsal = Rolls { times: if is_supplied { args.times } else { 1 }, ..rolls.clone() };
    if let Some(refusal) = rehearsal.each(|_| Ok(()))? {
        return Err(refusal.into());
    }
    let refusal = match console.format {
        Format::Json => {
            let mut document = json::table::Rolls::begin(console, table, seed)?;
            let refusal = rolls.each(|drops| document.add(console, drops))?;
            document.end(console, refusal.as_ref())?;
            refusal
        }
        Format::Csv => {
            let mut sheet = spreadsheet::table::Rolls::begin(&mut *console, file.tables())?;
            let refusal = rolls.each(|drops| sheet.add(drops))?;
            sheet.end()?;
            refusal
        }
        _ => rolls.each(|drops| match drops.is_empty() {
            true => writeln!(console, "{}", paint(FAINT, NOTHING)),
            false => writeln!(console, "{}", safe(&drops.to_string())),
        })?,
    };
    console.conclude(refusal.as_slice())
}

#[derive(Clone)]
struct Rolls<'a> {
    file: &'a TableFile,
    table: &'a Table,
    deck: Option<Deck>,
    roller: Roller<'a>,
    times: u64,
}

impl Rolls<'_> {
    /// Shows each roll as it is made, and gives the refusal that ended them early, if one did.
    fn each(
        mut self,
        mut show: impl FnMut(&Drops) -> io::Result<()>,
    ) -> io::Result<Option<Refusal>> {
        let Self { file, table, deck, roller: Roller { source, variables, draw_limit }, times } =
            &mut self;
        let inputs = Inputs::new().variables(&*variables).draw_limit(*draw_limit);
        let mut drops = Drops::new();
        for _ in 0..*times {
            let rolled = match source {
                Source::Seeded { rng, .. } | Source::Unpredictable(rng) => {
                    roll(table, deck, rng, &inputs, &mut drops)
                }
                Source::Supplied(faces) => roll(table, deck, faces, &inputs, &mut drops),
            };
            if let Err(error) = rolled {
                return Ok(Some(
                    file.refusal(&error).naming_all_missing(table.variables(), variables),
                ));
            }
            show(&drops)?;
        }
        Ok(self.roller.finish().err())
    }
}

fn roll(
    table: &Table,
    deck: &mut Option<Deck>,
    source: &mut impl FaceSource,
    inputs: &Inputs<'_>,
    drops: &mut Drops,
) -> std::result::Result<(), Error> {
    match deck {
        Some(deck) => deck.draw_into(source, inputs, drops),
        None => table.roll_into(source, inputs, drops),
    }
}
