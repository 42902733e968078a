#include "scene/formula/units.hpp"

#include <array>
#include <cstdlib>
#include <limits>
#include <sstream>
#include <unordered_map>
#include <vector>

#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// Symbols and names are lists parted by spaces. A name's plural in -s goes without saying.
struct Spelling {
    std::string_view symbols;
    std::string_view names;
    Unit unit;
};

constexpr Dimension electric(int length, int mass, int time, int current) { return {length, mass, time, 0, current}; }

constexpr Unit minute{dimensions::time, 60};
constexpr Unit hour{dimensions::time, 3600};
constexpr Unit pound{dimensions::mass, 45359237, 1, -8};
constexpr Unit rpm{dimensions::spin, 2 * pi, 60};

constexpr std::array<Spelling, 29> take_prefixes{{
    {"m", "metre meter", {dimensions::length}},
    {"g", "gram gramme", {dimensions::mass, 1, 1, -3}},
    {"s", "second", {dimensions::time}},
    {"rad", "radian", {dimensions::angle}},
    {"N", "newton", {dimensions::force}},
    {"J", "joule", {dimensions::energy}},
    {"W", "watt", {dimensions::power}},
    {"Pa", "pascal", {dimensions::pressure}},
    {"Hz", "hertz", {dimensions::frequency}},
    {"L", "litre liter", {dimensions::volume, 1, 1, -3}},
    // No key takes the rest. They are known so that they can be refused for what they are.
    {"A", "ampere", {electric(0, 0, 0, 1)}},
    {"K", "kelvin", {{.temperature = 1}}},
    {"mol", "mole", {{.amount = 1}}},
    {"cd", "candela", {{.light = 1}}},
    {"sr", "steradian", {{.angle = 2}}},
    {"C", "coulomb", {electric(0, 0, 1, 1)}},
    {"V", "volt", {electric(2, 1, -3, -1)}},
    {"F", "farad", {electric(-2, -1, 4, 2)}},
    {"\u03A9 \u2126", "ohm", {electric(2, 1, -3, -2)}},
    {"S", "siemens", {electric(-2, -1, 3, 2)}},
    {"Wb", "weber", {electric(2, 1, -2, -1)}},
    {"T", "tesla", {electric(0, 1, -2, -1)}},
    {"H", "henry", {electric(2, 1, -2, -2)}},
    {"lm", "lumen", {{.angle = 2, .light = 1}}},
    {"lx", "lux", {{.length = -2, .angle = 2, .light = 1}}},
    {"Bq", "becquerel", {dimensions::frequency}},
    {"Gy", "gray", {{.length = 2, .time = -2}}},
    {"Sv", "sievert", {{.length = 2, .time = -2}}},
    {"kat", "katal", {{.time = -1, .amount = 1}}},
}};

constexpr std::array<Spelling, 10> take_none{{
    {"min", "minute", minute},
    {"h", "hour", hour},
    {"deg °", "degree", degree},
    {"rev", "revolution", {dimensions::angle, 2 * pi}},
    {"rpm", "", rpm},
    {"in", "inch inches", {dimensions::length, 254, 1, -4}},
    {"ft", "foot feet", {dimensions::length, 3048, 1, -4}},
    {"mi", "mile", {dimensions::length, 1609344, 1, -3}},
    {"mph", "", {dimensions::speed, 44704, 1, -5}},
    {"lb", "pound", pound},
}};

constexpr std::array<Spelling, 13> loose{{
    {"", "sec", {dimensions::time}},
    {"mins", "", minute},
    {"", "hr", hour},
    {"degs", "", degree},
    {"rads", "", {dimensions::angle}},
    {"revs", "", {dimensions::angle, 2 * pi}},
    {"RPM", "", rpm},
    {"lbs", "", pound},
    {"kph", "", {dimensions::speed, 1, 3600, 3}},
    {"l", "", {dimensions::volume, 1, 1, -3}},
    {"ml", "", {dimensions::volume, 1, 1, -6}},
    {"Nm", "", {dimensions::energy}},
    {"Ns", "", {dimensions::momentum}},
}};

constexpr Unit calorie{dimensions::energy, 4184, 1, -3};
constexpr Unit torr{dimensions::pressure, 101325, 760};

// A scene's own names win over these as over the loose ones. Values are from NIST SP 811 and CODATA 2018. A name of
// several words is written as one.
constexpr std::array<Spelling, 18> textbook{{
    {"", "day", {dimensions::time, 86400}},
    {"yr yrs", "year", {dimensions::time, 31557600}},
    {"ly", "lightyear", {dimensions::length, 94607304725808, 1, 2}},
    {"AU au", "astronomicalunit", {dimensions::length, 149597870700}},
    {"yd", "yard", {dimensions::length, 9144, 1, -4}},
    {"", "knot", {dimensions::speed, 1852, 3600}},
    {"", "tonne metricton", {dimensions::mass, 1, 1, 3}},
    {"u amu", "atomicmassunit dalton", {dimensions::mass, 166053906660, 1, -38}},
    {"", "slug", {dimensions::mass, 44482216152605, 3048, -9}},
    {"lbf", "poundforce poundsforce", {dimensions::force, 44482216152605, 1, -13}},
    {"hp", "horsepower", {dimensions::power, 745.69987158227022}},
    {"atm", "atmosphere", {dimensions::pressure, 101325}},
    {"psi", "", {dimensions::pressure, 44482216152605, 64516, -5}},
    {"mmHg",
     "millimetreofmercury millimetresofmercury millimeterofmercury millimetersofmercury",
     {dimensions::pressure, 133322387415, 1, -9}},
    {"", "torr", torr},
    {"Cal Calorie Calories", "", {dimensions::energy, 4184}},  // of food
    {"gal", "gallon", {dimensions::volume, 3785411784, 1, -12}},
    {"cc", "", {dimensions::volume, 1, 1, -6}},
}};

constexpr std::array<Spelling, 4> textbook_with_prefixes{{
    {"bar", "bar", {dimensions::pressure, 1, 1, 5}},
    {"cal", "calorie", calorie},
    {"Wh", "watthour", {dimensions::energy, 3600}},
    {"eV", "electronvolt", {dimensions::energy, 1602176634, 1, -28}},
}};

struct Prefix {
    std::string_view symbol;
    std::string_view name;
    int ten = 0;
};

constexpr std::array<Prefix, 27> prefixes{{
    {"", "", 0},         {"Q", "quetta", 30},     {"R", "ronna", 27},      {"Y", "yotta", 24},  {"Z", "zetta", 21},
    {"E", "exa", 18},    {"P", "peta", 15},       {"T", "tera", 12},       {"G", "giga", 9},    {"M", "mega", 6},
    {"k", "kilo", 3},    {"h", "hecto", 2},       {"da", "deca", 1},       {"d", "deci", -1},   {"c", "centi", -2},
    {"m", "milli", -3},  {"\u00B5", "micro", -6}, {"\u03BC", "micro", -6}, {"u", "micro", -6},  {"n", "nano", -9},
    {"p", "pico", -12},  {"f", "femto", -15},     {"a", "atto", -18},      {"z", "zepto", -21}, {"y", "yocto", -24},
    {"r", "ronto", -27}, {"q", "quecto", -30},
}};

std::vector<std::string> words_of(std::string_view list) {
    std::vector<std::string> words;
    std::istringstream stream{std::string(list)};
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

class Dictionary {
public:
    void add(std::span<const Spelling> spellings, bool prefixed) {
        for (const Spelling& spelling : spellings) {
            for (const std::string& symbol : words_of(spelling.symbols)) symbols_[symbol] = {spelling.unit, prefixed};
            for (const std::string& name : words_of(spelling.names)) {
                names_[name] = names_[name + "s"] = {spelling.unit, prefixed};
            }
        }
    }

    std::optional<Unit> find(std::string_view word) const {
        if (auto unit = find_in(symbols_, word, &Prefix::symbol)) return unit;
        return find_in(names_, fold(word), &Prefix::name);
    }

private:
    struct Entry {
        Unit unit;
        bool prefixed = false;
    };
    using Entries = std::unordered_map<std::string, Entry>;

    static std::optional<Unit> find_in(const Entries& entries, std::string_view word, std::string_view Prefix::*part) {
        for (const Prefix& prefix : prefixes) {
            if (!word.starts_with(prefix.*part)) continue;
            const auto found = entries.find(std::string(word.substr((prefix.*part).size())));
            if (found == entries.end() || (prefix.ten != 0 && !found->second.prefixed)) continue;
            Unit unit = found->second.unit;
            unit.ten += prefix.ten;
            return unit;
        }
        return std::nullopt;
    }

    Entries symbols_;
    Entries names_;
};

/// x × 10^ten, by moving the decimal point of x as it is written.
double shifted(double x, int ten) {
    if (ten == 0 || !std::isfinite(x)) return x;
    const std::string text = format_number(x);
    const std::size_t e = text.find('e');
    if (e != std::string::npos) ten += std::stoi(text.substr(e + 1));
    return parse_number(text.substr(0, e) + "e" + std::to_string(ten))
        .value_or(std::numeric_limits<double>::infinity());
}

}  // namespace

Unit combine(const Unit& a, const Unit& b, int power) {
    Unit unit{combine(a.dimension, b.dimension, power), a.times, a.per, a.ten + power * b.ten};
    for (int i = 0; i < std::abs(power); ++i) {
        unit.times *= power > 0 ? b.times : b.per;
        unit.per *= power > 0 ? b.per : b.times;
    }
    return unit;
}

double to_si(double number, const Unit& unit) { return shifted(number * unit.times, unit.ten) / unit.per; }

double from_si(double si, const Unit& unit) { return shifted(si * unit.per, -unit.ten) / unit.times; }

std::optional<Unit> find_unit(std::string_view word) {
    static const Dictionary dictionary = [] {
        Dictionary all;
        all.add(take_prefixes, true);
        all.add(take_none, false);
        return all;
    }();
    return dictionary.find(word);
}

std::optional<Unit> find_loose_unit(std::string_view word) {
    static const Dictionary dictionary = [] {
        Dictionary all;
        all.add(loose, false);
        all.add(textbook, false);
        all.add(textbook_with_prefixes, true);
        return all;
    }();
    if (!word.ends_with('2') && !word.ends_with('3')) return dictionary.find(word);
    const std::string_view stem = word.substr(0, word.size() - 1);
    std::optional<Unit> base = find_unit(stem);
    if (stem == "yd") base = dictionary.find(stem);
    if (!base) return std::nullopt;
    return combine(Unit{}, *base, word.back() - '0');
}

std::string nearest_unit(std::string_view word, const std::optional<Dimension>& dimension) {
    static const std::vector<std::string> usual = words_of(
        "m cm mm km kg g s ms min h deg rad rev rpm N kN J kJ W kW Pa kPa Hz L in ft yd mi mph lb lbf hp atm psi cal "
        "kcal kWh eV keV MeV metres meters centimetres millimetres kilometres grams kilograms seconds minutes hours "
        "days years degrees radians newtons joules watts inches feet yards miles pounds tonnes horsepower calories");
    std::vector<std::string> candidates = usual;
    std::erase_if(candidates, [&](const std::string& name) {
        const std::optional<Unit> unit = find_unit(name) ? find_unit(name) : find_loose_unit(name);
        return dimension && unit && unit->dimension != *dimension;
    });
    // A short word is one slip away from units of every dimension.
    const std::size_t shortest = dimension ? 3 : 5;
    const std::string best = nearest(word, candidates);
    return fold(word) == fold(best) || (word.size() >= shortest && is_misspelling(word, best)) ? best : "";
}

}  // namespace freebody
