// The command line's way in.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "cli/job.hpp"

namespace freebody {

/// What `freebody [SCENE]` needs of a window.
struct WindowShell {
    std::function<bool()> available;
    std::function<int(const std::string& source, const Scene& scene, const CommonOptions& common)> open;
};

/// Does what the command line asks, tells any problem on standard error, and gives the exit status.
int run_command_line(std::span<char*> words, const WindowShell& window);

}  // namespace freebody
