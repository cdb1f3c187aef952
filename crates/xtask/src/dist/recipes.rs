//! How each platform's binaries are made. A recipe fills `folder`, laid out as in the SDK, or with
//! the one library of the Godot add-on.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::archive;
use super::compile::Build;
use super::platform::STATIC;
use crate::files;
use crate::tools::{self, zig};

/// The oldest glibc that Rust supports.
pub(crate) const GLIBC: &str = "2.17";

pub(crate) const MINGW: (&str, &str) = ("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32");

fn linux_build(architecture: &str) -> Result<Build> {
    let mut build = Build::from_source(&format!("{architecture}-unknown-linux-gnu"))?;
    build.linker(zig_linker(architecture)?);
    zig::use_cache(build.cargo())?;
    Ok(build)
}

pub(super) fn linux_godot(folder: &Path) -> Result<()> {
    let built = linux_build("x86_64")?.godot_library()?;
    files::copy_into(&built.join("libdice_godot.so"), folder).map(drop)
}

pub(super) fn linux(architecture: &str, folder: &Path) -> Result<()> {
    let built = linux_build(architecture)?.both_libraries()?;
    files::copy(&built.join("libdice_ffi.so"), &folder.join("lib/libdice_ffi.so"))?;
    archive::seal_elf(&built.join("libdice_ffi.a"), &folder.join(STATIC))
}

/// A script that links against [`GLIBC`], whichever one this machine has.
#[cfg(unix)]
fn zig_linker(architecture: &str) -> Result<PathBuf> {
    use std::os::unix::fs::PermissionsExt;

    let zig = zig::program()?.display().to_string().replace('\'', r"'\''");
    let script = files::scratch(&format!("zig-{architecture}"))?.join("zig-cc");
    let text = format!(
        r#"#!/bin/sh
# Zig refuses this flag, which rustc passes for arm64.
for word; do
    shift
    [ "$word" = -Wl,--fix-cortex-a53-843419 ] || set -- "$@" "$word"
done
exec '{zig}' cc -target {architecture}-linux-gnu.{GLIBC} "$@"
"#
    );
    files::write(&script, text)?;
    std::fs::set_permissions(&script, PermissionsExt::from_mode(0o755))?;
    Ok(script)
}

#[cfg(not(unix))]
fn zig_linker(_architecture: &str) -> Result<PathBuf> {
    Err(tools::missing("a Unix shell", "build on Linux or macOS"))
}

/// A DLL comes from MinGW, so that it needs no Visual C++ runtime.
fn windows_build() -> Result<Build> {
    let gcc = tools::system(MINGW.0, MINGW.1)?;
    let mut build = Build::from_source("x86_64-pc-windows-gnu")?;
    // The default source of entropy is a DLL that Wine 8 lacks, which would stop ours loading.
    build.linker(gcc.get_program()).flag(r#"--cfg=getrandom_backend="windows_legacy""#);
    Ok(build)
}

pub(super) fn windows_godot(folder: &Path) -> Result<()> {
    files::copy_into(&windows_build()?.godot_library()?.join("dice_godot.dll"), folder).map(drop)
}

pub(super) fn windows(folder: &Path) -> Result<()> {
    let (mut mingw, mut msvc) = (windows_build()?, Build::with_std("x86_64-pc-windows-msvc")?);
    let built = mingw.both_libraries()?;
    let dll = folder.join("bin/dice_ffi.dll");
    files::copy(&built.join("dice_ffi.dll"), &dll)?;
    files::copy(&built.join("libdice_ffi.dll.a"), &folder.join("lib/libdice_ffi.dll.a"))?;
    files::copy(&built.join("libdice_ffi.a"), &folder.join(STATIC))?;
    archive::import_library(&dll, &folder.join("lib/dice_ffi.dll.lib"))?;
    files::copy(&msvc.static_library()?.join("dice_ffi.lib"), &folder.join("lib/dice_ffi.lib"))
}

const MACOS_TARGETS: [&str; 2] = ["x86_64-apple-darwin", "aarch64-apple-darwin"];

fn macos_build(target: &str) -> Result<Build> {
    let mut build = Build::from_source(target)?;
    build.cargo().env("MACOSX_DEPLOYMENT_TARGET", "11.0");
    if !cfg!(target_os = "macos") {
        build.linker("rust-lld").cargo().env("SDKROOT", stub_macos_sdk()?);
    }
    Ok(build)
}

pub(super) fn macos_godot(folder: &Path) -> Result<()> {
    const FILE: &str = "libdice_godot.dylib";
    let [x64, arm64] = MACOS_TARGETS.map(|target| macos_build(target)?.godot_library());
    archive::universal(&x64?.join(FILE), &arm64?.join(FILE), &folder.join(FILE))
}

pub(super) fn macos(folder: &Path) -> Result<()> {
    let mut slices = Vec::new();
    for target in MACOS_TARGETS {
        let built = macos_build(target)?.both_libraries()?;
        archive::slim(&built.join("libdice_ffi.a"), &built.join("slim.a"))?;
        slices.push(built);
    }
    let [x64, arm64] = [&slices[0], &slices[1]];
    for (file, joined) in [("libdice_ffi.dylib", "lib/libdice_ffi.dylib"), ("slim.a", STATIC)] {
        archive::universal(&x64.join(file), &arm64.join(file), &folder.join(joined))?;
    }
    Ok(())
}

/// All of the macOS SDK that we link: one library under each name that `rustc` asks for.
fn stub_macos_sdk() -> Result<PathBuf> {
    let sdk = files::scratch("MacOSX.sdk")?;
    for name in ["libSystem.tbd", "libc.tbd", "libm.tbd", "libiconv.tbd"] {
        files::copy(&zig::lib_system()?, &sdk.join("usr/lib").join(name))?;
    }
    Ok(sdk)
}

/// A static library, which needs no NDK to build.
pub(super) fn android(target: &str, folder: &Path) -> Result<()> {
    let built = Build::with_std(target)?.static_library()?;
    archive::seal_elf(&built.join("libdice_ffi.a"), &folder.join(STATIC))
}

pub(super) fn ios(folder: &Path) -> Result<()> {
    let mut build = Build::with_std("aarch64-apple-ios")?;
    build.cargo().env("IPHONEOS_DEPLOYMENT_TARGET", "12.0");
    archive::slim(&build.static_library()?.join("libdice_ffi.a"), &folder.join(STATIC))
}

/// Unity's Emscripten can be years old, and the distributed standard library uses WebAssembly
/// features that it lacks. So the standard library is compiled again, for WebAssembly 1.0.
pub(super) fn web(folder: &Path) -> Result<()> {
    let built = Build::from_source("wasm32-unknown-emscripten")?
        .flag("-Ctarget-cpu=mvp")
        .abort_on_panic()
        .static_library()?;
    files::copy(&built.join("libdice_ffi.a"), &folder.join(STATIC))
}

/// A static library for a 32-bit big-endian machine. It is tested, but not shipped.
pub(crate) fn powerpc() -> Result<PathBuf> {
    Ok(Build::from_source("powerpc-unknown-linux-gnu")?.static_library()?.join("libdice_ffi.a"))
}
