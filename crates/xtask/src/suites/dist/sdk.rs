//! New C and C++ projects that build against an unpacked SDK.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use super::artefacts::Unpacked;
use crate::dist::VERSION;
use crate::dist::platform::{Platform, STATIC};
use crate::process::{Run, command};
use crate::suites::c::WARNINGS;
use crate::{files, javascript, tools};

/// Each example rolls 2d6+5 from seed 42.
fn rolls(program: &mut Command) -> Result<()> {
    let printed = program.read()?;
    ensure!(printed.ends_with(": 9\n"), "{program:?} printed {printed:?}");
    Ok(())
}

/// One of the SDK's examples links the shared library, and one the static.
const EXAMPLES: [&str; 2] = ["roll_c", "roll_cpp"];

pub(super) fn cmake() -> Result<()> {
    let sdk = Unpacked::sdk_to_run("linux-x64")?;
    let prefix = format!("-DCMAKE_PREFIX_PATH={}", sdk.top.display());
    let build = build_examples(&sdk, tools::cmake()?.arg(prefix))?;
    EXAMPLES.iter().try_for_each(|program| rolls(&mut command(build.join(program))))
}

/// Like those of Android and iOS, this toolchain looks for a package only among its own files.
pub(super) fn cmake_with_emscripten() -> Result<()> {
    let sdk = Unpacked::sdk_to_run("web")?;
    let mut configure = tools::emscripten("emcmake")?;
    configure.arg(tools::cmake()?.get_program());
    configure.arg(format!("-DDiceCore_DIR={}", sdk.top.join("lib/cmake/DiceCore").display()));
    let build = build_examples(&sdk, &mut configure)?;
    EXAMPLES
        .iter()
        .try_for_each(|name| rolls(javascript::node(".")?.arg(build.join(format!("{name}.js")))))
}

/// Returns the folder that holds the programs.
fn build_examples(sdk: &Unpacked, configure: &mut Command) -> Result<PathBuf> {
    let (project, build) = (sdk.beside("project"), sdk.beside("build"));
    files::copy_tree(&sdk.top.join("examples"), &project)?;
    configure.arg("-S").arg(project).arg("-B").arg(&build).read()?;
    // The compiler needs the environment variables with which the project was configured.
    let mut make = tools::cmake()?;
    make.envs(configure.get_envs().filter_map(|(name, value)| Some((name, value?))));
    make.arg("--build").arg(&build).read().map(|_| build)
}

pub(super) fn pkg_config() -> Result<()> {
    let sdk = Unpacked::sdk_to_run("linux-x64")?;
    let ask = |options: &[&str]| {
        let mut pkg_config = tools::system("pkg-config", "pkg-config")?;
        pkg_config.env("PKG_CONFIG_PATH", sdk.top.join("lib/pkgconfig"));
        pkg_config.args(options).arg("dicecore").read()
    };
    ensure!(ask(&["--modversion"])?.trim() == VERSION, "the version is not {VERSION}");

    let program = sdk.beside("roll");
    let rpath = format!("-Wl,-rpath,{}", sdk.top.join("lib").display());
    for (flags, linkage) in [
        (ask(&["--cflags", "--libs"])?, rpath.as_str()),
        (ask(&["--cflags", "--libs", "--static"])?, "-static"),
    ] {
        let mut cc = tools::system("cc", "gcc")?;
        cc.arg(sdk.top.join("examples/roll.c")).args(flags.split_whitespace()).arg(linkage);
        cc.arg("-o").arg(&program).read()?;
        rolls(&mut command(&program))?;
    }
    Ok(())
}

/// Only an optimised build shows how much stack it takes and which floating-point exceptions it raises.
pub(super) fn in_a_strict_host() -> Result<()> {
    let sdk = Unpacked::sdk_to_run("linux-x64")?;
    let (folder, program) = (sdk.top.join("lib"), sdk.beside("host"));
    tools::system("cc", "gcc")?
        .args(WARNINGS)
        .args(["-std=c99", "-Iinclude", "bindings/c/tests/host.c", "-pthread", "-o"])
        .args([&program, &folder.join("libdice_ffi.so")])
        .arg("-lm")
        .read()?;
    command(program).env("LD_LIBRARY_PATH", folder).run()
}

/// A game may link other Rust libraries, each with a runtime of its own.
pub(super) fn beside_another_rust_library() -> Result<()> {
    let sdk = Unpacked::sdk_to_run("linux-x64")?;
    let (other, program) = (sdk.beside("libother.a"), sdk.beside("game"));
    files::write(&sdk.beside("other.rs"), include_str!("fixtures/other.rs"))?;
    files::write(&sdk.beside("game.c"), include_str!("fixtures/game.c"))?;
    // With link-time optimisation, its runtime cannot be left out in favour of ours.
    tools::system("rustc", "rustc")?
        .args(["--edition=2024", "--crate-type=staticlib", "-Clto", "-o"])
        .args([&other, &sdk.beside("other.rs")])
        .read()?;
    let ours = sdk.top.join(STATIC);
    for libraries in [[&ours, &other], [&other, &ours]] {
        tools::system("cc", "gcc")?
            .arg("-I")
            .args([sdk.top.join("include"), sdk.beside("game.c")])
            .args(libraries)
            .args(Platform::named("linux-x64")?.system_libraries.split(' '))
            .arg("-o")
            .arg(&program)
            .read()?;
        command(&program).read()?;
    }
    Ok(())
}
