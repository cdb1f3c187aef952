//! What each binary is for, what it exports and what it needs.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::artefacts::{self, Unpacked};
use super::inspect::{defined_symbols, exports, mach_o_numbers, needed_libraries, read};
use crate::dist::platform::{MSVC_STATIC, PLATFORMS, Platform, STATIC};
use crate::files;
use crate::notices::{LICENCES, NOTICES};
use crate::suites::c::surface::{declared_functions, same};

const DESKTOP_LIMIT: u64 = 3 << 20;
const PHONE_LIMIT: u64 = 1536 << 10;
/// What `docs/platforms.md` promises.
const NEWEST_GLIBC: [u32; 2] = [2, 17];

/// The formats of a platform's binaries, as LLVM names them, and what its shared library may load.
pub(super) fn expectations(platform: &str) -> (&'static [&'static str], &'static [&'static str]) {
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
    const BIONIC: &[&str] = &["libc.so", "libdl.so"];
    match platform {
        "linux-x64" => (&["elf64-x86-64"], GLIBC),
        "linux-arm64" => (&["elf64-littleaarch64"], GLIBC),
        "linux-musl-x64" => (&["elf64-x86-64"], &["libc.so"]),
        "windows-x64" => (&["COFF-x86-64"], WINDOWS),
        "windows-arm64" => (&["COFF-ARM64"], WINDOWS),
        "macos" => (&["Mach-O 64-bit x86-64", "Mach-O arm64"], MACOS),
        "android-arm64" => (&["elf64-littleaarch64"], BIONIC),
        "android-armv7" => (&["elf32-littlearm"], BIONIC),
        "android-x64" => (&["elf64-x86-64"], BIONIC),
        "ios" | "ios-simulator" => (&["Mach-O arm64"], &[]),
        "web" | "web-threads" => (&["WASM"], &[]),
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
    let declared = declared_functions(&sdk.top.join("include/dice.h"))?;

    let archives: &[&str] = match platform.name {
        "windows-x64" => &[STATIC, MSVC_STATIC],
        "windows-arm64" => &[MSVC_STATIC],
        _ => &[STATIC],
    };
    for archive in archives {
        let file = sdk.top.join(archive);
        has_formats(&file, formats)?;
        for mut defined in defined_symbols(&file, &[], platform)? {
            // These archives are not sealed, so they also define Rust's own symbols.
            if formats[0].starts_with("COFF") || formats[0].starts_with("Mach-O") {
                defined.retain(|name| name.starts_with("dice_"));
            }
            same(&declared, &defined, archive)?;
        }
    }
    if let Some(shared) = &platform.shared {
        let file = sdk.top.join(shared.file);
        has_formats(&file, formats)?;
        for exported in exports(&file, platform)? {
            same(&declared, &exported, shared.file)?;
        }
        loads_only(&file, allowed)?;
        is_small(&file, platform)?;
        if formats[0].starts_with("elf") {
            let name = read(&file, "--file-headers", "LoadName: ")?;
            ensure!(name.iter().eq(["libdice_ffi.so"]), "its SONAME is {name:?}");
        }
        if allowed.contains(&"libc.so.6") {
            suits_old_linux(&file)?;
        }
    }
    Ok(())
}

pub(super) fn has_formats(file: &Path, expected: &[&str]) -> Result<()> {
    let mut formats = read(file, "--file-headers", "Format: ")?;
    formats.retain(|format| !format.starts_with("COFF-import-file"));
    ensure!(formats.iter().eq(expected), "{} holds {formats:?}", file.display());
    Ok(())
}

pub(super) fn loads_only(file: &Path, allowed: &[&str]) -> Result<()> {
    let mut needed = needed_libraries(file)?;
    // A Mach-O library lists its own name among those that it needs.
    if files::has_extension(file, &["dylib"]) {
        let name = format!("@rpath/{}", file.file_name().unwrap_or_default().display());
        ensure!(needed.remove(name.as_str()), "its install name is not {name}: {needed:?}");
    }
    for library in &needed {
        let is_allowed = allowed.iter().any(|start| {
            library == start || start.ends_with(['.', '-']) && library.starts_with(start)
        });
        ensure!(is_allowed, "it needs {library}, which is not part of the system");
    }
    Ok(())
}

fn is_small(file: &Path, platform: &Platform) -> Result<()> {
    let mut sizes = vec![file.metadata()?.len()];
    if platform.name == "macos" {
        sizes = mach_o_numbers(file, "--universal-headers", "size ")?;
    }
    let limit = if platform.name.starts_with("android") { PHONE_LIMIT } else { DESKTOP_LIMIT };
    for size in sizes {
        println!("{}: {} KiB", platform.name, size.div_ceil(1024));
        ensure!(size <= limit, "the shared library has {size} bytes, over {limit}");
    }
    Ok(())
}

pub(super) fn suits_old_linux(file: &Path) -> Result<()> {
    let versions = read(file, "--version-info", "Name: GLIBC_")?;
    ensure!(!versions.is_empty(), "it names no version of glibc");
    for version in versions {
        let parts: Vec<u32> = version.split('.').map(str::parse).collect::<Result<_, _>>()?;
        ensure!(parts[..] <= NEWEST_GLIBC[..], "it needs glibc {version}");
    }
    Ok(())
}
