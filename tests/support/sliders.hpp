// The parameters of a lab that a teacher might hide.
#pragma once

#include <set>

#include "scene/setup.hpp"

namespace freebody::test {

inline bool moves_the_lab(const std::string& lab, const Parameter& parameter) {
    // These say only where a measure is taken; the last is a formula, with a range for a question to search.
    static const std::set<std::string> others{"labs/out-and-back d2", "labs/pull-at-an-angle d", "labs/spin-up T",
                                              "labs/winch h", "labs/banked-curve u"};
    return parameter.min && !others.contains(lab + " " + parameter.name);
}

}  // namespace freebody::test
