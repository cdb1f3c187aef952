//! Times odds from cold, and simulation.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use dice_core::{Expression, Inputs};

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

/// The notation in the cookbook's table of recipes.
fn recipes() -> impl Iterator<Item = &'static str> {
    let rows =
        include_str!("../docs/cookbook.md").lines().skip_while(|line| !line.starts_with("| Game"));
    rows.take_while(|row| row.starts_with('|')).flat_map(|row| row.split('`').skip(1).step_by(2))
}

/// Parsing is included.
fn time_odds(criterion: &mut Criterion, group: &str, rows: impl Iterator<Item = &'static str>) {
    let mut group = criterion.benchmark_group(group);
    for notation in rows {
        group.bench_function(notation, |bencher| {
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
    time_odds(criterion, "odds", ROWS.into_iter());
    time_odds(criterion, "recipes", recipes());
}

/// A game parses a rule when it loads, and asks for its odds in play. So these leave the parsing out.
fn rules(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("rules");
    for case in include_str!("../testdata/mechanics.jsonl").lines().skip(1) {
        let case: serde_json::Value = serde_json::from_str(case).unwrap();
        let rule = Expression::parse(case["notation"].as_str().unwrap()).unwrap();
        group.bench_function(case["name"].as_str().unwrap(), |bencher| {
            bencher.iter(|| black_box(&rule).odds(0, &Inputs::new()).unwrap());
        });
    }
}

fn simulation(criterion: &mut Criterion) {
    const TRIALS: u64 = 1_000_000;
    let mut group = criterion.benchmark_group("simulate");
    group.throughput(Throughput::Elements(TRIALS));
    for notation in ["2d6", "4d6k3"] {
        let expression = Expression::parse(notation).unwrap();
        group.bench_function(notation, |bencher| {
            bencher.iter(|| expression.simulate(black_box(42), TRIALS, &Inputs::new()).unwrap());
        });
    }
}

criterion_group!(benches, odds, rules, simulation);
criterion_main!(benches);
