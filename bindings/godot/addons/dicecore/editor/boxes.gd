@tool
## The look of the boxes that take text.


## The editor's own box has the colour of the property around it, and so cannot be seen.
static func make_visible(box: Control) -> void:
	var panel: StyleBoxFlat = StyleBoxFlat.new()
	panel.bg_color = Color(0.5, 0.5, 0.5, 0.14)
	panel.set_corner_radius_all(roundi(4.0 * EditorInterface.get_editor_scale()))
	panel.set_content_margin_all(6.0 * EditorInterface.get_editor_scale())
	box.add_theme_stylebox_override(&"normal", panel)
