@tool
extends EditorInspectorPlugin
## Chooses the editors of DiceCore's resources.

const NotationProperty := preload("notation_property.gd")
const SeedProperty := preload("seed_property.gd")


func _can_handle(object: Object) -> bool:
	return object is DiceExpression or object is DiceRoll or object is DiceRng


func _parse_property(
	object: Object,
	_type: Variant.Type,
	name: String,
	_hint: PropertyHint,
	_hint_text: String,
	_usage: int,
	_wide: bool
) -> bool:
	if object is DiceRng:
		if name == "state":
			add_property_editor(name, SeedProperty.new(), true, "Seed")
		return false
	if name == "notation":
		add_property_editor(name, NotationProperty.new())
	return name == "notation"
