//! `cargo xtask bench`: measures DiceCore beside its peers, and prints Markdown tables.

mod criterion;
mod peers;
mod rolls;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, bail};

use crate::dist::platform::Platform;
use crate::files;
use crate::godot_project::{Project, without_errors};
use crate::javascript::{build_package, install, node};
use crate::process::{Run, cargo, command};
use crate::tools::godot::Display;
use crate::tools::{self, cache, dotnet};

type Part = (&'static str, fn() -> Result<String>);

const PARTS: [Part; 12] = [
    ("games", rolls::games),
    ("peers", peers::tables),
    ("c", rolls::c),
    ("csharp", csharp),
    ("godot", godot),
    ("javascript", javascript),
    ("simulation", simulation),
    ("tables", || printed_by("tables")),
    ("scaling", || printed_by("scaling")),
    ("recipes", recipes),
    ("loops", loops),
    ("icepool", icepool),
];

/// Runs the named parts, or all of them, and prints the table of each.
pub(crate) fn run(names: &[&str]) -> Result<()> {
    let known = PARTS.map(|(name, _)| name);
    if let Some(unknown) = names.iter().find(|name| !known.contains(name)) {
        bail!("there is no benchmark `{unknown}`: choose from {}", known.join(", "));
    }

    for (name, part) in PARTS.iter().filter(|(name, _)| names.is_empty() || names.contains(name)) {
        let table = part().or_else(|error| match error.downcast_ref::<tools::Missing>() {
            Some(missing) => Ok(format!("SKIPPED: {missing}\n")),
            None => Err(error),
        })?;
        println!("\n## {name}\n\n{table}");
    }

    Ok(())
}

/// The library that users get, which is optimised for size.
fn shipped_library() -> Result<PathBuf> {
    Platform::host().context("no library is shipped for this machine")?.build_shared()
}

/// The C# benchmark, beside the library.
fn csharp_program() -> Result<PathBuf> {
    let folder = dotnet::build("Benchmark", &[])?;
    files::copy_into(&shipped_library()?, &folder)?;
    Ok(folder.join("Benchmark.dll"))
}

fn csharp() -> Result<String> {
    let program = csharp_program()?;
    let mut preemptive = dotnet::mono()?;
    preemptive.env("MONO_THREADS_SUSPEND", "preemptive");

    let mut table =
        String::from("| 2d6+5 | `Roll`, ns | Two `Random.Next`, ns | Ratio | Garbage, bytes |\n");
    table += "| --- | --- | --- | --- | --- |\n";
    let mut attacks = String::from(
        "| An attack, ns | By slot | By name | As an outcome | By hand | Garbage, bytes |\n",
    );
    attacks += "| --- | --- | --- | --- | --- | --- |\n";
    let mut targets =
        String::from("| 200 targets | A frame, ms | Garbage, bytes |\n| --- | --- | --- |\n");
    let mut chests =
        String::from("| Table | `RollInto`, ns | By hand, ns | Ratio | Garbage, bytes |\n");
    chests += "| --- | --- | --- | --- | --- |\n";
    for (name, mut runtime) in
        [(".NET", dotnet::dotnet()?), ("Mono", dotnet::mono()?), ("Mono, preemptive", preemptive)]
    {
        let printed = runtime.arg(&program).read()?;
        let figure = |case: &str, column: usize| -> Result<f64> {
            let row = printed.lines().find(|row| row.split('\t').next() == Some(case));
            Ok(row
                .and_then(|row| row.split('\t').nth(column))
                .with_context(|| format!("no row {case}"))?
                .parse()?)
        };
        let (ours, theirs, garbage) =
            (figure("DiceRoll", 1)?, figure("System.Random", 1)?, figure("DiceRoll", 2)?);
        table +=
            &format!("| {name} | {ours:.1} | {theirs:.1} | {:.2} | {garbage} |\n", ours / theirs);
        attacks += &format!("| {name} |");
        let mut garbage = 0.0;
        for way in ["by slot", "by name", "as an outcome", "by hand"] {
            let case = format!("Attack {way}");
            attacks += &format!(" {:.0} |", figure(&case, 1)?);
            garbage += figure(&case, 2)?;
        }
        attacks += &format!(" {garbage} |\n");
        let (frame, garbage) = (figure("Targets", 1)? / 1e6, figure("Targets", 2)?);
        targets += &format!("| {name} | {frame:.2} | {garbage} |\n");
        for case in ["Chest", "Chest with a variable"] {
            let (ours, theirs) = (figure(case, 1)?, figure(&format!("{case} by hand"), 1)?);
            let (ratio, garbage) = (ours / theirs, figure(case, 2)?);
            chests +=
                &format!("| {case}, {name} | {ours:.0} | {theirs:.0} | {ratio:.2} | {garbage} |\n");
        }
    }
    Ok([table, attacks, targets, chests].join("\n"))
}

/// In an exported game, because the editor's program runs GDScript more slowly.
fn godot() -> Result<String> {
    let project = Project::new("bindings/godot/bench")?;
    let printed = without_errors(&mut project.export(Display::Headless)?)?;
    Ok(printed.lines().filter(|line| line.starts_with('|')).map(|row| format!("{row}\n")).collect())
}

/// The peer has a package of its own, so that nothing else installs it.
fn javascript() -> Result<String> {
    const FOLDER: &str = "benches/javascript";
    build_package()?;
    install(FOLDER)?;
    ["peer.js", "features.js"]
        .into_iter()
        .map(|program| node(FOLDER)?.arg(program).read())
        .collect()
}

/// Times the command itself, from start to exit.
fn simulation() -> Result<String> {
    const TRIALS: u32 = 200_000_000;
    cargo().args(["build", "--release", "--package", "dice-cli"]).run()?;
    let mut least = [f64::MAX; 2];
    for _ in 0..7 {
        for (threads, least) in (1..).zip(&mut least) {
            let arguments =
                format!("simulate --trials {TRIALS} --threads {threads} --seed 42 --json 2d6");
            let start = Instant::now();
            command(files::target().join("release/dice")).args(arguments.split(' ')).read()?;
            *least = least.min(start.elapsed().as_secs_f64());
        }
    }
    let [one, two] = least.map(|seconds| f64::from(TRIALS) / seconds / 1e6);
    Ok(format!(
        "2d6, million rolls a second: {one:.0} on one thread, {two:.0} on two ({:.2} times)\n",
        two / one
    ))
}

/// For a benchmark that prints its own tables.
fn printed_by(bench: &str) -> Result<String> {
    cargo().args(["bench", "--quiet", "--package", "dice-benches", "--bench", bench]).read()
}

/// The slowest odds among the recipes, and among the rules in `testdata`.
fn recipes() -> Result<String> {
    let slowest = |group: &str| -> Result<String> {
        let bench = ["--package", "dice-benches", "--bench", "odds"];
        let timings = criterion::run(&bench, &format!("^{group}/"))?;
        let (name, time) =
            timings.iter().max_by(|a, b| a.1.total_cmp(b.1)).context("nothing was timed")?;
        Ok(format!(
            "The slowest odds of {} {group}: {name} in {:.3} ms\n",
            timings.len(),
            time / 1e6
        ))
    };
    Ok(slowest("recipes")? + &slowest("rules")?)
}

/// The odds of rules at a video game's scale.
fn loops() -> Result<String> {
    let timings = criterion::run(&["--package", "dice-benches", "--bench", "odds"], "^long/")?;
    let rows = timings.iter().map(|(name, time)| {
        format!("| {} | {:.1} |\n", name.trim_start_matches("long/"), time / 1e6)
    });
    Ok(format!("| Odds | Time, ms |\n| --- | --- |\n{}", rows.collect::<String>()))
}

fn icepool() -> Result<String> {
    let requirement = files::read(&files::root().join("benches/icepool/requirements.txt"))?;
    let packages = cache::pip(requirement.trim())?;
    eprintln!("Timing icepool, which takes up to two minutes a row");
    let mut python = tools::system("python3", "python3")?;
    python.args(["-B", "benches/icepool/compare.py"]).env("PYTHONPATH", packages).read()
}
