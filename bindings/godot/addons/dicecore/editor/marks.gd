@tool
extends SyntaxHighlighter
## Colours the parts of a text that an error or a note is about.

var _spans: Array[Vector2i]
var _colour: Color


## Each span is the index of its first character, and the index after its last.
func _init(spans: Array[Vector2i], colour: Color) -> void:
	_spans = spans
	_colour = colour


func _get_line_syntax_highlighting(line: int) -> Dictionary:
	var box: TextEdit = get_text_edit()
	var start: int = 0
	for earlier: int in line:
		start += box.get_line(earlier).length() + 1

	var plain: Color = box.get_theme_color(&"font_color")
	var colours: Dictionary = {}
	for column: int in box.get_line(line).length():
		colours[column] = {"color": _colour if _is_marked(start + column) else plain}
	return colours


func _is_marked(index: int) -> bool:
	return _spans.any(func(span: Vector2i) -> bool: return span.x <= index and index < span.y)
