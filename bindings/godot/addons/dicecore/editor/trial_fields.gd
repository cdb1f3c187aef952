@tool
extends HFlowContainer
## A field for each variable, and one that chooses a result. They change only the preview.

signal changed

const TrialField := preload("trial_field.gd")

const FIELD_WIDTH: float = 96.0

var _names: PackedStringArray = []
var _fields: Array[TrialField] = []
var _result_count: int = 1
var _result: int = 0


func show_fields(names: PackedStringArray, result_count: int) -> void:
	visible = not names.is_empty() or result_count > 1
	# Fields are made again only when they differ, because one of them may be in use.
	if names == _names and result_count == _result_count:
		return
	_names = names
	_result_count = result_count
	_result = mini(_result, result_count - 1)
	_fields.clear()
	for child: Node in get_children():
		remove_child(child)
		child.queue_free()

	if result_count > 1:
		_add(_make_chooser())
	for variable: String in names:
		var field: TrialField = TrialField.new(variable)
		field.changed.connect(changed.emit, CONNECT_DEFERRED)
		_fields.append(field)
		_add(field)


## What the fields show.
func get_variables() -> Dictionary:
	var variables: Dictionary = {}
	for field: TrialField in _fields:
		variables[field.variable] = field.value
	return variables


func get_result() -> int:
	return _result


func _add(field: Control) -> void:
	field.custom_minimum_size.x = FIELD_WIDTH * EditorInterface.get_editor_scale()
	field.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	add_child(field)


func _make_chooser() -> EditorSpinSlider:
	var chooser: EditorSpinSlider = EditorSpinSlider.new()
	chooser.label = "Result"
	chooser.step = 1
	chooser.hide_slider = true
	chooser.min_value = 1
	chooser.max_value = _result_count
	chooser.set_value_no_signal(_result + 1)
	chooser.value_changed.connect(_on_result_chosen, CONNECT_DEFERRED)
	return chooser


func _on_result_chosen(number: float) -> void:
	_result = int(number) - 1
	changed.emit()
