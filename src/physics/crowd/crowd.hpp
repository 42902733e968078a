// All that the crowd solver keeps from one step to the next, as plain data that its parts share.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "physics/crowd/box_tree.hpp"
#include "physics/crowd/lanes.hpp"
#include "physics/crowd/link_system.hpp"
#include "physics/crowd/thread_pool.hpp"
#include "physics/crowd/tuning.hpp"
#include "physics/stepped/stage.hpp"

namespace freebody::crowd {

inline Vec3 vec_of(const Quad& quad) { return {quad.x, quad.y, quad.z}; }
inline Quad quad_of(const Vec3& v, double w = 0) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z), static_cast<float>(w)};
}

/// Friction's mean torque on the second body, about the centre of pressure.
inline Vec3 couple_of(const Patch& patch) { return patch.rubbing.w * vec_of(patch.normal) + vec_of(patch.rolling); }

/// The shapes that have a quick way to collide, in the order in which a pair is taken.
enum class Form : std::uint8_t { sphere, box, cylinder, ramp, ground, other };

/// What a pair asks of a body in every step, in one cache line.
struct alignas(64) Member {
    Quad shift;                    ///< m in the latest step; and how far its turning moved its outline
    Quad velocity;                 ///< m/s; and how fast its turning moves its outline
    float length_scale = endless;  ///< m; endless if it is passive
    float step = endless;          ///< s: the longest that suits its contacts
    float rate = 0;                ///< 1/s: its contacts are as stiff as suits so many steps a second
    float pull = 0;                ///< m/s²
    float weight = 0;              ///< its scaled mass, in the crowd's unit, times its `contact_pull`
    int slot = 0;
    Form form = Form::other;
    bool active = false;
    bool awake = false;    ///< never true of a passive body
    bool reboxed = false;  ///< in this step
    bool linked = false;
};

static_assert(sizeof(Member) == 64);

/// The rest of what is kept for a body.
struct Build {
    Vec3 half;  ///< m: half a box's edges; a round body's radius twice, or a third of a ramp's run and rise, and half
                ///< its length
    double mass = 0;   ///< kg
    double sweep = 0;  ///< m that its outline can move for each radian that it turns
    double radius = 0;
    bool isotropic = true;
    bool collides = true;
    Vec3 turned;              ///< rad in the latest step
    stepped::Motion strayed;  ///< since it became calm
    double contact_pull = 0;  ///< m/s²: the load for which its contacts are made stiff enough
    double mass_scale = 1;    ///< of its inertia, while it is in a strut
    double calm_for = 0;      ///< s
};

/// Pairs of one colour share no moving body. Those that find none free come last, and are solved one at a time.
inline constexpr int colours = 64;
inline constexpr std::uint8_t last_colour = colours - 1;
inline constexpr std::uint8_t no_colour = 255;

/// Two bodies whose boxes overlap. The first is active, and no larger than the second if that is too.
struct alignas(32) Pair {
    int first = 0;
    int second = 0;
    float distance = -endless;  ///< m, at least, along the patch's normal
    float drift = endless;      ///< m, at most, that it has moved since its points were found
    float reach = 0;            ///< m: points with a wider gap were left out
    float holding = 0;          ///< the coefficients of friction
    float kinetic = 0;
    std::uint8_t points = 0;
    std::uint8_t colour = no_colour;
    std::uint8_t part = 0;  ///< a track is not convex, so a body has several pairs with it, one for each normal
    bool touching : 1 = false;
    bool sticky : 1 = false;
    bool barred : 1 = false;  ///< its bodies are joined, or passing through each other
    bool rolls : 1 = false;   ///< it has rolling resistance
    bool round : 1 = false;   ///< it touches over a whole disc
    Patch patch;
};

/// Makes the next narrow phase find its points again.
inline void mark_stale(Pair& pair) {
    pair.distance = -endless;
    pair.drift = endless;
}

struct Release {
    int first = 0;
    int second = 0;
    int colour = 0;
};

inline constexpr int partition_slots = BoxTree::fan * BoxTree::fan;

/// A run of slots, whose bodies are near each other, with their pairs. One thread works on it at a time, and results
/// are gathered in the partitions' order, so none depends on the threads.
struct alignas(64) Partition {
    int begin = 0;
    int end = 0;
    int awake = 0;
    std::vector<Pair> pairs;
    std::vector<Pair> dormant;  ///< with no body awake
    std::vector<int> reboxed;

    // What its narrow phase found:
    float urgency = 0;        ///< 1/s: the steps in a second that its pairs need
    float quickest = 0;       ///< 1/s: the greatest `rate` among its pairs
    float heaviest_load = 0;  ///< the most times its own weight that a body bears
    float column_load = 0;    ///< likewise, among those with only two contacts
    bool bouncy = false;
    bool rolling = false;
    std::vector<Touch> touches;
    std::vector<int> disturbed;   ///< sleeping bodies
    std::vector<int> sticking;    ///< pairs
    std::vector<int> uncoloured;  ///< pairs
    std::vector<Release> released;
    std::uint64_t used_colours = 0;
    std::array<int, colours> counts{};  ///< of its pairs by colour; then where their lanes begin

    // What its bodies came to:
    double heat = 0;           ///< J
    double work = 0;           ///< J
    double length_scales = 0;  ///< m, summed over those that are awake and collide
    double speeds = 0;         ///< m/s, likewise
    bool drowsy = false;
};

struct Crowd {
    stepped::Stage stage;  ///< the state, the loads and the links; it has no pairs
    State begun;           ///< at the latest step's beginning
    std::vector<Member> members;
    std::vector<Build> builds;
    double mass_unit = 1;   ///< kg
    double mass_ratio = 1;  ///< of the heaviest active body to the lightest
    double min_pull = 0;    ///< m/s², of any active body
    bool loaded = false;    ///< there are loads other than weight

    /// The body in each slot: the active ones in the order of their tree, then the driven ones, which are the last
    /// partition. One more slot stands for all that never move.
    std::vector<int> slots;
    std::vector<Partition> partitions;
    std::vector<Pair> inherited;  ///< ascending: from other solvers, until the first step has taken them up
    int awake = 0;
    int stiffness = 0;               ///< the substeps for which contacts are tuned, in a step of their own length
    bool started = false;            ///< it has taken a step with bodies awake
    double sweeps = 0;               ///< that the links have lately needed
    double last_substep = 0;         ///< s, of the step before
    int substeps = fewest_substeps;  ///< of the latest step

    std::vector<Extent> boxes;      ///< for each body, with room to move. A pair exists while they overlap
    std::vector<Extent> old_boxes;  ///< as they were in the step before
    BoxTree active_tree;
    BoxTree passive_tree;
    std::vector<int> passive_leaves;
    std::size_t reboxings = 0;  ///< since the slots were sorted

    std::vector<std::uint64_t> colours_at;  ///< for each active body, a bit for each colour of its pairs but the last
    std::vector<int> last_coloured_at;      ///< likewise, how many of its pairs have the last colour
};

/// A body in a strut, and the kg of the heavy one that presses on that.
struct Burden {
    int body = 0;
    double mass = 0;
};

/// (rad/s)² at which a body sways, for each newton in a link's row.
struct Sway {
    int row = 0;
    int body = 0;
    double rate = 0;
};

/// A rod or a rope of a net.
struct Strand {
    Vec3 span;  ///< m from its first end to its second
    std::array<int, 2> slots{};
    std::array<double, 2> inverse_masses{};
    double length_squared = 0;
    double gain = 0;   ///< the `pull` that takes 1 m² off its span's square
    double pull = 0;   ///< kg: its tension, times the substep squared, over its length
    double total = 0;  ///< of that, over the substeps
    int row = 0;
    bool one_way = false;
};

/// Memory that a step works in, and that no later step reads.
struct Scratch {
    Scratch() = default;
    Scratch(const Scratch& /*other*/) {}
    Scratch(Scratch&&) = default;
    Scratch& operator=(const Scratch&) = delete;
    Scratch& operator=(Scratch&&) = default;
    ~Scratch() = default;

    std::vector<Moving> moving;  ///< for each slot
    std::vector<Course> courses;
    std::vector<InverseMass> inverse_masses;
    std::vector<Lane> lanes;
    std::vector<Block> blocks;
    std::array<int, colours + 1> first_blocks{};  ///< of each colour, and then the end
    std::vector<Leaf> leaves;
    std::vector<Burden> burdens;
    std::vector<int> linked;      ///< the bodies that links' rows can move, or that move them
    bool links_touch = false;     ///< one of those has a contact
    std::vector<Quat> rotations;  ///< of those, by body, as the substeps go
    /// s for which their loads act beyond the step. Their velocities are half a substep behind their places, so this
    /// keeps them so when the substep changes. Else a chain would lose energy with every whip.
    double catch_up = 0;
    std::vector<int> linked_slots;
    LinkSystem links;
    int sweeps = 0;  ///< of the links in a substep, where they cannot be solved exactly
    std::vector<Sway> sways;
    std::vector<double> responses;  ///< for each linked body, the share of its inverse mass that links see
    std::vector<Strand> strands;
    std::vector<Vec3> moves;    ///< m in a substep, for each slot
    std::vector<double> slips;  ///< m/s, of each of its rows, before an impulse
    std::vector<char> marks;    ///< for each body, or each group
    std::vector<BodyFrame> midway;
    stepped::Impulses system;
};

template <class Work>
void each_partition(const ThreadPool& pool, Crowd& crowd, const Work& work) {
    pool.share(static_cast<int>(crowd.partitions.size()), 1, [&](int begin, int end) {
        for (int i = begin; i < end; ++i) work(crowd.partitions[i]);
    });
}

inline Partition& partition_of(Crowd& crowd, int active_body) {
    return crowd.partitions[crowd.members[active_body].slot / partition_slots];
}

}  // namespace freebody::crowd
