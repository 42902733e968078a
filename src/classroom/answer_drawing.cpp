// What a student's answer adds to the picture: the arrows of a diagram, and the ghost.
#include <algorithm>
#include <cmath>

#include "classroom/quiz.hpp"
#include "viewport/sketch.hpp"
#include "workspace/round_numbers.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr Rgba answer_color = rgb(0xc96f00);
constexpr double unit_arrow = 15;  ///< fine lines, for a size of 1

class AimArrow final : public Drag {
public:
    AimArrow(std::size_t index, const Point& tail, double scale) : index_(index), tail_(tail), scale_(scale) {}

    void move(Workspace& workspace, const Pointer& pointer) override {
        std::vector<ForceArrow> arrows = arrows_in(shown_answer(workspace));
        if (index_ >= arrows.size()) return;
        const Point along = pointer.at - tail_;
        arrows[index_].angle = std::fmod(snapped(std::atan2(-along.y, along.x) * 180 / pi, 5) + 360, 360);
        arrows[index_].size = std::clamp(snapped(length(along) / (unit_arrow * scale_), 0.5), 1.0, 12.0);
        set_draft(workspace, arrows_text(arrows));
    }

private:
    std::size_t index_;
    Point tail_;
    double scale_;
};

}  // namespace

void draw_ghost_bodies(const Workspace& workspace, Sketch& sketch) {
    const std::optional<Ghost>& ghost = workspace.part<Quiz>().ghost;
    if (!ghost || sketch.now.time <= 0) return;
    for (std::size_t n = 0; n < ghost->bodies.size(); ++n) {
        const int body = ghost->bodies[n];
        const Pose pose = ghost_pose(*ghost, n, sketch.now.time);
        const std::optional<Point> at = project(sketch.frame.camera, pose.position);
        if (!at || body >= std::ssize(sketch.setup.model->bodies) || !sketch.setup.looks[body].visible) continue;
        draw_body_as(sketch, body, pose, with_opacity(answer_color, 0.4F));
        const double radius =
            std::clamp(pixels_across(sketch, pose.position, bounding_radius(sketch.setup.model->bodies[body].shape)),
                       5 * sketch.frame.scale, 40 * sketch.frame.scale);
        if (n > 0) continue;
        add_ring(sketch.frame.overlay, *at, radius + 3 * sketch.frame.scale, 2 * sketch.frame.scale, answer_color);
        sketch.labels.push_back({.at = *at,
                                 .away = {0, -1},
                                 .value = workspace.part<Quiz>().ghost_label,
                                 .color = answer_color,
                                 .one_line = true,
                                 .clearance = {radius, radius}});
    }
}

void draw_answer_arrows(const Workspace& workspace, Sketch& sketch) {
    const Question* question = shown_question(workspace);
    const std::optional<AnswerKey>& key = workspace.part<Quiz>().key;
    if (question == nullptr || question->kind != QuestionKind::forces || !key) return;
    const bool open = committed_answer(workspace) == nullptr;
    const std::optional<Point> tail = project(sketch.frame.camera, sketch.now.bodies.at(question->body).pose.position);
    if (!tail || (!open && !workspace.part<Quiz>().bare) || (!open && std::abs(sketch.now.time - key->time) > 1e-9))
        return;
    const double scale = sketch.frame.scale;
    const std::vector<ForceArrow> arrows = arrows_in(shown_answer(workspace));
    for (std::size_t i = 0; i < arrows.size(); ++i) {
        const Point way{std::cos(arrows[i].angle * pi / 180), -std::sin(arrows[i].angle * pi / 180)};
        const Point tip = *tail + std::min(arrows[i].size, 12.0) * unit_arrow * scale * way;
        add_arrow(sketch.frame.overlay, *tail, tip, {answer_color, sketch.theme.card, 4 * scale});
        add_line_points(sketch.arrow_points, *tail, tip, 5 * scale);
        sketch.labels.push_back({.at = tip,
                                 .away = way,
                                 .value = std::string(force_name(arrows[i].word).label),
                                 .color = sketch.theme.ink,
                                 .one_line = true,
                                 .clearance = {10 * scale, 10 * scale}});
        if (!open) continue;
        const std::string id = "arrow " + std::to_string(i);
        add_ring(sketch.frame.overlay, tip, 11 * scale, (sketch.hot_knob == id ? 3 : 1.5) * scale, sketch.theme.accent);
        sketch.knobs.push_back(
            {id, {tip}, "Drag to aim it and size it", [=](Workspace& /*unused*/, const Pointer& /*unused*/) {
                 return std::make_unique<AimArrow>(i, *tail, scale);
             }});
    }
    sketch.frame.overlay.emplace_back(disc_patch(*tail, 4.5 * scale, sketch.theme.ink));
}

}  // namespace freebody
