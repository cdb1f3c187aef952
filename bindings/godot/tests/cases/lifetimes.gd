extends RefCounted
## An object lives as long as a call needs it, and no longer.

## 2 if the object that asks for it outlives its last variable.
var forgetful:
	get:
		_member = null
		return 2 if _watched.get_ref() else 1

var _member
var _watched


func test_a_script_may_drop_the_object_that_called_it(t):
	_member = DiceTable.of([{"item": "gold"}])
	_member.changed.connect(func(): _member = null)
	_member.rows = [{"item": "rope"}]
	_member = DiceDeck.of(DiceTable.of([{"item": "gold", "amount": "@forgetful"}]))
	_watched = weakref(_member)
	t.equal(str(_member.draw_with(DiceRng.new(), self)), "[2 gold]")
	t.equal(_watched.get_ref(), null)
	_member = DiceExpression.parse("d1+@forgetful")
	_watched = weakref(_member)
	t.equal(_member.roll_with(DiceRng.new(), self), 3)
	t.equal(_watched.get_ref(), null)


func test_a_script_may_drop_an_argument_of_the_call(t):
	var rule = DiceExpression.parse("d6+@forgetful")
	_watched = weakref(self)
	_member = RandomNumberGenerator.new()
	t.refused(rule.roll_with(_member, self), "is null")
	_member = DiceOutcome.new()
	t.refused(rule.roll_into(DiceRng.new(), _member, self), "is null")


func test_copies_and_old_rows_are_not_kept_alive(t):
	var table = DiceTable.of([{"item": Resource.new()}])
	var watched = weakref(table.rows[0].item)
	table.roll(DiceRng.new())
	table.rows = []
	await Engine.get_main_loop().process_frame
	t.equal(watched.get_ref(), null)
	var deck = DiceDeck.of(table)
	var count = Performance.get_monitor(Performance.OBJECT_COUNT)
	for _copy in 1000:
		deck.duplicate()
	t.equal(Performance.get_monitor(Performance.OBJECT_COUNT), count)
