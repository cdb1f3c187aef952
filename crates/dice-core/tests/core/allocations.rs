use allocation_counter::measure;
use dice_core::{DiceRng, DiceRoll, Expression, Inputs, Outcome, Total};

#[test]
fn a_dice_roll_never_allocates() {
    let allocated = measure(|| {
        let roll: DiceRoll = "100d6+5".parse().unwrap();
        let mut rng = DiceRng::from_seed(1);
        roll.roll(&mut rng);
        roll.roll_faces(&mut rng, &mut [0; 100]).unwrap();
    });
    assert_eq!(allocated.count_total, 0);
}

#[test]
fn a_warm_expression_never_allocates() {
    let inputs = Inputs::new().variables(&[("n", 7.0), ("x", 12.3456789)]);
    let mut outcome = Outcome::new();
    for notation in [
        "2d6+5",
        "100d20!x3,5Rk10sd",
        "5d10>=@n!f1",
        "max({d6[a],d8,2d4}kh2/3, d%); 50xd20",
        "5000d6e6k@n",
        "if chance(@x%) then clamp(between(@n, 45) * @x, 1, 99.5) else d100 <= @x*1.2",
        "weighted(94.3: 1, @x: 2, (1/@n): 3) + weighted(0.5: 1, 0.25: 2)",
        r#"let @h = deal(300, @n: 1..100) in set_size(@h) + count(deal(@n, 9: "a", "b"+"a") == "a")"#,
        "(@n)d20x2,4,6,8,10,12dl1dh1dl1",
        "let @d = d20 in if @d == 20 then 4d6[fire] else table(@d, (@n)..: 2d6, else: 0)",
        r#"let @p = 300d6e + {d4, d8}, @s = 99d{"a", "a"+"b"} in straight(@p) + count(@s == "a")"#,
        r#"9x let @t = 0 while @t < 99 do @p = 3d6, @t = @t + highest(@p) in weighted(@t: "a", 9: "b")"#,
    ] {
        let expression = Expression::parse(notation).unwrap();
        let mut totals = vec![Total::ZERO; expression.result_count()];
        let mut rolls = || {
            let mut rng = DiceRng::from_seed(1);
            for _ in 0..5 {
                expression.roll_totals(&mut rng, &inputs, &mut totals).unwrap();
                expression.roll_into(&mut rng, &inputs, &mut outcome).unwrap();
            }
        };
        rolls();
        assert_eq!(measure(rolls).count_total, 0, "{notation}");
    }
}

#[test]
fn a_huge_pool_is_refused_before_it_is_allocated() {
    let expression = Expression::parse("2000000000d8k1").unwrap();
    let allocated = measure(|| {
        expression
            .roll_into(&mut DiceRng::from_seed(1), &Inputs::new(), &mut Outcome::new())
            .unwrap_err();
    });
    assert!(allocated.bytes_total < 4096, "{allocated:?}");
}
