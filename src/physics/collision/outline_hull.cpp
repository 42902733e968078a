#include "physics/collision/outline_hull.hpp"

#include <algorithm>

namespace freebody {
namespace {

/// m by which a face runs on into the solid past a reflex corner, so that what sinks there is still held.
double overrun(const TrackPiece& before, const TrackPiece& after) {
    return corner_between(before, after) == CornerKind::reflex ? std::min(before.length, after.length) / 20 : 0;
}

/// Where a straight side runs smoothly into an arc, its end still bears a load.
void add_corner(const TrackPiece& before, const TrackPiece& after, double half_width, Hull& hull) {
    const CornerKind kind = corner_between(before, after);
    const bool ends_flat = std::min(before.curvature, after.curvature) <= 0 && before.curvature != after.curvature;
    if (kind == CornerKind::reflex || (kind == CornerKind::smooth && !ends_flat)) return;
    Element corner{.bulges = {before.curvature > 0, after.curvature > 0},
                   .origin = after.ends[0].point,
                   .u = -before.ends[1].along,
                   .v = after.ends[0].along};
    for (const double side : {-1.0, 1.0}) hull.points.emplace_back(corner).origin.z = side * half_width;
    if (kind == CornerKind::smooth) return;
    corner.kind = ElementKind::line;
    corner.direction = {0, 0, 1};
    corner.half_length = half_width;
    hull.lines.push_back(corner);
}

void add_straight_side(const TrackPiece& piece, const Vec3& overruns, double half_width, Hull& hull) {
    const Vec3& along = piece.middle.along;
    hull.planes.push_back({.kind = ElementKind::plane,
                           .border = Border::rectangle,
                           .origin = piece.middle.point + (overruns.y - overruns.x) / 2 * along,
                           .direction = -left_of(along),
                           .u = (piece.length + overruns.x + overruns.y) * along,
                           .v = {0, 0, 2 * half_width}});
    for (const double side : {-1.0, 1.0}) {
        hull.lines.push_back({.kind = ElementKind::line,
                              .origin = piece.middle.point + Vec3{0, 0, side * half_width},
                              .direction = along,
                              .half_length = piece.length / 2,
                              .u = left_of(along),
                              .v = {0, 0, -side}});
    }
}

void add_bent_side(const TrackPiece& piece, const Vec3& overruns, double half_width, Hull& hull) {
    const Vec3 centre = piece.middle.point + left_of(piece.middle.along) / piece.curvature;
    const double radius = 1 / std::abs(piece.curvature);
    if (piece.curvature > 0) {
        hull.lines.push_back({.kind = ElementKind::line,
                              .origin = centre,
                              .direction = {0, 0, 1},
                              .radius = radius,
                              .half_length = half_width,
                              .v = overruns,
                              .piece = &piece});
    } else {
        hull.hollows.push_back({.kind = ElementKind::sheet, .half_length = half_width, .v = overruns, .piece = &piece});
    }
    for (const double side : {-1.0, 1.0}) {
        hull.circles.push_back({.kind = ElementKind::circle,
                                .origin = centre + Vec3{0, 0, side * half_width},
                                .direction = {0, 0, side},
                                .radius = radius,
                                .piece = &piece});
    }
}

}  // namespace

void add_outline_elements(const Outline& outline, Hull& hull) {
    const double half_width = outline.width / 2;
    for (const Contour& contour : outline.figure->contours) {
        for (std::size_t i = 0; i < contour.size(); ++i) {
            const TrackPiece& before = contour[(i + contour.size() - 1) % contour.size()];
            const TrackPiece& piece = contour[i];
            const Vec3 overruns{overrun(before, piece), overrun(piece, contour[(i + 1) % contour.size()])};
            add_corner(before, piece, half_width, hull);
            (piece.curvature == 0 ? add_straight_side : add_bent_side)(piece, overruns, half_width, hull);
        }
    }
    for (const double side : {-1.0, 1.0}) {
        hull.planes.push_back({.kind = ElementKind::plane,
                               .border = Border::figure,
                               .origin = {0, 0, side * half_width},
                               .direction = {0, 0, side},
                               .radius = hull.radius,
                               .figure = outline.figure.get()});
    }
    hull.line_directions = {{0, 0, 1}};
}

}  // namespace freebody
