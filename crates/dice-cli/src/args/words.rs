//! Tells words from options, so that `dice -2d6 -1 --json` means what it says.
//!
//! Left to itself, clap either refuses `-2d6` or takes every later option for a word.

use std::ffi::OsString;

use clap::Command;

const TABLE: &str = "table";

/// Rearranges what was typed as `dice [SUBCOMMAND] OPTIONS -- WORDS`.
pub(super) fn set_apart(
    mut command: Command,
    mut typed: impl Iterator<Item = OsString>,
) -> Vec<OsString> {
    // Building adds `help` to the subcommands.
    command.build();
    let command = &command;
    let mut arranged = vec![OsString::from("dice")];
    let (mut words, mut literal) = (Vec::new(), Vec::new());
    while let Some(mut argument) = typed.next() {
        let text = argument.to_string_lossy().into_owned();
        if text == "--" {
            literal.extend(typed.by_ref());
        } else if is_option(&text) {
            if takes_value(command, &text)
                && let Some(value) = typed.next()
            {
                argument.push("=");
                argument.push(value);
            }
            arranged.push(argument);
        } else if words.is_empty()
            && text != TABLE
            && names_subcommand(command, &text, &arranged[1..])
        {
            arranged.insert(1, argument);
            if text == "help" {
                arranged.extend(typed.by_ref());
            }
        } else {
            words.push(argument);
        }
    }
    if names_table(command, &words, &literal, &arranged[1..]) {
        let path = if words.get(1).is_some_and(|word| word == "help") { 3 } else { 2 };
        arranged.splice(1..1, words.drain(..path.min(words.len())));
    }
    words.append(&mut literal);
    if !words.is_empty() {
        arranged.push("--".into());
        arranged.append(&mut words);
    }
    arranged
}

/// `--json` and `-q` are options; `-2d6`, `-d6`, `-dF` and `-` are words.
fn is_option(argument: &str) -> bool {
    matches!(argument.as_bytes(), [b'-', b'-', letter, ..] | [b'-', letter] if letter.is_ascii_alphabetic())
}

fn takes_value(command: &Command, option: &str) -> bool {
    let Some(name) = option.strip_prefix("--") else { return false };
    let mut own = command.get_arguments();
    own.any(|known| known.get_long() == Some(name) && known.get_action().takes_values())
        || command.get_subcommands().any(|inner| takes_value(inner, option))
}

/// After `--file`, a word is the name of a roll, so that no new subcommand can ever hide one.
fn names_subcommand(command: &Command, word: &str, before: &[OsString]) -> bool {
    let rules_out = |earlier: &OsString| {
        earlier.as_encoded_bytes().starts_with(b"--file=")
            || command.find_subcommand(earlier).is_some()
    };
    command.find_subcommand(word).is_some() && !before.iter().any(rules_out)
}

/// `table` is also notation if a bracket follows it, and the name of a roll wherever `--file` stands.
fn names_table(
    command: &Command,
    words: &[OsString],
    literal: &[OsString],
    options: &[OsString],
) -> bool {
    let rest = words.iter().skip(1).chain(literal).map(|word| word.to_string_lossy());
    words.first().is_some_and(|first| first == TABLE)
        && names_subcommand(command, TABLE, options)
        && !rest.collect::<String>().trim_start().starts_with('(')
}
