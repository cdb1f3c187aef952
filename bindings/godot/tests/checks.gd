@tool
extends Logger
## Runs tests. One fails if a check does, if it makes none, or if Godot logs an unexpected error.

## Godot's release template logs this about the engine's own signals, with or without the add-on.
const TEMPLATE_NOISE = "Attempt to disconnect a nonexistent connection *, callable: ''."

var _logged = []
var _failures = []
var _count = 0


## Runs each method of `cases` whose name has this prefix, and gives how many failed.
func run(cases, prefix = "test_"):
	OS.add_logger(self)
	var names = cases.get_method_list().map(func(method): return method.name)
	names = names.filter(func(name): return name.begins_with(prefix))
	var failed = 0 if names else 1
	for name in names:
		_failures = []
		_count = 0
		await cases.call(name, self)
		_failures.append_array(take_errors())
		if _count == 0:
			_failures.append("it checked nothing")
		print("FAILED " if _failures else "ok     ", name, " (%d checks)" % _count)
		for failure in _failures.slice(0, 20):
			print("       ", failure)
		failed += 1 if _failures else 0
	OS.remove_logger(self)
	return failed


func holds(condition, about = ""):
	_count += 1
	if not condition:
		_failures.append("check %d does not hold: %s" % [_count, about])


## A packed array equals an array of the same items.
func equal(found, expected, about = ""):
	if typeof(found) >= TYPE_PACKED_BYTE_ARRAY:
		found = Array(found)
	var is_equal = typeof(found) == typeof(expected) and found == expected
	holds(is_equal, "%s: %s is not %s" % [about, var_to_str(found), var_to_str(expected)])


func near(found, expected, within = 1e-12, about = ""):
	holds(absf(found - expected) <= within, "%s: %s is not %s" % [about, found, expected])


## The object is not valid, for this kind of reason, and nothing was logged.
func invalid(object, kind):
	equal(object.is_valid(), false, kind)
	equal(String(object.get_error().kind), kind)
	equal(take_errors(), [], kind)


## The value stands for a refusal, and one error was logged, with these words in it.
func refused(value, words):
	var errors = take_errors()
	holds(
		errors.size() == 1 and words in errors[0], "%s is not one error with %s" % [errors, words]
	)
	if value is int:
		equal(value, DiceError.REFUSED, words)
	else:
		holds(is_nan(value) if value is float else not value, "%s: %s" % [words, value])


func take_errors():
	var errors = _logged
	_logged = []
	return errors


func _log_error(_function, file, line, code, rationale, _notify, type, _backtraces):
	if type != ERROR_TYPE_WARNING and not rationale.match(TEMPLATE_NOISE):
		_logged.append("%s %s (%s:%d)" % [code, rationale, file, line])
