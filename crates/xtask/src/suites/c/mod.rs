//! The C and C++ binding.

mod program;
mod released;
pub(super) mod surface;

use anyhow::{Result, ensure};

use super::Suite;
use crate::process::Run;
use crate::{files, generate, tools};
pub(super) use program::WARNINGS;
use program::{Link, Program};

pub(super) const SUITE: Suite = Suite {
    name: "c",
    tests: &[
        ("generated", generate::check),
        ("exports", surface::exports_agree),
        ("released", released::check),
        ("replay", replay),
        ("api", api),
        ("misuse", surface::misuse_is_complete),
        ("cpp", cpp),
        ("valgrind", valgrind),
        ("examples", examples),
    ],
    lints: &[("format", format)],
};

const SANITISERS: &[&str] = &["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

fn replay() -> Result<()> {
    for link in [Link::Shared, Link::Static] {
        Program::c("tests/replay.c").link(link).build()?.arg("testdata").run()?;
    }
    Ok(())
}

fn api() -> Result<()> {
    Program::c("tests/api/*.c").flags(SANITISERS).build()?.run()
}

/// The second build is as Unreal's.
fn cpp() -> Result<()> {
    for source in ["tests/wrapper.cpp", "tests/wrapper_tables.cpp"] {
        Program::cpp(source).flags(SANITISERS).build()?.run()?;
        Program::cpp(source)
            .flags(&["-std=c++20", "-fno-exceptions", "-fno-rtti"])
            .build()?
            .run()?;
    }
    Ok(())
}

/// The sanitisers see only the accesses that C makes. Valgrind sees the library's too.
fn valgrind() -> Result<()> {
    let mut valgrind = tools::system("valgrind", "valgrind")?;
    let program = Program::c("tests/api/*.c").build()?;
    valgrind.args(["--quiet", "--error-exitcode=1", "--leak-check=full"]);
    valgrind.arg(program.get_program()).run()
}

fn examples() -> Result<()> {
    for program in [Program::c("examples/roll.c"), Program::cpp("examples/roll.cpp")] {
        let printed = program.build()?.read()?;
        ensure!(printed == "2d6+5 from seed 42: 9\n", "an example printed {printed:?}");
    }
    // The guide quotes these two, which tell one story.
    let story = files::read(&files::root().join("bindings/c/examples/tour.txt"))?;
    for program in [Program::c("examples/tour.c"), Program::cpp("examples/tour.cpp")] {
        let printed = program.build()?.read()?;
        ensure!(printed == story, "a tour printed this, and not tour.txt:\n{printed}");
    }
    // A benchmark is only compiled: no test depends on time.
    Program::c("bench/roll.c").build().map(drop)
}

/// Each version of clang-format lays some code out differently, so one is named.
fn format() -> Result<()> {
    let mut sources = Vec::new();
    for pattern in ["bindings/c/*.[ch]", "bindings/c/*.cpp", "include/*.hpp"] {
        sources.extend(files::sources(pattern)?);
    }
    tools::conda("clang-format-14", "clang-format=14")?
        .args(["--dry-run", "--Werror", "--style=file:bindings/c/.clang-format"])
        .args(sources)
        .read()
        .map(drop)
}
