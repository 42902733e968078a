#include "physics/links/links.hpp"

#include <algorithm>

#include "math/overloaded.hpp"
#include "physics/forces/spring.hpp"
#include "physics/links/couplings.hpp"
#include "physics/links/hinge.hpp"
#include "physics/links/joint.hpp"
#include "physics/links/rail.hpp"
#include "physics/links/rope.hpp"
#include "physics/links/rubbing.hpp"
#include "physics/links/wrapping.hpp"
#include "physics/passing.hpp"

namespace freebody {
namespace {

double distance(const std::array<Anchor, 2>& ends, Frames frames) {
    return length(anchor_point(frames, ends[1]).value - anchor_point(frames, ends[0]).value);
}

/// A rod of no length is a ball joint.
bool is_ball_joint(const Rig& rig, const Rod& rod, const LinkState& link) {
    return link.length <= 1e-6 * smaller_size(rig, rod.ends[0].body, rod.ends[1].body);
}

void add_rod_rows(const Rig& rig, const Rod& rod, const LinkState& link, Frames frames, Rows& rows) {
    if (is_ball_joint(rig, rod, link)) {
        add_ball_rows(rod.ends, smaller_size(rig, rod.ends[0].body, rod.ends[1].body), frames, rows);
        return;
    }
    const DualVec start = anchor_point(frames, rod.ends[0]);
    const DualVec finish = anchor_point(frames, rod.ends[1]);
    const DualVec direction = direction_of(finish - start, {0, 1, 0});
    add_row({.gap = link.length - length(finish.value - start.value), .size = link.length}, rows);
    add_point_term(frames, rod.ends[0].body, start, direction, rows);
    add_point_term(frames, rod.ends[1].body, finish, -direction, rows);
}

/// A hinge marks a point and an axis of its first body at the start, and pins them wherever they are when it begins.
Joint hinge_joint(const Model& model, const Hinge& hinge, const State& state) {
    const Pose& start = model.bodies[hinge.bodies[0]].pose;
    const Pose& now = state.bodies[hinge.bodies[0]].pose;
    if (now == start) return joint_at(state.bodies, hinge.bodies, hinge.at, hinge.axis);
    return joint_at(state.bodies, hinge.bodies, to_world(now, to_local(start, hinge.at)),
                    rotate(now.rotation * inverse(start.rotation), hinge.axis));
}

/// At the smaller body's centre, which keeps the lever arms short.
Joint weld_joint(const Rig& rig, const Weld& weld, const State& state) {
    const auto [first, second] = weld.bodies;
    const auto size_of = [&](int body) {
        if (body == the_world || is_endless(hull_at(rig, body))) return infinity;
        return is_particle(hull_at(rig, body).shape) ? 0 : hull_at(rig, body).size;
    };
    const int host = size_of(first) <= size_of(second) ? first : second;
    return joint_at(state.bodies, weld.bodies, state.bodies[host].pose.position, {0, 0, 1});
}

LinkState begun(const Rig& rig, const Link& link, const State& state, Frames frames) {
    LinkState now{.exists = true};
    std::visit(
        Overloaded{[&](const Spring& spring) { now.length = spring.length.value_or(distance(spring.ends, frames)); },
                   [&](const Rod& rod) { now.length = rod.length.value_or(distance(rod.ends, frames)); },
                   [&](const Rope& rope) { lay_rope(rig, rope, frames, now); },
                   [&](const Hinge& hinge) {
                       now.joint = hinge_joint(*rig.model, hinge, state);
                       if (counts_turns(hinge)) now.turned = 0;
                   },
                   [&](const Weld& weld) { now.joint = weld_joint(rig, weld, state); },
                   [&](const Rail& rail) { lay_rail(*rig.model, rail, state, now); }, [](const Gear&) {},
                   [&](const Hydraulic& hydraulic) {
                       for (const int piston : hydraulic.bodies)
                           now.seats.push_back(
                               joint_at(state.bodies, {piston, the_world}, frames[piston].position, {0, 1, 0}).mounts);
                   }},
        link.kind);
    if (friction_of(link).static_coefficient > 0) {
        const auto* rope = std::get_if<Rope>(&link.kind);
        now.rubs.resize(rope != nullptr ? rope->over.size() : 1);
    }
    return now;
}

/// A hinge, a weld or a rail on a body, which keeps the two from colliding.
bool joins_pair(const Link& link) {
    const auto* rail = std::get_if<Rail>(&link.kind);
    return std::holds_alternative<Hinge>(link.kind) || std::holds_alternative<Weld>(link.kind) ||
           (rail != nullptr && rail->along != the_world);
}

void read_link(const Rig& rig, const Link& link, const LinkState& now, Frames frames, LinkReading& reading) {
    const auto between = [&](const std::array<Anchor, 2>& ends) {
        for (const Anchor& end : ends) reading.path.push_back(anchor_point(frames, end).value);
        reading.length = distance(ends, frames);
    };
    const auto along_mount = [&](int side) {
        const Pose& mount = now.joint.mounts[side];
        for (const Vec3& local : {Vec3{}, Vec3{0, 0, 1}}) {
            reading.path.push_back(anchor_point(frames, {now.joint.bodies[side], to_world(mount, local)}).value);
        }
    };
    std::visit(
        Overloaded{[&](const Spring& spring) { between(spring.ends); }, [&](const Rod& rod) { between(rod.ends); },
                   [&](const Rope& rope) { read_rope(*rig.model, rope, now, frames, reading); },
                   [&](const Hinge&) { along_mount(0); }, [&](const Rail&) { along_mount(1); },
                   [&](const Gear& gear) {
                       for (const Shaft& shaft : gear.shafts)
                           reading.path.push_back(anchor_point(frames, {shaft.bodies[0], shaft.at}).value);
                   },
                   [&](const Hydraulic&) {
                       for (const auto& mounts : now.seats) reading.path.push_back(mounts[1].position);
                   },
                   [&](const Weld& weld) {
                       for (const int body : weld.bodies) {
                           reading.path.push_back(frames[body == the_world ? weld.bodies[0] : body].position);
                       }
                   }},
        link.kind);
}

/// Adds what rows `begin` to `end` do to each body, one force for each point of action.
void add_row_forces(const Rows& rows, int begin, int end, std::span<const double> forces, const Force& blank,
                    std::vector<Force>& out) {
    const auto first = static_cast<std::ptrdiff_t>(out.size());
    for (int row = begin; row < end; ++row) {
        for (const Term& term : terms_of(rows, row)) {
            const bool couple = rows.rows[row].couple;
            auto same = std::find_if(out.begin() + first, out.end(), [&](const Force& force) {
                return force.body == term.body && (couple || force.point == term.point);
            });
            if (same == out.end()) same = out.insert(same, {term.body, blank.cause, blank.source, {}, {}, term.point});
            same->force += forces[row] * term.linear;
            same->torque += forces[row] * term.angular;
        }
    }
}

/// A bond's force is reported as its pair's: along the normal at which they met, and across it.
void add_bond_forces(const Bond& bond, Frames frames, std::vector<Force> whole, std::vector<Force>& out) {
    const BodyPair& pair = bond.joint.bodies;
    const Vec3 normal = frames[pair[0]].axes * rotate(bond.joint.mounts[0].rotation, {0, 0, 1});
    for (Force& rest : whole) {
        rest.source = pair[0] + pair[1] - rest.body;
        const Vec3 push = dot(rest.force, normal) * normal;
        const Vec3 moment = cross(rest.point - frames[rest.body].position, push);
        out.push_back({rest.body, Cause::normal, rest.source, push, moment, rest.point});
        rest.force -= push;
        rest.torque -= moment;
        out.push_back(rest);
    }
}

}  // namespace

void find_link_rows(const Rig& rig, const State& state, Frames frames, LinkRows& rows) {
    clear(rows);
    rows.first_rows.clear();
    rows.feeds.clear();
    for (int i = 0; i < std::ssize(state.links); ++i) {
        rows.first_rows.push_back(row_count(rows));
        const LinkState& now = state.links[i];
        if (!now.exists) continue;
        std::visit(Overloaded{[&](const Spring&) {}, [&](const Rod& rod) { add_rod_rows(rig, rod, now, frames, rows); },
                              [&](const Rope& rope) { add_rope_rows(rig, rope, now, frames, rows, rows.feeds); },
                              [&](const Hinge&) { add_joint_rows(rig, now.joint, Freedom::turns, frames, rows); },
                              [&](const Weld&) { add_joint_rows(rig, now.joint, Freedom::none, frames, rows); },
                              [&](const Rail& rail) { add_rail_rows(rig, rail, state, now, frames, rows); },
                              [&](const Gear& gear) { add_gear_row(rig, gear, frames, rows); },
                              [&](const Hydraulic& jack) { add_hydraulic_rows(rig, jack, now, frames, rows); }},
                   rig.model->links[i].kind);
        if (!now.rubs.empty()) Rubs(rig, state, i, frames).add_rows(rows);
        if (!Axle::is_at(rig, state, i)) continue;
        const Axle axle(rig, state, i, frames);
        axle.add_rows(rows);
        if (now.turned) rows.feeds.push_back(axle.slip(brake_clutch));
    }
    for (const Bond& bond : state.bonds) {
        rows.first_rows.push_back(row_count(rows));
        add_joint_rows(rig, bond.joint, Freedom::none, frames, rows);
    }
    rows.first_rows.push_back(row_count(rows));
}

int link_of_row(const LinkRows& rows, const State& state, int row) {
    const auto owner =
        std::upper_bound(rows.first_rows.begin(), rows.first_rows.end(), row) - rows.first_rows.begin() - 1;
    return owner < std::ssize(state.links) ? static_cast<int>(owner) : -1;
}

void update_links(const Rig& rig, Frames frames, State& state) {
    for (std::size_t i = 0; i < state.links.size(); ++i) {
        const Link& link = rig.model->links[i];
        LinkState& now = state.links[i];
        if (now.exists == exists_at(lived(link.life, state), state.time)) continue;
        state.ledger.work -= elastic_energy(link, now, frames);
        if (now.exists && joins_pair(link))
            release_if_deep(rig, frames, pair_of(now.joint.bodies[0], now.joint.bodies[1]), state);
        now = now.exists ? LinkState{} : begun(rig, link, state, frames);
        state.ledger.work += elastic_energy(link, now, frames);
    }
}

void update_all_docks(const Rig& rig, Frames frames, double lookahead, State& state) {
    for (std::size_t i = 0; i < state.links.size(); ++i) {
        const auto* rope = std::get_if<Rope>(&rig.model->links[i].kind);
        if (rope == nullptr || !state.links[i].exists) continue;
        update_wraps(rig, *rope, frames, state.links[i]);
        update_docks(*rig.model, *rope, frames, lookahead, state.links[i]);
    }
}

double length_of_link(const Rig& rig, const State& state, int link, Frames frames) {
    LinkReading reading;
    if (state.links[link].exists) read_link(rig, rig.model->links[link], state.links[link], frames, reading);
    return reading.length;
}

void read_links(const Rig& rig, const State& state, Frames frames, Snapshot& snapshot) {
    snapshot.links.resize(state.links.size());
    for (int i = 0; i < std::ssize(state.links); ++i) {
        LinkReading& reading = snapshot.links[i];
        reading.exists = state.links[i].exists;
        reading.tension = reading.length = reading.pressure = reading.friction = reading.normal = 0;
        reading.energy = elastic_energy(rig.model->links[i], state.links[i], frames);
        reading.rest_length = state.links[i].length;
        reading.path.clear();
        const bool hinged = reading.exists && std::holds_alternative<Hinge>(rig.model->links[i].kind);
        reading.hinge = hinged ? Axle(rig, state, i, frames).read({}) : HingeReading{};
        if (reading.exists) read_link(rig, rig.model->links[i], state.links[i], frames, reading);
    }
}

void add_link_forces(const State& state, Frames frames, const LinkRows& rows, std::span<const double> forces,
                     std::vector<Force>& out) {
    const int links = static_cast<int>(state.links.size());
    for (int i = 0; i < links; ++i)
        add_row_forces(rows, rows.first_rows[i], rows.first_rows[i + 1], forces, {.cause = Cause::link, .source = i},
                       out);
    for (int i = 0; i < std::ssize(state.bonds); ++i) {
        std::vector<Force> whole;
        add_row_forces(rows, rows.first_rows[links + i], rows.first_rows[links + i + 1], forces,
                       {.cause = Cause::friction}, whole);
        add_bond_forces(state.bonds[i], frames, std::move(whole), out);
    }
}

void read_link_forces(const Rig& rig, const State& state, Frames frames, const LinkRows& rows,
                      std::span<const double> forces, Snapshot& snapshot) {
    add_link_forces(state, frames, rows, forces, snapshot.forces);
    for (int i = 0; i < std::ssize(state.links); ++i) {
        const LinkState& now = state.links[i];
        if (!now.exists) continue;
        const int first = rows.first_rows[i];
        if (Axle::is_at(rig, state, i))
            snapshot.links[i].hinge = Axle(rig, state, i, frames).read(forces.subspan(first));
        if (const auto* hydraulic = std::get_if<Hydraulic>(&rig.model->links[i].kind))
            snapshot.links[i].pressure = pressure_for(*hydraulic, forces[first]);
        if (std::holds_alternative<Rail>(rig.model->links[i].kind)) {
            snapshot.links[i].normal = length({forces[first], forces[first + 1]});
            if (!now.rubs.empty()) snapshot.links[i].friction = Rubs(rig, state, i, frames).friction(0, rows, forces);
        }
        snapshot.links[i].tension =
            std::visit(Overloaded{[&](const Spring& spring) { return spring_tension(spring, now.length, frames); },
                                  [&](const Rod& rod) {
                                      if (!is_ball_joint(rig, rod, now)) return forces[first];
                                      return length({forces[first], forces[first + 1], forces[first + 2]});
                                  },
                                  [&](const Rope&) { return forces[first]; }, [](const auto&) { return 0.0; }},
                       rig.model->links[i].kind);
    }
}

}  // namespace freebody
