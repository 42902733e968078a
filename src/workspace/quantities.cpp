#include "workspace/quantities.hpp"

#include "lab/figures.hpp"

namespace freebody {

std::string quantity_of(const Parameter& parameter, double value) {
    const bool degrees = parameter.unit == "deg" || parameter.unit == "°";
    return typeset_quantity(value, "", 4) + (degrees ? "°" : parameter.unit.empty() ? "" : " " + parameter.unit);
}

std::string in_words(const Setup& setup, const std::vector<Puzzle::Setting>& settings) {
    std::string words;
    for (const Puzzle::Setting& setting : settings)
        words += (words.empty() ? "" : ", ") + quantity_of(*find_parameter(setup, setting.parameter), setting.value);
    return words;
}

}  // namespace freebody
