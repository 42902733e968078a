// The scenes of jams.json, on each solver. One that `says` something jams at its time T; the others run on for 2T.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cases/turn.hpp"
#include "lab/words.hpp"
#include "physics/simulation.hpp"
#include "support/files.hpp"
#include "textbook/exercises.hpp"

namespace freebody::test {
namespace {

struct JamCase {
    std::string name;
    std::string scene;
    std::string says;
};

void PrintTo(const JamCase& each, std::ostream* out) { *out << each.name; }  // NOLINT(readability-identifier-naming)

std::vector<JamCase> jam_cases() {
    std::vector<JamCase> cases;
    const auto all = nlohmann::ordered_json::parse(read_file(FREEBODY_PROBLEMS "/../jams.json"));
    for (const auto& [name, entry] : all.items()) {
        auto changes = entry.value("also", nlohmann::ordered_json::array());
        changes.insert(changes.begin(), nlohmann::ordered_json::object());
        for (std::size_t i = 0; i < changes.size(); ++i) {
            auto scene = entry;
            for (const char* key : {"why", "also", "says"}) scene.erase(key);
            scene["freebody"] = 2;
            scene["parameters"].update(changes[i]);
            cases.push_back({name + "_" + std::to_string(i), scene.dump(), entry.value("says", "")});
        }
    }
    return cases;
}

class Jams : public testing::TestWithParam<JamCase> {
protected:
    /// `within` is in seconds.
    static void expect_outcome(const std::string& scene, SolverChoice solver, bool turned, double within) {
        const freebody::Setup setup = compile(read_scene(scene).scene);
        const double time = evaluate(parse_column(setup, "T").expr, {});
        const auto model = std::make_shared<Model>(*setup.model);
        if (turned) turn_for (*model)(*model);
        Simulation simulation(model, solver);
        std::optional<Failure> failure;
        while (!failure && simulation.step().end < 2 * time + 0.1) failure = simulation.advance();
        const std::string said = failure ? describe(*failure, setup.names) : "";
        if (GetParam().says.empty()) {
            EXPECT_EQ(said, "");
            return;
        }
        EXPECT_THAT(said, testing::HasSubstr(GetParam().says));
        EXPECT_NEAR(failure.value_or(Failure{}).time, time, within);
    }
};

TEST_P(Jams, AsWritten) { expect_outcome(GetParam().scene, SolverChoice::automatic, false, 1e-5); }
TEST_P(Jams, Turned) { expect_outcome(GetParam().scene, SolverChoice::automatic, true, 1e-5); }
TEST_P(Jams, Stepped) { expect_outcome(GetParam().scene, SolverChoice::stepped, true, 0.005); }
TEST_P(Jams, InACrowd) { expect_outcome(with_bystanders(GetParam().scene), SolverChoice::automatic, true, 0.05); }

INSTANTIATE_TEST_SUITE_P(, Jams, testing::ValuesIn(jam_cases()), [](const auto& p) { return p.param.name; });

}  // namespace
}  // namespace freebody::test
