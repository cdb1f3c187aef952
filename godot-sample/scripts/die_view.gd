class_name DieView
extends Control
## One face of a die, drawn in the outline of its solid.

const SIZE: float = 58.0
## For each number of sides: the corners of the outline, and those of the face in front.
const SHAPES: Dictionary = {
	4: Vector2i(3, 3),
	6: Vector2i(4, 4),
	8: Vector2i(6, 3),
	10: Vector2i(4, 4),
	12: Vector2i(10, 5),
	20: Vector2i(6, 3),
}

var _sides: int
var _face: int
var _colour: Color
var _is_marked: bool
## From 1, as it is thrown, to 0, when it lies still.
var _spin: float = 0.0


## A marked die has a bright edge.
func _init(sides: int, face: int, colour: Color, is_marked: bool) -> void:
	_sides = sides
	_face = face
	_colour = colour
	_is_marked = is_marked
	custom_minimum_size = Vector2(SIZE, SIZE)


func tumble(seconds: float) -> void:
	var tween: Tween = create_tween().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_OUT)
	tween.tween_method(_set_spin, 1.0, 0.0, seconds)


func _set_spin(spin: float) -> void:
	_spin = spin
	queue_redraw()


func _draw() -> void:
	var hop: float = absf(sin(_spin * TAU)) * _spin * 26.0
	draw_set_transform(size / 2.0 - Vector2(0.0, hop), _spin * TAU * 1.5)
	var shape: Vector2i = SHAPES.get(_sides, Vector2i(12, 6))
	var outline: PackedVector2Array = _corners(shape.x, SIZE * (0.56 if shape.x < 5 else 0.5))
	var front: PackedVector2Array = _corners(shape.y, SIZE * (0.36 if _sides == 20 else 0.44))
	if _sides == 8:
		front = _corners(3, SIZE * 0.5)
	draw_colored_polygon(outline, _colour.darkened(0.35))
	draw_colored_polygon(front, _colour)
	for corner: Vector2 in outline:
		for inner: Vector2 in front:
			if corner.distance_to(inner) < SIZE * (0.46 if _sides == 20 else 0.15):
				draw_line(corner, inner, _colour.darkened(0.1), 1.0, true)
	_draw_edge(front, _colour.lightened(0.2), 1.0)
	var shines: bool = _is_marked and _spin == 0.0
	_draw_edge(outline, Palette.GOLD if shines else _colour.darkened(0.5), 2.5 if shines else 1.0)

	# The numbers that flicker past are only for show, so they come from Godot's own generator.
	var number: String = str(randi_range(1, _sides) if _spin > 0.05 else _face)
	var font: Font = get_theme_font(&"bold_font", &"RichTextLabel")
	var font_size: int = 17 if number.length() > 1 else 21
	var corner: Vector2 = Vector2(-SIZE / 2.0, font_size * 0.37)
	draw_string(font, corner, number, HORIZONTAL_ALIGNMENT_CENTER, SIZE, font_size, Color("14121f"))


func _draw_edge(corners: PackedVector2Array, colour: Color, width: float) -> void:
	draw_polyline(corners + corners.slice(0, 1), colour, width, true)


func _corners(count: int, radius: float) -> PackedVector2Array:
	var corners: PackedVector2Array = []
	for index: int in count:
		var turn: float = (index + (0.5 if _sides == 6 else 0.0)) / count
		corners.append(Vector2.UP.rotated(TAU * turn) * radius)
	return corners
