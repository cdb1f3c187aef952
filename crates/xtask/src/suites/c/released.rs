//! The guard of the released C interface, `bindings/c/tests/released.c`.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::surface::code;
use crate::generate::HEADER;
use crate::process::Run;
use crate::{files, tools};

const RECORD: &str = "bindings/c/tests/released.c";

/// Pointers of 64 and of 32 bits, and both alignments of a 64-bit integer.
const TARGETS: &[&str] = &["x86_64-linux-gnu", "aarch64-apple-ios", "wasm32", "i686-linux-gnu"];

/// Edits of the header that would break a program, and that the guard must refuse.
const BREAKS: &[(&str, &str)] = &[
    ("dice_rng_next_word(", "dice_rng_word("),
    ("uint64_t seed);", "uint32_t seed);"),
    ("dice_roll_check(const DiceRoll", "dice_roll_check(DiceRoll"),
    ("#define DICE_DIE_KEPT 1", "#define DICE_DIE_KEPT 1024"),
    ("#define DICE_TEXT_TYPED 1", ""),
    ("DICE_STATUS_NOT_FOUND = 12", "DICE_STATUS_NOT_FOUND = 16"),
    ("int32_t modifier;", "int32_t modifier, bonus;"),
    ("int32_t parent;", "uint32_t parent;"),
    ("uint32_t label_start;", "uint32_t label_first;"),
];

/// Edits that only add, and that it must accept.
const ADDITIONS: &[(&str, &str)] = &[
    ("#endif // DICE_H", "#define DICE_NEW 1\nDiceStatus dice_new(void);\n#endif"),
    ("DICE_STATUS_INTERNAL = 15,", "DICE_STATUS_INTERNAL = 15, DICE_STATUS_NEW = 1000,"),
    ("uint64_t reserved[4];", "uint64_t new_option, reserved[3];"),
];

pub(super) fn check() -> Result<()> {
    record_is_complete()?;
    // A missing compiler is no change of the interface.
    clang()?;
    for target in TARGETS {
        compile(Path::new("include"), target).context("the released C interface has changed")?;
    }
    for (edits, must_pass) in [(BREAKS, false), (ADDITIONS, true)] {
        for &(old, new) in edits {
            let passed = passes_with(old, new)?;
            ensure!(passed == must_pass, "the guard misjudges the change of `{old}` to `{new}`");
        }
    }
    Ok(())
}

/// The record names every function, constant and type of the header.
fn record_is_complete() -> Result<()> {
    let (declared, recorded) = (public_names(HEADER)?, public_names(RECORD)?);
    let missing: Vec<_> = declared.difference(&recorded).filter(|&name| name != "DICE_H").collect();
    ensure!(missing.is_empty(), "add {missing:?} to {RECORD}");
    Ok(())
}

fn public_names(file: &str) -> Result<BTreeSet<String>> {
    let code = code(Path::new(file))?;
    let words = code.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let is_public = |word: &&str| ["dice_", "DICE_", "Dice"].iter().any(|p| word.starts_with(p));
    Ok(words.filter(is_public).map(String::from).collect())
}

fn passes_with(old: &str, new: &str) -> Result<bool> {
    let header = files::read(&files::root().join(HEADER))?;
    ensure!(header.contains(old), "{HEADER} has no `{old}` to test the guard with");
    let folder = files::scratch("c-released")?;
    files::write(&folder.join("dice.h"), header.replacen(old, new, 1))?;
    Ok(compile(&folder, TARGETS[0]).is_ok())
}

fn clang() -> Result<Command> {
    tools::conda("clang", "clang=14")
}

fn compile(include: &Path, target: &str) -> Result<()> {
    clang()?
        .args(["-std=c11", "-fsyntax-only", "-ffreestanding", "-Werror", "-target", target, "-I"])
        .arg(include)
        .arg(RECORD)
        .read()
        .map(drop)
}
