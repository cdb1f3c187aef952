//! The C# binding: one test program, run on each runtime against the real library.

mod edit_mode;
mod full_aot;
pub(super) mod metas;
mod misuse;

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Result, anyhow};

use super::Suite;
use crate::process::Run;
use crate::tools::dotnet::{build, dotnet, mono};
use crate::tools::nunit;
use crate::{files, native, tools};

pub(super) const SUITE: Suite = Suite {
    name: "csharp",
    tests: &[
        ("dotnet", on_dotnet),
        ("mono", on_mono),
        ("full-aot", full_aot::run),
        ("json", with_json),
        ("bad-plugin", with_bad_plugins),
        ("misuse", misuse::run),
        ("edit-mode", edit_mode::run),
        ("metas", metas::committed),
        ("api", public_api),
    ],
    lints: &[("format", format), ("analysers", analysers)],
};

const PROGRAM: &str = "Tests.dll";

fn on_dotnet() -> Result<()> {
    run_tests(dotnet()?.arg(stage("dotnet")?.join(PROGRAM)))
}

fn on_mono() -> Result<()> {
    run_tests(mono()?.arg(stage("mono")?.join(PROGRAM)))
}

/// Saves with System.Text.Json and Json.NET, and the game that docs/gameplay.md quotes.
fn with_json() -> Result<()> {
    run_tests(dotnet()?.arg(stage_from(&build_tests("JsonTests")?, "json")?.join("JsonTests.dll")))
}

fn public_api() -> Result<()> {
    run_tests(dotnet()?.arg(stage("api")?.join(PROGRAM)).arg("PublicSurface"))
}

/// What a programmer is told when the library is missing, or older than the C#.
fn with_bad_plugins() -> Result<()> {
    let folder = stage("bad-plugin")?;
    let on_both = |fixture| {
        [dotnet()?, mono()?]
            .iter_mut()
            .try_for_each(|runtime| run_tests(runtime.arg(folder.join(PROGRAM)).arg(fixture)))
    };
    std::fs::remove_file(plugin_in(&folder))?;
    on_both("MissingPlugin")?;

    let source = folder.join("old.c");
    files::write(&source, "unsigned dice_abi_version(void) { return 0; }\n")?;
    let mut cc = tools::system("cc", "gcc")?;
    cc.args(["-shared", "-fPIC", "-o"]).args([plugin_in(&folder), source]).run()?;
    on_both("OldPlugin")
}

fn format() -> Result<()> {
    let folders = ["bindings/unity/", "bindings/dotnet/", "unity-sample/Assets/"];
    dotnet()?
        .args(["format", "whitespace", ".", "--folder", "--verify-no-changes", "--include"])
        .args(folders)
        .run()
}

/// The analysers and style rules run in the build, and the test projects hold all other C#.
fn analysers() -> Result<()> {
    test_program()?;
    build_tests("JsonTests")?;
    build("Benchmark", &[]).map(drop)
}

fn run_tests(runtime: &mut Command) -> Result<()> {
    runtime.env("DICECORE_TESTDATA", files::root().join("testdata")).run()
}

/// A folder of its own with the test program and the native library.
fn stage(name: &str) -> Result<PathBuf> {
    stage_from(test_program()?, name)
}

fn stage_from(built: &Path, name: &str) -> Result<PathBuf> {
    let folder = files::scratch(&format!("csharp/{name}"))?;
    files::copy_tree(built, &folder)?;
    files::copy(&nunit::framework()?, &folder.join("nunit.framework.dll"))?;
    files::copy(&native::debug()?.shared, &plugin_in(&folder))?;
    Ok(folder)
}

fn plugin_in(folder: &Path) -> PathBuf {
    folder.join(format!("{DLL_PREFIX}dice_ffi{DLL_SUFFIX}"))
}

/// The output folder of the test project, built once in a run.
///
/// It is optimised, because only then may the collector take an object that a call still uses.
fn test_program() -> Result<&'static Path> {
    static BUILT: OnceLock<Result<PathBuf>> = OnceLock::new();
    // Tools are checked first so that a missing one skips the step. A failed build is remembered.
    dotnet().and(nunit::framework())?;
    let built = BUILT.get_or_init(|| build_tests("Tests"));
    built.as_deref().map_err(|error| anyhow!("{error:#}"))
}

fn build_tests(project: &str) -> Result<PathBuf> {
    build(project, &[format!("NUnitFramework={}", nunit::framework()?.display())])
}
