#include "physics/crowd/tethers.hpp"

#include <algorithm>

#include "physics/crowd/bodies.hpp"
#include "physics/stepped/stiffness.hpp"
#include "physics/stepped/ties.hpp"

namespace freebody::crowd {
namespace {

using stepped::ImpulseRow;
using stepped::Motion;
using stepped::Stage;

constexpr double mending = 0.25;  // of a link's error, in each substep

Motion motion_of(const Twist& twist) { return {vec_of(twist.linear), vec_of(twist.angular)}; }

bool is_awake(const Crowd& crowd, int row) {
    const std::span<const Term> terms = terms_of(crowd.stage.link_rows, row);
    return std::any_of(terms.begin(), terms.end(), [&](const Term& term) { return crowd.members[term.body].awake; });
}

void read_motions(const Crowd& crowd, Scratch& scratch) {
    for (const int body : scratch.linked) {
        const Motion motion = motion_of(scratch.moving[crowd.members[body].slot].motion);
        scratch.system.motions[body] = motion;
        if (!crowd.members[body].active) scratch.system.carriers[body].fill(motion);
    }
}

stepped::Effort effort_for(double substep, const Crowd& crowd, const Scratch& scratch) {
    const stepped::Impulses& system = scratch.system;
    double scale = 0;
    for (const int body : scratch.linked)
        scale = std::max(scale, crowd.members[body].pull * substep + 1e-3 * length(system.motions[body].velocity));
    return {1e-3 * scale, std::clamp(4000 / (static_cast<int>(system.rows.size()) + 1), 4, 100)};
}

void book_work(const stepped::Impulses& system, Stage& stage) {
    const double work = losses_of(system).work;
    stage.state.ledger.work += work;
    stage.unbooked_heat += work;
}

void write_motions(const Crowd& crowd, Scratch& scratch) {
    for (const int body : scratch.linked) {
        if (!crowd.members[body].awake) continue;
        Twist& motion = scratch.moving[crowd.members[body].slot].motion;
        Twist& unpushed = scratch.courses[crowd.members[body].slot].unpushed;
        const Motion& now = scratch.system.motions[body];
        unpushed = {quad_of(vec_of(unpushed.linear) - vec_of(motion.linear) + now.velocity),
                    quad_of(vec_of(unpushed.angular) - vec_of(motion.angular) + now.spin)};
        motion = {quad_of(now.velocity), quad_of(now.spin)};
    }
}

void place_linked(Crowd& crowd, const Scratch& scratch) {
    for (const int body : scratch.linked) {
        const int slot = crowd.members[body].slot;
        const Pose& start = crowd.stage.state.bodies[body].pose;
        const Motion shift = motion_of(scratch.courses[slot].shift);
        const Motion motion = motion_of(scratch.moving[slot].motion);
        crowd.stage.frames[body] = {start.position + shift.velocity, to_matrix(turned_by(shift.spin, start.rotation)),
                                    motion.velocity, motion.spin};
    }
}

}  // namespace

void find_linked(const Rig& rig, Crowd& crowd, Scratch& scratch) {
    Stage& stage = crowd.stage;
    scratch.linked.clear();
    if (stage.state.links.empty() && stage.state.bonds.empty()) return;
    for (Member& member : crowd.members) member.linked = false;
    scratch.system.motions.resize(stage.frames.size());
    for (int row = 0; row < row_count(stage.link_rows); ++row) {
        if (!is_awake(crowd, row)) continue;
        stage.link_ties[row].forces = {};
        for (const Term& term : terms_of(stage.link_rows, row)) {
            Member& member = crowd.members[term.body];
            if (member.linked || !(member.awake || stage.bodies[term.body].driven)) continue;
            member.linked = true;
            scratch.linked.push_back(term.body);
            stage.mobilities[term.body].inverse_inertia = inverse_inertia(rig, term.body, stage.frames[term.body].axes);
        }
    }
}

void hold_links(double substep, Crowd& crowd, Scratch& scratch) {
    Stage& stage = crowd.stage;
    const int rows = row_count(stage.link_rows);
    clear(scratch.system);
    read_motions(crowd, scratch);
    // A motor's work is reckoned from the speeds with which the substep began, and not those that its kick has left.
    for (const int body : scratch.linked) {
        const Course& course = scratch.courses[crowd.members[body].slot];
        const Motion kicked = motion_of(course.unpushed);
        const Motion kick = motion_of(course.kick);
        scratch.system.motions[body] = {kicked.velocity - kick.velocity, kicked.spin - kick.spin};
    }
    for (int index = 0; index < rows; ++index) {
        if (!is_awake(crowd, index)) continue;
        const Row& own = stage.link_rows.rows[index];
        const stepped::Tie& tie = stage.link_ties[index];
        const double error = own.gapless ? 0 : std::clamp(tie.gap, -0.01 * own.size, 0.01 * own.size);
        const double closing = own.one_way && tie.gap > 0 ? tie.gap : mending * error;
        ImpulseRow row{.target = -closing / substep - tie.bias * substep / 2,
                       .impulse = tie.guess * substep,
                       .cap = own.limit * substep,
                       .motor = own.motor};
        if (const int spring = spring_index(stage, index); spring >= 0) {
            row.target += relaxing_speed(stage.spring_rows[spring], substep);
            row.compliance = compliance_of(stage.spring_rows[spring], substep) / 2;
        }
        add_link_row(stage, index, row, scratch.system);
    }
    for (int index = stage.link_rows.first_rows.back(); index < rows; ++index)
        add_steadying_rows(stage, index, substep, scratch.system);
    read_motions(crowd, scratch);
    solve(effort_for(substep, crowd, scratch), scratch.system);
    write_motions(crowd, scratch);
}

void keep_links(double substep, Crowd& crowd, Scratch& scratch) {
    Stage& stage = crowd.stage;
    read_motions(crowd, scratch);
    improve(effort_for(substep, crowd, scratch), scratch.system);
    write_motions(crowd, scratch);
    book_work(scratch.system, stage);

    std::size_t at = 0;
    for (int index = 0; index < row_count(stage.link_rows); ++index) {
        if (!is_awake(crowd, index)) continue;
        stepped::Tie& tie = stage.link_ties[index];
        tie.guess = scratch.system.rows[at++].impulse / substep;
        for (double& force : tie.forces) force += tie.guess / crowd.substeps;
        if (const int spring = spring_index(stage, index); spring >= 0)
            stage.unbooked_heat -= yield(tie.guess, substep, stage.spring_rows[spring]);
    }
}

void relax_links(const Rig& rig, double substep, Crowd& crowd, Scratch& scratch) {
    Stage& stage = crowd.stage;
    place_linked(crowd, scratch);
    update_link_rows(rig, stage);
    if (!stage.link_rows.feeds.empty()) {
        std::size_t next = 0;
        bool fed = false;
        each_span(stage.state, [&](double& span) {
            fed = fed || stage.link_rows.feeds[next] != 0;
            span += substep * stage.link_rows.feeds[next++];
        });
        if (fed) update_link_rows(rig, stage);
    }
    const auto is_rigid = [&](int row) { return stage.link_rows.rows[row].limit == forever && is_awake(crowd, row); };
    const int rows = stage.link_rows.first_rows.back();
    clear(scratch.system);
    read_motions(crowd, scratch);
    for (int index = 0; index < rows; ++index) {
        if (!is_rigid(index)) continue;
        const Row& own = stage.link_rows.rows[index];
        const bool slack = own.one_way && stage.link_ties[index].guess == 0;
        add_link_row(stage, index, {.target = slack ? -std::max(0.0, own.gap) / substep : 0, .motor = own.motor},
                     scratch.system);
    }
    solve(effort_for(substep, crowd, scratch), scratch.system);
    write_motions(crowd, scratch);
    book_work(scratch.system, stage);
    std::size_t at = 0;
    for (int index = 0; index < rows; ++index) {
        if (!is_rigid(index)) continue;
        const double impulse = scratch.system.rows[at++].impulse;
        for (double& force : stage.link_ties[index].forces) force += impulse / substep / crowd.substeps;
    }
}

}  // namespace freebody::crowd
