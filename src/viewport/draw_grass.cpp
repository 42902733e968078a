// Grass grows on a lawn's level faces wherever no other face of the same scenery lies over them. The lawn is cut into
// patches, and each is sown as thickly as its nearness needs.
#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <memory>
#include <mutex>
#include <utility>

#include "math/scramble.hpp"
#include "viewport/draw_scenery.hpp"
#include "viewport/draw_weather.hpp"

namespace freebody {
namespace {

constexpr int patches_a_side = 8;
constexpr int fewest_tufts = 70;  // in a patch
constexpr int blades_a_tuft = 3;

struct Plot {
    std::array<Vec3, 3> corners;
    bool is_lawn = false;
};

struct Bed {
    Extent extent;
    std::vector<Plot> plots;
    std::array<std::optional<FittedMesh>, 3> sown;  ///< each four times as thick as the one before
};

struct Meadow {
    std::weak_ptr<const Surface> surface;
    Vec3 scale;
    double blade = 0;  ///< m tall
    std::vector<Bed> beds;
};

std::vector<Plot> level_faces(const Prop& prop) {
    std::vector<Plot> plots;
    const Mat3 stretch = diagonal(prop.scale);
    for (std::size_t part = 0; part < prop.mesh.colors.size(); ++part) {
        const std::vector<Vec3>& corners = prop.mesh.surface->parts[part].corners;
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            const std::array placed{stretch * corners[i], stretch * corners[i + 1], stretch * corners[i + 2]};
            if (unit(cross(placed[1] - placed[0], placed[2] - placed[0])).y > 0.8)
                plots.push_back({placed, !prop.mesh.colors[part]});
        }
    }
    return plots;
}

Meadow meadow_of(const Prop& prop) {
    const std::vector<Plot> plots = level_faces(prop);
    Extent whole;
    for (const Plot& plot : plots) {
        for (const Vec3& corner : plot.corners) whole.add(corner);
    }
    Meadow meadow{prop.mesh.surface, prop.scale, std::min(0.36, whole.size() / 60)};
    const Vec3 step = (whole.high - whole.low) / patches_a_side;
    for (int i = 0; i < patches_a_side * patches_a_side && !plots.empty(); ++i) {
        const int row = i / patches_a_side;
        const Vec3 low = whole.low + Vec3{step.x * (i % patches_a_side), 0, step.z * row};
        Bed bed{{low, {low.x + step.x, whole.high.y, low.z + step.z}}};
        std::copy_if(plots.begin(), plots.end(), std::back_inserter(bed.plots), [&](const Plot& plot) {
            const auto& [a, b, c] = plot.corners;
            return std::max({a.x, b.x, c.x}) >= low.x && std::min({a.x, b.x, c.x}) <= low.x + step.x &&
                   std::max({a.z, b.z, c.z}) >= low.z && std::min({a.z, b.z, c.z}) <= low.z + step.z;
        });
        if (!bed.plots.empty()) meadow.beds.push_back(std::move(bed));
    }
    return meadow;
}

/// The point of the lawn above or below, unless something covers it.
std::optional<Vec3> root_at(const Bed& bed, Vec3 point) {
    bool on_lawn = false;
    point.y = -infinity;
    for (const Plot& plot : bed.plots) {
        const auto& [a, b, c] = plot.corners;
        const Vec3 flat{point.x, 0, point.z};
        const Vec3 shares{cross(b - flat, c - flat).y, cross(c - flat, a - flat).y, cross(a - flat, b - flat).y};
        if (std::min({shares.x, shares.y, shares.z}) < 0) continue;
        const double height = dot(shares, {a.y, b.y, c.y}) / (shares.x + shares.y + shares.z);
        if (height <= point.y) continue;
        point.y = height;
        on_lawn = plot.is_lawn;
    }
    return on_lawn ? std::optional(point) : std::nullopt;
}

FittedMesh sow(const Bed& bed, double blade, int thickness, std::uint64_t seed) {
    const auto chance = [&] { return fraction_of(seed = scrambled(seed)); };
    const Vec3 span = bed.extent.high - bed.extent.low;
    const double half_width = blade * 0.22 / (1 + 0.9 * thickness);
    std::vector<Vec3> corners;
    for (int tuft = 0; tuft < fewest_tufts << (2 * thickness); ++tuft) {
        const double across = chance();
        const auto root = root_at(bed, bed.extent.low + Vec3{across * span.x, 0, chance() * span.z});
        for (int i = 0; root && i < blades_a_tuft; ++i) {
            const double angle = 2 * pi * (i + chance()) / blades_a_tuft;
            const Vec3 out{std::cos(angle), 0, std::sin(angle)};
            const Vec3 foot = *root + 0.15 * blade * out;
            const Vec3 side = half_width * cross(out, {0, 1, 0});
            corners.insert(corners.end(), {foot - side, foot + side,
                                           foot + blade * (0.6 + 0.6 * chance()) * (0.4 * out + Vec3{0, 1, 0})});
        }
    }
    return fit_mesh(corners, {}, [&](Mesh& mesh) {
        for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
            // Lit as the ground is, the blades do not sparkle.
            const float tip = i % 3 == 2 ? 1 : 0;
            mesh.vertices[i].normal = {0, 1, 0};
            mesh.vertices[i].blend = tip;
            mesh.vertices[i].give = tip * static_cast<float>(blade / 0.36);
        }
    });
}

bool may_be_seen(const Camera& camera, const Vec3& centre, double radius) {
    const Vec3 local = to_local(camera.pose, centre);
    const double reach = (radius - local.z) * camera.slope;
    return std::abs(local.y) - radius < reach && std::abs(local.x) - radius < reach * camera.width / camera.height;
}

void draw_meadow(Sketch& sketch, Meadow& meadow, const Pose& pose, const std::array<Rgba, 2>& colors) {
    for (std::size_t i = 0; i < meadow.beds.size(); ++i) {
        Bed& bed = meadow.beds[i];
        const Vec3 centre = to_world(pose, bed.extent.centre());
        const double pixels = pixels_across(sketch, centre, meadow.blade) / sketch.frame.scale;
        if (pixels < 1.5 || !may_be_seen(sketch.frame.camera, centre, bed.extent.size() / 2)) continue;
        const int thickness = pixels < 9 ? 0 : pixels < 22 ? 1 : 2;
        std::optional<FittedMesh>& mesh = bed.sown[thickness];
        if (!mesh) mesh = sow(bed, meadow.blade, thickness, i);
        if (mesh->mesh->indices.empty()) continue;
        Solid solid = solid_of(*mesh, pose, {1, 1, 1}, mix(colors[0], rgb(0x103818), 0.12F));
        solid.second_color = colors[1];
        solid.casting = Casting::none;
        solid.coat.snow = 1;
        sketch.frame.solids.push_back(solid);
    }
}

}  // namespace

void draw_grass(Sketch& sketch) {
    if (!sketch.setup.scenery || sketch.frame.wireframe || sketch.weather_state->snow_cover > 0.8) return;
    // The last few are kept. Thumbnails are drawn on other threads.
    constexpr std::size_t max_kept = 32;
    static std::mutex guard;
    static std::vector<Meadow> kept;
    const std::lock_guard lock(guard);
    for (const Prop& prop : sketch.setup.scenery->props) {
        if (prop.role != Role::lawn) continue;
        auto meadow = std::find_if(kept.begin(), kept.end(), [&](const Meadow& other) {
            return other.surface.lock() == prop.mesh.surface && other.scale == prop.scale;
        });
        if (meadow == kept.end()) {
            if (kept.size() == max_kept) kept.erase(kept.begin());
            meadow = kept.insert(kept.end(), meadow_of(prop));
        }
        draw_meadow(sketch, *meadow, pose_of(prop, sketch.now), lawn_colors(prop.color, sketch.weather_state->season));
    }
}

}  // namespace freebody
