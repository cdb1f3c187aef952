import assert from "node:assert/strict";
import { test } from "node:test";
import { Checksum, Deck, DiceRng, FacesThen, lowestFaces, Tables } from "dicecore";
import { cases, refusal, rows, testdata } from "./support.js";

const read = (file) => Tables.fromBytes(testdata(`tables/${file}`), file.split(".")[0]);
const pairs = (drops) => drops.map(({ item, amount }) => [item, amount]);
const first = (text) => Tables.parse(text, "loot").tables[0];

const CASES = cases("tables/expected.jsonl");

function assertNear(found, expected, what) {
  assert.ok(Math.abs(found - expected) <= 1e-12 * expected, `${what}: ${found}, not ${expected}`);
}

test("a seed gives the model's drops, from tables and from decks", () => {
  for (const { file, table: name, variables, seed, deck: isDeck, rolls } of CASES) {
    const [table, rng] = [read(file).find(name), DiceRng.fromSeed(seed)];
    const deck = isDeck && new Deck(table);
    const roll = () => (deck ? deck.draw(rng, { variables }) : table.roll(rng, { variables }));
    assert.deepEqual(rolls.map(roll).map(pairs), rolls, name);
  }
});

test("rates are the model's", () => {
  for (const { file, table, variables, rates: expected, nothing } of CASES) {
    const rates = read(file).find(table).rates({ variables });
    assert.equal(rates.items.length, Object.keys(expected).length, table);
    for (const [item, [chance, mean]] of Object.entries(expected)) {
      assertNear(rates.find(item).chance, chance, item);
      assertNear(rates.find(item).mean, mean, item);
    }
    assertNear(rates.nothing, nothing, table);
  }
});

test("each bad case has a problem, and is refused with its kind", () => {
  for (const [file] of rows("tables/bad/causes.tsv")) {
    const tables = read(`bad/${file}`);
    const [[table], [problem]] = [tables.tables, tables.problems];
    assert.deepEqual([table.problem.row, table.problem.column], [problem.row, problem.column]);
    for (const use of [
      () => tables.find(table.name),
      () => table.roll(lowestFaces),
      () => table.rates(),
      () => new Deck(table),
    ]) {
      assert.throws(use, refusal(problem.error.kind), file);
    }
  }
});

test("a bad table is placed, and hides no good one", () => {
  const tables = Tables.parse("Table,Item,Weight\nChest,rope,3\nGems,ruby,lots", "loot");
  assert.deepEqual(
    tables.problems.map(({ row, column }) => [row, column]),
    [[3, 3]],
  );
  assert.equal(tables.find(" CHEST"), tables.tables[0]);
  assert.equal(tables.find("chest").problem, null);
  assert.throws(() => tables.find("Chets"), refusal("unknown_name", { hint: /Chest/ }));
  assert.throws(() => Tables.parse("PK\x03\x04", "book"), refusal("encoding"));
  assert.throws(() => tables.find("chest").rates().find("Rope"), refusal("unknown_name"));
});

test("a drop has its row, with that row's fields", () => {
  const lich = read("crypt.csv").find("Lich");
  const [coins] = lich.roll(DiceRng.fromSeed(1), { variables: { luck: 1 } });
  assert.deepEqual(lich.variables, ["luck"]);
  assert.equal(coins.row, lich.rows[0]);
  assert.deepEqual(JSON.parse(JSON.stringify(coins.row)), {
    tableName: "Lich",
    tableIndex: 0,
    index: 0,
    number: 3,
    item: "grave coins",
    fields: [["Icon", "coin.png"]],
  });
  assert.deepEqual([coins.row.field("icon"), coins.row.field("Price")], ["coin.png", null]);
  assert.deepEqual([lich.rows.length, lich.row(5)], [5, null]);
});

test("rows in code are copied, and their cells may be numbers", () => {
  const cells = [
    ["Item", "Weight", "Amount"],
    ["gold", 1.5, 20n],
    ["{d6} 🗡", 0.5, null],
  ];
  const table = Tables.fromRows(cells, "Chest").find("Chest");
  cells[1][0] = "lead";
  assert.deepEqual(pairs([...table.roll([3]), ...table.roll([4, 2])]), [
    ["gold", 20],
    ["2 🗡", 1],
  ]);
  assert.throws(() => Tables.fromRows([["Item"], [{}]], "Chest"), TypeError);
  assert.throws(() => Tables.fromRows(["Item"], "Chest"), TypeError);
  assert.throws(() => Tables.parse("Item\nrope"), TypeError);
});

test("a roll that throws leaves its source as it was", () => {
  const [rng, known] = [DiceRng.fromSeed(1), new FacesThen([1, 1], lowestFaces)];
  const huge = first("Item,Amount\ngold,d2*@n\ndust,d2*@n");
  for (const source of [rng, known]) {
    assert.throws(() => huge.roll(source), refusal("missing_variable"));
    assert.throws(() => huge.roll(source, { variables: { n: 2n ** 53n } }), refusal("overflow"));
  }
  assert.deepEqual([rng.drawCount, known.remaining], [0n, 2]);
});

test("a source may itself roll a table", () => {
  const table = first("Item,Amount\n1,d2\n2,d2");
  const source = () => Number(table.roll([2, 1])[0].item) - 1;
  assert.deepEqual(pairs(table.roll(source)), [["2", 2]]);
});

test("tables and decks work after the engine has forgotten their file", () => {
  const bytes = testdata("tables/fate.csv");
  const deck = new Deck(Tables.fromBytes(bytes, "fate").find("Pieces"));
  const table = Tables.fromRows([["Item"], ["rope"], ["axe"]], "Chest").find("Chest");
  deck.draw([1]);
  bytes.fill(0);
  for (let count = 0; count < 5000; count++) first("Item\nother");
  assert.deepEqual(pairs([...deck.draw([1]), ...table.roll([2])]), [
    ["O", 1],
    ["axe", 1],
  ]);
});

test("what is too complex can be simulated", () => {
  const circle = first("Item,Amount\ngold,\n[[loot]],2");
  assert.throws(() => circle.rates(), refusal("too_complex"));
  const rates = circle.simulate(1, 1000);
  assert.ok(rates.omitted > 0 && rates.omitted < 0.1 && rates.find("gold").chance === 1);
  assert.deepEqual(circle.simulate(1, 1000), rates);
  assert.throws(() => read("marsh.md").tables[0].rates({ workLimit: 5 }), refusal("too_complex"));
});

test("decks of one table are counted, changed and saved apart", () => {
  const table = first("Item,Copies\nhit,3\nmiss,1");
  const [deck, other] = [new Deck(table), new Deck(table)];
  assert.deepEqual(pairs([...deck.draw([4]), ...other.draw([1])]), [
    ["miss", 1],
    ["hit", 1],
  ]);
  assert.throws(() => deck.draw([1, 1]), refusal("faces_left_over"));
  assert.deepEqual([deck.copiesLeft(), other.copiesLeft(), deck.left], [[3, 0], [2, 1], 3]);
  assert.deepEqual(deck.chancesWithin(4), [1, 0.25]);

  const [saved, snapshot] = [JSON.parse(JSON.stringify(deck)), deck.clone()];
  deck.setCopiesLeft(1, 7);
  assert.deepEqual(
    [deck.copiesLeft(), snapshot.copiesLeft()],
    [
      [3, 7],
      [3, 0],
    ],
  );
  assert.throws(() => deck.setCopiesLeft(2, 1), refusal("out_of_range"));
  deck.refill();
  assert.deepEqual(deck.copiesLeft(), [3, 1]);

  const patched = first("Item,Copies\ncrit,2\nmiss,1\nhit,3");
  assert.deepEqual(Deck.restore(patched, saved).copiesLeft(), [2, 0, 3]);
  assert.throws(() => Deck.restore(table, saved.slice(0, -1)), refusal("invalid_state"));
  assert.throws(() => new Deck(first("Item,Weight\nhit,1.5")), refusal("out_of_range"));
  assert.throws(() => new Deck("loot"), TypeError);
});

test("drops are added to a checksum as the manual defines", () => {
  const splitmix = (start) => {
    let word = BigInt.asUintN(64, start + 0x9e3779b97f4a7c15n);
    word = BigInt.asUintN(64, (word ^ (word >> 30n)) * 0xbf58476d1ce4e5b9n);
    word = BigInt.asUintN(64, (word ^ (word >> 27n)) * 0x94d049bb133111ebn);
    return word ^ (word >> 31n);
  };
  // One drop, as 1/1; the two bytes of its item; and its amount, as 5/1.
  const expected = [1, 1, 2, 0xc3, 0xa9, 5, 1].reduce((sum, n) => splitmix(sum ^ BigInt(n)), 0n);
  const checksum = new Checksum();
  checksum.addDrops(first("Item,Amount\né,5").roll(lowestFaces));
  assert.throws(() => checksum.addDrops([{ item: "gold" }]), TypeError);
  assert.equal(checksum.value, expected);
});
