//! The Unity package: its committed files, and the plugins with their meta files.

mod meta;

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::platform::Plugin;
use super::{Packer, VERSION};
use crate::files::{self, root};
use crate::notices::LICENCES;

/// The package's source, from the top of the checkout.
pub(crate) const PACKAGE: &str = "bindings/unity";

impl Packer<'_> {
    pub(super) fn unity(&self) -> Result<()> {
        let package = files::scratch("unity")?.join("package");
        files::copy_sources(PACKAGE, &package)?;
        // Unity imports no folder whose name ends in `~`, so these need no meta files.
        files::copy_sources("testdata", &package.join("Tests/testdata~"))?;
        files::copy_sources("docs", &package.join("Documentation~"))?;
        for platform in &self.platforms {
            if let Some(plugin) = &platform.unity {
                add_plugin(&package, plugin, &platform.folder().join(platform.plugin_file()))?;
            }
        }
        let mut licence = String::from("DiceCore is under either licence below, at your option.\n");
        for file in LICENCES {
            licence += &format!("\n```text\n{}```\n", files::read(&root().join(file))?);
        }
        for (asset, text) in [("LICENSE.md", &licence), ("Third Party Notices.md", &self.notices)] {
            files::write(&package.join(asset), text)?;
            write_meta(&package, asset, meta::text(asset))?;
        }
        self.tarball(&format!("com.dicecore.dice-{VERSION}.tgz"), &package)
    }
}

/// Copies `library` into a package, with a meta file for it and for each folder on the way.
pub(crate) fn add_plugin(package: &Path, plugin: &Plugin, library: &Path) -> Result<PathBuf> {
    let mut folder = String::from("Runtime");
    for part in ["Plugins"].into_iter().chain(plugin.folder.split('/')) {
        folder = format!("{folder}/{part}");
        write_meta(package, &folder, meta::folder(&folder))?;
    }
    let copy = files::copy_into(library, &package.join(&folder))?;
    let asset = format!("{folder}/{}", copy.file_name().unwrap_or_default().display());
    write_meta(package, &asset, meta::plugin(&asset, plugin))?;
    Ok(copy)
}

fn write_meta(package: &Path, asset: &str, meta: String) -> Result<()> {
    files::write(&package.join(format!("{asset}.meta")), meta)
}
