#include "physics/cluster/submodel.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "physics/forces/loads.hpp"
#include "physics/formulas.hpp"
#include "physics/part_bodies.hpp"
#include "physics/totals.hpp"

namespace freebody::cluster {
namespace {

std::vector<int> first_numbers(std::size_t count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

int scene_body(const Submodel& sub, int body) { return body == the_world ? the_world : sub.bodies[body]; }

/// Picks out a submodel's parts. A link or an effector that names no body that can move goes with the scene's first
/// member.
class Picker {
public:
    Picker(const Model& scene, int first_member, Submodel& sub) : scene_(scene), first_(first_member), sub_(sub) {}

    Model run() {
        own_.world = scene_.world;
        for (int i = 0; i < std::ssize(scene_.bodies); ++i) {
            if (can_move(scene_.bodies[i]) && !has(i)) continue;
            sub_.bodies.push_back(i);
            own_.bodies.push_back(scene_.bodies[i]);
        }
        for (ContactRule rule : scene_.contacts) {
            for (int& body : rule.bodies) body = own_body(sub_, body);
            if (rule.bodies[0] != the_world && rule.bodies[1] != the_world) own_.contacts.push_back(rule);
        }
        for (int i = 0; i < std::ssize(scene_.links); ++i) add_link(i);
        for (int i = 0; i < std::ssize(scene_.effectors); ++i) add_effector(i);
        return std::move(own_);
    }

private:
    bool has(int member) const { return std::binary_search(sub_.members.begin(), sub_.members.end(), member); }
    bool moves(int body) const { return body != the_world && can_move(scene_.bodies[body]); }

    void add_link(int index) {
        int owner = first_;
        each_body_of(scene_.links[index], [&](int body) { owner = moves(body) ? body : owner; });
        if (!has(owner)) return;
        sub_.links.push_back(index);
        each_body_of(own_.links.emplace_back(scene_.links[index]), [&](int& body) { body = own_body(sub_, body); });
    }

    void add_effector(int index) {
        const Effector& effector = scene_.effectors[index];
        std::optional<int> owner;
        each_body_of(scene_, effector, [&](int body) { owner = moves(body) ? body : owner.value_or(first_); });
        if (owner && !has(*owner)) return;
        if (std::holds_alternative<Tank>(effector.kind) && !has(static_cast<int>(scene_.bodies.size()) + index)) return;
        sub_.effectors.push_back(index);
        each_part_of(
            own_.effectors.emplace_back(effector), [&](int& body) { body = own_body(sub_, body); },
            [&](int& link) {
                link =
                    static_cast<int>(std::lower_bound(sub_.links.begin(), sub_.links.end(), link) - sub_.links.begin());
            });
    }

    const Model& scene_;
    int first_;
    Submodel& sub_;
    Model own_;
};

/// Adds the pairs of one state to another's, but for those with a body that `renumber` does not know.
template <class Renumber>
void add_pairs(const State& from, Renumber renumber, State& to) {
    const auto if_known = [&](const BodyPair& pair, auto add) {
        const BodyPair renumbered{renumber(pair[0]), renumber(pair[1])};
        if (renumbered[0] != the_world && renumbered[1] != the_world) add(renumbered);
    };
    for (const Bond& bond : from.bonds)
        if_known(bond.joint.bodies, [&](const BodyPair& pair) { to.bonds.push_back({{pair, bond.joint.mounts}}); });
    for (const auto list : {&State::touching, &State::passing}) {
        for (const BodyPair& each : from.*list)
            if_known(each, [&](const BodyPair& pair) { (to.*list).push_back(pair); });
        std::sort((to.*list).begin(), (to.*list).end());
    }
    for (const auto& riding : from.ridings)
        if_known(riding.first, [&](const BodyPair& pair) { to.ridings[pair] = riding.second; });
}

/// For a Force or a Total.
template <class Entry>
Entry lifted_entry(const Submodel& sub, Entry entry) {
    const bool by_effector = entry.cause == Cause::effector || entry.cause == Cause::drag;
    const std::vector<int>& sources = entry.cause == Cause::link ? sub.links : by_effector ? sub.effectors : sub.bodies;
    entry.body = sub.bodies[entry.body];
    if (entry.source >= 0) entry.source = sources[entry.source];
    return entry;
}

}  // namespace

Members members_of(const Rig& rig) {
    Members members = rig.mobile;
    for (int i = 0; i < std::ssize(rig.model->effectors); ++i) {
        if (std::holds_alternative<Tank>(rig.model->effectors[i].kind))
            members.push_back(static_cast<int>(rig.bodies.size()) + i);
    }
    return members;
}

Submodel submodel_of(const std::shared_ptr<const Rig>& scene, Members members) {
    const Model& model = *scene->model;
    const Members all = members_of(*scene);
    Submodel sub{.rig = scene, .whole = members.size() == all.size(), .members = std::move(members)};
    if (sub.whole) {
        sub.bodies = first_numbers(model.bodies.size());
        sub.links = first_numbers(model.links.size());
        sub.effectors = first_numbers(model.effectors.size());
    } else {
        sub.rig = std::make_shared<const Rig>(rig_of(std::make_shared<const Model>(Picker(model, all[0], sub).run())));
    }
    for (const Effector& effector : sub.rig->model->effectors) {
        if (const auto* tank = std::get_if<Tank>(&effector.kind)) sub.tanks.push_back(hull_of(Box{tank->size}));
    }
    return sub;
}

int own_body(const Submodel& sub, int body) {
    const auto at = std::lower_bound(sub.bodies.begin(), sub.bodies.end(), body);
    return at != sub.bodies.end() && *at == body ? static_cast<int>(at - sub.bodies.begin()) : the_world;
}

State extract(const Submodel& sub, const State& scene) {
    State own{.time = scene.time, .fired = scene.fired};
    for (const int i : sub.bodies) own.bodies.push_back(scene.bodies[i]);
    for (const int i : sub.links) {
        for (int& body : own.links.emplace_back(scene.links[i]).joint.bodies) body = own_body(sub, body);
    }
    for (const int i : sub.effectors) {
        const EffectorState& effector = scene.effectors[i];
        own.effectors.push_back({effector.exists, {}, effector.since, effector.lost, effector.burning});
        if (effector.zones.empty()) continue;
        for (const int body : sub.bodies) own.effectors.back().zones.push_back(effector.zones[body]);
    }
    add_pairs(
        scene, [&](int body) { return own_body(sub, body); }, own);
    if (scene.impacts) own.impacts.emplace();
    update_piece(*sub.rig, own);
    own.ledger.initial = mechanical_energy(*sub.rig, own, frames_of(own.bodies));
    return own;
}

void deposit(const Submodel& sub, State own, State& scene) {
    scene.time = own.time;
    for (const int i : sub.rig->mobile) scene.bodies[sub.bodies[i]] = own.bodies[i];
    for (std::size_t i = 0; i < own.links.size(); ++i) {
        for (int& body : own.links[i].joint.bodies) body = scene_body(sub, body);
        scene.links[sub.links[i]] = std::move(own.links[i]);
    }
    for (std::size_t i = 0; i < own.effectors.size(); ++i) {
        const EffectorState& from = own.effectors[i];
        EffectorState& to = scene.effectors[sub.effectors[i]];
        to = {from.exists, std::move(to.zones), from.since, from.lost, from.burning};
        if (from.zones.empty()) continue;
        to.zones.resize(scene.bodies.size());
        for (const int body : sub.rig->mobile) to.zones[sub.bodies[body]] = from.zones[body];
    }
    add_pairs(
        own, [&](int body) { return sub.bodies[body]; }, scene);
    scene.ledger.initial += own.ledger.initial;
    scene.ledger.thermal += own.ledger.thermal;
    scene.ledger.work += own.ledger.work;
    scene.collisions += own.collisions;
    if (own.impacts && scene.impacts) add_lifted(sub, *own.impacts, *scene.impacts);
}

Touch lifted(const Submodel& sub, const Touch& touch) {
    return {sub.bodies[touch.first], sub.bodies[touch.second], touch.meets};
}

Failure lifted(const Submodel& sub, Failure failure) {
    for (std::vector<int>* bodies : {&failure.bodies, &failure.drivers, &failure.obstacles}) {
        for (int& body : *bodies) body = scene_body(sub, body);
    }
    for (std::vector<int>* links : {&failure.links, &failure.motors}) {
        for (int& link : *links) link = link < 0 ? link : sub.links[link];
    }
    return failure;
}

void add_lifted(const Submodel& sub, std::span<const Total> own, std::vector<Total>& totals) {
    for (const Total& total : own) {
        const Total renumbered = lifted_entry(sub, total);
        add_totals({&renumbered, 1}, totals);
    }
}

void add_lifted(const Submodel& sub, const Snapshot& own, Detail detail, Snapshot& scene) {
    for (const int i : sub.rig->mobile) scene.bodies[sub.bodies[i]] = own.bodies[i];
    scene.collisions += own.collisions;
    if (detail == Detail::motion) return;
    for (std::size_t i = 0; i < sub.links.size(); ++i) scene.links[sub.links[i]] = own.links[i];
    for (std::size_t i = 0; i < sub.effectors.size(); ++i) scene.effectors[sub.effectors[i]] = own.effectors[i];
    for (const auto part : {&Energy::kinetic, &Energy::potential, &Energy::thermal, &Energy::work, &Energy::error})
        scene.energy.*part += own.energy.*part;
    if (detail == Detail::links) return;
    for (const Force& force : own.forces) scene.forces.push_back(lifted_entry(sub, force));
    for (const int i : sub.rig->mobile) {
        scene.accelerations[sub.bodies[i]] = own.accelerations[i];
        scene.angular_accelerations[sub.bodies[i]] = own.angular_accelerations[i];
    }
}

}  // namespace freebody::cluster
