//! The native library and the `dice` command, built for this machine.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::Result;

use crate::files;
use crate::once::once;
use crate::process::{Run, cargo};

/// The files of one build of `dice-ffi`.
pub(crate) struct Library {
    /// The folder that holds both files.
    pub(crate) folder: PathBuf,
    pub(crate) shared: PathBuf,
    pub(crate) archive: PathBuf,
}

/// The library with debug assertions and overflow checks, for tests. It is built once in a run.
pub(crate) fn debug() -> Result<&'static Library> {
    static BUILT: OnceLock<Library> = OnceLock::new();
    once(&BUILT, || build("dev", "debug"))
}

/// The optimised library, for the demo. It is built once in a run.
pub(crate) fn release() -> Result<&'static Library> {
    static BUILT: OnceLock<Library> = OnceLock::new();
    once(&BUILT, || build("release", "release"))
}

/// The `dice` program. Tests compare the rolls of each binding with its rolls.
pub(crate) fn dice_command() -> Result<PathBuf> {
    cargo().args(["build", "--quiet", "--package", "dice-cli"]).run()?;
    Ok(files::target().join(format!("debug/dice{EXE_SUFFIX}")))
}

fn build(profile: &str, folder: &str) -> Result<Library> {
    cargo().args(["build", "--package", "dice-ffi", "--profile", profile]).run()?;
    let folder = files::target().join(folder);
    let shared = folder.join(format!("{DLL_PREFIX}dice_ffi{DLL_SUFFIX}"));
    let archive =
        folder.join(if cfg!(target_env = "msvc") { "dice_ffi.lib" } else { "libdice_ffi.a" });
    Ok(Library { folder, shared, archive })
}
