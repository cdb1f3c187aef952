//! The smallest inputs of the faults that the targets in `fuzz/` found, and of their kin.

use dice_core::{ErrorKind, Expression, Inputs, SuppliedFaces, Total};

#[test]
fn a_summary_is_refused_when_a_fraction_between_its_bounds_overflows() {
    for notation in [
        "(d3-1)/2+4611686018427387904",
        "(d3-1)*0.5-4611686018427387906",
        "(d3+1)/2*3074457345618258603",
        "(d3-1)/2/4611686018427387904",
    ] {
        let (expression, inputs) = (Expression::parse(notation).unwrap(), Inputs::new());
        let roll = |face| expression.roll(&mut SuppliedFaces::new(&[face]));
        assert!(roll(1).is_ok() && roll(3).is_ok(), "{notation}");
        assert_eq!(roll(2).unwrap_err().kind(), ErrorKind::Overflow, "{notation}");
        let summary = expression.summary(0, &inputs).map_err(|error| error.kind());
        assert_eq!(summary, Err(ErrorKind::Overflow), "{notation}");
    }
}

#[test]
fn a_summary_is_given_when_every_roll_just_fits() {
    for (notation, min, max) in [
        ("-d6-@lowest", Total::from(i64::MAX - 5), Total::from(i64::MAX)),
        ("d{0,2}/@lowest", Total::new(-1, 1 << 62).unwrap(), Total::ZERO),
        ("d{0,2}/2+4611686018427387904", Total::from(1 << 62), Total::from((1 << 62) + 1)),
    ] {
        let expression = Expression::parse(notation).unwrap();
        let inputs = Inputs::new().variables(&[("lowest", i64::MIN)]);
        let summary = expression.summary(0, &inputs).unwrap();
        assert_eq!((summary.min(), summary.max()), (Some(min), Some(max)), "{notation}");
    }
}

#[test]
fn a_separator_inside_a_quoted_cell_does_not_hide_its_fault() {
    for cell in ["10\t +1", "10; 1", "max(1, 2)"] {
        let list = dice_core::RollList::from_bytes(format!("A,\"{cell}\"").as_bytes()).unwrap();
        let bad = &list.bad_lines()[0];
        assert_eq!((bad.name(), bad.error().kind()), (Some("A"), ErrorKind::Ambiguous), "{cell}");
    }
}

#[test]
fn a_space_that_parts_a_face_from_a_count_is_printed() {
    for (notation, printed) in
        [("d44r4\t<>4", "d44r4 <>4"), ("3d8x3 = 8", "3d8x3 =8"), ("5d10r1 >= 8", "5d10r1>=8")]
    {
        let expression = Expression::parse(notation).unwrap();
        assert_eq!((expression.to_string(), printed.parse()), (printed.into(), Ok(expression)));
    }
}

#[test]
fn odds_overflow_with_the_roll_when_only_readers_use_the_total_of_a_pool() {
    let (most, half) = (i64::MAX, i64::MAX / 2);
    for (notation, h, overflows) in [
        ("sum_highest({(2d6), 58+1, @h}, 1)", most, true),
        ("sum_highest({(2d6), 58+1, @h}, 1)", most - 70, true),
        ("sum_highest({(2d6), 58+1, @h}, 1)", most - 71, false),
        ("highest({d6, @h, @h}kh)", most, false),
        ("highest({d6, @h, @h}kh2)", half + 1, true),
        ("let @p = {d6, @h} in count(@p > 3) + count(@p > 4)", most - 5, true),
        ("lowest({d2/@h, 1/(@h-1)})", (1 << 32) + 1, true),
        ("lowest({d2/@h, 1/(@h-1)})", 1 << 30, false),
        ("highest(2d{1,9223372036854775807}) + @h", 0, true),
        ("highest(d{1,9223372036854775807} + d6[fire]) + @h", 0, true),
        ("highest(d{9223372036854775807} + (d6 + d{-9})) + @h", 0, false),
        ("highest(d{9223372036854775807} + d6 + d{-9}) + @h", 0, true),
        ("let @p = {@h, 0}, @r = {d6, @h}, @q = @p+@r in highest(@q)", half, true),
        ("let @p = {@h, 0}, @r = {d6, @h}, @q = @p+@r in highest(@q)", half - 3, false),
        ("let @r = {d6, @h}, @q = @r+{@h, 1} in highest(@q)", half, true),
        ("let @r = d{1,4611686018427387904}, @q = @r+@r in highest(@r) + @h", 0, true),
        ("let @r = 2d6min(@h), @q = @r+@r in highest(@r)", half, true),
        ("highest(deal(2, 2: 9223372036854775807)) + @h", 0, true),
    ] {
        let (expression, values) = (Expression::parse(notation).unwrap(), [h]);
        let (inputs, kind) = (Inputs::new().slots(&values), |error: dice_core::Error| error.kind());
        let roll = expression.roll_with(&mut dice_core::HighestFaces, &inputs).err().map(kind);
        let odds = expression.odds(0, &inputs).err().map(kind);
        let expected = overflows.then_some(ErrorKind::Overflow);
        assert_eq!((roll, odds), (expected, expected), "{notation} with {h}");
    }
}
