//! Replays `released.tsv`: what the first release rolled for some thousands of lines.

use std::fmt::Write;

use dice_core::{DiceRng, Expression, Inputs, Outcome, RollResult, Total};

use crate::cases::{join, rows_of};
use crate::generate::{Generator, VARIABLES, expressions};
use crate::shorthand::parse;

/// The columns after the notation and the seed, or `None` if the roll is refused.
fn observe(expression: &Expression, seed: u64) -> Option<[String; 5]> {
    let inputs = Inputs::new().variables(&VARIABLES);
    let (mut rng, mut outcome) = (DiceRng::from_seed(seed), Outcome::new());
    let mut totals = vec![Total::ZERO; expression.result_count()];
    expression.roll_totals(&mut rng, &inputs, &mut totals).ok()?;
    expression.roll_into(&mut rng, &inputs, &mut outcome).ok()?;
    let fields = join(outcome.results().map(fields), ";");
    let digest = DiceRng::from_stream(0, fields).next_word();
    Some([
        expression.to_string(),
        join(totals, ";"),
        outcome.to_string(),
        format!("{digest:016x}"),
        rng.to_string(),
    ])
}

/// Every field of a result that the first release had.
fn fields(result: RollResult<'_>) -> String {
    let mut text = format!("{} {:?}", result.total(), result.span());
    let mut add = |fields: std::fmt::Arguments<'_>| text.write_fmt(fields).unwrap();
    for label in result.labels() {
        add(format_args!("[{label} {}]", join(result.label_total(label), "")));
    }
    for term in result.terms() {
        let place = (term.span(), term.label_span(), term.parent(), term.sides());
        let marks = [
            term.is_custom(),
            term.is_count(),
            term.is_subtracted(),
            term.is_dropped(),
            term.is_success(),
            term.is_failure(),
        ];
        add(format_args!("({} {} {place:?} {marks:?})", term.kind().name(), term.subtotal()));
        for die in term.dice() {
            let marks = [
                die.is_rerolled(),
                die.is_exploded(),
                die.is_extra(),
                die.is_clamped(),
                die.is_kept(),
                die.is_dropped(),
                die.is_success(),
                die.is_failure(),
                die.is_natural_highest(),
                die.is_natural_lowest(),
            ];
            add(format_args!("<{} {marks:?}>", die.value()));
            for face in die.faces() {
                add(format_args!("{:?}", (face.value(), face.is_rerolled(), face.is_exploded())));
            }
        }
    }
    text
}

#[test]
fn rolls_as_the_first_release_did() {
    let rows = rows_of::<7>(include_str!("released.tsv"));
    assert!(rows.len() >= 3000);
    let (mut respelled, mut relabelled) = (0, 0);
    for [notation, seed, recorded @ ..] in rows {
        let text = Expression::upgrade(&notation);
        let expression = parse(&text);
        let mut found = observe(&expression, seed.parse().unwrap()).expect(&text);
        if text == notation {
            // Since 0.2.0 a label's total follows rounding and bounds, and counts once in a product.
            let follows = ["//", "*", "{", "min(", "max(", "floor", "ceil", "round"];
            let tidy = &recorded[0];
            if found != recorded && tidy.contains('[') && follows.iter().any(|x| tidy.contains(x)) {
                found[3].clone_from(&recorded[3]);
                relabelled += 1;
            }
            assert_eq!(found, recorded, "{notation}");
        } else {
            // The other columns quote the text, or hold places in it.
            assert_eq!([&found[1], &found[4]], [&recorded[1], &recorded[4]], "{text}");
            respelled += 1;
        }
    }
    assert_eq!((respelled, relabelled), (35, 56));
}

/// Larger pools than the generator's own, with ties and several modifiers of one step.
fn pool(generator: &mut Generator) -> String {
    let subject = "d20|2d20|3d6|4d6|7d4|9d3|12d2|8dF|(@c.d)d6|65d2|{d4,d4,d4,d4/2,2,d6-1}";
    let modifier = "|k|kl|dl|dh|k3|kl2|dl2|dh@a|!|!|e|eo|!!|r|rr1|x1,2|>1|>=2f1f<0|>2f<>2|sd";
    let modifiers: String = (0..generator.below(5)).map(|_| generator.pick(modifier)).collect();
    generator.pick(subject).to_owned() + &modifiers + generator.pick("|||+5|-1|+@a|+d4|[a]")
}

/// Prints the rows of the file. Run it only in a checkout of a release, never on changed code.
#[test]
#[ignore = "it records a release, and checks nothing"]
fn record() {
    let mut generator = Generator::new(101);
    let pools = std::iter::repeat_with(|| pool(&mut generator)).flat_map(|line| line.parse());
    for (seed, expression) in (0..).zip(expressions(100, 3200).chain(pools.take(800))) {
        if let Some(columns) = observe(&expression, seed) {
            println!("{}\t{seed}\t{}", expression.text(), columns.join("\t"));
        }
    }
}
