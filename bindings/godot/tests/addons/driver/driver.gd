@tool
extends EditorPlugin
## Runs the editor's tests whose prefix follows `--` on the command line, and then quits.

const Checks = preload("res://checks.gd")
const Inspector = preload("res://cases/inspector.gd")


func _ready():
	if OS.get_cmdline_user_args().is_empty():
		return
	await get_tree().create_timer(1.0).timeout
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	await get_tree().create_timer(1.0).timeout
	var failed = await Checks.new().run(Inspector.new(), OS.get_cmdline_user_args()[0])
	get_tree().quit(mini(failed, 1))
