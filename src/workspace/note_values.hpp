// Plain values within kept notes. One that is missing, or of another sort, reads as empty.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/value.hpp"

namespace freebody {

/// A number that is not finite is written as null, and reads as NaN.
Value note_of(const std::vector<double>& numbers);
Value note_of(const std::vector<std::string>& texts);

std::string noted_text(const Value& notes, std::string_view key);
double noted_number(const Value& notes, std::string_view key);
bool noted_flag(const Value& notes, std::string_view key);
std::vector<double> noted_numbers(const Value& notes, std::string_view key);
std::vector<std::string> noted_texts(const Value& notes, std::string_view key);

}  // namespace freebody
