#include "scene/edit/typed_measure.hpp"

#include <algorithm>

#include "scene/measure_formula.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

std::string free_measure_name(const Setup& setup) {
    for (int number = 1;; ++number) {
        const std::string name = "result" + (number > 1 ? std::to_string(number) : "");
        const auto is_it = [&](const Measure& measure) { return measure.name == name; };
        if (std::none_of(setup.measures.begin(), setup.measures.end(), is_it)) return name;
    }
}

}  // namespace

std::optional<Value> measure_from(std::string_view text) {
    Value measure;
    const auto word_of = [](std::string_view words) { return Value{std::string(trim(words))}; };
    for (const std::string key : {"when", "at"}) {
        const std::size_t at = text.find(" " + key + " ");
        if (at == std::string_view::npos) continue;
        measure.set("of", word_of(text.substr(0, at)));
        measure.set(key, word_of(text.substr(at + key.size() + 2)));
        return measure;
    }
    for (const std::string key : {"max", "min", "period", "frequency"}) {
        for (const std::string& lead : {key + " of ", key + " "}) {
            if (!fold(text).starts_with(lead)) continue;
            measure.set(key, word_of(text.substr(lead.size())));
            return measure;
        }
    }
    return std::nullopt;
}

TypedMeasure typed_measure(const Setup& setup, const std::string& text) {
    const std::size_t sign = text.find_first_of("=<>");
    const bool named = sign != std::string::npos && text[sign] == '=' && text.find(" when ") > sign;
    const std::string name = named ? std::string(trim(text.substr(0, sign))) : free_measure_name(setup);
    const std::string words(trim(std::string_view(text).substr(named ? sign + 1 : 0)));
    const std::optional<Value> timed = measure_from(words);
    if (!timed && measures_named_in(*setup.vocabulary, setup.measures, words).empty())
        throw BadInput("say when to read it, as in max ball.y, period bob.x, ball.x at 2 s or t when ball.y <= 0");
    return {name, timed.value_or(Value{Value::Object{{"of", {words}}}})};
}

}  // namespace freebody
