// Every worked problem to a millionth, as written and turned about the vertical.

#include "textbook/exercises.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "cases/turn.hpp"
#include "lab/measures.hpp"
#include "lab/words.hpp"

namespace freebody::test {
namespace {

constexpr double millionth = 1e-6;

class Textbook : public testing::TestWithParam<Exercise> {
protected:
    freebody::Setup setup_ = compile(read_scene(GetParam().scene).scene);

    /// `checks` says which check each of the scene's measures is.
    void expect_answers(const std::vector<Exercise::Check>& checks, double share = millionth,
                        SolverChoice solver = SolverChoice::automatic) {
        const bool stepped = solver == SolverChoice::stepped;
        SCOPED_TRACE(GetParam().why);
        const double end = setup_.duration;
        add_measure(MeasureForm::min, "exact");
        add_measure(MeasureForm::at, "energy.error", end);
        add_measure(MeasureForm::max, "energy.kinetic + abs(energy.potential) + energy.thermal + abs(energy.work)");

        const Measured measured = measure(setup_, solver);
        ASSERT_FALSE(measured.failure) << describe(*measured.failure, setup_.names);
        const auto result = [&](std::size_t i) { return measured.results.at(i).value.value_or(NAN); };
        for (std::size_t i = 0; i < checks.size(); ++i) {
            const double expected = value_of(checks[i].expected);
            const double size = std::max(std::abs(expected), value_of(checks[i].scale));
            EXPECT_NEAR(result(i), expected, share * (size > 0 ? size : 1)) << checks[i].text;
        }

        if (GetParam().stays_exact) {
            constexpr double rounding = 1e-12;  // J; all the energy that a scene at rest at the origin has
            EXPECT_EQ(result(checks.size()), stepped ? 0 : 1) << "exact";
            EXPECT_NEAR(result(checks.size() + 1), 0, share * result(checks.size() + 2) + rounding) << "ledger";
        } else if (!measured.solver_changes.empty()) {
            EXPECT_EQ(measured.solver_changes.back().solver, Solver::exact);
        }
    }

private:
    void add_measure(MeasureForm form, const std::string& formula, double time = 0) {
        setup_.measures.push_back(
            {.name = formula, .form = form, .formula = parse_column(setup_, formula), .time = time});
    }

    double value_of(const std::string& formula) const { return evaluate(parse_column(setup_, formula).expr, {}); }
};

TEST_P(Textbook, AsWritten) { expect_answers(GetParam().checks); }

TEST_P(Textbook, Turned) {
    const auto model = std::make_shared<Model>(*setup_.model);
    const Turn turn = turn_for(*model);
    turn(*model);
    setup_.model = model;

    std::vector<Measure> measures;
    std::vector<Exercise::Check> checks;
    for (std::size_t i = 0; i < setup_.measures.size(); ++i) {
        const auto& readings = setup_.measures[i].formula.readings;
        if (std::ranges::any_of(readings, [&](const Reading& each) { return is_about_world_z(each, *model); }))
            continue;
        measures.push_back(setup_.measures[i]);
        turn(measures.back());
        checks.push_back(GetParam().checks[i]);
    }
    setup_.measures = measures;
    expect_answers(checks);
}

INSTANTIATE_TEST_SUITE_P(, Textbook, testing::ValuesIn(all_exercises()), [](const auto& p) { return p.param.name; });

class SteppedTextbook : public Textbook {};

TEST_P(SteppedTextbook, HoldsToItsOwnTolerance) {
    expect_answers(GetParam().checks, GetParam().stepped_share, SolverChoice::stepped);
}

std::vector<Exercise> exercises_with(double Exercise::*share) {
    std::vector<Exercise> exercises = all_exercises();
    std::erase_if(exercises, [&](const Exercise& each) { return each.*share == 0; });
    return exercises;
}

INSTANTIATE_TEST_SUITE_P(, SteppedTextbook, testing::ValuesIn(exercises_with(&Exercise::stepped_share)),
                         [](const auto& p) { return p.param.name; });

class CrowdedTextbook : public Textbook {};

TEST_P(CrowdedTextbook, HoldsToItsOwnTolerance) {
    setup_ = compile(read_scene(with_bystanders(GetParam().scene)).scene);
    expect_answers(GetParam().checks, GetParam().crowd_share, SolverChoice::stepped);
}

INSTANTIATE_TEST_SUITE_P(, CrowdedTextbook, testing::ValuesIn(exercises_with(&Exercise::crowd_share)),
                         [](const auto& p) { return p.param.name; });

}  // namespace
}  // namespace freebody::test
