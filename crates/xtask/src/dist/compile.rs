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
/// The `godot` crate asks for Rust 1.94, but the release in the lock file compiles with the fallback toolchain.
const GODOT: [&str; 2] = [godot::MANIFEST, "--ignore-rust-version"];
const SECOND_LANE: &str = "x64";

pub(super) struct Build {
    cargo: Command,
    target: String,
    target_folder: PathBuf,
    options: Vec<&'static str>,
    flags: Vec<String>,
}

impl Build {
    fn new(toolchain: &Toolchain, target: &str) -> Self {
        // Panic messages name source files: keep the builder's folders out of them.
        let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
        let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
        let folders = [
            (cargo_home.as_deref(), "cargo"),
            (Some(toolchain.sysroot.as_path()), "rust"),
            (Some(files::root()), "dicecore"),
        ];
        let flags = folders.into_iter().filter_map(|(folder, name)| {
            Some(format!("--remap-path-prefix={}={name}", folder?.display()))
        });
        let build = Self {
            cargo: toolchain.cargo(),
            target: target.to_owned(),
            target_folder: files::target().join(toolchain.name()),
            options: Vec::new(),
            flags: flags.collect(),
        };
        // Cargo runs one build at a time in a target folder, so the slow builds are split between
        // two folders to use two cores. More would cost time, as each compiles the macros again.
        let is_second = toolchain.builds_std && target.starts_with("x86_64");
        if is_second { build.apart(SECOND_LANE) } else { build }
    }

    /// A build with the standard library that Rust distributes for `target`. Only if that cannot be had is
    /// it compiled from its source, which takes an unstable option.
    pub(super) fn desktop(target: &str) -> Result<Self> {
        match Toolchain::with_std(target) {
            Ok(toolchain) => Ok(Self::new(&toolchain, target)),
            Err(_) => Self::from_source(target, &["-Zbuild-std=std,panic_unwind"]),
        }
    }

    /// A build of `dice-ffi` with no standard library, and so no unwinder and no runtime to collide with
    /// another. A panic is a trap.
    pub(super) fn freestanding(target: &str) -> Result<Self> {
        let mut build =
            Self::from_source(target, &["-Zbuild-std=core,alloc", "--no-default-features"])?;
        build.flag("-Zunstable-options").flag("-Cpanic=immediate-abort");
        if target.ends_with(".json") {
            build.target = std::path::absolute(target)?.display().to_string();
            // Cargo 1.95 needs this for a JSON target. An older Cargo would refuse it as a flag.
            build.cargo.env("CARGO_UNSTABLE_JSON_TARGET_SPEC", "true");
        }
        Ok(build)
    }

    /// A build with a standard library that needs no unwinder, and so no SDK. A panic stops the program.
    pub(super) fn aborting(target: &str) -> Result<Self> {
        let options = ["-Zbuild-std=std,panic_abort", "-Zbuild-std-features="];
        let mut build = Self::from_source(target, &options)?;
        build.flag("-Cpanic=abort");
        Ok(build)
    }

    fn from_source(target: &str, options: &[&'static str]) -> Result<Self> {
        Ok(Self { options: options.to_vec(), ..Self::new(&Toolchain::with_source()?, target) })
    }

    /// Optimises a freestanding or aborting build for size, as for a phone or the web.
    pub(super) fn small(mut self) -> Self {
        self.options.push("-Zbuild-std-features=optimize_for_size");
        self.flag("-Zlocation-detail=none").cargo.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "s");
        self
    }

    /// Lets a freestanding build take seeds from the system.
    pub(super) fn with_entropy(mut self) -> Self {
        self.options.push("--features=entropy");
        self
    }

    /// Gives it a target folder of its own, so that another build for its target cannot replace its library.
    pub(super) fn apart(mut self, name: &str) -> Self {
        self.target_folder.as_mut_os_string().push(format!("-{name}"));
        self
    }

    pub(super) fn target_name(&self) -> &str {
        let file = self.target.rsplit(['/', '\\']).next().unwrap_or_default();
        file.trim_end_matches(".json")
    }

    /// Passes a flag to `rustc`, for every crate.
    pub(super) fn flag(&mut self, flag: impl Into<String>) -> &mut Self {
        self.flags.push(flag.into());
        self
    }

    pub(super) fn linker(&mut self, program: impl AsRef<Path>) -> &mut Self {
        self.flag(format!("-Clinker={}", program.as_ref().display()))
    }

    /// The Cargo command, to set its environment.
    pub(super) fn cargo(&mut self) -> &mut Command {
        &mut self.cargo
    }

    /// Builds the static library, and returns it.
    pub(super) fn static_library(&mut self) -> Result<PathBuf> {
        let folder = self.run(&FFI, "staticlib")?;
        let microsofts = folder.join("dice_ffi.lib");
        Ok(if microsofts.is_file() { microsofts } else { folder.join("libdice_ffi.a") })
    }

    /// Builds the static and the shared library, and returns the folder that holds them.
    pub(super) fn both_libraries(&mut self) -> Result<PathBuf> {
        self.strip().run(&FFI, "staticlib,cdylib")
    }

    /// Builds the Godot add-on's library, and returns the folder that holds it.
    pub(super) fn godot_library(&mut self) -> Result<PathBuf> {
        self.strip().run(&GODOT, "cdylib")
    }

    /// Builds the Godot add-on as a static library, and returns it.
    pub(super) fn godot_archive(&mut self) -> Result<PathBuf> {
        Ok(self.run(&GODOT, "staticlib")?.join("libdice_godot.a"))
    }

    /// For a Web export without threads. It takes the other target folder, so as not to replace the one with them.
    pub(super) fn without_godot_threads(mut self) -> Self {
        self.options
            .extend(["--no-default-features", "--features=gdext/experimental-wasm-nothreads"]);
        self.apart(SECOND_LANE)
    }

    /// Strips the symbols. For Apple's systems the linker must do it: see `.cargo/config.toml`.
    fn strip(&mut self) -> &mut Self {
        self.flag(match (self.target.contains("-apple-"), cfg!(target_os = "macos")) {
            (true, true) => "-Clink-arg=-Wl,-x,-S",
            (true, false) => "-Clink-args=-x -S",
            (false, _) => "-Cstrip=symbols",
        })
    }

    fn run(&mut self, package: &[&str], crate_types: &str) -> Result<PathBuf> {
        self.cargo
            .args(["rustc", "--release", "--locked"])
            .args(package)
            .args(&self.options)
            .args(["--target", &self.target, "--crate-type", crate_types, "--target-dir"])
            .arg(&self.target_folder)
            // This also overrides the builder's own flags, such as `-Ctarget-cpu=native`.
            .env("CARGO_ENCODED_RUSTFLAGS", self.flags.join("\x1f"))
            .read()?;
        Ok(self.target_folder.join(self.target_name()).join("release"))
    }
}
