// What every command does with its scene and the common options.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "lab/csv.hpp"
#include "lab/script.hpp"
#include "physics/report.hpp"
#include "scene/setup.hpp"
#include "workspace/actions.hpp"

namespace freebody {

enum class Status : std::uint8_t { done = 0, unfinished = 1, bad_input = 2 };

/// Calls `work`, and gives any BadInput from it `place` in front of its own.
template <class Work>
auto at_place(const std::string& place, Work work) {
    try {
        return work();
    } catch (const BadInput& bad) {
        std::vector<Problem> problems = bad.problems();
        for (Problem& problem : problems) problem.place = place + (problem.place.empty() ? "" : ", ") + problem.place;
        throw BadInput(problems);
    }
}

struct CommonOptions {
    std::vector<Action> keys;
    std::vector<Input> inputs;  ///< what the keys come to, once the scene is known
    SolverChoice solver = SolverChoice::automatic;
    int threads = 1;
    std::string output;  ///< empty for standard output
    CsvStyle style;
};

// These throw BadInput.

CommonOptions common_options(const Arguments& arguments);

/// The scene with --set applied.
LoadedScene load_with_settings(const std::string& source, const Arguments& arguments);

/// Compiles it, and tells its warnings.
Setup compile_and_warn(const std::string& source, const Scene& scene);

/// What --keys does to a scene's weather. It warns of keys that are refused.
std::vector<Input> inputs_from_keys(const std::string& source, const Scene& scene, const CommonOptions& common);

/// `NAME=VALUE`, cut at its first `=` and trimmed.
struct NamedValue {
    std::string name;
    std::string value;
};
NamedValue parse_named_value(Option option, std::string_view text);

/// Seconds, not negative.
double parse_time(const Setup& setup, Option option, std::string_view text);

/// A whole number from 1 to `max`.
int parse_count(Option option, std::string_view text, int max);

/// A table of people's names and words. In a file, it is marked so that a spreadsheet reads their accents.
void write_sheet(const std::string& path, const std::string& csv);

/// Keeps the rows of a run that failed, and says where if that is not where they were asked for.
Status keep_partial(const std::string& source, Output& output);

}  // namespace freebody
