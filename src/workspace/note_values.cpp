#include "workspace/note_values.hpp"

#include <cmath>
#include <limits>

namespace freebody {

Value note_of(const std::vector<double>& numbers) {
    Value::List list;
    for (const double number : numbers) list.push_back(std::isfinite(number) ? Value{number} : Value{});
    return {std::move(list)};
}

Value note_of(const std::vector<std::string>& texts) {
    Value::List list;
    for (const std::string& text : texts) list.push_back({text});
    return {std::move(list)};
}

std::string noted_text(const Value& notes, std::string_view key) {
    const std::string* text = notes.text_at(key);
    return text != nullptr ? *text : "";
}

double noted_number(const Value& notes, std::string_view key) {
    const Value* value = notes.find(key);
    return value != nullptr && value->number() != nullptr ? *value->number() : 0;
}

bool noted_flag(const Value& notes, std::string_view key) {
    const Value* value = notes.find(key);
    return value != nullptr && *value == Value{true};
}

std::vector<double> noted_numbers(const Value& notes, std::string_view key) {
    std::vector<double> numbers;
    for (const Value& value : notes.elements_at(key))
        numbers.push_back(value.number() != nullptr ? *value.number() : std::numeric_limits<double>::quiet_NaN());
    return numbers;
}

std::vector<std::string> noted_texts(const Value& notes, std::string_view key) {
    std::vector<std::string> texts;
    for (const Value& value : notes.elements_at(key)) {
        if (value.text() != nullptr) texts.push_back(*value.text());
    }
    return texts;
}

}  // namespace freebody
