@tool
extends HFlowContainer
## A field for each variable, and one that chooses a result. They change only the preview.

signal changed

## The values are kept by name with the editor's own state, so `@ac` is the same in every rule.
const SECTION: String = "dicecore_variables"
const FIRST_VALUE: int = 1
const FIELD_WIDTH: float = 96.0

var _names: PackedStringArray = []
var _result_count: int = 1
var _result: int = 0


func show_fields(names: PackedStringArray, result_count: int) -> void:
	visible = not names.is_empty() or result_count > 1
	# Fields are made again only when they differ, because one of them may be being dragged.
	if names == _names and result_count == _result_count:
		return
	_names = names
	_result_count = result_count
	_result = mini(_result, result_count - 1)
	for child: Node in get_children():
		remove_child(child)
		child.queue_free()

	if result_count > 1:
		var chooser: EditorSpinSlider = _add_field("Result", _on_result_chosen)
		chooser.min_value = 1
		chooser.max_value = result_count
		chooser.set_value_no_signal(_result + 1)
	for variable: String in names:
		var field: EditorSpinSlider = _add_field("@" + variable, _on_value_tried.bind(variable))
		field.tooltip_text = "A value to try. It is not saved with the roll."
		field.allow_greater = true
		field.allow_lesser = true
		field.set_value_no_signal(_value_of(variable))


## What the fields show.
func get_variables() -> Dictionary:
	var variables: Dictionary = {}
	for field: EditorSpinSlider in get_children():
		variables[field.label.trim_prefix("@")] = int(field.value)
	return variables


func get_result() -> int:
	return _result


func _add_field(label: String, on_changed: Callable) -> EditorSpinSlider:
	var field: EditorSpinSlider = EditorSpinSlider.new()
	field.label = label
	field.step = 1
	field.hide_slider = true
	field.custom_minimum_size.x = FIELD_WIDTH * EditorInterface.get_editor_scale()
	field.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	add_child(field)
	field.value_changed.connect(on_changed, CONNECT_DEFERRED)
	return field


func _value_of(variable: String) -> int:
	return EditorInterface.get_editor_settings().get_project_metadata(
		SECTION, variable, FIRST_VALUE
	)


func _on_value_tried(value: float, variable: String) -> void:
	EditorInterface.get_editor_settings().set_project_metadata(SECTION, variable, int(value))
	changed.emit()


func _on_result_chosen(number: float) -> void:
	_result = int(number) - 1
	changed.emit()
