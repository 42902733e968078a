// The force that a body would feel at each point of the plane that it is in.
#include <algorithm>
#include <cmath>

#include "instruments/energy_diagram.hpp"
#include "instruments/marks.hpp"
#include "physics/landscape.hpp"
#include "viewport/sight.hpp"

namespace freebody {
namespace {

constexpr double arrow_spacing = 48;  ///< fine lines
constexpr double full_arrow = 36;     ///< likewise

struct FieldSample {
    Point at;
    Vec3 place;
    Vec3 force;
};

std::vector<FieldSample> sample_field(const Sketch& sketch, int body) {
    const Camera& camera = sketch.frame.camera;
    const Pose& pose = sketch.now.bodies[body].pose;
    const double spacing = std::max(arrow_spacing * sketch.frame.scale, (sketch.area.width + sketch.area.height) / 60);
    const auto columns = static_cast<int>(sketch.area.width / spacing);
    const auto rows = static_cast<int>(sketch.area.height / spacing);
    Landscape landscape(*sketch.setup.model, sketch.now, body);
    std::vector<FieldSample> samples;
    // The axes' numbers are along the left and the bottom.
    for (int row = 0; row + 1 < rows; ++row) {
        for (int column = 1; column < columns; ++column) {
            const Point at{sketch.area.width * (column + 0.5) / columns, sketch.area.height * (row + 0.5) / rows};
            const std::optional<Vec3> place = meet_plane(ray_through(camera, at), pose.position, facing_axis(camera));
            const Vec3 force = place ? landscape.force_at({*place, pose.rotation}) : Vec3{};
            if (force != Vec3{} && is_finite(force)) samples.push_back({at, *place, force});
        }
    }
    return samples;
}

}  // namespace

void draw(const Easel& easel, const FieldPicture& field) {
    Sketch& sketch = easel.sketch;
    const std::optional<int> body = probe_for(easel.workspace, field.body);
    if (!body || !has_parts(*sketch.setup.model, sketch.now)) return;
    std::vector<FieldSample> samples = sample_field(sketch, *body);
    std::sort(samples.begin(), samples.end(),
              [](const FieldSample& a, const FieldSample& b) { return length(a.force) < length(b.force); });
    const std::string& name = sketch.setup.names.bodies[*body];
    const Point corner{sketch.area.width / 2, sketch.area.height};
    if (samples.empty()) return sketch.labels.push_back({corner, {0, -1}, "No field acts on " + name});
    // Near a source there is no bound to it, so the strongest fifth are cut short, and are dark to show it.
    const double full = length(samples[samples.size() * 4 / 5].force);
    ArrowStyle style{{}, with_opacity(sketch.theme.paper, 0.5F), 1.8 * sketch.frame.scale};
    for (const auto& [at, place, force] : samples) {
        const double share = length(force) / full;
        const double metres =
            std::min(share, 1.0) * full_arrow * sketch.frame.scale * pixel_at(sketch.frame.camera, place);
        const std::optional<Point> tip = easel.seen(place + metres / 2 * unit(force));
        style.color = share > 1.001 ? mix(sketch.theme.push, sketch.theme.ink, 0.6F) : sketch.theme.push;
        if (tip && length(*tip - at) > 0.5) add_arrow(sketch.frame.overlay, at + (at - *tip), *tip, style);
    }
    sketch.labels.push_back({corner,
                             {0, -1},
                             "Force on " + name + ": a full arrow is",
                             easel.text(full, "N"),
                             sketch.theme.push,
                             {},
                             true});
}

}  // namespace freebody
