//! The public C# enums of kinds, with the numbers and the documentation that C has.

use std::fmt::Write;

use anyhow::{Result, ensure};

use super::{Module, NOTICE};

/// Each enum's name and summary, and the prefix of its constants unless it is an enum in C too.
const ENUMS: &[(&str, &str, Option<&str>)] = &[
    (
        "DiceErrorKind",
        "Why something was refused. The numbers are permanent, and later releases may add more.",
        None,
    ),
    (
        "DiceTermKind",
        r#"What a <see cref="DiceTerm"/> is. Later releases may add kinds."#,
        Some("DICE_TERM_KIND_"),
    ),
    (
        "DiceRole",
        "What part a die played in a result. Later releases may add roles.",
        Some("DICE_ROLE_"),
    ),
    (
        "DicePieceKind",
        r#"What a <see cref="DicePiece"/> is. Later releases may add kinds, so show one that you do not know as its text."#,
        Some("DICE_PIECE_KIND_"),
    ),
    (
        "DiceNoteKind",
        r#"What a <see cref="DiceNote"/> warns of. Later releases may add kinds."#,
        Some("DICE_NOTE_KIND_"),
    ),
];

pub(super) fn generate(sections: &[Module]) -> Result<String> {
    let lines = || sections.iter().flat_map(|section| section.text.lines());
    let mut enums = Vec::new();
    for &(name, summary, prefix) in ENUMS {
        let members = if let Some(prefix) = prefix {
            members(lines(), |line| constant(line, prefix))
        } else {
            let opening = format!("pub enum {name} {{");
            let body = lines().skip_while(|line| *line != opening).take_while(|line| *line != "}");
            members(body, variant)
        }?;
        ensure!(!members.is_empty(), "crates/dice-ffi has no members for {name}");
        enums.push(format!(
            "    /// <summary>{summary}</summary>\n    public enum {name}\n    {{\n{members}    }}\n"
        ));
    }
    Ok(format!("{NOTICE}\nnamespace DiceCore\n{{\n{}}}\n", enums.join("\n")))
}

/// The C# for each line in which `member` finds a name and a number.
fn members<'a>(
    lines: impl Iterator<Item = &'a str>,
    member: impl Fn(&'a str) -> Option<(String, &'a str)>,
) -> Result<String> {
    let (mut written, mut comment) = (String::new(), String::new());
    for line in lines.map(str::trim) {
        if let Some(words) = line.strip_prefix("///") {
            comment += words;
            continue;
        }
        if let Some((name, number)) = member(line) {
            writeln!(written, "        /// <summary>{}</summary>", as_xml(comment.trim()))?;
            writeln!(written, "        {name} = {number},")?;
        }
        comment.clear();
    }
    Ok(written)
}

/// Reads `pub const PREFIX_TWO_WORDS: u32 = 1;` as `TwoWords` and 1.
fn constant<'a>(line: &'a str, prefix: &str) -> Option<(String, &'a str)> {
    let rest = line.strip_prefix("pub const ")?.strip_prefix(prefix)?;
    let (name, number) = rest.strip_suffix(';')?.split_once(": u32 = ")?;
    Some((name.to_lowercase().split('_').map(capitalised).collect(), number))
}

/// Reads `TwoWords = 1,`.
fn variant(line: &str) -> Option<(String, &str)> {
    let (name, number) = line.strip_suffix(',')?.split_once(" = ")?;
    Some((name.into(), number))
}

/// A comment may open by naming the C field that holds the constant, which C# does not have.
fn as_xml(comment: &str) -> String {
    let field = comment.strip_prefix("In `").and_then(|rest| rest.split_once("`: "));
    let text = capitalised(field.map_or(comment, |(_, rest)| rest));
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let parts = text.split('`').zip([false, true].into_iter().cycle());
    parts
        .map(|(part, is_code)| if is_code { format!("<c>{part}</c>") } else { part.into() })
        .collect()
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
