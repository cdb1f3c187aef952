#include "tests.h"

static const char LOOT[] = "Table,Item,Weight,Chance,Amount,Icon\n"
                           "Boss,gold,,100%,d6*10,coin.png\n"
                           "Boss,[[Gems]],,100%,,\n"
                           "Gems,quartz,1,,,\n"
                           "Gems,{d4} rubies,@luck,,@haul,ruby.png\n"
                           "Trap,[[Pit]],1,,,\n"
                           "Lair,[[Trap]],1,,,\n";

static DiceStatus roll(const DiceTable *table, DiceSource source, const DiceInputs *inputs,
                       char text[64], DiceError *error) {
    DiceDrops *drops;
    DiceDropList list;
    CHECK_OK(dice_drops_new(&drops));
    const DiceStatus status = dice_table_roll_into(table, &source, inputs, drops, &list, error);
    CHECK_OK(dice_drops_print(drops, text, 64, NULL));
    dice_drops_free(drops);
    return status;
}

static void a_table_lists_what_it_holds(const DiceTables *tables) {
    const DiceTable *gems;
    DiceTableInfo info;
    DiceTableRow row;
    DiceTableField field;
    DiceText names[2], cell;
    CHECK_OK(dice_tables_find(tables, TEXT(" GEMS"), &gems, NULL));
    CHECK_OK(dice_table_info(gems, &info));
    CHECK(is_text(info.name, "Gems") && info.index == 1 && info.row_count == 2);
    CHECK_OK(dice_table_variables(table_at(tables, 0), names, 2, NULL));
    CHECK(is_text(names[0], "haul") && is_text(names[1], "luck"));
    CHECK_OK(dice_table_row(gems, 1, &row));
    CHECK(is_text(row.item, "{d4} rubies") && row.number == 5 && row.field_count == 1);
    CHECK_OK(dice_table_fields(gems, 1, &field, 1, NULL));
    CHECK(is_text(field.heading, "Icon") && is_text(field.cell, "ruby.png"));
    CHECK_OK(dice_table_field(gems, 0, TEXT("icon"), &cell));
    CHECK(is_text(cell, ""));
}

static void a_bad_table_is_not_a_missing_one(const DiceTables *tables) {
    const DiceTable *table;
    DiceTableProblem problem, inherited;
    DiceError error;
    size_t table_count, problem_count;
    CHECK_OK(dice_tables_counts(tables, &table_count, &problem_count));
    CHECK(table_count == 4 && problem_count == 1);
    CHECK_OK(dice_tables_problem(tables, 0, &problem));
    CHECK(problem.row == 6 && problem.column == 2 && strstr(problem.error.message, "`Pit`"));
    CHECK_EQUAL(problem.error.status, DICE_STATUS_INVALID_TABLE);
    CHECK_OK(dice_table_problem(table_at(tables, 3), &inherited));
    CHECK(inherited.row == 6 && inherited.column == 2);

    CHECK_EQUAL(dice_tables_find(tables, TEXT("Pit"), &table, &error), DICE_STATUS_NOT_FOUND);
    CHECK_EQUAL(dice_tables_find(tables, TEXT("lair"), &table, &error), DICE_STATUS_INVALID_TABLE);
    CHECK(error.kind == DICE_ERROR_KIND_UNKNOWN_NAME && strstr(error.message, "row 6, column 2"));
    CHECK_TEXT(error.hint, problem.error.hint);
}

static void long_names_do_not_push_out_the_cause(void) {
    char name[4 * 70 + 1] = "", file[1024], text[64];
    for (int index = 0; index < 70; index++) {
        strcat(name, "\xF0\x9F\x8E\xB2");
    }
    snprintf(file, sizeof file, "Table,Item,Amount\n%s,[[x%s]],\nShort,[[x]],\n", name, name);
    DiceTables *tables = tables_of(file);
    DiceTableProblem brief;
    DiceError error;
    CHECK_OK(dice_table_problem(table_at(tables, 1), &brief));
    CHECK_EQUAL(roll(table_at(tables, 0), supplied(NULL, 0), NULL, text, &error),
                DICE_STATUS_INVALID_TABLE);
    CHECK(strstr(error.message, "...` has a problem in row 2, column 2: "));
    CHECK(strstr(error.message, "no table `x\xF0") && strstr(brief.error.message, "no table `x`"));
    CHECK_TEXT(strrchr(error.message, '`'), strrchr(brief.error.message, '`'));
    dice_tables_free(tables);
}

static void a_file_is_refused_for_its_cause(void) {
    const size_t length = (16 << 20) + 1;
    char *large = calloc(length, 1);
    DiceTables *tables;
    DiceError error;
    CHECK_EQUAL(dice_tables_from_bytes(large, length, NULL, 0, &tables, &error),
                DICE_STATUS_INVALID_ARGUMENT);
    CHECK_EQUAL(error.kind, DICE_ERROR_KIND_LIMIT);
    CHECK_EQUAL(dice_tables_from_bytes(TEXT("PK\3\4"), NULL, 0, &tables, &error),
                DICE_STATUS_INVALID_TEXT);
    CHECK(strstr(error.hint, "CSV"));
    CHECK_EQUAL(dice_tables_from_bytes(TEXT("a,b\n1,2\n"), NULL, 0, &tables, &error),
                DICE_STATUS_INVALID_TABLE);
    CHECK(strstr(error.hint, "Item"));
    free(large);
}

static int32_t last_face(void *context, const DiceDie *die) {
    return (void)context, (int32_t)die->sides - 1;
}

static void any_source_and_any_variables_will_do(const DiceTable *gems) {
    const DiceVariable named[] = {{TEXT("luck"), 2}, {TEXT("haul"), 3}};
    const int64_t wholes[] = {3, 2};
    const double doubles[] = {3.5, 0.5}, doubles_by_name[] = {0.5, 3.5};
    const DiceTotal totals[] = {{7, 2}, {1, 2}}, totals_by_name[] = {{1, 2}, {7, 2}};
    const DiceInputs ways[] = {
        {.variables = named, .variable_count = 2},
        {.variables = named, .variable_count = 2, .doubles = doubles_by_name},
        {.variables = named, .variable_count = 2, .totals = totals_by_name},
        {.slot_values = wholes, .slot_count = 2},
        {.doubles = doubles, .slot_count = 2},
        {.totals = totals, .slot_count = 2},
    };
    // The weights 1 and 2, and 1 and 1/2, both make a d3.
    const DiceSource sources[] = {supplied(FACES(3, 4)),
                                  {.kind = DICE_SOURCE_KIND_HIGHEST},
                                  {.kind = DICE_SOURCE_KIND_CALLBACK, .draw = last_face}};
    char text[64];
    DiceError error;
    for (size_t way = 0; way < COUNT(ways); way++) {
        for (size_t index = 0; index < COUNT(sources); index++) {
            CHECK_OK(roll(gems, sources[index], &ways[way], text, NULL));
            CHECK_TEXT(text, "3 4 rubies");
        }
    }
    CHECK_OK(roll(gems, (DiceSource){.kind = DICE_SOURCE_KIND_LOWEST}, ways, text, NULL));
    CHECK_TEXT(text, "quartz");

    CHECK_EQUAL(roll(gems, sources[1], NULL, text, &error), DICE_STATUS_CANNOT_EVALUATE);
    CHECK(error.kind == DICE_ERROR_KIND_MISSING_VARIABLE && strstr(error.message, "@haul"));
    const DiceTotal broken[] = {{1, 1}, {1, 0}, {1, 1}};
    CHECK_EQUAL(
        roll(gems, sources[1], &(DiceInputs){.totals = broken, .slot_count = 2}, text, &error),
        DICE_STATUS_INVALID_ARGUMENT);
    CHECK(strstr(error.message, "@luck"));
    CHECK_EQUAL(
        roll(gems, sources[1], &(DiceInputs){.totals = broken, .slot_count = 3}, text, &error),
        DICE_STATUS_CANNOT_EVALUATE);
    CHECK_EQUAL(roll(gems, supplied(FACES(3)), ways, text, &error), DICE_STATUS_FACES_EXHAUSTED);
    CHECK(error.needed_sides == 4 && strstr(error.message, "row 5, column 2"));
}

static void drops_outlive_their_tables_and_a_failure_empties_them(void) {
    DiceTables *tables = tables_of(LOOT);
    DiceSource source = {.kind = DICE_SOURCE_KIND_HIGHEST};
    const DiceInputs inputs = {.slot_values = (const int64_t[]){3, 2}, .slot_count = 2};
    DiceDrops *drops;
    DiceDropList list;
    CHECK_OK(dice_drops_new(&drops));
    CHECK_OK(dice_table_roll_into(table_at(tables, 0), &source, &inputs, drops, &list, NULL));
    dice_tables_free(tables);
    CHECK_EQUAL(list.count, 2);
    const DiceDrop gold = list.drops[0], gem = list.drops[1];
    CHECK(is_text(gold.item, "gold") && gold.amount == 60 && gold.table == 0 && gold.row == 0);
    CHECK(is_text(gem.item, "4 rubies") && gem.amount == 3 && gem.table == 1 && gem.row == 1);
    CHECK(gold.flags == 0 && gem.flags == DICE_DROP_MADE);

    uint64_t full = 0, emptied = 0, of_zero = 0;
    CHECK_OK(dice_checksum_add_drops(&full, drops));
    CHECK_EQUAL(dice_table_roll_into(NULL, &source, NULL, drops, &list, NULL),
                DICE_STATUS_NULL_POINTER);
    CHECK_OK(dice_checksum_add_drops(&emptied, drops));
    CHECK_OK(dice_checksum_add_total(&of_zero, &(DiceTotal){0, 1}));
    CHECK(emptied == of_zero && emptied != full);
    dice_drops_free(drops);
}

static void rates_are_computed_and_simulated(void) {
    const DiceText cells[][3] = {{{TEXT("Item")}, {TEXT("Weight")}, {TEXT("Amount")}},
                                 {{TEXT("a, \"b\"")}, {TEXT("1")}, {TEXT("2-4")}},
                                 {{TEXT("never")}, {TEXT("0")}},
                                 {{0}, {TEXT("9")}}};
    DiceTables *tables;
    DiceRates *rates, *estimate, *refused;
    DiceRatesInfo info;
    DiceRate items[2];
    CHECK_OK(dice_tables_from_rows((const DiceText *)cells, 4, 3, TEXT("Bag"), &tables, NULL));
    CHECK_OK(dice_table_rates(table_at(tables, 0), NULL, &rates, NULL));
    CHECK_OK(dice_table_simulate(table_at(tables, 0), 1, 4000, NULL, &estimate, NULL));
    CHECK_EQUAL(
        dice_table_rates(table_at(tables, 0), &(DiceInputs){.work_limit = 1}, &refused, NULL),
        DICE_STATUS_TOO_COMPLEX);
    dice_tables_free(tables);

    CHECK_OK(dice_rates_info(rates, &info));
    CHECK(distance(info.nothing, 0.9) < 1e-12 && info.omitted == 0 && info.item_count == 2);
    CHECK_OK(dice_rates_items(rates, items, 2, NULL));
    CHECK(is_text(items[0].item, "a, \"b\"") && is_text(items[1].item, "never"));
    CHECK_NEAR(items[0].chance, 0.1);
    CHECK_NEAR(items[0].mean, 0.3);
    // 0.9 to the 6th is 0.53, and to the 7th 0.48.
    CHECK(items[0].rolls_for_even_chance == 7 && items[1].rolls_for_even_chance == 0);
    CHECK_OK(dice_rates_info(estimate, &info));
    CHECK(distance(info.nothing, 0.9) < 0.03);
    dice_rates_free(estimate);
    dice_rates_free(rates);
}

void test_tables(void) {
    DiceTables *tables = tables_of(LOOT);
    a_table_lists_what_it_holds(tables);
    a_bad_table_is_not_a_missing_one(tables);
    any_source_and_any_variables_will_do(table_at(tables, 1));
    dice_tables_free(tables);
    long_names_do_not_push_out_the_cause();
    a_file_is_refused_for_its_cause();
    drops_outlive_their_tables_and_a_failure_empties_them();
    rates_are_computed_and_simulated();
}
