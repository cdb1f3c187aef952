//! Questions about a binary, answered with LLVM's tools.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::dist::archive::{self, dll_exports};
use crate::dist::platform::Platform;
use crate::process::Run;
use crate::tools::rust::llvm;

/// The values of the lines that start with `label`, in a report of `llvm-readobj`.
pub(super) fn read(file: &Path, report: &str, label: &str) -> Result<BTreeSet<String>> {
    let text = llvm("llvm-readobj")?.arg(report).arg(file).read()?;
    Ok(text.lines().filter_map(|line| line.trim().strip_prefix(label)).map(String::from).collect())
}

/// The global symbols that `file` defines, for each architecture in it.
pub(super) fn defined_symbols(
    file: &Path,
    options: &[&str],
    platform: &Platform,
) -> Result<Vec<BTreeSet<String>>> {
    let is_apple = platform.name == "macos" || platform.name.starts_with("ios");
    let slices: &[&[&str]] =
        if platform.name == "macos" { &[&["--arch=x86_64"], &["--arch=arm64"]] } else { &[&[]] };
    let symbols_of = |slice: &&[&str]| {
        let names = archive::symbols(file, &[&["--defined-only"], options, slice].concat())?;
        Ok(names.iter().map(|name| name[usize::from(is_apple)..].to_owned()).collect())
    };
    slices.iter().map(symbols_of).collect()
}

pub(super) fn exports(file: &Path, platform: &Platform) -> Result<Vec<BTreeSet<String>>> {
    match platform.name {
        "windows-x64" | "windows-arm64" => Ok(vec![dll_exports(file)?.into_iter().collect()]),
        "macos" => defined_symbols(file, &[], platform),
        _ => defined_symbols(file, &["--dynamic"], platform),
    }
}

/// The libraries that a shared one loads, in lower case.
pub(super) fn needed_libraries(file: &Path) -> Result<BTreeSet<String>> {
    let report = llvm("llvm-readobj")?.arg("--needed-libs").arg(file).read()?.to_lowercase();
    let needed = report.lines().filter_map(|line| line.strip_prefix("  ")).map(String::from);
    let needed: BTreeSet<_> = needed.collect();
    ensure!(!needed.is_empty(), "cannot read what it needs from\n{report}");
    Ok(needed)
}

/// The numbers that follow `label` in a report of `llvm-objdump` on each architecture of a Mach-O file.
pub(super) fn mach_o_numbers(file: &Path, report: &str, label: &str) -> Result<Vec<u64>> {
    let text = llvm("llvm-objdump")?.args(["--macho", "--arch=all", report]).arg(file).read()?;
    let numbers = text.lines().filter_map(|line| line.trim().strip_prefix(label));
    let numbers: Vec<u64> = numbers.map(str::parse).collect::<Result<_, _>>()?;
    ensure!(!numbers.is_empty(), "there is no `{label}` in\n{text}");
    Ok(numbers)
}

/// An object lists the features that it uses beyond WebAssembly 1.0 in a custom section.
pub(super) fn wasm_features(bytes: &[u8]) -> BTreeSet<String> {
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
