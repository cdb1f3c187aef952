//! The tests on Mono without its JIT compiler, which is the nearest thing to IL2CPP outside Unity.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{PROGRAM, run_tests, stage};
use crate::files;
use crate::process::Run;
use crate::tools::cache;
use crate::tools::dotnet::{mono, mono_libraries};

/// What the tests use, and whatever those load in turn.
const CLASS_LIBRARIES: [&str; 11] = [
    "mscorlib.dll",
    "Facades/netstandard.dll",
    "Mono.Security.dll",
    "System.dll",
    "System.Configuration.dll",
    "System.Core.dll",
    "System.Numerics.dll",
    "System.Runtime.Serialization.dll",
    "System.Security.dll",
    "System.ServiceModel.Internals.dll",
    "System.Xml.dll",
];

/// The tests need more trampolines than Mono makes by default.
const COMPILE: &str =
    "--aot=full,nodebug,ntrampolines=16384,nimt-trampolines=4096,nrgctx-trampolines=16384";

pub(super) fn run() -> Result<()> {
    let folder = stage("full-aot")?;
    let path = env::join_paths([&class_libraries()?, &folder])?;
    compile_all(&folder, &path)?;
    run_tests(mono()?.env("MONO_PATH", path).arg("--full-aot").arg(folder.join(PROGRAM)))
}

/// Mono's class libraries beside their machine code, compiled once for each build of Mono.
fn class_libraries() -> Result<PathBuf> {
    let recipe = (mono()?.arg("--version").read()?, CLASS_LIBRARIES, COMPILE);
    cache::entry(&cache::name_for("mono-aot", recipe), |folder| {
        for library in CLASS_LIBRARIES {
            let name = library.trim_start_matches("Facades/");
            files::copy(&mono_libraries()?.join(library), &folder.join(name))?;
        }
        compile_all(folder, folder.as_os_str())
    })
}

fn compile_all(folder: &Path, mono_path: &OsStr) -> Result<()> {
    for file in files::walk(folder)? {
        if files::has_extension(&file, &["dll"]) {
            mono()?.env("MONO_PATH", mono_path).arg(COMPILE).arg(file).read()?;
        }
    }
    Ok(())
}
