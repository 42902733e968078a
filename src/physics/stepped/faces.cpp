#include "physics/stepped/faces.hpp"

#include <algorithm>
#include <cassert>

#include "physics/patch/rolling.hpp"
#include "physics/stepped/constraints.hpp"

namespace freebody::stepped {
namespace {

/// rad between the normals of points that are on one face.
constexpr double flatness = 1e-3;

/// The mean of something over the points, by their shares.
template <class Of>
auto mean_over(std::span<const Point> points, Of of) {
    decltype(of(points[0])) sum{};
    for (const Point& point : points) sum += point.share * of(point);
    return sum;
}

/// m: the root mean square distance of the points' loads from their centre.
double spread_of(const Face& face) {
    return std::sqrt(mean_over(face.points, [&](const Point& point) {
        const Vec3 arm = across(point.position - face.centre, face.normal);
        return dot(arm, arm);
    }));
}

Slip strain_of(const Face& face) {
    const auto at_centre = [&](const Point& point) {
        return point.strain.velocity + cross(point.strain.spin * face.normal, face.centre - point.position);
    };
    return {mean_over(face.points, at_centre),
            mean_over(face.points, [](const Point& point) { return point.strain.spin; })};
}

/// Whether a strain is near enough to the limit, and has enough twist in it, for the limit's shape to matter.
bool is_twisted(const Slip& strain, double spread) {
    const double twist = std::abs(strain.spin) * spread;
    return twist > 0.02 && twist + length(strain.velocity) > 0.25;
}

/// Whether it bears more than the solver's noise, or has just been set spinning.
bool is_worth_a_fit(const Stage& stage, const Face& face, double twisting) {
    const Pair& pair = *face.pair;
    double load = 0;
    bool touching = false;
    for (const Point& point : face.points) {
        load += point.constraint.warm_force;
        touching = touching || point.constraint.gap <= pair.margins.slop;
    }
    const auto feels = [&](int body) {
        return load * stage.mobilities[body].inverse_mass > 1e-3 * stage.bodies[body].pull;
    };
    return pair.struck || feels(pair.bodies[0]) || feels(pair.bodies[1]) ||
           (touching && twisting > pair.margins.gentle);
}

/// Without a fit, the load is taken to be at the points. That limit is right for a plain slide, and holds more than the
/// true one, so a face is never let go for want of a fit.
LimitEllipsoid limit_of(const Rig& rig, const Stage& stage, const Face& face) {
    const Pair& pair = *face.pair;
    const double spread = spread_of(face);
    if (spread <= pair.margins.slop) return {face.centre};
    const LimitEllipsoid at_points{face.centre, spread};
    Slip slip{across(relative_velocity(stage, pair, face.centre), face.normal),
              dot(stage.frames[pair.bodies[1]].spin - stage.frames[pair.bodies[0]].spin, face.normal)};
    const double twist = std::abs(slip.spin) * spread;
    if (!is_worth_a_fit(stage, face, twist)) return at_points;
    const bool strained = mean_over(face.points, [](const Point& point) { return point.strained ? 1.0 : 0.0; }) > 0.5;
    if (strained || twist + length(slip.velocity) <= min_slip(stage, pair)) {
        slip = strain_of(face);
        if (!is_twisted(slip, spread)) return at_points;
    } else if (twist <= 2e-3 * length(slip.velocity)) {
        return at_points;
    }
    const std::array bodies{placed(rig, stage.frames, pair.bodies[0]), placed(rig, stage.frames, pair.bodies[1])};
    thread_local std::vector<Vec3> corners;
    corners.clear();
    double touching = 0;
    for (const Point& point : face.points) touching = std::max(touching, point.share > 0 ? point.constraint.gap : 0);
    for (const Point& point : face.points) {
        if (point.constraint.gap <= touching + pair.margins.slop) corners.push_back(point.position);
    }
    return fit_limit(corners, face.normal, bodies, face.centre, slip).value_or(at_points);
}

void add_couple_row(const Stage& stage, const Pair& pair, const Vec3& axis, const ImpulseRow& row, Impulses& system) {
    const std::array terms{Term{pair.bodies[0], {}, -axis}, Term{pair.bodies[1], {}, axis}};
    add_row(row, terms, stage.mobilities, system);
}

ImpulseRow leading_row(const Face& face, int rows, double coefficient) {
    return {.bound = Bound::friction,
            .friction = coefficient,
            .contact = face.first_row,
            .normals = static_cast<int>(face.points.size()),
            .block = rows};
}

/// The rows are scaled by the ellipsoid's axes, so that the solver sees a sphere.
void add_sliding_rows(const Stage& stage, const FrictionPlan& plan, Face& face, Impulses& system) {
    const LimitEllipsoid& limit = face.limit;
    Vec3 force;
    double twist = 0;
    double turning = 0;
    for (const Point& point : face.points) {
        turning += point.share * dot(cross(point.position - face.centre, point.drift), face.normal);
        if (point.constraint.arriving) continue;
        force += point.warm_friction.force;
        twist += dot(point.warm_friction.couple + cross(point.position - limit.centre, point.warm_friction.force),
                     face.normal);
    }
    turning = limit.arm > 0 ? turning / square(spread_of(face)) : 0;
    const Vec3 drift = mean_over(face.points, [](const Point& point) { return point.drift; }) +
                       cross(turning * face.normal, limit.centre - face.centre);

    const Friction& friction = face.points[0].friction;
    face.sliding_rows = face.points.size() > 1 ? 3 : 2;
    ImpulseRow row =
        leading_row(face, face.sliding_rows, plan.holding ? friction.static_coefficient : friction.kinetic_coefficient);
    if (plan.steady) row.choices = friction;
    for (const Vec3& tangent : face.tangents) {
        row.target = -limit.stretch * dot(tangent, drift) * plan.drifting;
        row.impulse = dot(tangent, force) * plan.guessed / limit.stretch;
        add_point_row(stage, *face.pair, limit.centre, limit.stretch * tangent, row, system);
        row.bound = Bound::friction_too;
    }
    if (face.sliding_rows == 2) return;
    const double arm = limit.stretch * limit.arm;
    row.target = -arm * turning * plan.drifting;
    row.impulse = arm > 0 ? twist * plan.guessed / arm : 0;
    add_couple_row(stage, *face.pair, arm * face.normal, row, system);
}

void add_rolling_rows(const Rig& rig, const Stage& stage, const FrictionPlan& plan, Face& face, Impulses& system) {
    const Pair& pair = *face.pair;
    const std::array bodies{placed(rig, stage.frames, pair.bodies[0]), placed(rig, stage.frames, pair.bodies[1])};
    const std::optional<patch::Roller> roller = patch::roller_of(bodies, face.normal);
    if (!roller) return;
    face.rolling_rows = roller->on_rim ? 1 : 2;
    face.rolling_axes = {roller->radius * face.tangents[0], roller->radius * face.tangents[1]};
    if (roller->on_rim)
        face.rolling_axes[0] = roller->radius * unit(across(bodies[roller->side].frame.axes.z, face.normal));
    Vec3 couple;
    for (const Point& point : face.points) couple += point.warm_friction.couple;
    ImpulseRow row = leading_row(face, face.rolling_rows, pair.material.rolling);
    for (int i = 0; i < face.rolling_rows; ++i) {
        row.impulse = dot(couple, face.rolling_axes[i]) * plan.guessed / square(roller->radius);
        add_couple_row(stage, pair, face.rolling_axes[i], row, system);
        row.bound = Bound::friction_too;
    }
}

}  // namespace

std::span<Point> first_face(std::span<Point> points) {
    std::size_t count = 1;
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (dot(points[i].normal, points[0].normal) < 1 - square(flatness) / 2) continue;
        if (points[i].friction != points[0].friction) continue;
        if (i != count) std::swap(points[i], points[count]);
        ++count;
    }
    return points.first(count);
}

void share_load(const Pair& pair, std::span<Point> points) {
    double sum = 0;
    double min = infinity;
    for (const Point& point : points) {
        assert(point.share >= 0);
        sum += point.share;
        min = std::min(min, point.constraint.gap);
    }
    if (sum == 0) {
        for (Point& point : points) sum += point.share = point.constraint.gap <= min + pair.margins.slop ? 1 : 0;
    }
    for (Point& point : points) point.share /= sum;
}

Face add_friction_rows(const Rig& rig, const Stage& stage, const Pair& pair, std::span<Point> points,
                       const FrictionPlan& plan, Impulses& system) {
    Face face{&pair, points, static_cast<int>(system.rows.size() - points.size()), points[0].normal};
    for (ImpulseRow& row : std::span(system.rows).last(points.size())) row.contact = face.first_row;
    const Friction& friction = points[0].friction;
    const bool rough = (plan.steady ? friction.static_coefficient : friction.kinetic_coefficient) > 0;
    if (!rough && pair.material.rolling == 0) return face;

    if (points.size() > 1) face.normal = unit(mean_over(points, [](const Point& point) { return point.normal; }));
    face.centre = mean_over(points, [](const Point& point) { return point.position + point.load_offset; });
    face.tangents[0] = perpendicular(face.normal);
    face.tangents[1] = cross(face.normal, face.tangents[0]);
    if (rough) {
        face.limit = points.size() > 1 ? limit_of(rig, stage, face) : LimitEllipsoid{face.centre};
        add_sliding_rows(stage, plan, face, system);
    }
    if (pair.material.rolling > 0) add_rolling_rows(rig, stage, plan, face, system);
    return face;
}

FaceImpulse read_face(const Impulses& system, const Face& face) {
    FaceImpulse sum;
    std::size_t at = face.first_row;
    for (Point& point : face.points) {
        sum.normal += point.share = system.rows[at++].impulse;
        point.load_offset = {};
        point.strain = {};
        point.gripping = point.strained = false;
    }
    if (sum.normal == 0) return sum;
    share_load(*face.pair, face.points);
    sum.centre = mean_over(face.points, [](const Point& point) { return point.position; });

    if (face.sliding_rows > 0) {
        const LimitEllipsoid& limit = face.limit;
        const Vec3 sliding =
            system.rows[at].impulse * face.tangents[0] + system.rows[at + 1].impulse * face.tangents[1];
        const double twist = limit.arm > 0 ? system.rows[at + 2].impulse : 0;
        sum.friction = limit.stretch * sliding;
        sum.couple = limit.stretch * limit.arm * twist * face.normal + cross(limit.centre - sum.centre, sum.friction);
        const bool gripping = grip_left(system, at) > 0;
        const double max = system.rows[at].friction * sum.normal;
        const double spin = limit.arm > 0 && max > 0 ? twist / (limit.arm * max) : 0;
        for (Point& point : face.points) {
            point.gripping = gripping;
            point.strained = max > 0;
            if (max > 0)
                point.strain = {sliding / max + cross(spin * face.normal, point.position - limit.centre), spin};
        }
        at += face.sliding_rows;
    }
    for (int i = 0; i < face.rolling_rows; ++i) sum.couple += system.rows[at + i].impulse * face.rolling_axes[i];
    return sum;
}

bool needs_refit(const Face& face, const FaceImpulse& impulse) {
    if (face.sliding_rows < 3 || impulse.normal == 0) return false;
    return length(impulse.centre - face.centre) > 0.01 * face.pair->length_scale ||
           is_twisted(strain_of(face), spread_of(face));
}

}  // namespace freebody::stepped
