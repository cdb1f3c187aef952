//! Expressions that are made from others, and what an expression says of itself.

use std::collections::BTreeSet;

use dice_core::{
    DiceRng, Die, Error, ErrorKind, Expression, FaceSource, HighestFaces, Inputs, Outcome, Part,
    SuppliedFaces, TermKind, Total,
};

use crate::generate::{VARIABLES, inputs};
use crate::generate_rules::Rules;
use crate::shorthand::{parse, roll_faces};

/// The text of an edit, or the kind of its refusal.
fn told(edited: Result<Expression, Error>) -> String {
    match edited {
        Ok(edited) => edited.text().into(),
        Err(error) => {
            assert_eq!(error.span(), None, "{error}");
            error.kind().name().into()
        }
    }
}

#[test]
fn an_expression_lists_what_it_holds() {
    let rule = parse(
        "let @n = d20, @n2 = (@pool)d10>=8 in if @n > 1 then (2dF+1)[cold] + {d4[cold],3}k1[x] else 1/0",
    );
    let terms: Vec<_> = rule
        .terms()
        .map(|term| (term.kind(), term.text(), term.label(), term.count(), term.sides()))
        .collect();
    assert_eq!(
        terms,
        [
            (TermKind::Dice, "d20", None, Some(1), Some(20)),
            (TermKind::Binding, "@n = d20", None, None, None),
            (TermKind::Dice, "(@pool)d10>=8", None, None, Some(10)),
            (TermKind::Binding, "@n2 = (@pool)d10>=8", None, None, None),
            (TermKind::Dice, "2dF", None, Some(2), Some(3)),
            (TermKind::Value, "(2dF+1)", Some("cold"), None, None),
            (TermKind::Dice, "d4", Some("cold"), Some(1), Some(4)),
            (TermKind::Group, "{d4[cold],3}k1", Some("x"), None, None),
        ]
    );
    let flagged: Vec<_> = rule.terms().map(|term| (term.is_count(), term.is_custom())).collect();
    assert_eq!(
        (flagged[0], flagged[2], flagged[4]),
        ((false, false), (true, false), (false, true))
    );
    assert_eq!(rule.labels().collect::<Vec<_>>(), ["cold", "x"]);
    assert_eq!(rule.names().collect::<Vec<_>>(), ["n", "n2"]);
}

#[test]
fn an_expression_takes_the_place_of_a_variable() {
    for (host, value, expected) in [
        ("d20+@x # to hit", "d4 # bless", "d20+d4 # to hit"),
        ("2*@x-@x", "d8+3", "2*(d8+3)-(d8+3)"),
        ("@x+1; 2x@x+d4", "1xd6;", "d6+1; 2xd6+d4"),
        ("@x>=7", "2d6", "(2d6)>=7"),
        ("@x+1", "5d10>=8", "(5d10>=8)+1"),
        ("4d6k@x+2d@x", "5", "4d6k(5)+2d(5)"),
        ("@x+@x2", "@x+1", "@x+1+@x2"),
        ("@x+1", "let @a = d6 # first\n in @a*@a", "(let @a = d6 # first\n in @a*@a)+1"),
        ("if @x then 1 else 2", "d20>=11", "if d20>=11 then 1 else 2"),
        ("if @x then 1 else 2", "0", "if 0 != 0 then 1 else 2"),
        ("if @x >= 2 then 1 else 0", "5d6!!6>=8", "if +(5d6!!6>=8) >= 2 then 1 else 0"),
        ("let @x = @x+2 in @x", "@x*2", "let @x = @x*2+2 in @x"),
        ("let @n = d20 in @n+@x", "@n", "ambiguous"),
        ("let @d = @x in @d*(@d >= 5)", "8d6", "let @d = 8d6 in @d*((@d) >= 5)"),
        ("@n+@x", "let @n = d6 in @n", "ambiguous"),
        ("4d6k@x", "d4", "syntax"),
        ("@x", "d4; d6", "several_results"),
        ("@y", "d4", "unknown_name"),
    ] {
        assert_eq!(told(parse(host).substitute("x", &parse(value))), expected, "{host}");
    }
}

#[test]
fn a_rider_is_added_whatever_the_roll_ends_in() {
    for (host, expected) in [
        ("d8+3 # longsword", "d8+3+2d6[fire] # longsword"),
        ("5d10>=8", "ambiguous"),
        ("count(5d10>=8)+1", "ambiguous"),
        ("let @hits = 5d10>=8 in @hits", "ambiguous"),
        ("(5d10>=8)", "((5d10>=8)+2d6[fire])"),
        ("(5d10>=8)*d6", "(5d10>=8)*d6+2d6[fire]"),
        ("3xd8;", "3xd8+2d6[fire];"),
        ("if @a then 1 else 2", "(if @a then 1 else 2)+2d6[fire]"),
        ("let @d = d8 in @d*2", "let @d = d8 in @d*2+2d6[fire]"),
        ("d20+5>=15", "ambiguous"),
        ("d20>=15", "ambiguous"),
        ("(d20>=15)", "((d20>=15)+2d6[fire])"),
        ("d20; d8", "several_results"),
        ("\"hit\"", "syntax"),
    ] {
        assert_eq!(told(parse(host).plus(&parse("2d6[fire] # flame"))), expected, "{host}");
    }
    assert_eq!(told(parse("5d10>=8").plus(&parse("1"))), "(5d10>=8)+1");
    assert_eq!(told(parse("5d10>=8").plus(&parse("4d10>=9"))), "(5d10>=8)+(4d10>=9)");
}

#[test]
fn a_part_is_wrapped() {
    let fire = Part::Label("fire");
    for (host, part, outer, expected) in [
        ("d8+2d6[fire]+1[fire]", fire, "@it//2", "d8+((2d6+1)//2)[fire]"),
        ("d6[fire]+d8+d4[fire]", fire, "@it*2", "(d6*2)[fire]+d8+(d4*2)[fire]"),
        ("9-(1)[fire]+(d8+d6[fire])", fire, "@it//2", "9+d8+((d6-1)//2)[fire]"),
        ("d20-d4[fire]-d2[fire]", fire, "max(3, @it)", "d20-max(3, d4+d2)[fire]"),
        ("2*d6[fire]", fire, "@it-5", "(2*d6[fire]-5)[fire]"),
        ("min(10, 4d6[fire])", fire, "@it*2", "(min(10, 4d6[fire])*2)[fire]"),
        ("repeat(3, d6[fire])", fire, "@it-5", "(repeat(3, d6[fire])-5)[fire]"),
        ("2*(d8+d6[fire])", fire, "@it-5", "2*(d8+((d6*2-5)/2)[fire])"),
        ("(d20>=11)*d6[fire]", fire, "@it+1", "(d20>=11)*(d6+1)[fire]"),
        ("d20[fire]>=15", fire, "@it+1", "(d20+1)[fire]>=15"),
        ("d6[fire]; d4[fire]", fire, "@it-1", "(d6-1)[fire]; (d4-1)[fire]"),
        (
            "if d6[fire] > 3 then d6[fire] else 0",
            fire,
            "@it+1",
            "if d6[fire] > 3 then (d6+1)[fire] else 0",
        ),
        ("let @d = d8+d6[fire] in @d", fire, "@it//2", "let @d = d8+(d6//2)[fire] in @d"),
        ("repeat(3, d8+d6[fire])", fire, "@it*2", "repeat(3, d8+(d6*2)[fire])"),
        ("repeat(3, d8+d6[fire])", fire, "@it-5", "ambiguous"),
        ("@k*(d8+d6[fire])", fire, "@it-5", "ambiguous"),
        ("let @d = d8+d6[fire] in @d+@d", fire, "@it-5", "ambiguous"),
        ("let @d = d8+d6[fire] in if @d > 4 then @d else 0", fire, "@it*2", "ambiguous"),
        ("let @d = d8+d6[fire] in if @a then @d else @d[fire]", fire, "@it*2", "ambiguous"),
        ("if d20[fire] > 10 then d8 else 0", fire, "@it*2", "ambiguous"),
        ("(d6[fire]+d4)[fire]", fire, "@it*2", "((d6[fire]+d4)*2)[fire]"),
        (
            "let @d = 8d6[fire] in (@d+4)[fire]",
            fire,
            "@it//2",
            "let @d = 8d6[fire] in ((@d+4)//2)[fire]",
        ),
        ("let @d = d6[fire] in @d[fire]", fire, "@it*2", "let @d = d6[fire] in (@d*2)[fire]"),
        (
            "let @d = 8d6[fire] in (@d+4)[fire]+@d",
            fire,
            "@it//2",
            "let @d = 8d6[fire] in ((@d+4+@d)//2)[fire]",
        ),
        ("d8+3", fire, "@it//2", "d8+3"),
        ("d8+3", Part::Whole, "max(@it, @it)", "max(d8+3, d8+3)"),
        ("d20+5; d8", Part::Term(1), "@it+@str", "d20+5; d8+@str"),
        ("let @n = d20 in @n", Part::Term(1), "max(10, @it)", "let @n = max(10, d20) in @n"),
        ("let @n = d6 in @n[fire]", fire, "let @n = 2 in @it*@n", "ambiguous"),
        ("let @n = d6 in @n[fire]", fire, "@it*@n", "ambiguous"),
        ("d8", Part::Whole, "@x//2", "unknown_name"),
        ("d8", Part::Term(1), "@it", "out_of_range"),
    ] {
        assert_eq!(told(parse(host).wrap(part, &parse(outer))), expected, "{host}");
    }
    let halved = parse("d8+2d6[fire]").wrap(fire, &parse("@it//2")).unwrap();
    let outcome = roll_faces(halved.text(), &[8, 3, 4], &Inputs::new());
    assert_eq!(outcome.result(0).unwrap().label_total("fire").unwrap(), 3);
}

#[test]
fn a_resistance_counts_once_and_changes_no_condition() {
    let resisted = |rule, outer| parse(rule).wrap(Part::Label("fire"), &parse(outer)).unwrap();
    let gated = resisted("let @d = d6[fire] in if @d >= 4 then @d else 0", "@it//2");
    assert!((gated.odds(0, &Inputs::new()).unwrap().mean() - 7.0 / 6.0).abs() < 1e-12);
    let mixed = resisted("(d8+3)[slash]+d6[fire]+d4[fire]", "max(0,@it-5)");
    assert_eq!(mixed.roll(&mut SuppliedFaces::new(&[4, 5, 3])).unwrap(), 10);
}

#[test]
fn dice_are_multiplied_only_where_they_give_to_the_total() {
    for (host, expected) in [
        ("2 d8+d6[fire]+3", "4d8+2d6[fire]+3"),
        ("4d6k3*2", "(4d6k3+4d6k3)*2"),
        ("(d4)d(d6)", "(d4*2)d(d6)"),
        ("ceil(@level/2)d8!", "(ceil(@level/2)*2)d8!"),
        ("{d6,d8}", "{2d6,2d8}"),
        ("{d6,d8}kl", "{d6,d8}kl+{d6,d8}kl"),
        ("{d20+5,d20+3}>=15", "({d20+5,d20+3}>=15)+({d20+5,d20+3}>=15)"),
        (
            "let @n = d20, @hit = @n+5 >= 15 in @hit*2d6",
            "let @n = d20, @hit = @n+5 >= 15 in @hit*4d6",
        ),
        ("let @n = d20 in (@n > 1 and @n < 20)*d8", "let @n = d20 in (@n > 1 and @n < 20)*2d8"),
        ("(d20>=11)*d8+8d6//d2", "(d20>=11)*2d8+16d6//d2"),
        ("let @n = d20 in @n+5 >= 15", "let @n = 2d20 in @n+5 >= 15"),
        ("let @d = 2d6 in if @d >= 5 then @d else 0", "let @d = 2d6 in if @d >= 5 then @d else 0"),
        (
            "let @n = d20 in if @n >= 10 then d6+@n//5 else 0",
            "let @n = d20 in if @n >= 10 then 2d6+@n//5 else 0",
        ),
        ("let @n = d4 in @n+(@n)d6", "let @n = d4 in @n+(@n*2)d6"),
        ("count(d20>=11)*d6", "count(d20>=11)*2d6"),
        ("d6*(5d10>=8)", "2d6*(5d10>=8)"),
        ("d4*d6", "d4*2d6"),
        (
            "let @n = d20 in if @n > 9 then d6*@n else 0",
            "let @n = d20 in if @n > 9 then 2d6*@n else 0",
        ),
        ("sum_highest(4d6,3)", "sum_highest(4d6,3)+sum_highest(4d6,3)"),
        ("let @p = 4d6 in sum_highest(@p,3)", "ambiguous"),
        (
            "let @p = 2d20 in if highest(@p) > 9 then d6+lowest(@p) else 0",
            "let @p = 2d20 in if highest(@p) > 9 then 2d6+lowest(@p) else 0",
        ),
        ("2+d10>=8", "2+(2d10)>=8"),
        ("if d20 >= 10 then d8 else repeat(d4, d6)", "if d20 >= 10 then 2d8 else repeat(d4, 2d6)"),
        ("table(d6, 1: d4, else: weighted(1: d8))", "table(d6, 1: 2d4, else: weighted(1: 2d8))"),
        (
            "let @n = d20, @d = d8, @k = d4 in if @n > 1 then @d+3d6k@k*0 else 0",
            "let @n = d20, @d = 2d8, @k = d4 in if @n > 1 then @d+(3d6k@k+3d6k@k)*0 else 0",
        ),
        (
            "let @a = 0, @b = 0, @c = 0 while @c < d4 do @a = @a+@b, @b = d6, @c = @c+d2 in @a",
            "let @a = 0, @b = 0, @c = 0 while @c < d4 do @a = @a+@b, @b = 2d6, @c = @c+d2 in @a",
        ),
        ("let @t = d6 in count(3d6 >= @t)", "let @t = d6 in count(6d6 >= @t)"),
        ("7", "7"),
        ("9223372036854775807d6", "overflow"),
    ] {
        assert_eq!(told(parse(host).multiply_dice(Part::Whole, 2)), expected, "{host}");
    }
    for (host, expected) in [
        ("if d6[fire] > 3 then d6[fire]+d8 else 0", "if d6[fire] > 3 then 2d6[fire]+d8 else 0"),
        (
            "let @n = d20 in if @n > 9 then (d6+@n)[fire] else 0",
            "let @n = d20 in if @n > 9 then (2d6+@n)[fire] else 0",
        ),
        ("let @d = d6[fire] in if @d > 3 then @d else 0", "ambiguous"),
        ("if d6[fire] > 3 then d8 else 0", "ambiguous"),
    ] {
        assert_eq!(told(parse(host).multiply_dice(Part::Label("fire"), 2)), expected, "{host}");
    }
    assert_eq!(told(parse("2d6k1+d4").multiply_dice(Part::Whole, 0)), "0+0d4");
    assert_eq!(told(parse("2d6k1").multiply_dice(Part::Whole, u32::MAX)), "limit");
}

#[test]
fn dice_are_added_and_taken_away() {
    for (host, part, more, expected) in [
        ("8d6[fire]+d4", Part::Label("fire"), 2, "10d6[fire]+d4"),
        ("let @d = 8d6 in @d[fire]+d4", Part::Label("fire"), 2, "let @d = 10d6 in @d[fire]+d4"),
        ("5d10k3", Part::Whole, -2, "3d10k3"),
        ("(@n)d6", Part::Whole, -1, "(@n-1)d6"),
        ("if d20 >= 15 then d8 else 0", Part::Term(0), 1, "if (2d20) >= 15 then d8 else 0"),
        (
            "if d20[hit] >= 15 then d8 else 0",
            Part::Label("hit"),
            1,
            "if (2d20)[hit] >= 15 then d8 else 0",
        ),
        ("count(d20>=11)*d6", Part::Whole, 1, "count(d20>=11)*2d6"),
        ("5d10k3", Part::Whole, -3, "out_of_range"),
        ("d6", Part::Whole, -2, "out_of_range"),
    ] {
        assert_eq!(told(parse(host).add_dice(part, more)), expected, "{host}");
    }
}

#[test]
fn a_modifier_is_added_without_running_into_another() {
    for (host, modifier, expected) in [
        ("2d6+d8[fire]+3", "r<=2", "2d6r<=2+d8r<=2[fire]+3"),
        ("2d20+5", " kh ", "2d20kh+5"),
        ("2d6r", "r2", "2d6r2r"),
        ("5d10!", ">=8", "5d10>=8!"),
        ("4d6k@n", "r", "4d6rk@n"),
        ("2d@sides", "kh", "2d(@sides)kh"),
        ("5d6dl1", "k2", "5d6dl1k2"),
        ("5d10>=8", "f1", "5d10>=8f1"),
        ("{d6,d8,d10}+1", "dl1", "{d6,d8,d10}dl1+1"),
        ("{d6,d8}kh", "!", "{d6!,d8!}kh"),
        ("0d0+30", "r<=2", "0d0+30"),
        ("d20+5>=15", "r1", "d20r1+5>=15"),
        ("4dF-1", "r", "(4dFr)-1"),
        ("max(d6,2)", "r1", "max((d6r1),2)"),
        ("if d6 >= 4 then 1 else 0", "r", "if d6 >= 4 then 1 else 0"),
        ("let @luck = 1 in d6", "r<=@luck", "ambiguous"),
        ("d6rr1", "r2", "invalid_modifier"),
        ("d6", "r7", "invalid_modifier"),
    ] {
        assert_eq!(told(parse(host).add_modifier(Part::Whole, modifier)), expected, "{host}");
    }
    for other in ["", "+5", "r1+5", "r1; d6", "r1;", "r1 # note", "r1[fire]", "0", "r1)"] {
        assert_eq!(told(parse("d6").add_modifier(Part::Whole, other)), "syntax", "{other}");
    }
}

#[test]
fn the_floored_expression_has_the_odds_of_the_floored_total() {
    let odds = parse("d8*1.5").floored().unwrap().odds(0, &Inputs::new()).unwrap();
    let totals: Vec<i64> = odds.outcomes().map(|(total, _)| total.floor()).collect();
    assert_eq!(
        (totals, odds.probability(4), odds.mean()),
        (vec![1, 3, 4, 6, 7, 9, 10, 12], 0.125, 6.5)
    );
    assert_eq!(
        told(parse("d6; 2xd6/2; let @a = d6/2 in @a; if d6/2 > 1 then \"a\" else \"b\"").floored()),
        "d6; 2xfloor(d6/2); let @a = d6/2 in floor(@a); if d6/2 > 1 then \"a\" else \"b\""
    );
}

#[test]
fn a_line_that_grows_past_a_limit_is_refused_by_name() {
    let (wide, long) = (parse(&["@x"; 1000].join("+")), parse(&["d6"; 1000].join("+")));
    assert_eq!(wide.substitute("x", &long).unwrap_err().kind(), ErrorKind::Limit);
    let error = parse("d6").add_modifier(Part::Whole, "k2").unwrap_err();
    assert_eq!(
        error.message(),
        "this would give `(d6k2)`, which is refused: cannot keep 2 of only 1"
    );
}

fn seeded(rule: &Expression, rng: &mut DiceRng) -> Option<Total> {
    rule.roll_with(rng, &inputs()).ok()
}

/// The highest faces give a roll the same value each time, as a variable has.
#[test]
fn a_substituted_roll_acts_as_a_variable_with_its_value() {
    let values =
        ["2", "d4-3", "3d6>=5", "5d6!!6>=8", "d6>=7", "let @z = d2 in @z", "2d4k1>=2", "0"];
    let mut compared = 0;
    for (rule, value) in Rules::new(21, false).take(3000).zip(values.map(parse).iter().cycle()) {
        let Some(variable) = rule.variables().next() else { continue };
        let Ok(composed) = rule.substitute(variable, value) else { continue };
        let mut variables = vec![(variable, value.roll(&mut HighestFaces).unwrap().floor())];
        variables.extend(VARIABLES);
        let roll = |rule: &Expression| {
            let rolled = rule.roll_with(&mut HighestFaces, &Inputs::new().variables(&variables));
            rolled.map_err(|error| error.kind())
        };
        assert_eq!(roll(&composed), roll(&rule), "{rule} with {value}: {composed}");
        compared += 1;
    }
    assert!(compared > 500, "{compared}");
}

#[test]
fn an_edit_that_changes_no_value_changes_no_roll() {
    let (same, mut compared) = (parse("@it"), 0);
    for (seed, rule) in (0..).zip(Rules::new(22, true).take(300)) {
        let roll = |rule: &Expression| {
            let mut rng = DiceRng::from_seed(seed);
            (seeded(rule, &mut rng), rng)
        };
        let parts = (0..rule.terms().len()).map(Part::Term).chain([Part::Whole]);
        for part in parts {
            let wrapped = rule.wrap(part, &same).unwrap_or_else(|error| panic!("{rule}: {error}"));
            let back = rule.add_dice(part, 1).and_then(|more| more.add_dice(part, -1));
            for edited in [Ok(wrapped), rule.add_modifier(part, "s"), back].into_iter().flatten() {
                assert_eq!(roll(&edited), roll(&rule), "{rule}: {edited}");
                compared += 1;
            }
        }
    }
    assert!(compared > 1500, "{compared}");
}

#[test]
fn a_rider_is_rolled_after_the_roll_and_added() {
    let rules: Vec<_> =
        Rules::new(23, true).take(1000).filter(|rule| rule.words(0).len() == 0).collect();
    for (seed, pair) in (0..).zip(rules.windows(2)) {
        let Ok(sum) = pair[0].plus(&pair[1]) else { continue };
        let mut rng = DiceRng::from_seed(seed);
        let parts = seeded(&pair[0], &mut rng).zip(seeded(&pair[1], &mut rng));
        let expected = parts.map(|(first, second)| first.to_f64() + second.to_f64());
        let found = seeded(&sum, &mut DiceRng::from_seed(seed)).map(Total::to_f64);
        assert_eq!(found.is_some(), expected.is_some(), "{sum}");
        assert!((found.unwrap_or(0.0) - expected.unwrap_or(0.0)).abs() < 1e-9, "{sum}");
    }
}

/// Every die of one size shows the same face, so the deciding faces stay the same however many dice are added.
struct BySize(u64);

impl FaceSource for BySize {
    fn draw(&mut self, die: Die<'_>) -> Result<u32, Error> {
        let mut rng = DiceRng::from_stream(self.0, die.sides().to_string());
        Ok(rng.next_int(0..die.sides().into())? as u32)
    }
}

fn by_size(rule: &Expression, seed: u64) -> Option<Outcome> {
    let (mut outcome, inputs) = (Outcome::new(), inputs().draw_limit(200));
    rule.roll_into(&mut BySize(seed), &inputs, &mut outcome).ok().map(|()| outcome)
}

/// What each condition and subject came to.
fn decisions(outcome: &Outcome) -> BTreeSet<(String, Total)> {
    let conditions =
        outcome.result(0).unwrap().terms().filter(|term| term.kind() == TermKind::Condition);
    conditions.map(|term| (term.text().replace(['(', ')'], ""), term.subtotal())).collect()
}

#[test]
fn doubling_or_wrapping_never_changes_which_branch_is_taken() {
    let (outers, mut compared) = (["@it//2", "@it*3", "max(0, @it-2)"].map(parse), 0);
    let rules = Rules::new(24, false).take(500).chain(Rules::labelled(25).take(500));
    for (seed, rule) in (0..).zip(rules) {
        for part in rule.labels().map(Part::Label).chain([Part::Whole]) {
            let edits = [rule.multiply_dice(part, 2), rule.wrap(part, &outers[seed as usize % 3])];
            for edited in edits.into_iter().flatten().filter(|edited| *edited != rule) {
                for seed in seed..seed + 3 {
                    let Some((old, new)) = by_size(&rule, seed).zip(by_size(&edited, seed)) else {
                        continue;
                    };
                    assert_eq!(decisions(&new), decisions(&old), "{rule}: {edited}");
                    compared += decisions(&old).len().min(1);
                }
            }
        }
    }
    assert!(compared > 2000, "{compared}");
}

/// The outer roll is odd, since a label that is only subtracted is wrapped as a loss.
#[test]
fn wrapping_a_label_gives_the_outer_roll_of_its_total() {
    let (outer, mut compared) = (parse("@it*abs(@it)"), 0);
    // A wrapped value may win or lose a `min`, a `max` or a keep that it did not before.
    let picks = |rule: &Expression| ["min(", "max(", "}k"].iter().any(|x| rule.text().contains(x));
    for (seed, rule) in (0..).zip(Rules::labelled(26).take(1500).filter(|rule| !picks(rule))) {
        let (Some(label), Some(old)) = (rule.labels().last(), by_size(&rule, seed)) else {
            continue;
        };
        let Ok(wrapped) = rule.wrap(Part::Label(label), &outer) else { continue };
        let Some(new) = by_size(&wrapped, seed) else { continue };
        let (old, new) = (old.result(0).unwrap(), new.result(0).unwrap());
        let share = old.label_total(label).unwrap().to_f64();
        let expected = old.total().to_f64() - share + share * share.abs();
        assert!((new.total().to_f64() - expected).abs() < 1e-9, "{rule}: {wrapped}: {new}");
        compared += usize::from(share.abs() > 1.0);
    }
    assert!(compared > 100, "{compared}");
}
