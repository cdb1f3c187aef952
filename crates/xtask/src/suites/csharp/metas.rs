//! Unity ignores a package's asset that has no meta, and deletes a meta that has no asset.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::files;

pub(super) fn committed() -> Result<()> {
    ["bindings/unity", "unity-sample/Assets"]
        .into_iter()
        .try_for_each(|top| check_metas(Path::new(top), &files::sources(top)?))
}

/// Checks that assets and metas pair up among `files`, which are all those under `top`.
pub(in crate::suites) fn check_metas(top: &Path, files: &[PathBuf]) -> Result<()> {
    let (mut needed, mut present) = (BTreeSet::new(), BTreeSet::new());
    for file in files {
        let file = file.strip_prefix(top)?;
        if files::has_extension(file, &["meta"]) {
            present.insert(file.with_extension(""));
        } else {
            needed.extend(file.ancestors().filter(|path| is_imported(path)).map(Path::to_owned));
        }
    }
    let odd: Vec<_> = needed.symmetric_difference(&present).collect();
    ensure!(
        odd.is_empty(),
        "in {}, either the asset or its .meta is missing: {odd:#?}\n\
         Let Unity write the meta, or copy a neighbour's and give it a new guid.",
        top.display()
    );
    Ok(())
}

/// Unity skips hidden names and folders that end in `~`, but it imports what is inside a sample.
fn is_imported(path: &Path) -> bool {
    let names: Vec<_> = path.iter().map(|name| name.to_string_lossy()).collect();
    let names = &names[if path.starts_with("Samples~") { names.len().min(2) } else { 0 }..];
    !names.is_empty() && names.iter().all(|name| !name.starts_with('.') && !name.ends_with('~'))
}
