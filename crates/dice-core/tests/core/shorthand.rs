//! Calls that a test expects to succeed. A failure names the notation.

use dice_core::{Expression, Inputs, Odds, Outcome, SuppliedFaces};

pub(crate) fn parse(notation: &str) -> Expression {
    Expression::parse(notation).unwrap_or_else(|error| panic!("{notation}: {error}"))
}

pub(crate) fn odds(notation: &str) -> Odds {
    parse(notation).odds(0, &Inputs::new()).unwrap_or_else(|error| panic!("{notation}: {error}"))
}

/// The outcome of a roll that draws exactly these faces.
pub(crate) fn roll_faces(notation: &str, faces: &[i64], inputs: &Inputs<'_>) -> Outcome {
    let (mut source, mut outcome) = (SuppliedFaces::new(faces), Outcome::new());
    let rolled = parse(notation).roll_into(&mut source, inputs, &mut outcome);
    rolled.and_then(|()| source.finish()).unwrap_or_else(|error| panic!("{notation}: {error}"));
    outcome
}
