// The most that a scene may hold. Anything beyond is refused at once, by name.
#pragma once

#include <cstddef>

namespace freebody::limits {

inline constexpr std::size_t file_bytes = std::size_t{64} * 1024 * 1024;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t formula_characters = 2000;
inline constexpr std::size_t bodies = 100'000;

inline constexpr const char* file_too_large = "the file is larger than the limit of 64 MB";
inline constexpr const char* unpacks_too_large = "it unpacks to more than the limit of 64 MB";
inline constexpr const char* nested_too_deep = "brackets are nested past the limit of 64 levels of nesting";
inline constexpr const char* formula_too_long = "the formula is longer than the limit of 2,000 characters";
inline constexpr const char* too_many_bodies = "there are more than the limit of 100,000 bodies";

}  // namespace freebody::limits
