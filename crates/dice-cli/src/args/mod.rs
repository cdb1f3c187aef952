//! What the command accepts. Every flag is permanent: `tests/command/released.jsonl` is the record.

pub(crate) mod table;
pub(crate) mod values;
pub(crate) mod variables;
mod words;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand, ValueHint};
use dice_core::{Inputs, Total};

use crate::computed;
use crate::console::Format;
use crate::question::Question;
use crate::sweep::Axis;
use table::TableCommand;
use values::Faces;
use variables::Variable;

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

    /// Roll a loot table from a spreadsheet, tell its drop rates, or check it
    #[command(subcommand, after_help = include_str!("../help/table.txt"))]
    Table(TableCommand),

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
            Self::Odds(args) => (args.study.json, args.study.csv, args.study.quiet),
            Self::Simulate(args) => (args.study.json, args.study.csv, args.study.quiet),
            Self::Table(command) => (command.output().json, command.output().csv, false),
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
    /// The dice or, with --file, the name of a roll. The words are joined with spaces
    #[arg(value_name = "NOTATION", conflicts_with = "all")]
    pub(crate) words: Vec<String>,

    /// Take named rolls from a file with one `Name = notation` a line
    #[arg(long, value_name = "LIST", value_hint = ValueHint::FilePath)]
    pub(crate) file: Option<PathBuf>,

    /// Take every roll of the list
    #[arg(long, requires = "file")]
    pub(crate) all: bool,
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

// What a roll of notation and a roll of a table share.
#[derive(Args)]
pub(crate) struct RollerArgs {
    /// Give @NAME a number, such as 3, 1.25 or 5/4; repeat it for more variables
    #[arg(long = "var", value_name = "NAME=N")]
    pub(crate) variables: Vec<Variable>,

    #[command(flatten)]
    pub(crate) draw: DrawArgs,

    /// Print the seed on standard error, to replay the roll later
    #[arg(long, conflicts_with = "faces")]
    pub(crate) show_seed: bool,

    /// Use these faces, in order, in place of random ones
    #[arg(long, value_name = "6,5,3", conflicts_with = "seed")]
    pub(crate) faces: Option<Faces>,
}

#[derive(Args)]
pub(crate) struct RollArgs {
    #[command(flatten)]
    pub(crate) subject: SubjectArgs,

    #[command(flatten)]
    pub(crate) roller: RollerArgs,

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
#[command(group(clap::ArgGroup::new("question").multiple(true)))]
pub(crate) struct StudyArgs {
    #[command(flatten)]
    pub(crate) subject: SubjectArgs,

    /// Give @NAME a number, or sweep it, as in ac=10..25, ac=10,15,20 or mult=1..2:0.25
    #[arg(long = "var", value_name = "NAME=N", value_parser = variables::axis)]
    pub(crate) variables: Vec<Axis>,

    /// Set another roll beside the first; repeat it for more
    #[arg(long = "vs", value_name = "NOTATION", conflicts_with = "all")]
    pub(crate) rivals: Vec<String>,

    /// Tell the chance of N or more
    #[arg(long, value_name = "N", value_parser = values::total, group = "question")]
    at_least: Option<Total>,

    /// Tell the chance of N or less
    #[arg(long, value_name = "N", value_parser = values::total, group = "question")]
    at_most: Option<Total>,

    /// Tell the chance of a total in a band, such as 7..9, with both ends included
    #[arg(long, value_name = "LOW..HIGH", value_parser = values::band, group = "question")]
    between: Option<(Total, Total)>,

    /// Tell the chance of this word; repeat it for the chance of any of several
    #[arg(long = "word", value_name = "WORD", group = "question")]
    wanted_words: Vec<String>,

    /// Tell the total that P percent of rolls do not pass; give several as 10,50,90
    #[arg(long = "percentile", value_name = "P", value_parser = values::percent)]
    #[arg(value_delimiter = ',', group = "question")]
    percentiles: Vec<f64>,

    /// Print only those answers, one a line, with chances from 0 to 1
    #[arg(long, short, requires = "question", conflicts_with_all = ["json", "csv"])]
    quiet: bool,

    /// Tell only the mean, minimum and maximum
    #[arg(long, conflicts_with = "question")]
    pub(crate) summary: bool,

    /// In a sweep, name the lowest roll in place of the highest
    #[arg(long, conflicts_with_all = ["quiet", "json", "csv"])]
    pub(crate) lowest: bool,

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

impl StudyArgs {
    /// In the order in which they are answered.
    pub(crate) fn questions(&self) -> Vec<Question> {
        let words = &self.wanted_words;
        let chances = [
            self.at_least.map(Question::AtLeast),
            self.at_most.map(Question::AtMost),
            self.between.map(|(low, high)| Question::Between(low, high)),
            (!words.is_empty()).then(|| Question::OneOf(words.clone())),
        ];
        let percentiles = self.percentiles.iter().copied().map(Question::Percentile);
        chances.into_iter().flatten().chain(percentiles).collect()
    }
}

#[derive(Args)]
pub(crate) struct OddsArgs {
    #[command(flatten)]
    pub(crate) study: StudyArgs,

    /// Give the odds of a name that the rule binds with `let`, in place of its result
    #[arg(long, value_name = "NAME", value_parser = values::name)]
    pub(crate) of: Option<String>,

    /// The most work to spend on one roll before refusing it
    #[arg(long, value_name = "STEPS", value_parser = values::count)]
    #[arg(default_value_t = computed::DEFAULT_WORK_LIMIT)]
    pub(crate) work_limit: u64,
}

#[derive(Args)]
pub(crate) struct SimulateArgs {
    /// How many times to roll, as 1000000 or 1e6
    #[arg(long, value_name = "N", value_parser = values::count)]
    pub(crate) trials: u64,

    #[command(flatten)]
    pub(crate) study: StudyArgs,

    #[command(flatten)]
    pub(crate) draw: DrawArgs,

    /// How many threads roll, which never changes the counts [default: one a core]
    #[arg(long, value_name = "N", value_parser = values::threads)]
    pub(crate) threads: Option<NonZeroUsize>,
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
