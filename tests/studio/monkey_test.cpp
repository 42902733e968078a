// A seeded monkey does all that a shell can do to the studio: 20,000 actions in all. Nothing may crash, hang, throw
// past the studio, or leave the user with a scene that cannot be saved and opened again.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <deque>
#include <map>
#include <random>

#include "charts/chart_input.hpp"
#include "lab/chart.hpp"
#include "render/frame.hpp"
#include "scene/number.hpp"
#include "studio/features.hpp"
#include "studio/file_actions.hpp"
#include "studio/outliner.hpp"
#include "studio/studio.hpp"
#include "studio/timeline.hpp"
#include "viewport/framing.hpp"
#include "viewport/pointing.hpp"
#include "workspace/actions.hpp"
#include "workspace/document.hpp"
#include "workspace/files.hpp"
#include "workspace/panel.hpp"
#include "workspace/playback.hpp"
#include "workspace/request.hpp"
#include "workspace/task.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody::test {
namespace {

constexpr int actions_each = 1000;
constexpr std::array docks{Dock::right, Dock::bottom, Dock::page, Dock::dialog};

class Monkey {
public:
    Monkey(const std::string& home, int seed) : home_(home), dice_(seed), studio_(load_scene(home).scene, {}, home) {
        resize_view(studio_.workspace(), 800, 500);
        files_["data.csv"] = "t (s),x (m)\n0,0\n1,2.1\n2,3.9\n3,6.2\n";
        files_["phone.zip"] = "t:1, d:2 ± 0.1\nt:2, d:4 ± 0.2\n";
        files_["model.obj"] = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3\nf 1 4 2\n";
    }

    void act() {
        const int choice = below(100);
        if (choice < 1) go_home();
        if (choice < 35) use_an_action();
        if (choice >= 35 && choice < 65) use_a_field();
        if (choice >= 65 && choice < 85) use_the_pointer();
        if (choice >= 85 && choice < 92) use_the_outliner();
        if (choice >= 92) use_the_rest();
        studio_.settle();
        studio_.tick(0.05);
        work_a_little();
        for (Request& request : studio_.take_requests()) std::visit([&](auto& what) { serve(what); }, request.what);
        studio_.settle();
        if (choice % 10 == 0) studio_.keep();
        look();
    }

    void expect_work_is_safe() const {
        const Scene& own = studio_.workspace().own_document().scene();
        EXPECT_NO_THROW(compile(read_scene(write_scene(own)).scene));
    }

    std::string latest() const {
        std::string all;
        for (const std::string& line : diary_) all += line + "\n";
        return all;
    }

private:
    int below(std::size_t count) { return static_cast<int>(dice_() % count); }
    double share() { return static_cast<double>(dice_()) / 0x1p32; }

    template <class List>
    const auto& one_of(const List& list) {
        return list[below(list.size())];
    }

    void note(const std::string& what) {
        diary_.push_back(what);
        if (diary_.size() > 12) diary_.pop_front();
        if (std::getenv("FREEBODY_VERBOSE") != nullptr) std::cerr << what << '\n';
    }

    void go_home() {
        note("open " + home_);
        studio_.workspace().attempt([&] { open_built_in(studio_.workspace(), home_); });
    }

    void use_an_action() {
        std::vector<Action> enabled;
        for (const ActionInfo& info : all_actions()) {
            if (state_of(studio_.workspace(), info).enabled) enabled.push_back(info.id);
        }
        const Action action = one_of(enabled);
        note(action);
        perform(studio_, action);
    }

    std::string typed() {
        static const std::vector<std::string> texts{"",         " ",
                                                    "0",        "-1",
                                                    "1",        "2.5",
                                                    "0,3",      "7",
                                                    "45",       "1e-9",
                                                    "1e9",      "1e400",
                                                    "3 kg",     "20 cm",
                                                    "30°",      "t",
                                                    "g",        "1/0",
                                                    "sqrt(-1)", "sin(t)",
                                                    "t^2",      "x",
                                                    "Zoë <b>",  "'",
                                                    "=1+1",     "energy.kinetic",
                                                    "true",     "#ff0000"};
        const std::vector<std::string>& bodies = studio_.workspace().setup().names.bodies;
        if (bodies.empty() || below(5) > 0) return one_of(texts);
        const std::string body = one_of(bodies);
        return body + one_of(std::array{"", ".x", ".speed", ".y < 0", " stops"});
    }

    std::string input_for(const Field& field) {
        if (!field.choices.empty() && (field.control != Control::entry || below(2) == 0))
            return one_of(field.choices).value;
        switch (field.control) {
            case Control::check:
                return field.value == "true" ? "false" : "true";
            case Control::color:
                return "#3080c0";
            case Control::slider:
                return format_number(field.min + share() * (field.max - field.min));
            case Control::table:
                return std::to_string(below(4));
            case Control::chart:
                return text_of(ChartInput{static_cast<ChartInput::Act>(below(3)), {2 * share(), 4 * share() - 2}});
            case Control::entry:
            case Control::paragraph:
                return typed();
            default:
                return "";
        }
    }

    void use_a_field() {
        std::vector<std::pair<std::string_view, Field>> fields;
        for (const Dock dock : docks) {
            const std::string_view id = studio_.workspace().shown_in(dock);
            if (id.empty()) continue;
            for (const Section& section : panel_of(studio_.workspace(), id).sections) {
                for (const freebody::Row& row : section.rows) {
                    for (const Field& field : row.fields) {
                        if (field.set && field.enabled) fields.emplace_back(id, field);
                    }
                }
            }
        }
        if (fields.empty()) return use_the_rest();
        const auto& [panel, field] = one_of(fields);
        const std::string text = input_for(field);
        note(std::string(panel) + "/" + field.id + " = " + text);
        set_field(studio_, panel, field.id, text);
    }

    /// Half the time on a body, where there is most to go wrong.
    Point somewhere() {
        const auto& bodies = studio_.workspace().playback().now().bodies;
        const Point anywhere{900 * share() - 50, 600 * share() - 50};
        if (bodies.empty() || below(2) == 0) return anywhere;
        const std::optional<Point> seen = project(camera_of(studio_.workspace()), one_of(bodies).pose.position);
        return seen && length(*seen) < 2000 ? *seen + Point{30 * share() - 15, 30 * share() - 15} : anywhere;
    }

    /// A press may stay down while keys are pressed and fields change.
    void use_the_pointer() {
        note("pointer");
        if (!held_) {
            held_ = Pointer{somewhere(), static_cast<PointerButton>(std::max(below(8) - 5, 0)), below(6) == 0,
                            below(6) == 0};
            move_pointer(studio_.workspace(), *held_);
            press_pointer(studio_.workspace(), *held_);
        }
        for (int moves = below(3); moves > 0; --moves) {
            held_->at = somewhere();
            move_pointer(studio_.workspace(), *held_);
        }
        if (below(6) == 0) return;
        below(10) == 0 ? cancel_pointer(studio_.workspace()) : release_pointer(studio_.workspace(), *held_);
        held_.reset();
    }

    void use_the_outliner() {
        const std::vector<OutlineRow> rows = outline_of(studio_.workspace());
        if (rows.empty()) return use_an_action();
        const EntityId first = one_of(rows).entity;
        const EntityId second = one_of(rows).entity;
        const int choice = below(6);
        note("outliner " + std::to_string(choice) + " " + name_of(studio_.workspace().setup(), first));
        studio_.workspace().attempt([&] {
            if (choice == 0) rename_row(studio_.workspace(), first, typed());
            if (choice == 1) move_under(studio_.workspace(), second);
            if (choice > 1)
                studio_.workspace().select(choice == 2 && first != second ? std::vector{first, second}
                                                                          : std::vector{first});
        });
    }

    void use_the_rest() {
        const int choice = below(8);
        note("other " + std::to_string(choice));
        if (choice == 0) turn_wheel(studio_.workspace(), {somewhere()}, 8 * share() - 4);
        if (choice == 1) scrub(studio_.workspace(), share() * studio_.workspace().playback().duration());
        if (choice == 2) studio_.workspace().hide(one_of(docks));
        if (choice == 3 && !files_.empty())
            studio_.workspace().attempt(
                [&] { drop_file(studio_.workspace(), std::next(files_.begin(), below(files_.size()))->first); });
        const PanelInfo& panel = one_of(all_panels());
        if (choice > 3 && is_available(studio_.workspace(), panel)) studio_.workspace().show(panel.id);
    }

    /// A few pieces of each task, so that actions come while work is half done.
    void work_a_little() {
        const auto tasks = studio_.tasks();
        for (const auto& [name, task] : tasks) {
            int pieces = 4;
            bool done = true;
            std::string trouble;
            try {
                done = task->advance([&] { return --pieces > 0; });
            } catch (const BadInput& bad) {
                trouble = in_a_sentence(bad);
            }
            studio_.slice_ended(task, done, trouble);
        }
    }

    void serve(ReadFile& request) {
        auto file = request.path.empty() ? std::next(files_.begin(), below(files_.size())) : files_.find(request.path);
        if (file != files_.end()) {
            std::vector<NamedText> texts{{"", file->second}};
            if (file->first.ends_with(".zip")) texts = {{"a.csv", file->second}, {"b.csv", files_["data.csv"]}};
            studio_.workspace().attempt([&] { hand_over(request, studio_.workspace(), file->first, texts); });
        } else if (request.otherwise) {
            studio_.workspace().attempt([&] { request.otherwise(studio_.workspace(), "there is no such file"); });
        }
    }

    void serve(WriteFile& request) {
        const std::string path = request.path.empty() ? request.suggested : request.path;
        files_[path] = request.bytes;
        if (request.then) studio_.workspace().attempt([&] { request.then(studio_.workspace(), path); });
    }

    void serve(Photograph& request) {
        studio_.workspace().attempt([&] { request.then(studio_.workspace(), "\x89PNG"); });
    }

    void serve(ClipPicture& request) {
        studio_.workspace().attempt([&] { request.then(studio_.workspace(), request.last ? "GIF89a" : ""); });
    }

    void serve(Ask& request) {
        studio_.workspace().attempt([&] { request.then(studio_.workspace(), below(request.answers.size())); });
    }

    void serve(PasteText& request) {
        studio_.workspace().attempt([&] { request.then(studio_.workspace(), clipboard_); });
    }

    void serve(CopyText& request) { clipboard_ = request.text; }

    template <class Other>
    void serve(Other& /*needs no answer*/) {}

    /// All that a shell asks for after a change.
    void look() const {
        const Frame frame = studio_.frame();
        ASSERT_TRUE(is_finite(frame.camera.pose.position) && frame.camera.focus > 0);
        ASSERT_EQ(studio_.workspace().playback().now().bodies.size(), studio_.workspace().setup().model->bodies.size());
        timeline_of(studio_.workspace());
        hint_of(studio_.workspace());
        for (const Dock dock : docks) {
            if (!studio_.workspace().shown_in(dock).empty())
                panel_of(studio_.workspace(), studio_.workspace().shown_in(dock));
        }
    }

    std::string home_;
    std::mt19937 dice_;
    Studio studio_;
    std::optional<Pointer> held_;
    std::map<std::string, std::string> files_;
    std::string clipboard_;
    std::deque<std::string> diary_;
};

/// Each starts from a scene of its own: of five, one in the editor, two in labs, one in a puzzle, one on the island.
std::string home_for(int seed) {
    const std::string prefix = std::array{"demo", "labs/", "problems/", "puzzles/", "island"}[seed % 5];
    std::vector<BuiltIn> scenes = built_in_scenes();
    std::erase_if(scenes, [&](const BuiltIn& scene) { return !scene.id.starts_with(prefix); });
    return scenes[static_cast<std::size_t>(seed) * 7 % scenes.size()].id;
}

void let_loose(int seed) {
    Monkey monkey(home_for(seed), seed);
    for (int action = 0; action < actions_each && !testing::Test::HasFailure(); ++action) {
        EXPECT_NO_THROW(monkey.act());
        if (action % 50 == 49) monkey.expect_work_is_safe();
        EXPECT_FALSE(testing::Test::HasFailure()) << "seed " << seed << ", action " << action << ", after:\n"
                                                  << monkey.latest();
    }
}

class Monkeys : public testing::TestWithParam<int> {};

TEST_P(Monkeys, BreakNothing) {
    const char* first = std::getenv("FREEBODY_SEED");
    const int seed = GetParam() + (first != nullptr ? std::stoi(first) : 0);
    // More rounds, not more tests: CTest keeps its list of tests from one run to the next.
    const int rounds = std::getenv("FREEBODY_FULL") != nullptr ? 4 : 1;
    for (int round = 0; round < rounds; ++round) let_loose(seed + 5 * round);
}

INSTANTIATE_TEST_SUITE_P(Seeded, Monkeys, testing::Range(0, 5));

}  // namespace
}  // namespace freebody::test
