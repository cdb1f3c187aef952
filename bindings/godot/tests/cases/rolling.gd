extends RefCounted
## Sources, outcomes, lists and the operations that compose a roll.


func test_variables_are_integers_booleans_or_floats(t):
	var sum = DiceExpression.parse("@a+@b+@c")
	var rng = DiceRng.from_seed(1)
	t.equal(sum.roll_with(rng, {"a": 1, &"b": true, "c": 40.0, "unused": "text"}), 42)
	t.equal(sum.roll_with(rng, JSON.parse_string('{"a": 1, "b": 2, "c": -4}')), -1)
	var typed: Dictionary[StringName, int] = {a = 1, b = 2, c = 3}
	t.equal(sum.roll_with(rng, typed), 6)


func test_godots_generator_gives_the_faces_of_randi_range(t):
	var ours = RandomNumberGenerator.new()
	var theirs = RandomNumberGenerator.new()
	theirs.seed = ours.seed
	var damage = DiceExpression.parse("d20+d6*100")
	for _each in 50:
		t.equal(damage.roll_with(ours), theirs.randi_range(1, 20) + theirs.randi_range(1, 6) * 100)
	t.equal(DiceRoll.parse("d8").roll_with(ours), theirs.randi_range(1, 8))
	var wide = DiceExpression.parse("d1+d1000000")
	t.equal(wide.roll_with(ours), theirs.randi_range(1, 1) + theirs.randi_range(1, 1_000_000))
	t.equal(ours.state, theirs.state)


func test_a_refused_roll_leaves_its_source_as_it_was(t):
	var fails = DiceExpression.parse("3d6/(d1-1)")
	for rng in [DiceRng.from_seed(1), RandomNumberGenerator.new()]:
		var before = rng.state
		var faces = DiceFaces.of([4]).then(rng)
		t.invalid(fails.roll_outcome(rng), "division_by_zero")
		t.invalid(fails.roll_outcome(faces), "division_by_zero")
		t.equal([rng.state, Array(faces.get_remaining())], [before, [4]])


func test_supplied_faces_are_taken_in_order(t):
	var faces = DiceFaces.of([20, 3]).then(DiceRng.from_seed(42))
	t.equal(DiceExpression.parse("d20").roll_with(faces), 20)
	t.equal(DiceExpression.parse("3d6").roll_outcome(faces).get_draws(), [3, 1, 3])
	t.equal(DiceExpression.parse("d6!").roll_with(DiceFaces.highest()), 11)
	t.equal(DiceExpression.parse("3d6").roll_with(DiceFaces.lowest()), 3)


func test_faces_that_run_out_name_the_next_die(t):
	var faces = DiceFaces.new()
	var needed = []
	for face in [6, 2, -1]:
		var error = DiceExpression.parse("d6!+dF").roll_outcome(faces).get_error()
		needed.append([error.kind, error.needed_sides, Array(error.needed_faces)])
		faces.append(face)
	var d6 = [&"faces_exhausted", 6, []]
	t.equal(needed, [d6, d6, [&"faces_exhausted", 3, [-1, 0, 1]]])
	t.equal(DiceExpression.parse("d6!+dF").roll_with(faces), 7)


func test_an_outcome_holds_each_die_and_term(t):
	var outcome = _rolled("d4; 3d6r!k2[fire]-d8", [3, 1, 6, 2, 5, 2, 8])
	t.equal([outcome.get_total(), outcome.get_total(1)], [3, 5])
	var dice = outcome.get_dice(1)
	t.equal(_all(dice, "index"), [1, 2, 3, 4])
	t.equal(_all(dice, "value"), [5, 8, 2, 8])
	t.equal(_all(dice, "term"), [0, 0, 0, 1])
	t.equal(dice.map(func(die): return Array(die.faces)), [[1, 5], [6, 2], [2], [8]])
	t.equal(_all(dice, "reroll_count"), [1, 0, 0, 0])
	t.equal(_all(dice, "is_kept"), [true, true, false, true])
	t.equal(_all(dice, "role"), [&"adds", &"adds", &"unused", &"subtracts"])
	t.equal(_all(dice, "is_exploded"), [false, true, false, false])
	t.equal(_all(dice, "is_natural_highest"), [false, true, false, true])
	var terms = outcome.get_terms(1)
	t.equal(_all(terms, "text"), ["3d6r!k2", "d8"])
	t.equal(_all(terms, "subtotal"), [13, 8])
	t.equal(_all(terms, "is_subtracted"), [false, true])
	t.equal([Array(outcome.get_labels(1)), outcome.get_label_total("fire", 1)], [["fire"], 13])


func test_one_outcome_takes_roll_after_roll(t):
	var outcome := DiceOutcome.new()
	var pair := DiceExpression.parse("d8/2+@x; 2d6")
	t.equal(pair.roll_into(DiceFaces.of([7, 1, 2]), outcome, {"x": 1}), 4)
	t.equal([outcome.get_value(), outcome.get_total(1)], [4.5, 3])
	var kept = outcome.duplicate()
	var dice = outcome.get_dice()
	t.equal(DiceExpression.parse("2d6+5").roll_into(DiceRng.from_seed(42), outcome), 9)
	t.equal([str(outcome), outcome.record.draws.size()], ["2d6 (1, 3) + 5 = 9", 2])
	t.equal([kept.get_value(), dice[0].value], [4.5, 7])


func test_an_outcome_keeps_no_roll_after_a_refusal(t):
	var outcome := DiceOutcome.new()
	var rng := DiceRng.from_seed(1)
	var d6 := DiceExpression.parse("d6")
	for bad in [
		["(", rng, "syntax"], ["@x", rng, "missing_variable"], ["1", null, "invalid_argument"]
	]:
		d6.roll_into(DiceFaces.lowest(), outcome)
		t.equal(outcome.get_total(), 1)
		t.refused(DiceExpression.parse(bad[0]).roll_into(bad[1], outcome), "refused")
		t.invalid(outcome, bad[2])
	t.refused(d6.roll_into(rng, null), "`outcome` is null")
	t.refused(d6.call("roll_into", rng, d6), "`outcome` is not a `DiceOutcome`")
	t.equal(rng.get_draw_count(), 0)


func test_pieces_are_right_however_many_have_been_made(t):
	var label = "a label that is too long for its piece to be kept"
	var rule = DiceExpression.parse("3d1000[%s]+@x" % label)
	var rng = DiceRng.from_seed(1)
	var outcomes = range(2000).map(func(x): return rule.roll_outcome(rng, {"x": x}))
	var kept = outcomes.map(func(outcome): return outcome.get_pieces())
	t.equal(kept.map(func(pieces): return "".join(_all(pieces, "text"))), outcomes.map(str))
	var is_variable = func(piece): return piece.kind == &"variable"
	t.equal(kept.map(func(pieces): return int(pieces.filter(is_variable)[0].value)), range(2000))
	t.equal(kept[0].map(kept[0].find), range(kept[0].size()))
	var long = DiceExpression.parse("3000d6").roll_outcome(rng)
	t.equal("".join(_all(long.get_pieces(), "text")), str(long))


func test_a_fraction_is_rounded_down_and_kept(t):
	var outcome = _rolled("-d8/2", [7])
	t.equal([outcome.get_total(), outcome.get_value(), outcome.get_exact()], [-4, -3.5, "-7/2"])


func test_a_rule_gives_its_word_its_names_and_its_pieces(t):
	var rule = 'let @n = d20+@hit, @w = if @n > 10 then "hit" else "miss" in @w'
	var outcome = _rolled(rule, [9], {"hit": 3})
	t.equal(outcome.get_word(), "hit")
	t.equal(outcome.get_names(), {"n": 12, "w": "hit"})
	t.equal(["n", "w", "absent"].map(outcome.get_named), [12, "hit", null])
	t.equal(outcome.get_variables(), {"hit": 3})
	t.equal("".join(_all(outcome.get_pieces(), "text")), str(outcome))
	t.holds(&"line_break" in _all(outcome.get_pieces(0, true), "kind"))
	var variable = outcome.get_pieces().filter(func(piece): return piece.kind == &"variable")[0]
	t.equal([variable.text, variable.value, variable.die], ["hit", 3.0, -1])


func test_a_client_rebuilds_a_rerolled_outcome(t):
	var first = _rolled("3d6+@x", [6, 1, 5], {"x": 2})
	var second = first.reroll([1], DiceFaces.of([4]))
	t.equal([first.get_total(), second.get_total()], [14, 17])
	t.equal(_all(second.get_dice(), "is_thrown_again"), [false, true, false])
	var rebuilt = DiceExpression.parse("3d6+@x").replay(
		second.get_draws(), second.get_variables(), second.get_thrown_again()
	)
	t.equal(str(rebuilt), "3d6 (6, 4^, 5) + @x = 17")


func test_a_checksum_tells_dice_apart_and_carries_on_from_a_save(t):
	var sums = [DiceChecksum.new(), DiceChecksum.new(), DiceChecksum.new()]
	sums[0].add_outcome(_rolled("d8+3", [1]))
	sums[1].add_outcome(_rolled("d6+3", [1]))
	t.holds(sums[0].value != sums[1].value)
	var saved = sums[0].value
	sums[2].value = saved
	sums[0].add_total(7)
	sums[2].add_total(7)
	t.holds(sums[2].value == sums[0].value and sums[2].value != saved)


func test_expressions_compose(t):
	var sword = DiceExpression.parse("2d6+d8[fire]")
	var half = DiceExpression.parse("@it//2")
	t.equal(sword.plus(sword).notation, "2d6+d8[fire]+(2d6+d8[fire])")
	t.equal(sword.multiply_dice(2).notation, "4d6+2d8[fire]")
	t.equal(sword.add_dice(2, &"fire").notation, "2d6+3d8[fire]")
	t.equal(sword.add_modifier("r<=2", 0).notation, "2d6r<=2+d8[fire]")
	t.equal(sword.wrap(half, "fire").notation, "2d6+(d8//2)[fire]")
	t.equal(half.substitute("it", sword).notation, "(2d6+d8[fire])//2")
	t.equal(DiceExpression.parse("d8*1.5").floored().notation, "floor(d8*1.5)")
	t.equal(sword.notation, "2d6+d8[fire]")


func test_an_expression_is_read_without_a_roll(t):
	var rule = DiceExpression.parse("let @n = d6[é🎲]+2d8 in @n+@str # axe")
	t.equal([Array(rule.get_variables()), Array(rule.get_names())], [["str"], ["n"]])
	t.equal([Array(rule.get_labels()), rule.get_comment()], [["é🎲"], "axe"])
	var term = rule.get_terms()[1]
	t.equal([term.kind, term.text, term.start, term.count, term.sides], [&"dice", "2d8", 16, 2, 8])
	t.equal(DiceExpression.parse('d4; weighted(1: "a", 2: "b")').get_words(1), ["a", "b"])
	var note = DiceExpression.parse("d4[é🎲]+d66").get_notes()[0]
	t.equal([note.kind, note.start, note.end], [&"digit_dice", 7, 10])


func test_a_list_finds_a_roll_or_says_why_not(t):
	var list = DiceRollList.parse("Magic Missile = 3d4+3\nShout = 5d\n")
	t.equal(list.find("magic  missile").notation, "3d4+3")
	t.invalid(list.find("Whisper"), "unknown_name")
	t.invalid(list.find("Shout"), "syntax")
	var bad = list.get_bad_lines()[0]
	t.equal([bad.name, bad.line, bad.column, bad.error.kind], ["Shout", 2, 9, &"syntax"])


func test_a_list_resolves_text_that_uses_its_rolls(t):
	var list = DiceRollList.parse("Sword = d8 + 4")
	t.equal(list.resolve('2 * roll("sword")').notation, "2 * (d8 + 4)")
	var unknown = list.resolve('d4[é🎲]+roll("Axe")')
	t.invalid(unknown, "unknown_name")
	t.holds("Axe" in unknown.get_error().notation.substr(unknown.get_error().start))
	t.invalid(DiceRollList.from_bytes([0, 1, 2, 0, 0]).resolve("d6"), "encoding")


func test_a_typed_array_is_shuffled_in_place(t):
	var cards: Array[String] = ["a", "b", "c", "d", "e", "f"]
	var indices = range(6)
	DiceRng.from_seed(3).shuffle(cards)
	DiceRng.from_seed(3).shuffle(indices)
	t.equal(cards, indices.map(func(index): return "abcdef"[index]))
	t.holds(indices != range(6))


func test_threads_share_an_expression_and_a_generator(t):
	var roll = DiceExpression.parse("4d8k3")
	var shared = DiceRng.from_seed(5)
	var work = func(_task):
		for _each in 5000:
			roll.roll(shared)
	WorkerThreadPool.wait_for_group_task_completion(WorkerThreadPool.add_group_task(work, 8))
	t.equal(shared.get_draw_count(), 8 * 5000 * 4)


func _rolled(notation, faces, variables = {}):
	return DiceExpression.parse(notation).roll_outcome(DiceFaces.of(faces), variables)


func _all(objects, property):
	return objects.map(func(object): return object.get(property))


func test_each_of_thousands_of_objects_rolls_its_own_text(t):
	var rng = DiceRng.from_seed(1)
	var kept = range(3000).map(func(n): return DiceExpression.parse("d1+%d" % n))
	for _round in 2:
		t.equal(kept.map(func(each): return each.roll(rng) - 1), range(3000))
	# Each of these takes the place in memory of the one before it.
	var totals = range(50).map(func(n): return DiceRoll.create(1, 2, 4 * n).roll(rng) >> 2)
	t.equal(totals, range(50))
	kept[0].notation = "7"
	t.equal(kept[0].roll(rng), 7)
