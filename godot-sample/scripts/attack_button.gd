class_name AttackButton
extends Button
## A weapon's button. Its chances are computed from the very rule that is rolled.

const CHART: Vector2 = Vector2(240.0, 64.0)

## What the troll has left, for the chance to finish it.
var troll_health: int

var _weapon: Weapon
var _hit: float
var _critical: float
var _damage: DiceOdds


func _init(rules: FightRules, weapon: Weapon) -> void:
	var attack: DiceExpression = rules.attack_with(weapon)
	var variables: Dictionary = rules.variables_of(weapon)
	_hit = attack.odds_of("hit", variables).probability(1)
	_critical = attack.odds_of("crit", variables).probability(1)
	_damage = attack.odds(variables)

	_weapon = weapon
	text = "%s\n%.0f%% to hit" % [weapon.title, 100.0 * _hit]
	tooltip_text = weapon.title
	size_flags_horizontal = Control.SIZE_EXPAND_FILL


func _make_custom_tooltip(_for_text: String) -> Object:
	var card: VBoxContainer = VBoxContainer.new()
	card.add_child(_label(_weapon.damage.notation, Palette.GOLD))
	_add_row(card, "Hit", "%.1f%%" % (100.0 * _hit))
	_add_row(card, "Critical hit", "%.1f%%" % (100.0 * _critical))
	_add_row(card, "Finishing blow", "%.1f%%" % (100.0 * _damage.at_least(troll_health)))
	_add_row(card, "Mean, with misses", "%.1f" % _damage.get_mean())

	var chart: Control = Control.new()
	chart.custom_minimum_size = CHART
	chart.draw.connect(_draw_chart.bind(chart))
	card.add_child(chart)
	_add_row(card, "1", "%d damage" % _most_shown())
	return card


func _most_shown() -> int:
	return maxi(1, int(_damage.quantile(0.999)))


## The chance of each amount of damage. Those that would finish the troll are gold.
func _draw_chart(chart: Control) -> void:
	var chances: Array = range(1, _most_shown() + 1).map(_damage.probability)
	var tallest: float = chances.max()
	var width: float = chart.size.x / chances.size()
	for index: int in chances.size():
		var height: float = maxf(1.0, chart.size.y * _damage.probability(index + 1) / tallest)
		var colour: Color = Palette.GOLD if index + 1 >= troll_health else Palette.KNIGHT
		chart.draw_rect(Rect2(index * width, chart.size.y - height, width - 1.0, height), colour)


static func _add_row(card: Control, title: String, figure: String) -> void:
	var row: HBoxContainer = HBoxContainer.new()
	var left: Label = _label(title, Palette.DIM)
	left.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	row.add_child(left)
	row.add_child(_label(figure, Palette.INK))
	card.add_child(row)


static func _label(words: String, colour: Color) -> Label:
	var label: Label = Label.new()
	label.text = words
	label.add_theme_color_override(&"font_color", colour)
	return label
