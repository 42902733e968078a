#include "physics/crowd/links.hpp"

#include "math/disjoint_sets.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "physics/crowd/bodies.hpp"
#include "physics/crowd/colouring.hpp"
#include "physics/crowd/link_limits.hpp"
#include "physics/crowd/net.hpp"
#include "physics/stepped/constraints.hpp"
#include "physics/stepped/stiffness.hpp"

namespace freebody::crowd {
namespace {

using stepped::Motion;
using stepped::Stage;

constexpr double pinned_share = 1 - 1e-9;  // of its limit: a force that has been through a division is still at it

Motion motion_of(const Twist& twist) { return {vec_of(twist.linear), vec_of(twist.angular)}; }

bool is_awake(const Crowd& crowd, int row) {
    const std::span<const Term> terms = terms_of(crowd.stage.link_rows, row);
    return std::any_of(terms.begin(), terms.end(), [&](const Term& term) { return crowd.members[term.body].awake; });
}

bool is_mobile(const Crowd& crowd, int body) { return crowd.members[body].awake || crowd.stage.bodies[body].driven; }

void read_motions(const Crowd& crowd, Scratch& scratch) {
    for (const int body : scratch.linked)
        scratch.links.motions[body] = motion_of(scratch.moving[crowd.members[body].slot].motion);
}

/// What the contacts have added is kept apart, since the next substep starts from it.
void write_motion(int slot, const Motion& now, Scratch& scratch) {
    const auto add = [](const Quad& was, const Quad& is, Quad& sum) {
        sum = {sum.x + (is.x - was.x), sum.y + (is.y - was.y), sum.z + (is.z - was.z), 0};
    };
    Twist& motion = scratch.moving[slot].motion;
    Twist& unpushed = scratch.courses[slot].unpushed;
    const Twist next{quad_of(now.velocity), quad_of(now.spin)};
    add(motion.linear, next.linear, unpushed.linear);
    add(motion.angular, next.angular, unpushed.angular);
    motion = next;
}

void write_motions(const Crowd& crowd, Scratch& scratch) {
    for (const int body : scratch.linked) {
        if (crowd.members[body].awake) write_motion(crowd.members[body].slot, scratch.links.motions[body], scratch);
    }
}

/// Since `write_motions`.
bool were_pushed(const Crowd& crowd, const Scratch& scratch) {
    return std::any_of(scratch.linked.begin(), scratch.linked.end(), [&](int body) {
        const Motion& solved = scratch.links.motions[body];
        const Motion now = motion_of(scratch.moving[crowd.members[body].slot].motion);
        return now.velocity != vec_of(quad_of(solved.velocity)) || now.spin != vec_of(quad_of(solved.spin));
    });
}

/// Takes a row's levers and bounds from the stage. Its impulse is what it has given the bodies where they now are.
void take_row(const Crowd& crowd, double substep, LinkRow& row, Scratch& scratch) {
    LinkSystem& system = scratch.links;
    const Stage& stage = crowd.stage;
    const Row& own = stage.link_rows.rows[row.index];
    const stepped::ConstraintState& constraint = stage.link_constraints[row.index];
    stepped::Lever* lever = system.levers.data() + row.first_lever;
    row.turns = false;
    for (const Term& term : terms_of(stage.link_rows, row.index)) {
        if (!is_mobile(crowd, term.body)) continue;
        const bool turns = term.angular != Vec3{};
        const double response = scratch.responses[term.body];
        lever->inverse_mass = response * stage.mobilities[term.body].inverse_mass;
        lever->linear = term.linear;
        lever->angular = term.angular;
        lever->turn = turns ? stage.mobilities[term.body].inverse_inertia * (response * term.angular) : Vec3{};
        row.turns = row.turns || turns;
        ++lever;
    }
    assert(lever == system.levers.data() + row.end_lever);
    row.impulse = constraint.projected;
    row.high = own.limit * substep;
    row.low = own.one_way ? 0 : -row.high;
    row.pinned = constraint.warm_force <= (own.one_way ? 0 : -pinned_share * own.limit) ||
                 constraint.warm_force >= pinned_share * own.limit;
    row.target = -own.rate;
    row.compliance = row.yielding / (substep * (row.creep_time + substep / link_mending));
    if (const int spring = spring_index(stage, row.index); spring >= 0) {
        row.target += relaxing_speed(stage.spring_rows[spring], substep);
        row.compliance = compliance_of(stage.spring_rows[spring], substep) / 2;
    }
    weigh(row, system);
}

/// Books what drives and motors did with the impulses since `note_slips`.
void book_work(const Scratch& scratch, Stage& stage) {
    const LinkSystem& system = scratch.links;
    double work = 0;
    for (std::size_t k = 0; k < system.rows.size(); ++k) {
        const LinkRow& row = system.rows[k];
        const Row& own = stage.link_rows.rows[row.index];
        double carried = own.rate;
        for (int i = row.first_lever; i < row.end_lever; ++i) {
            const stepped::Lever& lever = system.levers[i];
            const Motion& motion = system.motions[lever.body];
            if (lever.inverse_mass == 0)
                carried += dot(lever.linear, motion.velocity) + dot(lever.angular, motion.spin);
        }
        const double slip = own.motor ? (scratch.slips[k] + speed_of(system, row)) / 2 + own.rate : 0;
        work += (row.impulse - stage.link_constraints[row.index].projected) * (slip - carried);
    }
    stage.state.ledger.work += work;
    stage.unbooked_heat += work;
}

void note_slips(Scratch& scratch) {
    scratch.slips.clear();
    for (const LinkRow& row : scratch.links.rows) scratch.slips.push_back(speed_of(scratch.links, row));
}

/// A motor's work is reckoned from the speeds with which the substep began, and not those that its kick has left.
void note_slips_before_kick(const Crowd& crowd, Scratch& scratch) {
    for (const int body : scratch.linked) {
        const Course& course = scratch.courses[crowd.members[body].slot];
        const Motion kicked = motion_of(course.unpushed);
        const Motion kick = motion_of(course.kick);
        scratch.links.motions[body] = {kicked.velocity - kick.velocity, kicked.spin - kick.spin};
    }
    note_slips(scratch);
}

/// See `add_steadying_rows`.
void steady_springs(const Stage& stage, double substep, Scratch& scratch) {
    stepped::Impulses& system = scratch.system;
    clear(system);
    system.motions.swap(scratch.links.motions);
    for (const LinkRow& row : scratch.links.rows) {
        if (spring_index(stage, row.index) >= 0) add_steadying_rows(stage, row.index, substep, system);
    }
    solve({0, 4}, system);
    system.motions.swap(scratch.links.motions);
}

/// Adds the impulses since the last projection to the step's mean forces.
void book_forces(double step, const LinkSystem& system, Stage& stage) {
    for (const LinkRow& row : system.rows) {
        stepped::ConstraintState& constraint = stage.link_constraints[row.index];
        constraint.forces.fill(constraint.forces[0] + (row.impulse - constraint.projected) * (1 / step));
    }
}

/// A body that tumbles changes its spin as it turns.
void place_linked(const Rig& rig, int body, double substep, Crowd& crowd, Scratch& scratch) {
    const int slot = crowd.members[body].slot;
    BodyFrame& frame = crowd.stage.frames[body];
    const Motion motion = motion_of(scratch.moving[slot].motion);
    frame.position = crowd.stage.state.bodies[body].pose.position + vec_of(scratch.courses[slot].shift.linear);
    frame.velocity = motion.velocity;
    frame.spin = motion.spin;
    const Vec3 turn = vec_of(scratch.moving[slot].moved.angular);
    if (turn == Vec3{}) return;
    frame.axes = to_matrix(scratch.rotations[body] = turned_by(turn, scratch.rotations[body]));
    if (crowd.builds[body].isotropic || !crowd.members[body].awake) return;
    crowd.stage.mobilities[body].inverse_inertia = inverse_inertia(rig, body, frame.axes);
    frame.spin = frame.axes * tumble(rig, body, transposed_times(frame.axes, frame.spin), substep).end;
    write_motion(slot, {frame.velocity, frame.spin}, scratch);
}

/// Gives the rows that close a loop a spring and a damper, whose stiffness does not depend on the step. A joint's rows
/// are together, and what does not move counts as one body.
void soften_loops(const Rig& rig, const Crowd& crowd, Scratch& scratch) {
    LinkSystem& system = scratch.links;
    double weight = 0;
    double linked = 0;
    for (const int body : rig.moving) {
        const double own = rig.model->bodies[body].mass * length(rig.model->world.gravity);
        weight += own;
        linked += crowd.members[body].linked ? own : 0;
    }
    weight = std::min(weight, 100 * linked);  // a great heap may lie beside them, and not on them
    const auto fixed = static_cast<int>(system.motions.size());
    DisjointSets joined(system.motions.size() + 1);
    std::array last{fixed, fixed};
    bool closes = false;
    for (LinkRow& row : system.rows) {
        if (row.end_lever - row.first_lever > 2) continue;
        std::array ends{fixed, fixed};
        for (int i = row.first_lever; i < row.end_lever; ++i) {
            if (system.levers[i].inverse_mass > 0) ends[i - row.first_lever] = system.levers[i].body;
        }
        if (ends != std::exchange(last, ends)) closes = joined.find(ends[0]) == joined.find(ends[1]);
        joined.join(ends[0], ends[1]);
        const Row& own = crowd.stage.link_rows.rows[row.index];
        if (!closes || own.couple || own.gapless || !(weight > 0)) continue;
        row.yielding = loop_strain * own.size / weight;
        row.creep_time = std::sqrt(own.size / length(rig.model->world.gravity));
    }
}

}  // namespace

void find_linked(const Rig& rig, Crowd& crowd, Scratch& scratch) {
    Stage& stage = crowd.stage;
    LinkSystem& system = scratch.links;
    scratch.linked.clear();
    scratch.linked_slots.clear();
    scratch.strands.clear();
    if (stage.state.links.empty() && stage.state.bonds.empty()) return;
    for (Member& member : crowd.members) member.linked = false;
    system.motions.resize(stage.frames.size());
    scratch.rotations.resize(stage.frames.size());
    system.rows.clear();
    system.levers.clear();
    scratch.links_touch = false;
    for (int index = 0; index < row_count(stage.link_rows); ++index) {
        if (!is_awake(crowd, index)) continue;
        stage.link_constraints[index].forces = {};
        const int first_lever = static_cast<int>(system.levers.size());
        for (const Term& term : terms_of(stage.link_rows, index)) {
            const int body = term.body;
            if (!is_mobile(crowd, body)) continue;
            system.levers.push_back({body, rig.bodies[body].inverse_mass});
            if (std::exchange(crowd.members[body].linked, true)) continue;
            scratch.linked.push_back(body);
            scratch.linked_slots.push_back(crowd.members[body].slot);
            scratch.rotations[body] = stage.state.bodies[body].pose.rotation;
            scratch.links_touch = scratch.links_touch || has_contacts(crowd, body);
            if (!crowd.builds[body].isotropic)
                stage.mobilities[body].inverse_inertia = inverse_inertia(rig, body, stage.frames[body].axes);
        }
        system.rows.push_back({index, first_lever, static_cast<int>(system.levers.size())});
    }
    analyse(system);
    if (system.matrix) soften_loops(rig, crowd, scratch);
    find_strands(rig, crowd, scratch);
    if (scratch.strands.empty()) find_sways(rig, crowd, scratch);
}

// Sweeps start from nothing, since a warm start that they cannot correct in time makes a long chain swing ever wider.
// Each takes out about what a tension stretches its link by in a substep.
void choose_sweeps(double substep, Crowd& crowd, Scratch& scratch) {
    const LinkSystem& system = scratch.links;
    scratch.sweeps = fewest_sweeps;
    if (system.matrix) return;
    double strain = 0;
    for (const LinkRow& row : system.rows) {
        double inverse_mass = 0;
        for (int i = row.first_lever; i < row.end_lever; ++i) inverse_mass += system.levers[i].inverse_mass;
        const double tension = std::abs(crowd.stage.link_constraints[row.index].warm_force);
        strain =
            std::max(strain, tension * inverse_mass * square(substep) / crowd.stage.link_rows.rows[row.index].size);
    }
    const int fewest = scratch.strands.empty() ? fewest_sweeps : 1;
    // A stiffness that followed the tension would itself shake the links, so it fades over about a second.
    const double fading = 1 / (1 + substep * crowd.substeps);
    crowd.sweeps = std::max(fading * crowd.sweeps, std::min<double>(max_sweeps - 1, strain / swept_strain));
    scratch.sweeps = std::max(fewest, static_cast<int>(crowd.sweeps) + 1);
}

void hold_links(const Rig& rig, double substep, Crowd& crowd, Scratch& scratch) {
    const Stage& stage = crowd.stage;
    LinkSystem& system = scratch.links;
    read_motions(crowd, scratch);
    steady_bodies(substep, crowd, scratch);
    const double rate = 1 / substep;
    const double max_error = system.matrix ? 0.01 : 0.1;  // that is mended at once; sweeps need it to bear a load
    for (LinkRow& row : system.rows) {
        take_row(crowd, substep, row, scratch);
        const Row& own = stage.link_rows.rows[row.index];
        const stepped::ConstraintState& constraint = stage.link_constraints[row.index];
        const double error = own.gapless ? 0 : std::clamp(constraint.gap, -max_error * own.size, max_error * own.size);
        const double mending = link_mending / (1 + link_mending * row.creep_time * rate);
        row.target -= (own.one_way && constraint.gap > 0 ? constraint.gap : mending * error) * rate +
                      constraint.bias * substep / 2;
        if (row.pinned) set_impulse(std::clamp(constraint.warm_force * substep, row.low, row.high), row, system);
    }
    if (!stage.spring_rows.empty()) steady_springs(stage, substep, scratch);
    solve(scratch.links_touch ? scratch.sweeps / 2 : scratch.sweeps, system);
    if (rig.powered) {
        const std::vector<Motion> solved = system.motions;
        note_slips_before_kick(crowd, scratch);
        system.motions = solved;
    }
    write_motions(crowd, scratch);
}

bool keep_links(double substep, Crowd& crowd, Scratch& scratch) {
    LinkSystem& system = scratch.links;
    // Contacts that are only near change nothing, and an exact solve would then have nothing to add.
    if (!scratch.links_touch || (system.matrix && !were_pushed(crowd, scratch))) return false;
    read_motions(crowd, scratch);
    solve(scratch.sweeps / 2, system);
    const bool jolted = std::any_of(scratch.linked.begin(), scratch.linked.end(), [&](int body) {
        const Member& member = crowd.members[body];
        if (!has_contacts(crowd, body)) return false;
        const Motion was = motion_of(scratch.moving[member.slot].motion);
        const Motion& now = system.motions[body];
        const double change = length(now.velocity - was.velocity) + length(now.spin - was.spin) * member.length_scale;
        return change > link_jolt * member.pull * substep + 1e-3 * length(now.velocity);
    });
    write_motions(crowd, scratch);
    return jolted && system.matrix;
}

void book_links(const Rig& rig, double substep, Crowd& crowd, Scratch& scratch) {
    Stage& stage = crowd.stage;
    const LinkSystem& system = scratch.links;
    if (rig.powered) book_work(scratch, stage);
    book_forces(substep * crowd.substeps + scratch.catch_up, system, stage);
    for (const LinkRow& row : system.rows) {
        stepped::ConstraintState& constraint = stage.link_constraints[row.index];
        constraint.warm_force = row.impulse * (1 / substep);
        constraint.projected = 0;
        if (const int spring = spring_index(stage, row.index); spring >= 0)
            stage.unbooked_heat -= yield(constraint.warm_force, substep, stage.spring_rows[spring]);
    }
}

void follow_links(const Rig& rig, double substep, Crowd& crowd, Scratch& scratch) {
    Stage& stage = crowd.stage;
    for (const int body : scratch.linked) place_linked(rig, body, substep, crowd, scratch);
    update_link_rows(rig, stage);
    if (stage.link_rows.feeds.empty()) return;
    std::size_t next = 0;
    bool fed = false;
    each_span(stage.state, [&](double& span) {
        fed = fed || stage.link_rows.feeds[next] != 0;
        span += substep * stage.link_rows.feeds[next++];
    });
    if (fed) update_link_rows(rig, stage);
}

void relax_links(const Rig& rig, double substep, Crowd& crowd, Scratch& scratch) {
    Stage& stage = crowd.stage;
    LinkSystem& system = scratch.links;
    read_motions(crowd, scratch);
    for (LinkRow& row : system.rows) {
        take_row(crowd, substep, row, scratch);
        // What gives way, or is slack, has no part in an impulse.
        row.pinned = row.pinned || spring_index(stage, row.index) >= 0;
        if (row.pinned) row.low = row.high = 0;
    }
    if (rig.powered) note_slips(scratch);
    solve(scratch.sweeps, system);
    write_motions(crowd, scratch);
    if (rig.powered) book_work(scratch, stage);
    book_forces(substep * crowd.substeps + scratch.catch_up, system, stage);
    for (const LinkRow& row : system.rows) stage.link_constraints[row.index].projected = row.impulse;
}

}  // namespace freebody::crowd
