// The samples of docs/javascript.md.

import {
  Checksum,
  describeOutcome,
  DiceError,
  DiceRng,
  Expression,
  FacesThen,
  highestFaces,
  labelTotal,
  namedValue,
  replayOutcome,
  rerollOutcome,
  RollList,
} from "dicecore";

{
  const combat = DiceRng.fromStream(42n, "combat");
  const saved = combat.toString(); // 82 hex digits, which every language restores
  const restored = DiceRng.parse(saved);
  console.log(restored.nextInt(0, 100) === combat.nextInt(0, 100)); // true
}

{
  const attack = Expression.parse("2d20kh+@hit; d8[slashing]+2d6[fire]");
  const outcome = attack.rollOutcome([7, 20, 8, 1, 2], { variables: { hit: 5 } });
  const [hit, damage] = outcome.results;
  console.log(hit.total); // 25
  console.log(hit.terms[0].dice.some((die) => die.isKept && die.isNaturalHighest)); // true
  console.log(damage.total, labelTotal(outcome, "fire", 1)); // 11 3
}

{
  const strike = Expression.parse("floor(between(40, 45) * @mult)");
  console.log(strike.roll(highestFaces, { variables: { mult: 1.2 } })); // 54
  console.log(strike.odds(0, { variables: { mult: "4/3" } }).max); // 60
}

{
  const odds = Expression.parse("2d20kh+5").odds();
  console.log(odds.atLeast(20).toFixed(2)); // 0.51
  console.log(odds.compare(Expression.parse("d20+5").odds()).beats.toFixed(2)); // 0.64
}

{
  const attack = Expression.parse(`
    let @n = d20, @hit = @n+7 >= @ac
    in if @hit then 2d6+4 else 0`);
  const inputs = { variables: { ac: 15 } };
  const outcome = attack.rollOutcome([8, 5, 6], inputs);
  console.log(outcome.results[0].total); // 15
  console.log(namedValue(outcome, "n")); // 8
  console.log(attack.oddsOf("hit", 0, inputs).probability(1).toFixed(2)); // 0.65
}

{
  const move = Expression.parse('table(2d6, ..6: "miss", 7..9: "weak hit", 10..: "strong hit")');
  console.log(move.rollOutcome([4, 4]).results[0].word); // weak hit
  console.log(move.words()?.join(", ")); // miss, weak hit, strong hit
  console.log(move.odds().probabilityOfWord("miss").toFixed(2)); // 0.42
}

{
  const list = RollList.parse("Fireball = 8d6\nShout = 5d\n");
  console.log(list.find("fireball").expression.text); // 8d6
  console.log(list.resolve('roll("Fireball") + d4').text); // (8d6) + d4
  console.log(list.badLines[0].line); // 2
}

{
  const sword = Expression.parse("d8[slashing]+3d6x5");
  console.log(sword.terms()[0].sides, sword.labels()[0]); // 8 slashing
  for (const { kind, start, end, spelling } of sword.notes()) {
    console.log(kind, sword.text.slice(start, end), spelling); // x_explodes 3d6x5 3d6*5
  }
}

{
  const flaming = Expression.parse("2d6+3 # greatsword").plus("d8[fire]");
  const critical = flaming.multiplyDice(2).wrap("@it//2", { label: "fire" });
  console.log(critical.text); // 4d6+3+(2d8//2)[fire] # greatsword
}

{
  const rolled = Expression.parse("2d20kh+5").rollOutcome([7, 3]);
  const lucky = rerollOutcome(rolled, [rolled.results[0].terms[0].dice[1].index], [18]);
  const { text, variables, draws, thrownAgain } = lucky;
  const message = JSON.stringify({ text, variables, draws, thrownAgain });
  console.log(replayOutcome(JSON.parse(message)).results[0].description); // 2d20kh (~7~, 18^) + 5 = 23
}

{
  const checksum = new Checksum();
  checksum.addOutcome(Expression.parse("d8+3").rollOutcome([1]));
  console.log(String(checksum)); // bb1b696f628e4e71
}

{
  const outcome = Expression.parse("d20+@str").rollOutcome([12], { variables: { str: 3 } });
  const log = describeOutcome(outcome)[0]
    .filter(({ kind }) => kind !== "delimiter")
    .map(({ kind, text, value }) => (kind === "variable" ? `Stärke ${value}` : text));
  console.log(log.join("")); // d20 (12) + Stärke 3 = 15
}

{
  const tutorial = new FacesThen([20], DiceRng.fromSeed(42n));
  console.log(Expression.parse("d20+2d6").roll(tutorial)); // 24
  console.log(Expression.parse("d6!").roll(highestFaces)); // 11
}

try {
  Expression.parse("2d6 x 5");
} catch (error) {
  if (!(error instanceof DiceError)) throw error;
  console.log(error.kind, error.start, error.end); // ambiguous 4 5
}
