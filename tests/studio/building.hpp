// Someone who builds in the editor, seen from the side.
#pragma once

#include <gmock/gmock.h>

#include <cmath>

#include "lab/sensing.hpp"
#include "scene/edit/entities.hpp"
#include "studio/controls.hpp"
#include "studio/features.hpp"
#include "studio/scenes.hpp"
#include "viewport/pointing.hpp"
#include "workspace/panel.hpp"

namespace freebody::test {

class Building : public testing::Test {
protected:
    void open(const std::string& members) {
        studio_ = studio_of(members);
        press("edit");
        press("lock_side");
        studio_->finish_tasks();
    }

    Workspace& workspace() { return studio_->workspace(); }
    EntityId entity(const std::string& name) { return entity_named(workspace().setup(), name).value(); }
    const Pose& start_of(const std::string& name) { return placement_of(workspace().setup(), entity(name)).pose; }
    Point pixel_of(const Vec3& place) { return project(camera_of(workspace()), place).value(); }

    void press(const char* action) {
        perform(*studio_, action);
        EXPECT_FALSE(workspace().message().error) << workspace().message().text;
    }

    void select(const std::vector<std::string>& names) {
        std::vector<EntityId> entities;
        entities.reserve(names.size());
        for (const std::string& name : names) entities.push_back(entity(name));
        workspace().select(entities);
    }

    void type(const std::string& name, const char* field, const std::string& text) {
        select({name});
        EXPECT_TRUE(set_field(*studio_, "properties", field, text)) << field;
    }

    void drag_between(const Point& from, const Point& to) {
        press_pointer(workspace(), {from});
        move_pointer(workspace(), {from + Point{30, 30}});
        release_pointer(workspace(), {to});
        EXPECT_FALSE(workspace().message().error) << workspace().message().text;
        studio_->finish_tasks();
    }

    void drag(const std::string& name, const Vec3& to) {
        studio_->finish_tasks();
        select({name});
        drag_between(pixel_of(workspace().playback().now().bodies[entity(name).index].pose.position), pixel_of(to));
    }

    /// A few pixels off, as a hand is.
    void click_near(const Vec3& place) {
        const Pointer pointer{pixel_of(place) + Point{3, -2}};
        press_pointer(workspace(), pointer);
        release_pointer(workspace(), pointer);
        EXPECT_FALSE(workspace().message().error) << workspace().message().text;
        studio_->finish_tasks();
    }

    double reading(const char* formula) {
        std::vector<double> slots;
        return sense(workspace().setup(), parse_column(workspace().setup(), formula), workspace().playback().now(),
                     slots);
    }

    void tie(const std::vector<std::string>& names) {
        select(names);
        press("add_rope");
    }

    Field field(const char* id) {
        const Panel panel = panel_of(workspace(), "properties");
        const Field* found = find_field(panel, id);
        EXPECT_NE(found, nullptr) << id;
        return found != nullptr ? *found : Field{};
    }

    /// m/s², on average over the first fifth of a second.
    double rise_of(const std::string& name) {
        scrub_to(*studio_, 0.2);
        const double rate = workspace().playback().now().bodies[entity(name).index].velocity.y / 0.2;
        scrub_to(*studio_, 0);
        return rate;
    }

    double parameter(const std::string& name) {
        for (const Parameter& each : workspace().setup().parameters) {
            if (each.name == name) return each.value;
        }
        return std::nan("");
    }

    Studio& studio() { return *studio_; }

private:
    std::optional<Studio> studio_;
};

}  // namespace freebody::test
