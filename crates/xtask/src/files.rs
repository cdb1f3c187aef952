//! Where things are, and file operations whose errors name the file.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::process::{Run, command};

/// The top of the checkout.
pub(crate) fn root() -> &'static Path {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR"));
    manifest.ancestors().nth(2).expect("xtask lives in crates/xtask")
}

/// Cargo's output folder.
pub(crate) fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// An empty folder for one step's output, under `target/xtask`.
pub(crate) fn scratch(name: &str) -> Result<PathBuf> {
    let folder = target().join("xtask").join(name);
    empty_folder(&folder)?;
    Ok(folder)
}

/// Makes `folder` exist and hold nothing.
pub(crate) fn empty_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| failed("remove", folder))?;
    }
    create_folder(folder)
}

pub(crate) fn create_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| failed("create", folder))
}

pub(crate) fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| failed("read", file))
}

/// Writes a file, creating its folder.
pub(crate) fn write(file: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    file.parent().map_or(Ok(()), create_folder)?;
    fs::write(file, contents).with_context(|| failed("write", file))
}

/// Copies a file, creating the folder of `to`.
///
/// An old file is unlinked, not overwritten: a running Unity editor may have it mapped.
pub(crate) fn copy(from: &Path, to: &Path) -> Result<()> {
    to.parent().map_or(Ok(()), create_folder)?;
    if to.exists() {
        fs::remove_file(to).with_context(|| failed("replace", to))?;
    }
    fs::copy(from, to).with_context(|| format!("{} to {}", failed("copy", from), to.display()))?;
    Ok(())
}

/// Copies a file into `folder` under its own name, and returns the copy.
pub(crate) fn copy_into(file: &Path, folder: &Path) -> Result<PathBuf> {
    let to = folder.join(file.file_name().with_context(|| failed("copy", file))?);
    copy(file, &to)?;
    Ok(to)
}

/// Copies everything under `from` to the same place under `to`.
pub(crate) fn copy_tree(from: &Path, to: &Path) -> Result<()> {
    walk(from)?.iter().try_for_each(|file| copy(file, &to.join(file.strip_prefix(from)?)))
}

/// Copies the [`sources`] under a folder of the checkout to the same place under `to`.
pub(crate) fn copy_sources(folder: &str, to: &Path) -> Result<()> {
    let copy_one = |file: &PathBuf| copy(&root().join(file), &to.join(file.strip_prefix(folder)?));
    sources(folder)?.iter().try_for_each(copy_one)
}

/// A path for people to read: from the top of the checkout, if it is inside.
pub(crate) fn show(path: &Path) -> String {
    path.strip_prefix(root()).unwrap_or(path).display().to_string()
}

pub(crate) fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension().is_some_and(|found| extensions.iter().any(|wanted| found == *wanted))
}

/// Every file under `folder`, sorted.
pub(crate) fn walk(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| failed("list", folder))? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(walk(&path)?);
        } else {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

/// The files that match a git pathspec and that git does not ignore, relative to [`root`].
pub(crate) fn sources(pathspec: &str) -> Result<Vec<PathBuf>> {
    let list = command("git")
        .args(["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", pathspec])
        .read()?;
    let files = list.split_terminator('\0').map(PathBuf::from);
    Ok(files.filter(|file| root().join(file).is_file()).collect())
}

fn failed(verb: &str, path: &Path) -> String {
    format!("cannot {verb} {}", path.display())
}
