//! Notes: which text has them, and that what they claim is true.

use dice_core::{DiceRng, ErrorKind, Expression, Inputs, Note, NoteKind, Outcome, SuppliedFaces};

use crate::cases::annotated;
use crate::generate::{Generator, VARIABLES, expressions};
use crate::generate_rules::Rules;
use crate::shorthand::parse;

fn notes(text: &str) -> Vec<Note> {
    parse(text).notes()
}

fn respelled(text: &str, note: &Note) -> Option<String> {
    Some([&text[..note.span().start], note.spelling()?, &text[note.span().end..]].concat())
}

#[test]
fn each_line_has_exactly_the_listed_notes() {
    let (mut kinds, mut wrong) = (Vec::new(), Vec::new());
    for (text, listed) in annotated(include_str!("notes.txt")) {
        let describe = |note: &Note| {
            kinds.push(note.kind());
            let spelling = note.spelling().map_or(String::new(), |one| format!(" | {one}"));
            format!("  {} | {}{spelling}", note.kind().name(), &text[note.span()])
        };
        let found: Vec<String> = notes(text).iter().map(describe).collect();
        if found != listed {
            wrong.push(format!("{text}\n{}", found.join("\n")));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(NoteKind::ALL.iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn a_message_spells_the_same_meaning_without_a_note() {
    for (text, doubtful, explicit) in [("2d66", "d66", "d(66)"), ("3d6x5", "x5", "x=5")] {
        let message = notes(text)[0].to_string();
        assert!(
            message.ends_with(&format!("to keep this meaning, write `{explicit}`")),
            "{message}"
        );
        let plain = text.replace(doubtful, explicit);
        assert_eq!(notes(&plain), []);
        for seed in 0..50 {
            let roll = |text| parse(text).roll(&mut DiceRng::from_seed(seed));
            assert_eq!(roll(&plain), roll(text), "{text}");
        }
    }
}

#[test]
fn a_spelling_gives_the_other_meaning() {
    for (text, faces, total) in
        [("d666", &[3, 1, 5][..], 315), ("2d66", &[3, 1, 5, 2], 83), ("3d6x5", &[5, 1, 2], 40)]
    {
        let other = parse(&respelled(text, &notes(text)[0]).unwrap());
        assert_eq!(other.roll(&mut SuppliedFaces::new(faces)).unwrap(), total, "{text}");
    }
}

/// Small numbers in every place where one can be refused, so that many lines fail often or always.
fn risky(generator: &mut Generator, depth: usize) -> String {
    if depth == 0 {
        return generator
            .pick("0|0|1|2|-1|1/2|@a|@b|d2|d3|dF|d2!|2d3k1|3d2>1|2d2>1f1|d2!p|d3min2|60000d1")
            .into();
    }
    let form = generator.pick(
        "_+_|_-_|_-_|_*_|_/_|_//_|_%_|-_|abs(_)|ceil(_)|min(_,_)|max(_,_)|_<_|_=_|_<>_|_d2|_d_|2d_k1|_d3dl1\
        |_d2ek2|{_,_}kl|{_,_}>1|if _>0 then _ else _|if _<1 or _>1 then _ else _|_>0 and not _<0\
        |table(_,1:_,2..:_)|table(_,..0:_,else:_)|repeat(_,d2-_)|weighted(1:_,0:_)\
        |let @x=_ in 3d2k@x|let @x=_ in _d2>=@x|let @x=_ in weighted(@x:1,(@x-1):_)\
        |let @x=_ in table(_,(@x)..2:1,(1-@x):_)|let @x=_ in nth_highest(2d3,@x)\
        |let @x=_,@y=0 while @x<2 do @y=@x,@x=@x+_ in _/@y",
    );
    let mut parts = form.split('_');
    let first = parts.next().unwrap().to_owned();
    parts.fold(first, |text, part| {
        let depth = generator.below(depth);
        format!("{text}({}){part}", risky(generator, depth))
    })
}

#[test]
fn a_line_that_is_said_never_to_roll_does_not() {
    let mut generator = Generator::new(14);
    let risky = (0..2000).filter_map(|_| risky(&mut generator, 3).parse().ok());
    let (mut claims, mut outcome) = (0, Outcome::new());
    for line in risky.chain(expressions(14, 1500)).chain(Rules::new(14, true).take(1000)) {
        let notes = line.notes();
        for other in notes.iter().filter_map(|note| respelled(line.text(), note)) {
            assert!(Expression::parse(&other).is_ok(), "{other}");
        }
        let fails =
            |note: &&Note| matches!(note.kind(), NoteKind::NeverRolls | NoteKind::PastDrawLimit);
        let Some(note) = notes.iter().find(fails) else { continue };
        claims += 1;
        // A line that draws this many faces, or never ends, is slow to fail.
        let is_slow = line.text().contains("60000") || line.text().contains("while");
        for seed in 0..if is_slow { 1 } else { 40 } {
            let variables = VARIABLES.map(|(name, value)| (name, value + seed % 5 - 2));
            let (mut rng, inputs) =
                (DiceRng::from_seed(seed as u64), Inputs::new().variables(&variables));
            assert!(line.roll_into(&mut rng, &inputs, &mut outcome).is_err(), "{line}: {note}");
        }
    }
    assert!(claims > 300, "{claims}");
}

#[test]
fn a_higher_draw_limit_rolls_what_the_default_does_not() {
    let hoard = parse("200000d6");
    assert!(hoard.notes()[0].message().contains("at least 200000 faces"));
    let mut rng = DiceRng::from_seed(1);
    assert_eq!(hoard.roll(&mut rng).unwrap_err().kind(), ErrorKind::Limit);
    assert!(hoard.roll_with(&mut rng, &Inputs::new().draw_limit(200_000)).is_ok());
}

#[test]
fn a_long_line_has_sixteen_notes_and_its_failure_is_one() {
    let kinds: Vec<NoteKind> =
        notes(&("d66+".repeat(1000) + "1/0")).iter().map(Note::kind).collect();
    assert_eq!(kinds, [&[NoteKind::DigitDice; 15][..], &[NoteKind::NeverRolls]].concat());
    // The spelling would take this text past its limit.
    assert_eq!(notes(&("1+".repeat(16_382) + "d66"))[0].spelling(), None);
}
