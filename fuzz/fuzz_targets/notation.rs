//! Parses any text, then prints it, rolls it in every way and reads the breakdown.

#![no_main]

use dice_core::{
    DiceRng, Die, Error, ErrorKind, Expression, FaceSource, NoteKind, Outcome, RollResult,
    SuppliedFaces, Term, TermKind, Total,
};
use dice_fuzz::{DRAW_LIMIT, check_refusal, inputs, reprinted, rng_for};

/// Repeats multiply the time of a run and reach no new code.
const MOST_RESULTS_ROLLED: usize = 20;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    match Expression::parse(&text) {
        Ok(expression) => check(&expression),
        Err(error) => check_refusal(&error, &text),
    }
});

fn check(expression: &Expression) {
    let results = expression.result_count();
    assert!(expression.text().len() <= Expression::MAX_BYTES);
    assert!((1..=Expression::MAX_RESULTS).contains(&results));
    assert_eq!(expression.result_notation(results), None);
    let last = expression.result_notation(results - 1).expect("the last result has notation");
    assert_eq!(Expression::parse(&last).map(|last| last.result_count()), Ok(1), "{last:?}");
    let text = expression.text();
    for note in expression.notes() {
        let (before, after) = (&text[..note.span().start], &text[note.span().end..]);
        let other = note.spelling().map(|spelling| [before, spelling, after].concat());
        assert!(other.is_none_or(|other| Expression::parse(&other).is_ok()), "{note:?}");
    }
    let again = reprinted(expression);
    if results <= MOST_RESULTS_ROLLED {
        check_rolls(expression, &again);
    }
}

fn check_rolls(expression: &Expression, reprinted: &Expression) {
    let start = rng_for(expression.text());
    let (mut rng, mut outcome) = (start.clone(), Outcome::new());
    let detailed = expression.roll_into(&mut rng, &inputs(), &mut outcome);
    if let Err(error) = &detailed {
        check_refusal(error, expression.text());
        assert_eq!(rng, start, "a failed roll moved the generator");
        assert_eq!(outcome.results().len(), 0);
    }
    let expected = detailed
        .map(|()| outcome.results().map(RollResult::total).collect::<Vec<_>>())
        .map_err(|error| error.kind());

    for expression in [expression, reprinted] {
        let mut other = start.clone();
        assert_eq!(totals(expression, &mut other), expected);
        assert_eq!(other, rng);
    }
    if expression.result_count() == 1 {
        let mut other = start.clone();
        let single = expression.roll_with(&mut other, &inputs());
        assert_eq!(single.map(|total| vec![total]).map_err(|error| error.kind()), expected);
        assert_eq!(other, rng);
    }
    let mut watched = Watched { rng: start, faces: Vec::new() };
    assert_eq!(totals(expression, &mut watched), expected);
    assert!(watched.faces.len() <= DRAW_LIMIT as usize);
    if let Ok(expected) = expected {
        assert!(expression.notes().iter().all(|note| note.kind() != NoteKind::NeverRolls));
        check_replay(expression, &watched.faces, &expected);
        assert_eq!(outcome.draws(), watched.faces);
        check_outcome(&outcome, watched.faces);
        check_reroll(expression, outcome, &mut rng);
    }
}

fn totals(expression: &Expression, source: &mut impl FaceSource) -> Result<Vec<Total>, ErrorKind> {
    let mut totals = vec![Total::ZERO; expression.result_count()];
    expression.roll_totals(source, &inputs(), &mut totals).map_err(|error| error.kind())?;
    Ok(totals)
}

/// A generator that notes each face that it gives.
struct Watched {
    rng: DiceRng,
    faces: Vec<i64>,
}

impl FaceSource for Watched {
    fn draw(&mut self, die: Die<'_>) -> Result<u32, Error> {
        let index = self.rng.draw(die)?;
        self.faces.push(die.face(index).expect("the generator gave a side of the die"));
        Ok(index)
    }
}

/// The same faces give the same totals. With one face too few, the roll fails and uses none of them.
fn check_replay(expression: &Expression, faces: &[i64], expected: &[Total]) {
    let mut supplied = SuppliedFaces::new(faces);
    assert_eq!(totals(expression, &mut supplied).as_deref(), Ok(expected));
    assert_eq!(supplied.finish(), Ok(()));
    if let [fewer @ .., _] = faces {
        let mut supplied = SuppliedFaces::new(fewer);
        assert_eq!(totals(expression, &mut supplied), Err(ErrorKind::FacesExhausted));
        assert_eq!(supplied.remaining(), fewer);
    }
}

/// A reroll changes nothing if it fails, and otherwise gives an outcome that its draws rebuild.
fn check_reroll(expression: &Expression, mut outcome: Outcome, rng: &mut DiceRng) {
    let mut rebuilt = outcome.clone();
    let chosen: Vec<usize> =
        (0..outcome.dice().count()).filter(|_| rng.next_double() < 0.4).collect();
    if outcome.reroll(&chosen, rng).is_ok() {
        let (draws, marked) = (outcome.draws(), outcome.thrown_again());
        assert_eq!(expression.replay(draws, marked, &inputs(), &mut rebuilt), Ok(()));
    }
    assert_eq!(rebuilt.to_string(), outcome.to_string());
}

fn check_outcome(outcome: &Outcome, mut drawn: Vec<i64>) {
    let dice = outcome.results().flat_map(RollResult::dice);
    let mut shown: Vec<i64> = dice.flat_map(|die| die.faces()).map(|face| face.value()).collect();
    shown.sort_unstable();
    drawn.sort_unstable();
    assert_eq!(shown, drawn, "the breakdown has every face that was drawn");

    for result in outcome.results() {
        let value = result.word().map_or(result.total().to_string(), |word| format!("\"{word}\""));
        assert!(result.to_string().ends_with(&value));
        assert_eq!(result.word().is_some(), result.words().len() > 0);
        assert!(result.names().all(|binding| binding.name().is_some()));
        assert!(outcome.text().get(result.span()).is_some());
        let has_reader = result.terms().any(|term| term.kind() == TermKind::Reader);
        for error in result.labels().filter_map(|label| result.label_total(label).err()) {
            let is_mixed = has_reader && error.kind() == ErrorKind::Ambiguous;
            assert!(is_mixed || error.kind() == ErrorKind::Overflow, "{error}");
        }
        for (index, term) in result.terms().enumerate() {
            check_place(outcome.text(), result, index, term);
            if term.sides() > 0 && term.is_number() {
                check_subtotal(term);
            }
        }
    }
}

/// A term's span lies within its parent's, or its result's if it has none. A parent has a later index.
fn check_place(text: &str, result: RollResult<'_>, index: usize, term: Term<'_>) {
    assert_eq!(text.get(term.span()), Some(term.text()));
    let outer = term.parent().map_or(result.span(), |parent| {
        assert!(parent > index);
        result.term(parent).expect("a parent is a term of the same result").span()
    });
    assert!(outer.start <= term.span().start && term.span().end <= outer.end);
}

fn check_subtotal(term: Term<'_>) {
    let worth = term.dice().filter(|die| !die.is_dropped()).map(|die| {
        if term.is_count() {
            i128::from(die.is_success()) - i128::from(die.is_failure())
        } else {
            die.value().into()
        }
    });
    assert_eq!(term.subtotal().to_integer().map(i128::from), Some(worth.sum()));
}
