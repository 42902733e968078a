// What the SIMD kernels work on. It is all single precision, with masses in a unit near the crowd's own.
#pragma once

#include <cstddef>

namespace freebody::crowd {

struct alignas(16) Quad {
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 0;
};

/// A velocity and a spin, or a shift and a turn.
struct alignas(32) Twist {
    Quad linear;
    Quad angular;
};

inline constexpr int max_points = 4;
inline constexpr float no_gap = 1e18F;  ///< of a point that is not in use

/// Stands for the number of points, where they lie on a rim. The mean arm of friction over that face, as a share of its
/// radius, is added to it.
inline constexpr float round_face = 8;

/// Where a pair touches, and how hard. The normal points at its second body, on which the forces act. Arms are from the
/// first's centre. Each line names x, y and z, then w.
struct Patch {
    Quad normal;  ///< and the coefficient of friction
    Quad offset;  ///< of the second's centre; and the restitution, which is negative if it is sticky
    Quad feel;    ///< the steps that it needs in a second, the least speed that bounces, the length scale, negated if a
                  ///< body is linked; the points
    Quad pressure;            ///< over the latest step: the arm of the centre of pressure; and the mean normal force
    Quad rubbing;             ///< likewise: the mean friction; and its torque about the normal there
    Quad points[max_points];  ///< an arm; and a gap
    Quad pushes;              ///< each point's force, as the latest step ended
    Quad grip;                ///< likewise: the friction; and its torque
    Quad roller;              ///< the one axis about which it rolls, or zero for any; and the roller's radius
    Quad rolling;             ///< over the latest step: the mean torque against rolling; and the coefficient
};

/// A patch between two slots.
struct Lane {
    Patch* patch = nullptr;  ///< null pads a block
    int first = 0;
    int second = 0;
};

inline constexpr int block_lanes = 8;

/// Room for the constraints of so many lanes, which share no moving body. Each kernel lays it out for its own width.
struct alignas(64) Block {
    std::byte bytes[92 * sizeof(float) * block_lanes];
};

/// The part of a body's slot that contacts read, in one cache line.
struct alignas(64) Moving {
    Twist motion;
    Twist moved;  ///< in the latest substep
};

/// The rest of it.
struct Course {
    Twist unpushed;  ///< its motion but for this substep's contacts; between substeps, what they added
    Twist kick;      ///< what its loads add in a substep
    Twist lag;       ///< by how much its mean motion in a substep of free flight is short of the last
    Twist shift;     ///< so far in the step
    Twist travel;    ///< the sum of its motions at both ends of each substep, and twice what it was pushed out by
};

/// Inverses, in world axes.
struct alignas(32) InverseMass {
    Quad diagonal;  ///< of the inertia; and the mass
    Quad skew;      ///< xy, xz, yz
};

struct Bench {
    const Lane* lanes = nullptr;
    Block* blocks = nullptr;
    Moving* moving = nullptr;
    Course* courses = nullptr;
    const InverseMass* inverse_masses = nullptr;
    int free_slots = 0;  ///< contacts cannot move those from here on
    float substep = 0;   ///< s
    float phase = 0;     ///< rad that a contact's spring swings through in a step of its own length
    float step = 0;      ///< s
    bool beyond_cache = false;
    bool rolling = false;  ///< some patch resists it
};

/// Each works on the blocks, or the slots, from `begin` to `end`.
struct Kernels {
    using Pass = void (*)(const Bench& bench, int begin, int end);
    Pass prepare;     ///< turns patches into constraints
    Pass warm_start;  ///< applies the forces with which the last step ended
    Pass solve;       ///< before bodies move: keeps gaps from closing, and pushes overlaps softly apart
    Pass relax;       ///< after: takes back the speed that pushing gave
    Pass finish;      ///< writes gaps and forces back to the patches
    /// Between substeps: Newton's law for the points that would meet in the next. Returns whether there were any.
    bool (*bounce)(const Bench& bench, int begin, int end);

    Pass kick;   ///< adds the loads, and again what the contacts added in the last substep
    Pass move;   ///< for a substep
    Pass close;  ///< notes what the contacts added
};

extern const Kernels kernels_4;
extern const Kernels kernels_8;

}  // namespace freebody::crowd
