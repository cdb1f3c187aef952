//! Zig, which carries the link stubs of old glibc releases and of macOS.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use super::{cache, find, missing};

const VERSION: &str = "0.14.1";

pub(crate) fn program() -> Result<PathBuf> {
    if let Some(zig) = find("zig") {
        return Ok(zig.canonicalize()?);
    }
    Ok(cache::pip(&format!("ziglang=={VERSION}"))?.join("ziglang/zig"))
}

/// Makes `command`, and any Zig that it starts, keep Zig's compiled runtimes in our cache.
pub(crate) fn use_cache(command: &mut Command) -> Result<()> {
    let folder = cache::folder()?.join("zig-output");
    command.env("ZIG_GLOBAL_CACHE_DIR", &folder).env("ZIG_LOCAL_CACHE_DIR", &folder);
    Ok(())
}

/// The link stub of macOS's one system library.
pub(crate) fn lib_system() -> Result<PathBuf> {
    let zig = program()?;
    let home = zig.parent().context("zig has no folder")?;
    ["lib", "../lib/zig"]
        .map(|library| home.join(library).join("libc/darwin/libSystem.tbd"))
        .into_iter()
        .find(|stub| stub.is_file())
        .ok_or_else(|| missing("libSystem.tbd", "install the whole of Zig, or build on macOS"))
}
