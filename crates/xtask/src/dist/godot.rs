//! The Godot add-on: its committed files, the manual, and a library for each platform that has one.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::VERSION;
use super::platform::Platform;
use crate::process::Run;
use crate::{files, notices, tools};

pub(crate) const MANIFEST: &str = "--manifest-path=bindings/godot/Cargo.toml";

/// The add-on's place in a project, and in `bindings/godot`.
pub(crate) const ADD_ON: &str = "addons/dicecore";

/// The add-on's folder of libraries. Common ignore files list `bin`, `lib` and `build`, and Godot strips the rolls
/// from the scenes of a checkout that has no library.
pub(crate) const LIBRARIES: &str = "libraries";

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
        files::copy_tree(&platform.godot_folder(), &add_on.join(LIBRARIES).join(platform.name))?;
    }
    // Godot would otherwise import the manual's pictures, and export them with the game.
    files::copy_sources("docs", &add_on.join("docs"))?;
    files::write(&add_on.join("docs/.gdignore"), "")?;
    notices::write_with_licences(&notices::of_workspace(MANIFEST, "dice-godot")?, &add_on)?;

    let file = folder.join(zip_name());
    zip.current_dir(tree).args(["-q", "-r", "-X"]).arg(&file).arg("addons").read()?;
    Ok(file)
}
