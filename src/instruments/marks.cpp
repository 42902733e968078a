#include "instruments/marks.hpp"

#include <algorithm>

#include "instruments/instruments.hpp"
#include "lab/figures.hpp"
#include "math/overloaded.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {

std::string Easel::text(double value, const std::string& unit) const {
    return reading_text(value, unit, sketch.setup.view.figures);
}

std::optional<Point> Easel::seen(const Vec3& point) const {
    const Camera& camera = sketch.frame.camera;
    const auto at = project(camera, point);
    return at && length(*at) < 8.0 * (camera.width + camera.height) ? at : std::nullopt;
}

Marks draw_instruments(const Workspace& workspace, Sketch& sketch) {
    Marks marks;
    const std::vector<Instrument>& all = instruments_of(sketch.setup).all;
    // Arrows go over paths and gauges.
    for (const bool arrows : {false, true}) {
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (std::holds_alternative<ForceDiagram>(all[i]) != arrows) continue;
            const Easel easel{workspace, sketch, marks, i, workspace.part<Instruments>().recording.get()};
            std::visit([&](const auto& instrument) { draw(easel, instrument); }, all[i]);
        }
    }
    return marks;
}

double force_arrow_reach(const Workspace& workspace) {
    const Rectangle area = card_area_of(workspace).scene;
    const double scale = scale_of(workspace.viewpoint());
    return std::clamp(std::min(0.2 * area.height, 0.24 * area.width), 46 * scale, 130 * scale);
}

std::vector<Vec3> points_to_keep_in_view(const Workspace& workspace, double pixel) {
    // The view has a margin of its own, which the rest of an arrow may use.
    const double arrow = 0.85 * force_arrow_reach(workspace) * pixel;
    const Model& model = *workspace.setup().model;
    std::vector<Vec3> points;
    const auto add_fixed = [&](const Anchor& anchor) {
        if (anchor.body == the_world) points.push_back(anchor.at);
    };
    const auto add_arrows = [&](const ForceDiagram& diagram) {
        for (const int body : diagram.in_scene ? bodies_of(workspace, diagram) : std::vector<int>{}) {
            const Extent& travel = workspace.overview().travels[body];
            points.push_back(travel.low + arrow * unit(model.world.gravity));
            points.push_back(travel.high - 0.8 * arrow * unit(model.world.gravity));
        }
    };
    for (const Instrument& instrument : instruments_of(workspace.setup()).all) {
        std::visit(
            Overloaded{add_arrows,
                       [&](const Ruler& ruler) { std::for_each(ruler.ends.begin(), ruler.ends.end(), add_fixed); },
                       [&](const Protractor& protractor) { add_fixed(protractor.at); },
                       [&](const Photogate& gate) { points.push_back(gate.position); },
                       [&](const PressureProbe& probe) { add_fixed(probe.at); }, [](const auto&) {}},
            instrument);
    }
    return points;
}

Vec3 point_of(const Anchor& anchor, const Snapshot& now) {
    return anchor.body == the_world ? anchor.at : to_world(now.bodies[anchor.body].pose, anchor.at);
}

Rgba in_theme(const Theme& theme, std::uint32_t color) {
    return theme.dark ? mix(rgb(color), rgb(0xffffff), 0.38F) : rgb(color);
}

}  // namespace freebody
