// Contacts side by side, one in each lane, and how they are made from patches and written back.
//
// A patch's points lie in a plane, so all its rows depend on just six relative speeds at its centre. Three close it:
// the speed along the normal, and the spins about the two tangents. Three slip: the speeds along the tangents, and the
// spin about the normal. Rows are solved among those six, and the bodies get the sum once.
#pragma once

#include "physics/crowd/wide.hpp"

namespace freebody::crowd {
inline namespace FREEBODY_WIDE {

/// Speeds, or the impulses that go with them.
struct Six {
    Wide3 closing;
    Wide3 slipping;
};

struct Side {
    unsigned offsets[width];  ///< of each lane's Moving, in bytes
    Wide3 arm;                ///< to the patch's centre
    Wide inverse_mass;
    Symmetric inverse_inertia;
};

/// A point's row is (1, y, z) in the closing speeds.
struct PointRow {
    Wide y, z, mass;
};

/// Torques against rolling, about the two tangents.
struct Roll {
    Wide y, z;
};

struct Pack {
    alignas(sizeof(Wide)) int points;  ///< the most that any lane has
    bool bouncy, rolls;
    Side first, second;
    Wide3 normal, tangent;
    Symmetric give;     ///< closing speeds for each closing impulse
    Wide3 coupling[3];  ///< each slipping speed, likewise
    Wide slip_mass, twist_mass, friction;
    Wide per_twist_arm;  ///< 1/m: a twist times this, and the force, are together at most friction's limit
    PointRow rows[max_points];
    Wide push_rate, softness, fastest_push, closing_rate;
    Wide gaps[max_points];
    Wide pushes[max_points];
    Wide3 grip;
    Six total;  ///< of the step's impulses
    Wide restitution, gentle, deep;
    // Used only if it `rolls`:
    Roll roll, roll_total, roll_mass;
    Wide roll_arm, rolling;
};

inline constexpr int packs_in_block = block_lanes / width;
static_assert(sizeof(Pack) * packs_in_block == sizeof(Block));

FREEBODY_INLINE Pack& pack_at(const Bench& bench, int index) { return reinterpret_cast<Pack*>(bench.blocks)[index]; }

/// Fills in all of a side but its arm.
template <class SlotOf>
FREEBODY_INLINE void weigh_side(const Bench& bench, SlotOf slot_of, Side& side) {
    for (int i = 0; i < width; ++i) side.offsets[i] = slot_of(i) * sizeof(Moving);
    const Wide4 diagonal = gather([&](int i) { return &bench.inverse_masses[slot_of(i)].diagonal; });
    const Wide3 skew = gather([&](int i) { return &bench.inverse_masses[slot_of(i)].skew; }).v;
    side.inverse_mass = diagonal.w;
    side.inverse_inertia = {diagonal.v.x, diagonal.v.y, diagonal.v.z, skew.x, skew.y, skew.z};
}

/// Friction acts at the centre of pressure, or for want of any at the middle of the points that are nearest to
/// touching. Returns the pressure's mean distance from there.
FREEBODY_INLINE Wide place_points(const Wide4 (&points)[max_points], Wide length_scale, Wide count, Pack& pack) {
    const Wide nearest = min(min(points[0].w, points[1].w), min(points[2].w, points[3].w));
    const Wide fading = 100 / length_scale;
    const Mask pressed = (pack.pushes[0] + pack.pushes[1]) + (pack.pushes[2] + pack.pushes[3]) > 1e-20F;
    Wide nearness[max_points];
    Wide weights[max_points];
    Wide sum{};
    for (int i = 0; i < max_points; ++i) {
        nearness[i] = max(1 - (points[i].w - nearest) * fading, Wide{});
        weights[i] = pressed ? pack.pushes[i] : nearness[i];
        sum += weights[i];
    }
    const Wide share = 1 / sum;
    Wide3 centre = points[0].v;
    for (int i = 1; i < max_points; ++i) centre = centre + (share * weights[i]) * (points[i].v - points[0].v);
    pack.first.arm = centre;
    const Wide3 other = cross(pack.normal, pack.tangent);
    Wide spread{};
    Wide3 moments{};  // yy, zz, yz
    for (int i = 0; i < max_points; ++i) {
        const Wide3 from_centre = points[i].v - centre;
        PointRow& row = pack.rows[i];
        row.y = dot(from_centre, other);
        row.z = -dot(from_centre, pack.tangent);
        pack.gaps[i] = points[i].w;
        spread += weights[i] * (row.y * row.y + row.z * row.z);
        moments = moments + nearness[i] * Wide3{row.y * row.y, row.z * row.z, row.y * row.z};
    }
    // Even pressure has a mean arm of 1/2 of its corners' on a line, 0.541 on a square and 2/3 on a disc. Between them,
    // this is within 1% for any rectangle.
    const Wide3 shape = reciprocal(moments.x + moments.y) * moments;
    const Wide breadth = 4 * (shape.x * shape.y - shape.z * shape.z);
    const Wide arm =
        (0.5F + breadth * (count > round_face ? count - (round_face + 0.5F) : all(0.041F))) * root(share * spread);
    return arm > 1e-4F * length_scale ? arm : Wide{};
}

FREEBODY_INLINE void find_masses(Pack& pack) {
    const Wide3 other = cross(pack.normal, pack.tangent);
    Wide give[6][6] = {};
    const auto add_side = [&](const Side& side) {
        const Wide3 levers[6] = {cross(side.arm, pack.normal),  pack.tangent,           other,
                                 cross(side.arm, pack.tangent), cross(side.arm, other), pack.normal};
        for (int i = 0; i < 6; ++i) {
            const Wide3 turn = side.inverse_inertia * levers[i];
            for (int j = 0; j <= i; ++j) give[i][j] += dot(turn, levers[j]);
        }
    };
    add_side(pack.first);
    add_side(pack.second);
    const Wide linear = pack.first.inverse_mass + pack.second.inverse_mass;
    pack.give = {linear + give[0][0], give[1][1], give[2][2], give[1][0], give[2][0], give[2][1]};
    for (int i = 0; i < 3; ++i) pack.coupling[i] = {give[3 + i][0], give[3 + i][1], give[3 + i][2]};
    // One mass for both tangents, or sliding friction would not end up opposite to the slip.
    pack.slip_mass = reciprocal(linear + max(give[3][3], give[4][4]) + size_of(give[4][3]));
    pack.twist_mass = reciprocal(give[5][5]);
    for (PointRow& row : pack.rows) {
        const Wide3 lever{all(1), row.y, row.z};
        row.mass = reciprocal(dot(lever, pack.give * lever));
    }
}

/// Force and twist share a limit, an ellipsoid. The true limit surface (Goyal, Ruina and Papadopoulos, Wear 143, 1991)
/// is flatter between the two, so each axis is shortened to touch a disc's, within 2%, where the last step's friction
/// was.
FREEBODY_INLINE void shape_limit(Wide arm, Pack& pack) {
    const Wide pressed = (pack.pushes[0] + pack.pushes[1]) + (pack.pushes[2] + pack.pushes[3]);
    const Wide limit = pack.friction * pressed;
    Wide3& grip = pack.grip;
    grip.z = max(min(grip.z, limit * arm), -limit * arm);
    const Wide3 used = reciprocal(limit) * Wide3{grip.x, grip.y, grip.z * reciprocal(arm)};
    const Wide sliding = min(used.x * used.x + used.y * used.y, all(1));
    const Wide twisting = used.z * used.z;
    const Wide force_axis = 1 - twisting * (0.08F + 0.13F * twisting);
    const Wide fitted = arm * (1 - 0.28F * sliding * sliding) / force_axis;
    pack.friction *= force_axis;
    pack.per_twist_arm = reciprocal(fitted);
    // Scaling back to the limit leaves friction opposite to the slip only if all three rows weigh alike.
    pack.twist_mass = min(pack.twist_mass, pack.slip_mass * fitted * fitted);
    pack.slip_mass = pack.twist_mass > 0 ? pack.twist_mass * pack.per_twist_arm * pack.per_twist_arm : pack.slip_mass;
}

/// It is a cylinder's one axis of rolling, where there is such.
FREEBODY_INLINE Wide3 tangent_to(const Wide3& normal, const Wide3& axis) {
    const Mask upright = size_of(normal.x) < 0.6F;
    const Wide3 usual{upright ? Wide{} : normal.y, upright ? normal.z : -normal.x, upright ? -normal.y : Wide{}};
    const Mask on_rim = dot(axis, axis) > 0;
    const Wide3 across{on_rim ? axis.x : usual.x, on_rim ? axis.y : usual.y, on_rim ? axis.z : usual.z};
    return (1 / root(dot(across, across))) * across;
}

FREEBODY_INLINE void weigh_rolling(const Wide4& roller, const Wide4& rolling, float substep, Pack& pack) {
    const Mask on_rim = dot(roller.v, roller.v) > 0;
    const Symmetric& give = pack.give;
    const Wide mass = reciprocal(on_rim ? give.yy : max(give.yy, give.zz) + size_of(give.yz));
    pack.roll_mass = {mass, on_rim ? Wide{} : mass};
    pack.rolling = rolling.w;
    pack.roll_arm = rolling.w * roller.w;
    pack.roll = {substep * dot(rolling.v, pack.tangent),
                 on_rim ? Wide{} : substep * dot(rolling.v, cross(pack.normal, pack.tangent))};
    pack.roll_total = Roll{};
}

/// An overlap is a heavily damped spring, taken by the backward Euler rule (Erin Catto, "Soft Constraints", GDC 2011).
FREEBODY_INLINE void soften(Wide stiffness, Wide length_scale, float substep, Pack& pack) {
    constexpr float damping_ratio = 8;
    const Wide phase = substep * stiffness;
    const Wide resistance = 2 * damping_ratio + phase;
    pack.push_rate = stiffness / resistance;
    pack.softness = 1 / (1 + phase * resistance);
    pack.fastest_push = 0.01F * length_scale * stiffness;
}

inline constexpr Patch blank_patch{
    .normal = {0, 1, 0, 0},
    .feel = {1, 0, 1, 0},
    .points = {{0, 0, 0, no_gap}, {0, 0, 0, no_gap}, {0, 0, 0, no_gap}, {0, 0, 0, no_gap}}};

FREEBODY_INLINE void fetch_patches(const Lane* lanes) {
    for (int i = 0; i < width; ++i) {
        for (std::size_t at = 0; at < offsetof(Patch, roller) + 48 && lanes[i].patch != nullptr; at += 64)
            __builtin_prefetch(reinterpret_cast<const char*>(lanes[i].patch) + at);
    }
}

inline void prepare(const Bench& bench, int begin, int end) {
    for (int index = begin * packs_in_block; index < end * packs_in_block; ++index) {
        const Lane* lanes = bench.lanes + index * width;
        if (index + 1 < end * packs_in_block) fetch_patches(lanes + width);
        const Patch* patches[width];
        for (int i = 0; i < width; ++i) patches[i] = lanes[i].patch != nullptr ? lanes[i].patch : &blank_patch;
        const auto read = [&](Quad Patch::*part) { return gather([&](int i) { return &(patches[i]->*part); }); };
        Pack& pack = pack_at(bench, index);
        weigh_side(
            bench, [&](int i) { return lanes[i].first; }, pack.first);
        weigh_side(
            bench, [&](int i) { return lanes[i].second; }, pack.second);

        const auto [normal, friction] = read(&Patch::normal);
        const Wide4 roller = bench.rolling ? read(&Patch::roller) : Wide4{};
        const Wide4 rolling = bench.rolling ? read(&Patch::rolling) : Wide4{};
        pack.rolls = any(rolling.w > 0);
        pack.normal = normal;
        pack.tangent = tangent_to(normal, roller.v);
        pack.friction = friction;

        const Wide4 pushes = read(&Patch::pushes);
        const Wide4 grip = read(&Patch::grip);
        pack.pushes[0] = bench.substep * pushes.v.x;
        pack.pushes[1] = bench.substep * pushes.v.y;
        pack.pushes[2] = bench.substep * pushes.v.z;
        pack.pushes[3] = bench.substep * pushes.w;
        pack.grip =
            all(bench.substep) * Wide3{dot(grip.v, pack.tangent), dot(grip.v, cross(normal, pack.tangent)), grip.w};

        const Wide4 feel = read(&Patch::feel);
        const Wide length_scale = size_of(feel.v.z);
        const Wide4 offset = read(&Patch::offset);
        Wide4 points[max_points];
        for (int k = 0; k < max_points; ++k) points[k] = gather([&](int i) { return &patches[i]->points[k]; });
        const Wide arm = place_points(points, length_scale, feel.w, pack);
        pack.second.arm = pack.first.arm - offset.v;
        find_masses(pack);
        shape_limit(arm, pack);
        if (pack.rolls) weigh_rolling(roller, rolling, bench.substep, pack);
        soften(bench.phase * feel.v.x, length_scale, bench.substep, pack);
        // A blow that is stopped in one substep leaves errors that shake a stack down, so it is spread over a step.
        pack.closing_rate = offset.w < 0 ? all(1 / bench.substep) : all(1 / bench.step);
        pack.restitution = offset.w;
        pack.gentle = offset.w > 0 ? -feel.v.y : all(-no_gap);
        // Links drag a body back in after each bounce, so it cannot wait for the next without sinking.
        pack.deep = feel.v.z < 0 ? Wide{} : -0.1F * length_scale;
        pack.bouncy = any(offset.w > 0);
        pack.points = any(feel.w > 2) ? max_points : any(feel.w > 1) ? 2 : 1;
        pack.total = Six{};
    }
}

/// Rounding can leave numbers that shrink until they are subnormal, and slow; and a zero's sign depends on the width.
FREEBODY_INLINE Wide flushed(Wide a) { return size_of(a) < 1e-24F ? Wide{} : a; }

inline void finish(const Bench& bench, int begin, int end) {
    Patch unused;
    for (int index = begin * packs_in_block; index < end * packs_in_block; ++index) {
        const Lane* lanes = bench.lanes + index * width;
        if (index + 1 < end * packs_in_block) fetch_patches(lanes + width);
        Patch* patches[width];
        for (int i = 0; i < width; ++i) patches[i] = lanes[i].patch != nullptr ? lanes[i].patch : &unused;
        const auto write = [&](Quad Patch::*part, const Wide3& v, Wide w) {
            scatter({{flushed(v.x), flushed(v.y), flushed(v.z)}, flushed(w)},
                    [&](int i) { return &(patches[i]->*part); });
        };
        const Pack& pack = pack_at(bench, index);
        const Wide3 other = cross(pack.normal, pack.tangent);
        const auto in_plane = [&](Wide x, Wide y) { return x * pack.tangent + y * other; };
        for (int k = 0; k < pack.points; ++k) {
            for (int i = 0; i < width; ++i) patches[i]->points[k].w = pack.gaps[k][i];
        }
        const Wide rate = all(1 / bench.substep);
        write(&Patch::pushes, rate * Wide3{pack.pushes[0], pack.pushes[1], pack.pushes[2]}, rate * pack.pushes[3]);
        write(&Patch::grip, rate * in_plane(pack.grip.x, pack.grip.y), rate * pack.grip.z);

        const auto& [closing, slipping] = pack.total;
        const Wide mean = all(1 / bench.step);
        const Wide x = -closing.z * reciprocal(closing.x);
        const Wide y = closing.y * reciprocal(closing.x);
        write(&Patch::pressure, pack.first.arm + in_plane(x, y), mean * closing.x);
        write(&Patch::rubbing, mean * in_plane(slipping.x, slipping.y),
              mean * (slipping.z - x * slipping.y + y * slipping.x));
        if (pack.rolls) write(&Patch::rolling, mean * in_plane(pack.roll_total.y, pack.roll_total.z), pack.rolling);
    }
}

}  // namespace FREEBODY_WIDE
}  // namespace freebody::crowd
