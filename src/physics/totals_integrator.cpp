#include "physics/totals_integrator.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "physics/totals.hpp"

namespace freebody {
namespace {

constexpr double tolerance = 1e-9;  ///< of a piece's error, as a share of what the forces do in its whole stretch
constexpr int max_fits = 1000;      ///< in one stretch; forces that need more are rounding
constexpr std::size_t node_count = Polynomial::degree + 1;

using Nodes = std::array<Snapshot, node_count>;
using Velocity = std::array<Polynomial, 3>;

/// The stepped solver takes each force to change evenly over a step, whatever it truly does in between.
void blend(const Snapshot& first, const Snapshot& last, double share, Snapshot& out) {
    out.bodies = first.bodies;
    for (std::size_t i = 0; i < out.bodies.size(); ++i) {
        BodyState& body = out.bodies[i];
        body.pose.position += share * (last.bodies[i].pose.position - body.pose.position);
        body.velocity += share * (last.bodies[i].velocity - body.velocity);
        body.spin += share * (last.bodies[i].spin - body.spin);
    }
    for (const Snapshot* end : {&first, &last}) {
        const double weight = end == &first ? 1 - share : share;
        for (Force force : end->forces) {
            force.force *= weight;
            force.torque *= weight;
            out.forces.push_back(force);
        }
    }
}

Nodes sample_nodes(const TotalsIntegrator::Sampler& sampler, bool smooth, double begin, double end) {
    Nodes nodes;
    sampler(begin, nodes.front());
    sampler(end, nodes.back());
    for (std::size_t i = 1; i + 1 < node_count; ++i) {
        const double share = (Polynomial::nodes[i] + 1) / 2;
        if (smooth) {
            sampler(std::min(begin + share * (end - begin), end), nodes[i]);
        } else {
            blend(nodes.front(), nodes.back(), share, nodes[i]);
        }
    }
    return nodes;
}

/// What each cause does in a second at each node. The lists have the same entries.
std::array<std::vector<Total>, node_count> rates_at(Nodes& nodes) {
    std::vector<Total> blank;
    for (Snapshot& node : nodes) {
        // Entries are cheap to add in order.
        std::stable_sort(node.forces.begin(), node.forces.end(),
                         [](const Force& a, const Force& b) { return a.body < b.body; });
        for (const Force& force : node.forces) total_for(force, blank);
    }
    std::array<std::vector<Total>, node_count> rates;
    for (std::size_t i = 0; i < node_count; ++i) {
        rates[i] = blank;
        for (const Force& force : nodes[i].forces) {
            const BodyState& body = nodes[i].bodies[force.body];
            add_effect(force, {.position = body.pose.position, .velocity = body.velocity, .spin = body.spin}, 1,
                       total_for(force, rates[i]));
        }
    }
    return rates;
}

constexpr int parts_of_total = 7;

double& part_of(Total& total, int part) {
    return part < 3 ? total.impulse[part] : part < 6 ? total.angular_impulse[part - 3] : total.work;
}

template <class AtNode>
Polynomial through(AtNode at_node) {
    Polynomial::Values values{};
    for (std::size_t i = 0; i < node_count; ++i) values[i] = at_node(i);
    return Polynomial(values);
}

/// Gauss and Legendre's rule of five points.
double gauss(const Velocity& velocity, double from, double to) {
    constexpr std::array<std::array<double, 2>, 3> points{{{0, 0.28444444444444444},
                                                           {0.5384693101056831, 0.47862867049936647},
                                                           {0.906179845938664, 0.23692688505618908}}};
    const double half = (to - from) / 2;
    double sum = 0;
    for (const auto& [offset, weight] : points) {
        for (const double x : {from + half - half * offset, from + half + half * offset})
            sum += weight * length({velocity[0](x), velocity[1](x), velocity[2](x)});
    }
    return half * sum;
}

double refined(const Velocity& velocity, double from, double to, double whole, double allowed, int depth) {
    const double middle = (from + to) / 2;
    const double left = gauss(velocity, from, middle);
    const double right = gauss(velocity, middle, to);
    if (depth == 0 || !(std::abs(left + right - whole) > allowed)) return left + right;
    return refined(velocity, from, middle, left, allowed, depth - 1) +
           refined(velocity, middle, to, right, allowed, depth - 1);
}

/// The integral of the speed from −1 to x. A speed has a kink where the body turns back, which can only be where each
/// component is zero.
double speed_integral(const Velocity& velocity, double x) {
    std::vector<double> cuts{x};
    for (const Polynomial& component : velocity) {
        for (const double root : component.roots()) {
            if (root < x) cuts.push_back(root);
        }
    }
    std::sort(cuts.begin(), cuts.end());
    const double allowed = 1e-13 * gauss(velocity, -1, 1);
    double sum = 0;
    double from = -1;
    for (const double to : cuts) {
        sum += refined(velocity, from, to, gauss(velocity, from, to), allowed, 20);
        from = to;
    }
    return sum;
}

}  // namespace

TotalsIntegrator::Piece TotalsIntegrator::fit(const Model& model, const Sampler& sampler, bool smooth, double begin,
                                              double end) {
    Nodes nodes = sample_nodes(sampler, smooth, begin, end);
    Piece piece{begin, end};
    std::vector<double> scales;  // N
    std::vector<double> arms;    // m
    for (std::size_t body = 0; body < model.bodies.size(); ++body) {
        const auto along = [&](int axis) {
            return through([&](std::size_t i) { return nodes[i].bodies[body].velocity[axis]; });
        };
        piece.velocities.push_back({along(0), along(1), along(2)});
        const BodyState& state = nodes.back().bodies[body];
        const double radius = model.bodies[body].active ? bounding_radius(model.bodies[body].shape) : 0;
        // Forces far too small to change its motion may be nothing but rounding.
        const double speed = length(state.velocity) + radius * length(state.spin);
        scales.push_back(1e-3 * model.bodies[body].mass * speed / (end - begin));
        arms.push_back(radius + length(state.pose.position));
    }
    for (const Snapshot& node : nodes) {
        for (const Force& force : node.forces) {
            const double turning = model.bodies[force.body].active ? length(force.torque) / arms[force.body] : 0;
            scales[force.body] += (length(force.force) + turning) / node_count;
        }
    }
    std::array<std::vector<Total>, node_count> rates = rates_at(nodes);
    for (std::size_t k = 0; k < rates[0].size(); ++k) {
        const Total& whose = rates[0][k];
        Rates fitted{{whose.body, whose.cause, whose.source}};
        for (int part = 0; part < parts_of_total; ++part) {
            fitted.parts.push_back(through([&](std::size_t i) { return part_of(rates[i][k], part); }));
            // The power is as smooth as the force and the torque. A passive body's forces mirror another's, but for
            // those of its surroundings.
            const bool is_own =
                model.bodies[whose.body].active ||
                (part < 3 &&
                 (whose.cause == Cause::drag || whose.cause == Cause::effector || whose.cause == Cause::gravitation) &&
                 model.bodies[whose.body].drive);
            const double scale = scales[whose.body] * (part < 3 ? 1 : arms[whose.body]);
            if (part < 6 && scale > 0 && is_own)
                piece.misfit = std::max(piece.misfit, fitted.parts.back().misfit() / scale);
        }
        piece.rates.push_back(std::move(fitted));
    }
    return piece;
}

void TotalsIntegrator::add_piece(const Piece& piece, double time, Sums& sums) {
    if (time <= piece.begin) return;
    const double half = (piece.end - piece.begin) / 2;
    const double x = time >= piece.end ? 1 : (time - piece.begin) / half - 1;
    for (const Rates& rates : piece.rates) {
        Total& total = total_for(rates.whose, sums.totals);
        for (int part = 0; part < parts_of_total; ++part) part_of(total, part) += half * rates.parts[part].integral(x);
    }
    for (std::size_t i = 0; i < piece.velocities.size(); ++i)
        sums.distances[i] += half * speed_integral(piece.velocities[i], x);
}

void TotalsIntegrator::reach(const Model& model, const Step& step, const Sampler& sampler, double time) {
    sums_.distances.resize(model.bodies.size());
    const bool smooth = step.solver == Solver::exact;
    // A step may reach far past the times that are asked for, so it is taken in stretches that double.
    for (double begin = pieces_.empty() ? step.begin : pieces_.back().end; begin < time;) {
        const double end = smooth ? std::min(step.end, begin + std::max(1.0, begin)) : step.end;
        const double stretch = end - begin;
        std::vector<double> ends{end};
        for (int fits = 0; !ends.empty(); ++fits) {
            Piece piece = fit(model, sampler, smooth, begin, ends.back());
            const double middle = (begin + piece.end) / 2;
            const bool can_cut = smooth && fits < max_fits && begin < middle && middle < piece.end;
            if (can_cut && piece.misfit * (piece.end - begin) > tolerance * stretch) {
                ends.push_back(middle);
                continue;
            }
            piece.before = sums_;
            add_piece(piece, piece.end, sums_);
            begin = piece.end;
            ends.pop_back();
            pieces_.push_back(std::move(piece));
        }
    }
}

void TotalsIntegrator::read(const Model& model, const Step& step, const Sampler& sampler, double time, Snapshot& out) {
    reach(model, step, sampler, std::min(time, step.end));
    const auto piece =
        std::partition_point(pieces_.begin(), pieces_.end(), [&](const Piece& each) { return each.end <= time; });
    Sums sums = piece == pieces_.end() ? sums_ : piece->before;
    if (piece != pieces_.end()) add_piece(*piece, time, sums);
    out.totals = std::move(sums.totals);
    out.distances = std::move(sums.distances);
}

void TotalsIntegrator::reopen() {
    if (!pieces_.empty()) sums_ = std::move(pieces_.front().before);
    pieces_.clear();
}

void TotalsIntegrator::close(const Model& model, const Step& step, const Sampler& sampler) {
    reach(model, step, sampler, step.end);
    pieces_.clear();
}

}  // namespace freebody
