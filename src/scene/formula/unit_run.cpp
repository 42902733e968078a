// How far a unit runs: `km/h`, `N·m²/kg²`, `m s⁻²`, `metres per second squared`.
#include <cstdlib>

#include "scene/formula/cursor.hpp"
#include "scene/problem.hpp"

namespace freebody {
namespace {

class UnitRun {
public:
    UnitRun(const Cursor& cursor, const IsName& is_name) : cursor_(cursor), is_name_(&is_name) {}

    const Cursor& cursor() const { return cursor_; }
    const std::vector<Word>& names() const { return names_; }

    /// Factors joined as far as they go. Only where it is `sure` may a word that is also a name be taken.
    std::optional<Unit> product(bool sure, bool in_brackets) {
        std::optional<Unit> unit = factor(sure);
        while (unit) {
            const Cursor before = cursor_;
            const bool divides = cursor_.take('/');
            const bool joined = divides || cursor_.take(U'·');
            const bool per = !joined && cursor_.take_keyword("per");
            const bool spaced = !joined && cursor_.take_spaces();
            std::optional<Unit> next;
            if (joined && !in_brackets && cursor_.take('(')) {
                next = product(false, true);
                if (!cursor_.take(')')) next.reset();
                if (next) next = with_power(*next, 1);
            } else if (joined || spaced) {
                next = factor((joined || per) && !in_brackets);
            }
            if (!next) {
                cursor_ = before;
                break;
            }
            unit = combine(*unit, *next, divides || per ? -1 : 1);
        }
        return unit;
    }

private:
    std::optional<Unit> factor(bool sure) {
        int power = 1;
        if (cursor_.take_keyword("square")) power = 2;
        if (cursor_.take_keyword("cubic")) power = 3;
        if (power > 1) cursor_.take_spaces();

        if (const std::optional<Unit> unit = phrase()) return with_power(*unit, power);
        const std::string word = cursor_.take_word();
        const bool calls_or_reads = cursor_.peek() == '(' || (cursor_.peek() == '.' && is_letter(cursor_.peek(1)));
        if (word.empty() || calls_or_reads) return std::nullopt;
        const bool named = (*is_name_)(word);
        std::optional<Unit> unit = named && !sure ? std::nullopt : find_unit(word);
        if (!unit && !named) unit = find_loose_unit(word);
        if (!unit) return std::nullopt;
        if (named) names_.push_back({word});
        return with_power(*unit, power);
    }

    /// One unit in two or three words: `light-year`, `atomic mass units`.
    std::optional<Unit> phrase() {
        constexpr std::size_t shortest = 9;  // so that no two symbols are run together
        Cursor next = cursor_;
        std::string whole;
        for (int words = 1; words <= 3; ++words) {
            const std::string word = next.take_word();
            if (word.empty() || (*is_name_)(word) || next.peek() == '(' || next.peek() == '.') break;
            whole += word;
            const std::optional<Unit> unit =
                words > 1 && whole.size() >= shortest ? find_loose_unit(whole) : std::nullopt;
            if (unit) {
                cursor_ = next;
                return unit;
            }
            if (!next.take('-') && !next.take_spaces()) break;
        }
        return std::nullopt;
    }

    Unit with_power(const Unit& unit, int power) {
        constexpr int highest_power = 9;
        if (const std::optional<int> written = cursor_.take_whole_power()) power *= *written;
        if (cursor_.take_keyword("squared")) power *= 2;
        if (cursor_.take_keyword("cubed")) power *= 3;
        if (cursor_.peek() == '^' || std::abs(power) > highest_power) {
            throw BadInput(
                "a unit's power must be a whole number up to 9; to raise the whole quantity, put it in parentheses");
        }
        return combine(Unit{}, unit, power);
    }

    Cursor cursor_;
    const IsName* is_name_;
    std::vector<Word> names_;
};

}  // namespace

std::optional<Token> take_unit(Cursor& cursor, const IsName& is_name, bool follows_number) {
    Cursor start = cursor;
    const bool spaced = start.take_spaces();
    if (!is_letter(start.peek()) && start.peek() != U'°') return std::nullopt;
    UnitRun run(start, is_name);
    const std::optional<Unit> unit = run.product(follows_number, false);
    if (!unit) return std::nullopt;
    cursor = run.cursor();
    const std::string text = cursor.since(start);
    return Token{Token::Type::unit, text, 0, *unit, run.names(), !spaced && is_name(text)};
}

}  // namespace freebody
