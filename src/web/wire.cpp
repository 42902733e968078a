#include "web/wire.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "scene/file/json.hpp"

namespace freebody::web {

std::string TypeScript::declare(std::string_view name, const std::string& definition) {
    if (name.empty()) return definition;
    const auto known = named_.emplace(name, definition).first;
    if (known->second != definition) throw std::logic_error("two of the bridge's types are called " + known->first);
    return known->first;
}

std::string TypeScript::declarations() const {
    std::string text;
    for (const auto& [name, definition] : named_)
        text.append("export type " + name + " = ").append(definition + ";\n\n");
    return text;
}

void refuse_argument(const Value& given) {
    throw std::invalid_argument("the page gave " + json_line(given) + ", which the call does not take");
}

double nearest_finite(double number) {
    constexpr double largest = std::numeric_limits<double>::max();
    return std::isnan(number) ? 0 : std::clamp(number, -largest, largest);
}

}  // namespace freebody::web
