#include "scene/read_out.hpp"

#include <algorithm>

#include "physics/part_bodies.hpp"
#include "scene/reading_table.hpp"

namespace freebody {

double mass_of(const Body& body, const BodyState& state) { return state.mass_share * body.mass; }

Vec3 momentum_of(const Body& body, const BodyState& state) {
    return can_move(body) ? mass_of(body, state) * state.velocity : Vec3{};
}

Vec3 spin_momentum_of(const Body& body, const BodyState& state) {
    if (!can_move(body)) return {};
    const Quat& turned = state.pose.rotation;
    return state.mass_share * rotate(turned, body.inertia * rotate(inverse(turned), state.spin));
}

Vec3 angular_momentum_of(const Body& body, const BodyState& state, const Vec3& about) {
    return cross(state.pose.position - about, momentum_of(body, state)) + spin_momentum_of(body, state);
}

Detail detail_for(const Reading& reading) {
    return std::max(row_of(reading.quantity).detail,
                    reading.about.at == Pivot::At::hinge ? Detail::links : Detail::motion);
}

Detail detail_for(const Formula& formula) {
    Detail max = Detail::motion;
    for (const Reading& reading : formula.readings) max = std::max(max, detail_for(reading));
    return max;
}

double read(const Reading& reading, const Model& model, const Snapshot& now) {
    return row_of(reading.quantity).read(reading, model, now);
}

double read(const Formula& formula, const Model& model, const Snapshot& now, std::vector<double>& slots) {
    slots.clear();
    for (const Reading& reading : formula.readings) slots.push_back(read(reading, model, now));
    return evaluate(formula.expr, slots);
}

bool reads_exact_bodies(const Formula& formula, const Model& model, std::span<const Solver> solvers) {
    const auto is_exact = [&](int body) { return body == the_world || solvers[body] == Solver::exact; };
    const auto reads_exactly = [&](const Reading& reading) {
        const ReadingRow& row = row_of(reading.quantity);
        if (row.of == ReadingRow::Of::body) {
            // Any body may press on a fixed one.
            if ((row.takes & ReadingRow::cause) != 0 && !can_move(model.bodies[reading.subject])) return false;
            return is_exact(reading.subject) && (reading.about.at != Pivot::At::body || is_exact(reading.about.index));
        }
        if (row.of != ReadingRow::Of::link) return row.quantity == Quantity::time || row.quantity == Quantity::sky;
        bool exact = true;
        each_body_of(model.links[reading.subject], [&](int body) { exact = exact && is_exact(body); });
        return exact;
    };
    return !solvers.empty() && std::all_of(formula.readings.begin(), formula.readings.end(), reads_exactly);
}

}  // namespace freebody
