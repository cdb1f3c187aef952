//! The Godot add-on, in the real editor and in an exported game.

use std::fs::File;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::Suite;
use crate::dist::godot::MANIFEST;
use crate::godot_project::{Project, without_errors};
use crate::process::{Run, cargo, cargo_in, command};
use crate::tools::godot::Display;
use crate::tools::{self, cache};
use crate::{files, native};

pub(super) const SUITE: Suite = Suite {
    name: "godot",
    tests: &[("scripts", scripts), ("types", types), ("editor", editor), ("export", export)],
    lints: &[("rust", lint_rust), ("gdscript", lint_gdscript)],
};

const TESTS: &str = "bindings/godot/tests";
const SAMPLE: &str = "godot-sample";

/// The shared vectors, and the whole interface.
fn scripts() -> Result<()> {
    let project = Project::new(TESTS)?;
    files::copy_sources("testdata", &project.folder.join("testdata"))?;
    project.import()?;
    run_cases(&project, &["vectors", "rolling", "refusals", "storing", "guide"])
}

fn types() -> Result<()> {
    let project = sample_with_tests("types")?;
    let benchmark = files::root().join("bindings/godot/bench/rolls.gd");
    files::copy_into(&benchmark, &project.folder.join("bench"))?;
    add_settings(&project, &files::read(&files::root().join(TESTS).join("strict.cfg"))?)?;
    project.import()?;
    run_cases(&project, &["types"])
}

/// A logged error does not fail the run: many are expected, so the cases check them.
fn run_cases(project: &Project, cases: &[&str]) -> Result<()> {
    let mut godot = project.command(Display::Headless)?;
    report(&godot.args(["--script", "run.gd", "--"]).args(cases).read()?)
}

/// Opens the editor twice. The first time it must discover the add-on, as a user's editor does.
fn editor() -> Result<()> {
    let (project, screenshots) = (Project::new(TESTS)?, screenshots()?);
    for prefix in ["first_", "reopened_"] {
        let mut editor = project.command(Display::Virtual)?;
        editor.args(["--editor", "--single-window", "--", prefix]).env("SCREENSHOTS", &screenshots);
        report(&without_errors(&mut editor)?)?;
    }
    Ok(())
}

/// Exports the sample with a script that plays it, and compares its rolls with the command's.
fn export() -> Result<()> {
    let project = sample_with_tests("sample")?;
    add_settings(&project, "[autoload]\nPlayer=\"*res://cases/sample.gd\"")?;
    let mut game = project.export(Display::Virtual)?;
    let printed = game.env("SCREENSHOTS", screenshots()?).read()?;
    report(&printed)?;
    rolls_as_the_command_does(&printed, project.beside("rolls.txt"))
}

/// The game printed its seed, and then the notation, the draws and the total of each roll.
fn rolls_as_the_command_does(printed: &str, input: PathBuf) -> Result<()> {
    let lines = |start| printed.lines().filter_map(move |line| line.strip_prefix(start));
    let seed = lines("SEED\t").next().context("the game printed no seed")?;
    let rolls: Vec<Vec<&str>> = lines("ROLL\t").map(|roll| roll.split('\t').collect()).collect();
    files::write(&input, rolls.iter().map(|roll| format!("{}\n", roll[0])).collect::<String>())?;
    let mut dice = command(native::dice_command()?);
    let answers = dice.args(["--json", "--seed", seed]).stdin(File::open(input)?).read()?;

    ensure!(rolls.len() > 1 && answers.lines().count() == rolls.len(), "{rolls:?}\n{answers}");
    for (roll, answer) in rolls.iter().zip(answers.lines()) {
        let (answer, draws): (Value, Value) = (answer.parse()?, roll[1].parse()?);
        let result = &answer["results"][0];
        let is_same = result["draws"] == draws && result["exact"] == roll[2];
        ensure!(is_same, "the game rolled {roll:?}, and the command {answer}");
    }
    println!("The game and the command agree on {} rolls", rolls.len());
    Ok(())
}

fn sample_with_tests(cases: &str) -> Result<Project> {
    let project = Project::new(SAMPLE)?;
    for file in ["checks.gd", "run.gd", "user.gd", &format!("cases/{cases}.gd")] {
        files::copy(&files::root().join(TESTS).join(file), &project.folder.join(file))?;
    }
    Ok(project)
}

fn add_settings(project: &Project, settings: &str) -> Result<()> {
    let file = project.folder.join("project.godot");
    files::write(&file, format!("{}\n{settings}\n", files::read(&file)?))
}

/// The pictures in the docs are copies of these.
fn screenshots() -> Result<PathBuf> {
    let folder = files::target().join("xtask/godot-screenshots");
    files::create_folder(&folder).map(|()| folder)
}

/// Shows the tests that passed. A run that ended before it had any has failed.
fn report(printed: &str) -> Result<()> {
    let passed: Vec<&str> = printed.lines().filter(|line| line.starts_with("ok ")).collect();
    ensure!(!passed.is_empty(), "no test ran\n{printed}");
    println!("{}", passed.join("\n"));
    Ok(())
}

fn lint_rust() -> Result<()> {
    cargo().args(["fmt", MANIFEST, "--all", "--check"]).run()?;
    cargo_in(MANIFEST, "clippy")
        .args(["--workspace", "--ignore-rust-version", "--", "-Dwarnings"])
        .run()?;
    let mut deny = tools::cargo_deny()?;
    deny.args([MANIFEST, "--locked", "check", "--config", "deny.toml", "licenses", "sources"]).run()
}

fn lint_gdscript() -> Result<()> {
    let scripts = files::sources("*.gd")?;
    gdtoolkit("gdformat")?.arg("--check").args(&scripts).run()?;
    gdtoolkit("gdlint")?.args(&scripts).run()
}

fn gdtoolkit(program: &str) -> Result<Command> {
    if let Some(path) = tools::find(program) {
        return Ok(command(path));
    }
    let packages = cache::pip("gdtoolkit==4.5.0")?;
    let mut tool = command(packages.join("bin").join(program));
    tool.env("PYTHONPATH", packages);
    Ok(tool)
}
