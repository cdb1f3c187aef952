@tool
extends "res://editing.gd"
## Edits loot in the real editor. A second run of the editor has the `reopened_` tests.

const SCENE = "res://looter.tscn"
const BOSS = "res://loot/boss.dice.csv"
const SWORD = "res://loot/sword.tscn"
const ART = "res://art/%s.svg"
const RATES = [
	["gold", "100%", "105"],
	["potion", "60%", "0.9"],
	["sword", "30%", "0.3"],
	["ruby", "10%", "0.1"],
	["jade", "10%", "0.1"],
]


func first_a_spreadsheet_is_imported_beside_a_translation(t):
	t.equal(
		[_importer(BOSS), _importer("res://loot/words.csv")], ["dicecore.tables", "csv_translation"]
	)
	await _inspect(load(BOSS))
	await _try("@luck", 2)
	t.equal(_rates()[0], ["gold", "100%", "105"])
	t.equal(_rates()[3], ["shield", "48.57%", "0.49"])
	await _click("Roll a sample")
	t.holds(User.labels(_inspector).any(func(text): return text.match("*0 gold, *")))
	await _choose(User.shown(_inspector, "OptionButton")[0], "Gems")
	t.equal(_rates()[2], ["diamond", "1.42%", "0.014"])


func first_a_spreadsheet_reloads_when_it_is_saved(t):
	var found = load(BOSS).find("Gems")
	var text = FileAccess.get_file_as_string(BOSS)
	await _save(BOSS, text.replace("ruby,9.5", "[b]ruby,39"))
	t.equal(_rates()[1], ["[b]ruby", "39%", "0.39"])
	t.equal(found.get_items()[1], "[b]ruby")
	await _save(BOSS, text)


func first_the_slips_of_a_spreadsheet_are_logged_and_shown(t):
	var path = "res://loot/refused.dice.csv"
	await _save(path, FileAccess.get_file_as_string(BOSS).replace("1-2", "2-Jan"))
	t.holds(path + ": Row 3, column 5: `2-Jan` is a date" in t.take_errors()[0])
	await _inspect(load(path))
	t.holds("Row 3, column 5: `2-Jan` is a date" in User.labels(_inspector)[0])
	t.equal(_rates(), [])
	await _screenshot("spreadsheet-error")
	await _save(path, FileAccess.get_file_as_string(BOSS))
	t.equal(_rates()[0][0], "gold")
	t.holds(t.take_errors().all(func(error): return error.begins_with(path)))


func first_any_csv_can_be_imported_as_tables(t):
	await _save("res://loot/plain.csv", "Item,fr\nrope,corde\n")
	t.equal(_importer("res://loot/plain.csv"), "csv_translation")
	EditorInterface.get_file_system_dock().navigate_to_path("res://loot/plain.csv")
	await User.wait(0.5)
	var dock = EditorInterface.get_base_control().find_children("*", "ImportDock", true, false)[0]
	dock.get_parent().current_tab = dock.get_index()
	await User.wait(0.2)
	await _choose(User.shown(dock, "OptionButton")[0], "Dice tables (any CSV)")
	await User.click(_button("Reimport*", dock))
	await User.wait(1.5)
	# Godot tries to load what the file was, which fails for every translation.
	t.holds(t.take_errors().all(func(error): return "resource_loader.cpp" in error))
	t.equal(load("res://loot/plain.csv").find("plain").get_items(), ["rope"])
	dock.get_parent().current_tab = 0


func first_a_renamed_csv_becomes_tables(t):
	await _save("res://loot/late.csv", "Item,fr\ntorch,torche\n")
	var dock = EditorInterface.get_file_system_dock()
	dock.navigate_to_path("res://loot/late.csv")
	await User.wait(0.5)
	User.shown(dock, "Tree")[0].grab_focus()
	await User.press(KEY_F2)
	await User.wait(0.5)
	await User.press(KEY_A | KEY_MASK_CTRL)
	await User.type("late.dice.csv\n")
	await User.wait(2.0)
	t.equal(load("res://loot/late.dice.csv").find("late").get_items(), ["torch"])


func first_a_roll_list_shows_its_odds(t):
	await _inspect(load("res://loot/spells.dice.txt"))
	t.holds("8 to 48, mean 28" in User.labels(_inspector), User.labels(_inspector))


func first_rows_are_added_and_typed(t):
	await _new_scene(SCENE, "res://looter.gd")
	await _create("loot", "DiceTable")
	await _screenshot("table-empty")
	await _add_row(["gold", "", "always", "3d6*10"])
	await _add_row(["potion", "6", "", "1-2"])
	t.equal(_rates(), [["gold", "100%", "105"], ["potion", "100%", "1.5"]])
	t.equal(_rows()[1], {"item": "potion", "weight": "6", "amount": "1-2"})


func first_a_problem_shows_at_its_row(t):
	await _type(0, 3, "3d6 x 10")
	t.holds("Hint: to multiply" in User.labels(_editors()[0])[0], User.labels(_editors()[0]))
	t.equal([User.labels(_editors()[1]), _rates()], [[], []])
	await _screenshot("table-error")
	await _type(0, 3, "3d6*10")


func first_undo_takes_a_row_away_and_redo_brings_it_back(t):
	await User.wait(1.0)
	await _click("Add a row")
	_inspector.get_viewport().gui_release_focus()
	t.equal([_rows().size(), _editors().size()], [3, 3])
	await _undo()
	t.equal([_rows().size(), _editors().size(), _rates()[1][1]], [2, 2, "100%"])
	await _undo(KEY_MASK_SHIFT)
	t.equal([_rows().size(), _editors().size(), _rates()[1][1]], [3, 3, "85.71%"])


func first_a_scene_is_dragged_onto_a_row(t):
	await User.drop({"type": "files", "files": [SWORD]}, _boxes(2)[0])
	await _type(2, 0, "3")
	t.equal(_rows()[2], {"item": load(SWORD), "weight": "3"})
	t.equal(_rates()[2], ["sword", "33.33%", "0.33"])
	await User.drop({"type": "files", "files": [SCENE]}, _button("Add a row"))
	t.holds("needs this table" in "".join(User.labels(_inspector)) and _rows().size() == 3)


func first_a_row_holds_a_new_table(t):
	await _add_row(["Gems", "1", "", "2"])
	await _act(3, "Hold a New Table")
	await _act(3, "Unique")
	t.holds("of `Gems`" in "".join(User.labels(_inspector)), User.labels(_inspector))
	await _click("Gems")
	await User.wait(0.5)
	await User.drop({"type": "files", "files": [ART % "ruby", ART % "jade"]}, _button("Add a row"))
	await _inspect(_monster())
	t.equal(_rates(), RATES)


func first_rows_are_moved_copied_and_removed(t):
	var before = _rows()
	await _act(3, "Duplicate")
	t.holds(_rows()[4].item != before[3].item and _rows()[4].item.rows == before[3].item.rows)
	await _act(4, "Remove")
	await User.drop({"type": "files", "files": ["res://loot/chest.dice.csv"]}, _button("Add a row"))
	t.equal([_rows()[4].item.table_name, _rows()[4].item.is_valid()], ["", true])
	await _act(4, "Remove")
	await _act(0, "Move Down")
	t.equal([_rows()[1], _boxes(0)[0].text], [before[0], "potion"])
	await _act(1, "Move Up")
	await _act(2, "Duplicate")
	t.equal(_rows()[3], before[2])
	await _act(3, "Hold Text")
	await _act(3, "Hold a Resource or Scene...")
	var dialog = _property("rows").find_children("*", "EditorFileDialog", true, false)[0]
	dialog.get_line_edit().grab_focus()
	await User.type(BOSS + "\n")
	await User.wait(0.5)
	t.equal([_rows()[3].item.file, _rows()[3].item.table_name], [load(BOSS), "Boss"])
	await _click("Boss")
	await User.wait(0.5)
	await _choose(User.shown(_inspector, "OptionButton")[0], "Quality")
	t.equal(_rates(), [["Rusty", "75%", "0.75"], ["Fine", "25%", "0.25"]])
	await _screenshot("table-of-file")
	await _inspect(_monster())
	await _act(3, "Remove")
	t.equal(_rows(), before)


func first_the_scene_is_saved(t):
	await _create("bag", "DiceDeck")
	_monster().bag.table = load(BOSS).find("Quality")
	await User.wait(0.4)
	t.equal(_picker_button("bag").text, "4 cards")
	await User.click(_picker_button("bag"))
	await User.press(KEY_S | KEY_MASK_CTRL)
	await User.wait(1.0)
	var saved = FileAccess.get_file_as_string(SCENE)
	t.holds('"amount": "3d6*10"' in saved and not "state" in saved, saved)


func reopened_the_scene_has_its_rows(t):
	await _open_scene(SCENE)
	if _editors().is_empty():
		await User.click(_picker_button("loot"))
		await User.wait(0.5)
	t.equal(_rates(), RATES)
	var drops = _monster().loot.roll_with(DiceFaces.of([1, 1, 1, 1, 7]))
	t.equal(drops[1].resource, load(SWORD))
	await _click("Roll a sample")
	await _screenshot("table")


func reopened_a_variable_can_be_tried_in_a_wider_dock(t):
	var art = func(name): return load(ART % name)
	var gems = DiceTable.of(
		[{item = art.call("jade"), weight = 9}, {item = art.call("ruby"), weight = 1}]
	)
	gems.resource_name = "Gems"
	var rows = [
		{item = art.call("gold"), chance = "always", amount = "3d6*10"},
		{item = art.call("potion"), weight = 5, amount = "1-2"},
		{item = gems, weight = 3, amount = "d4"},
		{item = art.call("shield"), weight = 2},
		{item = art.call("crown"), chance = "@luck%"},
	]
	_inspector.custom_minimum_size.x = 360
	await _inspect(DiceTable.of(rows))
	await _try("@luck", 2.5)
	t.equal(_rates()[-1], ["crown", "2.5%", "0.025"])
	await _click("Roll a sample")
	await _screenshot("table-wide")
	await _inspect(load(BOSS))
	await _click("Roll a sample")
	await _screenshot("spreadsheet")
	_inspector.custom_minimum_size.x = 0


func reopened_a_row_that_lost_its_file_is_refused(t):
	await _inspect(load("res://stored/refused/lost.tres"))
	var told = "".join(_editors().map(func(row): return "".join(User.labels(row))))
	t.holds("has lost its file, res://stored/refused/gone.tres" in told, told)
	t.holds(t.take_errors().all(func(error): return "res://stored/refused/" in error))


func reopened_a_table_notices_that_what_it_holds_was_renamed(t):
	var held = Resource.new()
	var table = DiceTable.of([{"item": DiceTable.of([{"item": held}])}])
	var item = func(): return table.roll(DiceRng.new())[0].item
	t.equal(item.call(), "Resource")
	held.take_over_path("res://loot/axe.tres")
	t.equal(item.call(), "axe")
	held.resource_name = "Great axe"
	t.equal(item.call(), "Great axe")


func reopened_a_long_table_has_pages(t):
	var rows = range(5000).map(func(index): return {"item": "item %d" % index, "weight": 1})
	await _inspect(DiceTable.of(rows))
	await _click("Add a row")
	await _type(0, 1, "lots")
	t.holds("5001 to 5001 of 5001" in User.labels(_inspector), User.labels(_inspector))
	await User.click(User.shown(_inspector, "Button").filter(_is_back)[0])
	t.equal([_editors().size(), _boxes(0)[0].text], [20, "item 4980"])
	t.holds("Row 5001 has a problem." in User.labels(_inspector))


func reopened_rates_that_are_too_complex_can_be_estimated(t):
	await _inspect(DiceTable.of([{"item": "gold", "amount": "d1000/d1000"}]))
	await _click("Estimate them")
	t.near(_rates()[0][1].to_float(), 50.05, 2.0)


func _is_back(button):
	return button.tooltip_text == "Previous page"


func _importer(path):
	var settings = ConfigFile.new()
	settings.load(path + ".import")
	return settings.get_value("remap", "importer")


## Writes a file as another program does. The editor then looks for changes when it gets the focus.
func _save(path, text):
	await User.wait(1.1)
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	EditorInterface.get_resource_filesystem().scan_sources()
	await EditorInterface.get_resource_filesystem().resources_reimported
	await User.wait(0.5)


func _inspect(object):
	EditorInterface.inspect_object(object)
	await User.wait(0.5)


func _undo(modifier = 0):
	await User.press(KEY_Z | KEY_MASK_CTRL | modifier)
	await User.wait(0.5)


## The new row takes the keys, and Tab goes from cell to cell.
func _add_row(cells):
	await _click("Add a row")
	for cell in cells:
		await User.press(KEY_BACKSPACE)
		await User.type(cell)
		await User.press(KEY_TAB)
	await User.wait(0.4)


func _type(row, box, text):
	await User.type_in(_boxes(row)[box], text)
	await User.wait(0.4)


func _act(row, action):
	await _choose(User.shown(_editors()[row], "MenuButton")[0], action)


func _choose(button, text):
	await User.click(button)
	var menu = button.get_popup()
	for index in menu.item_count:
		if menu.get_item_text(index) == text:
			menu.set_focused_item(index)
	await User.press(KEY_ENTER)
	await User.wait(0.5)


func _click(text):
	_inspector.ensure_control_visible(_button(text))
	await User.wait()
	await User.click(_button(text))


func _button(text, parent = _inspector):
	return User.shown(parent, "Button").filter(func(each): return each.text.match(text))[0]


func _rows():
	return _monster().loot.rows


func _editors():
	return _with_method("show_row")


func _boxes(row):
	return User.shown(_editors()[row], "LineEdit")


func _rates():
	var texts = _with_method("show_rates").map(User.labels).reduce(
		func(all, more): return all + more, []
	)
	return range(3, texts.size(), 3).map(func(first): return texts.slice(first, first + 3))


func _with_method(method):
	return User.shown(_inspector, "Control").filter(func(each): return each.has_method(method))


func _screenshot(name):
	_inspector.get_viewport().gui_release_focus()
	await User.point_at(_inspector, Vector2(0.5, 0.98))
	var area = _inspector.get_global_rect()
	var lowest = User.shown(_inspector, "Control").filter(
		func(each): return each.has_method("show_table")
	)
	area.end.y = minf(area.end.y, lowest[-1].get_global_rect().end.y + 6)
	var bar = _inspector.get_v_scroll_bar()
	area.size.x -= bar.size.x + 2 if bar.visible else 0
	await User.screenshot(name, Rect2i(area))
