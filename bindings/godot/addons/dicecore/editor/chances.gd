@tool
extends GridContainer
## The chance of each word or condition of a roll, in the order of the text.

const Figures := preload("figures.gd")

const MOST_ROWS: int = 12


func _init() -> void:
	columns = 3
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED


func show_words(odds: DiceOdds) -> void:
	_clear()
	var words: PackedStringArray = odds.get_words()
	for word: String in words.slice(0, MOST_ROWS):
		_add_row(word, odds.probability_of_word(word))
	if words.size() > MOST_ROWS:
		_add_row("%d more" % (words.size() - MOST_ROWS), odds.at_least(MOST_ROWS))


## A condition is 1 or 0, so its mean is its chance.
func show_conditions(expression: DiceExpression, variables: Dictionary, result: int) -> void:
	_clear()
	for condition: String in expression.get_conditions(result).slice(0, MOST_ROWS):
		var odds: DiceOdds = expression.odds_of(condition, variables, result)
		if odds.is_valid():
			_add_row("@" + condition, odds.get_mean())
	visible = get_child_count() > 0


func _clear() -> void:
	for child: Node in get_children():
		remove_child(child)
		child.queue_free()


func _add_row(word: String, chance: float) -> void:
	var title: Label = Label.new()
	title.text = word
	title.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	title.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	add_child(title)

	var track: ColorRect = ColorRect.new()
	track.color = Color(get_theme_color(&"font_color", &"Editor"), 0.08)
	track.custom_minimum_size.y = 10.0 * EditorInterface.get_editor_scale()
	track.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	track.size_flags_vertical = Control.SIZE_SHRINK_CENTER
	add_child(track)
	var bar: ColorRect = ColorRect.new()
	bar.color = get_theme_color(&"accent_color", &"Editor")
	bar.anchor_right = chance
	bar.anchor_bottom = 1.0
	track.add_child(bar)

	var figure: Label = Label.new()
	figure.text = Figures.percentage(chance)
	figure.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	add_child(figure)
