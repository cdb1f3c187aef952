//! Builds the Rust benchmarks without running them. `benches/peers` is a workspace of its own.

use anyhow::Result;

use super::Suite;
use crate::process::{Run, cargo, cargo_in};

pub(super) const SUITE: Suite =
    Suite { name: "bench", tests: &[("build", build)], lints: &[("peers", lint_peers)] };

const PEERS: &str = "--manifest-path=benches/peers/Cargo.toml";

fn build() -> Result<()> {
    cargo().args(["build", "--benches", "--locked", "--package", "dice-benches"]).run()?;
    cargo_in(PEERS, "build").arg("--benches").run()
}

fn lint_peers() -> Result<()> {
    cargo().args(["fmt", "--check", PEERS]).run()?;
    cargo_in(PEERS, "clippy").args(["--benches", "--", "-Dwarnings"]).run()
}
