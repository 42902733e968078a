#include "physics/jam/self_stress.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "math/crossing.hpp"
#include "math/dense.hpp"

namespace freebody::jam {
namespace {

using Vector = std::vector<double>;

/// The rows over the free bodies' velocities. Spins are scaled by the radius, so that masses play no part.
class Jacobian {
public:
    Jacobian(const Rig& rig, const Rows& rows) : row_count_(rows.rows.size()) {
        std::vector<int> columns(rig.bodies.size(), -1);
        for (int row = 0; row < row_count(rows); ++row) {
            for (const Term& term : terms_of(rows, row)) {
                if (!rig.model->bodies[term.body].active) continue;
                if (columns[term.body] < 0) columns[term.body] = 6 * body_count_++;
                const Vec3& a = term.linear;
                const Vec3 b = rig.bodies[term.body].turns ? term.angular / hull_at(rig, term.body).radius : Vec3{};
                blocks_.push_back({row, columns[term.body], {a.x, a.y, a.z, b.x, b.y, b.z}});
            }
        }
    }

    std::size_t block_count() const { return blocks_.size(); }

    Vector times(std::span<const double> velocities) const {
        Vector speeds(row_count_);
        for (const Block& block : blocks_) speeds[block.row] += dot(block.values, velocities.subspan(block.column, 6));
        return speeds;
    }

    Vector transposed_times(const Vector& forces) const {
        Vector net(6 * static_cast<std::size_t>(body_count_));
        for (const Block& block : blocks_)
            add_scaled(std::span(net).subspan(block.column, 6), forces[block.row], block.values);
        return net;
    }

private:
    struct Block {
        int row = 0;
        int column = 0;
        std::array<double, 6> values{};
    };

    std::size_t row_count_;
    int body_count_ = 0;
    std::vector<Block> blocks_;
};

/// The forces of unit dampers that resist the rows' speeds: minus those, projected onto each constraint's cone.
Vector resistance(const Feasibility& problem, Vector speeds) {
    for (double& speed : speeds) speed = -speed;
    for (const auto& [row, one_way, friction] : problem.constraints) {
        double& normal = speeds[row];
        if (friction == 0) {
            if (one_way) normal = std::max(normal, 0.0);
            continue;
        }
        const double sideways = length({speeds[row + 1], speeds[row + 2], 0});
        if (sideways <= friction * normal) continue;
        normal = std::max(0.0, (normal + friction * sideways) / (1 + square(friction)));
        for (const int i : {row + 1, row + 2}) speeds[i] *= normal > 0 ? friction * normal / sideways : 0;
    }
    return speeds;
}

/// How far along a direction the violation is least. It falls at `slope` at first, and the speeds change by `change`.
double line_search(const Feasibility& problem, const Vector& speeds, const Vector& change, double slope) {
    const auto slope_at = [&](double distance) {
        Vector moved = speeds;
        add_scaled(moved, distance, change);
        return dot(resistance(problem, std::move(moved)), change);
    };
    const double tolerance = 1e-7 * slope;
    Ordinate near{0, slope};
    Ordinate far{slope / dot(change, change)};
    for (int doublings = 0; (far.value = slope_at(far.x)) > tolerance; ++doublings) {
        if (doublings == 40) return far.x;
        near = far;
        far.x *= 4;
    }
    return far.value >= -tolerance ? far.x : find_crossing(slope_at, near, far, tolerance);
}

}  // namespace

std::optional<Vector> find_self_stress(const Rig& rig, const Feasibility& problem, double& effort) {
    assert(problem.offsets.size() == problem.rows.rows.size());
    const Jacobian jacobian(rig, problem.rows);
    const double max_rounds = std::clamp(3e6 / static_cast<double>(jacobian.block_count() + 1), 100.0, 2000.0);
    Vector speeds = problem.offsets;
    Vector direction;
    Vector last_net;
    for (int round = 0; round < max_rounds; ++round) {
        effort += static_cast<double>(jacobian.block_count());
        Vector forces = resistance(problem, speeds);
        const double violation = std::sqrt(dot(forces, forces));
        if (!(violation > problem.min_violation)) break;
        Vector net = jacobian.transposed_times(forces);
        // Any motion v that satisfies the rows has net · v ≥ power.
        const double power = -dot(forces, problem.offsets);
        if (power > problem.top_speed * std::sqrt(dot(net, net)) && power > problem.min_violation * violation)
            return forces;

        // Polak and Ribière's rule, with restarts.
        Vector next = net;
        if (round > 0)
            add_scaled(next, std::max(0.0, (dot(net, net) - dot(net, last_net)) / dot(last_net, last_net)), direction);
        direction = dot(next, net) > 0 ? std::move(next) : net;
        const Vector change = jacobian.times(direction);
        if (!(dot(change, change) > 0)) break;
        add_scaled(speeds, line_search(problem, speeds, change, dot(direction, net)), change);
        last_net = std::move(net);
    }
    return std::nullopt;
}

}  // namespace freebody::jam
