#include "lab/accounts.hpp"

#include <algorithm>

#include "lab/free_body.hpp"
#include "physics/forces/effectors.hpp"
#include "physics/forces/gravitation.hpp"
#include "scene/read_out.hpp"

namespace freebody {
namespace {

using Part = Holding::Part;

/// A system of more bodies than this shows only its total.
constexpr int max_listed = 6;

bool is_between_bodies(Cause cause) {
    return cause == Cause::normal || cause == Cause::friction || cause == Cause::gravitation;
}

/// Before any impact at t = 0.
BodyState as_written(const Body& body, const BodyState& start) { return {start.pose, body.velocity, body.spin}; }

/// A thruster of one of the members, if there is one. What it throws out takes energy and momentum with it.
std::optional<int> thruster_among(const Model& model, const std::vector<bool>& members) {
    for (int i = 0; i < std::ssize(model.effectors); ++i) {
        const auto* thruster = std::get_if<Thruster>(&model.effectors[i].kind);
        if (thruster != nullptr && members[thruster->body]) return i;
    }
    return std::nullopt;
}

bool is_sprung(const Link& link) {
    const auto* hinge = std::get_if<Hinge>(&link.kind);
    return std::holds_alternative<Spring>(link.kind) || (hinge != nullptr && hinge->stiffness > 0);
}

bool is_driven(const Link& link) {
    const auto* hinge = std::get_if<Hinge>(&link.kind);
    const auto* rail = std::get_if<Rail>(&link.kind);
    return (hinge != nullptr && hinge->motor) || (rail != nullptr && rail->motion);
}

bool is_damped(const Link& link) {
    const auto* hinge = std::get_if<Hinge>(&link.kind);
    if (hinge == nullptr) return std::get<Spring>(link.kind).damping > 0;
    return !hinge->motor && (hinge->damping + hinge->friction > 0 || hinge->min > -infinity || hinge->max < infinity);
}

class EnergyAccount {
public:
    EnergyAccount(const Bars& bars, const Model& model)
        : bars_(bars), model_(model), members_(members_of(model, bars.bodies)) {
        for (const Link& link : model.links) links_inside_.push_back(is_inside(link));
    }

    std::vector<Holding> lines(const Snapshot& start, const Snapshot& now) {
        double at_start = 0;
        each_store(start, true, [&](const Holding& store) { at_start += store.value; });
        each_store(now, false, [&](const Holding& store) { add({store.part}, store.value); });
        for (const Total& total : now.totals) book(total, start, now);
        // What a spring or a pad gave out beyond what it had stored was lost to damping, or came with the spring.
        each_store(start, true, [&](const Holding& store) { book_elastic(store, -store.value, start, now); });
        each_store(now, false, [&](const Holding& store) { book_elastic(store, store.value, start, now); });
        if (const std::optional<int> thruster = thruster_among(model_, members_)) {
            const double unexplained =
                sum_of(Part::kinetic, Part::thermal) - at_start - sum_of(Part::crossed, Part::crossed);
            add({Part::crossed, no_axis, Cause::effector, *thruster}, unexplained);
        } else if (bars_.bodies.empty() && !now.exact) {
            // A stepped solver's forces are means over a step, whose work is only rough. Its own ledger is better.
            const double due = at_start + sum_of(Part::crossed, Part::crossed) + now.energy.error;
            add({Part::thermal}, due - sum_of(Part::kinetic, Part::thermal));
        }
        add({Part::total}, sum_of(Part::kinetic, Part::thermal));
        add({Part::start}, at_start);
        return lines_;
    }

private:
    void add(const Holding& line, double value) { line_in(lines_, line).value += value; }

    double sum_of(Part first, Part last) const {
        double sum = 0;
        for (const Holding& line : lines_) sum += line.part >= first && line.part <= last ? line.value : 0;
        return sum;
    }

    bool is_moving_member(int body) const { return members_[body] && model_.bodies[body].active; }

    /// A passive body is only a place to tie things to.
    bool is_inside(const Link& link) const {
        if (is_sprung(link) && !bars_.with_springs) return false;
        const std::vector<int> bodies = bodies_on(link);
        return std::any_of(bodies.begin(), bodies.end(), [&](int body) { return is_moving_member(body); }) &&
               std::all_of(bodies.begin(), bodies.end(),
                           [&](int body) { return members_[body] || !model_.bodies[body].active; });
    }

    const Pad* pad_inside(Cause cause, int source) const {
        return cause == Cause::effector && bars_.with_springs ? std::get_if<Pad>(&model_.effectors[source].kind)
                                                              : nullptr;
    }

    /// A potential is the system's own if all the moving bodies that it names are in it.
    bool is_potential_inside(Cause cause, int source) const {
        const auto* potential =
            cause == Cause::effector ? std::get_if<Potential>(&model_.effectors[source].kind) : nullptr;
        return potential != nullptr &&
               std::all_of(potential->observed.begin(), potential->observed.end(), [&](const Observed& each) {
                   return members_[each.subject] || !model_.bodies[each.subject].active;
               });
    }

    template <class Visit>
    void each_store(const Snapshot& now, bool written, const Visit& visit) const {
        const World& world = model_.world;
        for (int i = 0; i < std::ssize(members_); ++i) {
            if (!is_moving_member(i)) continue;
            const Body& body = model_.bodies[i];
            const BodyState state = written ? as_written(body, now.bodies[i]) : now.bodies[i];
            visit({.part = Part::kinetic, .value = dot(state.velocity, momentum_of(body, state)) / 2});
            visit({.part = Part::rotational, .value = dot(state.spin, spin_momentum_of(body, state)) / 2});
            const Vec3 weight = bars_.with_earth ? world.force_scale * mass_of(body, state) * world.gravity : Vec3{};
            const double raised = -dot(weight, state.pose.position) - length(weight) * bars_.zero_level.value_or(0);
            visit({.part = Part::gravitational, .value = raised + binding_energy(i, now)});
        }
        for (int i = 0; i < std::ssize(links_inside_); ++i) {
            if (is_sprung(model_.links[i]) && links_inside_[i] && now.links[i].exists)
                visit({Part::elastic, no_axis, Cause::link, i, now.links[i].energy});
        }
        for (const Force& force : now.forces) {
            const Pad* pad = pad_inside(force.cause, force.source);
            if (pad == nullptr || !is_moving_member(force.body)) continue;
            const Hull hull = hull_of(model_.bodies[force.body].shape);
            const double energy = stored_energy(*pad, {hull, frame_of(now.bodies[force.body])});
            visit({Part::elastic, no_axis, force.cause, force.source, world.force_scale * energy});
        }
        for (int i = 0; i < std::ssize(now.effectors); ++i) {
            if (is_potential_inside(Cause::effector, i))
                visit({Part::potential, no_axis, Cause::effector, i, now.effectors[i].energy});
        }
    }

    /// Of a moving member with the passive ones, and with the moving ones that follow it.
    double binding_energy(int body, const Snapshot& now) const {
        double energy = 0;
        for (int other = 0; model_.world.gravitation != 0 && other < std::ssize(members_); ++other) {
            const Body& attractor = model_.bodies[other];
            if (!members_[other] || attractor.mass == 0 || (attractor.active && other <= body)) continue;
            energy -= model_.world.gravitation * mass_of(model_.bodies[body], now.bodies[body]) *
                      mass_of(attractor, now.bodies[other]) *
                      well_depth(attractor, length(now.bodies[other].pose.position - now.bodies[body].pose.position));
        }
        return energy;
    }

    void book_elastic(const Holding& store, double work, const Snapshot& start, const Snapshot& now) {
        if (store.part != Part::elastic && store.part != Part::potential) return;
        const int i = store.source;
        const Pad* pad = pad_inside(store.cause, i);
        const bool damps = store.cause == Cause::link
                               ? is_damped(model_.links[i]) && start.links[i].exists && now.links[i].exists
                               : pad != nullptr && pad->damping > 0 && now.effectors[i].exists;
        if (damps) {
            add({Part::thermal}, -work);
        } else {
            add({Part::crossed, no_axis, store.cause, store.source}, work);
        }
    }

    /// Where a force's work is from: a store, the heat, or outside.
    Part origin_of(const Total& total) const {
        if (total.cause == Cause::weight) return bars_.with_earth ? Part::gravitational : Part::crossed;
        if (is_between_bodies(total.cause)) {
            if (!(total.source < 0 ? bars_.bodies.empty() : members_[total.source])) return Part::crossed;
            return total.cause == Cause::gravitation ? Part::gravitational : Part::thermal;
        }
        if (total.cause == Cause::drag) {
            const bool still = total.source >= 0 || model_.world.air.wind == Vec3{};
            return still && bars_.bodies.empty() ? Part::thermal : Part::crossed;
        }
        if (is_potential_inside(total.cause, total.source)) return Part::potential;
        if (total.cause != Cause::link)
            return pad_inside(total.cause, total.source) != nullptr ? Part::elastic : Part::crossed;
        const Link& link = model_.links[total.source];
        if (!links_inside_[total.source] || is_driven(link)) return Part::crossed;
        return is_sprung(link) ? Part::elastic : Part::thermal;
    }

    void book(const Total& total, const Snapshot& start, const Snapshot& now) {
        const Part origin = origin_of(total);
        if (!model_.bodies[total.body].active) {
            const bool from_active =
                total.cause == Cause::link ||
                (is_between_bodies(total.cause) && (total.source < 0 || model_.bodies[total.source].active));
            if (!from_active) return;
            // Whatever drives a passive body makes up for the work that is done on it.
            if (origin == Part::crossed || !(members_[total.body] || total.cause == Cause::link)) return;
            add({Part::crossed, no_axis, Cause::normal, total.body}, -total.work);
        } else if (!members_[total.body]) {
            return;
        }
        if (origin == Part::crossed) add({origin, no_axis, total.cause, total.source}, total.work);
        if (origin == Part::thermal) add({origin}, -total.work);
        book_elastic({origin, no_axis, total.cause, total.source}, total.work, start, now);
    }

    const Bars& bars_;
    const Model& model_;
    std::vector<bool> members_;
    std::vector<bool> links_inside_;
    std::vector<Holding> lines_;
};

/// What the system holds, less what it began with and has been given.
Vec3 unexplained_in(const std::vector<Holding>& lines) {
    Vec3 rest;
    for (const Holding& line : lines) {
        if (line.part != Part::body) rest[line.axis] += line.part == Part::total ? line.value : -line.value;
    }
    return rest;
}

std::vector<Holding> momentum_account(const Bars& bars, const Model& model, const Snapshot& start,
                                      const Snapshot& now) {
    const bool angular = bars.of == Conserved::angular_momentum;
    std::vector<bool> members = members_of(model, bars.bodies);
    for (std::size_t i = 0; i < members.size(); ++i) members[i] = members[i] && model.bodies[i].active;
    const bool listed = std::count(members.begin(), members.end(), true) <= max_listed;

    std::vector<Holding> lines;
    const auto add = [&](Part part, Cause cause, int source, const Vec3& amount) {
        for (int axis = 0; axis < 3; ++axis) line_in(lines, {part, axis, cause, source}).value += amount[axis];
    };
    for (int i = 0; i < std::ssize(members); ++i) {
        if (!members[i]) continue;
        const Body& body = model.bodies[i];
        const auto held = [&](const BodyState& state) {
            return angular ? angular_momentum_of(body, state, bars.about) : momentum_of(body, state);
        };
        if (listed) add(Part::body, {}, i, held(now.bodies[i]));
        add(Part::total, {}, -1, held(now.bodies[i]));
        add(Part::start, {}, -1, held(as_written(body, start.bodies[i])));
        if (angular && !body.rotates)
            add(Part::held, {}, -1, held(now.bodies[i]) - held(as_written(body, start.bodies[i])));
    }
    for (const Total& total : now.totals) {
        const Vec3 given = angular ? total.angular_impulse - cross(bars.about, total.impulse) : total.impulse;
        if (angular && members[total.body] && !model.bodies[total.body].rotates) add(Part::held, {}, -1, -given);
        if (!members[total.body] || (is_between_bodies(total.cause) && total.source >= 0 && members[total.source]))
            continue;
        add(Part::crossed, total.cause, total.source, given);
    }
    if (const std::optional<int> thruster = thruster_among(model, members))
        add(Part::crossed, Cause::effector, *thruster, unexplained_in(lines));
    return lines;
}

}  // namespace

Holding& line_in(std::vector<Holding>& lines, const Holding& line) {
    const auto at = std::partition_point(lines.begin(), lines.end(),
                                         [&](const Holding& other) { return key_of(other) < key_of(line); });
    if (at != lines.end() && key_of(*at) == key_of(line)) return *at;
    return *lines.insert(at, {line.part, line.axis, line.cause, line.source});
}

std::vector<bool> members_of(const Model& model, const std::vector<int>& bodies) {
    std::vector<bool> members(model.bodies.size(), bodies.empty());
    for (const int body : bodies) members[body] = true;
    return members;
}

MassCentre centre_of(const Model& model, const Snapshot& now, const std::vector<bool>& members) {
    MassCentre sum;
    for (std::size_t i = 0; i < members.size(); ++i) {
        const Body& body = model.bodies[i];
        if (!members[i] || !body.active) continue;
        const double mass = mass_of(body, now.bodies[i]);
        sum.mass += mass;
        sum.position += mass * now.bodies[i].pose.position;
        sum.velocity += mass * now.bodies[i].velocity;
    }
    return sum.mass > 0 ? MassCentre{sum.mass, sum.position / sum.mass, sum.velocity / sum.mass} : sum;
}

std::vector<Holding> account_of(const Bars& bars, const Model& model, const Snapshot& start, const Snapshot& now) {
    return bars.of == Conserved::energy ? EnergyAccount(bars, model).lines(start, now)
                                        : momentum_account(bars, model, start, now);
}

std::string in_words(const Holding& line, const Names& names) {
    static const std::array<std::string, 9> words{"kinetic", "rotational", "gravitational", "elastic",     "potential",
                                                  "thermal", "",           "total",         "at the start"};
    if (line.part == Part::held) return "held upright";
    if (line.part == Part::body) return names.bodies[line.source];
    if (line.part != Part::crossed) return words.at(static_cast<std::size_t>(line.part));
    const std::string source = source_in_words(line.cause, line.source, names);
    if (line.cause == Cause::friction) return "friction of " + source;
    if (line.cause == Cause::buoyancy) return "buoyancy of " + source;
    if (line.cause == Cause::drag) return "drag of " + source;
    return "from " + source;
}

}  // namespace freebody
