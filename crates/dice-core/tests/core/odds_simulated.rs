use dice_core::{Contest, ErrorKind, Histogram, Inputs, Odds, Simulation, Summary};

use crate::shorthand::parse;

#[test]
fn blocks_in_any_order_give_the_counts_of_one_call() {
    let (line, inputs) = (parse("30xd6+@a; d1000000000/3"), Inputs::new().variables(&[("a", 2)]));
    let whole = line.simulate(7, 5000, &inputs).unwrap();
    let simulation = Simulation::new(&line, 7, 5000, &inputs).unwrap();
    assert!(simulation.block_count() > 2);
    let mut merged = vec![Histogram::default(); line.result_count()];
    for block in (0..simulation.block_count()).rev() {
        for (histogram, more) in merged.iter_mut().zip(simulation.run_block(block).unwrap()) {
            histogram.merge(&more).unwrap();
        }
    }
    assert_eq!(merged, whole);
    for histogram in &whole {
        assert_eq!([histogram.trials(), histogram.outcomes().map(|row| row.1).sum()], [5000; 2]);
        assert!(histogram.outcomes().is_sorted_by(|a, b| a.0 < b.0));
    }
    assert_ne!(simulation.run_block(0), simulation.run_block(1));
    assert_ne!(whole[0], whole[1]);
    assert_eq!(
        simulation.run_block(simulation.block_count()).unwrap_err().kind(),
        ErrorKind::OutOfRange
    );
}

#[test]
fn a_dice_roll_counts_what_the_full_roller_counts() {
    for notation in ["d20", "2d6", "3d8-20", "9d4+1"] {
        let simulate =
            |notation: &str, seed| parse(notation).simulate(seed, 3000, &Inputs::new()).unwrap();
        assert_eq!(simulate(notation, 1), simulate(&format!("0+{notation}"), 1));
        assert_ne!(simulate(notation, 1), simulate(notation, 2));
    }
}

#[test]
fn a_histogram_reports_its_sample() {
    let coins = parse("d2*2").simulate(3, 1000, &Inputs::new()).unwrap().remove(0);
    let heads = coins.count(4) as f64 / 1000.0;
    assert_eq!((coins.count(2) + coins.count(4), coins.count(3)), (1000, 0));
    assert!((coins.mean() - (2.0 + 2.0 * heads)).abs() < 1e-12);
    assert!((coins.std_dev() - 2.0 * (heads * (1.0 - heads)).sqrt()).abs() < 1e-12);
    assert_eq!((Histogram::default().mean(), Histogram::default().std_dev()), (0.0, 0.0));
}

#[test]
fn blocks_of_many_different_totals_merge_alike_in_any_order() {
    let line = parse("d1000000; 999xd2");
    let simulation = Simulation::new(&line, 1, 1000, &Inputs::new()).unwrap();
    let blocks = || (0..simulation.block_count()).map(|block| simulation.run_block(block));
    let mut one_by_one = Histogram::default();
    blocks().for_each(|block| one_by_one.merge(&block.unwrap()[0]).unwrap());
    assert_eq!((simulation.block_count(), one_by_one.trials()), (16, 1000));
    assert_eq!(Simulation::merge_blocks(blocks().rev()).unwrap()[0], one_by_one);
    assert_eq!(Simulation::merge_blocks([]), Ok(Vec::new()));
}

#[test]
fn a_huge_range_takes_little_memory() {
    for notation in ["d2147483647", "d{-9223372036854775807,9223372036854775807}"] {
        let memory = allocation_counter::measure(|| {
            assert_eq!(
                parse(notation).simulate(1, 1000, &Inputs::new()).unwrap()[0].trials(),
                1000
            );
        });
        assert!(memory.bytes_max < 100_000, "{notation}: {} bytes", memory.bytes_max);
    }
}

#[test]
fn a_merge_past_the_limit_loses_nothing() {
    let line = parse("d1000000000; 9999xd1");
    let mut histogram =
        Simulation::new(&line, 1, 64, &Inputs::new()).unwrap().run_block(0).unwrap().remove(0);
    let before = histogram.clone();
    let more = parse("d1000000000").simulate(2, 1000, &Inputs::new()).unwrap();
    assert_eq!(histogram.merge(&more[0]).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(histogram, before);
}

#[test]
fn refuses_what_a_roll_refuses() {
    let kind = |notation, trials| {
        parse(notation).simulate(1, trials, &Inputs::new().draw_limit(2)).unwrap_err().kind()
    };
    assert_eq!(kind("d6/(d2-1)", 100), ErrorKind::DivisionByZero);
    assert_eq!(kind("d6+@x", 100), ErrorKind::MissingVariable);
    assert_eq!(kind("3d6", 100), ErrorKind::Limit);
    assert_eq!(kind("d6", 0), ErrorKind::OutOfRange);
}

const _: () = {
    const fn can_be_shared<T: Send + Sync>() {}
    can_be_shared::<(Odds, Summary, Contest, Histogram, Simulation<'_>)>();
};
