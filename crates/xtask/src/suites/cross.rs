//! The same dice and the same odds on every kind of machine.
//!
//! One C program replays the vectors and prints a hash of the odds and drop rates. It is linked to the
//! libraries that we ship, and must print what it prints on Linux x64.

use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::thread;

use anyhow::{Context, Result, ensure};

use super::Suite;
use super::dist::artefacts::{self, Unpacked};
use crate::dist::platform::{Platform, SHARED_ELF, STATIC};
use crate::dist::recipes::{GLIBC, MINGW};
use crate::dist::{self, archive};
use crate::once::once;
use crate::process::{Run, command};
use crate::tools::{self, cache, zig};
use crate::{files, javascript};

pub(super) const SUITE: Suite = Suite {
    name: "cross",
    tests: &[
        ("linux-x64", linux_x64),
        ("linux-arm64", linux_arm64),
        ("linux-musl-x64", linux_musl),
        ("windows-x64", windows_x64),
        ("android", android),
        ("web", web),
        ("freestanding", freestanding),
    ],
    lints: &[],
};

fn linux_x64() -> Result<()> {
    print!("{}", reference()?);
    let sdk = Unpacked::sdk("linux-x64")?;
    let program = sdk.beside("replay");
    link(&mut tools::system("cc", "gcc")?, &sdk.top.join(STATIC), "linux-x64", &program)?;
    agrees(&mut command(program))
}

fn linux_arm64() -> Result<()> {
    ARM64.replay(&Unpacked::sdk_to_run("linux-arm64")?)
}

/// With Debian's musl, whose loader is also its C library, as on Alpine.
fn linux_musl() -> Result<()> {
    let sdk = Unpacked::sdk_to_run("linux-musl-x64")?;
    let program = sdk.beside("replay");
    link(zig_cc("x86_64-linux-musl")?.arg("-dynamic"), &sdk.top.join(SHARED_ELF), "", &program)?;
    let mut loader = command(cache::debian(&["musl"])?.join("lib/x86_64-linux-musl/libc.so"));
    agrees(loader.arg("--library-path").arg(sdk.top.join("lib")).arg(program))
}

/// Android's own C library cannot be had without its NDK, so the shipped libraries run over glibc.
fn android() -> Result<()> {
    for (platform, machine) in
        [("android-arm64", ARM64), ("android-armv7", ARMV7), ("android-x64", X64)]
    {
        let sdk = Unpacked::sdk_to_run(platform)?;
        let [libc, libdl] = ["lib/libc.so", "lib/libdl.so"].map(|name| sdk.top.join(name));
        let source = sdk.beside("bionic.c");
        files::write(&source, include_str!("dist/fixtures/bionic.c"))?;
        machine.cc()?.args(["-shared", "-o"]).args([&libc, &source]).read()?;
        files::copy(&libc, &libdl)?;
        machine.replay(&sdk).context(platform)?;
    }
    Ok(())
}

/// A kind of Linux machine that QEMU emulates.
struct Machine {
    target: &'static str,
    qemu: &'static str,
    /// The Debian package that puts glibc in `/usr/TARGET`, unless it is this machine's own.
    glibc: Option<&'static str>,
}

const X64: Machine = Machine { target: "x86_64-linux-gnu", qemu: "qemu-x86_64", glibc: None };
const ARM64: Machine =
    Machine { target: "aarch64-linux-gnu", qemu: "qemu-aarch64", glibc: Some("libc6-arm64-cross") };
/// As on Android, it passes a `double` in integer registers.
const ARMV7: Machine =
    Machine { target: "arm-linux-gnueabi", qemu: "qemu-arm", glibc: Some("libc6-armel-cross") };

impl Machine {
    fn cc(&self) -> Result<Command> {
        zig_cc(&format!("{}.{GLIBC}", self.target))
    }

    /// Replays the vectors through the SDK's shared library.
    fn replay(&self, sdk: &Unpacked) -> Result<()> {
        let mut qemu = tools::system(self.qemu, "qemu-user")?;
        if let Some(package) = self.glibc {
            let sysroot = Path::new("/usr").join(self.target);
            if !sysroot.join("lib/libc.so.6").exists() {
                return Err(tools::missing(package, tools::from_debian(package)));
            }
            qemu.arg("-L").arg(sysroot);
        }
        let program = sdk.beside("replay");
        link(&mut self.cc()?, &sdk.top.join(SHARED_ELF), "", &program)?;
        let path = format!("LD_LIBRARY_PATH={}", sdk.top.join("lib").display());
        agrees(qemu.args(["-E", &path]).arg(program))
    }
}

fn zig_cc(target: &str) -> Result<Command> {
    let mut cc = command(zig::program()?);
    zig::use_cache(cc.args(["cc", "-target", target])).map(|()| cc)
}

/// Through both import libraries, and through MinGW's static library.
fn windows_x64() -> Result<()> {
    let sdk = Unpacked::sdk_to_run("windows-x64")?;
    let wine = |prefix: &Path| {
        let mut wine = tools::system("wine", "wine wine64")?;
        // Without the override, a new prefix offers to download Mono and Gecko.
        wine.envs([("WINEDEBUG", "-all"), ("WINEDLLOVERRIDES", "mscoree,mshtml=")]);
        wine.env("WINEPREFIX", prefix).env_remove("DISPLAY");
        anyhow::Ok(wine)
    };
    let prefix = cache::entry("wine", |prefix| wine(prefix)?.arg("wineboot").read().map(drop))?;
    let program = sdk.top.join("bin/replay.exe");
    for library in ["lib/dice_ffi.dll.lib", "lib/libdice_ffi.dll.a", STATIC] {
        let mut cc = tools::system(MINGW.0, MINGW.1)?;
        link(&mut cc, &sdk.top.join(library), "windows-x64", &program)?;
        agrees(wine(&prefix)?.arg(&program))?;
    }
    Ok(())
}

fn web() -> Result<()> {
    artefacts::require_linux_x64()?;
    let emcc = || tools::emscripten("emcc");
    println!("{}", emcc()?.arg("--version").read()?.lines().next().unwrap_or_default());
    // The stack is left at Emscripten's default, as a user's would be.
    let options = ["-sNODERAWFS=1", "-sALLOW_MEMORY_GROWTH=1", "-sEXIT_RUNTIME=1"];
    // The replay runs off the main thread. Compiling the C++ library for threads would take a minute.
    let threads = ["-pthread", "-sPROXY_TO_PTHREAD=1", "-sDEFAULT_TO_CXX=0"];
    for (platform, more) in [("web", &[][..]), ("web-threads", &threads)] {
        let sdk = Unpacked::sdk(platform)?;
        let program = sdk.beside("replay.js");
        let mut cc = emcc()?;
        // With threads, it leaves a file in its working folder.
        cc.current_dir(&sdk.top).args(options).args(more);
        link(&mut cc, &sdk.top.join(STATIC), platform, &program)?;
        agrees(javascript::node(".")?.arg(program)).context(platform)?;
    }
    Ok(())
}

/// The build for a console. PowerPC is 32-bit and big-endian, so any dependence on word size or byte order
/// shows there.
fn freestanding() -> Result<()> {
    const ALLOWED: &str = "bcmp calloc free malloc memcmp memcpy memmove memset realloc strlen";
    artefacts::require_linux_x64()?;
    let packages = "gcc-powerpc-linux-gnu libc6-dev-powerpc-cross";
    let check = |target: &str, mut cc: Command, qemu: &str| {
        let library = dist::freestanding::library(target)?;
        let mut imports = archive::imports(&library)?;
        imports.retain(|name| !ALLOWED.split(' ').any(|allowed| allowed == name));
        ensure!(imports.is_empty(), "for {target} it imports {imports:?}");
        let program = library.with_file_name("replay");
        link(cc.args(["-static", "-DNO_ENTROPY"]), &library, "", &program)?;
        agrees(tools::system(qemu, "qemu-user")?.arg(program))
    };
    thread::scope(|scope| {
        let powerpc = scope.spawn(|| {
            let cc = tools::system("powerpc-linux-gnu-gcc", packages)?;
            check("powerpc-unknown-linux-gnu", cc, "qemu-ppc")
        });
        check("x86_64-unknown-linux-gnu", tools::system("cc", "gcc")?, "env")?;
        powerpc.join().expect("the check does not panic")
    })
}

/// Builds the replay program, with the system libraries of `platform` if one is named.
fn link(compiler: &mut Command, library: &Path, platform: &str, program: &Path) -> Result<()> {
    let libraries =
        if platform.is_empty() { "-lm" } else { Platform::named(platform)?.system_libraries };
    compiler
        .args(["-std=c99", "-O1", "-I"])
        .args(["include", "bindings/c/tests/replay.c"].map(|path| files::root().join(path)))
        .arg(library)
        .args(libraries.split_whitespace())
        .arg("-o")
        .arg(program)
        .read()
        .map(drop)
}

fn replay(program: &mut Command) -> Result<String> {
    Ok(program.arg("testdata").read()?.replace("\r\n", "\n"))
}

fn agrees(program: &mut Command) -> Result<()> {
    let (expected, printed) = (reference()?, replay(program)?);
    ensure!(printed == expected, "it printed\n{printed}but Linux x64 printed\n{expected}");
    Ok(())
}

/// What the program prints with the shared library for Linux x64.
fn reference() -> Result<&'static str> {
    static PRINTED: OnceLock<String> = OnceLock::new();
    once(&PRINTED, replay_on_linux_x64).map(String::as_str)
}

fn replay_on_linux_x64() -> Result<String> {
    let sdk = Unpacked::sdk_to_run("linux-x64")?;
    let (folder, program) = (sdk.top.join("lib"), sdk.beside("replay"));
    link(&mut tools::system("cc", "gcc")?, &folder.join("libdice_ffi.so"), "linux-x64", &program)?;
    let printed = replay(command(program).env("LD_LIBRARY_PATH", folder))?;
    ensure!(printed.contains("odds hash"), "there is no hash of the odds in\n{printed}");
    Ok(printed)
}
