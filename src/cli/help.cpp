#include "cli/help.hpp"

#include <algorithm>

namespace freebody {
namespace {

std::string usage_of(const CommandInfo& info) {
    std::string usage = "freebody";
    for (const std::string_view part : {info.name, info.operands}) {
        if (!part.empty()) usage.append(" ").append(part);
    }
    return usage;
}

std::string line_for(const OptionInfo& info, std::size_t indent) {
    constexpr std::size_t help_column = 31;
    std::string line(indent, ' ');
    line.append(all_spellings(info.option)).append(" ").append(info.value);
    line.resize(std::max(help_column, line.size() + 1), ' ');
    return line.append(info.help).append("\n");
}

std::string section_for(const CommandInfo& info) {
    std::string text = usage_of(info) + "\n    " + std::string(info.help) + "\n";
    for (const OptionInfo& option : all_options()) {
        if (option.belongs_to(info.command)) text += line_for(option, 4);
    }
    return text + "    Example: " + std::string(info.example) + "\n\n";
}

}  // namespace

std::string help_for(Command command) {
    std::string text = command == Command::window ? "Freebody simulates mechanics, to the textbook's numbers.\n\n" : "";
    for (const CommandInfo& info : all_commands()) {
        if (command == Command::window || command == info.command) text += section_for(info);
    }
    text += "Common options:\n";
    for (const OptionInfo& option : all_options()) {
        if (option.is_common()) text += line_for(option, 2);
    }
    return text +
           "\nSCENE is a file, or an id from \"freebody list\". A value may have a unit: --set \"v0=72 km/h\".\n"
           "Exit status: 0 done, 1 a run or a write could not finish, 2 bad input.\n";
}

}  // namespace freebody
