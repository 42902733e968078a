#include "physics/jam/load_path.hpp"

#include <algorithm>

#include "physics/collision/broad_phase.hpp"
#include "physics/stepped/tuning.hpp"

namespace freebody::jam {
namespace {

std::vector<FeaturePoint> blocking_points(const Rig& rig, const Placed& a, const Placed& b, double margin) {
    const double size = scale_of(a, b).size;
    const double slop = 10 * stepped::tuning_for(rig.moving.size()).slop * size;
    const double reach = std::min(margin, size / 2) + slop;
    const Separation axis = separation(a, b, reach);
    if (axis.distance > reach) return {};
    // Bodies that meet edge to edge, as at the seam of a floor, can slide past each other.
    if (has_rival_axes(a, b)) {
        for (const Separation& rival : separations_within(a, b, slop - std::min(axis.distance, 0.0))) {
            if (dot(rival.normal, axis.normal) < 0.5 && rival.distance > -slop) return {};
        }
    }
    std::vector<FeaturePoint> points;
    find_manifold(a, b, {axis, reach, 0.3}, points);
    return points;
}

/// A breadth-first search from the drivers. It goes on through active bodies only.
class PathSearch {
public:
    PathSearch(const Rig& rig, const State& state, Frames frames, const LinkRows& rows, double margin)
        : rig_(rig),
          state_(state),
          frames_(frames),
          rows_(rows),
          margin_(margin),
          reached_(frames.size()),
          row_taken_(rows.rows.size()),
          neighbours_(frames.size()),
          rows_of_(frames.size()) {}

    LoadPath run() {
        std::vector<Bounds> bounds;
        for (int i = 0; i < std::ssize(frames_); ++i) {
            const double size = hull_at(rig_, i).size;
            bounds.push_back(bounds_of(placed(rig_, frames_, i), std::min(margin_, size / 2) + 1e-3 * size));
        }
        for (const auto& [first, second] : overlapping_bounds(*rig_.model, bounds)) {
            neighbours_[first].push_back(second);
            neighbours_[second].push_back(first);
        }
        for (int row = 0; row < row_count(rows_); ++row) {
            if (!is_unlimited(rows_.rows[row])) continue;
            for (const Term& term : terms_of(rows_, row)) rows_of_[term.body].push_back(row);
            if (rows_.rows[row].motor) take_row(row);
        }
        for (const int body : rig_.driven) spread_from(body);
        for (std::size_t next = 0; next < path_.bodies.size();) spread_from(path_.bodies[next++]);
        return std::move(path_);
    }

private:
    void reach(int body) {
        if (reached_[body] || !rig_.model->bodies[body].active) return;
        reached_[body] = true;
        path_.bodies.push_back(body);
    }

    void take_row(int row) {
        if (row_taken_[row]) return;
        row_taken_[row] = true;
        path_.link_rows.push_back(row);
        for (const Term& term : terms_of(rows_, row)) reach(term.body);
    }

    void spread_from(int body) {
        for (const int row : rows_of_[body]) take_row(row);
        for (const int other : neighbours_[body]) {
            if (can_move(rig_.model->bodies[other])) std::erase(neighbours_[other], body);
            const BodyPair pair = pair_of(body, other);
            if (!can_collide(rig_, state_, pair)) continue;
            ++path_.pairs_examined;
            const Placed a = placed(rig_, state_, pair, 0, frames_);
            const Placed b = placed(rig_, state_, pair, 1, frames_);
            for (const FeaturePoint& touch : blocking_points(rig_, a, b, margin_)) {
                path_.contacts.push_back({pair, touch});
                reach(other);
            }
        }
    }

    const Rig& rig_;
    const State& state_;
    Frames frames_;
    const LinkRows& rows_;
    double margin_;
    std::vector<bool> reached_;
    std::vector<bool> row_taken_;
    std::vector<std::vector<int>> neighbours_;  ///< of each body, whose pair with it is yet to be examined
    std::vector<std::vector<int>> rows_of_;
    LoadPath path_;
};

}  // namespace

LoadPath find_load_path(const Rig& rig, const State& state, Frames frames, const LinkRows& rows, double margin) {
    return PathSearch(rig, state, frames, rows, margin).run();
}

}  // namespace freebody::jam
