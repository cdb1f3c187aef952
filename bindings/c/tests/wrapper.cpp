// The behaviour of dice.hpp. It is built with and without exceptions and RTTI.
//
// With wrapper_tables.cpp it names every public member, so the two are also the record of the
// released interface: add to them, and never change a use to follow the header.

#include <cmath>
#include <cstring>
#include <deque>
#include <iterator>
#include <memory>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

// Macros that Windows, Apple, Unreal and Qt define must not break the header.
#define min(a, b) no
#define max(a, b) no
#define small char
#define require(condition, label) no
#define check(condition) no
#define verify(condition) no
#define ensure(condition) no
#define slots
#include <dice.hpp>

#include "check.h"

using namespace dice;

static void the_generator_draws_the_sequence() {
    Rng rng(42);
    CHECK(Rng(rng).next_word() == 1546998764402558742u);
    CHECK(Rng(rng).next_double() == 0.08386297105988216);
    CHECK_EQUAL(*Rng(rng).next_int(INT32_MIN, INT32_MAX), -1787294931);
    CHECK_EQUAL(*rng.pick_weighted({1, 0, 3, 6}), 0);
    CHECK_EQUAL(*rng.pick_weighted(std::vector<std::uint32_t>{1, 0, 3, 6}), 2);
    CHECK_EQUAL(rng.next_int(1, 1).error().status(), DICE_STATUS_INVALID_ARGUMENT);
    CHECK_EQUAL(rng.draw_count(), 2);
    CHECK(Rng::from_stream(42, "combat").next_word() == 14068932473082665919u);
    CHECK(Rng::from_stream_id(42, 7).next_word() == 5737794832870553470u);
    CHECK(*Rng::random_seed() != *Rng::random_seed());
    CHECK(*Rng::from_entropy() != *Rng::from_entropy());

    std::deque<std::string> cards = {"0", "1", "2", "3", "4", "5", "6", "7"};
    Rng(42).shuffle(cards);
    CHECK((cards == std::deque<std::string>{"7", "1", "6", "3", "5", "4", "2", "0"}));
}

static void the_generator_is_saved() {
    Rng rng(7);
    rng.next_word();
    const Rng::State state = rng.to_bytes();
    CHECK(*Rng::from_bytes(state.data(), state.size()) == rng && rng != Rng(7));
    CHECK(Rng::parse(rng.to_string())->to_bytes() == state);
    CHECK_EQUAL(Rng::parse("01").error().kind(), DICE_ERROR_KIND_INVALID_STATE);
}

static void a_simple_roll_is_a_value() {
    const Roll roll = *Roll::parse(std::string_view("2d6+55", 5));
    CHECK(roll == *Roll::make(2, 6, 5) && roll != Roll() && roll.to_string() == "2d6+5");
    CHECK(roll.dice_count() == 2 && roll.face_count() == 6 && roll.modifier() == 5);
    CHECK(roll.min_result() == 7 && roll.max_result() == 17 && roll.average_result() == 12);
    CHECK_EQUAL(Roll::make(101, 6).error().status(), DICE_STATUS_INVALID_ROLL);
    CHECK(Roll::parse({}).value_or(roll) == roll);

    Rng rng(42);
    std::int32_t faces[2];
    CHECK_EQUAL(roll.roll(rng), 9);
    CHECK(*roll.roll_faces(rng, faces, 2) == 16 && faces[0] == 5 && faces[1] == 6);
    CHECK_EQUAL(*roll.try_roll(SuppliedFaces{1, 2}), 8);
    CHECK_EQUAL(*roll.try_roll([](const DiceDie &die) { return die.sides - 1; }), 17);
    CHECK(!roll.try_roll([](const DiceDie &) { return std::int64_t(1) << 32; }));
}

static void an_error_is_placed() {
    const Result<Expression> refused = Expression::parse("2d6 x 5");
    CHECK(!refused && !refused.has_value());
    const Error &error = refused.error();
    const char *message = refused.error().message();
    CHECK(message == error.message());
    CHECK(error.kind() == DICE_ERROR_KIND_AMBIGUOUS && *error.message() && *error.hint());
    CHECK(error.kind_name() == "ambiguous" && error.span()->start == 4 && error.span()->end == 5);
    CHECK(error.caret("2d6 x 5").rfind("2d6 x 5\n    ^", 0) == 0);
    CHECK(!Error(DICE_STATUS_NOT_FOUND).span() && Error(DICE_STATUS_OK).caret("d6").empty());
    CHECK_OK(self_test().error().status());
}

static void an_expression_describes_itself() {
    const std::string comment(300, 'a'), typed = "2x 1d20+@hit; d8+@str # " + comment;
    const Expression line = *Expression::parse(typed);
    CHECK(line.text() == typed && line.comment() == comment && line.result_count() == 3);
    CHECK((line.variables() == std::vector<std::string>{"hit", "str"}));
    CHECK(line.slot("str") == 1u && !line.slot("dex") && !line.to_roll());
    CHECK(line.result_notation(1) == "d20+@hit" && line.result_notation(3).empty());
    CHECK(Expression::parse("1D6")->to_string() == "d6");
    CHECK(Expression::parse("1D6")->to_roll() == Roll());
}

static void inputs_own_their_names() {
    const Expression attack = *Expression::parse("d20+@strength_modifier");
    const auto roll = [&](const Inputs &inputs) {
        Rng rng(42);
        return attack.roll(rng, inputs);
    };
    Inputs copy;
    {
        Inputs original;
        copy = original.set(std::string("strength_modifier"), 1).set("other", 0);
    }
    CHECK_EQUAL(*roll(copy), 3);
    CHECK_EQUAL(*roll(copy.set("strength_modifier", 2)), 4);
    CHECK_EQUAL(*roll({{"strength_modifier", 3}}), 5);
    CHECK_EQUAL(*roll(Inputs().set_slots({4})), 6);
    CHECK_EQUAL(roll(Inputs().set_slots({4, 5})).error().kind(), DICE_ERROR_KIND_OUT_OF_RANGE);
    CHECK_EQUAL(roll({}).error().kind(), DICE_ERROR_KIND_MISSING_VARIABLE);

    Rng rng(42);
    const auto limited = Expression::parse("3d6")->roll(rng, Inputs().draw_limit(2));
    CHECK_EQUAL(limited.error().kind(), DICE_ERROR_KIND_LIMIT);
}

// As an engine's attribute might be.
struct Stat {
    operator float() const { return 0.25f; }
};

static void a_value_is_any_number_and_is_never_cut() {
    const Expression sum = *Expression::parse("@a+@b");
    const auto roll = [&](const Inputs &inputs) {
        return to_string(*sum.roll_exact(LowestFaces(), inputs));
    };
    enum { LEVEL = 3 };
    CHECK(roll({{"a", 12.5}, {"b", 5}}) == "35/2");
    CHECK(roll({{"a", 0.1f}, {"b", Total{2, 6}}}) == "13/30");
    CHECK(roll({{"a", Stat()}, {"b", LEVEL}}) == "13/4");
    CHECK(roll({{"a", 0.5}, {"b", (std::int64_t{1} << 53) + 1}}) == "18014398509481987/2");
    CHECK(roll(Inputs().set("a", 1).set("b", 2u).set("a", 1.5L)) == "7/2");
    CHECK(roll(Inputs().set_slots({1, 0.5})) == "3/2");
    CHECK(roll(Inputs().set_slots(std::vector<float>{1.25f, 2})) == "13/4");
    CHECK(roll(Inputs().set_slots(std::deque<Total>{{1, 3}, {1, 2}})) == "5/6");
    CHECK(roll(Inputs().set_slots({0.5, 0.5, 0.5}).set_slots(std::vector<int>{1, 2})) == "3");
    CHECK(!Inputs().set("a", 0.5).set("a", 2).raw().totals);
    CHECK(roll({{"a", 1}, {"b", 0.5}, {"unused", NAN}}) == "3/2");
    CHECK(roll({{"a", Total{1, 65537}}, {"b", 0}, {"unused", NAN}}) == "1/65537");

    const Error tiny = sum.roll(LowestFaces(), {{"a", 1}, {"b", 1e-30}}).error();
    CHECK(tiny.kind() == DICE_ERROR_KIND_OVERFLOW && std::strstr(tiny.message(), "@b"));
    const Error mixed = sum.roll(LowestFaces(), {{"a", Total{1, 3}}, {"b", NAN}}).error();
    CHECK(mixed.status() == DICE_STATUS_INVALID_ARGUMENT && std::strstr(mixed.message(), "@b"));
    CHECK_EQUAL(sum.roll(LowestFaces(), Inputs().set("a", 0.5).set_slots({1, 2})).error().status(),
                DICE_STATUS_INVALID_ARGUMENT);
}

static void an_outcome_gives_its_fractions_back() {
    const Expression damage = *Expression::parse("between(7, 10) * @power + @str");
    Outcome outcome, client;
    CHECK(outcome.variables_exact().empty());
    CHECK(damage.roll_into(HighestFaces(), outcome, {{"str", 2}, {"power", 1.0 / 3}}));
    Inputs sent;
    for (const auto &[name, value] : outcome.variables_exact()) {
        sent.set(name, value);
    }
    CHECK(damage.replay(outcome.draws(), outcome.thrown_again(), client, sent));
    CHECK(to_string(client.results()[0].total) == "16/3");
}

static void supplied_faces_are_added_as_needed() {
    const Expression line = *Expression::parse("-d6/2; dF");
    SuppliedFaces faces{3};
    std::vector<Total> totals;
    const Error error = line.roll_totals(faces, totals).error();
    CHECK(error.needed_sides() == 3 && error.needs_custom_die());
    CHECK(faces.remaining() == 1 && totals.empty());
    CHECK_TEXT(error.needed_die(), "dF");
    faces.add(1);
    CHECK(line.roll_totals(faces, totals) && faces.remaining() == 0 && totals.size() == 2);
    CHECK(floor(totals[0]) == -2 && to_double(totals[0]) == -1.5 && floor(totals[1]) == 1);
    CHECK(to_string(totals[0]) == "-3/2" && to_string(totals[1]) == "1");
}

static void leftover_faces_can_be_refused() {
    const Expression die = *Expression::parse("d6");
    SuppliedFaces faces{1, 2, 3};
    CHECK_EQUAL(die.roll(faces.refuse_leftovers()).error().kind(), DICE_ERROR_KIND_FACES_LEFT_OVER);
    CHECK_EQUAL(*die.roll(faces.refuse_leftovers(false)), 1);
    faces.clear();
    faces.add(6);
    CHECK(faces.remaining() == 1 && *die.roll(faces) == 6);
}

static std::int32_t highest(const DiceDie &die) { return static_cast<std::int32_t>(die.sides) - 1; }

static void one_total_comes_from_any_source() {
    const Expression half = *Expression::parse("-d20/8");
    CHECK(*half.roll(Rng(42)) == -1 && *half.roll(highest) == -3);
    CHECK(to_string(*half.roll_exact(Rng(42))) == "-1/4");
    CHECK_EQUAL(half.roll(SuppliedFaces{}).error().needed_sides(), 20);
    CHECK_EQUAL(Expression::parse("2xd6")->roll(highest).error().kind(),
                DICE_ERROR_KIND_SEVERAL_RESULTS);
}

static void what_was_moved_from_still_works() {
    Expression die = *Expression::parse("d4");
    Odds odds = *die.odds();
    SuppliedFaces faces{1, 2};
    CHECK(die.roll(faces));
    const Expression other_die = std::move(die);
    const Odds other_odds = std::move(odds);
    const SuppliedFaces other_faces = std::move(faces);
    CHECK(die.text() == other_die.text() && odds.mean() == other_odds.mean());
    faces.add(3);
    CHECK(other_faces.remaining() == 1 && die.roll(faces));
}

static void the_c_values_are_lent() {
    Rng rng(42);
    std::int32_t total;
    CHECK_OK(dice_roll_roll(Roll().raw(), rng.raw(), &total));
    CHECK_EQUAL(rng.draw_count(), 1);
    CHECK_EQUAL(Inputs().draw_limit(3).raw().draw_limit, 3);
    CHECK_EQUAL(Error(Roll::make(0, 6).error().raw()).status(), DICE_STATUS_INVALID_ROLL);

    const Expression die = *Expression::parse("d6");
    Outcome outcome;
    CHECK(!outcome.raw() && die.roll_into(rng, outcome) && outcome.raw());
    CHECK(die.raw() && die.odds()->raw() && die.simulate(1, 1)->front().raw());
    CHECK(RollList::from_bytes("d6")->raw());
}

static void an_outcome_is_walked() {
    Outcome first;
    CHECK(first.results().empty() && first.to_string().empty() && first.text().empty());
    CHECK(Expression::parse("d4; d8+2d6![fire]")->roll_into(SuppliedFaces{1, 8, 6, 2, 3}, first));

    const Outcome outcome = std::move(first);
    const DiceResult &damage = outcome.results()[1];
    const DiceTerm &fire = outcome.terms(damage)[1];
    CHECK(outcome.dice(damage).size() == 3 && outcome.dice(fire).size() == 2);
    CHECK(outcome.text(damage) == "d8+2d6![fire]" && outcome.breakdown().term_count == 3);
    CHECK(outcome.text(fire) == "2d6!" && outcome.label(fire) == "fire");
    CHECK(outcome.label(outcome.terms(damage)[0]).empty());
    CHECK_EQUAL(outcome.faces(outcome.dice(fire)[0])[1].value, 3);
    CHECK_EQUAL(floor(*outcome.label_total("fire", 1)), 11);
    CHECK_EQUAL(outcome.label_total("fire").error().kind(), DICE_ERROR_KIND_SEVERAL_RESULTS);
    CHECK(outcome.to_string() == outcome.to_string(0) + "; " + outcome.to_string(1));

    Rng rng(42);
    CHECK(Expression::parse("d6")->roll_into(rng, first) && first.results().size() == 1);

    CHECK(Expression::parse("30 - (d2)d6")->roll_into(LowestFaces(), first));
    const std::vector<std::uint32_t> roles{DICE_ROLE_DECIDES, DICE_ROLE_SUBTRACTS};
    CHECK(first.roles(first.results()[0]) == roles);
}

// The indices in a record count from the first result, and a view of terms from its own.
static void a_die_leads_to_its_terms() {
    Outcome outcome;
    CHECK(Expression::parse("d4; {d6,d8}kh")->roll_into(highest, outcome));
    const DiceTerm &term = outcome.term(outcome.dice(outcome.results()[1])[1]);
    const DiceTerm &group = *outcome.parent(*outcome.parent(term));
    CHECK(outcome.text(term) == "d8" && outcome.text(group) == "{d6,d8}kh");
    CHECK(!outcome.parent(group));
}

static void an_entry_outlives_its_list() {
    const char *file = "Fireball = 8d6\nShout = 5d\nd20\n";
    const ListEntry entry = *RollList::from_bytes(file)->find("fireball");
    CHECK(entry.name == "Fireball" && entry.line == 1 && entry.expression.text() == "8d6");

    const RollList list = *RollList::from_bytes(file);
    CHECK(list.entries().size() == 2 && list.entries()[1].name.empty());
    CHECK_EQUAL(list.find("Shout").error().kind(), DICE_ERROR_KIND_UNKNOWN_NAME);
    const BadLine bad = list.bad_lines().front();
    CHECK(bad.name == "Shout" && bad.text == "Shout = 5d" && bad.line == 2);
    CHECK_EQUAL(bad.column, bad.error.span()->start + 1);

    const Expression twice = *RollList::from_bytes(file)->resolve("2 * roll(\"Fireball\")");
    CHECK_EQUAL(*twice.roll(HighestFaces()), 96);
    CHECK_EQUAL(list.resolve("roll(\"Frost\")").error().kind(), DICE_ERROR_KIND_UNKNOWN_NAME);
}

static void odds_are_computed_and_simulated() {
    const Expression line = *Expression::parse("d20+@hit; d4/2");
    const Inputs inputs{{"hit", 5}};
    const Odds attack = *line.odds(0, inputs), halves = *line.odds_exact(1, inputs);
    CHECK_NEAR(attack.at_least(15), 0.55);
    CHECK_NEAR(attack.at_most(6) + attack.probability(7), 0.1);
    CHECK_NEAR(attack.mean(), 15.5);
    CHECK_NEAR(attack.std_dev() * attack.std_dev(), 33.25);
    CHECK_NEAR(attack.compare(halves)->beats, 1);
    CHECK_NEAR(halves.probability(Total{3, 2}), 0.25);
    static_assert(!std::is_invocable_v<decltype(&Odds::at_least), Odds, double>);
    CHECK(floor(attack.summary().min) == 6 && attack.omitted() == 0);
    CHECK(halves.outcomes().size() == 4 && floor(*attack.quantile(0.52)) == 16 &&
          !attack.quantile(2));
    CHECK_EQUAL(floor(line.summary(0, inputs)->max), 25);
    CHECK_EQUAL(line.odds(inputs).error().kind(), DICE_ERROR_KIND_SEVERAL_RESULTS);
    CHECK(!line.summary(inputs) && Expression::parse("@a")->summary({{"a", 2}})->mean == 2);
    CHECK(!line.odds(2, inputs) && !line.simulate(1, 0, inputs));
    CHECK_EQUAL(Expression::parse("9d20k5")->odds(0, Inputs().work_limit(1)).error().status(),
                DICE_STATUS_TOO_COMPLEX);

    const Histogram counted = line.simulate(1, 1000, Inputs(inputs).exact_totals())->at(1);
    CHECK(counted.trials() == 1000 && counted.outcomes().size() == 4);
    CHECK(::distance(counted.mean(), 1.25) < 0.1 && ::distance(counted.std_dev(), 0.56) < 0.1);
}

static void odds_are_those_of_the_roll_of_the_same_name() {
    const Expression half = *Expression::parse("-d4/2");
    CHECK(*half.roll(SuppliedFaces{3}) == -2 &&
          to_string(*half.roll_exact(SuppliedFaces{3})) == "-3/2");
    CHECK_NEAR(half.odds()->probability(-2), 0.5);
    CHECK_NEAR(half.odds_exact()->probability(-2), 0.25);
    CHECK_NEAR(half.summary()->mean, -1.5);
    CHECK_NEAR(half.summary(Inputs().exact_totals())->mean, -1.25);
    CHECK_EQUAL(half.simulate(1, 100)->at(0).outcomes().size(), 2);
}

using Words = std::vector<std::string>;

static void a_rule_gives_words_names_and_symbols() {
    const Expression line = *Expression::parse(
        R"(2x let @n = d4 in table(@n, 1: "", else: "hit"); count(2d{"a"+"b", ""} == "a"))");
    CHECK((line.words(0) == Words{"", "hit"}) && line.words(2).empty() && line.words(3).empty());
    Outcome outcome;
    CHECK(line.roll_into(SuppliedFaces{1, 3, 1, 2}, outcome));
    const DiceResult blank = outcome.results()[0], hit = outcome.results()[1];
    const DiceResult &number = outcome.results()[2];
    CHECK(outcome.word(blank) == "" && outcome.word(hit) == "hit" && !outcome.word(number));
    CHECK(outcome.words(hit) == line.words(1) && outcome.words(number).empty());

    const DiceTerm bound = *outcome.binding(hit, "n");
    CHECK(floor(bound.subtotal) == 3 && outcome.name(bound) == "n" && !outcome.word(bound));
    CHECK(floor(outcome.binding(blank, "n")->subtotal) == 1 && !outcome.binding(number, "n"));

    const DiceRolledDie &die = outcome.dice(number)[0];
    CHECK(die.symbol_count == 2 && outcome.symbol(die, 0) == "a" && outcome.symbol(die, 1) == "b");
    CHECK(outcome.symbol(die, 2).empty() && outcome.name(outcome.term(die)).empty());
}

static void a_near_miss_is_refused_by_name() {
    const Expression rule = *Expression::parse("let @hit = d2 in d6[fire]*@hit");
    Outcome outcome;
    CHECK(rule.roll_into(HighestFaces(), outcome));
    const DiceResult &result = outcome.results()[0];
    const auto names = [](const Error &error, const std::string &match) {
        return error.kind() == DICE_ERROR_KIND_UNKNOWN_NAME &&
               std::string(error.message()).find("it has \"" + match) != std::string::npos;
    };
    CHECK(names(outcome.label_total("Fire").error(), "fire"));
    CHECK(names(outcome.binding(result, "Hit").error(), "hit"));
    CHECK(names(rule.wrap(Part::label("Fire"), *Expression::parse("@it//2")).error(), "fire"));
    CHECK_EQUAL(floor(*outcome.label_total("acid")), 0);
    CHECK_EQUAL(outcome.binding(result, "crit").error().status(), DICE_STATUS_NOT_FOUND);
}

static void a_rule_has_odds() {
    const Expression rule =
        *Expression::parse(R"(let @hit = d20 >= @ac in if @hit then "hit" else "miss")");
    const Inputs inputs{{"ac", 16}};
    const Odds words = *rule.odds(inputs), hit = *rule.odds_of("hit", inputs);
    CHECK((words.words() == Words{"hit", "miss"}) && hit.words().empty());
    CHECK_NEAR(*words.probability_of_word("miss"), 0.75);
    CHECK_NEAR(hit.probability(1), 0.25);
    CHECK(Expression::parse("d6!")->odds()->knows_bounds());
    CHECK(!Expression::parse("let @n = d6! in min(@n, 9) - @n + @n")->odds()->knows_bounds());
    CHECK_EQUAL(words.probability_of_word("Miss").error().kind(), DICE_ERROR_KIND_UNKNOWN_NAME);
    CHECK_EQUAL(rule.odds_of(0, "ac", inputs).error().kind(), DICE_ERROR_KIND_UNKNOWN_NAME);
    CHECK_EQUAL(Expression::parse("2x let @n = d4 in @n")->odds_of("n").error().kind(),
                DICE_ERROR_KIND_SEVERAL_RESULTS);
    CHECK_EQUAL(hit.compare(words).error().status(), DICE_STATUS_NOT_COMPARABLE);
    CHECK(!words.compare(hit) && !Odds().compare(hit) && hit.compare(hit)->ties > 0);
}

static void an_expression_lists_what_it_holds() {
    const Expression rule = *Expression::parse("let @hits = (@n)d10>=8 in 2dF[cold] + @hits");
    const std::vector<WrittenTerm> terms = rule.terms();
    CHECK(terms.size() == 3 && terms[0].kind == DICE_TERM_KIND_DICE && terms[1].name == "hits");
    CHECK(!terms[0].count && terms[0].sides == 10u && terms[0].is_count && !terms[0].is_custom);
    CHECK(terms[2].text == "2dF" && terms[2].label == "cold" && terms[2].span.start == 26);
    CHECK(terms[2].count == 2u && terms[2].is_custom && terms[2].name.empty() && !terms[1].sides);
    CHECK(terms[2].label_span->start == 30 && terms[2].label_span->end == 34);
    CHECK(!terms[0].label_span);
    CHECK(rule.labels() == Words{"cold"} && rule.names() == Words{"hits"});
    CHECK(Expression::parse("1")->terms().empty());
}

static void doubtful_text_has_notes() {
    const std::vector<Note> notes = Expression::parse("d4; 3d6x5; d6/0")->notes();
    CHECK(notes.size() == 2 && notes[0].kind == DICE_NOTE_KIND_X_EXPLODES);
    CHECK(notes[0].span.start == 4 && notes[0].span.end == 9 && notes[0].spelling == "3d6*5");
    CHECK(notes[1].message.find("zero") != std::string::npos && !notes[1].spelling);
    CHECK(Expression::parse("2d6+5")->notes().empty());
}

static void expressions_are_composed() {
    const Expression sword = *Expression::parse("d8+2d6[fire]"), d4 = *Expression::parse("d4");
    const Part fire = Part::label(std::string("fire"));
    CHECK(Expression::parse("2*@w")->substitute("w", sword)->text() == "2*(d8+2d6[fire])");
    CHECK(sword.plus(d4)->text() == "d8+2d6[fire]+d4");
    CHECK(sword.wrap(fire, *Expression::parse("@it//2"))->text() == "d8+(2d6//2)[fire]");
    CHECK(sword.add_dice(fire, 1)->multiply_dice(Part::whole(), 2)->text() == "2d8+6d6[fire]");
    CHECK(sword.add_modifier(Part::term(0), "r<=2")->text() == "d8r<=2+2d6[fire]");
    CHECK_NEAR(Expression::parse("d8*1.5")->floored()->odds_exact()->probability(4), 0.125);
    CHECK_EQUAL(sword.substitute("w", d4).error().kind(), DICE_ERROR_KIND_UNKNOWN_NAME);
    CHECK_EQUAL(sword.add_dice(Part::term(SIZE_MAX / 2 + 1), 1).error().kind(),
                DICE_ERROR_KIND_OUT_OF_RANGE);
    CHECK_EQUAL(fire.raw().label_length, 4);
}

static void sources_end_and_follow_each_other() {
    const Expression line = *Expression::parse("d20+2d6");
    CHECK(*Expression::parse("d6!")->roll(HighestFaces()) == 11 && *line.roll(LowestFaces()) == 3);
    Rng rng(42);
    SuppliedFaces faces{20};
    CHECK(*line.roll(faces.then(rng)) == 24 && faces.remaining() == 0 && rng.draw_count() == 2);
    FacesThen<SuppliedFaces, Rng> tutorial = SuppliedFaces{1, 2, 3, 4}.then(Rng(42));
    CHECK(*line.roll(tutorial) == 6 && *line.roll(tutorial) == 4 + 1 + 3);
    CHECK(tutorial.faces.remaining() == 0 && tutorial.rest.draw_count() == 2);
    CHECK_EQUAL(*Roll::make(2, 6)->try_roll(SuppliedFaces{1}.then(highest)), 7);
}

static void an_outcome_is_kept_rerolled_and_sent() {
    const Expression attack = *Expression::parse("2d20kh+@str");
    Outcome outcome, client;
    CHECK(outcome.draws().empty() && outcome.variables().empty() && !Outcome(outcome).raw());
    CHECK_EQUAL(outcome.reroll({0}, Rng(1)).error().status(), DICE_STATUS_INVALID_ARGUMENT);
    CHECK(attack.roll_into(SuppliedFaces{3, 5}, outcome, {{"str", 4}}));
    const Outcome before = outcome;
    CHECK(!outcome.reroll({2}, Rng(1)) && outcome.reroll({0}, SuppliedFaces{17}));
    CHECK(before.to_string() == "2d20kh (~3~, 5) + @str = 9");
    CHECK(outcome.to_string() == "2d20kh (17^, ~5~) + @str = 21");
    CHECK(outcome.dice()[0].flags & DICE_DIE_THROWN_AGAIN && outcome.terms().size() == 1);

    Inputs sent;
    for (const auto &[name, value] : outcome.variables()) {
        sent.set(name, value);
    }
    CHECK(attack.replay(outcome.draws(), outcome.thrown_again(), client, sent));
    CHECK(client.to_string() == outcome.to_string());
    CHECK_EQUAL(attack.replay({1}, {}, client, sent).error().status(), DICE_STATUS_FACES_EXHAUSTED);
    CHECK(client.results().empty() && (client = before).to_string() == before.to_string());
    const Outcome empty;
    CHECK((client = empty).results().empty());
    static_assert(std::is_nothrow_move_constructible_v<Outcome>);

    CHECK(Expression::parse("d8+3")->replay({1}, {}, outcome));
    CHECK(Checksum().add(outcome).value() == 0xbb1b696f628e4e71u);
    CHECK(Checksum(0x77450dd3436a5a94u).add(Total{-7, 2}).value() == 0xa50818e5ce586f32u);
    CHECK(Checksum().add(7).value() == Checksum().add(Total{7, 1}).value());
    // An outcome is empty in the same way whether or not it has been rolled into.
    CHECK(!attack.replay({}, {}, outcome));
    CHECK(Checksum().add(empty).value() == Checksum().add(outcome).value());
}

static void a_result_is_described_in_pieces() {
    Outcome outcome;
    Description first;
    CHECK(first.pieces().empty() && first.text().empty());
    CHECK_EQUAL(outcome.describe(0, first).error().status(), DICE_STATUS_INVALID_ARGUMENT);
    CHECK(Expression::parse("d4; if d20 > 5 then d6 else 0")->replay({1, 9, 4}, {}, outcome));
    CHECK(outcome.describe(1, first) && first.text() == outcome.to_string(1));

    Description description = std::move(first);
    const DicePiece &face = description.pieces()[3];
    CHECK(face.kind == DICE_PIECE_KIND_FACE && description.text(face) == "9");
    CHECK(outcome.dice()[static_cast<std::size_t>(face.die)].sides == 20 && first.pieces().empty());
    CHECK(outcome.describe_steps(1, first) && first.text() == "d20 (9) > 5? yes:\n  d6 (4)");
    CHECK(!outcome.describe(2, description) && description.pieces().empty());
}

static void odds_are_reused_and_their_copies_stay() {
    const Expression rule = *Expression::parse("let @n = d4 in @n*2");
    Odds odds;
    const DiceOdds *handle = odds.raw();
    CHECK(odds.empty() && odds.outcomes().empty() && odds.at_least(0) == 0);
    CHECK(rule.odds_into(odds) && !odds.empty() && odds.mean() == 5 && odds.raw() == handle);
    const Odds copy = odds;
    CHECK(rule.odds_of_into("n", odds) && odds.mean() == 2.5 && copy.mean() == 5);
    CHECK(!rule.odds_of_into(0, std::string_view(), odds) && odds.empty());
    CHECK(rule.odds_into(0, odds) && !Expression::parse("2xd4")->odds_into(odds) && odds.empty());
    CHECK(Roll().odds_into(odds) && odds.outcomes().size() == 6);
    CHECK_NEAR(Roll::make(2, 6, 5)->odds()->at_least(16), 3.0 / 36);
    CHECK_EQUAL(Roll::make(99, 99)->odds(Inputs().work_limit(1)).error().status(),
                DICE_STATUS_TOO_COMPLEX);
}

#ifdef __cpp_exceptions
template <class Thrown, class Action>
static std::string thrown_by(Action action) {
    try {
        action();
    } catch (const Thrown &thrown) {
        return thrown.what();
    }
    return "nothing";
}

static void exceptions_arrive() {
    CHECK(thrown_by<Exception>([] { Roll::make(0, 6).value(); }) ==
          Roll::make(0, 6).error().message());
    CHECK_EQUAL(Exception(Error(DICE_STATUS_NOT_FOUND)).error().status(), DICE_STATUS_NOT_FOUND);

    const auto jammed = [](const DiceDie &) -> int { throw std::range_error("jammed"); };
    Outcome outcome;
    CHECK(thrown_by<std::range_error>(
              [&] { Expression::parse("4d6k3")->roll_into(jammed, outcome).value(); }) == "jammed");
    CHECK(outcome.results().empty());

    CHECK(Expression::parse("d6!")->replay({3}, {}, outcome));
    const auto reroll = [&] { outcome.reroll({0}, SuppliedFaces{6}.then(jammed)).value(); };
    CHECK(thrown_by<std::range_error>(reroll) == "jammed" && outcome.to_string() == "d6! (3) = 3");

    CHECK(Expression::parse("@a")->replay({}, {}, outcome, {{"a", 0.5}}));
    CHECK(thrown_by<Exception>([&] { outcome.variables(); }).find("variables_exact") !=
          std::string::npos);
}
#endif

int main() {
    the_generator_draws_the_sequence();
    the_generator_is_saved();
    a_simple_roll_is_a_value();
    an_error_is_placed();
    an_expression_describes_itself();
    inputs_own_their_names();
    a_value_is_any_number_and_is_never_cut();
    an_outcome_gives_its_fractions_back();
    supplied_faces_are_added_as_needed();
    leftover_faces_can_be_refused();
    one_total_comes_from_any_source();
    what_was_moved_from_still_works();
    the_c_values_are_lent();
    an_outcome_is_walked();
    a_die_leads_to_its_terms();
    an_entry_outlives_its_list();
    odds_are_computed_and_simulated();
    odds_are_those_of_the_roll_of_the_same_name();
    a_rule_gives_words_names_and_symbols();
    a_near_miss_is_refused_by_name();
    a_rule_has_odds();
    an_expression_lists_what_it_holds();
    doubtful_text_has_notes();
    expressions_are_composed();
    sources_end_and_follow_each_other();
    an_outcome_is_kept_rerolled_and_sent();
    a_result_is_described_in_pieces();
    odds_are_reused_and_their_copies_stay();
#ifdef __cpp_exceptions
    exceptions_arrive();
#endif
    std::puts("the C++ wrapper: passed");
}
