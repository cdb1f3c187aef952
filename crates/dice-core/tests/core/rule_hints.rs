//! Rules as a newcomer writes them, and where their hints lead.

use dice_core::{DiceRng, Expression, Inputs};

use crate::cases::refusals;
use crate::shorthand::parse;

/// What was written, the part of it that is wrong, and what the hint puts in its place.
const SLIPS: [[&str; 3]; 26] = [
    [r#"table(d6, 1-3: "a", else: "b")"#, "1-3", "1..3"],
    [r#"table(d6, 1 to 3: "a", else: "b")"#, "1 to 3", "1..3"],
    [r#"table(2d6, <7: "miss", 7..: "hit")"#, "<7", "..6"],
    [r#"table(2d6, ..9: "miss", 10+: "hit")"#, "10+", "10.."],
    [r#"table(2d6, ..9: "miss", >9: "hit")"#, ">9", "10.."],
    [r#"table(d100, 01..50: "a", 51..00: "b")"#, "51..00", "51..100"],
    [r#"table(d6, 1: "a", default: "b")"#, "default", "else"],
    [r#"table(d6, 1: miss, else: "hit")"#, "miss", r#""miss""#],
    ["table(d20, @ac..: 1, else: 0)", "@ac..", "(@ac).."],
    [r#"weighted(1/3: "common", 40: "rare")"#, "1/3", "(1/3)"],
    ["if 25% then 1 else 0", "25%", "chance(25%)"],
    ["if chance(25) then 1 else 0", "chance(25)", "chance(25%)"],
    ["if d100 <= 12.5 then 1 else 0", "d100 <= 12.5", "chance(12.5%)"],
    ["if d6 > 3 then 40..45 else 0", "40..45", "between(40, 45)"],
    [r#"weighted(2+@ac: "common", 40: "rare")"#, "2+@ac", "(2+@ac)"],
    ["if d20 > 1 && d6 > 1 then 1 else 0", "&&", "and"],
    ["d20 >= 11 || d20 >= 11", "||", "or"],
    ["if !@ac then 1 else 0", "!", "not"],
    ["if d20 >= ac then 1 else 0", "ac", "@ac"],
    ["let hit = d20 in 1", "hit", "@hit"],
    ["let @roll = d20 in roll+1", " roll", "@roll"],
    ["if d20 >= 11 then 2d6 ;", ";", "else 0"],
    ["if d20 >= 11 then 2d6 elif d20 > 1 then 1 else 0", "elif", "else if"],
    ["if 5d10 >= 8 then 1 else 0", "5d10 >= 8", "count(5d10 >= 8)"],
    ["if d8!>=4 then 1 else 0", "d8!>=4", "(d8!)>=4"],
    ["let @p = 6d6 in @p >= 5", "@p >= 5", "count(@p >= 5)"],
];

#[test]
fn a_hint_gives_the_text_that_mends_the_rule() {
    for [rule, wrong, right] in SLIPS {
        let error = Expression::parse(rule).unwrap_err();
        assert!(
            error.hint().unwrap().contains(&format!("`{right}`")),
            "{rule}: {:?}",
            error.hint()
        );
        let mended = parse(&rule.replace(wrong, &format!(" {right} ")));
        mended
            .roll_with(&mut DiceRng::from_seed(1), &Inputs::new().variables(&[("ac", 15)]))
            .unwrap();
    }
}

#[test]
fn each_recorded_refusal_has_a_hint_whose_examples_parse() {
    let mut examples = 0;
    for (rule, told) in refusals(include_str!("rule_refusals.txt")) {
        let hint = told.lines().nth(2).unwrap_or_else(|| panic!("{rule} has no hint"));
        for example in hint.split("as in `").skip(1).filter_map(|rest| rest.split('`').next()) {
            // A row or a binding is no roll by itself.
            if !example.starts_with("..") && !example.starts_with('@') {
                assert_eq!(Expression::parse(example).err(), None, "{example}");
                examples += 1;
            }
        }
    }
    assert!(examples > 50, "{examples}");
}
