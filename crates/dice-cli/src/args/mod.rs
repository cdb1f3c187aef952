//! What the command accepts. Every flag is permanent: `tests/command/released.jsonl` is the record.

pub(crate) mod values;
mod words;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand, ValueHint};
use dice_core::{Inputs, Total};

use crate::console::Format;
use values::{Faces, Variable};

/// Rolls dice, and tells their odds
#[derive(Parser)]
#[command(name = "dice", bin_name = "dice", version, max_term_width = 100)]
#[command(args_conflicts_with_subcommands = true)]
#[command(after_help = concat!(
    include_str!("../help/roll.txt"), "\n",
    include_str!("../help/notation.txt"), "\n",
    include_str!("../help/shell.txt"),
))]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    roll: RollArgs,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(skip)]
    Roll(RollArgs),

    /// Compute the chance of each total, or compare rolls
    #[command(after_help = concat!(
        include_str!("../help/odds.txt"), "\n",
        include_str!("../help/shell.txt"),
    ))]
    Odds(OddsArgs),

    /// Roll many times, on all cores, and count each total
    #[command(after_help = concat!(
        include_str!("../help/simulate.txt"), "\n",
        include_str!("../help/shell.txt"),
    ))]
    Simulate(SimulateArgs),

    /// Report the bad lines of roll lists, as file:line:column: message, and show their notes
    Check(CheckArgs),

    /// Print a script that completes this command in a shell
    Completions {
        /// The shell that will run the script
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub(crate) fn read(typed: impl Iterator<Item = OsString>) -> Result<Self, clap::Error> {
        let arguments = Arguments::try_parse_from(words::set_apart(Arguments::command(), typed))?;
        Ok(arguments.command.unwrap_or(Self::Roll(arguments.roll)))
    }

    pub(crate) fn format(&self) -> Format {
        let (json, csv, quiet) = match self {
            Self::Roll(args) => (args.json, false, args.quiet),
            Self::Odds(args) => (args.table.json, args.table.csv, args.quiet),
            Self::Simulate(args) => (args.table.json, args.table.csv, false),
            Self::Check(args) => (args.json, false, false),
            Self::Completions { .. } => (false, false, false),
        };
        match () {
            () if json => Format::Json,
            () if csv => Format::Csv,
            () if quiet => Format::Quiet,
            () => Format::Text,
        }
    }
}

// Which rolls a command is about.
#[derive(Args)]
pub(crate) struct SubjectArgs {
    /// The dice or, with --file, their name. The words are joined with spaces
    #[arg(value_name = "NOTATION", conflicts_with = "all")]
    pub(crate) words: Vec<String>,

    /// Take named rolls from a file with one `Name = notation` a line
    #[arg(long, value_name = "LIST", value_hint = ValueHint::FilePath)]
    pub(crate) file: Option<PathBuf>,

    /// Take every roll of the list
    #[arg(long, requires = "file")]
    pub(crate) all: bool,

    /// Give @NAME a whole number; repeat it for more variables
    #[arg(long = "var", value_name = "NAME=N")]
    pub(crate) variables: Vec<Variable>,
}

#[derive(Args)]
pub(crate) struct DrawArgs {
    /// Roll from this seed, which always gives the same dice
    #[arg(long, value_name = "N", value_parser = values::seed)]
    pub(crate) seed: Option<u64>,

    /// The most faces that one roll may draw
    #[arg(long, value_name = "FACES", value_parser = values::draw_limit)]
    #[arg(default_value_t = Inputs::DEFAULT_DRAW_LIMIT)]
    pub(crate) draw_limit: u32,
}

#[derive(Args)]
pub(crate) struct RollArgs {
    #[command(flatten)]
    pub(crate) subject: SubjectArgs,

    #[command(flatten)]
    pub(crate) draw: DrawArgs,

    /// Print the seed on standard error, to replay the roll later
    #[arg(long, conflicts_with = "faces")]
    pub(crate) show_seed: bool,

    /// Use these faces, in order, in place of random ones
    #[arg(long, value_name = "6,5,3", conflicts_with = "seed")]
    pub(crate) faces: Option<Faces>,

    /// Print only the totals or words, one a line
    #[arg(long, short, conflicts_with = "json")]
    quiet: bool,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

// What `odds` and `simulate` share.
#[derive(Args)]
#[command(mut_arg("words", |words| words.required_unless_present("all")))]
pub(crate) struct TableArgs {
    /// Set another roll beside the first; repeat it for more
    #[arg(long = "vs", value_name = "NOTATION", conflicts_with = "all")]
    pub(crate) rivals: Vec<String>,

    /// Give each total its own row, however many there are
    #[arg(long)]
    pub(crate) every: bool,

    /// Print CSV for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
#[command(group(clap::ArgGroup::new("question").multiple(true).conflicts_with("csv")))]
pub(crate) struct OddsArgs {
    #[command(flatten)]
    pub(crate) subject: SubjectArgs,

    /// Give the odds of a name that the rule binds with `let`, in place of its result
    #[arg(long, value_name = "NAME", value_parser = values::name)]
    pub(crate) of: Option<String>,

    /// Tell the chance of N or more
    #[arg(long, value_name = "N", value_parser = values::total, group = "question")]
    pub(crate) at_least: Option<Total>,

    /// Tell the chance of N or less
    #[arg(long, value_name = "N", value_parser = values::total, group = "question")]
    pub(crate) at_most: Option<Total>,

    /// Print only those chances, from 0 to 1, one a line
    #[arg(long, short, requires = "question", conflicts_with = "json")]
    quiet: bool,

    /// Tell only the mean, minimum and maximum, which plain sums of any size have
    #[arg(long, conflicts_with_all = ["question", "csv"])]
    pub(crate) summary: bool,

    #[command(flatten)]
    pub(crate) table: TableArgs,

    /// The most work to spend on one roll before refusing it
    #[arg(long, value_name = "STEPS", value_parser = values::count)]
    #[arg(default_value_t = Inputs::DEFAULT_WORK_LIMIT)]
    pub(crate) work_limit: u64,
}

#[derive(Args)]
pub(crate) struct SimulateArgs {
    /// How many times to roll, as 1000000 or 1e6
    #[arg(long, value_name = "N", value_parser = values::count)]
    pub(crate) trials: u64,

    #[command(flatten)]
    pub(crate) subject: SubjectArgs,

    #[command(flatten)]
    pub(crate) draw: DrawArgs,

    /// How many threads roll, which never changes the counts [default: one a core]
    #[arg(long, value_name = "N", value_parser = values::threads)]
    pub(crate) threads: Option<NonZeroUsize>,

    #[command(flatten)]
    pub(crate) table: TableArgs,
}

#[derive(Args)]
pub(crate) struct CheckArgs {
    /// The roll lists
    #[arg(value_name = "FILE", required = true)]
    pub(crate) files: Vec<PathBuf>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}
