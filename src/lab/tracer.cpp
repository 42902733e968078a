#include "lab/tracer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "math/polynomial.hpp"

namespace freebody {
namespace {

constexpr double misfit_of_spread = 1e-8;  ///< a fit is good within this share of its piece's range of values
constexpr double faint_noises = 1e5;       ///< a misfit below this many noises is a millionth of the scale
constexpr int max_depth = 100;
constexpr int max_traced_pieces = 400'000;  ///< in one stretch of a step

/// Halving a piece with a kink improves the fit in one half; with noise it improves neither. A faint misfit that
/// outlasts this many halvings is taken for noise.
constexpr int full_budget = 3;

/// `min`, `max` and `exp` can flatten a formula so that samples on both sides of a spike show no sign of it. The spike
/// stands where what is inside them turns, so those parts are traced first.
std::vector<Expr> parts_that_hide_spikes(const Expr& expr) {
    std::vector<Expr> parts;
    std::vector<std::ptrdiff_t> starts;  // of the operands on the stack
    for (auto at = expr.code.begin(); at != expr.code.end(); ++at) {
        if (at->op == Op::constant || at->op == Op::slot) starts.push_back(at - expr.code.begin());
        if (is_binary(at->op)) starts.pop_back();
        if (at->op != Op::exp && at->op != Op::min && at->op != Op::max) continue;
        Expr part{{expr.code.begin() + starts.back(), at}};
        if (at->op != Op::exp) part.code.push_back({Op::subtract});
        if (!is_constant(part)) parts.push_back(std::move(part));
    }
    return parts;
}

}  // namespace

struct Tracer::Piece {
    std::array<Sample, Polynomial::degree + 1> nodes;
    std::vector<Sample> turns;
    bool good = false;
    bool faint = false;
    double misfit = infinity;
    Sample cut;  ///< where to divide it if it is not good
};

Tracer::Tracer(Probe probe) : probe_(std::move(probe)), inner_(parts_that_hide_spikes(probe_.expr())) {}

bool Tracer::trace(double until, const Visitor& visit) {
    const Step& step = probe_.step();
    visit_ = &visit;
    until_ = until;
    finished_ = !visit(sample(inner_.size(), step.begin)) || step.begin >= until;
    // A step may reach far past `until`. Stretches that double keep that from swamping the part that matters, and,
    // unlike stopping at `until`, do not depend on it.
    for (double begin = step.begin; begin < step.end && !finished_;) {
        const double end = std::min(step.end, begin + std::max(1.0, begin));
        pieces_left_ = max_traced_pieces;
        follow(0, begin, end);
        if (pieces_left_ <= 0) return false;
        begin = end;
    }
    return true;
}

Sample Tracer::sample(std::size_t level, double time) {
    return probe_.sample(time, level < inner_.size() ? inner_[level] : probe_.expr());
}

void Tracer::follow(std::size_t level, double begin, double end) {
    refine(level, fit(level, sample(level, begin), sample(level, end)), 0, full_budget);
}

Tracer::Piece Tracer::fit(std::size_t level, const Sample& begin, const Sample& end) {
    if (--pieces_left_ <= 0) finished_ = true;
    const auto time_at = [&](double x) {
        return std::min(begin.time + (end.time - begin.time) * ((x + 1) / 2), end.time);
    };
    Piece piece;
    Polynomial::Values values{};
    std::size_t finite = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        piece.nodes[i] = i == 0 ? begin : i == Polynomial::degree ? end : sample(level, time_at(Polynomial::nodes[i]));
        values[i] = piece.nodes[i].value;
        finite += std::isfinite(values[i]) ? 1 : 0;
    }
    piece.cut = piece.nodes[Polynomial::degree / 2];
    if (finite < values.size()) {
        piece.good = finite == 0;
        piece.faint = true;
        if (piece.good) piece.misfit = 0;
        return piece;
    }

    const auto [lowest, highest] = std::minmax_element(values.begin(), values.end());
    const double spread = *highest - *lowest;
    const double noise = piece.cut.noise;
    const double tolerance = noise / 10 + misfit_of_spread * spread;
    const Polynomial polynomial(values);
    piece.misfit = polynomial.misfit();
    piece.good = piece.misfit <= tolerance;
    piece.faint = piece.misfit <= faint_noises * noise;
    if (!piece.good || spread <= tolerance) return piece;

    for (const double x : polynomial.turning_points()) {
        if (std::abs(x) > 1 - 1e-9) continue;  // the piece's own end stands for it
        Sample turn = sample(level, time_at(x));
        if (turn.time <= begin.time || turn.time >= end.time) continue;
        turn.turning = spread > 100 * noise;  // less is the ripple of a fit round a kink
        // Between two nodes, `abs` may have folded a dip that the polynomial knows nothing of.
        const double surprise = std::abs(turn.value - polynomial(x));
        if (!(surprise <= 10 * tolerance)) {
            piece.good = false;
            piece.misfit = surprise;
            piece.faint = !(surprise > faint_noises * noise);
            piece.cut = turn;
            break;
        }
        piece.turns.push_back(turn);
    }
    return piece;
}

void Tracer::refine(std::size_t level, const Piece& piece, int depth, int budget) {
    if (finished_) return;
    const Sample& begin = piece.nodes.front();
    const Sample& end = piece.nodes.back();
    if (piece.good) {
        double after = begin.time;
        for (const Sample& turn : piece.turns) pass_on(level, std::exchange(after, turn.time), turn);
        pass_on(level, after, end);
    } else if (budget == 0 || depth == max_depth || end.time - begin.time <= 0x1p-49 * end.time) {
        for (std::size_t i = 1; i < piece.nodes.size(); ++i) pass_on(level, piece.nodes[i - 1].time, piece.nodes[i]);
    } else {
        const Piece left = fit(level, begin, piece.cut);
        const Piece right = fit(level, piece.cut, end);
        const double better = std::min(left.misfit, right.misfit);
        if (left.faint && right.faint && better >= piece.misfit / 10) --budget;
        if (better < piece.misfit / 1000) budget = full_budget;
        refine(level, left, depth + 1, budget);
        refine(level, right, depth + 1, budget);
    }
}

void Tracer::pass_on(std::size_t level, double after, const Sample& sample) {
    if (finished_ || sample.time <= after) return;
    if (level < inner_.size()) {
        follow(level + 1, after, sample.time);
    } else {
        finished_ = !(*visit_)(sample.time > until_ ? this->sample(level, until_) : sample) || sample.time >= until_;
    }
}

}  // namespace freebody
