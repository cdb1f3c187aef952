extends RefCounted
## The samples of docs/godot.md, with what each gives.


func test_a_first_roll(t):
	var rng := DiceRng.from_seed(42)
	var damage := DiceExpression.parse("2d6+5")
	var total := damage.roll(rng)  # 9, on every platform and in every release
	var chance := damage.odds().at_least(8)  # 0.9722...
	t.equal(total, 9)
	t.near(chance, 35.0 / 36.0)

	var attack := DiceExpression.parse("d20+@hit")
	var stats := {"hit": 7}
	var to_hit := attack.roll_with(rng, stats)
	var hit_chance := attack.odds(stats).at_least(15)  # 0.65
	t.equal(to_hit, 21)
	t.near(hit_chance, 0.65)


func test_studying(t):
	var fireball := DiceExpression.parse("8d6")
	var kills := fireball.odds().at_least(30)  # 0.38
	var summary := fireball.summary()
	var tooltip := "%d to %d" % [summary.get_min(), summary.get_max()]  # 8 to 48
	var estimate := fireball.simulate(42, 100_000).at_least(30)  # about 0.38
	t.equal(tooltip, "8 to 48")
	t.near(kills, 0.38, 0.005)
	t.near(estimate, 0.38, 0.01)


func test_an_outcome_that_is_reused(t):
	var rng := DiceRng.from_seed(42)
	var damage := DiceExpression.parse("2d6+5")
	var outcome := DiceOutcome.new()  # once
	var total := damage.roll_into(rng, outcome)  # for each roll
	var line := str(outcome)  # 2d6 (1, 3) + 5 = 9
	t.equal([total, line], [9, "2d6 (1, 3) + 5 = 9"])


func test_a_list(t):
	var spells: DiceRollList = load("res://loot/spells.dice.txt")
	var spark := spells.find("Spark")
	var doubled := spells.resolve('2*roll("Spark")')
	t.equal([spark.notation, doubled.notation], ["d4+1", "2*(d4+1)"])


func test_a_fraction(t):
	var rng = DiceFaces.highest()
	var strike := DiceExpression.parse("between(40, 45) * (if chance(@crit%) then @mult else 1)")
	var dealt := strike.roll_with(rng, {"crit": 12.5, "mult": 1.2})
	t.equal(dealt, 54)


func test_loot(t):
	var rng = DiceRng.from_seed(1)
	var told = []
	var tables: DiceTables = load("res://loot/chest.dice.csv")
	var chest := tables.find("chest")
	for drop in chest.roll(rng):
		told.append("%d %s, shown as %s" % [drop.amount, drop.item, drop.fields["Icon"]])
	var ruby := chest.rates().chance_of("ruby")  # 0.1
	t.equal([told, ruby], [["2 potion, shown as flask.png"], 0.1])

	var sword: PackedScene = load("res://loot/sword.tscn")
	var boss := DiceTable.of([{"item": sword, "weight": 1}, {"item": chest, "weight": 3}])
	t.equal(boss.rates().chance_of(sword), 0.25)

	var bag := DiceDeck.of(chest)
	var drops := bag.draw(rng)
	var restored := DiceDeck.from_state(chest, bag.state)  # 9 copies are left
	t.equal([drops.size(), restored.get_left()], [1, 9])


func test_a_players_text(t):
	t.equal(roll_for_player("2d6+5", DiceRng.from_seed(42)), "2d6 (1, 3) + 5 = 9")
	t.holds("2d6*5" in roll_for_player("2d6 x 5", DiceRng.new()))
	t.holds("zero" in roll_for_player("d6/(d1-1)", DiceRng.new()))


func roll_for_player(text: String, rng: DiceRng) -> String:
	var outcome := DiceExpression.parse(text).roll_outcome(rng)
	if not outcome.is_valid():
		var error := outcome.get_error()
		return "%s\n%s" % [error.message, error.hint]
	return str(outcome)


func test_streams_and_saves(t):
	var loot := DiceRng.from_stream(42, "loot")
	var saved := loot.state  # 82 hex digits
	var restored := DiceRng.from_state(saved)
	t.equal([saved.length(), restored.next_word()], [82, loot.next_word()])

	var outcome := DiceExpression.parse("4d6k3").roll_outcome(loot)
	var sent := JSON.stringify(outcome.record)
	var received := DiceOutcome.new()
	received.record = JSON.parse_string(sent)
	t.equal(str(received), str(outcome))


func test_a_breakdown(t):
	var rng = DiceFaces.of([7, 20, 4, 1, 2])
	var rule := DiceExpression.parse("let @n = 2d20kh in if @n >= 15 then d8+2d6[fire] else 0")
	var outcome := rule.roll_outcome(rng)
	var natural: int = outcome.get_named("n")
	var burn := outcome.get_label_total("fire")
	var ones := PackedInt64Array()
	for die in outcome.get_dice():
		if die.is_kept and die.value == 1:
			ones.append(die.index)
	t.equal([natural, burn, Array(ones)], [20, 3, [3]])
	rng.append(6)
	var lucky := outcome.reroll(ones, rng)
	var on_client := rule.replay(lucky.get_draws(), lucky.get_variables(), lucky.get_thrown_again())
	t.equal(on_client.get_total(), 12)


func test_composing(t):
	var sword := DiceExpression.parse("2d6+@str")
	var flaming := sword.plus(DiceExpression.parse("d8[fire]"))
	var critical := flaming.multiply_dice(2)
	var resisted := critical.wrap(DiceExpression.parse("@it//2"), "fire")
	# resisted.notation is "4d6+@str+(2d8//2)[fire]"
	t.equal(resisted.notation, "4d6+@str+(2d8//2)[fire]")


func test_physics_dice(t):
	var damage = DiceExpression.parse("d6!")
	var faces := DiceFaces.new()
	var outcome: DiceOutcome = damage.roll_outcome(faces)
	while not outcome.is_valid() and outcome.get_error().kind == &"faces_exhausted":
		faces.append(await throw_die(outcome.get_error().needed_sides))
		outcome = damage.roll_outcome(faces)
	t.equal(outcome.get_total(), 5)


func throw_die(sides):
	await Engine.get_main_loop().process_frame
	return sides - 1
