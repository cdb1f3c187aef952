@tool
extends EditorProperty
## The text box of a DiceExpression or a DiceRoll, with its preview below.

const Boxes := preload("boxes.gd")
const Marks := preload("marks.gd")
const Preview := preload("preview.gd")

## Odds can take a third of a second, so they wait for a pause in the typing.
const PAUSE_SECONDS: float = 0.15

var _box: TextEdit = TextEdit.new()
var _preview: Preview = Preview.new()
var _pause: Timer = Timer.new()


func _init() -> void:
	_box.wrap_mode = TextEdit.LINE_WRAPPING_BOUNDARY
	_box.scroll_fit_content_height = true
	_box.placeholder_text = "2d6+5"
	_box.text_direction = Control.TEXT_DIRECTION_LTR
	_box.add_theme_font_override(
		&"font", EditorInterface.get_editor_theme().get_font(&"source", &"EditorFonts")
	)
	Boxes.make_visible(_box)
	_box.text_changed.connect(_on_typed)
	_preview.marked.connect(_on_marked)
	_pause.one_shot = true
	_pause.timeout.connect(_refresh)

	var column: VBoxContainer = VBoxContainer.new()
	for child: Node in [_box, _preview, _pause]:
		column.add_child(child)
	add_child(column)
	set_bottom_editor(column)
	add_focusable(_box)


func _update_property() -> void:
	var resource: Resource = get_edited_object()
	if not resource.changed.is_connected(_on_changed):
		resource.changed.connect(_on_changed)
	_refresh()


func _set_read_only(is_locked: bool) -> void:
	_box.editable = not is_locked


func _on_typed() -> void:
	emit_changed(get_edited_property(), _box.text, &"", true)


## The box keeps the colours of its text until it is given another highlighter.
func _on_marked(spans: Array[Vector2i], colour: Color) -> void:
	_box.syntax_highlighter = Marks.new(spans, colour)


func _on_changed() -> void:
	if is_inside_tree():
		_pause.start(PAUSE_SECONDS)


func _refresh() -> void:
	var resource: Resource = get_edited_object()
	if resource == null:
		return
	var notation: String = resource.get(&"notation")
	# Setting the same text would move the caret. The box holds no carriage returns.
	if _box.text != notation.replace("\r", ""):
		_box.text = notation
	if resource is DiceRoll:
		_preview.show_roll(resource as DiceRoll)
	else:
		_preview.show_expression(resource as DiceExpression)
