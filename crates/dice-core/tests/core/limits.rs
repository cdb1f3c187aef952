use dice_core::{DiceRng, ErrorKind, Expression, Inputs, Outcome, RollList, Total};

use crate::shorthand::parse;

fn limit_message(notation: &str) -> String {
    let error = Expression::parse(notation).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    error.message().to_owned()
}

fn nested(open: &str, core: &str, close: &str, depth: usize) -> String {
    open.repeat(depth) + core + &close.repeat(depth)
}

#[test]
fn each_limit_is_refused_by_name() {
    assert_eq!(
        limit_message(&"1".repeat(32_769)),
        "notation is limited to 32768 bytes, and this has 32769"
    );
    assert_eq!(limit_message(&nested("(", "1", ")", 65)), "brackets are limited to 64 deep");
    assert_eq!(limit_message("10001xd6"), "a line is limited to 10000 results");
    assert_eq!(
        limit_message(&format!("10000x{}1", "0d6+".repeat(50))),
        "a line is limited to 1000000 operations, counting each repeat"
    );
    let error = RollList::from_bytes("1\n".repeat(1_000_001).as_bytes()).unwrap_err();
    assert_eq!(error.message(), "a roll list is limited to 1000000 rolls");
    let error = RollList::from_bytes(&vec![b'\n'; RollList::MAX_BYTES + 1]).unwrap_err();
    assert_eq!(
        (error.kind(), error.message()),
        (ErrorKind::Limit, "a roll list is limited to 16 MiB")
    );
}

#[test]
fn the_draw_limit_covers_the_whole_line_and_can_be_set() {
    let fits = |notation: &str, limit| {
        let inputs = Inputs::new().draw_limit(limit);
        let mut totals = [Total::ZERO; 3];
        parse(notation).roll_totals(&mut DiceRng::from_seed(42), &inputs, &mut totals).is_ok()
    };
    assert_eq!([fits("2x3d6; d4", 7), fits("2x3d6; d4", 6)], [true, false]);
    // Seed 42 gives 1, 3 on a d6.
    assert_eq!(
        [fits("d6r", 2), fits("d6r", 1), fits("d6x1", 2), fits("d6x1", 1)],
        [true, false, true, false]
    );
    assert!(fits("200000d6", 200_000));

    let simple = parse("3d6");
    let error =
        simple.roll_with(&mut DiceRng::from_seed(1), &Inputs::new().draw_limit(2)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
}

#[test]
fn a_draw_limit_says_how_much_higher_it_must_be() {
    let needed = |notation: &str| {
        let (expression, inputs) = (parse(notation), Inputs::new().draw_limit(10));
        let total = expression.roll_with(&mut DiceRng::from_seed(1), &inputs).unwrap_err();
        let detailed =
            expression.roll_into(&mut DiceRng::from_seed(1), &inputs, &mut Outcome::new());
        [total.needed_limit(), detailed.unwrap_err().needed_limit()]
    };
    assert_eq!(needed("4d6+20d6"), [Some(24); 2]);
    assert_eq!(needed("20000000d6"), [Some(20_000_000), None]);
    assert_eq!(needed("5000000000d6"), [None; 2]);
}

#[test]
fn no_draw_limit_lets_a_roll_hold_more_than_ten_million_faces() {
    let inputs = Inputs::new().draw_limit(u32::MAX);
    let memory = allocation_counter::measure(|| {
        let mut rng = DiceRng::from_seed(1);
        let term = parse("2000000000d6r").roll_with(&mut rng, &inputs);
        let outcome = parse("d6+10000000d6").roll_into(&mut rng, &inputs, &mut Outcome::new());
        for (error, holder) in
            [(term.unwrap_err(), "a term with modifiers"), (outcome.unwrap_err(), "an outcome")]
        {
            let message = format!("{holder} is limited to 10000000 faces, whatever the draw limit");
            assert_eq!(
                (error.kind(), error.message(), error.needed_limit()),
                (ErrorKind::Limit, &*message, None)
            );
        }
    });
    assert!(memory.bytes_total < 1 << 16, "{memory:?}");
}

/// This build is not optimised. `bindings/c/tests/host.c` holds the shipped one to 64 KiB.
#[test]
fn the_deepest_and_longest_notation_fits_a_small_stack() {
    let cases = [
        ("-".repeat(32_767) + "1", -1),
        ("1+".repeat(16_383) + "10", 16_393),
        ("d1;".repeat(9_999) + "1", 1),
        ("1<0 or ".repeat(4_000) + "d1>0 and 0<1", 1),
        (nested("(", "7", ")", 64), 7),
        (nested("-abs(1*", "7", ")[x]", 64), -7),
        (nested("{0,", "7", "}k", 64), 7),
        (nested("1d(", "1", ")k", 64), 1),
        (nested("chance(1 in between(1, ", "1", "))", 32), 1),
        (nested("deal(", "1", ", 1)", 64), 1),
        (format!("d1 <= {}", nested("clamp(1, 1, ", "1", ")", 64)), 1),
        (nested("{1,1}>0f=-(", "1", ")", 64), 2),
    ];
    let run = move || {
        for (notation, total) in cases {
            let expression = parse(&notation);
            let mut outcome = Outcome::new();
            expression.roll_into(&mut DiceRng::from_seed(1), &Inputs::new(), &mut outcome).unwrap();
            assert!(outcome.to_string().ends_with(&format!(" = {total}")), "{outcome}");
            assert_eq!(expression.to_string().parse(), Ok(expression.clone()));
            assert_eq!(expression.notes(), []);
        }
    };
    std::thread::Builder::new().stack_size(256 * 1024).spawn(run).unwrap().join().unwrap();
}
