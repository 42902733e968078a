// Edits of every kind, as the panels, the actions and the pointer make them.
#include <gmock/gmock.h>

#include <cstdlib>
#include <random>
#include <set>

#include "scene/path.hpp"
#include "studio/features.hpp"
#include "studio/scenes.hpp"
#include "viewport/bounds.hpp"
#include "viewport/drawing.hpp"
#include "viewport/pointing.hpp"
#include "workspace/actions.hpp"
#include "workspace/document.hpp"
#include "workspace/panel.hpp"
#include "workspace/request.hpp"

namespace freebody::test {
namespace {

/// A user who does anything at all.
class Fidget {
public:
    Fidget(Studio& studio, unsigned seed) : studio_(studio), random_(seed) {}

    void act() {
        // Each edit works out every raindrop again, so the weather is not left on for long.
        if (studio_.workspace().setup().weather && below(8) == 0) {
            set_field(studio_, "scene", "weather", "false");
            return;
        }
        const std::vector<EntityId> entities = all_entities(studio_.workspace().setup());
        if (!entities.empty() && below(2) == 0) studio_.workspace().select({any_of(entities)});
        if (!studio_.workspace().setup().names.bodies.empty() && below(3) == 0) {
            const auto body = [&] {
                return EntityId{EntityType::body,
                                static_cast<int>(below(studio_.workspace().setup().names.bodies.size()))};
            };
            const EntityId first = body(), second = below(4) > 0 ? body() : any_of(entities);
            if (first != second) studio_.workspace().select({first, second});
        }
        const std::size_t kind = below(10);
        if (entities.size() > 25) return perform(studio_, "delete");
        kind < 3 ? press_something() : kind < 8 ? fill_something_in() : drag_something();
        serve_the_clipboard();
        perform(studio_, "edit");  // the Scene panel can begin a visit, in which nothing is edited
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }

    template <class List>
    typename List::value_type any_of(const List& list) {
        return list[below(list.size())];
    }

    void press_something() {
        std::vector<Action> actions;
        const bool adds = below(2) == 0;
        for (const ActionInfo& info : all_actions()) {
            if (info.menu.starts_with(adds ? "Add/" : "Edit/")) actions.push_back(info.id);
        }
        perform(studio_, any_of(actions));
    }

    void fill_something_in() {
        static const std::vector<std::string> texts{"2", "0.5",   "30",       "25 cm", "3 kg", "-1",  "",     "1/3",
                                                    "L", "theta", "it's <b>", "0",     "é",    "2*(", "1e400"};
        const char* id = below(4) > 0 ? "properties" : below(2) == 0 ? "scene" : "parameters";
        std::vector<Field> fields;
        for (const Section& section : panel_of(studio_.workspace(), id).sections) {
            for (const freebody::Row& row : section.rows)
                fields.insert(fields.end(), row.fields.begin(), row.fields.end());
        }
        const Field field = any_of(fields);
        std::string text = field.choices.empty() ? any_of(texts) : any_of(field.choices).value;
        if (field.control == Control::check) text = field.value == "true" ? "false" : "true";
        if (field.control == Control::color) text = "#12ab34";
        if (field.control == Control::slider) text = std::to_string((field.min + field.max) / 2);
        set_field(studio_, id, field.id, text);
    }

    void drag_something() {
        const std::vector<Knob> knobs = drawing_of(studio_.workspace()).knobs;
        const std::vector<BodyState>& bodies = studio_.workspace().playback().now().bodies;
        Point from{static_cast<double>(below(1280)), static_cast<double>(below(720))};
        if (!bodies.empty())
            from = project(camera_of(studio_.workspace()), any_of(bodies).pose.position).value_or(from);
        if (!knobs.empty() && below(3) > 0) from = any_of(knobs).path.back();
        press_pointer(studio_.workspace(), {from});
        Point to = from;
        for (std::size_t moves = below(4); moves > 0; --moves) {
            to = to + Point{static_cast<double>(below(120)) - 60, static_cast<double>(below(120)) - 60};
            move_pointer(studio_.workspace(), {to});
        }
        release_pointer(studio_.workspace(), {to});
    }

    void serve_the_clipboard() {
        for (const Request& request : studio_.take_requests()) {
            if (const auto* copied = std::get_if<CopyText>(&request.what)) clipboard_ = copied->text;
            if (const auto* paste = std::get_if<PasteText>(&request.what))
                studio_.workspace().attempt([&] { paste->then(studio_.workspace(), clipboard_); });
        }
    }

    Studio& studio_;
    std::mt19937 random_;
    std::string clipboard_;
};

TEST(Editing, AThousandRandomEditsAreUndoneAndRedoneByteForByte) {
    for (unsigned seed = 1; seed <= (std::getenv("FREEBODY_FULL") != nullptr ? 30U : 1U); ++seed) {
        SCOPED_TRACE(seed);
        Studio studio = settled_studio(load_scene("demo").scene);
        Fidget fidget(studio, seed);
        std::vector<std::string> files{write_scene(studio.workspace().scene())};
        std::set<std::string> untried{"Move",   "Rotate",           "Delete",      "Duplicate", "Group",
                                      "Rename", "Make a parameter", "Change mass", "Add rope"};
        for (int acts = 0; files.size() <= 1000 || !untried.empty(); ++acts) {
            ASSERT_LT(acts, 50'000) << files.size() << " edits; untried: " << testing::PrintToString(untried);
            fidget.act();
            std::string file = write_scene(studio.workspace().scene());
            if (file == files.back()) continue;
            ASSERT_EQ(write_scene(read_scene(file).scene), file) << studio.workspace().document().undo_label();
            untried.erase(studio.workspace().document().undo_label());
            files.push_back(std::move(file));
        }
        for (std::size_t i = files.size() - 1; i > 0; --i) {
            perform(studio, "undo");
            ASSERT_EQ(write_scene(studio.workspace().scene()), files[i - 1]);
        }
        EXPECT_FALSE(studio.workspace().document().can_undo() || studio.workspace().document().modified());
        for (std::size_t i = 1; i < files.size(); ++i) {
            perform(studio, "redo");
            ASSERT_EQ(write_scene(studio.workspace().scene()), files[i]);
        }
    }
}

TEST(Editing, ANewSectionOfAPipeIsACopyOfTheLastWhateverItsButtonIsHanded) {
    for (const char* text : {"", "arc"}) {
        Studio studio = settled_studio(load_scene("demo").scene);
        perform(studio, "new");
        perform(studio, "add_pipe");
        const auto sections = [&] {
            return *find_at(studio.workspace().scene().root, {"effectors", 0, "sections"})->list();
        };
        Value::List expected = sections();
        expected.push_back(Value(expected.back()));
        ASSERT_TRUE(set_field(studio, "properties", "sections.add", text));
        EXPECT_TRUE(sections() == expected);
    }
}

TEST(Editing, EveryThingOfEveryBuiltInSceneShowsItsPropertiesAndCanBeRenamedCopiedAndDeleted) {
    for (const BuiltIn& built_in : built_in_scenes()) {
        if (built_in.id.starts_with("showpieces/")) continue;  // too many bodies to go through
        Studio studio(load_scene(built_in.id).scene);
        perform(studio, "edit");
        const std::shared_ptr<const freebody::Setup> setup = studio.workspace().shared_setup();
        for (const EntityId& entity : all_entities(*setup)) {
            SCOPED_TRACE(built_in.id + ": " + name_of(*setup, entity));
            studio.workspace().select({entity});
            ASSERT_TRUE(set_field(studio, "properties", "name", "it's new"))
                << studio.workspace().drafts().begin()->second.cause;
            EXPECT_EQ(*studio.workspace().setup().model, *setup->model);
            for (const char* action : {"duplicate", "delete"}) {
                studio.workspace().select({entity});
                perform(studio, action);
                // A rocket that is mostly fuel has no room for a second tank, nor a taut rope the length to stand
                // aside.
                const std::string said = studio.workspace().message().text;
                if (action == std::string("duplicate") &&
                    (said.find("the fuel is part of the mass") != std::string::npos ||
                     said.find("but the rope's path is") != std::string::npos)) {
                    studio.workspace().say("");
                    continue;
                }
                EXPECT_FALSE(studio.workspace().message().error) << studio.workspace().message().text;
                EXPECT_NE(count_of(studio.workspace().setup(), entity.type), count_of(*setup, entity.type));
                studio.workspace().say("");
                studio.workspace().undo();
            }
            while (studio.workspace().document().can_undo()) studio.workspace().undo();
        }
    }
}

}  // namespace
}  // namespace freebody::test
