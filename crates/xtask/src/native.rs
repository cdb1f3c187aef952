//! The native library for this machine, built once in a run.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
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

/// The library with debug assertions and overflow checks, for tests.
pub(crate) fn debug() -> Result<&'static Library> {
    static BUILT: OnceLock<Library> = OnceLock::new();
    once(&BUILT, || build("dev", "debug"))
}

/// The optimised library, for the demo.
pub(crate) fn release() -> Result<&'static Library> {
    static BUILT: OnceLock<Library> = OnceLock::new();
    once(&BUILT, || build("release", "release"))
}

fn build(profile: &str, folder: &str) -> Result<Library> {
    cargo().args(["build", "--package", "dice-ffi", "--profile", profile]).run()?;
    let folder = files::target().join(folder);
    let shared = folder.join(format!("{DLL_PREFIX}dice_ffi{DLL_SUFFIX}"));
    let archive =
        folder.join(if cfg!(target_env = "msvc") { "dice_ffi.lib" } else { "libdice_ffi.a" });
    Ok(Library { folder, shared, archive })
}
