class_name DiceTray
extends HFlowContainer
## Shows every face of one roll, in the colour of its label.


func clear() -> void:
	for child: Node in get_children():
		remove_child(child)
		child.queue_free()


func show_dice(outcome: DiceOutcome, tumble_seconds: float) -> void:
	clear()
	var terms: Array[DiceTerm] = outcome.get_terms()
	for die: DiceDie in outcome.get_dice():
		var colour: Color = Palette.of_label(_label_around(terms, die.term))
		for index: int in die.faces.size():
			var exploded: bool = index >= die.reroll_count and index < die.faces.size() - 1
			var is_natural_20: bool = die.sides == 20 and die.is_natural_highest
			var view: DieView = DieView.new(
				die.sides, die.faces[index], colour, exploded or is_natural_20
			)
			if not die.is_kept or index < die.reroll_count:
				view.modulate.a = 0.35
			add_child(view)
			if tumble_seconds > 0.0:
				view.tumble(tumble_seconds * randf_range(0.7, 1.0))


## The label of a term, or of the nearest term around it.
static func _label_around(terms: Array[DiceTerm], index: int) -> String:
	while index >= 0 and terms[index].label.is_empty():
		index = terms[index].parent
	return terms[index].label if index >= 0 else ""
