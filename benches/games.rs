//! Times rolls that have one variable. The arguments are pairs of a notation and its variable's
//! value. For each pair it prints one line: the nanoseconds that a roll takes.

use std::hint::black_box;
use std::time::Instant;

use dice_core::{DiceRng, Expression, Inputs};

const RUNS: usize = 2000;
const ROLLS_PER_RUN: u32 = 4000;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut rng = DiceRng::from_seed(42);
    // Cargo adds one argument of its own at the end.
    for [notation, value] in arguments.as_chunks().0 {
        let (expression, slots) = (Expression::parse(notation).unwrap(), [value.parse().unwrap()]);
        let mut run = || {
            let start = Instant::now();
            for _ in 0..ROLLS_PER_RUN {
                let inputs = Inputs::new().slots(black_box(&slots));
                black_box(black_box(&expression).roll_with(&mut rng, &inputs).unwrap().floor());
            }
            start.elapsed()
        };
        let least = (0..RUNS).map(|_| run()).min().unwrap();
        println!("{}", least.as_secs_f64() * 1e9 / f64::from(ROLLS_PER_RUN));
    }
}
