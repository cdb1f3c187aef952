//! The test and lint steps of each part of the project, one module for each suite.

mod bench;
mod c;
mod cross;
mod csharp;
mod dist;
mod docs;
mod fuzz;
mod git;
mod godot;
mod js;
mod newcomer;
mod runner;
mod rust;
mod scripts;
mod web;

use anyhow::Result;

/// A named check. It is skipped if it fails with [`crate::tools::Missing`].
type Step = (&'static str, fn() -> Result<()>);

struct Suite {
    name: &'static str,
    tests: &'static [Step],
    lints: &'static [Step],
}

const SUITES: &[Suite] = &[
    rust::SUITE,
    bench::SUITE,
    c::SUITE,
    csharp::SUITE,
    js::SUITE,
    web::SUITE,
    scripts::SUITE,
    docs::SUITE,
    fuzz::SUITE,
    newcomer::SUITE,
    dist::SUITE,
    cross::SUITE,
    godot::SUITE,
];

/// Runs the tests of the named suites or steps, or all of them.
pub(crate) fn test(names: &[&str]) -> Result<()> {
    runner::run(&runner::select(SUITES, |suite| suite.tests, names)?)
}

/// Runs the lints of the named suites or steps, or all of them.
pub(crate) fn lint(names: &[&str]) -> Result<()> {
    runner::run(&runner::select(SUITES, |suite| suite.lints, names)?)
}
