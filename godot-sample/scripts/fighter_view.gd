class_name FighterView
extends VBoxContainer
## A fighter's picture, health and dice.

@export var title: String
@export var picture: Texture2D
## 1 if the foe stands to the right, and -1 if to the left.
@export var facing: float = 1.0

@onready var tray: DiceTray = %Tray
@onready var _figure: TextureRect = %Figure
@onready var _bar: ProgressBar = %Bar
@onready var _title: Label = %Title
@onready var _health: Label = %Health
@onready var _shout: Label = %Shout


func _ready() -> void:
	_figure.texture = picture
	_title.text = title


func reset(full_health: int) -> void:
	_bar.max_value = full_health
	tray.clear()
	show_health(full_health)


func show_health(health: int) -> void:
	_bar.value = health
	_health.text = "%d / %d" % [health, _bar.max_value]
	_figure.self_modulate = Color.WHITE if health > 0 else Color(0.3, 0.33, 0.45, 0.55)


func lunge() -> void:
	var tween: Tween = create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	tween.tween_property(_figure, ^"position:x", 60.0 * facing, 0.1)
	tween.tween_property(_figure, ^"position:x", 0.0, 0.3)


func take_blow(damage: int) -> void:
	_shout.text = "−%d" % damage if damage > 0 else "Miss"
	var tween: Tween = create_tween().set_parallel()
	var colour: Color = Palette.WOUND if damage > 0 else Palette.INK
	_shout.modulate = colour
	tween.tween_property(_shout, ^"modulate:a", 0.0, 0.3).set_delay(0.6)
	tween.tween_property(_shout, ^"position:y", -10.0, 0.9).from(40.0)
	tween.tween_property(_figure, ^"modulate", Color.WHITE, 0.4).from(colour)
