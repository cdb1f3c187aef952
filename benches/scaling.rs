//! Shows that ten times the dice or text costs about ten times the time and memory.

use std::hint::black_box;
use std::time::Instant;

use dice_core::{DiceRng, Expression, Inputs, Outcome, RollList};
use dice_tables::Tables;

/// A name, the larger of the two sizes that are timed, and a function that makes an input of any size.
type Case = (&'static str, usize, fn(usize) -> String);

const ROLLS: [Case; 12] = [
    ("`Nd6`", 100_000, |n| format!("{n}d6")),
    ("`Nd20r!k(N/2)`", 50_000, |n| format!("{n}d20r!k{}", n / 2)),
    ("`Nd2e`", 40_000, |n| format!("{n}d2e")),
    ("`Nx4d6k3`", 10_000, |n| format!("{n}x4d6k3")),
    ("`1+` N times", 2000, |n| "1+".repeat(n) + "1"),
    ("`-` N times", 4000, |n| "-".repeat(n) + "1"),
    ("`d6[a]*1-` N times", 500, |n| "d6[a]*1-".repeat(n) + "1"),
    ("`d6` with N modifiers", 2000, |n| "d6".to_owned() + &"x6".repeat(n)),
    ("`Nd6` with N/50 `dl`", 100_000, |n| format!("{n}d6") + &"dl".repeat(n / 50)),
    ("`Nd2000>5` with N/125 `f`", 100_000, |n| {
        (0..n / 125).fold(format!("{n}d2000>5"), |text, face| format!("{text}f{face}"))
    }),
    ("`Nxd6`, then 0.4N spaces and `+1`", 10_000, |n| format!("{n}xd6{}+1", " ".repeat(n * 2 / 5))),
    ("A group of N entries", 1300, |n| format!("{{{}d6}}k3", "d6,".repeat(n))),
];

const LIST: Case = ("A list of N lines", 100_000, |n| "Fireball = 8d6[fire]\n".repeat(n));

const TABLES: [Case; 2] = [
    ("A table of N rows", 1_000_000, |n| {
        (0..n).fold("Item,Weight,Amount\n".into(), |text: String, row| {
            text + &format!("i{row},{},{}\n", row % 97, ["", "1-3", "2d6"][row % 3])
        })
    }),
    ("N rows in linked tables of 20", 300_000, |n| {
        (0..n).fold("Table,Item,Weight,Amount,Icon\n".into(), |text: String, row| {
            let item =
                if row % 20 == 19 { format!("[[T{}]]", row / 40) } else { format!("Item {row}") };
            text + &format!(
                "T{},{item},{}.5,{}d6+{},i{row}.png\n",
                row / 20,
                row % 97,
                row % 7 + 1,
                row % 50
            )
        })
    }),
];

const SIMULATION: Case = ("N trials of `d1000000`", 1_000_000, |n| n.to_string());

/// Everything from the text to the printed outcome, with nothing warm.
fn roll(notation: &str) {
    let (expression, mut outcome) = (Expression::parse(notation).unwrap(), Outcome::new());
    expression.roll_into(&mut DiceRng::from_seed(42), &Inputs::new(), &mut outcome).unwrap();
    black_box((expression.to_string(), outcome.to_string()));
}

fn read(list: &str) {
    black_box(RollList::from_bytes(list.as_bytes()).unwrap());
}

fn read_tables(file: &str) {
    assert_eq!(Tables::from_bytes(file.as_bytes(), "loot").unwrap().problems(), []);
}

fn simulate(trials: &str) {
    let die = Expression::parse("d1000000").unwrap();
    black_box(die.simulate(42, trials.parse().unwrap(), &Inputs::new()).unwrap());
}

/// The seconds that the fastest of several runs took, and the most bytes held at once.
fn cost(work: fn(&str), input: &str) -> (f64, f64) {
    let time = |_| {
        let start = Instant::now();
        work(input);
        start.elapsed().as_secs_f64()
    };
    let seconds = (0..20).map(time).fold(f64::MAX, f64::min);
    (seconds, allocation_counter::measure(|| work(input)).bytes_max as f64)
}

fn row((name, size, input): Case, work: fn(&str)) {
    let (small, large) = (cost(work, &input(size / 10)), cost(work, &input(size)));
    let (ms, kib) = (large.0 * 1e3, large.1 / 1024.0);
    println!(
        "| {name} | {size} | {ms:.2} | {:.1} | {kib:.0} | {:.1} |",
        large.0 / small.0,
        large.1 / small.1
    );
}

fn main() {
    println!("| Input | N | ms | Times that of N/10 | KiB | Times that of N/10 |");
    println!("| --- | --- | --- | --- | --- | --- |");
    ROLLS.into_iter().for_each(|case| row(case, roll));
    row(LIST, read);
    TABLES.into_iter().for_each(|case| row(case, read_tables));
    row(SIMULATION, simulate);
}
