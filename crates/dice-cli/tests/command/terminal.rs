//! The command at a pseudo-terminal.

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

use crate::run::{BAD_LINES, CLEAN, command, dice, file};

const PATIENCE_MS: u64 = 120_000;
/// The editor turns on bracketed paste once it is ready for keys.
const READY: &str = "\u{1B}[?2004h";
const UP: &str = "\u{1B}[A";

struct Terminal {
    session: PtySession,
    greeting: String,
}

fn spawn(command: Command) -> PtySession {
    spawn_command(command, Some(PATIENCE_MS)).unwrap()
}

impl Terminal {
    fn open(args: &[&str], history: &str) -> Self {
        let mut command = command(args);
        command.env("NO_COLOR", "1").env("DICE_HISTORY", history);
        let mut session = spawn(command);
        Self { greeting: session.exp_string(READY).unwrap(), session }
    }

    /// Presses keys, and gives what appeared before the next prompt.
    fn press(&mut self, keys: &str) -> String {
        self.session.send(keys).unwrap();
        self.session.flush().unwrap();
        self.session.exp_string(READY).unwrap()
    }

    #[track_caller]
    fn expect(&mut self, keys: &str, expected: &str) {
        let shown = self.press(&format!("{keys}\r"));
        assert!(shown.contains(expected), "{keys:?} gave {shown:?}");
    }

    fn leave(mut self, keys: &str) {
        self.session.send(keys).unwrap();
        self.session.flush().unwrap();
        self.session.exp_eof().unwrap();
        let status = self.session.process().wait().unwrap();
        assert!(matches!(status, rexpect::process::WaitStatus::Exited(_, 0)), "{status:?}");
    }
}

#[test]
fn the_prompt_rolls_and_survives_mistakes() {
    let mut terminal = Terminal::open(&["--seed", "42"], "");
    terminal.expect("2d", "error:");
    assert!(terminal.press("2d6\u{3}").contains("Ctrl-D"));
    terminal.expect("2d6+5", "2d6+5 = 9");
    terminal.expect("seed", "seed 42");
    terminal.expect("seed 42", "seed 42");
    terminal.expect("2d6+5", "2d6+5 = 9");
    terminal.expect("\u{1B}[200~1+1\n2+2\u{1B}[201~", "1+1 = 2\r\n2+2 = 4");
    terminal.expect("\u{1B}[200~let @n = 2 # two\nin @n*@n\u{1B}[201~", "result = 4");
    terminal.expect("odds d6 vs 4", "beats 33.33%");
    terminal.expect("odds d6 vs \"hit\"", "leave out `vs`");
    terminal.expect("help", "set str=3");
    terminal.expect("clear", "\u{1B}[H\u{1B}[J");
    terminal.leave("\u{4}");
}

#[test]
fn lines_that_arrive_together_are_all_rolled() {
    let mut terminal = Terminal::open(&[], "");
    terminal.expect("1+1\r2+2", "1+1 = 2");
    assert!(terminal.press("").contains("2+2 = 4"));
    terminal.leave("\u{4}");
}

#[test]
fn variables_can_be_set_and_completed() {
    let mut terminal = Terminal::open(&["--var", "dex=1"], "");
    terminal.expect("@strength+@dex", "`set strength=3`");
    terminal.expect("set strength 4", "@strength = 4");
    terminal.expect("@s\t+@dex", "@strength+@dex = 5");
    terminal.expect("set @dex = x", "\"x\" is not a number");
    terminal.expect("set", "@dex = 1\r\n@strength = 4");
    terminal.expect("set dex = 5/4", "@dex = 1.25");
    terminal.expect("@dex*4", "@dex*4 = 5");
    terminal.press("unset dex\r");
    terminal.expect("@dex", "has no value");
    terminal.leave("quit\r");
}

#[test]
fn history_outlasts_the_session() {
    let history = file("history", "");
    let mut terminal = Terminal::open(&[], &history);
    terminal.expect("3d1", "3d1 = 3");
    terminal.expect(UP, "3d1 = 3");
    terminal.leave("\u{4}");

    let mut terminal = Terminal::open(&[], &history);
    terminal.expect(UP, "3d1 = 3");
    terminal.leave("\u{4}");
}

#[test]
fn a_list_is_shown_and_its_names_complete() {
    let mut terminal = Terminal::open(&["--file", BAD_LINES], "");
    assert!(terminal.greeting.contains("Searing Bolts        3 x 4d6"), "{}", terminal.greeting);
    assert_eq!(terminal.greeting.matches("warning:").count(), 3);
    terminal.expect("sea\t", "Searing Bolts\r\n  4d6 = ");
    terminal.expect("PAUSE", "d4+1 = ");
    terminal.expect("puase", "did you mean `Pause`?");
    terminal.expect("odds pa\t", "25.00%");
    terminal.expect("2d1", "2d1 = 2");
    terminal.expect("list", "5d10>=8");
    terminal.leave("exit\r");
}

#[test]
fn a_name_comes_before_a_command() {
    let list = file("commands.txt", "Quit = 7\nSet Trap = 8\n");
    let mut terminal = Terminal::open(&["--file", &list], "");
    terminal.expect("quit", "7 = 7");
    terminal.expect("set trap", "8 = 8");
    terminal.leave(":quit\r");
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    let args = ["--faces", "20", "d20"];
    assert!(spawn(command(&args)).exp_eof().unwrap().contains("\u{1B}[32m20"));
    let mut plain = command(&args);
    plain.env("NO_COLOR", "1");
    assert!(!spawn(plain).exp_eof().unwrap().contains('\u{1B}'));
    assert!(!dice(&args).ok().contains('\u{1B}'));
}

#[test]
fn a_long_simulation_shows_progress_on_a_terminal_only() {
    let endless = ["simulate", "--threads", "1", "--trials", "1e15", "d6"];
    let mut piped = command(&endless).stderr(std::process::Stdio::piped()).spawn().unwrap();
    // By the time that the later run has drawn its bar twice, the earlier would have drawn one.
    let mut terminal = spawn(command(&endless));
    let drawn = terminal.exp_string(" left").and_then(|_| terminal.exp_string(" left"));
    piped.kill().unwrap();
    assert_eq!(piped.wait_with_output().unwrap().stderr, b"");
    drawn.unwrap();
}

#[test]
fn a_long_sweep_shows_progress() {
    let long = ["odds", "--var", "n=1..90000", "--at-least", "9", "300d100k150+@n"];
    spawn(command(&long)).exp_string(" left").unwrap();
}

#[test]
fn one_long_computation_shows_its_time_and_then_erases_it() {
    // The limit doubles until the work lasts long enough on this machine.
    let shown = (27..36).find_map(|power| {
        let limit = (1u64 << power).to_string();
        let args = ["odds", "--work-limit", &limit, "d6!%6"];
        let shown = spawn(command(&args)).exp_eof().unwrap();
        shown.rsplit_once("working for ").map(|(_, rest)| (rest.to_owned(), dice(&args)))
    });
    let (after, piped) = shown.expect("no limit showed progress");
    assert!(after.lines().next().unwrap().contains("\u{1B}[2K"), "{after:?}");
    assert!(!piped.err.contains("working"), "{piped:?}");
}

#[test]
fn check_reassures_a_person() {
    assert!(spawn(command(&["check", CLEAN])).exp_eof().unwrap().contains("No bad lines"));
}
