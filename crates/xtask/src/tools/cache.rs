//! The tool cache: one folder for each installation, shared by all checkouts.

use std::env;
use std::fs::File;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::{find, from_debian, missing};
use crate::files;
use crate::process::{self, Run, command};

/// `DICECORE_CACHE`, or `dicecore` in the user's cache folder.
pub(crate) fn folder() -> Result<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let user_cache = || {
        variable("XDG_CACHE_HOME")
            .or_else(|| variable("LOCALAPPDATA"))
            .or_else(|| Some(variable("HOME")?.join(".cache")))
    };
    let folder = variable("DICECORE_CACHE")
        .or_else(|| Some(user_cache()?.join("dicecore")))
        .context("no home folder to keep tools in: set DICECORE_CACHE")?;
    Ok(std::path::absolute(folder)?)
}

/// The cache's folder `name`, which `install` fills unless an earlier call completed.
///
/// `install` is given a path that does not exist yet. Concurrent runs wait for each other, and an
/// interrupted installation starts again.
pub(crate) fn entry(name: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let entry = folder()?.join(name);
    let complete = entry.join(".complete");
    let _lock = lock(name)?;
    if !complete.exists() {
        eprintln!("Installing {}", entry.display());
        if entry.exists() {
            std::fs::remove_dir_all(&entry)?;
        }
        install(&entry)?;
        files::write(&complete, "")?;
    }
    Ok(entry)
}

/// A name for an entry that another `recipe` will not find.
pub(crate) fn name_for(name: &str, recipe: impl Hash) -> String {
    format!("{name}-{:08x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(recipe) as u32)
}

/// The prefix of an environment with these conda-forge packages, named after the first.
pub(crate) fn conda(specs: &[impl AsRef<str>]) -> Result<PathBuf> {
    let specs: Vec<&str> = specs.iter().map(AsRef::as_ref).collect();
    entry(&name_for(&specs[0].replace('=', "-"), &specs), |prefix| {
        let tool = specs[0];
        let Some(micromamba) = find("micromamba") else {
            return Err(missing(tool, "put it on PATH, or install micromamba to have it fetched"));
        };
        // Installations share micromamba's folder of downloads.
        let _lock = lock("micromamba")?;
        command(micromamba)
            .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"])
            .arg("--prefix")
            .arg(prefix)
            .args(&specs)
            .read()
            .map_err(|error| missing(tool, format!("put it on PATH, because {error:#}")))?;
        Ok(())
    })
}

/// The prefix of one release of a program from crates.io. Unoptimised, it compiles sooner.
pub(crate) fn cargo(package: &str, version: &str) -> Result<PathBuf> {
    entry(&format!("{package}-{version}"), |prefix| {
        process::cargo()
            .args(["install", "--locked", "--debug", package, "--version", version, "--root"])
            .arg(prefix)
            // A program's own profile may ask for its dependencies to be optimised.
            .args(["--config", r#"profile.dev.package."*".opt-level=0"#])
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            // `cargo install` does not read `.cargo/config.toml`, which says why.
            .env("CARGO_PROFILE_DEV_STRIP", "none")
            .run()
    })
}

/// The folder of a release from PyPI, such as `icepool==2.1.3`, with what it depends on.
pub(crate) fn pip(requirement: &str) -> Result<PathBuf> {
    entry(&requirement.replace("==", "-"), |folder| {
        let remedy = "put it on PATH, or install Python and pip to have it fetched";
        command(find("python3").ok_or_else(|| missing(requirement, remedy))?)
            .args(["-m", "pip", "install", "--quiet", "--no-compile", requirement, "--target"])
            .arg(folder)
            .read()
            .map_err(|error| missing(requirement, format!("install it, because {error:#}")))?;
        Ok(())
    })
}

/// The files of these Debian packages, without their dependencies, named after the first.
///
/// Nothing is installed on the system, so this needs no root.
pub(crate) fn debian(packages: &[&str]) -> Result<PathBuf> {
    entry(packages[0], |prefix| {
        let downloads = tempfile::tempdir()?;
        let fetch = || {
            apt(downloads.path())?.arg("update").read()?;
            apt(downloads.path())?.arg("download").args(packages).read()
        };
        fetch().map_err(|error| {
            let remedy = from_debian(&packages.join(" "));
            missing(packages[0], format!("{remedy}, because {error:#}"))
        })?;
        unpack(downloads.path(), prefix)
    })
}

/// The files of these packages and of all that they need, from a `suite` of Debian other than the system's.
pub(crate) fn debian_suite(suite: &str, packages: &[&str]) -> Result<PathBuf> {
    entry(&format!("{}-{suite}", packages[0]), |prefix| {
        let install = ["install", "--no-install-recommends"];
        unpack(download("deb", suite, &[&install, packages].concat())?.path(), prefix)
    })
}

/// A temporary folder of what an apt command downloads from a `suite` of Debian. `kind` is `deb` or `deb-src`.
pub(super) fn download(kind: &str, suite: &str, arguments: &[&str]) -> Result<TempDir> {
    let mut mirrors = command("apt-get");
    mirrors.args(["indextargets", "--no-release-info", "--format", "$(REPO_URI)"]);
    let mirrors = mirrors.read()?;
    let mirror = mirrors.lines().find(|mirror| mirror.ends_with("/debian/"));
    let mirror = mirror.context("apt knows no mirror of Debian")?;

    let downloads = tempfile::tempdir()?;
    let [sources, status] = ["sources.list", "status"].map(|name| downloads.path().join(name));
    let keyring = "/usr/share/keyrings/debian-archive-keyring.gpg";
    files::write(&sources, format!("{kind} [signed-by={keyring}] {mirror} {suite} main\n"))?;
    files::write(&status, "")?;
    for arguments in [&["update"][..], &[arguments, &["--yes", "--download-only"]].concat()] {
        apt(downloads.path())?
            .arg(format!("--option=Dir::Etc::SourceList={}", sources.display()))
            .arg(format!("--option=Dir::State::Status={}", status.display()))
            .args(["--option=Dir::Etc::SourceParts=/nonexistent", "--option=Debug::NoLocking=1"])
            .args(arguments)
            .read()?;
    }
    Ok(downloads)
}

/// apt with its lists and downloads in `folder`, because the system's own lists may be empty or stale.
fn apt(folder: &Path) -> Result<Command> {
    for partial in ["lists/partial", "archives/partial"] {
        files::create_folder(&folder.join(partial))?;
    }
    let mut apt = command("apt-get");
    apt.current_dir(folder)
        .arg("--option=Acquire::Retries=3")
        .arg(format!("--option=Dir::State::Lists={}", folder.join("lists").display()))
        .arg(format!("--option=Dir::Cache={}", folder.display()));
    Ok(apt)
}

fn unpack(downloads: &Path, prefix: &Path) -> Result<()> {
    for file in files::walk(downloads)? {
        if files::has_extension(&file, &["deb"]) {
            command("dpkg-deb").arg("--extract").args([&file, prefix]).read()?;
        }
    }
    Ok(())
}

/// Waits for the lock `name`, and holds it until the file is dropped.
fn lock(name: &str) -> Result<File> {
    let cache = folder()?;
    files::create_folder(&cache)?;
    let path = cache.join(format!("{name}.lock"));
    let file = File::create(&path).with_context(|| format!("cannot write {}", path.display()))?;
    file.lock()?;
    Ok(file)
}
