@tool
extends EditorPlugin
## The library starts this in the editor, so there is no plugin to enable.

const Inspector := preload("inspector.gd")

var _inspector: EditorInspectorPlugin = Inspector.new()


func _enter_tree() -> void:
	add_inspector_plugin(_inspector)


func _exit_tree() -> void:
	remove_inspector_plugin(_inspector)
