#include "lab/energy_curve.hpp"

#include <algorithm>
#include <cmath>

#include "math/crossing.hpp"
#include "physics/landscape.hpp"
#include "scene/read_out.hpp"

namespace freebody {
namespace {

constexpr int curve_pieces = 300;
constexpr std::size_t max_landmarks = 24;

double kinetic_energy_of(const Body& body, const BodyState& state) {
    return (dot(state.velocity, momentum_of(body, state)) + dot(state.spin, spin_momentum_of(body, state))) / 2;
}

class CurveSurvey {
public:
    CurveSurvey(Landscape& landscape, const Course& course) : landscape_(landscape), course_(course) {}

    /// `piece` counts the curve's pieces, and need not be whole.
    EnergyPoint at(double piece) {
        const Pose pose = course_.pose_at(course_.from + (course_.to - course_.from) * piece / curve_pieces);
        return {pose.position, landscape_.energy_at(pose)};
    }

    /// Where a piece of the curve meets its total.
    EnergyPoint crossing_in(const EnergyCurve& curve, int piece) {
        const auto excess = [&](double along) { return at(along).energy - curve.total; };
        const auto end = [&](int i) { return Ordinate{static_cast<double>(i), curve.points[i].energy - curve.total}; };
        return at(find_crossing(excess, end(piece), end(piece + 1), 1e-12 * (curve.high - curve.low)));
    }

    EnergyPoint extreme_round(int point, bool min) {
        double low = point - 1;
        double high = point + 1;
        for (int round = 0; round < 24; ++round) {
            const double middle = (low + high) / 2;
            const bool rises = at(middle - 1e-4).energy < at(middle + 1e-4).energy;
            (rises == min ? high : low) = middle;
        }
        return at((low + high) / 2);
    }

private:
    Landscape& landscape_;
    const Course& course_;
};

void add_equilibria(CurveSurvey& survey, EnergyCurve& curve) {
    const std::vector<EnergyPoint>& points = curve.points;
    for (int i = 1; i < curve_pieces && curve.equilibria.size() < max_landmarks; ++i) {
        const double before = points[i - 1].energy - points[i].energy;
        const double after = points[i + 1].energy - points[i].energy;
        const double bend = std::abs(before + after);
        // Of two equal points at the bottom, the first stands for both. A flat stretch has no point of its own.
        const bool min = before > 0;
        if (before == 0 || (min ? after < 0 : after > 0) || !(bend > 1e-12 * std::abs(points[i].energy))) continue;
        if (after == 0 && (i + 2 > curve_pieces || points[i + 2].energy == points[i].energy)) continue;
        const EnergyPoint extreme = survey.extreme_round(i, min);
        // Next to a pole, the curve goes far beyond its neighbours.
        if (std::abs(extreme.energy - points[i].energy) <= bend) curve.equilibria.push_back({extreme, min});
    }
}

void choose_range(double starting_total, EnergyCurve& curve) {
    std::vector<double> energies{std::isfinite(curve.present.energy) ? curve.present.energy : 0};
    for (const EnergyPoint& point : curve.points) {
        if (std::isfinite(point.energy)) energies.push_back(point.energy);
    }
    std::sort(energies.begin(), energies.end());
    double high = std::isfinite(starting_total) ? std::max(curve.total, starting_total) : curve.total;
    // A body that rests at the bottom would see nothing of its well.
    high = std::max(high, energies[energies.size() / 8]);
    const double usual_low = energies[energies.size() / 10];
    double low = std::max(energies.front(), usual_low - 2 * (high - usual_low));
    for (const Equilibrium& each : curve.equilibria) low = std::min(low, each.point.energy);
    // A hump that is far out of the body's reach would flatten all the rest.
    const double highest_hump = low + 5 * (high - low);
    for (const Equilibrium& each : curve.equilibria) {
        if (each.point.energy < highest_hump) high = std::max(high, each.point.energy);
    }
    const double span = high > low ? high - low : std::max(std::abs(high), 1.0);
    curve.low = low - 0.16 * span;
    curve.high = high + 0.3 * span;
}

}  // namespace

EnergyCurve energy_curve(const Model& model, const Snapshot& now, int body, const Course& course) {
    Landscape landscape(model, now, body);
    CurveSurvey survey(landscape, course);
    const Body& own = model.bodies[body];
    const BodyState& state = now.bodies[body];
    EnergyCurve curve{.present = {state.pose.position, landscape.energy_at(state.pose)}};
    curve.total = curve.present.energy + kinetic_energy_of(own, state);
    for (int i = 0; i <= curve_pieces; ++i) curve.points.push_back(survey.at(i));
    add_equilibria(survey, curve);
    choose_range(landscape.energy_at(own.pose) + kinetic_energy_of(own, {own.pose, own.velocity, own.spin}), curve);

    const double sideways = course.way == Vec3{} ? 0 : length(across(state.velocity, course.way));
    if (own.mass * square(sideways) > 1e-9 * (curve.high - curve.low)) return curve;
    for (int i = 0; i < curve_pieces && curve.turning_points.size() < max_landmarks; ++i) {
        const double before = curve.points[i].energy;
        const double after = curve.points[i + 1].energy;
        const bool steep = std::abs(after - before) > 1e-9 * (curve.high - curve.low);
        if (steep && (before < curve.total) != (after < curve.total))
            curve.turning_points.push_back(survey.crossing_in(curve, i));
    }
    return curve;
}

}  // namespace freebody
