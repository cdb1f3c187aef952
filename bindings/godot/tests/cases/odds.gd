extends RefCounted
## Odds, summaries and simulations.


func test_odds_answer_for_whole_totals_and_fractions(t):
	var thirds = DiceExpression.parse("d6/3").odds_exact()
	t.near(thirds.probability(1.0 / 3.0), 1.0 / 6.0)
	t.near(thirds.probability(0.5), 0.0)
	t.near(thirds.at_least(0.5), 5.0 / 6.0)
	t.near(thirds.at_most(1.5), 4.0 / 6.0)
	t.near(thirds.between(0.5, 4.0 / 3.0), 3.0 / 6.0)
	t.equal([thirds.at_least(INF), thirds.at_most(INF), thirds.at_least(-1e30)], [0.0, 1.0, 1.0])
	var d4 = DiceExpression.parse("d4").odds()
	t.equal(d4.get_totals(), [1.0, 2.0, 3.0, 4.0])
	t.equal(d4.get_probabilities(), [0.25, 0.25, 0.25, 0.25])
	t.equal([d4.quantile(0.5), d4.beats(d4), d4.ties(d4)], [2.0, 0.375, 0.25])
	var attack = DiceExpression.parse("d4; let @hit = d20 >= @ac in @hit*d6")
	t.near(attack.odds_of("hit", {"ac": 15}, 1).probability(1), 0.3)


func test_odds_are_those_of_the_roll_of_the_same_name(t):
	var half = DiceExpression.parse("8d6/2")
	# Of the 1,679,616 throws of 8d6, these many are at most 29, and at most 28.
	t.near(half.odds().at_most(14), 1041073.0 / 1679616.0)
	t.near(half.odds_exact().at_most(14), 907785.0 / 1679616.0)
	var small = DiceExpression.parse("-d4/@by")
	var rolled = [[], []]
	for face in [4, 3, 2, 1]:
		rolled[0].append(small.roll_with(DiceFaces.of([face]), {"by": 2}))
		rolled[1].append(small.roll_exact(DiceFaces.of([face]), {"by": 2}))
	t.equal(rolled, [[-2, -2, -1, -1], [-2.0, -1.5, -1.0, -0.5]])
	t.equal(small.odds({"by": 2}).get_totals(), [-2.0, -1.0])
	t.equal(small.odds_exact({"by": 2}).get_totals(), rolled[1])
	var rule = DiceExpression.parse("let @half = d2/2 in @half")
	t.equal(rule.roll_outcome(DiceFaces.of([1])).get_named("half"), 0.5)
	t.equal(rule.odds_of("half").get_totals(), [0.5, 1.0])


func test_a_bound_that_is_unknown_is_told_from_none(t):
	var none = DiceExpression.parse("d6!").odds()
	t.equal([none.get_max(), none.knows_bounds()], [INF, true])
	var unknown = DiceExpression.parse("let @n = d6! in @n*@n-@n").odds()
	t.equal([unknown.get_max(), unknown.knows_bounds()], [INF, false])


func test_odds_say_what_they_leave_out(t):
	var odds = DiceExpression.parse("d2!").odds()
	# Every total past the last is odd, and needs one more 2 than the one before it.
	var tail = 0.5 ** ceilf(odds.get_totals()[-1] / 2.0)
	t.near(odds.get_omitted(), tail, tail * 1e-6)
	t.equal(DiceExpression.parse("2d6").odds().get_omitted(), 0.0)


func test_a_summary_needs_no_odds(t):
	var huge = DiceExpression.parse("d4; 10000d1000+@x")
	var summary = huge.summary({"x": 2}, 1)
	t.equal(
		[summary.get_min(), summary.get_mean(), summary.get_max()], [10002.0, 5005002.0, 10000002.0]
	)
	t.invalid(huge.odds({"x": 2}, 1), "too_complex")
	var half = DiceExpression.parse("d4/2")
	t.equal([half.summary().get_mean(), half.summary_exact().get_mean()], [1.0, 1.25])
	var open = DiceExpression.parse("-d6!").summary()
	t.equal([open.get_min(), open.get_max(), open.knows_bounds()], [-INF, -1.0, true])
	t.invalid(huge.summary({}, 1), "missing_variable")
	t.invalid(huge.summary({"x": 2}, 2), "out_of_range")


func test_a_simulation_counts_what_is_rolled(t):
	var line = DiceExpression.parse("d6; d4/@by")
	var floored = line.simulate(42, 40_000, {"by": 2}, 1)
	var exact = line.simulate_exact(42, 40_000, {"by": 2}, 1)
	t.equal(floored.get_totals(), [0.0, 1.0, 2.0])
	t.equal(exact.get_totals(), [0.5, 1.0, 1.5, 2.0])
	t.equal(
		floored.get_counts(), [exact.count(0.5), exact.count(1) + exact.count(1.5), exact.count(2)]
	)
	t.equal([floored.get_trials(), floored.count(3)], [40_000, 0])
	t.near(floored.get_mean(), 1.0, 0.02)
	t.near(floored.get_std_dev(), sqrt(0.5), 0.02)
	t.near(exact.at_least(1), 0.75, 0.02)
	t.near(exact.at_most(1.2), 0.5, 0.02)
	t.holds(line.simulate(43, 40_000, {"by": 2}, 1).get_counts() != floored.get_counts())
	t.invalid(line.simulate(42, 10, {"by": 0}), "division_by_zero")
	t.invalid(line.simulate(42, 1.5, {"by": 2}), "invalid_argument")
	t.invalid(line.simulate(42, -1, {"by": 2}), "out_of_range")
	t.refused(floored.count("1"), "must be a number")
