#include "physics/track.hpp"

#include <algorithm>
#include <cmath>

#include "math/portable.hpp"

namespace freebody {
namespace {

Vec3 direction_at(double heading) { return {portable::cos(heading), portable::sin(heading), 0}; }

/// An arc's chord over its length.
double chord_share(double turn) { return turn == 0 ? 1 : portable::sin(turn / 2) / (turn / 2); }

Waypoint advanced(const Vec3& point, double heading, double length, double turn) {
    return {point + length * chord_share(turn) * direction_at(heading + turn / 2), direction_at(heading + turn)};
}

TrackPiece tip_of(const TrackPiece& piece, const Vec3& point, const Vec3& outwards) {
    return {{Waypoint{point, outwards}, Waypoint{point, -outwards}},
            {point, -left_of(outwards)},
            0,
            0,
            piece.heading,
            piece.friction};
}

/// The spline's rate of change at each point, by the length of its chords. Where no heading is given, its bend is
/// continuous, and zero at an end. That is a tridiagonal system.
std::vector<Vec3> spline_slopes(const std::vector<TrackLayer::Knot>& knots) {
    std::vector<double> couplings(knots.size());
    std::vector<Vec3> slopes(knots.size());
    for (std::size_t i = 0; i < knots.size(); ++i) {
        if (knots[i].heading) {
            slopes[i] = direction_at(*knots[i].heading);
            continue;
        }
        const Vec3 back = i > 0 ? knots[i].point - knots[i - 1].point : Vec3{};
        const Vec3 ahead = i + 1 < knots.size() ? knots[i + 1].point - knots[i].point : Vec3{};
        const double before = i > 0 ? 1 / length(back) : 0;
        const double after = i + 1 < knots.size() ? 1 / length(ahead) : 0;
        const double pivot = 2 * (before + after) - (i > 0 ? before * couplings[i - 1] : 0);
        couplings[i] = after / pivot;
        slopes[i] =
            (3 * (square(before) * back + square(after) * ahead) - (i > 0 ? before * slopes[i - 1] : Vec3{})) / pivot;
    }
    for (std::size_t i = knots.size() - 1; i > 0; --i) slopes[i - 1] -= couplings[i - 1] * slopes[i];
    return slopes;
}

/// Hermite's cubic, a share `u` of the way along.
Waypoint on_cubic(const Vec3& from, const Vec3& to, const Vec3& first_slope, const Vec3& last_slope, double u) {
    const Vec3 chord = to - from;
    const Vec3 first = length(chord) * first_slope - chord;
    const Vec3 last = length(chord) * last_slope - chord;
    return {from + u * chord + u * (1 - u) * ((1 - u) * first - u * last),
            unit(chord + (1 - u) * (1 - 3 * u) * first + u * (3 * u - 2) * last)};
}

}  // namespace

double turn_between(const Vec3& from, const Vec3& to) { return portable::atan2(dot(left_of(from), to), dot(from, to)); }

Waypoint waypoint_on(const TrackPiece& piece, double distance) {
    return advanced(piece.middle.point, piece.heading, distance, piece.curvature * distance);
}

double length_of(const Track& track) {
    double sum = 0;
    for (const TrackPiece& piece : *track.pieces) sum += piece.length;
    return sum;
}

Track turned(const Track& track) {
    std::vector<TrackPiece> pieces = *track.pieces;
    for (TrackPiece& piece : pieces) piece.turned = true;
    return {std::make_shared<const std::vector<TrackPiece>>(std::move(pieces)), 0, true};
}

Vec3 farthest_on(std::span<const TrackPiece> pieces, const Vec3& direction) {
    Vec3 farthest = pieces.front().ends[0].point;
    const auto consider = [&](const Vec3& point) {
        if (dot(point, direction) > dot(farthest, direction)) farthest = point;
    };
    for (const TrackPiece& piece : pieces) {
        consider(piece.ends[1].point);
        const double first = dot(piece.ends[0].along, direction);
        const double last = dot(piece.ends[1].along, direction);
        if (piece.curvature == 0 || first <= 0 || last >= 0) continue;
        const Vec3 level = std::copysign(1.0, piece.curvature) * left_of(direction);
        const double distance = turn_between(piece.middle.along, level) / piece.curvature;
        consider(waypoint_on(piece, std::clamp(distance, -piece.length / 2, piece.length / 2)).point);
    }
    return farthest;
}

Vec3 farthest_on(const Track& track, const Vec3& way) {
    const Vec3 outwards{way.x, 0, way.z};
    const Vec3 farthest = farthest_on(*track.pieces, track.turned ? Vec3{length(outwards), way.y} : way);
    return track.turned ? farthest.x * unit(outwards, {1, 0, 0}) + Vec3{0, farthest.y} : farthest;
}

TrackLayer::TrackLayer(const Vec3& start, std::optional<double> heading) : point_(start), heading_(heading) {}

void TrackLayer::add(double length, double turn, const std::optional<Friction>& friction) {
    const int count = std::max(1, static_cast<int>(std::ceil(std::abs(turn) / (pi / 4) - 1e-9)));
    const double heading = heading_.value_or(0);
    const auto at = [&](double pieces) {
        return advanced(point_, heading, length * pieces / count, turn * pieces / count);
    };
    for (int i = 0; i < count; ++i)
        pieces_.push_back({{at(i), at(i + 1)},
                           at(i + 0.5),
                           length / count,
                           turn / length,
                           heading + turn * (i + 0.5) / count,
                           friction});
    point_ = pieces_.back().ends[1].point;
    heading_ = heading + turn;
}

/// Two arcs with equal chords.
bool TrackLayer::add_biarc(const Waypoint& to, const std::optional<Friction>& friction) {
    const Vec3 chord = to.point - point_;
    const double first = turn_between(chord, direction_at(heading_.value_or(0)));
    const double last = turn_between(chord, to.along);
    if (!(std::max(std::abs(first), std::abs(last)) < pi / 2 && dot(chord, to.along) > 0)) return false;
    const double joint = -(first + last) / 2;
    const double each = length(chord) / 2 / portable::cos((first - last) / 4);
    for (const double turn : {joint - first, last - joint}) add(each / chord_share(turn), turn, friction);
    return true;
}

std::optional<std::size_t> TrackLayer::add_curve(std::span<const Knot> knots) {
    constexpr int biarcs = 4;  // between two knots
    std::vector<Knot> all{{point_, heading_}};
    for (const Knot& knot : knots) {
        if (length(knot.point - all.back().point) <= 1e-9 * length(knot.point)) return all.size() - 1;
        all.push_back(knot);
    }
    const std::vector<Vec3> slopes = spline_slopes(all);
    if (!heading_) heading_ = turn_between({1, 0, 0}, slopes[0]);
    for (std::size_t i = 0; i < knots.size(); ++i) {
        for (int part = 1; part <= biarcs; ++part) {
            const double share = static_cast<double>(part) / biarcs;
            if (!add_biarc(on_cubic(all[i].point, all[i + 1].point, slopes[i], slopes[i + 1], share),
                           knots[i].friction))
                return i;
        }
    }
    return std::nullopt;
}

Track TrackLayer::finish(double width) const {
    const Waypoint& first = pieces_.front().ends[0];
    const Waypoint& last = pieces_.back().ends[1];
    const bool closes = length(last.point - first.point) < 1e-12 * (pieces_.front().length + length(first.point)) &&
                        length(last.along - first.along) < 1e-12;
    std::vector<TrackPiece> pieces = pieces_;
    if (!closes) {
        pieces.insert(pieces.begin(), tip_of(pieces_.front(), first.point, -first.along));
        pieces.push_back(tip_of(pieces_.back(), last.point, last.along));
    }
    return {std::make_shared<const std::vector<TrackPiece>>(std::move(pieces)), width};
}

}  // namespace freebody
