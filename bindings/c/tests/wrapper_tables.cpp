// The tables and decks of dice.hpp. It is built, and is a record, as wrapper.cpp is. It runs from
// the root of the checkout.

#include <algorithm>
#include <dice.hpp>
#include <new>
#include <stdexcept>

#include "table_cases.h"

using namespace dice;

static std::size_t allocations;

void *operator new(std::size_t size) { return allocations++, std::malloc(size); }
void operator delete(void *memory) noexcept { std::free(memory); }
void operator delete(void *memory, std::size_t) noexcept { std::free(memory); }

static Tables loot() {
    return *Tables::from_rows({{"Table", "Item", "Weight", "Amount", "Icon"},
                               {"Chest", "rope", "1"},
                               {"Chest", "[[Gems]]", "@luck", "2"},
                               {"Gems", "quartz", "3", "d4", "quartz.png"},
                               {"Gems", "{d6} carats", "1"},
                               {"Trap", "pit", "lots"}},
                              "loot");
}

static void replay_table(char **row) {
    TableCase &expected = *read_table_case("testdata", row[0]);
    const Table table = *Tables::from_bytes({expected.bytes, expected.length}, expected.name.text)
                             ->find(expected.table.text);
    std::free(expected.bytes);
    Inputs inputs;
    for (std::size_t index = 0; index < expected.variable_count; index++) {
        const DiceVariable &variable = expected.names[index];
        inputs.set({variable.name, variable.name_length}, expected.totals[index]);
    }

    Rng rng(expected.seed);
    Result<Deck> deck = Deck::make(table);
    Drops drops;
    for (int roll = 0; roll < ROLLS_IN_CASE; roll++) {
        Line found = {""};
        CHECK(expected.is_deck ? deck->draw_into(rng, drops, inputs)
                               : table.roll_into(rng, drops, inputs));
        for (const Drop drop : drops) {
            append_drop(&found, drop.item().data(), drop.item().size(), drop.amount());
        }
        check_next_roll(&expected, &found);
    }
    CHECK_TEXT(expected.rolls, "");

    const Rates rates = *table.rates(inputs);
    CHECK_EQUAL(rates.items().size(), expected.item_count);
    CHECK_NEAR(rates.nothing(), expected.nothing);
    for (std::size_t index = 0; index < expected.item_count; index++) {
        const Rate rate = *rates.find(expected.rates[index].item.text);
        CHECK_NEAR(rate.chance, expected.rates[index].chance);
        CHECK_NEAR(rate.mean, expected.rates[index].mean);
    }
}

static void tables_list_what_they_hold() {
    const Tables tables = loot();
    const Table gems = tables.tables()[1];
    CHECK(gems.name() == "Gems" && gems.index() == 1 && !gems.problem());
    CHECK(gems.raw() == table_at(tables.raw(), 1));
    CHECK(tables.find("chest")->variables() == std::vector<std::string>{"luck"});

    const Row row = gems.rows()[0];
    CHECK(row.item() == "quartz" && row.index() == 0 && row.number() == 4);
    CHECK(row.table_index() == 1 && row.table_name() == "Gems");
    CHECK(row.field("ICON") == "quartz.png" && !row.field("Price"));
    CHECK(row.fields().size() == 1 && row.fields()[0].first == "Icon");

    const Problem problem = tables.problems().at(0);
    CHECK(problem.row == 6 && problem.column == 3 && *problem.error.message());
    CHECK_EQUAL(tables.tables()[2].problem()->row, 6);
    CHECK_EQUAL(tables.find("Trap").error().status(), DICE_STATUS_INVALID_TABLE);
    CHECK_EQUAL(Tables::from_bytes("", "none").error().status(), DICE_STATUS_INVALID_TABLE);

    const std::vector<std::vector<std::string>> strings = {{"Item"}, {"gem"}};
    const char *const pointers[][1] = {{"Item"}, {"gem"}};
    CHECK(Tables::from_rows(strings, "Bag")->find("Bag")->rows()[0].item() == "gem");
    CHECK(Tables::from_rows(pointers, "Bag")->find("Bag")->rows()[0].item() == "gem");
}

static void drops_and_rows_outlive_their_tables() {
    Drops drops = *loot().find("Chest")->roll(SuppliedFaces{3, 1, 2, 4, 5}, {{"luck", 2}});
    CHECK(drops.size() == 2 && !drops.empty() && drops.to_string() == "2 quartz, 5 carats");
    CHECK(!drops[0].is_made() && drops[1].is_made() && drops[1].raw()->row == 1);
    CHECK_EQUAL(std::count_if(drops.begin(), drops.end(), [](Drop d) { return d.is_made(); }), 1);
    Drops::Iterator next = drops.begin();
    CHECK((*next++).amount() == 2 && ++next == drops.end());

    const Row row = drops[0].row();
    const std::uint64_t of_none = Checksum().add(0).value();
    CHECK(Checksum().add(drops).value() != of_none);
    Drops moved = std::move(drops);
    CHECK(drops.empty() && !drops.raw() && drops.to_string().empty());
    CHECK(Checksum().add(drops).value() == of_none && moved[1].row().item() == "{d6} carats");
    CHECK(!loot().find("Chest")->roll_into(Rng(1), moved) && moved.empty());
    CHECK(loot().find("Gems")->roll_into(LowestFaces(), drops) && drops[0].item() == "quartz");
    CHECK(row.field("Icon") == "quartz.png");
}

static void rates_are_found_and_simulated() {
    const Table chest = *loot().find("Chest");
    const Rates rates = *chest.rates({{"luck", 0.25}});
    CHECK(rates.raw() && rates.items()[0].item == "rope" && rates.omitted() == 0);
    CHECK_NEAR(rates.find("quartz")->mean, 0.2 * 2 * 0.75 * 2.5);
    CHECK(rates.find("rope")->rolls_for_even_chance == 1u);
    CHECK(!chest.rates({{"luck", 0}})->find("quartz")->rolls_for_even_chance);
    CHECK_EQUAL(rates.find("Rope").error().status(), DICE_STATUS_NOT_FOUND);
    CHECK(distance(chest.simulate(1, 4000, {{"luck", 0.25}})->find("rope")->chance, 0.8) < 0.04);
}

static void a_copy_of_a_deck_is_a_snapshot() {
    Deck deck = *Deck::make(*loot().find("Gems"));
    Deck before = deck;
    CHECK(deck.draw(HighestFaces())->to_string() == "6 carats" && deck.raw() != before.raw());
    CHECK(deck.left() == 3 && *deck.copies_left(1) == 0 && before.left() == 4);
    CHECK(!deck.copies_left(2) && !deck.set_copies_left(2, 1) && deck.set_copies_left(0, 1));
    CHECK((deck.chances_within(1) == std::vector<double>{1, 0}));
    CHECK_EQUAL(Deck::restore(deck.table(), deck.to_string())->left(), 1);
    CHECK_EQUAL(Deck::restore(deck.table(), "deck1").error().status(), DICE_STATUS_INVALID_STATE);
    CHECK_EQUAL(Deck::make(*loot().find("Chest")).error().status(), DICE_STATUS_INVALID_TABLE);
    before = std::move(deck);
    deck.refill();
    CHECK(before.left() == 1 && deck.left() == 4);
#ifdef __cpp_exceptions
    try {
        (void)deck.draw([](const DiceDie &) -> int { throw std::range_error("no die"); });
        CHECK(false);
    } catch (const std::range_error &) {
        CHECK_EQUAL(deck.left(), 4);
    }
#endif
}

// The library's own allocations are counted by a test of dice-ffi.
static void a_warm_roll_allocates_nothing() {
    const Table chest = *loot().find("Chest");
    Deck deck = *Deck::make(*loot().find("Gems"));
    Inputs inputs = {{"luck", 1}};
    Rng rng(1);
    Drops drops;
    Checksum checksum;
    const std::size_t before = allocations;
    for (int roll = 0; roll < 100; roll++) {
        CHECK(chest.roll_into(rng, drops, inputs.set("luck", roll / 8.)));
        CHECK(!drops[0].item().empty() && drops[0].row().field("Icon"));
        CHECK(deck.draw_into(rng, drops));
        checksum.add(drops);
    }
    CHECK(before > 0 && allocations == before);
}

int main() {
    std::atexit(report_row);
    replay_rows("testdata", "tables/expected.jsonl", replay_table);
    tables_list_what_they_hold();
    drops_and_rows_outlive_their_tables();
    rates_are_found_and_simulated();
    a_copy_of_a_deck_is_a_snapshot();
    a_warm_roll_allocates_nothing();
    std::puts("the C++ wrapper's tables: passed");
}
