#include "physics/crowd/link_limits.hpp"

#include <algorithm>

#include "physics/stepped/step_limit.hpp"

namespace freebody::crowd {
namespace {

/// Visits each row with whether its direction follows its ends, as a rod's or a rope's does and a joint's does not.
template <class Visit>
void each_row(const Rig& rig, const LinkRows& rows, Visit visit) {
    const std::vector<Link>& links = rig.model->links;
    int row = 0;
    for (std::size_t link = 0; link < links.size(); ++link) {
        const int end = rows.first_rows[link + 1];
        const bool swings = end - row == 1 || std::holds_alternative<Rope>(links[link].kind);
        for (; row < end; ++row) visit(row, swings);
    }
    for (; row < row_count(rows); ++row) visit(row, row >= rows.first_rows.back());
}

/// (rad/s)² at which a body sways, for each newton in a row.
double sway_of(const Rig& rig, const stepped::Stage& stage, const Row& row, bool swings, const Term& term) {
    if (row.couple) return 0;
    const double sliding = swings ? 2 * rig.bodies[term.body].inverse_mass / row.size : 0;
    const BodyFrame& frame = stage.frames[term.body];
    if (term.point == frame.position) return sliding;
    // It turns about the two axes that are square to its arm.
    const Vec3 arm = transposed_times(frame.axes, term.point - frame.position);
    const Mat3& turning = rig.bodies[term.body].inverse_inertia;
    const double trace = turning.x.x + turning.y.y + turning.z.z;
    return sliding + (trace * dot(arm, arm) - dot(arm, turning * arm)) / length(arm);
}

}  // namespace

void limit_by_links(const Rig& rig, const Crowd& crowd, stepped::StepLimit& step_limit) {
    const stepped::Stage& stage = crowd.stage;
    if (stage.link_constraints.empty() || crowd.awake == 0) return;
    double quickest = 0;  // (steps a second)²
    int culprit = the_world;
    each_row(rig, stage.link_rows, [&](int index, bool swings) {
        const Row& row = stage.link_rows.rows[index];
        for (const Term& term : terms_of(stage.link_rows, index)) {
            if (!crowd.members[term.body].awake) continue;
            const Vec3& spin = stage.frames[term.body].spin;
            const double swing = (std::abs(row.bias) + crowd.members[term.body].pull) / row.size;
            const double turning = term.angular == Vec3{} ? 0 : dot(spin, spin);
            // A blow's tension has no bound, and does not last.
            const double sway =
                std::min(std::abs(stage.link_constraints[index].warm_force) * sway_of(rig, stage, row, swings, term),
                         square(max_sway) * swing);
            const double rate = std::max(
                {swing * (1 / square(rod_turn)), turning * (1 / square(joint_turn)), sway * (1 / square(sway_phase))});
            if (rate <= quickest) continue;
            quickest = rate;
            culprit = term.body;
        }
    });
    if (quickest > 0) limit(stepped::regular_step(1 / std::sqrt(quickest)), culprit, step_limit);
}

void find_sways(const Rig& rig, const Crowd& crowd, Scratch& scratch) {
    const stepped::Stage& stage = crowd.stage;
    scratch.sways.clear();
    scratch.responses.resize(stage.frames.size());
    each_row(rig, stage.link_rows, [&](int index, bool swings) {
        const Row& row = stage.link_rows.rows[index];
        if (row.couple || spring_index(stage, index) >= 0) return;
        for (const Term& term : terms_of(stage.link_rows, index)) {
            if (crowd.members[term.body].awake)
                scratch.sways.push_back({index, term.body, sway_of(rig, stage, row, swings, term)});
        }
    });
}

void steady_bodies(double substep, const Crowd& crowd, Scratch& scratch) {
    std::vector<double>& responses = scratch.responses;
    for (const int body : scratch.linked) responses[body] = 0;
    for (const auto& [row, body, rate] : scratch.sways)
        responses[body] += rate * std::abs(crowd.stage.link_constraints[row].warm_force);
    // An explicit step is stable up to 2 rad.
    for (const int body : scratch.linked) responses[body] = 1 / std::max(1.0, responses[body] * square(substep) / 3);
}

}  // namespace freebody::crowd
