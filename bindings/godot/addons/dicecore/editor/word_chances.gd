@tool
extends GridContainer
## The chance of each word that a roll can give, in the order of the text.

const Figures := preload("figures.gd")

const MOST_WORDS: int = 12


func _init() -> void:
	columns = 3
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED


func show_odds(odds: DiceOdds) -> void:
	for child: Node in get_children():
		remove_child(child)
		child.queue_free()
	var words: PackedStringArray = odds.get_words()
	for word: String in words.slice(0, MOST_WORDS):
		_add_row(word, odds.probability_of_word(word))
	if words.size() > MOST_WORDS:
		_add_row("%d more" % (words.size() - MOST_WORDS), odds.at_least(MOST_WORDS))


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
