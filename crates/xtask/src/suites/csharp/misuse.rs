//! Programs that would draw from a copy of a generator, which the compiler must refuse.

use anyhow::{Result, ensure};

use super::test_program;
use crate::files;
use crate::tools::dotnet::csc;

const SOURCE: &str = "bindings/dotnet/Misuse/Copies.cs";

pub(super) fn run() -> Result<()> {
    let output = csc()?
        .args(["-target:library", SOURCE])
        .arg(format!("-out:{}", files::scratch("csharp/misuse")?.join("Misuse.dll").display()))
        .arg(format!("-reference:{}", test_program()?.join("DiceCore.dll").display()))
        .output()?;
    let printed = String::from_utf8_lossy(&output.stdout);
    let mut found: Vec<_> = printed.lines().filter_map(error).collect();
    found.sort_unstable();

    let source = files::read(&files::root().join(SOURCE))?;
    let marked: Vec<_> = (1..)
        .zip(source.lines())
        .filter_map(|(number, line)| Some((number, line.split_once("; // ")?.1)))
        .collect();
    ensure!(found == marked, "{SOURCE} marks {marked:?}, but the compiler says:\n{printed}");
    Ok(())
}

/// The line and the code in `FILE(20,9): error CS0206: MESSAGE`.
fn error(printed: &str) -> Option<(usize, &str)> {
    let (place, rest) = printed.split_once("): error ")?;
    let line = place.rsplit_once('(')?.1.split_once(',')?.0;
    Some((line.parse().ok()?, rest.split_once(':')?.0))
}
