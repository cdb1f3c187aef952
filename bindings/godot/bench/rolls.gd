extends Node
## Times rolls as a game writes them, beside GDScript functions that do the same.

const Chests := preload("chests.gd")

const CALLS: int = 200_000
const DESCRIPTIONS: int = 10_000
const PASSES: int = 15
const ATTACK: String = """let @n = d20 in
if @n == 20 then 4d6+4 else if @n > 1 and @n+7 >= @ac then 2d6+4 else 0"""

var _total: int
var _rng: DiceRng = DiceRng.from_seed(42)
var _godot_rng: RandomNumberGenerator = RandomNumberGenerator.new()
var _damage: DiceExpression = DiceExpression.parse("2d6+5")
var _simple: DiceRoll = DiceRoll.parse("2d6+5")
var _ability: DiceExpression = DiceExpression.parse("4d6k3")
var _attack: DiceExpression = DiceExpression.parse(ATTACK)
var _outcome: DiceOutcome = DiceOutcome.new()
var _variables: Dictionary = {"ac": 15}
var _stats: Stats = Stats.new()
var _made: Variant


class Stats:
	extends Resource
	var ac: int = 15


func _ready() -> void:
	print("| From typed GDScript | DiceCore, ns | GDScript function, ns | Times as fast |")
	print("| --- | --- | --- | --- |")
	_compare("`2d6+5` as a `DiceExpression`", _roll_expression, _sum_by_hand)
	_compare("`2d6+5` as a `DiceRoll`", _roll_simple, _sum_by_hand)
	_compare("`4d6k3`", _roll_ability, _ability_by_hand)
	_compare("An attack rule, with a Dictionary that is kept", _attack_with_kept, _attack_by_hand)
	_compare("The same, with a resource of stats", _attack_with_stats, _attack_by_hand)
	_compare("The same, with a new Dictionary each time", _attack_with_new, _attack_by_hand)
	_compare("Godot alone, making that Dictionary", _make_dictionary, _attack_by_hand)
	_compare("`2d6+5` with a `RandomNumberGenerator`", _roll_with_godots, _sum_by_hand)
	_compare("`2d6+5` through untyped variables", _roll_untyped, _sum_by_hand)
	_compare("`2d6+5` into an outcome that is kept", _roll_into, _sum_by_hand)
	_compare("`2d6+5` as a new outcome", _roll_outcome, _sum_by_hand)
	_compare("Godot alone, making a `Resource`", _make_resource, _sum_by_hand)
	_compare("The attack as a new outcome, with its pieces", _describe, _tell, DESCRIPTIONS)
	_compare("The same, with each piece read", _read_pieces, _tell, DESCRIPTIONS)
	var chests: Chests = Chests.new()
	_compare("A nested chest", chests.roll_table, chests.roll_by_hand, Chests.ROLLS)
	_compare("The same, with each drop read", chests.read_table, chests.read_by_hand, Chests.ROLLS)
	_compare(
		"The same, with a variable", chests.read_lucky, chests.read_by_hand.bind(3), Chests.ROLLS
	)
	_compare(
		"The same, found by name each time", chests.read_found, chests.read_by_hand, Chests.ROLLS
	)
	_compare(
		"The same, with 1 to 100,000 gold", chests.read_rich, chests.read_rich_by_hand, Chests.ROLLS
	)
	get_tree().quit(0 if chests.is_fair() else 1)


## The two take turns, and each keeps its least time.
func _compare(title: String, ours: Callable, by_hand: Callable, calls: int = CALLS) -> void:
	var least: Array[float] = [INF, INF]
	for turn: int in 2 * PASSES:
		var start: int = Time.get_ticks_usec()
		(by_hand if turn % 2 else ours).call()
		least[turn % 2] = minf(least[turn % 2], (Time.get_ticks_usec() - start) * 1000.0 / calls)
	print("| %s | %.0f | %.0f | %.2f |" % [title, least[0], least[1], least[1] / least[0]])


func _roll_expression() -> void:
	for _call: int in CALLS:
		_total = _damage.roll(_rng)


func _roll_simple() -> void:
	for _call: int in CALLS:
		_total = _simple.roll(_rng)


func _roll_ability() -> void:
	for _call: int in CALLS:
		_total = _ability.roll(_rng)


func _attack_with_kept() -> void:
	for _call: int in CALLS:
		_total = _attack.roll_with(_rng, _variables)


func _attack_with_stats() -> void:
	for _call: int in CALLS:
		_total = _attack.roll_with(_rng, _stats)


func _attack_with_new() -> void:
	for _call: int in CALLS:
		_total = _attack.roll_with(_rng, {"ac": 15})


func _make_dictionary() -> void:
	for _call: int in CALLS:
		_made = {"ac": 15}


func _roll_with_godots() -> void:
	for _call: int in CALLS:
		_total = _damage.roll_with(_godot_rng)


func _roll_untyped() -> void:
	var damage: Variant = _damage
	var rng: Variant = _rng
	for _call: int in CALLS:
		@warning_ignore("unsafe_method_access")
		_total = damage.roll(rng)


func _roll_into() -> void:
	for _call: int in CALLS:
		_total = _damage.roll_into(_rng, _outcome)


func _roll_outcome() -> void:
	for _call: int in CALLS:
		_total = _damage.roll_outcome(_rng).get_total()


func _make_resource() -> void:
	for _call: int in CALLS:
		_made = Resource.new()


func _describe() -> void:
	for _call: int in DESCRIPTIONS:
		_total = _attack.roll_outcome(_rng, {"ac": 15}).get_pieces().size()


func _read_pieces() -> void:
	for _call: int in DESCRIPTIONS:
		for piece: DicePiece in _attack.roll_outcome(_rng, {"ac": 15}).get_pieces():
			_total += piece.text.length() if piece.kind != &"delimiter" else 0


## By hand, a log has one plain line for an attack.
func _tell() -> void:
	for _call: int in DESCRIPTIONS:
		_total = ("The attack on armour %d deals %d" % [15, _strike(15)]).length()


func _sum_by_hand() -> void:
	for _call: int in CALLS:
		_total = _sum(2, 6, 5)


func _ability_by_hand() -> void:
	for _call: int in CALLS:
		_total = _drop_lowest(4, 6)


func _attack_by_hand() -> void:
	for _call: int in CALLS:
		_total = _strike(15)


func _sum(count: int, sides: int, modifier: int) -> int:
	var total: int = modifier
	for _die: int in count:
		total += _godot_rng.randi_range(1, sides)
	return total


func _drop_lowest(count: int, sides: int) -> int:
	var total: int = 0
	var lowest: int = sides
	for _die: int in count:
		var face: int = _godot_rng.randi_range(1, sides)
		total += face
		lowest = mini(lowest, face)
	return total - lowest


func _strike(armour: int) -> int:
	var face: int = _godot_rng.randi_range(1, 20)
	if face == 20:
		return _sum(4, 6, 4)
	return _sum(2, 6, 4) if face > 1 and face + 7 >= armour else 0
