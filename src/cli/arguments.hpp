// A command line, sorted into its command, scenes and options.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/command_table.hpp"
#include "scene/problem.hpp"

namespace freebody {

struct Arguments {
    struct Given {
        Option option = Option::help;
        std::string value;
    };

    Command command = Command::window;
    std::vector<std::string> scenes;
    std::vector<Given> options;

    /// The first thing wrong. The rest is still sorted, so that a message can name the file.
    std::optional<Problem> problem;

    std::optional<std::string> one(Option option) const;
    std::vector<std::string> all(Option option) const;
};

/// `words` is the whole command line, the program's name included.
Arguments parse_arguments(std::span<char*> words);

}  // namespace freebody
