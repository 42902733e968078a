#include "physics/crowd/sleep.hpp"

#include <algorithm>

#include "math/disjoint_sets.hpp"
#include "physics/crowd/bodies.hpp"
#include "physics/crowd/colouring.hpp"
#include "physics/stepped/sleep.hpp"

namespace freebody::crowd {
namespace {

bool is_drowsy(const Member& member, const Build& build) {
    // Two fall times, squared.
    return member.pull > 0 ? square(build.calm_for) * member.pull >= 4 * member.length_scale : build.calm_for >= 0.5;
}

/// Gives the islands of awake bodies, and marks the root of each that must stay awake.
DisjointSets find_islands(const Crowd& crowd, Scratch& scratch) {
    DisjointSets islands(crowd.members.size());
    const auto join = [&](int a, int b) {
        if (crowd.members[a].awake && crowd.members[b].awake) islands.join(a, b);
    };
    for (const Partition& partition : crowd.partitions) {
        for (const Pair& pair : partition.pairs) {
            if (pair.points > 0) join(pair.first, pair.second);
        }
    }
    const LinkRows& rows = crowd.stage.link_rows;
    for (int row = 0; row < row_count(rows); ++row) {
        for (const Term& a : terms_of(rows, row)) {
            for (const Term& b : terms_of(rows, row)) join(a.body, b.body);
        }
    }
    scratch.marks.assign(crowd.members.size(), 0);
    for (const int body : crowd.slots) {
        if (crowd.members[body].awake && !is_drowsy(crowd.members[body], crowd.builds[body]))
            scratch.marks[islands.find(body)] = 1;
    }
    // A stiff damper creeps more slowly than rest is judged.
    for (int row = row_count(rows) - static_cast<int>(crowd.stage.spring_rows.size()); row < row_count(rows); ++row) {
        for (const Term& term : terms_of(rows, row)) scratch.marks[islands.find(term.body)] = 1;
    }
    return islands;
}

void set_awake(int body, bool awake, Crowd& crowd) {
    crowd.members[body].awake = crowd.stage.bodies[body].awake = awake;
    partition_of(crowd, body).awake += awake ? 1 : -1;
    crowd.awake += awake ? 1 : -1;
}

void stop(const Rig& rig, int index, Crowd& crowd) {
    BodyState& body = crowd.stage.state.bodies[index];
    book_stop(rig, index, crowd.stage);
    body.velocity = body.spin = crowd.stage.bodies[index].change.velocity = {};
    crowd.begun.bodies[index] = body;
    take_state(index, crowd);
    crowd.members[index].shift = {};
    set_awake(index, false, crowd);
}

/// Moves the pairs that pass a test from one list to the end of another.
template <class Test>
void transfer(std::vector<Pair>& from, std::vector<Pair>& to, Test test) {
    for (std::size_t i = 0; i < from.size();) {
        if (!test(from[i])) {
            ++i;
            continue;
        }
        to.push_back(from[i]);
        from[i] = from.back();
        from.pop_back();
    }
}

bool is_awake(const Crowd& crowd, const Pair& pair) {
    return crowd.members[pair.first].awake || crowd.members[pair.second].awake;
}

}  // namespace

bool note_calm(int body, double step, const stepped::Motion& moved, Crowd& crowd) {
    const Member& member = crowd.members[body];
    Build& build = crowd.builds[body];
    build.strayed = {build.strayed.velocity + moved.velocity, build.strayed.spin + moved.spin};
    // With nothing to hold it, however slow a body is, it goes on.
    const double allowed = member.pull > 0 ? stillness * member.length_scale : 0;
    if (length(build.strayed.velocity) + length(build.strayed.spin) * build.radius <= allowed &&
        !(crowd.loaded && load_changed(crowd.stage, body))) {
        build.calm_for += step;
        return is_drowsy(member, build);
    }
    build.strayed = {};
    build.calm_for = 0;
    if (crowd.loaded) crowd.stage.bodies[body].calm_load = crowd.stage.loads.bodies[body];
    return false;
}

void put_to_sleep(const Rig& rig, Crowd& crowd, Scratch& scratch) {
    if (std::none_of(crowd.partitions.begin(), crowd.partitions.end(),
                     [](const Partition& partition) { return partition.drowsy; }))
        return;
    DisjointSets islands = find_islands(crowd, scratch);
    const int before = crowd.awake;
    for (const int body : rig.moving) {
        const int root = islands.find(body);
        if (!crowd.members[body].awake || scratch.marks[root] != 0) continue;
        stop(rig, body, crowd);
        crowd.stage.bodies[body].group = root;
    }
    if (crowd.awake == before) return;
    for (Partition& partition : crowd.partitions) {
        transfer(partition.pairs, partition.dormant, [&](const Pair& pair) { return !is_awake(crowd, pair); });
        measure_partition(crowd, partition);
        partition.drowsy = false;
    }
}

void wake(std::span<const int> bodies, Crowd& crowd, Scratch& scratch) {
    const auto asleep = [&](int body) { return crowd.stage.bodies[body].group != stepped::no_group; };
    if (std::none_of(bodies.begin(), bodies.end(), asleep)) return;
    scratch.marks.assign(crowd.members.size(), 0);
    for (const int body : bodies) {
        if (asleep(body)) scratch.marks[crowd.stage.bodies[body].group] = 1;
    }
    for (const int body : crowd.slots) {
        if (!asleep(body) || scratch.marks[crowd.stage.bodies[body].group] == 0) continue;
        crowd.stage.bodies[body].group = stepped::no_group;
        crowd.builds[body].calm_for = 0;
        crowd.builds[body].strayed = {};
        set_awake(body, true, crowd);
    }
    // They may join a step after its narrow phase. Their points are as good as when they fell asleep.
    for (Partition& partition : crowd.partitions) {
        const std::size_t first = partition.pairs.size();
        transfer(partition.dormant, partition.pairs, [&](const Pair& pair) { return is_awake(crowd, pair); });
        for (std::size_t i = first; i < partition.pairs.size(); ++i) {
            const Pair& pair = partition.pairs[i];
            if (pair.colour == no_colour) continue;
            count_colour(pair.colour, partition);
            partition.urgency =
                std::max({partition.urgency, 1 / crowd.members[pair.first].step, 1 / crowd.members[pair.second].step});
            partition.quickest =
                std::max({partition.quickest, crowd.members[pair.first].rate, crowd.members[pair.second].rate});
            partition.bouncy = partition.bouncy || pair.patch.offset.w > 0;
        }
    }
}

}  // namespace freebody::crowd
