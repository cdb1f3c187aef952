//! Runs the targets in `fuzz/`, starting from the cases in `testdata/`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::files::{self, root};
use crate::process::Run;
use crate::tools;

pub(crate) const TARGETS: [&str; 7] =
    ["notation", "compose", "odds", "dice_roll", "roll_list", "tables", "saved_state"];

/// A file and two grids, as the target `tables` reads them for a `Builder`.
const GRIDS: &str = "Item,Weight\nquartz,9\nruby,@luck\n\n@sword,2\n,1\n{d4} arrows,1,50%\n\n0,,25%,1-2\n1,,always,2,yes";

/// `words` are the targets, or none for all, and then `--` and options for libFuzzer.
pub(crate) fn run(words: &[&str]) -> Result<()> {
    let mut parts = words.splitn(2, |&word| word == "--");
    let (names, options) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    for name in names {
        ensure!(TARGETS.contains(name), "no target is `{name}`; there are {}", TARGETS.join(", "));
    }
    for target in if names.is_empty() { &TARGETS } else { names } {
        write_seeds(target, &root().join("fuzz/corpus").join(target))?;
        tools::cargo_tool("fuzz", "0.13.2")?
            // The core has no unsafe code, and a sanitiser would need nightly Rust.
            .args(["run", "--sanitizer", "none", "--debug-assertions", target, "--"])
            .args(["-dict=fuzz/notation.dict", "-max_total_time=600", "-print_final_stats=1"])
            .args(options)
            .run()?;
    }
    Ok(())
}

/// Writes each of a target's first inputs to a file in `folder`, and gives the files.
pub(crate) fn write_seeds(target: &str, folder: &Path) -> Result<Vec<PathBuf>> {
    let write = |(index, seed): (usize, Vec<u8>)| {
        let file = folder.join(format!("seed-{index}"));
        files::write(&file, seed).map(|()| file)
    };
    seeds(target)?.into_iter().enumerate().map(write).collect()
}

fn seeds(target: &str) -> Result<Vec<Vec<u8>>> {
    let texts = match target {
        "roll_list" => return contents("testdata/lists/*.txt"),
        "tables" => return Ok([contents("testdata/tables/*")?, vec![GRIDS.into()]].concat()),
        "dice_roll" => column("dice-roll.tsv", 0)?,
        "saved_state" => column("seeded.tsv", 3)?,
        _ => {
            let tables =
                ["notation.tsv", "seeded.tsv", "mechanics-faces.tsv", "mechanics-seeded.tsv"];
            let columns = tables.map(|table| column(table, 0));
            let odds = ["odds.jsonl", "mechanics.jsonl", "numbers.jsonl"].map(odds_notation);
            let texts = columns.into_iter().chain(odds).collect::<Result<Vec<_>>>()?;
            texts.concat().iter().map(|text| text.replace("\\n", "\n")).collect()
        }
    };
    Ok(texts.into_iter().map(String::into_bytes).collect())
}

fn contents(pattern: &str) -> Result<Vec<Vec<u8>>> {
    files::sources(pattern)?.iter().map(|file| Ok(fs::read(root().join(file))?)).collect()
}

fn column(table: &str, index: usize) -> Result<Vec<String>> {
    let text = files::read(&root().join("testdata").join(table))?;
    let rows = text.lines().filter(|row| !row.starts_with('#'));
    let cells = rows.map(|row| row.split('\t').nth(index).map(String::from));
    cells.collect::<Option<_>>().with_context(|| format!("a row of {table} is too short"))
}

fn odds_notation(file: &str) -> Result<Vec<String>> {
    let text = files::read(&root().join("testdata").join(file))?;
    let cases: Vec<Value> = text.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    Ok(cases.iter().filter_map(|case| case["notation"].as_str()).map(String::from).collect())
}
