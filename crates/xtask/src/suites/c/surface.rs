//! Checks that nothing is missing from one of the lists of exported functions.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::generate::{HEADER, IMPORTS};
use crate::process::Run;
use crate::{files, native, tools};

/// The shared library, the header and the C# imports list the same functions.
pub(super) fn exports_agree() -> Result<()> {
    let flags: &[&str] =
        if cfg!(target_os = "macos") { &["-gU"] } else { &["-D", "--defined-only"] };
    let symbols =
        tools::system("nm", "binutils")?.args(flags).arg(&native::debug()?.shared).read()?;
    let exported = symbols.lines().filter_map(|line| line.rsplit(' ').next());
    let exported = exported.map(|name| name.trim_start_matches('_').to_owned()).collect();
    let declared = declared_functions(Path::new(HEADER))?;
    same(&declared, &exported, "the shared library")?;
    same(&declared, &declared_functions(Path::new(IMPORTS))?, IMPORTS)
}

/// Every export is in the test of bad arguments, with a marker for each pointer and size.
pub(super) fn misuse_is_complete() -> Result<()> {
    const TEST: &str = "bindings/c/tests/api/misuse.c";
    let test = code(Path::new(TEST))?;
    let (swept, called) = (calls(&test, "SWEEP("), calls(&test, ""));
    for function in calls(&code(Path::new(HEADER))?, "") {
        let is_pointer = |parameter: &String| parameter.contains('*');
        let needs_sweep =
            function.arguments.iter().any(is_pointer) && !function.name.ends_with("_free");
        let needs_marker =
            |parameter: &String| is_pointer(parameter) || parameter.starts_with("size_t");
        let covers = |call: &Call| {
            let mut pairs = function.arguments.iter().zip(&call.arguments);
            call.name == function.name
                && (!needs_sweep
                    || pairs.all(|(parameter, argument)| {
                        !needs_marker(parameter) || is_marker(argument)
                    }))
        };
        let candidates = if needs_sweep { &swept } else { &called };
        ensure!(
            candidates.iter().any(covers),
            "{TEST} leaves out {} or a marker for it",
            function.name
        );
    }
    Ok(())
}

/// The markers of `sweep.h` are macros in capitals. `NULL` is not one of them.
fn is_marker(argument: &str) -> bool {
    argument.starts_with(char::is_uppercase) && argument != "NULL"
}

/// Checks that `place` has just the functions that the header declares.
pub(in crate::suites) fn same(
    declared: &BTreeSet<String>,
    other: &BTreeSet<String>,
    place: &str,
) -> Result<()> {
    ensure!(!declared.is_empty(), "{HEADER} declares no function");
    let odd: Vec<_> = declared.symmetric_difference(other).collect();
    ensure!(odd.is_empty(), "{odd:?} must be in both {HEADER} and {place}");
    Ok(())
}

/// The `dice_` functions that a C or C# file declares.
pub(in crate::suites) fn declared_functions(file: &Path) -> Result<BTreeSet<String>> {
    Ok(calls(&code(file)?, "").into_iter().map(|call| call.name).collect())
}

/// A file's text without its `//` comments.
pub(super) fn code(file: &Path) -> Result<String> {
    let text = files::read(&files::root().join(file))?;
    Ok(text
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect::<Vec<_>>()
        .join(" "))
}

/// A call or a declaration of a `dice_` function.
struct Call {
    name: String,
    arguments: Vec<String>,
}

/// Each call in `code` that comes straight after `prefix`.
fn calls(code: &str, prefix: &str) -> Vec<Call> {
    let starts = code.match_indices("dice_").map(|(start, _)| code.split_at(start));
    starts
        .filter(|(before, _)| before.trim_end().ends_with(prefix))
        .filter_map(|(_, text)| {
            let (name, rest) = text.split_once('(')?;
            let is_name = name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
            is_name.then(|| Call { name: name.to_owned(), arguments: arguments(rest) })
        })
        .collect()
}

/// Splits the text after an opening bracket at its own commas, up to the bracket that closes it.
fn arguments(text: &str) -> Vec<String> {
    let (mut arguments, mut depth, mut start) = (Vec::new(), 0, 0);
    for (index, character) in text.char_indices() {
        match character {
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            ',' | ')' if depth == 0 => {
                arguments.push(text[start..index].trim().to_owned());
                start = index + 1;
                if character == ')' {
                    break;
                }
            }
            _ => {}
        }
    }
    arguments
}
