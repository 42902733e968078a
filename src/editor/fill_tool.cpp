#include "editor/fill_tool.hpp"

#include <array>
#include <cmath>
#include <memory>
#include <string>
#include <utility>

#include "scene/edit/amend.hpp"
#include "scene/edit/fill.hpp"
#include "scene/limits.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "viewport/picking.hpp"
#include "viewport/pointing.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr const char* tool_id = "fill";

/// To two figures.
double rounded_up(double metres) {
    double step = 1;
    while (100 * step < metres) step *= 10;
    while (10 * step > metres) step /= 10;
    return tidied(step * std::ceil(metres / step));
}

class FillTool final : public Tool {
public:
    FillTool(const Setup& setup, int body) : filling{.body = body, .jumbled = setup.model->bodies[body].active} {
        const Body& given = setup.model->bodies[body];
        base_ = given.pose.position + Vec3{0, bounding_radius(given.shape), 0};
        fit(setup);
    }

    std::string_view id() const override { return tool_id; }

    std::string hint() const override {
        return "Click a surface to stand the region on it, then press Fill. Esc gives up.";
    }

    void click(Workspace& workspace, const Pointer& pointer) override {
        if (const std::optional<Hit> hit = pick_body(workspace, pointer.at)) stand_on(hit->point);
    }

    void draw(Sketch& sketch) const override {
        for (int axis = 0; axis < 3; ++axis) {
            for (int edge = 0; edge < 4; ++edge) {
                Vec3 half = filling.size / 2;
                if (edge % 2 == 1) half[(axis + 1) % 3] *= -1;
                if (edge / 2 == 1) half[(axis + 2) % 3] *= -1;
                Vec3 other = half;
                other[axis] *= -1;
                add_line(sketch, std::array{filling.centre + half, filling.centre + other}, 2.2, sketch.theme.accent);
            }
        }
    }

    /// Until the user gives a size, the region is a cube of cells that holds the copies.
    void fit(const Setup& setup) {
        if (sized_) return;
        int side = 1;
        while (side * side * side < filling.count) ++side;
        const Vec3 room = 1.1 * side * room_for_a_copy(setup.model->bodies[filling.body], filling.jumbled);
        filling.size = {rounded_up(room.x), rounded_up(room.y), rounded_up(room.z)};
        stand_on(base_);
    }

    void set_size(int axis, double metres) {
        if (!(metres > 0)) throw BadInput("a size must be more than 0");
        sized_ = true;
        filling.size[axis] = metres;
        stand_on(base_);
    }

    void stand_on(const Vec3& point) {
        base_ = point;
        filling.centre = base_ + Vec3{0, filling.size.y / 2, 0};
    }

    const Vec3& base() const { return base_; }

    Filling filling;

private:
    Vec3 base_;  ///< m: the middle of the region's floor
    bool sized_ = false;
};

FillTool& tool_of(const Workspace& workspace) { return static_cast<FillTool&>(*workspace.tools().tool); }

void set_count(Workspace& workspace, const std::string& text) {
    const double count = evaluate_value(workspace.setup(), text, dimensions::plain);
    if (!(count >= 1 && count <= static_cast<double>(limits::bodies)) || count != std::floor(count))
        throw BadInput("give a whole number from 1 to 100,000");
    tool_of(workspace).filling.count = static_cast<int>(count);
    tool_of(workspace).fit(workspace.setup());
}

Row vector_row(const std::string& id, const std::string& label, const std::string& help, const Vec3& value,
               void (*set)(FillTool&, int axis, double metres)) {
    Row row{label, {}, true};
    for (int axis = 0; axis < 3; ++axis) {
        const std::string letter(1, "xyz"[axis]);
        Field field = entry_field(id, label, help, format_rounded(tidied(value[axis], length(value)), 4),
                                  [=](Workspace& own, const std::string& text) {
                                      set(tool_of(own), axis, evaluate_value(own.setup(), text, dimensions::length));
                                  });
        field.id += "." + letter;
        field.label += " " + letter;
        field.prefix = letter;
        field.unit = "m";
        row.fields.push_back(std::move(field));
    }
    return row;
}

void fill(Workspace& workspace) {
    const Filling filling = tool_of(workspace).filling;
    EntityId group;
    workspace.edit("Fill a region", [&](Scene& scene) { group = fill_region(scene, workspace.setup(), filling); });
    workspace.show("properties");
    workspace.select({group});
}

bool can_fill(const Workspace& workspace) {
    const std::vector<EntityId>& chosen = workspace.selection();
    return !is_locked(workspace) && chosen.size() == 1 && chosen[0].type == EntityType::body &&
           !is_terrain(workspace.setup().model->bodies[chosen[0].index].shape);
}

void take_or_put_down(Workspace& workspace) {
    if (is_filling(workspace)) return take_tool(workspace, nullptr);
    take_tool(workspace, std::make_shared<FillTool>(workspace.setup(), workspace.selection()[0].index));
    workspace.show(tool_id);
}

}  // namespace

bool is_filling(const Workspace& workspace) { return holds_tool(workspace, tool_id); }

Panel fill_panel(const Workspace& workspace) {
    const FillTool& tool = tool_of(workspace);
    const Filling& filling = tool.filling;
    const auto set_base = [](FillTool& own, int axis, double metres) {
        Vec3 base = own.base();
        base[axis] = metres;
        own.stand_on(base);
    };
    const auto set_jumbled = [](Workspace& own, bool on) {
        tool_of(own).filling.jumbled = on;
        tool_of(own).fit(own.setup());
    };
    Field go = button_field("fill", "Fill", "Add the copies, in a group", fill);
    go.primary = true;
    const Field cancel =
        button_field("cancel", "Cancel", "Add nothing", [](Workspace& own) { take_tool(own, nullptr); });
    return {{{"Copies of " + in_quotes(workspace.setup().names.bodies[filling.body]),
              {{"Count", {entry_field("count", "Count", "How many to add", std::to_string(filling.count), set_count)}},
               vector_row("base", "Base", "The middle of the region's floor", tool.base(), set_base),
               vector_row("size", "Size", "The region's edges", filling.size,
                          [](FillTool& own, int axis, double metres) { own.set_size(axis, metres); }),
               {"",
                {check_field("jumbled", "Jumbled", "Turn each at random, and move it off the grid", filling.jumbled,
                             set_jumbled)}},
               {"", {go, cancel}, true}}}}};
}

Actions fill_actions() {
    return {{.id = tool_id,
             .label = "Fill a region…",
             .help = "Add many copies of the selected body, spread through a box",
             .menu = "Edit/Copies",
             .perform = take_or_put_down,
             .state = [](const Workspace& workspace) {
                 return ActionState{is_filling(workspace) || can_fill(workspace), is_filling(workspace)};
             }}};
}

}  // namespace freebody
