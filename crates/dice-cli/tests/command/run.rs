//! Runs `dice` from the root of the repository.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

pub(crate) const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
pub(crate) const CLEAN: &str = "testdata/lists/clean.txt";
pub(crate) const BAD_LINES: &str = "testdata/lists/bad-lines.txt";

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Ran {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The output of a run that had nothing to complain of.
    #[track_caller]
    pub(crate) fn ok(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""), "{}", self.out);
        self.out
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// A program that sees none of the settings of whoever runs the tests.
pub(crate) fn isolated(program: &str) -> Command {
    let mut command = Command::new(program);
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLUMNS", "CI"] {
        command.env_remove(name);
    }
    command.env("TERM", "xterm").env("DICE_HISTORY", "").current_dir(ROOT);
    command
}

pub(crate) fn command(args: &[&str]) -> Command {
    let mut command = isolated(env!("CARGO_BIN_EXE_dice"));
    command.args(args);
    command
}

/// Runs it with `input` on standard input, which is a file and so no terminal.
pub(crate) fn fed(args: &[&str], name: &str, input: impl AsRef<[u8]>) -> Ran {
    Ran::of(command(args).stdin(std::fs::File::open(file(name, input)).unwrap()))
}

pub(crate) fn dice(args: &[&str]) -> Ran {
    Ran::of(&mut command(args))
}

/// The output of a run that had nothing to complain of, in a terminal of this width.
#[track_caller]
pub(crate) fn at_width(columns: usize, args: &[&str]) -> String {
    Ran::of(command(args).env("COLUMNS", columns.to_string())).ok()
}

/// Writes a file, whose name no other test may use, and gives its path.
pub(crate) fn file(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, bytes).unwrap();
    path.to_str().unwrap().into()
}

/// The numbers in one field of each element of a JSON array are these, but for rounding.
#[track_caller]
pub(crate) fn assert_near(array: &Value, field: &str, expected: &[f64]) {
    let found: Vec<f64> = serde_json::from_value(each(array, field)).unwrap();
    let is_near = |(found, expected): (&f64, &f64)| (found - expected).abs() < 1e-12;
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(is_near), "{found:?}");
}

/// One field of each element of a JSON array.
pub(crate) fn each(array: &Value, field: &str) -> Value {
    array.as_array().unwrap().iter().map(|element| element[field].clone()).collect()
}

/// The cases of a JSON Lines file in `testdata`. Its first line says how they were made.
pub(crate) fn cases(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(format!("{ROOT}/testdata/{name}")).unwrap();
    let cases: Vec<Value> = text.lines().skip(1).map(|line| line.parse().unwrap()).collect();
    assert!(cases.len() > 20, "{name}");
    cases
}

/// The cases of `testdata/tables/`, each with the arguments that choose its table and give its variables.
pub(crate) fn table_cases() -> Vec<(Value, Vec<String>)> {
    let with_args = |case: Value| {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let mut args =
            vec![format!("testdata/tables/{}", text(&case["file"])), text(&case["table"])];
        let variables = case["variables"].as_object().unwrap().iter();
        args.extend(variables.map(|(name, value)| format!("--var={name}={}", text(value))));
        (case, args)
    };
    cases("tables/expected.jsonl").into_iter().map(with_args).collect()
}
