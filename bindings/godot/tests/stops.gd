extends SceneTree
## Under a debugger, this must stop once, at the line that is marked.


func _initialize():
	var hp = 30
	var broken = DiceExpression.parse("2d6+str")
	if not broken.roll_outcome(DiceRng.new()).is_valid():
		hp -= DiceExpression.parse("d1").roll(DiceRng.new())
		hp -= broken.roll(DiceRng.new())  # stops here
	print(hp)
	quit()
