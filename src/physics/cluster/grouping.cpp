#include "physics/cluster/grouping.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <tuple>

#include "math/disjoint_sets.hpp"
#include "physics/cluster/settings.hpp"
#include "physics/cluster/volume.hpp"
#include "physics/part_bodies.hpp"

namespace freebody::cluster {
namespace {

/// Members are known here by their place in the submodel's list.
class Grouping {
public:
    Grouping(const Submodel& sub, const std::vector<BodyState>& bodies)
        : sub_(sub),
          volumes_(volumes_of(sub, bodies)),
          places_(bodies.size(), -1),
          linked_(volumes_.size()),
          sets_(volumes_.size()) {
        for (int i = 0; i < std::ssize(sub.rig->mobile); ++i) places_[sub.rig->mobile[i]] = i;
    }

    /// A link joins its bodies before and after its time too, since it decides the axis of their `angle`.
    void join_coupled(const State& state) {
        const Model& model = *sub_.rig->model;
        int first = -1;
        const auto join = [&](int body) {
            if (body == the_world || places_[body] < 0) return;
            first = first < 0 ? places_[body] : first;
            sets_.join(first, places_[body]);
        };
        for (const Link& link : model.links) {
            first = -1;
            each_body_of(link, join);
            each_body_of(link, [&](int body) {
                if (body != the_world && places_[body] >= 0) linked_[places_[body]] = true;
            });
        }
        for (const Effector& effector : model.effectors) {
            first = -1;
            each_body_of(model, effector, join);
        }
        for (const Bond& bond : state.bonds) join_bodies(bond.joint.bodies);
        for (const BodyPair& pair : state.passing) join_bodies(pair);
    }

    void join_near(Nearness nearness) {
        const bool touching = nearness == Nearness::touching;
        std::vector<Bounds> bounds;
        bounds.reserve(volumes_.size());
        for (const Volume& volume : volumes_) {
            const double room = touching ? parting_gap * volume.hull->size : neighbourly_gap / 2 * volume.hull->radius;
            bounds.push_back(bounds_round(volume.frame.position, volume.hull->radius + room));
        }
        each_overlap(bounds, [&](int first, int second) {
            const Volume& a = volumes_[first];
            const Volume& b = volumes_[second];
            if (sets_.find(first) == sets_.find(second) || !can_meet(a, b)) return;
            const double parting = parting_gap * smaller_size(a, b);
            if (touching ? gap_between(a, b, parting) < parting : are_neighbours(a, b)) sets_.join(first, second);
        });
    }

    void pool_alike(Nearness nearness) {
        using Likeness = std::tuple<int, std::size_t, bool>;
        std::map<Likeness, std::vector<Group>> kinds;
        for (const std::vector<int>& places : sets()) {
            Group group{places[0], box_of(places[0])};
            for (const int place : places) grow(group.bounds, box_of(place));
            const Likeness likeness{std::bit_width(places.size()), volumes_[places[0]].hull->shape.index(),
                                    linked_[places[0]]};
            kinds[likeness].push_back(group);
        }
        for (auto& [likeness, groups] : kinds) {
            const bool lone_balls = nearness == Nearness::neighbours && std::get<0>(likeness) == 1 &&
                                    std::holds_alternative<Sphere>(volumes_[groups[0].first].hull->shape);
            if (!lone_balls || groups.size() > max_lone_balls) pool(std::move(groups));
        }
    }

    std::vector<Members> groups() {
        std::vector<Members> groups = sets();
        for (Members& group : groups) {
            for (int& member : group) member = sub_.members[member];
        }
        return groups;
    }

private:
    struct Group {
        int first = 0;
        Bounds bounds;
    };

    static bool are_neighbours(const Volume& a, const Volume& b) {
        const auto [smaller, larger] = std::minmax(a.hull->radius, b.hull->radius);
        return length(b.frame.position - a.frame.position) < larger + (1 + neighbourly_gap) * smaller;
    }

    Bounds box_of(int place) const {
        return bounds_round(volumes_[place].frame.position, volumes_[place].hull->radius);
    }

    void join_bodies(const BodyPair& pair) {
        if (places_[pair[0]] >= 0 && places_[pair[1]] >= 0) sets_.join(places_[pair[0]], places_[pair[1]]);
    }

    std::vector<std::vector<int>> sets() {
        std::vector<std::vector<int>> sets;
        std::vector<std::size_t> index(volumes_.size());
        for (int place = 0; place < std::ssize(volumes_); ++place) {
            const int root = sets_.find(place);
            if (root == place) {
                index[place] = sets.size();
                sets.emplace_back();
            }
            sets[index[root]].push_back(place);
        }
        return sets;
    }

    /// Single-linkage clustering, by a distance that doubles until few are left, and once more to take in stragglers.
    void pool(std::vector<Group> groups) {
        if (groups.size() <= max_alike) return;
        double reach = infinity;
        for (const Group& group : groups) reach = std::min(reach, volumes_[group.first].hull->radius / 4);
        for (bool last = false; !last && reach < infinity;) {
            last = groups.size() <= max_alike;
            std::vector<Bounds> bounds;
            bounds.reserve(groups.size());
            const Vec3 margin{reach, reach, reach};
            for (const Group& group : groups) bounds.push_back({group.bounds.low - margin, group.bounds.high + margin});
            each_overlap(bounds, [&](int a, int b) { sets_.join(groups[a].first, groups[b].first); });
            std::map<int, Bounds> joined;
            for (const Group& group : groups)
                grow(joined.try_emplace(sets_.find(group.first), group.bounds).first->second, group.bounds);
            groups.clear();
            for (const auto& [first, box] : joined) groups.push_back({first, box});
            reach *= 2;
        }
    }

    const Submodel& sub_;
    std::vector<Volume> volumes_;
    std::vector<int> places_;  ///< for each body; −1 if it is fixed
    std::vector<bool> linked_;
    DisjointSets sets_;
};

/// Gravitation reaches everything, and so may a ground or a track that moves.
bool is_indivisible(const Rig& rig) {
    const auto is_boundless = [&](int body) {
        const Hull& hull = hull_at(rig, body);
        return is_endless(hull) || std::holds_alternative<Track>(hull.shape);
    };
    return rig.model->world.gravitation != 0 || std::any_of(rig.driven.begin(), rig.driven.end(), is_boundless);
}

}  // namespace

std::vector<Members> groups_of(const Submodel& sub, const State& state, const std::vector<BodyState>& bodies,
                               Nearness nearness) {
    if (sub.members.size() < 2 || is_indivisible(*sub.rig)) return {sub.members};
    Grouping grouping(sub, bodies);
    grouping.join_coupled(state);
    grouping.join_near(nearness);
    grouping.pool_alike(nearness);
    return grouping.groups();
}

}  // namespace freebody::cluster
