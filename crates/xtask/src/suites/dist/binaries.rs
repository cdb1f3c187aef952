//! What each binary is for, what it exports and what it needs, read with LLVM's tools.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::artefacts::{self, Unpacked};
use crate::dist::archive::dll_exports;
use crate::dist::platform::{PLATFORMS, Platform, STATIC};
use crate::dist::{LICENCES, NOTICES, godot};
use crate::process::Run;
use crate::tools::rust::llvm;
use crate::{files, tools};

const SIZE_LIMIT: u64 = 1500 * 1024;
const NEWEST_GLIBC: [u32; 2] = [2, 31];

/// The formats of a platform's binaries, as LLVM names them, and what its shared library may load.
fn expectations(platform: &str) -> (&'static [&'static str], &'static [&'static str]) {
    const GLIBC: &[&str] = &[
        "ld-linux-aarch64.so.1",
        "ld-linux-x86-64.so.2",
        "libc.so.6",
        "libdl.so.2",
        "libm.so.6",
        "libpthread.so.0",
    ];
    const WINDOWS: &[&str] = &[
        "advapi32.dll",
        "api-ms-win-core-synch-l1-2-0.dll",
        "api-ms-win-crt-",
        "kernel32.dll",
        "msvcrt.dll",
        "ntdll.dll",
        "userenv.dll",
        "ws2_32.dll",
    ];
    const MACOS: &[&str] = &["/usr/lib/libsystem.", "/usr/lib/libiconv."];
    match platform {
        "linux-x64" => (&["elf64-x86-64"], GLIBC),
        "linux-arm64" => (&["elf64-littleaarch64"], GLIBC),
        "windows-x64" => (&["COFF-x86-64"], WINDOWS),
        "macos" => (&["Mach-O 64-bit x86-64", "Mach-O arm64"], MACOS),
        "android-arm64" => (&["elf64-littleaarch64"], &[]),
        "android-armv7" => (&["elf32-littlearm"], &[]),
        "ios" => (&["Mach-O arm64"], &[]),
        "web" => (&["WASM"], &[]),
        _ => (&[], &[]),
    }
}

/// Checks every platform that was built. The step `build` reports the others.
pub(super) fn check_all() -> Result<()> {
    artefacts::require_linux_x64()?;
    let mut built = PLATFORMS.iter().filter(|platform| platform.is_built());
    built.try_for_each(|platform| check(platform).context(platform.name))
}

fn check(platform: &Platform) -> Result<()> {
    let sdk = Unpacked::sdk(platform.name)?;
    for file in LICENCES.into_iter().chain([NOTICES, "include/dice.hpp"]) {
        ensure!(sdk.top.join(file).is_file(), "the SDK has no {file}");
    }
    let (formats, allowed) = expectations(platform.name);
    let declared = crate::suites::c::surface::declared_functions(&sdk.top.join("include/dice.h"))?;

    let mut archives = vec![STATIC];
    if platform.name == "windows-x64" {
        archives.push("lib/dice_ffi.lib");
    }
    for archive in archives {
        let file = sdk.top.join(archive);
        has_formats(&file, formats)?;
        for mut defined in defined_symbols(&file, &[], platform)? {
            // Only an ELF archive is sealed. The others also define Rust's runtime.
            if !formats[0].starts_with("elf") {
                defined.retain(|name| name.starts_with("dice_"));
            }
            same(&defined, &declared, archive)?;
        }
    }
    if let Some(shared) = &platform.shared {
        let file = sdk.top.join(shared.file);
        has_formats(&file, formats)?;
        for exported in exports(&file, platform)? {
            same(&exported, &declared, shared.file)?;
        }
        loads_only(&file, allowed)?;
        is_small(&file, platform)?;
        if platform.name.starts_with("linux") {
            let name = read(&file, "--file-headers", "LoadName: ")?;
            ensure!(name.iter().eq(["libdice_ffi.so"]), "its SONAME is {name:?}");
            suits_old_linux(&file)?;
        }
    }
    if platform.name == "web" {
        uses_no_wasm_feature(&sdk.top.join(STATIC))?;
    }
    Ok(())
}

/// The add-on names each library that it has, and each is one that Godot could load on its platform.
pub(super) fn check_godot() -> Result<()> {
    artefacts::require_linux_x64()?;
    artefacts::require("godot")?;
    let project = tempfile::tempdir()?;
    let zip = artefacts::folder().join(godot::zip_name());
    tools::system("unzip", "unzip")?.arg("-q").arg(zip).arg("-d").arg(project.path()).read()?;
    let add_on = project.path().join(godot::ADD_ON);
    for file in LICENCES {
        ensure!(add_on.join(file).is_file(), "the add-on has no {file}");
    }
    let notices = files::read(&add_on.join(NOTICES))?;
    ensure!(notices.contains("## godot-core"), "the notices leave out the `godot` crate");

    let extension = files::read(&add_on.join("dicecore.gdextension"))?;
    for platform in PLATFORMS.iter().filter(|each| each.godot.is_some() && each.is_built()) {
        let [file] = &files::walk(&add_on.join("bin").join(platform.name))?[..] else {
            bail!("the add-on should have one library for {}", platform.name);
        };
        let path = format!("\"res://{}\"", file.strip_prefix(project.path())?.display());
        ensure!(extension.contains(&path), "dicecore.gdextension does not name {path}");
        let (formats, allowed) = expectations(platform.name);
        has_formats(file, formats)?;
        for exported in exports(file, platform)? {
            ensure!(exported.contains("dicecore_init"), "{path} exports only {exported:?}");
        }
        loads_only(file, allowed)?;
        if platform.name.starts_with("linux") {
            suits_old_linux(file)?;
        }
        println!("{}: {} KiB", platform.name, file.metadata()?.len().div_ceil(1024));
    }
    Ok(())
}

/// The values of the lines that start with `label`, in a report of `llvm-readobj`.
fn read(file: &Path, report: &str, label: &str) -> Result<BTreeSet<String>> {
    let text = llvm("llvm-readobj")?.arg(report).arg(file).read()?;
    Ok(text.lines().filter_map(|line| line.trim().strip_prefix(label)).map(String::from).collect())
}

fn has_formats(file: &Path, expected: &[&str]) -> Result<()> {
    let mut formats = read(file, "--file-headers", "Format: ")?;
    formats.remove("COFF-import-file-x86-64");
    ensure!(formats.iter().eq(expected), "{} holds {formats:?}", file.display());
    Ok(())
}

/// The global symbols that `file` defines, for each architecture in it.
fn defined_symbols(
    file: &Path,
    options: &[&str],
    platform: &Platform,
) -> Result<Vec<BTreeSet<String>>> {
    let is_apple = matches!(platform.name, "macos" | "ios");
    let slices: &[&[&str]] =
        if platform.name == "macos" { &[&["--arch=x86_64"], &["--arch=arm64"]] } else { &[&[]] };
    let symbols_of = |slice: &&[&str]| {
        let list = llvm("llvm-nm")?
            .args(["--defined-only", "--extern-only", "--format=just-symbols", "--no-llvm-bc"])
            .args(options)
            .args(*slice)
            .arg(file)
            .read()?;
        let names = list.lines().filter(|line| !line.is_empty() && !line.ends_with(':'));
        let names = names.map(|name| if is_apple { &name[1..] } else { name });
        Ok(names.map(String::from).collect())
    };
    slices.iter().map(symbols_of).collect()
}

fn exports(file: &Path, platform: &Platform) -> Result<Vec<BTreeSet<String>>> {
    match platform.name {
        "windows-x64" => Ok(vec![dll_exports(file)?.into_iter().collect()]),
        "macos" => defined_symbols(file, &[], platform),
        _ => defined_symbols(file, &["--dynamic"], platform),
    }
}

fn same(defined: &BTreeSet<String>, declared: &BTreeSet<String>, file: &str) -> Result<()> {
    let odd: Vec<_> = defined.symmetric_difference(declared).collect();
    ensure!(!declared.is_empty() && odd.is_empty(), "{file} and dice.h differ in {odd:?}");
    Ok(())
}

fn loads_only(file: &Path, allowed: &[&str]) -> Result<()> {
    let report = llvm("llvm-readobj")?.arg("--needed-libs").arg(file).read()?.to_lowercase();
    let mut needed: BTreeSet<_> =
        report.lines().filter_map(|line| line.strip_prefix("  ")).collect();
    // A Mach-O library lists its own name among those that it needs.
    if file.extension().is_some_and(|extension| extension == "dylib") {
        let name = format!("@rpath/{}", file.file_name().unwrap_or_default().display());
        ensure!(needed.remove(name.as_str()), "its install name is not {name}: {needed:?}");
    }
    ensure!(!needed.is_empty(), "cannot read what it needs from\n{report}");
    for library in &needed {
        let is_allowed = allowed.iter().any(|start| library.starts_with(start));
        ensure!(is_allowed, "it needs {library}, which is not part of the system");
    }
    Ok(())
}

fn is_small(file: &Path, platform: &Platform) -> Result<()> {
    let mut sizes = vec![file.metadata()?.len()];
    if platform.name == "macos" {
        let header =
            llvm("llvm-objdump")?.args(["--macho", "--universal-headers"]).arg(file).read()?;
        let slices = header.lines().filter_map(|line| line.trim().strip_prefix("size "));
        sizes = slices.map(str::parse).collect::<Result<_, _>>()?;
        ensure!(sizes.len() == 2, "cannot read two sizes from\n{header}");
    }
    for size in sizes {
        println!("{}: {} KiB", platform.name, size.div_ceil(1024));
        ensure!(size < SIZE_LIMIT, "the shared library has {size} bytes, over {SIZE_LIMIT}");
    }
    Ok(())
}

fn suits_old_linux(file: &Path) -> Result<()> {
    let versions = read(file, "--version-info", "Name: GLIBC_")?;
    ensure!(!versions.is_empty(), "it names no version of glibc");
    for version in versions {
        let parts: Vec<u32> = version.split('.').map(str::parse).collect::<Result<_, _>>()?;
        ensure!(parts[..] <= NEWEST_GLIBC[..], "it needs glibc {version}");
    }
    Ok(())
}

/// An object lists the features that it uses beyond WebAssembly 1.0 in a custom section.
fn uses_no_wasm_feature(archive: &Path) -> Result<()> {
    let used = wasm_features(&fs::read(archive)?);
    ensure!(used.is_empty(), "{} uses {used:?}", files::show(archive));
    Ok(())
}

fn wasm_features(bytes: &[u8]) -> BTreeSet<String> {
    const SECTION: &[u8] = b"\x0ftarget_features";
    let mut used = BTreeSet::new();
    for start in (0..bytes.len()).filter(|&start| bytes[start..].starts_with(SECTION)) {
        // A count, then for each feature: `-` if it is forbidden, a length and a name.
        let (count, mut rest) = bytes[start + SECTION.len()..].split_at(1);
        for _ in 0..count[0] {
            let (name, after) = rest[2..].split_at(rest[1].into());
            if rest[0] != b'-' {
                used.insert(String::from_utf8_lossy(name).into_owned());
            }
            rest = after;
        }
    }
    used
}

#[cfg(test)]
mod tests {
    #[test]
    fn used_wasm_features_are_found() {
        let object = b"..\x0ftarget_features\x03+\x0amultivalue-\x0ashared-mem+\x08sign-ext..";
        assert!(super::wasm_features(object).iter().eq(["multivalue", "sign-ext"]));
    }
}
