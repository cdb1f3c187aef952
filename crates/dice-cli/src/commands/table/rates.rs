//! `dice table rates`.

use crate::args::table::RatesArgs;
use crate::console::{Console, Format};
use crate::failure::Result;
use crate::rated::Rated;
use crate::table_file::TableFile;
use crate::{json, spreadsheet, text};

pub(super) fn run(args: &RatesArgs, console: &mut Console) -> Result {
    let file = TableFile::open(&args.choice.path)?;
    let table = file.choose(&args.choice.name)?;
    console.warn(file.other_problems())?;
    let (rated, columns) = (Rated::new(&file, table, args)?, console.width());
    match console.format {
        Format::Json => json::write_line(console, &json::table::rates(&rated))?,
        Format::Csv => spreadsheet::table::rates(console, &rated)?,
        _ => text::rates::write(console, columns, &rated)?,
    }
    console.warn(rated.warnings())?;
    console.conclude(&rated.refusals)
}
