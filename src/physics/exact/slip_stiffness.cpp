#include "physics/exact/slip_stiffness.hpp"

#include "physics/drives.hpp"
#include "physics/exact/components.hpp"
#include "physics/exact/patches.hpp"

namespace freebody::exact {

using components::per_body, components::spin, components::velocity, components::write;

void SlipStiffness::find(const Rig& rig, Mechanism& mechanism, std::span<const int> offsets, int size,
                         StiffPart& part) {
    const Instant& now = mechanism.now;
    const auto curves = [](const Patch& patch) { return is_sliding(patch) && patch.curving; };
    int max = 0;
    for (const Patch& patch : mechanism.modes.patches) max += curves(patch) ? now.patches[patch.index].width : 0;
    part.rank = 0;
    part.probes.reset(max, size);
    part.responses.reset(max, size);
    forces_.resize(row_count(now.rows));
    for (std::size_t basis = 0; basis < mechanism.dynamics.bases().size(); ++basis) {
        const Island& island = mechanism.dynamics.bases()[basis].island();
        for (const int index : island.patches) {
            const Patch& patch = mechanism.modes.patches[index];
            if (!curves(patch)) continue;
            each_row(now, patch, [&](int row) {
                for (const Term& term : terms_of(now.rows, row)) {
                    if (offsets[term.body] < 0) continue;
                    write(term.linear, offsets[term.body] + velocity, part.probes[part.rank]);
                    write(term.angular, offsets[term.body] + spin, part.probes[part.rank]);
                }
                mechanism.dynamics.saturation(basis).respond_to_slip(now, patch, row, forces_);
                write_response(rig, mechanism, island, offsets, part.responses[part.rank++]);
            });
        }
    }
}

/// What `forces_` on an island's rows add to the derivative.
void SlipStiffness::write_response(const Rig& rig, const Mechanism& mechanism, const Island& island,
                                   std::span<const int> offsets, std::span<double> response) {
    const Instant& now = mechanism.now;
    const std::size_t heat = per_body * rig.mobile.size();
    x_.assign(coordinate_count(island), 0);
    for (const int row : island.rows) add_row_to(now, island, row, forces_[row], x_);
    for (const int index : island.patches) {
        if (!is_sliding(mechanism.modes.patches[index])) continue;
        each_row(now, mechanism.modes.patches[index], [&](int row) {
            add_row_to(now, island, row, forces_[row], x_);
            response[heat] -= forces_[row] * opening_speed(now, row);
        });
    }
    response[heat + 1] = carried_power(rig, now.rows, forces_, now.frames);
    each_twist(now, island, x_, [&](int body, const Twist& change) {
        write(change.linear, offsets[body] + velocity, response);
        write(change.angular, offsets[body] + spin, response);
    });
    now.effort += 200 + 25.0 * static_cast<double>(forces_.size());
}

}  // namespace freebody::exact
