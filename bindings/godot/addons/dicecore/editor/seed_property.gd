@tool
extends EditorProperty
## Under the state of a DiceRng: a box that seeds it, and what its state holds.

const Message := preload("message.gd")

const HIGHEST_SEED: String = "18446744073709551615"

var _box: LineEdit = LineEdit.new()
var _message: Message = Message.new()


func _init() -> void:
	_box.placeholder_text = "Type a seed"
	_box.text_submitted.connect(_on_submitted)
	add_child(_box)
	add_focusable(_box)
	add_child(_message)
	set_bottom_editor(_message)


func _update_property() -> void:
	var rng: DiceRng = get_edited_object()
	_box.clear()
	if rng.state == "no seed":
		_message.say("With no seed, each run of the game has new dice.", &"readonly_color")
	elif rng.is_valid():
		var text: String = "Every run of the game starts from this state.\nWords drawn: %d"
		_message.say(text % rng.get_draw_count(), &"readonly_color")
	else:
		_message.say(str(rng.get_error()), &"error_color")


func _set_read_only(is_locked: bool) -> void:
	_box.editable = not is_locked


func _on_submitted(text: String) -> void:
	var digits: String = text.strip_edges()
	var is_number: bool = digits.is_valid_int() and digits[0].is_valid_int()
	if not is_number or digits.length() > 20 or digits.lpad(20, "0") > HIGHEST_SEED:
		_message.say("A seed is a whole number from 0 to %s." % HIGHEST_SEED, &"error_color")
		return
	# `to_int` refuses the upper half of the seeds, which wrap round to a negative `int`.
	var number: int = 0
	for digit: String in digits:
		number = 10 * number + digit.to_int()
	emit_changed(get_edited_property(), DiceRng.from_seed(number).state)
	_update_property()
