// The mechanics cases turned about the vertical, and read in axes turned with them: no answer may change.

#include <gtest/gtest.h>

#include <cmath>

#include "cases/cases.hpp"
#include "cases/turn.hpp"
#include "lab/measures.hpp"
#include "lab/words.hpp"
#include "scene/file/bytes.hpp"

namespace freebody::test {
namespace {

Measure measure_for(const Check& check, const Setup& setup) {
    if (check.at) return {.name = check.name, .formula = parse_column(setup, check.name), .time = *check.at};
    for (const Measure& each : setup.measures) {
        if (each.name == check.name) return each;
    }
    throw std::runtime_error("no measure is called " + check.name);
}

using Turned = testing::TestWithParam<Case>;

TEST_P(Turned, Holds) {
    SCOPED_TRACE(GetParam().why);
    const freebody::Setup written = compile(read_scene(read_bytes(GetParam().file)).scene);
    Model model = *written.model;
    const Turn turn = turn_for(model);
    turn(model);

    freebody::Setup turned = written;
    turned.model = std::make_shared<Model>(model);
    turned.measures.clear();
    std::vector<Check> checks;
    for (const Check& check : GetParam().checks) {
        Measure each = measure_for(check, written);
        if (is_about_world_z(each.formula.readings.at(0), model)) continue;
        turn(each);
        turned.measures.push_back(each);
        checks.push_back(check);
    }

    const Measured measured = measure(turned);
    ASSERT_FALSE(measured.failure) << describe(*measured.failure, written.names);
    for (std::size_t i = 0; i < checks.size(); ++i) {
        EXPECT_NEAR(measured.results[i].value.value_or(NAN), checks[i].value, checks[i].within) << checks[i].name;
    }
}

INSTANTIATE_TEST_SUITE_P(, Turned, testing::ValuesIn(cases_in("mechanics/")),
                         [](const auto& p) { return test_name(p.param); });

}  // namespace
}  // namespace freebody::test
