// Files on this computer: the user's own, and the work that Freebody keeps.
#pragma once

#include <QString>
#include <optional>
#include <string>
#include <string_view>

#include "studio/studio.hpp"

namespace freebody {

/// Where Freebody keeps its own files. It may not exist yet.
QString data_folder();

/// The file holds either all of the bytes or what it held before. Gives the cause of a failure.
std::optional<std::string> write_whole(const QString& path, std::string_view bytes);

/// Throws std::runtime_error with the cause.
std::string read_whole(const QString& path);

/// The data folder as the studio's storage, and any drafts that a crash of the first release left there.
Surroundings desktop_surroundings(SolverChoice solver);

}  // namespace freebody
