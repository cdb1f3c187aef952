//! The README and `docs/`: samples are real code, links lead somewhere, and the table of calls is true.

mod calls;
mod page;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use self::page::Page;
use super::Suite;
use crate::files::{self, root};

pub(super) const SUITE: Suite = Suite {
    name: "docs",
    tests: &[("samples", samples), ("links", links), ("calls", calls::check)],
    lints: &[],
};

/// The tags of each language whose samples are checked, and the files that they may come from.
const LANGUAGES: [(&[&str], &[&str]); 5] = [
    (&["c", "cpp", "c++"], &["*.c", "*.h", "*.cpp", "*.hpp"]),
    (&["csharp", "cs", "c#"], &["*.cs"]),
    (&["js", "javascript", "mjs", "ts", "typescript"], &["*.js", "*.mjs", "*.ts", "*.mts"]),
    (&["gdscript"], &["*.gd"]),
    (&["cmake"], &["*CMakeLists.txt", "*.cmake"]),
];

/// Every README is included, because packages carry their own.
fn pages() -> Result<Vec<(PathBuf, Page)>> {
    let mut paths = files::sources("docs/*.md")?;
    paths.extend(files::sources("*README.md")?);
    paths.extend(files::sources("*Documentation~/*.md")?);
    let read = |path: PathBuf| Ok((path.clone(), Page::parse(&files::read(&root().join(path))?)));
    paths.into_iter().map(read).collect()
}

fn samples() -> Result<()> {
    let pages = pages()?;
    let all = || pages.iter().flat_map(|(path, page)| page.samples.iter().map(move |s| (path, s)));
    let mut faults = Vec::new();
    for (path, sample) in all().filter(|(_, sample)| sample.tag.is_empty()) {
        faults.push(format!("{}:{}: the fence names no language", path.display(), sample.line));
    }
    for (tags, patterns) in LANGUAGES {
        let mut sources = Vec::new();
        for pattern in patterns {
            for file in files::sources(pattern)?.iter().filter(|file| !file.starts_with("docs")) {
                sources.push(files::read(&root().join(file))?);
            }
        }
        for (path, sample) in all().filter(|(_, sample)| tags.contains(&sample.tag.as_str())) {
            if !sources.iter().any(|source| is_excerpt(&sample.code, source)) {
                let place = format!("{}:{}", path.display(), sample.line);
                faults.push(format!("{place}: no source file has these lines in a row"));
            }
        }
    }
    ensure!(faults.is_empty(), "some samples are not tested\n{}", faults.join("\n"));
    Ok(())
}

/// Indentation and blank lines are ignored.
fn is_excerpt(sample: &str, source: &str) -> bool {
    let [sample, source] = [sample, source].map(|text| {
        text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>()
    });
    !sample.is_empty() && source.windows(sample.len()).any(|lines| lines == sample)
}

fn links() -> Result<()> {
    let mut faults = Vec::new();
    for (path, page) in pages()? {
        // The add-on ships with a copy of `docs` beside its README.
        let place =
            if path.ends_with("addons/dicecore/README.md") { "README.md".as_ref() } else { &*path };
        for (line, target) in &page.links {
            if !resolves(&root().join(place), target)? {
                faults.push(format!("{}:{line}: {target}", path.display()));
            }
        }
    }
    ensure!(faults.is_empty(), "some links lead nowhere\n{}", faults.join("\n"));
    Ok(())
}

/// Whether a link on `page` leads to a file, and to a heading if it names one. URLs are trusted.
fn resolves(page: &Path, target: &str) -> Result<bool> {
    if target.contains(':') {
        return Ok(true);
    }
    let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
    let file = match file {
        "" => page.to_owned(),
        _ => page.with_file_name(file.replace("%20", " ")),
    };
    if anchor.is_empty() || !file.is_file() || file.extension().is_none_or(|end| end != "md") {
        return Ok(file.exists());
    }
    Ok(Page::parse(&files::read(&file)?).anchors.iter().any(|known| known == anchor))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_is_whole_lines_in_a_row() {
        let source = "int main() {\n    a();\n\n    b();\n    c();\n}\n";
        assert!(is_excerpt("a();\nb();\n", source));
        for sample in ["a();\nc();", "b();\na();", "a()", ""] {
            assert!(!is_excerpt(sample, source), "{sample}");
        }
    }

    #[test]
    fn a_link_needs_its_file_and_its_heading() {
        let folder = tempfile::tempdir().unwrap();
        let page = folder.path().join("a.md");
        files::write(&page, "# First roll\n").unwrap();
        for target in ["a.md", "#first-roll", "a.md#first-roll", "https://example.com/b.md"] {
            assert!(resolves(&page, target).unwrap(), "{target}");
        }
        for target in ["b.md", "#second-roll", "b.md#first-roll"] {
            assert!(!resolves(&page, target).unwrap(), "{target}");
        }
    }
}
