// What stands round the picture, in every mode.
#include "studio/toolbars.hpp"

#include <gmock/gmock.h>

#include <set>

#include "scene/edit/entities.hpp"
#include "studio/features.hpp"
#include "studio/scenes.hpp"

namespace freebody::test {
namespace {

TEST(Toggles, EachThatIsLitTurnsOffWhenItsButtonIsPressed) {
    std::set<std::string> tried;
    for (const char* id : {"demo", "labs/atwood", "puzzles/01-first-shot", "island"}) {
        Studio studio(load_scene(id).scene, SolverChoice::automatic, id);
        if (studio.workspace().is_in(ModeKind::island)) {
            for (const char* action : {"play", "winter", "night"}) perform(studio, action);
        }
        for (const ActionInfo& info : all_actions()) {
            if (!info.toggles || info.radio || info.id == "island" || info.id == "night") continue;
            const auto state = [&] { return state_of(studio.workspace(), info); };
            const auto press = [&] {
                press_button(studio.workspace(), info.id);
                studio.settle();
            };
            studio.workspace().select({{EntityType::body, 1}});
            if (!state().on) press();
            if (!state().on || !state().enabled) continue;
            press();
            EXPECT_FALSE(state().on) << id << ": " << info.id;
            tried.insert(info.id);
        }
    }
    EXPECT_THAT(tried, testing::IsSupersetOf({"move", "side_view", "follow", "holiday", "turn_island", "more_tools"}));
}

TEST(MoreTools, ComeWithAPanelThatNeedsItsTabAndTakeItAwayAgain) {
    Studio studio(load_scene("labs/atwood").scene);
    EXPECT_THAT(toolbars_of(studio.workspace()).tabs, testing::ElementsAre("lesson", "graphs"));
    studio.workspace().show("data");
    EXPECT_THAT(toolbars_of(studio.workspace()).tabs, testing::Contains("data"));
    perform(studio, "more_tools");
    EXPECT_EQ(toolbars_of(studio.workspace()).arrangement, Arrangement::plain);
    EXPECT_FALSE(studio.workspace().shows("data"));
}

}  // namespace
}  // namespace freebody::test
