//! The Cargo workspace.

use anyhow::Result;

use super::Suite;
use crate::process::{Run, cargo, command};
use crate::tools;

pub(super) const SUITE: Suite = Suite {
    name: "rust",
    tests: &[("workspace", workspace), ("xtask", xtask), ("released", released)],
    lints: &[
        ("format", format),
        ("clippy", clippy),
        ("no-std", no_std),
        ("rustdoc", rustdoc),
        ("licences", licences),
    ],
};

const LAST_RELEASE: &str = "d4ddf31";

const EVERYTHING: [&str; 3] = ["--workspace", "--all-features", "--locked"];

fn workspace() -> Result<()> {
    cargo()
        .args(["test", "--quiet", "--no-fail-fast"])
        .args(EVERYTHING)
        .args(["--exclude", "xtask"])
        .run()
}

/// Tested apart from the workspace, whose features would make Cargo rebuild its dependencies.
fn xtask() -> Result<()> {
    cargo().args(["test", "--quiet", "--package", "xtask"]).run()
}

/// Fails if `dice-core` would break a program that was written against the last release.
///
/// Judging the change as a minor release refuses every break, whatever the version numbers say.
fn released() -> Result<()> {
    if command("git").args(["cat-file", "-e", LAST_RELEASE]).read().is_err() {
        let commit = format!("commit {LAST_RELEASE}");
        return Err(tools::missing(commit, "fetch the history, with `git fetch --unshallow`"));
    }
    tools::cargo_tool("semver-checks", "0.51.0")?
        .args(["--package", "dice-core", "--all-features", "--release-type", "minor"])
        .args(["--baseline-rev", LAST_RELEASE])
        .run()
}

fn format() -> Result<()> {
    cargo().args(["fmt", "--all", "--check"]).run()
}

/// `--all-targets` also compiles the benchmarks, which no test runs.
fn clippy() -> Result<()> {
    cargo().args(["clippy", "--all-targets"]).args(EVERYTHING).args(["--", "-Dwarnings"]).run()
}

/// This lints `dice-core` too.
fn no_std() -> Result<()> {
    cargo()
        .args(["clippy", "--package", "dice-ffi", "--no-default-features", "--", "-Dwarnings"])
        .env("CARGO_PROFILE_DEV_PANIC", "abort")
        .run()
}

fn rustdoc() -> Result<()> {
    cargo().args(["doc", "--no-deps"]).args(EVERYTHING).env("RUSTDOCFLAGS", "-Dwarnings").run()
}

fn licences() -> Result<()> {
    tools::cargo_deny()?.args(["--locked", "check", "licenses", "sources"]).run()
}
