//! The table of calls in `docs/architecture.md` has every language's public calls, and no others.

mod languages;

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};

use self::languages::{Call, LANGUAGES, Language};
use crate::files::{self, root};

const PAGE: &str = "docs/architecture.md";
const LEFT_OUT: &str = "crates/xtask/src/suites/docs/calls/left-out.txt";

pub(super) fn check() -> Result<()> {
    let [page, list] = [PAGE, LEFT_OUT].map(|file| files::read(&root().join(file)));
    let (page, list) = (page?, list?);
    let rows = rows(&page)?;
    let left_out: BTreeSet<_> = list
        .lines()
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
        .collect();
    let (mut faults, mut unused) = (Vec::new(), left_out.clone());
    for (column, language) in (1..).zip(&LANGUAGES) {
        let cells = rows.iter().map(|row| (row[0], row[column]));
        for call in unnamed(language, cells, &mut faults)? {
            let name = language.join(&call.owner, &call.name);
            match [&call.owner, &name, &plain(&call.name)]
                .iter()
                .find_map(|word| left_out.get(word.as_str()))
            {
                Some(word) => _ = unused.remove(word),
                None => faults.push(format!(
                    "add {}'s `{name}` to {PAGE}, or to {LEFT_OUT} if it only reads a value",
                    language.name
                )),
            }
        }
    }
    faults.extend(unused.iter().map(|word| format!("remove `{word}` from {LEFT_OUT}")));
    ensure!(faults.is_empty(), "the table of calls is out of date\n{}", faults.join("\n"));
    Ok(())
}

/// The job and the cells of each row under the headings.
fn rows(page: &str) -> Result<Vec<Vec<&str>>> {
    let headings = format!("| Job | {} |\n", LANGUAGES.map(|language| language.name).join(" | "));
    let (_, table) =
        page.split_once(&headings).with_context(|| format!("{PAGE} has no row {headings}"))?;
    let lines = table.lines().skip(1).take_while(|line| line.starts_with('|'));
    lines
        .map(|line| {
            let cells: Vec<_> = line.trim_matches('|').split('|').map(str::trim).collect();
            ensure!(
                cells.len() == 1 + LANGUAGES.len(),
                "this row needs a cell for each language: {line}"
            );
            Ok(cells)
        })
        .collect()
}

/// Gives the calls of a language that none of its cells names. A name that it lacks is a fault.
fn unnamed<'a>(
    language: &Language,
    cells: impl Iterator<Item = (&'a str, &'a str)>,
    faults: &mut Vec<String>,
) -> Result<Vec<Call>> {
    let calls = (language.calls)()?;
    let full_name = |call: &Call| language.join(&call.owner, &call.name);
    let known: BTreeSet<_> =
        calls.iter().flat_map(|call| [full_name(call), call.owner.clone()]).collect();
    let (mut owners, mut named) = (Vec::new(), BTreeSet::new());
    for (job, cell) in cells {
        let names = cell.split('`').skip(1).step_by(2);
        if job.starts_with("**") {
            owners = names.clone().collect();
        }
        for name in names {
            let meanings = owners.iter().chain(&[""]).map(|owner| language.join(owner, name));
            let found: Vec<_> = meanings.filter(|meaning| known.contains(meaning)).collect();
            if found.is_empty() {
                faults.push(format!("{job}: {} has no `{name}` in {owners:?}", language.name));
            }
            named.extend(found);
        }
    }
    Ok(calls
        .into_iter()
        .filter(|call| !call.name.is_empty() && !named.contains(&full_name(call)))
        .collect())
}

/// One spelling for every language: `get_std_dev`, `StdDev` and `stdDev` are all `stddev`.
fn plain(name: &str) -> String {
    name.trim_start_matches("get_").replace('_', "").to_lowercase()
}
