#include "web/json.hpp"

#include <cmath>
#include <cstdint>

#include "scene/number.hpp"

namespace freebody::web {

Json json(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string quoted = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < ' ' || letter == '"' || letter == '\\') {
            quoted += {'\\', 'u', '0', '0', digits[byte / 16], digits[byte % 16]};
        } else {
            quoted += letter;
        }
    }
    return {quoted + '"'};
}

Json json_number(double number) { return std::isfinite(number) ? Json{format_number(number)} : Json{}; }

Json json_bytes(const void* bytes, std::size_t size) {
    return JsonObject().with("at", reinterpret_cast<std::uintptr_t>(bytes)).with("size", size).done();
}

}  // namespace freebody::web
