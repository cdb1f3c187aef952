//! The Godot add-on, in the real editor and in an exported game.

mod platforms;
mod web;

use std::fs::File;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::Suite;
use crate::dist::godot::{ADD_ON, MANIFEST};
use crate::godot_project::{Project, without_errors};
use crate::process::{Run, cargo, cargo_in, command};
use crate::tools::godot::Display;
use crate::tools::{self, cache};
use crate::{files, native};

pub(super) const SUITE: Suite = Suite {
    name: "godot",
    tests: &[
        ("add-on", add_on),
        ("scripts", scripts),
        ("debugger", debugger),
        ("types", types),
        ("editor", || editor("inspector")),
        ("editor-loot", || editor("loot")),
        ("export", export),
        ("export-errors", export_errors),
        ("export-platforms", platforms::errors),
        ("web", || web::replay(false)),
        ("web-threads", || web::replay(true)),
    ],
    lints: &[("rust", lint_rust), ("gdscript", lint_gdscript)],
};

const TESTS: &str = "bindings/godot/tests";
const SAMPLE: &str = "godot-sample";

/// The zip alone teaches the notation, and all of it is committed despite what ignore files commonly list.
fn add_on() -> Result<()> {
    const IGNORED: &str = "[Bb]in/\n[Oo]bj/\nlib/\nlibs/\nbuild/\ndist/\ntarget/\nx64/\nx86/\n\
                           [Dd]ebug/\n[Rr]elease/\npackages/\n[Ll]ibrary/\n.godot/\n";
    let project = Project::new(SAMPLE)?;
    files::write(&project.folder.join(".gitignore"), IGNORED)?;
    let git =
        |arguments: &[&str]| command("git").current_dir(&project.folder).args(arguments).read();
    git(&["init"])?;
    let ignored = git(&["ls-files", "--others", "--ignored", "--exclude-standard"])?;
    ensure!(ignored.is_empty(), "a teammate would not get {ignored}");

    let add_on = project.folder.join(ADD_ON);
    let readme = files::read(&add_on.join("README.md"))?;
    for page in ["docs/godot.md", "docs/notation.md", "docs/platforms.md"] {
        ensure!(add_on.join(page).is_file() && readme.contains(page), "the add-on lacks {page}");
    }
    Ok(())
}

/// Godot's debugger for the terminal takes the same stops as the editor's.
fn debugger() -> Result<()> {
    let project = Project::new(TESTS)?;
    project.import()?;
    let script = files::read(&project.folder.join("stops.gd"))?;
    let line = 1 + script.lines().take_while(|line| !line.ends_with("# stops here")).count();
    let typed = project.beside("typed.txt");
    files::write(&typed, "print hp\ncontinue\n".repeat(5))?;
    let mut godot = project.command(Display::Headless)?;
    let printed =
        godot.args(["--debug", "--script", "stops.gd"]).stdin(File::open(typed)?).read()?;
    let stops: Vec<&str> = printed.lines().filter(|line| line.starts_with("*Frame 0")).collect();
    let place = format!("res://stops.gd:{line} ");
    let is_right = matches!(stops[..], [stop] if stop.contains(&place));
    ensure!(is_right && printed.contains("debug> 29"), "it should stop at {place}\n{printed}");
    Ok(())
}

/// The shared vectors, and the whole interface.
const CASES: &[&str] = &[
    "vectors",
    "rolling",
    "odds",
    "numbers",
    "arguments",
    "refusals",
    "sweep",
    "storing",
    "saving",
    "tables",
    "lifetimes",
    "guide",
];

fn scripts() -> Result<()> {
    let project = tests_with_vectors()?;
    project.import()?;
    run_cases(&project, CASES)
}

fn tests_with_vectors() -> Result<Project> {
    let project = Project::new(TESTS)?;
    files::copy_sources("testdata", &project.folder.join("testdata"))?;
    files::write(&project.folder.join("testdata/.gdignore"), "").map(|()| project)
}

fn types() -> Result<()> {
    let project = sample_with_tests("types")?;
    for benchmark in files::sources("bindings/godot/bench/*.gd")? {
        files::copy_into(&files::root().join(benchmark), &project.folder.join("bench"))?;
    }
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
fn editor(cases: &str) -> Result<()> {
    let project = Project::new(TESTS)?;
    files::copy_sources("godot-sample/art/loot", &project.folder.join("art"))?;
    for prefix in ["first_", "reopened_"] {
        let mut editor = project.command(Display::Virtual)?;
        editor.args(["--editor", "--single-window", "--", cases, prefix]);
        report(&without_errors(editor.env("SCREENSHOTS", screenshots()?))?)?;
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
    rolls_as_the_command_does(&printed, project.beside("rolls.txt"))?;
    drops_as_the_command_does(&printed)
}

/// An export names each file that holds something that is refused, once for each.
fn export_errors() -> Result<()> {
    let project = Project::new(TESTS)?;
    std::fs::remove_file(project.folder.join("stored/refused/.gdignore"))?;
    let (_, logged) = project.exporter()?.0.read_both()?;
    let reports = logged.lines().filter_map(|line| line.strip_prefix("ERROR: DiceCore: res://"));
    // Each without its cause, which follows the second colon.
    let place = |line: &str| line.splitn(3, ": ").take(2).collect::<Vec<_>>().join(": ");
    let mut reports: Vec<_> = reports.map(|line| place(line).replace(" is refused", "")).collect();
    reports.sort_unstable();
    let expected = [
        "stored/refused/chest.tres: its DiceDeck",
        "stored/refused/chest.tres: its DiceTable",
        r#"stored/refused/count.tres: its DiceExpression " 2d6 >= 4  # hits""#,
        "stored/refused/lost.tres: its DiceTable",
        "stored/refused/slips.dice.csv: Row 2, column 4",
        "stored/refused/slips.dice.csv: Row 3, column 3",
        "stored/refused/spells.dice.txt: Line 2, column 7",
        "stored/refused/troll.tscn: its DiceExpression",
        "stored/refused/troll.tscn: its DiceRng",
        r#"stored/refused/troll.tscn: its DiceRoll "4d6k3""#,
        r#"stored/refused/weapon.tres: its DiceExpression "2d6+str""#,
    ];
    ensure!(reports == expected, "the export reported {reports:#?}\n{logged}");
    Ok(())
}

/// The game printed its seed, and then the notation, the draws and the total of each roll.
fn rolls_as_the_command_does(printed: &str, input: PathBuf) -> Result<()> {
    let seed = lines(printed, "SEED\t").next().context("the game printed no seed")?;
    let rolls: Vec<Vec<&str>> =
        lines(printed, "ROLL\t").map(|roll| roll.split('\t').collect()).collect();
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

/// The game printed the drops of each roll of its spreadsheet, from the same seed.
fn drops_as_the_command_does(printed: &str) -> Result<()> {
    let seed = lines(printed, "SEED\t").next().context("the game printed no seed")?;
    let game = lines(printed, "DROPS\t").map(str::parse).collect::<Result<Vec<Value>, _>>()?;
    let mut dice = command(native::dice_command()?);
    dice.args(["table", "roll", "godot-sample/rules/troll.dice.csv", "--var", "health=30"]);
    let answer: Value = dice.args(["--json", "--times", "200", "--seed", seed]).read()?.parse()?;
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default().into_iter();
    let pairs = |roll: Value| {
        list(&roll["drops"]).map(|drop| json!([drop["item"], drop["amount"]])).collect()
    };
    let own: Vec<Value> = list(&answer["rolls"]).map(pairs).collect();
    ensure!(game.len() == 200 && game == own, "the game dropped {game:?}, and the command {own:?}");
    println!("The game and the command agree on the drops of {} rolls", game.len());
    Ok(())
}

fn lines<'a>(printed: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    printed.lines().filter_map(move |line| line.strip_prefix(start))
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
