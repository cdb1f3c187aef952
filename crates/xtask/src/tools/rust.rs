//! Rust toolchains that can build for other platforms.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use super::{cache, missing};
use crate::process::{Run, command};

/// The release that is installed when the active toolchain lacks a target. It is also the oldest
/// that the workspace supports, so the cross builds check that it still compiles our code.
const FALLBACK: &str = "1.93.1";

/// The targets whose standard library is installed with [`FALLBACK`].
const FALLBACK_TARGETS: &[&str] = &[
    "aarch64-apple-darwin",
    "aarch64-unknown-linux-gnu",
    "wasm32-unknown-unknown",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "x86_64-unknown-linux-gnu",
];

/// A Rust installation, chosen for one job.
pub(crate) struct Toolchain {
    pub(crate) sysroot: PathBuf,
    is_fallback: bool,
    /// Whether builds must compile the standard library too, with `-Zbuild-std`.
    pub(crate) builds_std: bool,
}

impl Toolchain {
    /// A toolchain that has the standard library of `target`.
    pub(crate) fn with_std(target: &str) -> Result<Self> {
        let active = Self::active()?;
        if active.sysroot.join("lib/rustlib").join(target).join("lib").is_dir() {
            return Ok(active);
        }
        let tool = format!("Rust's standard library for {target}");
        let remedy = format!("rustup target add {target}");
        if FALLBACK_TARGETS.contains(&target) {
            Self::fallback(&tool, &remedy)
        } else {
            Err(missing(tool, remedy))
        }
    }

    /// A toolchain that compiles the standard library from its source.
    pub(crate) fn with_source() -> Result<Self> {
        let mut toolchain = Self::active()?;
        if !toolchain.sysroot.join("lib/rustlib/src/rust/library").is_dir() {
            toolchain = Self::fallback("Rust's library source", "rustup component add rust-src")?;
        }
        Ok(Self { builds_std: true, ..toolchain })
    }

    /// The toolchain's own Cargo.
    pub(crate) fn cargo(&self) -> Command {
        let bin = self.sysroot.join("bin");
        let mut cargo = command(bin.join("cargo"));
        cargo.env("RUSTC", bin.join(format!("rustc{EXE_SUFFIX}")));
        if self.builds_std {
            cargo.env("RUSTC_BOOTSTRAP", "1");
        }
        cargo
    }

    /// A name for a target folder. Builds under one name can share their build scripts and macros.
    pub(crate) fn name(&self) -> String {
        let release = if self.is_fallback { FALLBACK } else { "active" };
        format!("rust-{release}{}", if self.builds_std { "-build-std" } else { "" })
    }

    fn active() -> Result<Self> {
        Ok(Self { sysroot: print("sysroot")?.into(), is_fallback: false, builds_std: false })
    }

    fn fallback(tool: &str, remedy: &str) -> Result<Self> {
        if !cfg!(target_os = "linux") {
            return Err(missing(tool, remedy));
        }
        let packages = ["rust", "rust-src"].map(String::from).into_iter();
        let packages = packages.chain(FALLBACK_TARGETS.iter().map(|t| format!("rust-std-{t}")));
        let mut specs: Vec<_> = packages.map(|package| format!("{package}={FALLBACK}")).collect();
        // The dependencies are a C compiler, which the machine has already.
        specs.push("--no-deps".into());
        let sysroot = cache::conda(&specs).map_err(|error| {
            missing(tool, format!("{remedy} (the fallback toolchain {error:#})"))
        })?;
        Ok(Self { sysroot, is_fallback: true, builds_std: false })
    }
}

/// One of the binary tools that Rust distributes, such as `llvm-nm` or `rust-lld`.
///
/// A system's own LLVM is not used: it may be too old to read what `rustc` writes.
pub(crate) fn llvm(program: &str) -> Result<Command> {
    let inside = format!("lib/rustlib/{}/bin/{program}{EXE_SUFFIX}", print("host-tuple")?);
    let mut path = Toolchain::active()?.sysroot.join(&inside);
    if !path.is_file() {
        path =
            Toolchain::fallback(program, "rustup component add llvm-tools")?.sysroot.join(inside);
    }
    Ok(command(path))
}

fn print(what: &str) -> Result<String> {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let answer = command(rustc).args(["--print", what]).read().context("cannot query rustc")?;
    Ok(answer.trim().to_owned())
}
