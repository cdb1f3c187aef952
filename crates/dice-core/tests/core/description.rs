//! A result's description as typed pieces.

use std::collections::HashSet;

use allocation_counter::measure;
use dice_core::{
    Description, DiceRng, ErrorKind, Outcome, Piece, PieceKind, RollResult, SuppliedFaces, TermKind,
};

use crate::cases::join;
use crate::generate::{expressions, inputs};
use crate::generate_rules::Rules;
use crate::shorthand::parse;

fn rolled(notation: &str, faces: &[i64]) -> Outcome {
    let (expression, mut outcome) = (parse(notation), Outcome::new());
    let mut spare = DiceRng::from_seed(1);
    let mut source = SuppliedFaces::new(faces).then(&mut spare);
    expression.roll_into(&mut source, &inputs(), &mut outcome).unwrap();
    outcome
}

/// Each piece of the last result that is more than layout: its kind and text, then its value after
/// `=`, its term after `t` and its die after `d`.
fn listed(outcome: &Outcome) -> String {
    use PieceKind::{Delimiter, Punctuation, Space};
    let mut description = Description::new();
    outcome.results().last().unwrap().describe(&mut description).unwrap();
    let pieces = description.pieces();
    let pieces = pieces.filter(|piece| !matches!(piece.kind(), Space | Punctuation | Delimiter));
    let entry = |piece: Piece<'_>| {
        let value = join(piece.value().map(|value| format!(" ={value}")), "");
        let term = join(piece.term().map(|term| format!(" t{term}")), "");
        let die = join(piece.die().map(|die| format!(" d{die}")), "");
        format!("{} {}{value}{term}{die}", piece.kind().name(), piece.text())
    };
    join(pieces.map(entry), ", ")
}

#[test]
fn each_piece_has_its_kind_value_term_and_die() {
    let cases: [(&str, &[i64], &str); 7] = [
        (
            "d4; 2d6r!k[fire]+@a*1.5",
            &[4, 1, 3, 6, 2],
            "dice 2d6 =8 t0, modifier r t0, modifier ! t0, modifier k t0, face 1 =1 t0 d1, \
             rerolled r t0 d1, face 6 =6 t0 d1, exploded ! t0 d1, operator + t0 d1, \
             face 2 =2 t0 d1, operator = t0 d1, value 8 =8 t0 d1, drop_start ~ t0 d2, \
             face 3 =3 t0 d2, drop_end ~ t0 d2, label fire t0, operator +, variable a =2, \
             operator *, number 1.5 =3/2, operator =, total 11 =11",
        ),
        (
            "{d6+1, 1}>=3f1",
            &[4],
            "dice d6 =4 t0, face 4 =4 t0 d0, operator + t1, number 1 =1 t1, number 1 =1 t2, \
             modifier >=3 t3, modifier f1 t3, value 5 =5 t1, success * t1, value 1 =1 t2, \
             failure f t2, operator =, total 0 =0",
        ),
        (
            "let @n = d20 in if @n >= @a then \"hit\" else \"miss\"",
            &[1],
            "name n =1 t1, operator = t1, dice d20 =1 t0, face 1 =1 t0 d0, name n =1 t2, \
             value 1 =1 t2, operator >= t4, variable a =2 t3, value 2 =2 t3, no no t4, word miss t5",
        ),
        (
            "table(d6, 1..2: 0, else: -5)",
            &[6],
            "dice d6 =6 t0, face 6 =6 t0 d0, picks picks, else else, total -5 =-5",
        ),
        (
            "weighted(1: 0, 3: 2[gold])",
            &[3],
            "dice d4 =3 t0, face 3 =3 t0 d0, picks picks, row row, number 2 =2, number 2 =2 t1, \
             label gold t1, operator =, total 2 =2",
        ),
        (
            r#"count(2d{"", "a"+"b"} == "a")"#,
            &[1, 2],
            "function count =1 t1, dice 2d{...} t0, symbol  t0 d0, symbol a t0 d1, \
             operator + t0 d1, symbol b t0 d1, operator == t1, word a t1, value 1 =1 t1, \
             operator =, total 1 =1",
        ),
        (
            "repeat(1, d6)",
            &[5],
            "repeat repeat, number 1 =1, dice d6 =5 t0, face 5 =5 t0 d0, operator =, total 5 =5",
        ),
    ];
    for (notation, faces, pieces) in cases {
        assert_eq!(listed(&rolled(notation, faces)), pieces, "{notation}");
    }
}

#[test]
fn a_die_that_was_thrown_again_is_marked_after_its_value() {
    let mut outcome = rolled("3d6min2kh2>=5f<=2", &[3, 4, 4]);
    outcome.reroll(&[0, 1], &mut SuppliedFaces::new(&[1, 6])).unwrap();
    assert_eq!(outcome.to_string(), "3d6min2kh2>=5f<=2 (~1=2^~, 6^*, 4) = 1");
    assert!(listed(&outcome).contains("face 6 =6 t0 d1, thrown_again ^ t0 d1, success * t0 d1"));

    let mut outcome = rolled(r#"d{"a", "b"}; weighted(1: 0, 1: 7)"#, &[1, 1]);
    outcome.reroll(&[0, 1], &mut SuppliedFaces::new(&[2, 2])).unwrap();
    assert_eq!(outcome.to_string(), r#"d{...} ("b"^) = "b"; d2 (2^) picks row 2: 7"#);

    let mut outcome = rolled("let @n = d20 in @n+1", &[2]);
    outcome.reroll(&[0], &mut SuppliedFaces::new(&[17])).unwrap();
    assert_eq!(outcome.to_string(), "@n = d20 (17^), @n (17) + 1 = 18");
}

/// Checks what the pieces say against the result's own terms and dice.
fn check(outcome: &Outcome, result: RollResult<'_>, description: &Description) {
    let (mut end, dice) = (0, outcome.dice().collect::<Vec<_>>());
    let mut die_texts = vec![String::new(); dice.len()];
    for piece in description.pieces() {
        assert_eq!(piece.span().start, std::mem::replace(&mut end, piece.span().end));
        let term = piece.term().map(|term| result.term(term).unwrap());
        if let Some(index) = piece.die() {
            die_texts[index] += piece.text();
            assert!(term.unwrap().dice().any(|die| die.index() == index), "{result}");
        }
        let is_sound = match piece.kind() {
            PieceKind::Face | PieceKind::Value | PieceKind::Total => {
                piece.value().unwrap().to_string() == piece.text()
            }
            PieceKind::Variable => outcome
                .variables()
                .any(|(name, value)| name == piece.text() && piece.value() == Some(value)),
            PieceKind::Dice => term.unwrap().kind() == TermKind::Dice,
            PieceKind::Label => term.unwrap().label() == Some(piece.text()),
            PieceKind::Yes => term.unwrap().subtotal() == 1,
            PieceKind::No => term.unwrap().subtotal() == 0,
            PieceKind::Pass => term.unwrap().kind() == TermKind::Pass,
            _ => true,
        };
        assert!(is_sound, "{piece:?} of {result}");
    }
    assert_eq!(end, description.text().len());
    for die in result.dice() {
        assert_eq!(die_texts[die.index()], die.to_string(), "{result}");
    }
}

#[test]
fn the_pieces_of_any_roll_are_its_text_and_agree_with_its_terms_and_dice() {
    let (mut outcome, mut description, mut kinds) =
        (Outcome::new(), Description::new(), HashSet::new());
    let inputs = inputs().draw_limit(500);
    let lines = expressions(14, 1000).chain(Rules::new(14, true).take(1500));
    for (seed, line) in (0..).zip(lines.chain(Rules::labelled(14).take(300))) {
        if line.roll_into(&mut DiceRng::from_seed(seed), &inputs, &mut outcome).is_err() {
            continue;
        }
        for result in outcome.results() {
            result.describe(&mut description).unwrap();
            assert_eq!(description.text(), result.to_string());
            check(&outcome, result, &description);
            let last = description.pieces().next_back().unwrap();
            assert_eq!(last.value(), result.word().is_none().then(|| result.total()), "{result}");
            assert_eq!(last.kind() == PieceKind::Total, result.word().is_none(), "{result}");
            kinds.extend(description.pieces().map(Piece::kind));

            result.describe_steps(&mut description).unwrap();
            assert_eq!(description.text(), format!("{result:#}"));
            check(&outcome, result, &description);
            kinds.extend(description.pieces().map(Piece::kind));
        }
    }
    let missed: Vec<_> = PieceKind::ALL.iter().filter(|kind| !kinds.contains(kind)).collect();
    assert_eq!(missed, [&PieceKind::ThrownAgain, &PieceKind::Omitted]);
}

#[test]
fn a_warm_description_never_allocates() {
    let mut description = Description::new();
    for notation in [
        "100d20!x3,5Rk10sd + @a/3",
        "max({d6[a],d8,2d{1,1,2}}kh2/3, d%)",
        "let @d = d20/7 in if @d == 20 then 4d6[fire] else table(floor(@d), (@a)..: 2d6, else: 0)",
        r#"let @s = 99d{"a", "a"+"b"} in weighted(3: count(@s == "a"), 1: repeat(1200, d6))"#,
        r#"let @t = 0 while @t < 99 do @p = 3d6, @t = @t + highest(@p) in "done""#,
    ] {
        let outcome = rolled(notation, &[]);
        let mut describe = || {
            outcome.result(0).unwrap().describe(&mut description).unwrap();
            outcome.result(0).unwrap().describe_steps(&mut description).unwrap();
        };
        describe();
        assert_eq!(measure(describe).count_total, 0, "{notation}");
    }
}

#[test]
fn passes_that_are_left_out_take_no_memory() {
    let (outcome, mut description) = (rolled("repeat(50000, d6+1)", &[]), Description::new());
    let memory = measure(|| outcome.result(0).unwrap().describe(&mut description).unwrap());
    assert!(memory.bytes_max < 8 << 20, "{memory:?}");
    assert_eq!(description.pieces().filter(|piece| piece.kind() == PieceKind::Omitted).count(), 1);
}

#[test]
fn too_many_pieces_are_refused_and_the_description_can_be_used_again() {
    let face = ["\"a\""; 500].join("+");
    let outcome = rolled(&format!("count(600d{{{face}}} == \"a\"); 2d1"), &[]);
    let mut description = Description::new();
    let error = outcome.result(0).unwrap().describe(&mut description).unwrap_err();
    assert_eq!(
        (error.kind(), error.message(), description.pieces().len()),
        (ErrorKind::Limit, "describing a result is limited to 1000000 pieces", 0)
    );
    assert!(outcome.result(0).unwrap().to_string().ends_with(" = 300000"));
    outcome.result(1).unwrap().describe(&mut description).unwrap();
    assert_eq!(description.text(), "2d1 (1, 1) = 2");
}
