#include "physics/formulas.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "math/expr_bounds.hpp"
#include "physics/drives.hpp"
#include "physics/force_laws.hpp"

namespace freebody {
namespace {

/// Calls `visit` with each formula of the time alone in a drive, a motor, or a push whose index `counts`.
template <class Counts, class Visit>
void each_formula(const Rig& rig, Counts counts, Visit visit) {
    const auto offer = [&](const Expr& formula) {
        if (!is_constant(formula) && !reads_motion(formula)) visit(formula);
    };
    each_prescription(rig, [&](const Expr& formula, Given /*given*/, int /*body*/) { offer(formula); });
    for (std::size_t i = 0; i < rig.model->effectors.size(); ++i) {
        const auto* push = std::get_if<Push>(&rig.model->effectors[i].kind);
        if (push == nullptr || !counts(i)) continue;
        for (const auto* formulas : {&push->force, &push->torque, &push->at})
            std::for_each(formulas->begin(), formulas->end(), offer);
    }
}

}  // namespace

void update_piece(const Rig& rig, State& state) {
    if (state.time < state.piece.until) return;
    std::vector<const Expr*> cornered;
    const auto has_not_ended = [&](std::size_t i) {
        return state.time < lived(rig.model->effectors[i].life, state).until;
    };
    each_formula(rig, has_not_ended, [&](const Expr& formula) {
        if (has_corners(formula)) cornered.push_back(&formula);
    });
    state.piece = {state.time + 1, infinity};
    if (cornered.empty()) return;

    // Just past a corner, rounding can still take either side.
    const double start = state.time + 1e-12 * std::max(state.time, 1e-3);
    double corner = 1e6 * std::max(start, 1.0);
    for (const Expr* formula : cornered) corner = next_corner(*formula, start, corner);
    // One bit early, so that a reading at the corner itself is the one after it, whichever side a tie takes.
    const double until = std::nextafter(corner, 0.0);
    // Not at a round time, where two sides might touch and tie.
    state.piece = {start + 0.381966 * std::min(until - start, 0.01), until};
    assert(state.piece.until > state.time);
}

double resolving_step(const Rig& rig, const State& state, double step) {
    // A true jump or pole is never resolved. The solver's own error control deals with those.
    const double shortest = std::max(1e-7, 1e-12 * state.time);
    const auto exists = [&](std::size_t i) { return state.effectors[i].exists; };
    each_formula(rig, exists, [&](const Expr& formula) {
        const auto times = [&] { return Interval{state.time, std::min(state.time + step, state.piece.until)}; };
        while (step > shortest && !is_resolved(formula, times(), state.piece.inside)) step /= 2;
    });
    return step;
}

double value_in(const Piece& piece, const Expr& formula, double time) {
    return has_corners(formula) ? rates_of(formula, time, piece.inside)[0] : evaluate(formula, std::array{time});
}

}  // namespace freebody
