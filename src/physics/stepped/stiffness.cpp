#include "physics/stepped/stiffness.hpp"

#include <algorithm>

#include "physics/knots.hpp"
#include "physics/links/joint.hpp"

namespace freebody::stepped {
namespace {

constexpr double fastest_spring = 2000;  // 1/s, as `step_limit_of` reckons it
constexpr double lightest_share = 2e-4;  // of a mass for a knot, or of an inertia for a stick about its length
constexpr double fastest_pad = 3600;     // rad/s
/// Shared among the moving bodies. They let a run that is as brief as a spring is fast show its vibration.
constexpr double steps_followed = 2e4;

/// 1/kg, at most, between a spring's ends.
double give_of(const Rig& rig, const Spring& spring) {
    double give = 0;
    for (const auto& [body, at] : spring.ends) {
        if (body != the_world) give = std::max(give, 2 * give_at(rig, body, length(at)));
    }
    return give;
}

bool is_too_stiff(const Rig& rig, const Stage& stage, const Spring& spring, const Lifetime& life) {
    // A knot's vibration is that of a mass which it does not have.
    const auto on_knot = [&](const Anchor& end) {
        return std::binary_search(rig.knots.begin(), rig.knots.end(), end.body);
    };
    if (spring.pushes && std::any_of(spring.ends.begin(), spring.ends.end(), on_knot)) return true;
    const double phase = step_phase(stage.tuning);
    const double give = give_of(rig, spring);
    const double rate = std::sqrt(spring.stiffness * give) + std::sqrt(phase) * spring.damping * give;
    if (rate <= fastest_spring || !spring.pushes) return false;
    const double step = phase / rate;
    const double age = stage.state.time - std::max(0.0, life.from);
    return step < 8 * shortest_step || age * static_cast<double>(rig.moving.size()) >= steps_followed * step;
}

double size_of(const Rig& rig, const Spring& spring) {
    return smaller_size(rig, spring.ends[0].body, spring.ends[1].body);
}

/// Their gaps are how far the spring is compressed.
void add_bare_rows(const Rig& rig, const State& state, const SpringRow& row, Frames frames, Rows& rows) {
    const auto& spring = std::get<Spring>(rig.model->links[row.link].kind);
    if (row.pinned) {
        add_ball_rows(spring.ends, size_of(rig, spring), frames, rows);
        return;
    }
    const DualVec start = anchor_point(frames, spring.ends[0]);
    const DualVec finish = anchor_point(frames, spring.ends[1]);
    const DualVec direction = direction_of(finish - start, {0, 1, 0});
    const double span = length(finish.value - start.value);
    add_row({.gap = state.links[row.link].length - span, .size = std::max(span, 1e-2 * size_of(rig, spring))}, rows);
    add_point_term(frames, spring.ends[0].body, start, direction, rows);
    add_point_term(frames, spring.ends[1].body, finish, -direction, rows);
}

}  // namespace

void release_springs(const Rig& rig, Stage& stage) {
    const auto gone = [&](int link) {
        return !exists_at(lived(rig.model->links[link].life, stage.state), stage.state.time);
    };
    for (const SpringRow& row : stage.spring_rows) {
        if (!gone(row.link)) continue;
        stage.state.ledger.work -= energy_of(row, 1);
        stage.state.links[row.link] = {};
    }
    std::erase_if(stage.spring_rows, [&](const SpringRow& row) { return gone(row.link); });
    std::erase_if(stage.loads.springs_left_out, gone);
}

void adopt_springs(const Rig& rig, Stage& stage) {
    for (int i = 0; i < std::ssize(stage.state.links); ++i) {
        const Link& link = rig.model->links[i];
        const auto* spring = std::get_if<Spring>(&link.kind);
        if (spring == nullptr || !stage.state.links[i].exists || is_stiff(stage, i)) continue;
        if (!is_too_stiff(rig, stage, *spring, lived(link.life, stage.state))) continue;
        const bool pinned = stage.state.links[i].length <= 1e-6 * size_of(rig, *spring) &&
                            spring->stiffness * give_of(rig, *spring) > square(fastest_spring);
        SpringRow row{i, pinned, spring->stiffness, spring->damping};
        Rows rows;
        add_bare_rows(rig, stage.state, row, stage.frames, rows);
        for (const Row& bare : rows.rows) {
            row.stretches.fill(-bare.gap);
            stage.spring_rows.push_back(row);
        }
        std::vector<int>& links = stage.loads.springs_left_out;
        links.insert(std::upper_bound(links.begin(), links.end(), i), i);
        stage.links_changed = true;
    }
}

void add_spring_rows(const Rig& rig, const Stage& stage, Frames frames, Rows& rows) {
    std::size_t at = rows.rows.size();
    for (const SpringRow& row : stage.spring_rows) {
        if (at == rows.rows.size()) add_bare_rows(rig, stage.state, row, frames, rows);
        rows.rows[at++].gap += row.stretches[1];
    }
}

double yield(double tension, double step, SpringRow& row) {
    const double before = row.stretches[1];
    row.stretches = {before, (tension * step + row.damping * before) / resistance_of(row, step)};
    return energy_of(row, 1) - energy_of(row, 0);
}

void add_steadying_rows(const Stage& stage, int row, double step, Impulses& system) {
    const SpringRow& spring = stage.spring_rows[spring_index(stage, row)];
    const std::span<const Term> ends = terms_of(stage.link_rows, row);
    const double tension = std::abs(stage.link_constraints[row].warm_force);
    double lever = stage.link_rows.rows[row].size;
    double give = 0;
    for (const Term& end : ends) {
        const Mobility& mobility = stage.mobilities[end.body];
        if (mobility.inverse_mass == 0) continue;
        const Mat3& turning = mobility.inverse_inertia;
        const double arm = length(end.point - stage.frames[end.body].position);
        give += mobility.inverse_mass + square(arm) * (turning.x.x + turning.y.y + turning.z.z);
        if (arm > 0) lever = std::min(lever, std::max(arm, stage.bodies[end.body].length_scale / 10));
    }
    const double excess = tension / lever * square(step) - 0.25 / give;  // kg
    if (spring.pinned || !(excess > 0)) return;
    const Vec3 along = ends.front().linear;
    for (const Vec3& side : {perpendicular(along), cross(along, perpendicular(along))}) {
        std::vector<Term> terms;
        for (const Term& end : ends) {
            const Vec3 linear = dot(end.linear, along) * side;
            terms.push_back({end.body, linear, cross(end.point - stage.frames[end.body].position, linear)});
        }
        add_row({.compliance = 1 / excess}, terms, stage.mobilities, system);
    }
}

std::shared_ptr<const Rig> softened_rig(const Rig& rig, const Stage& stage) {
    // Judged by the body that is hardest to move, so that none sinks far.
    double give = infinity;
    for (const int body : rig.moving) give = std::min(give, give_at(rig, body, stage.bodies[body].sweep));
    const double max = square(fastest_pad) / give / std::abs(rig.model->world.force_scale);
    std::shared_ptr<Model> model;
    for (std::size_t i = 0; i < rig.model->effectors.size() && max > 0; ++i) {
        const auto* pad = std::get_if<Pad>(&rig.model->effectors[i].kind);
        if (pad == nullptr || pad->stiffness <= max) continue;
        if (!model) model = std::make_shared<Model>(*rig.model);
        std::get<Pad>(model->effectors[i].kind).stiffness = max;
    }
    for (const int i : rig.moving) {
        const Body& given = rig.model->bodies[i];
        const bool is_stick =
            given.rotates && is_thin(given.shape) && given.inertia.x.x < lightest_share * given.inertia.z.z;
        if (!is_knot(given) && !is_stick) continue;
        if (!model) model = std::make_shared<Model>(*rig.model);
        Body& body = model->bodies[i];
        if (is_stick) body.inertia.x.x = lightest_share * body.inertia.z.z;
        if (!is_stick) body.mass = lightest_share * lightest_mass(*rig.model);
    }
    if (!model) return nullptr;
    auto softer = std::make_shared<Rig>(rig_of(std::move(model)));
    softer->knots = rig.knots;
    return softer;
}

}  // namespace freebody::stepped
