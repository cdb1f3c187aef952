//! Every development task of DiceCore. `docs/development.md` is the manual.

mod bench;
mod demo;
mod dist;
mod files;
mod fuzz;
mod generate;
mod godot_project;
mod javascript;
mod native;
mod notices;
mod once;
mod process;
mod suites;
mod tools;

use std::env;
use std::process::ExitCode;

use anyhow::Result;

const USAGE: &str = "\
Usage: cargo xtask TASK

  demo                 Build the plugin, roll from C, and stage the plugin for Unity
  test [SUITE...]      Test this machine's library in every language; SUITE/STEP runs one step
  test rest            Run the other tests: all platforms and packages, Godot, the web roller, the released API
  lint [SUITE...]      Run the formatter checks and the linters
  bench [PART...]      Measure speed beside other dice libraries
  fuzz [TARGET...]     Fuzz each target for ten minutes; options for libFuzzer follow `--`
  slow-tools           Compile the two slow tools into the cache, ahead of the tests that need them
  npm                  Write the npm package to dist/
  web [OPTION...]      Build the web roller and serve it; the options are those of `vite preview`
  generate [--check]   Rewrite the generated sources, or fail if they are out of date
  dist [PLATFORM...]   Write the Unity, Godot and NuGet packages and the C SDKs to dist/
  freestanding TARGET  Write a static library that needs no operating system, as for a console";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let result: Result<()> = match arguments[..] {
        ["bench", ref names @ ..] => bench::run(names),
        ["demo"] => demo::run(),
        ["test", ref names @ ..] => suites::test(names),
        ["lint", ref names @ ..] => suites::lint(names),
        ["fuzz", ref words @ ..] => fuzz::run(words),
        ["slow-tools"] => tools::godot_web::template(false).and(tools::semver_checks()).map(drop),
        ["npm"] => javascript::pack(&files::root().join("dist")).map(drop),
        ["web", ref options @ ..] => javascript::serve(options),
        ["generate"] => generate::write(),
        ["generate", "--check"] => generate::check(),
        ["freestanding", target] => dist::freestanding::run(target),
        ["dist", ref names @ ..] => dist::run(names),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("error: cannot understand `{}`\n\n{USAGE}", arguments.join(" "));
            return ExitCode::from(2);
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
