extends RefCounted
## A refusal gives its cause, never passes for a total, and never stops the engine.


func test_bad_text_gives_its_message_hint_and_place(t):
	var expression = DiceExpression.parse("d4[é🎲]+2d6 x 5")
	t.invalid(expression, "ambiguous")
	var error = expression.get_error()
	t.equal(error.notation.substr(error.start, error.end - error.start), "x")
	t.holds("2d6*5" in error.hint and "multiply" in error.message, str(error))
	t.equal(expression.notation, "d4[é🎲]+2d6 x 5")
	t.holds(DiceExpression.parse("d6").get_error() == null)


func test_a_refusal_travels_along_a_chain_and_is_logged_once(t):
	var bad = DiceExpression.parse("2d6 x 5")
	var good = DiceExpression.parse("d6")
	t.refused(bad.roll(DiceRng.new()), "2d6*5")
	t.refused(good.plus(bad).multiply_dice(2).odds().at_least(8), "2d6*5")
	t.refused(bad.roll_outcome(DiceRng.new()).reroll([0], DiceRng.new()).get_total(), "2d6*5")
	t.refused(good.odds().beats(bad.odds()), "2d6*5")
	DiceChecksum.new().add_outcome(bad.replay([]))
	t.refused(null, "2d6*5")
	t.refused(bad.get_variables(), "2d6*5")
	t.refused(DiceRoll.parse("4d6k3").to_expression().roll(DiceRng.new()), "4d6k3")
	t.invalid(good.add_modifier("k2").duplicate(), "syntax")


func test_a_roll_is_refused_with_its_cause(t):
	var rng = DiceRng.from_seed(1)
	var attack = DiceExpression.parse("d20+@hit")
	t.refused(attack.roll(rng), "`@hit`")
	t.refused(attack.roll_with(rng, {"hit": NAN}), "NaN")
	t.refused(attack.roll_with(rng, {"hit": [7]}), "not `Array`")
	t.refused(attack.roll_with(rng, {"hit": attack}), "substitute")
	t.refused(attack.roll_with(rng, {"hit": 1e19}), "too large")
	t.refused(DiceExpression.parse("2xd6").roll(rng), "2 results")
	var lowest = DiceExpression.parse("d1*@x")
	t.refused(lowest.roll_with(rng, {"x": DiceError.REFUSED}), "lowest `int`")
	t.refused(lowest.roll_into(rng, DiceOutcome.new(), {"x": DiceError.REFUSED}), "lowest `int`")
	t.refused(DiceExpression.parse("-9223372036854775807-d1").roll(rng), "lowest `int`")
	t.equal(rng.get_draw_count(), 0)


func test_a_near_miss_names_the_match(t):
	var rule = DiceExpression.parse("let @hit = d20 >= @ac in @hit*(d6[fire]+d4[cold iron])")
	var outcome = rule.roll_outcome(DiceFaces.highest(), {"ac": 10})
	t.refused(outcome.get_label_total("Fire"), '"fire"')
	t.refused(outcome.get_label_total("coldiron"), '"cold iron"')
	t.refused(outcome.get_named("Hit"), '"hit"')
	t.refused(outcome.get_named("@hit"), '"hit"')
	t.refused(rule.odds_of("Hit", {"ac": 10}).get_mean(), "`@hit`")
	t.refused(rule.roll_with(DiceRng.new(), {"AC": 10}), "`@ac`")
	var half = DiceExpression.parse("@it//2")
	t.refused(rule.substitute("AC", half).get_variables(), "ac")
	for edit in [rule.wrap.bind(half, "Fire"), rule.add_dice.bind(1, &"Fire")]:
		t.refused(edit.call().get_labels(), '"fire"')
	for edit in [rule.multiply_dice.bind(2, "FIRE"), rule.add_modifier.bind("!", " fire")]:
		t.refused(edit.call().get_labels(), '"fire"')
	t.equal([outcome.get_label_total("acid"), outcome.get_named("crit")], [0, null])
	t.equal(rule.wrap(half, "acid").notation, rule.notation)


func test_a_source_must_be_one(t):
	var d6 = DiceExpression.parse("d6")
	t.refused(d6.roll(null), "null")
	t.refused(DiceRoll.parse("d6").roll(null), "null")
	t.refused(d6.roll_with(null), "null")
	t.refused(d6.roll_with(d6), "`DiceExpression`")
	t.refused(d6.roll_with(DiceFaces.new().then(DiceFaces.new())), "`DiceFaces`")
	t.refused(d6.roll(DiceRng.from_state("01ff")), "82 hex digits")


func test_numbers_are_checked(t):
	var rng = DiceRng.from_seed(1)
	var d6 = DiceExpression.parse("d6")
	t.refused(rng.randi_range(5, 4), "from 5 to 4")
	t.refused(rng.pick_weighted([1, -1]), "-1")
	t.refused(d6.odds().at_least(NAN), "NaN")
	t.refused(d6.roll_outcome(DiceFaces.lowest()).get_total(1), "no result 1")
	t.invalid(d6.odds({}, -1), "out_of_range")
	t.invalid(d6.multiply_dice(-1), "out_of_range")
	t.invalid(d6.add_dice(1, Vector2.ONE), "invalid_argument")
	t.invalid(DiceRoll.create(1, (1 << 32) + 6), "out_of_range")
	var fixed = [1, 2, 3]
	fixed.make_read_only()
	rng.shuffle(fixed)
	t.refused(null, "read-only")
	t.equal(rng.get_draw_count(), 0)


func test_limits_apply_and_pass_to_what_is_composed(t):
	var pool = DiceExpression.parse("10d6k3")
	pool.draw_limit = 5
	pool.work_limit = 10
	t.invalid(pool.floored().roll_outcome(DiceRng.new()), "limit")
	t.invalid(pool.odds(), "too_complex")
	pool.draw_limit = -1
	t.refused(pool.roll(DiceRng.new()), "`draw_limit`")


func test_a_list_that_cannot_be_read_says_why(t):
	t.refused(DiceRollList.open("res://missing.txt").find("Fireball").roll(DiceRng.new()), "export")
	t.invalid(DiceRollList.from_bytes([0, 1, 2, 0, 0]), "encoding")


func test_the_log_escapes_control_characters(t):
	DiceExpression.parse("d6+\u001b[31m").roll(DiceRng.new())
	var errors = t.take_errors()
	t.holds(errors.size() == 1 and not "\u001b" in errors[0], errors)
