extends RefCounted
## What is saved comes back, and what was released stays.

const RULE = 'let @n = d20\nin if @n > 10 then "hît" else "miss" # a \\ 🎲'


func test_resources_survive_files_and_duplicates(t):
	var expression = DiceExpression.parse(RULE)
	expression.draw_limit = 50
	var rng = DiceRng.from_seed(42)
	expression.roll(rng)
	for copy in _copies(expression):
		t.equal([copy.notation, copy.draw_limit, copy.is_valid()], [RULE, 50, true])
	for copy in _copies(DiceRoll.create(2, 6, 5)):
		t.equal(copy.roll(DiceRng.from_seed(42)), 9)
	var copies = _copies(rng)
	var next = rng.next_word()
	for copy in copies:
		t.equal([copy.get_draw_count(), copy.next_word()], [1, next])


func test_text_that_is_refused_is_kept(t):
	for copy in _copies(DiceExpression.parse("2d6 +")) + _copies(DiceRoll.parse("2d6 +")):
		t.equal([copy.notation, copy.get_error().kind], ["2d6 +", &"syntax"])
	for copy in _copies(DiceRng.from_state("damaged")):
		t.equal([copy.state, copy.get_error().kind], ["damaged", &"invalid_state"])
	await Engine.get_main_loop().process_frame
	t.holds(t.take_errors().all(func(error): return error.begins_with("user://copy.")))


func test_a_stored_text_that_is_refused_loads_unchanged_with_its_hint(t):
	var stored = load("res://stored/refused/count.tres")
	await Engine.get_main_loop().process_frame
	t.refused(null, 'res://stored/refused/count.tres: DiceCore refused " 2d6 >= 4  # hits"')
	t.equal([stored.notation, stored.draw_limit], [" 2d6 >= 4  # hits", 50])
	t.invalid(stored, "ambiguous")
	t.refused(stored.roll(DiceRng.new()), "count(")


func test_loading_reports_each_text_that_is_refused_with_its_file(t):
	load("res://stored/refused/weapon.tres")
	t.refused(null, 'res://stored/refused/weapon.tres::damage: DiceCore refused "2d6+str"')
	load("res://stored/refused/troll.tscn").instantiate().free()
	var places = t.take_errors().map(func(error): return error.get_slice(": ", 0).get_file())
	t.equal(places, ["troll.tscn::health", "troll.tscn::rng"])

	for path in ["user://broken.res", "user://broken.tres"]:
		ResourceSaver.save(DiceExpression.parse("2d6+str"), path)
		ResourceLoader.load_threaded_request(path)
		ResourceLoader.load_threaded_get(path)
		await Engine.get_main_loop().process_frame
		t.refused(null, path)


func test_text_that_a_script_sets_is_not_logged(t):
	var typed = DiceExpression.new()
	typed.notation = "2d6+str"
	ResourceSaver.save(DiceExpression.parse("d6"), "user://good.tres")
	var loaded = load("user://good.tres")
	loaded.notation = "2d6+str"
	var copy = loaded.duplicate()
	await Engine.get_main_loop().process_frame
	for expression in [typed, loaded, copy]:
		t.invalid(expression, "syntax")


func test_a_new_generator_is_unpredictable_and_is_restored(t):
	var rng = DiceRng.new()
	t.holds(DiceRng.new().state != rng.state)
	DiceExpression.parse("3d4").roll(rng)
	t.equal([rng.state.left(2), DiceRng.from_seed(1).state.left(2)], ["02", "01"])
	var copies = _copies(rng) + [DiceRng.from_state(rng.state)]
	var next = rng.next_word()
	for copy in copies:
		t.equal([copy.get_draw_count(), copy.next_word()], [3, next])


func test_instances_of_a_scene_with_no_seed_have_their_own_dice_and_keep_them(t):
	var scene = load("res://stored/no-seed.tscn")
	var monsters = [scene.instantiate(), scene.instantiate()]
	t.holds(monsters[0].rng.state != monsters[1].rng.state)
	var saved = PackedScene.new()
	saved.pack(monsters[0])
	monsters.append(saved.instantiate())
	t.equal(monsters[2].rng.next_word(), monsters[0].rng.next_word())
	for monster in monsters:
		monster.free()
	var lost = DiceRng.new()
	lost.state = ""
	t.invalid(lost, "invalid_state")


func test_a_listener_can_read_and_change_what_changed(t):
	var expression = DiceExpression.new()
	var heard = []
	var listen = func():
		heard.append(expression.odds().get_max())
		expression.draw_limit = 7
	expression.changed.connect(listen, CONNECT_ONE_SHOT)
	expression.notation = "2d6"
	t.equal([heard, expression.draw_limit], [[12.0], 7])


func test_a_scene_of_the_first_format_loads_on_another_thread(t):
	const PATH = "res://stored/version-1.tscn"
	ResourceLoader.load_threaded_request(PATH)
	while ResourceLoader.load_threaded_get_status(PATH) == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
		await Engine.get_main_loop().process_frame
	var monster = ResourceLoader.load_threaded_get(PATH).instantiate()
	t.equal(monster.damage.roll(monster.rng), 9)
	t.equal([monster.damage.draw_limit, monster.damage.work_limit], [50, 5000])
	t.equal(monster.health.get_max(), 24)
	monster.free()


func test_the_released_interface_stays(t):
	var members = []
	for name in ClassDB.get_class_list():
		if name.begins_with("Dice") and name != "DiceCorePlugin":
			members.append_array(_members(name))
	var released = Array(FileAccess.get_file_as_string("res://stored/api.txt").split("\n", false))
	t.equal(released.filter(func(line): return not line in members), [], "gone or changed")
	t.equal(members.filter(func(line): return not line in released), [], "not in stored/api.txt")


func _members(name):
	var members = ["%s extends %s" % [name, ClassDB.get_parent_class(name)]]
	var accessors = []
	for property in ClassDB.class_get_property_list(name, true).filter(
		func(each): return each.type
	):
		members.append("%s.%s: %s" % [name, property.name, _type(property)])
		accessors += ["get_" + property.name, "set_" + property.name]
	for method in ClassDB.class_get_method_list(name, true):
		var arguments = method.args.map(_type)
		for index in method.default_args.size():
			arguments[-1 - index] += " = " + str(method.default_args[-1 - index])
		if not method.name in accessors:
			members.append(
				"%s.%s(%s): %s" % [name, method.name, ", ".join(arguments), _type(method.return)]
			)
	for constant in ClassDB.class_get_integer_constant_list(name, true):
		members.append("%s.%s" % [name, constant])
	return members


func _type(value):
	if value.type == TYPE_ARRAY and value.hint_string:
		return "Array[%s]" % value.hint_string
	if value.type == TYPE_NIL:
		return "Variant" if value.usage & PROPERTY_USAGE_NIL_IS_VARIANT else "void"
	return String(value.class_name) if value.class_name else type_string(value.type)


func _copies(resource):
	var copies = [resource.duplicate(), resource.duplicate(true)]
	for path in ["user://copy.tres", "user://copy.res"]:
		ResourceSaver.save(resource, path)
		copies.append(ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE))
	var node = Node.new()
	node.set_meta("kept", resource.duplicate())
	var scene = PackedScene.new()
	scene.pack(node)
	node.free()
	ResourceSaver.save(scene, "user://copy.tscn")
	node = (
		ResourceLoader.load("user://copy.tscn", "", ResourceLoader.CACHE_MODE_IGNORE).instantiate()
	)
	copies.append(node.get_meta("kept"))
	node.free()
	return copies
