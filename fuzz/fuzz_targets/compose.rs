//! Composes two expressions in every way. A `|` stands between their texts; without one, both are the same.

#![no_main]

use dice_core::{Error, Expression, HighestFaces, Inputs, Part, Total, Variables};
use dice_fuzz::{ByLastCharacter, DRAW_LIMIT, inputs, reprinted, rng_for};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let (first, second) = text.split_once('|').unwrap_or((&text, &text));
    let Ok(host) = Expression::parse(first) else { return };
    let parts = [Part::Whole, Part::Term(text.len() % host.terms().len().max(1))];
    for part in parts.into_iter().chain(host.labels().next().map(Part::Label)) {
        check_part(&host, part, second);
    }
    checked(host.floored());
    if let Ok(other) = Expression::parse(second) {
        checked(host.plus(&other));
        check_substitution(&host, &other);
    }
});

fn checked(composed: Result<Expression, Error>) -> Option<Expression> {
    composed
        .inspect(|composed| drop(reprinted(composed)))
        .inspect_err(|error| assert_eq!(error.span(), None))
        .ok()
}

fn check_part(host: &Expression, part: Part<'_>, other: &str) {
    checked(host.add_dice(part, other.len() as i64 % 5 - 2));
    checked(host.multiply_dice(part, other.len() as u32 % 4));
    checked(host.add_modifier(part, other));
    Expression::parse(other).ok().and_then(|outer| checked(host.wrap(part, &outer)));

    let roll = |line: &Expression| line.roll_with(&mut rng_for(other), &inputs()).ok();
    let same = host.wrap(part, &Expression::parse("@it").expect("it is notation"));
    for same in [same, host.add_modifier(part, "s")].into_iter().flatten() {
        // A sort is one more operation, which may pass the limit.
        if let Some(total) = roll(&same) {
            assert_eq!(Some(total), roll(host), "{same:?}");
        }
    }
}

/// Substituting `value` must give the same total as supplying its total as the variable. Every die
/// shows its highest face, so that `value` has the same total wherever it is used.
fn check_substitution(host: &Expression, value: &Expression) {
    let Some(variable) = host.variables().next() else { return };
    let Some(composed) = checked(host.substitute(variable, value)) else { return };
    let highest =
        |line: &Expression, inputs: &Inputs<'_>| line.roll_with(&mut HighestFaces, inputs).ok();
    let (Some(worth), Some(total)) = (highest(value, &inputs()), highest(&composed, &inputs()))
    else {
        return;
    };
    let mut values: Vec<_> =
        host.variables().map(|name| ByLastCharacter.value(name).unwrap_or(Total::ZERO)).collect();
    values[0] = worth;
    if value.words(0).len() == 0 {
        let expected = highest(host, &Inputs::new().fraction_slots(&values).draw_limit(DRAW_LIMIT));
        assert_eq!(Some(total), expected, "{composed:?}");
    }
}
