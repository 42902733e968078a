// The commands and options, each declared once, and a command line sorted by them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/problem.hpp"

namespace freebody {

enum class Command : std::uint8_t {
    window,
    list,
    print,
    check,
    run,
    measure,
    fit,
    render,
    assign,
    mark,
    play,
    export_page,
    publish
};

enum class Option : std::uint8_t {
    rate,
    times,
    duration,
    columns,
    vary,
    x,
    y,
    model,
    from,
    to,
    find,
    decimal,
    residuals,
    plot,
    decimal_comma,

    moment,
    size,
    frames,
    hide,
    shuffle,
    show,
    unlocked,
    noise,
    instructions,
    group,
    codes,
    tolerance,
    password,
    thorough,
    set,
    student,
    keys,
    solver,
    threads,
    output,
    help,
    version,
};

struct CommandInfo {
    Command command = Command::window;
    std::string_view name;
    std::string_view operands;
    std::string_view help;
    std::string_view example;
};

struct OptionInfo {
    Option option = Option::help;
    const char* name = "";
    char letter = 0;         ///< its short form, if it has one
    std::string_view value;  ///< empty if it takes none
    std::string_view help;
    std::vector<Command> commands;  ///< empty for a common option
    bool repeats = false;

    bool serves(Command command) const;
};

/// In the order of their enums.
std::span<const CommandInfo> all_commands();
std::span<const OptionInfo> all_options();

/// `--rate`, or `-o`.
std::string spelling(Option option);

struct Arguments {
    struct Given {
        Option option = Option::help;
        std::string value;
    };

    Command command = Command::window;
    std::vector<std::string> scenes;
    std::vector<Given> options;
    std::optional<Problem>
        problem;  ///< the first thing wrong; the rest is still sorted, so a message can name the file

    std::optional<std::string> one(Option option) const;
    std::vector<std::string> all(Option option) const;
};

/// `words` is the whole command line, the program's name included.
Arguments parse_arguments(std::span<char*> words);

}  // namespace freebody
