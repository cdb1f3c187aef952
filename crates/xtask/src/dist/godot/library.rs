//! The add-on's libraries. `dicecore.gdextension` tells Godot which platform takes each.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{ADD_ON, LIBRARY_FOLDER, recipes};
use crate::dist::{LeftOut, side_by_side, unless_missing};
use crate::files;

pub(crate) struct Library {
    /// Its folder in the add-on, which is the name of its platform.
    pub(crate) name: &'static str,
    file: &'static str,
    /// Writes the library to a path.
    recipe: fn(&Path) -> Result<()>,
}

const ELF: &str = "libdice_godot.so";
const DLL: &str = "dice_godot.dll";
const WASM: &str = "dice_godot.wasm";

const fn library(
    name: &'static str,
    file: &'static str,
    recipe: fn(&Path) -> Result<()>,
) -> Library {
    Library { name, file, recipe }
}

pub(crate) static LIBRARIES: [Library; 11] = [
    library("linux-x64", ELF, |to| recipes::linux("x86_64", to)),
    library("linux-arm64", ELF, |to| recipes::linux("aarch64", to)),
    library("windows-x64", DLL, recipes::windows),
    library("windows-arm64", DLL, recipes::windows_arm64),
    library("macos", "libdice_godot.dylib", recipes::macos),
    library("android-arm64", ELF, |to| recipes::android("aarch64-linux-android", to)),
    library("android-armv7", ELF, |to| recipes::android("armv7-linux-androideabi", to)),
    library("android-x64", ELF, |to| recipes::android("x86_64-linux-android", to)),
    library("ios", "libdice_godot.a", recipes::ios),
    library("web", WASM, recipes::web),
    library("web-threads", WASM, recipes::web_threads),
];

impl Library {
    pub(crate) fn named(name: &str) -> Result<&'static Self> {
        let library = LIBRARIES.iter().find(|library| library.name == name);
        library.with_context(|| format!("the add-on has no library called `{name}`"))
    }

    /// Where it is once it is built.
    pub(crate) fn built(&self) -> PathBuf {
        self.folder().join(self.file)
    }

    pub(crate) fn in_project(&self) -> String {
        format!("{ADD_ON}/{LIBRARY_FOLDER}/{}/{}", self.name, self.file)
    }

    /// A failure leaves no stale library.
    pub(crate) fn build(&self) -> Result<()> {
        files::empty_folder(&self.folder())?;
        (self.recipe)(&self.built()).with_context(|| format!("Godot's library for {}", self.name))
    }

    fn folder(&self) -> PathBuf {
        files::target().join("platforms/godot").join(self.name)
    }
}

/// The libraries of the named platforms, or all.
pub(crate) fn chosen(names: &[&str]) -> Vec<&'static Library> {
    LIBRARIES.iter().filter(|library| names.is_empty() || names.contains(&library.name)).collect()
}

/// Builds them side by side, and returns those that lack a tool.
pub(crate) fn build(libraries: &[&'static Library]) -> Result<Vec<LeftOut>> {
    side_by_side(libraries.iter(), |library| {
        let built =
            library.build().inspect(|()| eprintln!("Built Godot's library for {}", library.name));
        unless_missing("godot", built)
    })
}
