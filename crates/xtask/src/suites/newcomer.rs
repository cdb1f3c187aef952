//! A newcomer's first steps: the demo, and `dice-core` as a dependency of a new project.

use std::path::Path;

use anyhow::{Result, ensure};

use super::Suite;
use super::dist::artefacts::Unpacked;
use crate::dist::VERSION;
use crate::notices::LICENCES;
use crate::process::{Run, cargo};
use crate::{demo, files};

pub(super) const SUITE: Suite = Suite {
    name: "newcomer",
    tests: &[("demo", demo), ("git", through_git), ("package", through_package)],
    lints: &[],
};

const FIRST_ROLL: &str = "2d6+5 from seed 42: 9\n";

const PROGRAM: &str = r#"
use dice_core::{DiceRng, DiceRoll};

fn main() -> Result<(), dice_core::Error> {
    let damage: DiceRoll = "2d6+5".parse()?;
    println!("{damage} from seed 42: {}", damage.roll(&mut DiceRng::from_seed(42)));
    Ok(())
}
"#;

fn demo() -> Result<()> {
    let printed = demo::output()?;
    ensure!(printed == FIRST_ROLL, "the demo printed {printed:?}");
    Ok(())
}

/// The repository is a copy of the working tree, so that changes are tested before their commit.
fn through_git() -> Result<()> {
    let repository = tempfile::tempdir()?;
    for file in files::sources(".")? {
        files::copy(&files::root().join(&file), &repository.path().join(file))?;
    }
    super::git::commit_everything(repository.path())?;
    new_project_rolls(&format!("git = 'file://{}'", forward_slashes(repository.path())))
}

fn through_package() -> Result<()> {
    cargo().args(["package", "--package", "dice-core", "--allow-dirty", "--no-verify"]).run()?;
    let name = format!("dice-core-{VERSION}");
    let package = Unpacked::new(&files::target().join(format!("package/{name}.crate")), &name)?;
    for file in LICENCES {
        let (packed, original) = (package.top.join(file), files::root().join(file));
        ensure!(files::read(&packed)? == files::read(&original)?, "the crate's {file} differs");
    }
    ensure!(package.top.join("README.md").is_file(), "the crate has no README.md");
    new_project_rolls(&format!("path = '{}'", forward_slashes(&package.top)))
}

fn new_project_rolls(source: &str) -> Result<()> {
    let project = tempfile::tempdir()?;
    let manifest = format!(
        "[package]\nname = 'game'\nedition = '2024'\n\n[dependencies]\ndice-core = {{ {source} }}\n"
    );
    files::write(&project.path().join("Cargo.toml"), manifest)?;
    files::write(&project.path().join("src/main.rs"), PROGRAM)?;
    // With our lock file, the result does not depend on what was published today.
    files::copy_into(&files::root().join("Cargo.lock"), project.path())?;
    let mut run = cargo();
    run.current_dir(&project).env("CARGO_TARGET_DIR", files::target().join("newcomer"));
    let printed = run.env("CARGO_INCREMENTAL", "0").arg("run").read()?;
    ensure!(printed == FIRST_ROLL, "the new project printed {printed:?}");
    Ok(())
}

fn forward_slashes(path: &Path) -> String {
    path.display().to_string().replace('\\', "/")
}
