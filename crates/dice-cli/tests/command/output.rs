//! What holds for every form of the command: safe text, closed pipes, help.

use crate::run::{Ran, command, dice, file};

const OBEYED: &str = "\u{1B}c\u{7}\u{9B}2J\u{7F}\u{202E}\u{200E}\u{200F}\u{61C}";

#[test]
fn no_control_character_of_the_users_reaches_the_terminal() {
    let named = format!("Zap{OBEYED} = d6[a{OBEYED}]+d4 # b{OBEYED}\n");
    let list = file("controls.txt", format!("{named}{named}Bad{OBEYED} = 2d{OBEYED}\n"));
    let (typed, flag) = (format!("zap{OBEYED}x"), format!("--z{OBEYED}"));
    for args in [
        &["--file", &list][..],
        &["--file", &list, "--all"],
        &["--file", &list, "--all", "--json"],
        &["--file", &list, &typed],
        &["--file", &typed],
        &[&typed],
        &[&flag],
        &["--var", &typed, "d6"],
        &["check", &list],
        &["odds", "--file", &list, "--all"],
        &["odds", "--file", &list, "--all", "--csv"],
        &["odds", "--file", &list, "--all", "--summary"],
        &["odds", "--file", &list, "--all", "--at-least", "2"],
        &["odds", "d6", "--vs", &format!("d4[{OBEYED}]")],
        &["simulate", "--trials", "1", "--file", &list, "--all"],
    ] {
        // Without colour, escape sequences would be stripped whoever wrote them.
        let ran = Ran::of(command(args).env("CLICOLOR_FORCE", "1"));
        let shown = ran.out + &ran.err;
        let obeyed =
            ["\u{1B}c", "\u{7}", "\u{9B}", "\u{7F}", "\u{202E}", "\u{200E}", "\u{200F}", "\u{61C}"];
        assert!(!obeyed.iter().any(|control| shown.contains(control)), "{args:?}: {shown:?}");
        assert!(shown.contains('\u{FFFD}') || shown.contains("\\u009b"), "{args:?}: {shown:?}");
    }
}

#[test]
fn json_keeps_the_users_text_whole() {
    let name = format!("\"Zap\\ {OBEYED} 🎲");
    let list = file("escapes.txt", format!("{name} = d6"));
    assert_eq!(dice(&["--json", "--file", &list, "--all"]).json()["results"][0]["name"], name);
}

#[test]
fn no_cell_is_a_formula() {
    let list = file("formulas.txt", "+SUM(A1) = -d1\n@x, \"é\" = 1[a;=1+1]\n");
    let sheet = dice(&["odds", "--csv", "--file", &list, "--all"]).ok();
    assert!(sheet.starts_with("\u{FEFF}result,"));
    assert!(sheet.contains("\n1,'+SUM(A1),'-d1,-1,"), "{sheet}");
    assert!(sheet.contains("\n2,\"'@x, \"\"é\"\"\",1[a;'=1+1],1,"), "{sheet}");
}

#[test]
fn a_replaced_character_gets_excel_its_byte_order_mark() {
    let list = file("bell.txt", "Bell\u{7} = 1\n");
    let sheet = dice(&["odds", "--csv", "--file", &list, "--all"]).ok();
    assert!(sheet.starts_with('\u{FEFF}') && sheet.contains("Bell\u{FFFD}"), "{sheet}");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for args in [
        &["10000xd6"][..],
        &["--json", "10000xd6"],
        &["odds", "--csv", "d10000"],
        &["odds", "--json", "d10000"],
        &["table", "roll", "testdata/tables/fate.csv", "--times", "1e15"],
        &["table", "roll", "testdata/tables/fate.csv", "--times", "1e15", "--csv"],
        &["completions", "zsh"],
        &["--help"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        Ran::of(command(args).stdout(writer)).ok();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let ran = Ran::of(command(&["d6"]).stdout(full));
    assert!(ran.status == 1 && ran.err.contains("cannot write the output"), "{ran:?}");
}

#[test]
fn help_warns_of_the_shell_and_its_examples_run() {
    let list = file("help-spells.txt", "Fireball = 8d6\nRay = let @hit = d20>9 in @hit*d8\n");
    let help = dice(&["table", "--help"]).ok();
    let table = file("help-loot.csv", help.split_once("in Markdown:\n").unwrap().1);
    for asked in [&["--help"][..], &["help", "odds"], &["simulate", "-h"], &["help", "table"]] {
        let help = dice(asked).ok();
        assert!(asked.contains(&"table") || help.contains("Shells treat ! > < & ; *"), "{help}");
        let examples = help.split_once("Examples:\n").unwrap().1.split_once("\n\n").unwrap().0;
        for example in examples.lines() {
            let typed = example.trim().split_once("  ").unwrap().0.replace("1e6", "10");
            let words = typed.split(' ').skip(1);
            let args = words.map(|word| match word {
                "spells.txt" => &list,
                "loot.csv" => &table,
                _ => word,
            });
            dice(&args.collect::<Vec<_>>()).ok();
        }
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = dice(&["completions", shell]).ok();
        assert!(["at-least", "rates", "deck"].iter().all(|word| script.contains(word)), "{shell}");
    }
}

#[test]
fn zsh_takes_no_subcommand_or_option_for_notation() {
    let script = dice(&["completions", "zsh"]).ok();
    assert!(script.contains("case $line[1] in") && !script.contains("$line[2]"));
    assert!(script.contains("'::words") && !script.contains("'*::words"));
}

#[cfg(unix)]
#[test]
fn bash_completes_a_list_whose_name_has_a_space() {
    let list = file("two words.txt", "");
    let script = file("completions.bash", dice(&["completions", "bash"]).ok());
    let press_tab = r#"source "$1"; COMP_WORDS=(dice --file "$2"); COMP_CWORD=2
        _dice dice "$2" --file; printf '%s\n' "${COMPREPLY[@]}""#;
    let typed = list.strip_suffix(" words.txt").unwrap();
    let ran = Ran::of(crate::run::isolated("bash").args(["-c", press_tab, "bash", &script, typed]));
    assert_eq!(ran.out, format!("{list}\n"), "{ran:?}");
}
