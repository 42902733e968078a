// Measures as a person types them on one line.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "scene/setup.hpp"

namespace freebody {

/// The entry for words such as `ball.x when ball.y < 0`, `max ball.y`, `period bob.x` or `ball.x at 2 s`; none if they
/// do not say when to read it.
std::optional<Value> measure_from(std::string_view text);

struct TypedMeasure {
    std::string name;
    Value entry;
};

/// From words as for `measure_from` or a formula of measures, with `NAME =` before them or not. Throws BadInput.
TypedMeasure typed_measure(const Setup& setup, const std::string& text);

}  // namespace freebody
