import { Deck, DiceRng, Tables } from "dicecore";

const file = `Item,Weight,Amount,Icon
gold,3,3d6*10,coin.png
ruby,@luck,1,gem.png`;
const chest = Tables.parse(file, "Chest").find("Chest");
const inputs = { variables: { luck: 1 } };
for (const { item, amount, row } of chest.roll([1, 3, 4, 4], inputs)) {
  console.log(amount, item, row.field("Icon")); // 110 gold coin.png
}
console.log(chest.rates(inputs).find("ruby").chance); // 0.25

const rows = [["Item"], ["I"], ["J"], ["L"], ["O"], ["S"], ["T"], ["Z"]];
const pieces = Tables.fromRows(rows, "Pieces").find("Pieces");
const bag = new Deck(pieces);
bag.draw(DiceRng.fromSeed(42n));
console.log(Deck.restore(pieces, bag.toString()).left); // 6
