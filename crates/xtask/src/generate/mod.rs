//! The sources that are generated from `dice-ffi` and committed.

mod header;
mod imports;
mod kinds;

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::files;

pub(crate) const HEADER: &str = "include/dice.h";
pub(crate) const IMPORTS: &str = "bindings/unity/Runtime/Native/NativeMethods.g.cs";
const KINDS: &str = "bindings/unity/Runtime/Kinds.g.cs";

const NOTICE: &str = "// Generated from crates/dice-ffi by `cargo xtask generate`. Do not edit.\n";

/// The public modules of `dice-ffi` in reading order. C needs a type declared before it is used.
const SECTIONS: &[&str] = &[
    "error",
    "library",
    "rng",
    "source",
    "roll",
    "total",
    "text",
    "inputs",
    "breakdown",
    "outcome",
    "roles",
    "description",
    "expression",
    "written",
    "notes",
    "compose",
    "replay",
    "list",
    "odds",
    "histogram",
    "tables",
    "drops",
    "rates",
    "deck",
];

/// Rewrites the generated sources.
pub(crate) fn write() -> Result<()> {
    generate()?.iter().try_for_each(|(file, text)| files::write(&files::root().join(file), text))
}

/// Fails if a generated source is out of date.
pub(crate) fn check() -> Result<()> {
    for (file, text) in generate()? {
        let committed = files::read(&files::root().join(file))?;
        ensure!(committed == text, "{file} is out of date: run `cargo xtask generate`");
    }
    Ok(())
}

fn generate() -> Result<[(&'static str, String); 3]> {
    let sections = SECTIONS.iter().map(|name| Module::read(name)).collect::<Result<Vec<_>>>()?;
    let header = header::generate(&Module::read("lib")?, &sections)?;
    Ok([
        (HEADER, header),
        (IMPORTS, imports::generate(&sections)?),
        (KINDS, kinds::generate(&sections)?),
    ])
}

/// One source file of `dice-ffi`.
struct Module {
    path: PathBuf,
    text: String,
}

impl Module {
    fn read(name: &str) -> Result<Self> {
        let path = files::root().join(format!("crates/dice-ffi/src/{name}.rs"));
        Ok(Self { text: files::read(&path)?, path })
    }

    /// The lines of its `//!` comment, each still with its leading space.
    fn introduction(&self) -> impl Iterator<Item = &str> {
        self.text.lines().map_while(|line| line.strip_prefix("//!"))
    }

    /// The types that it declares. Unless told of them, both generators skip those that no function uses.
    fn types(&self) -> impl Iterator<Item = String> {
        self.text.lines().filter_map(|line| {
            let rest = line.strip_prefix("pub struct ").or(line.strip_prefix("pub enum "))?;
            Some(rest.chars().take_while(char::is_ascii_alphanumeric).collect())
        })
    }
}
