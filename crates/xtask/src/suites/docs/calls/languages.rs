//! The public calls of each language. Those of C#, GDScript and JavaScript come from records that their own tests hold true.
//!
//! Rust and C++ are read by their indents, which their formatters keep regular.

use std::path::Path;

use anyhow::Result;

use crate::files::{self, root};
use crate::generate::HEADER;
use crate::suites::c::surface::declared_functions;

/// In the order of the table's columns.
pub(super) const LANGUAGES: [Language; 6] = [
    Language { name: "Rust", separator: "::", calls: rust },
    Language { name: "C", separator: "_", calls: c },
    Language { name: "C++", separator: "::", calls: cpp },
    Language { name: "C#", separator: ".", calls: csharp },
    Language { name: "GDScript", separator: ".", calls: gdscript },
    Language { name: "JavaScript", separator: ".", calls: javascript },
];

pub(super) struct Language {
    pub(super) name: &'static str,
    separator: &'static str,
    pub(super) calls: fn() -> Result<Vec<Call>>,
}

impl Language {
    pub(super) fn join(&self, owner: &str, name: &str) -> String {
        if owner.is_empty() { name.into() } else { [owner, name].join(self.separator) }
    }
}

/// A method or a property. A free function has no owner, and a type by itself has no name.
pub(super) struct Call {
    pub(super) owner: String,
    pub(super) name: String,
}

fn call(owner: &str, name: &str) -> Call {
    Call { owner: owner.into(), name: name.into() }
}

fn read(file: impl AsRef<Path>) -> Result<String> {
    files::read(&root().join(file))
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The first word after `mark`.
fn word_after<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    words(text.split_once(mark)?.1).next()
}

/// The last word before the first of `marks`.
fn word_before<'a>(text: &'a str, marks: &[char]) -> Option<&'a str> {
    words(text.split_once(marks)?.0).next_back()
}

/// Private items are never plain `pub`, which the lint `unreachable_pub` sees to.
fn rust() -> Result<Vec<Call>> {
    const TRAITS: [(&str, &str); 3] =
        [("Display for", "to_string"), ("FromStr for", "parse"), ("From<DiceRoll> for", "from")];
    let mut calls = Vec::new();
    let mut sources = files::sources("crates/dice-core/src/*.rs")?;
    sources.retain(|file| !file.starts_with("crates/dice-core/src/extend"));
    sources.extend(files::sources("crates/dice-tables/src/*.rs")?);
    for file in sources {
        let (text, mut owner) = (read(file)?, "");
        for line in text.lines() {
            if line.starts_with("impl") {
                owner = words(line)
                    .find(|word| word.len() > 1 && word.starts_with(char::is_uppercase))
                    .unwrap_or_default();
                calls.extend(
                    TRAITS
                        .iter()
                        .filter_map(|(mark, name)| Some(call(word_after(line, mark)?, name))),
                );
            } else if line == "}" {
                owner = "";
            } else if line.trim_start().starts_with("pub ") {
                calls.extend(word_after(line, " struct ").map(|name| call(name, "")));
                calls.extend(word_after(line, " fn ").map(|name| call(owner, name)));
            }
        }
    }
    Ok(calls)
}

fn c() -> Result<Vec<Call>> {
    let split = |name: &String| {
        let owner_words = if name.starts_with("dice_roll_list_") { 3 } else { 2 };
        match name.match_indices('_').nth(owner_words - 1) {
            Some((end, _)) => call(&name[..end], &name[end + 1..]),
            None => call("", name),
        }
    };
    Ok(declared_functions(Path::new(HEADER))?.iter().map(split).collect())
}

fn cpp() -> Result<Vec<Call>> {
    let (text, mut calls) = (read("include/dice.hpp")?, Vec::new());
    let (mut owner, mut is_public, mut is_detail) = ("", false, false);
    for line in text.lines() {
        match line {
            "namespace detail {" => is_detail = true,
            "} // namespace detail" => is_detail = false,
            _ if is_detail => {}
            "public:" => is_public = true,
            "private:" | "};" => is_public = false,
            _ if (line.starts_with("class ") || line.starts_with("struct "))
                && line.ends_with('{') =>
            {
                (owner, is_public) = (
                    word_before(line, &[':', '{']).unwrap_or_default(),
                    line.starts_with("struct "),
                );
                calls.push(call(owner, ""));
            }
            _ => {
                let Some(name) = word_before(line, &['(']).filter(|_| !line.contains("operator"))
                else {
                    continue;
                };
                let member = line.strip_prefix("    ").filter(|rest| !rest.starts_with([' ', '/']));
                if is_public && member.is_some_and(|rest| !rest.starts_with("template")) {
                    calls.push(call(owner, if name == owner { "new" } else { name }));
                } else if line.starts_with("inline ") && !line.contains(&format!("::{name}(")) {
                    calls.push(call("", name));
                }
            }
        }
    }
    Ok(calls)
}

/// A line is such as `DiceCore.DiceOdds get_Mean(): Double`.
fn csharp() -> Result<Vec<Call>> {
    let text = read("bindings/dotnet/public-api.txt")?;
    let member = |line: &str| {
        let (head, rest) = line.split_once(' ')?;
        let owner = word_after(head, ".")?.trim_end_matches("Extensions");
        let name = match rest.split_once('(')?.0.split('<').next()? {
            ".ctor" => "new",
            "op_Addition" => "+",
            name => name.trim_start_matches("get_").trim_start_matches("set_"),
        };
        let is_try_form =
            name.strip_prefix("Try").is_some_and(|rest| text.contains(&format!("{head} {rest}(")));
        (!is_try_form).then(|| call(owner, name))
    };
    Ok(text.lines().filter_map(member).collect())
}

/// A line is such as `DiceOdds.get_mean(): float`, or `DiceOdds extends RefCounted` for a class, which has `new`.
fn gdscript() -> Result<Vec<Call>> {
    let member = |line: &str| {
        let name = if line.contains(" extends ") { "new" } else { word_before(line, &['(', ':'])? };
        Some(call(words(line).next()?, name))
    };
    Ok(read("bindings/godot/tests/stored/api.txt")?.lines().filter_map(member).collect())
}

/// A line is such as `Odds: readonly mean: number;`.
fn javascript() -> Result<Vec<Call>> {
    let member = |line: &str| {
        let (owner, rest) = line.split_once(": ").filter(|_| line.ends_with(';'))?;
        Some(match word_before(rest, &['(', '<', ':', '='])? {
            name if rest.starts_with("export ") => call("", name),
            "constructor" => call(owner, "new"),
            name => call(owner, name),
        })
    };
    Ok(read("bindings/js/test/surface.txt")?.lines().filter_map(member).collect())
}
