#include "game/workshop.hpp"

#include <algorithm>
#include <cmath>

#include "game/game.hpp"
#include "puzzle/homing.hpp"
#include "scene/edit/amend.hpp"
#include "scene/edit/stroke.hpp"
#include "scene/number.hpp"
#include "viewport/pen.hpp"
#include "viewport/pointing.hpp"
#include "viewport/sight.hpp"
#include "workspace/document.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr double degree_step = pi / 180;

const Sitting& sitting_of(const Workspace& workspace) { return workspace.part<Sitting>(); }
bool turns(const PlacedPart& part) { return part.kind != PartKind::magnet && part.kind != PartKind::repeller; }
double place_step(const Workspace& workspace) { return round_step(workspace.overview().extent.size() / 250); }

void change_part(Workspace& workspace, std::size_t index, const std::function<void(PlacedPart&)>& change) {
    Plan plan = sitting_of(workspace).plan;
    PlacedPart& part = plan.parts.at(index);
    change(part);
    const Vec3 place = workspace.overview().extent.nearest(part.position);
    part.position = {tidied(place.x), tidied(place.y), 0};
    part.angle = std::remainder(part.angle, 2 * pi);
    as_own_work(workspace, [&] { set_plan(workspace, std::move(plan), index); });
}

void add_part(Workspace& workspace, const PlacedPart& part) {
    Plan plan = sitting_of(workspace).plan;
    plan.parts.push_back(part);
    const std::size_t last = plan.parts.size() - 1;
    set_plan(workspace, std::move(plan), last);
}

/// High in the middle, and beside any that are there still.
void take_from_bin(Workspace& workspace, PartKind kind) {
    const Extent& stage = workspace.overview().extent;
    const std::vector<PlacedPart>& parts = sitting_of(workspace).plan.parts;
    const double step = place_step(workspace);
    Vec3 place{snapped(stage.centre().x, step), snapped(0.25 * stage.low.y + 0.75 * stage.high.y, step), 0};
    const auto crowds = [&](const PlacedPart& other) { return length(other.position - place) < 15 * step; };
    while (std::any_of(parts.begin(), parts.end(), crowds)) place += 20 * step * Vec3{1, -0.5, 0};
    take_tool(workspace, nullptr);
    add_part(workspace, {kind, place});
}

void remove_part(Workspace& workspace, std::size_t index) {
    Plan plan = sitting_of(workspace).plan;
    plan.parts.erase(plan.parts.begin() + static_cast<std::ptrdiff_t>(index));
    as_own_work(workspace, [&] { set_plan(workspace, std::move(plan), std::nullopt); });
}

void add_ink(Workspace& workspace, const PenShape& shape) {
    const double left = ink_left(*workspace.setup().level, sitting_of(workspace).plan);
    if (ink_of(shape) > left) {
        throw BadInput("that takes " + format_rounded(ink_of(shape), 2) + " m of ink, and " + format_rounded(left, 2) +
                       " m is left; draw less, or remove a line");
    }
    const Vec3 middle = shape.closed            ? -figure_of({&shape.path, 1}).origin
                        : shape.path.size() > 2 ? shape.path[shape.path.size() / 2].to
                                                : (shape.path[0].to + shape.path[1].to) / 2;
    const Vec3 place{snapped(middle.x, place_step(workspace)), snapped(middle.y, place_step(workspace)), 0};
    add_part(workspace, {PartKind::ink, place, 0, shifted(shape, -place)});
}

class CarryPart final : public Drag {
public:
    CarryPart(const Workspace& workspace, std::size_t index, const Pointer& pressed, bool turning)
        : index_(index),
          before_(sitting_of(workspace).plan.parts[index]),
          camera_(camera_of(workspace)),
          held_(place_under(pressed)),
          turning_(turning) {}

    void move(Workspace& workspace, const Pointer& pointer) override {
        const Vec3 place = place_under(pointer);
        const Vec3 to = before_.position + place - held_;
        const double step = place_step(workspace);
        change_part(workspace, index_, [&](PlacedPart& part) {
            if (turning_)
                part.angle =
                    snapped(before_.angle + turn_between(held_ - part.position, place - part.position), degree_step);
            if (!turning_) part.position = {snapped(to.x, step), snapped(to.y, step), 0};
        });
    }
    void cancel(Workspace& workspace) override {
        change_part(workspace, index_, [&](PlacedPart& part) { part = before_; });
    }

private:
    Vec3 place_under(const Pointer& pointer) const {
        return meet_plane(ray_through(camera_, pointer.at), {}, {0, 0, 1}).value_or(before_.position);
    }

    std::size_t index_;
    PlacedPart before_;
    Camera camera_;
    Vec3 held_;
    bool turning_;
};

void add_button_disc(Sketch& sketch, const Point& at, double radius, const Rgba& color) {
    sketch.frame.overlay.emplace_back(disc_patch(at, radius + 1.5 * sketch.frame.scale, rgb(0xffffff)));
    sketch.frame.overlay.emplace_back(disc_patch(at, radius, color));
}

/// For the part in hand: a knob to turn it by, and a cross to remove it.
void draw_part_handles(const PlacedPart& part, std::size_t index, const Point& at, Sketch& sketch) {
    const double scale = sketch.frame.scale;
    const Point way{std::cos(part.angle), -std::sin(part.angle)};
    Overlay& overlay = sketch.frame.overlay;
    if (turns(part)) {
        const Point end = at + 74 * scale * way;
        add_dashes(overlay, at, end, 2 * scale, sketch.theme.accent);
        add_button_disc(sketch, end, 9 * scale, sketch.theme.accent);
        add_ring(overlay, end, 4.5 * scale, 1.6 * scale, rgb(0xffffff));
        sketch.knobs.push_back({"turn", {end}, "Drag to turn it", [index](Workspace& own, const Pointer& pressed) {
                                    return std::make_unique<CarryPart>(own, index, pressed, true);
                                }});
        sketch.labels.push_back({.at = end,
                                 .away = way,
                                 .value = format_rounded(part.angle * 180 / pi, 3) + "°",
                                 .color = sketch.theme.accent,
                                 .one_line = true});
    }
    const Point cross = at + 46 * scale * Point{way.y - 0.5 * way.x, -way.x - 0.5 * way.y};
    add_button_disc(sketch, cross, 9 * scale, sketch.theme.bad);
    for (const double lean : {-4.0, 4.0})
        add_path(overlay, std::array{cross - scale * Point{4, lean}, cross + scale * Point{4, lean}}, 2 * scale,
                 rgb(0xffffff));
    sketch.knobs.push_back(
        button_knob("remove", {cross}, "Put it back in the bin", [index](Workspace& own) { remove_part(own, index); }));
}

void draw_hint_circles(const Workspace& workspace, Sketch& sketch) {
    const Setup& level = *workspace.own_document().setup();
    for (const PlacedPart& part : rough_try(level).plan.parts) {
        const std::optional<Point> at = project(sketch.frame.camera, part.position);
        if (!at) continue;
        const double radius = pixels_across(sketch, part.position, hint_radius(level));
        sketch.frame.overlay.emplace_back(disc_patch(*at, radius, with_opacity(sketch.theme.caution, 0.16F)));
        add_ring(sketch.frame.overlay, *at, radius, 1.5 * sketch.frame.scale, sketch.theme.caution);
        sketch.labels.push_back({.at = *at + Point{0, radius},
                                 .away = {0, 1},
                                 .value = word_of(part.kind) + "?",
                                 .color = sketch.theme.ink,
                                 .one_line = true});
    }
}

Row part_row(const PlacedPart& part, std::size_t index) {
    const auto number = [&](const std::string& id, double value, const Dimension& dimension,
                            double& (*slot)(PlacedPart&)) {
        const Setter set = [=](Workspace& own, const std::string& text) {
            const double typed = number_in(own.setup(), value_from_text(text), dimension);
            change_part(own, index, [&](PlacedPart& each) { slot(each) = typed; });
        };
        Field field = entry_field("part " + id, "The part's " + id, "The arrow keys move it, and with Shift turn it",
                                  format_rounded(value, 4), set);
        (id == "angle" ? field.unit : field.prefix) = id == "angle" ? "°" : id;
        return field;
    };
    Row row{
        "",
        {number("x", part.position.x, dimensions::length, [](PlacedPart& each) -> double& { return each.position.x; }),
         number("y", part.position.y, dimensions::length,
                [](PlacedPart& each) -> double& { return each.position.y; })}};
    if (turns(part))
        row.fields.push_back(number("angle", part.angle * 180 / pi, dimensions::angle,
                                    [](PlacedPart& each) -> double& { return each.angle; }));
    row.fields.push_back(
        icon_field("remove", "Remove the " + word_of(part.kind), "Put it back in the bin", "delete",
                   [index](Workspace& own, const std::string& /*unused*/) { remove_part(own, index); }));
    return row;
}

}  // namespace

void nudge_part(Workspace& workspace, int axis, int steps) {
    if (!sitting_of(workspace).in_hand) return;
    change_part(workspace, *sitting_of(workspace).in_hand, [&](PlacedPart& part) {
        axis == 2 ? part.angle -= steps * degree_step : part.position[axis] += steps * place_step(workspace);
    });
}

void draw_parts(const Workspace& workspace, Sketch& sketch, std::vector<Rectangle>& taken) {
    const Sitting& sitting = sitting_of(workspace);
    if (sitting.hints >= 2) draw_hint_circles(workspace, sketch);
    if (sitting.phase == Sitting::Phase::flying || sitting.moment) return;
    for (std::size_t i = 0; i < sitting.plan.parts.size(); ++i) {
        const PlacedPart& part = sitting.plan.parts[i];
        const std::optional<Point> at = project(sketch.frame.camera, part.position);
        if (!at) continue;
        const std::string id = "part " + std::to_string(i);
        const double radius = 21 * sketch.frame.scale;
        const bool lit = sitting.in_hand == i || sketch.hot_knob == id;
        add_ring(sketch.frame.overlay, *at, radius, (lit ? 3 : 1.5) * sketch.frame.scale,
                 with_opacity(sketch.theme.accent, lit ? 0.95F : 0.55F));
        taken.push_back(grown({*at}, radius));
        const auto start = [i](Workspace& own, const Pointer& pressed) {
            own.part<Sitting>().in_hand = i;
            return std::make_unique<CarryPart>(own, i, pressed, false);
        };
        sketch.knobs.push_back(
            {id, path_over_disc(*at, radius), "Drag to move the " + word_of(part.kind), start, true});
        if (sitting.in_hand == i) draw_part_handles(part, i, *at, sketch);
    }
}

Section bin_section(const Workspace& workspace) {
    constexpr std::array icons{"fan", "magnet", "magnet", "pad", "ramp"};
    const Level& level = *workspace.setup().level;
    const Sitting& sitting = sitting_of(workspace);
    std::vector<Field> buttons;
    for (const Level::Stock& stock : level.bin) {
        const int left = parts_left(level, sitting.plan, stock.kind);
        Field& button = buttons.emplace_back(
            button_field("bin " + word_of(stock.kind), capitalised(word_of(stock.kind)) + " × " + std::to_string(left),
                         "Take one from the bin, and drag it into place",
                         [kind = stock.kind](Workspace& own) { take_from_bin(own, kind); }));
        button.icon = icons.at(static_cast<std::size_t>(stock.kind));
        button.enabled = left > 0;
    }
    if (level.ink > 0) {
        Field& pen = buttons.emplace_back(action_field(workspace, "ink"));
        pen.label = "Pen: " + format_rounded(std::floor(10 * ink_left(level, sitting.plan)) / 10) + " m";
        pen.icon = "pen";
    }
    Section section;
    if (level.ink > 0 && !level.bin.empty())
        section.rows.push_back(note_row("costs", "A part costs 1, and so does a meter of ink."));
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        buttons[i].value = "labelled";
        if (i % 2 == 0) section.rows.push_back({.even = true});
        section.rows.back().fields.push_back(buttons[i]);
    }
    if (sitting.in_hand) section.rows.push_back(part_row(sitting.plan.parts[*sitting.in_hand], *sitting.in_hand));
    return section;
}

Actions workshop_actions() {
    const auto has_parts = [](const Workspace& s) { return ActionState{!sitting_of(s).plan.parts.empty()}; };
    const auto next_part = [](Workspace& s) {
        Sitting& sitting = s.part<Sitting>();
        sitting.in_hand = sitting.in_hand ? (*sitting.in_hand + 1) % sitting.plan.parts.size() : 0;
    };
    return {{"ink",
             "Pen",
             "In a workshop: draw a line or a shape for the ball to run on",
             "Puzzle/Workshop",
             {},
             [](Workspace& s) {
                 take_pen(s, {"ink", "Draw a line or a shape", add_ink});
             },
             [](const Workspace& s) {
                 return ActionState{s.setup().level->ink > 0, holds_tool(s, "ink")};
             },
             true},
            {"next_part",
             "Next part",
             "In a workshop: take the next part in hand",
             "Puzzle/Workshop",
             {"Shift+Down"},
             next_part,
             has_parts},
            {"remove_part",
             "Remove the part",
             "In a workshop: put the part in hand back in the bin",
             "Puzzle/Workshop",
             {"Delete", "Backspace"},
             [](Workspace& s) { remove_part(s, *sitting_of(s).in_hand); },
             [](const Workspace& s) { return ActionState{sitting_of(s).in_hand.has_value()}; }}};
}

}  // namespace freebody
