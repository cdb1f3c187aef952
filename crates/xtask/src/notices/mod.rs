//! The licences of the third-party code inside a binary that we ship.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::files;
use crate::process::{Run, cargo};

pub(crate) const LICENCES: [&str; 2] = ["LICENSE-MIT", "LICENSE-APACHE"];
pub(crate) const NOTICES: &str = "THIRD-PARTY-NOTICES.md";

/// The notices of the code that every Rust binary links. They begin with the MIT licence.
const RUNTIME: &str = include_str!("runtime.md");

/// One target for each system that we ship on.
const TARGETS: [&str; 7] = [
    "--target=aarch64-apple-darwin",
    "--target=aarch64-apple-ios",
    "--target=aarch64-linux-android",
    "--target=wasm32-unknown-emscripten",
    "--target=wasm32-unknown-unknown",
    "--target=x86_64-pc-windows-gnu",
    "--target=x86_64-unknown-linux-gnu",
];

/// Writes our licences and the third-party `notices` into a package's `folder`.
pub(crate) fn write_with_licences(notices: &str, folder: &Path) -> Result<()> {
    for licence in LICENCES {
        files::copy_into(&files::root().join(licence), folder)?;
    }
    files::write(&folder.join(NOTICES), notices)
}

/// Markdown that gives the licence of everything that `package` links, on any platform.
pub(crate) fn of(package: &str) -> Result<String> {
    of_workspace("--manifest-path=Cargo.toml", package)
}

/// As [`of`], for a package of the workspace that the option `manifest` names.
pub(crate) fn of_workspace(manifest: &str, package: &str) -> Result<String> {
    let tree = cargo()
        .args(["tree", manifest, "--locked", "--package", package])
        .args(TARGETS)
        .args(["--edges", "normal,no-proc-macro", "--prefix", "none"])
        .read()?;
    // Each line starts `NAME vVERSION`.
    let linked: BTreeSet<(&str, &str)> = tree
        .lines()
        .filter_map(|line| {
            let (name, rest) = line.split_once(" v")?;
            Some((name, rest.split(' ').next()?))
        })
        .collect();

    let metadata =
        cargo().args(["metadata", manifest, "--locked", "--format-version", "1"]).read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let mut notices = String::from(RUNTIME);
    for dependency in metadata["packages"].as_array().context("Cargo listed no packages")? {
        let field = |name| dependency[name].as_str().unwrap_or_default();
        let (name, version) = (field("name"), field("version"));
        let is_ours = dependency["source"].is_null();
        if !is_ours && linked.contains(&(name, version)) {
            let text = licence_text(Path::new(field("manifest_path")))
                .or_else(|missing| {
                    declared_mit(dependency).or_else(|| declared_mpl(dependency)).ok_or(missing)
                })
                .with_context(|| format!("cannot give the licence of {name} {version}"))?;
            let licence = field("license");
            notices += &format!("\n## {name} {version} ({licence})\n\n````text\n{text}\n````\n");
        }
    }
    Ok(notices)
}

/// Where a crate offers a choice we take MIT.
fn licence_text(manifest: &Path) -> Result<String> {
    let names = ["LICENSE-MIT", "LICENSE-MIT.md", "LICENSE", "LICENSE.txt", "LICENSE.md"];
    let file = names.iter().map(|name| manifest.with_file_name(name)).find(|file| file.is_file());
    let text = files::read(&file.context("it has no licence file")?)?;
    Ok(text.trim().replace("\r\n", "\n"))
}

/// For a crate that is MIT and has no file to say so: its authors, and the standard terms.
fn declared_mit(dependency: &Value) -> Option<String> {
    let authors = dependency["authors"].as_array()?.iter().filter_map(Value::as_str);
    let authors = authors.collect::<Vec<_>>().join(", ");
    let terms = RUNTIME[RUNTIME.find("Permission is hereby granted")?..].split("\n````").next()?;
    (dependency["license"] == "MIT" && !authors.is_empty())
        .then(|| format!("Copyright (c) {authors}\n\n{terms}"))
}

/// The Mozilla Public License asks that whoever gets a binary is told where its terms and the source are.
fn declared_mpl(dependency: &Value) -> Option<String> {
    let (source, version) = (dependency["repository"].as_str()?, dependency["version"].as_str()?);
    (dependency["license"] == "MPL-2.0").then(|| {
        format!(
            "This code is under the Mozilla Public License, version 2.0: https://mozilla.org/MPL/2.0/\n\
             It is used unchanged. Its source is release {version} at {source}"
        )
    })
}
