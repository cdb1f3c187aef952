//! Running other programs.

use std::env;
use std::ffi::OsStr;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::files::{root, target};

/// A command that starts at the top of the checkout and reads no input.
pub(crate) fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root()).stdin(Stdio::null());
    // `cargo run` describes xtask's own package in these. A build script that watches one would
    // rerun whenever a build from here follows a build from a shell.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    // It also puts its output folder on the loader's path, where the debug library would be found
    // in place of the one under test.
    for name in ["LD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH"] {
        if let Some(path) = env::var_os(name) {
            let others = env::split_paths(&path).filter(|folder| !folder.starts_with(target()));
            command.env(name, env::join_paths(others).unwrap_or_default());
        }
    }
    command
}

/// The Cargo that started this task.
pub(crate) fn cargo() -> Command {
    command(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// Cargo in one of the separate workspaces. It uses our target folder, to reuse compiled crates.
pub(crate) fn cargo_in(manifest: &str, subcommand: &str) -> Command {
    let mut cargo = cargo();
    cargo.args([subcommand, manifest, "--locked", "--target-dir"]).arg(target());
    cargo
}

/// Ways to run a command to its end. An exit status other than 0 is an error.
pub(crate) trait Run {
    /// Shows the command and lets it print.
    fn run(&mut self) -> Result<()>;

    /// Returns what the command printed. It is silent, but a failure carries all of its output.
    fn read(&mut self) -> Result<String> {
        Ok(self.read_both()?.0)
    }

    /// As [`read`](Self::read), but it also returns what went to standard error.
    fn read_both(&mut self) -> Result<(String, String)>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let line = describe(self);
        eprintln!("$ {line}");
        let status = self.status().with_context(|| format!("cannot start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn read_both(&mut self) -> Result<(String, String)> {
        let line = describe(self);
        let output = self.output().with_context(|| format!("cannot start `{line}`"))?;
        let [printed, logged] =
            [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text).into_owned());
        ensure!(output.status.success(), "`{line}` failed ({})\n{printed}{logged}", output.status);
        Ok((printed, logged))
    }
}

fn describe(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let line = words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ");
    line.replace(&format!("{}/", root().display()), "")
}
