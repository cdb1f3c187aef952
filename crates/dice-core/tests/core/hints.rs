//! Every spelling that a hint suggests parses, and has the meaning that the hint gives it.

use std::collections::BTreeSet;

use dice_core::{DiceRng, Error, ErrorKind, Expression, Inputs, Outcome, RollResult, Variables};

use crate::cases::{join, list, refusals, rows_of};
use crate::generate::Generator;
use crate::shorthand::roll_faces;

struct AllThree;

impl Variables for AllThree {
    fn value(&self, _: &str) -> Option<i64> {
        Some(3)
    }
}

/// Each roll that a hint quotes, with the words before it. A lone sign or modifier is no roll.
fn suggestions(hint: &str) -> impl Iterator<Item = (&str, &str)> {
    let parts: Vec<&str> = hint.split('`').collect();
    let quoted: Vec<_> = parts.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
    quoted.into_iter().filter(|(_, code)| {
        *code == "d%" || code.contains(|next: char| next.is_ascii_digit() || next == '@')
    })
}

fn roll(notation: &str, seed: u64) -> Result<Outcome, Error> {
    let (mut outcome, inputs) = (Outcome::new(), Inputs::new().variables(&AllThree));
    Expression::parse(notation)?.roll_into(&mut DiceRng::from_seed(seed), &inputs, &mut outcome)?;
    Ok(outcome)
}

#[test]
fn each_recorded_hint_leads_to_the_roll_that_it_describes() {
    let hints = refusals(include_str!("refusals.txt")).filter_map(|case| case.1.lines().nth(2));
    let suggested: BTreeSet<&str> = hints.flat_map(suggestions).map(|(_, code)| code).collect();
    let meanings = rows_of::<4>(include_str!("hints.txt"));
    let explained = meanings.iter().map(|row| row[0].as_str()).collect();
    assert_eq!(join(suggested.symmetric_difference(&explained), " and "), "", "only in one file");
    for [notation, faces, totals, labels] in meanings {
        let outcome = roll_faces(&notation, &list(&faces), &Inputs::new().variables(&AllThree));
        let result = outcome.result(0).unwrap();
        let label = |label| format!("{label}={}", result.label_total(label).unwrap());
        let found = [
            join(outcome.results().map(RollResult::total), ";"),
            join(result.labels().map(label), ","),
        ];
        assert_eq!(found, [totals, labels], "{notation}");
    }
}

#[test]
fn damaged_notation_with_two_meanings_has_a_hint_and_every_hint_parses() {
    let (mut generator, mut suggested) = (Generator::new(9), 0);
    for _ in 0..10_000 {
        let mut characters: Vec<char> = generator.line().chars().collect();
        let place = generator.below(characters.len() + 1);
        let insert =
            generator.pick(" |d|x| x |!=|>|(|[a]|-L|q|cs|cs>2| keep 2| fire|k| d4|>=7|min9");
        characters.splice(place..place, insert.chars());
        let text: String = characters.into_iter().collect();
        let Err(error) = roll(&text, 1) else { continue };
        assert!(error.kind() != ErrorKind::Ambiguous || error.hint().is_some(), "{text}: {error}");
        for (_, code) in suggestions(error.hint().unwrap_or_default()) {
            assert_eq!(Expression::parse(code).err(), None, "{text} suggests {code}");
            suggested += 1;
        }
    }
    assert!(suggested > 5000, "{suggested}");
}

/// Slips in one term of six d6, among modifiers and arithmetic that could take a suggestion for their own.
#[test]
fn a_hint_does_to_the_dice_what_its_advice_says() {
    let (mut generator, mut checked) = (Generator::new(10), BTreeSet::new());
    for _ in 0..4000 {
        let text = [
            generator.pick("|||2+|-"),
            "6d6",
            generator.pick("||r|!|e|s|r1|rs|!r|r=@n|!>=@n"),
            generator.pick(
                "cs5|cs>4|cf<2| >= 5| >=@n|!=5|!=-1|k>4|[a]>=5|>=7| x 5| x d4|x10| keep 2|-L| fire| r|min9",
            ),
            generator.pick("||+1"),
        ]
        .concat();
        let Err(error) = roll(&text, 1) else { continue };
        for (advice, code) in suggestions(error.hint().unwrap_or_default()) {
            let outcomes: Vec<Outcome> = (0..12).flat_map(|seed| roll(code, seed)).collect();
            let results = || outcomes.iter().map(|outcome| outcome.result(0).unwrap());
            let counts = results().any(|result| result.terms().any(|term| term.is_count()));
            let drops = results().any(|result| result.dice().any(|die| die.is_dropped()));
            let is_a_test = results().all(|result| (0..=1).contains(&result.total().floor()));
            let meaning = ["as in", "count", "total", "the highest", "the lowest", "label", ""]
                .into_iter()
                .find(|words| advice.rsplit(';').next().unwrap().contains(words))
                .unwrap();
            let holds = match meaning {
                _ if outcomes.is_empty() => true,
                "as in" => true,
                "count" => counts,
                "total" => !counts && (is_a_test || code.starts_with("max(9, ")),
                "the highest" | "the lowest" => drops,
                "label" => results().all(|result| result.labels().count() == 1),
                _ => !drops || text.contains('k'),
            };
            assert!(holds, "{text}: {advice}`{code}`");
            checked.insert(meaning);
        }
    }
    assert_eq!(checked.len(), 7, "{checked:?}");
}
