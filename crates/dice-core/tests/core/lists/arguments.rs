//! A reference means what its line means, with each argument in the place of a variable.

use dice_core::ErrorKind::{Ambiguous, Syntax, UnknownName};
use dice_core::{Inputs, SuppliedFaces};

use super::{assert_reads, assert_refuses, read};

const LINES: &str = r#"
Attack =
    let @n = d20
    in if @n == 20 then @weapon + @weapon
    else if @n + @hit >= 15 then @weapon
    else 0
Save = d20 + @bonus
Raised = let @str = @str + 2 in @str * @str
Check = if @lucky or not @calm then 2d20kh else d20
Keep = (@n)d@sides k@best
Same = @it
Enough = if @hits >= 2 then 1 else 0
Hits = 5d10>=8
Net = (3d10>=8f1) + 1
Many = roll("Hits") >= 2
Wild = 5d6!!6>=8
Both = {d20+5, d20+3}>=15
Second try = d6>=4r1
Hit = d20>=11
"#;

/// Checks the total that all of `faces` give, as a line of the list and as notation from outside it.
/// Every variable that is left is 3.
#[track_caller]
fn assert_rolls(notation: &str, faces: &[i64], total: i64) {
    let list = read(&format!("{LINES}X =\n {}", notation.replace('\n', "\n ")));
    assert_eq!(list.bad_lines(), [], "{notation}");
    for expression in [list.find("X").unwrap().expression(), &list.resolve(notation).unwrap()] {
        let (mut faces, values) =
            (SuppliedFaces::new(faces), vec![3; expression.variables().len()]);
        let rolled = expression.roll_with(&mut faces, &Inputs::new().slots(&values));
        assert_eq!((rolled, faces.finish()), (Ok(total.into()), Ok(())), "{}", expression.text());
    }
}

#[test]
fn an_argument_is_rolled_at_each_use_of_its_variable() {
    let sword = r#"roll("Attack", weapon: d8+3, hit: @bonus)"#;
    assert_rolls(sword, &[20, 1, 8], 15);
    assert_rolls(sword, &[12, 5], 8);
    assert_rolls(sword, &[11], 0);
    assert_rolls(r#"let @w = d8 in roll("Attack", weapon: @w)"#, &[5, 20], 10);
    assert_rolls(r#"let @bonus = d4 in roll("Save", bonus: @bonus) + @bonus"#, &[2, 10], 14);
    assert_rolls(r#"roll("Save", bonus: 1) - roll("Save")"#, &[10, 4], 4);
    assert_rolls(r#"roll("Raised", str: d4)"#, &[3], 25);
    assert_rolls(r#"roll("Keep", best: 1+1, sides: 8, n: d4)"#, &[3, 8, 1, 5], 13);
}

#[test]
fn an_argument_is_any_notation_of_one_result() {
    assert_rolls(r#"roll("Save", bonus: roll("Save", bonus: max(d4, 2)))"#, &[10, 5, 1], 17);
    assert_rolls(r#"roll("Save", bonus: d6r1,2)"#, &[10, 2, 5], 15);
    assert_rolls(r#"roll("Save", bonus: let @a = d4, @b = 2 in @a * @b)"#, &[10, 3], 16);
    assert_rolls(r#"roll("Save", bonus: table(d2, 1: 5, else: 7)[a, b: )])"#, &[10, 2], 17);
    assert_rolls(r#"roll("Attack", hit: 0, weapon: let @n = d4 in @n * @n)"#, &[15, 3], 9);
    assert_rolls(
        "roll(\"Attack\", # one\n hit: 5, # two, x: 1\n weapon: d8 # three\n)",
        &[10, 6],
        6,
    );
    assert_rolls("roll（“Save”，ｂonus：２）", &[10], 12);
    assert_reads("S = d6+@b\nX,\"roll(\"\"S\"\", b: 2)\"", Some("X"), "(d6+(2))");
    assert_reads("S = d6+@b\nroll(\"S\", b: 2)", None, "(d6+(2))");
}

#[test]
fn an_argument_decides_a_condition_as_a_variable_would() {
    assert_rolls(r#"roll("Check", lucky: 1, calm: 1)"#, &[4, 17], 17);
    assert_rolls(r#"roll("Check", lucky: 0, calm: 2)"#, &[4], 4);
    assert_rolls(r#"roll("Check", lucky: 2d10>=8f1, calm: 1)"#, &[7, 7, 4], 4);
    assert_rolls(r#"roll("Check", lucky: 0, calm: d6 > 3)"#, &[2, 4, 17], 17);
}

#[test]
fn a_bad_argument_is_placed_in_the_line_as_typed() {
    for (line, kind, words) in [
        (r#"roll("Attack", «Hit»: 2)"#, UnknownName, "it takes `hit`, `weapon`"),
        (r#"roll("Attack", «n»: 2)"#, UnknownName, "no variable `@n`"),
        (r#"roll("Hits", «n»: 2)"#, UnknownName, "no variables"),
        (r#"roll("Save", bonus: «roll("Nothing")»)"#, UnknownName, "`Nothing`"),
        (r#"roll("Save", bonus: 1, «bonus»: 2)"#, Syntax, "twice"),
        (r#"roll("Save", «bonus»: )"#, Syntax, "no value"),
        (r#"roll("Save", bonus: 1 + «2d»)"#, Syntax, "no sides"),
        (r#"roll("Keep", best: «d»4)"#, Syntax, "cannot have dice"),
        (r#"«roll»("Save", 2)"#, Syntax, "hit: 5"),
        (r#"«roll»("Save", @bonus: 2)"#, Syntax, "hit: 5"),
        (r#"«roll»("Save", bonus = 2)"#, Syntax, "hit: 5"),
        (r#"«roll»("Save", bonus: (2)"#, Syntax, "hit: 5"),
    ] {
        assert_refuses(&format!("{LINES}X = {line}"), kind, words);
    }
}

#[test]
fn a_let_never_captures_a_variable_of_another_line() {
    let pass = r#"`roll("Save", bonus: @bonus)`"#;
    for (line, words) in [
        (r#"let @bonus = d4 in «roll("Save")»"#, pass),
        (r#"let @bonus = d4, @b = «roll("Save")» in @b"#, pass),
        (r#"let @bonus = 0 while @bonus < 9 do @bonus = «roll("Save")» in @bonus"#, pass),
        (r#"let @hit = d4 in «roll("Attack", weapon: d8)»"#, "hit: @hit"),
        (r#"roll("Same", it: let @bonus = d4 in «roll("Save")»)"#, pass),
        (r#"roll("Attack", hit: «@n»)"#, "`let` in `Attack`"),
        (r#"let @n = d4 in roll("Attack", hit: 1 + «@n»)"#, "`let` in `Attack`"),
        (r#"roll("Attack", weapon: «roll("Keep")»)"#, "`let` in `Attack`"),
    ] {
        assert_refuses(&format!("{LINES}X = {line}"), Ambiguous, words);
        let outside = read(LINES).resolve(&line.replace(['«', '»'], ""));
        assert_eq!(outside.unwrap_err().kind(), Ambiguous, "{line}");
    }
    assert_rolls(r#"let @n = d4 in roll("Attack", weapon: 1) + @n"#, &[2, 12], 3);
}

#[test]
fn a_count_stays_a_count_in_a_condition() {
    for condition in [
        r#"roll("Hits") >= 2"#,
        r#"((roll("Hits")) + 0) >= 2"#,
        r#"not roll("Hits") < 2"#,
        r#"1 < 2 and roll("Hits") >= 2"#,
        r#"1 > 2 OR roll("Hits") >= 2"#,
        "( # why\n\n roll(\"Hits\") >= 2)",
        r#"roll("Many")"#,
        r#"roll("Same", it: 5d10>=8) >= 2"#,
        r#"roll("Enough", hits: roll("Hits")) == 1"#,
    ] {
        let rule = format!("if {condition} then 7 else 0");
        assert_rolls(&rule, &[8, 1, 1, 10, 1], 7);
        assert_rolls(&rule, &[7, 7, 7, 10, 7], 0);
    }
    assert_rolls(r#"if roll("Net") == 1 then 7 else 0"#, &[9, 1, 5], 7);
    assert_rolls(r#"if roll("Wild") == 0 then 7 else 0"#, &[5, 5, 5, 5, 5], 7);
    assert_rolls(r#"if roll("Both") == 2 then 7 else 0"#, &[10, 12], 7);
    assert_rolls(r#"if roll("Second try") then 7 else 0"#, &[1, 4], 7);
    assert_rolls(r#"if roll("Hit") then 7 else 0"#, &[11], 7);
    let until = r#"let @t = 0 while roll("Hits") < 2 do @t = @t + 1 in @t"#;
    assert_rolls(until, &[7, 7, 7, 7, 7, 8, 8, 1, 1, 1], 1);
    assert_refuses(&format!("{LINES}X = if «roll(\"Hits\")» then 1 else 0"), Ambiguous, "> 0");
}
