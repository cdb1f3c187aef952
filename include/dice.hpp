// SPDX-License-Identifier: MIT OR Apache-2.0
//
// DiceCore for C++17: a header-only wrapper of dice.h, which documents the records and flags.
//
// What can fail returns a Result, so this header works with exceptions and RTTI turned off.
// Every object frees what it owns. An Expression, Odds, Histogram, RollList, Tables, Table, Row or
// Rates is cheap to copy, and nothing done to one copy changes another. Threads may share any
// object that none of them changes. An object that has been moved from is still valid.

#ifndef DICE_HPP
#define DICE_HPP

#include "dice.h"

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define DICE_HPP_EXCEPTIONS
#endif

namespace dice {

// Nothing in `detail` is part of the interface.
namespace detail {

struct Access;
struct Sources;

// Calls `write(text, capacity, needed)`, and once more if the text is long.
template <class Write>
std::string read_text(Write write) {
    char brief[128];
    std::size_t needed = 1;
    if (write(brief, sizeof brief, &needed) == DICE_STATUS_OK) {
        return {brief, needed - 1};
    }
    std::string text(needed, '\0');
    write(text.data(), needed, &needed);
    text.pop_back();
    return text;
}

// Calls `write(items, capacity, needed)` for the size and then for the items.
template <class Item, class Write>
std::vector<Item> read_array(Write write) {
    std::size_t needed = 0;
    write(static_cast<Item *>(nullptr), needed, &needed);
    std::vector<Item> items(needed);
    write(items.data(), needed, &needed);
    return items;
}

// The same for texts that are lent, which it copies.
template <class Lend>
std::vector<std::string> read_words(Lend lend) {
    std::vector<std::string> words;
    for (const DiceText &word : read_array<DiceText>(lend)) {
        words.emplace_back(word.text, word.length);
    }
    return words;
}

// A handle that is made when it is first needed.
template <class Handle>
class Owned {
public:
    const Handle *get() const noexcept { return handle_.get(); }

    Handle *ready() noexcept {
        if (!handle_) {
            handle_.reset(make(static_cast<Handle *>(nullptr)));
        }
        return handle_.get();
    }

private:
    static DiceOutcome *make(DiceOutcome *made) noexcept { return dice_outcome_new(&made), made; }
    static DiceDescription *make(DiceDescription *made) noexcept {
        return dice_description_new(&made), made;
    }
    static DiceDrops *make(DiceDrops *made) noexcept { return dice_drops_new(&made), made; }

    struct Free {
        void operator()(DiceOutcome *made) const noexcept { dice_outcome_free(made); }
        void operator()(DiceDescription *made) const noexcept { dice_description_free(made); }
        void operator()(DiceDrops *made) const noexcept { dice_drops_free(made); }
    };

    std::unique_ptr<Handle, Free> handle_;
};

// A share of a handle. Moving one copies it, so it is never NULL.
template <class Handle>
class Shared {
public:
    Shared(Handle *owned, void (*release)(Handle *)) : handle_(owned, release) {}

    template <class Owner>
    Shared(const Shared<Owner> &owner, const Handle *lent) : handle_(owner.handle_, lent) {}

    Shared(const Shared &) = default;
    Shared &operator=(const Shared &) = default;

    const Handle *get() const noexcept { return handle_.get(); }

    // use_count() alone does not synchronise with the threads that gave up their shares. Destroying
    // a temporary copy does, so the count includes one.
    bool is_alone() const noexcept {
        return std::shared_ptr<const Handle>(handle_).use_count() == 2;
    }

private:
    template <class Other>
    friend class Shared;
    std::shared_ptr<const Handle> handle_;
};

} // namespace detail

// =================================================================================================
// Errors and results
// =================================================================================================

// A range of bytes in the notation.
struct Span {
    std::size_t start;
    std::size_t end;
};

// A refusal. Its texts last as long as it does.
class Error {
public:
    explicit Error(const DiceError &error) noexcept : raw_(error) {}

    // For a call that gives only a status.
    explicit Error(DiceStatus status) noexcept : raw_() {
        raw_.status = status;
        std::snprintf(raw_.message, sizeof raw_.message, "%s", dice_status_message(status));
    }

    DiceStatus status() const noexcept { return raw_.status; }
    DiceErrorKind kind() const noexcept { return raw_.kind; }
    const char *message() const noexcept { return raw_.message; }
    // What to write or do instead, or empty.
    const char *hint() const noexcept { return raw_.hint; }

    // The kind's permanent name, such as "division_by_zero": a key for your translations.
    std::string kind_name() const {
        return detail::read_text([&](auto... out) { return dice_error_kind_name(kind(), out...); });
    }

    std::optional<Span> span() const noexcept {
        if (raw_.flags & DICE_ERROR_HAS_SPAN) {
            return Span{raw_.start, raw_.end};
        }
        return std::nullopt;
    }

    // The die to throw next when supplied faces ran out. A custom one is not numbered from 1.
    const char *needed_die() const noexcept { return raw_.needed_die; }
    std::uint32_t needed_sides() const noexcept { return raw_.needed_sides; }
    bool needs_custom_die() const noexcept {
        return (raw_.flags & DICE_ERROR_NEEDS_CUSTOM_DIE) != 0;
    }

    // The notation with carets under the span. Empty without a span, or if it is not UTF-8.
    std::string caret(std::string_view notation) const {
        return !span() ? std::string() : detail::read_text([&](auto... out) {
            return dice_notation_caret(notation.data(), notation.size(), raw_.start, raw_.end,
                                       out...);
        });
    }

    const DiceError &raw() const noexcept { return raw_; }

private:
    DiceError raw_;
};

// What Result::value throws. Without exceptions, it prints the message and aborts.
class Exception : public std::exception {
public:
    explicit Exception(const Error &error) noexcept : error_(error) {}
    const char *what() const noexcept override { return error_.message(); }
    const Error &error() const noexcept { return error_; }

private:
    Error error_;
};

// A value or an Error. Test it, or call value() to throw the error.
template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(const Error &error) : state_(std::in_place_index<1>, error) {}

    bool has_value() const noexcept { return state_.index() == 0; }
    explicit operator bool() const noexcept { return has_value(); }

    T &value() & { return need_value(), *std::get_if<0>(&state_); }
    const T &value() const & { return need_value(), *std::get_if<0>(&state_); }
    T value() && { return std::move(value()); }
    T value_or(T fallback) const { return has_value() ? value() : std::move(fallback); }

    // As value().
    T &operator*() & { return value(); }
    const T &operator*() const & { return value(); }
    T operator*() && { return std::move(value()); }
    T *operator->() { return &value(); }
    const T *operator->() const { return &value(); }

    // With a value, its status is DICE_STATUS_OK.
    const Error &error() const &noexcept {
        static const Error none(DICE_STATUS_OK);
        return has_value() ? none : *std::get_if<1>(&state_);
    }

    Error error() &&noexcept { return error(); }

private:
    void need_value() const {
        if (!has_value()) {
#ifdef DICE_HPP_EXCEPTIONS
            throw Exception(error());
#else
            std::fprintf(stderr, "DiceCore: %s\n", error().message());
            std::abort();
#endif
        }
    }

    std::variant<T, Error> state_;
};

namespace detail {

// The result of `call(value, error)`, which may ignore the error.
template <class T, class Call>
Result<T> attempt(Call call) {
    T value{};
    DiceError error;
    error.status = DICE_STATUS_OK;
    const DiceStatus status = call(&value, &error);
    if (status == DICE_STATUS_OK) {
        return Result<T>(std::move(value));
    }
    return error.status == status ? Error(error) : Error(status);
}

// The result of `call(error)`, which gives no value.
template <class Call>
Result<> perform(Call call) {
    return attempt<std::monostate>([&](auto, auto error) { return call(error); });
}

inline Error several_results(const char *hint = "give the index of one") noexcept {
    DiceError error{};
    error.status = DICE_STATUS_INVALID_ARGUMENT;
    error.kind = DICE_ERROR_KIND_SEVERAL_RESULTS;
    std::snprintf(error.message, sizeof error.message, "this line has several results");
    std::snprintf(error.hint, sizeof error.hint, "%s", hint);
    return Error(error);
}

// Lets the wrappers build one another from the C values, which nothing else may do unchecked.
struct Access {
    template <class Wrapper, class Raw>
    static Wrapper wrap(Raw raw) {
        return Wrapper(std::move(raw));
    }

    template <class Wrapper, class Raw, class Call>
    static Result<Wrapper> make(Call call) {
        Result<Raw> raw = attempt<Raw>(call);
        return raw ? Result<Wrapper>(Wrapper(*raw)) : raw.error();
    }
};

} // namespace detail

// Replays built-in vectors, to show that this device gives the same dice as every other.
inline Result<> self_test() {
    return detail::perform([](auto error) { return dice_self_test(error); });
}

// =================================================================================================
// Totals
// =================================================================================================

// A fraction in lowest terms, whose denominator is at least 1.
using Total = DiceTotal;

// Rounds toward minus infinity.
inline std::int64_t floor(const Total &total) noexcept {
    std::int64_t value = 0;
    dice_total_floor(&total, &value);
    return value;
}

inline double to_double(const Total &total) noexcept {
    return static_cast<double>(total.numerator) / static_cast<double>(total.denominator);
}

// "7" or "7/2".
inline std::string to_string(const Total &total) {
    const std::string numerator = std::to_string(total.numerator);
    return total.denominator == 1 ? numerator : numerator + '/' + std::to_string(total.denominator);
}

namespace detail {

// A Total or an integer. A double does not compile, where it would silently lose its fraction.
struct AnyTotal {
    AnyTotal(const Total &exact) noexcept : total(exact) {}

    template <class Integer, class = std::enable_if_t<!std::is_floating_point_v<Integer> &&
                                                      std::is_convertible_v<Integer, std::int64_t>>>
    AnyTotal(Integer whole) noexcept : total{static_cast<std::int64_t>(whole), 1} {}

    Total total;
};

} // namespace detail

// =================================================================================================
// Sources of faces
//
// A roll takes any source here, or a callable `int32_t(const DiceDie &)` that returns the index of
// the face, from 0. What the callable throws stops the roll and reaches the caller. It must not
// change the roll's expression or inputs, nor touch its outcome, totals, drops or deck.
// =================================================================================================

// The generator. The same seed gives the same draws everywhere, for ever. A copy is a snapshot.
class Rng {
public:
    using State = std::array<std::uint8_t, DICE_RNG_STATE_SIZE>;

    explicit Rng(std::uint64_t seed) noexcept { dice_rng_seed(&raw_, seed); }

    // A named stream: draws from it change nothing in the seed's other streams.
    static Rng from_stream(std::uint64_t seed, std::string_view key) noexcept {
        DiceRng raw;
        dice_rng_seed_stream(&raw, seed, key.data(), key.size());
        return Rng(raw);
    }

    static Rng from_stream_id(std::uint64_t seed, std::uint64_t id) noexcept {
        DiceRng raw;
        dice_rng_seed_stream_id(&raw, seed, id);
        return Rng(raw);
    }

    // A fresh seed from the operating system. Keep it, and the rolls can be replayed.
    static Result<std::uint64_t> random_seed() {
        DiceRng unused;
        return detail::attempt<std::uint64_t>(
            [&](auto seed, auto) { return dice_rng_seed_entropy(&unused, seed); });
    }

    // No player can compute its next roll from earlier ones. Its saved state is secret.
    static Result<Rng> from_entropy() {
        return detail::Access::make<Rng, DiceRng>(
            [](auto rng, auto) { return dice_rng_seed_entropy(rng, nullptr); });
    }

    // Restores what to_bytes gave.
    static Result<Rng> from_bytes(const std::uint8_t *bytes, std::size_t length) {
        return detail::Access::make<Rng, DiceRng>(
            [&](auto rng, auto error) { return dice_rng_restore(rng, bytes, length, error); });
    }

    // Restores what to_string gave.
    static Result<Rng> parse(std::string_view text) {
        return detail::Access::make<Rng, DiceRng>([&](auto rng, auto error) {
            return dice_rng_restore_text(rng, text.data(), text.size(), error);
        });
    }

    // The state in a form that every platform and later release restores.
    State to_bytes() const noexcept {
        State state{};
        dice_rng_save(&raw_, state.data(), state.size(), nullptr);
        return state;
    }

    // The same state as hex digits.
    std::string to_string() const {
        return detail::read_text([&](auto... out) { return dice_rng_save_text(&raw_, out...); });
    }

    std::uint64_t draw_count() const noexcept {
        std::uint64_t count = 0;
        dice_rng_draw_count(&raw_, &count);
        return count;
    }

    std::uint64_t next_word() noexcept {
        std::uint64_t word = 0;
        dice_rng_next_word(&raw_, &word);
        return word;
    }

    // At least 0 and below 1.
    double next_double() noexcept {
        double value = 0;
        dice_rng_next_double(&raw_, &value);
        return value;
    }

    Result<std::int64_t> next_int(std::int64_t min_inclusive, std::int64_t max_exclusive) {
        return detail::attempt<std::int64_t>([&](auto value, auto) {
            return dice_rng_next_int(&raw_, min_inclusive, max_exclusive, value);
        });
    }

    // Takes any contiguous container of uint32_t.
    template <class Weights = std::initializer_list<std::uint32_t>>
    Result<std::size_t> pick_weighted(const Weights &weights) {
        return detail::attempt<std::size_t>([&](auto index, auto) {
            return dice_rng_pick_weighted(&raw_, std::data(weights), std::size(weights), index);
        });
    }

    // Shuffles any container that has indices. Unlike std::shuffle, it is the same everywhere.
    template <class Items>
    void shuffle(Items &&items) {
        std::vector<std::size_t> order(std::size(items));
        for (std::size_t index = 0; index < order.size(); index++) {
            order[index] = index;
        }
        dice_rng_shuffle(&raw_, order.data(), order.size(), sizeof(std::size_t));
        std::vector<typename std::iterator_traits<decltype(std::begin(items))>::value_type> moved;
        moved.reserve(order.size());
        for (std::size_t index : order) {
            moved.push_back(std::move(items[index]));
        }
        for (std::size_t index = 0; index < order.size(); index++) {
            items[index] = std::move(moved[index]);
        }
    }

    friend bool operator==(const Rng &a, const Rng &b) noexcept {
        return a.to_bytes() == b.to_bytes();
    }
    friend bool operator!=(const Rng &a, const Rng &b) noexcept { return !(a == b); }

    DiceRng *raw() noexcept { return &raw_; }
    const DiceRng *raw() const noexcept { return &raw_; }

private:
    friend detail::Access;
    explicit Rng(const DiceRng &raw) noexcept : raw_(raw) {}
    DiceRng raw_;
};

// The highest face of every die that lets the roll end, for tests and tutorials: d6! gives 6, 5.
struct HighestFaces {
    std::uint32_t operator()(const DiceDie &die) const noexcept { return die.highest_index; }
};

// The same for the lowest face.
struct LowestFaces {
    std::uint32_t operator()(const DiceDie &die) const noexcept { return die.lowest_index; }
};

// What SuppliedFaces::then gives. It holds each source by reference, or by value if that source was
// a temporary.
template <class Faces, class Rest>
struct FacesThen {
    Faces faces;
    Rest rest;
};

// Faces that are already known, in draw order. A roll that fails takes none: when they run out,
// throw the die that the error names, add its face and roll again.
class SuppliedFaces {
public:
    SuppliedFaces() = default;
    SuppliedFaces(std::initializer_list<std::int64_t> faces) : faces_(faces) {}
    explicit SuppliedFaces(std::vector<std::int64_t> faces) : faces_(std::move(faces)) {}

    // A move copies. A real one would empty faces_ and leave taken_ past its end.
    SuppliedFaces(const SuppliedFaces &) = default;
    SuppliedFaces &operator=(const SuppliedFaces &) = default;

    void add(std::int64_t face) { faces_.push_back(face); }

    void clear() noexcept {
        faces_.clear();
        taken_ = 0;
    }

    // Makes a roll fail unless it takes every face that remains.
    SuppliedFaces &refuse_leftovers(bool refuse = true) noexcept {
        flags_ = refuse ? DICE_SOURCE_TAKE_ALL_FACES : 0;
        return *this;
    }

    // A source that takes these faces first, and then those of an Rng or a callable.
    template <class Rest>
    FacesThen<SuppliedFaces &, Rest> then(Rest &&rest) & {
        return {*this, std::forward<Rest>(rest)};
    }

    template <class Rest>
    FacesThen<SuppliedFaces, Rest> then(Rest &&rest) && {
        return {*this, std::forward<Rest>(rest)};
    }

    // How many no roll has taken.
    std::size_t remaining() const noexcept { return faces_.size() - taken_; }

private:
    friend detail::Sources;
    std::vector<std::int64_t> faces_;
    std::size_t taken_ = 0;
    std::uint32_t flags_ = 0;
};

namespace detail {

// Runs `roll(DiceSource *)` with each kind of source.
struct Sources {
    template <class Roll>
    static DiceStatus use(Rng &rng, Roll roll) {
        DiceSource source{};
        source.kind = DICE_SOURCE_KIND_RNG;
        source.rng = rng.raw();
        return roll(&source);
    }

    template <class Roll>
    static DiceStatus use(SuppliedFaces &faces, Roll roll) {
        DiceSource source{};
        source.kind = DICE_SOURCE_KIND_FACES;
        return supply(faces, source, roll);
    }

    template <class Faces, class Rest, class Roll>
    static DiceStatus use(FacesThen<Faces, Rest> &both, Roll roll) {
        static_assert(std::is_same_v<std::decay_t<Rest>, Rng> ||
                          std::is_invocable_v<Rest &, const DiceDie &>,
                      "supplied faces are followed by an Rng or a callable");
        return use(both.rest, [&](DiceSource *source) {
            source->flags = DICE_SOURCE_FACES_FIRST;
            return supply(both.faces, *source, roll);
        });
    }

    template <class Roll>
    static DiceStatus supply(SuppliedFaces &faces, DiceSource &source, Roll roll) {
        source.flags |= faces.flags_;
        source.faces = faces.faces_.data();
        source.face_count = faces.faces_.size();
        source.faces_taken = faces.taken_;
        const DiceStatus status = roll(&source);
        faces.taken_ = source.faces_taken;
        return status;
    }

    template <class Draw, class Roll>
    static DiceStatus use(Draw &draw, Roll roll) {
        static_assert(std::is_invocable_r_v<std::int32_t, Draw &, const DiceDie &>,
                      "a source is a non-const Rng, SuppliedFaces or int32_t(const DiceDie &)");
        Callback<Draw> callback{draw, {}};
        DiceSource source{};
        source.kind = DICE_SOURCE_KIND_CALLBACK;
        source.draw = Callback<Draw>::call;
        source.context = &callback;
        const DiceStatus status = roll(&source);
#ifdef DICE_HPP_EXCEPTIONS
        if (callback.thrown) {
            std::rethrow_exception(callback.thrown);
        }
#endif
        return status;
    }

    // An exception must not unwind through the library, so it waits here.
    template <class Draw>
    struct Callback {
        Draw &draw;
        std::exception_ptr thrown;

        static std::int32_t call(void *context, const DiceDie *die) noexcept {
            Callback &self = *static_cast<Callback *>(context);
#ifdef DICE_HPP_EXCEPTIONS
            try {
                return answer(self.draw(*die));
            } catch (...) {
                self.thrown = std::current_exception();
                return -1;
            }
#else
            return answer(self.draw(*die));
#endif
        }

        // A wider integer that does not fit must not wrap round to a face.
        template <class Index>
        static std::int32_t answer(Index index) noexcept {
            static_assert(std::is_integral_v<Index>, "a source returns the index of a face");
            const auto narrow = static_cast<std::int32_t>(index);
            return static_cast<Index>(narrow) == index ? narrow : -1;
        }
    };
};

} // namespace detail

// =================================================================================================
// Variables and limits
// =================================================================================================

namespace detail {

// The value of a variable: any integer, floating-point number or Total.
struct Number {
    Number(const Total &exact) noexcept : total(exact) {}

    // Unary plus finds the number that an enum or a class converts to, so no float is cut.
    template <class Value, class Plain = decltype(+std::declval<const Value &>()),
              class = std::enable_if_t<std::is_arithmetic_v<Plain>>>
    Number(const Value &value) noexcept {
        if constexpr (std::is_floating_point_v<Plain>) {
            real = static_cast<double>(+value);
            dice_total_from_double(*real, &total, nullptr);
        } else {
            total = {static_cast<std::int64_t>(+value), 1};
            constexpr std::int64_t widest = std::int64_t{1} << 53;
            if (-widest <= total.numerator && total.numerator <= widest) {
                real = static_cast<double>(total.numerator);
            }
        }
    }

    // The denominator of a double that was refused stays 0.
    Total total{0, 0};
    // The same number, if it came as one that a double holds.
    std::optional<double> real;
};

// Numbers of any mixture of types, as each of the arrays that a DiceInputs can take.
class Numbers {
public:
    std::size_t size() const noexcept { return totals_.size(); }

    void resize(std::size_t count) {
        doubles_.resize(count);
        is_double_.resize(count);
        totals_.resize(count);
    }

    void set(std::size_t index, const Number &number) noexcept {
        doubles_[index] = number.real.value_or(0);
        is_double_[index] = number.real.has_value();
        totals_[index] = number.total;
    }

    // Does nothing if all are whole. Doubles are for the library to say why it refuses one.
    void lend_fractions(DiceInputs &inputs) const noexcept {
        bool all_whole = true, all_doubles = true, any_refused = false;
        for (std::size_t index = 0; index < size(); index++) {
            all_whole &= totals_[index].denominator == 1;
            all_doubles &= is_double_[index] != 0;
            any_refused |= totals_[index].denominator == 0;
        }
        if (any_refused && all_doubles) {
            inputs.slot_values = nullptr;
            inputs.doubles = doubles_.data();
        } else if (!all_whole) {
            inputs.slot_values = nullptr;
            inputs.totals = totals_.data();
        }
    }

private:
    std::vector<double> doubles_;
    std::vector<char> is_double_;
    std::vector<Total> totals_;
};

} // namespace detail

// Give variables by name or by slot, not both ways. Changing a value allocates nothing.
//
// A value is any integer, floating-point number or Total, and they may be mixed. A floating-point
// number is read as dice_total_from_double reads it. If that refuses it, a roll that needs it
// fails.
class Inputs {
public:
    Inputs() = default;
    Inputs(std::initializer_list<std::pair<std::string_view, detail::Number>> variables) {
        for (const auto &[name, value] : variables) {
            set(name, value);
        }
    }

    // The name has no @, and is copied.
    Inputs &set(std::string_view name, const detail::Number &value) {
        std::size_t index = 0;
        while (index < names_.size() && *names_[index] != name) {
            index++;
        }
        if (index == names_.size()) {
            auto kept = std::make_shared<const std::string>(name);
            names_.reserve(index + 1);
            by_name_.resize(index + 1);
            variables_.push_back({kept->data(), kept->size(), 0});
            names_.push_back(std::move(kept));
        }
        variables_[index].value = value.total.numerator;
        by_name_.set(index, value);
        return *this;
    }

    // Takes any container of values, in the order of Expression::variables or Table::variables.
    template <class Values = std::initializer_list<detail::Number>>
    Inputs &set_slots(const Values &values) {
        const auto count = std::distance(std::begin(values), std::end(values));
        by_slot_.resize(static_cast<std::size_t>(count));
        slots_.resize(by_slot_.size());
        std::size_t index = 0;
        for (const auto &value : values) {
            const detail::Number number(value);
            slots_[index] = number.total.numerator;
            by_slot_.set(index++, number);
        }
        return *this;
    }

    // 0 is the default limit.
    Inputs &draw_limit(std::uint32_t faces) noexcept {
        draw_limit_ = faces;
        return *this;
    }

    Inputs &work_limit(std::uint64_t steps) noexcept {
        work_limit_ = steps;
        return *this;
    }

    // Makes odds, summaries and simulation those of roll_exact and of outcomes, not of roll.
    Inputs &exact_totals() noexcept {
        flags_ |= DICE_INPUTS_EXACT_TOTALS;
        return *this;
    }

    // It points into this object.
    DiceInputs raw() const noexcept {
        DiceInputs inputs{};
        inputs.flags = flags_;
        inputs.draw_limit = draw_limit_;
        inputs.work_limit = work_limit_;
        inputs.variables = variables_.data();
        inputs.variable_count = variables_.size();
        inputs.slot_values = slots_.data();
        inputs.slot_count = slots_.size();
        (variables_.empty() ? by_slot_ : by_name_).lend_fractions(inputs);
        return inputs;
    }

private:
    // Shared, so that `variables_` stays valid in a copy.
    std::vector<std::shared_ptr<const std::string>> names_;
    std::vector<DiceVariable> variables_;
    std::vector<std::int64_t> slots_;
    detail::Numbers by_name_, by_slot_;
    std::uint32_t flags_ = 0;
    std::uint32_t draw_limit_ = 0;
    std::uint64_t work_limit_ = 0;
};

namespace detail {

// The result of `call(source, inputs, error)`, with any source.
template <class Source, class Call>
Result<> roll_from(Source &source, const Inputs &inputs, Call call) {
    const DiceInputs given = inputs.raw();
    return perform([&](auto error) {
        return Sources::use(source, [&](DiceSource *from) { return call(from, &given, error); });
    });
}

} // namespace detail

// =================================================================================================
// Outcomes
// =================================================================================================

// Records that something else owns.
template <class T>
class View {
public:
    View(const T *items, std::size_t count) noexcept : items_(items), count_(count) {}
    const T *begin() const noexcept { return items_; }
    const T *end() const noexcept { return items_ + count_; }
    std::size_t size() const noexcept { return count_; }
    bool empty() const noexcept { return count_ == 0; }
    const T &operator[](std::size_t index) const noexcept { return items_[index]; }

private:
    const T *items_;
    std::size_t count_;
};

// A result's line of text as typed pieces, for a log: see Outcome::describe. Reuse it, and
// describing allocates nothing. Its pieces and texts last until it is described into again or
// destroyed.
class Description {
public:
    View<DicePiece> pieces() const noexcept { return {lent().pieces, lent().piece_count}; }

    // All of the text, or that of one of its own pieces.
    std::string_view text() const noexcept { return {lent().text, lent().text_length}; }

    std::string_view text(const DicePiece &piece) const noexcept {
        return {lent().text + piece.start, piece.end - piece.start};
    }

private:
    // One that was moved from has no handle.
    DicePieces lent() const noexcept { return raw_.get() ? lent_ : DicePieces{}; }

    friend class Outcome;
    detail::Owned<DiceDescription> raw_;
    DicePieces lent_{};
};

// What a roll gave. Reuse it, and rolling allocates nothing. A copy has dice of its own.
//
// Its views, records and texts last until it is changed or destroyed. A record that you pass back
// must be one of its own.
class Outcome {
public:
    Outcome() = default;
    Outcome(const Outcome &other) noexcept { *this = other; }
    Outcome(Outcome &&) = default;
    Outcome &operator=(Outcome &&) = default;

    Outcome &operator=(const Outcome &other) noexcept {
        if (!other.raw()) {
            raw_ = {};
        } else if (this != &other) {
            dice_outcome_copy(other.raw(), raw_.ready());
        }
        return *this;
    }

    // The terms and the dice of every result. A reroll and the pieces of a description refer to
    // them by their indices here.
    View<DiceTerm> terms() const noexcept { return {breakdown().terms, breakdown().term_count}; }
    View<DiceRolledDie> dice() const noexcept { return {breakdown().dice, breakdown().die_count}; }

    View<DiceResult> results() const noexcept {
        const DiceBreakdown all = breakdown();
        return {all.results, all.result_count};
    }

    View<DiceTerm> terms(const DiceResult &result) const noexcept {
        return {breakdown().terms + result.first_term, result.term_count};
    }

    View<DiceRolledDie> dice(const DiceResult &result) const noexcept {
        return {breakdown().dice + result.first_die, result.die_count};
    }

    View<DiceRolledDie> dice(const DiceTerm &term) const noexcept {
        return {breakdown().dice + term.first_die, term.die_count};
    }

    View<DiceFace> faces(const DiceRolledDie &die) const noexcept {
        return {breakdown().faces + die.first_face, die.face_count};
    }

    const DiceTerm &term(const DiceRolledDie &die) const noexcept {
        return breakdown().terms[die.term];
    }

    // The term that this one stands inside, or NULL.
    const DiceTerm *parent(const DiceTerm &inner) const noexcept {
        return inner.parent < 0 ? nullptr : breakdown().terms + inner.parent;
    }

    // The notation as it was typed: all of it, a result's, a term's, and a term's label or nothing.
    std::string_view text() const noexcept {
        const DiceBreakdown all = breakdown();
        return {all.notation, all.notation_length};
    }

    std::string_view text(const DiceResult &result) const noexcept {
        return {text().data() + result.start, result.end - result.start};
    }

    std::string_view text(const DiceTerm &term) const noexcept {
        return {text().data() + term.start, term.end - term.start};
    }

    std::string_view label(const DiceTerm &term) const noexcept {
        return {text().data() + term.label_start, term.label_end - term.label_start};
    }

    // The value of a result or a term, if that is a word. The empty word is a word too.
    std::optional<std::string_view> word(const DiceResult &result) const noexcept {
        return lent_text(result.word);
    }

    std::optional<std::string_view> word(const DiceTerm &term) const noexcept {
        return lent_text(term.word);
    }

    // Every word that a result could have been, or none if it is a number.
    std::vector<std::string> words(const DiceResult &result) const {
        return detail::read_words(
            [&](auto... out) { return dice_outcome_words(raw(), index_of(result), out...); });
    }

    // What part each of a result's dice played, as a DICE_ROLE_ number.
    std::vector<std::uint32_t> roles(const DiceResult &result) const {
        return detail::read_array<std::uint32_t>(
            [&](auto... out) { return dice_outcome_roles(raw(), index_of(result), out...); });
    }

    // The name that a binding binds, without its @. It is empty for any other term.
    std::string_view name(const DiceTerm &term) const noexcept {
        return lent_text(term.name).value_or(std::string_view());
    }

    // The last binding of this name that ran. Its subtotal or its word is the name's value.
    // If none ran, the status is DICE_STATUS_NOT_FOUND. Any other error is a mistake in the call,
    // such as a name in the wrong letter case.
    Result<DiceTerm> binding(const DiceResult &result, std::string_view bound) const noexcept {
        return look_up<DiceTerm>(dice_outcome_name, dice_outcome_check_name, index_of(result),
                                 bound);
    }

    // One of the symbol_count symbols that a die shows, or empty if there is no such symbol.
    std::string_view symbol(const DiceRolledDie &die, std::size_t index) const noexcept {
        const std::size_t number = index < die.symbol_count ? die.first_symbol + index : 0;
        return lent_text(number).value_or(std::string_view());
    }

    // How much of a result came from what has this label. Without an index, several are refused.
    // A label that is absent gives 0, and one in the wrong letter case or spacing is refused.
    Result<Total> label_total(std::string_view name) const {
        return results().size() > 1 ? detail::several_results() : label_total(name, 0);
    }

    Result<Total> label_total(std::string_view name, std::size_t result) const {
        return look_up<Total>(dice_outcome_label_total, dice_outcome_check_label, result, name);
    }

    // One line for people to read: of every result, or of one (empty if there is no such result).
    std::string to_string() const {
        return detail::read_text([&](auto... out) { return dice_outcome_print(raw(), out...); });
    }

    std::string to_string(std::size_t result) const {
        return detail::read_text(
            [&](auto... out) { return dice_outcome_print_result(raw(), result, out...); });
    }

    // The same line as pieces. A failure leaves the description empty.
    Result<> describe(std::size_t result, Description &description) const {
        return describe_with(0, result, description);
    }

    // As describe, but each step of a rule has an indented line, and the total is left out.
    Result<> describe_steps(std::size_t result, Description &description) const {
        return describe_with(DICE_DESCRIBE_STEPS, result, description);
    }

    // Each variable, without its @, and the value that it had, in the order of their slots.
    std::vector<std::pair<std::string, Total>> variables_exact() const {
        std::size_t count = 0;
        dice_outcome_variables_exact(raw(), nullptr, nullptr, 0, &count);
        std::vector<DiceText> names(count);
        std::vector<Total> totals(count);
        dice_outcome_variables_exact(raw(), names.data(), totals.data(), count, nullptr);
        std::vector<std::pair<std::string, Total>> all;
        for (std::size_t slot = 0; slot < count; slot++) {
            all.emplace_back(std::string(names[slot].text, names[slot].length), totals[slot]);
        }
        return all;
    }

    // The same as integers. If a value is a fraction, it fails as Result::value does.
    std::vector<std::pair<std::string, std::int64_t>> variables() const {
        const auto lend = [&](auto... out) { return dice_outcome_variables(raw(), out...); };
        if (lend(nullptr, std::size_t{0}, nullptr) == DICE_STATUS_NOT_WHOLE) {
            Result<>(Error(DICE_STATUS_NOT_WHOLE)).value();
        }
        std::vector<std::pair<std::string, std::int64_t>> all;
        for (const DiceVariable &variable : detail::read_array<DiceVariable>(lend)) {
            all.emplace_back(std::string(variable.name, variable.name_length), variable.value);
        }
        return all;
    }

    // Every face in draw order. Expression::replay rebuilds the outcome from these and
    // thrown_again.
    std::vector<std::int64_t> draws() const {
        return detail::read_array<std::int64_t>(
            [&](auto... out) { return dice_outcome_draws(raw(), out...); });
    }

    // The indices of the dice that a reroll threw again, ascending.
    std::vector<std::uint32_t> thrown_again() const {
        return detail::read_array<std::uint32_t>(
            [&](auto... out) { return dice_outcome_thrown_again(raw(), out...); });
    }

    // Throws the dice with these indices again, and works the rule out anew. Every other die keeps
    // its faces. A failure changes nothing.
    template <class Source>
    Result<> reroll(const std::vector<std::uint32_t> &chosen, Source &&source) {
        return detail::perform([&](auto error) {
            return detail::Sources::use(source, [&](DiceSource *from) {
                return dice_outcome_reroll(raw_.ready(), chosen.data(), chosen.size(), from, error);
            });
        });
    }

    DiceBreakdown breakdown() const noexcept {
        DiceBreakdown all{};
        if (raw()) {
            dice_outcome_breakdown(raw(), &all);
        }
        return all;
    }

    // NULL until it has been rolled into.
    const DiceOutcome *raw() const noexcept { return raw_.get(); }

private:
    // `find` gives only a status, and `explain` says why it failed.
    template <class T, class Find, class Explain>
    Result<T> look_up(Find find, Explain explain, std::size_t result, std::string_view key) const {
        return detail::attempt<T>([&](auto found, auto error) {
            const DiceStatus status = find(raw(), result, key.data(), key.size(), found);
            if (status != DICE_STATUS_OK) {
                explain(raw(), result, key.data(), key.size(), error);
            }
            return status;
        });
    }

    // An outcome that was never rolled into has no handle, and must behave as an empty one does.
    // The spare lasts until the end of the caller's statement.
    const DiceOutcome *or_empty(detail::Owned<DiceOutcome> &&spare = {}) const noexcept {
        return raw() ? raw() : spare.ready();
    }

    Result<> describe_with(std::uint32_t flags, std::size_t result, Description &into) const {
        into.lent_ = {};
        return detail::perform([&](auto error) {
            return dice_outcome_describe(or_empty(), result, flags, into.raw_.ready(), &into.lent_,
                                         error);
        });
    }

    std::optional<std::string_view> lent_text(std::size_t number) const noexcept {
        DiceText lent{};
        dice_outcome_text(raw(), number, &lent);
        if (lent.text) {
            return std::string_view(lent.text, lent.length);
        }
        return std::nullopt;
    }

    // It searches by position and not by address, so that a copy of a record is found too. Results
    // that begin at the same byte and term are repeats with no terms, so any of them will do.
    std::size_t index_of(const DiceResult &result) const noexcept {
        const View<DiceResult> all = results();
        std::size_t low = 0;
        for (std::size_t high = all.size(); low < high;) {
            const std::size_t middle = (low + high) / 2;
            if (all[middle].start < result.start || all[middle].first_term < result.first_term) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    friend class Checksum;
    friend class Expression;
    detail::Owned<DiceOutcome> raw_;
};

class Drops;

// A running checksum of rolls, which is the same on every platform and in every release. Peers
// compare its value to find a desync.
class Checksum {
public:
    Checksum() = default;
    // Goes on from a value that was saved.
    explicit Checksum(std::uint64_t saved) noexcept : value_(saved) {}

    // Adds every face with the sides of its die, and every total.
    Checksum &add(const Outcome &outcome) noexcept {
        dice_checksum_add_outcome(&value_, outcome.or_empty());
        return *this;
    }

    // Adds the number of drops, and then the item and the amount of each.
    Checksum &add(const Drops &drops) noexcept;

    // For a roll that has no outcome. It takes any integer or Total.
    Checksum &add(detail::AnyTotal rolled) noexcept {
        dice_checksum_add_total(&value_, &rolled.total);
        return *this;
    }

    std::uint64_t value() const noexcept { return value_; }

private:
    std::uint64_t value_ = 0;
};

// =================================================================================================
// Odds and simulation
// =================================================================================================

// The distribution of one result.
class Odds {
public:
    // Empty odds, to compute into. They have no outcomes, and each of their numbers is 0.
    Odds() : Odds(made()) {}
    bool empty() const noexcept { return info().row_count == 0; }

    // The range and mean. There is no min() or max(), which are macros on Windows.
    DiceSummary summary() const noexcept { return info().summary; }
    // Whether a bound that the summary lacks does not exist. If not, it is only unknown.
    bool knows_bounds() const noexcept { return !(summary().flags & DICE_SUMMARY_UNKNOWN_BOUND); }
    double mean() const noexcept { return info().summary.mean; }
    double std_dev() const noexcept { return info().std_dev; }
    // The probability of the tail that was cut.
    double omitted() const noexcept { return info().omitted; }

    // One for each total that can be rolled, from the least to the greatest.
    std::vector<DiceOddsRow> outcomes() const {
        std::vector<DiceOddsRow> all(info().row_count);
        dice_odds_rows(raw(), all.data(), all.size(), nullptr);
        return all;
    }

    // The chances of any integer or Total, whether or not it can be rolled.
    double probability(detail::AnyTotal value) const noexcept { return at(value).probability; }
    double at_least(detail::AnyTotal value) const noexcept { return at(value).at_least; }
    double at_most(detail::AnyTotal value) const noexcept { return at(value).at_most; }

    // The least total whose at_most reaches this chance: 0.5 gives the median.
    Result<Total> quantile(double chance) const {
        return detail::attempt<Total>(
            [&](auto value, auto) { return dice_odds_quantile(raw(), chance, value); });
    }

    // The words that it can be, or none if it is a number. Each total is then an index here.
    std::vector<std::string> words() const {
        return detail::read_words([&](auto... out) { return dice_odds_words(raw(), out...); });
    }

    // A word that is not among words() is refused.
    Result<double> probability_of_word(std::string_view word) const {
        return detail::attempt<double>([&](auto... out) {
            return dice_odds_probability_of_word(raw(), word.data(), word.size(), out...);
        });
    }

    // The chances against an independent roll. Empty odds are refused, and so is a roll that is a
    // word, because words have no order.
    Result<DiceContest> compare(const Odds &other) const {
        return detail::attempt<DiceContest>(
            [&](auto contest, auto) { return dice_odds_compare(raw(), other.raw(), contest); });
    }

    const DiceOdds *raw() const noexcept { return raw_.get(); }

private:
    DiceOddsInfo info() const noexcept {
        DiceOddsInfo found{};
        dice_odds_info(raw(), &found);
        return found;
    }

    DiceOddsRow at(detail::AnyTotal value) const noexcept {
        DiceOddsRow row{};
        dice_odds_at(raw(), &value.total, &row);
        return row;
    }

    static DiceOdds *made() noexcept {
        DiceOdds *odds = nullptr;
        dice_odds_new(&odds);
        return odds;
    }

    // A handle to compute into, which no copy shares.
    DiceOdds *ready() {
        if (!raw_.is_alone()) {
            *this = Odds();
        }
        return const_cast<DiceOdds *>(raw());
    }

    friend class Expression;
    friend class Roll;
    friend detail::Access;
    explicit Odds(DiceOdds *owned) : raw_(owned, dice_odds_free) {}
    detail::Shared<DiceOdds> raw_;
};

// How often each total of one result was rolled.
class Histogram {
public:
    std::uint64_t trials() const noexcept { return info().trials; }
    double mean() const noexcept { return info().mean; }
    double std_dev() const noexcept { return info().std_dev; }

    // One for each total that was rolled, from the least to the greatest.
    std::vector<DiceHistogramRow> outcomes() const {
        std::vector<DiceHistogramRow> all(info().row_count);
        dice_histogram_rows(raw(), all.data(), all.size(), nullptr);
        return all;
    }

    const DiceHistogram *raw() const noexcept { return raw_.get(); }

private:
    DiceHistogramInfo info() const noexcept {
        DiceHistogramInfo found{};
        dice_histogram_info(raw(), &found);
        return found;
    }

    friend detail::Access;
    explicit Histogram(DiceHistogram *owned) : raw_(owned, dice_histogram_free) {}
    detail::Shared<DiceHistogram> raw_;
};

// =================================================================================================
// The simple roll
// =================================================================================================

// Some dice of one kind and a number to add, such as 2d6+5. It is always valid. The default is d6.
class Roll {
public:
    Roll() noexcept : raw_{1, 6, 0} {}

    static Result<Roll> make(std::int32_t dice_count, std::int32_t face_count,
                             std::int32_t modifier = 0) {
        return detail::Access::make<Roll, DiceRoll>([&](auto roll, auto error) {
            *roll = {dice_count, face_count, modifier};
            return dice_roll_check(roll, error);
        });
    }

    static Result<Roll> parse(std::string_view notation) {
        return detail::Access::make<Roll, DiceRoll>([&](auto... out) {
            return dice_roll_parse_n(notation.data(), notation.size(), out...);
        });
    }

    std::int32_t dice_count() const noexcept { return raw_.dice_count; }
    std::int32_t face_count() const noexcept { return raw_.face_count; }
    std::int32_t modifier() const noexcept { return raw_.modifier; }
    std::int32_t min_result() const noexcept { return summary().min; }
    std::int32_t max_result() const noexcept { return summary().max; }
    double average_result() const noexcept { return summary().mean; }

    std::string to_string() const {
        return detail::read_text([&](auto... out) { return dice_roll_print(&raw_, out...); });
    }

    // Rolls with the generator, which cannot fail.
    std::int32_t roll(Rng &rng) const noexcept {
        std::int32_t total = 0;
        dice_roll_roll(&raw_, rng.raw(), &total);
        return total;
    }

    // Rolls with any source.
    template <class Source>
    Result<std::int32_t> try_roll(Source &&source) const {
        return roll_faces(source, nullptr, 0);
    }

    // Rolls with any source, and writes the dice_count() faces.
    template <class Source>
    Result<std::int32_t> roll_faces(Source &&source, std::int32_t *faces,
                                    std::size_t capacity) const {
        return detail::attempt<std::int32_t>([&](auto total, auto error) {
            return detail::Sources::use(source, [&](DiceSource *from) {
                return dice_roll_roll_from(&raw_, from, total, faces, capacity, nullptr, error);
            });
        });
    }

    // It has no variables, so the inputs give only the work limit.
    Result<Odds> odds(const Inputs &inputs = {}) const {
        Odds found;
        const Result<> computed = odds_into(found, inputs);
        return computed ? Result<Odds>(found) : computed.error();
    }

    // A failure leaves the odds empty.
    Result<> odds_into(Odds &into, const Inputs &inputs = {}) const {
        const DiceInputs given = inputs.raw();
        return detail::perform(
            [&](auto error) { return dice_roll_odds_into(&raw_, &given, into.ready(), error); });
    }

    friend bool operator==(const Roll &a, const Roll &b) noexcept {
        return a.dice_count() == b.dice_count() && a.face_count() == b.face_count() &&
               a.modifier() == b.modifier();
    }
    friend bool operator!=(const Roll &a, const Roll &b) noexcept { return !(a == b); }

    const DiceRoll *raw() const noexcept { return &raw_; }

private:
    struct Summary {
        std::int32_t min, max;
        double mean;
    };

    Summary summary() const noexcept {
        Summary found{};
        dice_roll_summary(&raw_, &found.min, &found.max, &found.mean);
        return found;
    }

    friend detail::Access;
    explicit Roll(const DiceRoll &raw) noexcept : raw_(raw) {}
    DiceRoll raw_;
};

// =================================================================================================
// Expressions
// =================================================================================================

// A dice term, a group, a chance, a between, a deal, another labelled value or a binding, as it is
// written.
struct WrittenTerm {
    // A DICE_TERM_KIND_ value.
    std::uint32_t kind;
    // Without its label.
    Span span;
    std::string text;
    // Without the brackets, or empty if it has none.
    std::string label;
    // Where that label stands, if it has one.
    std::optional<Span> label_span;
    // The name that a binding binds, without its @. It is empty for any other term.
    std::string name;
    // Each is there if this is a dice term and the number is literal. A deal has only the count.
    std::optional<std::uint64_t> count;
    std::optional<std::uint32_t> sides;
    // Its dice have listed faces, as dF has.
    bool is_custom;
    // It counts successes.
    bool is_count;
};

// A warning about text that is accepted, but often means something else.
struct Note {
    // A DICE_NOTE_KIND_ value.
    std::uint32_t kind;
    Span span;
    std::string message;
    // What to put in place of the span for the other meaning. The whole text then parses.
    std::optional<std::string> spelling;
};

// What a change to an expression applies to.
class Part {
public:
    static Part whole() { return {DICE_PART_KIND_WHOLE, 0, {}}; }

    // Everything that has this label. If nothing has, the change gives the same roll.
    static Part label(std::string_view text) { return {DICE_PART_KIND_LABEL, 0, text}; }

    // The term with this index in Expression::terms.
    static Part term(std::size_t index) {
        // An index that does not fit must not wrap round to a term.
        const auto narrow = static_cast<std::uint32_t>(index);
        return {DICE_PART_KIND_TERM, narrow == index ? narrow : UINT32_MAX, {}};
    }

    // It points into this object.
    DicePart raw() const noexcept {
        DicePart part{};
        part.kind = kind_;
        part.term = term_;
        part.label = label_.data();
        part.label_length = label_.size();
        return part;
    }

private:
    Part(std::uint32_t kind, std::uint32_t index, std::string_view text)
        : kind_(kind), term_(index), label_(text) {}

    std::uint32_t kind_;
    std::uint32_t term_;
    std::string label_;
};

// A line of the full notation. Parse it once and roll it many times.
class Expression {
public:
    static Result<Expression> parse(std::string_view notation) {
        return detail::Access::make<Expression, DiceExpression *>([&](auto... out) {
            return dice_expression_parse(notation.data(), notation.size(), out...);
        });
    }

    std::size_t result_count() const noexcept { return info().result_count; }

    // Their names, without the @, in the order of their slots.
    std::vector<std::string> variables() const {
        return parts(DICE_TEXT_VARIABLE, info().variable_count);
    }

    // Each name that a let binds, without its @, and each label. None is listed twice.
    std::vector<std::string> names() const { return parts(DICE_TEXT_NAME, info().name_count); }

    std::vector<std::string> labels() const {
        return detail::read_words(
            [&](auto... out) { return dice_expression_labels(raw(), out...); });
    }

    // Warnings about text that often means something else, in the order of the text.
    std::vector<Note> notes() const {
        const auto write = [&](auto... out) { return dice_expression_notes(raw(), out...); };
        std::vector<Note> all;
        for (const DiceNote &found : detail::read_array<DiceNote>(write)) {
            const std::size_t index = all.size();
            all.push_back(
                {found.kind, {found.start, found.end}, part(DICE_TEXT_NOTE_MESSAGE, index), {}});
            if (found.flags & DICE_NOTE_HAS_SPELLING) {
                all.back().spelling = part(DICE_TEXT_NOTE_SPELLING, index);
            }
        }
        return all;
    }

    // Its terms, in every branch. Each follows those inside it.
    std::vector<WrittenTerm> terms() const {
        const auto write = [&](auto... out) { return dice_expression_terms(raw(), out...); };
        const std::string typed = text();
        const std::vector<std::string> bound = names();
        std::vector<WrittenTerm> all;
        for (const DiceWrittenTerm &found : detail::read_array<DiceWrittenTerm>(write)) {
            WrittenTerm &term = all.emplace_back();
            term.kind = found.kind;
            term.span = {found.start, found.end};
            term.text = typed.substr(found.start, found.end - found.start);
            term.label = typed.substr(found.label_start, found.label_end - found.label_start);
            if (found.flags & DICE_TERM_LABELLED) {
                term.label_span = Span{found.label_start, found.label_end};
            }
            if (found.name >= 0) {
                term.name = bound[static_cast<std::size_t>(found.name)];
            }
            if (found.count >= 0) {
                term.count = static_cast<std::uint64_t>(found.count);
            }
            if (found.sides >= 0) {
                term.sides = static_cast<std::uint32_t>(found.sides);
            }
            term.is_custom = (found.flags & DICE_TERM_CUSTOM) != 0;
            term.is_count = (found.flags & DICE_TERM_COUNT) != 0;
        }
        return all;
    }

    std::optional<std::size_t> slot(std::string_view name) const noexcept {
        std::size_t found = 0;
        if (dice_expression_slot(raw(), name.data(), name.size(), &found) == DICE_STATUS_OK) {
            return found;
        }
        return std::nullopt;
    }

    // The words that a result can be, of which its total is an index. It is empty for a number, or
    // if there is no such result.
    std::vector<std::string> words(std::size_t result) const {
        return detail::read_words(
            [&](auto... out) { return dice_expression_words(raw(), result, out...); });
    }

    // The notation as it was typed, of which every span is a range.
    std::string text() const { return part(DICE_TEXT_TYPED, 0); }
    // Empty without one.
    std::string comment() const { return part(DICE_TEXT_COMMENT, 0); }
    // Empty if there is no such result.
    std::string result_notation(std::size_t result) const { return part(DICE_TEXT_RESULT, result); }

    // Tidy notation, which parses to the same expression.
    std::string to_string() const {
        return detail::read_text([&](auto... out) { return dice_expression_print(raw(), out...); });
    }

    std::optional<Roll> to_roll() const noexcept {
        const DiceExpressionInfo found = info();
        if (found.flags & DICE_EXPRESSION_SIMPLE) {
            return detail::Access::wrap<Roll>(found.roll);
        }
        return std::nullopt;
    }

    // The members from here to floored each give a new expression. dice.h has the details.

    // Puts `value` in each place of a variable, whose name has no @. Each place is a new roll.
    Result<Expression> substitute(std::string_view variable, const Expression &value) const {
        return compose(dice_expression_substitute, variable.data(), variable.size(), value.raw());
    }

    // Adds `rider` to the total, and rolls it last.
    Result<Expression> plus(const Expression &rider) const {
        return compose(dice_expression_plus, rider.raw());
    }

    // The part takes the place of @it in `outer`, such as @it//2.
    Result<Expression> wrap(const Part &which, const Expression &outer) const {
        const DicePart given = which.raw();
        return compose(dice_expression_wrap, &given, outer.raw());
    }

    // Gives each dice term of a part more dice, or fewer if the number is negative.
    Result<Expression> add_dice(const Part &which, std::int64_t more) const {
        const DicePart given = which.raw();
        return compose(dice_expression_add_dice, &given, more);
    }

    // Rolls each dice term of a part so many times: twice 2d6+3 is 4d6+3.
    Result<Expression> multiply_dice(const Part &which, std::uint32_t times) const {
        const DicePart given = which.raw();
        return compose(dice_expression_multiply_dice, &given, times);
    }

    // Gives each dice term of a part one or more modifiers, such as "r<=2".
    Result<Expression> add_modifier(const Part &which, std::string_view modifier) const {
        const DicePart given = which.raw();
        return compose(dice_expression_add_modifier, &given, modifier.data(), modifier.size());
    }

    // Rounds each total down in the text itself, so that an outcome's total is whole too.
    Result<Expression> floored() const { return compose(dice_expression_floored); }

    // Rolls a line that has one result, and gives the floor of its total.
    Result<std::int64_t> roll(Rng &rng, const Inputs &inputs = {}) const {
        const DiceInputs given = inputs.raw();
        return detail::attempt<std::int64_t>(
            [&](auto... out) { return dice_expression_roll(raw(), rng.raw(), &given, out...); });
    }

    template <class Source>
    Result<std::int64_t> roll(Source &&source, const Inputs &inputs = {}) const {
        const Result<Total> total = roll_exact(source, inputs);
        return total ? Result<std::int64_t>(floor(*total)) : total.error();
    }

    // Rolls a line that has one result, and gives its exact total.
    template <class Source>
    Result<Total> roll_exact(Source &&source, const Inputs &inputs = {}) const {
        if (result_count() > 1) {
            return detail::several_results("roll it into an outcome or a vector of totals");
        }
        Total total{};
        const Result<> rolled = write_totals(source, inputs, &total, 1);
        return rolled ? Result<Total>(total) : rolled.error();
    }

    // Rolls any line with any source, and resizes `totals` to hold the exact total of each result.
    // A failure leaves it empty.
    template <class Source>
    Result<> roll_totals(Source &&source, std::vector<Total> &totals,
                         const Inputs &inputs = {}) const {
        totals.resize(result_count(), Total{0, 1});
        Result<> rolled = write_totals(source, inputs, totals.data(), totals.size());
        if (!rolled) {
            totals.clear();
        }
        return rolled;
    }

    // Rolls any line with any source, and keeps every die. A failure leaves the outcome empty.
    template <class Source>
    Result<> roll_into(Source &&source, Outcome &outcome, const Inputs &inputs = {}) const {
        DiceOutcome *into = outcome.raw_.ready();
        return detail::roll_from(source, inputs, [&](auto from, auto given, auto error) {
            return dice_expression_roll_into(raw(), from, given, into, error);
        });
    }

    // Rebuilds an outcome from its draws() and thrown_again(). Too few or too many draws are
    // refused. A failure leaves the outcome empty.
    Result<> replay(const std::vector<std::int64_t> &draws,
                    const std::vector<std::uint32_t> &thrown_again, Outcome &outcome,
                    const Inputs &inputs = {}) const {
        const DiceInputs given = inputs.raw();
        return detail::perform([&](auto error) {
            return dice_expression_replay(raw(), draws.data(), draws.size(), thrown_again.data(),
                                          thrown_again.size(), &given, outcome.raw_.ready(), error);
        });
    }

    // Computes the distribution of one result, rounded down as roll rounds it. Without an index, a
    // line of several is refused.
    Result<Odds> odds(const Inputs &inputs = {}) const {
        return result_count() > 1 ? detail::several_results() : odds(0, inputs);
    }

    Result<Odds> odds(std::size_t result, const Inputs &inputs = {}) const {
        const DiceInputs given = inputs.raw();
        return detail::Access::make<Odds, DiceOdds *>(
            [&](auto... out) { return dice_expression_odds(raw(), result, &given, out...); });
    }

    // As odds, for the total that roll_exact gives.
    Result<Odds> odds_exact(Inputs inputs = {}) const { return odds(inputs.exact_totals()); }

    Result<Odds> odds_exact(std::size_t result, Inputs inputs = {}) const {
        return odds(result, inputs.exact_totals());
    }

    // Computes the distribution of a name, given without its @, in the chain of lets that makes up
    // a result. Without an index, a line of several is refused.
    Result<Odds> odds_of(std::string_view name, const Inputs &inputs = {}) const {
        return result_count() > 1 ? detail::several_results() : odds_of(0, name, inputs);
    }

    Result<Odds> odds_of(std::size_t result, std::string_view name,
                         const Inputs &inputs = {}) const {
        const DiceInputs given = inputs.raw();
        return detail::Access::make<Odds, DiceOdds *>([&](auto... out) {
            return dice_expression_odds_of(raw(), result, name.data(), name.size(), &given, out...);
        });
    }

    // As odds and odds_of, into an object that is reused. A failure leaves it empty.
    Result<> odds_into(Odds &into, const Inputs &inputs = {}) const {
        return result_count() > 1 ? several_into(into) : odds_into(0, into, inputs);
    }

    Result<> odds_into(std::size_t result, Odds &into, const Inputs &inputs = {}) const {
        return compute(result, {}, into, inputs);
    }

    Result<> odds_of_into(std::string_view name, Odds &into, const Inputs &inputs = {}) const {
        return result_count() > 1 ? several_into(into) : odds_of_into(0, name, into, inputs);
    }

    Result<> odds_of_into(std::size_t result, std::string_view name, Odds &into,
                          const Inputs &inputs = {}) const {
        return compute(result, name.empty() ? "" : name, into, inputs);
    }

    // The range and mean of one result, even of a plain sum that is too large for odds.
    Result<DiceSummary> summary(const Inputs &inputs = {}) const {
        return result_count() > 1 ? detail::several_results() : summary(0, inputs);
    }

    Result<DiceSummary> summary(std::size_t result, const Inputs &inputs = {}) const {
        const DiceInputs given = inputs.raw();
        return detail::attempt<DiceSummary>(
            [&](auto... out) { return dice_expression_summary(raw(), result, &given, out...); });
    }

    // Really rolls, on this thread, and gives a histogram for each result.
    Result<std::vector<Histogram>> simulate(std::uint64_t seed, std::uint64_t trials,
                                            const Inputs &inputs = {}) const {
        const DiceInputs given = inputs.raw();
        return detail::attempt<std::vector<Histogram>>([&](auto histograms, auto error) {
            std::vector<DiceHistogram *> made(result_count());
            histograms->reserve(made.size());
            const DiceStatus status = dice_expression_simulate(
                raw(), seed, trials, &given, made.data(), made.size(), nullptr, error);
            for (DiceHistogram *owned : made) {
                histograms->push_back(detail::Access::wrap<Histogram>(owned));
            }
            return status;
        });
    }

    const DiceExpression *raw() const noexcept { return raw_.get(); }

private:
    template <class Source>
    Result<> write_totals(Source &source, const Inputs &inputs, Total *totals,
                          std::size_t count) const {
        return detail::roll_from(source, inputs, [&](auto from, auto given, auto error) {
            return dice_expression_roll_totals(raw(), from, given, totals, count, nullptr, error);
        });
    }

    template <class Function, class... Arguments>
    Result<Expression> compose(Function function, Arguments... arguments) const {
        return detail::Access::make<Expression, DiceExpression *>([&](auto composed, auto error) {
            return function(raw(), arguments..., composed, error);
        });
    }

    // A name whose data() is NULL asks for the odds of the result itself.
    Result<> compute(std::size_t result, std::string_view name, Odds &into,
                     const Inputs &inputs) const {
        const DiceInputs given = inputs.raw();
        return detail::perform([&](auto error) {
            return dice_expression_odds_into(raw(), result, name.data(), name.size(), &given,
                                             into.ready(), error);
        });
    }

    static Result<> several_into(Odds &into) {
        into = Odds();
        return detail::several_results();
    }

    DiceExpressionInfo info() const noexcept {
        DiceExpressionInfo found{};
        dice_expression_info(raw(), &found);
        return found;
    }

    std::string part(std::uint32_t which, std::size_t index) const {
        return detail::read_text(
            [&](auto... out) { return dice_expression_text(raw(), which, index, out...); });
    }

    std::vector<std::string> parts(std::uint32_t which, std::size_t count) const {
        std::vector<std::string> all(count);
        for (std::size_t index = 0; index < count; index++) {
            all[index] = part(which, index);
        }
        return all;
    }

    friend detail::Access;
    explicit Expression(DiceExpression *owned) : raw_(owned, dice_expression_free) {}
    explicit Expression(const detail::Shared<DiceExpression> &lent) : raw_(lent) {}
    detail::Shared<DiceExpression> raw_;
};

// =================================================================================================
// Roll lists
// =================================================================================================

struct ListEntry {
    // Empty if it has none.
    std::string name;
    // It may outlive the list.
    Expression expression;
    // From 1.
    std::size_t line;
};

struct BadLine {
    // The name that it would have had, or empty.
    std::string name;
    // The whole line, of which the error's span is a range.
    std::string text;
    // From 1. The column counts characters.
    std::size_t line;
    std::size_t column;
    Error error;
};

// A file with one roll a line, as `Name = notation`. Its bad lines do not hide its good ones.
class RollList {
public:
    // Reads UTF-8, UTF-16 with a byte order mark or Windows-1252.
    static Result<RollList> from_bytes(std::string_view bytes) {
        return detail::Access::make<RollList, DiceRollList *>(
            [&](auto... out) { return dice_roll_list_parse(bytes.data(), bytes.size(), out...); });
    }

    std::vector<ListEntry> entries() const {
        std::vector<ListEntry> all;
        for (std::size_t index = 0, count = counts().first; index < count; index++) {
            all.push_back(entry(index));
        }
        return all;
    }

    std::vector<BadLine> bad_lines() const {
        std::vector<BadLine> all;
        for (std::size_t index = 0, count = counts().second; index < count; index++) {
            DiceBadLine bad{};
            dice_roll_list_bad_line(raw(), index, &bad);
            all.push_back({copy(bad.name, bad.name_length), copy(bad.text, bad.text_length),
                           bad.line, bad.column, Error(bad.error)});
        }
        return all;
    }

    // The entry of exactly this name or, failing that, of it in any letter case and spacing.
    Result<ListEntry> find(std::string_view name) const {
        const auto index = detail::attempt<std::size_t>([&](auto... out) {
            return dice_roll_list_find(raw(), name.data(), name.size(), out...);
        });
        return index ? Result<ListEntry>(entry(*index)) : index.error();
    }

    // Parses notation that may use these rolls as roll("Name"). The expression needs no list.
    Result<Expression> resolve(std::string_view notation) const {
        return detail::Access::make<Expression, DiceExpression *>([&](auto... out) {
            return dice_roll_list_resolve(raw(), notation.data(), notation.size(), out...);
        });
    }

    const DiceRollList *raw() const noexcept { return raw_.get(); }

private:
    std::pair<std::size_t, std::size_t> counts() const noexcept {
        std::pair<std::size_t, std::size_t> found;
        dice_roll_list_counts(raw(), &found.first, &found.second);
        return found;
    }

    ListEntry entry(std::size_t index) const {
        DiceListEntry found{};
        dice_roll_list_entry(raw(), index, &found);
        // The expression shares the ownership of the list that lends it.
        const detail::Shared<DiceExpression> lent(raw_, found.expression);
        return {copy(found.name, found.name_length), detail::Access::wrap<Expression>(lent),
                found.line};
    }

    static std::string copy(const char *text, std::size_t length) {
        return text ? std::string(text, length) : std::string();
    }

    friend detail::Access;
    explicit RollList(DiceRollList *owned) : raw_(owned, dice_roll_list_free) {}
    detail::Shared<DiceRollList> raw_;
};

// =================================================================================================
// Loot tables and decks
// =================================================================================================

namespace detail {

inline std::string_view view(const DiceText &text) noexcept { return {text.text, text.length}; }

inline const DiceTable *table_at(const DiceTables *tables, std::size_t index) noexcept {
    const DiceTable *lent = nullptr;
    dice_tables_table(tables, index, &lent);
    return lent;
}

} // namespace detail

// A slip that makes a table bad.
struct Problem {
    // As a spreadsheet numbers them, from 1. In Markdown the row is the line.
    std::size_t row;
    std::size_t column;
    Error error;
};

// One row of a table. Its texts last as long as any Tables, Table, Row or Deck of its file.
class Row {
public:
    // Its index in its table, and that of its table in Tables::tables.
    std::size_t index() const noexcept { return index_; }
    std::size_t table_index() const noexcept { return table().index; }
    std::string_view table_name() const noexcept { return detail::view(table().name); }

    // Where it stands in its file or among its rows, counted as Problem::row is.
    std::size_t number() const noexcept { return info().number; }
    // As it is written. It is empty if the row drops nothing.
    std::string_view item() const noexcept { return detail::view(info().item); }

    // The heading and the cell of each of its other columns, from the left. A cell may be empty.
    std::vector<std::pair<std::string_view, std::string_view>> fields() const {
        const auto write = [&](auto... out) {
            return dice_table_fields(table_.get(), index_, out...);
        };
        std::vector<std::pair<std::string_view, std::string_view>> all;
        for (const DiceTableField &found : detail::read_array<DiceTableField>(write)) {
            all.emplace_back(detail::view(found.heading), detail::view(found.cell));
        }
        return all;
    }

    // The cell under a heading, in any letter case and spacing, if there is such a field.
    std::optional<std::string_view> field(std::string_view heading) const noexcept {
        DiceText cell{};
        if (dice_table_field(table_.get(), index_, heading.data(), heading.size(), &cell) ==
            DICE_STATUS_OK) {
            return detail::view(cell);
        }
        return std::nullopt;
    }

private:
    DiceTableInfo table() const noexcept {
        DiceTableInfo found{};
        dice_table_info(table_.get(), &found);
        return found;
    }

    DiceTableRow info() const noexcept {
        DiceTableRow found{};
        dice_table_row(table_.get(), index_, &found);
        return found;
    }

    friend class Drop;
    friend class Table;
    Row(const detail::Shared<DiceTables> &set, std::size_t table_place, std::size_t place) noexcept
        : table_(set, detail::table_at(set.get(), table_place)), index_(place) {}
    detail::Shared<DiceTable> table_;
    std::size_t index_;
};

// One drop. It and its item last until its Drops are rolled into again, moved or destroyed.
class Drop {
public:
    // Its text, with any links and notation in it filled in.
    std::string_view item() const noexcept { return detail::view(raw_->item); }
    // At least 1.
    std::int64_t amount() const noexcept { return raw_->amount; }
    // The row that gave it, which may outlive the drop.
    Row row() const noexcept { return Row(*set_, raw_->table, raw_->row); }
    // Whether its text was made for this roll. If not, it is the item of its row.
    bool is_made() const noexcept { return (raw_->flags & DICE_DROP_MADE) != 0; }

    const DiceDrop *raw() const noexcept { return raw_; }

private:
    friend class Drops;
    Drop(const DiceDrop *lent, const detail::Shared<DiceTables> *set) noexcept
        : raw_(lent), set_(set) {}
    const DiceDrop *raw_;
    const detail::Shared<DiceTables> *set_;
};

// The drops of one roll, in order. Reuse it, and rolling allocates nothing. It can be moved, but
// not copied.
class Drops {
public:
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = Drop;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Drop;

        Iterator() = default;
        Drop operator*() const noexcept { return (*drops_)[index_]; }
        Iterator &operator++() noexcept { return index_++, *this; }
        Iterator operator++(int) noexcept { return {drops_, index_++}; }
        bool operator==(const Iterator &other) const noexcept { return index_ == other.index_; }
        bool operator!=(const Iterator &other) const noexcept { return index_ != other.index_; }

    private:
        friend Drops;
        Iterator(const Drops *drops, std::size_t index) noexcept : drops_(drops), index_(index) {}
        const Drops *drops_ = nullptr;
        std::size_t index_ = 0;
    };

    // One that was moved from has no handle.
    std::size_t size() const noexcept { return raw() ? list_.count : 0; }
    bool empty() const noexcept { return size() == 0; }
    Drop operator[](std::size_t index) const noexcept { return {list_.drops + index, &*set_}; }
    Iterator begin() const noexcept { return {this, 0}; }
    Iterator end() const noexcept { return {this, size()}; }

    // As a link inside text writes them, such as "110 gold, ruby, 2 Fine sword".
    std::string to_string() const {
        return detail::read_text([&](auto... out) { return dice_drops_print(raw(), out...); });
    }

    // NULL until it is rolled into.
    const DiceDrops *raw() const noexcept { return raw_.get(); }

private:
    // Calls `function` with a table or a deck of `set`.
    template <class Function, class Handle, class Source>
    Result<> fill(Function function, Handle *handle, const detail::Shared<DiceTables> &set,
                  Source &source, const Inputs &inputs) {
        if (!set_ || set_->get() != set.get()) {
            set_ = set;
        }
        list_ = {};
        return detail::roll_from(source, inputs, [&](auto from, auto given, auto error) {
            return function(handle, from, given, raw_.ready(), &list_, error);
        });
    }

    friend class Deck;
    friend class Table;
    detail::Owned<DiceDrops> raw_;
    std::optional<detail::Shared<DiceTables>> set_;
    DiceDropList list_{};
};

inline Checksum &Checksum::add(const Drops &drops) noexcept {
    detail::Owned<DiceDrops> none;
    dice_checksum_add_drops(&value_, drops.raw() ? drops.raw() : none.ready());
    return *this;
}

// How often one item drops.
struct Rate {
    // As it is written.
    std::string item;
    // The chance that one roll drops any, and the mean amount that one roll drops.
    double chance;
    double mean;
    // The fewest rolls that have at least an even chance of dropping any, unless it cannot drop or
    // they pass 64 bits.
    std::optional<std::uint64_t> rolls_for_even_chance;
};

// How often each item of a table drops.
class Rates {
public:
    // Each item that the table or its links have, in the order of the file, even if it cannot drop.
    std::vector<Rate> items() const {
        const auto write = [&](auto... out) { return dice_rates_items(raw(), out...); };
        std::vector<Rate> all;
        for (const DiceRate &found : detail::read_array<DiceRate>(write)) {
            all.push_back(copy(found));
        }
        return all;
    }

    // The rate of the item that is written exactly so. A slip is refused, and is not a chance of 0.
    Result<Rate> find(std::string_view item) const {
        const auto found = detail::attempt<DiceRate>(
            [&](auto... out) { return dice_rates_find(raw(), item.data(), item.size(), out...); });
        return found ? Result<Rate>(copy(*found)) : found.error();
    }

    // The chance that a roll drops nothing at all.
    double nothing() const noexcept { return info().nothing; }
    // The share of a simulation's rolls that passed a limit, and are not counted.
    double omitted() const noexcept { return info().omitted; }

    const DiceRates *raw() const noexcept { return raw_.get(); }

private:
    DiceRatesInfo info() const noexcept {
        DiceRatesInfo found{};
        dice_rates_info(raw(), &found);
        return found;
    }

    static Rate copy(const DiceRate &found) {
        Rate rate{std::string(detail::view(found.item)), found.chance, found.mean, {}};
        if (found.rolls_for_even_chance != 0) {
            rate.rolls_for_even_chance = found.rolls_for_even_chance;
        }
        return rate;
    }

    friend detail::Access;
    explicit Rates(DiceRates *owned) : raw_(owned, dice_rates_free) {}
    detail::Shared<DiceRates> raw_;
};

// One table. It may outlive its Tables.
class Table {
public:
    // As it was first written.
    std::string name() const { return std::string(detail::view(info().name)); }
    // Its index in Tables::tables.
    std::size_t index() const noexcept { return info().index; }

    // What keeps it from being rolled: its first problem, or that of a table to which it links.
    std::optional<Problem> problem() const {
        DiceTableProblem found{};
        if (dice_table_problem(raw(), &found) == DICE_STATUS_OK) {
            return Problem{found.row, found.column, Error(found.error)};
        }
        return std::nullopt;
    }

    // In written order.
    std::vector<Row> rows() const {
        const DiceTableInfo found = info();
        std::vector<Row> all;
        for (std::size_t place = 0; place < found.row_count; place++) {
            all.push_back(Row(set_, found.index, place));
        }
        return all;
    }

    // Those of every table that it can reach, without the @. They are sorted, and that is the order
    // of their slots.
    std::vector<std::string> variables() const {
        return detail::read_words([&](auto... out) { return dice_table_variables(raw(), out...); });
    }

    // Rolls with any source, and gives new drops.
    template <class Source>
    Result<Drops> roll(Source &&source, const Inputs &inputs = {}) const {
        Drops drops;
        const Result<> rolled = roll_into(source, drops, inputs);
        return rolled ? Result<Drops>(std::move(drops)) : rolled.error();
    }

    // Replaces the contents of `drops`. A failure leaves them empty.
    template <class Source>
    Result<> roll_into(Source &&source, Drops &drops, const Inputs &inputs = {}) const {
        return drops.fill(dice_table_roll_into, raw(), set_, source, inputs);
    }

    // Computes how often each item drops.
    Result<Rates> rates(const Inputs &inputs = {}) const {
        const DiceInputs given = inputs.raw();
        return detail::Access::make<Rates, DiceRates *>(
            [&](auto... out) { return dice_table_rates(raw(), &given, out...); });
    }

    // Estimates the rates from so many rolls, where they are too complex to compute.
    Result<Rates> simulate(std::uint64_t seed, std::uint64_t trials,
                           const Inputs &inputs = {}) const {
        const DiceInputs given = inputs.raw();
        return detail::Access::make<Rates, DiceRates *>(
            [&](auto... out) { return dice_table_simulate(raw(), seed, trials, &given, out...); });
    }

    const DiceTable *raw() const noexcept { return raw_; }

private:
    DiceTableInfo info() const noexcept {
        DiceTableInfo found{};
        dice_table_info(raw(), &found);
        return found;
    }

    friend class Deck;
    friend class Tables;
    Table(const detail::Shared<DiceTables> &set, const DiceTable *lent) noexcept
        : set_(set), raw_(lent) {}
    detail::Shared<DiceTables> set_;
    const DiceTable *raw_;
};

// The tables of one file, or of some rows. A bad table does not hide the good ones.
class Tables {
public:
    // Reads a spreadsheet that was saved as CSV or TSV, or the pipe tables of Markdown. `name` is
    // for a table that has none of its own, and is usually that of the file.
    static Result<Tables> from_bytes(std::string_view bytes, std::string_view name) {
        return detail::Access::make<Tables, DiceTables *>([&](auto... out) {
            return dice_tables_from_bytes(bytes.data(), bytes.size(), name.data(), name.size(),
                                          out...);
        });
    }

    // Takes any container of containers of text, whose first row has the headings.
    template <class Rows = std::initializer_list<std::initializer_list<std::string_view>>>
    static Result<Tables> from_rows(const Rows &rows, std::string_view name) {
        // They are copied, because a container may make each row or cell as it is asked for.
        std::vector<std::vector<std::string>> texts;
        std::size_t columns = 0;
        for (const auto &row : rows) {
            texts.emplace_back(std::begin(row), std::end(row));
            columns = texts.back().size() > columns ? texts.back().size() : columns;
        }
        std::vector<DiceText> cells;
        for (std::vector<std::string> &row : texts) {
            row.resize(columns);
            for (const std::string &cell : row) {
                cells.push_back({cell.data(), cell.size()});
            }
        }
        return detail::Access::make<Tables, DiceTables *>([&](auto... out) {
            return dice_tables_from_rows(cells.data(), texts.size(), columns, name.data(),
                                         name.size(), out...);
        });
    }

    // Every table, good or bad, in the order of the file. There is at least one.
    std::vector<Table> tables() const {
        std::vector<Table> all;
        for (std::size_t index = 0, count = counts().first; index < count; index++) {
            all.push_back(Table(raw_, detail::table_at(raw(), index)));
        }
        return all;
    }

    // Each slip once, in the order of the file.
    std::vector<Problem> problems() const {
        std::vector<Problem> all;
        for (std::size_t index = 0, count = counts().second; index < count; index++) {
            DiceTableProblem found{};
            dice_tables_problem(raw(), index, &found);
            all.push_back({found.row, found.column, Error(found.error)});
        }
        return all;
    }

    // The table of this name, in any letter case and spacing. A bad one is refused with its
    // problem.
    Result<Table> find(std::string_view name) const {
        const auto lent = detail::attempt<const DiceTable *>(
            [&](auto... out) { return dice_tables_find(raw(), name.data(), name.size(), out...); });
        return lent ? Result<Table>(Table(raw_, *lent)) : lent.error();
    }

    const DiceTables *raw() const noexcept { return raw_.get(); }

private:
    std::pair<std::size_t, std::size_t> counts() const noexcept {
        std::pair<std::size_t, std::size_t> found;
        dice_tables_counts(raw(), &found.first, &found.second);
        return found;
    }

    friend detail::Access;
    explicit Tables(DiceTables *owned) : raw_(owned, dice_tables_free) {}
    detail::Shared<DiceTables> raw_;
};

// A shuffle bag: a table whose weights are copies, of which each draw takes one. A copy of a deck
// is a snapshot, and so is a move. A row is known by its index in the table.
class Deck {
public:
    // A full deck. Each row needs a whole weight with no variable, and no link may lead back to it.
    static Result<Deck> make(const Table &from) {
        return open(from, [&](auto... out) { return dice_deck_new(from.raw(), out...); });
    }

    // Opens what to_string gave. The table may have been patched since.
    static Result<Deck> restore(const Table &from, std::string_view saved) {
        return open(from, [&](auto... out) {
            return dice_deck_restore(from.raw(), saved.data(), saved.size(), out...);
        });
    }

    Deck(const Deck &other) noexcept : table_(other.table_), raw_(other.clone()) {}

    Deck &operator=(const Deck &other) noexcept {
        table_ = other.table_;
        dice_deck_free(std::exchange(raw_, other.clone()));
        return *this;
    }

    ~Deck() { dice_deck_free(raw_); }

    Table table() const noexcept { return table_; }

    // Rolls the table with the copies that are left as its weights, and takes one. An empty deck
    // refills itself first.
    template <class Source>
    Result<Drops> draw(Source &&source, const Inputs &inputs = {}) {
        Drops drops;
        const Result<> drawn = draw_into(source, drops, inputs);
        return drawn ? Result<Drops>(std::move(drops)) : drawn.error();
    }

    // Replaces the contents of `drops`. A failure leaves them empty, and the deck as it was.
    template <class Source>
    Result<> draw_into(Source &&source, Drops &drops, const Inputs &inputs = {}) {
        return drops.fill(dice_deck_draw_into, raw_, table_.set_, source, inputs);
    }

    // How many copies are left in all.
    std::uint32_t left() const noexcept {
        std::uint32_t copies = 0;
        dice_deck_left(raw_, &copies);
        return copies;
    }

    Result<std::uint32_t> copies_left(std::size_t row) const {
        return detail::attempt<std::uint32_t>(
            [&](auto copies, auto) { return dice_deck_copies_left(raw_, row, copies); });
    }

    // They may be more than the table has, until the next refill.
    Result<> set_copies_left(std::size_t row, std::uint32_t copies) {
        return detail::perform(
            [&](auto error) { return dice_deck_set_copies_left(raw_, row, copies, error); });
    }

    void refill() noexcept { dice_deck_refill(raw_); }

    // For each row, the chance that it comes at least once in the next draws. They may pass a
    // refill.
    std::vector<double> chances_within(std::uint32_t draws) const {
        return detail::read_array<double>(
            [&](auto... out) { return dice_deck_chances_within(raw_, draws, out...); });
    }

    // The text to save, which every platform and later release restores.
    std::string to_string() const {
        return detail::read_text([&](auto... out) { return dice_deck_save_text(raw_, out...); });
    }

    DiceDeck *raw() noexcept { return raw_; }
    const DiceDeck *raw() const noexcept { return raw_; }

private:
    template <class Call>
    static Result<Deck> open(const Table &from, Call call) {
        const Result<DiceDeck *> made = detail::attempt<DiceDeck *>(call);
        return made ? Result<Deck>(Deck(from, *made)) : made.error();
    }

    DiceDeck *clone() const noexcept {
        DiceDeck *made = nullptr;
        dice_deck_clone(raw_, &made);
        return made;
    }

    Deck(const Table &from, DiceDeck *owned) noexcept : table_(from), raw_(owned) {}
    Table table_;
    DiceDeck *raw_;
};

} // namespace dice

#undef DICE_HPP_EXCEPTIONS

#endif // DICE_HPP
