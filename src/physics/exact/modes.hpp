// What each contact and rope is doing. While the modes are frozen, the motion is a smooth differential equation.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "physics/collision/feature.hpp"
#include "physics/patch/rolling.hpp"
#include "physics/rig.hpp"

namespace freebody::exact {

enum class ContactMode : std::uint8_t {
    apart,    ///< open, or opening
    idle,     ///< closed, with no force
    pressed,  ///< closed, with a force
};

/// Something that can only push, or only pull: a point of contact, a span of rope, or the stop at a pulley.
struct Unilateral {
    int row = 0;
    int contact = -1;  ///< none for a link's
    ContactMode mode = ContactMode::apart;
    bool in_patch = true;   ///< it is a corner of the region over which friction acts
    bool sliding = false;   ///< pressed, with a friction that is at its limit
    bool settling = false;  ///< on a hop too low to follow, which ends at its top
    bool clear = false;     ///< farther than touching when the step began
    double warm_force = 0;  ///< N: where the search for a turning patch's pressure starts
    Feature feature;
    double crossing = 1;                        ///< the feature's, when it was chosen
    decltype(ContactPoint::room) first_room{};  ///< likewise
    Vec3 head_on;                               ///< if not zero, the normal to use in place of the feature's
};

constexpr bool is_closed(const Unilateral& unilateral) { return unilateral.mode == ContactMode::pressed; }

/// A slip in the plane of a patch: m/s at its middle and rad/s about its normal; or, for rolling, the rim's m/s.
struct Slip {
    Vec3 linear;
    double twist = 0;
};

/// The friction of a pair's unilaterals that share a normal, as one wrench. Its rows are two across the normal and, if
/// it has several unilaterals, a twist about it. Rolling resistance is a second patch on the same unilaterals, whose
/// rows are spins.
struct Patch {
    int contact = 0;
    int first_unilateral = 0;
    int unilateral_count = 0;
    int index = 0;  ///< among the patches
    int row = 0;
    Friction friction;  ///< its pair's, or its piece of track's
    std::optional<patch::Roller> roller;
    bool loaded = false;  ///< one of its unilaterals is pressed
    bool slips = false;
    bool kinetic = false;   ///< its pair is slipping, or about to
    bool marginal = false;  ///< static friction has failed by a hair
    bool from_rest = false;
    Vec3 tangent;  ///< near the direction of its first row
    Slip aim;      ///< the way that it slips; friction opposes this until the slip is seen to curve
    bool curving = false;
    /// m/s. A very slow slip has no steady direction, so friction opposes the slip plus this much `aim`.
    double lead = 0;
};

constexpr int rows_in(const Patch& patch) { return patch.unilateral_count > 1 && !patch.roller ? 3 : 2; }
constexpr bool is_sliding(const Patch& patch) { return patch.loaded && patch.slips; }
constexpr bool is_stuck(const Patch& patch) { return patch.loaded && !patch.slips; }

constexpr double friction_limit(const Patch& patch) {
    return patch.kinetic ? patch.friction.kinetic_coefficient : patch.friction.static_coefficient;
}

/// A pair of bodies that are touching.
struct Contact {
    BodyPair bodies{};
    PairMaterial material;
    PairScale scale;
    Vec3 normal;
    int first_unilateral = 0;
    int unilateral_count = 0;
    bool braced = false;     ///< edge against edge
    bool unpressed = false;  ///< it touches, but the loads do not press it
};

/// Bodies that meet only edge to edge, as at the seam of two table tops. They have no normal until one side wins.
struct Standoff {
    BodyPair bodies{};
    std::array<Vec3, 2> normals;  ///< in the first body's axes
    std::optional<Vec3> point;    ///< where two straight edges meet, at the event
};

struct Modes {
    std::vector<Unilateral> unilaterals;  ///< the links' first
    std::vector<Contact> contacts;
    std::vector<Patch> patches;  ///< their rows follow the unilaterals'
    std::vector<Standoff> standoffs;
    std::vector<BodyPair> grazing;  ///< pairs that touch, but will pass by without pressing
};

/// Of a contact or a patch.
template <class AnyModes, class Group>
auto unilaterals_of(AnyModes& modes, const Group& group) {
    return std::span(modes.unilaterals.data() + group.first_unilateral,
                     static_cast<std::size_t>(group.unilateral_count));
}

}  // namespace freebody::exact
