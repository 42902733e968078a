// Every built-in level is proved, and played as a student would play it.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "game/game.hpp"
#include "game/levels.hpp"
#include "puzzle/proof.hpp"
#include "scene/number.hpp"
#include "studio/scenes.hpp"
#include "workspace/request.hpp"

namespace freebody::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Those of the shots begin with a number.
std::vector<std::string> level_ids(bool shots) {
    std::vector<std::string> ids;
    for (const std::string_view id : built_in_levels()) {
        if ((id[8] <= '9') == shots) ids.emplace_back(id);
    }
    return ids;
}

class EachLevel : public testing::TestWithParam<std::string> {
protected:
    void press(const std::string& field, const std::string& text = "") {
        ASSERT_TRUE(set_field(studio, "level", field, text)) << field << " " << text;
        studio.finish_tasks();
    }

    /// The words of the panel's fields whose ids start so, by the rest of their ids.
    std::map<std::string, std::string> on_screen(const std::string& start) const {
        std::map<std::string, std::string> found;
        for (const Section& section : panel_of(studio.workspace(), "level").sections) {
            for (const freebody::Row& row : section.rows) {
                for (const Field& field : row.fields) {
                    if (field.id.starts_with(start)) found[field.id.substr(start.size())] = field.value;
                }
            }
        }
        return found;
    }

    /// A calculator that knows only the givens as they are shown.
    double calculate(const std::string& formula) const {
        std::string parameters;
        for (const auto& [name, words] : on_screen("given ")) {
            if (!words.starts_with(name + " = ")) continue;
            const std::string quantity = words.substr(name.size() + 3, words.find(",  ") - name.size() - 3);
            parameters += "\"" + name + "\": \"" + quantity + "\", ";
        }
        const std::string text =
            R"({"freebody": 2, "parameters": {)" + parameters + "\"answer\": \"" + formula + "\"}}";
        return compile(read_scene(text).scene).parameters.back().si;
    }

    void fire_and_watch() {
        press("fire");
        watch();
    }

    void watch() {
        scrub(studio.workspace(), studio.workspace().playback().duration());
        studio.finish_tasks();
        advance_game(studio.workspace(), 0);
    }

    Scene scene = load_scene(GetParam()).scene;
    freebody::Setup setup = compile(scene);
    Studio studio{scene, SolverChoice::automatic, GetParam()};
};

TEST_P(EachLevel, PassesEveryProof) {
    const Trials trials = trials_for(GetParam());
    EXPECT_THAT(setup.warnings, testing::IsEmpty());
    EXPECT_FALSE(fault_in_solution(scene, setup));
    for (const Problem& problem : advice_on(scene, setup, trials)) ADD_FAILURE() << describe(GetParam(), problem);
    EXPECT_FALSE(setup.level->idea.empty() || setup.level->method.empty() || setup.level->why.empty() ||
                 fresh_givens(setup, 0).empty());
    EXPECT_TRUE(setup.model->effectors.empty() || setup.level->featured);
}

TEST_P(EachLevel, ItsThirdStarIsWonInOneShotByTheFormulaInItsHintOrHasAPar) {
    ASSERT_EQ(setup.level->equations.empty(), setup.level->par > 1);
    if (setup.level->par > 1) return;
    press("hint");
    EXPECT_THAT(on_screen("equation "), testing::IsEmpty());
    press("hint");
    for (int round = 0; round < 3; ++round) {
        press("goal 3");
        for (const auto& [control, equation] : on_screen("equation ")) {
            const std::string formula = equation.substr(equation.find('=') + 2);
            const bool in_radians = parameter_named(setup, control).unit == "deg" && !parse_number(formula);
            press("value " + control, format_rounded(calculate(formula) * (in_radians ? 180 / pi : 1), 3));
        }
        fire_and_watch();
        EXPECT_THAT(on_screen("verdict")[""], HasSubstr("In one shot"));
    }
    EXPECT_THAT(stars_won(studio.workspace()), ElementsAre(Star::reached, Star::understood));
}

/// What the second star asks, worked by hand from the givens and the shot's controls.
const std::map<std::string, std::string> by_hand{{"01", "2*speed*sin(angle)/g"},
                                                 {"02", "sqrt(speed^2 + 2*g*H)"},
                                                 {"03", "(v*sin(angle))^2/(2*g)"},
                                                 {"04", "(speed*sin(angle))^2/(2*g)"},
                                                 {"05", "speed*cos(angle)"},
                                                 {"06", "(D + 1.2)/speed"},
                                                 {"07", "sqrt(speed^2 - 2*mu*g*L + 2*g*H)"},
                                                 {"08", "D/speed"},
                                                 {"09", "(speed*sin(angle))^2/(2*g)"},
                                                 {"10", "sqrt(speed^2 - 2*g*L*sin(theta))"},
                                                 {"11", "2*speed/g"},
                                                 {"12", "(speed*sin(angle))^2/(2*g)"},
                                                 {"13", "D/v"},
                                                 {"14", "(A + W + L)/speed"},
                                                 {"15", "sqrt(mass*g/k + u^2)"},
                                                 {"16", "sqrt(k*squeeze^2/m + 2*g*H)"},
                                                 {"17", "sqrt(2*g*(height + H))"},
                                                 {"18", "sqrt(k*x^2/mass - sqrt(2)*g*x)"},
                                                 {"19", "pi/2*sqrt(m/k)"},
                                                 {"20", "speed"},
                                                 {"21", "pi*R/speed"},
                                                 {"22", "speed*R/D"},
                                                 {"23", "release + sqrt(D^2 - R^2)/v"},
                                                 {"24", "v"},
                                                 {"25", "speed"},
                                                 {"26", "sqrt(speed^2 - 2*g*L)"},
                                                 {"27", "sqrt((2*M*speed/(M + m))^2 + 2*g*H)"},
                                                 {"28", "D/v"},
                                                 {"29", "sqrt(X^2 + Z^2)/(speed*cos(angle))"},
                                                 {"30", "2*speed*sin(angle)/g"}};

// To win when 4% out either way, the paper answer must be within about 1% of what is marked against.
TEST_P(EachLevel, ItsSecondStarIsWonByHandAndLostByATenth) {
    for (const double error : {1.12, 1.0, 1.04, 0.96}) {
        press("goal 2");
        std::string formula = by_hand.at(GetParam().substr(8, 2));
        for (const auto& [control, value] : on_screen("value ")) {
            const std::string number = "(" + value + (parameter_named(setup, control).unit == "deg" ? " deg)" : ")");
            for (std::size_t at = 0; (at = formula.find(control)) != std::string::npos;)
                formula.replace(at, control.size(), number);
            EXPECT_FALSE(set_field(studio, "level", "value " + control, value));
        }
        perform(studio, "fire");
        EXPECT_EQ(studio.workspace().part<Sitting>().phase, Sitting::Phase::aiming);
        EXPECT_EQ(studio.workspace().message().text, "Type your prediction first.");
        press("prediction", format_rounded(error * calculate(formula), 5));
        fire_and_watch();
        EXPECT_EQ(studio.workspace().part<Sitting>().succeeded, error < 1.1)
            << studio.workspace().part<Sitting>().verdict;
        EXPECT_EQ(stars_won(studio.workspace()).contains(Star::predicted), error < 1.1);
    }
}

INSTANTIATE_TEST_SUITE_P(Puzzles, EachLevel, testing::ValuesIn(level_ids(true)),
                         [](const auto& each) { return each.param.substr(8, 2); });

using EachGame = EachLevel;

TEST_P(EachGame, PassesEveryProof) {
    EXPECT_THAT(setup.warnings, testing::IsEmpty());
    EXPECT_FALSE(fault_in_solution(scene, setup));
    for (const Problem& problem : advice_on(scene, setup)) ADD_FAILURE() << describe(GetParam(), problem);
    EXPECT_FALSE(setup.level->idea.empty() || setup.level->method.empty() || setup.level->why.empty());
    std::set<std::size_t> kinds;
    for (const Effector& effector : setup.model->effectors) kinds.insert(effector.kind.index());
    if (kind_of(*setup.level) != PlayKind::course) return;
    EXPECT_GE(setup.model->effectors.size(), 3);
    EXPECT_GE(kinds.size(), 2);
}

TEST_P(EachGame, IsLostAsItOpensAndWonWithItsSolution) {
    const Sitting& sitting = studio.workspace().part<Sitting>();
    fire_and_watch();
    EXPECT_FALSE(sitting.succeeded) << sitting.verdict;
    press("retry");
    const PlayKind kind = kind_of(*setup.level);
    if (kind == PlayKind::course) set_controls(studio.workspace(), setup.puzzle->solution);
    if (kind == PlayKind::workshop) set_plan(studio.workspace(), setup.level->plan, std::nullopt);
    kind == PlayKind::pilot ? fly_on(studio.workspace(), setup.level->plan) : press("fire");
    studio.finish_tasks();
    watch();
    EXPECT_TRUE(sitting.succeeded) << sitting.verdict;
    EXPECT_GE(stars_won(studio.workspace()).size(), kind == PlayKind::course ? 2 : 3);
}

INSTANTIATE_TEST_SUITE_P(Puzzles, EachGame, testing::ValuesIn(level_ids(false)), [](const auto& each) {
    std::string name = each.param.substr(8);
    std::replace(name.begin(), name.end(), '-', '_');
    return name;
});

TEST(Levels, MakeShortSoundsUnlessMuted) {
    for (const bool muted : {false, true}) {
        Studio studio(load_scene("puzzles/01-first-shot").scene);
        if (muted) perform(studio, "mute");
        perform(studio, "fire");
        studio.finish_tasks();
        perform(studio, "retry");
        const std::vector<Request> requests = studio.take_requests();
        ASSERT_EQ(requests.size(), muted ? 0 : 2);
        for (const Request& request : requests) {
            const std::vector<std::int16_t>& samples = std::get<PlaySound>(request.what).samples;
            EXPECT_LT(samples.size(), PlaySound::rate);
            EXPECT_GT(*std::max_element(samples.begin(), samples.end()), 3000);
            EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 10);  // else it would click
        }
    }
}

TEST(Levels, AreSixWorldsOfTenWhoseKindsAlternate) {
    using testing::Pair;
    std::map<Backdrop, int> worlds;
    std::map<PlayKind, int> kinds;
    std::optional<PlayKind> last;
    int one_shot = 0;
    for (const LevelEntry& level : all_levels()) {
        ++kinds[level.kind];
        EXPECT_NE(std::exchange(last, level.kind), level.kind) << level.id;
        EXPECT_TRUE(++worlds[level.backdrop] < 6 || kinds.size() == 4);
        one_shot += level.kind == PlayKind::shot && compile(load_scene(level.id).scene).level->par == 1 ? 1 : 0;
    }
    EXPECT_THAT(worlds, testing::AllOf(testing::SizeIs(6), testing::Each(Pair(testing::_, 10))));
    EXPECT_THAT(kinds, ElementsAre(Pair(PlayKind::shot, 30), Pair(PlayKind::course, 12), Pair(PlayKind::workshop, 12),
                                   Pair(PlayKind::pilot, 6)));
    EXPECT_GE(one_shot, 15);
}

}  // namespace
}  // namespace freebody::test
