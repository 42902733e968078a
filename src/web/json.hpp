// JSON for the page, written straight into text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>

namespace freebody::web {

struct Json {
    std::string text = "null";
};

inline Json json(Json value) { return value; }
Json json(std::string_view text);

/// Null if it is not finite.
Json json_number(double number);

template <class Number, class = std::enable_if_t<std::is_arithmetic_v<Number>>>
Json json(Number number) {
    if constexpr (std::is_same_v<Number, bool>) return {number ? "true" : "false"};
    return json_number(static_cast<double>(number));
}

/// Where the bytes are in the engine's memory. They must last until the page has read the answer.
Json json_bytes(const void* bytes, std::size_t size);

template <class Items, class Convert>
Json json_list(const Items& items, Convert convert) {
    std::string text;
    for (const auto& item : items) text += (text.empty() ? "" : ",") + json(convert(item)).text;
    return {"[" + text + "]"};
}

template <class Items>
Json json_list(const Items& items) {
    return json_list(items, [](const auto& item) { return json(item); });
}

class JsonObject {
public:
    template <class Item>
    JsonObject& with(std::string_view key, const Item& item) {
        members_ += (members_.empty() ? "" : ",") + json(key).text + ":" + json(item).text;
        return *this;
    }

    Json done() const { return {"{" + members_ + "}"}; }

private:
    std::string members_;
};

}  // namespace freebody::web
