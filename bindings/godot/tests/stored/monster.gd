extends Node

@export var damage: DiceExpression
@export var health: DiceRoll
@export var rng: DiceRng
