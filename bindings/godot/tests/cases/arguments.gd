extends RefCounted
## Nothing that a script passes is cut, copied or ignored in silence.


class Stats:
	extends Resource
	var strength = 3
	var armour = {"bonus": 2}
	var title = "Knight"
	var rule
	var level:
		get:
			rule.draw_limit += 1
			return 4.0


func test_weights_count_as_they_are_given(t):
	var expected = _picks([180, 19, 1])
	t.holds(2 in expected)
	var typed: Array[float] = [90, 9.5, 0.5]
	for weights in [[90, 9.5, 0.5], typed, PackedFloat32Array(typed), PackedFloat64Array(typed)]:
		t.equal(_picks(weights), expected, str(weights))
	t.equal(_picks(PackedInt32Array([180, 19, 1])), expected)
	t.equal(_picks(PackedFloat32Array([0.1, 0.2, 0.7])), _picks([1, 2, 7]))


func test_a_weight_that_is_no_number_is_refused(t):
	var rng = DiceRng.from_seed(1)
	t.refused(rng.pick_weighted([1, "9"]), "each of the weights must be a number, not `String`")
	t.refused(rng.pick_weighted([1, null]), "not null")
	t.refused(rng.pick_weighted([1, NAN]), "NaN")
	t.refused(rng.pick_weighted([1, -0.5]), "0 or more")
	t.refused(rng.pick_weighted({"a": 1}), "must be an array, not `Dictionary`")
	t.equal(rng.get_draw_count(), 0)


func test_every_kind_of_array_is_shuffled_alike(t):
	var order = range(6)
	DiceRng.from_seed(3).shuffle(order)
	t.holds(order != range(6))
	var samples = {
		TYPE_PACKED_VECTOR2_ARRAY: Vector2.ONE,
		TYPE_PACKED_VECTOR3_ARRAY: Vector3.ONE,
		TYPE_PACKED_VECTOR4_ARRAY: Vector4.ONE,
		TYPE_PACKED_COLOR_ARRAY: Color.WHITE,
		TYPE_PACKED_INT64_ARRAY: (1 << 60) + 1,
	}
	for type in range(TYPE_ARRAY, TYPE_MAX):
		var scaled = func(index): return samples.get(type, 1) * index
		var array = type_convert(range(6).map(scaled), type)
		DiceRng.from_seed(3).shuffle(array)
		t.holds(array == type_convert(order.map(scaled), type), type_string(type))

	var rng := DiceRng.from_seed(3)
	var cards := "a,b,c,d,e,f".split(",")
	var copy := cards.duplicate()
	rng.shuffle(cards)
	t.equal(cards, order.map(func(index): return copy[index]))
	rng.shuffle("abc")
	t.refused(null, "must be an array, not `String`")


func test_a_fraction_is_not_cut_to_a_whole_number(t):
	var rng := DiceRng.from_seed(1)
	var d6 := DiceExpression.parse("2d6")
	var outcome := d6.replay([1, 2])
	for object in [
		d6.multiply_dice(1.5),
		d6.add_dice(0.5),
		d6.replay([1, 2.5]),
		d6.replay([1, "2"]),
		d6.replay([1, 2], {}, [0.5]),
		outcome.reroll([0.5], rng),
		outcome.reroll(outcome.get_dice(), rng),
		DiceRoll.create(2.5, 6),
		DiceRoll.create(2, 6.5),
		DiceRoll.create(2, 6, 0.5),
		DiceFaces.of([1.5]),
		DiceFaces.of("1,2".split(",")),
		DiceRng.from_seed(0.5),
		DiceRng.from_stream(0.5, "loot"),
		DiceRng.from_stream_id(1, 0.5),
		DiceRollList.from_bytes(["d6"]),
	]:
		t.invalid(object, "invalid_argument")
	t.invalid(DiceRollList.from_bytes([100, 54 + 256]), "out_of_range")
	t.refused(rng.randi_range(1.5, 3), "`from` must be an `int`, not 1.5")
	t.refused(d6.roll_with(DiceFaces.of([1, 2.5])), "not 2.5")
	var faces := DiceFaces.new()
	faces.append(2.5)
	t.refused(faces.get_remaining(), "not 2.5")
	t.equal(rng.get_draw_count(), 0)


func test_whole_numbers_from_json_count_unless_they_have_lost_digits(t):
	var read = JSON.parse_string("[42, [1, 3], 9007199254740993]")
	t.equal(DiceRng.from_seed(read[0]).state, DiceRng.from_seed(42).state)
	t.equal(DiceExpression.parse("2d6").replay(read[1]).get_total(), 4)
	t.refused(DiceRng.from_seed(read[2]).next_word(), "as a string")


func test_a_checksum_tells_fractions_apart(t):
	var values = [3, 3.0, 3.5].map(
		func(total):
			var checksum = DiceChecksum.new()
			checksum.add_total(total)
			return checksum.value
	)
	t.holds(values[0] == values[1] and values[1] != values[2], values)


func test_variables_come_from_an_objects_properties(t):
	var stats = Stats.new()
	var rule = DiceExpression.parse("d6+@strength+10*@armour.bonus+100*@level")
	stats.rule = rule
	t.equal(rule.roll_with(DiceFaces.lowest(), stats), 424)
	t.equal(rule.odds(stats).get_max(), 429.0)
	t.equal(rule.replay([2], stats).get_variables(), {"strength": 3, "armour.bonus": 2, "level": 4})
	t.refused(DiceExpression.parse("@dex").roll_with(DiceRng.new(), stats), "`@dex`")
	t.refused(DiceExpression.parse("@title").roll_with(DiceRng.new(), stats), "is not a number")
	t.refused(rule.roll_with(DiceRng.new(), null), "a Dictionary or an object, not null")
	t.refused(rule.roll_with(DiceRng.new(), [3]), "not `Array`")
	var freed = Node.new()
	freed.free()
	t.refused(rule.roll_with(DiceRng.new(), freed), "freed")


func _picks(weights):
	var rng = DiceRng.from_seed(7)
	return range(2000).map(func(_each): return rng.pick_weighted(weights))
