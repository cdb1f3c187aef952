@tool
## Numbers as a designer reads them.


## With up to two decimals.
static func number(figure: float) -> String:
	# A figure on a half, such as 8.925, is computed as a hair above or below it. Both round alike.
	var text: String = ("%.2f" % (figure + signf(figure) * 1e-9)).rstrip("0").rstrip(".")
	return "0" if text == "-0" else text


## What is rare must not look impossible, nor what is likely certain.
static func percentage(chance: float) -> String:
	if chance > 0.0 and chance < 0.0001:
		return "under 0.01%"
	if chance > 0.9999 and chance < 1.0:
		return "over 99.99%"
	return number(100.0 * chance) + "%"


static func summary(odds: DiceOdds) -> String:
	var mean: String = "mean " + number(odds.get_mean())
	var lowest: float = odds.get_min()
	var highest: float = odds.get_max()
	if is_inf(lowest) and is_inf(highest):
		return "No lowest or highest total, " + mean
	if is_inf(lowest):
		return "%s or less, %s" % [number(highest), mean]
	if is_inf(highest):
		return "%s or more, %s" % [number(lowest), mean]
	if lowest == highest:
		return "Always " + number(lowest)
	return "%s to %s, %s" % [number(lowest), number(highest), mean]
