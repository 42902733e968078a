// Zip files, by libzip.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/file/archive.hpp"

namespace freebody {

/// Throws std::bad_alloc.
std::string zipped(const std::vector<ZipMember>& members);

inline bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6"); }

/// The members whose names are `wanted`. Throws BadInput if it is damaged, or if they pass the limit on a file's size.
std::vector<ZipMember> unzipped(std::string_view bytes, const std::function<bool(const std::string&)>& wanted);

}  // namespace freebody
