//! The tables of rolls beside bare C.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{csharp_program, shipped_library};
use crate::files;
use crate::process::{Run, cargo, command};
use crate::tools::{self, dotnet};

/// A line of the C benchmark. The times are in nanoseconds.
struct Row {
    notation: String,
    value: String,
    library: f64,
    bare: f64,
}

impl Row {
    fn is_expression(&self) -> bool {
        self.notation.contains('@')
    }

    fn cells(&self) -> String {
        let Self { notation, library, bare, .. } = self;
        format!("| `{notation}` | {bare:.1} | {library:.1} | {:.1} |", library / bare)
    }
}

fn timed_in_c() -> Result<Vec<Row>> {
    let folder = files::scratch("bench-c")?;
    let (library, program) = (files::copy_into(&shipped_library()?, &folder)?, folder.join("roll"));
    tools::system("cc", "gcc")?
        .args(["-O2", "-Iinclude", "bindings/c/bench/roll.c", "-o"])
        .args([&program, &library])
        .arg(format!("-Wl,-rpath,{}", folder.display()))
        .run()?;
    let row = |line: &str| {
        let cells: [&str; 4] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let [notation, value] = [cells[0], cells[1]].map(String::from);
        Some(Row { notation, value, library: cells[2].parse().ok()?, bare: cells[3].parse().ok()? })
    };
    let printed = command(program).read()?;
    printed.lines().map(row).collect::<Option<_>>().context("the C benchmark printed a bad line")
}

pub(super) fn c() -> Result<String> {
    let heading =
        "| Roll | Bare C, ns | `dice_roll_roll`, ns | Times bare C |\n| --- | --- | --- | --- |\n";
    let rows = timed_in_c()?.into_iter().filter(|row| !row.is_expression());
    Ok(rows.fold(heading.into(), |table: String, row| table + &row.cells() + "\n"))
}

/// The expressions of the C benchmark, in Rust and C# too.
pub(super) fn games() -> Result<String> {
    let rows: Vec<Row> = timed_in_c()?.into_iter().filter(Row::is_expression).collect();
    let time = |program: &mut Command| -> Result<Vec<f64>> {
        let printed =
            program.args(rows.iter().flat_map(|row| [&row.notation, &row.value])).read()?;
        let times: Vec<f64> = printed.lines().map(str::parse).collect::<Result<_, _>>()?;
        ensure!(times.len() == rows.len(), "a benchmark printed {} times", times.len());
        Ok(times)
    };
    let csharp = csharp_program()?;
    let others = [
        time(cargo().args([
            "bench",
            "--quiet",
            "--package",
            "dice-benches",
            "--bench",
            "games",
            "--",
        ]))?,
        time(dotnet::dotnet()?.arg(&csharp))?,
        time(dotnet::mono()?.arg(&csharp))?,
    ];
    let mut table = String::from(
        "| Roll | Bare C, ns | C, ns | Times bare C | Rust, ns | .NET, ns | Mono, ns |\n",
    );
    table += "| --- | --- | --- | --- | --- | --- | --- |\n";
    for (index, row) in rows.iter().enumerate() {
        let times = others.iter().map(|times| format!(" {:.0} |", times[index]));
        table += &format!("{}{}\n", row.cells(), times.collect::<String>());
    }
    Ok(table)
}
