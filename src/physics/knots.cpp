#include "physics/knots.hpp"

#include <algorithm>

#include "math/dense.hpp"
#include "physics/find_loads.hpp"
#include "physics/links/links.hpp"

namespace freebody {
namespace {

/// Three numbers for each knot.
using Coordinates = std::vector<double>;

/// Links that are within this many radians of a line or a plane leave a knot free to move across it.
constexpr double in_line = 1e-3;

/// Of a knot's scale: the move by which slopes are found.
constexpr double nudge = 1e-4;

/// Solves A x = b within the span of some of A's eigenvectors.
Coordinates solved_in(const std::vector<Eigenpair>& pairs, const Coordinates& b) {
    Coordinates x(b.size());
    for (const Eigenpair& pair : pairs) add_scaled(x, dot(pair.vector, b) / pair.value, pair.vector);
    return x;
}

class Settling {
public:
    Settling(const Rig& rig, State& state, std::vector<BodyFrame>& frames, std::vector<bool> taut)
        : rig_(rig),
          state_(state),
          frames_(frames),
          size_(3 * static_cast<int>(rig.knots.size())),
          scale_(hull_at(rig, rig.knots[0]).size),
          chooses_(taut.empty()),
          taut_(std::move(taut)) {}

    void run() {
        constexpr int max_moves = 60;
        const std::vector<BodyFrame> before = frames_;
        for (int round = 0; round < max_moves; ++round) {
            find_tensions();
            while (chooses_ && slacken_one()) find_tensions();
            find_stiffness();
            const Coordinates move = newton_move();
            shift(frames_, move, 1);
            if (largest_size(move) < 1e-7 * scale_) break;
            if (can_mend_links()) continue;
            // It is pulled aside between ropes that are straight, so it can go only as the other bodies give way.
            frames_ = before;
            find_tensions();
            springs_.clear();
            break;
        }
        find_velocities();
        for (const int i : rig_.knots) {
            state_.bodies[i].pose.position = frames_[i].position;
            state_.bodies[i].velocity = frames_[i].velocity;
        }
    }

private:
    void shift(std::vector<BodyFrame>& frames, const Coordinates& way, double amount) const {
        for (int i = 0; i < size_; ++i) frames[rig_.knots[i / 3]].position[i % 3] += amount * way[i];
    }

    /// What each newton of a row does to the knots.
    Coordinates pull_of(int row) const {
        Coordinates pull(size_);
        for (const Term& term : terms_of(rows_, row)) {
            const auto at = std::lower_bound(rig_.knots.begin(), rig_.knots.end(), term.body);
            if (at == rig_.knots.end() || *at != term.body) continue;
            for (int axis = 0; axis < 3; ++axis) pull[3 * (at - rig_.knots.begin()) + axis] += term.linear[axis];
        }
        return pull;
    }

    /// N on the knots, at the present tensions.
    Coordinates net_force(Frames frames) {
        find_loads(rig_, state_, frames, loads_);
        find_link_rows(rig_, state_, frames, rows_);
        Coordinates force(size_);
        for (int i = 0; i < size_; ++i) force[i] = loads_.bodies[rig_.knots[i / 3]].force[i % 3];
        for (int row = 0; row < std::ssize(tensions_); ++row) {
            if (tensions_[row] != 0) add_scaled(force, tensions_[row], pull_of(row));
        }
        return force;
    }

    /// Parts the directions into those that taut rows hold and those that are free, and balances the former.
    void find_tensions() {
        tensions_.clear();
        force_ = net_force(frames_);
        gross_ = 0;
        for (const int i : rig_.moving) gross_ += loads_.bodies[i].gross;
        for (int row = static_cast<int>(taut_.size()); row < row_count(rows_); ++row)
            taut_.push_back(!rows_.rows[row].one_way || rows_.rows[row].gap <= 1e-8 * rows_.rows[row].size);
        // With only ropes on a knot, nothing here tells how hard they pull, and only their ratios matter.
        const double usual = largest_size(force_) > 0 ? largest_size(force_) : gross_ > 0 ? gross_ : 1;
        Matrix gram;
        gram.reset(size_, size_);
        tensions_.assign(row_count(rows_), 0);
        for (int row = 0; row < row_count(rows_); ++row) {
            const Coordinates pull = taut_[row] ? pull_of(row) : Coordinates(size_);
            if (largest_size(pull) == 0) continue;
            for (int i = 0; i < size_; ++i) add_scaled(gram[i], pull[i], pull);
            add_scaled(force_, tensions_[row] = usual, pull);
        }
        held_ = eigenpairs_of(std::move(gram), size_);
        const auto first_free = std::stable_partition(
            held_.begin(), held_.end(), [](const Eigenpair& pair) { return pair.value > square(in_line); });
        free_.assign(first_free, held_.end());
        held_.erase(first_free, held_.end());
        const Coordinates excess = solved_in(held_, force_);
        for (int row = 0; row < row_count(rows_); ++row) {
            if (tensions_[row] == 0) continue;
            const double change = -dot(pull_of(row), excess);
            tensions_[row] += change;
            add_scaled(force_, change, pull_of(row));
        }
    }

    bool slacken_one() {
        for (int row = 0; row < row_count(rows_); ++row) {
            const bool pushes = tensions_[row] < -1e-10 * gross_ - 1e-12 * largest_size(tensions_);
            if (!taut_[row] || !rows_.rows[row].one_way || !pushes) continue;
            taut_[row] = false;
            return true;
        }
        return false;
    }

    /// The eigenpairs of the stiffness in the free directions, by central differences.
    void find_stiffness() {
        const int count = static_cast<int>(free_.size());
        Matrix stiffness;
        stiffness.reset(count, count);
        for (int i = 0; i < count; ++i) {
            for (const double side : {-1.0, 1.0}) {
                moved_ = frames_;
                shift(moved_, free_[i].vector, side * nudge * scale_);
                const Coordinates force = net_force(moved_);
                for (int j = 0; j < count; ++j) {
                    const double part = -side * dot(force, free_[j].vector) / (4 * nudge * scale_);
                    stiffness[i][j] += part;
                    stiffness[j][i] += part;
                }
            }
        }
        springs_ = eigenpairs_of(std::move(stiffness), count);
        double stiffest = 1e-3 * gross_ / scale_;
        for (Eigenpair& pair : springs_) {
            Coordinates whole(size_);
            for (int i = 0; i < count; ++i) add_scaled(whole, pair.vector[i], free_[i].vector);
            pair.vector = std::move(whole);
            stiffest = std::max(stiffest, std::abs(pair.value));
        }
        for (Eigenpair& pair : springs_) pair.value = std::abs(pair.value) > 1e-7 * stiffest ? pair.value : 0;
    }

    /// Near a balance it goes to that, even if unstable, as springs that are squeezed in line stay so. Far from one, it
    /// goes downhill.
    Coordinates newton_move() const {
        Coordinates move(size_);
        for (const Eigenpair& pair : springs_) {
            const double force = dot(pair.vector, force_);
            if (pair.value == 0 && std::abs(force) <= 1e-6 * gross_ + 1e-6 * largest_size(tensions_)) continue;
            const double far = pair.value == 0 ? std::copysign(scale_, force) : force / std::abs(pair.value);
            add_scaled(move,
                       std::abs(far) < 1e-3 * scale_ ? force / pair.value : std::clamp(far, -5 * scale_, 5 * scale_),
                       pair.vector);
        }
        return move;
    }

    /// The least move that changes each taut row by `change(row)`.
    template <class Change>
    Coordinates following(Change change) const {
        Coordinates sum(size_);
        for (int row = 0; row < row_count(rows_); ++row) {
            if (taut_[row]) add_scaled(sum, change(row), pull_of(row));
        }
        return solved_in(held_, sum);
    }

    void close_gaps() {
        find_link_rows(rig_, state_, frames_, rows_);
        for (int row = 0; chooses_ && row < row_count(rows_); ++row) taut_[row] = taut_[row] || rows_.rows[row].gap < 0;
        find_tensions();
        shift(frames_, following([&](int row) { return -rows_.rows[row].gap; }), 1);
    }

    bool can_mend_links() {
        for (int round = 0; round < 8; ++round) {
            find_link_rows(rig_, state_, frames_, rows_);
            bool broken = false;
            for (int row = 0; row < row_count(rows_); ++row) {
                const Row& own = rows_.rows[row];
                const double error = tensions_[row] != 0 ? std::abs(own.gap) : chooses_ && own.one_way ? -own.gap : 0;
                broken = broken || (error > 1e-8 * own.size && largest_size(pull_of(row)) > 0);
            }
            if (!broken) return true;
            close_gaps();
        }
        return false;
    }

    /// Those that keep the rows taut, and the loads balanced.
    void find_velocities() {
        const auto add_velocities = [&](const Coordinates& more) {
            for (int i = 0; i < size_; ++i) frames_[rig_.knots[i / 3]].velocity[i % 3] += more[i];
        };
        for (const int i : rig_.knots) frames_[i].velocity = {};
        find_link_rows(rig_, state_, frames_, rows_);
        add_velocities(following([&](int row) { return -opening_speed(rows_, row, frames_); }));
        std::erase_if(springs_, [](const Eigenpair& pair) { return pair.value == 0; });
        if (springs_.empty()) return;
        double moment = 1e-5;  // s
        for (const int i : rig_.mobile)
            moment =
                std::min(moment, nudge * scale_ / (length(frames_[i].velocity) + scale_ * length(frames_[i].spin)));
        Coordinates rate(size_);
        const double time = state_.time;
        for (const double side : {-1.0, 1.0}) {
            moved_ = frames_;
            for (const int i : rig_.mobile) {
                moved_[i].position += side * moment * frames_[i].velocity;
                moved_[i].axes = to_matrix(rotation_by(side * moment * frames_[i].spin)) * frames_[i].axes;
            }
            state_.time = time + side * moment;
            add_scaled(rate, side / (2 * moment), net_force(moved_));
        }
        state_.time = time;
        add_velocities(solved_in(springs_, rate));
    }

    const Rig& rig_;
    State& state_;
    std::vector<BodyFrame>& frames_;
    int size_;
    double scale_;  ///< m
    bool chooses_;
    std::vector<bool> taut_;
    std::vector<BodyFrame> moved_;
    Loads loads_;
    LinkRows rows_;
    double gross_ = 0;  ///< N: of all the loads
    std::vector<double> tensions_;
    Coordinates force_;
    std::vector<Eigenpair> held_;
    std::vector<Eigenpair> free_;
    std::vector<Eigenpair> springs_;  ///< N/m, and the way
};

}  // namespace

double lightest_mass(const Model& model) {
    double lightest = infinity;
    for (const Body& body : model.bodies) {
        if (body.active && body.mass > 0) lightest = std::min(lightest, body.mass);
    }
    return lightest < infinity ? lightest : 1;
}

void settle_knots(const Rig& rig, State& state, std::vector<BodyFrame>& frames, std::vector<bool> taut) {
    if (!rig.knots.empty()) Settling(rig, state, frames, std::move(taut)).run();
}

}  // namespace freebody
