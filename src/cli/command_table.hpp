// The commands and options, each declared once.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace freebody {

enum class Command : std::uint8_t {
    window,
    list,
    print,
    check,
    run,
    measure,
    solve,
    fit,
    render,
    assign,
    worksheet,
    key,
    sheets,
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
    unknowns,
    where,
    max,
    min,
    edge,
    match,
    reading,
    shift,
    x,
    y,
    model,
    from,
    to,
    find,
    sheet,
    decimal,
    unit,
    residuals,
    plot,
    decimal_comma,
    moment,
    size,
    frames,
    no_graphs,
    hide,
    shuffle,
    show,
    unlocked,
    noise,
    instructions,
    group,
    title,
    feedback,
    students,
    codes,
    tolerance,
    password,
    thorough,
    solved,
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

    bool is_common() const { return commands.empty(); }

    /// Whether it is one of that command's own.
    bool belongs_to(Command command) const;
};

/// In the order of their enums.
std::span<const CommandInfo> all_commands();
std::span<const OptionInfo> all_options();

const CommandInfo& info_of(Command command);
const OptionInfo& info_of(Option option);

/// `--rate`, or `-o`.
std::string spelling(Option option);

/// `--rate`, or `-o, --output`.
std::string all_spellings(Option option);

}  // namespace freebody
