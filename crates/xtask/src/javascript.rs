//! Building the npm package and the web roller, each once in a run.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result};

use crate::files::{self, root};
use crate::notices;
use crate::once::once;
use crate::process::{Run, cargo};
use crate::tools::{self, rust::Toolchain};

pub(crate) const PACKAGE: &str = "bindings/js";
pub(crate) const ROLLER: &str = "web-roller";

const NODE: &str = "nodejs=22";
const TARGET: &str = "wasm32-unknown-unknown";

/// Node, started in `folder`.
pub(crate) fn node(folder: impl AsRef<Path>) -> Result<Command> {
    started_in("node", folder.as_ref())
}

/// npm, started in `folder`.
pub(crate) fn npm(folder: impl AsRef<Path>) -> Result<Command> {
    started_in("npm", folder.as_ref())
}

fn started_in(program: &str, folder: &Path) -> Result<Command> {
    let mut command = tools::conda(program, NODE)?;
    command.current_dir(root().join(folder));
    Ok(command)
}

/// Runs a script of the `package.json` in `folder`.
pub(crate) fn script(folder: &str, name: &str) -> Result<Command> {
    let mut npm = npm(folder)?;
    npm.args(["run", "--silent", name]);
    Ok(npm)
}

/// Makes `bindings/js` ready to import and to pack.
pub(crate) fn build_package() -> Result<()> {
    static BUILT: OnceLock<()> = OnceLock::new();
    once(&BUILT, || {
        install(PACKAGE)?;
        let package = root().join(PACKAGE);
        build_engine(&package.join("engine"))?;
        notices::write_with_licences(&notices::of("dice-wasm")?, &package)?;
        files::empty_folder(&package.join("dist"))?;
        script(PACKAGE, "build")?.run()
    })
    .copied()
}

/// Writes the npm tarball into `folder`, and gives its path.
pub(crate) fn pack(folder: &Path) -> Result<PathBuf> {
    build_package()?;
    files::create_folder(folder)?;
    let name = npm(PACKAGE)?.args(["pack", "--silent", "--pack-destination"]).arg(folder).read()?;
    let tarball = folder.join(name.lines().last().context("npm named no tarball")?);
    eprintln!("Wrote {}", tarball.display());
    Ok(tarball)
}

/// Writes the static site into `web-roller/dist`.
pub(crate) fn build_roller() -> Result<()> {
    static BUILT: OnceLock<()> = OnceLock::new();
    once(&BUILT, || {
        build_package()?;
        install(ROLLER)?;
        script(ROLLER, "build")?.run()
    })
    .copied()
}

/// Builds the roller and serves it until interrupted.
pub(crate) fn serve(options: &[&str]) -> Result<()> {
    build_roller()?;
    script(ROLLER, "serve")?.arg("--").args(options).run()
}

/// Installs what the lock file lists, unless that very list is installed.
pub(crate) fn install(folder: &str) -> Result<()> {
    let lock = files::read(&root().join(folder).join("package-lock.json"))?;
    let installed = root().join(folder).join("node_modules/.installed-lock.json");
    if files::read(&installed).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    npm(folder)?.args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"]).run()?;
    files::write(&installed, lock)
}

fn build_engine(folder: &Path) -> Result<()> {
    let toolchain = Toolchain::with_std(TARGET)?;
    let output = files::target().join(toolchain.name());
    toolchain
        .cargo()
        .args(["build", "--package", "dice-wasm", "--release", "--target", TARGET, "--target-dir"])
        .arg(&output)
        // Optimised for size, because every page that uses the package downloads it.
        .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "s")
        .run()?;
    files::empty_folder(folder)?;
    cargo()
        .args(["run", "--quiet", "--package", "dice-wasm-glue", "--"])
        .arg(output.join(TARGET).join("release/dice_wasm.wasm"))
        .arg(folder)
        .run()
}
