// The worked problems of expected.json. Each gives a scene, why it is there, and what the program must answer.
#pragma once

#include <map>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

namespace freebody::test {

struct Check {
    std::string name;          ///< of a reading or a measure
    std::optional<double> at;  ///< s, for a reading
    double value = 0;
    double within = 0;
};

/// It has `checks`, or a `command` with `rows`, `json` or `mentions`.
struct Case {
    std::string name;  ///< `mechanics/atwood`
    std::string why;
    std::string file;
    std::vector<Check> checks;
    std::vector<std::string> command;                 ///< without the scene
    std::vector<std::map<std::string, double>> rows;  ///< what the command prints
    std::map<std::string, double> json;               ///< or these, by a path such as `errors.slope`
    std::vector<std::string> mentions;                ///< words in its refusal
};

inline std::ostream& operator<<(std::ostream& out, const Case& each) { return out << each.name; }

/// Those whose name starts with `prefix`.
std::vector<Case> cases_in(const std::string& prefix);

/// As a test may be called.
std::string test_name(const Case& each);

}  // namespace freebody::test
