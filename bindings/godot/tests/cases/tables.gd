extends RefCounted
## Loot tables and decks, from files and from rows.

const BOSS = "res://loot/boss.dice.csv"
const MARSH = "res://loot/marsh.dice.md"
const SCENE = preload("res://stored/no-seed.tscn")
const LUCK = {"luck": 1}


func test_files_are_imported_by_their_names_beside_a_translation(t):
	t.equal(load(BOSS).get_table_names(), ["Boss", "Gems", "Gear", "Quality"])
	var drops = load(MARSH).find("weather").roll(DiceRng.from_seed(42))
	t.equal([drops.get_typed_class_name(), drops[0].item, drops[0].amount], [&"DiceDrop", "sun", 1])
	t.equal(load("res://loot/spells.dice.txt").find("Spark").notation, "d4+1")
	t.equal(load("res://loot/words.fr.translation").get_message("GOLD"), &"or")


func test_a_drop_knows_its_row(t):
	var drops = load(BOSS).find("Boss").roll_with(DiceRng.from_seed(3), LUCK)
	t.equal(str(drops), "[100 gold, Rusty sword, shield]")
	t.equal([drops[0].fields, drops[0].resource], [{"Icon": "coin.png"}, null])
	t.holds(drops[0].fields.is_read_only())
	t.equal([drops[2].table, drops[2].row], ["Gear", 2])
	var boss = load(BOSS).find("Boss")
	t.equal([boss.get_items()[1], boss.get_fields(0)], ["[[Gems]]", {"Icon": "coin.png"}])
	t.equal(boss.get_variables(), ["luck"])
	t.refused(boss.get_fields(3), "there is no row 3")


func test_drops_that_are_kept_do_not_change(t):
	var table = DiceTable.of([{"item": "gold", "amount": "d100000"}])
	var rngs = [DiceRng.from_seed(1), DiceRng.from_seed(1)]
	var kept = range(6000).map(func(_each): return table.roll(rngs[0])[0])
	var roll = DiceExpression.parse("d1+d100000-1")
	t.equal(
		kept.map(func(drop): return drop.amount), kept.map(func(_each): return roll.roll(rngs[1]))
	)


func test_rows_drop_what_their_spreadsheet_does(t):
	var gems = (
		DiceTable
		. of(
			[
				{item = "quartz", weight = 60},
				{item = "ruby", weight = 9.5},
				{item = "diamond", weight = "0.5*@luck"},
			]
		)
	)
	var rows: Array[Dictionary] = [
		{"item": "gold", "chance": 1, "amount": "3d6*10"},
		{"item": gems, "chance": 0.25, "amount": "1-2"},
		{"item": load(BOSS).find("Gear"), "chance": "always", "amount": 2.0, "unique": true},
	]
	var table = DiceTable.new()
	table.rows = rows
	t.equal(_rolls(table), _rolls(load(BOSS).find("Boss")))
	t.equal(
		table.rates(LUCK).chance_of("ruby"), load(BOSS).find("Boss").rates(LUCK).chance_of("ruby")
	)
	var whole = DiceTable.of([{"item": load(MARSH)}])
	t.near(whole.rates().chance_of("rain"), 1.0 / 3.0)


func test_a_drop_gives_the_resource_of_its_row(t):
	var twins = [Resource.new(), Resource.new()]
	for twin in twins:
		twin.resource_name = "[[Total]]"
	var held = [SCENE, twins[0], twins[1], twins[0]]
	var table = DiceTable.of(held.map(func(item): return {"item": item}))
	var drops = [1, 2, 3, 4].map(func(face): return table.roll_with(DiceFaces.of([face]))[0])
	t.equal(drops.map(func(drop): return drop.resource), held)
	t.equal(str(drops), "[no-seed, [[Total]], [[Total]] (2), [[Total]]]")
	var rates = table.rates()
	t.equal(rates.get_items().map(func(rate): return rate.resource), held.slice(0, 3))
	t.equal([rates.chance_of(twins[0]), rates.mean_of("no-seed")], [0.5, 0.25])
	t.refused(rates.chance_of(Resource.new()), "holds that resource")
	t.refused(rates.chance_of("ruby"), "no item `ruby`")


func test_a_resource_is_not_counted_as_the_text_of_its_name(t):
	var texts = DiceTables.parse("Item\nno-seed\nno-seed (2)", "Texts")
	var rates = DiceTable.of([{"item": SCENE, "weight": 1}, {"item": texts, "weight": 3}]).rates()
	t.equal([rates.chance_of(SCENE), rates.chance_of("no-seed")], [0.25, 0.375])


func test_a_change_reaches_every_table_that_holds_it(t):
	var file = DiceTables.parse("Item\nrope", "Pack")
	var inner = DiceTable.of([{"item": file.find("Pack")}])
	var outer = DiceTable.of([{"item": inner}])
	t.equal(str(outer.roll(DiceRng.new())), "[rope]")
	file.record = DiceTables.parse("Item\ntorch", "Pack").record
	t.equal(str(outer.roll(DiceRng.new())), "[torch]")
	var rows = [{"item": "gold", "amount": 2}]
	inner.rows = rows
	rows[0].item = "lost"
	t.equal(str(outer.roll(DiceRng.new())), "[2 gold]")
	t.holds(inner.rows.is_read_only() and inner.rows[0].is_read_only())
	t.holds(not is_same(inner.rows, inner.rows))
	t.holds(not inner.rows.duplicate(true)[0].is_read_only())


func test_bad_rows_are_refused_with_their_place(t):
	var gems = DiceTable.of([{"item": "ruby", "weight": 1}, {"item": "jade", "weight": "lots"}])
	gems.resource_name = "Gems"
	var problem = gems.get_problems()[0]
	t.equal([problem.row, problem.column, problem.error.kind], [2, 2, &"syntax"])
	var chest = DiceTable.of([{"item": gems}])
	t.refused(chest.roll(DiceRng.new()), "row 2, column 2 of `Gems`")
	t.equal(chest.get_problems().size(), 0)
	t.invalid(chest.rates(), "syntax")
	for bad in [
		[["gold"], "row 1 of `DiceTable` must be a Dictionary"],
		[[{}, {"wieght": 1}], "the `wieght` in row 2"],
		[[{"item": 3}], "text, a resource or a table"],
		[[{"item": null}], "not null"],
		[[{"weight": true}], "a number or text"],
		[[{"weight": NAN}], "NaN"],
		[[{"unique": "no"}], "a `bool`"],
		[[{"item": "gold", "unique": true}], "only a link"],
		[[{"item": "gold", "amount": 1.5}], "3/2"],
		[[{"item": "gold", "chance": 25}], "25"],
		[[{"item": load(BOSS).find("Gem")}], "no table `Gem` in the file `boss`"],
		[[], "no rows"],
	]:
		t.refused(DiceTable.of(bad[0]).roll(DiceRng.new()), bad[1])
	chest.file = load(BOSS)
	t.refused(chest.roll(DiceRng.new()), "both a `file` and `rows`")
	gems.rows = [{"item": gems}]
	t.refused(gems.roll(DiceRng.new()), "holds itself")
	gems.rows = [{"item": "[[Gems]]", "weight": 1}, {"item": "ruby", "weight": 1}]
	t.near(gems.rates().chance_of("ruby"), 1.0, 1e-9)
	var deep = gems
	for _level in 200:
		deep = DiceTable.of([{"item": deep}])
	t.invalid(deep, "out_of_range")


func test_a_cell_that_cannot_be_read_is_a_problem_of_its_own_table(t):
	var places = func(table): return table.get_problems().map(func(at): return [at.row, at.column])
	var lost = DiceTable.of([{"item": "gold"}, {"item": null}])
	t.equal(places.call(lost), [[2, 1]])
	t.holds("not null" in lost.get_problems()[0].error.message)
	t.equal(places.call(DiceTable.of([{"amount": []}])), [[1, 4]])
	t.equal(places.call(DiceTable.of([{"item": lost}])), [])


func test_a_refused_roll_leaves_its_source(t):
	var boss = load(BOSS).find("Boss")
	var rng = DiceRng.from_seed(1)
	t.refused(boss.roll(rng), "`@luck`")
	t.refused(boss.roll(null), "`rng` is null")
	var late = DiceTable.of([{"item": "gold", "amount": "d6/(d1-1)"}])
	t.refused(late.roll(rng), "row 1, column 4")
	t.equal(rng.get_draw_count(), 0)
	t.invalid(load(BOSS).find("Bos"), "unknown_name")
	t.invalid(load(BOSS).find(""), "invalid_argument")
	t.invalid(DiceTables.open("res://missing.csv").find("Boss"), "invalid_argument")
	t.invalid(boss.simulate(1, 0.5, LUCK), "invalid_argument")
	t.near(boss.simulate(1, 20000, LUCK).chance_of("shield"), 17.0 / 35.0, 0.02)


func test_loading_reports_a_bad_table_with_its_file(t):
	var deck = load("res://stored/refused/chest.tres")
	await Engine.get_main_loop().process_frame
	var places = t.take_errors().map(func(error): return error.get_slice(": ", 0).get_file())
	t.equal(places, ["chest.tres::table", "chest.tres"])
	t.equal(deck.table.rows, [{"item": "gold", "weight": "lots"}])
	ResourceSaver.save(DiceTables.open("res://stored/refused/slips.dice.csv"), "user://slips.res")
	var file = load("user://slips.res")
	await Engine.get_main_loop().process_frame
	t.refused(null, "user://slips.res: DiceCore refused: the table `Chest` has a problem in row 2")
	t.equal(file.get_problems().map(func(each): return [each.row, each.column]), [[2, 4], [3, 3]])
	t.equal(str(file.find("Good").roll(DiceRng.new())), "[rope]")
	ResourceSaver.save(load(BOSS).find(""), "user://unnamed.tres")
	file = load("user://unnamed.tres")
	await Engine.get_main_loop().process_frame
	t.refused(null, "the file `boss` has several tables")


func test_a_table_that_names_itself_loads_in_silence(t):
	var table = DiceTable.of([{"item": "[[Again]]", "weight": 1}, {"item": "gold", "weight": 1}])
	table.resource_name = "Again"
	ResourceSaver.save(DiceTable.of([{"item": table}]), "user://again.tres")
	var loaded = load("user://again.tres")
	await Engine.get_main_loop().process_frame
	t.equal(str(loaded.roll(DiceRng.new())), "[gold]")


func test_a_deck_deals_each_copy_and_can_be_changed(t):
	var table = DiceTable.of([{"item": "hit", "weight": 3}, {"item": SCENE, "weight": 1}])
	var deck = DiceDeck.of(table)
	t.equal(deck.chances_within(2), [1.0, 0.5])
	var rng = DiceRng.new()
	var dealt = range(8).map(func(_each): return deck.draw(rng)[0].resource)
	t.equal([dealt.slice(0, 4).count(SCENE), dealt.count(SCENE), deck.get_left()], [1, 2, 0])
	deck.set_copies_left(1, 5)
	t.refused(deck.draw_with(DiceFaces.of([6])), "6")
	t.equal(str(deck.draw_with(DiceFaces.of([5]))), "[no-seed]")
	table.rows = [{"item": "new", "weight": 2}] + table.rows
	t.equal(deck.get_copies_left(), [2, 0, 4])
	deck.refill()
	t.equal(deck.get_copies_left(), [2, 3, 1])
	deck.set_copies_left(0, -1)
	t.refused(null, "`copies` cannot be -1")
	deck.draw(rng)
	deck.table = load(BOSS).find("Quality")
	t.equal(deck.get_copies_left(), [3, 1])
	t.invalid(DiceDeck.of(load(BOSS).find("Gems")), "out_of_range")
	t.invalid(DiceDeck.of(null), "invalid_argument")
	for lost in ["", deck.state.left(-1)]:
		var damaged = DiceDeck.from_state(deck.table, lost)
		t.invalid(damaged, "invalid_state")
		t.equal(damaged.state, lost)


func test_a_deck_refuses_resources_that_it_could_not_tell_apart(t):
	var cards = [Resource.new(), Resource.new()]
	var rows = [{"item": cards[0]}, {"item": cards[1]}, {"item": cards[0]}]
	t.refused(DiceDeck.of(DiceTable.of(rows)).draw(DiceRng.new()), "named `Resource`")
	t.equal(DiceDeck.of(DiceTable.of([{"item": DiceTable.of(rows)}])).get_left(), 1)
	cards[1].resource_name = "Other"
	t.equal(DiceDeck.of(DiceTable.of(rows)).get_left(), 3)


func test_instances_of_a_scene_have_their_own_decks(t):
	var node = Node.new()
	node.set_meta("deck", DiceDeck.of(load(BOSS).find("Quality")))
	node.get_meta("deck").resource_local_to_scene = true
	var scene = PackedScene.new()
	scene.pack(node)
	var nodes = [node, scene.instantiate(), scene.instantiate()]
	nodes[1].get_meta("deck").draw(DiceRng.new())
	t.equal(nodes.map(func(each): return each.get_meta("deck").get_left()), [4, 3, 4])
	for each in nodes:
		each.free()


func test_a_stored_deck_and_its_tables_load_on_another_thread(t):
	ResourceLoader.load_threaded_request("res://stored/tables-1.tres")
	var deck = ResourceLoader.load_threaded_get("res://stored/tables-1.tres")
	t.equal(deck.get_copies_left(), [1, 2, 0])
	var rates = deck.table.rates(LUCK)
	t.near(rates.mean_of("gold"), 0.5 * 0.5 * 2.5)
	t.near(rates.chance_of(SCENE), 1.0 / 3.0)
	t.near(rates.mean_of("quartz") + rates.mean_of("ruby") + rates.mean_of("diamond"), 1.0 / 3.0)


func test_threads_share_a_table_and_a_deck(t):
	var table = DiceTable.of([{"item": "card", "weight": 10000, "amount": "d5000"}])
	var deck = DiceDeck.of(table)
	var counts = [0, 0, 0, 0]
	var work = func(task):
		var rng = DiceRng.from_stream_id(1, task)
		for _each in 2000:
			counts[task] += table.roll(rng).size() + deck.draw(rng)[0].item.length()
	WorkerThreadPool.wait_for_group_task_completion(WorkerThreadPool.add_group_task(work, 4))
	t.equal([counts, deck.get_left()], [[10000, 10000, 10000, 10000], 2000])


func test_a_checksum_takes_drops(t):
	var checksums = [DiceChecksum.new(), DiceChecksum.new()]
	checksums[0].add_drops(DiceTable.of([{"item": "gold", "amount": 7}]).roll(DiceRng.new()))
	# A model in Python worked this out from docs/determinism.md, as it did the stored deck.
	t.equal(checksums[0].value, 7754547242761488343)
	checksums[1].add_drops(["gold"])
	t.refused(null, "must be a `DiceDrop`")
	t.equal(checksums[1].value, DiceChecksum.new().value)


func _rolls(table):
	var rng = DiceRng.from_seed(9)
	return range(200).map(func(_each): return str(table.roll_with(rng, LUCK)))
