#include "weather/relief.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include "math/scramble.hpp"
#include "scene/scenery.hpp"
#include "weather/ray.hpp"

namespace freebody {
namespace {

constexpr int twigs_a_tree = 200;
constexpr double min_radius = 0.5;  ///< m

enum class Matter : std::uint8_t { solid, tree, liquid };

/// Something convex that is seen.
struct Lump {
    Shape shape;
    Pose pose;
    Matter matter = Matter::solid;
    bool still = true;
};

/// Three corners for each triangle, in world axes.
struct Facets {
    std::vector<Vec3> corners;
    Matter matter = Matter::solid;
};

std::vector<Lump> lumps_of(const Setup& setup) {
    std::vector<Lump> lumps;
    for (std::size_t i = 0; i < setup.looks.size(); ++i) {
        const Body& body = setup.model->bodies[i];
        if (setup.looks[i].visible) lumps.push_back({body.shape, body.pose, Matter::solid, !can_move(body)});
    }
    for (const Effector& effector : setup.model->effectors) {
        if (const auto* tank = std::get_if<Tank>(&effector.kind)) {
            const Vec3 middle = tank->position + Vec3{0, (tank->level - tank->size.y) / 2, 0};
            lumps.push_back({Box{{tank->size.x, tank->level, tank->size.z}}, {middle}, Matter::liquid});
        }
        const auto* fluid = std::get_if<Fluid>(&effector.kind);
        if (fluid == nullptr) continue;
        const Pose upright{fluid->position, rotation_about({1, 0, 0}, pi / 2)};
        Lump& lump = lumps.emplace_back();
        lump.shape = Box{fluid->size};
        if (fluid->round) lump.shape = Cylinder{fluid->size.x / 2, fluid->size.y};
        lump.pose = fluid->round ? upright : Pose{fluid->position};
        lump.matter = Matter::liquid;
    }
    return lumps;
}

Facets facets_of(const Track& track, const Pose& pose) {
    Facets facets;
    const int strips = track.turned ? 24 : 1;
    const auto on = [&](const Vec3& point, int edge) {
        return to_world(pose, track.turned ? rotate(rotation_about({0, 1, 0}, 2 * pi * edge / strips), point)
                                           : point + Vec3{0, 0, (edge - 0.5) * track.width});
    };
    for (const TrackPiece& piece : *track.pieces) {
        for (const Waypoint& end : piece.ends) {
            const Vec3& a = end.point;
            const Vec3& b = piece.middle.point;
            for (int i = 0; i < strips; ++i)
                facets.corners.insert(facets.corners.end(),
                                      {on(a, i), on(a, i + 1), on(b, i + 1), on(a, i), on(b, i + 1), on(b, i)});
        }
    }
    return facets;
}

/// Also takes note of a tree's twigs, which are on its faces of no colour of their own.
Facets facets_of(const Prop& prop, const Pose& pose, Relief& relief) {
    Facets facets{{}, prop.role == Role::foliage ? Matter::tree : Matter::solid};
    std::vector<Vec3> leaves;
    const std::vector<Surface::Part>& parts = prop.mesh.surface->parts;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        for (const Vec3& corner : parts[i].corners) {
            facets.corners.push_back(to_world(pose, diagonal(prop.scale) * corner));
            if (facets.matter == Matter::tree && !prop.mesh.colors[i]) leaves.push_back(facets.corners.back());
        }
    }
    if (leaves.empty()) return facets;
    ++relief.trees;
    for (int i = 0; i < twigs_a_tree; ++i) relief.twigs.push_back(leaves[scrambled(i) % leaves.size()]);
    return facets;
}

std::vector<Facets> all_facets(const Setup& setup, const std::vector<Lump>& lumps, Relief& relief) {
    std::vector<Facets> all;
    for (const Lump& lump : lumps) {
        const auto* track = std::get_if<Track>(&lump.shape);
        if (track != nullptr && lump.still) all.push_back(facets_of(*track, lump.pose));
    }
    if (!setup.scenery) return all;
    for (const Prop& prop : setup.scenery->props) {
        const Body* carrier = prop.rides_on == the_world ? nullptr : &setup.model->bodies[prop.rides_on];
        if (carrier != nullptr && can_move(*carrier)) continue;
        all.push_back(facets_of(prop, carrier != nullptr ? carrier->pose * prop.pose : prop.pose, relief));
    }
    return all;
}

/// Its farthest points along each of the world's axes, both ways. A ground has only its origin.
std::vector<Vec3> outline_of(const Lump& lump) {
    if (std::holds_alternative<Ground>(lump.shape)) return {lump.pose.position};
    std::vector<Vec3> points;
    for (int i = 0; i < 6; ++i) {
        Vec3 way;
        way[i / 2] = i % 2 == 0 ? 1 : -1;
        points.push_back(to_world(lump.pose, farthest_point(lump.shape, rotate(inverse(lump.pose.rotation), way))));
    }
    return points;
}

template <class Points>
std::array<Vec3, 2> box_round(const Points& points) {
    std::array<Vec3, 2> box{points[0], points[0]};
    for (const Vec3& point : points) {
        for (int axis = 0; axis < 3; ++axis) {
            box[0][axis] = std::min(box[0][axis], point[axis]);
            box[1][axis] = std::max(box[1][axis], point[axis]);
        }
    }
    return box;
}

void size_column(const std::vector<Lump>& lumps, const std::vector<Facets>& meshes, Relief& relief) {
    std::vector<Vec3> points;
    bool endless = false;
    for (const Lump& lump : lumps) {
        const std::vector<Vec3> outline = outline_of(lump);
        points.insert(points.end(), outline.begin(), outline.end());
        endless = endless || std::holds_alternative<Ground>(lump.shape);
    }
    for (const Facets& mesh : meshes) points.insert(points.end(), mesh.corners.begin(), mesh.corners.end());
    if (points.empty()) points = {{-2, 0, 0}, {2, 2, 0}};
    const auto [low, high] = box_round(points);
    relief.centre = (low + high) / 2;
    double reach = (high.y - low.y) / 2;
    for (const Vec3& point : points) reach = std::max(reach, length(across(point - relief.centre, {0, 1, 0})));
    relief.radius = std::max(min_radius, (endless ? 2 : 1.02) * reach);
    relief.ceiling = high.y + 0.27 * relief.radius;
    relief.floor = low.y - (endless ? 1 : 0.1) * relief.radius;
}

/// Raises each cell within a box to `height_at` its middle, where that gives one.
template <class Height>
void raise(Relief& relief, const std::array<Vec3, 2>& box, Matter matter, Height height_at) {
    const double side = 2 * relief.radius / Relief::cells;
    const auto offset = [&](std::size_t index) { return (static_cast<double>(index) + 0.5) * side - relief.radius; };
    const std::size_t first = cell_under(relief, box[0]);
    const std::size_t last = cell_under(relief, box[1]);
    for (std::size_t row = first / Relief::cells; row <= last / Relief::cells; ++row) {
        for (std::size_t column = first % Relief::cells; column <= last % Relief::cells; ++column) {
            const std::optional<double> found =
                height_at(Vec3{relief.centre.x + offset(column), relief.ceiling, relief.centre.z + offset(row)});
            if (!found) continue;
            const auto height = static_cast<float>(*found);
            Relief::Cell& cell = relief.map[row * Relief::cells + column];
            if (matter != Matter::tree) cell.under_trees = std::max(cell.under_trees, height);
            if (height > cell.top) cell = {height, cell.under_trees, matter == Matter::liquid};
        }
    }
}

void add_lump(const Lump& lump, Relief& relief) {
    const Vec3 all{relief.radius, 0, relief.radius};
    const std::array<Vec3, 2> box = std::holds_alternative<Ground>(lump.shape)
                                        ? std::array{relief.centre - all, relief.centre + all}
                                        : box_round(outline_of(lump));
    raise(relief, box, lump.matter, [&](const Vec3& above) {
        const std::optional<double> depth = first_inside(lump.shape, lump.pose, above, {0, -1, 0});
        return depth ? std::optional(above.y - *depth) : std::nullopt;
    });
}

void add_triangle(const std::array<Vec3, 3>& corners, Matter matter, Relief& relief) {
    const Vec3 first = corners[1] - corners[0];
    const Vec3 second = corners[2] - corners[0];
    const double area = cross(first, second).y;
    if (area == 0) return;
    raise(relief, box_round(corners), matter, [&](const Vec3& above) -> std::optional<double> {
        constexpr double seam = 1e-9;
        const double u = cross(above - corners[0], second).y / area;
        const double v = cross(first, above - corners[0]).y / area;
        if (u < -seam || v < -seam || u + v > 1 + seam) return std::nullopt;
        return corners[0].y + u * first.y + v * second.y;
    });
}

double mean_landing(const Relief& relief) {
    constexpr int half = Relief::cells / 2;
    double sum = 0;
    int count = 0;
    for (int i = 0; i < std::ssize(relief.map); ++i) {
        const int row = i / Relief::cells - half;
        const int column = i % Relief::cells - half;
        if (row * row + column * column > half * half) continue;
        sum += std::max<double>(relief.map[i].top, relief.floor);
        ++count;
    }
    return sum / count;
}

}  // namespace

Relief relief_of(const Setup& setup) {
    Relief relief;
    const std::vector<Lump> lumps = lumps_of(setup);
    const std::vector<Facets> meshes = all_facets(setup, lumps, relief);
    size_column(lumps, meshes, relief);
    constexpr float nothing = std::numeric_limits<float>::lowest();
    relief.map.assign(std::size_t{Relief::cells} * Relief::cells, {nothing, nothing});
    for (const Lump& lump : lumps) {
        if (lump.still) add_lump(lump, relief);
    }
    for (const Facets& mesh : meshes) {
        for (std::size_t i = 0; i < mesh.corners.size(); i += 3)
            add_triangle({mesh.corners[i], mesh.corners[i + 1], mesh.corners[i + 2]}, mesh.matter, relief);
    }
    relief.centre.y = mean_landing(relief);
    return relief;
}

}  // namespace freebody
