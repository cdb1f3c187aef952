@tool
extends Label
## Text that wraps. It is a Label, so nothing in it is read as BBCode.


func _init() -> void:
	autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED


## `colour` is the name of one of the editor's colours. An empty message takes no room.
func say(message: String, colour: StringName = &"font_color") -> void:
	text = message
	visible = not message.is_empty()
	add_theme_color_override(&"font_color", get_theme_color(colour, &"Editor"))
