use dice_core::{
    DiceRng, Error, Expression, FaceSource, Inputs, Outcome, RollResult, SuppliedFaces, Total,
};

use crate::cases::{join, list, rows};
use crate::shorthand::parse;

fn totals(
    expression: &Expression,
    source: &mut impl FaceSource,
    inputs: &Inputs<'_>,
) -> Result<String, Error> {
    let mut totals = vec![Total::ZERO; expression.result_count()];
    expression.roll_totals(source, inputs, &mut totals)?;
    Ok(join(totals, ";"))
}

#[test]
fn replays_the_cases_with_supplied_faces() {
    for [notation, faces, variables, expected] in
        rows("notation.tsv").into_iter().chain(rows("mechanics-faces.tsv"))
    {
        let notation = notation.replace("\\n", "\n");
        let faces: Vec<i64> = list(&faces);
        let variables: Vec<(&str, i64)> =
            (variables.split(',').filter_map(|pair| pair.split_once('=')))
                .map(|(name, value)| (name, value.parse().unwrap()))
                .collect();
        let inputs = Inputs::new().variables(&variables);
        let rolled = Expression::parse(&notation).and_then(|expression| {
            if faces.is_empty() && expected.starts_with("refused") {
                return totals(&expression, &mut DiceRng::from_seed(1), &inputs);
            }
            let mut outcome = Outcome::new();
            let mut source = SuppliedFaces::new(&faces);
            expression.roll_into(&mut source, &inputs, &mut outcome)?;
            assert_eq!(source.remaining(), [0; 0], "{notation}");
            let detailed = join(outcome.results().map(|result| result.total()), ";");
            assert_eq!(totals(&expression, &mut SuppliedFaces::new(&faces), &inputs)?, detailed);
            assert_eq!(expression.to_string().parse(), Ok(expression));
            let shown = |result: RollResult<'_>| {
                result.word().map_or(result.total().to_string(), |word| format!("\"{word}\""))
            };
            Ok(join(outcome.results().map(shown), ";"))
        });
        let found = rolled.unwrap_or_else(|error| format!("refused {}", error.kind().name()));
        // `rule_refusals.txt` has the kinds that the mechanics' cases leave open.
        let is_any_refusal = expected == "refused" && found.starts_with("refused");
        assert!(found == expected || is_any_refusal, "{notation}: {found}, not {expected}");
    }
}

#[test]
fn replays_the_seeded_cases() {
    for [notation, seed, expected, state] in
        rows("seeded.tsv").into_iter().chain(rows("mechanics-seeded.tsv"))
    {
        let expression = parse(&notation);
        let mut rng = DiceRng::from_seed(seed.parse().unwrap());
        let rolled =
            join((0..5).map(|_| totals(&expression, &mut rng, &Inputs::new()).unwrap()), " ");
        assert_eq!((rolled, rng.to_string()), (expected, state), "{notation}");
    }
}
