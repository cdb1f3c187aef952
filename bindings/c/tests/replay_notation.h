// The rows of notation.tsv, seeded.tsv and their like for mechanics, and the files in lists/.

#ifndef REPLAY_NOTATION_H
#define REPLAY_NOTATION_H

#include "replay_sequence.h"

enum { MAX_RESULTS = 16 };

// What a roll gave. The second line has each word, in quotes, in place of its index.
typedef struct Rolled {
    Line totals, values;
} Rolled;

static void append_total(Line *line, DiceTotal total) {
    append(line, ";", "%lld", (long long)total.numerator);
    if (total.denominator != 1) {
        append(line, "/", "%lld", (long long)total.denominator);
    }
}

// The outcome's word must be the one that the total picks from the expression's list.
static void append_value(Line *line, const DiceExpression *expression, const DiceOutcome *outcome,
                         size_t index, const DiceResult *result) {
    DiceText word, words[16];
    size_t count;
    CHECK_OK(dice_outcome_text(outcome, result->word, &word));
    CHECK_OK(dice_expression_words(expression, index, words, COUNT(words), &count));
    CHECK_EQUAL(word.text != NULL, count > 0);
    if (!word.text) {
        append_total(line, result->total);
        return;
    }
    DiceText listed = words[result->total.numerator];
    CHECK(listed.length == word.length && memcmp(listed.text, word.text, word.length) == 0);
    append(line, ";", "\"%.*s\"", (int)word.length, word.text);
}

// Rolls for totals with one source and for a breakdown with its twin, which must agree.
static DiceStatus roll_both_ways(const DiceExpression *expression, DiceSource twins[2],
                                 const DiceInputs *inputs, Rolled *rolled, DiceError *error) {
    DiceTotal totals[MAX_RESULTS];
    size_t count;
    DiceOutcome *outcome;
    DiceBreakdown breakdown;
    DiceStatus status = dice_expression_roll_totals(expression, &twins[0], inputs, totals,
                                                    COUNT(totals), &count, error);
    CHECK_OK(dice_outcome_new(&outcome));
    CHECK_EQUAL(dice_expression_roll_into(expression, &twins[1], inputs, outcome, NULL), status);
    CHECK_OK(dice_outcome_breakdown(outcome, &breakdown));
    CHECK_EQUAL(breakdown.result_count, status == DICE_STATUS_OK ? count : 0);
    *rolled = (Rolled){{""}, {""}};
    for (size_t index = 0; index < breakdown.result_count; index++) {
        CHECK(memcmp(&breakdown.results[index].total, &totals[index], sizeof *totals) == 0);
        append_total(&rolled->totals, totals[index]);
        append_value(&rolled->values, expression, outcome, index, &breakdown.results[index]);
    }
    dice_outcome_free(outcome);
    return status;
}

// Reads "name=value,name=value".
static DiceInputs read_variables(char *text, DiceVariable *variables, size_t capacity) {
    DiceInputs inputs = {.variables = variables};
    while (*text) {
        char *value = take_until(&text, ','), *name = take_until(&value, '=');
        CHECK(inputs.variable_count < capacity);
        variables[inputs.variable_count++] =
            (DiceVariable){name, strlen(name), strtoll(value, NULL, 10)};
    }
    return inputs;
}

// A bare "refused" stands for any kind.
static void check_refusal(const DiceError *error, const char *expected) {
    char kind[32];
    Line line = {"refused"};
    CHECK_OK(dice_error_kind_name(error->kind, kind, sizeof kind, NULL));
    if (strcmp(expected, "refused") != 0) {
        append(&line, " ", "%s", kind);
    }
    CHECK_TEXT(line.text, expected);
}

// Notation, supplied faces, variables, totals or "refused" and a kind.
static void replay_notation(char **row) {
    int refused = strstr(row[3], "refused") != NULL;
    DiceExpression *expression;
    DiceError error;
    DiceStatus status = dice_expression_parse(row[0], strlen(row[0]), &expression, &error);
    if (status != DICE_STATUS_OK) {
        CHECK_EQUAL(status, DICE_STATUS_INVALID_NOTATION);
        check_refusal(&error, row[3]);
        return;
    }
    int64_t faces[64];
    DiceVariable variables[8];
    DiceInputs inputs = read_variables(row[2], variables, COUNT(variables));
    DiceSource source = {.kind = DICE_SOURCE_KIND_FACES, .faces = faces};
    source.face_count = read_integers(row[1], faces, COUNT(faces));
    source.flags = DICE_SOURCE_TAKE_ALL_FACES;
    DiceRng rngs[] = {seeded(1), seeded(1)};
    DiceSource twins[] = {source, source};
    if (refused && source.face_count == 0) {
        twins[0] = (DiceSource){.kind = DICE_SOURCE_KIND_RNG, .rng = &rngs[0]};
        twins[1] = (DiceSource){.kind = DICE_SOURCE_KIND_RNG, .rng = &rngs[1]};
    }
    Rolled rolled;
    status = roll_both_ways(expression, twins, &inputs, &rolled, &error);
    if (status == DICE_STATUS_OK) {
        CHECK_TEXT(rolled.values.text, row[3]);
    } else {
        check_refusal(&error, row[3]);
    }
    CHECK(status == DICE_STATUS_OK || status == DICE_STATUS_CANNOT_EVALUATE ||
          status == DICE_STATUS_FACES_EXHAUSTED || status == DICE_STATUS_SOURCE_FAILED);
    dice_expression_free(expression);
}

// As replay_notation, with \n for a line break.
static void replay_rule(char **row) {
    for (char *escape = row[0]; (escape = strstr(escape, "\\n"));) {
        memmove(escape, escape + 1, strlen(escape));
        *escape = '\n';
    }
    replay_notation(row);
}

// Notation, seed, five rolls, state afterwards.
static void replay_seeded(char **row) {
    DiceExpression *expression = parsed(row[0]);
    DiceRng rng = seeded(strtoull(row[1], NULL, 10)), twin = rng;
    DiceSource twins[] = {{.kind = DICE_SOURCE_KIND_RNG, .rng = &rng},
                          {.kind = DICE_SOURCE_KIND_RNG, .rng = &twin}};
    Line rolls = {""};
    Rolled rolled;
    for (int index = 0; index < 5; index++) {
        CHECK_OK(roll_both_ways(expression, twins, NULL, &rolled, NULL));
        append(&rolls, " ", "%s", rolled.totals.text);
    }
    CHECK_TEXT(rolls.text, row[2]);
    check_state(&rng, row[3]);
    check_state(&twin, row[3]);
    dice_expression_free(expression);
}

// Describes a list's entries, and the numbers of its bad lines.
static void read_list(const char *folder, const char *name, Line *entries, Line *bad_lines) {
    size_t length, entry_count, bad_line_count;
    char *bytes = read_file(folder, name, &length), notation[256];
    DiceRollList *list;
    CHECK_OK(dice_roll_list_parse(bytes, length, &list, NULL));
    free(bytes);
    CHECK_OK(dice_roll_list_counts(list, &entry_count, &bad_line_count));
    CHECK_EQUAL(entry_count, 10);
    for (size_t index = 0; index < entry_count; index++) {
        DiceListEntry entry;
        CHECK_OK(dice_roll_list_entry(list, index, &entry));
        CHECK_OK(dice_expression_print(entry.expression, notation, sizeof notation, NULL));
        append(entries, "\n", "%.*s: %s", (int)entry.name_length, entry.name ? entry.name : "",
               notation);
    }
    for (size_t index = 0; index < bad_line_count; index++) {
        DiceBadLine bad;
        CHECK_OK(dice_roll_list_bad_line(list, index, &bad));
        append(bad_lines, ",", "%d", (int)bad.line);
    }
    dice_roll_list_free(list);
}

// Each file holds the entries of clean.txt, saved another way.
static void replay_lists(const char *folder) {
    const char *files[][2] = {
        {"lists/bad-lines.txt", "1,12,13"}, {"lists/cr-only.txt", ""},
        {"lists/untidy.txt", ""},           {"lists/utf16.txt", ""},
        {"lists/utf8-bom-crlf.txt", ""},    {"lists/windows-1252.txt", ""},
    };
    Line clean = {""}, none = {""};
    read_list(folder, "lists/clean.txt", &clean, &none);
    CHECK_TEXT(none.text, "");
    for (size_t index = 0; index < COUNT(files); index++) {
        Line entries = {""}, bad_lines = {""};
        read_list(folder, files[index][0], &entries, &bad_lines);
        CHECK_TEXT(entries.text, clean.text);
        CHECK_TEXT(bad_lines.text, files[index][1]);
    }
    printf("lists: %d files\n", (int)COUNT(files) + 1);
}

#endif
