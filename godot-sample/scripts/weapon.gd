class_name Weapon
extends Resource
## One way to attack.

@export var title: String
## The die that decides whether it hits, such as `d20`, or `2d20kh` for advantage.
@export var to_hit: DiceExpression
@export var bonus: int
@export var damage: DiceExpression
