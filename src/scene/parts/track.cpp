// A track, and a lathe, which is the same path turned about an axis.

#include <algorithm>
#include <cmath>

#include "scene/number.hpp"
#include "scene/parts/shared.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_segments = 1000;
constexpr double max_turn = 20 * pi;  // rad

Vec3 flat_point(const Fields& fields, std::string_view key) {
    const Vec3 point = fields.vector(key);
    if (point.z != 0)
        fields.refuse(key, R"(a track lies in its own x-y plane; move it with "position" and "rotation")");
    return {point.x, point.y, 0};
}

void check_keys(const Fields& segment) {
    constexpr std::array kinds{"line", "arc", "curve"};
    if (std::count_if(kinds.begin(), kinds.end(), [&](const char* key) { return segment.has(key); }) != 1)
        return segment.refuse("", R"(give one of "line", "arc" and "curve")");
    if (segment.has("radius") && !segment.has("arc")) segment.refuse("radius", R"(only an "arc" has one)");
    if (segment.has("angle") && !segment.has("curve"))
        segment.refuse(
            "angle",
            R"(only a "curve" takes one; a line or an arc goes on from the segment before, so turn with an "arc")");
}

void add_arc(const Compilation& work, const Fields& segment, TrackLayer& layer) {
    const FaultWatch watch(work);
    const double turn = segment.number("arc");
    const double length = std::abs(turn) * segment.number("radius");
    if (!watch.all_well()) return;
    if (std::abs(turn) > max_turn) return segment.refuse("arc", "it can be at most ten full turns");
    if (length > 0) layer.add(length, turn, friction_of(work, segment));
}

void add_curve(const Compilation& work, std::span<const Fields> segments, TrackLayer& layer) {
    const FaultWatch watch(work);
    std::vector<TrackLayer::Knot> knots;
    for (const Fields& segment : segments)
        knots.push_back({flat_point(segment, "curve"), segment.stated_number("angle"), friction_of(work, segment)});
    if (!watch.all_well()) return;
    if (const std::optional<std::size_t> stuck = layer.add_curve(knots))
        segments[*stuck].refuse(
            "curve", "no smooth curve reaches this point: the track is there already, or would have to double back");
}

/// Returns whether it has any length. A line or an arc of none is left out, so that a slider may reach zero.
bool lay(const Compilation& work, const std::vector<Fields>& segments, TrackLayer& layer) {
    for (std::size_t i = 0; i < segments.size();) {
        std::size_t count = 0;
        while (i + count < segments.size() && segments[i + count].has("curve")) ++count;
        if (count > 0) {
            add_curve(work, {&segments[i], count}, layer);
        } else if (segments[i].has("arc")) {
            add_arc(work, segments[i], layer);
        } else if (const double length = segments[i].number("line"); length > 0) {
            layer.add(length, 0, friction_of(work, segments[i]));
        }
        i += std::max<std::size_t>(count, 1);
    }
    return !layer.is_empty();
}

keys::Keys path_keys(keys::Text start) {
    using keys::Key, keys::friction, keys::not_negative, keys::number, keys::positive, keys::table, keys::vector;
    const Table* segment =
        table("segment", {number("line", "Line", dimensions::length, not_negative, "Goes straight on for this length."),
                          number("arc", "Arc", dimensions::angle, {},
                                 "Turns by this angle: positive to the left, as in a valley or a loop."),
                          number("radius", "Radius", dimensions::length, positive, "Of the arc."),
                          vector("curve", "Curve to", dimensions::length,
                                 "A point to pass through. Several in a row make one smooth curve.")
                              .fallback("null"),
                          number("angle", "Heading there", dimensions::angle, {}, "Of the curve at its point.")
                              .otherwise("the smoothest"),
                          friction().otherwise("the track's")});
    return {vector("start", "Start", dimensions::length, start),
            number("angle", "Heading", dimensions::angle, {}, "At the start, from +x toward +y.")
                .otherwise("0, or the smoothest for a curve"),
            Key("path", "Path", Holds::list, "Its segments, each going on smoothly from the one before.")
                .with(segment)
                .required()};
}

Track track_of(const Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    TrackLayer layer(flat_point(fields, "start"), fields.stated_number("angle"));
    const double width = fields.takes("width") ? fields.number("width") : 0;
    const std::vector<Fields> segments = fields.list("path");
    if (segments.size() > max_segments) {
        fields.refuse("path", "it can have " + std::to_string(max_segments) + " segments, not " +
                                  std::to_string(segments.size()));
    } else {
        for (const Fields& segment : segments) check_keys(segment);
    }
    if (watch.all_well() && !lay(work, segments, layer) && watch.all_well())
        fields.refuse("path", R"(it has no length; list its segments, as in [{"line": 2}, {"arc": 30, "radius": 1}])");
    if (watch.all_well()) {
        Track track = layer.finish(width);
        const auto usable = [](const TrackPiece& piece) {
            return length(piece.ends[1].point) < 1e100 && std::abs(piece.curvature) < 1e100;
        };
        if (std::all_of(track.pieces->begin(), track.pieces->end(), usable)) return track;
        fields.refuse("path", "it is too large or too small to work with");
    }
    TrackLayer plain({}, 0);
    plain.add(1, 0, {});
    return plain.finish(1);
}

Shape compile_lathe(const Compilation& work, const Fields& fields) {
    const Track path = track_of(work, fields);
    const double nearest = farthest_on(path, {-1, 0, 0}).x;
    if (nearest < -1e-6 * length_of(path)) {
        fields.refuse("path", "it crosses the axis, to x = " + format_rounded(nearest, 3) +
                                  " m; give only the half of the outline that is to the right of it");
    }
    return turned(path);
}

}  // namespace

ShapeType type_of(std::type_identity<Track> /*kind*/) {
    keys::Keys own = path_keys("Of its path, in its own x-y plane.");
    own.insert(own.end() - 1,
               keys::number("width", "Width", dimensions::length, keys::positive, "Along z.").fallback("0.5"));
    return {"track", own,
            [](const Compilation& work, const Fields& fields) -> Shape { return track_of(work, fields); }};
}

ShapeType lathe_type() {
    return {"lathe", path_keys("Of its path, which is turned about its y axis: x is the radius."), compile_lathe};
}

}  // namespace freebody
