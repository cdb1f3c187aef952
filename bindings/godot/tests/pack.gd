@tool
extends Resource
## A list of rolls, for the Inspector to show.

@export var rolls: Array[DiceExpression]
