//! The C SDK of one platform: headers, libraries, and the CMake and pkg-config files.

use std::path::Path;

use anyhow::{Context, Result};

use super::platform::Platform;
use super::{Packer, VERSION};
use crate::files::{self, root};
use crate::notices;

impl Packer<'_> {
    pub(super) fn sdk(&self, platform: &Platform) -> Result<()> {
        let name = format!("dicecore-{VERSION}-{}", platform.name);
        let tree = files::scratch("sdk")?.join(&name);
        files::copy_tree(&platform.folder(), &tree)?;
        files::copy_sources("include", &tree.join("include"))?;
        files::copy_sources("bindings/c/examples", &tree.join("examples"))?;
        for (pathspec, folder) in
            [("bindings/c/cmake", "lib/cmake/DiceCore"), ("bindings/c/*.pc*", "lib/pkgconfig")]
        {
            for template in files::sources(pathspec)? {
                fill_in(&template, platform, &tree.join(folder))?;
            }
        }
        notices::write_with_licences(&self.notices, &tree)?;
        self.tarball(&format!("{name}.tar.gz"), &tree)
    }
}

fn fill_in(template: &Path, platform: &Platform, folder: &Path) -> Result<()> {
    let name = template.file_name().context("the template has no name")?.to_string_lossy();
    let text = files::read(&root().join(template))?
        .replace("@VERSION@", VERSION)
        .replace("@STATIC_LIBS@", platform.system_libraries);
    files::write(&folder.join(name.trim_end_matches(".in")), text)
}
