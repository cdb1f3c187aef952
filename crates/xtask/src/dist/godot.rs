//! The Godot add-on: its committed files, and a library for each platform that has one.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::VERSION;
use super::platform::Platform;
use crate::process::Run;
use crate::{files, notices, tools};

pub(crate) const MANIFEST: &str = "--manifest-path=bindings/godot/Cargo.toml";

/// The add-on's place in a project, and in `bindings/godot`.
pub(crate) const ADD_ON: &str = "addons/dicecore";

pub(crate) fn zip_name() -> String {
    format!("dicecore-godot-{VERSION}.zip")
}

/// Writes the zip into `folder`, with the libraries that were built for these platforms.
pub(crate) fn pack(platforms: &[&Platform], folder: &Path) -> Result<PathBuf> {
    let mut zip = tools::system("zip", "zip")?;
    let tree = files::scratch("godot-add-on")?;
    let add_on = tree.join(ADD_ON);
    files::copy_sources(&format!("bindings/godot/{ADD_ON}"), &add_on)?;
    for platform in platforms.iter().filter(|platform| platform.godot.is_some()) {
        files::copy_tree(&platform.godot_folder(), &add_on.join("bin").join(platform.name))?;
    }
    notices::write_with_licences(&notices::of_workspace(MANIFEST, "dice-godot")?, &add_on)?;

    let file = folder.join(zip_name());
    zip.current_dir(tree).args(["-q", "-r", "-X"]).arg(&file).arg("addons").read()?;
    Ok(file)
}
