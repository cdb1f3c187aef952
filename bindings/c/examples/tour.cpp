// The C++ wrapper, one topic at a time. It prints tour.txt.

#include <cmath>
#include <dice.hpp>
#include <iostream>

static void refusal(std::string_view typed) {
    dice::Result<dice::Expression> parsed = dice::Expression::parse(typed);
    if (!parsed) {
        std::cout << parsed.error().caret(typed) << '\n';
        std::cerr << parsed.error().message() << '\n';
    }
}

static void rolls() {
    dice::Rng rng(42);
    const dice::Expression attack = dice::Expression::parse("2d20kh+@str").value();
    std::cout << "attack: " << attack.roll(rng, {{"str", 4}}).value() << '\n';

    const dice::Expression damage = dice::Expression::parse("d6[slashing]+2d6[fire]").value();
    dice::Outcome outcome;
    damage.roll_into(rng, outcome).value();
    for (const DiceRolledDie &die : outcome.dice(outcome.results()[0])) {
        const bool is_highest = die.flags & DICE_DIE_NATURAL_HIGHEST;
        std::cout << 'd' << die.sides << ": " << die.value
                  << (is_highest ? ", the highest\n" : "\n");
    }
    std::cout << "fire: " << dice::floor(outcome.label_total("fire").value()) << '\n';
}

static void supplied_faces() {
    std::vector<dice::Total> totals;
    dice::Expression::parse("d6!")->roll_totals(dice::SuppliedFaces{6, 2}, totals).value();
    std::cout << "thrown: " << dice::floor(totals[0]) << '\n';
}

static void odds() {
    const dice::Odds chances = dice::Expression::parse("d20+5")->odds().value();
    std::cout << std::lround(100 * chances.at_least(13)) << "% to hit\n";
}

static void words() {
    const char *rule =
        R"(let @roll = 2d6+1 in table(@roll, ..6: "miss", 7..9: "weak hit", 10..: "hit"))";
    const dice::Expression move = dice::Expression::parse(rule).value();
    dice::Outcome outcome;
    move.roll_into(dice::Rng(42), outcome).value();
    const DiceResult &result = outcome.results()[0];
    std::cout << dice::floor(outcome.binding(result, "roll")->subtotal) << ": "
              << *outcome.word(result) << '\n';
    std::cout << std::lround(100 * move.odds()->probability_of_word("miss").value())
              << "% to miss\n";
}

static void critical() {
    dice::Rng rng(42);
    const dice::Expression sword = dice::Expression::parse("d8+3").value();
    const dice::Expression doubled = sword.multiply_dice(dice::Part::whole(), 2).value();
    dice::Outcome outcome, client;
    doubled.roll_into(rng, outcome).value();
    outcome.reroll({0}, rng).value();
    doubled.replay(outcome.draws(), outcome.thrown_again(), client).value();

    dice::Description line;
    client.describe(0, line).value();
    for (const DicePiece &piece : line.pieces()) {
        std::cout << (piece.kind == DICE_PIECE_KIND_THROWN_AGAIN ? " by luck" : line.text(piece));
    }
    std::cout << '\n';
}

static void fractions() {
    dice::Rng rng(42);
    const dice::Expression hit =
        dice::Expression::parse("between(40, 45) * (if chance(@crit%) then @mult else 1)").value();
    std::cout << "damage: " << hit.roll(rng, {{"crit", 12.5}, {"mult", 2}}).value() << '\n';
}

static void save() {
    dice::Rng loot = dice::Rng::from_stream(42, "loot");
    dice::Rng loaded = dice::Rng::parse(loot.to_string()).value();
    std::cout << (loot.next_word() == loaded.next_word() ? "the save replays\n" : "it differs\n");
}

static void tables() {
    dice::Rng rng(42);
    const char *file = "Item,Weight,Amount\ngold,3,3d6*10\nruby,1,1\n";
    const dice::Table chest = dice::Tables::from_bytes(file, "Chest")->find("Chest").value();
    dice::Drops drops;
    chest.roll_into(rng, drops).value();
    for (const dice::Drop drop : drops) {
        std::cout << drop.amount() << ' ' << drop.item() << '\n';
    }
    std::cout << 100 * chest.rates()->find("ruby")->chance << "% for a ruby\n";

    dice::Deck deck = dice::Deck::make(chest).value();
    deck.draw_into(rng, drops).value();
    std::cout << dice::Deck::restore(chest, deck.to_string())->left() << " left in the deck\n";
}

int main() {
    refusal("2d6 ? 5");
    rolls();
    supplied_faces();
    odds();
    words();
    critical();
    fractions();
    save();
    tables();
}
