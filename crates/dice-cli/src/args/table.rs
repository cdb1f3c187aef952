//! What `dice table` accepts.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueHint};

use super::{DrawArgs, RollerArgs, values, variables};
use crate::computed;
use crate::sweep::Axis;

#[derive(Subcommand)]
pub(crate) enum TableCommand {
    /// Roll a table, and show what drops
    Roll(TableRollArgs),

    /// Compute how often each item drops
    Rates(RatesArgs),

    /// Report the problems of tables, as file:row:column: message
    Check(TableCheckArgs),
}

impl TableCommand {
    pub(super) fn output(&self) -> &OutputArgs {
        match self {
            Self::Roll(args) => &args.output,
            Self::Rates(args) => &args.output,
            Self::Check(args) => &args.output,
        }
    }
}

// Which table a command is about.
#[derive(Args)]
pub(crate) struct ChoiceArgs {
    /// A spreadsheet that was saved as CSV or TSV, or Markdown
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(crate) path: PathBuf,

    /// The table's name, whose words are joined with spaces [default: the file's first table]
    #[arg(value_name = "NAME")]
    pub(crate) name: Vec<String>,
}

#[derive(Args)]
pub(super) struct OutputArgs {
    /// Print CSV for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub(super) csv: bool,

    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Args)]
pub(crate) struct TableRollArgs {
    #[command(flatten)]
    pub(crate) choice: ChoiceArgs,

    /// How many times to roll
    #[arg(long, value_name = "N", value_parser = values::count, default_value_t = 1)]
    pub(crate) times: u64,

    /// Draw from a deck, whose weights are copies that come back only when it is empty
    #[arg(long)]
    pub(crate) deck: bool,

    #[command(flatten)]
    pub(crate) roller: RollerArgs,

    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Args)]
pub(crate) struct RatesArgs {
    #[command(flatten)]
    pub(crate) choice: ChoiceArgs,

    /// Give @NAME a number, or sweep it, as in luck=0..5, luck=1,10,100 or luck=1..2:0.25
    #[arg(long = "var", value_name = "NAME=N", value_parser = variables::axis)]
    pub(crate) variables: Vec<Axis>,

    /// The most work to spend on the rates before refusing them
    #[arg(long, value_name = "STEPS", value_parser = values::count)]
    #[arg(default_value_t = computed::DEFAULT_WORK_LIMIT)]
    pub(crate) work_limit: u64,

    /// Estimate the rates from this many rolls, as 1000000 or 1e6
    #[arg(long, value_name = "N", value_parser = values::count)]
    pub(crate) trials: Option<u64>,

    #[command(flatten)]
    pub(crate) draw: DrawArgs,

    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Args)]
pub(crate) struct TableCheckArgs {
    /// The files of tables
    #[arg(value_name = "FILE", required = true, value_hint = ValueHint::FilePath)]
    pub(crate) files: Vec<PathBuf>,

    #[command(flatten)]
    output: OutputArgs,
}
