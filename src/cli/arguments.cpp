#include "cli/arguments.hpp"

#include <getopt.h>

#include <utility>

#include "scene/text.hpp"

namespace freebody {
namespace {

/// An option or, with no `flag`, an operand.
struct Word {
    std::string flag;  ///< as typed: `--rate`, `-o`
    std::optional<std::string> value;
};

std::vector<Word> cut_into_words(std::span<char*> argv) {
    constexpr int long_form = 256;
    std::vector<option> long_options;
    std::string letters = "-:";  // operands in order, and no messages from the library
    for (const OptionInfo& info : all_options()) {
        long_options.push_back({info.name, info.value.empty() ? no_argument : required_argument, nullptr, long_form});
        if (info.letter != 0) letters += info.letter + std::string(info.value.empty() ? "" : ":");
    }
    long_options.push_back({});

    std::vector<Word> words;
    const int count = static_cast<int>(argv.size());
    optind = 0;
    for (int at = 1;; at = optind) {
        optarg = nullptr;
        const int code = getopt_long(count, argv.data(), letters.c_str(), long_options.data(), nullptr);
        if (code == -1) break;
        const std::string_view typed = argv[at];
        const std::size_t flag_length = code == '?' || typed.starts_with("--") ? typed.find('=') : 2;
        words.push_back({code == 1 ? "" : std::string(typed.substr(0, flag_length))});
        if (optarg != nullptr) words.back().value = optarg;
    }
    for (int at = optind; at < count; ++at) words.push_back({"", argv[at]});
    return words;
}

/// Only a whole name counts: an abbreviation could change its meaning when an option is added.
bool is_called(const OptionInfo& info, const std::string& flag) {
    return flag == "--" + std::string(info.name) || flag == spelling(info.option);
}

std::string name_of(Command command) {
    return command == Command::window ? "the window" : in_quotes(info_of(command).name);
}

std::optional<Problem> add_option(const Word& word, Arguments& arguments) {
    std::vector<std::string> offered;
    const OptionInfo* of_another_command = nullptr;
    for (const OptionInfo& info : all_options()) {
        if (!info.is_common() && !info.belongs_to(arguments.command)) {
            if (of_another_command == nullptr && is_called(info, word.flag)) of_another_command = &info;
            continue;
        }
        offered.push_back("--" + std::string(info.name));
        if (!is_called(info, word.flag)) continue;
        if (!info.value.empty() && trim(word.value.value_or("")).empty()) {
            return Problem{word.flag, "a value must follow it: " + word.flag + " " + std::string(info.value)};
        }
        if (!info.repeats && arguments.one(info.option)) return Problem{word.flag, "it is given twice"};
        arguments.options.push_back({info.option, word.value.value_or("")});
        return {};
    }
    if (of_another_command != nullptr) {
        return Problem{word.flag, "it is an option of " + name_of(of_another_command->commands.front()) + ", not of " +
                                      name_of(arguments.command)};
    }
    return Problem{"", "there is no option " + in_quotes(word.flag) + did_you_mean(word.flag, offered)};
}

std::optional<Problem> check_scene_count(Arguments& arguments) {
    const CommandInfo& info = info_of(arguments.command);
    std::vector<std::string>& scenes = arguments.scenes;
    if (arguments.command == Command::window) {
        if (scenes.size() <= 1) return {};
        std::vector<std::string> names;
        for (const CommandInfo& other : all_commands().subspan(1)) names.emplace_back(other.name);
        const std::string word = scenes.front();
        scenes.erase(scenes.begin());
        return Problem{"", "there is no command " + in_quotes(word) + did_you_mean(word, names)};
    }
    if (arguments.command == Command::list) {
        return scenes.empty() ? std::nullopt : std::optional(Problem{"", "\"list\" takes no scene"});
    }
    if (arguments.command == Command::publish) return {};
    const std::string noun = arguments.command == Command::fit ? "data file" : "scene";
    if (scenes.empty()) {
        return Problem{"", name_of(info.command) + " needs a " + noun + ", for example: " + std::string(info.example)};
    }
    if (scenes.size() == 1 || arguments.command == Command::check || arguments.command == Command::worksheet) return {};
    return Problem{"", name_of(info.command) + " takes one " + noun + ", but " + in_quotes(scenes[1]) +
                           " follows; a path or value with spaces goes in quotes"};
}

}  // namespace

std::optional<std::string> Arguments::one(Option option) const {
    std::vector<std::string> values = all(option);
    return values.empty() ? std::nullopt : std::optional(std::move(values.front()));
}

std::vector<std::string> Arguments::all(Option option) const {
    std::vector<std::string> values;
    for (const Given& given : options) {
        if (given.option == option) values.push_back(given.value);
    }
    return values;
}

Arguments parse_arguments(std::span<char*> words) {
    const std::vector<Word> sorted = cut_into_words(words);
    Arguments arguments;
    for (const Word& word : sorted) {
        if (word.flag.empty()) arguments.scenes.push_back(*word.value);
    }
    if (!arguments.scenes.empty() && arguments.scenes.front() == "help") {
        arguments.scenes.erase(arguments.scenes.begin());
        arguments.options.push_back({Option::help});
    }
    for (const CommandInfo& info : all_commands().subspan(1)) {
        if (arguments.scenes.empty() || arguments.scenes.front() != info.name) continue;
        arguments.command = info.command;
        arguments.scenes.erase(arguments.scenes.begin());
        break;
    }
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        if (sorted[i].flag.empty()) continue;
        const std::optional<Problem> problem = add_option(sorted[i], arguments);
        if (!problem) continue;
        if (!arguments.problem) arguments.problem = problem;
        // What follows an unknown option is more likely its value than the scene.
        const bool value_follows = !sorted[i].value && i + 1 < sorted.size() && sorted[i + 1].flag.empty();
        if (value_follows && arguments.scenes.size() > 1) std::erase(arguments.scenes, *sorted[i + 1].value);
    }
    // A misspelt command makes all its options look wrong, so it is told first.
    const std::optional<Problem> count_problem = check_scene_count(arguments);
    if (count_problem && (!arguments.problem || arguments.command == Command::window))
        arguments.problem = count_problem;
    return arguments;
}

}  // namespace freebody
