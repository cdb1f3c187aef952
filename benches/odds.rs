//! Times odds from cold.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use dice_core::{Expression, Inputs, Total};

/// The rows that `icepool/compare.py` times too.
const ROWS: [&str; 9] = [
    "100d6",
    "100d100",
    "1000d6",
    "20d20k10",
    "100d20k10",
    "100d100k50",
    "10d10!",
    "10d10!k5",
    "100d20!x3,5Rk10",
];

/// Rules with many states or many passes, and their names.
const LONG: [(&str, &str); 6] = [
    (
        "Time to kill, 5,000 HP",
        "let @hp = 5000, @t = 0 while @hp > 0 do @hp = @hp - (if chance(90%) then \
        (if chance(25%) then 2 else 1) * between(80, 120) else 0), @t = @t+1 in @t",
    ),
    ("The wait for 1 in 8,192", "let @n = 1 while d8192 > 1 do @n = @n+1 in @n"),
    ("An open-ended d100", "let @t = 0, @r = 100 while @r >= 96 do @r = d100, @t = @t+@r in @t"),
    ("Gold until a 1 on a d20", "let @g = 0 while d20 > 1 do @g = @g+d6 in @g"),
    (
        "A fight, 100 HP a side",
        r#"let @hero = 100, @orc = 100 while @hero > 0 and @orc > 0 do @n = d20,
        @orc = @orc - (if @n == 20 then 2d8+3 else if @n+5 >= 13 then d8+3 else 0),
        @hero = @hero - (if @orc > 0 and d20+5 >= 16 then d12+3 else 0)
        in if @hero > 0 then "victory" else "defeat""#,
    ),
    ("An exploding pool, read twice", "let @p = 3d6!! in if highest(@p) >= 12 then @p*2 else @p"),
];

/// The notation in the cookbook's table of recipes.
fn recipes() -> impl Iterator<Item = &'static str> {
    let rows =
        include_str!("../docs/cookbook.md").lines().skip_while(|line| !line.starts_with("| Game"));
    rows.take_while(|row| row.starts_with('|')).flat_map(|row| row.split('`').skip(1).step_by(2))
}

/// Each row is a name and its notation. Parsing is included.
fn time_odds(
    criterion: &mut Criterion,
    group: &str,
    rows: impl Iterator<Item = (&'static str, &'static str)>,
) {
    let mut group = criterion.benchmark_group(group);
    for (name, notation) in rows {
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let expression = Expression::parse(black_box(notation)).unwrap();
                let inputs = Inputs::new().slots(&[5, 15][..expression.variables().len()]);
                for result in 0..expression.result_count() {
                    black_box(expression.odds(result, &inputs).unwrap());
                }
            });
        });
    }
}

fn odds(criterion: &mut Criterion) {
    time_odds(criterion, "odds", ROWS.into_iter().map(|row| (row, row)));
    time_odds(criterion, "recipes", recipes().map(|row| (row, row)));
    time_odds(criterion, "long", LONG.into_iter());
}

/// A game parses a rule when it loads, and asks for its odds in play. So these leave the parsing out.
fn rules(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("rules");
    let files =
        [include_str!("../testdata/mechanics.jsonl"), include_str!("../testdata/numbers.jsonl")];
    for case in files.into_iter().flat_map(|file| file.lines().skip(1)) {
        let case: serde_json::Value = serde_json::from_str(case).unwrap();
        let rule = Expression::parse(case["notation"].as_str().unwrap()).unwrap();
        let value = |name| case["variables"][name].as_str().unwrap().parse().unwrap();
        let values: Vec<Total> = rule.variables().map(value).collect();
        group.bench_function(case["name"].as_str().unwrap(), |bencher| {
            bencher
                .iter(|| black_box(&rule).odds(0, &Inputs::new().fraction_slots(&values)).unwrap());
        });
    }
}

criterion_group!(benches, odds, rules);
criterion_main!(benches);
