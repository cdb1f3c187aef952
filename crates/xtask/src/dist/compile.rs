//! One optimised build of `dice-ffi` or `dice-godot` for one target.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::godot;
use crate::files;
use crate::process::Run;
use crate::tools::rust::Toolchain;

const FFI: [&str; 2] = ["--package", "dice-ffi"];

pub(super) struct Build {
    cargo: Command,
    target: String,
    target_folder: PathBuf,
    builds_std: bool,
    flags: Vec<String>,
    panic: &'static str,
}

impl Build {
    fn new(toolchain: &Toolchain, target: &str) -> Self {
        // Panic messages name source files: keep the builder's folders out of them.
        let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
        let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
        let folders = [
            (cargo_home.as_deref(), "cargo"),
            (Some(toolchain.sysroot()), "rust"),
            (Some(files::root()), "dicecore"),
        ];
        let flags = folders.into_iter().filter_map(|(folder, name)| {
            Some(format!("--remap-path-prefix={}={name}", folder?.display()))
        });
        // Cargo runs one build at a time in a folder, and each folder compiles its own macros.
        // Two folders share the slow builds between two cores.
        let lane = if toolchain.builds_std && target.starts_with("x86_64") { "-x64" } else { "" };
        Self {
            cargo: toolchain.cargo(),
            target: target.to_owned(),
            target_folder: files::target().join(toolchain.name() + lane),
            builds_std: toolchain.builds_std,
            flags: flags.collect(),
            panic: "unwind",
        }
    }

    /// A build with the standard library that Rust distributes for `target`.
    pub(super) fn with_std(target: &str) -> Result<Self> {
        Ok(Self::new(&Toolchain::with_std(target)?, target))
    }

    /// A build that compiles the standard library too, without its backtrace printer. Nothing that
    /// we ship prints one, and it would add a quarter to the size of a shared library.
    pub(super) fn from_source(target: &str) -> Result<Self> {
        Ok(Self::new(&Toolchain::with_source()?, target))
    }

    /// Passes a flag to `rustc`, for every crate.
    pub(super) fn flag(&mut self, flag: impl Into<String>) -> &mut Self {
        self.flags.push(flag.into());
        self
    }

    pub(super) fn linker(&mut self, program: impl AsRef<Path>) -> &mut Self {
        self.flag(format!("-Clinker={}", program.as_ref().display()))
    }

    pub(super) fn abort_on_panic(&mut self) -> &mut Self {
        self.panic = "abort";
        self.flag("-Cpanic=abort")
    }

    /// The Cargo command, to set its environment.
    pub(super) fn cargo(&mut self) -> &mut Command {
        &mut self.cargo
    }

    /// Builds the static library, and returns the folder that holds it.
    pub(super) fn static_library(&mut self) -> Result<PathBuf> {
        self.run(&FFI, "staticlib")
    }

    /// Builds the static and the shared library, and returns the folder that holds them.
    pub(super) fn both_libraries(&mut self) -> Result<PathBuf> {
        self.flag("-Cstrip=symbols").run(&FFI, "staticlib,cdylib")
    }

    /// Builds the Godot add-on's library, and returns the folder that holds it.
    pub(super) fn godot_library(&mut self) -> Result<PathBuf> {
        // The `godot` crate asks for Rust 1.94. The release that we pin also compiles with the fallback
        // toolchain, and so shares the standard library that was built for `dice-ffi`.
        self.flag("-Cstrip=symbols").run(&[godot::MANIFEST, "--ignore-rust-version"], "cdylib")
    }

    fn run(&mut self, package: &[&str], crate_types: &str) -> Result<PathBuf> {
        if self.builds_std {
            let features = if self.panic == "unwind" { "panic-unwind" } else { "" };
            self.cargo.arg(format!("-Zbuild-std=std,panic_{}", self.panic));
            self.cargo.arg(format!("-Zbuild-std-features={features}"));
        }
        self.cargo
            .args(["rustc", "--release", "--locked"])
            .args(package)
            .args(["--target", &self.target, "--crate-type", crate_types, "--target-dir"])
            .arg(&self.target_folder)
            // This also overrides the builder's own flags, such as `-Ctarget-cpu=native`.
            .env("CARGO_ENCODED_RUSTFLAGS", self.flags.join("\x1f"))
            .read()?;
        Ok(self.target_folder.join(&self.target).join("release"))
    }
}
