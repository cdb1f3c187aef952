@tool
extends HBoxContainer
## A value to try for one variable. Up and Down change a whole number by 1.
##
## The engine reads its text exactly. The editor's own field for numbers would work out `5/4` as 1.

signal changed

const Boxes := preload("boxes.gd")

## The values are kept by name with the editor's own state, so `@ac` is the same in every rule.
const SECTION: String = "dicecore_variables"
const FIRST_VALUE: int = 1

var variable: String
var value: String

var _box: LineEdit = LineEdit.new()


func _init(variable_name: String) -> void:
	variable = variable_name
	var settings: EditorSettings = EditorInterface.get_editor_settings()
	value = str(settings.get_project_metadata(SECTION, variable, FIRST_VALUE))
	var label: Label = Label.new()
	label.text = "@" + variable
	add_child(label)

	_box.text = value
	_box.tooltip_text = "A value to try, such as 3, 1.25 or 5/4. It is not saved with the roll."
	Boxes.make_visible(_box)
	_box.select_all_on_focus = true
	_box.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	_box.text_submitted.connect(_try.unbind(1))
	_box.focus_exited.connect(_try)
	_box.gui_input.connect(_on_input)
	add_child(_box)


func _on_input(event: InputEvent) -> void:
	var is_up: bool = event.is_action_pressed(&"ui_up", true)
	if (is_up or event.is_action_pressed(&"ui_down", true)) and _box.text.is_valid_int():
		_box.text = str(_box.text.to_int() + (1 if is_up else -1))
		_box.accept_event()
		_try()


func _try() -> void:
	if _box.text != value:
		value = _box.text
		EditorInterface.get_editor_settings().set_project_metadata(SECTION, variable, value)
		changed.emit()
