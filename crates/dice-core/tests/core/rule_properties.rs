//! What holds for every rule.

use dice_core::{DiceRng, ErrorKind, Expression, Inputs, Outcome, SuppliedFaces, TermKind, Total};

use crate::generate::inputs;
use crate::generate_rules::Rules;

#[test]
fn a_rule_at_the_limit_of_text_prints_within_it() {
    for (seed, rule) in (0..).zip(Rules::new(2, true).take(12)) {
        let tight = rule
            .text()
            .replace(", ", ",")
            .replace(" = ", "=")
            .replace("! == ", "! =")
            .replace(" == ", "=")
            .replace(": ", ":");
        let text = format!("{tight};").repeat(Expression::MAX_BYTES / (tight.len() + 1));
        let line: Expression =
            text.parse().unwrap_or_else(|error| panic!("{seed} {tight}: {error}"));
        assert_eq!(line.to_string().parse(), Ok(line));
    }
}

#[test]
fn total_only_and_detailed_rolls_agree() {
    let (mut outcome, mut rolled) = (Outcome::new(), 0);
    for (seed, rule) in (0..).zip(Rules::new(3, true).take(3000)) {
        let (mut plain, mut detailed) = (DiceRng::from_seed(seed), DiceRng::from_seed(seed));
        let total = rule.roll_with(&mut plain, &inputs());
        let found = rule
            .roll_into(&mut detailed, &inputs(), &mut outcome)
            .map(|()| outcome.result(0).unwrap());
        assert_eq!(
            (found.clone().map(|result| result.total()), &detailed),
            (total, &plain),
            "{rule}"
        );
        let Ok(result) = found else { continue };
        let value = result.word().map_or(result.total().to_string(), |word| format!("\"{word}\""));
        assert!(
            result.to_string().ends_with(&value) && result.words().eq(rule.words(0)),
            "{rule}: {result}"
        );
        for (index, term) in result.terms().enumerate() {
            let outer = term.parent().map(|parent| (parent, result.term(parent).unwrap().span()));
            let span = term.span();
            assert!(
                outer.is_none_or(|(parent, outer)| parent > index
                    && outer.start <= span.start
                    && span.end <= outer.end),
                "{rule}: {term:?}"
            );
            assert_eq!(term.name().is_some(), term.kind() == TermKind::Binding, "{rule}");
        }
        rolled += 1;
    }
    assert!(rolled > 2000, "{rolled}");
}

#[test]
fn total_only_and_detailed_rolls_meet_the_limit_on_operations_together() {
    let padding = "+0".repeat(200);
    for pass in [
        "d6+(@n)[x]",
        "1+2d6",
        "if not 1 > 2 and @n then 1 else 2",
        "table(d1, 1: (2)[y], else: 0)",
        "count(20d6 > 1)",
        "let @i = 0 while @i < 3 do @i = @i+1 in @i",
    ] {
        let rule = Expression::parse(&format!("repeat(@n, ({pass})+d1{padding})+(1)[z]{padding}"))
            .unwrap();
        let (mut rng, mut outcome) = (DiceRng::from_seed(1), Outcome::new());
        let times: Vec<i64> = (0..5000).collect();
        let first_refused = times
            .partition_point(|&n| rule.roll_with(&mut rng, &Inputs::new().slots(&[n])).is_ok())
            as i64;
        let mut detailed = |n| rule.roll_into(&mut rng, &Inputs::new().slots(&[n]), &mut outcome);
        assert!(detailed(first_refused - 1).is_ok(), "{pass}");
        assert_eq!(detailed(first_refused).unwrap_err().kind(), ErrorKind::Limit, "{pass}");
    }
}

#[test]
fn a_label_at_the_end_counts_toward_the_limit_on_operations() {
    let (inputs, rng) = (Inputs::new().draw_limit(2_000_000), &mut DiceRng::from_seed(1));
    for (notation, fits) in [("repeat(999998, d2)[x]", true), ("repeat(999999, d2)[x]", false)] {
        let total = Expression::parse(notation).unwrap().roll_with(rng, &inputs);
        assert_eq!(total.err().map(|error| error.kind()), (!fits).then_some(ErrorKind::Limit));
    }
}

#[test]
fn label_totals_add_up() {
    let (mut outcome, mut carried) = (Outcome::new(), 0);
    for (seed, rule) in (0..).zip(Rules::labelled(4).take(3000)) {
        if rule.roll_into(&mut DiceRng::from_seed(seed), &inputs(), &mut outcome).is_err() {
            continue;
        }
        let result = outcome.result(0).unwrap();
        let sum: f64 =
            result.labels().map(|label| result.label_total(label).unwrap().to_f64()).sum();
        assert!((sum - result.total().to_f64()).abs() < 1e-9, "{rule}: {result} has {sum}");
        carried += usize::from(
            result.total() != 0 && result.terms().any(|term| term.kind() == TermKind::Variable),
        );
    }
    assert!(carried > 1000, "{carried}");
}

#[test]
fn a_name_carries_its_labels_to_where_it_is_a_number() {
    for (rule, fire) in [
        ("let @d = 2d6[fire] in @d//2", Total::from(3)),
        ("let @d = 2d6[fire], @e = @d + 1 in 3*@e - @d", 14.into()),
        ("let @d = 2d6[fire] in if @d > 1 then highest(@d) else @d", 4.into()),
        ("let @d = 2d6[fire] in (@d + 1)[fire] + @d[cold]", 15.into()),
        ("(let @d = 2d6[fire] in @d + 1)[fire]", 8.into()),
        ("let @d = d6[fire] in table(@d, (@d): d6[fire], else: @d)", 4.into()),
        ("repeat(2, let @d = d6[fire] in @d + @d + 1)", 14.into()),
    ] {
        let mut outcome = Outcome::new();
        rule.parse::<Expression>()
            .unwrap()
            .roll_into(&mut SuppliedFaces::new(&[3, 4]), &inputs(), &mut outcome)
            .unwrap();
        assert_eq!(outcome.result(0).unwrap().label_total("fire"), Ok(fire), "{rule}");
    }
}

#[test]
fn a_story_has_a_line_for_each_step_and_leaves_out_passes_past_a_thousand() {
    let told = |rule: &str| {
        let mut outcome = Outcome::new();
        let rule: Expression = rule.parse().unwrap();
        rule.roll_into(&mut DiceRng::from_seed(1), &inputs(), &mut outcome).unwrap();
        let result = outcome.result(0).unwrap();
        (result.to_string(), format!("{result:#}"))
    };
    let (line, steps) = told("let @n = d1 in if @n > 0 then repeat(2, d1+1) else 0");
    assert_eq!(line, "@n = d1 (1), @n (1) > 0? yes: repeat 2: (d1 (1) + 1) + (d1 (1) + 1) = 4");
    assert_eq!(
        steps,
        "@n = d1 (1)\n@n (1) > 0? yes:\n  repeat 2:\n    pass 1: d1 (1) + 1\n    pass 2: d1 (1) + 1"
    );
    let (line, steps) = told("repeat(5000, d1)");
    assert_eq!(line, format!("repeat 5000: {}... = 5000", "d1 (1) + ".repeat(1000)));
    assert!(steps.ends_with("\n  pass 1000: d1 (1)\n  ..."));
    assert!(told("repeat(300, repeat(300, d1))").0.len() < 20_000);
}
