//! The static library for a target that we do not ship, such as a console.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::archive;
use super::compile::Build;
use crate::{files, notices};

/// Writes the library to `dist/`, with the headers and the notices.
pub(crate) fn run(target: &str) -> Result<()> {
    let library = library(target)?;
    let name = library
        .parent()
        .and_then(|folder| folder.file_name())
        .context("the library has no folder")?;
    let folder = files::root().join("dist/freestanding").join(name);
    files::empty_folder(&folder)?;
    files::copy_sources("include", &folder.join("include"))?;
    notices::write_with_licences(&notices::of("dice-ffi")?, &folder)?;
    println!("{}", files::show(&files::copy_into(&library, &folder)?));
    let imports: Vec<_> = archive::imports(&library)?.into_iter().collect();
    println!("It imports {}", imports.join(", "));
    Ok(())
}

/// `target` is one of Rust's, or the path of a target's specification in JSON.
pub(crate) fn library(target: &str) -> Result<PathBuf> {
    let mut build = Build::freestanding(target)?.small();
    let folder = files::scratch(&format!("freestanding/{}", build.target_name()))?;
    let built = build.static_library()?;
    let library = folder.join(built.file_name().context("the library has no name")?);
    archive::tidy(&built, &library).map(|()| library)
}
