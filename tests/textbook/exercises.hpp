// The worked problems in problems/. docs/validation.md describes their form.
#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace freebody::test {

/// One problem with one set of numbers.
struct Exercise {
    struct Check {
        std::string text;      ///< the measure, as written
        std::string expected;  ///< a formula of the parameters
        std::string scale;  ///< likewise; the tolerance is a millionth of the larger of the two, or of 1 if both are 0
    };

    std::string name;  ///< `links_double_atwood_0`
    std::string why;
    std::string scene;  ///< a file's text, with a measure for each check
    std::vector<Check> checks;
    bool stays_exact = true;
    double stepped_share = 0;  ///< in place of the millionth, for the stepped solver; 0 if that is not tried
    double crowd_share = 0;    ///< likewise, in a large crowd
};

inline std::ostream& operator<<(std::ostream& out, const Exercise& each) { return out << each.name; }

std::vector<Exercise> all_exercises();

/// A scene's text, with enough balls far off to make it a large crowd.
std::string with_bystanders(const std::string& scene);

}  // namespace freebody::test
