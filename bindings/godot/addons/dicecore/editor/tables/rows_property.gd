@tool
extends EditorProperty
## The grid of a DiceTable's rows, with its preview below. Each edit sets all the rows anew.

const Boxes := preload("../boxes.gd")
const Items := preload("items.gd")
const Message := preload("../message.gd")
const Pager := preload("pager.gd")
const RowEditor := preload("row_editor.gd")
const TablePreview := preload("table_preview.gd")

const PAUSE_SECONDS: float = 0.15
## The width that each column needs when it is empty.
const LEAST_WIDTHS: PackedFloat32Array = [64.0, 46.0, 48.0, 50.0]
const HEADINGS: Dictionary = {
	"Item": "Text, or a resource, scene or table that you drag here.",
	"Weight": "A roll picks one of the rows that have a weight, in proportion to it.",
	"Own chance": "Such as 25% or 1 in 128. A row with no weight drops by itself, beside the pick.",
	"Amount": "A number, a range such as 1-3, or dice. A table is rolled so many times.",
}

var _grid: VBoxContainer = VBoxContainer.new()
var _headings: HBoxContainer = HBoxContainer.new()
var _editors: VBoxContainer = VBoxContainer.new()
var _pager: Pager = Pager.new()
var _message: Message = Message.new()
var _add: Button = Button.new()
var _preview: TablePreview = TablePreview.new()
var _pause: Timer = Timer.new()


func _init() -> void:
	_make_headings()
	_editors.add_theme_constant_override(&"separation", RowEditor.GAP)
	_pager.turned.connect(_refresh)
	_add.text = "Add a row"
	_add.tooltip_text = "You can also drag files here, and each becomes a row."
	_add.icon = EditorInterface.get_editor_theme().get_icon(&"Add", &"EditorIcons")
	_add.size_flags_horizontal = Control.SIZE_SHRINK_CENTER
	_add.theme_type_variation = &"InspectorActionButton"
	_add.pressed.connect(_on_add)
	_add.set_drag_forwarding(
		Callable(),
		func(_at: Vector2, data: Variant) -> bool:
			return not (_add.disabled or Items.dragged(data).is_empty()),
		func(_at: Vector2, data: Variant) -> void: _hold(_table().rows.size(), Items.dragged(data))
	)
	_pause.one_shot = true
	_pause.timeout.connect(_refresh)

	for child: Control in [_headings, _editors, _pager, _message, _add]:
		_grid.add_child(child)
	var column: VBoxContainer = VBoxContainer.new()
	for child: Node in [_grid, _preview, _pause]:
		column.add_child(child)
	add_child(column)
	set_bottom_editor(column)


func _ready() -> void:
	EditorInterface.get_resource_filesystem().resources_reimported.connect(_on_changed.unbind(1))
	EditorInterface.get_file_system_dock().files_moved.connect(_on_changed.unbind(2))


func _update_property() -> void:
	if not _table().changed.is_connected(_on_changed):
		_table().changed.connect(_on_changed)
	_refresh()


func _set_read_only(is_locked: bool) -> void:
	_add.disabled = is_locked


func _make_headings() -> void:
	_headings.add_theme_constant_override(&"separation", RowEditor.GAP)
	_headings.modulate.a = 0.6
	for column: int in HEADINGS.size():
		var heading: Label = Label.new()
		heading.text = HEADINGS.keys()[column]
		heading.tooltip_text = HEADINGS.values()[column]
		heading.mouse_filter = Control.MOUSE_FILTER_STOP
		heading.autowrap_mode = TextServer.AUTOWRAP_WORD
		heading.add_theme_font_size_override(&"font_size", Boxes.small_font_size())
		heading.add_theme_stylebox_override(&"normal", StyleBoxEmpty.new())
		heading.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
		heading.add_theme_constant_override(&"line_spacing", -3)
		heading.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		heading.size_flags_vertical = Control.SIZE_SHRINK_END
		_headings.add_child(heading)
	var corner: Control = Control.new()
	corner.custom_minimum_size.x = RowEditor.scaled(RowEditor.MENU_WIDTH)
	_headings.add_child(corner)


func _table() -> DiceTable:
	return get_edited_object()


func _on_changed() -> void:
	if is_inside_tree():
		_pause.start(PAUSE_SECONDS)


func _refresh() -> void:
	var table: DiceTable = _table()
	if table == null:
		return
	var rows: Array = table.rows
	var page: Array = _pager.cut(rows)
	var problems: Array = table.get_problems() if table.file == null and rows else []
	label = "Rows" if rows or table.file == null else "Rates"
	_grid.visible = label == "Rows"
	_headings.visible = not rows.is_empty()
	while _editors.get_child_count() < page.size():
		_add_editor()
	for editor: RowEditor in _editors.get_children():
		var place: int = editor.get_index()
		var number: int = _pager.first + place + 1
		editor.visible = place < page.size()
		if editor.visible:
			editor.index = number - 1
			editor.show_row(_as_row(page[place]), _add.disabled)
			editor.show_problems(
				problems.filter(func(each: DiceTableProblem) -> bool: return each.row == number)
			)
	var elsewhere: Array = problems.filter(
		func(each: DiceTableProblem) -> bool:
			return each.row <= _pager.first or each.row > _pager.first + page.size()
	)
	var first: DiceTableProblem = elsewhere[0] if elsewhere else null
	_message.say("Row %d has a problem." % first.row if first else "", &"error_color")
	_preview.show_table(table, table.file != null)
	_fit_columns()


## A dock is narrow, so its width is shared by what the columns hold.
func _fit_columns() -> void:
	for column: int in LEAST_WIDTHS.size():
		var share: float = RowEditor.scaled(LEAST_WIDTHS[column])
		for editor: RowEditor in _editors.get_children():
			share = maxf(share, editor.need(column) if editor.visible else 0.0)
		for editor: RowEditor in _editors.get_children():
			editor.set_share(column, share)
		(_headings.get_child(column) as Control).size_flags_stretch_ratio = share


func _add_editor() -> void:
	var editor: RowEditor = RowEditor.new()
	editor.typed.connect(_type)
	editor.chosen.connect(_act)
	editor.dropped.connect(_hold)
	editor.needs_changed.connect(_fit_columns)
	_editors.add_child(editor)


func _on_add() -> void:
	var rows: Array = _table().rows.duplicate(true)
	rows.append(_new_row(rows))
	_commit(rows, rows.size() - 1)
	(_editors.get_child(rows.size() - 1 - _pager.first) as RowEditor).start_typing()


func _type(index: int, key: String, text: String) -> void:
	var rows: Array = _table().rows.duplicate(true)
	rows[index] = _with(rows[index], key, text)
	emit_changed(get_edited_property(), rows, &"", true)


func _act(index: int, action: RowEditor.Action) -> void:
	var rows: Array = _table().rows.duplicate(true)
	var row: Dictionary = _as_row(rows[index])
	match action:
		RowEditor.Action.RESOURCE:
			_choose_file(index)
			return
		RowEditor.Action.TEXT:
			rows[index] = _with(_with(row, "item", ""), "unique", false)
		RowEditor.Action.TABLE:
			var table: DiceTable = DiceTable.new()
			table.resource_name = row["item"] if row.get("item") is String else "Table"
			rows[index] = _with(row, "item", table)
		RowEditor.Action.UNIQUE:
			rows[index] = _with(row, "unique", not row.get("unique"))
		RowEditor.Action.UP, RowEditor.Action.DOWN:
			var moved: Variant = rows.pop_at(index)
			index = clampi(index + (-1 if action == RowEditor.Action.UP else 1), 0, rows.size())
			rows.insert(index, moved)
		RowEditor.Action.DUPLICATE:
			rows.insert(index + 1, _copy(row))
		RowEditor.Action.SEPARATE:
			rows[index] = _copy(row)
		RowEditor.Action.REMOVE:
			rows.remove_at(index)
	_commit(rows, index)


func _choose_file(index: int) -> void:
	var dialog: EditorFileDialog = EditorFileDialog.new()
	dialog.file_mode = EditorFileDialog.FILE_MODE_OPEN_FILE
	dialog.file_selected.connect(func(path: String) -> void: _hold(index, [path]))
	for ending: String in ResourceLoader.get_recognized_extensions_for_type("Resource"):
		dialog.add_filter("*." + ending)
	add_child(dialog)
	dialog.popup_file_dialog()
	dialog.visibility_changed.connect(dialog.queue_free)


## The row at `index` takes the first of `items`, and each of the others gets a new row below it.
func _hold(index: int, items: Array) -> void:
	var rows: Array = _table().rows.duplicate(true)
	for place: int in items.size():
		var held: Resource = load(str(items[place])) if items[place] is String else items[place]
		var refusal: String = Items.refusal(held, _table())
		if not refusal.is_empty():
			_message.say("%s cannot be held: %s" % [items[place], refusal], &"error_color")
			return
		if held is DiceTables:
			# The only table of a file is named after it, so it would be lost with a rename.
			var names: PackedStringArray = (held as DiceTables).get_table_names()
			held = (held as DiceTables).find(names[0] if names.size() > 1 else "")
		if place > 0 or index == rows.size():
			rows.insert(index + place, _new_row(rows))
		rows[index + place] = _with(rows[index + place], "item", held)
	_commit(rows, index)


## Shows the page that has the row at `index`.
func _commit(rows: Array, index: int) -> void:
	_pager.go_to(index)
	emit_changed(get_edited_property(), rows, &"", true)
	_refresh()


## It is picked as the last row is, so that adding it does not make the table bad.
static func _new_row(rows: Array) -> Dictionary:
	var last: Dictionary = _as_row(rows[-1]) if rows else {"weight": "1"}
	if last.has("weight"):
		return {"weight": "1"}
	return {"chance": "100%"} if last.has("chance") else {}


## A row whose table is built in gets its own copy of that.
static func _copy(row: Dictionary) -> Dictionary:
	var table: DiceTable = row["item"] if row.get("item") is DiceTable else null
	if table == null or not table.is_built_in():
		return row.duplicate()
	var copy: DiceTable = table.duplicate()
	copy.rows = table.rows.map(func(each: Variant) -> Dictionary: return _copy(_as_row(each)))
	return _with(row.duplicate(), "item", copy)


## A cell that is empty or false has no key.
static func _with(row: Variant, key: String, cell: Variant) -> Dictionary:
	var changed: Dictionary = _as_row(row)
	changed[key] = cell
	if not cell:
		changed.erase(key)
	return changed


## A script may have set something else, which the table refuses.
static func _as_row(row: Variant) -> Dictionary:
	return row if row is Dictionary else {}
