@tool
extends Control
## The odds of a number as bars. The line under them gives the figures of the bar at the pointer.

const Figures := preload("figures.gd")

const MOST_BARS: int = 48
## The chance in each tail of a wide roll that is left out, because its bars could not be seen.
const TAIL: float = 0.0005
## How many totals are looked at to find the step between them.
const SAMPLE: int = 1000
const HEIGHT: float = 96.0

var _odds: DiceOdds
var _bars: Array[Bar] = []
var _pointed: int = -1


class Bar:
	var lowest: float
	var highest: float
	var chance: float = 0.0
	var height: float = 0.0


func _init() -> void:
	custom_minimum_size.y = HEIGHT * EditorInterface.get_editor_scale()
	mouse_filter = Control.MOUSE_FILTER_PASS
	mouse_exited.connect(_point_at.bind(-1))


func show_odds(odds: DiceOdds) -> void:
	_odds = odds
	_bars = _make_bars(odds)
	_point_at(-1)


## The figures of one bar.
func describe(index: int) -> String:
	var bar: Bar = _bars[index]
	var totals: String = Figures.number(bar.lowest)
	if bar.highest > bar.lowest:
		totals += " to " + Figures.number(bar.highest)
	var at_least: String = Figures.percentage(_odds.at_least(bar.lowest))
	return "%s: %s, at least: %s" % [totals, Figures.percentage(bar.chance), at_least]


func _gui_input(event: InputEvent) -> void:
	var motion: InputEventMouseMotion = event as InputEventMouseMotion
	if motion != null:
		_point_at(clampi(int(motion.position.x / size.x * _bars.size()), 0, _bars.size() - 1))


func _point_at(index: int) -> void:
	_pointed = index
	queue_redraw()


func _draw() -> void:
	if _bars.is_empty():
		return
	var font: Font = get_theme_font(&"font", &"Label")
	var font_size: int = roundi(0.9 * get_theme_font_size(&"font_size", &"Label"))
	var ink: Color = get_theme_color(&"font_color", &"Editor")
	var accent: Color = get_theme_color(&"accent_color", &"Editor")
	var floor_y: float = size.y - font.get_height(font_size) - 2.0
	var tallest: float = _bars.map(func(bar: Bar) -> float: return bar.height).max()
	var width: float = size.x / _bars.size()
	for index: int in _bars.size():
		if _bars[index].chance > 0.0:
			var height: float = maxf(1.0, roundf(floor_y * _bars[index].height / tallest))
			var left: float = roundf(index * width)
			var area: Rect2 = Rect2(
				left, floor_y - height, roundf((index + 1) * width) - left - 1, height
			)
			draw_rect(area, ink if index == _pointed else accent)
	draw_line(Vector2(0.0, floor_y + 0.5), Vector2(size.x, floor_y + 0.5), Color(ink, 0.25))

	var baseline: Vector2 = Vector2(0.0, size.y - font.get_descent(font_size))
	var write: Callable = func(text: String, side: HorizontalAlignment, colour: Color) -> void:
		draw_string(font, baseline, text, side, size.x, font_size, colour)
	if _pointed >= 0:
		write.call(describe(_pointed), HORIZONTAL_ALIGNMENT_CENTER, ink)
	else:
		write.call(Figures.number(_bars[0].lowest), HORIZONTAL_ALIGNMENT_LEFT, Color(ink, 0.7))
		write.call(Figures.number(_bars[-1].highest), HORIZONTAL_ALIGNMENT_RIGHT, Color(ink, 0.7))


## Each bar covers a whole number of the least step between totals. Otherwise some would hold one
## total more than their neighbours, and a smooth curve would look jagged.
static func _make_bars(odds: DiceOdds) -> Array[Bar]:
	var totals: PackedFloat64Array = odds.get_totals()
	if totals.size() > MOST_BARS:
		var first: int = totals.bsearch(odds.quantile(TAIL))
		totals = totals.slice(first, totals.bsearch(odds.quantile(1.0 - TAIL), false))
	var step: float = maxf(1.0, totals[-1] - totals[0])
	for index: int in range(1, mini(totals.size(), SAMPLE)):
		if totals[index] > totals[index - 1]:
			step = minf(step, totals[index] - totals[index - 1])
	var steps: float = roundf((totals[-1] - totals[0]) / step) + 1.0
	var steps_in_bar: float = ceilf(steps / MOST_BARS)

	var bars: Array[Bar] = []
	for index: int in ceili(steps / steps_in_bar):
		var bar: Bar = Bar.new()
		bar.lowest = totals[0] + index * steps_in_bar * step
		bar.highest = minf(bar.lowest + (steps_in_bar - 1.0) * step, totals[-1])
		var from: int = totals.bsearch(bar.lowest - step / 2.0)
		var to: int = totals.bsearch(bar.highest + step / 2.0, false) - 1
		if from <= to:
			bar.lowest = totals[from]
			bar.highest = totals[to]
			bar.chance = odds.between(bar.lowest, bar.highest)
		bar.height = bar.chance
		bars.append(bar)
	# Where no total is skipped, the last bar may hold fewer, and must not look less likely for that.
	if steps == totals.size():
		bars[-1].height *= steps_in_bar / (fmod(steps - 1.0, steps_in_bar) + 1.0)
	return bars
