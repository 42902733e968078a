// The secret that marking needs when the teacher chose no password. One key serves all of a teacher's assignments,
// each of which holds only a digest of it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/assignment.hpp"

namespace freebody {

/// The name under which a computer keeps its keys, one on each line. New assignments take the first.
inline constexpr const char* teacher_keys_name = "teacher-keys";

/// Groups of five letters and digits, from the system's source of randomness: `7K3M9-QXA2B`.
std::string random_code(int groups);

std::string new_teacher_key();

/// All that a text holds, spelt as they were made, however they were typed.
std::vector<std::string> teacher_keys_in(std::string_view text);

std::string marking_key_for(std::string_view seed, std::string_view secret);

/// `secret` is a password, or any text that holds the teacher's key.
bool may_mark(const AssignmentRules& rules, std::string_view secret);

/// The key among those in `text` that this assignment was made with.
std::optional<std::string> teacher_key_for(const AssignmentRules& rules, std::string_view text);

}  // namespace freebody
