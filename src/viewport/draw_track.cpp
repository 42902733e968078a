#include "viewport/draw_track.hpp"

#include <cmath>

#include "physics/shape.hpp"
#include "viewport/kept_meshes.hpp"
#include "viewport/sketch.hpp"
#include "viewport/theme.hpp"

namespace freebody {
namespace {

bool is_rough(const TrackPiece& piece) { return piece.friction && piece.friction->static_coefficient > 0; }

class Slab {
public:
    Slab(const Track& track, double thickness)
        : half_{0, 0, track.width / 2}, thickness_(thickness), turned_(track.turned) {}

    void add(const TrackPiece& piece) {
        if (is_tip(piece)) return;
        constexpr double finest_turn = 0.04;  // rad
        const int count = 1 + static_cast<int>(std::abs(piece.curvature) * piece.length / finest_turn);
        const auto at = [&](int i) {
            return waypoint_on(piece, piece.length * (static_cast<double>(i) / count - 0.5));
        };
        for (int i = 0; i < count; ++i) add_strip(at(i), at(i + 1));
    }

    void add_end(const Waypoint& end, double outwards) {
        add_quad({end.point, under(end)}, {outwards * end.along, outwards * end.along});
    }

    std::optional<FittedMesh> mesh() const {
        return corners_.empty() ? std::nullopt : std::optional(fit_mesh(corners_, normals_));
    }

private:
    Vec3 under(const Waypoint& waypoint) const { return waypoint.point - thickness_ * left_of(waypoint.along); }

    void add_triangle(std::array<Vec3, 3> corners, std::array<Vec3, 3> normals) {
        if (dot(cross(corners[1] - corners[0], corners[2] - corners[0]), normals[0]) < 0) {
            std::swap(corners[1], corners[2]);
            std::swap(normals[1], normals[2]);
        }
        corners_.insert(corners_.end(), corners.begin(), corners.end());
        normals_.insert(normals_.end(), normals.begin(), normals.end());
    }

    void add_band(const std::array<Vec3, 2>& line, const std::array<Vec3, 2>& normals) {
        constexpr int sides = 64;
        for (int i = 0; i < sides; ++i) {
            const auto turn = [&](const Vec3& v, int edge) {
                return rotate(rotation_about({0, 1, 0}, 2 * pi * (i + edge) / sides), v);
            };
            add_triangle({turn(line[0], 0), turn(line[0], 1), turn(line[1], 1)},
                         {turn(normals[0], 0), turn(normals[0], 1), turn(normals[1], 1)});
            add_triangle({turn(line[0], 0), turn(line[1], 1), turn(line[1], 0)},
                         {turn(normals[0], 0), turn(normals[1], 1), turn(normals[1], 0)});
        }
    }

    /// A line drawn out across the width, or turned about the axis.
    void add_quad(const std::array<Vec3, 2>& line, const std::array<Vec3, 2>& normals) {
        if (turned_) return add_band(line, normals);
        add_triangle({line[0] - half_, line[0] + half_, line[1] + half_}, {normals[0], normals[0], normals[1]});
        add_triangle({line[0] - half_, line[1] + half_, line[1] - half_}, {normals[0], normals[1], normals[1]});
    }

    void add_strip(const Waypoint& from, const Waypoint& to) {
        add_quad({from.point, to.point}, {left_of(from.along), left_of(to.along)});
        add_quad({under(from), under(to)}, {-left_of(from.along), -left_of(to.along)});
        if (turned_) return;
        for (const Vec3& side : {half_, -half_}) {
            add_triangle({from.point + side, to.point + side, under(to) + side}, {side, side, side});
            add_triangle({from.point + side, under(to) + side, under(from) + side}, {side, side, side});
        }
    }

    Vec3 half_;
    double thickness_;
    bool turned_;
    std::vector<Vec3> corners_;
    std::vector<Vec3> normals_;
};

/// The plain parts, then the rough ones.
using TrackMeshes = std::array<std::optional<FittedMesh>, 2>;

TrackMeshes make_meshes(const Track& track) {
    const Slab empty(track, longest_dimension(track) / (track.turned ? 300 : 120));
    std::array slabs{empty, empty};
    const std::vector<TrackPiece>& pieces = *track.pieces;
    for (const TrackPiece& piece : pieces) slabs[is_rough(piece) ? 1 : 0].add(piece);
    if (is_tip(pieces.front())) {
        slabs[is_rough(pieces.front()) ? 1 : 0].add_end(pieces[1].ends[0], -1);
        slabs[is_rough(pieces.back()) ? 1 : 0].add_end(pieces[pieces.size() - 2].ends[1], 1);
    }
    return {slabs[0].mesh(), slabs[1].mesh()};
}

}  // namespace

void draw_track(Sketch& sketch, const Track& track, const Pose& pose, const Rgba& color) {
    const auto& [plain, rough] = kept_for(track.pieces, [&] { return make_meshes(track); });
    // A bowl's near side must not hide what is in it.
    const Rgba own = track.turned ? with_opacity(color, 0.35F * color.a) : color;
    if (plain) sketch.frame.solids.push_back(solid_of(*plain, pose, {1, 1, 1}, own));
    if (rough)
        sketch.frame.solids.push_back(
            solid_of(*rough, pose, {1, 1, 1}, with_opacity(mix(own, light_theme().ink, 0.4F), own.a)));
    for (const TrackPiece& piece : *track.pieces) {
        const Vec3& rim = piece.middle.point;
        if (track.turned && is_tip(piece))
            add_hoop(sketch, to_world(pose, {0, rim.y}), rotate(pose.rotation, {0, 1, 0}), rim.x, 1.8,
                     mix(color, light_theme().ink, 0.3F));
    }
}

}  // namespace freebody
