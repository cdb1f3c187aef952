//! What part each die played.

use dice_core::{DiceRng, Inputs, Outcome, Role};

use crate::shorthand::{parse, roll_faces};

/// A sign for each die, with a space between results.
fn roles(notation: &str, faces: &[i64]) -> String {
    let outcome = roll_faces(notation, faces, &Inputs::new());
    let sign = |role| b"+-yn?."[Role::ALL.iter().position(|&one| one == role).unwrap()] as char;
    let signs = outcome.results().map(|result| result.roles().map(sign).collect::<String>());
    signs.collect::<Vec<_>>().join(" ")
}

#[test]
fn each_die_has_the_part_that_it_played() {
    let cases: &[(&str, &[i64], &str)] = &[
        ("2d6+1", &[3, 4], "++"),
        ("4d6k3 - -(d4 - d8)", &[1, 2, 3, 4, 1, 1], ".++++-"),
        ("30 - (if d20+5 >= 13 then d8+3 else 0)", &[15, 4], "?-"),
        ("30 - (d4)d6", &[2, 5, 3], "?--"),
        ("d20+5 >= 13", &[2], "?"),
        ("d20>=15", &[2], "?"),
        ("d20 // d4", &[9, 2], "+?"),
        ("max(d6, d8)", &[2, 5], ".+"),
        ("4d10>=8f1", &[8, 1, 5, 10], "yn.y"),
        ("9 - (3d10>=8f1)", &[8, 1, 5], "ny."),
        ("{d6+d4, d8}>=5", &[3, 3, 4], "yy."),
        ("weighted(1: d4, 1: d6)", &[2, 6], "?+"),
        ("table(d6, 1..3: d4, else: -d6)", &[5, 6], "?-"),
        ("d{\"a\",\"b\"}", &[1], "?"),
        ("repeat(d4, d6)", &[2, 1, 1], "?++"),
        ("count(6d6>=5)", &[1, 5, 2, 6, 4, 5], ".y.y.y"),
        ("sum_highest(4d6,3)", &[3, 6, 3, 4], "++.+"),
        ("sum_highest((d4)d6,1)", &[2, 3, 6], "?.+"),
        ("10 - lowest(4d6dl)", &[3, 6, 1, 4], "-..."),
        ("nth_highest(3d6, 2)", &[3, 6, 1], "+.."),
        ("sum_highest({d6,d8,d10}, 2)", &[5, 2, 7], "+.+"),
        ("set_size(5d6)", &[2, 5, 2, 5, 2], "y.y.y"),
        ("set_face(3d6)", &[2, 5, 2], "?.?"),
        ("straight(5d6)", &[2, 6, 3, 3, 4], "y.y.y"),
        ("count(2d{\"hit\",\"miss\"} == \"hit\")", &[2, 1], ".y"),
        ("if count(3d6>=5) >= 1 then d4 else 0", &[1, 6, 2, 3], ".?.+"),
        ("let @t = d6 in count(3d6>=@t)", &[4, 3, 4, 5], "?.yy"),
        ("let @p = 4d6 in count(@p>=5) - count(@p==1)", &[1, 5, 3, 6], "ny.y"),
        ("let @n = d20, @d = d8, @x = d4 in if @n > 9 then 30 - @d else @x", &[12, 3, 1], "?-."),
        ("let @n = d20 in if @n > 9 then @n else 0", &[12], "+"),
        ("let @t = 0 while @t < 7 do @t = @t + d6 in 20 - @t", &[4, 5], "--"),
        ("let @n = 0, @d = 0 while @d < 6 do @d = d6, @n = @n + 1 in @n", &[4, 6], "??"),
        ("repeat(2, highest(2d6))", &[1, 2, 4, 3], ".++."),
        ("count(2d6>=2); 2x count(2d6>=5)", &[2, 1, 2, 5, 6, 4], "y. .y y."),
    ];
    for (notation, faces, expected) in cases {
        assert_eq!(roles(notation, faces), *expected, "{notation}");
    }
}

#[test]
fn the_roles_explain_the_total() {
    let rules = [
        "sum_highest(3d6+2d8, 3) - (if d20 >= 11 then (d4)d6 else lowest(3d4))",
        "let @p = 6d6rr1 in count(@p>=5) - count(@p==2) + straight(4d8) + (4d10>=8f1)",
        "let @t = d6 while @t < 15 do @t = @t + 3d4kh in repeat(d4, 4d6k3 - set_size(4d4)) - @t",
    ];
    let (mut rng, mut outcome) = (DiceRng::from_seed(25), Outcome::new());
    for rule in rules.map(parse) {
        for _ in 0..200 {
            rule.roll_into(&mut rng, &Inputs::new(), &mut outcome).unwrap();
            let result = outcome.result(0).unwrap();
            let given = result.dice().zip(result.roles()).map(|(die, role)| match role {
                Role::Adds => die.value(),
                Role::Subtracts => -die.value(),
                Role::CountsFor => 1,
                Role::CountsAgainst => -1,
                _ => 0,
            });
            assert_eq!(result.total(), given.sum::<i64>(), "{result}");
        }
    }
}
