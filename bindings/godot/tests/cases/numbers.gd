extends RefCounted
## Variables that are fractions, and the dice of chances, ranges and deals.


func test_a_variable_is_a_float_or_exact_text(t):
	var rule = DiceExpression.parse("@mult")
	var read = func(value): return rule.replay([], {"mult": value}).get_variables().mult
	var given = [1.25, 0.1 + 0.2, 1.0 / 3, Vector2(1.15, 0).x, "1.25", &"-10/8", "7"]
	t.equal(given.map(read), ["5/4", "3/10", "1/3", "23/20", "5/4", "-5/4", 7])
	for value in [NAN, INF, 1e-30, "12%", "1/0", Vector2.ONE]:
		t.invalid(rule.odds({"mult": value}), "invalid_argument")
		t.refused(rule.roll_with(DiceRng.new(), {"mult": value}), "`@mult`")
	t.invalid(DiceExpression.parse("(@n)d6").odds({"n": 1.5}), "out_of_range")


func test_a_fraction_outlives_json_a_replay_and_a_reroll(t):
	var rule = DiceExpression.parse("d6*@mult")
	var outcome = rule.replay([1], {"mult": "700001/10007"})
	var sent = DiceOutcome.new()
	sent.record = JSON.parse_string(JSON.stringify(outcome.record))
	for copy in [sent, str_to_var(var_to_str(outcome)), rule.replay([1], outcome.get_variables())]:
		t.equal(copy.reroll([0], DiceFaces.of([2])).get_exact(), "1400002/10007")


func test_a_chance_a_range_and_a_deal_have_dice_of_their_own(t):
	var rule = DiceExpression.parse("chance(1 in 8) * between(40, 45) + deal(2, 4: 2..14)")
	var outcome = rule.replay([8, 4, 52, 1])
	t.equal(outcome.get_total(), 59)
	for terms in [rule.get_terms(), outcome.get_terms()]:
		t.equal(terms.map(func(term): return str(term.kind)), ["chance", "between", "deal"])
	var dice = outcome.get_dice()
	t.equal(dice.map(func(die): return die.sides), [8, 6, 52, 51])
	t.equal(dice.slice(1).map(func(die): return die.value), [43, 14, 2])
	t.holds(dice[0].is_success)
	t.invalid(outcome.reroll([2], DiceRng.new()), "out_of_range")
	t.equal(rule.roll_outcome(DiceFaces.of([8, 4, 52])).get_error().needed_sides, 51)
