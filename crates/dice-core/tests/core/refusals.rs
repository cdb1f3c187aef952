use dice_core::{Caret, DiceRng, DiceRoll, ErrorKind, Expression, Inputs, Outcome};

use crate::cases::refusals;

#[test]
fn each_refusal_has_its_kind_place_and_wording() {
    let inputs = Inputs::new().variables(&[("n", 12), ("zero", 0), ("minus", -1)]);
    let mut wrong = Vec::new();
    let files = [include_str!("refusals.txt"), include_str!("rule_refusals.txt")];
    for (notation, expected) in files.into_iter().flat_map(refusals) {
        let notation = notation.replace("\\n", "\n").replace("\\0", "\0");
        let rolled = Expression::parse(&notation).and_then(|expression| {
            expression.roll_into(&mut DiceRng::from_seed(1), &inputs, &mut Outcome::new())
        });
        let Err(error) = rolled else {
            wrong.push(format!("{notation}\nis accepted"));
            continue;
        };
        let marked = notation[error.span().unwrap()].replace('\n', "\\n").replace('\0', "\\0");
        let place = format!("{} {marked}", error.kind().name());
        let found =
            [place.trim_end(), error.message(), error.hint().unwrap_or_default()].join("\n");
        if found.trim_end() != expected {
            wrong.push(format!("{notation}\n{found}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn a_check_runs_when_parsing_if_its_own_numbers_are_literal() {
    for (refused, kind) in [
        ("(@n)d6x10", ErrorKind::InvalidModifier),
        ("4d6r=@n k5", ErrorKind::OutOfRange),
        ("(@n)d1!", ErrorKind::InvalidModifier),
        ("4d6r=@n k2dl3", ErrorKind::OutOfRange),
        ("(@n)d6min8", ErrorKind::Ambiguous),
        ("2d6k@n>=7", ErrorKind::Ambiguous),
    ] {
        assert_eq!(Expression::parse(refused).unwrap_err().kind(), kind, "{refused}");
    }
    for accepted in
        ["2d(@n)x10", "(@n)d6k5", "d6!>@n", "(@n)d6>=7", "5d6!!>@n>=7", "2d6max(10)", "(-1)d6"]
    {
        assert!(Expression::parse(accepted).is_ok(), "{accepted}");
    }
}

#[test]
fn a_count_is_judged_by_what_a_die_can_be_worth() {
    for refused in [
        "2d6!!1>=2",
        "2d6!!o6>12",
        "2d6min3>=3",
        "2d6!!6max9>9",
        "2d6>=0!p",
        "2d6=7",
        "2d6<>0",
        "3d20kh2>20",
    ] {
        assert_eq!(
            Expression::parse(refused).unwrap_err().kind(),
            ErrorKind::Ambiguous,
            "{refused}"
        );
    }
    for accepted in ["2d6!!6>=100", "2d6!!o6>11", "2d6r1>=2", "2d6>=1!p", "d6>=8!!", "2dF!!<0<-5"] {
        assert!(Expression::parse(accepted).is_ok(), "{accepted}");
    }
}

#[test]
fn dice_roll_points_to_expression_or_names_the_fault() {
    let error = "4d6k3".parse::<DiceRoll>().unwrap_err();
    assert_eq!((error.kind(), error.span()), (ErrorKind::NotSimple, Some(3..5)));
    assert_eq!(
        error.message(),
        "a DiceRoll is only dice and a number to add or subtract, such as `2d6+5`"
    );
    assert!(error.hint().unwrap().contains("Expression"));
    assert_eq!("200d6".parse::<DiceRoll>().unwrap_err().hint(), error.hint());
    assert_eq!("2d".parse::<DiceRoll>().unwrap_err().message(), "this die has no sides");
    assert_eq!(
        "101d6".parse::<DiceRoll>().unwrap_err().message(),
        "a DiceRoll has 1 to 100 dice, not 101"
    );
}

#[test]
fn carets_line_up_under_wide_and_combining_characters() {
    let caret =
        |notation| Expression::parse(notation).unwrap_err().caret(notation).unwrap().to_string();
    assert_eq!(caret("３ｄ６ 火炎"), "３ｄ６ 火炎\n       ^^^^");
    assert_eq!(caret("d6[e\u{301}]\t?"), "d6[e\u{301}] ?\n      ^");
    assert_eq!(caret("d6[\x1b]+"), "d6[\u{FFFD}]+\n      ^");
}

#[test]
fn a_caret_cuts_long_notation_and_takes_any_span() {
    let shown = Caret::new(&format!("{0}?{0}", "1".repeat(100)), 100..101).to_string();
    assert_eq!(shown, format!("...{}?{}...\n{}^", "1".repeat(41), "1".repeat(40), " ".repeat(44)));
    assert_eq!(Caret::new("é", 1..99).to_string(), "é\n^");
}
