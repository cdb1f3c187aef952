// The rows of tables/expected.jsonl. Every bit of their rates goes into the hash of the odds.

#ifndef REPLAY_TABLES_H
#define REPLAY_TABLES_H

#include "replay_odds.h"
#include "table_cases.h"

static const char *tables_folder;

static void hash_rates(const DiceRates *rates, DiceRatesInfo *info) {
    DiceRate items[MAX_ITEMS];
    CHECK_OK(dice_rates_info(rates, info));
    CHECK_OK(dice_rates_items(rates, items, COUNT(items), NULL));
    hash_double(info->nothing);
    for (size_t index = 0; index < info->item_count; index++) {
        hash_double(items[index].chance);
        hash_double(items[index].mean);
        hash_word(items[index].rolls_for_even_chance);
    }
}

static void check_rates(const TableCase *expected, const DiceTable *table,
                        const DiceInputs *inputs) {
    DiceRates *rates;
    DiceRatesInfo info;
    CHECK_OK(dice_table_rates(table, inputs, &rates, NULL));
    hash_rates(rates, &info);
    CHECK_EQUAL(info.item_count, expected->item_count);
    CHECK_NEAR(info.nothing, expected->nothing);
    for (size_t index = 0; index < expected->item_count; index++) {
        const ExpectedRate *rate = &expected->rates[index];
        DiceRate found;
        CHECK_OK(dice_rates_find(rates, rate->item.text, strlen(rate->item.text), &found, NULL));
        CHECK_NEAR(found.chance, rate->chance);
        CHECK_NEAR(found.mean, rate->mean);
    }
    dice_rates_free(rates);
}

// Each draw is from a deck that has just been saved and restored.
static void reopen(const DiceTable *table, DiceDeck **deck) {
    char saved[512];
    double chances[MAX_ITEMS];
    size_t count;
    CHECK_OK(dice_deck_save_text(*deck, saved, sizeof saved, NULL));
    dice_deck_free(*deck);
    CHECK_OK(dice_deck_restore(table, saved, strlen(saved), deck, NULL));
    CHECK_OK(dice_deck_chances_within(*deck, 2, chances, COUNT(chances), &count));
    for (const char *next = saved; *next; next++) {
        hash_word((uint64_t)*next);
    }
    for (size_t index = 0; index < count; index++) {
        hash_double(chances[index]);
    }
}

static void check_drops(TableCase *expected, const DiceTable *table, const DiceInputs *inputs) {
    DiceRng rng = seeded(expected->seed);
    DiceSource source = {.kind = DICE_SOURCE_KIND_RNG, .rng = &rng};
    DiceDeck *deck = NULL;
    DiceDrops *drops;
    uint64_t checksum = 0;
    CHECK_OK(dice_drops_new(&drops));
    if (expected->is_deck) {
        CHECK_OK(dice_deck_new(table, &deck, NULL));
    }
    for (int roll = 0; roll < ROLLS_IN_CASE; roll++) {
        DiceDropList list;
        Line found = {""};
        if (deck) {
            reopen(table, &deck);
            CHECK_OK(dice_deck_draw_into(deck, &source, inputs, drops, &list, NULL));
        } else {
            CHECK_OK(dice_table_roll_into(table, &source, inputs, drops, &list, NULL));
        }
        for (size_t index = 0; index < list.count; index++) {
            const DiceDrop *drop = &list.drops[index];
            append_drop(&found, drop->item.text, drop->item.length, drop->amount);
        }
        check_next_roll(expected, &found);
        CHECK_OK(dice_checksum_add_drops(&checksum, drops));
    }
    CHECK_TEXT(expected->rolls, "");
    hash_word(checksum);
    dice_deck_free(deck);
    dice_drops_free(drops);
}

static void replay_table(char **row) {
    TableCase *expected = read_table_case(tables_folder, row[0]);
    const DiceInputs inputs = {.variables = expected->names,
                               .variable_count = expected->variable_count,
                               .totals = expected->totals};
    const char *file = expected->name.text, *name = expected->table.text;
    DiceTables *tables;
    const DiceTable *table;
    CHECK_OK(dice_tables_from_bytes(expected->bytes, expected->length, file, strlen(file), &tables,
                                    NULL));
    CHECK_OK(dice_tables_find(tables, name, strlen(name), &table, NULL));
    check_drops(expected, table, &inputs);
    check_rates(expected, table, &inputs);
    dice_tables_free(tables);
    free(expected->bytes);
}

// No case has a unique link on a circle. Both rows of Pair come, so with h for the mean of the
// gold, h = 3/4 + 1/4 * (1 + 2h), which is 2.
static void hash_a_unique_circle(void) {
    DiceTables *tables = tables_of("Table,Item,Weight,Amount,Unique\nHoard,gold,3,,\n"
                                   "Hoard,[[Pair]],1,2,yes\nPair,gold,7,,\nPair,[[Hoard]],3,2,\n"
                                   "Gems,[[Hoard]],1,,\nGems,[[Cut]],2,d3,yes\n"
                                   "Cut,opal,5,,\nCut,jet,3,,\nCut,ruby,0.7,,\nCut,[[Gems]],1,,\n");
    DiceRates *rates;
    DiceRatesInfo info;
    DiceRate gold;
    CHECK_OK(dice_table_rates(table_at(tables, 0), NULL, &rates, NULL));
    CHECK_OK(dice_rates_find(rates, TEXT("gold"), &gold, NULL));
    CHECK_NEAR(gold.mean, 2);
    hash_rates(rates, &info);
    dice_rates_free(rates);
    CHECK_OK(dice_table_rates(table_at(tables, 2), NULL, &rates, NULL));
    hash_rates(rates, &info);
    dice_rates_free(rates);
    dice_tables_free(tables);
}

static void replay_tables(const char *folder) {
    tables_folder = folder;
    replay_rows(folder, "tables/expected.jsonl", replay_table);
    hash_a_unique_circle();
}

#endif
