#include "physics/crowd/net.hpp"

#include <algorithm>

namespace freebody::crowd {
namespace {

/// Null for any link but a rod or a plain rope.
const std::array<Anchor, 2>* ends_of(const Link& link) {
    if (const auto* rod = std::get_if<Rod>(&link.kind)) return &rod->ends;
    const auto* rope = std::get_if<Rope>(&link.kind);
    return rope != nullptr && rope->over.empty() && !rope->spools[0] && !rope->spools[1] ? &rope->ends : nullptr;
}

std::optional<Strand> strand_of(const Rig& rig, const Crowd& crowd, int link, int row) {
    const stepped::Stage& stage = crowd.stage;
    const std::array<Anchor, 2>* ends = ends_of(rig.model->links[link]);
    if (ends == nullptr || stage.link_rows.first_rows[link + 1] - stage.link_rows.first_rows[link] != 1)
        return std::nullopt;
    Strand strand{.row = row, .one_way = stage.link_rows.rows[row].one_way};
    for (const int side : {0, 1}) {
        const auto& [body, at] = (*ends)[side];
        const bool free = body != the_world && crowd.members[body].awake;
        if (body != the_world && (stage.bodies[body].driven || (free && at != Vec3{}))) return std::nullopt;
        const BodyFrame& frame = frame_at(stage.frames, body);
        strand.span += (side == 0 ? -1 : 1) * (at == Vec3{} ? frame.position : frame.position + frame.axes * at);
        strand.slots[side] = free ? crowd.members[body].slot : static_cast<int>(crowd.slots.size());
        strand.inverse_masses[side] = free ? rig.bodies[body].inverse_mass : 0;
    }
    const double length = stage.state.links[link].length;
    strand.length_squared = square(length);
    strand.gain = 1 / (2 * square(length) * (strand.inverse_masses[0] + strand.inverse_masses[1]));
    return strand;
}

/// `moves` are in metres, over the substep. An impulse acts along the span as it was before that.
void sweep(std::vector<Strand>& strands, std::vector<Vec3>& moves) {
    for (Strand& strand : strands) {
        Vec3& first = moves[strand.slots[0]];
        Vec3& second = moves[strand.slots[1]];
        const Vec3 next = strand.span + (second - first);
        double change = strand.gain * (dot(next, next) - strand.length_squared);
        // Newton's rule overshoots from far off, as when a blow has just struck.
        if (dot(next, next) > 1.2 * strand.length_squared) change *= 1.2 * strand.length_squared / dot(next, next);
        if (strand.one_way) change = std::max(change, -strand.pull);
        strand.pull += change;
        first += change * strand.inverse_masses[0] * strand.span;
        second -= change * strand.inverse_masses[1] * strand.span;
    }
}

}  // namespace

void find_strands(const Rig& rig, const Crowd& crowd, Scratch& scratch) {
    scratch.strands.clear();
    if (scratch.links.matrix) return;
    const std::vector<int>& firsts = crowd.stage.link_rows.first_rows;
    const int links = static_cast<int>(rig.model->links.size());
    int link = 0;
    for (const LinkRow& row : scratch.links.rows) {
        while (link < links && firsts[link + 1] <= row.index) ++link;
        const std::optional<Strand> strand = link < links ? strand_of(rig, crowd, link, row.index) : std::nullopt;
        if (!strand) return scratch.strands.clear();
        scratch.strands.push_back(*strand);
    }
}

void hold_net(double substep, Scratch& scratch) {
    std::vector<Vec3>& moves = scratch.moves;
    moves.resize(scratch.moving.size());
    for (std::size_t slot = 0; slot < moves.size(); ++slot)
        moves[slot] = substep * vec_of(scratch.moving[slot].motion.linear);
    moves.back() = {};
    for (int i = 0; i < scratch.sweeps; ++i) sweep(scratch.strands, moves);
    for (Strand& strand : scratch.strands) {
        strand.span += moves[strand.slots[1]] - moves[strand.slots[0]];
        strand.total += strand.pull;
        strand.pull = 0;
    }
    const double rate = 1 / substep;
    for (const int slot : scratch.linked_slots) {
        Quad& velocity = scratch.moving[slot].motion.linear;
        Quad& unpushed = scratch.courses[slot].unpushed.linear;
        const Quad next = quad_of(rate * moves[slot]);
        unpushed = {unpushed.x + (next.x - velocity.x), unpushed.y + (next.y - velocity.y),
                    unpushed.z + (next.z - velocity.z), 0};
        velocity = next;
    }
}

void finish_net(double step, Crowd& crowd, const Scratch& scratch) {
    for (const Strand& strand : scratch.strands) {
        stepped::ConstraintState& constraint = crowd.stage.link_constraints[strand.row];
        constraint.warm_force =
            strand.total * std::sqrt(strand.length_squared) * (crowd.substeps / step / (step + scratch.catch_up));
        constraint.forces.fill(constraint.warm_force);
        constraint.projected = 0;
    }
}

}  // namespace freebody::crowd
