extends RefCounted
## No argument makes the library panic. On phones and the web, a panic would stop the game.

const SHEET = "Item,Weight,Amount\ngold,2,d6\nruby,1,@x"

var _typed_callers = {}


func test_no_argument_of_any_method_panics(t):
	for title in ClassDB.get_class_list():
		if not title.begins_with("Dice") or title == "DiceCorePlugin":
			continue
		var objects = _samples().filter(func(each): return each.is_class(title))
		t.holds(objects, "`_samples` should have a " + title)
		if ClassDB.can_instantiate(title):
			objects.append(ClassDB.instantiate(title))
		for object in objects:
			for method in ClassDB.class_get_method_list(title, true):
				_call_with_each(object, method, _odd_values() + [object])
	_still_rolls(t)


## A saved file can hold anything in any field.
func test_no_field_of_a_record_panics(t):
	for object in _samples().filter(func(each): return "record" in each):
		for key in object.record:
			for value in _odd_values():
				var record = object.record.duplicate()
				record[key] = value
				var loaded = ClassDB.instantiate(object.get_class())
				loaded.record = record
				if loaded.has_method("is_valid") and not loaded.is_valid():
					str(loaded.get_error(), loaded.record)
					continue
				for method in ClassDB.class_get_method_list(object.get_class(), true):
					_call(loaded, method, method.args.map(_plain))
	_still_rolls(t)


func _still_rolls(t):
	t.equal(t.take_errors().filter(func(error): return "panic" in error), [])
	t.equal(DiceExpression.parse("2d6+5").roll(DiceRng.from_seed(42)), 9)


func _odd_values():
	var freed = Node.new()
	var typed: Dictionary[String, int] = {"version": 1}
	var odd = [null, freed, RefCounted.new(), DiceRng.new(), -1, 0, 1 << 31, 1 << 32, 1 << 62]
	odd += [DiceError.REFUSED, NAN, INF, "", "é", "d6", typed, {"x": freed}]
	odd += [{"version": 1, "error": {"start": freed}}, [], [null, -1, freed], [{"item": freed}]]
	odd += [Array([1], TYPE_INT, &"", null), PackedStringArray(["a"]), PackedInt64Array([1 << 62])]
	freed.free()
	return odd


## An object of each class, and one that is not valid where there can be one.
func _samples():
	var rng = DiceRng.from_seed(1)
	var objects = [rng, DiceRng.from_state(""), DiceFaces.of([1]), DiceChecksum.new()]
	for text in ["d6", "d6+@x", "("]:
		var expression = DiceExpression.parse(text)
		objects += [expression, expression.odds(), expression.roll_outcome(rng)]
		objects += [expression.summary(), expression.simulate(1, 10)]
		objects += [DiceRoll.parse(text), DiceRollList.parse(text)]
	for text in [SHEET.replace("@x", "1"), SHEET.replace("@x", "(")]:
		var file = DiceTables.parse(text, "d6")
		var table = file.find("d6")
		objects += [file, table, table.rates(), DiceDeck.of(table)] + file.get_problems()
	var chest = DiceTable.of([{"item": "gold"}])
	objects += [chest] + chest.roll(rng) + chest.rates().get_items()
	var rule = DiceExpression.parse("d66")
	var outcome = rule.roll_outcome(rng)
	var list = DiceRollList.parse("d6\n(")
	objects += rule.get_terms() + Array(rule.get_notes()) + list.get_entries()
	objects += Array(outcome.get_terms()) + Array(outcome.get_dice()) + [outcome.get_pieces()[0]]
	return objects + list.get_bad_lines() + [list.get_bad_lines()[0].error]


## Puts each value in each place in turn, and plain values in the others.
func _call_with_each(object, method, values):
	var plain = method.args.map(_plain)
	_call(object, method, plain)
	for place in plain.size():
		for value in values:
			var arguments = plain.duplicate()
			arguments[place] = value
			_call(object.duplicate() if object is Resource else object, method, arguments)


func _plain(argument):
	if argument.type != TYPE_OBJECT:
		return type_convert("d6" if argument.type == TYPE_STRING else 1, argument.type or TYPE_INT)
	var objects = [DiceRng.new(), DiceExpression.parse("d6")]
	objects += [objects[1].odds(), objects[1].roll_outcome(objects[0])]
	return objects.filter(func(each): return each.is_class(argument.class_name)).pop_front()


## A script that knows the types takes another way into the library, on which less is checked.
func _call(object, method, arguments):
	object.callv(method.name, arguments)
	var key = [object.get_class(), method.name]
	if key not in _typed_callers:
		_typed_callers[key] = _typed_caller(object.get_class(), method)
	_typed_callers[key].callv("run", [object] + arguments)


func _typed_caller(title, method):
	var names = []
	var declared = ["object: " + title]
	for argument in method.args:
		var type = argument.class_name if argument.class_name else type_string(argument.type)
		names.append("a%d" % names.size())
		declared.append("%s: %s" % [names[-1], type if argument.type else "Variant"])
	var script = GDScript.new()
	var parts = [", ".join(declared), method.name, ", ".join(names)]
	script.source_code = "func run(%s): var _result = [object.%s(%s)]" % parts
	if method.return.type == TYPE_NIL:
		script.source_code = "func run(%s): object.%s(%s)" % parts
	script.reload()
	return script.new()
