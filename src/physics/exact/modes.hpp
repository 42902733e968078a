// What each contact and rope is doing. While the modes are frozen, the motion is a smooth differential equation.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "physics/collision/feature.hpp"
#include "physics/rig.hpp"

namespace freebody::exact {

enum class Hold : std::uint8_t {
    apart,    ///< open, or opening
    idle,     ///< closed, with no force
    pressed,  ///< closed, with a force; sliding, if it has friction
    stuck,    ///< closed, and not slipping
};

/// Something that can only push, or only pull: a point of contact, a span of rope, or the stop at a pulley.
struct Site {
    int row = 0;       ///< a point with friction also has the next two, across its normal
    int contact = -1;  ///< none for a link's
    bool rough = false;
    Friction friction;  ///< its pair's, or its piece of track's
    Hold hold = Hold::apart;
    bool settling = false;  ///< on a hop too low to follow, which ends at its top
    bool clear = false;     ///< farther than touching when the step began
    Feature feature;
    double crossing = 1;                 ///< the feature's, when it was chosen
    std::array<double, 5> first_room{};  ///< likewise
    Vec3 head_on;                        ///< if not zero, the normal to use in place of the feature's
    Vec3 tangent;                        ///< near the direction of the first row across the normal
    Vec3 aim;                            ///< the direction of slip; friction opposes it until the slip is seen to curve
    bool curving = false;
    bool from_rest = false;
    /// m/s. A very slow slip has no steady direction, so friction opposes the slip plus this much `aim`.
    double lead = 0;
};

constexpr int rows_in(const Site& site) { return site.rough ? 3 : 1; }
constexpr bool is_closed(const Site& site) { return site.hold >= Hold::pressed; }
constexpr bool is_sliding(const Site& site) { return site.hold == Hold::pressed && site.rough; }

/// A pair of bodies that are touching.
struct Contact {
    BodyPair bodies{};
    PairMaterial material;
    PairScale scale;
    Vec3 normal;
    int first_site = 0;
    int site_count = 0;
    bool braced = false;    ///< edge against edge
    bool kinetic = false;   ///< slipping, or about to
    bool marginal = false;  ///< static friction has failed by a hair
};

inline double friction_limit(const Contact& contact, const Site& site) {
    return contact.kinetic ? site.friction.kinetic_coefficient : site.friction.static_coefficient;
}

/// Bodies that meet only edge to edge, as at the seam of two table tops. They have no normal until one side wins.
struct Standoff {
    BodyPair bodies{};
    std::array<Vec3, 2> normals;  ///< in the first body's axes
    std::optional<Vec3> point;    ///< where two straight edges meet, at the event
};

struct Modes {
    std::vector<Site> sites;  ///< the links' first
    std::vector<Contact> contacts;
    std::vector<Standoff> standoffs;
    std::vector<BodyPair> grazing;  ///< pairs that touch, but will pass by without pressing
};

template <class AnyModes>
auto sites_of(AnyModes& modes, const Contact& contact) {
    return std::span(modes.sites.data() + contact.first_site, static_cast<std::size_t>(contact.site_count));
}

}  // namespace freebody::exact
