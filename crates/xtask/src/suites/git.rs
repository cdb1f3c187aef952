//! Repositories that a test makes.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::process::{Run, command};

/// git, for a repository other than the checkout.
pub(super) fn elsewhere() -> Command {
    let mut git = command("git");
    // A git hook sets these, and they would point the command at the real repository.
    git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").env_remove("GIT_WORK_TREE");
    git
}

/// Makes `folder` a repository with one commit.
pub(super) fn commit_everything(folder: &Path) -> Result<()> {
    let identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
    let commit = ["commit", "--no-gpg-sign", "--no-verify", "--message", "Add everything"];
    for arguments in [&["init"][..], &["add", "--all"], &commit] {
        elsewhere().current_dir(folder).args(identity).args(arguments).read()?;
    }
    Ok(())
}
