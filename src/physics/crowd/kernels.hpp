// The passes of a substep, written once for any width. Each `kernels_N.cpp` compiles them for its own.
#pragma once

#include "physics/crowd/pack.hpp"

namespace freebody::crowd {
inline namespace FREEBODY_WIDE {

struct WideTwist {
    Wide3 linear, angular;
};

FREEBODY_INLINE Moving* moving_at(const Bench& bench, unsigned offset) {
    return reinterpret_cast<Moving*>(reinterpret_cast<char*>(bench.moving) + offset);
}

FREEBODY_INLINE WideTwist read_side(const Bench& bench, const Side& side, Twist Moving::*part) {
    return {gather([&](int i) { return &(moving_at(bench, side.offsets[i])->*part).linear; }).v,
            gather([&](int i) { return &(moving_at(bench, side.offsets[i])->*part).angular; }).v};
}

/// Many lanes, on many threads, may share a body that they cannot move. It is not written to.
FREEBODY_INLINE void write_side(const Bench& bench, const Side& side, const WideTwist& motion) {
    const std::size_t fixed_from = bench.free_slots * sizeof(Moving);
    alignas(Moving) char unused[sizeof(Moving)];
    Moving* targets[width];
    for (int i = 0; i < width; ++i) {
        Moving* const choices[2] = {reinterpret_cast<Moving*>(unused), moving_at(bench, side.offsets[i])};
        targets[i] = choices[side.offsets[i] < fixed_from ? 1 : 0];
    }
    scatter({motion.linear, motion.linear.z}, [&](int i) { return &targets[i]->motion.linear; });
    scatter({motion.angular, motion.angular.z}, [&](int i) { return &targets[i]->motion.angular; });
}

/// The two bodies of each of a pack's lanes.
class Couple {
public:
    FREEBODY_INLINE Couple(const Bench& bench, const Pack& pack, Twist Moving::*part = &Moving::motion)
        : bench_(bench),
          pack_(pack),
          first_(read_side(bench, pack.first, part)),
          second_(read_side(bench, pack.second, part)),
          other_(cross(pack.normal, pack.tangent)) {}

    FREEBODY_INLINE Six speeds() const {
        const Wide3 linear = (second_.linear + cross(second_.angular, pack_.second.arm)) -
                             (first_.linear + cross(first_.angular, pack_.first.arm));
        const Wide3 angular = second_.angular - first_.angular;
        return {{dot(linear, pack_.normal), dot(angular, pack_.tangent), dot(angular, other_)},
                {dot(linear, pack_.tangent), dot(linear, other_), dot(angular, pack_.normal)}};
    }

    FREEBODY_INLINE void apply(const Six& impulses) const {
        const auto& [closing, slipping] = impulses;
        const Wide3 linear = closing.x * pack_.normal + slipping.x * pack_.tangent + slipping.y * other_;
        const Wide3 angular = closing.y * pack_.tangent + closing.z * other_ + slipping.z * pack_.normal;
        const Side& a = pack_.first;
        const Side& b = pack_.second;
        write_side(bench_, a,
                   {first_.linear - a.inverse_mass * linear,
                    first_.angular - a.inverse_inertia * (angular + cross(a.arm, linear))});
        write_side(bench_, b,
                   {second_.linear + b.inverse_mass * linear,
                    second_.angular + b.inverse_inertia * (angular + cross(b.arm, linear))});
    }

private:
    const Bench& bench_;
    const Pack& pack_;
    WideTwist first_;
    WideTwist second_;
    Wide3 other_;
};

FREEBODY_INLINE Wide along(const PointRow& row, const Wide3& closing) {
    return closing.x + (row.y * closing.y + row.z * closing.z);
}

FREEBODY_INLINE Wide3 at_point(const PointRow& row, Wide impulse) {
    return {impulse, impulse * row.y, impulse * row.z};
}

/// The closing speeds that a unit impulse at a point gives.
FREEBODY_INLINE Wide3 answer_to(const PointRow& row, const Symmetric& give) {
    return {give.xx + give.xy * row.y + give.xz * row.z, give.xy + give.yy * row.y + give.yz * row.z,
            give.xz + give.yz * row.y + give.zz * row.z};
}

FREEBODY_INLINE Wide3 sum_of_pushes(const Pack& pack) {
    Wide3 sum{};
    for (int i = 0; i < pack.points; ++i) sum = sum + at_point(pack.rows[i], pack.pushes[i]);
    return sum;
}

/// The friction that stops the slip, or is as much as `pressed` allows. `slipping` has `grip` in it, but not `closing`.
FREEBODY_INLINE Wide3 rub(const Pack& pack, const Wide3& slipping, const Wide3& closing, Wide pressed,
                          const Wide3& grip) {
    const Wide limit = pack.friction * pressed;
    const Wide twist = grip.z - pack.twist_mass * (slipping.z + dot(pack.coupling[2], closing));
    const Wide x = grip.x - pack.slip_mass * (slipping.x + dot(pack.coupling[0], closing));
    const Wide y = grip.y - pack.slip_mass * (slipping.y + dot(pack.coupling[1], closing));
    const Wide size = root(x * x + y * y + (twist * pack.per_twist_arm) * (twist * pack.per_twist_arm));
    const Wide share = size > limit ? limit / size : limit > 0 ? all(1) : Wide{};
    return {share * x, share * y, share * twist};
}

/// Likewise the torque against rolling. `closing` has `roll` in it, but not `rubbed`.
FREEBODY_INLINE Roll resist(const Pack& pack, const Wide3& closing, const Wide3& rubbed, Wide pressed,
                            const Roll& roll) {
    const Wide3 spins =
        closing + rubbed.x * pack.coupling[0] + rubbed.y * pack.coupling[1] + rubbed.z * pack.coupling[2];
    const Wide y = roll.y - pack.roll_mass.y * spins.y;
    const Wide z = roll.z - pack.roll_mass.z * spins.z;
    const Wide limit = pack.roll_arm * pressed;
    const Wide size = root(y * y + z * z);
    const Wide share = size > limit ? limit / size : limit > 0 ? all(1) : Wide{};
    return {share * y, share * z};
}

FREEBODY_INLINE Wide3 operator+(const Wide3& closing, const Roll& roll) {
    return {closing.x, closing.y + roll.y, closing.z + roll.z};
}

FREEBODY_INLINE Roll operator+(const Roll& a, const Roll& b) { return {a.y + b.y, a.z + b.z}; }

inline void warm_start(const Bench& bench, int begin, int end) {
    for (int index = begin * packs_in_block; index < end * packs_in_block; ++index) {
        const Pack& pack = pack_at(bench, index);
        Couple(bench, pack).apply({pack.rolls ? sum_of_pushes(pack) + pack.roll : sum_of_pushes(pack), pack.grip});
    }
}

template <bool Pushing>
FREEBODY_INLINE void settle(const Bench& bench, Pack& pack) {
    const Couple couple(bench, pack);
    Six speeds = couple.speeds();
    Wide3 added{};
    Wide pressed{};
    for (int i = 0; i < pack.points; ++i) {
        const PointRow& row = pack.rows[i];
        const Wide gap = pack.gaps[i];
        const Wide before = pack.pushes[i];
        const Wide speed = along(row, speeds.closing);
        Wide allowed = max(gap, Wide{}) * pack.closing_rate;
        Wide firmness = all(1);
        if constexpr (Pushing) {
            allowed = gap > 0 ? allowed : max(gap * pack.push_rate, -pack.fastest_push);
            firmness = gap > 0 ? firmness : 1 - pack.softness;
        }
        Wide push = max(firmness * (before - row.mass * allowed) - (firmness * row.mass) * speed, Wide{});
        // What is about to bounce keeps its whole speed for that.
        if (pack.bouncy) push = ((before == 0) & (speed < pack.gentle) & (gap > pack.deep)) ? Wide{} : push;
        pack.pushes[i] = push;
        pressed += push;
        speeds.closing = speeds.closing + (push - before) * answer_to(row, pack.give);
        added = added + at_point(row, push - before);
    }
    const Wide3 grip = rub(pack, speeds.slipping, added, pressed, pack.grip);
    if (pack.rolls) {
        const Roll roll = resist(pack, speeds.closing, grip - pack.grip, pressed, pack.roll);
        added = added + Roll{roll.y - pack.roll.y, roll.z - pack.roll.z};
        pack.roll = roll;
    }
    couple.apply({added, grip - pack.grip});
    pack.grip = grip;
}

/// A pack is not read in order, so the CPU does not see for itself that the next will be wanted.
FREEBODY_INLINE void fetch_ahead(const Bench& bench, int index, int end) {
    if (!bench.beyond_cache || index + 2 >= end * packs_in_block) return;
    const char* later = reinterpret_cast<const char*>(&pack_at(bench, index + 2));
#pragma GCC unroll 64
    for (std::size_t at = 0; at < offsetof(Pack, roll); at += 64) __builtin_prefetch(later + at);
}

inline void solve(const Bench& bench, int begin, int end) {
    for (int index = begin * packs_in_block; index < end * packs_in_block; ++index) {
        fetch_ahead(bench, index, end);
        settle<true>(bench, pack_at(bench, index));
    }
}

inline void relax(const Bench& bench, int begin, int end) {
    for (int index = begin * packs_in_block; index < end * packs_in_block; ++index) {
        fetch_ahead(bench, index, end);
        Pack& pack = pack_at(bench, index);
        const Wide3 opened = Couple(bench, pack, &Moving::moved).speeds().closing;
        for (int i = 0; i < pack.points; ++i) pack.gaps[i] += along(pack.rows[i], opened);
        settle<false>(bench, pack);
        pack.total = {pack.total.closing + sum_of_pushes(pack), pack.total.slipping + pack.grip};
        if (pack.rolls) pack.roll_total = pack.roll_total + pack.roll;
    }
}

/// The closing impulses that give each point of the `struck` lanes its target speed, but create no energy.
FREEBODY_INLINE Wide3 rebound(const Pack& pack, const Wide3& before, const Wide (&targets)[max_points], Mask struck) {
    constexpr int sweeps = 6;
    Wide pushes[max_points] = {};
    Wide3 speeds = before;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (int i = 0; i < pack.points; ++i) {
            const PointRow& row = pack.rows[i];
            const Wide push = struck ? max(pushes[i] + row.mass * (targets[i] - along(row, speeds)), Wide{}) : Wide{};
            speeds = speeds + (push - pushes[i]) * answer_to(row, pack.give);
            pushes[i] = push;
        }
    }
    Wide3 sum{};
    for (int i = 0; i < pack.points; ++i) sum = sum + at_point(pack.rows[i], pushes[i]);
    // Scaled by s, they would add s · linear + s² · quadratic to the energy.
    const Wide linear = dot(sum, before);
    const Wide quadratic = dot(sum, speeds - before) / 2;
    return (linear + quadratic > 1e-5F * quadratic ? max(-linear * reciprocal(quadratic), Wide{}) : all(1)) * sum;
}

inline bool bounce(const Bench& bench, int begin, int end) {
    bool bounced = false;
    for (int index = begin * packs_in_block; index < end * packs_in_block; ++index) {
        Pack& pack = pack_at(bench, index);
        if (!pack.bouncy) continue;
        const Couple couple(bench, pack);
        const Six speeds = couple.speeds();
        Wide targets[max_points] = {};
        Mask struck{};
        for (int i = 0; i < pack.points; ++i) {
            const Wide speed = along(pack.rows[i], speeds.closing);
            const Mask due = (speed < pack.gentle) & (pack.gaps[i] + bench.substep * speed < 0);
            targets[i] = due ? -pack.restitution * speed : max(pack.gaps[i], Wide{}) * (-1 / bench.substep);
            struck |= due;
        }
        if (!any(struck)) continue;
        const Wide3 closing = rebound(pack, speeds.closing, targets, struck);
        const Wide3 slipping = rub(pack, speeds.slipping, closing, closing.x, Wide3{});
        if (pack.rolls) {
            const Roll roll = resist(pack, speeds.closing + pack.give * closing, slipping, closing.x, Roll{});
            couple.apply({closing + roll, slipping});
            pack.roll_total = pack.roll_total + roll;
        } else {
            couple.apply({closing, slipping});
        }
        pack.total = {pack.total.closing + closing, pack.total.slipping + slipping};
        bounced = true;
    }
    return bounced;
}

/// As much of a twist as fits in a register.
using Part [[gnu::vector_size(4 * width), gnu::may_alias]] = float;

template <class Visit>
FREEBODY_INLINE void each_part(const Bench& bench, int begin, int end, Visit visit) {
    Moving* const moving = bench.moving;
    Course* const courses = bench.courses;
    for (int slot = begin; slot < end; ++slot) {
        for (std::size_t i = 0; i < sizeof(Twist) / sizeof(Part); ++i)
            visit(moving[slot], courses[slot],
                  [i](Twist& twist) -> Part& { return reinterpret_cast<Part*>(&twist)[i]; });
    }
}

// Contacts keep their directions through a step. So what they added to a body in one substep is just what their
// impulses would add again, and all but the first warm start need no pass over them.
inline void kick(const Bench& bench, int begin, int end) {
    each_part(bench, begin, end, [](Moving& moving, Course& course, auto part) {
        const Part before = part(moving.motion);
        const Part kicked = before + part(course.kick);
        part(moving.motion) = kicked + part(course.unpushed);
        part(course.unpushed) = kicked;
        part(course.travel) += before;
    });
}

inline void move(const Bench& bench, int begin, int end) {
    each_part(bench, begin, end, [substep = bench.substep](Moving& moving, Course& course, auto part) {
        const Part motion = part(moving.motion);
        const Part moved = substep * (motion == part(course.unpushed) ? motion - part(course.lag) : motion);
        part(moving.moved) = moved;
        part(course.shift) += moved;
        part(course.travel) += motion + motion;
    });
}

inline void close(const Bench& bench, int begin, int end) {
    each_part(bench, begin, end, [](Moving& moving, Course& course, auto part) {
        part(course.unpushed) = part(moving.motion) - part(course.unpushed);
        part(course.travel) -= part(moving.motion);
    });
}

inline constexpr Kernels own_kernels{prepare, warm_start, solve, relax, finish, bounce, kick, move, close};

}  // namespace FREEBODY_WIDE
}  // namespace freebody::crowd
