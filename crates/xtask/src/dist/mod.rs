//! What users install: the Unity package, the Godot add-on, the NuGet package, and a C SDK for each platform.

pub(crate) mod archive;
mod compile;
pub(crate) mod freestanding;
pub(crate) mod godot;
pub(crate) mod link;
mod nuget;
pub(crate) mod platform;
pub(crate) mod recipes;
mod sdk;
pub(crate) mod unity;

use std::path::Path;
use std::thread;

use anyhow::{Context, Result, bail};

use self::godot::library;
use self::platform::{PLATFORMS, Platform};
use crate::process::{Run, command};
use crate::tools::Missing;
use crate::{files, notices};

pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Builds and packs the named platforms, or all that this machine can build.
///
/// A missing tool is an error only for a platform in `names`.
pub(crate) fn run(names: &[&str]) -> Result<()> {
    let mut left_out = build(names)?;
    left_out.extend(library::build(&library::chosen(names))?);
    match left_out.first() {
        Some((name, error)) if !names.is_empty() => bail!("{name}: {error:#}"),
        _ => publish(names, left_out),
    }
}

/// The name of a platform or package that was not made, and the [`Missing`] tool that it needs.
pub(crate) type LeftOut = (&'static str, anyhow::Error);

/// Builds the platforms side by side, and returns those that lack a tool.
pub(crate) fn build(names: &[&str]) -> Result<Vec<LeftOut>> {
    for name in names {
        Platform::named(name)?;
    }
    side_by_side(chosen(names), |platform| {
        let built = platform.build().inspect(|()| eprintln!("Built {}", platform.name));
        unless_missing(platform.name, built).context(platform.name)
    })
}

fn side_by_side<T: Send>(
    items: impl Iterator<Item = T>,
    build: fn(T) -> Result<Vec<LeftOut>>,
) -> Result<Vec<LeftOut>> {
    thread::scope(|scope| {
        let jobs: Vec<_> = items.map(|item| scope.spawn(move || build(item))).collect();
        let mut left_out = Vec::new();
        for job in jobs {
            left_out.extend(job.join().expect("a recipe does not panic")?);
        }
        Ok(left_out)
    })
}

/// Packs the built platforms among `names` into `folder`, which is emptied first so that nothing
/// from an earlier run is taken for part of this one.
pub(crate) fn pack(names: &[&str], folder: &Path) -> Result<Vec<LeftOut>> {
    let platforms: Vec<_> = chosen(names).filter(|platform| platform.is_built()).collect();
    let notices = notices::of("dice-ffi")?;
    files::empty_folder(folder)?;
    let packer = Packer { folder, platforms, notices };
    for platform in &packer.platforms {
        packer.sdk(platform)?;
    }
    if packer.platforms.iter().any(|platform| platform.unity.is_some()) {
        packer.unity()?;
    }
    if packer.platforms.iter().any(|platform| platform.shared.is_some()) {
        return unless_missing("nuget", packer.nuget());
    }
    Ok(Vec::new())
}

/// The platform or package `name` is left out if a tool that makes it is missing.
fn unless_missing(name: &'static str, made: Result<()>) -> Result<Vec<LeftOut>> {
    match made {
        Err(error) if error.is::<Missing>() => Ok(vec![(name, error)]),
        made => made.map(|()| Vec::new()),
    }
}

fn chosen(names: &[&str]) -> impl Iterator<Item = &'static Platform> {
    PLATFORMS.iter().filter(|platform| names.is_empty() || names.contains(&platform.name))
}

/// Packs into `dist/`, and says what is there and what is not.
fn publish(names: &[&str], mut left_out: Vec<LeftOut>) -> Result<()> {
    if !chosen(names).any(Platform::is_built) {
        report(&left_out);
        bail!("no platform has been built");
    }
    let folder = files::root().join("dist");
    left_out.extend(pack(names, &folder)?);
    let mut libraries = library::chosen(names);
    libraries.retain(|library| library.built().is_file());
    if !libraries.is_empty() {
        left_out.extend(unless_missing("godot", godot::pack(&libraries, &folder).map(drop))?);
    }
    for file in files::walk(&folder)? {
        println!("{:>7} KiB  {}", file.metadata()?.len().div_ceil(1024), files::show(&file));
    }
    report(&left_out);
    Ok(())
}

fn report(left_out: &[LeftOut]) {
    for (name, reason) in left_out {
        println!("LEFT OUT {name}: {reason:#}");
    }
}

/// What every package is made from, and where it goes.
struct Packer<'a> {
    folder: &'a Path,
    platforms: Vec<&'static Platform>,
    notices: String,
}

impl Packer<'_> {
    /// Writes the gzipped tar archive `name`, whose top folder is `tree`.
    fn tarball(&self, name: &str, tree: &Path) -> Result<()> {
        command("tar")
            .args(["--create", "--gzip", "--format=ustar", "--file"])
            .arg(self.folder.join(name))
            .arg("--directory")
            .arg(tree.parent().context("the tree has no parent")?)
            .arg(tree.file_name().context("the tree has no name")?)
            // Otherwise macOS adds a `._` file beside each one.
            .env("COPYFILE_DISABLE", "1")
            .read()
            .map(drop)
    }
}
